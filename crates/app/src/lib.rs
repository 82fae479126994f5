//! What users do with a league, a function each. The command line, the pages and the API are three
//! doors to the methods of [`App`].
//!
//! Each method is one transaction, and the process keeps no state, so any number of processes can
//! share a database. The time, seeds and search budgets are arguments.

mod advice;
mod archive;
mod balance;
mod demo;
mod derived;
mod directory;
mod discord;
mod error;
mod evening;
mod fetch;
mod history;
mod import;
mod leagues;
mod links;
mod matches;
mod players;
mod session;
mod sheets;
mod standings;

pub use advice::TuneView;
pub use archive::is_export;
pub use balance::{BalanceRequest, Draft, Lean, NextGame, Proposed};
pub use directory::{PlayerRef, Who};
pub use discord::Discord;
pub use error::{Error, Message, Result};
pub use evening::{AttendanceChange, AttendeeView, EveningView, Presence, ProposalView};
pub use evenmatch_league::{
    Action, Attendance, Feedback, Fit, Forecast, LaneAdvice, Laning, Lead, Line, MatchNumber, Outcome,
    Performance, Pool, Prediction, RatingChange, Source, Tally, Tuning, Verdict, Weights,
};
pub use evenmatch_store::{LeagueId, Location};
pub use fetch::{Fetched, FetchedPlayer, Riot};
pub use history::{HistoryPage, HistoryRequest, MatchSeat, MatchTeam, MatchView, RevisionView, VoteCount};
pub use import::{FileKind, ImportFile, ImportOptions, Imported, LinkSuggestion, Linking, MAX_IMPORT_BYTES};
pub use leagues::{LeagueView, NewLeague, SeasonView, SettingsChange};
pub use links::{Grant, LinkView, MintedLink, Privilege, PublicUrl};
pub use matches::{Correction, GameRequest, GameResult, ProposalResult, Recorded, SeatRequest, Undone};
pub use players::{PlayerChange, PlayerView, RoleStrength, StrengthView, TierView};
pub use sheets::Sheet;
pub use standings::{
    NamedLine, PairingView, Period, PlayerPage, RatingPoint, StandingView, StandingsView, StatsView,
};

use evenmatch_report::catalog;
use evenmatch_report::words::Catalog;
use evenmatch_store::{Access, Store};

/// The notice that Riot requires wherever its data is shown, in the words that Riot prescribes.
pub const RIOT_NOTICE: &str = "evenmatch isn't endorsed by Riot Games and doesn't reflect the views or opinions \
    of Riot Games or anyone officially involved in producing or managing Riot Games properties. Riot Games, \
    and all associated properties are trademarks or registered trademarks of Riot Games, Inc.";

static WORDS: Catalog = catalog!("app");

/// A database of leagues. Clones share its connections.
#[derive(Clone)]
pub struct App {
    store: Store,
}

impl App {
    /// Where the command line and the web app keep their data unless told otherwise.
    pub fn data_folder() -> std::path::PathBuf {
        dirs::data_local_dir().unwrap_or_default().join("evenmatch")
    }

    /// Reads a path or a `postgres://` address. `None` stands for the default.
    pub fn locate(text: Option<&str>) -> Result<Location> {
        Ok(text.map_or_else(|| Ok(Location::File(Self::data_folder().join("leagues.db"))), Location::parse)?)
    }

    /// Opens a database, creating or updating its tables. The runtime needs its I/O and timers on.
    pub async fn open(location: &Location) -> Result<Self> {
        Ok(Self { store: Store::open(location).await? })
    }

    /// Succeeds if the database answers.
    pub async fn ping(&self) -> Result<()> {
        Ok(self.store.begin(Access::Read).await?.commit().await?)
    }

    /// Waits for work in hand, then closes every connection.
    pub async fn close(&self) {
        self.store.close().await;
    }
}

/// Runs heavy work where it cannot stall other requests.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(value) => value,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop this task too.
        Err(Err(_)) => std::future::pending().await,
    }
}

/// Times far out of range come only from a damaged database, and are shown as 1970.
fn timestamp(seconds: evenmatch_league::Seconds) -> jiff::Timestamp {
    jiff::Timestamp::from_second(seconds).unwrap_or_default()
}

fn digest(text: &str) -> String {
    use sha2::Digest;
    hex::encode(&sha2::Sha256::digest(text)[..16])
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
