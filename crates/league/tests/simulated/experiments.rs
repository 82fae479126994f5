//! Experiments on groups whose true strengths are known. The benchmark runs them on many more.

use evenmatch_balance::Rules;
use evenmatch_league::simulate::Group;
use evenmatch_league::{Game, Settings, Strengths, Tuning, Weights, Yardstick, tune};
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

/// Plays the league's splits. For each game from the one numbered `from`, gives what tiers alone
/// would have made of the same ten players, then what the league made.
pub(crate) fn closeness(seed: u64, games: i64, from: i64) -> Vec<[Closeness; 2]> {
    let rules = Settings::default().rules().unwrap();
    let mut group = Group::new(rules.clone(), PLAYERS, seed).unwrap();
    let roster = group.roster().clone();
    let yardstick = Yardstick::new(&rules, &roster, 0.0);
    let (mut strengths, mut pairs) = (Strengths::default(), Vec::new());
    for at in 0..games {
        let present = group.turn_up();
        let mut game = group.teams(&yardstick, &strengths, &present, at).unwrap();
        if at >= from {
            let by_tier = group.teams(&yardstick, &Strengths::default(), &present, at).unwrap();
            pairs.push([&by_tier, &game].map(|game| Closeness {
                gap: group.true_lead(game).abs(),
                favourite: 0.5 + (group.true_chance(game) - 0.5).abs(),
            }));
        }
        group.play(&mut game);
        strengths.record(&yardstick, &game);
    }
    pairs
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
    let (yardstick, mut strengths) = (Yardstick::new(&rules, &roster, 0.0), Strengths::default());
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
