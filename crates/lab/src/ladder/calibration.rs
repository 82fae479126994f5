//! Fits the spread of skill and the activity curve to an observed histogram of ratings.
//!
//! The method is Gauss-Newton on the square roots of the bins' shares, which have the same noise in
//! every bin. Slopes come from whole simulations a good step apart. The same slopes then say how
//! closely a histogram of this many players can pin each value down.

use itertools::Itertools;
use rayon::prelude::*;

use super::settings::Settings;
use super::world::World;
use crate::figure::{Figure, Mark, Scale};
use crate::model::{Cost, Model, Run};
use crate::outcome::{Metric, Outcome, Series, Table};
use crate::settings::{Reader, section};
use crate::text::Text;
use crate::text::Unit::{Decimals, Percent};

const FITTED: [&str; 3] = ["spread", "midpoint", "width"];
/// A unit of each coordinate: of the log of the spread, of the midpoint in spreads, and of the log
/// of the width. Slopes are taken one unit to each side.
const UNITS: Vector = [0.06, 0.15, 0.3];
/// No round moves further than this many units.
const LONGEST_STEP: f64 = 3.0;
/// The weight that holds a value in place where the histogram says nothing about it.
const RIDGE: f64 = 0.02;
/// A value is pinned down if its 95% interval reaches no further than this share of it. The
/// midpoint has no natural zero, and is measured against the spread.
const PINNED: f64 = 0.25;
/// A misfit above this is more than sampling can explain.
const POOR_FIT: f64 = 3.0;

/// With fewer, nearly any values fit.
const FEW_PLAYERS: f64 = 300.0;

type Vector = [f64; 3];

section! {
    Observed("observed.") {
        /// The lower end of each bin, ascending.
        from: Vec<f64> = numbers(&[], -1e6..=1e6),
        players: Vec<f64> = numbers(&[], 0.0..=1e10),
        rounds: u32 = whole(10, 2..=100),
    }
}

struct Calibration {
    observed: Observed,
    /// The ladder, with first guesses at the fitted values.
    ladder: Settings,
}

pub(crate) fn read(reader: &mut Reader<'_>) -> Box<dyn Model> {
    let (observed, ladder) = (Observed::read(reader), Settings::read(reader));
    let bins = observed.from.len();
    if bins < 6 || bins != observed.players.len() || !observed.from.is_sorted_by(|a, b| a < b) {
        reader.refuse("observed.from", "needs-a-histogram");
    } else if observed.players.iter().any(|count| count.fract() != 0.0)
        || observed.players.iter().sum::<f64>() == 0.0
    {
        reader.refuse("observed.players", "needs-head-counts");
    }
    if !ladder.activity.by_skill {
        reader.refuse("activity.by_skill", "needs-activity");
    }
    Box::new(Calibration { observed, ladder })
}

/// What one round of simulations says at one position.
struct Slopes {
    /// The roots of the simulated shares.
    roots: Vec<f64>,
    by_coordinate: [Vec<f64>; 3],
}

impl Calibration {
    fn values(&self, position: Vector) -> Vector {
        let Settings { skill, activity, .. } = &self.ladder;
        let [spread, midpoint, width] = [0, 1, 2].map(|index| position[index] * UNITS[index]);
        [
            skill.spread * libm::exp(spread),
            activity.midpoint + skill.spread * midpoint,
            activity.width * libm::exp(width),
        ]
    }

    fn players(&self) -> f64 {
        self.observed.players.iter().sum()
    }

    /// The root of each bin's share. The outer bins take everyone beyond them.
    fn simulate(&self, position: Vector, seed: u64) -> Vec<f64> {
        let mut settings = self.ladder.clone();
        [settings.skill.spread, settings.activity.midpoint, settings.activity.width] = self.values(position);
        let edges = &self.observed.from[1..];
        let (world, mut counts) = (World::run(&settings, seed, &|_| ()), vec![0.0; edges.len() + 1]);
        // Those who never played are in no game's histogram. With visible points, those are what it shows.
        for player in world.active().filter(|player| player.games > 0) {
            counts[edges.partition_point(|&edge| edge <= player.points())] += 1.0;
        }
        roots(&counts)
    }

