//! Tables with a row for each player of each match.

mod details;
mod find;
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
use super::header::Field;
use super::remarks::Remarks;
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
    is_void: bool,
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
const WON: f64 = -1.0;
const DREW: f64 = 0.0;
const LOST: f64 = 1.0;

impl Layout<'_> {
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
            if entries.iter().any(|entry| entry.is_void) {
                collector.note(Note::Void { count: 1, line });
                continue;
            }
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
        let remarks = Remarks::find(columns);
        let names = [self.player].into_iter().chain(self.team).chain(self.keys.iter().copied());
        let mut key_cells = vec![String::new(); self.keys.len()];
        let mut entries: Vec<Entry> = Vec::new();
        let mut date_above = Stamp::default();
        for row in rows {
            let row = row?;
            if is_total(&row, self.player, role) {
                collector.note(Note::Totals { count: 1, line: row.line });
                continue;
            }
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
                is_void: remarks.void(&row),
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
    result::starts_with_total(row)
        || result::is_total(row.cell(player))
        || result::is_total(role)
        || role.eq_ignore_ascii_case("team")
        || role == "팀"
}

fn narrow(c: char) -> char {
    if ('０'..='９').contains(&c) { char::from(b'0' + (c as u32 - '０' as u32) as u8) } else { c }
}
