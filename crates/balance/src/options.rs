//! What the caller wants from one balance.

use crate::{Budget, NextGame, PlayedGame};

/// The most splits that [`Listing::Top`] gives.
pub const MAX_TOP: usize = 1000;
/// The most games that [`Listing::All`] gives.
pub const MAX_GAMES_LISTED: usize = 100_000;

/// Start from `Options::default()` and set what differs.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Options {
    /// By default as many full teams as the lobby allows, or two if no team size is known.
    pub teams: Option<usize>,
    /// For games without roles, or whose roles' slots may vary. By default the rule set's; without one, everybody plays.
    pub team_size: Option<usize>,
    /// Which splits to return.
    pub listing: Listing,
    /// Breaks ties and picks the sides.
    pub seed: u64,
    /// Gives each team one of the strongest players.
    pub split_best: bool,
    /// The evening's games so far, oldest first.
    pub earlier: Vec<PlayedGame>,
    /// How this game follows the last of them.
    pub next_game: NextGame,
    /// When to stop a search that has no quick proof. It is not serialised, as it may hold a watcher.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub budget: Budget,
}

/// Which splits to return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Listing {
    /// The best few that differ in who plays with whom.
    Top(usize),
    /// Every valid game. The same teams on other roles count again; swapped sides do not.
    All,
}

impl Default for Listing {
    fn default() -> Self {
        Self::Top(3)
    }
}
