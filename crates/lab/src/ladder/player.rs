//! One account. It is kept small, since there may be ten million.

use super::tiers::Badge;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Honest,
    Smurf,
    /// Their accomplice is the next account.
    Trader,
    Accomplice,
    /// A mirror opponent, who is never measured.
    StandIn,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Player {
    /// The hidden rating.
    pub(super) rating: f64,
    pub(super) skill: f32,
    /// Visible points less the hidden rating.
    pub(super) gap: f32,
    /// The share of recent games that were close.
    pub(super) closeness: f32,
    /// On this account: a smurf starts again.
    pub(super) games: u32,
    /// Wins in a row or, if negative, losses.
    pub(super) streak: i16,
    pub(super) most_losses: u8,
    /// The band of true skill.
    pub(super) band: u8,
    pub(super) kind: Kind,
    pub(super) badge: Badge,
    /// They came without a rating.
    pub(super) is_new: bool,
    pub(super) has_left: bool,
    pub(super) is_waiting: bool,
    pub(super) was_beginner: bool,
    pub(super) met_expert: bool,
    pub(super) caught_up: bool,
    /// Whether their usual pick is the character under study.
    pub(super) usual_pick: bool,
}

impl Player {
    /// Whether they could start a search.
    pub(super) fn is_free(&self) -> bool {
        !self.has_left && !self.is_waiting
    }

    /// What tiers go by: visible points, which without those are the rating.
    pub(super) fn points(&self) -> f64 {
        self.rating + f64::from(self.gap)
    }
}
