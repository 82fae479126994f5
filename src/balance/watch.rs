//! Shows a long search on a terminal, and lets Ctrl-C end it with the best split so far.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use evenmatch_balance::Progress;
use evenmatch_ops::Host;
use evenmatch_words::{Lang, say};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::WORDS;
use crate::console::Console;

/// A search that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(250);
const BAR_STEPS: f64 = 1000.0;
/// The exit code of a program that SIGINT has ended.
const INTERRUPTED_CODE: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) struct Watch {
    lang: Lang,
    started: Instant,
    handler: OnceLock<()>,
    bar: OnceLock<ProgressBar>,
}

impl Watch {
    pub(crate) fn new(lang: Lang) -> Arc<Self> {
        Arc::new(Self { lang, started: Instant::now(), handler: OnceLock::new(), bar: OnceLock::new() })
    }

    /// This computer, with this watching any search.
    pub(crate) fn host(self: &Arc<Self>) -> Host {
        let watch = Arc::clone(self);
        Host {
            entropy: getrandom::u64().unwrap_or_default(),
            watcher: Some(Arc::new(move |progress| watch.update(progress))),
            ..Host::default()
        }
    }

    /// Ten players are balanced without a single call of this, and so without a signal thread.
    fn update(&self, progress: Progress) -> ControlFlow<()> {
        self.handler.get_or_init(catch_ctrl_c);
        if self.started.elapsed() > PATIENCE {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("[{bar:30}] {msg}")
                    .expect("the template is fixed and valid");
                ProgressBar::new(BAR_STEPS as u64)
                    .with_style(style.progress_chars("=> "))
                    .with_finish(ProgressFinish::AndClear)
            });
            bar.set_position((progress.spent * BAR_STEPS) as u64);
            let cost = progress.best_cost.map_or_else(|| "-".to_owned(), |cost| cost.to_string());
            bar.set_message(say!(WORDS, self.lang, "searching", cost));
        }
        if INTERRUPTED.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn finish(&self, console: &Console) {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
        // With the search over, the next Ctrl-C ends the program as usual.
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            console.note(say!(WORDS, self.lang, "interrupted"));
        }
    }
}

/// If the handler cannot be set, Ctrl-C just ends the program.
fn catch_ctrl_c() {
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED_CODE);
        }
    });
}
