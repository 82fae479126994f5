//! What a run's weeks say about its swings.

use itertools::Itertools;

use super::sector::{BySector, Sector};
use super::settings::Settings;
use crate::outcome::Metric;
use crate::statistics::{Pairs, mean};
use crate::text::Unit::{Decimals, Percent};

/// Fewer weeks than this cannot show that a city has settled.
const SHORTEST_REST: usize = 24;

/// The state of a city in one week.
#[derive(Clone, Copy, Debug)]
pub(super) struct Week {
    /// The sums of the zones' populations.
    pub(super) raw: BySector<i32>,
    /// Workers and jobs, which can be compared.
    pub(super) sizes: BySector<f64>,
    /// The population that a player is shown.
    pub(super) people: f64,
    pub(super) valves: BySector<i32>,
    /// A zone's chance of growth less its chance of decline. NaN if none was evaluated.
    pub(super) chances: BySector<f64>,
    pub(super) land_value: f64,
    /// What would be collected if this were the day.
    pub(super) revenue: f64,
    pub(super) cash: f64,
}

impl Week {
    pub(super) fn workers(&self) -> f64 {
        self.sizes[Sector::Residential]
    }

    pub(super) fn jobs(&self) -> f64 {
        self.sizes[Sector::Commercial] + self.sizes[Sector::Industrial]
    }
}

pub(super) fn metrics(settings: &Settings, weeks: &[Week]) -> Vec<Metric> {
    let (last, people) = (&weeks[weeks.len() - 1], weeks.iter().map(|week| week.people).collect_vec());
    let shock = settings.shock().map(|week| week as usize - 1);
    let since = &people[shock.unwrap_or(0)..];
    let late = mean(last_quarter(since).iter().copied());

    // What a shock destroys is no overshoot, so that is measured between shocks.
    let shocks = settings
        .shocks()
        .flat_map(|weeks| [*weeks.start(), *weeks.end()])
        .map(|week| (week as usize - 1).min(weeks.len()));
    let stretches =
        shocks.chain([0, weeks.len()]).sorted().tuple_windows().map(|(start, end)| &weeks[start..end]);
    let overshoot = stretches.map(|stretch| overshoot(stretch, weeks)).fold(0.0, f64::max);
    let by_sector = |key, unit, value: &dyn Fn(Sector) -> f64| {
        Metric::list(key, unit, Sector::ALL.map(|sector| (sector.name(), value(sector))))
    };
    let mut metrics = vec![
        Metric::new("population", Decimals(0), last.people).headline(),
        Metric::new("income", Decimals(0), mean(last_quarter(weeks).iter().map(|week| week.revenue)))
            .headline(),
        Metric::new("peak_population", Decimals(0), people.iter().copied().fold(0.0, f64::max)),
        by_sector("sectors", Decimals(0), &|sector| last.raw[sector].into()),
        Metric::new("employment", Decimals(2), last.jobs() / last.workers()),
        Metric::new("overshoot", Percent(1), overshoot).headline(),
        Metric::new("period", Decimals(0), period(weeks)),
        Metric::new("see_saw", Decimals(2), see_saw(weeks)),
        Metric::new("settling_weeks", Decimals(0), settling(since, late, settings.measure.settled)),
        Metric::new("land_value", Decimals(0), last.land_value),
        Metric::new("cash", Decimals(0), last.cash),
    ];
    if shock.is_some() {
        metrics.insert(9, by_sector("swing", Percent(1), &|sector| swing(settings, weeks, sector)));
    }
    metrics
}

fn last_quarter<T>(values: &[T]) -> &[T] {
    &values[values.len() * 3 / 4..]
}

/// How far a boom in workers or jobs rises above the level to which it then falls back, at most.
/// A boom is a rise by a quarter, so the slump that follows a shock is not the end of one. Booms
/// below a quarter of the run's highest are left out, since a few zones can double a hamlet.
fn overshoot(stretch: &[Week], run: &[Week]) -> f64 {
    let of = |size: fn(&Week) -> f64| {
        let highest = run.iter().map(size).fold(0.0, f64::max);
        let (mut lowest, mut peak) = (f64::INFINITY, 0.0);
        let falls = stretch.iter().map(size).map(|now| {
            lowest = now.min(lowest);
            peak = if now >= 1.25 * lowest { now.max(peak) } else { peak };
            if peak >= highest / 4.0 { peak / now.max(1.0) - 1.0 } else { 0.0 }
        });
        falls.fold(0.0, f64::max)
    };
    of(Week::workers).max(of(Week::jobs))
}

