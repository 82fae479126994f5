//! Tables that are neither a row per player nor a row per game.
//!
//! Each has several seats on a row. A [`Spread`] says where they are, and deals them out to a row each, so that
//! one reader checks them all.

mod grid;
mod lanes;
mod teams;

use std::rc::Rc;

use itertools::Itertools;

pub(super) use self::grid::{likely_marks, of_grid};
pub(super) use self::lanes::rows_apart;
use super::columns::{Column, Columns};
use super::header::{Field, Lexicon, side_named};
use super::lists::Listing;
use super::{MatchFileError, Note, Options, result};
use crate::file::{Row, Rows};

/// No match takes more rows, where only their pattern shows its end.
const LONGEST_PERIOD: usize = 16;

pub(super) struct Spread {
    /// The headers of what each seat has of its own, starting with `player`.
    meanings: Vec<&'static str>,
    /// A value for each meaning.
    seats: Vec<Vec<Value>>,
    /// The value, by its place, without which a seat is empty.
    needs: Option<usize>,
    listing: Listing,
    matches: Matches,
    pub(super) note: Option<Note>,
}

/// Where one of a seat's cells comes from.
#[derive(Clone)]
enum Value {
    Cell(usize),
    Fixed(String),
    /// The one of two cells that belongs to the side which a third names.
    OfSide {
        side: usize,
        cells: [usize; 2],
    },
    /// The row's number, for a team that has no name.
    Line,
}

/// What tells the matches apart.
#[derive(Clone, Copy)]
enum Matches {
    /// The table's own numbers and dates.
    AsKeyed,
    /// Each takes this many rows.
    Every(usize),
    /// Each seat is in a match of its own.
    BySeat,
}

impl Spread {
    pub(super) fn find(
        columns: &Columns,
        options: &Options,
        lexicon: &Lexicon,
    ) -> Result<Option<Self>, MatchFileError> {
        match of_grid(columns, options).or_else(|| teams::of_teams(columns)) {
            None => lanes::of_lanes(columns, options, lexicon),
            found => Ok(found),
        }
    }

    /// The table with a row for each player. A seat keeps its row's line.
    pub(super) fn deal<'a>(
        self,
        columns: &Columns,
        rows: Rows<'a>,
        lexicon: &Lexicon,
    ) -> Result<(Columns, Rows<'a>), MatchFileError> {
        let is_numbered = !matches!(self.matches, Matches::AsKeyed);
        let meanings = self.meanings.iter().copied().chain(is_numbered.then_some("heat"));
        let mut all = meanings.map(|meaning| Column::new(meaning, meaning, lexicon)).collect_vec();
        let taken = self.seats.iter().flatten().flat_map(Value::columns).collect_vec();
        let shared = (0..columns.all.len()).filter(|column| !taken.contains(column)).collect_vec();
        let own_fields = all.iter().filter_map(|column| Some(column.fields.first()?.0)).collect_vec();
        for &column in &shared {
            let mut column = columns.all[column].clone();
            column.fields.retain(|(field, _)| *field == Field::Stage || !own_fields.contains(field));
            all.push(column);
        }
        let dealt = Columns { width: columns.width.map(|_| all.len()), all, sample: Vec::new() };
        let dealer = Rc::new(Dealer { spread: self, shared, width: columns.all.len() });
        let seats = 0..dealer.spread.seats.len();
        let rows: Rows<'a> = if let Matches::BySeat = dealer.spread.matches {
            // Matches without dates are played in the order in which they first appear.
            let rows: Vec<Row> = rows.try_collect()?;
            let of_seat = move |seat| rows.iter().flat_map(|row| dealer.rows(row, seat, seat)).collect_vec();
            Box::new(seats.flat_map(of_seat).map(Ok))
        } else {
            let period = if let Matches::Every(rows) = dealer.spread.matches { rows } else { 1 };
            let of_row = move |(index, row): (usize, Result<Row, _>)| match row {
                Ok(row) => {
                    seats.clone().flat_map(|seat| dealer.rows(&row, seat, index / period)).map(Ok).collect()
                }
                Err(fault) => vec![Err(fault)],
            };
            Box::new(rows.enumerate().flat_map(of_row))
        };
        dealt.above(rows)
    }
}

