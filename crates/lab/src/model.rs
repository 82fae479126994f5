//! What the frame asks of a kind of study.

use crate::outcome::{Case, Outcome};
use crate::text::Text;

/// A model with its settings read and checked.
pub(crate) trait Model: Send + Sync {
    /// What one run will need. It must be quick, and allocate nothing large.
    fn cost(&self) -> Cost;

    /// One replicate. The result may depend on the seed, but not on the number of threads.
    fn run(&self, run: &Run<'_>) -> Outcome;

    /// Adds the answer and the assumptions, once the replicates are merged and the metrics are means.
    fn conclude(&self, outcome: &mut Outcome);

    /// Why a setting that is in force can decide nothing in this model as it is set, if that is so.
    fn why_idle(&self, _key: &str) -> Option<Text> {
        None
    }

    /// What would make its results mislead, as it is set.
    fn caveat(&self) -> Option<Text> {
        None
    }

    /// Improves on the frame's own account of a sweep or of variants. It is asked of the first case.
    fn compare(&self, _cases: &[Case], _swept: Option<&str>, _outcome: &mut Outcome) {}
}

/// An estimate of what work needs, or a limit to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// Processor time, over all cores.
    pub seconds: f64,
    /// Peak memory.
    pub bytes: f64,
}

/// One replicate's circumstances.
pub(crate) struct Run<'a> {
    pub(crate) seed: u64,
    /// Whether figures and maps are wanted.
    pub(crate) charts: bool,
    /// Whether the series is wanted.
    pub(crate) series: bool,
    pub(crate) advance: &'a (dyn Fn(f64) + Sync),
}

impl Run<'_> {
    /// Reports that a further share of this run, from 0 to 1, is done. Any thread may call it.
    pub(crate) fn advance(&self, share: f64) {
        (self.advance)(share);
    }
}
