//! Any turnout: roles whose slots may vary, uneven teams, and like against like.

use evenmatch_balance::{
    Fit, Lean, Lobby, LobbyError, Mismatch, Options, PlayerId, Points, Rules, RulesError, Split, evaluate,
};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::*;

/// Keepers, and then outfield players with one position, two or none.
fn footballers(
    players: usize,
    keepers: usize,
    rating: impl Fn(&mut Xoshiro256PlusPlus) -> f64,
    seed: u64,
) -> Lobby {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let positions = ["", "defence", "midfield", "attack", "defence midfield", "attack midfield"];
    let known = [1, 4, positions.len()][seed as usize % 3];
    let line = |index| {
        let position = if index < keepers { "keeper" } else { positions[rng.random_range(0..known)] };
        format!("{} {position}", rating(&mut rng))
    };
    lobby(&rules("football"), &(0..players).map(line).join(","))
}

fn keepers_of(split: &Split) -> Vec<usize> {
    let keeper = rules("football").role_id("keeper").unwrap();
    split.teams.iter().map(|team| team.on_role(keeper).count()).sorted().collect()
}

#[test]
fn football_is_proved_at_any_turnout_with_any_keepers() {
    let ratings: [fn(&mut Xoshiro256PlusPlus) -> f64; 2] = [
        |rng| f64::from(rng.random_range(1..=10)),
        |rng| f64::from(rng.random_range(130_000..170_000)) / 100.0,
    ];
    for (seed, ((players, keepers), rating)) in
        (0..).zip((6..=24).cartesian_product(0..=3).cartesian_product(ratings))
    {
        let case = format!("{players} players, {keepers} keepers, seed {seed}");
        let solution =
            solve(&rules("football"), &footballers(players, keepers, rating, seed), &Options::default());
        let split = &solution.splits[0];
        let sizes = split.teams.iter().map(|team| team.seats.len()).sorted().collect_vec();
        assert_eq!(sizes, [players / 2, players.div_ceil(2)], "{case}");
        assert_eq!(keepers_of(split), [usize::from(keepers > 1), usize::from(keepers > 0)], "{case}");
        assert_eq!(split.count(Fit::Autofill), keepers.saturating_sub(2), "{case}");
        assert!(solution.optimal, "{case}");
    }
}

#[test]
fn a_second_choice_keeper_fills_an_empty_goal() {
    let lobby = lobby(&rules("football"), "5 keeper, 5 defence keeper, 5 defence, 5 attack, 5 attack, 5");
    assert_eq!(keepers_of(&best(&rules("football"), &lobby, &Options::default())), [1, 1]);
}

#[test]
fn the_bench_spares_the_keepers_and_three_teams_share_them() {
    let mut lobby = footballers(16, 3, |rng| f64::from(rng.random_range(1..=10)), 1);
    lobby.players.reverse();
    let split = best(&rules("football"), &lobby, &with(|options| options.team_size = Some(5)));
    assert_eq!((keepers_of(&split), split.bench.len()), (vec![1, 1, 1], 1));
}

#[test]
fn least_and_most_slots_bound_the_size_of_a_team() {
    let text = "[[roles]]\nid = 'a'\n[[roles]]\nid = 'b'\nmin_slots = 1\nmax_slots = 2";
    let rules = Rules::from_toml(text).unwrap();
    assert_eq!((rules.team_size(), rules.team_sizes()), (None, 2..=3));
    let eight = lobby(&rules, "1, 2, 3, 4, 5, 6, 7, 8");
    assert_eq!(best(&rules, &eight, &Options::default()).bench, ids([7, 8]));
    assert!(refused(&rules, &lobby(&rules, "1, 2, 3"), &Options::default()).nearest.is_none());
    let of_four = evenmatch_balance::balance(&rules, &eight, &with(|options| options.team_size = Some(4)));
    assert_eq!(of_four, Err(LobbyError::SizeOutsideRoles { least: 2, most: 3 }));
    let without_an_a =
        [[0, 1], [2, 3]].map(|team| team.map(|id| (PlayerId(id), rules.role_id("b"))).to_vec());
    assert_eq!(evaluate(&rules, &eight, &without_an_a), Err(LobbyError::BadSeating));

    let refusal =
        |before: &str, after: &str| Rules::from_toml(&format!("{before}\n{text}\n{after}")).unwrap_err();
    assert!(matches!(refusal("team_size = 4", ""), RulesError::SizeOutsideRoles { .. }));
    assert!(matches!(refusal("lane_limit = 4", ""), RulesError::LimitWithoutLanes));
    assert!(matches!(refusal("", "slots = 2"), RulesError::BadSlots { .. }));
    assert!(matches!(
        refusal("", "[[roles]]\nid = 'c'\nmin_slots = 3\nmax_slots = 2"),
        RulesError::BadSlots { .. }
    ));
}

const RATINGS: &str = "1620, 1590, 1560, 1530, 1500, 1470, 1440, 1410, 1380";

#[test]
fn totals_warn_of_a_stacked_smaller_team_and_averages_mix_it() {
    let lobby = lobby(&rules("plain"), RATINGS);
    let by_total = best(&rules("plain"), &lobby, &Options::default());
    assert_eq!(by_total.mismatches, [Mismatch::Stacked(side_of(&by_total, 1))]);
    let by_average = best(&rules("plain-average"), &lobby, &Options::default());
    assert_eq!((by_average.gap, &by_average.mismatches[..]), (Points::ZERO, &[][..]));
    assert!(by_average.teams.iter().all(|team| team.compared() == points(6000.0)));
}

#[test]
fn a_lane_among_ratings_is_lopsided_only_on_their_scale() {
    let lopsided = |tops: &str| {
        let lobby = lobby(&rules("lol"), &format!("{tops}, {}", RATINGS.split(", ").take(8).join(",")));
        let split = best(&rules("lol"), &lobby, &Options::default());
        split.lanes.iter().filter(|lane| lane.lopsided).count()
    };
    assert_eq!([lopsided("1550 top, 1450 top"), lopsided("1900 top, 1200 top")], [0, 1]);
}

#[test]
fn of_equal_splits_the_one_with_like_spreads_comes_first() {
    // 20 and 19 could also share a team, with 1 and 2, at the same gap.
    let lobby = lobby(&rules("plain"), "20, 19, 11, 11, 10, 10, 2, 1");
    for seed in 0..20 {
        let split = best(&rules("plain"), &lobby, &with(|options| options.seed = seed));
        assert_eq!((split.cost, &split.mismatches[..]), (Points::ZERO, &[][..]));
        assert_ne!(side_of(&split, 1), side_of(&split, 2));
    }
}

#[test]
fn stars_with_beginners_are_warned_of_and_leaning_to_lanes_parts_them() {
    let mut aram = rules("aram");
    let lobby = lobby(&aram, "30, 28, 2, 3, 4, 13, 13, 13, 14, 14");
    let split = best(&aram, &lobby, &Options::default());
    assert_eq!(
        (split.cost, &split.mismatches[..]),
        (Points::ZERO, &[Mismatch::Extremes(side_of(&split, 1))][..])
    );
    aram.lean(Lean::Lanes);
    let split = best(&aram, &lobby, &Options::default());
    assert!(side_of(&split, 1) != side_of(&split, 2) && split.mismatches.is_empty());
}
