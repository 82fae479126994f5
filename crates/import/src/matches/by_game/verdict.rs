//! Works out who won a row's game.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Layout, Verdict};
use crate::file::Row;
use crate::matches::collect::Collector;
use crate::matches::columns::Columns;
use crate::matches::header::{Compound, Field, Holds, Pair, plain, side_named};
use crate::matches::lists::Listing;
use crate::matches::sides::Sides;
use crate::matches::{Note, Problem, date, result};
use crate::name;

impl Layout<'_> {
    /// How the first side did.
    pub(super) fn outcome(
        &self,
        row: &Row,
        collector: &mut Collector<'_>,
    ) -> Result<Option<Ordering>, Problem> {
        let by_scores = self.by_scores(row);
        if self
            .draw
            .is_some_and(|column| result::is_yes(row.cell(column)) || result::is_draw(row.cell(column)))
        {
            return Ok(Some(Ordering::Equal));
        }
        let filled = self
            .verdicts
            .iter()
            .map(|&(column, kind)| (row.cell(column), kind))
            .filter(|(text, _)| !result::is_blank(text));
        if self.sides.pair == Pair::WinnerLoser {
            let drawn = |text| result::is_draw(text) || result::scoreline(text) == Some(Ordering::Equal);
            let level = by_scores == Ok(Some(Ordering::Equal)) || filled.clone().any(|(text, _)| drawn(text));
            let void = filled.clone().any(|(text, _)| result::is_unplayed(text));
            return Ok((!void).then_some(if level { Ordering::Equal } else { Ordering::Greater }));
        }
        let stated = filled.clone().filter_map(|(text, kind)| self.verdict(text, kind, row, collector));
        let outcomes = stated.chain(by_scores.clone().ok().flatten()).collect_vec();
        // Level scores with a winner are a shoot-out. Two winners are a mistake.
        if !outcomes.iter().filter(|outcome| outcome.is_ne()).all_equal() {
            return Err(Problem::Contradiction);
        }
        match (outcomes.first(), filled.map(|(text, _)| text).find(|text| !result::is_unplayed(text))) {
            (Some(&outcome), _) => Ok(Some(outcome)),
            (None, Some(text)) => Err(if date::is_written_as_one(text) {
                Problem::ScoreAsDate { text: text.to_owned() }
            } else {
                Problem::BadResult { text: text.to_owned() }
            }),
            (None, None) => by_scores,
        }
    }

    fn by_scores(&self, row: &Row) -> Result<Option<Ordering>, Problem> {
        let Some(texts) = self.scores.map(|columns| columns.map(|column| row.cell(column))) else {
            return Ok(None);
        };
        if texts.iter().all(|text| result::is_unplayed(text)) {
            return Ok(None);
        }
        let [first, second] =
            texts.map(|text| result::score(text).ok_or_else(|| Problem::BadScore { text: text.to_owned() }));
        Ok(first?.partial_cmp(&second?))
    }

    fn verdict(
        &self,
        text: &str,
        kind: Verdict,
        row: &Row,
        collector: &mut Collector<'_>,
    ) -> Option<Ordering> {
        let won = |side: usize| if side == 0 { Ordering::Greater } else { Ordering::Less };
        let seen_from = |side: usize, outcome: Ordering| if side == 0 { outcome } else { outcome.reverse() };
        // `2-1` follows the columns from left to right, except that chess puts White first.
        let [first, second] = self.sides.sides.each_ref().map(|side| side.seats[0].name);
        let left =
            usize::from(second < first && !matches!(self.sides.pair, Pair::WhiteBlack | Pair::Numbered));
        let by_name = || self.side_called(text, row).map(won);
        let by_code = || match result::number(text) {
            Some(0.0) if self.zero_is_draw => Some(Ordering::Equal),
            Some(1.0) => Some(won(left)),
            Some(2.0) => Some(won(1 - left)),
            _ if result::is_draw(text) => Some(Ordering::Equal),
            _ => self
                .side_meant(text, row)
                .or_else(|| Some(seen_from(left, result::scoreline(text).or_else(|| result::sets(text))?))),
        };
        // Among teams, `Red` is the side even if it is also somebody's nickname.
        let has_teams = self.sides.sides[0].seats.len() > 1 || self.listing != Listing::OneName;
        // The winner `D` or `Drew` is no draw where a side is called that.
        let names_the_winner =
            kind == Verdict::Winner && result::is_draw(text) && result::number(text).is_none();
        match kind {
            _ if names_the_winner && by_name().is_some() => by_name(),
            Verdict::Winner | Verdict::Result if has_teams && by_code().is_some() => by_code(),
            Verdict::OfSide(side) => Some(seen_from(side, result::outcome(text)?)),
            Verdict::Winner => by_name().or_else(by_code),
            Verdict::Loser => self.verdict(text, Verdict::Winner, row, collector).map(Ordering::reverse),
            Verdict::Result if result::number(text).is_none() && by_name().is_some() => by_name(),
            Verdict::Result => by_code().or_else(by_name).or_else(|| {
                let outcome = result::outcome(text)?;
                if self.sides.pair != Pair::PlayerOpponent {
                    collector.note(Note::Viewpoint { side: self.sides.label(left, self.columns) });
                }
                Some(seen_from(left, outcome))
            }),
        }
    }

    /// The side that has a player or team of this name.
    fn side_called(&self, text: &str, row: &Row) -> Option<usize> {
        let wanted = name::key(text);
        self.sides
            .sides
            .iter()
            .positions(|side| {
                let cells = side
                    .seats
                    .iter()
                    .map(|seat| seat.name)
                    .chain(side.aliases.iter().copied())
                    .map(|column| row.cell(column));
                cells
                    .flat_map(|cell| self.listing.split(cell).into_iter().chain([cell]))
                    .any(|name| name::key(name) == wanted)
            })
            .exactly_one()
            .ok()
    }

    /// How the first side did by `H`, `레드`, `블루팀 승` or `away win`.
    fn side_meant(&self, text: &str, row: &Row) -> Option<Ordering> {
        let key = plain(text);
        let endings = [
            ("승리", true),
            ("승", true),
            ("wins", true),
            ("win", true),
            ("won", true),
            ("패배", false),
            ("패", false),
        ];
        let ended = endings.iter().find_map(|(ending, won)| Some((key.strip_suffix(ending)?, *won)));
        let (stem, won) = ended.unwrap_or((&key, true));
        let side = match (self.sides.pair, stem) {
            (Pair::HomeAway, "h") | (Pair::BlueRed, "b") => 0,
            (Pair::HomeAway, "a") | (Pair::BlueRed, "r") | (Pair::WhiteBlack, "b") => 1,
            (Pair::WhiteBlack, "w") => 0,
            (pair, _) => match side_named(stem) {
                Some((named, side)) if named == pair || self.sides.halved && named.is_named() => side,
                Some((Pair::BlueRed, side)) if stem.ends_with('0') => side,
                _ if stem.is_empty() => return None,
                _ => {
                    let is_headed = |&side: &usize| plain(&self.sides.label(side, self.columns)) == stem;
                    let by_header = (0..2).filter(is_headed).exactly_one().ok();
                    by_header.or_else(|| self.side_called(stem, row).filter(|_| ended.is_some()))?
                }
            },
        };
        Some(if (side == 0) == won { Ordering::Greater } else { Ordering::Less })
    }
}

