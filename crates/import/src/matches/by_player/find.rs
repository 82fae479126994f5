//! Which columns of such a table have the players, the matches and the result.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Layout, Measure};
use crate::matches::columns::Columns;
use crate::matches::header::{Field, side_named};
use crate::matches::{MatchFileError, result};

const ROWS_OF_ONE_MATCH: usize = 64;

impl<'a> Layout<'a> {
    /// Whether a row could be the header of such a table.
    pub(in crate::matches) fn fits(columns: &Columns) -> bool {
        let has = |fields: &[Field]| fields.iter().any(|&field| columns.find(field).is_some());
        let is_one_scoreboard = has(&[Field::Player]) && has(&[Field::Result, Field::Winner]);
        is_one_scoreboard
            || has(&[Field::Player, Field::Team])
                && has(&[Field::Match, Field::Stage, Field::Date])
                && (has(&[Field::Place, Field::Result, Field::Winner, Field::Score])
                    || has(&[Field::Player]) && has(&[Field::Team]))
    }

    pub(in crate::matches) fn find(columns: &'a Columns) -> Result<Self, MatchFileError> {
        let side = columns.find_where(Field::Side, |text| side_named(text).is_some());
        let (player, team) = match (columns.find(Field::Player), columns.find(Field::Team)) {
            (Some(player), team) => (player, side.or(team).or(columns.find(Field::Side))),
            (None, team) => (team.ok_or(MatchFileError::NoPlayerColumn)?, side),
        };
        let team = team.filter(|&column| columns.values(column).next().is_some());
        let date = columns.date();
        let label = columns.find(Field::Match);
        let mut keys = columns.candidates(Field::Match).chain(columns.candidates(Field::Stage)).collect_vec();
        keys.retain(|&column| Some(column) != date && columns.values(column).next().is_some());
        let label_keys = if label.is_some() && keys.first() == label.as_ref() { 1 } else { keys.len() };
        let result = result_column(columns, team);
        let is_whole = |&result: &(usize, Measure)| is_one_match(columns, player, team, result);
        if keys.is_empty()
            && date.is_none()
            && !columns.sample.is_empty()
            && !result.as_ref().is_ok_and(is_whole)
        {
            return Err(MatchFileError::NoMatchColumn);
        }
        let result = result?;
        if let Some(losses) =
            losses_column(columns).filter(|_| label.is_none() && result.1 != Measure::Outcome)
        {
            return Err(MatchFileError::Standings { header: columns.all[losses].header.clone() });
        }
        if result.1 == Measure::Score {
            columns.check_points(&[result.0])?;
        }
        columns.check_unique([player, result.0].into_iter().chain(team).chain(label).chain(date))?;
        Ok(Self { columns, player, keys, label_keys, team, result })
    }

    /// Whether rows share a match's label, so that other columns about sides are only context.
    pub(in crate::matches) fn is_certain(&self) -> bool {
        let repeats = |column| self.columns.values(column).tuple_windows().any(|(a, b)| a == b);
        let is_player = self.columns.find(Field::Player) == Some(self.player)
            && self.columns.all[self.player].key != "name";
        is_player && self.columns.find(Field::Match).is_some_and(repeats)
    }
}

/// A column that counts each player's losses, as only standings do.
fn losses_column(columns: &Columns) -> Option<usize> {
    let mut named = columns
        .all
        .iter()
        .positions(|it| ["l", "loss", "losses", "lost", "패", "패배"].contains(&it.key.as_str()));
    named.find(|&column| columns.mostly(column, |text| result::number(text).is_some()))
}

/// Whether a table that numbers no match is the scoreboard of one, and neither a roster nor standings.
fn is_one_match(columns: &Columns, player: usize, team: Option<usize>, result: (usize, Measure)) -> bool {
    let outcomes = columns.values(result.0).filter_map(result::outcome).counts();
    let [wins, losses] = [Ordering::Greater, Ordering::Less].map(|own| *outcomes.get(&own).unwrap_or(&0));
    let is_decided = match (result.1, team) {
        (Measure::Outcome | Measure::Winner, Some(team)) => columns.values(team).unique().count() > 1,
        (Measure::Outcome, None) => wins > 0 && losses > 0 && (wins == 1 || wins.abs_diff(losses) <= 1),
        _ => false,
    };
    is_decided
        && losses_column(columns).is_none()
        && columns.sample.len() <= ROWS_OF_ONE_MATCH
        && columns.values(player).filter(|name| !result::is_total(name)).all_unique()
}

fn result_column(columns: &Columns, team: Option<usize>) -> Result<(usize, Measure), MatchFileError> {
    let is_place = |text: &str| result::place(text).is_some() || result::is_unplaced(text);
    let place = columns.find_where(Field::Place, is_place).map(|column| (column, Measure::Place));
    // Team 1 as the winner of every match is not a win for everybody.
    let is_outcome = |&column: &usize| {
        let numbers_fit = columns
            .values(column)
            .all(|text| result::number(text).is_none() || result::outcome(text).is_some());
        let names_team = columns.find(Field::Winner) == Some(column)
            && team
                .is_some_and(|team| columns.values(column).all(|text| columns.values(team).contains(&text)));
        numbers_fit && !names_team && columns.mostly(column, |text| result::outcome(text).is_some())
    };
    let outcome = columns.candidates(Field::Result).find(is_outcome).map(|column| (column, Measure::Outcome));
    // Between two teams, a rank beside a win or loss is more likely a ladder's or a scoreboard's.
    let two_teams = team.is_some_and(|column| columns.values(column).unique().count() <= 2);
    let stated = if two_teams { outcome.or(place) } else { place.or(outcome) };
    let filled = |field| columns.filled(field);
    let found = stated.or(filled(Field::Winner).map(|column| (column, Measure::Winner)));
    let found = found.or(filled(Field::Score).map(|column| (column, Measure::Score)));
    found.map(Ok).unwrap_or_else(|| match filled(Field::Result) {
        Some(column) if columns.mostly(column, |text| result::number(text).is_some()) => {
            Err(MatchFileError::PlacesOrScores { header: columns.all[column].header.clone() })
        }
        Some(column) if columns.mostly(column, is_place) => Ok((column, Measure::Place)),
        Some(column) => Ok((column, Measure::Winner)),
        None => {
            let any = [Field::Place, Field::Result, Field::Winner, Field::Score]
                .into_iter()
                .find_map(|field| columns.find(field));
            any.map(|column| (column, Measure::Place)).ok_or(MatchFileError::NoResultColumn)
        }
    })
}
