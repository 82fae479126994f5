//! What players of other balancers complain about. Rematches and substitutions are in `evening`.

use evenmatch_balance::{Options, Points};
use itertools::Itertools;

use crate::support::*;

#[test]
fn a_greedy_draft_would_miss_29_against_29() {
    let rules = rules("plain");
    assert_eq!(teams(&best(&rules, &lobby(&rules, "10, 11, 18, 19"), &Options::default())), [[1, 4], [2, 3]]);
}

#[test]
fn the_stronger_side_is_first_about_half_the_time() {
    let rules = rules("plain");
    let lobby = lobby(&rules, "10, 20");
    let first =
        (0..100).filter(|&seed| side_of(&best(&rules, &lobby, &with(|options| options.seed = seed)), 2) == 0);
    assert!((35..=65).contains(&first.count()));
}

#[test]
fn equal_totals_do_not_hide_lopsided_lanes() {
    let mut rules = rules("teammatch");
    (rules.bonus_from, rules.lane_warning) = (Points::MAX, Some(Points::from(8)));
    let players =
        "28 top, 8 top, 8 mid, 28 mid, 15 jungle, 15 jungle, 15 bot, 15 bot, 15 support, 15 support";
    assert_eq!(best(&rules, &lobby(&rules, players), &Options::default()).gap, Points::ZERO);
    for rules in [rules, crate::support::rules("lol")] {
        let best = best(&rules, &lobby(&rules, players), &Options::default());
        let lopsided = best
            .lanes
            .iter()
            .filter(|lane| lane.lopsided)
            .map(|lane| rules.roles()[lane.role.index()].id.as_str());
        assert_eq!(lopsided.collect_vec(), ["top", "mid"]);
    }
}

#[test]
fn one_giant_makes_every_split_unfair() {
    for rules in [rules("lol"), rules("plain")] {
        let solution = solve(&rules, &lobby(&rules, "40, 5, 5, 5, 5, 5, 5, 5, 5, 5"), &Options::default());
        assert!(solution.optimal && solution.splits.iter().all(|split| split.unfair));
    }
    assert!(!best(&rules("lol"), &members(&rules("lol")), &Options::default()).unfair);
}

#[test]
fn a_strong_party_is_told_what_it_costs() {
    let rules = rules("plain");
    let mut lobby = lobby(&rules, "28, 27, 26, 12, 12, 12, 12, 12, 12, 12");
    lobby.parties.push(ids([1, 2, 3]));
    let solution = solve(&rules, &lobby, &Options::default());
    // Together 105 against 60; parted, 89 against 76.
    assert_eq!(solution.splits[0].gap, Points::from(45));
    assert_eq!(solution.party_costs[0].gap, Points::from(45 - 13));
}

#[test]
fn the_two_best_can_be_kept_apart() {
    let rules = rules("plain");
    let lobby = lobby(&rules, "20, 15, 14, 13, 12, 2");
    assert_eq!(best(&rules, &lobby, &Options::default()).gap, Points::from(2));
    let apart = best(&rules, &lobby, &with(|options| options.split_best = true));
    assert_eq!(apart.gap, Points::from(4));
    assert_ne!(side_of(&apart, 1), side_of(&apart, 2));
}

#[test]
fn four_unranked_go_two_and_two() {
    for (rules, known) in [rules("lol"), rules("plain")]
        .iter()
        .cartesian_product(["15, 15, 15, 15, 15, 15", "28, 27, 15, 15, 3, 2"])
    {
        let mut lobby = lobby(rules, &format!("15, 15, 15, 15, {known}"));
        lobby.players[..4].iter_mut().for_each(|player| player.unranked = true);
        for seed in 0..10 {
            let best = best(rules, &lobby, &with(|options| options.seed = seed));
            assert_eq!((1..=4).filter(|&player| side_of(&best, player) == 0).count(), 2);
        }
    }
}
