//! Fitting the knobs to a history, by Gauss-Newton steps on the log loss of its own forecasts.
//!
//! One replay with dual numbers gives the slope of every forecast by every knob. The running
//! averages and head-to-head records count as given there, so a step is checked before it is kept.

use super::dual::Dual;
use super::event::Event;
use super::filter::{Filter, Priors};
use super::table::{Table, Team};
use super::tuning::{KNOBS, Tuning};
use crate::Match;
use crate::curve::{bent, logistic};
use crate::model::ByPlayer;
use crate::real::Real;
use crate::score::log_loss;

pub(super) type Positions = [f64; KNOBS];

/// Added to the curvature, so that a knob the history barely touches takes half steps.
const DAMPING: f64 = 1.0;
/// No knob goes further than this from its usual value, in standard deviations.
const MAX_POSITION: f64 = 5.0;
/// The weight of the oldest match. It rises evenly to a mean of 1, since games change.
const OLDEST_WEIGHT: f64 = 0.2;
/// The beliefs about the knobs are wide enough for any game, so a few lucky results would move them
/// far. A history worth this many duels counts for half.
const CAUTION: f64 = 200.0;
/// A match with more teams than this is judged on a sample of its pairs.
const ALL_PAIRS_UP_TO: usize = 32;

pub(super) struct History<'a> {
    pub(super) events: &'a [Event],
    pub(super) priors: &'a Priors,
}

impl History<'_> {
    /// Takes one step, and gives the filter replayed at the new positions if they are better.
    pub(super) fn improve(&self, positions: &mut Positions) -> Option<Filter<f64>> {
        let (loss, step) = self.newton_step(positions);
        // The curvature holds only nearby, so no knob moves more than one deviation at a time.
        let reach = step.iter().fold(1.0, |longest: f64, step| longest.max(step.abs()));
        for share in [1.0, 0.4] {
            let moved: Positions = std::array::from_fn(|knob| {
                (positions[knob] - step[knob] * share / reach).clamp(-MAX_POSITION, MAX_POSITION)
            });
            let mut new_loss = penalty(&moved);
            let filter = self.replay(Tuning::at(moved), None, |log_odds, score, weight| {
                new_loss += weight * log_loss(logistic(*log_odds), score);
            });
            if new_loss < loss && moved.iter().all(|position| position.is_finite()) {
                *positions = moved;
                return Some(filter);
            }
        }
        None
    }

    /// Has a filter take in these events, as they would have been recorded.
    pub(super) fn follow(&self, filter: &mut Filter<f64>) {
        let mut table = Table::new();
        for event in self.events {
            match event {
                Event::Played(played) => {
                    let game = &*played.game();
                    filter.seat(game.lineup(), self.priors, &mut table);
                    filter.learn(game, self.priors, &mut table);
                }
                &Event::Reset { player, skill, variance } => {
                    filter.reset(player, skill, variance, self.priors)
                }
            }
        }
    }

    /// The loss at `positions`, and the step away from its minimum.
    fn newton_step(&self, positions: &Positions) -> (f64, Positions) {
        let tuning = Tuning::at(std::array::from_fn(|knob| Dual::variable(knob, positions[knob])));
        let (mut loss, mut gradient) = (penalty(positions), *positions);
        let mut curvature = [[0.0; KNOBS]; KNOBS];
        self.replay(tuning, Some(&self.last_events()), |log_odds, score, weight| {
            let chance = logistic(log_odds.value());
            loss += weight * log_loss(chance, score);
            let (miss, spread) = (weight * (chance - score), weight * chance * (1.0 - chance));
            for (knob, &slope) in log_odds.slopes.iter().enumerate().filter(|(_, s)| **s != 0.0) {
                gradient[knob] += miss * slope;
                for (cell, other) in curvature[knob][..=knob].iter_mut().zip(&log_odds.slopes) {
                    *cell += spread * slope * other;
                }
            }
        });
        for (knob, row) in curvature.iter_mut().enumerate() {
            row[knob] += 1.0 + DAMPING;
        }
        (loss, solve(curvature, gradient))
    }

    /// The index of the last event that concerns each player.
    fn last_events(&self) -> ByPlayer<usize> {
        let mut last = ByPlayer::new(0);
        for (index, event) in self.events.iter().enumerate() {
            match event {
                Event::Played(played) => {
                    for seat in played.seats() {
                        *last.get_mut(seat.player) = index;
                    }
                }
                Event::Reset { player, .. } => *last.get_mut(*player) = index,
            }
        }
        last
    }

    /// Runs a new filter, showing `judge` the log odds, score and weight of each forecast pair. Given
    /// `last_events`, it keeps nobody beyond their last match, since derivatives are large.
    fn replay<T: Real>(
        &self,
        tuning: Tuning<T>,
        last_events: Option<&ByPlayer<usize>>,
        mut judge: impl FnMut(&T, f64, f64),
    ) -> Filter<T> {
        let duels = |event: &Event| match event {
            Event::Played(played) => played.team_count() as f64 / 2.0,
            Event::Reset { .. } => 0.0,
        };
        let duels: f64 = self.events.iter().map(duels).sum();
        let credence = duels / (duels + CAUTION);
        let (mut filter, mut table) = (Filter::new(tuning), Table::new());
        for (index, event) in self.events.iter().enumerate() {
            match event {
                Event::Played(played) => {
                    let game = &*played.game();
                    let progress = (index as f64 + 0.5) / self.events.len() as f64;
                    let recency = OLDEST_WEIGHT + 2.0 * (1.0 - OLDEST_WEIGHT) * progress;
                    filter.seat(game.lineup(), self.priors, &mut table);
                    for_pairs(game, &table.teams, |a, b, weight| {
                        let lead = table.teams[a].contender.lead_over(&table.teams[b].contender);
                        let log_odds = bent(lead, filter.tuning.bend);
                        judge(&log_odds, game.outcome(a, b).0, weight * recency * credence);
                    });
                    filter.learn(game, self.priors, &mut table);
                    for seat in game.lineup().seats() {
                        if last_events.is_some_and(|last| last.get(seat.player) == index) {
                            filter.roster.release(seat.player);
                            filter.rivals.forget(seat.player);
                        }
                    }
                }
                &Event::Reset { player, skill, variance } => {
                    filter.reset(player, skill, variance, self.priors);
                }
            }
        }
        filter
    }
}

