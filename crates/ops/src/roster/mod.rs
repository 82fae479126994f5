//! A roster in a request, and showing how one was read.

mod rows;

use evenmatch_balance::{MAX_PLAYERS, PlayerId, Rules};
use evenmatch_import::file::Source;
use evenmatch_import::roster::{self, Note, Roster, RosterError};
use evenmatch_words::{Code, Result, SheetColumn, Text, Voice, problem};
use serde::Serialize;
use utoipa::ToSchema;

pub use self::rows::{RosterPlayer, Tier};
use crate::describe::ask_columns;
use crate::names::quoted;
use crate::rules::{RulesChoice, vocabulary};
use crate::{Describe, Document};

/// The rule set of a request: the one that it names, `teammatch` for that exchange's JSON, or the usual one.
pub(crate) fn rules_for(choice: Option<RulesChoice>, file: Option<&Document>) -> RulesChoice {
    let is_teammatch =
        || file.is_some_and(|file| file.columns.is_empty() && roster::is_teammatch(&file.bytes));
    choice.or_else(|| is_teammatch().then(|| RulesChoice::Name("teammatch".to_owned()))).unwrap_or_default()
}

/// A roster from a file or from rows, of which a request gives exactly one.
pub fn take(file: Option<&Document>, rows: Option<&[RosterPlayer]>, rules: &Rules) -> Result<Roster> {
    match (file, rows) {
        (Some(file), None) => read(file, rules),
        (None, Some(rows)) => rows::to_roster(rows, rules),
        _ => Err(problem!(OneRoster)),
    }
}

/// A roster in any form that people write.
pub fn read(file: &Document, rules: &Rules) -> Result<Roster> {
    roster::read_in(&file.bytes, &vocabulary(rules).knowing(&file.known), &file.columns)
        .map_err(|fault| file.problem(Code::BadRoster, &fault))
}

/// What the reader skipped or assumed, for a caller that has its own way with a missing tier.
pub fn reading_notes(roster: &Roster) -> impl Iterator<Item = Text> + use<> {
    roster.notes().into_iter().filter(|note| !matches!(note, Note::Median { .. })).map(|note| note.describe())
}

pub(crate) fn find(roster: &Roster, name: &str) -> Result<PlayerId> {
    roster.find(name).map_err(|_| problem!(UnknownPlayer, name = quoted(name)))
}

/// Reads a roster, and shows how each line was taken. Faulty lines are listed, and are no problem.
pub struct RosterRequest {
    /// The roster.
    pub roster: Document,
    /// The rule set.
    pub rules: Option<RulesChoice>,
}

/// How a roster was read.
#[derive(Serialize, ToSchema)]
pub struct ReadRoster {
    /// The name of the rule set.
    pub rules: String,
    /// Ready to be sent to `/balance`.
    pub players: Vec<RosterPlayer>,
    /// The line that each player came from.
    pub lines: Vec<usize>,
    /// The lines that could not be read.
    pub faults: Vec<LineFault>,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
    /// Those of the notes which say that tiers may have been misread.
    pub doubts: Vec<String>,
    /// Its first rows, if it is a sheet. `column` can give them other meanings.
    pub columns: Vec<SheetColumn>,
    /// What to send as `column`, if the sheet was not understood and its cells suggest something.
    pub suggested: Vec<String>,
    /// The file as text, unless it is a workbook.
    pub text: Option<String>,
}

/// A line that could not be read.
#[derive(Serialize, ToSchema)]
pub struct LineFault {
    /// Its number.
    pub line: usize,
    /// What it says.
    pub source: String,
    /// What is wrong with it.
    pub message: String,
}

impl RosterRequest {
    /// Reads it.
    pub fn run(self, voice: Voice) -> Result<ReadRoster> {
        let file = &self.roster;
        let rules = rules_for(self.rules, Some(file)).load()?;
        let (roster, faults) = match roster::read_knowing(&file.bytes, &rules, &file.columns, &file.known) {
            Ok(roster) => (roster, Vec::new()),
            Err(RosterError::Faults { faults, rest }) if faults.len() <= MAX_PLAYERS => (*rest, faults),
            Err(fault) => return Err(file.problem(Code::BadRoster, &fault)),
        };
        let doubts = roster.notes().into_iter().filter(Note::is_doubt).collect::<Vec<_>>();
        let remedy = |text: Text| text.first_remedy().cloned();
        let question = roster.unclear_sheet(&faults).map(ask_columns);
        let question = question.or_else(|| doubts.iter().map(Describe::describe).find_map(remedy));
        let faults = faults.into_iter().map(|fault| LineFault {
            line: fault.line,
            message: fault.problem.describe().say(voice),
            source: fault.source,
        });
        let row = |index| RosterPlayer::of(&roster, PlayerId(index), &rules);
        Ok(ReadRoster {
            rules: rules.name.clone(),
            players: (0..roster.entries.len()).map(row).collect(),
            lines: roster.entries.iter().map(|entry| entry.line).collect(),
            faults: faults.collect(),
            notes: reading_notes(&roster).map(|note| note.say(voice)).collect(),
            doubts: doubts.iter().map(|note| note.describe().say(voice)).collect(),
            columns: roster.excerpt.as_ref().map(|excerpt| ask_columns(excerpt).columns).unwrap_or_default(),
            suggested: question.map(|question| question.values).unwrap_or_default(),
            text: match Source::read(&file.bytes, roster::MAX_BYTES) {
                Ok(Source::Text(text)) => Some(text),
                _ => None,
            },
        })
    }
}
