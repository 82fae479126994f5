//! How close to its own bound the search ends, on generated League lobbies of 100.

use evenmatch_balance::{Budget, Lobby, Player, PlayerId, Solution};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::support::*;

/// Tiers around Gold. Each lists one to three roles, and the first twenty come as duos.
fn hundred_players(seed: u64) -> Lobby {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut roles = rules("lol").role_ids().collect_vec();
    let mut lobby = Lobby::new((0..100).map(|index| {
        roles.shuffle(&mut rng);
        let tier = rng.random_range(1..=14) + rng.random_range(0..=14);
        let listed = roles.iter().copied().take(rng.random_range(1..=3));
        Player::new(format!("P{index}"), points(f64::from(tier))).with_roles(listed)
    }));
    lobby.parties = (0..20).map(PlayerId).tuples().map(|(a, b)| vec![a, b]).collect();
    lobby
}

#[track_caller]
fn solve_within_a_hundredth(lobby: &Lobby) -> Solution {
    let solution = solve(&rules("lol"), lobby, &with(|options| options.budget = Budget::work(4_000_000)));
    let cost = solution.splits[0].cost.to_f64();
    let bound = solution.lower_bound.to_f64();
    assert!(cost <= 1.01 * bound, "{cost} against {bound}");
    solution
}

#[test]
fn a_hundred_players_end_within_a_hundredth_of_the_bound() {
    for seed in 0..4 {
        solve_within_a_hundredth(&hundred_players(seed));
    }
}

#[test]
fn the_bound_counts_the_gap_that_a_strong_duo_forces() {
    let rules = rules("lol");
    let mut lobby = hundred_players(0);
    for (index, role) in ["jungle", "mid"].into_iter().enumerate() {
        lobby.players[index] = Player::new(role, points(40.0)).with_roles(rules.role_id(role));
    }
    assert!(solve_within_a_hundredth(&lobby).splits[0].gap > points(10.0));
}
