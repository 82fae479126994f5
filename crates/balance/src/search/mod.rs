//! The search for the best seatings of a [`Problem`].
//!
//! Four exact engines each cover a shape: [`duel`] two teams with a player a role, [`halves`] two
//! teams without roles, [`walk`] two teams whose slots may vary or whose totals are not all that
//! counts, and [`draft`] with [`deal`] everything else. Where they take too long,
//! [`anneal`] finds good seatings, which in turn let them prune more. [`floor`] then bounds the cost,
//! by the cheapest draft of roles where [`lanes`] can find it, and [`level`] makes even teams of that.

mod anneal;
mod assignment;
mod bloc;
mod board;
mod branch;
mod deal;
mod draft;
mod duel;
mod floor;
mod halves;
mod lanes;
mod level;
mod moves;
mod packing;
mod podium;
mod reach;
mod shortage;
mod tally;
mod walk;

use std::ops::ControlFlow;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use self::floor::Floor;
use self::podium::Podium;
pub(crate) use self::shortage::roles_can_be_filled;
use crate::budget::{Allowance, Meter};
use crate::problem::{Place, Problem};
use crate::score::Score;
use crate::{MAX_GAMES_LISTED, Points};

/// Steps for an exact search that is only worth it if it ends at once.
const GLANCE: u64 = 30_000;
/// Steps for a proof that is a side matter, such as a party's cost.
const SIDE_PROOF: u64 = 3_000_000;
/// Steps for a first walk, which covers every split of two dozen players.
const WALK: u64 = 12_000_000;
/// Steps for choosing among splits of equal cost, which are too many to see in a larger lobby than this.
const TIES: u64 = 60_000;
const MAX_PLAYERS_FOR_TIES: usize = 30;
/// Steps for listing every game. Far fewer reach the limit on games, unless few seatings are valid.
const LISTING: u64 = 100_000_000;
/// Annealing runs in a round. It is fixed, so that the number of threads changes no result.
const CHAINS: u64 = 4;
/// From the second round on, so many of them keep the roles that they start with, where [`level`] suits.
const LEVELLING_CHAINS: u64 = 2;

/// What a search came to.
pub(crate) struct Found {
    /// Valid seatings, best first.
    pub(crate) seatings: Vec<Vec<Place>>,
    /// Whether the first is proved best or, with none, that none exists.
    pub(crate) proved: bool,
    /// A bound on the cost of any seating with no more autofills than the first.
    pub(crate) lower_bound: i64,
}

impl Found {
    fn proved(podium: Podium<'_>) -> Self {
        Self {
            proved: true,
            lower_bound: podium.best().map_or(0, |best| best.cost),
            seatings: podium.into_seatings(),
        }
    }
}

/// The `wanted` best valid seatings with different teams. `known` is a valid one to start from.
pub(crate) fn best(
    problem: &Problem,
    wanted: usize,
    known: Option<&[Place]>,
    seed: u64,
    allowance: &mut Allowance,
) -> Found {
    let mut podium = Podium::top(problem, wanted, Score::BROKEN);
    if let Some(seating) = known {
        podium.offer(seating);
    }
    if exact(&mut podium, &mut first_meter(problem)) || (podium.best().is_none() && is_impossible(problem)) {
        return Found::proved(podium);
    }

    let mut floor = Floor::new(problem);
    let mut proof_steps = 4 * GLANCE;
    for round in 0.. {
        let steps = anneal_round(&mut podium, floor.draft(), seed, round, allowance);
        allowance.book(steps);
        allowance.best_cost = podium.best().map(|best| Points(best.cost));
        // Proofs get four times the steps at each try, so failed tries cost a fraction of the last.
        if round < 2 || (round + 1).is_power_of_two() {
            let mut meter = Meter::new(allowance.grant(proof_steps), allowance);
            if exact(&mut podium, &mut meter) {
                return Found::proved(podium);
            }
            let used = meter.used();
            allowance.book(used);
            proof_steps =
                proof_steps.saturating_mul(if problem.players() <= deal::OFTEN_PROVED { 4 } else { 1 });
        }
        if let (0, Some(leader)) = (round, podium.leader()) {
            floor.raise(problem, leader, allowance);
        }
        if podium.is_settled(floor.under(podium.best())) || allowance.is_spent() {
            break;
        }
    }
    let floor = floor.under(podium.best());
    let proved = podium.best().is_some_and(|best| best.reaches(floor));
    Found { proved, lower_bound: floor.cost, seatings: podium.into_seatings() }
}

