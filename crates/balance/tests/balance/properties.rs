//! Seeded properties over generated lobbies, with every kind of constraint.

use std::ops::ControlFlow;

use evenmatch_balance::{
    Budget, Conflict, Listing, Lobby, NextGame, Options, Outcome, Player, PlayerId, Points, Rules, balance,
};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::enumeration::{cost, game, merit, millionths, seating_of, valid_games};
use crate::support::*;

/// A rule set with these slots by role, or with no roles, and every setting drawn.
pub(crate) fn drawn_rules(slots: &[usize], rng: &mut Xoshiro256PlusPlus) -> Rules {
    let mut pick = |choices: &[&'static str]| choices[rng.random_range(0..choices.len())];
    let settings = [
        pick(&["autofill = true", "autofill = false"]),
        pick(&["", "off_role_factor = 0.8"]),
        pick(&["", "lane_weight = 0.25", "lane_weight = 2"]),
        pick(&["", "off_role_cost = 3"]),
        pick(&["", "", "lane_limit = 12"]),
        if slots.is_empty() {
            ""
        } else {
            pick(&["", "role_weights = { r0 = 1.4 }", "bonus_from = 15\nrole_bonus = { r0 = 4 }"])
        },
    ];
    let roles =
        slots.iter().enumerate().map(|(index, slots)| format!("[[roles]]\nid = 'r{index}'\nslots = {slots}"));
    Rules::from_toml(&settings.map(str::to_owned).into_iter().chain(roles).join("\n")).unwrap()
}

pub(crate) fn drawn_lobby(
    rules: &Rules,
    players: usize,
    teams: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Lobby {
    let (lowest, step) = [(1, 1.0), (1, 1.0), (20, 0.5), (-10, 1.0), (1, 0.37)][rng.random_range(0..5)];
    let rare = 0.6 / players as f64;
    let mut lobby = Lobby::new((0..players).map(|index| {
        let mut roles = rules.role_ids().collect_vec();
        roles.shuffle(rng);
        let mut draw = || points(f64::from(rng.random_range(lowest..=28)) * step);
        let (overall, on_a_role) = (draw(), draw());
        let mut player = Player::new(format!("P{index}"), overall)
            .with_roles(roles.iter().copied().take(rng.random_range(0..=3)));
        player
            .role_points
            .extend(roles.last().filter(|_| rng.random_bool(0.15)).map(|&role| (role, on_a_role)));
        player.pinned_role = rules.role_ids().choose(rng).filter(|_| rng.random_bool(rare));
        player.pinned_team = rng.random_bool(rare).then(|| rng.random_range(0..teams));
        player.unranked = rng.random_bool(0.15);
        player
    }));
    let mut sets = || {
        let count = rng.random_range(0..=1 + players / 8);
        let set = |_| {
            let size = [2, 2, 2, 3][rng.random_range(0..4)];
            (0..players).map(PlayerId).sample(rng, size)
        };
        (0..count).map(set).collect()
    };
    (lobby.parties, lobby.apart) = (sets(), sets());
    lobby
}

/// Checks the best three, the whole list and "no split" against trying every seating. Returns
/// whether the lobby had a valid split.
pub(crate) fn agrees_with_enumeration(rules: &Rules, lobby: &Lobby, teams: usize, seed: u64) -> bool {
    let mut games = valid_games(rules, lobby, teams);
    let fewest = games.values().map(|merit| merit.autofills).min();
    games.retain(|_, merit| Some(merit.autofills) == fewest);
    let mut options = with(|options| (options.teams, options.seed) = (Some(teams), seed));
    let solution = match balance(rules, lobby, &options).unwrap() {
        Outcome::Balanced(solution) => solution,
        Outcome::NoSplit(no_split) => {
            assert!(games.is_empty() && no_split.conflict != Conflict::NoneFound, "seed {seed}");
            assert!(!no_split.nearest.unwrap().breaks.is_empty(), "seed {seed}");
            return false;
        }
    };
    let team_mates = |seating: &crate::enumeration::Seating| {
        seating
            .iter()
            .map(|team| team.iter().map(|seat| seat.0).sorted().collect_vec())
            .sorted()
            .collect_vec()
    };
    let by_merit =
        games.iter().sorted_by_key(|(_, merit)| **merit).unique_by(|(seating, _)| team_mates(seating));
    let expected = by_merit.take(3).map(|(_, merit)| Some(*merit)).collect_vec();
    assert_eq!(
        solution.splits.iter().map(|split| merit(rules, lobby, &seating_of(split))).collect_vec(),
        expected,
        "seed {seed}"
    );
    assert_eq!(
        millionths(solution.splits[0].cost.to_f64()),
        millionths(cost(rules, lobby, &seating_of(&solution.splits[0]))),
        "seed {seed}"
    );
    assert!(solution.optimal, "seed {seed}");

    options.listing = Listing::All;
    if games.len() < 5000 {
        let listed = solve(rules, lobby, &options)
            .splits
            .iter()
            .map(|split| game(&seating_of(split)))
            .sorted()
            .collect_vec();
        assert_eq!(listed, games.into_keys().collect_vec(), "seed {seed}");
    }
    true
}

fn check_shape(slots: &[usize], players: usize, teams: usize, cases: u64) {
    let has_a_split = |&seed: &u64| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = drawn_rules(slots, &mut rng);
        agrees_with_enumeration(&rules, &drawn_lobby(&rules, players, teams, &mut rng), teams, seed)
    };
    let with_a_split = (0..cases).filter(has_a_split).count() as u64;
    assert!(0 < with_a_split && with_a_split < cases, "both endings should be covered");
}

#[test]
fn two_teams_with_lanes_match_enumeration() {
    check_shape(&[1, 1, 1], 6, 2, 600);
    check_shape(&[1, 1, 1, 1], 8, 2, 40);
}

#[test]
fn ten_league_players_match_enumeration() {
    for (seed, name) in (0..).zip(["lol", "lol-strict", "teammatch"]) {
        let (rules, mut rng) = (rules(name), Xoshiro256PlusPlus::seed_from_u64(seed));
        agrees_with_enumeration(&rules, &drawn_lobby(&rules, 10, 2, &mut rng), 2, seed);
    }
}

#[test]
fn roles_with_two_slots_match_enumeration() {
    check_shape(&[1, 2], 6, 2, 400);
    check_shape(&[2, 2], 8, 2, 100);
}

#[test]
fn three_teams_with_roles_match_enumeration() {
    check_shape(&[1, 1], 6, 3, 400);
    check_shape(&[1, 2], 9, 3, 12);
}

#[test]
fn teams_without_roles_match_enumeration() {
    for (players, teams, cases) in [(7, 2, 400), (12, 2, 150), (9, 3, 100), (7, 3, 200), (6, 4, 200)] {
        check_shape(&[], players, teams, cases);
    }
}

#[test]
fn no_split_of_a_large_lobby_or_its_next_game_breaks_a_rule() {
    let mut checked = 0;
    for seed in 0..60 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = rules(["lol", "lol", "overwatch", "plain", "aram", "teammatch"][seed as usize % 6]);
        let players = [17, 23, 41, 64, 102, 200][rng.random_range(0..6)];
        let mut lobby = drawn_lobby(&rules, players, 3, &mut rng);
        let mut options = with(|options| {
            (options.teams, options.seed, options.budget) = (Some(players / 5), seed, Budget::work(100_000))
        });
        for next_game in [NextGame::Fresh, NextGame::Fresh, NextGame::KeepTeams] {
            options.next_game = next_game;
            let Outcome::Balanced(solution) = balance(&rules, &lobby, &options).unwrap() else { break };
            for split in &solution.splits {
                let seating = seating_of(split);
                assert!(merit(&rules, &lobby, &seating).is_some(), "seed {seed}");
                assert_eq!(
                    millionths(cost(&rules, &lobby, &seating)),
                    millionths(split.cost.to_f64()),
                    "seed {seed}"
                );
                assert!(
                    split
                        .seats()
                        .map(|seat| seat.player)
                        .chain(split.bench.iter().copied())
                        .sorted()
                        .eq(lobby.ids())
                );
                checked += 1;
            }
            options.earlier.push(solution.splits[0].played(&lobby));
            lobby.players[0].name.push('x');
        }
    }
    assert!(checked > 200);
}

