//! Findings as tables, and as text for a terminal.

use std::iter::once;

use evenmatch_lab::{HeatMap, Metric, Reading, Table, Text, Unit};
use evenmatch_ops::lab::{WORDS, number};
use evenmatch_words::say;
use itertools::Itertools;

use super::Study;
use crate::html::Grid;
use crate::table::Align;

/// Up to this many cases stand in columns, with every metric. More take a row each, with the main ones.
const MOST_COLUMNS: usize = 4;

impl Study<'_> {
    /// The answer, the tables and how they came about.
    pub fn text(&self) -> String {
        let outcome = &self.findings.outcome;
        let answer = outcome.answer.iter().map(|text| self.wording().say(text) + "\n").collect::<String>();
        let tables = outcome
            .tables
            .iter()
            .map(|table| format!("{}\n{}", self.wording().say(&table.title), self.grid(table)));
        let grids = outcome
            .grids
            .iter()
            .map(|map| format!("{}\n{}", self.wording().say(&map.title), self.cells(map)));
        // The grids have the same figures as the table of cases, in a better order.
        let metrics = outcome.grids.is_empty().then(|| self.metrics_grid().to_string());
        let parts = once(answer).chain(metrics).chain(grids).chain(tables);
        parts.chain([self.method().join("\n") + "\n"]).filter(|part| !part.trim().is_empty()).join("\n")
    }

    /// The notes below the metrics.
    pub(super) fn method(&self) -> Vec<String> {
        let (lang, seed, replicates) = (self.lang, self.findings.seed, self.findings.replicates);
        let assumed =
            self.shown().any(|metric| metric.assumed).then(|| say!(WORDS, lang, "rests-on-assumed"));
        let id = if replicates > 1 { "method-replicates" } else { "method-single" };
        let readings = || self.shown().flat_map(|metric| &metric.readings);
        let partly = readings()
            .any(|one| one.unmeasured > 0 && one.value.is_finite())
            .then(|| say!(WORDS, lang, "partly-measured"));
        let absent = readings().any(|one| !one.value.is_finite()).then(|| say!(WORDS, lang, "not-measured"));
        let [swept, crossed] = [&self.findings.swept, &self.findings.crossed]
            .map(|key| key.as_deref().map(|key| self.wording().setting(key)));
        let names = swept.map(|setting| match crossed {
            Some(crossed) => say!(WORDS, lang, "about-grid", setting, crossed),
            None => say!(WORDS, lang, "about-sweep", setting),
        });
        names
            .into_iter()
            .chain(assumed)
            .chain(partly)
            .chain(absent)
            .chain([say!(WORDS, lang, id, seed, replicates)])
            .collect()
    }

    fn metrics(&self) -> impl Iterator<Item = &Metric> {
        let of_cases = self.findings.cases.iter().flat_map(|case| &case.outcome.metrics);
        self.findings.outcome.metrics.iter().chain(of_cases)
    }

    fn shown(&self) -> impl Iterator<Item = &Metric> {
        self.metrics().filter(|metric| metric.headline || self.findings.cases.len() <= MOST_COLUMNS)
    }

    pub(super) fn metrics_grid(&self) -> Grid {
        let (words, findings) = (self.wording(), self.findings);
        let by_row = findings.cases.len() > MOST_COLUMNS;
        let label = |case: &evenmatch_lab::Case| words.say(&case.short_label());
        let only =
            findings.cases.is_empty().then(|| (say!(WORDS, self.lang, "column-value"), &findings.outcome));
        let cases = findings.cases.iter().map(|case| (label(case), &case.outcome)).chain(only).collect_vec();
        let readings =
            self.shown().flat_map(|metric| metric.readings.iter().map(move |reading| (metric, reading)));
        let mut measures =
            readings.map(|(metric, one)| (self.measure_name(metric, one), metric, one)).collect_vec();
        let order = self.metrics().map(|metric| &metric.key).unique().collect_vec();
        measures.sort_by_key(|(_, metric, _)| order.iter().position(|key| **key == metric.key));

        let header = once(say!(WORDS, self.lang, if by_row { "axis-variant" } else { "column-metric" }));
        let mut cells = vec![header.chain(cases.iter().map(|(label, _)| label.clone())).collect_vec()];
        for (name, metric, reading) in measures.into_iter().unique_by(|(name, ..)| name.clone()) {
            let values = cases.iter().map(|(_, outcome)| {
                let same = outcome.metric(&metric.key).into_iter().flat_map(|metric| &metric.readings);
                same.into_iter()
                    .find(|other| other.part == reading.part)
                    .map(|one| estimate(one, metric.unit))
            });
            cells.push(once(name).chain(values.map(Option::unwrap_or_default)).collect());
        }
        if by_row {
            cells =
                (0..=cases.len()).map(|case| cells.iter().map(|row| row[case].clone()).collect()).collect();
        }
        let aligns = once(Align::Left).chain(std::iter::repeat(Align::Right));
        Grid::new(cells.remove(0).into_iter().zip(aligns), cells)
    }

    /// A heat map as a table, whose corner has the two settings' keys.
    fn cells(&self, map: &HeatMap) -> Grid {
        let (words, findings) = (self.wording(), self.findings);
        let corner = findings.swept.iter().chain(&findings.crossed).join(" \\ ");
        let columns = map.columns.1.iter().map(|name| (words.say(name), Align::Right));
        let rows = map.rows.1.iter().zip(&map.cells).map(|(name, cells)| {
            once(words.say(name))
                .chain(cells.iter().map(|&(value, margin)| with_margin(value, margin, map.unit)))
        });
        Grid::new(once((corner, Align::Left)).chain(columns), rows)
    }

    fn measure_name(&self, metric: &Metric, reading: &Reading) -> String {
        let name = once(&metric.name()).chain(&reading.part).map(|text| self.wording().say(text)).join(": ");
        if self.metrics().any(|own| own.key == metric.key && own.assumed) { name + " *" } else { name }
    }

    pub(super) fn grid(&self, table: &Table) -> Grid {
        let words = self.wording();
        let columns = table.columns.iter().enumerate().map(|(index, header)| {
            let numeric = table.rows.iter().any(|row| matches!(row.get(index), Some(Text::Number(..))));
            (words.say(header), if numeric { Align::Right } else { Align::Left })
        });
        Grid::new(columns, table.rows.iter().map(|row| row.iter().map(|cell| words.say(cell))))
    }
}

fn with_margin(value: f64, margin: Option<f64>, unit: Unit) -> String {
    once(value).chain(margin).map(|value| number(value, unit)).join(" ± ")
}

fn estimate(reading: &Reading, unit: Unit) -> String {
    let text = with_margin(reading.value, reading.margin, unit);
    if reading.unmeasured > 0 && reading.value.is_finite() { text + " †" } else { text }
}
