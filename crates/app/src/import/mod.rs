//! Files into a league: all of them, or none.

mod file;
mod pairing;
mod riot;
mod sheet;

use std::sync::Arc;

use evenmatch_import::riot::Champion;
use evenmatch_league::{Game, MatchNumber, Record, Seconds, Source};
use evenmatch_ops::Document;
use evenmatch_ops::names::quoted;
use evenmatch_ops::rating::SheetOptions;
use evenmatch_words::{Result, problem};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::file::Content;
use crate::session::Session;
use crate::{League, LeagueOperation, Note, PlayerRef, Privilege, blocking};

/// The largest file of any kind. Each reader has a limit of its own below this.
pub const MAX_IMPORT_BYTES: usize = 500_000_000;

/// Imports rosters, match sheets, replays, Riot's JSON, or the export of one league into an empty one: all
/// of them, or none. What the league already has is not added again.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// The files.
    pub files: Vec<Document>,
    /// What the sheets and text files are, if their content does not say.
    pub kind: Option<FileKind>,
    /// For match sheets.
    pub sheet: SheetOptions,
    /// For Riot IDs that the league does not know.
    pub links: Linking,
    /// Each is `PLAYER=RIOT_ID`: names to make one person first, as a suggestion asks.
    pub link: Vec<String>,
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
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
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
    pub skipped: Vec<Note>,
    /// Riot IDs that seem to be players whom the league knows by other names.
    pub suggestions: Vec<LinkSuggestion>,
    /// What was assumed on the way.
    pub notes: Vec<Note>,
}

/// A Riot ID that sat where a player was meant to. An import's `link` makes them one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LinkSuggestion {
    /// The player.
    pub player: PlayerRef,
    /// The Riot ID.
    pub riot_id: String,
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

impl LeagueOperation for Import {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Imported;

    async fn run(self, league: League) -> Result<Imported> {
        let rules = league.rules().await?;
        let Self { files, kind, sheet, links, link } = self;
        let sheet = sheet.checked()?;
        let pair = |text: &String| {
            let (player, riot_id) =
                text.rsplit_once('=').ok_or_else(|| problem!(BadLinkPair, text = quoted(text)))?;
            Ok((player.to_owned(), riot_id.to_owned()))
        };
        let pairs = link.iter().map(pair).collect::<Result<Vec<_>>>()?;
        let reader = file::Reader { rules: Arc::clone(&rules), kind, sheet, now: league.call.now };
        let contents =
            blocking(move || files.into_iter().map(|file| reader.read(file)).collect::<Result<Vec<_>>>())
                .await?;

        let mut session = league.write().await?;
        session.check_rules(&rules)?;
        for (player, riot_id) in pairs {
            let player = session.people.find(&player.as_str().into())?;
            session.link(player, &riot_id).await?;
        }
        let report = session.import(contents, links).await?;
        session.commit().await?;
        Ok(report)
    }
}

impl Session {
    async fn import(&mut self, mut contents: Vec<(Content, String)>, linking: Linking) -> Result<Imported> {
        if contents.iter().any(|(content, _)| matches!(content, Content::Export(_))) {
            let only = contents.pop().filter(|_| contents.is_empty());
            let Some((Content::Export(leagues), _)) = only else { return Err(problem!(ExportAlone)) };
            let [archive] = leagues.try_into().map_err(|_| problem!(ExportOfSeveral))?;
            return self.restore(archive).await;
        }
        let mut batch = Batch {
            added: Vec::new(),
            changed: Vec::new(),
            first_number: self.db.next_number().await?,
            step: self.next_step().await?,
            now: self.call.now,
            report: Imported::default(),
        };
        let mut sheets = Vec::new();
        let mut riot_files = Vec::new();
        // Rosters come first, so that the games know whose main role is which.
        for (content, name) in contents {
            match content {
                Content::Roster(roster) => self.people.import_roster(&roster, &name, &mut batch.report)?,
                Content::Sheet(sheet) => sheets.push((sheet, name)),
                Content::Riot(file) => riot_files.push((file, name)),
                Content::Export(_) => {}
            }
        }
        self.import_sheets(sheets, &mut batch).await?;
        let from_sheets = batch.added.len();
        self.import_riot(riot_files, linking, &mut batch).await?;

        let Batch { added, changed, mut report, .. } = batch;
        report.matches_added = added.len();
        report.last_match = added.last().map(|record| record.number);
        report.players_added = self.people.newcomers().count();
        // One replay is tonight's result, and more are an archive.
        if let [record] = &added[..]
            && record.game.source == Source::Riot
        {
            self.announce(record);
        }
        self.tell_evening(&added[from_sheets..]).await?;
        self.replace(&changed).await?;
        self.add(added).await?;
        Ok(report)
    }
}
