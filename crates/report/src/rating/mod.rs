//! What `rate`, `compare` and their companions show: plain views for JSON, and their words.

mod compare;
mod explain;
mod faults;
mod odds;
mod page;
mod ratings;

use evenmatch_balance::Rules;
use evenmatch_import::matches::{History, MatchFile};
use evenmatch_rating::{Rater, RaterError};

pub use self::compare::{ComparisonView, SystemView, compare};
pub use self::explain::{ChangeView, ExplanationView, explain};
pub use self::odds::{GapView, OddsView, settings_text};
pub use self::page::comparison_report;
pub use self::ratings::{PlayerView, RatingsView, RoleView, rate, write_predictions};
use crate::html::Grid;
use crate::table::Align;
use crate::words::Catalog;
use crate::{Lang, catalog, say};

static WORDS: Catalog = catalog!("rating");

/// A match file that is ready to be rated.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    /// The file.
    pub file: &'a MatchFile,
    /// The rules that it was read with.
    pub rules: &'a Rules,
    /// Its matches and priors.
    pub history: History,
}

impl<'a> Replay<'a> {
    /// The file with its own tiers as priors.
    pub fn new(file: &'a MatchFile, rules: &'a Rules) -> Self {
        Self { file, rules, history: file.history(rules) }
    }

    /// A rater that has seen no match, with the priors given to it.
    pub fn start(&self, mut rater: Rater) -> Result<Rater, RaterError> {
        self.history.priors.iter().try_for_each(|&(player, prior)| rater.set_prior(player, prior))?;
        Ok(rater)
    }
}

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
