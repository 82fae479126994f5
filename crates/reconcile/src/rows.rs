//! The rows of a sheet that need no question. A sheet's own match numbers mean nothing outside it.

use std::collections::{HashMap, HashSet};

use evenmatch_league::{Game, Source};
use itertools::Itertools;

use crate::index::{around, teams};
use crate::pairing::{Missing, Pairing};
use crate::{Candidate, State, Timing, Verdict};

/// A sheet that lacks more games than this of an earlier one has been cut, and not corrected.
const MOST_MISSING: usize = 100;

pub(crate) fn pair(pairing: &mut Pairing<'_>) {
    if pairing.known.is_empty() {
        return;
    }
    line_up(pairing);
    recognise(pairing);
    pair_equals(pairing);
    judge_copy(pairing);
    take_awaited(pairing);
}

/// Of several games between the same teams at one time, the second row is first tried as the second game.
fn line_up(pairing: &mut Pairing<'_>) {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for (index, known) in pairing.known.iter().enumerate().rev() {
        groups.entry((Some(known.game.played_at), teams(known.game))).or_default().push(index);
        if known.game.undated {
            groups.entry((None, teams(known.game))).or_default().push(index);
        }
    }
    for (row, report) in pairing.reports.iter().enumerate() {
        let time = (!report.game.undated).then_some(report.game.played_at);
        if let Some(known) = groups.get_mut(&(time, teams(report.game))).and_then(Vec::pop)
            && pairing.is_open(row)
            && pairing.is_free(known)
            && pairing.known[known].state == State::Counted
            && is_equal(pairing, &pairing.compare(row, known))
        {
            pairing.settle(row, Verdict::Agrees(known));
        }
    }
}

/// A row that has been imported before is that match still, even if the match has been corrected since.
fn recognise(pairing: &mut Pairing<'_>) {
    for row in pairing.open() {
        let Some(known) = pairing.reports[row].seen_as.filter(|&known| pairing.is_free(known)) else {
            continue;
        };
        let candidate = pairing.compare(row, known);
        if pairing.known[known].state == State::Void || !candidate.overlay.has_same_outcome() {
            pairing.settle(row, Verdict::Known(known));
        } else if is_equal(pairing, &candidate) {
            pairing.settle(row, Verdict::Agrees(known));
        }
    }
}

/// Pairs what is equal, first where the times agree best.
fn pair_equals(pairing: &mut Pairing<'_>) {
    let content = |game: &Game| game.result_by(|player| player);
    // A result that was entered and then voided was a slip, and a row of it is the real game.
    let is_taken = |&index: &usize| match pairing.known[index].state {
        State::Counted => pairing.is_free(index),
        State::Void => pairing.is_free(index) && pairing.known[index].has_row,
        State::Awaited => false,
    };
    let free = (0..pairing.known.len()).filter(is_taken).map(|index| (pairing.known[index].game, index));
    let free = free.sorted_by_key(|(game, _)| game.played_at);
    let mut by_content = free.map(|(game, index)| (content(game), (game.played_at, index))).into_group_map();
    for worst in [Timing::Exact, Timing::Night, Timing::Remote] {
        for row in pairing.open() {
            let game = pairing.reports[row].game;
            let Some(timeline) = by_content.get_mut(&content(game)) else { continue };
            let is_timeless = |known: usize| game.undated || pairing.known[known].game.undated;
            let fits = |&known: &usize| {
                let timing = pairing.clock.timing(game, pairing.known[known].game);
                timing <= worst
                    && (timing <= Timing::Night || is_timeless(known))
                    && is_equal(pairing, &pairing.compare(row, known))
            };
            let from =
                if game.undated { timeline.first().map_or(0, |(time, _)| *time) } else { game.played_at };
            let fitting = around(Some(timeline), from).filter(fits);
            let best = fitting.min_by_key(|&known| {
                (pairing.known[known].state == State::Void, !pairing.has_same_scoreboard(row, known))
            });
            if let Some(known) = best {
                timeline.retain(|&(_, other)| other != known);
                let is_void = pairing.known[known].state == State::Void;
                pairing.settle(row, if is_void { Verdict::Known(known) } else { Verdict::Agrees(known) });
            }
        }
    }
}

/// Without dates, equal rows are the same games only in a copy of an earlier sheet. A small group soon
/// repeats its teams and results by chance.
fn judge_copy(pairing: &mut Pairing<'_>) {
    let (reports, known) = (pairing.reports, pairing.known);
    let pairs = pairing.pairs();
    let mut origins: HashSet<_> = pairs
        .iter()
        .map(|&(_, index)| known[index])
        .filter(|known| known.has_row)
        .map(|known| known.origin)
        .collect();
    if pairs.is_empty() && reports.len() == 1 {
        // A sheet of one row has nothing else to be known by.
        let latest = known.iter().filter(|known| known.has_row).map(|known| known.origin).max();
        let is_alone = |&origin: &u32| known.iter().filter(|known| known.origin == origin).count() == 1;
        origins.extend(latest.filter(is_alone).filter(|_| reports[0].game.undated));
    }
    let siblings =
        known.iter().positions(|known| known.has_row && origins.contains(&known.origin)).collect_vec();
    let missing = siblings.iter().copied().filter(|&index| pairing.is_free(index)).collect_vec();
    let is_few = |part: usize, whole: usize| part <= (whole / 4).max(1);
    let is_copy = is_few(reports.len() - pairs.len(), reports.len())
        || (!siblings.is_empty() && is_few(missing.len(), siblings.len()));

    let mut times = Vec::new();
    for (row, index) in pairs {
        let [game, other] = [reports[row].game, known[index].game];
        let is_sure = reports[row].answer.is_some()
            || reports[row].settled_as.is_some()
            || pairing.clock.timing(game, other) <= Timing::Night
            || pairing.has_same_scoreboard(row, index)
            || (is_copy && (game.undated || other.source == Source::Sheet))
            || (!game.undated && reports[row].seen_as == Some(index));
        if is_sure {
            times.extend((!game.undated).then_some(game.played_at));
        } else {
            pairing.unsettle(row);
        }
    }
    if (is_copy || !times.is_empty()) && missing.len() <= MOST_MISSING {
        let span = times.into_iter().minmax().into_option().filter(|_| missing.len() > 1);
        pairing.missing = Missing { games: missing, rolled: span.map(|(first, last)| (last, first)) };
    }
}

/// A row of tonight with the very teams that await a result, and like no other game, is that result.
fn take_awaited(pairing: &mut Pairing<'_>) {
    if pairing.known.iter().all(|known| known.state != State::Awaited) {
        return;
    }
    for row in pairing.open().into_iter().rev() {
        if let [only] = &pairing.candidates(row)[..]
            && pairing.known[only.known].state == State::Awaited
            && only.overlay.has_same_teams()
            && only.timing <= Timing::Night
        {
            pairing.settle(row, Verdict::Agrees(only.known));
        }
    }
}

/// A replay knows the roles better than a sheet does.
fn is_equal(pairing: &Pairing<'_>, Candidate { known, overlay, .. }: &Candidate) -> bool {
    overlay.has_same_outcome()
        && overlay.has_same_details()
        && (overlay.other_roles.is_empty() || pairing.known[*known].has_replay)
}
