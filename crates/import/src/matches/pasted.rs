//! The scoreboard of one match, as it is copied from a spreadsheet or a site, or typed.

use std::ops::RangeInclusive;

use evenmatch_balance::Rules;
use itertools::Itertools;

use super::by_player::Details;
use super::collect::{Collector, check_width};
use super::columns::Columns;
use super::header::{Field, Lexicon};
use super::scoreboard::{Unused, figure};
use super::{Fault, MatchFileError, Note, Options, Problem, Seat};
use crate::file::{FileError, MAX_COLUMNS, Row, Source, Table};
use crate::name;
use crate::riot::Champion;

/// The largest table that is read: far more than a thousand players need.
pub const MAX_PASTED_BYTES: usize = 1_000_000;
/// A header is looked for in this many lines, below any title.
const LINES_ABOVE_HEADER: usize = 50;
const MAX_SPACES_IN_A_CHAMPION: usize = 2;
const SPACE: char = ' ';

/// A checked table with a row for each player.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    /// The rows that say something of a player.
    pub rows: Vec<PastedRow>,
    /// How long the game took, in seconds.
    pub duration: Option<u32>,
    /// The header of the column that may be the teams' scores.
    pub score_header: Option<String>,
    /// What was skipped or assumed.
    pub notes: Vec<Note>,
}

/// One player's row.
#[derive(Clone, Debug, PartialEq)]
pub struct PastedRow {
    /// Its number, as an editor shows it.
    pub line: usize,
    /// The player, as the table names them.
    pub name: String,
    /// Their role and their line of the scoreboard.
    pub seat: Seat,
    /// Their team's score, or perhaps their own.
    pub score: Option<f64>,
}

/// Why a text is not a scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PasteError {
    #[error(transparent)]
    Table(#[from] MatchFileError),
    #[error("no header names a statistic; the first row is `{first_row}`")]
    NoKnownColumn { first_row: String },
    #[error("no column has the players' names")]
    NoNames,
    #[error("no row gives anything of a player")]
    NoRows,
    /// The first few faults, of `count` in all.
    #[error("{count} faults, starting with {first:?}")]
    Rows { first: Vec<Fault>, count: usize },
}

/// Reads a header and a row for each player, with tabs, commas or spaces between the cells.
pub fn read_pasted(text: &str, rules: &Rules) -> Result<Pasted, PasteError> {
    let source = Source::read(text.as_bytes(), MAX_PASTED_BYTES).map_err(MatchFileError::from)?;
    let (lexicon, options) = (Lexicon::new(rules), Options::default());
    let table = find_table(&source, &|cells| Columns::of_header(cells, &options, &lexicon))?;
    let is_spaced = table.delimiter == Some(SPACE);
    let (columns, table_rows) = Columns::of_table(table, &options, &lexicon)?;
    let player = player_column(&columns).ok_or(PasteError::NoNames)?;
    let mut collector = Collector::new(rules, &options);
    let details = Details::find(&columns, None, &collector).without_tiers();
    let mut unused = Unused::beside(&columns, details.columns().chain([player]));
    let mut rows = Vec::new();
    let mut lengths = Vec::new();
    for row in table_rows {
        let row = row.map_err(MatchFileError::from)?;
        if is_heading(&row, player) {
            continue;
        }
        unused.look_at(&row);
        let read = check_width(&columns, &row).and_then(|()| {
            if is_spaced && row.cells.len() < columns.all.len() {
                return Err(Problem::TooFewCells);
            }
            columns.check_names(&row, [player])?;
            let seat = details.seat(&row, player, &mut collector)?;
            lengths.extend(details.length(&row)?);
            Ok(PastedRow {
                line: row.line,
                name: name::clean(row.cell(player)),
                seat,
                score: details.score(&row)?,
            })
        });
        match read {
            Ok(row) => rows.push(row),
            Err(problem) => collector.fault(row.line, problem),
        }
    }
    let duration = collector.longest(lengths.into_iter(), rows.first().map_or(1, |row| row.line));
    details.tell(&unused, &mut collector);
    let notes = collector.into_notes().map_err(|(first, count)| PasteError::Rows { first, count })?;
    let has_details =
        |seat: &Seat| seat.stats.is_some() || seat.role.is_some() || seat.foreign_role.is_some();
    if !rows.iter().any(|row| has_details(&row.seat)) {
        return Err(PasteError::NoRows);
    }
    Ok(Pasted { rows, duration, score_header: details.score_header(), notes })
}

/// Whether a row is a name at most, such as a team's above its players, or the rule under a header in Markdown.
fn is_heading(row: &Row, player: usize) -> bool {
    match row.cells.iter().positions(|cell| cell.contains(char::is_alphanumeric)).at_most_one() {
        Ok(Some(only)) => only == player || !row.cell(only).contains(char::is_numeric),
        Ok(None) => true,
        Err(_) => false,
    }
}

