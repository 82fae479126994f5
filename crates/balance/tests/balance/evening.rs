//! The bench, and one game after another.

use evenmatch_balance::{
    Attendance, Fit, Lobby, NextGame, Options, Player, PlayerId, Points, Rules, Solution, Split,
};
use itertools::Itertools;

use crate::support::*;

fn evening(rules: &Rules, lobby: &Lobby, games: usize) -> Vec<Solution> {
    let mut options = Options::default();
    let next = |_| {
        let solution = solve(rules, lobby, &options);
        options.earlier.push(solution.splits[0].played(lobby));
        solution
    };
    (0..games).map(next).collect()
}

fn following(last: &Split, lobby: &Lobby, next_game: NextGame) -> Options {
    with(|options| {
        (options.earlier, options.next_game, options.seed) = (vec![last.played(lobby)], next_game, 99)
    })
}

fn anyone(count: usize) -> String {
    (0..count).map(|index| (8 + index * 7 % 17).to_string()).join(",")
}

#[test]
fn the_same_ten_get_fresh_teams_at_a_stated_cost() {
    let rules = rules("lol");
    for lobby in [members(&rules), lobby(&rules, &anyone(10))] {
        let games = evening(&rules, &lobby, 3);
        assert!(games.iter().map(|game| teams(&game.splits[0])).all_unique());
        for game in &games[1..] {
            assert_eq!(game.evening_cost, Some(game.splits[0].cost - games[0].splits[0].cost));
            assert!(!game.splits[0].unfair);
        }
    }
}

#[test]
fn the_latest_to_sign_up_sit_first_and_everyone_takes_a_turn() {
    let rules = rules("lol");
    let games = evening(&rules, &lobby(&rules, &anyone(12)), 6);
    let benches = games.iter().map(|game| game.splits[0].bench.clone()).collect_vec();
    assert_eq!(benches, [[11, 12], [9, 10], [7, 8], [5, 6], [3, 4], [1, 2]].map(ids));
}

#[test]
fn a_player_whose_role_is_needed_is_passed_over_for_the_bench() {
    let rules = rules("lol");
    let lobby = lobby(
        &rules,
        "9 top, 9 top, 9 mid, 9 mid, 9 mid, 9 bot, 9 bot, 9 support, 9 support, 9 jungle, 9 jungle",
    );
    assert_eq!(best(&rules, &lobby, &Options::default()).bench, ids([5]));
}

#[test]
fn attendance_overrides_the_order_of_sign_up() {
    let rules = rules("lol");
    let mut lobby = lobby(&rules, &anyone(13));
    lobby.players[0].attendance = Attendance::MustSit;
    lobby.players[3].attendance = Attendance::Reserve;
    lobby.players[12].attendance = Attendance::MustPlay;
    assert_eq!(best(&rules, &lobby, &Options::default()).bench, ids([1, 4, 12]));
}

#[test]
fn a_latecomer_has_sat_out_the_games_that_they_missed() {
    let rules = rules("lol");
    let ten = lobby(&rules, &anyone(10));
    let options = following(&best(&rules, &ten, &Options::default()), &ten, NextGame::Fresh);
    assert_eq!(best(&rules, &lobby(&rules, &anyone(11)), &options).bench, ids([10]));
}

#[test]
fn autofill_duty_rotates() {
    let rules = rules("lol");
    let lobby = lobby(
        &rules,
        "10 mid, 14 mid, 25 mid, 14 jungle, 15 top, 16 top, 17 bot, 18 bot, 19 support, 9 support",
    );
    let games = evening(&rules, &lobby, 3);
    let filled =
        games.iter().flat_map(|game| game.splits[0].seats()).filter(|seat| seat.fit == Fit::Autofill);
    assert_eq!(filled.map(|seat| seat.player).sorted().collect_vec(), ids([1, 2, 3]));
}

#[test]
fn off_role_games_are_shared_out() {
    let rules = rules("lol");
    let lobby = lobby(
        &rules,
        "13 mid top, 14 mid top, 15 mid top, 14 top, 15 jungle, 16 jungle, 17 bot, 18 bot, 12 support, 11 support",
    );
    let games = evening(&rules, &lobby, 3);
    let off_role =
        games.iter().flat_map(|game| game.splits[0].seats()).filter(|seat| seat.fit == Fit::OffRole);
    assert_eq!(off_role.map(|seat| seat.player).sorted().collect_vec(), ids([1, 2, 3]));
}

#[test]
fn a_series_keeps_its_teams_and_bench_and_swaps_sides() {
    for (name, count) in [("lol", 12), ("overwatch", 11), ("plain", 9)] {
        let rules = rules(name);
        let lobby = lobby(&rules, &anyone(count));
        let mut first = solve(&rules, &lobby, &Options::default()).splits.remove(2);
        assert_eq!(best(&rules, &lobby, &following(&first, &lobby, NextGame::KeepTeams)), first);
        let second = best(&rules, &lobby, &following(&first, &lobby, NextGame::SwapSides));
        first.teams.reverse();
        assert_eq!(second, first);
    }
}

#[test]
fn a_like_for_like_substitute_moves_nobody() {
    for count in [10, 40] {
        let rules = rules("lol");
        let mut lobby = lobby(&rules, &anyone(count));
        let budget = evenmatch_balance::Budget::work(400_000);
        let first = best(&rules, &lobby, &with(|options| options.budget = budget.clone()));
        let mut options = following(&first, &lobby, NextGame::KeepTeams);
        options.budget = budget;
        lobby.players[0] = Player::new("Substitute", lobby.players[0].points + Points::from(1));
        let second = solve(&rules, &lobby, &options);
        assert_eq!((teams(&second.splits[0]), second.moved), (teams(&first), vec![]));
    }
}

#[test]
fn a_stronger_substitute_moves_as_few_as_fairness_needs() {
    let rules = rules("plain");
    let mut lobby = lobby(&rules, "5, 10, 15, 20, 25, 5, 10, 15, 20, 25");
    lobby.players.iter_mut().enumerate().for_each(|(index, player)| player.pinned_team = Some(index / 5));
    let options = following(&best(&rules, &lobby, &Options::default()), &lobby, NextGame::KeepTeams);
    lobby.players.iter_mut().for_each(|player| player.pinned_team = None);
    lobby[PlayerId(0)] = Player::new("Substitute", Points::from(25));
    // Nobody moving leaves 95 against 75. One moving lets the substitute join the other team.
    let second = solve(&rules, &lobby, &options);
    assert_eq!((second.moved.len(), second.splits[0].gap), (1, Points::ZERO));
}

#[test]
fn swapping_the_sides_of_two_games_keeps_the_opponents() {
    use evenmatch_balance::balance;
    let rules = Rules::builtin("aram").unwrap();
    let lobby = Lobby::new((0..20).map(|number| Player::new(number.to_string(), Points::from(number))));
    let mut options = Options::default();
    let first = balance(&rules, &lobby, &options).unwrap().splits()[0].clone();
    options.earlier = vec![first.played(&lobby)];
    options.next_game = NextGame::SwapSides;
    let second = balance(&rules, &lobby, &options).unwrap().splits()[0].clone();
    assert_eq!(second.teams, [1, 0, 3, 2].map(|side| first.teams[side].clone()));
}
