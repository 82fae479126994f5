//! A run's weeks as charts and as rows.

use super::measures::Week;
use super::sector::Sector;
use super::settings::{Engine, Settings};
use crate::figure::{Figure, Hue, Mark, Scale};
use crate::outcome::Series;
use crate::statistics::mean;
use crate::text::Text;

/// Longer runs are drawn as means over several weeks.
pub(super) const MOST_POINTS: usize = 480;
/// As city builders have always coloured R, C and I.
pub(super) const ZONE_HUES: [Hue; 3] = [Hue::Green, Hue::Blue, Hue::Orange];

pub(super) fn figures(settings: &Settings, weeks: &[Week]) -> Vec<Figure> {
    let line_by = |step: usize, value: &dyn Fn(&Week) -> f64| -> Vec<(f64, f64)> {
        let point = |(index, chunk): (usize, &[Week])| {
            (
                (index * step + chunk.len()) as f64,
                mean(chunk.iter().map(value).filter(|value| value.is_finite())),
            )
        };
        weeks.chunks(step).enumerate().map(point).collect()
    };
    let step = weeks.len().div_ceil(MOST_POINTS);
    let line = |value: &dyn Fn(&Week) -> f64| line_by(step, value);
    let classic = settings.engine == Engine::Classic;
    let figure = |name: &str, scale: Scale| {
        let time = Scale::Whole.of(if classic { "axis-week" } else { "axis-turn" });
        let [title, axis] = ["figure", "axis"].map(|kind| Text::id(format!("{kind}-{name}")));
        Figure::new(title, time, scale.of(axis))
    };
    let by_sector = |figure: Figure, step: usize, value: &dyn Fn(&Week, Sector) -> f64| {
        let add = |figure: Figure, own: Sector| {
            figure.plot(Mark::Trace, own.name(), line_by(step, &|week| value(week, own)))
        };
        Sector::ALL.into_iter().fold(Figure { hues: &ZONE_HUES, ..figure }, add)
    };
    let single =
        |figure: Figure, value: &dyn Fn(&Week) -> f64| figure.plot(Mark::Trace, Text::plain(""), line(value));
    // In a hamlet the ratio leaps about, and would flatten the rest of the chart.
    let hamlet = weeks.iter().map(Week::workers).fold(0.0, f64::max) / 20.0;
    let employment =
        |week: &Week| if week.workers() > hamlet { week.jobs() / week.workers() } else { f64::NAN };
    let ends = [1.0, weeks.len() as f64];

    let mut people = single(figure("people", Scale::Number), &|week| week.people).overlaid(true);
    if let Some(shock) = settings.shock() {
        let top = weeks[shock.saturating_sub(2) as usize].people;
        people = people.plot(Mark::Guide, "legend-shock", [(shock.into(), 0.0), (shock.into(), top)]);
    }
    // Only some zones are evaluated in any one week.
    let chance_step = if classic { step.max(settings.zones.every as usize) } else { step };
    vec![
        people,
        figure("see-saw", Scale::Number)
            .about("about-see-saw")
            .plot(Mark::Trace, "legend-workers", line(&Week::workers))
            .plot(Mark::Trace, "legend-jobs", line(&Week::jobs)),
        by_sector(figure("valves", Scale::Number).about("about-valves"), step, &|week, own| {
            week.valves[own].into()
        }),
        by_sector(figure("sectors", Scale::Number), step, &|week, own| week.sizes[own]),
        single(figure("employment", Scale::Number), &employment).plot(
            Mark::Guide,
            Text::plain(""),
            ends.map(|week| (week, 1.0)),
        ),
        by_sector(figure("chances", Scale::Percent), chance_step, &|week, own| week.chances[own]),
        single(figure("land-value", Scale::Number), &|week| week.land_value),
        single(figure("cash", Scale::Number), &|week| week.cash),
    ]
}

pub(super) fn series(weeks: &[Week]) -> Series {
    let columns = [
        "week",
        "population.r",
        "population.c",
        "population.i",
        "valves.r",
        "valves.c",
        "valves.i",
        "people",
        "land_value",
        "cash",
    ];
    let row = |(number, week): (u32, &Week)| {
        let ([r, c, i], [homes, commerce, industry]) =
            (week.raw.0.map(f64::from), week.valves.0.map(f64::from));
        [number.into(), r, c, i, homes, commerce, industry, week.people, week.land_value, week.cash]
    };
    Series::new(columns, (1..).zip(weeks).map(row))
}
