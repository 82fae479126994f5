//! Tables with a row for each player of each match.

mod details;
mod teams;

use std::cmp::Ordering;
use std::collections::HashMap;

use itertools::Itertools;
use jiff::SignedDuration;
use jiff::civil::DateTime;

pub(super) use self::details::Details;
use super::calendar::Stamp;
use super::collect::{Collector, Draft, Interner, check_width, releasing};
use super::columns::Columns;
use super::header::{Field, Pair, side_named};
use super::scoreboard::Unused;
use super::{MatchFileError, Note, Problem, Seat, result};
use crate::file::{Row, Rows};

pub(super) struct Layout<'a> {
    columns: &'a Columns,
    player: usize,
    /// Together with the day, these tell the matches apart.
    keys: Vec<usize>,
    /// How many of the keys, from the first, make up the label.
    label_keys: usize,
    team: Option<usize>,
    result: (usize, Measure),
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Place,
    Outcome,
    /// The name of the winning team or player.
    Winner,
    Score,
}

/// A row, with its texts as numbers so that a million of them stay small.
struct Entry {
    line: usize,
    key: u32,
    team: Option<u32>,
    stamp: Stamp,
    /// `None` if the row is faulty, which spoils its match.
    seat: Option<Seat>,
    mark: Mark,
    score: Option<f64>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Blank,
    /// Lower is better.
    Standing(f64),
    Winner(u32),
}

/// Joins the cells of a match's key. No cell has it, as cells are tidy.
const KEY_SEPARATOR: &str = "\u{1F}";
const LONGEST_MATCH: SignedDuration = SignedDuration::from_hours(12);
const ROWS_OF_ONE_MATCH: usize = 64;
const WON: f64 = -1.0;
const DREW: f64 = 0.0;
const LOST: f64 = 1.0;

impl<'a> Layout<'a> {
    /// Whether a row could be the header of such a table.
    pub(super) fn fits(columns: &Columns) -> bool {
        let has = |fields: &[Field]| fields.iter().any(|&field| columns.find(field).is_some());
        let is_one_scoreboard = has(&[Field::Player]) && has(&[Field::Result, Field::Winner]);
        is_one_scoreboard
            || has(&[Field::Player, Field::Team])
                && has(&[Field::Match, Field::Stage, Field::Date])
                && (has(&[Field::Place, Field::Result, Field::Winner, Field::Score])
                    || has(&[Field::Player]) && has(&[Field::Team]))
    }

