//! Axes: their range, and ticks at round values.

use jiff::civil::{Date, date};
use jiff::{Span, ToSpan};

const SECONDS_PER_DAY: f64 = 86_400.0;
const EPOCH: Date = date(1970, 1, 1);

/// A labelled axis. Its range is that of the data, unless [`Axis::between`] sets one.
#[derive(Clone, Debug)]
pub struct Axis {
    pub(super) label: String,
    kind: Kind,
    range: Option<(f64, f64)>,
}

#[derive(Clone, Debug)]
enum Kind {
    Number,
    Whole,
    Percent,
    Dates,
    Categories(Vec<String>),
}

/// An axis fitted to data.
pub(super) struct Scale {
    low: f64,
    high: f64,
    pub(super) ticks: Vec<(f64, String)>,
}

impl Scale {
    /// Where a value lies along the axis, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

impl Axis {
    /// For any numbers.
    pub fn number(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Number)
    }

    /// For counts, with ticks at whole numbers only.
    pub fn whole(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Whole)
    }

    /// For shares from 0 to 1, shown as percentages.
    pub fn percent(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Percent)
    }

    /// For seconds since 1970, shown as dates.
    pub fn dates(label: impl Into<String>) -> Self {
        Self::new(label, Kind::Dates)
    }

    /// For named things, which stand at 0, 1, 2 and so on.
    pub fn categories(label: impl Into<String>, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::new(label, Kind::Categories(names.into_iter().map(Into::into).collect()))
    }

    /// Fixes the range. Values beyond it are drawn at its edge.
    #[must_use]
    pub fn between(self, low: f64, high: f64) -> Self {
        Self { range: Some((low, high)).filter(|_| low < high && (high - low).is_finite()), ..self }
    }

    fn new(label: impl Into<String>, kind: Kind) -> Self {
        Self { label: label.into(), kind, range: None }
    }

    /// A scale with about `count` ticks. With `widen`, it starts and ends on one.
    pub(super) fn fit(&self, data: Option<(f64, f64)>, count: f64, widen: bool) -> Scale {
        let (mut low, mut high) = self.range.or(data).unwrap_or((0.0, 1.0));
        if high - low <= 1e-9 * high.abs() {
            let margin = match self.kind {
                Kind::Dates => SECONDS_PER_DAY,
                Kind::Percent => 0.05,
                _ => (1e-3 * high.abs()).max(1.0),
            };
            // Counts and shares that are all zero have nothing below them.
            (low, high) = (if low == 0.0 { low } else { low - margin }, high + margin);
        }
        let least = if matches!(self.kind, Kind::Whole) { 1.0 } else { 0.0 };
        let step = round_step((high - low) / count).max(least);
        let ticks = match &self.kind {
            Kind::Categories(names) => {
                (low, high) = (-0.5, names.len().max(1) as f64 - 0.5);
                names.iter().enumerate().map(|(index, name)| (index as f64, name.clone())).collect()
            }
            Kind::Dates => date_ticks(low, high, count).unwrap_or_default(),
            kind => {
                if widen && self.range.is_none() {
                    (low, high) = ((low / step + 1e-9).floor() * step, (high / step - 1e-9).ceil() * step);
                }
                let (factor, unit) = if matches!(kind, Kind::Percent) { (100.0, "%") } else { (1.0, "") };
                let decimals = (-(step * factor).log10() - 1e-9).ceil().max(0.0) as usize;
                let steps = (low / step - 1e-9).ceil() as i64..=(high / step + 1e-9).floor() as i64;
                let values = steps.map(|index| index as f64 * step);
                values.map(|value| (value, format!("{:.decimals$}{unit}", value * factor))).collect()
            }
        };
        Scale { low, high, ticks }
    }
}

/// The least of 1, 2 and 5 times a power of ten that is no less than `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step >= rough * 0.999)
        .unwrap_or(10.0 * power)
}

fn date_ticks(low: f64, high: f64, count: f64) -> Option<Vec<(f64, String)>> {
    let first = EPOCH.checked_add(Span::new().try_days((low / SECONDS_PER_DAY).floor() as i64).ok()?).ok()?;
    let days = (high - low) / SECONDS_PER_DAY / count;
    let (start, step, format) = if days > 183.0 {
        let years = round_step(days / 365.0).clamp(1.0, 5000.0) as i16;
        (Date::new(first.year() / years * years, 1, 1).ok()?, years.years(), "%Y")
    } else if days > 21.0 {
        let months = [1, 2, 3].into_iter().find(|&months| f64::from(months) * 31.0 >= days).unwrap_or(6);
        (first.first_of_year(), months.months(), "%Y-%m")
    } else {
        (first, (days.ceil() as i64).max(1).days(), "%Y-%m-%d")
    };
    let seconds = |day: Date| day.duration_since(EPOCH).as_secs_f64();
    let days =
        start.series(step).skip_while(|&day| seconds(day) < low).take_while(|&day| seconds(day) <= high);
    let ticks: Vec<_> = days.map(|day| (seconds(day), day.strftime(format).to_string())).collect();
    Some(if ticks.is_empty() { vec![(low, first.to_string())] } else { ticks })
}

#[test]
fn ticks_fall_on_round_values() {
    let labels = |axis: Axis, data| -> Vec<String> {
        axis.fit(Some(data), 5.0, true).ticks.into_iter().map(|(_, label)| label).collect()
    };
    assert_eq!(labels(Axis::number(""), (1432.0, 1611.0)), ["1400", "1450", "1500", "1550", "1600", "1650"]);
    assert_eq!(labels(Axis::percent(""), (0.5, 0.8)), ["50%", "60%", "70%", "80%"]);
    assert_eq!(labels(Axis::whole(""), (1.0, 3.0)), ["1", "2", "3"]);
    assert_eq!(labels(Axis::dates(""), (0.0, 1e9)), ["1970", "1980", "1990", "2000"]);
}
