//! What both layouts share: names, dates, faults and notes, and the final order of things.

use std::cell::Cell;
use std::collections::HashMap;
use std::mem::discriminant;
use std::rc::Rc;
use std::sync::Arc;

use evenmatch_balance::{Rank, RoleId, Rules};
use evenmatch_rating::PlayerId;
use itertools::Itertools;
use jiff::civil::DateTime;

use super::calendar::{Calendar, Dates, Stamp};
use super::columns::Columns;
use super::date;
use super::header::{Pair, side_named};
use super::packed::Matches;
use super::{Fault, MatchFile, MatchFileError, Note, Options, Problem, Seat, Team, result};
use crate::file::{FileError, Row, Rows};
use crate::name::{self, MAX_NAME_CHARS};
use crate::roster::Vocabulary;

/// How many faults an error lists.
const FAULTS_LISTED: usize = 10;
/// Wide tables, such as those with betting odds, are ragged for reasons of their own.
const NARROW_TABLE: usize = 30;

/// A match that still lacks its date.
pub(super) struct Draft {
    pub(super) label: String,
    pub(super) line: usize,
    pub(super) sides_named: bool,
    pub(super) duration: Option<u32>,
    pub(super) teams: Vec<Team>,
}

/// Numbers each distinct text once.
#[derive(Default)]
pub(super) struct Interner {
    numbers: HashMap<Rc<str>, u32>,
    texts: Vec<Rc<str>>,
}

impl Interner {
    pub(super) fn add(&mut self, text: &str) -> u32 {
        self.numbers.get(text).copied().unwrap_or_else(|| {
            let (number, text) = (self.texts.len() as u32, Rc::<str>::from(text));
            self.numbers.insert(Rc::clone(&text), number);
            self.texts.push(text);
            number
        })
    }

    pub(super) fn get(&self, number: u32) -> &str {
        &self.texts[number as usize]
    }
}

pub(super) struct Collector<'a> {
    rules: &'a Rules,
    vocabulary: Vocabulary<'a>,
    options: &'a Options,
    sheet: Option<String>,
    /// Whether names that differ only in case or spaces are different players.
    pub(super) has_exact_names: bool,
    /// Most names are their own spelling and their own key, and then all three share the text.
    names: Vec<Rc<str>>,
    by_spelling: HashMap<Rc<str>, PlayerId>,
    by_key: HashMap<Rc<str>, PlayerId>,
    seats_given: Rc<Cell<usize>>,
    roles: HashMap<String, Option<RoleId>>,
    foreign_roles: HashMap<String, Arc<str>>,
    tiers: HashMap<String, Option<Rank>>,
    sides: HashMap<String, Option<(Pair, usize)>>,
    dates: Dates,
    matches: Matches,
    notes: Vec<Note>,
    faults: Vec<Fault>,
    fault_count: usize,
}

impl<'a> Collector<'a> {
    pub(super) fn new(rules: &'a Rules, options: &'a Options) -> Self {
        Self {
            rules,
            vocabulary: Vocabulary::new(rules),
            options,
            sheet: None,
            has_exact_names: false,
            names: Vec::new(),
            by_spelling: HashMap::new(),
            by_key: HashMap::new(),
            seats_given: Rc::default(),
            roles: HashMap::new(),
            foreign_roles: HashMap::new(),
            tiers: HashMap::new(),
            sides: HashMap::new(),
            dates: Dates::default(),
            matches: Matches::default(),
            notes: Vec::new(),
            faults: Vec::new(),
            fault_count: 0,
        }
    }

    pub(super) fn start_sheet(&mut self, sheet: Option<&str>) {
        self.sheet = sheet.map(str::to_owned);
    }