struct Dealer {
    spread: Spread,
    /// The columns that every seat of a row gets.
    shared: Vec<usize>,
    width: usize,
}

impl Dealer {
    /// One for each name in the seat, which is in the match with this index.
    fn rows(&self, row: &Row, seat: usize, match_index: usize) -> Vec<Row> {
        let Spread { seats, needs, listing, matches, .. } = &self.spread;
        let own = seats[seat].iter().map(|value| value.of(row)).collect_vec();
        let is_empty = |text: &str| result::is_blank(text) && !crate::file::is_error_value(text);
        if needs.is_some_and(|place| is_empty(&own[place])) {
            return Vec::new();
        }
        let number = (!matches!(matches, Matches::AsKeyed)).then(|| (match_index + 1).to_string());
        let shared = self.shared.iter().map(|&column| row.cell(column).to_owned());
        // Cells beyond the header stay beyond it, where they are a fault.
        let beyond = row.cells.iter().skip(self.width).cloned();
        let rest = own[1..].iter().cloned().chain(number).chain(shared).chain(beyond).collect_vec();
        let names = if *listing == Listing::OneName { vec![own[0].as_str()] } else { listing.split(&own[0]) };
        let cells = |name: &str| [name.to_owned()].into_iter().chain(rest.iter().cloned()).collect();
        names.into_iter().map(|name| Row { line: row.line, cells: cells(name) }).collect()
    }
}

impl Value {
    fn of(&self, row: &Row) -> String {
        match self {
            Self::Cell(column) => row.cell(*column).to_owned(),
            Self::Fixed(text) => text.clone(),
            Self::OfSide { side, cells } => {
                side_named(row.cell(*side)).map_or("", |(_, side)| row.cell(cells[side])).to_owned()
            }
            Self::Line => row.line.to_string(),
        }
    }

    fn columns(&self) -> Vec<usize> {
        match self {
            Self::Cell(column) => vec![*column],
            Self::OfSide { cells, .. } => cells.to_vec(),
            Self::Fixed(_) | Self::Line => Vec::new(),
        }
    }
}

/// The meanings that any seat has a value for, and each seat's values.
fn tabulate(seats: &[Vec<(&'static str, Option<Value>)>]) -> (Vec<&'static str>, Vec<Vec<Value>>) {
    let is_used = |place: &usize| seats.iter().any(|seat| seat[*place].1.is_some());
    let used = (0..seats.first().map_or(0, Vec::len)).filter(is_used).collect_vec();
    let values = |seat: &Vec<(_, Option<Value>)>| {
        used.iter().map(|&place| seat[place].1.clone().unwrap_or(Value::Fixed(String::new()))).collect()
    };
    (used.iter().map(|&place| seats[0][place].0).collect(), seats.iter().map(values).collect())
}

/// The sampled rows in runs that agree on their match's numbers and date. An empty cell repeats the one above.
fn keyed_runs(columns: &Columns) -> Vec<&[Row]> {
    let keys = columns.candidates(Field::Match).chain(columns.candidates(Field::Stage)).chain(columns.date());
    let keys = keys.collect_vec();
    let mut held = vec![""; keys.len()];
    let mut starts = Vec::new();
    for (index, row) in columns.sample.iter().enumerate() {
        let before = held.clone();
        for (held, &key) in held.iter_mut().zip(&keys).filter(|(_, key)| !row.cell(**key).is_empty()) {
            *held = row.cell(key);
        }
        starts.extend((index == 0 || held != before).then_some(index));
    }
    starts
        .into_iter()
        .chain([columns.sample.len()])
        .tuple_windows()
        .map(|(from, to)| &columns.sample[from..to])
        .collect()
}

/// After how many rows a column has the same values over again, as lanes and sides do.
fn period(columns: &Columns, column: usize) -> Option<usize> {
    let values =
        |rows: &[Row]| rows.iter().map(|row| crate::name::key(row.cell(column))).sorted().collect_vec();
    (2..=LONGEST_PERIOD.min(columns.sample.len())).find(|&length| {
        !values(&columns.sample[..length]).iter().all_equal()
            && columns.sample.chunks_exact(length).map(values).all_equal()
            && (columns.sample.len().is_multiple_of(length) || columns.sample.len() >= 2 * LONGEST_PERIOD)
    })
}

fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}
