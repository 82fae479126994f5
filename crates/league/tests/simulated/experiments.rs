//! Experiments on groups whose true strengths are known. The benchmark runs them on many more.

use std::ops::Range;

use evenmatch_balance::Rules;
use evenmatch_league::simulate::{Group, Scoreboards};
use evenmatch_league::{Game, Settings, Strengths, Trust, Tuning, Weights, Yardstick, tune};
use itertools::Itertools;

const PLAYERS: usize = 20;

/// How even a split truly is.
#[derive(Clone, Copy)]
pub(crate) struct Closeness {
    /// Between the teams' true totals.
    pub(crate) gap: f64,
    /// The true chance of the stronger team.
    pub(crate) favourite: f64,
}

/// What a league is given besides tiers and results.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conditions {
    pub(crate) scoreboards: Option<Scoreboards>,
    /// The games that captains made before the league began, and that it imports.
    pub(crate) captains_games: i64,
}

impl Conditions {
    pub(crate) fn with(scoreboards: Scoreboards) -> Self {
        Self { scoreboards: Some(scoreboards), captains_games: 0 }
    }
}

/// Champion pools decide no made-up game, so the league is told not to count them.
pub(crate) fn settings() -> Settings {
    Settings { champion_pool: 0.0, ..Settings::default() }
}

/// Plays the league's splits. For each of these of its games, gives what tiers alone would have made of the same
/// ten players, then what the league made. Also gives what the league trusts in the end.
pub(crate) fn closeness(
    seed: u64,
    games: Range<i64>,
    conditions: Conditions,
) -> (Vec<[Closeness; 2]>, Trust) {
    let rules = settings().rules().unwrap();
    let mut group = Group::new(rules.clone(), PLAYERS, seed).unwrap();
    let roster = group.roster().clone();
    let yardstick = Yardstick::new(&rules, &roster, &settings());
    let (untaught, mut strengths, mut pairs) = (Strengths::default(), Strengths::default(), Vec::new());
    for at in -conditions.captains_games..games.end {
        let present = group.turn_up();
        let game = if at < 0 {
            group.captains_teams(&present, at)
        } else {
            group.teams(&yardstick, &strengths, &present, at)
        };
        let mut game = game.unwrap();
        if games.contains(&at) {
            let by_tier = group.teams(&yardstick, &untaught, &present, at).unwrap();
            pairs.push([&by_tier, &game].map(|game| Closeness {
                gap: group.true_lead(game).abs(),
                favourite: 0.5 + (group.true_chance(game) - 0.5).abs(),
            }));
        }
        group.play(&mut game);
        if let Some(scoreboards) = conditions.scoreboards {
            group.score(&mut game, scoreboards);
        }
        strengths.record(&yardstick, &game);
    }
    (pairs, strengths.trust())
}

/// The league's true gap as a share of that by tiers alone.
pub(crate) fn gap_ratio<'a>(pairs: impl IntoIterator<Item = &'a [Closeness; 2]>) -> f64 {
    let (by_tier, by_league) =
        pairs.into_iter().fold((0.0, 0.0), |sums, [tier, league]| (sums.0 + tier.gap, sums.1 + league.gap));
    by_league / by_tier
}

/// A group in which top and bot decide games, and a role other than the main one costs more.
pub(crate) fn planted_rules() -> Rules {
    let mut settings = Settings::default();
    let mut weights = Weights::of(&settings.rules().unwrap(), 0.0);
    weights.roles.iter_mut().zip([1.7, 0.8, 1.2, 1.6, 0.7]).for_each(|((_, weight), new)| *weight = new);
    (weights.off_role_factor, weights.autofill_factor) = (0.6, 0.52);
    weights.apply(&mut settings);
    settings.rules().unwrap()
}

/// Tunes a league that made its teams under the usual rules, while `truth` decided the games.
pub(crate) fn tuned(truth: &Rules, seed: u64, games: i64) -> Tuning {
    let rules = Settings::default().rules().unwrap();
    let mut group = Group::new(truth.clone(), PLAYERS, seed).unwrap();
    let roster = group.roster().clone();
    let (yardstick, mut strengths) = (Yardstick::new(&rules, &roster, &settings()), Strengths::default());
    let play = |at| {
        let present = group.turn_up();
        let mut game = group.teams(&yardstick, &strengths, &present, at).unwrap();
        group.play(&mut game);
        strengths.record(&yardstick, &game);
        game
    };
    let games: Vec<Game> = (0..games).map(play).collect();
    tune(&yardstick, &games.iter().collect_vec())
}

/// The mean distance of the role weights from the true ones.
pub(crate) fn weight_error(weights: &Weights, truth: &Rules) -> f64 {
    let errors = weights.roles.iter().zip(truth.roles()).map(|((_, own), role)| own - role.weight.to_f64());
    errors.map(f64::abs).sum::<f64>() / weights.roles.len() as f64
}
