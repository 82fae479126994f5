//! Which system predicts a history best.

use evenmatch_rating::{CalibrationBin, Comparison, Evaluation, Rater, RaterError, Verdict};
use itertools::Itertools;
use serde::Serialize;

use super::{Replay, WORDS, grid, percent};
use crate::html::Grid;
use crate::table::Align::{Left, Right};
use crate::{Lang, say};

/// The result of `compare`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ComparisonView {
    /// How many matches the history has.
    pub matches: usize,
    /// How many of them, the later half, were scored.
    pub scored: usize,
    /// The log loss of always saying fifty-fifty.
    pub coin_log_loss: f64,
    /// The systems, the lowest log loss first.
    pub systems: Vec<SystemView>,
}

/// How one system did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SystemView {
    /// Its name.
    pub system: &'static str,
    /// Its mean log loss.
    pub log_loss: f64,
    /// How often its favourite won. `None` if every scored match was drawn.
    pub accuracy: Option<f64>,
    /// How far its forecasts lay from how often things happened.
    pub calibration_error: Option<f64>,
    /// Its log loss minus the best one's. `None` for the best, and with too few matches.
    pub against_best: Option<Comparison>,
    /// Forecast against result, by the favourite's chance.
    pub calibration: Vec<CalibrationBin>,
}

/// Scores raters that have seen no match on one history.
pub fn compare(replay: &Replay<'_>, raters: &[Rater]) -> Result<ComparisonView, RaterError> {
    let mut scores = Vec::new();
    for rater in raters {
        let evaluation = Evaluation::of(&mut replay.start(rater.clone())?, &replay.history.matches)?;
        scores.extend(evaluation.log_loss().map(|loss| (rater.settings().system(), loss, evaluation)));
    }
    scores.sort_by(|a, b| a.1.total_cmp(&b.1));
    let systems = scores.iter().enumerate().map(|(place, (system, log_loss, evaluation))| SystemView {
        system: system.name(),
        log_loss: *log_loss,
        accuracy: evaluation.accuracy(),
        calibration_error: evaluation.calibration_error(),
        against_best: evaluation.compare(&scores[0].2).filter(|_| place > 0),
        calibration: evaluation.calibration(),
    });
    Ok(ComparisonView {
        matches: replay.history.matches.len(),
        scored: scores.first().map_or(0, |(.., evaluation)| evaluation.matches()),
        coin_log_loss: Evaluation::COIN_LOG_LOSS,
        systems: systems.collect(),
    })
}

impl ComparisonView {
    /// The comparison for a terminal.
    pub fn text(&self, lang: Lang) -> String {
        format!("{}\n{}\n{}\n", self.grid(lang), self.conclusion(lang), self.method(lang))
    }

    pub(super) fn grid(&self, lang: Lang) -> Grid {
        let rows = self.systems.iter().map(|system| {
            let against =
                |show: &dyn Fn(Comparison) -> String| system.against_best.map(show).unwrap_or_default();
            [
                system.system.to_owned(),
                format!("{:.4}", system.log_loss),
                system.accuracy.map(percent).unwrap_or_default(),
                system.calibration_error.map(percent).unwrap_or_default(),
                against(&|it| format!("{:+.4}", it.difference)),
                against(&|it| format!("[{:+.4}, {:+.4}]", it.low, it.high)),
                against(&|it| {
                    say!(
                        WORDS,
                        lang,
                        if it.verdict == Verdict::Tie { "verdict-tie" } else { "verdict-worse" }
                    )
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

    pub(super) fn conclusion(&self, lang: Lang) -> String {
        let Some((first, others)) = self.systems.split_first() else { return String::new() };
        let is_tied = |system: &&SystemView| system.against_best.is_none_or(|it| it.verdict == Verdict::Tie);
        let (best, tied) =
            (first.system, others.iter().filter(is_tied).map(|system| system.system).join(", "));
        let verdict = if tied.is_empty() {
            say!(WORDS, lang, "clear-best", best)
        } else {
            say!(WORDS, lang, "tied-best", best, tied)
        };
        let warning =
            (first.log_loss >= self.coin_log_loss).then(|| say!(WORDS, lang, "no-better-than-a-coin"));
        [verdict].into_iter().chain(warning).join(" ")
    }

    pub(super) fn method(&self, lang: Lang) -> String {
        say!(
            WORDS,
            lang,
            "method",
            scored = self.scored,
            matches = self.matches,
            coin = format!("{:.4}", self.coin_log_loss)
        )
    }
}
