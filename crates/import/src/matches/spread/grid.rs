//! Players against games: a column for each player and a row for each game, or the other way round.

use itertools::Itertools;

use super::{Matches, Spread, Value, most, tabulate};
use crate::excerpt::EVERY_OTHER;
use crate::file::Row;
use crate::matches::columns::{Column, Columns};
use crate::matches::date::{Readings, is_written_as_one};
use crate::matches::header::{self, Field, Holds, plain, side_named};
use crate::matches::lists::Listing;
use crate::matches::sides::Sides;
use crate::matches::{Marks, Note, Options, result};

/// Fewer columns of numbers than this are more likely a score and its like.
const FEWEST_PLAYERS: usize = 3;
const ROW_NUMBERS: [&str; 6] = ["", "no", "id", "week", "번호", "순번"];

pub(super) fn of_grid(columns: &Columns, options: &Options) -> Option<Spread> {
    let said = options.columns.iter().rfind(|(_, called)| called == EVERY_OTHER);
    let said =
        said.and_then(|(meaning, _)| header::fields(&plain(meaning)).find_map(|(field, _)| marks_of(field)));
    if said.is_none() && has_another_layout(columns) {
        return None;
    }
    let mut marked = marked_columns(columns, said == Some(Marks::Teams));
    let headers =
        |marked: &[usize]| marked.iter().map(|&column| columns.all[column].header.clone()).collect_vec();
    let first_is_unheaded = columns.all.first()?.header.is_empty() && !columns.mostly(0, is_mark);
    let player =
        columns.filled(Field::Player).or((first_is_unheaded && columns.date().is_none()).then_some(0));
    let has_dates = columns.mostly(0, is_written_as_one);
    if let Some(player) = player.filter(|&column| column > 0 || !has_dates) {
        // Columns of figures beside the games count each player's wins.
        marked.retain(|&column| said.is_some() || columns.mostly(column, result::is_plain_outcome));
        let has_own_result =
            columns.find_where(Field::Result, |text| result::number(text).is_none()).is_some();
        let marks = said.or((!has_own_result).then_some(Marks::Results)).filter(|_| marked.len() > 1)?;
        let seat = |&column: &usize| {
            let header = &columns.all[column].header;
            vec![
                ("player", Some(Value::Cell(player))),
                (meaning(marks), Some(Value::Cell(column))),
                ("match", Some(Value::Fixed(header.clone()))),
                ("date", Readings::parse(header).is_ok().then(|| Value::Fixed(header.clone()))),
            ]
        };
        return Some(spread(
            &marked.iter().map(seat).collect_vec(),
            Matches::BySeat,
            Note::ColumnPerGame { headers: headers(&marked) },
        ));
    }
    let marks = said.or_else(|| certain_marks(columns, &marked)).filter(|_| marked.len() > 1)?;
    let scores = scores_of_sides(columns).filter(|_| marks == Marks::Teams);
    let winner = columns.filled(Field::Winner).filter(|&it| direction(columns, &marked, it) == Some(marks));
    let seat = |&column: &usize| {
        vec![
            ("player", Some(Value::Fixed(columns.all[column].header.clone()))),
            (meaning(marks), Some(Value::Cell(column))),
            ("team score", scores.map(|cells| Value::OfSide { side: column, cells })),
            ("date", (first_is_unheaded && has_dates).then_some(Value::Cell(0))),
            // The numbers rank everyone, and the winner only showed which way.
            ("", winner.map(Value::Cell)),
        ]
    };
    let note = Note::ColumnPerPlayer { headers: headers(&marked), marks };
    Some(spread(&marked.iter().map(seat).collect_vec(), Matches::Every(1), note))
}

/// What to suggest for a table that may be a grid, and does not show what its marks are.
pub(in crate::matches) fn likely_marks(columns: &Columns) -> Option<&'static str> {
    let marked = marked_columns(columns, false);
    let is_mostly_marks =
        marked.len() >= FEWEST_PLAYERS && marked.len() + FEWEST_PLAYERS >= columns.all.len();
    let marks = if cells(columns, &marked).iter().all(|text| result::outcome(text).is_some()) {
        Marks::Results
    } else if are_rankings(columns, &marked) {
        Marks::Places
    } else {
        Marks::Scores
    };
    is_mostly_marks.then(|| meaning(marks))
}

/// Players called `A` and `B` pass for sides, but have marks below them and no names.
fn has_another_layout(columns: &Columns) -> bool {
    let mut seats = Sides::all(columns).into_iter().flat_map(|it| it.sides).flat_map(|side| side.seats);
    match columns.filled(Field::Player) {
        Some(_) => columns.find(Field::Match).is_some(),
        None => {
            columns.filled(Field::Team).is_some() || seats.any(|seat| !columns.mostly(seat.name, is_mark))
        }
    }
}