    fn slopes(&self, position: Vector, seed: u64) -> Slopes {
        let side = |index: usize| {
            let mut moved = position;
            moved[index / 2] += if index.is_multiple_of(2) { 1.0 } else { -1.0 };
            self.simulate(moved, seed)
        };
        let (roots, sides): (_, Vec<_>) =
            rayon::join(|| self.simulate(position, seed), || (0..6).into_par_iter().map(side).collect());
        let slope = |index: usize| {
            sides[2 * index].iter().zip(&sides[2 * index + 1]).map(|(up, down)| (up - down) / 2.0).collect()
        };
        Slopes { roots, by_coordinate: [0, 1, 2].map(slope) }
    }
}

fn roots(counts: &[f64]) -> Vec<f64> {
    let total = counts.iter().sum::<f64>().max(1.0);
    counts.iter().map(|count| (count / total).sqrt()).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Of a symmetric matrix, by cofactors.
fn inverse(matrix: [Vector; 3]) -> [Vector; 3] {
    let at = |row: usize, column: usize| matrix[row % 3][column % 3];
    let cofactor =
        |r: usize, c: usize| at(r + 1, c + 1) * at(r + 2, c + 2) - at(r + 1, c + 2) * at(r + 2, c + 1);
    let determinant: f64 = (0..3).map(|column| matrix[0][column] * cofactor(0, column)).sum();
    [0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(row, column) / determinant))
}

/// The covariance of the position. With slopes from two different rounds, the simulations' own
/// noise cancels instead of passing for information.
fn covariance(pairs: &[(&Slopes, &Slopes)], weight: f64) -> [Vector; 3] {
    let entry = |row: usize, column: usize| {
        let crossed = |(a, b): &(&Slopes, &Slopes)| {
            dot(&a.by_coordinate[row], &b.by_coordinate[column])
                + dot(&a.by_coordinate[column], &b.by_coordinate[row])
        };
        weight * pairs.iter().map(crossed).sum::<f64>() / (2 * pairs.len()) as f64
            + if row == column { RIDGE } else { 0.0 }
    };
    inverse([0, 1, 2].map(|row| [0, 1, 2].map(|column| entry(row, column))))
}

impl Model for Calibration {
    fn cost(&self) -> Cost {
        let Cost { seconds, bytes } = self.ladder.cost();
        Cost { seconds: 7.0 * f64::from(self.observed.rounds) * seconds, bytes: 7.0 * bytes }
    }

