//! Findings for spreadsheets.

use evenmatch_lab::{Case, Findings};
use itertools::Itertools;

use crate::safe::{self, Cell};

/// The series of a single case, or else a row for each number measured in each case.
pub fn csv(findings: &Findings) -> String {
    let Findings { swept, crossed, outcome, cases, .. } = findings;
    let cell = |value: f64| if value.is_finite() { Cell::Number(value) } else { "".into() };
    if cases.is_empty() && !outcome.series.columns.is_empty() {
        let header = outcome.series.columns.iter().map(String::as_str).collect_vec();
        return safe::csv(&header, outcome.series.rows().map(|row| row.iter().copied().map(cell)));
    }
    let only = cases.is_empty().then_some((None, outcome));
    let mut rows = Vec::new();
    for (case, outcome) in cases.iter().map(|case| (Some(case), &case.outcome)).chain(only) {
        let variant = Cell::from(case.and_then(|case| case.variant.as_deref()).unwrap_or_default());
        let text = case.and_then(|case| case.value.as_deref()).unwrap_or_default();
        let step = case.and_then(Case::number).map_or(text.into(), Cell::Number);
        let second = case.and_then(|case| case.crossed.as_ref());
        let second = second.map(|step| step.number().map_or(step.value.as_str().into(), Cell::Number));
        for metric in &outcome.metrics {
            for (index, reading) in metric.readings.iter().enumerate() {
                let suffix = reading.part.as_ref().map(|_| format!(".{index}")).unwrap_or_default();
                let margin = reading.margin.unwrap_or(f64::NAN);
                let key = format!("{}{suffix}", metric.key).into();
                let labels = [variant.clone(), step.clone()].into_iter().chain(second.clone()).chain([key]);
                let numbers = [0.0, -margin, margin].map(|offset| cell(reading.value + offset));
                rows.push(labels.chain(numbers));
            }
        }
    }
    let labels = ["variant", swept.as_deref().unwrap_or("sweep")].into_iter().chain(crossed.as_deref());
    safe::csv(&labels.chain(["metric", "value", "low", "high"]).collect_vec(), rows)
}
