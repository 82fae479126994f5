//! Files into a league: all of them, or none.

mod pairing;
mod riot;
mod roster;
mod sheet;

use evenmatch_balance::Rules;
use evenmatch_import::matches::{self, MatchFile, MatchFileError};
use evenmatch_import::riot::{Champion, RiotFile};
use evenmatch_import::roster::{Note, Roster, RosterError};
use evenmatch_league::{Game, MatchNumber, Record, Seconds};
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::archive::{self, LeagueExport};
use crate::error::message;
use crate::{App, Error, LeagueId, Message, PlayerRef, Result, blocking};

/// The largest file of any kind. Each reader has a limit of its own below this.
pub const MAX_IMPORT_BYTES: usize = 500_000_000;

/// A file to import.
#[derive(Clone, Debug)]
pub struct ImportFile {
    /// Its name. A replay's holds the game's id.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// How to read files. The default suits most.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// What the sheets and text files are, if their content does not say.
    pub kind: Option<FileKind>,
    /// For match sheets.
    pub sheet: matches::Options,
    /// For Riot IDs that the league does not know.
    pub linking: Linking,
}

/// What a sheet or text file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    /// Players, with their tiers and roles.
    Roster,
    /// Results.
    Matches,
}

/// What to do when a game from Riot looks like one of tonight's under other names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Linking {
    /// Suggest who is who. A game that would double a recorded one is held back.
    #[default]
    Suggest,
    /// Link the names as they would have been suggested.
    Accept,
    /// Take the game for another one, and unknown Riot IDs for new players.
    Ignore,
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Imported {
    /// How many matches are new.
    pub matches_added: usize,
    /// How many the league already had.
    pub repeats: usize,
    /// The matches that it already had, and that got a scoreboard or a timeline.
    pub completed: Vec<MatchNumber>,
    /// The number of the last new match.
    pub last_match: Option<MatchNumber>,
    /// How many players are new.
    pub players_added: usize,
    /// How many had their tier, roles or partners changed.
    pub players_updated: usize,
    /// The games that do not count, each with its reason.
    pub skipped: Vec<Message>,
    /// Riot IDs that seem to be players whom the league knows by other names.
    pub suggestions: Vec<LinkSuggestion>,
    /// What was assumed on the way.
    pub notes: Vec<Message>,
}

/// A Riot ID that sat where a player was meant to. [`App::add_alias`] makes them one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LinkSuggestion {
    /// The player.
    pub player: PlayerRef,
    /// The Riot ID.
    pub riot_id: String,
}

enum Content {
    Export(Vec<LeagueExport>),
    Roster(Roster),
    Sheet(MatchFile),
    Riot(RiotFile),
}

/// The matches of one import, which share a step and so are undone together.
struct Batch {
    added: Vec<Record>,
    changed: Vec<Record>,
    first_number: MatchNumber,
    step: u32,
    now: Seconds,
    report: Imported,
}

impl Batch {
    fn add(&mut self, game: Game, keys: Vec<String>) -> MatchNumber {
        let number = self.first_number + self.added.len() as u32;
        self.added.push(Record { keys, ..Record::new(number, game, self.step, self.now) });
        number
    }
}

/// One spelling for each champion that Riot has, and any other word as it stands.
pub(crate) fn champion_name(text: &str) -> String {
    Champion::from_name(text).map_or_else(|| text.to_owned(), |champion| champion.name().to_owned())
}

