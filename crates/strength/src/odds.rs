//! The curve from team totals to a chance.

use evenmatch_balance::Points;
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
    pub fn chance(self, teams: [(Points, usize); 2]) -> f64 {
        logistic(self.log_odds(teams, mean_size(&teams)))
    }

    /// Each team's chance to finish first.
    pub fn chances(self, teams: &[(Points, usize)]) -> Vec<f64> {
        let size = mean_size(teams);
        let leads = teams.iter().map(|&team| self.log_odds([team, teams[0]], size));
        let best = leads.clone().fold(f64::NEG_INFINITY, f64::max);
        let odds: Vec<_> = leads.map(|lead| libm::exp(lead - best)).collect();
        let all: f64 = odds.iter().sum();
        odds.into_iter().map(|own| own / all).collect()
    }

    fn log_odds(self, teams: [(Points, usize); 2], mean_size: f64) -> f64 {
        let [size, other_size] = teams.map(|(_, size)| size.max(1) as f64);
        let lead = (teams[0].0 - teams[1].0).to_f64() - (size - other_size) * self.usual_points;
        lead * self.slope / dilution(mean_size, self.usual_size)
            + self.size_power * libm::log(size / other_size)
    }
}

fn mean_size(teams: &[(Points, usize)]) -> f64 {
    teams.iter().map(|&(_, size)| size as f64).sum::<f64>() / teams.len() as f64
}

/// What divides the worth of a point among teams of this size. It is the square root of the size, as luck adds up
/// so. But the curve was fitted to the usual size, and is carried only half way from there.
pub(crate) fn dilution(size: f64, usual_size: Option<f64>) -> f64 {
    (size * usual_size.unwrap_or(size)).max(1.0).sqrt().sqrt()
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// How badly a chance forecast an outcome: 1 for a win, a half for a draw and 0 for a loss. A coin scores 0.6931.
pub fn log_loss(chance: f64, outcome: f64) -> f64 {
    let chance = chance.clamp(1e-12, 1.0 - 1e-12);
    -outcome * libm::log(chance) - (1.0 - outcome) * libm::log(1.0 - chance)
}
