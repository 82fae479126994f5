//! Fitting a rule set to a group's own games, and finding out whether that helps.

mod fit;
mod model;

use evenmatch_balance::Rules;
use itertools::Itertools;
use serde::Serialize;

use self::model::Model;
use crate::{Game, Settings, Yardstick};

/// With fewer games of two teams, no fit is tried.
pub const MIN_GAMES_TO_TUNE: usize = 50;
/// Only the latest games are fitted.
const MAX_GAMES: usize = 20_000;
/// Each game is held out once, with a fifth of the others.
const FOLDS: usize = 5;
/// The gain on held-out games must be this many standard errors.
const CERTAINTY: f64 = 2.0;

/// What a league's games say about its rule set.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Tuning {
    /// The games of two teams that were used.
    pub matches: usize,
    /// Whether to use the fitted weights.
    pub verdict: Verdict,
    /// The weights in use.
    pub current: Weights,
    /// The weights that fit all the games best, if there were enough to try.
    pub fitted: Option<Weights>,
    /// The mean log loss on held-out games with the current weights. A coin scores 0.6931.
    pub current_loss: Option<f64>,
    /// The same with weights fitted to the other games.
    pub fitted_loss: Option<f64>,
    /// One standard error of the difference between the two.
    pub standard_error: Option<f64>,
}

/// Whether fitted weights are worth using.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The games are too few to show that any other weights predict better.
    TooFewGames,
    /// The fitted weights predict held-out games better, beyond luck.
    Recommended,
}

/// The numbers that can be fitted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Weights {
    /// Each role's id and weight, in the rule set's order.
    pub roles: Vec<(String, f64)>,
    /// Multiplies a player's strength off their main role.
    pub off_role_factor: f64,
    /// The same on a role that they did not list. It moves in step with the off-role factor.
    pub autofill_factor: f64,
    /// Each tier's English name and the points of its divisions, lowest tier first.
    pub tiers: Vec<(String, Vec<f64>)>,
    /// See [`Settings::champion_pool`].
    pub champion_pool: f64,
}

/// Fits the weights to games in the order of play, and tests them by cross-validation.
///
/// Both contenders are told how far each player is from their tier, and how steep the win curve
/// is, since a league learns those anyway. Only the weights differ.
pub fn tune(yardstick: &Yardstick, games: &[&Game]) -> Tuning {
    let (model, samples) = Model::new(yardstick, games, MAX_GAMES);
    let mut tuning = Tuning {
        matches: samples.len(),
        verdict: Verdict::TooFewGames,
        current: Weights::of(yardstick.rules, yardstick.champion_pool),
        fitted: None,
        current_loss: None,
        fitted_loss: None,
        standard_error: None,
    };
    if samples.len() < MIN_GAMES_TO_TUNE {
        return tuning;
    }
    let mut losses = Vec::new();
    for fold in 0..FOLDS {
        let training = samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let training = training.map(|(_, sample)| sample).collect_vec();
        let contenders = [false, true].map(|weights_free| fit::fit(&model, &training, weights_free));
        let held_out = samples.iter().skip(fold).step_by(FOLDS);
        losses.extend(
            held_out.map(|sample| contenders.each_ref().map(|position| model.loss(position, sample))),
        );
    }
    let count = losses.len() as f64;
    let [current, fitted] = [0, 1].map(|index| losses.iter().map(|pair| pair[index]).sum::<f64>() / count);
    let squares: f64 = losses.iter().map(|[old, new]| (old - new - (current - fitted)).powi(2)).sum();
    let standard_error = (squares / (count - 1.0) / count).sqrt();
    if current - fitted > CERTAINTY * standard_error {
        tuning.verdict = Verdict::Recommended;
    }
    let position = fit::fit(&model, &samples.iter().collect_vec(), true);
    tuning.fitted = Some(model.weights(&position, &tuning.current));
    Tuning {
        current_loss: Some(current),
        fitted_loss: Some(fitted),
        standard_error: Some(standard_error),
        ..tuning
    }
}

impl Weights {
    /// The weights of a rule set.
    pub fn of(rules: &Rules, champion_pool: f64) -> Self {
        let roles = rules.roles().iter().filter(|_| rules.uses_roles());
        let tier = |tier: &evenmatch_balance::Tier| {
            (tier.en.clone(), tier.points.iter().map(|points| points.to_f64()).collect())
        };
        Self {
            roles: roles.map(|role| (role.id.clone(), role.weight.to_f64())).collect(),
            off_role_factor: rules.off_role_factor.to_f64(),
            autofill_factor: rules.autofill_factor.to_f64(),
            tiers: rules.tiers().iter().map(tier).collect(),
            champion_pool,
        }
    }

    /// Writes the weights into a league's settings, whose rule set becomes one of its own.
    pub fn apply(&self, settings: &mut Settings) {
        settings.champion_pool = self.champion_pool;
        settings.edit_rules(|rules| {
            let weights: toml::Table =
                self.roles.iter().map(|(id, weight)| (id.clone(), (*weight).into())).collect();
            rules.insert("role_weights".into(), weights.into());
            rules.insert("off_role_factor".into(), self.off_role_factor.into());
            rules.insert("autofill_factor".into(), self.autofill_factor.into());
            let tiers = rules.get_mut("tiers").and_then(toml::Value::as_array_mut).into_iter().flatten();
            for (tier, (_, points)) in tiers.filter_map(toml::Value::as_table_mut).zip(&self.tiers) {
                tier.insert("points".into(), points.clone().into());
            }
        });
    }
}
