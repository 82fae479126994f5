//! What `rate`, `compare` and their companions show, as text, CSV and a report.

mod compare;
mod explain;
mod forecast;
mod odds;
mod page;
mod ratings;

use evenmatch_words::{Catalog, Lang, catalog, say};

pub use self::compare::comparison_text;
pub use self::explain::explanation_text;
pub use self::forecast::forecast_text;
pub use self::odds::{gap_text, odds_csv, odds_text, systems_text};
pub use self::page::comparison_report;
pub use self::ratings::{ratings_csv, ratings_text, write_predictions};
use crate::html::Grid;
use crate::table::Align;

static WORDS: Catalog = catalog!("rating");

/// A table whose headers are the messages `column-ID`.
fn grid<const N: usize>(
    lang: Lang,
    columns: [(&str, Align); N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Grid {
    Grid::new(columns.map(|(id, align)| (say!(WORDS, lang, &format!("column-{id}")), align)), rows)
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// Adding zero turns a rounded `-0` into `0`.
fn signed(points: f64) -> String {
    format!("{:+.1}", (10.0 * points).round() / 10.0 + 0.0)
}

fn whole(points: f64) -> String {
    (points.round() + 0.0).to_string()
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
