//! Elo. A team plays as its mean rating, and a larger match counts as one game against the field.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::{size_advantage, team_mean};
use crate::curve::logistic;
use crate::field::expected_scores;
use crate::forecast::Contender;
use crate::model::{ByPlayer, Model};
use crate::settings::settings;
use crate::{Estimate, Forecast, Lineup, Match, PlayerId, Points, Probability, Rating, Score};

settings! {
    /// The settings and formulas of Elo.
    EloSettings {
        /// The most that one match can move a rating.
        k = 32.0 in 0.0..=1e4,
        /// A newcomer's rating.
        start = 1500.0 in -1e6..=1e6,
        /// The lead that means odds of ten to one.
        scale = 400.0 in 1.0..=1e6,
        /// What the first side is worth, in points.
        first_side = 0.0 in -1e4..=1e4,
        /// Between uneven teams, the odds go as the ratio of their sizes to this power.
        size_power = 1.0 in 0.0..=20.0,
    }
}

impl EloSettings {
    /// The expected score of a player who is ahead by `lead`.
    #[inline]
    pub fn expected(&self, lead: Points) -> Probability {
        Probability(logistic(self.log_odds(lead)))
    }

    /// The points moved by a result.
    #[inline]
    pub fn change(&self, expected: Probability, score: Score) -> Points {
        Points(self.k * (score.0 - expected.0))
    }

    #[inline]
    fn log_odds(&self, lead: Points) -> f64 {
        lead.0 * (LN_10 / self.scale)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Elo {
    pub(crate) settings: EloSettings,
    ratings: ByPlayer<Rating>,
}

impl Elo {
    pub(crate) fn new(settings: EloSettings) -> Self {
        Self { settings, ratings: ByPlayer::new(Rating(settings.start)) }
    }

    fn contenders(&self, lineup: &Lineup) -> Vec<Contender> {
        let settings = &self.settings;
        let contender = |(index, team)| {
            let mean = team_mean(team, |seat| self.ratings.get(seat.player).0);
            let lead = mean - settings.start + lineup.side_bonus(index, settings.first_side);
            let strength = settings.log_odds(Points(lead)) + size_advantage(team, settings.size_power);
            Contender { strength, noise: 0.5 }
        };
        lineup.teams().enumerate().map(contender).collect()
    }
}

impl Model for Elo {
    fn forecast(&self, lineup: &Lineup) -> Forecast {
        Forecast::logistic(self.contenders(lineup))
    }

    fn update(&mut self, game: &Match) {
        let expected = expected_scores(&self.contenders(game.lineup()));
        for (index, team) in game.lineup().teams().enumerate() {
            let change = self.settings.change(Probability(expected[index]), game.score(index));
            for seat in team {
                *self.ratings.get_mut(seat.player) += change;
            }
        }
    }

    fn estimate(&self, player: PlayerId) -> Estimate {
        Estimate { rating: self.ratings.get(player), uncertainty: None }
    }

    fn set_rating(&mut self, player: PlayerId, rating: Rating, _: Option<Points>) {
        *self.ratings.get_mut(player) = rating;
    }

    fn set_prior(&mut self, player: PlayerId, prior: Rating) {
        let lead = (prior - Rating::CENTRE) * (self.settings.scale / 400.0);
        self.set_rating(player, Rating(self.settings.start) + lead, None);
    }

    fn blank(&self) -> Self {
        Self::new(self.settings)
    }
}
