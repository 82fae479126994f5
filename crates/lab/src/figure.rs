//! Charts as data.

use crate::text::{Text, Unit};

/// A chart with two axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Its heading.
    pub title: Text,
    /// How to read it.
    pub about: Option<Text>,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
    /// What is drawn.
    pub plots: Vec<Plot>,
    /// The colours of the first plots, where custom decides them.
    pub hues: &'static [Hue],
    /// Whether a comparison draws its first plot once for each case.
    pub(crate) overlaid: bool,
}

/// A labelled axis.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// What it measures.
    pub label: Text,
    /// How it is marked.
    pub scale: Scale,
}

/// How an axis is marked.
#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    /// Any numbers.
    Number,
    /// Counts.
    Whole,
    /// Shares from 0 to 1.
    Percent,
    /// Named things, which stand at 0, 1, 2 and so on.
    Categories(Vec<Text>),
}

/// One thing drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// Its name in the legend. An empty plain text has no entry.
    pub name: Text,
    /// How it is drawn.
    pub mark: Mark,
    /// Its `(x, y)` points.
    pub points: Vec<(f64, f64)>,
    /// The `(x, low, high)` spans of a band around it, or of whiskers on bars and estimates.
    pub band: Vec<(f64, f64, f64)>,
}

/// How a plot is drawn, and what becomes of it over replicates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A line: the mean at each x, in a band that holds 80% of the runs.
    Line,
    /// A line that a mean would flatten: the first run's, in the same band.
    Trace,
    /// Bars: the mean at each x.
    Bars,
    /// Dots: the first run's.
    Points,
    /// Dots joined by a line, with whiskers: the first run's.
    Estimates,
    /// A dashed line for reference: the first run's.
    Guide,
}

impl Figure {
    pub(crate) fn new(title: impl Into<Text>, x: Axis, y: Axis) -> Self {
        Self { title: title.into(), about: None, x, y, plots: Vec::new(), hues: &[], overlaid: false }
    }

    #[must_use]
    pub(crate) fn about(self, about: impl Into<Text>) -> Self {
        Self { about: Some(about.into()), ..self }
    }

    /// Adds a plot. Every replicate must add the same plots in the same order.
    #[must_use]
    pub(crate) fn plot(
        mut self,
        mark: Mark,
        name: impl Into<Text>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        self.plots.push(Plot { name: name.into(), mark, points: Vec::from_iter(points), band: Vec::new() });
        self
    }

    /// Has a comparison draw the first plot of each case in one chart.
    #[must_use]
    pub(crate) fn overlaid(self, overlaid: bool) -> Self {
        Self { overlaid, ..self }
    }
}

impl Scale {
    pub(crate) fn for_unit(unit: Unit) -> Self {
        if matches!(unit, Unit::Percent(_)) { Self::Percent } else { Self::Number }
    }

    pub(crate) fn of(self, label: impl Into<Text>) -> Axis {
        Axis { label: label.into(), scale: self }
    }
}

/// One measure at each pair of values of two settings.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap {
    /// Its heading.
    pub title: Text,
    /// The setting that changes from row to row, and its values.
    pub rows: (Text, Vec<Text>),
    /// The same for the columns.
    pub columns: (Text, Vec<Text>),
    /// How the measure is shown.
    pub unit: Unit,
    /// Row by row, the mean and the margin of its 95% interval. A mean that could not be measured is NaN.
    pub cells: Vec<Vec<(f64, Option<f64>)>>,
    /// The lowest and highest mean of any variant, so that their maps can share their shades.
    pub range: (f64, f64),
}

/// A map of square tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct TileMap {
    /// Its heading.
    pub title: Text,
    /// How to read it.
    pub about: Text,
    /// What each hue stands for.
    pub legend: Vec<(Hue, Text)>,
    /// Row by row. A tile has a hue and a strength from 0 to 1, or is blank.
    pub rows: Vec<Vec<Option<(Hue, f64)>>>,
}

/// A colour that has a customary meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are colours")]
pub enum Hue {
    Blue,
    Orange,
    Green,
    Pink,
    Violet,
    Grey,
}
