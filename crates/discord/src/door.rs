//! What every part of a connected bot can reach.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use evenmatch_app::{Actor, App, Caller, LeagueId};
use evenmatch_discord_http::Client;
use evenmatch_ops::Host;
use evenmatch_words::Lang;
use jiff::Timestamp;
use tokio::sync::{OwnedMutexGuard, Semaphore, watch};

use crate::keeper::Keepers;
use crate::servers::Servers;
use crate::{Identity, Reporter};

/// Each is held in memory while it is read.
const REPLAYS_AT_ONCE: usize = 2;
const LONGEST_BACKOFF: Duration = Duration::from_secs(60);

pub(crate) struct Door {
    pub(crate) app: App,
    pub(crate) client: Arc<Client>,
    pub(crate) identity: Identity,
    pub(crate) reporter: Reporter,
    pub(crate) servers: Servers,
    pub(crate) keepers: Keepers,
    pub(crate) replays: Semaphore,
    /// Two at once could each make a league for the same channel.
    pub(crate) bindings: Semaphore,
    /// When the gateway last connected, unless it is down.
    listening_since: watch::Sender<Option<i64>>,
    turns: Mutex<HashMap<LeagueId, Arc<tokio::sync::Mutex<()>>>>,
}

impl Door {
    pub(crate) fn new(app: App, client: Arc<Client>, identity: Identity, reporter: Reporter) -> Self {
        Self {
            app,
            client,
            identity,
            reporter,
            servers: Servers::new(),
            keepers: Keepers::default(),
            replays: Semaphore::new(REPLAYS_AT_ONCE),
            bindings: Semaphore::new(1),
            listening_since: watch::Sender::new(None),
            turns: Mutex::default(),
        }
    }

    pub(crate) fn set_listening(&self, is_listening: bool) {
        self.listening_since.send_replace(is_listening.then(now));
    }

    /// Waits until the gateway is up, and says since when it has been.
    pub(crate) async fn listening_since(&self) -> i64 {
        let since = self.listening_since.subscribe().wait_for(Option::is_some).await.map(|since| *since);
        since.ok().flatten().unwrap_or_else(now)
    }

    /// Waits behind the league's earlier changes. While the database is locked, that keeps a click that came in time
    /// ahead of the end of its ready check, and keeps clicks from using up the connections.
    pub(crate) async fn turn(&self, league: LeagueId) -> OwnedMutexGuard<()> {
        let line = lock(&self.turns).entry(league).or_default().clone();
        line.lock_owned().await
    }
}

pub(crate) fn caller(actor: Actor, lang: Lang) -> Caller {
    let host = Host { entropy: getrandom::u64().unwrap_or_default(), ..Host::default() };
    Caller { actor, voice: lang.into(), host, clock: Timestamp::now }
}

pub(crate) fn now() -> i64 {
    Timestamp::now().as_second()
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How long to wait after so many earlier failures in a row.
pub(crate) fn backoff(failures: u32) -> Duration {
    Duration::from_secs(2u64.saturating_pow(failures)).min(LONGEST_BACKOFF)
}

/// The client blocks, so its requests are made off the async threads.
pub(crate) async fn off_thread<T: Send + 'static>(
    client: &Arc<Client>,
    requests: impl FnOnce(&Client) -> evenmatch_discord_http::Result<T> + Send + 'static,
) -> evenmatch_discord_http::Result<T> {
    let client = client.clone();
    let done = tokio::task::spawn_blocking(move || requests(&client)).await;
    done.unwrap_or(Err(evenmatch_discord_http::Error::Unreachable))
}
