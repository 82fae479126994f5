//! What a pure operation needs from the program around it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use evenmatch_balance::{MAX_GAMES_LISTED, MAX_TOP, Progress};
use evenmatch_words::{Result, problem};

/// Six digits are enough to vary the sides, and few enough to type again.
const SEEDS: u64 = 1_000_000;

/// Hears how far a long search has come, and may end it.
pub type Watcher = Arc<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>;

/// The surroundings of one request.
#[derive(Clone, Default)]
pub struct Host {
    /// Fresh random bits, for a request that gives no seed.
    pub entropy: u64,
    /// How much may be asked for.
    pub limits: Limits,
    /// Who follows a long search.
    pub watcher: Option<Watcher>,
    /// Whether anyone still waits for the answer.
    pub interest: Interest,
}

/// Whether anyone still waits for an answer. Long work looks at it now and then. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Interest {
    is_lost: Arc<AtomicBool>,
}

impl Interest {
    /// Says that nobody waits any more.
    pub fn lose(&self) {
        self.is_lost.store(true, Ordering::Relaxed);
    }

    /// Whether that has been said.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    /// Refuses to go on with work that nobody waits for.
    pub fn check(&self) -> Result<()> {
        if self.is_lost() { Err(problem!(TimedOut)) } else { Ok(()) }
    }

    /// The same from within work that changes nothing outside itself, and so can be left anywhere. This is no
    /// panic, and logs none.
    pub fn unwind_if_lost(&self) {
        if self.is_lost() {
            std::panic::resume_unwind(Box::new(()));
        }
    }
}

impl Host {
    /// The seed that a request gave, or else a random one.
    pub fn seed(&self, given: Option<u64>) -> u64 {
        given.unwrap_or(self.entropy % SEEDS)
    }
}

/// How much a request may ask for. The default suits someone's own computer.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most splits by `top`.
    pub top: usize,
    /// The most games by `all`.
    pub games: usize,
    /// The longest `time_limit`.
    pub search: Duration,
    /// The most seats in one import, over all its matches. It may have a quarter as many players.
    pub import_seats: Option<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { top: MAX_TOP, games: MAX_GAMES_LISTED, search: Duration::from_secs(3600), import_seats: None }
    }
}
