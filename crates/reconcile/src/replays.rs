//! The games from Riot that need no question.

use evenmatch_league::{Seconds, Source};
use itertools::Itertools;

use crate::index::teams;
use crate::pairing::Pairing;
use crate::{Candidate, State, Timing, Verdict};

pub(crate) fn pair(pairing: &mut Pairing<'_>) {
    line_up(pairing);
    // Each game that is taken may leave one reading for another replay.
    loop {
        let before = pairing.open();
        for &replay in before.iter().rev() {
            if let Some(known) = sure_game(pairing, replay) {
                pairing.settle(replay, Verdict::Agrees(known));
            }
        }
        if pairing.open().len() == before.len() {
            return;
        }
    }
}

/// As many replays of two teams as they had games that night, with the same results in the same order.
fn line_up(pairing: &mut Pairing<'_>) {
    let series = pairing.open().into_iter().into_group_map_by(|&replay| teams(pairing.reports[replay].game));
    for replays in series.into_values().filter(|replays| replays.len() > 1) {
        let games = same_teams(pairing, replays[0]).into_iter().filter(|game| game.timing <= Timing::Night);
        let order = |&index: &usize| (pairing.known[index].state == State::Awaited, index);
        let games = games.map(|game| game.known).sorted_by_key(order).collect_vec();
        let agree = |(&replay, &known)| {
            let Candidate { overlay, timing, .. } = pairing.compare(replay, known);
            !overlay.other_result && !overlay.has_other_scoreboard() && timing <= Timing::Night
        };
        if games.len() == replays.len() && replays.iter().zip(&games).all(agree) {
            for (replay, known) in replays.into_iter().zip(games) {
                pairing.settle(replay, Verdict::Agrees(known));
            }
        }
    }
}

/// The game that a replay is, if there is just one likely reading.
fn sure_game(pairing: &Pairing<'_>, replay: usize) -> Option<usize> {
    let games = same_teams(pairing, replay);
    if let Some(game) = games.iter().find(|game| pairing.has_same_scoreboard(replay, game.known)) {
        return (!game.overlay.other_result).then_some(game.known);
    }
    let (awaited, recorded): (Vec<_>, Vec<_>) = games
        .into_iter()
        .filter(|game| game.timing <= Timing::Late)
        .partition(|game| pairing.known[game.known].state == State::Awaited);
    if recorded.is_empty() {
        return awaited.iter().find(|game| game.timing <= Timing::Night).map(|game| game.known);
    }
    let tonight = recorded.iter().filter(|game| game.timing <= Timing::Night).collect_vec();
    let likeliest = match tonight[..] {
        [only] if awaited.is_empty() => only,
        _ => tonight.into_iter().find(|game| has_its_sides(pairing, game))?,
    };
    let agrees = !likeliest.overlay.other_result && !likeliest.overlay.has_other_scoreboard();
    let has_rival = awaited.iter().any(|game| could_be_over(pairing, replay, game.known));
    (agrees && !has_rival).then_some(likeliest.known)
}

/// The free games with a replay's very teams, the nearest in time first.
fn same_teams(pairing: &Pairing<'_>, replay: usize) -> Vec<Candidate> {
    let games = pairing.candidates(replay).into_iter().filter(|game| game.overlay.has_same_teams());
    games.sorted_by_key(|game| pairing.distance(replay, game.known)).collect()
}

fn has_its_sides(pairing: &Pairing<'_>, candidate: &Candidate) -> bool {
    let game = pairing.known[candidate.known].game;
    !candidate.overlay.is_swapped() || (game.source == Source::Sheet && game.first_side.is_none())
}

/// Whether an awaited game's teams were made early enough for it to be this replay.
fn could_be_over(pairing: &Pairing<'_>, replay: usize, awaited: usize) -> bool {
    let game = pairing.reports[replay].game;
    let duration = game.duration.map_or(0, Seconds::from);
    let latest_start = if game.undated { pairing.clock.now - duration } else { game.played_at };
    pairing.known[awaited].game.played_at <= latest_start
}