#[test]
fn a_lower_bound_is_never_above_the_proved_optimum() {
    let mut unproved = 0;
    for seed in 0..30 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = rules(["lol", "aram"][seed as usize % 2]);
        let mut lobby = drawn_lobby(&rules, 20, 4, &mut rng);
        lobby.players.iter_mut().for_each(|player| player.unranked = false);
        let Outcome::Balanced(hurried) =
            balance(&rules, &lobby, &with(|options| options.budget = Budget::work(60_000))).unwrap()
        else {
            continue;
        };
        let optimum = best(&rules, &lobby, &Options::default());
        assert!(hurried.lower_bound <= optimum.cost, "seed {seed}");
        assert!(!hurried.optimal || hurried.splits[0].cost == optimum.cost, "seed {seed}");
        unproved += usize::from(!hurried.optimal);
    }
    assert!(unproved > 0);
}

#[test]
fn forty_players_without_roles_are_exact() {
    // Built as two halves with equal totals, from numbers too irregular to match by luck.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut values =
        (0..38).map(|_| rng.random_range(400_000..500_000) * 100 + rng.random_range(0..100)).collect_vec();
    let lead: i64 = values[..19].iter().sum::<i64>() - values[19..].iter().sum::<i64>();
    values.extend([45_000_000 - lead / 2, 45_000_000 - lead / 2 + lead]);
    let lobby =
        Lobby::new(values.iter().map(|&value| Player::new(value.to_string(), points(value as f64 / 100.0))));
    let solution = solve(&rules("plain"), &lobby, &Options::default());
    assert_eq!((solution.optimal, solution.splits[0].gap), (true, Points::ZERO));
}

fn sixty_players() -> Lobby {
    let mut lobby = drawn_lobby(&rules("lol"), 60, 12, &mut Xoshiro256PlusPlus::seed_from_u64(5));
    lobby.apart.clear();
    lobby.parties.truncate(1);
    lobby
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            solve(&rules("lol"), &sixty_players(), &with(|options| options.budget = Budget::work(1_500_000)))
        })
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_watcher_that_stops_the_search_still_gets_valid_teams() {
    let endless = Budget::work(u64::MAX).watched(|_| ControlFlow::Break(()));
    let solution = solve(&rules("lol"), &sixty_players(), &with(|options| options.budget = endless));
    assert!(!solution.optimal && solution.splits[0].breaks.is_empty());
}
