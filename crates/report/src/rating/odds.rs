//! What is at stake at each gap, what gap some points imply, and the settings behind both.

use evenmatch_ops::rating::{GapView, OddsView, SystemSettings, Systems};
use evenmatch_words::{Action, Lang, Voice, say};
use itertools::Itertools;

use super::{WORDS, grid, percent, signed, whole};
use crate::safe::{self, Cell};
use crate::table::Align::{Left, Right};

/// The table for a terminal.
pub fn odds_text(view: &OddsView, lang: Lang) -> String {
    let rows = view.rows.iter().map(|row| {
        [
            format!("{:+}", row.gap.0),
            percent(row.chance.get()),
            signed(row.win.0),
            signed(row.draw.0),
            signed(row.loss.0),
        ]
    });
    let table = grid(lang, ["gap", "chance", "win", "draw", "loss"].map(|id| (id, Right)), rows);
    let mut about = say!(WORDS, lang, "about-odds", system = view.system, opponent = whole(view.opponent));
    if let Some(points) = view.uncertainty {
        about = format!("{about} {}", say!(WORDS, lang, "both-uncertain", points = whole(points.0)));
    }
    format!("{table}\n{about}\n")
}

/// The table for a spreadsheet.
pub fn odds_csv(view: &OddsView) -> String {
    let rows = view
        .rows
        .iter()
        .map(|row| [row.gap.0, row.chance.get(), row.win.0, row.draw.0, row.loss.0].map(Cell::from));
    safe::csv(&["gap", "chance", "win", "draw", "loss"], rows)
}

/// The answer for a terminal.
pub fn gap_text(view: &GapView, voice: Voice) -> String {
    let lang = voice.lang;
    let side = match view.gap.round() {
        0.0 => "level",
        ..0.0 => "below",
        _ => "above",
    };
    let id = if view.kind == "exactly" { format!("gap-{side}") } else { format!("gap-{}", view.kind) };
    let (gap, size) = (signed(view.gap), whole(view.gap.abs()));
    let mut answer = say!(WORDS, lang, &id, gap, size, gain = signed(view.gain), loss = signed(-view.loss));
    if !view.consistent {
        answer = format!("{answer} {}", voice.word(&Action::SetBase.into()));
    }
    format!("{answer}\n{}\n", say!(WORDS, lang, "gap-is-a-model"))
}

/// Every system, and visible points, with the settings that can be changed.
pub fn systems_text(systems: &Systems, lang: Lang) -> String {
    let section = |SystemSettings { name, settings }: &SystemSettings| {
        let rows = settings.iter().map(|setting| {
            let ids = [format!("help-{name}-{}", setting.name), format!("help-{}", setting.name)];
            let translated = ids.iter().find_map(|id| WORDS.lookup(lang, id, &[]));
            [
                setting.name.to_owned(),
                setting.value.to_string(),
                translated.unwrap_or_else(|| setting.about.to_owned()),
            ]
        });
        let table = grid(lang, [("setting", Left), ("default", Right), ("meaning", Left)], rows);
        format!("{name}: {}\n{table}", say!(WORDS, lang, &format!("system-{name}")))
    };
    systems.systems.iter().map(section).join("\n")
}