    /// The rows, up to an error once they pass the options' limit. A row without a seat takes room too.
    pub(super) fn within_limit<'r>(&self, mut rows: Rows<'r>) -> Rows<'r> {
        let Some(limit) = self.options.max_seats else { return rows };
        let seats = Rc::clone(&self.seats_given);
        Box::new((0..).map_while(move |rows_read: usize| {
            if seats.get().max(rows_read) > limit {
                return Some(Err(FileError::TooManySeats { limit }));
            }
            rows.next()
        }))
    }

    pub(super) fn skips_bad(&self) -> bool {
        self.options.skip_bad
    }

    pub(super) fn reads_scoreboards(&self) -> bool {
        !self.options.results_only
    }

    /// Keeps the first note of each kind, and counts the rest.
    pub(super) fn note(&mut self, note: Note) {
        match self.notes.iter_mut().find(|kept| discriminant(*kept) == discriminant(&note)) {
            Some(kept) => kept.count_mut().into_iter().for_each(|count| *count += 1),
            None => self.notes.push(note),
        }
    }

    pub(super) fn fault(&mut self, line: usize, problem: Problem) {
        self.fault_count += 1;
        if self.faults.len() < FAULTS_LISTED {
            self.faults.push(Fault { sheet: self.sheet.clone(), line, problem });
        }
    }

    pub(super) fn name(&self, player: PlayerId) -> &str {
        &self.names[player.index()]
    }

    /// A seat with nothing but its player, and the role that a cell such as `Ash (top)` gives them.
    pub(super) fn seat(&mut self, cell: &str) -> Result<Seat, Problem> {
        let (spelling, role) = self.with_role(cell).map_or((cell, None), |(name, role)| (name, Some(role)));
        let player =
            self.by_spelling.get(spelling).copied().map_or_else(|| self.new_spelling(spelling), Ok)?;
        self.seats_given.set(self.seats_given.get() + 1);
        Ok(Seat { player, role, foreign_role: None, tier: None, stats: None })
    }

    fn with_role<'t>(&mut self, cell: &'t str) -> Option<(&'t str, RoleId)> {
        let (name, word) = cell.strip_suffix(')').filter(|_| !self.has_exact_names)?.rsplit_once('(')?;
        let role = remember(&mut self.roles, word, || self.vocabulary.role(word))?;
        Some((name.trim_end(), role)).filter(|(name, _)| !name.is_empty())
    }

    fn new_spelling(&mut self, spelling: &str) -> Result<PlayerId, Problem> {
        let clean = name::clean(spelling);
        match clean.chars().count() {
            0 => return Err(Problem::NoPlayer),
            1..=MAX_NAME_CHARS => {}
            _ => return Err(Problem::LongName { limit: MAX_NAME_CHARS }),
        }
        let spelling = Rc::<str>::from(spelling);
        let shared = |text: &str| if text == &*spelling { Rc::clone(&spelling) } else { text.into() };
        let key = if self.has_exact_names { clean.clone() } else { name::key(&clean) };
        let player = *self.by_key.entry(shared(&key)).or_insert(PlayerId(self.names.len() as u32));
        match self.names.get(player.index()) {
            Some(kept) if **kept != clean => {
                self.note(Note::SameName { count: 1, kept: kept.to_string(), other: clean })
            }
            Some(_) => {}
            None => self.names.push(shared(&clean)),
        }
        self.by_spelling.insert(spelling, player);
        Ok(player)
    }

    /// Whether a column's unknown roles are its game's own, rather than slips for the rule set's.
    pub(super) fn has_foreign_roles(&self, columns: &Columns, column: usize) -> bool {
        self.reads_scoreboards()
            && (!self.rules.uses_roles()
                || columns.mostly(column, |text| self.vocabulary.role(text).is_none()))
    }

    /// Gives a seat its role: the rule set's or else, if `may_be_foreign`, the word as it is first spelt.
    pub(super) fn set_role(&mut self, seat: &mut Seat, text: &str, line: usize, may_be_foreign: bool) {
        if result::is_blank(text) {
            return;
        }
        seat.role = remember(&mut self.roles, text, || self.vocabulary.role(text));
        if seat.role.is_some() {
            return;
        }
        if !may_be_foreign || text.chars().count() > MAX_NAME_CHARS {
            return self.note(Note::UnknownRole { count: 1, line, text: text.to_owned() });
        }
        let word = self.foreign_roles.entry(name::key(text)).or_insert_with(|| name::clean(text).into());
        seat.foreign_role = Some(Arc::clone(word));
        if self.rules.uses_roles() {
            self.note(Note::ForeignRole { count: 1, line, text: text.to_owned() });
        }
    }

    pub(super) fn tier(&mut self, text: &str, line: usize) -> Option<Rank> {
        if result::is_blank(text) {
            return None;
        }
        let tier = remember(&mut self.tiers, text, || self.vocabulary.level(text)?.rank);
        if tier.is_none() {
            self.note(Note::UnknownTier { count: 1, line, text: text.to_owned() });
        }
        tier
    }

    /// The length of the match that starts on `line`, from those that its rows give.
    pub(super) fn longest(&mut self, lengths: impl Iterator<Item = u32>, line: usize) -> Option<u32> {
        let (shortest, longest) = lengths.minmax().into_option()?;
        if shortest != longest {
            self.note(Note::LengthsDiffer { count: 1, line });
        }
        Some(longest)
    }

    pub(super) fn side(&mut self, label: &str) -> Option<(Pair, usize)> {
        remember(&mut self.sides, label, || side_named(label))
    }

    /// Winners and losers are never sides, whatever the options say: that would be the result.
    pub(super) fn names_sides(&self, pair: Pair) -> bool {
        self.options.sides.unwrap_or(pair.is_named()) && pair <= Pair::Numbered
    }

    pub(super) fn stamp(
        &mut self,
        row: &Row,
        date: Option<usize>,
        clock: Option<usize>,
    ) -> Result<Stamp, Problem> {
        let clock = clock.and_then(|column| date::clock(row.cell(column)));
        let is_known = |text: &&str| !result::is_blank(text) && !text.starts_with("????");
        let Some(text) = date.map(|column| row.cell(column)).filter(is_known) else {
            return Ok(Stamp { date: None, clock });
        };
        Ok(Stamp { date: Some(self.dates.add(row.line, text)?), clock })
    }

    /// Settles the order of day and month for the stamps given out so far.
    pub(super) fn calendar(&mut self, korean: bool) -> Result<Calendar, MatchFileError> {
        let dates = std::mem::take(&mut self.dates);
        match self.options.date_order.map_or_else(|| date::order(&dates.readings, korean), Ok) {
            Ok(order) => Ok(Calendar(dates, order)),
            Err(index) => {
                let (line, text) = dates.source(index);
                Err(MatchFileError::AmbiguousDate { line, text: text.to_owned() })
            }
        }
    }

    /// Sorts teams by their players' names, since a file's order may be the finishing order.
    pub(super) fn hide_order(&self, teams: &mut [Team]) {
        teams.sort_by_key(|team| team.seats.iter().map(|seat| self.name(seat.player)).min());
    }

    pub(super) fn add(&mut self, mut draft: Draft, when: Option<DateTime>) {
        let players =
            draft.teams.iter().flat_map(|team| &team.seats).map(|seat| seat.player).sorted_unstable();
        if let Some((twice, _)) = players.tuple_windows().find(|(a, b)| a == b) {
            return self.fault(draft.line, Problem::RepeatedPlayer { name: self.name(twice).to_owned() });
        }
        for team in &mut draft.teams {
            team.seats.sort_by_key(|seat| self.name(seat.player));
        }
        self.matches.push(draft, when);
    }

    /// `Ash.` and `Ash (GK)` may be `Ash` or names of their own, so they are only pointed out.
    fn alike_names(&self) -> Vec<Note> {
        let mut marked = HashMap::new();
        let alike = |other: &Rc<str>| {
            let before_remark = other.strip_suffix(')').and_then(|rest| Some(rest.rsplit_once('(')?.0));
            let bare = name::key(before_remark.or(other.strip_suffix(['.', ',', ';', '!', '?', '*']))?);
            let name = match self.by_key.get(bare.as_str()) {
                Some(player) => Rc::clone(&self.names[player.index()]),
                None => marked.insert(bare, Rc::clone(other))?,
            };
            Some(Note::AlikeNames { count: 1, name: name.to_string(), other: other.to_string() })
        };
        self.names.iter().filter_map(alike).collect()
    }

    fn joined_names(&self) -> Vec<Note> {
        let is_a_player = |name: &str| self.by_key.contains_key(name::key(name).as_str());
        let joins_two = |name: &&Rc<str>| {
            name.match_indices(' ').any(|(at, _)| is_a_player(&name[..at]) && is_a_player(&name[at..]))
        };
        let joined = self.names.iter().filter(|_| !self.has_exact_names).filter(joins_two);
        joined.map(|name| Note::JoinedNames { count: 1, name: name.to_string() }).collect()
    }

    /// For a table that makes no match: its notes, or else its first faults and how many it has.
    pub(super) fn into_notes(self) -> Result<Vec<Note>, (Vec<Fault>, usize)> {
        if self.faults.is_empty() { Ok(self.notes) } else { Err((self.faults, self.fault_count)) }
    }

    pub(super) fn finish(mut self) -> Result<MatchFile, MatchFileError> {
        for note in self.alike_names().into_iter().chain(self.joined_names()) {
            self.note(note);
        }
        if let Some(name) = name::first_if_numbered(self.names.iter().map(|name| &**name)) {
            self.notes.push(Note::NumberedNames { name: name.to_owned() });
        }
        self.faults.sort_by(|a, b| (&a.sheet, a.line).cmp(&(&b.sheet, b.line)));
        match self.faults.first() {
            Some(first) if self.options.skip_bad && !self.matches.is_empty() => {
                self.notes.push(Note::Skipped { count: self.fault_count, first: first.clone() });
            }
            Some(_) => return Err(MatchFileError::Rows { first: self.faults, count: self.fault_count }),
            None if self.matches.is_empty() => return Err(MatchFileError::NoMatches),
            None => {}
        }
        drop((self.by_spelling, self.by_key));
        self.matches.sort_by_date();
        // Numbered in order of play, no player's number depends on a later row or on a result.
        let mut ids = vec![None; self.names.len()];
        let mut players = Vec::with_capacity(self.names.len());
        let teams = (0..self.matches.len()).flat_map(|index| self.matches.get(index).teams);
        for seat in teams.flat_map(|team| team.seats) {
            ids[seat.player.index()].get_or_insert_with(|| {
                players.push(std::mem::take(&mut self.names[seat.player.index()]).to_string());
                PlayerId(players.len() as u32 - 1)
            });
            if players.len() == self.names.len() {
                break;
            }
        }
        Ok(MatchFile { players, matches: self.matches, ids, notes: self.notes })
    }
}

/// The items in order. A vector's own iterator would hold all its memory until the end.
pub(super) fn releasing<T>(mut items: Vec<T>) -> impl Iterator<Item = T> {
    items.reverse();
    std::iter::from_fn(move || {
        if items.len() < items.capacity() - items.capacity() / 8 {
            items.shrink_to_fit();
        }
        items.pop()
    })
}

fn remember<T: Copy>(known: &mut HashMap<String, T>, text: &str, work_out: impl FnOnce() -> T) -> T {
    known.get(text).copied().unwrap_or_else(|| *known.entry(text.to_owned()).or_insert(work_out()))
}

/// A row that is longer than its header has had its cells pushed into the wrong columns.
pub(super) fn check_width(columns: &Columns, row: &Row) -> Result<(), Problem> {
    let beyond =
        columns.width.filter(|&width| width <= NARROW_TABLE).and_then(|width| row.cells.get(width..));
    if beyond.unwrap_or_default().iter().all(String::is_empty) { Ok(()) } else { Err(Problem::TooManyCells) }
}
