//! Why one player's rating moved as it did.

use evenmatch_ops::rating::{ChangeView, ExplanationView};
use evenmatch_rating::{Change, Score};
use evenmatch_words::{Lang, say};
use itertools::Itertools;

use super::{WORDS, percent, signed, whole};
use crate::table::{Align, Table};

/// The explanation for a terminal.
pub fn explanation_text(view: &ExplanationView, lang: Lang) -> String {
    view.changes.iter().map(|change| change_text(view, change, lang)).join("\n")
}

fn change_text(view: &ExplanationView, change: &ChangeView, lang: Lang) -> String {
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
    let title = say!(WORDS, lang, "explained", name = view.name, label, system = view.system);
    let why = say!(WORDS, lang, if it.uncertainty_before.is_some() { "why-uncertain" } else { "why" });
    let remarks = [why].into_iter().chain(it.refitted.then(|| say!(WORDS, lang, "refitted"))).join("\n");
    format!("{title}\n\n{table}\n{remarks}\n")
}
