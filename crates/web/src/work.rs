//! Bounds on computing. Each kind of work has its own turns, so that none waits for another's.

use std::sync::Arc;

use evenmatch_import::riot::is_replay;
use evenmatch_ops::Document;
use evenmatch_ops::rating::HistoryInput;
use evenmatch_words::problem;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::failure::Failure;

/// Text up to this size is read in about the time that it takes to hand it to another thread and back.
const INSTANT_BYTES: usize = 1_000;
/// Text up to this size is read in a few milliseconds. A workbook of any size may unpack to far more.
const QUICK_BYTES: usize = 16_000;
/// A sheet of up to this size has a thousand matches of five a side.
const LIGHT_BYTES: usize = 100_000;
/// A replay is as much work as this much of a sheet.
const REPLAY_WEIGHT: usize = 2_000;

pub(crate) struct Work {
    /// What takes a few milliseconds at most.
    pub(crate) quick: Lane,
    /// Searches that may use their whole budget.
    pub(crate) search: Lane,
    /// Importing or rating an evening's files, which should not wait for someone's archive.
    pub(crate) light: Lane,
    /// Any larger import.
    imports: Lane,
    /// Exports and fits.
    pub(crate) bulk: Lane,
    /// What waits for Riot's rate limit, for minutes at a time.
    pub(crate) riot: Lane,
    pub(crate) lab: Lane,
    /// The lab's own, or a study would hold up the searches that use the global pool.
    pub(crate) lab_threads: ThreadPool,
}

pub(crate) struct Lane {
    /// For those who work or wait. Anyone else is turned away at once.
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

/// It goes along with the work, which takes a moment to notice that its client has hung up.
struct Turn {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Work {
    pub(crate) fn new() -> Result<Self, ThreadPoolBuildError> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            quick: Lane::new(2 * cores, 2000),
            search: Lane::new(cores.div_ceil(2), 16),
            light: Lane::new(cores.max(2), 64),
            imports: Lane::new(cores.div_ceil(2), 8),
            bulk: Lane::new(cores.div_ceil(2), 8),
            riot: Lane::new(2, 2),
            lab: Lane::new(1, 2),
            lab_threads: ThreadPoolBuilder::new().build()?,
        })
    }

    pub(crate) fn for_reading(&self, file: &[u8]) -> &Lane {
        self.for_searching(file.len() <= QUICK_BYTES && !is_workbook(file))
    }

    pub(crate) fn for_importing<'a>(&self, files: impl IntoIterator<Item = &'a Document>) -> &Lane {
        if are_light(files) { &self.light } else { &self.imports }
    }

    pub(crate) fn for_rating(&self, history: &HistoryInput) -> &Lane {
        if are_light(history.roster.iter().chain([&history.matches])) { &self.light } else { &self.bulk }
    }

    pub(crate) fn for_searching(&self, is_quick: bool) -> &Lane {
        if is_quick { &self.quick } else { &self.search }
    }
}

impl Lane {
    fn new(working: usize, waiting: usize) -> Self {
        Self { places: Arc::new(Semaphore::new(working + waiting)), turns: Arc::new(Semaphore::new(working)) }
    }

    async fn turn(&self) -> Result<Turn, Failure> {
        let busy = || problem!(Busy);
        let place = self.places.clone().try_acquire_owned().map_err(|_| busy())?;
        Ok(Turn { _permits: [place, self.turns.clone().acquire_owned().await.map_err(|_| busy())?] })
    }

    /// Computes something off the threads that serve requests.
    pub(crate) async fn compute<T: Send + 'static, E: Into<Failure>>(
        &self,
        work: impl FnOnce() -> Result<T, E> + Send + 'static,
    ) -> Result<T, Failure> {
        let turn = self.turn().await?;
        tokio::task::spawn_blocking(move || (work().map_err(Into::into), turn).0).await.map_err(internal)?
    }

    /// Runs one of the app's heavier functions.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl Future<Output = evenmatch_words::Result<T>> + Send + 'static,
    ) -> Result<T, Failure> {
        let turn = self.turn().await?;
        Ok(tokio::spawn(async move { (work.await, turn).0 }).await.map_err(internal)??)
    }
}

/// Whether a request may be read on the thread that serves it. A query can hold a rule set.
pub(crate) fn is_read_instantly(query: Option<&str>, body: &[u8]) -> bool {
    query.map_or(0, str::len) + body.len() <= INSTANT_BYTES && !is_workbook(body)
}

/// Whether some files are an evening's worth. Of a replay only the scoreboard is read.
fn are_light<'a>(files: impl IntoIterator<Item = &'a Document>) -> bool {
    let weight = |file: &Document| match &file.bytes {
        bytes if is_workbook(bytes) => LIGHT_BYTES + 1,
        bytes if is_replay(bytes) => REPLAY_WEIGHT,
        bytes => bytes.len(),
    };
    files.into_iter().map(weight).sum::<usize>() <= LIGHT_BYTES
}

fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(b"PK")
}

fn internal(error: tokio::task::JoinError) -> Failure {
    tracing::error!(%error, "a task failed");
    problem!(Internal).into()
}

#[test]
fn an_evenings_files_do_not_wait_behind_an_archive() {
    let file = |start: &str, bytes: usize| Document::new(start.to_owned() + &"x".repeat(bytes));
    assert!(are_light(&[file("winner,loser", 30_000)]));
    assert!(are_light(&vec![file("RIOT\x02\0", 200_000); 8]));
    assert!(!are_light(&vec![file("winner,loser", 30_000); 4]));
    assert!(!are_light(&[file("PK", 100)]));
}

#[tokio::test]
async fn a_full_lane_turns_work_away_and_leaves_the_others_free() {
    let work = Work::new().unwrap();
    let (lane, mut context) = (Lane::new(1, 1), std::task::Context::from_waker(std::task::Waker::noop()));
    let working = lane.turn().await.ok().unwrap();
    let mut waiting = std::pin::pin!(lane.turn());
    assert!(waiting.as_mut().poll(&mut context).is_pending());
    assert!(lane.turn().await.is_err());
    assert_eq!(work.quick.compute(|| Ok::<_, Failure>(7)).await.ok(), Some(7));
    drop(working);
    assert!(waiting.await.is_ok());
}
