//! `evenmatch._native`. Requests and answers cross as JSON and files as bytes, except for the rater's matches.

mod input;
mod operations;
mod rater;
mod teams;
mod work;

use evenmatch_words::{Catalog, Lang, Problem, Voice, catalog};
use pyo3::prelude::*;

/// The remedies that name a keyword argument.
static REMEDIES: Catalog = catalog!("remedies");

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::operations::{balance, compare, evaluate, lists, rate, simulate, strengths};
    #[pymodule_export]
    use crate::rater::{Forecast, Rater};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn voice(lang: Lang) -> Voice {
    Voice::new(lang, &REMEDIES)
}

fn json(view: &impl serde::Serialize) -> String {
    serde_json::to_string(view).expect("a view has only string keys")
}

/// The package's exception for a problem.
fn exception(py: Python<'_>, problem: &Problem, lang: Lang) -> PyErr {
    let view = json(&problem.view(voice(lang)));
    let made = py.import("evenmatch._errors").and_then(|errors| errors.call_method1("from_json", (view,)));
    made.map_or_else(|failure| failure, PyErr::from_value)
}
