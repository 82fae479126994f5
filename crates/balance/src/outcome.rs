//! What a balance returns.

use crate::{Conflict, PlayerId, Points, Split};

/// The answer to a well-formed lobby.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Outcome {
    /// There are valid splits.
    Balanced(Solution),
    /// None exists, or none was found.
    NoSplit(NoSplit),
}

impl Outcome {
    /// The valid splits, best first.
    pub fn splits(&self) -> &[Split] {
        match self {
            Self::Balanced(solution) => &solution.splits,
            Self::NoSplit(_) => &[],
        }
    }
}

/// Valid splits, and how good they are known to be.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// Best first, and never empty.
    pub splits: Vec<Split>,
    /// Whether it is proved that no split is better than the first.
    pub optimal: bool,
    /// No valid split costs less, short of autofilling more players, leaving a shared role empty or putting
    /// more of the unranked in one team.
    pub lower_bound: Points,
    /// What each party costs, where that could be proved.
    pub party_costs: Vec<PartyCost>,
    /// After earlier games: how much more the first split costs than the best that was found
    /// without regard to them.
    pub evening_cost: Option<Points>,
    /// With wishes: how much more the first split costs than the best that was found without regard to
    /// them. After earlier games it is part of `evening_cost` instead.
    #[cfg_attr(feature = "serde", serde(default))]
    pub wish_cost: Option<Points>,
    /// Where teams are kept: who has another team or role in the first split.
    pub moved: Vec<PlayerId>,
}

impl Solution {
    /// Splits that were found earlier, or seated by hand. `None` if there are none.
    pub fn from_splits(splits: Vec<Split>, optimal: bool) -> Option<Self> {
        let lower_bound = Some(splits.first()?.cost).filter(|_| optimal).unwrap_or_default();
        Some(Self {
            splits,
            optimal,
            lower_bound,
            party_costs: Vec::new(),
            evening_cost: None,
            wish_cost: None,
            moved: Vec::new(),
        })
    }

    /// This solution cut down to one of its splits, without what was true of the first alone.
    pub fn only(&self, index: usize) -> Option<Self> {
        let splits = vec![self.splits.get(index)?.clone()];
        let extra = splits[0].cost - self.splits[0].cost;
        Some(Self {
            splits,
            optimal: self.optimal && index == 0,
            lower_bound: self.lower_bound,
            party_costs: self.party_costs.clone(),
            evening_cost: self.evening_cost.map(|cost| (cost + extra).max(Points::ZERO)),
            wish_cost: self.wish_cost.map(|cost| (cost + extra).max(Points::ZERO)),
            moved: if index == 0 { self.moved.clone() } else { Vec::new() },
        })
    }
}

/// How much better the best split would be if one party could be parted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PartyCost {
    /// The party's members who play.
    pub players: Vec<PlayerId>,
    /// The gap with the party, less the gap without. It is negative where the saving lies in
    /// lanes or roles instead.
    pub gap: Points,
    /// The cost with the party, less the cost without.
    pub cost: Points,
    /// How many players are autofilled for the party's sake.
    pub autofills: usize,
}

/// Why there is no split, and what comes closest.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NoSplit {
    /// The cause.
    pub conflict: Conflict,
    /// The split that breaks the least, if the teams can be filled at all.
    pub nearest: Option<Split>,
}
