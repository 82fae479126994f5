//! What the search asks of teams whose roles have least and most slots.

use crate::problem::range;
use crate::score::Score;

/// How many players of a team one role takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quota {
    pub(crate) wanted: i64,
    pub(crate) most: i64,
    /// For a shared role: how many of its slots in all teams stay empty for want of takers.
    pub(crate) excused: Option<i64>,
    /// The cost of each player by whom the teams' counts differ, beyond one.
    pub(crate) count_price: i64,
}

impl Quota {
    /// The score of a role that has so many players in each team.
    pub(crate) fn score(&self, heads: &[i64]) -> Score {
        let missing = heads.iter().map(|count| (self.wanted - count).max(0)).sum();
        let extra = heads.iter().map(|count| (count - self.most).max(0)).sum();
        self.unfilled(missing)
            + Score::MISSHAPEN * extra
            + Score::cost(self.count_price * surplus(range(heads.iter().copied())))
    }

    /// The score of leaving so many of the wanted slots empty.
    #[inline]
    pub(crate) fn unfilled(&self, missing: i64) -> Score {
        match self.excused {
            Some(excused) => Score::UNSHARED * (missing - excused).max(0),
            None => Score::MISSHAPEN * missing,
        }
    }
}

/// An odd number of players cannot be shared evenly, so a difference of one is free.
#[inline]
pub(crate) fn surplus(difference: i64) -> i64 {
    (difference - 1).max(0)
}

/// Roles for the seats of one team that fit every quota, as evenly spread as they can be.
pub(crate) fn some_lineup(quotas: &[Quota], size: usize) -> Vec<usize> {
    let mut heads = vec![0; quotas.len()];
    let next_role = |_| {
        let open = (0..quotas.len()).filter(|&role| heads[role] < quotas[role].most);
        let is_needed = |role: usize| quotas[role].excused.is_none() && heads[role] < quotas[role].wanted;
        let role = open.min_by_key(|&role| (!is_needed(role), heads[role])).unwrap_or(0);
        heads[role] += 1;
        role
    };
    (0..size).map(next_role).collect()
}
