//! Why one player's rating moved as it did.

use evenmatch_rating::{Change, Explanation, PlayerId, Rater, RaterError, Score};
use itertools::Itertools;
use serde::Serialize;

use super::{Replay, WORDS, percent, signed, whole};
use crate::table::{Align, Table};
use crate::{Lang, say};

/// The result of `explain`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExplanationView {
    /// The player.
    pub name: String,
    /// The system's name.
    pub system: &'static str,
    /// One for each match asked about.
    pub changes: Vec<ChangeView>,
}

/// What one match did to the player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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
    pub explanation: Explanation,
}

/// Explains the matches at these indices of the replay, with a rater that has seen no match.
pub fn explain(
    replay: &Replay<'_>,
    rater: Rater,
    player: PlayerId,
    indices: &[usize],
) -> Result<ExplanationView, RaterError> {
    let mut rater = replay.start(rater)?;
    let mut changes = Vec::new();
    let games = replay.history.matches.iter().zip(replay.file.matches());
    for (index, (game, written)) in games.enumerate().take(indices.iter().max().map_or(0, |last| last + 1)) {
        if !indices.contains(&index) {
            rater.record(game)?;
            continue;
        }
        let explanation = rater.record_explained(game, player)?;
        changes.push(ChangeView {
            label: written.label.clone(),
            date: written.when.map(|when| when.date().to_string()),
            place: written.teams[explanation.team].rank,
            teams: written.teams.len(),
            explanation,
        });
    }
    Ok(ExplanationView {
        name: replay.file.name(player).to_owned(),
        system: rater.settings().system().name(),
        changes,
    })
}

impl ExplanationView {
    /// The explanation for a terminal.
    pub fn text(&self, lang: Lang) -> String {
        self.changes.iter().map(|change| self.change_text(change, lang)).join("\n")
    }

    fn change_text(&self, change: &ChangeView, lang: Lang) -> String {
        let (it, is_duel) = (&change.explanation, change.teams == 2);
        let moved = |change: Change| {
            format!("{:.1} -> {:.1} ({})", change.before.0, change.after.0, signed(change.points.0))
        };
        let mut table = Table::new([Align::Left; 2]);
        let mut row = |id: &str, value: String| table.row([say!(WORDS, lang, id), value]);
        row(
            "before",
            say!(WORDS, lang, "sides", own = whole(it.team_rating.0), others = whole(it.opponent_rating.0)),
        );
        row(
            "forecast",
            say!(
                WORDS,
                lang,
                if is_duel { "chance-to-win" } else { "expected-share" },
                chance = percent(it.expected.get())
            ),
        );
        row(
            "result",
            match it.score {
                _ if !is_duel => say!(
                    WORDS,
                    lang,
                    "placed",
                    place = change.place,
                    teams = change.teams,
                    share = percent(it.score.get())
                ),
                Score::WIN => say!(WORDS, lang, "column-win"),
                Score::LOSS => say!(WORDS, lang, "column-loss"),
                _ => say!(WORDS, lang, "column-draw"),
            },
        );
        row("column-rating", moved(it.rating));
        if let (Some(before), Some(after)) = (it.uncertainty_before, it.uncertainty_after) {
            row("uncertainty", format!("{:.1} -> {:.1}", before.0, after.0));
        }
        if let (Some(visible), Some(gap)) = (it.visible, it.visible_gap) {
            row(
                "column-visible",
                say!(WORDS, lang, "visible-moved", moved = moved(visible), gap = signed(gap.0)),
            );
        }
        let label =
            change.date.as_ref().map_or(change.label.clone(), |date| format!("{} ({date})", change.label));
        let title = say!(WORDS, lang, "explained", name = self.name, label, system = self.system);
        let why = say!(WORDS, lang, if it.uncertainty_before.is_some() { "why-uncertain" } else { "why" });
        let remarks = [why].into_iter().chain(it.refitted.then(|| say!(WORDS, lang, "refitted"))).join("\n");
        format!("{title}\n\n{table}\n{remarks}\n")
    }
}
