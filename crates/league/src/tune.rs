//! Fitting a rule set to a group's own games, and finding out whether that helps.

use evenmatch_balance::Rules;
use evenmatch_strength::Tuner;
use serde::Serialize;

use crate::reading::Reader;
use crate::{Game, Settings, Yardstick};

/// With fewer games of two teams, no fit is tried.
pub const MIN_GAMES_TO_TUNE: usize = 50;
/// Only the latest games are fitted.
const MAX_GAMES: usize = 20_000;
/// The gain must be this many standard errors.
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
    /// The mean log loss with the current weights, each game being forecast from earlier ones. A coin scores 0.6931.
    pub current_loss: Option<f64>,
    /// The same with weights fitted to those earlier games.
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
    /// The fitted weights predict later games better, beyond luck.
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

/// Fits the weights to games in the order of play, and finds out whether they would have forecast those better.
pub fn tune(yardstick: &Yardstick, games: &[&Game]) -> Tuning {
    let (mut reader, mut tuner) = (Reader::default(), Tuner::new(yardstick.rules));
    let passed_over = games.len().saturating_sub(MAX_GAMES);
    for (index, game) in games.iter().enumerate() {
        let (basis, game) = reader.read(yardstick, game);
        if index >= passed_over {
            tuner.record(&basis, &game);
        }
    }
    let found = tuner.tuning(&reader.basis(yardstick)).filter(|found| found.games >= MIN_GAMES_TO_TUNE);
    let is_better = found
        .as_ref()
        .is_some_and(|found| found.current_loss - found.fitted_loss > CERTAINTY * found.standard_error);
    let current = Weights::of(yardstick.rules, yardstick.champion_pool);
    Tuning {
        matches: games[passed_over..].iter().filter(|game| game.teams.len() == 2).count(),
        verdict: if is_better { Verdict::Recommended } else { Verdict::TooFewGames },
        fitted: found.as_ref().map(|found| current.changed(found)),
        current,
        current_loss: found.as_ref().map(|found| found.current_loss),
        fitted_loss: found.as_ref().map(|found| found.fitted_loss),
        standard_error: found.map(|found| found.standard_error),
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

    /// To the hundredth, and within what a rule set takes.
    fn changed(&self, found: &evenmatch_strength::Tuning) -> Self {
        let hundredths = |value: f64, max: f64| (value.clamp(-max, max) * 100.0).round() / 100.0;
        let role = |((id, _), &weight): (&(String, f64), _)| (id.clone(), hundredths(weight, 10.0));
        let tier = |((name, _), points): (&(String, _), &Vec<f64>)| {
            (name.clone(), points.iter().map(|&points| hundredths(points, 1e6)).collect())
        };
        Self {
            roles: self.roles.iter().zip(&found.role_weights).map(role).collect(),
            off_role_factor: hundredths(self.off_role_factor * found.off_role_change, 1.0),
            autofill_factor: hundredths(self.autofill_factor * found.off_role_change, 1.0),
            tiers: self.tiers.iter().zip(&found.tier_points).map(tier).collect(),
            champion_pool: hundredths(found.champion_pool, Settings::MAX_CHAMPION_POOL),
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