fn spread(seats: &[Vec<(&'static str, Option<Value>)>], matches: Matches, note: Note) -> Spread {
    let (meanings, seats) = tabulate(seats);
    Spread { meanings, seats, needs: Some(1), listing: Listing::OneName, matches, note: Some(note) }
}

fn marks_of(field: Field) -> Option<Marks> {
    match field {
        Field::Result => Some(Marks::Results),
        Field::Team | Field::Side => Some(Marks::Teams),
        Field::Place => Some(Marks::Places),
        Field::Score => Some(Marks::Scores),
        _ => None,
    }
}

fn meaning(marks: Marks) -> &'static str {
    match marks {
        Marks::Results => "result",
        Marks::Teams => "team",
        Marks::Places => "rank",
        Marks::Scores => "score",
    }
}

fn is_mark(text: &str) -> bool {
    result::outcome(text).is_some() || result::place(text).is_some() || side_named(text).is_some()
}

/// The columns whose header could be a player's name or a game's. `any_cell` if their cells need not be marks.
fn marked_columns(columns: &Columns, any_cell: bool) -> Vec<usize> {
    let could_be_a_name = |column: &Column| {
        column.fields.is_empty()
            && !column.is_ignored
            && !ROW_NUMBERS.contains(&column.key.as_str())
            && !result::is_total(&column.header)
            && column.compound.is_none_or(|it| it.holds < Some(Holds::Score))
            && (column.statistic.is_none() || column.key.len() == 1)
    };
    let date = columns.date();
    let named = columns.all.iter().positions(could_be_a_name).filter(|&column| Some(column) != date);
    let is_short = |text: &str| any_cell && text.chars().count() <= 12;
    // A player may be missing from every row that is sampled.
    let is_empty = |column| columns.values(column).next().is_none();
    let mut marked = named
        .filter(|&it| is_empty(it) || columns.mostly(it, |text| is_mark(text) || is_short(text)))
        .collect_vec();
    if marked.iter().filter(|&&column| !is_empty(column)).count() < 2 {
        marked.clear();
    }
    marked
}

fn cells<'a>(columns: &'a Columns, marked: &[usize]) -> Vec<&'a str> {
    marked.iter().flat_map(|&column| columns.values(column)).collect()
}

/// What stands under the players, where the table can be nothing but a column for each.
fn certain_marks(columns: &Columns, marked: &[usize]) -> Option<Marks> {
    let cells = cells(columns, marked);
    if most(&cells, |text| result::is_plain_outcome(text)) {
        return Some(Marks::Results);
    }
    let winner = columns.filled(Field::Winner).or(columns.filled(Field::Result));
    let is_won_by_a_side = winner.is_some_and(|it| !columns.mostly(it, |text| heads(columns, marked, text)));
    let has_other_seats = Sides::all(columns)
        .iter()
        .flat_map(|it| &it.sides)
        .flat_map(|side| &side.seats)
        .any(|seat| !marked.contains(&seat.name));
    let filled = marked.iter().filter(|&&column| columns.values(column).next().is_some()).count();
    if filled < FEWEST_PLAYERS || has_other_seats {
        return None;
    }
    if is_won_by_a_side || scores_of_sides(columns).is_some() {
        return cells.iter().all(|text| side_named(text).is_some()).then_some(Marks::Teams);
    }
    if let Some(winner) = winner {
        return direction(columns, marked, winner);
    }
    // Any table of figures would pass, so it must have games and nothing that is not understood.
    let has_games = columns.filled(Field::Match).or(columns.filled(Field::Stage)).is_some();
    let date = columns.date();
    let mut others =
        columns.all.iter().positions(|it| !it.is_known() && !it.is_ignored && !result::is_total(&it.header));
    let is_unexplained = |it: usize| {
        !marked.contains(&it) && Some(it) != date && columns.values(it).count() == columns.sample.len()
    };
    if !has_games && date.is_none() || others.any(is_unexplained) {
        return None;
    }
    // Dues, expenses and a history of ratings have dates too, but nobody is ever absent from them.
    let has_absences = cells.len() < filled * columns.sample.len();
    match cells.iter().unique().count() {
        ..FEWEST_PLAYERS => None,
        _ if are_rankings(columns, marked) => Some(Marks::Places),
        FEWEST_PLAYERS => None,
        _ => (has_games || has_absences).then_some(Marks::Scores),
    }
}

fn numbers(row: &Row, marked: &[usize]) -> Vec<f64> {
    marked.iter().filter_map(|&column| result::place(row.cell(column))).collect()
}

fn are_rankings(columns: &Columns, marked: &[usize]) -> bool {
    most(&columns.sample, |row| {
        let places = numbers(row, marked);
        places.contains(&1.0) && places.iter().all(|place| (1.0..=places.len() as f64).contains(place))
    })
}

/// Whether the winner that each row names has its highest number, or its lowest.
fn direction(columns: &Columns, marked: &[usize], winner: usize) -> Option<Marks> {
    let is_always = |best: fn(f64, f64) -> f64| {
        columns.sample.iter().filter(|row| !row.cell(winner).is_empty()).all(|row| {
            let own = marked.iter().find(|&&column| columns.all[column].key == plain(row.cell(winner)));
            own.and_then(|&column| result::place(row.cell(column)))
                == numbers(row, marked).into_iter().reduce(best)
        })
    };
    is_always(f64::max).then_some(Marks::Scores).or(is_always(f64::min).then_some(Marks::Places))
}

fn heads(columns: &Columns, marked: &[usize], name: &str) -> bool {
    marked.iter().any(|&column| columns.all[column].key == plain(name))
}

/// Such as `Team A goals` and `Team B goals`.
fn scores_of_sides(columns: &Columns) -> Option<[usize; 2]> {
    let of_side = |side| {
        let is_its =
            |it: header::Compound| it.holds == Some(Holds::Score) && it.side.is_some_and(|own| own.1 == side);
        columns.all.iter().position(|column| column.compound.is_some_and(is_its))
    };
    Some([of_side(0)?, of_side(1)?])
}
