//! Seeded properties with wishes, averages, ranks and slots that may vary.

use evenmatch_balance::{
    Budget, Compare, Factor, Lean, Lobby, NextGame, Outcome, Rules, Wish, balance, evaluate,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::enumeration::{merit, seating_of};
use crate::properties::{agrees_with_enumeration, drawn_lobby, drawn_rules};
use crate::support::*;

fn add_wishes(lobby: &mut Lobby, rng: &mut Xoshiro256PlusPlus) {
    for _ in 0..rng.random_range(0..=4) {
        let size = [2, 2, 2, 3][rng.random_range(0..4)];
        lobby.wishes.push(Wish::new(lobby.ids().sample(rng, size), rng.random_bool(0.3)));
    }
}

/// With wishes, and each way to compare teams. No gap is unfair here, as wishes would give way to that.
fn check_with_wishes(
    rules: impl Fn(&mut Xoshiro256PlusPlus) -> Rules,
    players: usize,
    teams: usize,
    cases: u64,
) {
    let has_a_split = |&seed: &u64| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut rules = rules(&mut rng);
        rules.unfair_share = Factor::new(10.0).unwrap();
        rules.compare = [Compare::Total, Compare::Average][rng.random_range(0..2)];
        rules.rank_weight = Factor::new([0.0, 0.0, 0.25, 2.0][rng.random_range(0..4)]).unwrap();
        let mut lobby = drawn_lobby(&rules, players, teams, &mut rng);
        add_wishes(&mut lobby, &mut rng);
        agrees_with_enumeration(&rules, &lobby, teams, seed)
    };
    assert!((0..cases).filter(has_a_split).count() as u64 > cases / 4);
}

#[test]
fn wishes_averages_and_ranks_match_enumeration() {
    let shapes: [(&[usize], _, _, _); 8] = [
        (&[1, 1, 1], 6, 2, 300),
        (&[1, 2], 6, 2, 200),
        (&[1, 1], 6, 3, 200),
        (&[], 7, 2, 400),
        (&[], 12, 2, 100),
        (&[], 13, 2, 60),
        (&[], 7, 3, 150),
        (&[], 9, 3, 40),
    ];
    for (slots, players, teams, cases) in shapes {
        check_with_wishes(|rng| drawn_rules(slots, rng), players, teams, cases);
    }
}

/// Three roles whose slots may vary. They allow teams of two to four.
fn flexible_rules(rng: &mut Xoshiro256PlusPlus) -> Rules {
    let choices: [&[&str]; 9] = [
        &["autofill = true", "autofill = true\nautofill_factor = 1", "autofill = false"],
        &["", "off_role_factor = 0.8"],
        &["", "", "lane_weight = 0.25", "lane_weight = 2"],
        &["", "off_role_cost = 3"],
        &["", "role_count_cost = 2", "role_count_cost = 7"],
        &["", "", "role_weights = { r0 = 1.4 }"],
        &[
            "[[roles]]\nid = 'r0'\nshared = true",
            "[[roles]]\nid = 'r0'",
            "[[roles]]\nid = 'r0'\nmax_slots = 1",
        ],
        &["[[roles]]\nid = 'r1'\nmin_slots = 1", "[[roles]]\nid = 'r1'\nmax_slots = 2"],
        &["[[roles]]\nid = 'r2'\nmin_slots = 0", "[[roles]]\nid = 'r2'\nmax_slots = 1"],
    ];
    Rules::from_toml(&choices.map(|lines| lines[rng.random_range(0..lines.len())]).join("\n")).unwrap()
}

#[test]
fn roles_with_least_and_most_slots_match_enumeration() {
    for (players, cases) in [(4, 300), (5, 400), (6, 200), (7, 100), (8, 12)] {
        check_with_wishes(flexible_rules, players, 2, cases);
    }
}

#[test]
fn ten_league_players_with_wishes_match_enumeration() {
    check_with_wishes(|_| rules("lol"), 10, 2, 1);
}

#[test]
fn football_matches_enumeration() {
    for (players, cases) in [(6, 40), (7, 15), (8, 3)] {
        check_with_wishes(|_| rules("football"), players, 2, cases);
    }
}

#[test]
fn many_teams_are_valid_through_an_evening() {
    let mut checked = 0;
    for seed in 0..45 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut rules = if seed % 3 == 0 {
            flexible_rules(&mut rng)
        } else {
            rules(["football", "plain-average"][seed as usize % 2])
        };
        rules.autofill = true;
        if seed % 5 == 0 {
            rules.lean(Lean::Lanes);
        }
        let players = [11, 23, 70][rng.random_range(0..3)];
        let mut lobby = drawn_lobby(&rules, players, 3, &mut rng);
        add_wishes(&mut lobby, &mut rng);
        let mut options = with(|options| {
            (options.teams, options.seed, options.budget) =
                (Some(players.div_ceil(4)), seed, Budget::work(100_000))
        });
        for next_game in [NextGame::Fresh, NextGame::Fresh, NextGame::KeepTeams] {
            options.next_game = next_game;
            let Outcome::Balanced(solution) = balance(&rules, &lobby, &options).unwrap() else { break };
            let seating = seating_of(&solution.splits[0]);
            assert!(merit(&rules, &lobby, &seating).is_some(), "seed {seed}");
            assert_eq!(
                evaluate(&rules, &lobby, &seating).as_ref().map(|split| split.cost),
                Ok(solution.splits[0].cost)
            );
            checked += 1;
            options.earlier.push(solution.splits[0].played(&lobby));
            lobby.players[0].name.push('x');
        }
    }
    assert!(checked > 90, "{checked}");
}
