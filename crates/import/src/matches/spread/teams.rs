//! A row for each side, with its players in columns or in a list.

use itertools::Itertools;

use super::{Matches, Spread, Value, keyed_runs, most, period, tabulate};
use crate::matches::columns::Columns;
use crate::matches::header::{Compound, Field, Holds, Pair, Slot};
use crate::matches::lists::{Expect, Listing};
use crate::matches::result;
use crate::matches::sides::{Sides, is_numbered_player};

pub(super) fn of_teams(columns: &Columns) -> Option<Spread> {
    if columns.filled(Field::Player).is_some() {
        return None;
    }
    let headed = |test: &dyn Fn(&Compound) -> bool| {
        let found = columns.all.iter().positions(|column| column.compound.as_ref().is_some_and(test));
        found.filter(|&column| !columns.mostly(column, |text| result::score(text).is_some())).collect_vec()
    };
    let team = columns.filled(Field::Side).or(columns.filled(Field::Team));
    let is_keyed =
        columns.filled(Field::Match).is_some() && most(&keyed_runs(columns), |rows| rows.len() > 1);
    // The 1 and 2 of `player1` and `dps2` were taken for sides.
    let is_own = |it: &Compound| it.side.is_none_or(|(pair, _)| pair == Pair::Numbered);
    let is_role = |it: &Compound| matches!(it.slot, Some(Slot::Role(..))) && it.holds <= Some(Holds::Name);
    let names = headed(&|it| is_own(it) && (is_role(it) || is_numbered_player(it)));
    let is_sideless = |&column: &usize| columns.all[column].compound.is_some_and(|it| it.side.is_none());
    let is_one_side = names.iter().any(is_sideless) || team.is_some() && is_keyed;
    let has_sides = Sides::all(columns).iter().any(|sides| sides.halved || sides.pair != Pair::Numbered);
    let (names, listing) = match &headed(&|it| it.side.is_none() && it.holds == Some(Holds::List))[..] {
        _ if has_sides || team.is_none() && !is_keyed => return None,
        _ if names.len() > 1 && is_one_side => (names, Listing::OneName),
        &[list] => (vec![list], Listing::of(columns, [list; 2], Expect::Lists).ok()?),
        _ => return None,
    };
    let seats = names.into_iter().map(|name| {
        let Compound { side, slot, .. } = columns.all[name].compound?;
        let beside = |holds| headed(&|it| *it == Compound { side, slot, holds: Some(holds) }).pop();
        let beside = |holds| beside(holds).filter(|_| listing == Listing::OneName).map(Value::Cell);
        let role = columns.all[name].header.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_only_a_role = columns.all[name].compound.is_some_and(|it| is_role(&it) && it.holds.is_none());
        Some(vec![
            ("player", Some(Value::Cell(name))),
            ("team", team.is_none().then_some(Value::Line)),
            ("role", is_only_a_role.then(|| Value::Fixed(role.to_owned()))),
            ("tier", beside(Holds::Tier)),
            ("champion", beside(Holds::Champion)),
            ("kda", beside(Holds::Kda)),
        ])
    });
    let (meanings, seats) = tabulate(&seats.collect::<Option<Vec<_>>>()?);
    let is_in_pairs = columns.find_where(Field::Result, |text| result::outcome(text).is_some()).map(|_| 2);
    let rows = is_in_pairs.or_else(|| period(columns, team?)).filter(|_| !is_keyed);
    let matches = rows.map_or(Matches::AsKeyed, Matches::Every);
    Some(Spread { meanings, seats, needs: Some(0), listing, matches, note: None })
}
