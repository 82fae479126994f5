//! League of Legends games from Riot's files: replays, saved API and client JSON, and timelines.
//!
//! [`read`] turns any of them into the same checked [`Game`]. A timeline is a file of its own, so
//! read every file first, then give each [`Timeline`] to its game with [`Timeline::attach`].

mod champion;
mod check;
mod declared;
mod end_of_game;
mod fault;
mod game;
mod history;
mod id;
mod json;
mod replay;
mod roles;
mod timeline;

use evenmatch_balance::Statistic;
use serde_json::Value;

pub use self::champion::Champion;
pub use self::fault::{RiotError, SkipReason, Skipped, TimelineError};
pub use self::game::{Fingerprint, Game, Laning, Mode, Player, Role, Side};
pub use self::id::GameId;
pub use self::replay::is_replay;
pub use self::timeline::Timeline;
use crate::file;

/// The largest replay, and so the largest file that [`read`] takes. Real ones are tens of MB.
pub const MAX_REPLAY_BYTES: usize = 200_000_000;

/// The largest JSON file. A match is about 0.1 MB, and a timeline about 1 MB.
pub const MAX_JSON_BYTES: usize = 16_000_000;

/// The most objects and arrays in a JSON file, each of which takes up to 1 kB once parsed. A timeline
/// has about 3,000.
const MAX_CONTAINERS: usize = 300_000;
/// The most games and timelines in one list.
const MAX_ENTRIES: usize = 10_000;

/// [`is_riot_file`] looks no further than this.
const SNIFFED_BYTES: usize = 16 * 1024;

/// Keys of which Riot's JSON has at least one near its start, in whatever order it was saved.
const TELLTALE_KEYS: [&str; 11] = [
    "championId",
    "dataVersion",
    "frameInterval",
    "frames",
    "gameCreation",
    "gameVersion",
    "leaguePoints",
    "participantId",
    "platformId",
    "statsJson",
    "status_code",
];

/// What one file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RiotFile {
    /// The games that count, in the file's order.
    pub games: Vec<Game>,
    /// The games that do not.
    pub skipped: Vec<Skipped>,
    /// Timelines, which are of use only once attached to their games.
    pub timelines: Vec<Timeline>,
}

/// Whether a file is one for [`read`], judged by its first 16 KiB.
pub fn is_riot_file(bytes: &[u8]) -> bool {
    if replay::is_replay(bytes) {
        return true;
    }
    let start = file::decode(&bytes[..bytes.len().min(SNIFFED_BYTES)]);
    let has_key = |key: &&str| {
        start.split(&format!("\"{key}\"")).skip(1).any(|rest| rest.trim_start().starts_with(':'))
    };
    start.trim_start().starts_with(['{', '[']) && TELLTALE_KEYS.iter().any(has_key)
}

/// Reads a replay or any of Riot's JSON. A name such as `KR-7012345678.rofl`, with or without its
/// folder, supplies the id of a game whose file has none.
///
/// # Errors
///
/// When the file as a whole cannot be read. A game that does not count is no error: it is listed in
/// [`RiotFile::skipped`].
pub fn read(bytes: &[u8], file_name: Option<&str>) -> Result<RiotFile, RiotError> {
    read_with(bytes, file_name, &[])
}

/// As [`read`], and each player also gets those of a rule set's `statistics` that are fields of Riot's.
///
/// # Errors
///
/// As for [`read`].
pub fn read_with(
    bytes: &[u8],
    file_name: Option<&str>,
    statistics: &[Statistic],
) -> Result<RiotFile, RiotError> {
    let named = file_name.and_then(GameId::from_file_name);
    let limit = if replay::is_replay(bytes) { MAX_REPLAY_BYTES } else { MAX_JSON_BYTES };
    if bytes.len() > limit {
        return Err(RiotError::TooLarge { limit });
    }
    if replay::is_replay(bytes) {
        let replay = replay::open(bytes)?;
        let mut file = RiotFile::default();
        file.add(GameId::settle(replay.id, named), replay::read(&replay.metadata, statistics));
        return Ok(file);
    }
    let text = file::decode(bytes);
    if !text.trim_start().starts_with(['{', '[']) {
        return Err(RiotError::NotRiot);
    }
    if text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).nth(MAX_CONTAINERS).is_some() {
        return Err(RiotError::TooManyValues);
    }
    let document = serde_json::from_str(&text)
        .map_err(|error| RiotError::BadJson { line: error.line(), column: error.column() })?;
    read_document(&document, named, statistics)
}

fn read_document(
    document: &Value,
    named: Option<GameId>,
    statistics: &[Statistic],
) -> Result<RiotFile, RiotError> {
    if let Some(status) = document["status"]["status_code"].as_u64().or(document["httpStatus"].as_u64()) {
        return Err(RiotError::SavedError { status });
    }
    let list =
        [document, &document["games"], &document["games"]["games"]].into_iter().find_map(Value::as_array);
    let entries = list.map_or(std::slice::from_ref(document), Vec::as_slice);
    if entries.iter().all(|entry| Kind::of(body(entry)).is_none()) {
        return Err(RiotError::NoGames);
    }
    if entries.len() > MAX_ENTRIES {
        return Err(RiotError::TooManyValues);
    }
    // A file's name cannot stand for each of several games.
    let named = named.filter(|_| entries.len() == 1);
    let mut file = RiotFile::default();
    for entry in entries {
        let (id, body) = (GameId::settle(GameId::in_json(entry, body(entry)), named.clone()), body(entry));
        match Kind::of(body) {
            Some(Kind::Timeline) => file.timelines.push(Timeline::read(body, id)),
            Some(Kind::ReplayMetadata) => file.add(id, replay::read(body, statistics)),
            Some(Kind::EndOfGame) => file.add(id, end_of_game::read(body, statistics)),
            Some(Kind::History) | None => file.add(id, history::read(body, statistics)),
        }
    }
    Ok(file)
}

/// The web API wraps its answers in `info`, and the client does not.
fn body(entry: &Value) -> &Value {
    entry.get("info").unwrap_or(entry)
}

enum Kind {
    Timeline,
    ReplayMetadata,
    EndOfGame,
    History,
}

impl Kind {
    fn of(body: &Value) -> Option<Self> {
        let has = |key| body.get(key).is_some();
        if body["frames"].is_array() {
            Some(Self::Timeline)
        } else if has("statsJson") {
            Some(Self::ReplayMetadata)
        } else if has("gameLength") && has("teams") {
            Some(Self::EndOfGame)
        } else {
            (has("gameDuration") || (has("gameId") && has("participants"))).then_some(Self::History)
        }
    }
}

impl RiotFile {
    fn add(&mut self, id: Option<GameId>, game: Result<Game, SkipReason>) {
        match game {
            Ok(game) => self.games.push(Game { id, ..game }),
            Err(reason) => self.skipped.push(Skipped { id, reason }),
        }
    }
}
