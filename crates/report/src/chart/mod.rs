//! Charts as SVG, to be placed inside a page.
//!
//! They need no script and no style sheet. Text and axes take the page's text colour, and the
//! series' colours can be read on white and on black.

mod axis;
mod draw;
mod heat;
mod tiles;

use evenmatch_lab::Hue;

pub use self::axis::Axis;
pub(crate) use self::heat::Heat;
pub(crate) use self::tiles::Tiles;

/// A chart with two axes. It displays as an `<svg>` element.
///
/// ```
/// use evenmatch_report::chart::{Axis, Chart, Series};
///
/// let chart = Chart::new("Rating", Axis::whole("Match"), Axis::number("Points"))
///     .with(Series::line("Ash & Oak", [(1.0, 1500.0), (2.0, 1516.0)]));
/// assert!(chart.to_string().starts_with("<svg"));
/// ```
#[derive(Clone, Debug)]
pub struct Chart {
    title: String,
    x: Axis,
    y: Axis,
    series: Vec<Series>,
    hues: &'static [Hue],
}

/// Something to draw. Series of one name share a colour and an entry in the legend, and those
/// without a name have no entry. Values that are not finite are left out.
#[derive(Clone, Debug)]
pub struct Series {
    name: String,
    mark: Mark,
    data: Vec<Datum>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Band,
    Bars,
    Guide,
    Line,
    Points,
    Whiskers,
}

#[derive(Clone, Copy, Debug)]
struct Datum {
    x: f64,
    low: f64,
    high: f64,
}

impl Chart {
    /// An empty chart. The title is for screen readers: a page shows its own heading.
    pub fn new(title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self { title: title.into(), x, y, series: Vec::new(), hues: &[] }
    }

    /// Gives the first series these colours.
    #[must_use]
    pub(crate) fn in_hues(self, hues: &'static [Hue]) -> Self {
        Self { hues, ..self }
    }

    /// Adds a series.
    #[must_use]
    pub fn with(mut self, series: Series) -> Self {
        self.series.push(series);
        self
    }

    /// Adds several series.
    #[must_use]
    pub fn with_all(mut self, series: impl IntoIterator<Item = Series>) -> Self {
        self.series.extend(series);
        self
    }
}

impl Series {
    /// A line through `(x, y)` points, in the order given.
    pub fn line(name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(name, Mark::Line, points.into_iter().map(|(x, y)| (x, y, y)))
    }

    /// A dot at each `(x, y)`.
    pub fn points(name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(name, Mark::Points, points.into_iter().map(|(x, y)| (x, y, y)))
    }

    /// A dashed line in the text's colour, for a reference such as a target.
    pub fn guide(name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(name, Mark::Guide, points.into_iter().map(|(x, y)| (x, y, y)))
    }

    /// A shaded band through `(x, low, high)`.
    pub fn band(name: impl Into<String>, spans: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        Self::new(name, Mark::Band, spans)
    }

    /// A bar from zero to each `(x, y)`. Several series of bars stand side by side.
    pub fn bars(name: impl Into<String>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(name, Mark::Bars, points.into_iter().map(|(x, y)| (x, y.min(0.0), y.max(0.0))))
    }

    /// An upright stroke through each `(x, low, high)`, on the bars of the same name if there are any.
    pub fn whiskers(name: impl Into<String>, spans: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        Self::new(name, Mark::Whiskers, spans)
    }

    fn new(name: impl Into<String>, mark: Mark, data: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        let finite = data.into_iter().filter(|(x, low, high)| (x + low + high).is_finite());
        Self { name: name.into(), mark, data: finite.map(|(x, low, high)| Datum { x, low, high }).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(series: impl IntoIterator<Item = Series>) -> String {
        Chart::new("<t>", Axis::number("<x>"), Axis::percent("<y>")).with_all(series).to_string()
    }

    #[test]
    fn text_stays_text_and_nothing_needs_a_looser_content_policy() {
        let svg = chart([Series::line("<script>\"", [(0.0, 0.1), (1.0, 0.9)])]);
        for forbidden in ["<script", "<t>", "<x>", "<y>", "style"] {
            assert!(!svg.contains(forbidden), "{forbidden} in {svg}");
        }
    }

    #[test]
    fn empty_flat_and_broken_data_give_finite_coordinates() {
        let data = [vec![], vec![(1.0, 1.0)], vec![(f64::NAN, 1.0), (1e300, -1e300), (2.0, f64::INFINITY)]];
        for points in data {
            let svg = chart([Series::line("a", points.clone()), Series::bars("b", points)]);
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
        }
    }

    #[test]
    fn a_long_line_is_thinned_but_keeps_its_peak() {
        let points = (0..200_000).map(|x| (f64::from(x), if x == 77_777 { 1.0 } else { 0.0 }));
        let svg = chart([Series::line("", points)]);
        assert!(svg.len() < 40_000, "{} bytes", svg.len());
        assert!(svg.contains(&format!(",{:.1}", draw::TOP)), "{svg}");
    }
}