/// The weeks until the size stays near `rest`. NaN if it still strays in the last third.
fn settling(people: &[f64], rest: f64, tolerance: f64) -> f64 {
    let weeks =
        people.iter().rposition(|size| (size - rest).abs() > tolerance * rest).map_or(0, |last| last + 1);
    if weeks <= people.len() * 2 / 3 && people.len() >= SHORTEST_REST { weeks as f64 } else { f64::NAN }
}

/// The range of a sector's size from just before the last shock, as a share of its mean.
pub(super) fn swing(settings: &Settings, weeks: &[Week], sector: Sector) -> f64 {
    let from = settings.shock().unwrap_or(0).saturating_sub(2) as usize;
    let sizes = weeks[from..].iter().take(settings.measure.window as usize).map(|week| week.sizes[sector]);
    sizes.clone().minmax().into_option().map_or(f64::NAN, |(low, high)| (high - low) / mean(sizes))
}

/// The correlation between moves in the demand for homes and in the demand for jobs. A see-saw
/// makes it negative. Levels would not show that in a city where all demand stays high.
pub(super) fn see_saw(weeks: &[Week]) -> f64 {
    let moves = |(before, after): (&Week, &Week)| {
        let [homes, commerce, industry] =
            Sector::ALL.map(|own| f64::from(after.valves[own] - before.valves[own]));
        (homes, commerce + industry)
    };
    weeks.iter().tuple_windows().map(moves).collect::<Pairs>().correlation()
}

/// The mean weeks from one rise of the demand for jobs to the next.
fn period(weeks: &[Week]) -> f64 {
    let valves = || {
        weeks.iter().map(|week| f64::from(week.valves[Sector::Commercial] + week.valves[Sector::Industrial]))
    };
    let middle = mean(valves());
    // A rise must cross a band, so that noise about the mean is not counted.
    let band = 0.5 * mean(valves().map(|valve| (valve - middle).powi(2))).sqrt();
    let outside = valves().enumerate().filter(|(_, valve)| (valve - middle).abs() > band);
    let rises = outside.tuple_windows().filter(|(before, after)| before.1 < middle && after.1 > middle);
    mean(rises.map(|(_, (week, _))| week as f64).tuple_windows().map(|(before, after)| after - before))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damped_wave_has_its_own_period_overshoot_and_settling_time() {
        let wave = |week: f64| (week * std::f64::consts::TAU / 100.0).cos();
        let size = |week: f64| 1000.0 * (1.0 - wave(week) * 0.5_f64.powf(week / 50.0));
        let week = |week: f64| Week {
            raw: BySector::default(),
            sizes: BySector([size(week), 0.0, 0.0]),
            people: size(week),
            valves: BySector([1000.0, -600.0, -300.0].map(|size| (size * wave(week)) as i32)),
            chances: BySector::default(),
            land_value: 0.0,
            revenue: 0.0,
            cash: 0.0,
        };
        let weeks = (0..1000).map(f64::from).map(week).collect_vec();
        let people = weeks.iter().map(|week| week.people).collect_vec();
        assert_eq!(period(&weeks), 100.0);
        assert!(see_saw(&weeks) < -0.99);
        // From 1500 down to 750, or a little further where the decay tilts the wave.
        assert!((1.0..1.05).contains(&overshoot(&weeks, &weeks)));
        // A stretch that opens at that peak sees only the next boom: from 1125 down to 937.
        assert!((0.2..0.22).contains(&overshoot(&weeks[50..], &weeks)));
        // The third swing reaches an eighth, and is the last beyond a tenth.
        assert!((150.0..160.0).contains(&settling(&people, 1000.0, 0.1)));
        assert!(settling(&people[..160], 1000.0, 0.1).is_nan());
    }
}
