//! Lower bounds on the score, for when the optimum cannot be proved.

use std::ops::ControlFlow;

use itertools::Itertools;
use num_integer::Integer;

use super::draft::{Draft, Judge};
use crate::budget::{Allowance, Meter};
use crate::problem::Problem;
use crate::score::Score;

/// Halvings of the distance between the bound and the best cost: to within 1%.
const HALVINGS: usize = 7;
const STEPS_PER_HALVING: u64 = 150_000;

/// What no seating can beat, from counting alone.
pub(super) fn at_a_glance(problem: &Problem) -> Score {
    let is_steady =
        |player| (0..problem.roles()).map(|role| problem.casting(player, role).strength).all_equal();
    let ignores_roles =
        !problem.has_lanes || (problem.is_flexible() && (0..problem.players()).all(is_steady));
    let gap = if ignores_roles && !problem.averaged { least_gap_without_roles(problem) } else { 0 };
    Draft::new(problem).outlook(0) + Score::cost(gap * problem.grain)
}

/// The strongest players' teams cannot be weaker than with the weakest players beside them, nor
/// the other way round, and whole grains may not divide evenly.
fn least_gap_without_roles(problem: &Problem) -> i64 {
    let one_way = |sign: i64| {
        let rising = (0..problem.players())
            .map(|player| sign * problem.casting(player, 0).strength)
            .sorted()
            .collect_vec();
        let (all, teams) = (rising.iter().sum::<i64>(), problem.teams as i64);
        let with_the_strongest = rising[..problem.team_size() - 1].iter().chain(rising.last()).sum::<i64>();
        let highest = with_the_strongest.max(Integer::div_ceil(&all, &teams));
        highest - (all - highest).div_euclid(teams - 1)
    };
    one_way(1).max(one_way(-1))
}

/// Raises a bound on the cost of seatings with no more autofills than `best`, by showing that no
/// draft of roles costs less.
pub(super) fn raise(problem: &Problem, mut floor: i64, best: Score, allowance: &mut Allowance) -> i64 {
    let mut unproved = best.cost;
    for _ in (0..HALVINGS).take_while(|_| problem.has_lanes && !problem.is_flexible()) {
        let mut probe = Probe { grade: best.next_grade(), cost: floor.midpoint(unproved) };
        let mut meter = Meter::new(allowance.grant(STEPS_PER_HALVING), allowance);
        match Draft::new(problem).search(&mut probe, &mut meter) {
            ControlFlow::Continue(()) => floor = floor.max(probe.cost),
            ControlFlow::Break(()) => unproved = probe.cost,
        }
        let used = meter.used();
        allowance.book(used);
    }
    floor
}

/// Stops at the first draft below a cost.
struct Probe {
    grade: Score,
    cost: i64,
}

impl Judge for Probe {
    fn admits(&self, bound: Score) -> bool {
        bound < self.grade && bound.cost < self.cost
    }

    fn visit(&mut self, _: &[usize], _: Score, _: &mut Meter<'_>) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}
