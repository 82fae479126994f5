//! The rows of a sheet that need no question. A sheet's own match numbers mean nothing outside it.

use std::collections::{HashMap, HashSet};

use evenmatch_league::{Game, PlayerId};
use itertools::Itertools;

use crate::index::{Timeline, around, teams};
use crate::pairing::Pairing;
use crate::{Candidate, Report, State, Timing, Verdict, copy};

/// How many rows may change games to make room for one.
const LONGEST_CHAIN: usize = 6;
/// How many of the matches that like rows were once taken for are looked at.
const MOST_REMEMBERED: usize = 50;

pub(crate) fn pair(pairing: &mut Pairing<'_>) {
    if pairing.known.is_empty() || pairing.reports.is_empty() {
        return;
    }
    line_up(pairing);
    let mut matching = Matching::new(pairing);
    if pairing.reports.iter().any(|report| !report.game.undated) {
        matching.grow(pairing, Timing::Night);
    }
    matching.grow(pairing, Timing::Remote);
    copy::judge(pairing);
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
            && let Some(verdict) = explanation(pairing, row, known, Timing::Remote)
        {
            pairing.settle(row, verdict);
        }
    }
}

/// The verdict on a row if it is a known game, where that needs no question.
fn explanation(pairing: &Pairing<'_>, row: usize, known: usize, worst: Timing) -> Option<Verdict> {
    let Report { game, seen_as, declined_as, .. } = pairing.reports[row];
    let other = &pairing.known[known];
    let Candidate { overlay, timing, .. } = pairing.compare(row, known);
    // A replay knows the roles better than a sheet does.
    let is_equal = overlay.has_same_outcome()
        && overlay.has_same_details()
        && (overlay.other_roles.is_empty() || other.has_replay);
    let is_on_time = timing <= Timing::Night || (timing <= worst && (game.undated || other.game.undated));
    match other.state {
        _ if pairing.belongs_elsewhere(row, known) && !declined_as.contains(&known) => None,
        State::Counted if is_equal && (is_on_time || seen_as.contains(&known)) => {
            Some(Verdict::Agrees(known))
        }
        // A result that was entered and then voided was a slip, and a row of it is the real game.
        State::Void if is_equal && is_on_time && other.has_row => Some(Verdict::Known(known)),
        State::Awaited => None,
        _ => {
            // A row that has been imported is that match still, though the match has been corrected since.
            let is_outdated = other.state == State::Void || !overlay.has_same_outcome();
            let is_seen = is_outdated && !overlay.has_other_scoreboard() && seen_as.contains(&known);
            (is_seen || declined_as.contains(&known)).then_some(Verdict::Known(known))
        }
    }
}

/// Explains as many rows as can be. Like rows are interchangeable, so one gives up its game to a later row if it
/// can have another.
struct Matching {
    by_content: HashMap<Content, Timeline>,
    /// The row that each known game is taken for.
    rows: HashMap<usize, usize>,
}

type Content = Vec<(usize, Vec<PlayerId>)>;

fn content(game: &Game) -> Content {
    game.result_by(|player| player)
}

impl Matching {
    fn new(pairing: &Pairing<'_>) -> Self {
        let wanted: HashSet<_> =
            pairing.open().into_iter().map(|row| teams(pairing.reports[row].game)).collect();
        let games = pairing.known.iter().enumerate().filter(|(_, known)| wanted.contains(&teams(known.game)));
        let games = games.map(|(index, known)| (content(known.game), (known.game.played_at, index)));
        let is_assumed = |&(row, _): &(usize, usize)| pairing.is_assumed(row);
        Self {
            by_content: games.sorted_by_key(|(_, entry)| *entry).into_group_map(),
            rows: pairing.pairs().into_iter().filter(is_assumed).map(|(row, known)| (known, row)).collect(),
        }
    }

    fn grow(&mut self, pairing: &mut Pairing<'_>, worst: Timing) {
        // A game that could not be freed for one row cannot be for the next.
        let mut tried = HashSet::new();
        for row in pairing.open() {
            if self.place(pairing, row, worst, &mut tried, LONGEST_CHAIN) {
                tried.clear();
            }
        }
    }

    fn place(
        &mut self,
        pairing: &mut Pairing<'_>,
        row: usize,
        worst: Timing,
        tried: &mut HashSet<usize>,
        depth: usize,
    ) -> bool {
        let options = self.options(pairing, row, worst, tried);
        let free = options.iter().find(|(known, _)| pairing.is_free(*known)).cloned();
        let found = free.or_else(|| {
            options.into_iter().filter(|_| depth > 0).find(|(known, _)| {
                let holder = self.rows.get(known).copied();
                tried.insert(*known)
                    && holder.is_some_and(|holder| self.place(pairing, holder, worst, tried, depth - 1))
            })
        });
        let Some((known, verdict)) = found else { return false };
        pairing.unsettle(row);
        pairing.settle(row, verdict);
        self.rows.insert(known, row);
        true
    }

    /// The games that would explain a row, the best first.
    fn options(
        &self,
        pairing: &Pairing<'_>,
        row: usize,
        worst: Timing,
        tried: &HashSet<usize>,
    ) -> Vec<(usize, Verdict)> {
        let Report { game, seen_as, declined_as, .. } = pairing.reports[row];
        let timeline = self.by_content.get(&content(game));
        let mut all = timeline.filter(|_| game.undated).into_iter().flatten().map(|&(_, known)| known);
        // Without dates, like games all have one time.
        let first_free = all.find(|&known| pairing.is_free(known));
        let from = if game.undated { pairing.clock.now } else { game.played_at };
        let remembered =
            [seen_as, declined_as].into_iter().flat_map(|known| known.iter().rev().take(MOST_REMEMBERED));
        let known = around(timeline, from).chain(first_free).chain(remembered.copied()).unique();
        let options = known.filter(|known| !tried.contains(known));
        let options = options.filter_map(|known| Some((known, explanation(pairing, row, known, worst)?)));
        let rank = |&(known, ref verdict): &(usize, Verdict)| {
            let timing = pairing.clock.timing(game, pairing.known[known].game);
            (!matches!(verdict, Verdict::Agrees(_)), !pairing.has_same_scoreboard(row, known), timing, known)
        };
        options.sorted_by_cached_key(rank).collect()
    }
}

/// A row of tonight with the very teams that await a result, and like no other game, is that result.
fn take_awaited(pairing: &mut Pairing<'_>) {
    let awaited = pairing.known.iter().filter(|known| known.state == State::Awaited);
    let awaited = awaited.map(|known| teams(known.game)).collect_vec();
    for row in pairing.open().into_iter().rev().filter(|_| !awaited.is_empty()) {
        if awaited.contains(&teams(pairing.reports[row].game))
            && let [only] = &pairing.candidates(row)[..]
            && pairing.known[only.known].state == State::Awaited
            && only.overlay.has_same_teams()
            && only.timing <= Timing::Night
        {
            pairing.settle(row, Verdict::Agrees(only.known));
        }
    }
}
