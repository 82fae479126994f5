//! Lower bounds on the score, for when the optimum cannot be proved.

use std::ops::ControlFlow;

use itertools::Itertools;
use num_integer::Integer;

use super::bloc::Bloc;
use super::draft::{Draft, Judge};
use super::lanes::{self, Cheapest};
use crate::budget::{Allowance, Meter};
use crate::problem::{Place, Problem};
use crate::score::Score;

/// Halvings of the distance between the bound and the best cost: to within 1%.
const HALVINGS: usize = 7;
const STEPS_PER_HALVING: u64 = 150_000;
/// Steps for the cheapest draft. Generated League lobbies of 100 take a tenth of this, or far less.
const DRAFT_STEPS: u64 = 600_000;

/// All that is proved about the scores of a problem.
pub(super) struct Floor {
    /// Its cost holds for all seatings with no more autofills than the one that it was raised under.
    general: Score,
    cheapest: Option<Cheapest>,
}

impl Floor {
    pub(super) fn new(problem: &Problem) -> Self {
        Self { general: at_a_glance(problem), cheapest: None }
    }

    /// Proves what it can about the seatings that would be better than `leader`.
    pub(super) fn raise(&mut self, problem: &Problem, leader: &[Place], allowance: &mut Allowance) {
        let best = problem.score(leader);
        self.cheapest = lanes::suits(problem).then(|| cheapest_draft(problem, best, allowance));
        if !self.cheapest_like(best).is_some_and(|cheapest| cheapest.is_complete) {
            self.general.cost = bisect(problem, self.general.cost, best, allowance);
        }
    }

    /// A bound on the seatings with no more autofills than `best`, which is no worse than the leader was.
    pub(super) fn under(&self, best: Option<Score>) -> Score {
        let Some(cheapest) = best.and_then(|best| self.cheapest_like(best)) else { return self.general };
        Score { cost: cheapest.floor.cost.max(self.general.cost), ..cheapest.floor }
    }

    /// Each player's role in the draft that the bound rests on.
    pub(super) fn draft(&self) -> Option<&[usize]> {
        self.cheapest.as_ref()?.roles.as_deref()
    }

    /// The cheapest draft says nothing of the cost of seatings with more autofills than it has.
    fn cheapest_like(&self, best: Score) -> Option<&Cheapest> {
        self.cheapest.as_ref().filter(|cheapest| cheapest.floor.next_grade() == best.next_grade())
    }
}

/// If the cheapest draft looks as if it could not make even teams, it is sought again with that gap counted.
fn cheapest_draft(problem: &Problem, best: Score, allowance: &mut Allowance) -> Cheapest {
    let mut search = |bloc: Option<&Bloc>| {
        let mut meter = Meter::new(allowance.grant(DRAFT_STEPS), allowance);
        let cheapest = lanes::cheapest(problem, bloc, best.grade_and_cost(), &mut meter);
        let used = meter.used();
        allowance.book(used);
        cheapest
    };
    let without_gap = search(None);
    let roles = without_gap.roles.as_deref().filter(|_| without_gap.is_complete);
    let Some(bloc) = roles.and_then(|roles| Bloc::out_of_reach(problem, roles)) else { return without_gap };
    let with_gap = search(Some(&bloc));
    if with_gap.floor >= without_gap.floor { with_gap } else { without_gap }
}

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
fn bisect(problem: &Problem, mut floor: i64, best: Score, allowance: &mut Allowance) -> i64 {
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

#[cfg(test)]
mod tests;
