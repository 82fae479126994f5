//! A row for each free-for-all, with its entrants in columns or in a list.

use itertools::Itertools;

use super::{Matches, Spread, Value, tabulate};
use crate::matches::columns::Columns;
use crate::matches::header::{Compound, Field, Holds};
use crate::matches::lists::{Expect, Listing};
use crate::matches::result;
use crate::matches::sides::{Sides, is_numbered_player};

pub(super) fn of_entrants(columns: &Columns) -> Option<Spread> {
    if columns.filled(Field::Player).is_some() || !Sides::all(columns).is_empty() {
        return None;
    }
    let has_names = |&column: &usize| !columns.mostly(column, |text| result::score(text).is_some());
    let headed = |test: &dyn Fn(&Compound) -> bool| {
        columns.all.iter().positions(|column| column.compound.as_ref().is_some_and(test)).collect_vec()
    };
    let winner = columns.filled(Field::Winner).filter(has_names);
    let player = |column| ("player", Some(Value::Cell(column)));
    // `1st`, `2nd` and `3rd`, of which the first may be `Winner`.
    let places = columns.all.iter().enumerate().filter_map(|(column, it)| {
        let place = result::place(it.key.trim_end_matches("place")).filter(|_| it.key.parse::<u8>().is_err());
        Some((column, place.or((Some(column) == winner).then_some(1.0))?)).filter(|_| has_names(&column))
    });
    let places = places.collect_vec();
    let numbered = headed(&is_numbered_player).into_iter().filter(has_names).collect_vec();
    let score_of = |&column: &usize| {
        let own = Compound { holds: Some(Holds::Score), ..columns.all[column].compound? };
        headed(&|it| *it == own).pop()
    };
    let mut listing = Listing::OneName;
    let seats: Vec<_> = if places.len() > 1 {
        places
            .iter()
            .map(|&(column, place)| vec![player(column), ("place", Some(Value::Fixed(place.to_string())))])
            .collect()
    } else if let Some(scores) =
        numbered.iter().map(score_of).collect::<Option<Vec<_>>>().filter(|all| all.len() > 2)
    {
        numbered
            .iter()
            .zip(scores)
            .map(|(&column, score)| vec![player(column), ("score", Some(Value::Cell(score)))])
            .collect()
    } else if numbered.len() > 2 {
        winner.map(|_| numbered.iter().map(|&column| vec![player(column)]).collect())?
    } else {
        let list =
            headed(&|it| it.side.is_none() && it.holds == Some(Holds::List)).into_iter().find(has_names)?;
        listing = Listing::of(columns, [list; 2], Expect::Lists).ok()?;
        winner.map(|_| vec![vec![player(list)]])?
    };
    let (meanings, seats) = tabulate(&seats);
    Some(Spread { meanings, seats, needs: Some(0), listing, matches: Matches::Every(1), note: None })
}