/// Runs [`CHAINS`] annealings side by side, and returns the steps that they took. `draft` has the most
/// promising role for each player.
fn anneal_round(
    podium: &mut Podium<'_>,
    draft: Option<&[usize]>,
    seed: u64,
    round: u64,
    allowance: &Allowance,
) -> u64 {
    let problem = podium.problem();
    let planned = anneal::steps(problem, round);
    // The first round is never cut below what it takes to seat everyone sensibly.
    let least = if round == 0 { anneal::least_steps(problem) } else { 1 };
    let steps = (allowance.grant(planned * CHAINS) / CHAINS).max(least);
    let leader = podium.leader().map(<[Place]>::to_vec);
    let drafted = draft.map(|roles| level::any_seating(problem, roles));
    let levelling = if round > 0 && level::suits(problem) { LEVELLING_CHAINS } else { 0 };
    let chains = 0..CHAINS;
    #[cfg(feature = "parallel")]
    let chains = chains.into_par_iter();
    let runs: Vec<_> = chains
        .map(|chain| {
            let mut own = podium.clone();
            let start = leader.as_deref().filter(|_| chain % 2 == 1);
            let run = anneal::Run { seed, number: round * CHAINS + chain, steps, start };
            let mut meter = Meter::new(steps, allowance);
            match start.or(drafted.as_deref()) {
                start @ Some(_) if chain >= CHAINS - levelling => {
                    level::level(&mut own, &anneal::Run { start, ..run }, &mut meter);
                }
                _ => anneal::anneal(&mut own, &run, &mut meter),
            }
            own
        })
        .collect();
    runs.into_iter().flat_map(Podium::into_seatings).for_each(|seating| podium.offer(&seating));
    steps * CHAINS
}

/// Replaces the best seatings by any that are as good, and come first among equals. It is a search of its
/// own, since seeing every tie would put a proof out of reach.
pub(crate) fn settle_ties(problem: &Problem, seatings: Vec<Vec<Place>>, wanted: usize) -> Vec<Vec<Place>> {
    let mut podium = Podium::top(problem, wanted, Score::BROKEN);
    seatings.iter().for_each(|seating| podium.offer(seating));
    if problem.players() <= MAX_PLAYERS_FOR_TIES {
        exact(&mut podium, &mut Meter::counting(TIES));
    }
    podium.into_seatings()
}

/// Every valid seating with as few autofills as `best`, or `None` if they are too many.
pub(crate) fn list_all(problem: &Problem, best: &[Place], allowance: &Allowance) -> Option<Found> {
    let mut podium = Podium::all(problem, MAX_GAMES_LISTED, problem.score(best).next_grade());
    let mut meter =
        if is_small(problem) { Meter::counting(u64::MAX) } else { Meter::new(LISTING, allowance) };
    (exact(&mut podium, &mut meter) && !podium.overflowed()).then(|| Found::proved(podium))
}

/// The best seating, if the proof is quick. `known` is a valid one to start from.
pub(crate) fn proved_best(problem: &Problem, known: &[Place], allowance: &Allowance) -> Option<Vec<Place>> {
    let mut podium = Podium::top(problem, 1, Score::BROKEN);
    podium.offer(known);
    let mut meter = if is_small(problem) { first_meter(problem) } else { Meter::new(SIDE_PROOF, allowance) };
    exact(&mut podium, &mut meter).then(|| podium.into_seatings().pop()).flatten()
}

/// The seating that breaks the fewest constraints.
pub(crate) fn nearest(problem: &Problem, seed: u64) -> Option<Vec<Place>> {
    let mut podium = Podium::top(problem, 1, Score::MISSHAPEN);
    if !exact(&mut podium, &mut first_meter(problem)) {
        let run = anneal::Run { seed, number: 0, steps: anneal::steps(problem, 1), start: None };
        anneal::anneal(&mut podium, &run, &mut Meter::counting(run.steps));
    }
    podium.into_seatings().pop()
}

/// Whether it can be proved, quickly, that no seating is valid.
pub(crate) fn is_impossible(problem: &Problem) -> bool {
    !floor::at_a_glance(problem).is_valid()
        || packing::is_impossible(problem)
        || has_none_below(problem, Score::BROKEN)
}

/// Whether it can be proved, quickly, that no seating is valid without autofill.
pub(crate) fn needs_autofill(problem: &Problem) -> bool {
    has_none_below(problem, Score::AUTOFILL)
}

fn has_none_below(problem: &Problem, ceiling: Score) -> bool {
    let mut podium = Podium::any(problem, ceiling);
    exact(&mut podium, &mut first_meter(problem)) && podium.best().is_none()
}

/// Two teams of up to six have at most a quarter of a billion games, and pruning leaves few.
fn is_small(problem: &Problem) -> bool {
    problem.teams == 2 && problem.players() <= 12 && !problem.is_flexible()
}

fn first_meter(problem: &Problem) -> Meter<'static> {
    Meter::counting(match problem {
        _ if is_small(problem) => u64::MAX,
        _ if walk::is_needed(problem) => WALK,
        _ if halves::suits(problem) => SIDE_PROOF,
        _ => GLANCE,
    })
}

/// Runs the exact engine that suits the problem, and says whether it saw everything.
fn exact(podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> bool {
    let problem = podium.problem();
    // Whether any seating is valid does not depend on its cost.
    let needs_a_walk = walk::is_needed(problem) && (problem.is_flexible() || !podium.takes_any());
    let run = if duel::suits(problem) {
        duel::search(podium, meter)
    } else if needs_a_walk {
        walk::search(podium, meter)
    } else if halves::suits(problem) && !podium.admits(Score::BROKEN) {
        halves::search(podium, meter)
    } else if problem.players() <= deal::MAX_PLAYERS && !problem.is_flexible() {
        deal::search(podium, meter)
    } else {
        ControlFlow::Break(())
    };
    run.is_continue()
}
