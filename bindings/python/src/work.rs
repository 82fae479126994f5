//! Work that other Python threads need not wait for, and that Ctrl-C ends.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use evenmatch_ops::Interest;
use evenmatch_words::Lang;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::exception;

/// How often Python's signal handlers get their turn.
const SIGNAL_PAUSE: Duration = Duration::from_millis(50);

/// Runs it on so many threads, or with 0 on one for each core. They last only for the call, since a pool that
/// outlived it would hang in the child of a `fork`.
pub(crate) fn run<T: Send>(
    py: Python<'_>,
    threads: usize,
    lang: Lang,
    interest: &Interest,
    work: impl FnOnce() -> evenmatch_words::Result<T> + Send,
) -> PyResult<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
    let outcome = py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            // Work that has lost its interest may unwind.
            scope.spawn(move |_| drop(sender.send(catch_unwind(AssertUnwindSafe(work)))));
            loop {
                match receiver.recv_timeout(SIGNAL_PAUSE) {
                    Ok(outcome) => return Ok(outcome),
                    Err(RecvTimeoutError::Disconnected) => unreachable!("the work always sends"),
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| interest.lose())?;
                    }
                }
            }
        })
    });
    let outcome: Result<_, PyErr> = outcome;
    outcome?.unwrap_or_else(|panic| resume_unwind(panic)).map_err(|problem| exception(py, &problem, lang))
}
