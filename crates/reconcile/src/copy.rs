//! Whether a sheet is a copy of one that was imported before, and what it then lacks.
//!
//! Without dates, equal rows are the same games only in a copy, since a small group soon repeats its teams
//! and results by chance. And a game that a copy lacks may be in a row that has been changed.

use std::collections::{BTreeSet, HashMap, HashSet};

use evenmatch_league::{DAY, Game, Seconds, Source};
use itertools::Itertools;

use crate::index::teams;
use crate::pairing::Pairing;
use crate::timing::TELLING_SEATS;
use crate::{Report, State, Timing};

/// No more than this many of the games that a sheet lacks are compared with each of its new rows.
const MOST_COMPARED: usize = 100;
/// Fewer equal rows than this may be chance.
const TELLING_ROWS: usize = 4;

/// The games that a copy of a sheet lacks.
#[derive(Default)]
pub(crate) struct Missing {
    games: BTreeSet<usize>,
    /// The times of the first and last games that it still has.
    span: Option<(Seconds, Seconds)>,
}

impl Missing {
    /// Whether a row may be one of them. A sheet of the latest games drops old rows as it gains new ones.
    pub(crate) fn may_be(&self, known: usize, played_at: Seconds, row_at: Seconds) -> bool {
        let has_rolled = |(first, last)| played_at < first && row_at >= last;
        self.games.contains(&known) && (self.games.len() == 1 || !self.span.is_some_and(has_rolled))
    }

    pub(crate) fn latest(&self) -> impl Iterator<Item = usize> {
        self.games.iter().rev().take(MOST_COMPARED).copied()
    }
}

/// Takes back the pairs that may be chance, and notes what is missing.
pub(crate) fn judge(pairing: &mut Pairing<'_>) {
    let pairs = pairing.pairs();
    let is_copy = is_copy(pairing, &pairs);
    let partial_days = if is_copy { HashSet::new() } else { partial_days(pairing, &pairs) };
    for &(row, known) in &pairs {
        if !is_sure(pairing, row, known, is_copy, &partial_days) {
            pairing.unsettle(row);
        }
    }
    pairing.missing = if is_copy {
        let first_origin = pairs.iter().map(|&(_, known)| pairing.known[known].origin).min();
        let missing = pairing.known.iter().enumerate().filter(|&(index, known)| {
            known.state == State::Counted && Some(known.origin) >= first_origin && pairing.is_free(index)
        });
        let dated = pairs.iter().map(|&(row, _)| pairing.reports[row].game).filter(|game| !game.undated);
        let span = dated.map(|game| game.played_at).minmax().into_option();
        Missing { games: missing.map(|(index, _)| index).collect(), span }
    } else {
        Missing { games: rewritten(pairing).into_iter().collect(), span: None }
    };
}

/// Whether nearly all of its rows are known, or it has nearly all the games of the sheets that those came from.
fn is_copy(pairing: &Pairing<'_>, pairs: &[(usize, usize)]) -> bool {
    let from_sheets = pairs.iter().map(|&(_, known)| pairing.known[known]).filter(|known| known.has_row);
    let origins: HashSet<_> = from_sheets.map(|known| known.origin).collect();
    let siblings = pairing.known.iter().positions(|known| known.has_row && origins.contains(&known.origin));
    let siblings = siblings.collect_vec();
    let lacking = siblings.iter().filter(|&&known| pairing.is_free(known)).count();
    let rows = pairing.reports.len();
    let is_telling = |&(row, _): &(usize, usize)| pairing.reports[row].game.seats().count() >= TELLING_SEATS;
    let is_all_known = !pairs.is_empty() && pairs.len() == rows;
    if pairs.len() >= TELLING_ROWS {
        return rows - pairs.len() <= rows / 4
            || (!siblings.is_empty() && lacking <= (siblings.len() / 4).max(1));
    }
    if lacking == 0 && (is_all_known || pairs.iter().any(is_telling)) {
        return true;
    }
    // A short sheet is known by its rows standing where they stood, from the top or from the bottom.
    let stands = |added: usize| {
        pairs
            .iter()
            .all(|&(row, known)| row.checked_sub(added).and_then(|row| siblings.get(row)) == Some(&known))
    };
    !siblings.is_empty()
        && lacking <= 1
        && rows.checked_sub(siblings.len()).is_some_and(|added| stands(0) || stands(added))
}

/// The dates of which the league has more games from sheets than this one has too. It may be a later sheet of the
/// same day, with rematches.
fn partial_days(pairing: &Pairing<'_>, pairs: &[(usize, usize)]) -> HashSet<Seconds> {
    let paired = pairs
        .iter()
        .map(|&(row, _)| pairing.reports[row].game.played_at)
        .filter(|time| time % DAY == 0)
        .counts();
    let free =
        pairing.known.iter().enumerate().filter(|&(index, known)| known.has_row && pairing.is_free(index));
    let lacking =
        free.map(|(_, known)| known.game.played_at).filter(|time| paired.contains_key(time)).counts();
    lacking.into_iter().filter(|(day, lacking)| *lacking > paired[day]).map(|(day, _)| day).collect()
}

fn is_sure(
    pairing: &Pairing<'_>,
    row: usize,
    known: usize,
    is_copy: bool,
    partial_days: &HashSet<Seconds>,
) -> bool {
    let Report { game, seen_as, declined_as, .. } = pairing.reports[row];
    let other = &pairing.known[known];
    let is_dated_alike = pairing.clock.timing(game, other.game) <= Timing::Night
        || (!game.undated && seen_as.contains(&known));
    !pairing.is_assumed(row)
        || declined_as.contains(&known)
        || (is_dated_alike && !(other.has_row && partial_days.contains(&game.played_at)))
        || (is_copy && (game.undated || other.game.source == Source::Sheet))
        || pairing.has_same_scoreboard(row, known)
}

/// The games of an earlier sheet that this one is, though every row has changed: all its dates, or all its results.
fn rewritten(pairing: &Pairing<'_>) -> Vec<usize> {
    let rows = pairing.reports.iter().map(|report| report.game).collect_vec();
    let from_sheets = pairing.known.iter().positions(|known| known.has_row && known.state == State::Counted);
    let sheets = from_sheets.into_group_map_by(|&known| pairing.known[known].origin);
    let latest = sheets.keys().max().copied();
    let content = |game: &Game| game.result_by(|player| player);
    let contents: HashMap<_, _> = rows.iter().map(|row| content(row)).counts();
    let is_rewritten = |(origin, sheet): &(u32, Vec<usize>)| {
        let games = || sheet.iter().map(|&known| pairing.known[known].game);
        let size = sheet.len().max(rows.len());
        if rows[0].undated {
            let is_turned =
                |(row, game): (&&Game, &Game)| teams(row) == teams(game) && content(row) != content(game);
            let is_alone = size == 1 && Some(*origin) == latest;
            return is_alone
                || (sheet.len() == rows.len() && size > 1 && rows.iter().zip(games()).all(is_turned));
        }
        if 4 * sheet.len().min(rows.len()) < 3 * size || size < TELLING_ROWS - 1 || contents.len() == 1 {
            return false;
        }
        let shared = games().map(content).counts().into_iter();
        4 * shared
            .map(|(content, count)| count.min(contents.get(&content).copied().unwrap_or(0)))
            .sum::<usize>()
            > 3 * size
    };
    sheets.into_iter().filter(is_rewritten).flat_map(|(_, sheet)| sheet).collect()
}
