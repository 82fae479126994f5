//! Names for stretches of a rating scale.

use serde::{Deserialize, Serialize};

use crate::Rating;

/// Rank names, each with the rating from which it is held. Written as `[[0, "Rookie"], ...]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(Rating, String)>", into = "Vec<(Rating, String)>")]
pub struct RankNames(Vec<(Rating, String)>);

impl RankNames {
    /// Takes the ranks in any order.
    pub fn new(ranks: impl IntoIterator<Item = (Rating, impl Into<String>)>) -> Self {
        let mut ranks: Vec<_> = ranks.into_iter().map(|(from, name)| (from, name.into())).collect();
        ranks.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0));
        Self(ranks)
    }

    /// Names for the ladder at its default settings.
    pub fn ladder() -> Self {
        let ranks = [(0.0, "Rookie"), (500.0, "Fighter"), (1000.0, "Assassin"), (1300.0, "Master")];
        Self::new(ranks.map(|(from, name)| (Rating(from), name)))
    }

    /// The highest rank that a rating reaches, if it reaches any.
    pub fn name(&self, rating: Rating) -> Option<&str> {
        self.iter().rfind(|&(from, _)| from <= rating).map(|(_, name)| name)
    }

    /// The ranks from the lowest up.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Rating, &str)> {
        self.0.iter().map(|(from, name)| (*from, name.as_str()))
    }
}

impl From<Vec<(Rating, String)>> for RankNames {
    fn from(ranks: Vec<(Rating, String)>) -> Self {
        Self::new(ranks)
    }
}

impl From<RankNames> for Vec<(Rating, String)> {
    fn from(names: RankNames) -> Self {
        names.0
    }
}