    pub(super) fn find(columns: &'a Columns) -> Result<Self, MatchFileError> {
        let side = columns.find_where(Field::Side, |text| side_named(text).is_some());
        let (player, team) = match (columns.find(Field::Player), columns.find(Field::Team)) {
            (Some(player), team) => (player, side.or(team).or(columns.find(Field::Side))),
            (None, team) => (team.ok_or(MatchFileError::NoResultColumn)?, side),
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
        columns.check_unique([player, result.0].into_iter().chain(team).chain(label).chain(date))?;
        Ok(Self { columns, player, keys, label_keys, team, result })
    }

    /// Whether rows share a match's label, so that other columns about sides are only context.
    pub(super) fn is_certain(&self) -> bool {
        let repeats = |column| self.columns.values(column).tuple_windows().any(|(a, b)| a == b);
        let is_player = self.columns.find(Field::Player) == Some(self.player)
            && self.columns.all[self.player].key != "name";
        is_player && self.columns.find(Field::Match).is_some_and(repeats)
    }

    pub(super) fn read(&self, rows: Rows<'_>, collector: &mut Collector<'_>) -> Result<(), MatchFileError> {
        let mut texts = Interner::default();
        let details = Details::find(self.columns, Some(self.result.0), collector);
        let mut unused = self.unused(&details);
        let entries = self.entries(rows, &details, &mut unused, &mut texts, collector)?;
        let calendar = collector.calendar(self.columns.is_korean())?;
        let mut numbers = HashMap::new();
        let mut groups: Vec<(_, Vec<Entry>)> = Vec::new();
        for mut entry in releasing(entries) {
            let when = calendar.when(entry.stamp).unwrap_or_else(|problem| {
                collector.fault(entry.line, problem);
                entry.seat = None;
                None
            });
            // Numbers often start again each day. Without any, only the time tells matches apart.
            let day = when.map(|when| if self.keys.is_empty() { when } else { when.start_of_day() });
            // Rows that each have their own time may run past midnight.
            let goes_on = |(start, rows): &(Option<DateTime>, Vec<Entry>)| {
                let is_near =
                    |(start, when): (DateTime, DateTime)| when.duration_since(start).abs() < LONGEST_MATCH;
                !self.keys.is_empty() && rows[0].key == entry.key && start.zip(when).is_some_and(is_near)
            };
            let number = match groups.last() {
                Some(last) if goes_on(last) => groups.len() - 1,
                _ => *numbers.entry((entry.key, day)).or_insert(groups.len()),
            };
            if number == groups.len() {
                if let Some((_, rows)) = groups.last_mut() {
                    rows.shrink_to_fit();
                }
                groups.push((when, Vec::with_capacity(2)));
            }
            groups[number].1.push(entry);
        }
        drop(numbers);
        // Team-mates with different scores show that the column is each player's own.
        if let Some(line) = groups.iter().find_map(|(_, entries)| self.line_of_own_score(entries)) {
            details.give_up_scores(line, &mut unused, collector);
            for entry in groups.iter_mut().flat_map(|(_, entries)| entries) {
                entry.score = None;
            }
        }
        details.tell(&unused, collector);
        let all_sound = groups.iter().all(|(_, entries)| entries.iter().all(|entry| entry.seat.is_some()));
        for (index, (when, entries)) in groups.into_iter().enumerate() {
            let line = entries[0].line;
            let label = texts.get(entries[0].key).split(KEY_SEPARATOR).take(self.label_keys).join(" ");
            let label = if label.is_empty() { (index + 1).to_string() } else { label };
            let duration = collector.longest(entries.iter().filter_map(|entry| entry.duration), line);
            match self.game(
                Draft { label, line, sides_named: false, duration, teams: Vec::new() },
                entries,
                &texts,
                collector,
            ) {
                Ok(Some(draft)) => collector.add(draft, when),
                // A faulty date has already been reported, and may have torn the match in two.
                Err(Problem::OneTeam { .. }) if !all_sound && !collector.skips_bad() => {}
                Err(problem) => collector.fault(line, problem),
                Ok(None) => {}
            }
        }
        Ok(())
    }

    fn unused(&self, details: &Details<'_>) -> Unused {
        let optional = [self.team, self.columns.date(), self.columns.clock()].into_iter().flatten();
        let used = [self.player, self.result.0].into_iter().chain(optional).chain(self.keys.iter().copied());
        Unused::beside(self.columns, used.chain(details.columns()))
    }

    fn entries(
        &self,
        rows: Rows<'_>,
        details: &Details<'_>,
        unused: &mut Unused,
        texts: &mut Interner,
        collector: &mut Collector<'_>,
    ) -> Result<Vec<Entry>, MatchFileError> {
        let columns = self.columns;
        let (date, clock) = (columns.date(), columns.clock());
        let role = columns.find(Field::Role);
        let names = [self.player].into_iter().chain(self.team).chain(self.keys.iter().copied());
        let mut key_cells = vec![String::new(); self.keys.len()];
        let mut entries: Vec<Entry> = Vec::new();
        let mut date_above = Stamp::default();
        for row in rows {
            let row = row?;
            let has_name = !row.cell(self.player).is_empty();
            // Merged cells leave every row but the first empty.
            for (held, &column) in
                key_cells.iter_mut().zip(&self.keys).filter(|(_, column)| !row.cell(**column).is_empty())
            {
                // Full-width digits are the same number.
                *held = row.cell(column).chars().map(narrow).collect();
            }
            let stamp = collector.stamp(&row, date, clock);
            let dated = stamp.as_ref().is_ok_and(Stamp::has_date);
            date_above = stamp.clone().unwrap_or_default().or(date_above);
            if !has_name
                && self.team.is_none_or(|column| row.cell(column).is_empty())
                && (!dated || row.cell(self.result.0).is_empty())
            {
                collector.note(Note::NoPlayers { count: 1, line: row.line });
                continue;
            }
            if is_total(&row, self.player, role) {
                collector.note(Note::Totals { count: 1, line: row.line });
                continue;
            }
            unused.look_at(&row);
            let key = texts.add(&key_cells.join(KEY_SEPARATOR));
            let above =
                entries.last().filter(|above| above.key == key && (!dated || above.stamp == date_above));
            if !dated && above.is_none() && date_above.has_date() && stamp.is_ok() {
                collector.note(Note::Undated { count: 1, line: row.line });
            }
            let team = self.team.and_then(|column| match row.cell(column) {
                "" => above?.team,
                text => Some(texts.add(text)),
            });
            let blank = Entry {
                line: row.line,
                key,
                team,
                stamp: date_above,
                seat: None,
                mark: Mark::Blank,
                score: None,
                duration: None,
            };
            let checked = check_width(columns, &row).and(stamp).and_then(|_| {
                columns.check_names(&row, names.clone())?;
                if !key_cells.is_empty() && key_cells.iter().all(String::is_empty) {
                    return Err(Problem::NoMatch);
                }
                if self.team.is_some() && team.is_none() {
                    return Err(Problem::NoTeam);
                }
                let seat = details.seat(&row, self.player, collector)?;
                let mark = self.mark(row.cell(self.result.0), texts)?;
                Ok(Entry {
                    seat: Some(seat),
                    mark,
                    score: details.score(&row)?,
                    duration: details.length(&row)?,
                    ..blank
                })
            });
            entries.push(checked.unwrap_or_else(|problem| {
                collector.fault(row.line, problem);
                blank
            }));
        }
        Ok(entries)
    }

    fn mark(&self, text: &str, texts: &mut Interner) -> Result<Mark, Problem> {
        if result::is_unplayed(text) {
            return Ok(Mark::Blank);
        }
        let last = || result::is_unplaced(text).then_some(f64::INFINITY);
        let owned = || text.to_owned();
        let standing = match self.result.1 {
            Measure::Place => {
                result::place(text).or_else(last).ok_or_else(|| Problem::BadPlace { text: owned() })
            }
            Measure::Score => result::score(text)
                .map(|score| -score)
                .or_else(last)
                .ok_or_else(|| Problem::BadScore { text: owned() }),
            Measure::Outcome => match result::outcome(text) {
                Some(Ordering::Greater) => Ok(WON),
                Some(Ordering::Equal) => Ok(DREW),
                Some(Ordering::Less) => Ok(LOST),
                None => Err(Problem::BadResult { text: owned() }),
            },
            Measure::Winner => return Ok(Mark::Winner(texts.add(text))),
        };
        standing.map(Mark::Standing)
    }
}

/// Whether a row sums up a team or a match, and is no player's.
fn is_total(row: &Row, player: usize, role: Option<usize>) -> bool {
    let role = role.map_or("", |column| row.cell(column));
    result::is_total(row.cell(player))
        || result::is_total(role)
        || role.eq_ignore_ascii_case("team")
        || role == "팀"
}

/// Whether a table that numbers no match is the scoreboard of one, and neither a roster nor standings.
fn is_one_match(columns: &Columns, player: usize, team: Option<usize>, result: (usize, Measure)) -> bool {
    let outcomes = columns.values(result.0).filter_map(result::outcome).counts();
    let [wins, losses] = [Ordering::Greater, Ordering::Less].map(|own| *outcomes.get(&own).unwrap_or(&0));
    let counts_losses = columns.all.iter().any(|column| {
        column.key == "losses" || column.compound.is_some_and(|it| it.side == Some((Pair::WinnerLoser, 1)))
    });
    let is_decided = match (result.1, team) {
        (Measure::Outcome | Measure::Winner, Some(team)) => columns.values(team).unique().count() > 1,
        (Measure::Outcome, None) => wins > 0 && losses > 0 && (wins == 1 || wins.abs_diff(losses) <= 1),
        _ => false,
    };
    is_decided
        && !counts_losses
        && columns.sample.len() <= ROWS_OF_ONE_MATCH
        && columns.values(player).filter(|name| !result::is_total(name)).all_unique()
}

fn narrow(c: char) -> char {
    if ('０'..='９').contains(&c) { char::from(b'0' + (c as u32 - '０' as u32) as u8) } else { c }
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
