//! Lays a chart out. The template turns the result into SVG, and escapes its text.

use std::fmt;

use askama::Template;
use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::axis::Scale;
use super::{Chart, Datum, Mark, Series};

const WIDTH: f64 = 720.0;
pub(super) const TOP: f64 = 34.0;
const BOTTOM: f64 = 330.0;
const RIGHT: f64 = WIDTH - 36.0;
const LEGEND_ROW: f64 = 22.0;
/// A generous width for a narrow character. Hangul counts as two.
const COLUMN: f64 = 7.4;
const LONGEST_NAME: usize = 32;
/// Each has a contrast of 3 to 1 or more against both white and near-black.
pub(super) const COLOURS: [&str; 8] =
    ["#2f7ed8", "#d9660b", "#1a9a6c", "#c9509c", "#8b6fe0", "#a08700", "#1596ad", "#dc4c4c"];
const TEXT_COLOUR: &str = "currentColor";

#[derive(Template)]
#[template(path = "chart.svg", escape = "html")]
struct Drawing<'a> {
    chart: &'a Chart,
    left: f64,
    height: f64,
    x_ticks: Vec<Label>,
    y_ticks: Vec<Label>,
    shapes: Vec<Shape<'a>>,
    legend: Vec<Label>,
}

struct Label {
    x: f64,
    y: f64,
    text: String,
}

struct Shape<'a> {
    name: &'a str,
    mark: Mark,
    colour: &'static str,
    path: String,
}

struct Frame {
    x: Scale,
    y: Scale,
    left: f64,
    /// The room for one group of bars, on the scale of the x axis.
    slot: f64,
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frame = Frame::of(self);
        let coloured = self.series.iter().filter(|series| series.mark != Mark::Guide);
        let names = coloured.map(|series| series.name.as_str()).unique().collect_vec();
        let colour = |series: &Series| match names.iter().position(|name| *name == series.name) {
            Some(index) if series.mark != Mark::Guide => {
                self.hues.get(index).map_or(COLOURS[index % COLOURS.len()], |&hue| super::tiles::colour(hue))
            }
            _ => TEXT_COLOUR,
        };
        let bars = self.series.iter().filter(|series| series.mark == Mark::Bars).collect_vec();
        let mut shapes = Vec::new();
        let drawn = self.series.iter().filter(|series| !series.data.is_empty());
        for series in drawn.sorted_by_key(|series| series.mark) {
            // A line of one point would be invisible.
            let mark =
                if series.mark == Mark::Line && series.data.len() == 1 { Mark::Points } else { series.mark };
            let bar = bars.iter().position(|bars| match mark {
                Mark::Whiskers => bars.name == series.name,
                _ => std::ptr::eq(*bars, series),
            });
            let path = frame.path(mark, &series.data, bar.map_or((0, 1), |bar| (bar, bars.len())));
            let colour = if mark == Mark::Whiskers && bar.is_some() { TEXT_COLOUR } else { colour(series) };
            shapes.push(Shape { name: &series.name, mark, colour, path });
        }

        let (mut x, mut y) = (frame.left, BOTTOM + 66.0);
        let mut legend = Vec::new();
        for series in
            self.series.iter().filter(|series| !series.name.is_empty()).unique_by(|series| &series.name)
        {
            let text = shorten(&series.name, LONGEST_NAME);
            let width = 40.0 + COLUMN * text.width() as f64;
            if x + width > WIDTH {
                (x, y) = (frame.left, y + LEGEND_ROW);
            }
            let (mark, path) = match series.mark {
                Mark::Guide => (Mark::Guide, format!("M{x:.1},{:.1}h16", y - 4.5)),
                _ => (Mark::Bars, format!("M{x:.1},{:.1}h16v7h-16z", y - 8.0)),
            };
            shapes.push(Shape { name: &series.name, mark, colour: colour(series), path });
            legend.push(Label { x: x + 22.0, y, text });
            x += width;
        }

        let height = if legend.is_empty() { BOTTOM + 52.0 } else { y + 12.0 };
        let y_ticks = frame.y.ticks.iter().map(|(at, text)| Label {
            x: frame.left,
            y: frame.down(*at),
            text: text.clone(),
        });
        Drawing {
            chart: self,
            left: frame.left,
            height,
            x_ticks: frame.x_ticks(),
            y_ticks: y_ticks.collect(),
            shapes,
            legend,
        }
        .fmt(f)
    }
}

