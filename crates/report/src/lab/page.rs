//! Findings as a page: the answer, the charts, and what is needed to repeat them.

use evenmatch_lab::{Figure, HeatMap, Mark, Plot, Scale, Text};
use evenmatch_ops::lab::{WORDS, Wording, number};
use evenmatch_words::say;
use itertools::Itertools;

use super::Study;
use crate::chart::{Axis, Chart, Heat, Series, Tiles};
use crate::html::Report;

impl Study<'_> {
    /// The report, with the scenario that repeats it.
    pub fn report(&self) -> Report {
        let mut report = self.summary();
        report.heading(say!(WORDS, self.lang, "scenario"));
        report.paragraph(say!(WORDS, self.lang, "about-scenario", seed = self.findings.seed));
        for scenario in self.scenarios {
            report.code(scenario.to_toml());
        }
        report
    }

    /// The report for someone who will not run it again.
    pub fn summary(&self) -> Report {
        let (words, lang, outcome) = (self.wording(), self.lang, &self.findings.outcome);
        let title = self.scenarios.iter().map(|scenario| words.title(scenario.name())).join(" / ");
        let mut report = Report::new(lang, title);
        report.lead(outcome.answer.iter().map(|text| words.say(text)));
        for table in &outcome.tables {
            report.heading(words.say(&table.title)).table(self.grid(table));
        }
        for map in &outcome.grids {
            report.heading(words.say(&map.title)).heat(heat(map, words));
        }
        let mut banded = false;
        for figure in &outcome.figures {
            report.heading(words.say(&figure.title));
            if let Some(about) = &figure.about {
                report.paragraph(words.say(about));
            }
            report.chart(chart(figure, words));
            if !banded && let Some(id) = figure.plots.iter().find_map(band_note) {
                report.note(say!(WORDS, lang, id, runs = self.plan.charted_replicates()));
                banded = true;
            }
        }
        for map in &outcome.maps {
            let legend = map.legend.iter().map(|(hue, name)| (*hue, words.say(name))).collect();
            report.heading(words.say(&map.title)).paragraph(words.say(&map.about));
            report.tiles(Tiles { title: words.say(&map.title), legend, rows: map.rows.clone() });
        }
        report
            .heading(say!(WORDS, lang, "measures"))
            .table(self.metrics_grid())
            .note(self.method().join(" "));
        if !outcome.assumptions.is_empty() {
            report.heading(say!(WORDS, lang, "assumptions"));
            report.list(outcome.assumptions.iter().map(|text| words.say(text)));
        }
        report
    }
}

fn band_note(plot: &Plot) -> Option<&'static str> {
    (!plot.band.is_empty()).then_some(match plot.mark {
        Mark::Line => "about-mean-bands",
        Mark::Trace => "about-trace-bands",
        _ => "about-whiskers",
    })
}

fn heat(map: &HeatMap, words: Wording) -> Heat {
    let axis = |(label, names): &(Text, Vec<Text>)| {
        (words.say(label), names.iter().map(|name| words.say(name)).collect())
    };
    let (lowest, highest) = map.range;
    let cell =
        |&(value, _): &(f64, Option<f64>)| (number(value, map.unit), (value - lowest) / (highest - lowest));
    Heat {
        title: words.say(&map.title),
        rows: axis(&map.rows),
        columns: axis(&map.columns),
        cells: map.cells.iter().map(|row| row.iter().map(cell).collect()).collect(),
    }
}

fn chart(figure: &Figure, words: Wording) -> Chart {
    let axis = |axis: &evenmatch_lab::Axis| {
        let label = words.say(&axis.label);
        match &axis.scale {
            Scale::Number => Axis::number(label),
            Scale::Whole => Axis::whole(label),
            Scale::Percent => Axis::percent(label),
            Scale::Categories(names) => Axis::categories(label, names.iter().map(|name| words.say(name))),
        }
    };
    let series = figure.plots.iter().flat_map(|plot| {
        let (name, points, band) =
            (words.say(&plot.name), plot.points.iter().copied(), plot.band.iter().copied());
        match plot.mark {
            Mark::Line | Mark::Trace => vec![Series::line(&name, points), Series::band(name, band)],
            Mark::Bars => vec![Series::bars(&name, points), Series::whiskers(name, band)],
            Mark::Points => vec![Series::points(name, points)],
            Mark::Estimates => vec![
                Series::line(&name, points.clone()),
                Series::points(&name, points),
                Series::whiskers(name, band),
            ],
            Mark::Guide => vec![Series::guide(name, points)],
        }
    });
    Chart::new(words.say(&figure.title), axis(&figure.x), axis(&figure.y))
        .in_hues(figure.hues)
        .with_all(series)
}
