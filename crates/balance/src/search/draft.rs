//! The first half of the general exact search: who gets which role.
//!
//! With one player a role in each team, the lane and off-role terms depend on the roles alone and
//! not on the teams. They are most of the cost, so few drafts are left for [`super::deal`].

use std::ops::ControlFlow;

use itertools::Itertools;

use super::shortage::{Demand, role_sets};
use crate::budget::Meter;
use crate::problem::{Leeway, Problem, RoleSet, bits};
use crate::score::Score;

/// Decides which drafts matter, and receives them.
pub(super) trait Judge {
    fn admits(&self, bound: Score) -> bool;
    /// `score` has every term that the roles settle.
    fn visit(&mut self, roles: &[usize], score: Score, meter: &mut Meter<'_>) -> ControlFlow<()>;
}

/// The least and greatest of some values.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) low: i64,
    pub(super) high: i64,
}

impl Span {
    /// Far enough out for any strength, and near enough to subtract.
    pub(super) const EMPTY: Self = Self { low: i64::MAX / 2, high: i64::MIN / 2 };

    #[inline]
    pub(super) fn with(self, value: i64) -> Self {
        Self { low: self.low.min(value), high: self.high.max(value) }
    }

    #[inline]
    pub(super) fn width(self) -> i64 {
        (self.high - self.low).max(0)
    }
}

#[derive(Clone, Copy)]
struct Lane {
    openings: usize,
    strengths: Span,
    points: Span,
    score: Score,
}

pub(super) struct Draft<'a> {
    problem: &'a Problem,
    order: Vec<usize>,
    /// For each player, their roles from the cheapest.
    choices: Vec<Vec<usize>>,
    /// For each player, the partners who come earlier in `order`.
    earlier_partners: Vec<Vec<usize>>,
    sets: Vec<RoleSet>,
    /// Seats left in each of `sets`.
    seats: Vec<i16>,
    for_allowed: Demand,
    for_listed: Demand,
    for_mains: Demand,
    lanes: Vec<Lane>,
    roles: Vec<usize>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(problem: &'a Problem) -> Self {
        let players = problem.players();
        // Those with no choice, then the extremes, fix the widths of the lanes early.
        let middle =
            (0..players).map(|player| problem.casting(player, 0).points).sum::<i64>() / players as i64;
        let order = (0..players).sorted_by_key(|&player| {
            let has_choice = problem.leeways[player].listed_roles.count_ones() > 1;
            (has_choice, -(problem.casting(player, 0).points - middle).abs())
        });
        let order = order.collect_vec();
        let mut earlier_partners = vec![Vec::new(); players];
        for &(a, b) in &problem.partners {
            let a_is_first = order.iter().find(|&&player| player == a || player == b) == Some(&a);
            let (early, late) = if a_is_first { (a, b) } else { (b, a) };
            earlier_partners[late].push(early);
        }
        let sets = role_sets(problem.roles());
        let demand = |wanted: fn(&Leeway) -> RoleSet| {
            Demand::new(&sets, order.iter().map(|&player| wanted(&problem.leeways[player])))
        };
        let openings = |role: usize| problem.slots[role] * problem.teams;
        let lane = |role| Lane {
            openings: openings(role),
            strengths: Span::EMPTY,
            points: Span::EMPTY,
            score: Score::ZERO,
        };
        let by_score = |player| {
            (0..problem.roles()).sorted_by_key(|&role| problem.casting(player, role).score).collect()
        };
        Self {
            problem,
            choices: (0..players).map(by_score).collect(),
            earlier_partners,
            seats: sets.iter().map(|&set| bits(set.into()).map(openings).sum::<usize>() as i16).collect(),
            for_allowed: demand(|leeway| leeway.allowed_roles),
            for_listed: demand(|leeway| leeway.listed_roles),
            for_mains: demand(|leeway| leeway.main_roles),
            lanes: (0..problem.roles()).map(lane).collect(),
            roles: vec![0; players],
            order,
            sets,
        }
    }

    /// Shows `judge` every draft that it admits.
    pub(super) fn search(mut self, judge: &mut impl Judge, meter: &mut Meter<'_>) -> ControlFlow<()> {
        self.assign(0, Score::ZERO, Score::ZERO, judge, meter)
    }

    /// The least that the players from `position` on add, for want of seats on the roles they like.
    #[inline]
    pub(super) fn outlook(&self, position: usize) -> Score {
        let broken = self.for_allowed.unmet(position, &self.seats);
        let autofills = (self.for_listed.unmet(position, &self.seats) - broken).max(0);
        Score::BROKEN * broken
            + Score::AUTOFILL * autofills
            + Score::cost(self.problem.off_role_cost * self.for_mains.unmet(position, &self.seats))
    }

    /// `parted` prices the partners who share a single-slot role. It only prunes here, since the
    /// teams will show them parted anyway.
    fn assign(
        &mut self,
        position: usize,
        score: Score,
        parted: Score,
        judge: &mut impl Judge,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<()> {
        let Some(&player) = self.order.get(position) else { return judge.visit(&self.roles, score, meter) };
        for choice in 0..self.choices[player].len() {
            let role = self.choices[player][choice];
            let (before, casting) = (self.lanes[role], self.problem.casting(player, role));
            if !judge.admits(score + casting.score) {
                continue;
            }
            let Some(openings) = before.openings.checked_sub(1) else { continue };
            meter.step()?;
            let mut lane = Lane { openings, ..before };
            let mut parted = parted;
            if self.problem.slots[role] == 1 {
                lane.strengths = before.strengths.with(casting.strength);
                lane.points = before.points.with(casting.points);
                lane.score = self.problem.lane_score(role, lane.strengths.width(), lane.points.width());
                let rivals =
                    self.earlier_partners[player].iter().filter(|&&partner| self.roles[partner] == role);
                parted += Score::BROKEN * rivals.count() as i64;
            }
            let score = score + casting.score + lane.score - before.score;
            self.change_seats(role, -1);
            if judge.admits(score + parted + self.outlook(position + 1)) {
                (self.lanes[role], self.roles[player]) = (lane, role);
                self.assign(position + 1, score, parted, judge, meter)?;
                self.lanes[role] = before;
            }
            self.change_seats(role, 1);
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn change_seats(&mut self, role: usize, by: i16) {
        self.seats
            .iter_mut()
            .zip(&self.sets)
            .for_each(|(seats, set)| *seats += by * (set >> role & 1) as i16);
    }
}
