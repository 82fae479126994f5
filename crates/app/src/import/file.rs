//! Finding out what a file is, and reading it. This needs nothing of a league but its rules.

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::file::FileError;
use evenmatch_import::matches::{self, MatchFileError};
use evenmatch_import::name;
use evenmatch_import::riot::{self, RiotFile};
use evenmatch_import::roster::{self, Note, Roster, RosterError};
use evenmatch_ops::{Describe, Document};
use evenmatch_store::export::{self, Archive};
use evenmatch_words::{Action, Code, Problem, Result, Text, text};
use itertools::Itertools;

use super::sheet::Sheet;
use super::{FileKind, Size};
use crate::RECORD_WORDS;
use crate::leagues::read_export;
use crate::sheets::is_table_of_figures;

pub(super) enum Content {
    Export(Vec<Archive>),
    Roster(Roster),
    Sheet(Sheet),
    Riot(RiotFile),
    /// A league's own table of standings or statistics, which only follow from its matches.
    Figures,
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
            Self::Export(_) | Self::Figures => false,
        }
    }
}

pub(super) struct Reader {
    pub(super) rules: Arc<Rules>,
    pub(super) kind: Option<FileKind>,
    pub(super) sheet: matches::Options,
    pub(super) size: Size,
}

impl Reader {
    /// A file's content, with its name.
    pub(super) fn read(&mut self, file: Document) -> Result<(Content, String)> {
        let content = if export::is_export(&file.bytes) {
            Content::Export(read_export(&file, &mut self.size)?)
        } else if file.name.to_ascii_lowercase().ends_with(".rofl") || riot::is_riot_file(&file.bytes) {
            let read = riot::read_with(&file.bytes, Some(&file.name), self.rules.statistics());
            Content::Riot(read.map_err(|fault| file.problem(Code::BadRiotFile, &fault))?)
        } else if self.kind.is_none() && is_table_of_figures(&file.bytes) {
            Content::Figures
        } else {
            self.sheet_or_roster(&file)?
        };
        let (seats, players) = match &content {
            Content::Roster(roster) => (0, roster.entries.len()),
            Content::Sheet(sheet) => (sheet.seats(), sheet.names().len()),
            Content::Riot(file) => {
                let players = file.games.iter().flat_map(|game| &game.players);
                (players.clone().count(), players.map(|player| &player.name).unique().count())
            }
            Content::Export(_) | Content::Figures => (0, 0),
        };
        self.size.add_seats(seats)?;
        self.size.add_players(players)?;
        Ok((content, file.name))
    }

    fn sheet_or_roster(&self, file: &Document) -> Result<Content> {
        if self.kind == Some(FileKind::Roster) {
            return evenmatch_ops::roster::read(file, &self.rules).map(Content::Roster);
        }
        let as_sheet = match matches::read(&file.bytes, &self.rules, &self.sheet) {
            Ok(sheet) => return Ok(Content::Sheet(Sheet::new(sheet, &self.rules))),
            Err(
                fault @ (MatchFileError::NoHeader { .. }
                | MatchFileError::NoResultColumn
                | MatchFileError::NoMatchColumn),
            ) if self.kind.is_none() => fault,
            Err(MatchFileError::File(fault @ FileError::TooManySeats { .. })) => {
                return Err(fault.problem(Code::TooMany));
            }
            Err(fault) => return Err(file.problem(Code::BadSheet, &fault)),
        };
        match roster::read(&file.bytes, &self.rules) {
            Ok(roster) if is_surely_a_roster(&roster) => Ok(Content::Roster(roster)),
            Err(RosterError::Faults { faults, rest })
                if rest.entries.len() >= faults.len() && is_surely_a_roster(&rest) =>
            {
                Err(file.problem(Code::BadRoster, &RosterError::Faults { faults, rest }))
            }
            _ => {
                let neither = text!(RECORD_WORDS, "neither-sheet-nor-roster")
                    .remedy(Action::ReadAsRoster.among(["roster", "matches"]));
                Err(Problem::new(
                    Code::UnknownFile,
                    Text::join(
                        "\n",
                        [neither, text!(RECORD_WORDS, "as-results", fault = as_sheet.describe())],
                    ),
                )
                .about(&file.name))
            }
        }
    }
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
    names_tiers || !roster.notes().iter().any(is_doubt)
}
