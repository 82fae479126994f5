//! A row for each lane, with a player of either side on it.

use itertools::Itertools;

use super::{Matches, Spread, Value, keyed_runs, most, period, tabulate};
use crate::file::Row;
use crate::matches::columns::Columns;
use crate::matches::header::{Field, Lexicon, Pair, Slot, plain, side_named};
use crate::matches::lists::Listing;
use crate::matches::sides::Sides;
use crate::matches::{MatchFileError, Note, Options, result};

pub(super) fn of_lanes(
    columns: &Columns,
    options: &Options,
    lexicon: &Lexicon,
) -> Result<Option<Spread>, MatchFileError> {
    let Some(sides) = duel(columns).filter(|_| options.join_rows != Some(false)) else { return Ok(None) };
    let is_role = |text: &str| {
        lexicon
            .compound(&plain(text))
            .is_some_and(|it| it.side.is_none() && matches!(it.slot, Some(Slot::Role(..))))
    };
    let unheaded =
        || columns.all.iter().positions(|it| !it.is_known()).find(|&it| columns.mostly(it, is_role));
    let role = columns.filled(Field::Role).or_else(unheaded);
    let are_games = |runs: &[&[Row]]| most(runs, |rows| could_be_one_game(rows, columns, &sides));
    let runs = keyed_runs(columns);
    let by_period = role.and_then(|role| period(columns, role));
    let by_period = by_period.filter(|&rows| are_games(&columns.sample.chunks(rows).collect_vec()));
    let matches = match (first_shared_number(columns, &runs), by_period) {
        _ if options.join_rows == Some(true) => by_period.map_or(Matches::AsKeyed, Matches::Every),
        _ if role.is_some() && columns.filled(Field::Match).is_some() && are_games(&runs) => Matches::AsKeyed,
        (_, Some(rows)) => Matches::Every(rows),
        _ if role.is_some() && columns.date().is_some() && are_games(&runs) => Matches::AsKeyed,
        (Some((line, label)), _) if are_games(&runs) => {
            return Err(MatchFileError::OneGameOrSeveral { line, label: label.to_owned() });
        }
        _ => return Ok(None),
    };
    let seats = sides.sides.iter().enumerate().map(|(index, side)| {
        let seat = &side.seats[0];
        let label =
            Some(sides.label(index, columns)).filter(|label| side_named(label) == Some((sides.pair, index)));
        let has_won = (sides.pair == Pair::WinnerLoser).then(|| Value::Fixed(["W", "L"][index].to_owned()));
        vec![
            ("player", Some(Value::Cell(seat.name))),
            ("side", Some(Value::Fixed(label.unwrap_or_else(|| sides.pair.word(index).to_owned())))),
            ("role", role.map(Value::Cell)),
            ("result", has_won.or(side.result.map(Value::Cell))),
            ("team score", side.score.map(Value::Cell)),
            ("tier", seat.tier.map(Value::Cell)),
            ("champion", seat.champion.map(Value::Cell)),
            ("kda", seat.kda.map(Value::Cell)),
        ]
    });
    let (meanings, seats) = tabulate(&seats.collect_vec());
    let note = options.join_rows.is_none().then_some(Note::RowsJoined);
    Ok(Some(Spread { meanings, seats, needs: Some(0), listing: Listing::OneName, matches, note }))
}

/// Says so if a table that is read as a game a row gives several rows one number.
pub(in crate::matches) fn rows_apart(columns: &Columns, options: &Options) -> Option<Note> {
    let (line, _) =
        first_shared_number(columns, &keyed_runs(columns)).filter(|_| options.join_rows.is_none())?;
    Some(Note::RowsApart { line })
}

/// The two sides, if each is one column.
fn duel(columns: &Columns) -> Option<Sides> {
    let is_duel =
        |it: &Sides| it.pair != Pair::PlayerOpponent && it.sides.iter().all(|side| side.seats.len() == 1);
    Sides::all(columns).into_iter().next().filter(is_duel)
}

/// The line and label of the first match with several rows. Under `game`, `Chess` or `FIFA 24` numbers nothing.
fn first_shared_number<'a>(columns: &Columns, runs: &[&'a [Row]]) -> Option<(usize, &'a str)> {
    let column = columns.filled(Field::Match)?;
    let is_a_number = |label: &str| {
        label.contains(char::is_numeric)
            && (runs.len() > 1 || label.matches(char::is_alphabetic).count() <= 2)
    };
    let mut firsts =
        runs.iter().filter(|rows| rows.len() > 1).map(|rows| (rows[0].line, rows[0].cell(column)));
    firsts.find(|(_, label)| is_a_number(label))
}

/// Whether several rows have nobody twice, and agree on the result.
fn could_be_one_game(rows: &[Row], columns: &Columns, sides: &Sides) -> bool {
    let filled = |column| rows.iter().map(move |row| row.cell(column)).filter(|text| !result::is_blank(text));
    let seats = sides.sides.each_ref().map(|side| side.seats[0].name);
    let of_sides = sides.sides.iter().flat_map(|side| side.result.into_iter().chain(side.score));
    let verdicts = columns.candidates(Field::Winner).chain(columns.candidates(Field::Result)).chain(of_sides);
    rows.len() > 1
        && seats.into_iter().flat_map(filled).all_unique()
        && verdicts.filter(|column| !seats.contains(column)).all(|column| filled(column).all_equal())
}