pub(super) fn verdict_columns(columns: &Columns, sides: &Sides, has_scores: bool) -> Vec<(usize, Verdict)> {
    let is_free =
        |column: &usize| !sides.sides.iter().flat_map(|side| &side.seats).any(|seat| seat.name == *column);
    // The winner of a series need not have won the map whose score is on the row.
    let is_of_row = |column: &usize| !(has_scores && columns.all[*column].key == "matchwinner");
    let winner =
        columns.candidates(Field::Winner).filter(|_| sides.pair != Pair::WinnerLoser).find(is_of_row);
    let result = columns.candidates(Field::Result).filter(is_free).find(|&column| Some(column) != winner);
    let of_sides = (0..2).filter_map(|side| Some((sides.sides[side].result?, Verdict::OfSide(side))));
    let in_words = |(column, _): &(usize, Verdict)| {
        !has_scores || !columns.mostly(*column, |text| result::score(text).is_some())
    };
    let mut found = Vec::from_iter(winner.map(|column| (column, Verdict::Winner)));
    // Beside a winner, `2-0` may be written from the winner's side, so it is trusted only alone.
    let is_scoreline = |column| columns.mostly(column, |text| result::scoreline(text).is_some());
    let result = result.filter(|&column| {
        winner.is_none_or(|winner| {
            !is_scoreline(column) || columns.values(winner).count() < columns.values(column).count()
        })
    });
    found.extend(result.map(|column| (column, Verdict::Result)).filter(in_words));
    if !has_scores || !sides.count_wins(columns) {
        found.extend(of_sides.filter(in_words));
    }
    if found.is_empty() && sides.pair != Pair::WinnerLoser {
        let names_the_loser =
            |it: Compound| it.side == Some((Pair::WinnerLoser, 1)) && it.holds <= Some(Holds::Team);
        let loser = columns.all.iter().position(|column| column.compound.is_some_and(names_the_loser));
        found.extend(loser.filter(|_| !has_scores).map(|column| (column, Verdict::Loser)));
    }
    if found.is_empty() && !has_scores {
        found.extend(
            columns
                .candidates(Field::Score)
                .find(|&column| {
                    is_scoreline(column)
                        || columns.mostly(column, date::is_written_as_one)
                        || sides.pair != Pair::WinnerLoser
                            && columns.mostly(column, |text| result::sets(text).is_some())
                })
                .map(|column| (column, Verdict::Result)),
        );
    }
    found
}
