//! The statistics that a rule set declares, among the fields of Riot's data on one player.

use std::cell::LazyCell;
use std::collections::HashMap;

use evenmatch_balance::Statistic;
use serde_json::Value;

use crate::statistics::{MAX_FIGURE, StatisticId};

/// Each statistic beyond the usual ones, from the first of its spellings that is a field with a figure. So one
/// spelling serves both a replay's `TOTAL_HEAL` and the JSON's `totalHeal`.
pub(super) fn figures(player: &Value, statistics: &[Statistic]) -> Vec<(StatisticId, f64)> {
    let fields = LazyCell::new(|| {
        // The web API keeps some figures apart. Where both have a name, the player's own field comes last, and counts.
        let objects = [&player["challenges"], player].into_iter().filter_map(Value::as_object);
        let figures =
            objects.flatten().filter_map(|(name, value)| Some((Statistic::key(name), figure(value)?)));
        figures.collect::<HashMap<_, _>>()
    });
    let find = |statistic: &Statistic| {
        let id = Some(StatisticId::new(&statistic.id)).filter(|id| matches!(id, StatisticId::Other(_)))?;
        Some((id, *statistic.spellings().find_map(|word| fields.get(&Statistic::key(word)))?))
    };
    statistics.iter().filter_map(find).collect()
}

/// A replay writes its numbers as text, and a flag as 0 or 1.
fn figure(value: &Value) -> Option<f64> {
    let figure = match value {
        Value::Bool(flag) => Some(f64::from(*flag)),
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64(),
    };
    figure.filter(|figure| figure.abs() <= MAX_FIGURE)
}
