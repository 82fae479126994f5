//! Simulated annealing, for lobbies too large to search whole.
//!
//! A change of role upsets two team totals by far more than a good gap, so the gap would freeze
//! the roles long before they are good. Its weight therefore starts small and grows as the run
//! cools: roles settle first, and teams after.

use std::ops::Range;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::board::{Board, Reading, squared_deviations};
use super::moves::Moves;
use super::podium::Podium;
use crate::budget::Meter;
use crate::problem::{Place, Problem};
use crate::score::Score;

/// The temperature and the gap's weight change this many times in a run.
const STAGES: u64 = 100;

/// The stages at which a run from a known seating may begin: the earlier, the more it forgets.
const WARM_STARTS: Range<u64> = 20..60;

// These suit generated League lobbies of 40 and 100 players, where the optimum around them is flat.

/// Temperatures, in units of [`scale`]: at the start, halfway, and at the end for one team.
/// More teams have more ways to be uneven, so the last is divided by their number.
const TEMPERATURES: [f64; 3] = [0.2, 0.03, 0.015];
/// The gap's weight in the first half. It rises to 1 over the second.
const EARLY_GAP_WEIGHT: f64 = 0.03;
/// The gap sees only two teams, while the standard deviation of the totals gives every team a
/// slope to follow. The energy has this much of each.
const GAP_SHARE: f64 = 0.3;
const DEVIATION_SHARE: f64 = 2.0;
/// The share of moves that are trades: in the first half, in the second, and without roles.
const TRADE_SHARES: [f64; 3] = [0.1, 0.7, 0.9];

/// One annealing.
pub(super) struct Run<'a> {
    pub(super) seed: u64,
    /// Tells the runs of one search apart.
    pub(super) number: u64,
    pub(super) steps: u64,
    /// A seating to improve on, with less heat than a fresh start gets.
    pub(super) start: Option<&'a [Place]>,
}

impl Run<'_> {
    pub(super) fn rng(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ self.number.wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    /// The board that the run begins with.
    pub(super) fn board<'p>(&self, problem: &'p Problem, rng: &mut Xoshiro256PlusPlus) -> Board<'p> {
        Board::new(problem, occupants(problem, self.start, rng))
    }
}

/// The length of a run. Early rounds are short, so that there is a fair answer at once.
pub(super) fn steps(problem: &Problem, round: u64) -> u64 {
    least_steps(problem) << (1 + 2 * round).min(4)
}

pub(super) fn least_steps(problem: &Problem) -> u64 {
    200 * problem.players() as u64
}

pub(super) fn anneal(podium: &mut Podium<'_>, run: &Run<'_>, meter: &mut Meter<'_>) {
    let problem = podium.problem();
    let mut rng = run.rng();
    let mut board = run.board(problem, &mut rng);
    if problem.is_flexible() {
        for player in 0..problem.players() {
            if let Some(place) = starting_place(problem, run.start, player) {
                board.recast(board.seats[player], place.role());
            }
        }
    }
    let mut moves = Moves::new(problem);
    let trades_change_only_totals =
        !problem.averaged && !problem.is_flexible() && problem.rank_price == 0 && problem.wishes.is_empty();
    let scale = scale(problem);
    let first_stage = if run.start.is_some() { rng.random_range(WARM_STARTS) } else { 0 };
    let mut now = board.read();
    for stage in first_stage..STAGES {
        let climate = Climate::at(problem, scale, stage as f64 / (STAGES - 1) as f64);
        let mut unevenness = board.unevenness();
        let mut energy = climate.energy(&now, unevenness);
        for _ in 0..run.steps / (STAGES - first_stage) {
            // A run that is stopped with no answer yet gets a tenth of its length to find one.
            if meter.step().is_break() && (podium.best().is_some() || stage > STAGES / 10) {
                return;
            }
            let is_troubled = now.score >= Score::AUTOFILL;
            let trade = if rng.random_bool(climate.trade_share) {
                Some(moves.trade(&board, &mut rng))
            } else if moves.chain(&board, is_troubled, &mut rng) {
                None
            } else {
                continue;
            };
            let allowed_rise = -climate.temperature * f64::from(libm::logf(1.0 - rng.random::<f32>()));
            // Most trades only make the totals less even, which shows without making them.
            if let Some(change) = trade.filter(|_| trades_change_only_totals && now.score.penalty == 0)
                && climate.unevenness(unevenness + change) - climate.unevenness(unevenness)
                    > allowed_rise + climate.temperature
            {
                continue;
            }
            moves.apply(&mut board);
            let (next, next_unevenness) = (board.read(), board.unevenness());
            let next_energy = climate.energy(&next, next_unevenness);
            if (firm_penalty(problem, &next), next_energy)
                > (firm_penalty(problem, &now), energy + allowed_rise)
            {
                moves.undo(&mut board);
                continue;
            }
            (now, unevenness, energy) = (next, next_unevenness, next_energy);
            if podium.admits(now.score) {
                let seating = board.seating();
                debug_assert_eq!(now.score, problem.score(&seating));
                podium.offer(&seating);
            }
        }
    }
}

