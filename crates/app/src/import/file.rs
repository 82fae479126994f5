//! Finding out what a file is, and reading it. This needs nothing of a league but its settings.

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::excerpt::{self, Answer};
use evenmatch_import::file::FileError;
use evenmatch_import::matches::{self, MatchFileError};
use evenmatch_import::name;
use evenmatch_import::riot::{self, RiotFile};
use evenmatch_import::roster::{self, Note, Roster, RosterError};
use evenmatch_league::SheetReading;
use evenmatch_ops::{Describe, Document, group};
use evenmatch_store::export::{self, Archive};
use evenmatch_words::{Action, Code, Problem, Result, Text, text};
use itertools::Itertools;

use super::sheet::Sheet;
use super::{FileKind, Size};
use crate::RECORD_WORDS;
use crate::leagues::read_export;
use crate::readings::{Recall, recall};
use crate::sheets::is_table_of_figures;

pub(super) enum Content {
    Export(Vec<Archive>),
    Roster(Roster),
    Sheet(Sheet),
    Riot(RiotFile),
    /// A league's own table of standings or statistics, which only follow from its matches.
    Figures,
    /// A part of a group's file that is for another league.
    LeftOut(Text),
}

impl Content {
    pub(super) fn has_name(&self, name: &str) -> bool {
        let wanted = name::key(name);
        let is_it = |name: &String| name::key(name) == wanted;
        match self {
            Self::Roster(roster) => roster.entries.iter().any(|entry| is_it(&entry.name)),
            Self::Sheet(sheet) => sheet.names().iter().any(is_it),
            Self::Riot(file) => {
                file.games.iter().flat_map(|game| &game.players).any(|player| is_it(&player.name))
            }
            Self::Export(_) | Self::Figures | Self::LeftOut(_) => false,
        }
    }
}

pub(super) struct Reader {
    pub(super) rules: Arc<Rules>,
    pub(super) kind: Option<FileKind>,
    pub(super) sheet: matches::Options,
    pub(super) size: Size,
    pub(super) known: Vec<SheetReading>,
    /// One for each sheet or roster so far.
    pub(super) recalls: Vec<Recall>,
}

impl Reader {
    /// Each file's content, with its name.
    pub(super) fn read_all(&mut self, files: &[Document]) -> Result<Vec<(Content, String)>> {
        // Among several files, an answer is about those that have its column.
        let has_several = files.len() > 1 && !self.sheet.columns.is_empty();
        let headers =
            files.iter().map(|file| has_several.then(|| excerpt::header(&file.bytes))).collect_vec();
        let fits = |answer: &Answer, header: &Option<Vec<String>>| {
            header.as_ref().is_none_or(|header| excerpt::fits(answer, header))
        };
        let read = |(file, header): (&Document, _)| {
            let mut options = self.sheet.clone();
            options
                .columns
                .retain(|answer| fits(answer, header) || !headers.iter().any(|other| fits(answer, other)));
            let contents = match group::is_group(&file.bytes) {
                true => self.read_group(file)?,
                false => vec![self.read(file, options)?],
            };
            contents.iter().try_for_each(|content| self.count(content))?;
            Ok(contents.into_iter().map(|content| (content, file.name.clone())).collect_vec())
        };
        files.iter().zip(&headers).map(read).flatten_ok().collect()
    }

    fn read_group(&self, file: &Document) -> Result<Vec<Content>> {
        let group::Group { roster, matches, notes } = group::read(file, &self.rules, self.sheet.max_seats)?;
        let sheet = matches.map(|matches| Content::Sheet(Sheet::new(matches, &self.rules)));
        Ok([Content::Roster(roster)]
            .into_iter()
            .chain(sheet)
            .chain(notes.into_iter().map(Content::LeftOut))
            .collect())
    }

    fn read(&mut self, file: &Document, mut options: matches::Options) -> Result<Content> {
        Ok(if export::is_export(&file.bytes) {
            Content::Export(read_export(file, &mut self.size)?)
        } else if file.name.to_ascii_lowercase().ends_with(".rofl") || riot::is_riot_file(&file.bytes) {
            let read = riot::read_with(&file.bytes, Some(&file.name), self.rules.statistics());
            Content::Riot(read.map_err(|fault| file.problem(Code::BadRiotFile, &fault))?)
        } else if self.kind.is_none() && is_table_of_figures(&file.bytes) {
            Content::Figures
        } else {
            let mut recall = recall(&self.known, &file.bytes, &mut options);
            recall.note = recall.note.map(|note| note.about(&file.name));
            self.recalls.push(recall);
            self.sheet_or_roster(file, &options)?
        })
    }

