//! Whether a sheet is a copy of one that was imported before, and what it then lacks.
//!
//! Without dates, equal rows are the same games only in a copy, since a small group soon repeats its teams
//! and results by chance. And a game that a copy lacks may be in a row that has been changed.

use std::collections::HashSet;

use evenmatch_league::{Seconds, Source};
use itertools::Itertools;

use crate::pairing::Pairing;
use crate::{Report, State, Timing};

/// No more than this many of the games that a sheet lacks are compared with each of its new rows.
const MOST_MISSING: usize = 100;

/// The games that a copy of a sheet lacks.
#[derive(Default)]
pub(crate) struct Missing {
    pub(crate) games: Vec<usize>,
    /// The times of the first and last games that it still has.
    span: Option<(Seconds, Seconds)>,
}

impl Missing {
    /// Whether a row may be one of them. A sheet of the latest games drops old rows as it gains new ones.
    pub(crate) fn may_be(&self, known: usize, played_at: Seconds, row_at: Seconds) -> bool {
        let has_rolled = |(first, last)| played_at < first && row_at >= last;
        self.games.contains(&known) && (self.games.len() == 1 || !self.span.is_some_and(has_rolled))
    }
}

/// Takes back the pairs that may be chance, and notes what is missing.
pub(crate) fn judge(pairing: &mut Pairing<'_>) {
    let is_copy = is_copy(pairing);
    for (row, known) in pairing.pairs() {
        if !is_sure(pairing, row, known, is_copy) {
            pairing.unsettle(row);
        }
    }
    let pairs = pairing.pairs();
    let origins = pairs.iter().map(|&(_, known)| pairing.known[known].origin);
    let Some(first_origin) = origins.chain(lone_row_origin(pairing)).min() else { return };
    let missing = pairing.known.iter().enumerate().filter(|&(index, known)| {
        known.state == State::Counted && known.origin >= first_origin && pairing.is_free(index)
    });
    let missing = missing.k_largest_by_key(MOST_MISSING, |(index, known)| (known.has_row, *index));
    let dated = pairs.iter().map(|&(row, _)| pairing.reports[row].game).filter(|game| !game.undated);
    pairing.missing = Missing {
        games: missing.map(|(index, _)| index).collect(),
        span: dated.map(|game| game.played_at).minmax().into_option(),
    };
}

/// Whether nearly all of its rows are known, or it has nearly all the games of the sheets that those came from.
fn is_copy(pairing: &Pairing<'_>) -> bool {
    let pairs = pairing.pairs();
    let from_sheets = pairs.iter().map(|&(_, known)| pairing.known[known]).filter(|known| known.has_row);
    let origins: HashSet<_> = from_sheets.map(|known| known.origin).collect();
    let siblings = pairing.known.iter().positions(|known| known.has_row && origins.contains(&known.origin));
    let siblings = siblings.collect_vec();
    let lacking = siblings.iter().filter(|&&known| pairing.is_free(known)).count();
    let is_few = |part: usize, whole: usize| part <= (whole / 4).max(1);
    is_few(pairing.reports.len() - pairs.len(), pairing.reports.len())
        || (!siblings.is_empty() && is_few(lacking, siblings.len()))
}

fn is_sure(pairing: &Pairing<'_>, row: usize, known: usize, is_copy: bool) -> bool {
    let Report { game, seen_as, declined_as, settled_as, answer } = pairing.reports[row];
    let other = pairing.known[known].game;
    answer.is_some()
        || settled_as.is_some()
        || declined_as.contains(&known)
        || pairing.clock.timing(game, other) <= Timing::Night
        || (is_copy && (game.undated || other.source == Source::Sheet))
        || (!game.undated && seen_as.contains(&known))
        || pairing.has_same_scoreboard(row, known)
}

/// A sheet of one undated row has nothing else to be known by, so it may be the last such sheet again.
fn lone_row_origin(pairing: &Pairing<'_>) -> Option<u32> {
    let [Report { game, .. }] = pairing.reports else { return None };
    let latest = pairing.known.iter().filter(|known| known.has_row).map(|known| known.origin).max()?;
    let is_alone = pairing.known.iter().filter(|known| known.origin == latest).count() == 1;
    (game.undated && is_alone).then_some(latest)
}
