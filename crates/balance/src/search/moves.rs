//! The changes that annealing tries. Both kinds keep parties whole and roles listed where they
//! can, since a move that does not is nearly always refused.

use std::ops::Range;

use itertools::Itertools;
use rand::Rng;

use super::board::Board;
use crate::problem::{Problem, bits};

/// A chain through every role of a five-role game is the longest that is ever needed.
const LONGEST_CHAIN: usize = 5;

/// The move that was last proposed, as swaps of seats.
pub(super) struct Moves<'a> {
    problem: &'a Problem,
    size: usize,
    /// The seats of each role within a team.
    columns: Vec<Range<usize>>,
    /// Each player's listed roles.
    listed: Vec<Vec<usize>>,
    swaps: Vec<(usize, usize)>,
    /// Where slots may vary: seats with their old and new roles, which change before the swaps.
    recasts: Vec<(usize, usize, usize)>,
}

/// A number below `bound`. The bias is at most `bound` in 2^32, and it needs no division.
#[inline]
fn below(rng: &mut impl Rng, bound: usize) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}

impl<'a> Moves<'a> {
    pub(super) fn new(problem: &'a Problem) -> Self {
        let ends = problem.slots.iter().scan(0, |end, slots| {
            *end += slots;
            Some(*end - slots..*end)
        });
        let listed = problem.leeways.iter().map(|leeway| bits(leeway.listed_roles.into()).collect_vec());
        Self {
            problem,
            size: problem.team_size(),
            columns: ends.collect(),
            listed: listed.collect(),
            swaps: Vec::new(),
            recasts: Vec::new(),
        }
    }

    pub(super) fn apply(&self, board: &mut Board<'_>) {
        self.recasts.iter().for_each(|&(seat, _, new)| board.recast(seat, new));
        self.swaps.iter().for_each(|&(a, b)| board.swap(a, b));
    }

    pub(super) fn undo(&self, board: &mut Board<'_>) {
        self.swaps.iter().rev().for_each(|&(a, b)| board.swap(a, b));
        self.recasts.iter().for_each(|&(seat, old, _)| board.recast(seat, old));
    }

    /// Proposes that two teams trade one or two players of the same roles, and their partners.
    /// Returns the change in the sum of the squared team totals.
    #[inline]
    pub(super) fn trade(&mut self, board: &Board<'_>, rng: &mut impl Rng) -> f64 {
        let teams = self.problem.teams;
        let ours = below(rng, teams);
        let theirs = ours + 1 + below(rng, teams - 1);
        let theirs = if theirs >= teams { theirs - teams } else { theirs };
        self.swaps.clear();
        self.recasts.clear();
        for _ in 0..1 + below(rng, 2) {
            self.add_trade(board, ours * self.size + below(rng, self.size), theirs, rng);
        }
        let mut checked = 0;
        while let Some(&(a, b)) = self.swaps.get(checked) {
            for (seat, other) in [(a, b), (b, a)] {
                for &partner in &board.partners[board.occupants[seat]] {
                    if board.team_of(partner) == board.places[seat].team() {
                        self.add_trade(board, board.seats[partner], board.places[other].team(), rng);
                    }
                }
            }
            checked += 1;
        }
        let gain = |&(a, b): &(usize, usize)| {
            let difference = board.strength_in(b) - board.strength_in(a);
            if board.places[a].team() == ours { difference } else { -difference }
        };
        let gain = self.swaps.iter().map(gain).sum::<i64>() as f64;
        2.0 * gain * (gain + (board.totals[ours] - board.totals[theirs]) as f64)
    }

    /// Pairs a seat with one of the same role in another team, unless either is taken.
    #[inline]
    fn add_trade(&mut self, board: &Board<'_>, seat: usize, team: usize, rng: &mut impl Rng) {
        let other = self.any_seat(team, board.places[seat].role(), rng);
        if !self.uses(seat) && !self.uses(other) {
            self.swaps.push((seat, other));
        }
    }

    /// Proposes that a player takes another's seat, who takes another's, until one fills the
    /// first seat. A board that `is_troubled` by autofills or broken constraints may also trade
    /// one such fault for another. Returns whether the chain closed.
    #[inline]
    pub(super) fn chain(&mut self, board: &Board<'_>, is_troubled: bool, rng: &mut impl Rng) -> bool {
        if self.problem.is_flexible() {
            self.recast(board, rng);
            return true;
        }
        let hole = below(rng, board.occupants.len());
        let hole_place = board.places[hole];
        let may_fault = is_troubled && below(rng, 2) == 0;
        let mut player = board.occupants[hole];
        self.swaps.clear();
        for _ in 0..LONGEST_CHAIN {
            let listed = &self.listed[player];
            let role = if may_fault && below(rng, 4) == 0 {
                below(rng, self.columns.len())
            } else {
                listed[below(rng, listed.len())]
            };
            let team = match (&board.partners[player][..], self.problem.leeways[player].pinned_team) {
                (_, Some(pinned)) => usize::from(pinned),
                ([], None) if below(rng, 4) == 0 => hole_place.team(),
                ([], None) => below(rng, self.problem.teams),
                (partners, None) => board.team_of(partners[below(rng, partners.len())]),
            };
            let seat = self.any_seat(team, role, rng);
            if seat == hole || self.uses(seat) {
                return false;
            }
            self.swaps.push((hole, seat));
            player = board.occupants[seat];
            let likes_the_role = self.problem.leeways[player].listed_roles >> hole_place.role & 1 == 1;
            let may_join = board.partners[player].is_empty() || team == hole_place.team();
            if (likes_the_role && may_join && below(rng, 4) != 0) || (may_fault && below(rng, 2) == 0) {
                return true;
            }
        }
        false
    }

    /// Proposes another role for a player, with or without a trade. Someone else may take their old one.
    fn recast(&mut self, board: &Board<'_>, rng: &mut impl Rng) {
        self.swaps.clear();
        self.recasts.clear();
        let [seat, other] = [(); 2].map(|()| below(rng, board.occupants.len()));
        let [role, others_role] = [seat, other].map(|seat| board.places[seat].role());
        let listed = &self.listed[board.occupants[seat]];
        let takes_any = listed.is_empty() || below(rng, 4) == 0;
        let new = if takes_any { below(rng, self.columns.len()) } else { listed[below(rng, listed.len())] };
        self.recasts.push((seat, role, new));
        if seat != other && below(rng, 2) == 0 {
            self.recasts.push((other, others_role, role));
        }
        if seat != other && below(rng, 2) == 0 {
            self.swaps.push((seat, other));
        }
    }

    #[inline]
    fn any_seat(&self, team: usize, role: usize, rng: &mut impl Rng) -> usize {
        if self.problem.is_flexible() {
            return team * self.size + below(rng, self.size);
        }
        let columns = &self.columns[role];
        team * self.size + columns.start + if columns.len() > 1 { below(rng, columns.len()) } else { 0 }
    }

    #[inline]
    fn uses(&self, seat: usize) -> bool {
        self.swaps.iter().any(|&(a, b)| a == seat || b == seat)
    }
}
