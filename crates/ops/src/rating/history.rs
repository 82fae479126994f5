//! A match file in a request.

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::matches::{self, DateOrder, MatchFile, Priors};
use evenmatch_import::name;
use evenmatch_rating::{Match, PlayerId, Rater, RaterError};
use evenmatch_words::{Code, PROBLEMS, Problem, Result, Text, problem, text};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::describe::MATCH_WORDS;
use crate::names::quoted;
use crate::rules::RulesChoice;
use crate::{Describe, Document, Interest, schema};

/// How many names a message lists.
pub(super) const NAMES_LISTED: usize = 10;

/// How to read a match sheet whose content leaves that open.
#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct SheetOptions {
    /// The order of a date such as 01/02/03.
    #[param(inline, value_type = Option<schema::Dates>)]
    pub dates: Option<DateOrder>,
    /// What headers mean, such as `winner=Sieger,loser=Verlierer`. `#3` is the third column.
    #[serde(deserialize_with = "crate::between_commas")]
    #[param(value_type = Option<String>)]
    pub column: Vec<String>,
    /// The one sheet of a workbook to read.
    pub sheet: Option<String>,
    /// Whether a side's cell lists several players.
    pub lists: Option<bool>,
    /// Whether the first of two sides may have an advantage.
    pub sides: Option<bool>,
    /// Whether rows with one match number, and a player of either side each, are one game.
    #[param(ignore)]
    pub join_rows: Option<bool>,
    /// Leaves out faulty matches with a note, instead of refusing the file.
    pub skip_bad: bool,
}

impl SheetOptions {
    /// As the reader takes them.
    pub fn checked(&self) -> Result<matches::Options> {
        Ok(matches::Options {
            date_order: self.dates,
            columns: crate::document::checked_columns(&self.column)?,
            sheet: self.sheet.clone(),
            lists: self.lists,
            sides: self.sides,
            join_rows: self.join_rows,
            skip_bad: self.skip_bad,
            ..matches::Options::default()
        })
    }
}

/// A match file, with what gives its tiers a meaning.
#[derive(Default)]
pub struct HistoryInput {
    /// The match file.
    pub matches: Document,
    /// The rule set whose tiers and roles the files use.
    pub rules: Option<RulesChoice>,
    /// A roster whose tiers are the first guess at each player.
    pub roster: Option<Document>,
    /// How to read the match file.
    pub sheet: SheetOptions,
    /// Whether anyone still waits for the answer.
    pub interest: Interest,
}

/// A match file that is ready to be rated.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The file.
    pub file: MatchFile,
    /// The rules that it was read with.
    pub rules: Arc<Rules>,
    /// The first guesses at its players.
    pub priors: Priors,
    /// What was skipped or assumed.
    pub notes: Vec<Text>,
    interest: Interest,
}

/// Whether an empty list is a history. A service has no other on its first day.
pub(super) enum Empty {
    Allowed,
    Refused,
}

impl HistoryInput {
    pub(super) fn read(self) -> Result<Replay> {
        self.read_and(Empty::Refused, |_| Ok(())).map(|(replay, ())| replay)
    }

    /// `admit` may add players, whom the roster then gives their priors too.
    pub(super) fn read_and<T>(
        mut self,
        empty: Empty,
        admit: impl FnOnce(&mut Replay) -> Result<T>,
    ) -> Result<(Replay, T)> {
        let (file, rules) = match empty {
            Empty::Allowed if self.matches.bytes.trim_ascii() == b"[]" => {
                (MatchFile::default(), self.rules.unwrap_or_default().load()?)
            }
            _ => self.take_file(true)?,
        };
        let mut replay = Replay { interest: self.interest, ..Replay::new(file, rules) };
        let admitted = admit(&mut replay)?;
        if let Some(roster) = &self.roster {
            let roster = crate::roster::read(roster, &replay.rules)?;
            let absent = replay.priors.use_roster(&roster, &replay.file, &replay.rules);
            if !absent.is_empty() {
                let names = absent.iter().take(NAMES_LISTED).join(", ");
                replay.notes.push(text!(MATCH_WORDS, "not-in-any-match", names, count = absent.len()));
            }
        }
        Ok((replay, admitted))
    }

    /// Reads the match file, and lets go of its bytes.
    pub(crate) fn take_file(&mut self, results_only: bool) -> Result<(MatchFile, Arc<Rules>)> {
        let rules = self.rules.take().unwrap_or_default().load()?;
        let options = matches::Options { results_only, ..self.sheet.checked()? };
        let file = matches::read(std::mem::take(&mut self.matches.bytes), &rules, &options);
        Ok((file.map_err(|fault| self.matches.problem(Code::BadSheet, &fault))?, rules))
    }
}

impl Replay {
    /// The file with its own tiers as priors.
    pub(crate) fn new(file: MatchFile, rules: Arc<Rules>) -> Self {
        let notes = file.notes().iter().map(Describe::describe).collect();
        Self { priors: file.priors(&rules), file, rules, notes, interest: Interest::default() }
    }

    /// Its matches as a rater takes them, for as long as anyone waits for the answer.
    pub(super) fn rated(&self) -> impl ExactSizeIterator<Item = Match> {
        self.file.rated().inspect(|_| self.interest.unwind_if_lost())
    }

    /// Gives the priors to a rater that has seen no match.
    pub(super) fn start(&self, mut rater: Rater) -> Result<Rater> {
        for &(player, prior) in &self.priors.0 {
            rater.set_prior(player, prior).map_err(refused)?;
        }
        Ok(rater)
    }

    /// The same, once it has seen every match.
    pub(crate) fn finish(&self, rater: Rater) -> Result<Rater> {
        let mut rater = self.start(rater)?;
        self.rated().try_for_each(|game| rater.record(&game)).map_err(refused)?;
        Ok(rater)
    }

    /// The one player that a typed name means.
    pub(super) fn find_player(&self, name: &str) -> Result<PlayerId> {
        let players = self.file.players();
        let names = || players.iter().map(String::as_str);
        let near = match name::find(name, names())[..] {
            [only] => return Ok(PlayerId(only as u32)),
            [] => name::closest(name, names()).map(str::to_owned),
            ref several => Some(several.iter().take(NAMES_LISTED).map(|&index| &players[index]).join(", ")),
        };
        let unknown = problem!(NotInHistory, name = quoted(name));
        let hint = near.map(|names| text!(PROBLEMS, "did-you-mean", names));
        Err(Problem::new(unknown.code, Text::join(" ", [unknown.text].into_iter().chain(hint))))
    }
}

pub(super) fn refused(fault: RaterError) -> Problem {
    fault.problem(Code::BadSheet)
}
