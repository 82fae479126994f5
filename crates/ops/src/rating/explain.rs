//! Why one player's rating moved as it did.

use evenmatch_import::matches::Team;
use evenmatch_import::name;
use evenmatch_rating::{Explanation, PlayerId};
use evenmatch_words::{Code, PROBLEMS, Problem, Result, text};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use super::history::refused;
use super::{HistoryInput, Noted, Replay, SystemChoice};
use crate::names::quoted;

/// How many of a player's matches a refusal offers.
const LABELS_LISTED: usize = 8;

/// Explains one player's change in one match.
pub struct ExplainRequest {
    /// The history.
    pub history: HistoryInput,
    /// The system.
    pub system: SystemChoice,
    /// The player's name.
    pub player: String,
    /// The file's label for the match. By default their last.
    pub label: Option<String>,
}

/// The result of `explain`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ExplanationView {
    /// The player.
    pub name: String,
    /// The system's name.
    pub system: &'static str,
    /// One for each match asked about.
    pub changes: Vec<ChangeView>,
}

/// What one match did to the player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ChangeView {
    /// The file's label for the match.
    #[serde(rename = "match")]
    pub label: String,
    /// Its date, if it has one.
    pub date: Option<String>,
    /// Where the player's team finished.
    pub place: u32,
    /// How many teams played.
    pub teams: usize,
    /// The forecast, the result and the points moved.
    #[serde(flatten)]
    #[schema(value_type = Object)]
    pub explanation: Explanation,
}

impl ExplainRequest {
    /// Replays the history up to that match.
    pub fn run(self) -> Result<Noted<ExplanationView>> {
        let rater = self.system.rater()?;
        let replay = self.history.read()?;
        let player = replay.find_player(&self.player)?;
        let chosen = chosen_matches(&replay, player, self.label.as_deref())?;
        let mut rater = replay.start(rater)?;
        let mut changes = Vec::new();
        let games = replay.file.each_match();
        for (index, written) in games.enumerate().take(chosen.last().map_or(0, |last| last + 1)) {
            let game = written.rated();
            if chosen.binary_search(&index).is_err() {
                rater.record(&game).map_err(refused)?;
                continue;
            }
            let explanation = rater.record_explained(&game, player).map_err(refused)?;
            changes.push(ChangeView {
                label: written.label.clone(),
                date: written.when.map(|when| when.date().to_string()),
                place: written.teams[explanation.team].rank,
                teams: written.teams.len(),
                explanation,
            });
        }
        let name = replay.file.name(player).to_owned();
        let view = ExplanationView { name, system: rater.settings().system().name(), changes };
        Ok(Noted { view, notes: replay.notes })
    }
}

/// The indices of a player's matches with this label, in order, or of their last.
fn chosen_matches(replay: &Replay, player: PlayerId, label: Option<&str>) -> Result<Vec<usize>> {
    let plays = |team: &Team| team.seats.iter().any(|seat| seat.player == player);
    let played = replay.file.each_match().positions(|game| game.teams.iter().any(plays)).collect_vec();
    let label_of = |index: &usize| replay.file.match_at(*index).label;
    let chosen = match label {
        Some(label) => {
            played.iter().copied().filter(|index| name::key(&label_of(index)) == name::key(label)).collect()
        }
        None => Vec::from_iter(played.last().copied()),
    };
    if chosen.is_empty() {
        let labels = played.iter().tail(LABELS_LISTED).map(label_of).join(", ");
        let label = quoted(label.unwrap_or_default());
        let text = text!(PROBLEMS, "not-in-that-match", name = replay.file.name(player), label, labels);
        return Err(Problem::new(Code::NotInMatch, text));
    }
    Ok(chosen)
}