    fn count(&mut self, content: &Content) -> Result<()> {
        let (seats, players) = match content {
            Content::Roster(roster) => (0, roster.entries.len()),
            Content::Sheet(sheet) => (sheet.seats(), sheet.names().len()),
            Content::Riot(file) => {
                let players = file.games.iter().flat_map(|game| &game.players);
                (players.clone().count(), players.map(|player| &player.name).unique().count())
            }
            Content::Export(_) | Content::Figures | Content::LeftOut(_) => (0, 0),
        };
        self.size.add_seats(seats)?;
        self.size.add_players(players)
    }

    fn sheet_or_roster(&self, file: &Document, options: &matches::Options) -> Result<Content> {
        let read_roster = || roster::read_with(&file.bytes, &self.rules, &options.columns);
        if self.kind == Some(FileKind::Roster) {
            return read_roster().map(Content::Roster).map_err(|fault| file.problem(Code::BadRoster, &fault));
        }
        let as_sheet = match matches::read(&file.bytes, &self.rules, options) {
            Ok(sheet) => return Ok(Content::Sheet(Sheet::new(sheet, &self.rules))),
            Err(MatchFileError::File(fault @ FileError::TooManySeats { .. })) => {
                return Err(fault.problem(Code::TooMany));
            }
            Err(fault) if self.kind.is_none() && may_be_a_roster(&fault) => fault,
            Err(fault) => return Err(file.problem(Code::BadSheet, &fault)),
        };
        let has_a_guess =
            matches!(&as_sheet, MatchFileError::Unclear { excerpt, .. } if !excerpt.answers.is_empty());
        let says_tier =
            options.columns.iter().any(|(meaning, _)| ["tier", "티어"].contains(&meaning.as_str()));
        let unknown = |text| Err(Problem::new(Code::UnknownFile, text).about(&file.name));
        let as_roster = Action::ReadAsRoster.among(["roster", "matches"]);
        let neither = text!(RECORD_WORDS, "neither-sheet-nor-roster");
        match read_roster() {
            Ok(roster) if says_tier || is_surely_a_roster(&roster) => Ok(Content::Roster(roster)),
            Err(RosterError::Faults { faults, rest })
                if rest.entries.len() >= faults.len()
                    && (says_tier || !has_a_guess && is_surely_a_roster(&rest)) =>
            {
                Err(file.problem(Code::BadRoster, &RosterError::Faults { faults, rest }))
            }
            _ if matches!(as_sheet, MatchFileError::Unclear { .. }) => {
                let question = text!(RECORD_WORDS, "as-results", fault = as_sheet.describe());
                unknown(Text::join("\n", [neither, question, Text::Remedy(as_roster)]))
            }
            _ if matches!(as_sheet, MatchFileError::UnknownMeaning { .. }) => {
                Err(file.problem(Code::BadSheet, &as_sheet))
            }
            _ => {
                let cause = text!(RECORD_WORDS, "as-results", fault = as_sheet.describe());
                unknown(Text::join("\n", [neither.remedy(as_roster), cause]))
            }
        }
    }
}

fn may_be_a_roster(fault: &MatchFileError) -> bool {
    matches!(
        fault.cause(),
        MatchFileError::NoHeader { .. }
            | MatchFileError::Standings { .. }
            | MatchFileError::NoPlayerColumn
            | MatchFileError::NoResultColumn
            | MatchFileError::NoMatchColumn
            | MatchFileError::UnknownMeaning { .. }
    )
}

/// A sheet of results with unknown headers must not pass for a list of players and their points.
fn is_surely_a_roster(roster: &Roster) -> bool {
    let is_doubt = |note: &Note| {
        matches!(
            note,
            Note::Skipped { .. }
                | Note::IgnoredColumns { .. }
                | Note::Replaced { .. }
                | Note::NamesReadAs { .. }
        )
    };
    let names_tiers = roster
        .entries
        .iter()
        .any(|entry| entry.level.is_some_and(|level| level.rank.is_some()) || !entry.main_roles.is_empty());
    names_tiers || !roster.is_in_doubt() && !roster.notes().iter().any(is_doubt)
}
