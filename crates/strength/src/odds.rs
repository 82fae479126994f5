//! The curve from team totals to a chance.

use serde::{Deserialize, Serialize};

/// Turns the totals of two teams into a win chance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// Log odds for each point between two lone players. Among more, a point matters less, as each adds luck.
    pub slope: f64,
    /// The points of an extra player that do not count as a lead in strength.
    pub usual_points: f64,
    /// In their place, the odds go as the ratio of the teams' sizes to this power.
    pub size_power: f64,
    /// The players in a team of the games that the curve was fitted to, if there were any.
    pub usual_size: Option<f64>,
}

impl Odds {
    /// The first team's chance to win, a draw counting half. Each team is its total and its number of players.
    pub fn chance(self, teams: [(f64, usize); 2]) -> f64 {
        self.chances(&teams)[0]
    }

    /// Each team's chance to finish first.
    pub fn chances(self, teams: &[(f64, usize)]) -> Vec<f64> {
        let mean_size = teams.iter().map(|&(_, size)| size as f64).sum::<f64>() / teams.len() as f64;
        let power = |&(total, size): &(f64, usize)| {
            let size = size.max(1) as f64;
            (total - size * self.usual_points) * self.slope / dilution(mean_size, self.usual_size)
                + self.size_power * libm::log(size)
        };
        let best = teams.iter().map(power).fold(f64::NEG_INFINITY, f64::max);
        let odds: Vec<_> = teams.iter().map(|team| libm::exp(power(team) - best)).collect();
        let all: f64 = odds.iter().sum();
        odds.into_iter().map(|own| own / all).collect()
    }
}

/// What divides the worth of a point among teams of this size. It is the square root of the size, as luck adds up
/// so. But the curve was fitted to the usual size, and is carried only half way from there.
pub(crate) fn dilution(size: f64, usual_size: Option<f64>) -> f64 {
    (size * usual_size.unwrap_or(size)).max(1.0).sqrt().sqrt()
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// With a draw as the outcome 0.5.
pub(crate) fn log_loss(chance: f64, outcome: f64) -> f64 {
    let chance = chance.clamp(1e-12, 1.0 - 1e-12);
    -outcome * libm::log(chance) - (1.0 - outcome) * libm::log(1.0 - chance)
}