/// The penalties that no move may raise. Where teams are kept, fairness and moves are traded
/// against each other in the energy instead.
fn firm_penalty(problem: &Problem, reading: &Reading) -> i64 {
    if problem.fair_gap.is_some() {
        reading.score.penalty / Score::AUTOFILL_AGAIN.penalty
    } else {
        reading.score.penalty
    }
}

/// The typical difference between two players, as a cost. Temperatures are multiples of it.
fn scale(problem: &Problem) -> f64 {
    (strength_deviation(problem) * problem.grain as f64).max(problem.off_role_cost as f64)
}

/// The standard deviation of all strengths, in grains.
pub(super) fn strength_deviation(problem: &Problem) -> f64 {
    let strengths = problem.castings.iter().map(|casting| casting.strength);
    libm::sqrt(squared_deviations(strengths) / problem.castings.len() as f64).max(1.0)
}

/// The temperature and weights at one stage of a run.
struct Climate<'a> {
    problem: &'a Problem,
    temperature: f64,
    gap_weight: f64,
    /// The share of moves that trade seats between two teams and change no role.
    trade_share: f64,
    scale: f64,
}

impl<'a> Climate<'a> {
    fn at(problem: &'a Problem, scale: f64, progress: f64) -> Self {
        let between =
            |from: f64, to: f64, progress: f64| from * libm::pow(to / from, progress.clamp(0.0, 1.0));
        let (early, late) = (2.0 * progress, 2.0 * progress - 1.0);
        let [first, middle, last] = TEMPERATURES;
        let cooling = between(1.0, last / middle / problem.teams as f64, late);
        Self {
            problem,
            temperature: scale * between(first, middle, early) * cooling,
            gap_weight: between(EARLY_GAP_WEIGHT, 1.0, late),
            trade_share: TRADE_SHARES[if problem.has_lanes { usize::from(late >= 0.0) } else { 2 }],
            scale,
        }
    }

    #[inline]
    fn unevenness(&self, squared_deviations: f64) -> f64 {
        let deviation = (squared_deviations.max(0.0) / self.problem.teams as f64).sqrt();
        self.gap_weight * DEVIATION_SHARE * deviation * self.problem.grain as f64
    }

    #[inline]
    fn energy(&self, reading: &Reading, squared_deviations: f64) -> f64 {
        let problem = self.problem;
        let gap = problem.gap_cost(reading.gap) as f64;
        let mut energy = reading.score.cost as f64 - gap
            + self.gap_weight * GAP_SHARE * gap
            + self.unevenness(squared_deviations)
            + reading.over_limit as f64;
        if let Some(fair_gap) = problem.fair_gap {
            let moved = reading.score.penalty % Score::UNFAIR.penalty / Score::MOVED.penalty;
            let excess = problem.gap_cost((reading.gap - fair_gap).max(0)) as f64;
            let unfair = if excess > 0.0 { 2.0 * self.scale + 2.0 * excess } else { 0.0 };
            energy += 0.5 * self.scale * moved as f64 + self.gap_weight * unfair;
        }
        energy
    }
}

fn starting_place(problem: &Problem, start: Option<&[Place]>, player: usize) -> Option<Place> {
    start.map(|seating| seating[player]).or(problem.leeways[player].home)
}

/// Fills the seats from a seating or from the players' homes, and the rest at random.
fn occupants(problem: &Problem, start: Option<&[Place]>, rng: &mut Xoshiro256PlusPlus) -> Vec<usize> {
    let seat_roles = problem.seat_roles();
    let mut occupants = vec![None; problem.players()];
    let mut unseated = Vec::new();
    for player in 0..problem.players() {
        let seat = starting_place(problem, start, player).and_then(|place| {
            let columns = seat_roles.iter().positions(|&role| role == place.role() || problem.is_flexible());
            columns
                .map(|column| place.team() * seat_roles.len() + column)
                .find(|&seat| occupants[seat].is_none())
        });
        match seat {
            Some(seat) => occupants[seat] = Some(player),
            None => unseated.push(player),
        }
    }
    unseated.shuffle(rng);
    occupants.into_iter().filter_map(|occupant| occupant.or_else(|| unseated.pop())).collect()
}
