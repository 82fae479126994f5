//! The roles of two teams that are partly made, and the least that they will add to the score.

use crate::lineup::surplus;
use crate::problem::{Problem, RoleSet, bits};
use crate::score::Score;

const MAX_ROLES: usize = RoleSet::BITS as usize;

type ByRole = [i64; MAX_ROLES];

/// One way to seat a player: a team, and one role or several that are alike for them.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) team: usize,
    pub(super) roles: RoleSet,
    pub(super) strength: i64,
    pub(super) score: Score,
}

impl Choice {
    /// `None` while the role is left open.
    #[inline]
    pub(super) fn role(&self) -> Option<usize> {
        self.roles.is_power_of_two().then_some(self.roles.trailing_zeros() as usize)
    }
}

/// What the players who are yet to be seated can do.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    /// The sum of what each costs on their cheapest role.
    pub(super) least: Score,
    /// How many take each role without autofill.
    takers: ByRole,
    /// How many have each role among their cheapest, and their strength on it.
    regulars: ByRole,
    regular_strength: ByRole,
    /// The least that it costs to give one of them a dearer role, short of autofill.
    detour: i64,
}

impl Rest {
    pub(super) const NOBODY: Self = Self {
        least: Score::ZERO,
        takers: [0; MAX_ROLES],
        regulars: [0; MAX_ROLES],
        regular_strength: [0; MAX_ROLES],
        detour: i64::MAX,
    };

    pub(super) fn with(mut self, problem: &Problem, player: usize) -> Self {
        let least = least_score(problem, player);
        self.least += least;
        for role in 0..problem.roles() {
            let casting = problem.casting(player, role);
            let extra = casting.score - least;
            if extra.penalty > 0 {
                continue;
            }
            self.takers[role] += 1;
            if extra.cost > 0 {
                self.detour = self.detour.min(extra.cost);
            } else {
                self.regulars[role] += 1;
                self.regular_strength[role] += casting.strength.abs();
            }
        }
        self
    }
}

/// What a player costs on their cheapest role, whatever their order of preference.
pub(super) fn least_score(problem: &Problem, player: usize) -> Score {
    let least = (0..problem.roles()).map(|role| problem.casting(player, role).score).min();
    Score { reluctance: 0, ..least.unwrap_or_default() }
}

/// Who has which role so far.
#[derive(Default)]
pub(super) struct Tally {
    /// By team.
    pub(super) heads: [ByRole; 2],
    /// Those whose role is left open, counted on every role that it may become.
    open: [ByRole; 2],
    /// Blue's strength less red's.
    leads: ByRole,
}

impl Tally {
    /// Counts a choice in, or with a `sign` of -1 out.
    #[inline]
    pub(super) fn count(&mut self, choice: &Choice, sign: i64) {
        if let Some(role) = choice.role() {
            self.heads[choice.team][role] += sign;
            self.leads[role] += sign * if choice.team == 0 { choice.strength } else { -choice.strength };
        } else {
            bits(choice.roles.into()).for_each(|role| self.open[choice.team][role] += sign);
        }
    }

    /// A bound on the quotas' and the lanes' scores, and on what the `rest` pay beyond their least to
    /// lower those. `None` if no seating from here fits the quotas.
    #[inline]
    pub(super) fn outlook(&self, problem: &Problem, rest: &Rest, seats_left: [usize; 2]) -> Option<Score> {
        let mut score = Score::ZERO;
        let mut seats_left = seats_left.map(|seats| seats as i64);
        let mut unevenness = 0;
        for (role, quota) in problem.quotas.iter().enumerate() {
            let heads = [0, 1].map(|team| self.heads[team][role]);
            let at_most = [0, 1].map(|team| heads[team] + self.open[team][role]);
            if heads[0].max(heads[1]) > quota.most {
                return None;
            }
            let missing = at_most.map(|heads| (quota.wanted - heads).max(0));
            let without_takers = (missing[0] + missing[1] - rest.takers[role]).max(0);
            if quota.excused.is_some() {
                score += quota.unfilled(without_takers);
            } else {
                score += Score::AUTOFILL * without_takers;
                seats_left = [seats_left[0] - missing[0], seats_left[1] - missing[1]];
            }
            let difference = (heads[0] - at_most[1]).max(heads[1] - at_most[0]) - rest.regulars[role];
            let lane_gap = (self.leads[role].abs() - rest.regular_strength[role]).max(0);
            unevenness += quota.count_price * surplus(difference) + problem.lane_price * lane_gap;
        }
        // An autofill that is counted already may even things out for nothing.
        let detour = if score >= Score::AUTOFILL { 0 } else { rest.detour };
        (seats_left[0].min(seats_left[1]) >= 0).then(|| score + Score::cost(unevenness.min(detour)))
    }
}
