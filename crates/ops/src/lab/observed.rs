//! What a calibration is fitted to: a histogram of ratings, or a match history.

use evenmatch_import::histogram::{self, Histogram, HistogramError};
use evenmatch_import::matches::{self, MatchFileError};
use evenmatch_lab::Scenario;
use evenmatch_rating::Rater;
use evenmatch_words::{Code, Result, Text, text};

use super::WORDS;
use crate::rating::Replay;
use crate::rules::RulesChoice;
use crate::{Describe, Document};

/// The settings that put a file's ratings into a scenario. A history is rated with the scenario's
/// own system, and also says how many games a player has played.
pub(super) fn settings(
    file: &Document,
    scenario: &Scenario,
    notes: &mut Vec<Text>,
) -> Result<Vec<(&'static str, String)>> {
    let rules = RulesChoice::Name("plain".to_owned()).load()?;
    let mut settings = Vec::new();
    let options = matches::Options { results_only: true, ..matches::Options::default() };
    let histogram = match matches::read(&file.bytes, &rules, &options) {
        Ok(matches) => {
            let rater = Rater::new(scenario.rating()).map_err(|fault| fault.problem(Code::BadSetting))?;
            let mut replay = Replay::new(matches, rules);
            replay.priors.0.clear();
            notes.append(&mut replay.notes);
            let players = replay.finish(rater)?.standings();
            let seats: f64 = players.iter().map(|player| f64::from(player.matches)).sum();
            settings.push(("games", (seats / players.len() as f64).round().to_string()));
            Histogram::of(players.iter().map(|player| player.estimate.rating.0))
        }
        Err(as_matches) => histogram::read(&file.bytes).map_err(|as_histogram| match as_histogram {
            HistogramError::NoRows if !matches!(as_matches, MatchFileError::NoHeader { .. }) => {
                file.problem(Code::BadSheet, &as_matches)
            }
            _ => file.problem(Code::BadHistogram, &as_histogram),
        })?,
    };
    if histogram.from_lower_ends {
        notes.push(text!(WORDS, "lower-ends"));
    }
    let (ratings, players): (Vec<f64>, Vec<u64>) = histogram.bins.into_iter().unzip();
    settings.push(("observed.from", format!("{ratings:?}")));
    settings.push(("observed.players", format!("{players:?}")));
    Ok(settings)
}