impl Frame {
    fn of(chart: &Chart) -> Self {
        let bars =
            chart.series.iter().filter(|series| series.mark == Mark::Bars).flat_map(|series| &series.data);
        let gaps = bars.map(|datum| datum.x).sorted_by(f64::total_cmp).tuple_windows().map(|(a, b)| b - a);
        let slot = gaps.filter(|&gap| gap > 0.0).min_by(f64::total_cmp).unwrap_or(1.0);
        let xs = chart.series.iter().flat_map(|series| {
            let reach = if series.mark == Mark::Bars { slot / 2.0 } else { 0.0 };
            series.data.iter().flat_map(move |datum| [datum.x - reach, datum.x + reach])
        });
        let ys =
            chart.series.iter().flat_map(|series| &series.data).flat_map(|datum| [datum.low, datum.high]);
        let y = chart.y.fit(ys.minmax().into_option(), 6.0, true);
        let widest = y.ticks.iter().map(|(_, text)| text.width()).max().unwrap_or(0).clamp(4, LONGEST_NAME);
        Self {
            x: chart.x.fit(xs.minmax().into_option(), 7.0, false),
            y,
            left: (14.0 + COLUMN * widest as f64).round(),
            slot,
        }
    }

    fn across(&self, x: f64) -> f64 {
        self.left + (RIGHT - self.left) * self.x.share(x)
    }

    fn down(&self, y: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * self.y.share(y)
    }

    /// As many of the ticks as have room, evenly spaced.
    fn x_ticks(&self) -> Vec<Label> {
        let texts =
            self.x.ticks.iter().map(|(at, text)| (*at, shorten(text, LONGEST_NAME / 2))).collect_vec();
        let widest = texts.iter().map(|(_, text)| text.width()).max().unwrap_or(0);
        let needed = COLUMN * ((widest + 1) * texts.len()) as f64;
        let shown = texts.into_iter().step_by(((needed / (RIGHT - self.left)).ceil() as usize).max(1));
        shown.map(|(at, text)| Label { x: self.across(at), y: BOTTOM, text }).collect()
    }

    fn path(&self, mark: Mark, data: &[Datum], (bar, bars): (usize, usize)) -> String {
        let edge =
            |y: fn(&Datum) -> f64| data.iter().map(move |datum| (self.across(datum.x), self.down(y(datum))));
        let through = |points: Vec<(f64, f64)>| {
            points
                .iter()
                .enumerate()
                .map(|(index, (x, y))| format!("{}{x:.1},{y:.1}", if index == 0 { 'M' } else { 'L' }))
                .collect()
        };
        let within_slot =
            |datum: &Datum, bar: f64| self.across(datum.x + self.slot * 0.8 * (bar / bars as f64 - 0.5));
        match mark {
            Mark::Whiskers => {
                let stroke = |datum: &Datum| {
                    let x = within_slot(datum, bar as f64 + 0.5) - 3.0;
                    format!("M{x:.1},{:.1}h6h-3V{:.1}h-3h6", self.down(datum.low), self.down(datum.high))
                };
                data.iter().map(stroke).collect()
            }
            Mark::Line | Mark::Guide => through(thin(edge(|datum| datum.high))),
            Mark::Band => {
                through([thin(edge(|datum| datum.high)), thin(edge(|datum| datum.low).rev())].concat())
            }
            // A stroke of no length with round ends is a dot.
            Mark::Points => {
                edge(|datum| datum.high).map(|(x, y)| format!("M{x:.1},{y:.1}h0")).unique().collect()
            }
            Mark::Bars => {
                let outline = |datum: &Datum| {
                    let (from, to) = (within_slot(datum, bar as f64), within_slot(datum, bar as f64 + 1.0));
                    format!(
                        "M{from:.1},{:.1}H{to:.1}V{:.1}H{from:.1}z",
                        self.down(datum.low),
                        self.down(datum.high)
                    )
                };
                data.iter().map(outline).collect()
            }
        }
    }
}

/// Keeps the highest and lowest point in each column of pixels, in their order.
fn thin(points: impl Iterator<Item = (f64, f64)>) -> Vec<(f64, f64)> {
    let columns = points.enumerate().chunk_by(|(_, (x, _))| *x as i64);
    let extremes =
        columns.into_iter().filter_map(|(_, column)| column.minmax_by_key(|(_, (_, y))| *y).into_option());
    extremes.flat_map(|(a, b)| if a.0 < b.0 { [a.1, b.1] } else { [b.1, a.1] }).dedup().collect()
}

fn shorten(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub(super) fn text_width(text: &str) -> f64 {
    text.width() as f64 * COLUMN
}
