//! How long a search may go on, and how a caller watches or stops it.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::Points;

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// A limit on searches that have no quick proof. Two teams of up to six are always searched
/// to the end.
///
/// The default is counted in work, so a seed gives the same result on any machine.
#[derive(Clone)]
pub struct Budget {
    limit: Limit,
    watcher: Option<Arc<Watcher>>,
}

#[derive(Clone, Copy, Debug)]
enum Limit {
    Work(u64),
    Time(Duration),
}

/// How far a long search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the budget that is spent, from 0 to 1.
    pub spent: f64,
    /// The lowest cost so far, if a valid split is known.
    pub best_cost: Option<Points>,
}

impl Budget {
    /// The steps in the default budget.
    pub const DEFAULT_WORK: u64 = 8_000_000;

    /// Stops after about this many steps of search.
    pub fn work(steps: u64) -> Self {
        Self { limit: Limit::Work(steps), watcher: None }
    }

    /// Stops by the clock. The result then depends on the machine's speed.
    pub fn time(limit: Duration) -> Self {
        Self { limit: Limit::Time(limit), watcher: None }
    }

    /// Calls `watcher` now and then during a long search, from any thread. If it breaks, the
    /// search ends with the best that it has.
    #[must_use]
    pub fn watched(mut self, watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        self.watcher = Some(Arc::new(watcher));
        self
    }

    pub(crate) fn start(&self) -> Allowance {
        Allowance {
            budget: self.clone(),
            started: matches!(self.limit, Limit::Time(_)).then(Instant::now),
            work_done: 0,
            until: 1.0,
            best_cost: None,
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::work(Self::DEFAULT_WORK)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.limit.fmt(f)
    }
}

/// A budget that is being spent, by one search after another.
pub(crate) struct Allowance {
    budget: Budget,
    started: Option<Instant>,
    work_done: u64,
    /// The share of the budget at which the current search must stop.
    pub(crate) until: f64,
    pub(crate) best_cost: Option<Points>,
}

impl Allowance {
    /// Work is booked between parallel rounds only, so thread timing cannot change a result.
    pub(crate) fn book(&mut self, steps: u64) {
        self.work_done += steps;
    }

    /// Caps a planned amount of work at what the current search has left.
    pub(crate) fn grant(&self, steps: u64) -> u64 {
        match self.budget.limit {
            Limit::Work(limit) => {
                steps.min(((limit as f64 * self.until) as u64).saturating_sub(self.work_done))
            }
            Limit::Time(_) => steps,
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.grant(1) == 0 || self.is_interrupted()
    }

    /// Whether the clock or the watcher says to stop.
    pub(crate) fn is_interrupted(&self) -> bool {
        let spent = match self.budget.limit {
            Limit::Work(limit) => self.work_done as f64 / limit.max(1) as f64,
            Limit::Time(limit) => {
                let elapsed = self.started.map_or(Duration::ZERO, |started| started.elapsed());
                elapsed.div_duration_f64(limit.max(Duration::from_nanos(1)))
            }
        };
        let progress = Progress { spent: spent.min(1.0), best_cost: self.best_cost };
        let stopped = self.budget.watcher.as_ref().is_some_and(|watch| watch(progress).is_break());
        stopped || (self.started.is_some() && spent >= self.until)
    }
}

/// Counts the steps of one engine's run.
pub(crate) struct Meter<'a> {
    allowance: Option<&'a Allowance>,
    limit: u64,
    used: u64,
    exhausted: bool,
}

impl<'a> Meter<'a> {
    /// Steps between looks at the clock: about a millisecond of work.
    const POLL_EVERY: u64 = 1 << 13;

    pub(crate) fn new(limit: u64, allowance: &'a Allowance) -> Self {
        Self { allowance: Some(allowance), ..Self::counting(limit) }
    }

    /// A meter that neither the clock nor the watcher can stop.
    pub(crate) fn counting(limit: u64) -> Self {
        Self { allowance: None, limit, used: 0, exhausted: false }
    }

    /// Counts a step, and breaks once the run must stop.
    #[inline]
    pub(crate) fn step(&mut self) -> ControlFlow<()> {
        self.steps(1)
    }

    /// Counts work that takes as long as several steps.
    #[inline]
    pub(crate) fn steps(&mut self, count: u64) -> ControlFlow<()> {
        self.used += count;
        let poll = self.used % Self::POLL_EVERY < count;
        if self.used > self.limit || (poll && self.allowance.is_some_and(Allowance::is_interrupted)) {
            self.exhausted = true;
        }
        if self.exhausted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn used(&self) -> u64 {
        self.used
    }
}
