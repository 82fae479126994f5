//! The cheapest draft of roles, by branch and bound.
//!
//! With one player a role in each team, the roles alone settle all of the cost but the gap. So the
//! cheapest draft is both a bound on every seating and the best place to look for one.

use itertools::{Itertools, iproduct};

use super::assignment::Posts;
use super::bloc::Bloc;
use super::branch::Branch;
use crate::budget::Meter;
use crate::problem::Problem;
use crate::score::Score;

/// The work of a cut grows with the cube of the number of roles.
const MAX_ROLES: usize = 7;

pub(super) struct Cheapest {
    /// No valid seating has fewer autofills than this, nor as many at a lower cost.
    pub(super) floor: Score,
    /// Each player's role in the cheapest draft that was found.
    pub(super) roles: Option<Vec<usize>>,
    /// Whether the search came to its end.
    pub(super) is_complete: bool,
}

pub(super) fn suits(problem: &Problem) -> bool {
    let has_a_player_a_role = problem.slots.iter().all(|&slots| slots == 1);
    let has_few_roles = (2..=MAX_ROLES).contains(&problem.roles());
    // Where roles are free the gap is all of the cost, and no draft is cheaper than another.
    let prices_roles = problem.lane_price > 0 || problem.off_role_cost > 0;
    has_a_player_a_role && has_few_roles && prices_roles && !problem.is_flexible() && !problem.averaged
}

/// Searches the drafts that score below `ceiling`. A draft's gap counts as the least lead that it
/// leaves `bloc`, or else as nothing.
pub(super) fn cheapest(
    problem: &Problem,
    bloc: Option<&Bloc>,
    ceiling: Score,
    meter: &mut Meter<'_>,
) -> Cheapest {
    let mut views = vec![role_posts(problem)];
    views.extend(bloc.map(|bloc| bloc_posts(problem, bloc)));
    // A cut reads every price a few times.
    let steps_per_cut = views.iter().map(|posts| posts.prices.len() as u64).sum::<u64>() / 4;
    let mut best = Cheapest { floor: ceiling, roles: None, is_complete: true };
    let mut open = vec![Branch::root(problem, &views)];
    while let Some(branch) = open.pop() {
        let bound = branch.bound();
        if bound >= best.floor {
            continue;
        }
        if meter.steps(steps_per_cut).is_break() {
            best.floor = open.iter().map(Branch::bound).fold(bound, Score::min);
            best.is_complete = false;
            break;
        }
        if let Some(halves) = branch.halves() {
            open.extend(halves.into_iter().sorted_by_cached_key(Branch::bound).rev());
        } else {
            best.floor = bound;
            best.roles = Some(branch.roles());
        }
    }
    best
}

/// A post for each role.
fn role_posts(problem: &Problem) -> Posts {
    Posts {
        seats: vec![problem.teams; problem.roles()],
        prices: problem.castings.iter().map(|casting| casting.score.grade_and_cost()).collect(),
    }
}

/// A post for each role outside the bloc, and then one for each role in it.
fn bloc_posts(problem: &Problem, bloc: &Bloc) -> Posts {
    let posts = iproduct!([false, true], 0..problem.roles());
    let seats = |(is_inside, _)| if is_inside { bloc.teams } else { problem.teams - bloc.teams };
    let price = |(player, (is_inside, role)): (usize, (bool, usize))| {
        if !is_inside && bloc.members.contains(&player) {
            return Score::BROKEN;
        }
        problem.casting(player, role).score.grade_and_cost()
            + Score::cost(bloc.share(problem, player, role, is_inside))
    };
    Posts {
        seats: posts.clone().map(seats).collect(),
        prices: iproduct!(0..problem.players(), posts).map(price).collect(),
    }
}
