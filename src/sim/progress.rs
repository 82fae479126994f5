//! A progress bar that a quick run never pays for.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(250);
const STEPS: f64 = 1000.0;

/// Shows on a terminal once the work has taken a moment, and clears itself when dropped.
pub(super) struct Progress {
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(super) fn start() -> Self {
        Self { started: Instant::now(), bar: OnceLock::new() }
    }

    pub(super) fn show(&self, share: f64) {
        if self.started.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("[{bar:30}] {percent}% {eta}")
                .expect("the template is fixed and valid");
            ProgressBar::new(STEPS as u64)
                .with_style(style.progress_chars("=> "))
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(bar.position().max((share * STEPS) as u64));
    }
}