type ReadHeader<'a> = &'a dyn Fn(&[String]) -> Columns;

fn find_table<'a>(source: &'a Source, read_header: ReadHeader<'_>) -> Result<Table<'a>, PasteError> {
    let text = if let Source::Text(text) = source { text.as_str() } else { "" };
    // Sites often leave the names without a header, but a row that has one is surer.
    let table = [true, false].into_iter().find_map(|needs_player| {
        let is_header = |cells: &[String]| {
            let columns = read_header(cells);
            let has = |field| columns.find(field).is_some();
            let has_statistic = columns.all.iter().any(|column| column.statistic.is_some());
            let has_details =
                has_statistic || [Field::Kda, Field::Champion, Field::Role].into_iter().any(has);
            cells.len() > 1 && has_details && (has(Field::Player) || !needs_player)
        };
        source.tables(is_header).pop().or_else(|| spaced_table(text, &is_header, read_header))
    });
    table.ok_or_else(|| match text.lines().map(name::clean).find(|line| !line.is_empty()) {
        Some(first_row) => PasteError::NoKnownColumn { first_row },
        None => PasteError::NoRows,
    })
}

/// The column that says so, or else the first of words that has no other meaning.
fn player_column(columns: &Columns) -> Option<usize> {
    let mut unknown = columns.all.iter().positions(|column| !column.is_known());
    let has_words = |&column: &usize| columns.mostly(column, |text| figure(text).is_none());
    columns.find(Field::Player).or_else(|| unknown.find(has_words))
}

/// A table with spaces between its cells: runs of them or, where that does not fit, single ones.
fn spaced_table<'a>(
    text: &str,
    is_header: &dyn Fn(&[String]) -> bool,
    read_header: ReadHeader<'_>,
) -> Option<Table<'a>> {
    let mut lines = (1..).zip(text.lines().map(name::tidy)).filter(|(_, line)| !line.is_empty());
    let header = lines.by_ref().take(LINES_ABOVE_HEADER).find_map(|(line, text)| {
        let splits = [at_runs(&text), at_spaces(&text)];
        // In `name  kills deaths` the single space parts two headers, and in `name  damage taken` it does not.
        let is_sound = |cells: &Vec<String>| {
            let columns = read_header(cells);
            let mut unknown = columns.all.iter().filter(|column| !column.is_known());
            let is_several = |header: &str| {
                header.contains(SPACE)
                    && read_header(&at_spaces(header)).all.iter().all(|word| word.is_known())
            };
            is_header(cells) && !unknown.any(|column| is_several(&column.header))
        };
        Some(Row { line, cells: splits.into_iter().find(is_sound)? })
    })?;
    let columns = read_header(&header.cells);
    let player = columns.find(Field::Player).unwrap_or(0);
    let champion = columns.find(Field::Champion);
    let width = header.cells.len();
    let rows = lines.map(|(line, text)| {
        Ok::<_, FileError>(Row { line, cells: cells_of(&text, width, player, champion) })
    });
    let rows = Box::new(rows.collect_vec().into_iter());
    Some(Table { above: Vec::new(), header, rows, delimiter: Some(SPACE), sheet: None })
}

/// Words beyond the table's width are taken for a part of the champion's name if that makes a known one, and
/// otherwise of the player's.
fn cells_of(text: &str, width: usize, player: usize, champion: Option<usize>) -> Vec<String> {
    let cells = at_runs(text);
    let mut words = at_spaces(text);
    let is_title = words.len() < width && !text.contains(|c: char| c.is_ascii_digit());
    if cells.len() == width || is_title {
        return cells;
    }
    if let Some(champion) = champion {
        let extra = words.len().saturating_sub(width);
        let span = |more| {
            if champion < player {
                champion..=champion + more
            } else {
                champion + extra - more..=champion + extra
            }
        };
        let is_known = |span: &RangeInclusive<usize>| {
            Champion::from_name(&words[span.clone()].join(" ")).is_some_and(|own| own.korean_name().is_some())
        };
        if let Some(span) = (1..=extra.min(MAX_SPACES_IN_A_CHAMPION)).map(span).rfind(is_known) {
            let name = words.drain(span.clone()).join(" ");
            words.insert(*span.start(), name);
        }
    }
    if let Some(extra) = words.len().checked_sub(width) {
        let name = words.drain(player..=player + extra).join(" ");
        words.insert(player, name);
    }
    words
}

fn at_runs(text: &str) -> Vec<String> {
    let text = text.replace('\t', "  ");
    text.split("  ")
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .take(MAX_COLUMNS)
        .map(str::to_owned)
        .collect()
}

/// `3 / 1 / 7` stays one cell.
fn at_spaces(text: &str) -> Vec<String> {
    text.replace(" / ", "/").split_whitespace().take(MAX_COLUMNS).map(str::to_owned).collect()
}
