//! Asking what a sheet's columns mean, and understanding the answer.

use itertools::Itertools;

use crate::file::{Row, Source, Table};
use crate::name;

/// In an answer, stands for every column that has no other meaning.
pub(crate) const EVERY_OTHER: &str = "*";
/// The meaning of a column that is to be passed over.
pub(crate) const UNUSED: &str = "unused";

const ROWS_SHOWN: usize = 3;
const COLUMNS_SHOWN: usize = 100;
const CHARS_SHOWN: usize = 40;
/// A text file's header is within this many bytes of its start.
const BYTES_TO_HEADER: usize = 1_000_000;

/// What one column means: a header that is understood, and the file's header or `#` and its number.
pub type Answer = (String, String);

/// An [`Answer`] from text such as `winner=Sieger`.
pub fn answer(text: &str) -> Option<Answer> {
    let (meaning, column) = text.split_once('=')?;
    Some((name::tidy(meaning), name::tidy(column)))
}

/// The first rows of a sheet, with what its columns seem to mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    /// From left to right.
    pub columns: Vec<ExcerptColumn>,
    /// Answers with which the sheet can be read, if its cells suggest any.
    pub answers: Vec<Answer>,
}

/// The top of one column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExcerptColumn {
    /// Empty if the sheet has none.
    pub header: String,
    /// What an answer calls it.
    pub name: String,
    /// The first few, shortened.
    pub cells: Vec<String>,
}

impl Excerpt {
    pub(crate) fn new(headers: &[String], rows: &[Row], answers: Vec<Answer>) -> Self {
        let shown = |text: &str| name::shortened(text, CHARS_SHOWN);
        let rows = &rows[..rows.len().min(ROWS_SHOWN)];
        let columns = headers.iter().take(COLUMNS_SHOWN).enumerate().map(|(column, header)| ExcerptColumn {
            header: shown(header),
            name: name_of(headers, column),
            cells: rows.iter().map(|row| shown(row.cell(column))).collect(),
        });
        let answers = answers.into_iter().map(|(meaning, called)| (meaning, named(headers, &called)));
        Self { columns: columns.collect(), answers: answers.collect() }
    }
}

/// A column's header, or its number where that is missing, repeated, or not safe between quotes in every shell.
pub(crate) fn name_of(headers: &[String], column: usize) -> String {
    let header = &headers[column];
    let is_safe = header.chars().all(|c| c.is_alphanumeric() || " _-./()".contains(c));
    let is_unique = headers.iter().filter(|other| name::key(other) == name::key(header)).count() == 1;
    let is_short = (1..=CHARS_SHOWN).contains(&header.chars().count());
    if is_safe && is_short && is_unique { header.clone() } else { format!("#{}", column + 1) }
}

/// The column that an answer means, if it is just one.
pub fn place(headers: &[String], called: &str) -> Option<usize> {
    (0..headers.len()).filter(|&column| is_called(headers, column, called)).exactly_one().ok()
}

/// What an [`Excerpt`] calls the column that an answer means.
pub fn named(headers: &[String], called: &str) -> String {
    place(headers, called).map_or_else(|| called.to_owned(), |column| name_of(headers, column))
}

/// Whether an answer means this column.
pub(crate) fn is_called(headers: &[String], column: usize, called: &str) -> bool {
    let is_its_header = |header: &String| name::key(header) == name::key(called);
    match number_in(called) {
        Some(number) if !headers.iter().any(is_its_header) => number == column + 1,
        _ => !called.is_empty() && is_its_header(&headers[column]),
    }
}

fn number_in(called: &str) -> Option<usize> {
    called.strip_prefix('#')?.parse().ok()
}

/// Whether these headers have the column that an answer names, if it names one.
pub fn fits((_, called): &Answer, headers: &[String]) -> bool {
    called.is_empty()
        || called == EVERY_OTHER
        || (0..headers.len()).any(|column| is_called(headers, column, called))
}

/// The first column that the answers name and these headers lack.
pub(crate) fn absent<'a>(answers: &'a [Answer], headers: &[String]) -> Option<&'a String> {
    answers.iter().find(|answer| !fits(answer, headers)).map(|(_, called)| called)
}

/// The tables whose header has every column that the answers name. There are none if they name no header.
pub(crate) fn named_tables<'a>(source: &'a Source, answers: &[Answer]) -> Vec<Table<'a>> {
    let is_a_header = |called: &str| !["", EVERY_OTHER].contains(&called) && number_in(called).is_none();
    if answers.iter().any(|(_, called)| is_a_header(called)) {
        source.tables(|cells| absent(answers, cells).is_none())
    } else {
        Vec::new()
    }
}

/// What seems to be a file's header, by which a sheet of the same kind is known again. It is empty without one.
pub fn header(bytes: &[u8]) -> Vec<String> {
    let start = &bytes[..bytes.len().min(BYTES_TO_HEADER)];
    let read = |bytes: &[u8]| Source::read(bytes, bytes.len().max(BYTES_TO_HEADER))?.with_json_as_tables();
    // A workbook or JSON can only be read whole.
    let Ok(source) = read(start).or_else(|_| read(bytes)) else { return Vec::new() };
    let first = source.likely_tables().into_iter().next();
    first.map(|table| table.header.cells).unwrap_or_default()
}
