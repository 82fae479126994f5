//! What a calibration is fitted to: a histogram of ratings, or a match history.

use std::path::Path;

use evenmatch_balance::Rules;
use evenmatch_import::histogram::{self, Histogram, HistogramError};
use evenmatch_import::matches::{self, MatchFileError};
use evenmatch_lab::Scenario;
use evenmatch_rating::Rater;
use evenmatch_report::rating::{Replay, rate};
use evenmatch_report::{Localize, say};

use super::WORDS;
use crate::console::{Console, Failure};

/// The settings that put a file's ratings into a scenario. A history is rated with the scenario's
/// own system, and also says how many games a player has played.
pub(super) fn settings(
    path: &Path,
    scenario: &Scenario,
    console: &Console,
) -> Result<Vec<(&'static str, String)>, Failure> {
    if scenario.kind() != "calibration" {
        return Err(Failure::BadInput(say!(WORDS, console.lang, "not-a-calibration")));
    }
    let bytes = console.read(path, matches::MAX_BYTES)?;
    let rules = Rules::builtin("plain").expect("`plain` is built in");
    let mut settings = Vec::new();
    let histogram = match matches::read(&bytes, &rules, &matches::Options::default()) {
        Ok(file) => {
            file.notes().iter().for_each(|note| console.note(note.localize(console.lang)));
            let rater = Rater::new(scenario.rating()).map_err(|error| console.bad_input(&error))?;
            let mut replay = Replay::new(&file, &rules);
            replay.history.priors.clear();
            let players = rate(&replay, rater, None).map_err(|error| console.bad_input(&error))?.players;
            let games = players.iter().map(|player| player.matches as usize).sum::<usize>() as f64
                / players.len() as f64;
            settings.push(("games", games.round().to_string()));
            Histogram::of(players.iter().map(|player| player.rating))
        }
        Err(as_matches) => histogram::read(&bytes).map_err(|as_histogram| match as_histogram {
            HistogramError::NoRows if !matches!(as_matches, MatchFileError::NoHeader { .. }) => {
                console.bad_file(path, &as_matches)
            }
            _ => console.bad_file(path, &as_histogram),
        })?,
    };
    if histogram.from_lower_ends {
        console.note(say!(WORDS, console.lang, "lower-ends"));
    }
    let (ratings, players): (Vec<f64>, Vec<u64>) = histogram.bins.into_iter().unzip();
    settings
        .extend([("observed.from", format!("{ratings:?}")), ("observed.players", format!("{players:?}"))]);
    Ok(settings)
}
