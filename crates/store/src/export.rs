//! Whole leagues as JSON, out and in again. Links and the webhook are secrets, and stay behind with the channel.

use evenmatch_import::file;
use evenmatch_league::cup::Cup;
use evenmatch_league::{Event, Player, Record, Seconds, Settings, Vote};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::stored::{self, convert};
use crate::{OpenLeague, Result};

const FORMAT: &str = "evenmatch-leagues";
const VERSION: u32 = 2;

/// All that an export holds of one league.
pub struct Archive {
    /// Its name.
    pub name: String,
    /// When it was created.
    pub created_at: Seconds,
    /// How it is run.
    pub settings: Settings,
    /// Everyone, the nameless included.
    pub players: Vec<Player>,
    /// Every match, void ones included.
    pub matches: Vec<Record>,
    /// The votes on them.
    pub votes: Vec<Vote>,
    /// The evenings, oldest first.
    pub events: Vec<Event>,
    /// Oldest first.
    pub cups: Vec<Cup>,
}

/// Why a file cannot be read as an export.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ExportError {
    #[error(transparent)]
    Unreadable(#[from] serde_json::Error),
    #[error("a newer version wrote it")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct File<L> {
    format: String,
    version: u32,
    leagues: L,
}

#[derive(Serialize, Deserialize)]
struct League {
    name: String,
    created_at: i64,
    settings: stored::Settings,
    players: Vec<stored::Player>,
    matches: Vec<stored::Record>,
    votes: Vec<stored::Vote>,
    /// It is read only where there are no `events`, as in format 1.
    evening: stored::Evening,
    events: Option<Vec<stored::Event>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cups: Vec<stored::Cup>,
}

/// Whether a file is what [`write`] gives.
pub fn is_export(bytes: &[u8]) -> bool {
    file::is_json_of_format(bytes, FORMAT)
}

/// How many players an export lists, found without keeping any. It is 0 for what [`read`] would refuse.
pub fn count_players(bytes: &[u8]) -> usize {
    #[derive(Deserialize)]
    struct Outline {
        players: Vec<IgnoredAny>,
    }
    let file = serde_json::from_str::<File<Vec<Outline>>>(&file::decode(bytes));
    file.map_or(0, |file| file.leagues.iter().map(|league| league.players.len()).sum())
}

/// Leagues as JSON of the present format.
pub fn write(archives: Vec<Archive>) -> String {
    let leagues = archives.into_iter().map(|archive| League {
        name: archive.name,
        created_at: archive.created_at,
        settings: archive.settings.into(),
        players: convert(archive.players),
        matches: convert(archive.matches),
        votes: convert(archive.votes),
        evening: archive.events.last().map(stored::Evening::of).unwrap_or_default(),
        events: Some(convert(archive.events)),
        cups: convert(archive.cups),
    });
    let file = File { format: FORMAT.to_owned(), version: VERSION, leagues: leagues.collect::<Vec<_>>() };
    crate::sql::to_json(&file) + "\n"
}

/// Reads an export of any format so far. It does not check that the parts of a league agree.
pub fn read(bytes: &[u8]) -> std::result::Result<Vec<Archive>, ExportError> {
    let text = file::decode(bytes);
    let text = stored::without_controls(&text);
    if serde_json::from_str::<File<IgnoredAny>>(&text)?.version > VERSION {
        return Err(ExportError::Newer);
    }
    let archive = |league: League| {
        let matches = convert(league.matches);
        let events =
            league.events.map_or_else(|| Vec::from_iter(league.evening.into_event(&matches)), convert);
        Archive {
            name: league.name,
            created_at: league.created_at,
            settings: league.settings.into(),
            players: convert(league.players),
            matches,
            votes: convert(league.votes),
            events,
            cups: convert(league.cups),
        }
    };
    Ok(serde_json::from_str::<File<Vec<League>>>(&text)?.leagues.into_iter().map(archive).collect())
}

impl OpenLeague {
    /// The whole league.
    pub async fn archive(&mut self) -> Result<Archive> {
        let league = self.league.clone();
        Ok(Archive {
            name: league.name,
            created_at: league.created_at,
            settings: league.settings,
            players: self.roster().await?.players().to_vec(),
            matches: self.matches_during(Seconds::MIN..Seconds::MAX).await?,
            votes: self.votes(None).await?,
            events: self.events().await?,
            cups: self.cups(u32::MAX).await?.into_iter().rev().collect(),
        })
    }
}
