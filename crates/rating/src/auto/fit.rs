//! Fitting.
use super::Event;
use super::filter::{Filter, Priors, Table};
use super::real::{Dual, Real};
use super::tuning::{KNOBS, Tuning};
use crate::Match;

pub(super) fn replay<T: Real>(
    tuning: Tuning<T>,
    events: &[Event],
    priors: &Priors,
    mut watch: impl FnMut(&Match, &Table<T>),
) -> Filter<T> {
    let mut filter = Filter::new(tuning);
    let mut table = Table::default();
    for event in events {
        match event {
            Event::Played(game) => {
                filter.seat(game.lineup(), priors, &mut table);
                watch(game, &table);
                filter.learn(game, &mut table);
            }
            &Event::Set {
                player,
                skill,
                variance,
            } => filter.set(player, skill, variance),
        }
    }
    filter
}

pub(super) fn improve(positions: &mut [f64; KNOBS], events: &[Event], priors: &Priors) {
    let tuning = Tuning::at(std::array::from_fn(|knob| {
        Dual::variable(knob, positions[knob])
    }));
    let mut gradient = *positions;
    let mut curvature = [[0.0; KNOBS]; KNOBS];
    replay(tuning, events, priors, |game, table| {
        let n = table.teams.len();
        let mut pair = |a: usize, b: usize, weight: f64| {
            let (x, y) = (&table.teams[a].contender, &table.teams[b].contender);
            let odds = (x.strength - y.strength) * (x.noise + y.noise).recip_sqrt();
            let chance = crate::curve::logistic(odds.value());
            let miss = weight * (chance - game.outcome(a, b).0);
            let spread = weight * chance * (1.0 - chance);
            for row in 0..KNOBS {
                gradient[row] += miss * odds.slopes[row];
                let factor = spread * odds.slopes[row];
                if factor != 0.0 {
                    for (cell, slope) in curvature[row][..=row].iter_mut().zip(&odds.slopes) {
                        *cell += factor * slope;
                    }
                }
            }
        };
        if n <= 32 {
            for a in 0..n {
                for b in 0..a {
                    pair(a, b, 1.0 / (n - 1) as f64);
                }
            }
        } else {
            let mut order: Vec<_> = (0..n).collect();
            order.sort_by(|&a, &b| {
                table.teams[a]
                    .contender
                    .strength
                    .value()
                    .total_cmp(&table.teams[b].contender.strength.value())
                    .then(game.ranks()[a].cmp(&game.ranks()[b]))
            });
            let partners = (500 / n).max(2);
            for k in 0..n * partners {
                let hop =
                    1 + ((k as f64 * 0.618_033_988_749_895).fract() * (n - 1) as f64) as usize;
                pair(
                    order[k / partners],
                    order[(k / partners + hop) % n],
                    0.5 / partners as f64,
                );
            }
        }
    });
    for (k, row) in curvature.iter_mut().enumerate() {
        row[k] += 2.0;
    }
    let step = solve(curvature, gradient);
    let longest = step.iter().fold(1.0, |m: f64, s| m.max(s.abs()));
    if step.iter().all(|s| s.is_finite()) {
        for (p, s) in positions.iter_mut().zip(step) {
            *p = (*p - s / longest).clamp(-5.0, 5.0);
        }
    }
}

fn solve(mut lower: [[f64; KNOBS]; KNOBS], mut x: [f64; KNOBS]) -> [f64; KNOBS] {
    for i in 0..KNOBS {
        for j in 0..=i {
            let rest = lower[i][j] - (0..j).map(|k| lower[i][k] * lower[j][k]).sum::<f64>();
            lower[i][j] = if i == j {
                rest.sqrt()
            } else {
                rest / lower[j][j]
            };
        }
        x[i] = (x[i] - (0..i).map(|k| lower[i][k] * x[k]).sum::<f64>()) / lower[i][i];
    }
    for i in (0..KNOBS).rev() {
        x[i] = (x[i] - (i + 1..KNOBS).map(|k| lower[k][i] * x[k]).sum::<f64>()) / lower[i][i];
    }
    x
}
