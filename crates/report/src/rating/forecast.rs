//! The chances in matches that are yet to be played.

use evenmatch_ops::rating::{ForecastView, ForecastsView};
use evenmatch_words::{Lang, say};
use itertools::Itertools;

use super::{WORDS, grid, percent};
use crate::table::Align::{Left, Right};

/// A table of each match's teams, for a terminal.
pub fn forecast_text(view: &ForecastsView, lang: Lang) -> String {
    let table = |ForecastView { teams, expected, .. }: &ForecastView| {
        let figure = if teams.len() == 2 { "chance" } else { "beats" };
        let rows = teams.iter().zip(expected).map(|(team, &share)| [percent(share), team.join(", ")]);
        grid(lang, [(figure, Right), ("team", Left)], rows)
    };
    let about = say!(WORDS, lang, "about-forecast", matches = view.matches, system = view.system);
    format!("{}\n{about}\n", view.forecasts.iter().map(table).join("\n"))
}
