//! The order in which the search prefers one seating to another.

use std::hint::select_unpredictable;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// Lower is better, field by field: no saving in cost makes up for a point of penalty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score {
    /// A sum of the constants below, each of which outweighs any number of those after it.
    pub(crate) penalty: i64,
    /// The cost, in the units of `Points`, with the evening's nudges and refused wishes added.
    pub(crate) cost: i64,
    /// How far down their lists the players' roles stand or, without roles, how unlike the teams are.
    pub(crate) reluctance: i64,
}

impl Score {
    pub(crate) const ZERO: Self = Self::penalty(0);
    /// Above every real score, with room to add to it.
    pub(crate) const WORST: Self = Self::penalty(1 << 62);

    /// A team two players short of another, or with too few or too many on a role.
    pub(crate) const MISSHAPEN: Self = Self::penalty(1 << 53);
    /// A broken constraint.
    pub(crate) const BROKEN: Self = Self::penalty(1 << 44);
    /// A player on a role that they did not list.
    pub(crate) const AUTOFILL: Self = Self::penalty(1 << 35);
    /// An empty slot of a shared role, which someone who names it could have filled.
    pub(crate) const UNSHARED: Self = Self::penalty(1 << 30);
    /// Each earlier autofill of a player who is autofilled again.
    pub(crate) const AUTOFILL_AGAIN: Self = Self::penalty(1 << 23);
    /// An unfair gap, where teams are kept through a substitution, or wishes would widen it.
    pub(crate) const UNFAIR: Self = Self::penalty(1 << 22);
    /// A player moved out of a kept team or role.
    pub(crate) const MOVED: Self = Self::penalty(1 << 10);
    /// A team that has played tonight, where fresh ones are wanted.
    pub(crate) const SAME_TEAM: Self = Self::penalty(1 << 10);
    /// An unranked player more than a team's share.
    pub(crate) const UNRANKED_TOGETHER: Self = Self::penalty(1);

    const fn penalty(penalty: i64) -> Self {
        Self { penalty, cost: 0, reluctance: 0 }
    }

    pub(crate) const fn cost(cost: i64) -> Self {
        Self { penalty: 0, cost, reluctance: 0 }
    }

    /// The same as `<`, without a branch, for where the answer is as good as a coin flip.
    #[inline]
    pub(crate) fn is_below(self, other: Self) -> bool {
        let wide = |score: Self| (i128::from(score.penalty) << 64) + i128::from(score.cost);
        wide(self) - i128::from(self.reluctance < other.reluctance) < wide(other)
    }

    /// `min`, without a branch.
    #[inline]
    pub(crate) fn at_most(self, most: Self) -> Self {
        Self::pick(most.is_below(self), most, self)
    }

    /// `max`, without a branch.
    #[inline]
    pub(crate) fn at_least(self, least: Self) -> Self {
        Self::pick(self.is_below(least), least, self)
    }

    /// Field by field, so that the scores stay in registers.
    #[inline]
    fn pick(is_first: bool, first: Self, second: Self) -> Self {
        Self {
            penalty: select_unpredictable(is_first, first.penalty, second.penalty),
            cost: select_unpredictable(is_first, first.cost, second.cost),
            reluctance: select_unpredictable(is_first, first.reluctance, second.reluctance),
        }
    }

    pub(crate) fn is_valid(self) -> bool {
        self < Self::BROKEN
    }

    /// The lowest score that breaks more constraints, or autofills more players, than this one.
    pub(crate) fn next_grade(self) -> Self {
        let step = Self::AUTOFILL.penalty;
        Self { penalty: (self.penalty / step + 1) * step, cost: i64::MIN, reluctance: 0 }
    }

    /// Without the penalties below an autofill, and without the order of preference.
    #[inline]
    pub(crate) fn grade_and_cost(self) -> Self {
        Self { penalty: self.penalty & -Self::AUTOFILL.penalty, cost: self.cost, reluctance: 0 }
    }

    /// Whether nothing but the order of preference could be better than this, given a bound.
    pub(crate) fn reaches(self, floor: Self) -> bool {
        (self.penalty, self.cost) <= (floor.penalty, floor.cost)
    }
}

impl Add for Score {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            penalty: self.penalty + other.penalty,
            cost: self.cost + other.cost,
            reluctance: self.reluctance + other.reluctance,
        }
    }
}

impl Sub for Score {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1
    }
}

impl Mul<i64> for Score {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self { penalty: self.penalty * times, cost: self.cost * times, reluctance: self.reluctance * times }
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Score {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::ZERO, Add::add)
    }
}

#[test]
fn comparing_without_a_branch_keeps_the_order() {
    let fields =
        itertools::iproduct!([-(1 << 62), 0, 1, 1 << 62], [i64::MIN, -1, 0, 1, i64::MAX], [-1, 0, 1]);
    let scores = fields.map(|(penalty, cost, reluctance)| Score { penalty, cost, reluctance });
    for (a, b) in itertools::iproduct!(scores.clone(), scores) {
        assert_eq!((a.is_below(b), a.at_most(b), a.at_least(b)), (a < b, a.min(b), a.max(b)));
    }
}
