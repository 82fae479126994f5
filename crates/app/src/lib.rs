//! The operations on a league. Every door runs these, and has no rule of its own.
//!
//! An operation is a request type that implements [`LeagueOperation`] or [`Operation`]. It comes with
//! a [`Caller`], whose [`Actor`] must have the privilege that it needs, and it makes its change in one
//! transaction or not at all. The process keeps no state, so any number of them can share a database.

mod access;
mod advice;
pub mod channel;
mod cups;
mod derived;
mod draft;
mod evening;
mod fetch;
mod import;
mod leagues;
mod links;
mod matches;
mod note;
mod notices;
mod operation;
mod people;
mod quotas;
mod readings;
mod refusal;
mod session;
mod share;
mod sheets;
mod standings;
mod steps;

use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use evenmatch_league::{
    Account, Action, Attendance, Feedback, Fit, Forecast, LONGEST_SERIES, LaneAdvice, Laning, Lead, LeagueId,
    Line, Lobbies, MIN_GAMES_TO_TUNE, MatchNumber, Outcome, Performance, Pool, Prediction, RatingChange,
    Source, Tally, Trust, Tuning, Verdict, Weights,
};
pub use evenmatch_ops::RIOT_NOTICE;
pub use evenmatch_store::export::is_export;
use evenmatch_store::{Access, Store};
pub use evenmatch_store::{Location, Upgrade};
use evenmatch_words::{Catalog, Problem, Result, catalog};

pub use self::access::{Actor, ChatUser, Privilege};
pub use self::advice::*;
pub use self::cups::*;
pub use self::evening::*;
pub use self::fetch::{FetchMatches, FetchPlayers, Fetched, FetchedPlayer};
pub use self::import::*;
pub use self::leagues::*;
pub use self::links::*;
pub use self::matches::*;
pub use self::note::Note;
pub use self::notices::{Panel, PostTeams, ShowChannel, Webhook};
pub use self::operation::{Call, Caller, League, LeagueOperation, Operation, Permit};
pub use self::people::*;
pub use self::quotas::Quotas;
pub use self::share::{Block, Card, CardRow, ShareEvening, ShareMatch, SharePlayer, ShareStandings, Shared};
pub use self::sheets::{Export, Sheet};
pub use self::standings::*;
pub use self::steps::{Change, Changes, ReadChanges, RedoRequest, UndoRequest, Undone};

static WORDS: Catalog = catalog!("app");
/// What imports and undoing have to say.
static RECORD_WORDS: Catalog = catalog!("record");

/// A database of leagues. Clones share its connections.
#[derive(Clone)]
pub struct App {
    store: Store,
    setup: Arc<Setup>,
    notifier: Arc<notices::Notifier>,
    refits: Arc<Mutex<derived::Refits>>,
}

/// The choices of whoever runs the program. None of them is ever a request's.
#[derive(Default)]
pub struct Setup {
    /// Whether only the owner may create leagues.
    pub closed: bool,
    /// How much anyone else may add.
    pub quotas: Quotas,
    /// Where other people reach the server. Without it, a link is a bare token.
    pub public_url: Option<PublicUrl>,
    /// Stands in for all of Discord's hosts.
    pub discord_url: Option<String>,
    /// Stands in for Riot's API.
    pub riot_url: Option<String>,
    /// Whether the process is too short-lived to prepare refits. See [`App::take_refits_left`].
    pub leaves_refits: bool,
    /// Hears what happens beside an operation's answer, on any thread.
    pub listener: Option<Box<dyn Fn(Aside) + Send + Sync>>,
}

/// Something that is no part of any answer.
pub enum Aside {
    /// A result was recorded, but Discord did not take its notice.
    NotPosted(Problem),
    /// Riot's rate limit calls for this long a pause.
    WaitingForRiot(Duration),
}

impl Setup {
    fn tell(&self, aside: Aside) {
        if let Some(listener) = &self.listener {
            listener(aside);
        }
    }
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
    pub async fn open(location: &Location, setup: Setup) -> Result<Self> {
        let store = Store::open(location).await?;
        Ok(Self { store, setup: Arc::new(setup), notifier: Arc::default(), refits: Arc::default() })
    }

    /// What opening it did to a database of an older format.
    pub fn upgrade(&self) -> Option<&Upgrade> {
        self.store.upgrade()
    }

    /// How it was set up.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Succeeds if the database answers.
    pub async fn ping(&self) -> Result<()> {
        Ok(self.store.begin(Access::Read).await?.commit().await?)
    }

    /// Waits for work and notices in hand, then closes every connection.
    pub async fn close(&self) {
        self.abandon_refits();
        self.notifier.finish().await;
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

/// For stored data that breaks what the rest of the program relies on.
fn damaged(what: impl std::fmt::Display) -> Problem {
    evenmatch_store::Error::Damaged(what.to_string()).into()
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
    assert_eq!(RECORD_WORDS.faults(), [""; 0]);
}
