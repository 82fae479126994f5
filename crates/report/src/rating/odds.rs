//! What is at stake at each gap, what gap some points imply, and the settings behind both.

use evenmatch_rating::{GapRow, ImpliedGap, Points, Rater, RaterError, Setting, System, VisibleSettings};
use serde::Serialize;

use super::{WORDS, grid, percent, signed, whole};
use crate::safe::{self, Cell};
use crate::table::Align::{Left, Right};
use crate::{Lang, say};

/// The result of `odds`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OddsView {
    /// The system's name.
    pub system: &'static str,
    /// The opponent's rating.
    pub opponent: f64,
    /// The uncertainty of both players, in the systems that keep one.
    pub uncertainty: Option<Points>,
    /// A row for each gap.
    pub rows: Vec<GapRow>,
}

impl OddsView {
    /// The table of a rater, for players of this uncertainty or else a typical one.
    pub fn of(rater: &Rater, gaps: &[Points], uncertainty: Option<Points>) -> Result<Self, RaterError> {
        let uncertainty = rater.typical_uncertainty().map(|typical| uncertainty.unwrap_or(typical));
        Ok(Self {
            system: rater.settings().system().name(),
            opponent: rater.newcomer().rating.0,
            uncertainty,
            rows: rater.gap_table(gaps.iter().copied(), uncertainty)?,
        })
    }

    /// The table for a terminal.
    pub fn text(&self, lang: Lang) -> String {
        let rows = self.rows.iter().map(|row| {
            [
                format!("{:+}", row.gap.0),
                percent(row.chance.get()),
                signed(row.win.0),
                signed(row.draw.0),
                signed(row.loss.0),
            ]
        });
        let table = grid(lang, ["gap", "chance", "win", "draw", "loss"].map(|id| (id, Right)), rows);
        let mut about =
            say!(WORDS, lang, "about-odds", system = self.system, opponent = whole(self.opponent));
        if let Some(points) = self.uncertainty {
            about = format!("{about} {}", say!(WORDS, lang, "both-uncertain", points = whole(points.0)));
        }
        format!("{table}\n{about}\n")
    }

    /// The table for a spreadsheet.
    pub fn csv(&self) -> String {
        let rows = self
            .rows
            .iter()
            .map(|row| [row.gap.0, row.chance.get(), row.win.0, row.draw.0, row.loss.0].map(Cell::from));
        safe::csv(&["gap", "chance", "win", "draw", "loss"], rows)
    }
}

/// The result of `gap`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GapView {
    /// `exactly`, `at_least`, `at_most`, `any` or `inconsistent`.
    pub kind: &'static str,
    /// Visible points minus hidden rating. If the points are inconsistent, the nearest gap.
    pub gap: f64,
    /// What a win gives at that gap.
    pub gain: f64,
    /// What a loss takes at that gap.
    pub loss: f64,
    /// Whether the gap gives the points that were asked about.
    pub consistent: bool,
}

impl GapView {
    /// The gap at which a win gives `gain` and a loss takes `loss`.
    pub fn of(settings: &VisibleSettings, gain: Points, loss: Points) -> Self {
        let implied = settings.implied_gap(gain, loss);
        let (kind, gap) = match implied {
            ImpliedGap::Exactly(gap) => ("exactly", gap),
            ImpliedGap::AtLeast(gap) => ("at_least", gap),
            ImpliedGap::AtMost(gap) => ("at_most", gap),
            ImpliedGap::Any => ("any", Points(0.0)),
            ImpliedGap::Inconsistent { nearest, .. } => ("inconsistent", nearest),
        };
        let consistent = !matches!(implied, ImpliedGap::Inconsistent { .. });
        Self { kind, gap: gap.0, gain: settings.gain(gap).0, loss: settings.loss(gap).0, consistent }
    }

    /// The answer for a terminal.
    pub fn text(&self, lang: Lang) -> String {
        let side = match self.gap.round() {
            0.0 => "level",
            ..0.0 => "below",
            _ => "above",
        };
        let id = if self.kind == "exactly" { format!("gap-{side}") } else { format!("gap-{}", self.kind) };
        let (gap, size) = (signed(self.gap), whole(self.gap.abs()));
        let answer = say!(WORDS, lang, &id, gap, size, gain = signed(self.gain), loss = signed(-self.loss));
        format!("{answer}\n{}\n", say!(WORDS, lang, "gap-is-a-model"))
    }
}

/// Every system, and visible points, with the settings that can be changed.
pub fn settings_text(lang: Lang) -> String {
    let section = |name: &str, settings: Vec<Setting>| {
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
    let systems =
        System::ALL.iter().map(|&system| section(system.name(), Rater::from(system).settings().list()));
    systems.chain([section("visible", VisibleSettings::default().list())]).collect::<Vec<_>>().join("\n")
}
