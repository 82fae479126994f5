//! What a league gains on simulated groups: `cargo bench -p evenmatch-league`.
//!
//! Nothing here is timed, so the figures are the same on any machine.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../tests/simulated/experiments.rs"]
mod experiments;

use evenmatch_league::{Settings, Verdict, Weights};
use itertools::Itertools;

use self::experiments::{closeness, planted_rules, tuned, weight_error};

const GROUPS: u64 = 40;

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    values.sum::<f64>() / GROUPS as f64
}

fn main() {
    println!("{GROUPS} groups of 20. True gap in points, and the true favourite's chance:\n");
    println!("| Games | Tier-only gap | League's gap | Tier-only chance | League's chance | Groups closer |");
    let groups = (0..GROUPS).map(|seed| closeness(seed, 300, 0)).collect_vec();
    for games in [0..50, 50..100, 100..200, 200..300] {
        let of = |group: &[[experiments::Closeness; 2]], side: usize| {
            let games = &group[games.clone()];
            let (gaps, chances): (Vec<_>, Vec<_>) =
                games.iter().map(|pair| (pair[side].gap, pair[side].favourite)).unzip();
            [gaps, chances].map(|values| values.iter().sum::<f64>() / games.len() as f64)
        };
        let [[tier_gap, tier_chance], [gap, chance]] =
            [0, 1].map(|side| [0, 1].map(|figure| mean(groups.iter().map(|group| of(group, side)[figure]))));
        let closer = groups.iter().filter(|group| of(group, 1)[0] < of(group, 0)[0]).count();
        println!("| {games:?} | {tier_gap:.1} | {gap:.1} | {tier_chance:.3} | {chance:.3} | {closer} |");
    }

    let (usual, planted) = (Settings::default().rules().unwrap(), planted_rules());
    let before = weight_error(&Weights::of(&usual, 0.0), &planted);
    println!("\nTuning, from a mean error of {before:.2} in the role weights:\n");
    println!(
        "| Games | Recommended | Role weights' error | Off-role factor | Recommended with nothing planted |"
    );
    for games in [100, 300, 1000, 3000, 10_000] {
        let [found, idle] =
            [&planted, &usual].map(|truth| (0..GROUPS).map(|seed| tuned(truth, seed, games)).collect_vec());
        let [recommended, false_alarms] =
            [&found, &idle].map(|all| all.iter().filter(|own| own.verdict == Verdict::Recommended).count());
        let fitted = || found.iter().filter_map(|own| own.fitted.as_ref());
        let error = mean(fitted().map(|weights| weight_error(weights, &planted)));
        let off_role = mean(fitted().map(|weights| weights.off_role_factor));
        println!("| {games} | {recommended} | {error:.2} | {off_role:.2} | {false_alarms} |");
    }
}
