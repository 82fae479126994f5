//! What is at stake at each gap, and what gap some points imply.

use evenmatch_rating::{GapRow, ImpliedGap, Points};
use evenmatch_words::{Code, Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::system::visible_settings;
use super::{HistoryInput, Noted, SystemChoice};
use crate::Describe;

const USUAL_GAPS: [f64; 11] = [-400.0, -300.0, -200.0, -100.0, -50.0, 0.0, 50.0, 100.0, 200.0, 300.0, 400.0];

/// Gives a system's win chance and points by rating gap.
pub struct OddsRequest {
    /// A history for the system to learn from first.
    pub history: Option<HistoryInput>,
    /// The system.
    pub system: SystemChoice,
    /// The gaps to list. By default eleven, from -400 to 400.
    pub gaps: Vec<f64>,
    /// Both players' uncertainty. By default the history's median, or a newcomer's.
    pub uncertainty: Option<f64>,
}

/// The result of `odds`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct OddsView {
    /// The system's name.
    pub system: &'static str,
    /// The opponent's rating.
    pub opponent: f64,
    /// The uncertainty of both players, in the systems that keep one.
    #[schema(value_type = Option<f64>)]
    pub uncertainty: Option<Points>,
    /// A row for each gap.
    #[schema(value_type = Vec<Object>)]
    pub rows: Vec<GapRow>,
}

impl OddsRequest {
    /// Makes the table.
    pub fn run(self) -> Result<Noted<OddsView>> {
        let mut rater = self.system.rater()?;
        let mut notes = Vec::new();
        if let Some(history) = self.history {
            let replay = history.read()?;
            rater = replay.finish(rater)?;
            notes = replay.notes;
        }
        let gaps = if self.gaps.is_empty() { &USUAL_GAPS[..] } else { &self.gaps };
        let uncertainty = rater.typical_uncertainty().map(|typical| self.uncertainty.map_or(typical, Points));
        let rows = rater.gap_table(gaps.iter().copied().map(Points), uncertainty);
        let view = OddsView {
            system: rater.settings().system().name(),
            opponent: rater.newcomer().rating.0,
            uncertainty,
            rows: rows.map_err(|fault| fault.problem(Code::BadNumber))?,
        };
        Ok(Noted { view, notes })
    }
}

/// Finds the gap between visible and hidden rating that some points imply.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GapRequest {
    /// What a win gives and what a loss takes, such as `12,-28`.
    pub points: String,
    /// Settings of visible points, as in `base=25`.
    #[serde(default)]
    pub set: Vec<String>,
}

/// The result of `gap`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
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

impl GapRequest {
    /// Finds it.
    pub fn run(self) -> Result<GapView> {
        let settings = visible_settings(self.set.iter().map(String::as_str))?;
        let (gain, loss) = gain_and_loss(&self.points).ok_or_else(|| problem!(NotPoints))?;
        let implied = settings.implied_gap(Points(gain), Points(loss));
        let (kind, gap) = match implied {
            ImpliedGap::Exactly(gap) => ("exactly", gap),
            ImpliedGap::AtLeast(gap) => ("at_least", gap),
            ImpliedGap::AtMost(gap) => ("at_most", gap),
            ImpliedGap::Any => ("any", Points(0.0)),
            ImpliedGap::Inconsistent { nearest, .. } => ("inconsistent", nearest),
        };
        let consistent = !matches!(implied, ImpliedGap::Inconsistent { .. });
        Ok(GapView { kind, gap: gap.0, gain: settings.gain(gap).0, loss: settings.loss(gap).0, consistent })
    }
}

/// Reads `+12, -28`, `12/28` or `-28 +12`: a minus sign marks the loss wherever it stands.
fn gain_and_loss(text: &str) -> Option<(f64, f64)> {
    let text = text.replace(['−', '–'], "-");
    let words = text.split([' ', ',', '/']).filter(|word| !word.is_empty());
    let (first, second) =
        words.map(|word| word.parse().ok().filter(|points: &f64| points.is_finite())).collect_tuple()?;
    let (first, second) = first.zip(second)?;
    Some(if first < 0.0 && second >= 0.0 { (second, first) } else { (first, second) })
}
