//! Which system predicts a history best.

use evenmatch_ops::rating::{ComparisonView, SystemView};
use evenmatch_rating::{Comparison, Verdict};
use evenmatch_words::{Lang, say};
use itertools::Itertools;

use super::{WORDS, grid, percent};
use crate::html::Grid;
use crate::table::Align::{Left, Right};

/// The comparison for a terminal.
pub fn comparison_text(view: &ComparisonView, lang: Lang) -> String {
    format!("{}\n{}\n{}\n", comparison_grid(view, lang), conclusion(view, lang), method(view, lang))
}

pub(super) fn comparison_grid(view: &ComparisonView, lang: Lang) -> Grid {
    let rows = view.systems.iter().map(|system| {
        let against = |show: &dyn Fn(Comparison) -> String| system.against_best.map(show).unwrap_or_default();
        [
            system.system.to_owned(),
            format!("{:.4}", system.log_loss),
            system.accuracy.map(percent).unwrap_or_default(),
            system.calibration_error.map(percent).unwrap_or_default(),
            against(&|it| format!("{:+.4}", it.difference)),
            against(&|it| format!("[{:+.4}, {:+.4}]", it.low, it.high)),
            against(&|it| {
                say!(WORDS, lang, if it.verdict == Verdict::Tie { "verdict-tie" } else { "verdict-worse" })
            }),
        ]
    });
    let columns = [
        ("system", Left),
        ("log-loss", Right),
        ("accuracy", Right),
        ("calibration-error", Right),
        ("behind", Right),
        ("interval", Right),
        ("verdict", Left),
    ];
    grid(lang, columns, rows)
}

pub(super) fn conclusion(view: &ComparisonView, lang: Lang) -> String {
    let Some((first, others)) = view.systems.split_first() else { return String::new() };
    let is_tied = |system: &&SystemView| system.against_best.is_none_or(|it| it.verdict == Verdict::Tie);
    let (best, tied) = (first.system, others.iter().filter(is_tied).map(|system| system.system).join(", "));
    let verdict = if tied.is_empty() {
        say!(WORDS, lang, "clear-best", best)
    } else {
        say!(WORDS, lang, "tied-best", best, tied)
    };
    let warning = (first.log_loss >= view.coin_log_loss).then(|| say!(WORDS, lang, "no-better-than-a-coin"));
    [verdict].into_iter().chain(warning).join(" ")
}

pub(super) fn method(view: &ComparisonView, lang: Lang) -> String {
    say!(
        WORDS,
        lang,
        "method",
        scored = view.scored,
        matches = view.matches,
        coin = format!("{:.4}", view.coin_log_loss)
    )
}
