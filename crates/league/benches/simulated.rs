//! What a league gains on simulated groups: `cargo bench -p evenmatch-league`.
//!
//! Nothing here is timed, so the figures are the same on any machine.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../tests/simulated/experiments.rs"]
mod experiments;

use evenmatch_league::simulate::Scoreboards;
use evenmatch_league::{PlayerId, Settings, Verdict, Weights};
use itertools::Itertools;

use self::experiments::{Conditions, closeness, gap_ratio, planted_rules, tuned, weight_error};

/// The tests play lower seeds.
const SEEDS: std::ops::Range<u64> = 1000..1200;
/// For tuning, which needs long histories.
const GROUPS: u64 = 40;

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = values.into_iter().collect_vec();
    values.iter().sum::<f64>() / values.len() as f64
}

fn main() {
    learning();
    tuning();
}

fn learning() {
    println!("{} groups of 20. The true gap, as a share of that by tiers alone:\n", SEEDS.count());
    println!("| The league has | Games 1-20 | 21-50 | 51-100 | 101-200 | Favourite in 21-50 | Reliability |");
    let after_captains = |scoreboards| Conditions { scoreboards, captains_games: 200 };
    for (name, conditions) in [
        ("Results alone", Conditions::default()),
        ("Scoreboards", Conditions::with(Scoreboards::Honest)),
        ("Scoreboards that one player pads", Conditions::with(Scoreboards::PaddedBy(PlayerId(1)))),
        ("Scoreboards of luck alone", Conditions::with(Scoreboards::Noise)),
        ("Scoreboards of style alone", Conditions::with(Scoreboards::Style)),
        ("200 captains' games, results alone", after_captains(None)),
        ("200 captains' games, scoreboards", after_captains(Some(Scoreboards::Honest))),
    ] {
        let groups = SEEDS.map(|seed| closeness(seed, 0..200, conditions)).collect_vec();
        let during =
            |games: std::ops::Range<usize>| groups.iter().flat_map(move |(pairs, _)| &pairs[games.clone()]);
        let ratios =
            [0..20, 20..50, 50..100, 100..200].map(|games| format!("{:.2}", gap_ratio(during(games))));
        let [by_tier, by_league] = [0, 1].map(|side| mean(during(20..50).map(|pair| pair[side].favourite)));
        let reliability = mean(groups.iter().map(|(_, trust)| trust.scoreboard_reliability.unwrap_or(0.0)));
        println!("| {name} | {} | {by_tier:.3} to {by_league:.3} | {reliability:.2} |", ratios.join(" | "));
    }
}

fn tuning() {
    let (usual, planted) = (Settings::default().rules().unwrap(), planted_rules());
    let before = weight_error(&Weights::of(&usual, 0.0), &planted);
    println!("\nTuning, from a mean error of {before:.2} in the role weights:\n");
    println!(
        "| Games | Recommended | Role weights' error | Off-role factor | Recommended with nothing planted |"
    );
    for games in [100, 300, 1000, 3000] {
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
