//! What is assumed before any game: the rule set, and the scale of the tiers.

use evenmatch_balance::{Points, Rules};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Casting, Prior};

// Standard deviations, in divisions.
/// How far a tier typically misjudges its player in an in-house game.
pub(crate) const TIER_ERROR: f64 = 4.0;
/// The spread of a mixed group, and so how far the median misjudges a player without a tier.
pub(crate) const GROUP_SPREAD: f64 = 7.0;

/// Where everyone starts in a group that knows no tier at all: the middle of Gold.
const USUAL_POINTS: f64 = 14.5;
/// In divisions. Numbers such as an Elo lie far above their zero, which means nothing.
const MAX_EXTRA_PLAYER: f64 = 50.0;

/// What a [`Learner`](crate::Learner) takes as given. Keep the rules the same for the whole of a history.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Basis<'a> {
    /// The rule set, for its seat formula and its statistics.
    pub rules: &'a Rules,
    /// The scale of the group's tiers.
    pub scale: Scale,
    /// The divisions that a player loses for a [`Prior::narrowness`] of 1.
    pub champion_pool: f64,
}

/// Where a group's points lie. The model itself counts in divisions from the median.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    median: f64,
    division: f64,
    has_tiers: bool,
}

impl Scale {
    /// For tiers on a ladder like the built-in ones, where a point is a division.
    pub fn of_ladder(tiers: impl IntoIterator<Item = Points>) -> Self {
        let points = tiers.into_iter().sorted().map(Points::to_f64).collect_vec();
        let median = match points.len() {
            0 => USUAL_POINTS,
            count => points[(count - 1) / 2].midpoint(points[count / 2]),
        };
        Self { median, division: 1.0, has_tiers: !points.is_empty() }
    }

    /// For numbers of any kind, from stars to an Elo. They are taken to spread as a mixed group does.
    pub fn of_numbers(numbers: impl IntoIterator<Item = Points>) -> Self {
        let numbers = numbers.into_iter().sorted().collect_vec();
        let median = Self::of_ladder(numbers.iter().copied()).median;
        let squares: f64 = numbers.iter().map(|points| (points.to_f64() - median).powi(2)).sum();
        let division = if squares > 0.0 {
            (squares / numbers.len() as f64).sqrt() / GROUP_SPREAD
        } else {
            median.abs() / USUAL_POINTS
        };
        Self { median, division: division.max(0.01), has_tiers: !numbers.is_empty() }
    }

    /// What a player without a tier starts from.
    pub fn median(self) -> f64 {
        self.median
    }

    /// One division, in the group's points.
    pub fn division(self) -> f64 {
        self.division
    }

    /// The divisions that the balancer's totals count for one more usual player. Without tiers the median is
    /// made up, and they say nothing of that.
    pub(crate) fn extra_player(self) -> Option<f64> {
        self.has_tiers.then(|| (self.median / self.division).clamp(0.0, MAX_EXTRA_PLAYER))
    }
}

impl<'a> Basis<'a> {
    /// With no weight on champion pools.
    pub fn new(rules: &'a Rules, scale: Scale) -> Self {
        Self { rules, scale, champion_pool: 0.0 }
    }

    pub(crate) fn tier_or_median(&self, prior: &Prior) -> f64 {
        prior.tier.map_or(self.scale.median, Points::to_f64)
    }

    pub(crate) fn style(&self, prior: &Prior) -> f64 {
        // Subtracting from zero gives no negative zero.
        0.0 - prior.narrowness * self.champion_pool * self.scale.division
    }

    /// The casting of a seat, if teams are made of its role.
    pub(crate) fn casting(&self, casting: Option<Casting>) -> Option<Casting> {
        casting.filter(|casting| self.rules.uses_roles() && casting.role.index() < self.rules.roles().len())
    }

    pub(crate) fn weight(&self, casting: Option<Casting>) -> f64 {
        casting.map_or(1.0, |casting| self.rules.roles()[casting.role.index()].weight.to_f64())
    }

    pub(crate) fn factor(&self, casting: Option<Casting>) -> f64 {
        casting.map_or(1.0, |casting| self.rules.factor(casting.counted_fit()).to_f64())
    }
}

/// To the hundredth, and within what the balancer takes.
pub(crate) fn rounded(points: f64) -> Points {
    let limit = Points::MAX.to_f64();
    Points::new(points.clamp(-limit, limit)).unwrap_or_default()
}
