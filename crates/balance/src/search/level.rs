//! Evens out the teams' totals while everyone keeps their role.
//!
//! It anneals the variance of the totals, by trades of any set of roles between two teams. Near the
//! end only a few trades in a thousand are any good. A table finds those, and only they reach the board.

use std::ops::ControlFlow;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::anneal::{Run, strength_deviation};
use super::board::{Board, Reading};
use super::lanes;
use super::podium::Podium;
use crate::budget::Meter;
use crate::problem::{Place, Problem, bits};
use crate::score::Score;

/// The square root of the temperature at the start and at the end, in deviations of strength over the number
/// of teams. They suit generated League lobbies of 40 and 100 players, where the optimum around them is flat.
const SLACKS: [f64; 2] = [2.0, 0.4];

/// So many pairs of teams are looked up in the time of one step, and a trade takes so many steps.
const PAIRS_PER_STEP: u64 = 4;
const STEPS_PER_TRADE: u64 = 3;

/// Teams that are kept have little to gain by trades.
pub(super) fn suits(problem: &Problem) -> bool {
    lanes::suits(problem) && !problem.keeps_teams()
}

/// A seating with these roles, and no thought for the teams.
pub(super) fn any_seating(problem: &Problem, roles: &[usize]) -> Vec<Place> {
    let mut seated = vec![0; problem.roles()];
    let seat = |&role: &usize| {
        let team = seated[role];
        seated[role] += 1;
        Place::new(team, role)
    };
    roles.iter().map(seat).collect()
}

pub(super) fn level(podium: &mut Podium<'_>, run: &Run<'_>, meter: &mut Meter<'_>) {
    let problem = podium.problem();
    let mut leveller = Leveller::new(problem, run);
    let unit = strength_deviation(problem) / problem.teams as f64;
    let [first, last] = SLACKS;
    loop {
        let progress = meter.used() as f64 / run.steps as f64;
        let slack = unit * first * libm::pow(last / first, progress);
        if leveller.sweep((slack * slack) as f32, podium, meter).is_break() {
            return;
        }
    }
}

struct Leveller<'a> {
    problem: &'a Problem,
    board: Board<'a>,
    rng: Xoshiro256PlusPlus,
    /// The board's score without the gap's cost. No trade may raise it.
    rest: Score,
    /// By team, then by set of roles: the team's strength outside the set less that inside it. Two teams
    /// that trade a set end up as far apart as their entries are.
    tilts: Vec<f32>,
    /// Sets with the last role are left out, since trading all the other roles makes the same teams.
    sets: usize,
}

impl<'a> Leveller<'a> {
    fn new(problem: &'a Problem, run: &Run<'_>) -> Self {
        let mut rng = run.rng();
        let mut board = run.board(problem, &mut rng);
        let rest = without_gap(problem, board.read());
        let sets = 1 << (problem.roles() - 1);
        let mut leveller = Self { problem, board, rng, rest, tilts: vec![0.0; sets * problem.teams], sets };
        for team in 0..problem.teams {
            leveller.tabulate(team);
        }
        leveller
    }

    /// Gives each pair of teams the chance of a trade.
    fn sweep(&mut self, temperature: f32, podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> ControlFlow<()> {
        for ours in 1..self.problem.teams {
            meter.steps(1 + ours as u64 / PAIRS_PER_STEP)?;
            // Until the constraints hold, the totals must not stand in the way of mending them.
            let allowed_rise = if self.rest.is_valid() {
                -temperature * libm::logf(1.0 - self.rng.random::<f32>())
            } else {
                f32::INFINITY
            };
            for theirs in 0..ours {
                let teams = [ours, theirs];
                let Some(roles) = self.propose(teams, allowed_rise) else { continue };
                if !self.rest.is_valid() || self.mixes_strengths(teams, roles) {
                    meter.steps(STEPS_PER_TRADE)?;
                    self.try_trade(teams, roles, podium);
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Any set of roles whose trade raises the squared difference of two totals by at most `allowed_rise`.
    #[inline]
    fn propose(&mut self, teams: [usize; 2], allowed_rise: f32) -> Option<u64> {
        let [ours, theirs] = teams.map(|team| &self.tilts[team * self.sets..][..self.sets]);
        let squared = |our: f32, their: f32| (our - their) * (our - their);
        let limit = squared(ours[0], theirs[0]) + allowed_rise;
        let verdicts = ours.iter().zip(theirs).map(|(&our, &their)| squared(our, their) <= limit);
        // The empty set always passes. Counting it too lets the loop run on whole vectors.
        let passed: u32 = verdicts.clone().map(u32::from).sum();
        if passed <= 1 {
            return None;
        }
        let choice = self.rng.random_range(1..passed);
        let (set, _) = (0..).zip(verdicts).filter(|&(_, passes)| passes).nth(choice as usize)?;
        // Which team is which matters to a pinned player.
        let others = set ^ ((1 << self.problem.roles()) - 1);
        Some(if self.rng.random() { set } else { others })
    }

    /// Trades between equal players always pass and change no total, so they would take most of the time.
    fn mixes_strengths(&self, teams: [usize; 2], roles: u64) -> bool {
        let differs = |&role: &usize| {
            let [ours, theirs] = teams.map(|team| self.board.strength_in(self.seat(team, role)));
            ours != theirs
        };
        let unequal: u64 = (0..self.problem.roles()).filter(differs).map(|role| 1 << role).sum();
        unequal & roles != 0 && unequal & !roles != 0
    }

    fn try_trade(&mut self, teams: [usize; 2], roles: u64, podium: &mut Podium<'_>) {
        self.trade(teams, roles);
        let reading = self.board.read();
        let rest = without_gap(self.problem, reading);
        if rest > self.rest {
            self.trade(teams, roles);
            return;
        }
        self.rest = rest;
        for team in teams {
            self.tabulate(team);
        }
        if podium.admits(reading.score) {
            podium.offer(&self.board.seating());
        }
    }

    /// Doing it again undoes it.
    fn trade(&mut self, [ours, theirs]: [usize; 2], roles: u64) {
        for role in bits(roles) {
            self.board.swap(self.seat(ours, role), self.seat(theirs, role));
        }
    }

    fn tabulate(&mut self, team: usize) {
        let row = team * self.sets;
        self.tilts[row] = self.board.totals[team] as f32;
        for role in 0..self.problem.roles() - 1 {
            let strength = self.board.strength_in(self.seat(team, role)) as f32;
            let (without, with) = self.tilts[row..].split_at_mut(1 << role);
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without - 2.0 * strength;
            }
        }
    }

    fn seat(&self, team: usize, role: usize) -> usize {
        team * self.problem.roles() + role
    }
}

fn without_gap(problem: &Problem, reading: Reading) -> Score {
    reading.score - Score::cost(problem.gap_cost(reading.gap))
}
