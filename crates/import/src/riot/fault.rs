//! Why a file cannot be read, a game does not count, or a timeline finds no game.

use super::GameId;

/// Why a whole file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RiotError {
    #[error("the file is larger than {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the JSON holds too many values")]
    TooManyValues,
    #[error("the file is neither a replay nor JSON")]
    NotRiot,
    #[error("the replay has the unknown layout {version}")]
    UnknownReplayLayout { version: u8 },
    #[error("the replay is cut short or damaged, or was saved without a scoreboard")]
    DamagedReplay,
    #[error("the JSON is invalid at line {line}, column {column}")]
    BadJson { line: usize, column: usize },
    #[error("the file holds an error answer with status {status}, not a game")]
    SavedError { status: u64 },
    #[error("the JSON holds no game and no timeline")]
    NoGames,
}

/// A game that does not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Its id, where known.
    pub id: Option<GameId>,
    /// Why it does not count.
    pub reason: SkipReason,
}

/// Why a game does not count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SkipReason {
    #[error("the game was remade")]
    Remake,
    #[error("the game ended after only {seconds} seconds")]
    TooShort { seconds: u64 },
    #[error("the game was abandoned")]
    Abandoned,
    #[error("the game was Arena")]
    Arena,
    #[error("the game's mode, {mode}, is neither Summoner's Rift nor ARAM")]
    OtherMode { mode: String },
    #[error("the game was {blue} against {red}, not five against five")]
    NotFiveAgainstFive { blue: usize, red: usize },
    #[error("bots played in the game")]
    Bots,
    #[error("the entry is a summary that lists one player only")]
    Summary,
    #[error("the game has no scoreboard")]
    NoScoreboard,
    #[error("the game has no single winner")]
    NoWinner,
    #[error("a player has no usable name")]
    Nameless,
    #[error("{name} appears twice")]
    RepeatedPlayer { name: String },
    #[error("the field {field} is missing or invalid")]
    BadField { field: &'static str },
}

/// Why a timeline was not attached.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TimelineError {
    #[error("the timeline holds no players' figures")]
    Empty,
    #[error("the timeline belongs to none of the games")]
    NoGame,
}
