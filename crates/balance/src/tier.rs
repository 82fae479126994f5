//! A game's ladder of tiers, as its rule set gives it.

use serde::Deserialize;

use crate::Points;

/// One tier, such as Gold.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tier {
    /// The English name.
    pub en: String,
    /// The Korean name, where it has one.
    pub ko: Option<String>,
    /// Other ways that players write it.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Points for division 1, division 2 and so on. A tier without divisions has one entry.
    pub points: Vec<Points>,
}

impl Tier {
    /// Every way to write this tier.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        [&self.en].into_iter().chain(&self.ko).chain(&self.aliases).map(String::as_str)
    }

    /// Whether the tier is cut into divisions.
    pub fn has_divisions(&self) -> bool {
        self.points.len() > 1
    }

    /// The points of a division, or of the tier's middle. `None` if it has no such division.
    pub fn points_of(&self, division: Option<u8>) -> Option<Points> {
        match division {
            Some(division) => self.points.get(usize::from(division).checked_sub(1)?).copied(),
            None => Some(self.points.first()?.midpoint(*self.points.last()?)),
        }
    }
}

/// A place on the ladder, such as Gold 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rank {
    /// An index into [`Rules::tiers`](crate::Rules::tiers).
    pub tier: usize,
    /// The division, counted from 1, if one is known.
    pub division: Option<u8>,
}