impl App {
    /// Imports rosters, match sheets, replays, Riot's JSON, or the export of one league into an
    /// empty one. What the league already has is not added again.
    pub async fn import(
        &self,
        league: LeagueId,
        files: Vec<ImportFile>,
        options: ImportOptions,
        now: Timestamp,
    ) -> Result<Imported> {
        let mut session = self.write(league).await?;
        let (rules, linking) = (session.rules.clone(), options.linking);
        let read_all = move || {
            files
                .into_iter()
                .map(|file| Ok((read(&file, &rules, &options)?, file.name)))
                .collect::<Result<Vec<_>>>()
        };
        let mut contents = blocking(read_all).await?;
        if contents.iter().any(|(content, _)| matches!(content, Content::Export(_))) {
            let only = contents.pop().filter(|_| contents.is_empty());
            let Some((Content::Export(leagues), _)) = only else {
                return Err(Error::BadInput(message!("export-alone")));
            };
            let [export] = leagues.try_into().map_err(|_| Error::BadInput(message!("export-of-several")))?;
            let report = session.restore(export).await?;
            session.commit().await?;
            return Ok(report);
        }

        let first_new = session.people.roster().next_id();
        let (first_number, step) = (session.db.next_number().await?, session.db.last_step().await? + 1);
        let mut batch = Batch {
            added: Vec::new(),
            changed: Vec::new(),
            first_number,
            step,
            now: now.as_second(),
            report: Imported::default(),
        };
        let (mut sheets, mut riot_files) = (Vec::new(), Vec::new());
        // Rosters come first, so that the games know whose main role is which.
        for (content, name) in contents {
            match content {
                Content::Roster(roster) => session.import_roster(&roster, &name, &mut batch.report)?,
                Content::Sheet(sheet) => sheets.push((sheet, name)),
                Content::Riot(file) => riot_files.push((file, name)),
                Content::Export(_) => {}
            }
        }
        session.import_sheets(sheets, &mut batch).await?;
        let from_sheets = batch.added.len();
        session.import_riot(riot_files, linking, &mut batch).await?;

        let Batch { added, changed, mut report, .. } = batch;
        (report.matches_added, report.last_match) = (added.len(), added.last().map(|record| record.number));
        report.players_added = (session.people.roster().next_id().0 - first_new.0) as usize;
        session.tell_evening(&added[from_sheets..], now).await?;
        session.replace(&changed).await?;
        session.add(added).await?;
        session.commit().await?;
        Ok(report)
    }
}

fn read(file: &ImportFile, rules: &Rules, options: &ImportOptions) -> Result<Content> {
    let bad = |message: Message| Error::BadInput(message.about(&file.name));
    if archive::is_export(&file.bytes) {
        return archive::read(&file.bytes).map(Content::Export).map_err(bad);
    }
    let is_replay = file.name.to_ascii_lowercase().ends_with(".rofl");
    if is_replay || evenmatch_import::riot::is_riot_file(&file.bytes) {
        let read = evenmatch_import::riot::read(&file.bytes, Some(&file.name));
        return read.map(Content::Riot).map_err(|fault| bad(Message::of("bad-riot-file", &fault)));
    }
    let sheet = || matches::read(&file.bytes, rules, &options.sheet);
    let roster = || evenmatch_import::roster::read(&file.bytes, rules);
    let bad_sheet = |fault: &MatchFileError| bad(Message::of("bad-sheet", fault));
    let bad_roster = |fault: &RosterError| bad(Message::of("bad-roster", fault));
    match options.kind {
        Some(FileKind::Matches) => sheet().map(Content::Sheet).map_err(|fault| bad_sheet(&fault)),
        Some(FileKind::Roster) => roster().map(Content::Roster).map_err(|fault| bad_roster(&fault)),
        None => match sheet() {
            Ok(sheet) => Ok(Content::Sheet(sheet)),
            Err(
                fault @ (MatchFileError::NoHeader { .. }
                | MatchFileError::NoResultColumn
                | MatchFileError::NoMatchColumn),
            ) => match roster() {
                Ok(roster) if is_surely_a_roster(&roster) => Ok(Content::Roster(roster)),
                Err(RosterError::Faults { faults, rest })
                    if rest.entries.len() >= faults.len() && is_surely_a_roster(&rest) =>
                {
                    Err(bad_roster(&RosterError::Faults { faults, rest }))
                }
                _ => Err(bad(message_with_hint(&fault))),
            },
            Err(fault) => Err(bad_sheet(&fault)),
        },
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

fn message_with_hint(fault: &MatchFileError) -> Message {
    use evenmatch_report::Localize;
    let hint = message!("neither-sheet-nor-roster");
    Message::new("unknown-file", |lang| [fault.localize(lang), hint.localize(lang)].iter().join("\n"))
}
