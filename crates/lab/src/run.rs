//! Runs a plan on every core.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use itertools::Itertools;
use rayon::prelude::*;

use crate::compare::compare;
use crate::effect;
use crate::merge::merge;
use crate::model::Run;
use crate::outcome::{Case, Findings, Outcome};
use crate::plan::Plan;

/// Figures come from about this many runs in all, which bounds the memory that they take.
const CHARTED_RUNS: usize = 100;
/// Progress is summed in these parts of a run.
const TICKS: f64 = 1e9;

impl Plan {
    /// Runs every case on the current thread pool, telling `progress` the share that is done.
    pub fn run(&self, progress: &(dyn Fn(f64) + Sync)) -> Findings {
        let mut runs = self.run_all(progress).into_iter();
        let cases = self.cases.iter().map(|case| {
            let mut outcome = merge(runs.by_ref().take(self.replicates as usize).collect());
            case.setup.model.conclude(&mut outcome);
            Case {
                variant: case.variant.clone(),
                value: case.value.clone(),
                crossed: case.crossed.clone(),
                outcome,
            }
        });
        let mut cases = cases.collect_vec();
        let outcome = if cases.len() == 1 && self.swept.is_none() {
            cases.remove(0).outcome
        } else {
            let mut outcome = compare(&cases, self.swept.as_deref());
            self.cases[0].setup.model.compare(&cases, self.swept.as_deref(), &mut outcome);
            let setups = self.cases.iter().map(|case| &case.setup).collect_vec();
            outcome.answer.extend(effect::ties(&cases, &setups, self.swept.as_deref()));
            outcome
        };
        Findings {
            seed: self.seed,
            replicates: self.replicates,
            swept: self.swept.clone(),
            crossed: self.crossed.clone(),
            outcome,
            cases,
        }
    }

    /// How many replicates of each case its figures rest on.
    pub fn charted_replicates(&self) -> u32 {
        self.replicates.min((CHARTED_RUNS / self.cases.len()).max(1) as u32)
    }

    fn run_all(&self, progress: &(dyn Fn(f64) + Sync)) -> Vec<Outcome> {
        let replicates = self.replicates as usize;
        let jobs = self.cases.len() * replicates;
        let (next, done) = (AtomicUsize::new(0), AtomicU64::new(0));
        let add = |ticks: u64| {
            let total = done.fetch_add(ticks, Ordering::Relaxed) + ticks;
            progress((total as f64 / TICKS / jobs as f64).min(1.0));
        };
        let run = |job: usize| {
            let (case, replicate) = (&self.cases[job / replicates], job % replicates);
            let reported = AtomicU64::new(0);
            let advance = |share: f64| {
                reported.fetch_add((share * TICKS) as u64, Ordering::Relaxed);
                add((share * TICKS) as u64);
            };
            let charts = self.charts && replicate < self.charted_replicates() as usize;
            let seed = replicate_seed(self.seed, replicate as u64);
            let outcome = case.setup.model.run(&Run { seed, charts, series: job == 0, advance: &advance });
            add((TICKS as u64).saturating_sub(reported.into_inner()));
            outcome
        };
        if jobs == 1 {
            return vec![run(0)];
        }
        // A fixed number of workers keeps large runs from filling memory together, which a plain
        // parallel loop would allow whenever a run waits for threads of its own.
        let workers =
            ((self.limit.bytes / self.cost().bytes) as usize).clamp(1, rayon::current_num_threads());
        let work = |_| {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            taken.take_while(|&job| job < jobs).map(|job| (job, run(job))).collect_vec()
        };
        let mut outcomes: Vec<_> = (0..workers).into_par_iter().flat_map_iter(work).collect();
        outcomes.sort_unstable_by_key(|(job, _)| *job);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }
}

/// The first replicate has the seed itself. The others' are scattered by SplitMix64's finaliser, so
/// that neighbouring seeds share no replicate.
fn replicate_seed(seed: u64, replicate: u64) -> u64 {
    let mut mixed = replicate.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    seed ^ mixed ^ (mixed >> 31)
}
