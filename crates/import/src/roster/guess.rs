//! What a sheet's columns hold, going by their cells.

use itertools::Itertools;

use super::markers;
use super::vocabulary::Vocabulary;
use crate::excerpt::{self, Excerpt};
use crate::file::{Row, Source};
use crate::name::MAX_NAME_CHARS;

/// How many rows show what a column holds.
const ROWS_JUDGED: usize = 50;
/// No name, tier or header is longer, and a longer cell would take long to judge.
const LONGEST_CELL: usize = 3 * MAX_NAME_CHARS;

fn mostly(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let rows = &rows[..rows.len().min(ROWS_JUDGED)];
    2 * rows
        .iter()
        .map(|row| row.cell(column))
        .filter(|cell| cell.len() <= LONGEST_CELL && test(cell))
        .count()
        > rows.len()
}

/// Whether a column has tiers or numbers, and does not merely count the rows.
pub(super) fn holds_ratings(rows: &[Row], column: usize, vocabulary: &Vocabulary<'_>) -> bool {
    let counts_rows = (1..).zip(rows).all(|(number, row)| row.cell(column).parse() == Ok(number));
    !counts_rows && mostly(rows, column, |cell| vocabulary.level(cell).is_some())
}

/// The first column of words that are neither tiers nor roles.
pub(super) fn likely_names(rows: &[Row], width: usize, vocabulary: &Vocabulary<'_>) -> Option<usize> {
    let is_a_name = |cell: &str| {
        cell.contains(char::is_alphabetic)
            && vocabulary.level(cell).is_none()
            && vocabulary.role(cell).is_none()
    };
    (0..width).find(|&column| mostly(rows, column, is_a_name))
}

/// The top of a table whose header means nothing, with what its cells suggest.
pub(super) fn unknown_table(source: &Source, vocabulary: &Vocabulary<'_>) -> Option<Excerpt> {
    // A header has no number, and in the usual list of players every line has one.
    if matches!(source, Source::Text(text) if text.lines().all(|line| line.contains(char::is_numeric))) {
        return None;
    }
    let table = source.likely_tables().into_iter().next()?;
    let headers = &table.header.cells;
    let is_a_players = |cell: &String| {
        cell.contains(char::is_numeric)
            || vocabulary.mentions_the_game(cell)
            || markers::message(cell).is_some()
    };
    if table.header.is_empty() || headers.iter().any(|cell| cell.len() > LONGEST_CELL || is_a_players(cell)) {
        return None;
    }
    let rows = table.rows.take(ROWS_JUDGED).map_while(Result::ok).collect_vec();
    let columns = || 0..headers.len();
    let roles = columns().filter(|&column| mostly(&rows, column, |cell| vocabulary.role(cell).is_some()));
    let guesses = [
        ("name", Some(likely_names(&rows, headers.len(), vocabulary)?)),
        ("tier", columns().find(|&column| holds_ratings(&rows, column, vocabulary))),
    ];
    let guesses = guesses.into_iter().filter_map(|(meaning, column)| Some((meaning, column?)));
    let answers = guesses.chain(["role", "secondary"].into_iter().zip(roles));
    let answers = answers.map(|(meaning, column)| (meaning.to_owned(), excerpt::name_of(headers, column)));
    Some(Excerpt::new(headers, &rows, answers.collect()))
}