fn penalty(positions: &Positions) -> f64 {
    positions.iter().map(|position| position * position / 2.0).sum()
}

/// Visits pairs of teams with weights that sum to half the teams: the duels they could have played.
pub(super) fn for_pairs<T: Real>(game: &Match, teams: &[Team<T>], mut visit: impl FnMut(usize, usize, f64)) {
    let count = teams.len();
    if count <= ALL_PAIRS_UP_TO {
        for a in 0..count {
            (0..a).for_each(|b| visit(a, b, 1.0 / (count - 1) as f64));
        }
        return;
    }
    // Sampling by finish, then by strength, leaves nothing to the order of the rows.
    let strength = |team: usize| teams[team].contender.strength.value();
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|&a, &b| game.ranks()[a].cmp(&game.ranks()[b]).then(strength(a).total_cmp(&strength(b))));
    let partners = (ALL_PAIRS_UP_TO * ALL_PAIRS_UP_TO / 2 / count).max(2);
    for sample in 0..count * partners {
        // Multiples of the golden ratio spread the distances evenly.
        let spread = (sample as f64 * std::f64::consts::GOLDEN_RATIO).fract();
        let (place, distance) = (sample / partners, 1 + (spread * (count - 1) as f64) as usize);
        visit(order[place], order[(place + distance) % count], 0.5 / partners as f64);
    }
}

/// Solves a positive definite system, given by its lower triangle, with Cholesky's method.
fn solve<const N: usize>(mut lower: [[f64; N]; N], mut x: [f64; N]) -> [f64; N] {
    for i in 0..N {
        for j in 0..=i {
            let rest = lower[i][j] - (0..j).map(|k| lower[i][k] * lower[j][k]).sum::<f64>();
            lower[i][j] = if i == j { rest.sqrt() } else { rest / lower[j][j] };
        }
        x[i] = (x[i] - (0..i).map(|k| lower[i][k] * x[k]).sum::<f64>()) / lower[i][i];
    }
    for i in (0..N).rev() {
        x[i] = (x[i] - (i + 1..N).map(|k| lower[k][i] * x[k]).sum::<f64>()) / lower[i][i];
    }
    x
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solves_a_small_system() {
        let x = solve([[4.0, 0.0, 0.0], [2.0, 5.0, 0.0], [-1.0, 1.0, 3.0]], [-3.0, -5.0, 6.0]);
        for (found, wanted) in x.into_iter().zip([1.0, -2.0, 3.0]) {
            assert!((found - wanted).abs() < 1e-12, "{x:?}");
        }
    }
}
