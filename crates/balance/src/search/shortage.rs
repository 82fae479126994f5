//! Hall's theorem for roles: players are left without a role that they want exactly when some
//! set of roles has fewer seats than there are players who want nothing else.

use itertools::Itertools;

use crate::problem::{RoleSet, bits};

/// With more roles than this, only single roles are checked, and the count is a lower bound.
const MAX_ROLES_FOR_ALL_SETS: usize = 7;

/// The sets of roles that are worth checking.
pub(super) fn role_sets(roles: usize) -> Vec<RoleSet> {
    if roles <= MAX_ROLES_FOR_ALL_SETS {
        (0..1 << roles).collect()
    } else {
        (0..roles).map(|role| 1 << role).collect()
    }
}

/// Whether players who accept these roles can fill `openings`, some of them left over.
pub(crate) fn roles_can_be_filled(accepted: impl Iterator<Item = RoleSet>, openings: &[usize]) -> bool {
    let accepted = accepted.collect_vec();
    role_sets(openings.len()).into_iter().all(|set| {
        let takers = accepted.iter().filter(|&&roles| roles & set != 0).count();
        takers >= bits(set.into()).map(|role| openings[role]).sum()
    })
}

/// For each point in an order of players, how many of those still to come want nothing outside
/// each set of roles.
pub(super) struct Demand {
    sets: usize,
    counts: Vec<i16>,
}

impl Demand {
    pub(super) fn new(
        sets: &[RoleSet],
        wanted: impl DoubleEndedIterator<Item = RoleSet> + ExactSizeIterator,
    ) -> Self {
        let mut counts = vec![0; (wanted.len() + 1) * sets.len()];
        for (position, roles) in wanted.enumerate().rev() {
            for (index, set) in sets.iter().enumerate() {
                counts[position * sets.len() + index] =
                    counts[(position + 1) * sets.len() + index] + i16::from(roles & !set == 0);
            }
        }
        Self { sets: sets.len(), counts }
    }

    /// How many players from `position` on must go without, given the seats left in each set.
    #[inline]
    pub(super) fn unmet(&self, position: usize, seats: &[i16]) -> i64 {
        let counts = &self.counts[position * self.sets..][..self.sets];
        counts.iter().zip(seats).fold(0, |most, (players, seats)| most.max(players - seats)).into()
    }
}
