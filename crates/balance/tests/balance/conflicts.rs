//! Lobbies with no valid split.

use evenmatch_balance::{Attendance, Budget, Conflict, Constraint, Options, PlayerId, Points};

use crate::support::*;

const FULL_TEAM: &str = "15 top, 15 jungle, 15 mid, 15 bot, 15 support";

#[test]
fn one_bot_is_named_and_the_nearest_split_breaks_one_list() {
    let rules = rules("lol-strict");
    let lobby = lobby(&rules, &format!("{FULL_TEAM}, 15 top, 15 jungle, 15 mid, 15 mid, 15 support"));
    let no_split = refused(&rules, &lobby, &Options::default());
    assert_eq!(
        no_split.conflict,
        Conflict::TooFewForRoles { roles: vec![rules.role_id("bot").unwrap()], players: ids([4]), seats: 2 }
    );
    assert!(matches!(no_split.nearest.unwrap().breaks[..], [Constraint::ListedRoles(_)]));
}

#[test]
fn only_the_rules_in_conflict_are_named() {
    let rules = rules("lol");
    let mut lobby = members(&rules);
    lobby.apart = vec![ids([1, 2]), ids([6, 9])];
    let no_split = refused(&rules, &lobby, &Options::default());
    assert_eq!(
        no_split.conflict,
        Conflict::Constraints(vec![Constraint::Party(ids([6, 9])), Constraint::Apart(ids([6, 9]))])
    );
    assert_eq!(no_split.nearest.unwrap().breaks.len(), 1);
}

#[test]
fn of_two_conflicts_the_smaller_is_named() {
    let rules = rules("plain");
    let mut lobby = lobby(&rules, "1, 2, 3, 4, 5, 6, 7, 8");
    lobby.apart = vec![ids([1, 2]), ids([2, 3]), ids([1, 3]), ids([6, 7, 8])];
    assert_eq!(refused(&rules, &lobby, &Options::default()).conflict.players(), ids([6, 7, 8]));
}

#[test]
fn of_three_who_must_be_apart_the_nearest_split_leaves_only_two_together() {
    let rules = rules("lol");
    let mut lobby = lobby(&rules, "1, 2, 3, 4, 5, 6, 7, 8, 9, 10");
    lobby.apart = vec![ids([1, 5, 10])];
    let no_split = refused(&rules, &lobby, &Options::default());
    assert_eq!(no_split.conflict.players(), ids([1, 5, 10]));
    let nearest = no_split.nearest.unwrap();
    let sides = ids([1, 5, 10]).into_iter().map(|id| nearest.find(id).unwrap().0);
    assert!((1..=2).contains(&sides.sum::<usize>()));
}

#[test]
fn the_lane_limit_can_be_the_whole_conflict() {
    let rules = rules("lol-strict");
    let lobby = lobby(&rules, "40, 5, 5, 5, 5, 5, 5, 5, 5, 5");
    let no_split = refused(&rules, &lobby, &Options::default());
    assert_eq!(no_split.conflict, Conflict::Constraints(vec![Constraint::LaneLimit(Points::from(8))]));
}

#[test]
fn three_pinned_to_mid_is_a_conflict_even_with_autofill() {
    let rules = rules("lol");
    let mut lobby = lobby(&rules, &[FULL_TEAM; 2].join(","));
    lobby.players[..3].iter_mut().for_each(|player| player.pinned_role = rules.role_id("mid"));
    assert_eq!(refused(&rules, &lobby, &Options::default()).conflict.players(), ids([1, 2, 3]));
}

#[test]
fn a_party_too_large_is_proved_impossible_among_a_hundred() {
    let rules = rules("lol");
    let mut lobby = lobby(&rules, &[FULL_TEAM; 20].join(","));
    lobby.parties = vec![ids([7, 8]), ids([1, 2, 3, 4, 5, 6])];
    let no_split = refused(&rules, &lobby, &Options::default());
    assert_eq!(no_split.conflict, Conflict::Constraints(vec![Constraint::Party(ids([1, 2, 3, 4, 5, 6]))]));
    assert_eq!(no_split.nearest.unwrap().breaks.len(), 1);
}

#[test]
fn a_budget_that_runs_out_is_not_called_a_proof() {
    // The one 40 cannot be within 8 of the rest of any lane, which only a whole search shows.
    let rules = rules("lol-strict");
    let players =
        (0..99).map(|index| (10 + index % 20).to_string()).chain(["40".to_owned()]).collect::<Vec<_>>();
    let options = with(|options| options.budget = Budget::work(1000));
    assert_eq!(refused(&rules, &lobby(&rules, &players.join(",")), &options).conflict, Conflict::NoneFound);
}

#[test]
fn nine_players_are_too_few_and_eleven_cannot_all_play() {
    let rules = rules("lol");
    let nine = lobby(&rules, &["9"; 9].join(","));
    let conflict = refused(&rules, &nine, &Options::default()).conflict;
    assert_eq!(conflict, Conflict::TooFewPlayers { players: (0..9).map(PlayerId).collect(), needed: 10 });
    let mut eleven = lobby(&rules, &["9"; 11].join(","));
    eleven.players.iter_mut().for_each(|player| player.attendance = Attendance::MustPlay);
    assert!(matches!(
        refused(&rules, &eleven, &Options::default()).conflict,
        Conflict::TooManyMustPlay { seats: 10, .. }
    ));
}
