//! Answers that were worked out apart from this code.

use evenmatch_balance::{Fit, Lean, Options, Points, evaluate};
use itertools::Itertools;

use crate::support::*;

#[test]
fn members_have_twenty_valid_games_with_known_gaps() {
    let rules = rules("lol-strict");
    let games = solve(&rules, &members(&rules), &all()).splits;
    let gaps = games.iter().map(|game| game.gap).collect_vec();
    assert_eq!(gaps.len(), 20);
    assert_eq!(gaps[..5], [1.56, 1.68, 2.72, 2.92, 3.48].map(points));
    assert_eq!(gaps[19], points(27.32));
}

#[test]
fn members_have_eighty_games_without_the_lane_limit() {
    let mut rules = rules("lol-strict");
    rules.lane_limit = None;
    assert_eq!(solve(&rules, &members(&rules), &all()).splits.len(), 80);
}

#[test]
fn members_make_seventy_two_valid_teams() {
    let rules = rules("lol-strict");
    let lobby = members(&rules);
    let is_valid = |team: &Vec<_>| {
        let has_listed_roles =
            team.iter().zip(rules.role_ids()).all(|(&id, role)| lobby[id].fit(role) != Fit::Autofill);
        has_listed_roles
            && lobby.parties.iter().all(|party| party.iter().map(|id| team.contains(id)).all_equal())
    };
    assert_eq!(lobby.ids().permutations(5).filter(is_valid).count(), 72);
}

#[test]
fn the_best_game_of_members() {
    let rules = rules("lol-strict");
    let solution = solve(&rules, &members(&rules), &Options::default());
    let best = &solution.splits[0];
    let sides = best
        .teams
        .iter()
        .map(|team| (team.strength, team.seats.iter().map(|seat| seat.player).collect_vec()));
    assert_eq!(
        sides.sorted().collect_vec(),
        [(points(78.24), ids([1, 6, 7, 9, 10])), (points(79.8), ids([3, 2, 8, 4, 5]))]
    );
    assert_eq!(best.count(Fit::Main), 7);
    assert!(solution.optimal);
    assert_eq!(solution.splits.iter().map(teams).unique().count(), 3);
}

#[test]
fn teammatch_gives_85_against_84() {
    let rules = rules("teammatch");
    let lobby = lobby(
        &rules,
        "10 top, 15 top, 20 jungle, 18 jungle, 12 mid, 22 mid, 14 bot, 17 bot, 13 support, 19 support",
    );
    let best = best(&rules, &lobby, &Options::default());
    assert_eq!(
        best.teams.iter().map(|team| team.strength).sorted().collect_vec(),
        [84, 85].map(Points::from)
    );
    assert_eq!(best.find(ids([6])[0]).unwrap().1.strength, Points::from(26));
}

#[test]
fn four_mids_and_one_jungler_autofill_as_few_as_possible() {
    let rules = rules("lol");
    let lobby = lobby(
        &rules,
        "10 mid, 11 mid, 12 mid, 20 mid, 14 jungle, 15 top, 16 top, 17 bot, 18 bot, 19 support",
    );
    for split in solve(&rules, &lobby, &Options::default()).splits {
        assert_eq!(split.count(Fit::Autofill), 2);
        for seat in split.seats().filter(|seat| seat.fit == Fit::Autofill) {
            let expected = lobby[seat.player].points.to_f64()
                * rules.roles()[seat.role.unwrap().index()].weight.to_f64()
                * 0.7;
            assert_eq!(seat.strength, points(expected));
        }
    }
}

#[test]
fn autofill_is_never_used_just_to_narrow_the_gap() {
    let rules = rules("lol");
    let lobby =
        lobby(&rules, "40 top, 1 top, 9 jungle, 9 jungle, 9 mid, 9 mid, 9 bot, 9 bot, 9 support, 9 support");
    assert!(solve(&rules, &lobby, &all()).splits.iter().all(|split| split.count(Fit::Autofill) == 0));
}

#[test]
fn each_lean_serves_its_aim() {
    let lobby = members(&rules("lol"));
    let leaning = |lean| {
        let mut rules = rules("lol");
        rules.lean(lean);
        best(&rules, &lobby, &Options::default())
    };
    let games = solve(&rules("lol"), &lobby, &all()).splits;
    let lanes = |split: &evenmatch_balance::Split| split.lanes.iter().map(|lane| lane.gap).sum::<Points>();
    assert!(leaning(Lean::Totals).gap < games[0].gap);
    assert!(lanes(&leaning(Lean::Lanes)) <= lanes(&games[0]));
    assert_eq!(
        Some(leaning(Lean::Roles).count(Fit::Main)),
        games.iter().map(|game| game.count(Fit::Main)).max()
    );
}

#[test]
fn a_tie_goes_to_the_order_of_preference() {
    let rules = rules("teammatch");
    let lobby = lobby(
        &rules,
        "9 top mid, 9 top mid, 9 mid top, 9 mid top, 9 jungle, 9 jungle, 9 bot, 9 bot, 9 support, 9 support",
    );
    for seed in 0..20 {
        assert_eq!(best(&rules, &lobby, &with(|options| options.seed = seed)).count(Fit::Main), 10);
    }
}

#[test]
fn a_tier_for_a_role_takes_no_off_role_factor() {
    let rules = rules("lol");
    let mut lobby = members(&rules);
    let (player, bot) = (ids([1])[0], rules.role_id("bot").unwrap());
    lobby[player].role_points.insert(bot, Points::from(10));
    lobby[player].pinned_role = Some(bot);
    assert_eq!(best(&rules, &lobby, &Options::default()).find(player).unwrap().1.strength, Points::from(11));
}

#[test]
fn teams_made_by_hand_measure_as_the_search_measured_them() {
    let rules = rules("lol");
    let lobby = members(&rules);
    let best = best(&rules, &lobby, &Options::default());
    let mut teams = best
        .teams
        .iter()
        .map(|team| team.seats.iter().map(|seat| (seat.player, seat.role)).collect_vec())
        .collect_vec();
    assert_eq!(evaluate(&rules, &lobby, &teams), Ok(best));
    teams[0][0].0 = teams[1][0].0;
    assert!(evaluate(&rules, &lobby, &teams).is_err());
}

#[test]
fn the_order_of_the_rows_changes_nothing() {
    let rules = rules("lol");
    let lobby = lobby(&rules, &["12"; 10].join(","));
    let mut reversed = lobby.clone();
    reversed.players.reverse();
    let named = |lobby| best(&rules, lobby, &Options::default()).played(lobby);
    assert_eq!(named(&lobby), named(&reversed));
}
