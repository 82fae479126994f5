//! What the columns of a table that was not understood may mean, going by their cells. A guess is only ever
//! offered: nothing is read by it.

use std::collections::HashSet;

use itertools::Itertools;

use super::columns::Columns;
use super::header::{Field, plain, side_named};
use super::lists::Listing;
use super::{date, result, spread};
use crate::excerpt::{Answer, EVERY_OTHER, name_of};

const COLUMNS_JUDGED: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    /// Too sparse to be a side or a result, as remarks are.
    Empty,
    Dates,
    Numbers,
    ScoreLines,
    Outcomes,
    Sides,
    /// What another cell of the row says, or another column's header.
    Echoes,
    Names,
}

/// Answers that may make the table readable, the likeliest first.
pub(super) fn guesses(columns: &Columns) -> Vec<Vec<Answer>> {
    let keys = columns.all.iter().map(|column| plain(&column.header)).filter(|key| !key.is_empty()).collect();
    let judged = 0..columns.all.len().min(COLUMNS_JUDGED);
    let contents = judged.map(|column| content(columns, column, &keys)).collect_vec();
    let table = Guesser { columns, contents };
    let headers = columns.headers();
    let date = table.open(Content::Dates).next().filter(|_| columns.date().is_none()).map(|it| ("date", it));
    let answers = |meanings: Vec<(&str, usize)>| {
        let meanings = date.into_iter().chain(meanings).sorted_by_key(|(_, column)| *column);
        meanings.map(|(meaning, column)| (meaning.to_owned(), name_of(&headers, column))).collect_vec()
    };
    let as_grid = spread::likely_marks(columns)
        .map(|meaning| [answers(Vec::new()), vec![(meaning.to_owned(), EVERY_OTHER.to_owned())]].concat());
    [table.as_games(), table.as_players()].into_iter().flatten().map(answers).chain(as_grid).collect()
}

fn content(columns: &Columns, column: usize, headers: &HashSet<String>) -> Content {
    let echoes = |row: &crate::file::Row| {
        let text = row.cell(column);
        !text.is_empty() && row.cells.iter().take(column).any(|cell| cell == text)
    };
    let is_a_header = |text: &str| headers.contains(&plain(text));
    let mostly = |test: &dyn Fn(&str) -> bool| columns.mostly(column, test);
    let is_side = |text| side_named(text).is_some() || result::is_draw(text);
    let tests: [(Content, &dyn Fn() -> bool); 7] = [
        (Content::Empty, &|| 2 * columns.values(column).count() <= columns.sample.len()),
        (Content::Numbers, &|| mostly(&|text| result::score(text).is_some())),
        (Content::ScoreLines, &|| mostly(&|text| result::scoreline(text).is_some())),
        (Content::Dates, &|| mostly(&date::is_written_as_one)),
        (Content::Outcomes, &|| mostly(&|text| result::outcome(text).is_some())),
        (Content::Sides, &|| columns.values(column).all(is_side)),
        (Content::Echoes, &|| {
            2 * columns.sample.iter().filter(|row| echoes(row)).count() > columns.sample.len()
                || mostly(&is_a_header)
        }),
    ];
    tests.into_iter().find(|(_, holds)| holds()).map_or(Content::Names, |(content, _)| content)
}

struct Guesser<'a> {
    columns: &'a Columns,
    contents: Vec<Content>,
}

