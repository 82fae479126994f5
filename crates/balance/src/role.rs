//! The positions of a game, and how many players of a team have each.

use serde::Deserialize;

use crate::{Factor, MAX_PLAYERS, Points};

/// A role's place in its rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RoleId(pub(crate) u8);

impl RoleId {
    /// An index into [`Rules::roles`](crate::Rules::roles).
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A position in a team.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Role {
    /// The name that programs see.
    pub id: String,
    /// The English name, where it differs from the id.
    pub en: Option<String>,
    /// The Korean name.
    pub ko: Option<String>,
    /// Other ways that players write it.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// How many players of each team have it. Where that may vary, it is [`Role::wanted_slots`].
    #[serde(default = "one_slot")]
    pub slots: usize,
    pub(crate) min_slots: Option<usize>,
    pub(crate) max_slots: Option<usize>,
    /// It goes to those who name it, and a team that has none of them takes it in turns, as with a goal.
    #[serde(default)]
    pub shared: bool,
    /// Multiplies the points of whoever plays it.
    #[serde(skip)]
    pub weight: Factor,
    /// Added for players who have at least [`Rules::bonus_from`](crate::Rules::bonus_from).
    #[serde(skip)]
    pub bonus: Points,
}

fn one_slot() -> usize {
    1
}

impl Role {
    /// The fewest players that a valid team has on it: none, if it is shared.
    pub fn least_slots(&self) -> usize {
        if self.shared { 0 } else { self.wanted_slots() }
    }

    /// The most players that a valid team has on it. Without a limit, that is the size of the largest team.
    pub fn most_slots(&self) -> usize {
        self.max_slots.unwrap_or(if self.min_slots.is_some() { MAX_PLAYERS / 2 } else { self.slots })
    }

    /// As [`Role::least_slots`], but for a shared role the slots that are filled while there are takers.
    pub fn wanted_slots(&self) -> usize {
        self.min_slots.unwrap_or(if self.max_slots.is_some() { 0 } else { self.slots })
    }

    pub(crate) fn is_flexible(&self) -> bool {
        self.least_slots() != self.most_slots()
    }

    /// Every way to write this role.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let names = [&self.id].into_iter().chain(&self.en).chain(&self.ko);
        names.chain(&self.aliases).map(String::as_str)
    }
}
