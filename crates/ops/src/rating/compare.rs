//! Which system predicts a history best.

use evenmatch_rating::{CalibrationBin, Comparison, Evaluation, PlayerId, Rater, RatingPoint, System};
use evenmatch_words::{Action, Result, problem};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use super::history::refused;
use super::system::{self, find_system, split_owner};
use super::{HistoryInput, RatingsView, Replay};
use crate::names::quoted;

const PLAYERS_CHARTED: usize = 5;

/// Scores rating systems on one history.
pub struct CompareRequest {
    /// The history.
    pub history: HistoryInput,
    /// The systems' names. By default all.
    pub systems: Vec<String>,
    /// Settings, each with its system, as in `elo.k=24`.
    pub set: Vec<String>,
    /// For a report: the players to chart under the best system. With none named, the best few.
    pub charted: Option<Vec<String>>,
}

/// What a comparison found.
pub struct Compared {
    /// The scores.
    pub view: ComparisonView,
    /// The history.
    pub replay: Replay,
    /// What a report needs besides, if one was asked for.
    pub charted: Option<Charted>,
}

/// A history under its best system.
pub struct Charted {
    /// Everyone at its end.
    pub ratings: RatingsView,
    /// Some players, each with their rating after each of their matches.
    pub histories: Vec<(PlayerId, Vec<RatingPoint>)>,
}

/// The result of `compare`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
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
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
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
    #[schema(value_type = Option<Object>)]
    pub against_best: Option<Comparison>,
    /// Forecast against result, by the favourite's chance.
    #[schema(value_type = Vec<Object>)]
    pub calibration: Vec<CalibrationBin>,
}

impl CompareRequest {
    /// Compares them.
    pub fn run(self) -> Result<Compared> {
        let raters = self.raters()?;
        let replay = self.history.read()?;
        let named = self.charted.iter().flatten().map(|name| replay.find_player(name));
        let players: Vec<_> = named.try_collect()?;
        let view = score(&replay, &raters)?;
        let best = view.systems.first().map(|best| best.system);
        let best = raters.into_iter().find(|rater| Some(rater.settings().system().name()) == best);
        let charted = self.charted.and(best).map(|rater| chart(&replay, rater, players)).transpose()?;
        Ok(Compared { view, replay, charted })
    }

    fn raters(&self) -> Result<Vec<Rater>> {
        let named: Vec<_> = self.systems.iter().map(|name| find_system(name)).try_collect()?;
        let systems = if named.is_empty() { System::ALL } else { &named };
        let with_owner = |setting| {
            let found = split_owner(setting).filter(|(owner, _)| systems.contains(owner));
            found.ok_or_else(|| problem!(WhoseSetting, setting = quoted(setting)).with(Action::NameSystem))
        };
        let settings: Vec<_> = self.set.iter().map(String::as_str).map(with_owner).try_collect()?;
        let rater = |&system: &System| {
            let of_system = settings.iter().filter(|(owner, _)| *owner == system);
            system::rater(system, of_system.map(|(_, assignment)| *assignment))
        };
        systems.iter().unique().map(rater).collect()
    }
}

fn score(replay: &Replay, raters: &[Rater]) -> Result<ComparisonView> {
    let mut scores = Vec::new();
    for rater in raters {
        let evaluation =
            Evaluation::of_each(&mut replay.start(rater.clone())?, replay.rated()).map_err(refused)?;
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
        matches: replay.file.each_match().len(),
        scored: scores.first().map_or(0, |(.., evaluation)| evaluation.matches()),
        coin_log_loss: Evaluation::COIN_LOG_LOSS,
        systems: systems.collect(),
    })
}

fn chart(replay: &Replay, rater: Rater, mut players: Vec<PlayerId>) -> Result<Charted> {
    if players.is_empty() {
        let standings = replay.finish(rater.clone())?.standings();
        players = standings.iter().take(PLAYERS_CHARTED).map(|line| line.player).collect();
    }
    let mut rater = replay.start(rater)?;
    let histories = rater.record_histories_of_each(replay.rated(), &players).map_err(refused)?;
    Ok(Charted {
        ratings: RatingsView::of(replay, rater),
        histories: players.into_iter().zip(histories).collect(),
    })
}