impl Guesser<'_> {
    /// The columns with this content whose headers do not settle what they are.
    fn open(&self, content: Content) -> impl Iterator<Item = usize> {
        let is_open = |&column: &usize| self.columns.all[column].fields.is_empty();
        self.contents.iter().positions(move |&own| own == content).filter(is_open)
    }

    fn repeats(&self, column: usize) -> bool {
        let repeats = self.columns.values(column).tuple_windows().filter(|(a, b)| a == b).count();
        2 * (repeats + 1) > self.columns.sample.len()
    }

    fn counts_rows(&self, column: usize) -> bool {
        let mut steps = self.columns.values(column).filter_map(result::number).tuple_windows();
        self.columns.sample.len() > 2 && steps.all(|(before, number)| before + 1.0 == number)
    }

    /// Two sides that draw on the same people, and something that says who won.
    fn as_games(&self) -> Option<Vec<(&'static str, usize)>> {
        let people = |column| -> HashSet<&str> {
            self.columns.values(column).flat_map(|cell| Listing::Separated.split(cell)).collect()
        };
        let names = self.open(Content::Names).map(|column| (column, people(column))).collect_vec();
        let shares = |(own, people): &&(usize, HashSet<&str>)| {
            names.iter().any(|(other, theirs)| other != own && !people.is_disjoint(theirs))
        };
        let mut seats = names.iter().filter(shares).map(|(column, _)| *column).collect_vec();
        if seats.is_empty() && !self.open(Content::Numbers).any(|it| self.repeats(it)) {
            seats = names.iter().map(|(column, _)| *column).take(2).collect();
        }
        if seats.len() < 2 {
            return None;
        }
        let winner =
            self.open(Content::Echoes).chain(self.open(Content::Sides)).next().map(|it| ("winner", it));
        let result = self.open(Content::ScoreLines).chain(self.open(Content::Outcomes)).next();
        let scores = self.open(Content::Numbers).filter(|&column| !self.counts_rows(column)).collect_vec();
        let mut verdicts = Vec::from_iter(winner.or(result.map(|column| ("result", column))));
        match scores[..] {
            [first, second, ..] => verdicts.extend([("score1", first), ("score2", second)]),
            [only] if verdicts.is_empty() => verdicts.push(("winner", only)),
            _ => {}
        }
        let is_known = |field| self.columns.filled(field).is_some();
        let has_scores = self.columns.all.iter().any(|it| it.key.contains("score"));
        let has_verdict =
            !verdicts.is_empty() || has_scores || [Field::Winner, Field::Result].into_iter().any(is_known);
        let sides = if has_verdict { ["team1", "team2"] } else { ["winners", "losers"] };
        let sides = if has_verdict || seats.len() > 2 { sides } else { ["winner", "loser"] };
        let side = |(place, &column): (usize, &usize)| (sides[usize::from(2 * place >= seats.len())], column);
        Some(seats.iter().enumerate().map(side).chain(verdicts).collect())
    }

    /// A row for each player, under a number that their match's rows share.
    fn as_players(&self) -> Option<Vec<(&'static str, usize)>> {
        let distinct = |column: &usize| self.columns.values(*column).unique().count();
        let lacks = |fields: &[Field]| fields.iter().all(|&field| self.columns.filled(field).is_none());
        let player = self.open(Content::Names).max_by_key(distinct).filter(|_| lacks(&[Field::Player]));
        let labels = || self.open(Content::Names).filter(|&column| Some(column) != player);
        let game =
            self.open(Content::Numbers).find(|&it| self.repeats(it)).filter(|_| lacks(&[Field::Match]));
        let team = self.open(Content::Sides).next().or_else(|| labels().find(|it| self.repeats(*it)));
        let score = self.open(Content::Numbers).find(|&it| Some(it) != game && !self.counts_rows(it));
        let is_binary = |&it: &usize| self.columns.values(it).all(|text| result::outcome(text).is_some());
        let is_ranking = |&it: &usize| {
            self.columns.values(it).contains(&"1") && self.columns.values(it).all(|text| text.len() == 1)
        };
        let outcome = self.open(Content::Outcomes).next().or(score.filter(is_binary));
        let result = outcome
            .map(|column| ("result", column))
            .or_else(|| self.open(Content::Echoes).next().map(|column| ("winner", column)))
            .or_else(|| score.map(|column| (if is_ranking(&column) { "rank" } else { "score" }, column)))
            .filter(|_| lacks(&[Field::Place, Field::Result, Field::Winner, Field::Score]));
        let team = team.filter(|_| lacks(&[Field::Team, Field::Side]));
        let found = [("match", game), ("player", player), ("team", team)];
        let found = found.into_iter().filter_map(|(meaning, column)| Some((meaning, column?))).chain(result);
        Some(found.collect_vec()).filter(|found| !found.is_empty())
    }
}
