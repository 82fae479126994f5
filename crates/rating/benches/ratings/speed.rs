//! Timings, on one thread.

use std::hint::black_box;
use std::time::Instant;

use evenmatch_rating::{Lineup, Match, PlayerId, Rater, Role, Score, System, Time};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_two_teams};

use crate::Result;

const PLAYERS: usize = 5000;

/// The least time of several runs, in seconds, since other work can only add to it.
fn best_of<T>(runs: usize, mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    (0..runs).try_fold(f64::INFINITY, |best, _| {
        let start = Instant::now();
        black_box(work()?);
        Ok(best.min(start.elapsed().as_secs_f64()))
    })
}

fn replay(system: System, history: &[Match]) -> Result<Rater> {
    let mut rater = Rater::from(system);
    rater.record_all(history)?;
    Ok(rater)
}

/// Random 5v5 matches with roles, where a higher id is a better player.
fn five_a_side(matches: usize) -> Result<Vec<Match>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let game = |index: usize| {
        let mut ids = Vec::new();
        while ids.len() < 10 {
            let id = rng.random_range(0..PLAYERS as u32);
            ids.extend((!ids.contains(&id)).then_some(id));
        }
        let teams = ids.chunks(5);
        let ranks = teams.clone().map(|team| {
            7 * PLAYERS as u32 - team.iter().sum::<u32>() + rng.random_range(0..3 * PLAYERS as u32)
        });
        let seats = teams.map(|team| team.iter().copied().map(PlayerId).zip((0..).map(Role)));
        Ok(Lineup::new(seats)?.at(Time::from_days(index as f64 / 100.0)).ranked(ranks)?)
    };
    (0..matches).map(game).collect()
}

/// Both sides look ten players up by id, rate the match and store the ten results.
pub(crate) fn weng_lin() -> Result<()> {
    let history = five_a_side(20_000)?;
    let peer = || {
        let (mut players, config) = (vec![WengLinRating::new(); PLAYERS], WengLinConfig::new());
        for game in &history {
            let seats = game.lineup().seats();
            let before: [_; 10] = std::array::from_fn(|seat| players[seats[seat].player.index()]);
            let outcome = if game.score(0) == Score::WIN { Outcomes::WIN } else { Outcomes::LOSS };
            let (first, second) = weng_lin_two_teams(&before[..5], &before[5..], &outcome, &config);
            for (seat, after) in seats.iter().zip(first.into_iter().chain(second)) {
                players[seat.player.index()] = after;
            }
        }
        Ok(players)
    };
    // Taking turns lets both meet the same load on the machine.
    let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..50 {
        ours = ours.min(best_of(3, || replay(System::WengLin, &history))?);
        theirs = theirs.min(best_of(3, peer)?);
    }
    let [rate, peer_rate] = [ours, theirs].map(|seconds| history.len() as f64 / seconds / 1e6);
    println!(
        "weng-lin 5v5: {rate:.1} million updates a second, skillratings {peer_rate:.1}: {:.2} times",
        rate / peer_rate
    );
    Ok(())
}

pub(crate) fn league() -> Result<()> {
    let history = five_a_side(100_000)?;
    let mut cache = Vec::new();
    let replayed = best_of(1, || {
        cache = replay(System::Auto, &history)?.to_bytes();
        Ok(())
    })?;
    let recorded = best_of(10, || {
        let mut rater = Rater::from_bytes(&cache)?;
        rater.record(&history[0])?;
        Ok(rater.to_bytes())
    })?;
    println!(
        "auto, {} 5v5 matches of {PLAYERS} players: replay {replayed:.1} s, state {} kB, \
         restore, record and save {:.1} ms",
        history.len(),
        cache.len() / 1000,
        recorded * 1e3
    );
    Ok(())
}

pub(crate) fn huge_race() -> Result<()> {
    let race = [Lineup::new((0..20_000).map(|id| [PlayerId(id)]))?.ranked(0..20_000)?];
    for &system in System::ALL {
        let seconds = best_of(3, || replay(system, &race))?;
        println!("{system}, a free-for-all of 20,000: {:.1} ms", seconds * 1e3);
    }
    Ok(())
}

/// Times `auto` on a history, and on ten copies of it played one after another.
pub(crate) fn scaling(history: &[Match]) -> Result<()> {
    let seconds = |game: &Match| game.lineup().time().map_or(0, Time::seconds);
    let span = history.last().map_or(0, seconds) - history.first().map_or(0, seconds);
    let mut tenfold = Vec::new();
    for copy in 0..10 {
        for game in history {
            let time = Time::from_seconds(seconds(game) + copy * span);
            tenfold.push(game.lineup().clone().at(time).ranked(game.ranks().iter().copied())?);
        }
    }
    for history in [history, &tenfold] {
        let seconds = best_of(2, || replay(System::Auto, history))?;
        println!("auto, {} matches, fitting included: {seconds:.2} s", history.len());
    }
    Ok(())
}
