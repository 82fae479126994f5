//! What a player's games add to their tier, and what becomes of that when the tier changes.

use evenmatch_balance::Points;
use serde::{Deserialize, Serialize};

use crate::basis::TIER_ERROR;
use crate::talent::MAX_ERRORS;
use crate::{Basis, Learner, PlayerId, Prior};

/// Half of a newcomer's handicap is left after this many games.
const SETTLING_GAMES: f64 = 5.0;
/// A change of tier always moves a strength by the rest.
const MOST_FORESEEN: f64 = 0.9;

/// What is kept of a player outside the filters.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Career {
    pub(crate) games: u32,
    pub(crate) marked_games: u32,
    /// The standard deviation that they started with, in divisions.
    pub(crate) error: f64,
    /// Whether they started without a tier.
    was_unknown: bool,
    /// Their tier in their last game.
    tier: Option<Points>,
    /// The part of their changes of tier that their games had already shown, in divisions.
    pub(crate) foreseen: f64,
}

impl Career {
    fn new(prior: &Prior) -> Self {
        Self {
            games: 0,
            marked_games: 0,
            error: prior.error(),
            was_unknown: prior.tier.is_none(),
            tier: prior.tier,
            foreseen: 0.0,
        }
    }

    /// Those who come without a tier are often weaker at first, by an amount that the filters learn.
    pub(crate) fn newness(&self) -> f64 {
        if self.was_unknown { 1.0 / (1.0 + f64::from(self.games) / SETTLING_GAMES) } else { 0.0 }
    }
}

impl Learner {
    /// Their career under this prior.
    pub(crate) fn career(&self, basis: &Basis, player: PlayerId, prior: &Prior) -> Career {
        let Some(&career) = self.careers.get(&player) else { return Career::new(prior) };
        if career.tier == prior.tier {
            return career;
        }
        let change = lead(basis, prior.tier) - lead(basis, career.tier);
        let learned: f64 = self.learned(basis, player, &career).iter().sum();
        let foreseen = if career.tier.is_none() && career.was_unknown {
            // A first tier takes the place of the median as what their games are weighed against.
            let variance = self.results.variance(player, career.error);
            let of_games = (1.0 / variance - 1.0 / career.error.powi(2)).max(0.0);
            let of_tier = 1.0 / TIER_ERROR.powi(2);
            change + learned - (change * of_tier + learned / variance) / (of_tier + of_games)
        } else if change == 0.0 {
            0.0
        } else {
            // It is no news as far as their games have measured them, or have already moved them that way.
            change * (learned / change).max(self.certainty(player, &career)).min(MOST_FORESEEN)
        };
        Career { tier: prior.tier, foreseen: career.foreseen + foreseen, ..career }
    }

    /// What results, scoreboards and changes of tier add to their tier, in divisions.
    pub(crate) fn learned(&self, basis: &Basis, player: PlayerId, career: &Career) -> [f64; 3] {
        let worth = self.shown_tier_worth();
        let talent = self.talents.of(player, career.error, career.newness());
        let distrust =
            (worth - self.results.tier_worth().max(0.0)) * (lead(basis, career.tier) - career.foreseen);
        let [results, marks] = self.results.parts(player, career.newness(), talent, self.talents.relevance);
        // Others' marks say something about a player who has none, but only by way of the results that they shared.
        let [results, marks] =
            if career.marked_games > 0 { [results, marks] } else { [results + marks, 0.0] };
        let limit = MAX_ERRORS * career.error;
        [(results - distrust) / worth, (marks / worth).clamp(-limit, limit), -career.foreseen]
    }

    pub(crate) fn certainty(&self, player: PlayerId, career: &Career) -> f64 {
        (1.0 - self.results.variance(player, career.error) / career.error.powi(2)).max(0.0)
    }
}

/// Of a tier over the median, in divisions.
fn lead(basis: &Basis, tier: Option<Points>) -> f64 {
    tier.map_or(0.0, |tier| tier.to_f64() - basis.scale.median()) / basis.scale.division()
}
