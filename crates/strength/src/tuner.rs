//! Fitting a rule set's weights: the same model, with each weight as one more unknown.

use evenmatch_balance::{Fit, Points, Rules};
use itertools::Itertools;

use crate::odds::log_loss;
use crate::{Basis, Game, Learner, Seat};

// How far each weight is expected to be off: as a share of itself, and for the pool in divisions.
const ROLE_WIDTH: f64 = 0.3;
const OFF_ROLE_WIDTH: f64 = 0.2;
const TIER_WIDTH: f64 = 0.4;
const POOL_WIDTH: f64 = 2.0;
/// No weight is fitted to less than this share of itself.
const LEAST_SHARE: f64 = 0.05;

// Where the unknowns stand. Those of the roles and then of the tiers follow.
const OFF_ROLE: usize = 0;
const POOL: usize = 1;
const FIRST_ROLE: usize = 2;

/// Replays a history twice, with the rule set's weights and with weights that are learned along the way.
#[derive(Clone, Debug)]
pub struct Tuner {
    fixed: Learner,
    free: Learner,
    /// The log loss of each of the two, in each game of two teams.
    losses: Vec<[f64; 2]>,
}

/// The weights that a history suggests, and how much better they forecast it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// For each role. They keep their sum, as only their ratios can be told from the steepness of the curve.
    pub role_weights: Vec<f64>,
    /// What to multiply both the off-role and the autofill factor by.
    pub off_role_change: f64,
    /// The points of each tier's divisions, in the rule set's order.
    pub tier_points: Vec<Vec<f64>>,
    /// As [`Basis::champion_pool`].
    pub champion_pool: f64,
    /// The games of two teams, each of which was forecast from earlier ones alone.
    pub games: usize,
    /// Their mean log loss with the rule set's weights.
    pub current_loss: f64,
    /// The same with the weights as they had been learned by then.
    pub fitted_loss: f64,
    /// One standard error of the difference.
    pub standard_error: f64,
}

impl Tuner {
    /// For games under these rules, which every later basis must have too.
    pub fn new(rules: &Rules) -> Self {
        let free = Learner::with_further_unknowns(first_tier(rules) + rules.tiers().len());
        Self { fixed: Learner::default(), free, losses: Vec::new() }
    }

    /// Learns from the next game. One of more than two teams is passed over.
    pub fn record(&mut self, basis: &Basis, game: &Game) {
        let [first, second] = game.teams() else { return };
        let mut slopes = vec![0.0; first_tier(basis.rules) + basis.rules.tiers().len()];
        for (team, sign) in [(first, 1.0), (second, -1.0)] {
            for seat in &team.seats {
                self.add_slopes(basis, seat, sign / basis.scale.division(), &mut slopes);
            }
        }
        let chances = [self.fixed.learn(basis, game, &[]), self.free.learn(basis, game, &slopes)];
        self.losses.push(chances.map(|chance| log_loss(chance, first.outcome_against(second))));
    }

    /// What has been found, once there are two games.
    pub fn tuning(&self, basis: &Basis) -> Option<Tuning> {
        if self.losses.len() < 2 {
            return None;
        }
        let count = self.losses.len() as f64;
        let [current_loss, fitted_loss] =
            [0, 1].map(|side| self.losses.iter().map(|losses| losses[side]).sum::<f64>() / count);
        let gain = current_loss - fitted_loss;
        let squares: f64 =
            self.losses.iter().map(|[current, fitted]| (current - fitted - gain).powi(2)).sum();
        Some(Tuning {
            role_weights: self.role_weights(basis.rules),
            off_role_change: self.change(OFF_ROLE, OFF_ROLE_WIDTH),
            tier_points: self.tier_points(basis.rules),
            champion_pool: (basis.champion_pool + self.position(POOL) * POOL_WIDTH).max(0.0),
            games: self.losses.len(),
            current_loss,
            fitted_loss,
            standard_error: (squares / (count - 1.0) / count).sqrt(),
        })
    }

    /// Adds how the seat's strength follows each unknown, times `scale`.
    fn add_slopes(&self, basis: &Basis, seat: &Seat, scale: f64, slopes: &mut [f64]) {
        let casting = basis.casting(seat.casting);
        let weight = scale * basis.weight(casting);
        let worth = weight * basis.factor(casting);
        slopes[POOL] -= worth * seat.prior.narrowness * basis.scale.division() * POOL_WIDTH;
        if let Some(casting) = casting {
            let points = self.free.points_on(basis, seat.player, seat.prior, casting);
            slopes[FIRST_ROLE + casting.role.index()] +=
                weight * (points - basis.scale.median()) * ROLE_WIDTH;
            if casting.counted_fit() != Fit::Main {
                slopes[OFF_ROLE] += weight * points * OFF_ROLE_WIDTH;
            }
        }
        // Plain numbers are on no ladder.
        if basis.scale.division() == 1.0 {
            let climbed = climbs(basis.rules, basis.tier_or_median(&seat.prior));
            let usual = climbs(basis.rules, basis.scale.median());
            for (slope, (own, usual)) in slopes[first_tier(basis.rules)..].iter_mut().zip(climbed.zip(usual))
            {
                *slope += (worth * own - weight * usual) * TIER_WIDTH;
            }
        }
    }

    /// In standard deviations from the weight in use.
    fn position(&self, unknown: usize) -> f64 {
        self.free.results.further(unknown) / self.free.shown_tier_worth()
    }

    fn change(&self, unknown: usize, width: f64) -> f64 {
        (1.0 + self.position(unknown) * width).max(LEAST_SHARE)
    }

    fn role_weights(&self, rules: &Rules) -> Vec<f64> {
        let current = rules.roles().iter().map(|role| role.weight.to_f64());
        let fitted = (FIRST_ROLE..).zip(current.clone());
        let fitted = fitted.map(|(unknown, weight)| weight * self.change(unknown, ROLE_WIDTH)).collect_vec();
        let scale = current.sum::<f64>() / fitted.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        fitted.into_iter().map(|weight| weight * scale).collect()
    }

    /// Each tier's stretch of points is made longer or shorter, which can never put the tiers out of order.
    fn tier_points(&self, rules: &Rules) -> Vec<Vec<f64>> {
        let stretched = |points: &Points| {
            let climbs = (first_tier(rules)..).zip(climbs(rules, points.to_f64()));
            let added = climbs.map(|(unknown, climbed)| climbed * (self.change(unknown, TIER_WIDTH) - 1.0));
            points.to_f64() + added.sum::<f64>()
        };
        rules.tiers().iter().map(|tier| tier.points.iter().map(stretched).collect()).collect()
    }
}

fn first_tier(rules: &Rules) -> usize {
    FIRST_ROLE + rules.roles().len()
}

/// For each tier, how much of the stretch that leads up to its top lies below these points.
fn climbs(rules: &Rules, points: f64) -> impl Iterator<Item = f64> {
    let bottom =
        rules.tiers().iter().flat_map(|tier| &tier.points).min().map_or(0.0, |points| points.to_f64());
    rules.tiers().iter().scan(bottom, move |top, tier| {
        let from = *top;
        *top = tier.points.iter().map(|points| points.to_f64()).fold(from, f64::max);
        Some(points.clamp(from, *top) - from)
    })
}
