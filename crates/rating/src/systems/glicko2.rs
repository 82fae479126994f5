//! Glicko-2, by the `skillratings` crate, with every match as a rating period.
//!
//! Glicko-2 knows only duels. In any other match, each player meets one stand-in against whom
//! they have their team's chance. A free-for-all is thus one game, and cannot collapse a deviation.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::{size_advantage, team_mean};
use crate::curve::{FLATTENING, POINTS_PER_LOGIT, logit};
use crate::field::expected_scores;
use crate::forecast::Contender;
use crate::model::{ByPlayer, Model};
use crate::settings::settings;
use crate::{Estimate, Forecast, Lineup, Match, PlayerId, Points, Rating, Score};

settings! {
    /// The settings of Glicko-2.
    Glicko2Settings {
        /// A newcomer's rating.
        start = 1500.0 in -1e6..=1e6,
        /// A newcomer's deviation.
        deviation = 350.0 in 1.0..=1000.0,
        /// A newcomer's volatility: how far skill drifts in a match, in log odds.
        volatility = 0.06 in 0.001..=1.0,
        /// How fast volatility may change.
        tau = 0.5 in 0.01..=2.0,
        /// What the first side is worth, in points.
        first_side = 0.0 in -1e4..=1e4,
        /// Between uneven teams, the odds go as the ratio of their sizes to this power.
        size_power = 1.0 in 0.0..=20.0,
    }
}

/// Beyond this lead in log odds a win is all but certain, and the update would divide by zero.
const MAX_LEAD: f64 = 12.0;
/// Glicko-2 takes the noise in its own ratings for change, so volatility and deviation feed each
/// other without end. Volatility therefore stops at this multiple of a newcomer's.
const MAX_VOLATILITY_GROWTH: f64 = 1.5;
const MAX_DEVIATION: f64 = 1000.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Player {
    rating: f64,
    deviation: f64,
    volatility: f64,
}

impl Player {
    fn after_period(self, results: &[(Glicko2Rating, Outcomes)], tau: f64) -> Self {
        let Self { rating, deviation, volatility } = self;
        let config = Glicko2Config { tau, ..Glicko2Config::new() };
        let after = glicko2_rating_period(&Glicko2Rating { rating, deviation, volatility }, results, &config);
        Self {
            rating: after.rating,
            deviation: after.deviation.min(MAX_DEVIATION),
            volatility: after.volatility,
        }
    }

    /// A score between a loss, a draw and a win blends the two results on either side of it.
    fn after_game(self, opponent: Glicko2Rating, score: Score, tau: f64) -> Self {
        let after = |outcome| self.after_period(&[(opponent, outcome)], tau);
        let decisive = if score > Score::DRAW { Outcomes::WIN } else { Outcomes::LOSS };
        let weight = (2.0 * score.0 - 1.0).abs();
        if weight == 1.0 {
            return after(decisive);
        }
        let (drawn, decided) = (after(Outcomes::DRAW), after(decisive));
        let blend = |drawn: f64, decided: f64| drawn + weight * (decided - drawn);
        Self {
            rating: blend(drawn.rating, decided.rating),
            deviation: blend(drawn.deviation, decided.deviation),
            volatility: blend(drawn.volatility, decided.volatility),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Glicko2 {
    pub(crate) settings: Glicko2Settings,
    players: ByPlayer<Player>,
}

impl Glicko2 {
    pub(crate) fn new(settings: Glicko2Settings) -> Self {
        let Glicko2Settings { start, deviation, volatility, .. } = settings;
        Self { settings, players: ByPlayer::new(Player { rating: start, deviation, volatility }) }
    }

    fn contenders(&self, lineup: &Lineup) -> Vec<Contender> {
        let contender = |(index, team)| {
            let rating = team_mean(team, |seat| self.players.get(seat.player).rating)
                + lineup.side_bonus(index, self.settings.first_side);
            let variance = team_mean(team, |seat| {
                let deviation = self.players.get(seat.player).deviation / POINTS_PER_LOGIT;
                deviation * deviation
            });
            Contender {
                strength: rating / POINTS_PER_LOGIT + size_advantage(team, self.settings.size_power),
                noise: 0.5 + FLATTENING * variance,
            }
        };
        lineup.teams().enumerate().map(contender).collect()
    }
}

impl Model for Glicko2 {
    fn forecast(&self, lineup: &Lineup) -> Forecast {
        Forecast::logistic(self.contenders(lineup))
    }

    fn update(&mut self, game: &Match) {
        let teams = self.contenders(game.lineup());
        let expected = expected_scores(&teams);
        let all_noise: f64 = teams.iter().map(|team| team.noise).sum();
        for (index, team) in game.lineup().teams().enumerate() {
            let own_noise = teams[index].noise;
            let noise = (all_noise - own_noise) / (teams.len() - 1) as f64;
            let lead = logit(expected[index]) * (own_noise + noise).sqrt();
            let deviation = ((noise - 0.5).max(0.0) / FLATTENING).sqrt() * POINTS_PER_LOGIT;
            for seat in team {
                let player = self.players.get_mut(seat.player);
                let rating = player.rating - lead.clamp(-MAX_LEAD, MAX_LEAD) * POINTS_PER_LOGIT;
                let stand_in = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
                *player = player.after_game(stand_in, game.score(index), self.settings.tau);
                player.volatility = player.volatility.min(self.settings.volatility * MAX_VOLATILITY_GROWTH);
            }
        }
    }

    fn estimate(&self, player: PlayerId) -> Estimate {
        let player = self.players.get(player);
        Estimate { rating: Rating(player.rating), uncertainty: Some(Points(player.deviation)) }
    }

    fn set_rating(&mut self, player: PlayerId, rating: Rating, uncertainty: Option<Points>) {
        let player = self.players.get_mut(player);
        player.rating = rating.0;
        player.deviation = uncertainty.map_or(player.deviation, |new| new.0.min(MAX_DEVIATION));
    }

    fn set_prior(&mut self, player: PlayerId, prior: Rating) {
        self.set_rating(player, Rating(self.settings.start) + (prior - Rating::CENTRE), None);
    }

    fn blank(&self) -> Self {
        Self::new(self.settings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glickmans_worked_example() {
        let results =
            [(1400.0, 30.0, Outcomes::WIN), (1550.0, 100.0, Outcomes::LOSS), (1700.0, 300.0, Outcomes::LOSS)]
                .map(|(rating, deviation, outcome)| {
                    (Glicko2Rating { rating, deviation, volatility: 0.06 }, outcome)
                });
        let before = Player { rating: 1500.0, deviation: 200.0, volatility: 0.06 };
        let after = before.after_period(&results, 0.5);
        assert!((after.rating - 1464.05).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 1e-5, "{after:?}");
    }
}