    fn run(&self, run: &Run<'_>) -> Outcome {
        let (observed, rounds) = (roots(&self.observed.players), self.observed.rounds);
        // The root of a share of n players has a variance of 1 / 4n.
        let noise = |simulations: f64| {
            (1.0 / self.players() + 1.0 / (simulations * f64::from(self.ladder.basics.players))) / 4.0
        };
        let (mut position, mut settled, mut positions) = ([0.0; 3], Vec::new(), Vec::new());
        for round in 0..rounds {
            let slopes = self.slopes(position, run.seed.wrapping_add(round.into()));
            let misses = observed.iter().zip(&slopes.roots).map(|(seen, own)| seen - own).collect_vec();
            let pull = slopes.by_coordinate.each_ref().map(|slope| dot(slope, &misses) / noise(1.0));
            let step = covariance(&[(&slopes, &slopes)], 1.0 / noise(1.0)).map(|row| dot(&row, &pull));
            let shrink = (LONGEST_STEP / dot(&step, &step).sqrt()).min(1.0);
            position = [0, 1, 2].map(|index| (position[index] + shrink * step[index]).clamp(-30.0, 30.0));
            if 2 * round + 1 >= rounds || round + 2 >= rounds {
                settled.push(slopes);
                positions.push(position);
            }
            run.advance(1.0 / f64::from(rounds));
        }
        let count = positions.len() as f64;
        let position = [0, 1, 2].map(|index| positions.iter().map(|own| own[index]).sum::<f64>() / count);
        let fitted = self.simulate(position, run.seed.wrapping_add(rounds.into()));
        let filled = observed.iter().zip(&fitted).filter(|(seen, own)| **seen + **own > 0.0);
        let squares = filled.map(|(seen, own)| (seen - own).powi(2)).collect_vec();
        let misfit = squares.iter().sum::<f64>() / noise(1.0) / (squares.len() as f64 - 4.0).max(1.0);
        let pairs = settled.iter().tuple_combinations().collect_vec();
        let variances = covariance(&pairs, 1.0 / (noise(count) * misfit.max(1.0)));
        // Noise can leave no information at all, which shows as a variance that is not positive.
        let reach = [0, 1, 2].map(|index| {
            Some(variances[index][index])
                .filter(|own| *own > 0.0)
                .map_or(f64::INFINITY, |own| 1.96 * own.sqrt())
        });
        let [low, high] =
            [-1.0, 1.0].map(|sign| self.values([0, 1, 2].map(|index| position[index] + sign * reach[index])));

        let mut metrics = FITTED
            .into_iter()
            .zip(self.values(position))
            .map(|(key, value)| Metric::new(key, Decimals(0), value).headline())
            .collect_vec();
        metrics.extend((0..3).map(|index| {
            let ends = [("range-low".into(), low[index]), ("range-high".into(), high[index])];
            Metric::list(&format!("{}_range", FITTED[index]), Decimals(0), ends)
        }));
        let [observed, fitted] =
            [observed, fitted].map(|roots| roots.iter().map(|root| root * root).collect_vec());
        let misplaced = observed.iter().zip(&fitted).map(|(seen, own)| (seen - own).abs()).sum::<f64>() / 2.0;
        metrics.extend([
            Metric::new("misplaced", Percent(1), misplaced),
            Metric::new("misfit", Decimals(1), misfit),
        ]);
        let widths = self.observed.from.iter().tuple_windows().map(|(low, high)| high - low).collect_vec();
        let bins = || {
            self.observed
                .from
                .iter()
                .zip(widths.iter().chain(widths.last()))
                .map(|(low, width)| low + width / 2.0)
        };
        // Bars all have one width.
        let seen = if widths.iter().all(|width| (width - widths[0]).abs() < 1e-6) {
            Mark::Bars
        } else {
            Mark::Points
        };
        let figure = Figure::new(
            "figure-calibration",
            Scale::Number.of("axis-rating"),
            Scale::Percent.of("axis-players"),
        )
        .plot(seen, "legend-observed", bins().zip(observed.iter().copied()))
        .plot(Mark::Line, "legend-fitted", bins().zip(fitted.iter().copied()));
        let rows = itertools::izip!(bins(), observed, fitted).map(<[f64; 3]>::from);
        Outcome {
            metrics,
            figures: vec![figure],
            series: Series::new(["rating", "observed", "fitted"], rows),
            ..Outcome::default()
        }
    }

    fn conclude(&self, outcome: &mut Outcome) {
        let mut answer = vec![
            FITTED
                .into_iter()
                .chain(["misplaced"])
                .fold(Text::id("answer-calibration"), |text, key| text.with(key, outcome.shown(key))),
        ];
        let (mut rows, mut loose) = (Vec::new(), None::<Text>);
        for key in FITTED {
            let ends = outcome
                .metric(&format!("{key}_range"))
                .map_or(Vec::new(), |range| range.readings.iter().map(|end| end.value).collect());
            let measure = outcome.value(if key == "midpoint" { "spread" } else { key });
            let pinned = ends.iter().all(|end| (end - outcome.value(key)).abs() <= PINNED * measure);
            let name = Text::id(format!("metric-{key}"));
            if !pinned {
                loose = Some(loose.map_or(name.clone(), |others| {
                    Text::id("variant-at").with("variant", others).with("step", name.clone())
                }));
            }
            rows.push(vec![name, outcome.shown(key), Text::id(if pinned { "pinned" } else { "not-pinned" })]);
        }
        answer.extend(loose.map(|names| Text::id("answer-not-pinned").with("name", names)));
        if outcome.value("misfit") > POOR_FIT {
            answer.insert(0, "answer-poor-fit".into());
        } else if self.players() < FEW_PLAYERS {
            answer.insert(0, Text::id("answer-few-players").with("players", self.players() as usize));
        }
        let columns = ["column-metric", "column-value", "column-pinned"].map(Text::id).into();
        outcome.tables = vec![Table { title: "table-fitted".into(), columns, rows }];
        (outcome.answer, outcome.assumptions) =
            (answer, vec!["assume-calibration".into(), "assume-skill".into()]);
    }
}
