//! Several games at once, series, and changes to the teams on offer.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, project_file, texts};

const TWENTY_THREE: &str = include_str!("twenty-three.txt");

type Team = Vec<String>;

fn teams(view: &Value) -> Vec<Team> {
    list(&view["teams"])
        .iter()
        .map(|team| texts(&team["players"], "name").into_iter().sorted().collect())
        .collect()
}

impl League {
    /// Balances the first `count` of a sign-up.
    pub(super) fn start(&self, count: usize, flags: &[&str]) -> Vec<Team> {
        self.scratch.write("signup.txt", TWENTY_THREE.lines().take(1 + count).join("\n"));
        self.next(&[&["signup.txt"], flags].concat())
    }

    pub(super) fn next(&self, flags: &[&str]) -> Vec<Team> {
        let shown = teams(&self.json(&[&["balance"], flags].concat())["splits"][0]);
        assert_eq!(shown, self.on_offer());
        shown
    }

    pub(super) fn proposal(&self) -> Value {
        self.json(&["tonight"])["proposal"].take()
    }

    pub(super) fn chosen_split(&self) -> Value {
        let mut proposal = self.proposal();
        let chosen = proposal["chosen"].as_u64().unwrap() as usize;
        proposal["splits"][chosen].take()
    }

    pub(super) fn bench(&self) -> Vec<String> {
        list(&self.chosen_split()["bench"]).iter().map(|name| name.as_str().unwrap().to_owned()).collect()
    }

    pub(super) fn on_offer(&self) -> Vec<Team> {
        teams(&self.chosen_split())
    }
}

#[test]
fn two_games_swap_sides_and_keep_their_opponents() {
    for (seed, order) in [("1", ["1", "4"]), ("2", ["3", "2"]), ("3", ["4", "2"])] {
        let league = League::on(Database::sqlite());
        let first = league.start(23, &["--seed", seed]);
        for winner in order {
            league.json(&["record", winner]);
        }
        assert_eq!(league.next(&["--swap-sides"]), [1, 0, 3, 2].map(|team| first[team].clone()));
    }
}

#[test]
fn one_game_moves_on_and_the_other_stays_open() {
    on_both(|league| {
        let first = league.start(23, &[]);
        league.json(&["record", "2"]);
        let swapped = league.next(&["--swap-sides"]);
        assert_eq!(swapped, [1, 0, 2, 3].map(|team| first[team].clone()));
        league.json(&["record", "red", "--game", "1"]);
        league.run(&["balance"]).exits(0).says("--games all");
        let third = league.on_offer();
        assert_eq!(third[2..], first[2..]);
        assert_eq!(third.iter().flatten().unique().count(), 20);
        assert!(third[..2].iter().flatten().any(|name| !first.concat().contains(name)), "the bench comes in");

        let slow = league.json(&["record", "blue", "--game", "2"]);
        assert_eq!((teams(&slow), &slow["teams"][0]["outcome"]), (first[2..].to_vec(), &json!("win")));
        assert_eq!(league.proposal()["results"], json!([null, 3]));
        league.run(&["record", "4"]).exits(2).says("3");
        league.json(&["undo"]);
        assert_eq!(league.proposal()["results"], json!([null, null]));
        league.equals_a_clean_replay();
    });
}

#[test]
fn a_draw_among_two_games_needs_its_game() {
    let league = League::on(Database::sqlite());
    let first = league.start(20, &[]);
    league.run(&["record", "draw"]).exits(2).says("--game");
    league.run(&["record", "draw", "--game", "3"]).exits(2).says("2");
    league.run(&["record", "1", "--game", "2", "--scores", "0,1"]).exits(2);
    let drawn = league.json(&["record", "draw", "--game", "2"]);
    assert_eq!((teams(&drawn), &drawn["teams"][0]["outcome"]), (first[2..].to_vec(), &json!("draw")));
}

#[test]
fn seventeen_make_one_game_and_a_bench_in_a_league_and_get_a_hint_outside_one() {
    let league = League::on(Database::sqlite());
    assert_eq!(league.start(17, &[]).len(), 2);
    assert_eq!(list(&league.chosen_split()["bench"]).len(), 7);
    assert_eq!(league.next(&["--teams", "3"]).len(), 3);

    let plain = |flags: &[&str]| {
        league.scratch.run(&[&["balance", "signup.txt", "--format", "json"], flags].concat())
    };
    assert_eq!(teams(&plain(&[]).exits(0).says("--teams 2").json()["splits"][0]).len(), 3);
    assert!(!plain(&["--teams", "3"]).exits(0).stderr.contains("--teams"));
}

#[test]
fn a_series_changes_sides_by_itself_until_it_is_won() {
    on_both(|league| {
        let first = league.start(10, &["--best-of", "3"]);
        league.run(&["record", "blue"]).exits(0).says("Best of 3 · 0-1, game 2").says("Red   1 won");
        assert_eq!(league.on_offer(), [first[1].clone(), first[0].clone()]);
        league.run(&["record", "blue"]).exits(0).says("Blue  1 won").says("Red   1 won");
        assert_eq!(teams(&league.json(&["record", "red"])), first);
        league.run(&["record", "red"]).exits(2);
        assert_eq!(league.proposal()["fixtures"][0]["matches"], json!([1, 2, 3]));
        league.json(&["void", "3"]);
        assert_eq!(league.proposal()["results"], json!([null]));
        league.json(&["correct", "2", "--winner", "red"]);
        assert_eq!(league.proposal()["results"], json!([2]));
    });
}

#[test]
fn a_substitute_takes_the_seat_and_nobody_else_moves() {
    on_both(|league| {
        league.json(&["balance", &project_file("examples/roster.csv")]);
        let seats = || {
            let split = league.chosen_split();
            list(&split["teams"]).iter().flat_map(|team| texts(&team["players"], "name")).join(",")
        };
        let before = seats();
        league.run(&["substitute", "Ward Bot", "Latecomer"]).exits(2).says("Latecomer");
        league.run(&["substitute", "Ward Bot", "Last Hit"]).exits(2).says("Last Hit");
        let evening = league.json(&["substitute", "Ward Bot", "Latecomer", "--new-players", "--tier", "P2"]);
        assert_eq!(
            (texts(&evening["added"], "name"), &evening["proposal"]["outdated"]),
            (vec!["Latecomer".into()], &json!(false))
        );
        assert_eq!(seats(), before.replace("Ward Bot", "Latecomer"));
        assert!(teams(&league.json(&["record", "blue"])).concat().contains(&"Latecomer".to_owned()));
        assert_eq!(league.json(&["player", "Ward Bot"])["matches"], 0);
    });
}

#[test]
fn a_swap_in_the_open_game_leaves_the_played_one_alone() {
    let league = League::on(Database::sqlite());
    let first = league.start(23, &[]);
    league.json(&["record", "1"]);
    league.run(&["swap", &first[0][0], &first[2][0]]).exits(2);
    league.json(&["swap", &first[2][0], &first[3][0]]);
    let swapped = league.on_offer();
    assert!(swapped[..2] == first[..2] && swapped[3].contains(&first[2][0]));
    assert_eq!(league.proposal()["results"], json!([1, null]));
}

#[test]
fn a_balance_leaves_a_series_alone_unless_it_is_named() {
    let league = League::on(Database::sqlite());
    league.start(12, &["--best-of", "3"]);
    league.json(&["record", "blue"]);
    let before = league.proposal();
    for flags in [&[][..], &["--swap-sides"], &["--keep-teams", "--best-of", "3"]] {
        league.run(&[&["balance"], flags].concat()).exits(2).says("--games all");
    }
    league.run(&["pick", "2"]).exits(2).says("series");
    assert_eq!(league.proposal(), before);

    // Enough latecomers get a game of their own.
    let series = league.on_offer();
    let both = league.start(23, &[]);
    assert_eq!((both.len(), &both[..2]), (4, &series[..]));
    assert_eq!(league.proposal()["fixtures"][0]["wins"], json!([0, 1]));
    league.run(&["balance", "--games", "all"]).exits(0).says("stood at 0-1");
    let again = &league.proposal()["fixtures"][0];
    assert_eq!((&again["wins"], &again["best_of"]), (&json!([0, 0]), &json!(3)));
}

#[test]
fn the_first_result_of_a_series_does_not_free_the_other_game() {
    let league = League::on(Database::sqlite());
    let first = league.start(23, &["--best-of", "3"]);
    league.json(&["record", "1"]);
    league.run(&["balance"]).exits(2).says("--games all");
    let last = league.run(&["record", "2"]).exits(0).says("over: 2-0");
    assert!(first[0].iter().all(|winner| last.stderr.contains(winner)), "{}", last.stderr);
    let slow = league.on_offer().split_off(2);
    assert_eq!(league.next(&[])[2..], slow);
}

#[test]
fn a_swap_within_a_series_keeps_its_score() {
    on_both(|league| {
        let first = league.start(12, &["--best-of", "3"]);
        league.json(&["record", "blue"]);
        let fresh = league.bench().remove(0);
        league.json(&["swap", &first[0][0], &fresh]);
        assert_eq!(league.proposal()["fixtures"][0]["wins"], json!([0, 1]));
        assert!(teams(&league.json(&["record", "red"]))[1].contains(&fresh));
        assert_eq!(league.proposal()["results"], json!([2]));
    });
}

#[test]
fn an_open_game_outlives_changes_that_are_not_about_its_players() {
    on_both(|league| {
        let first = league.start(23, &[]);
        league.json(&["record", "1"]);
        let bench = league.bench();
        league.json(&["merge", &bench[0], &bench[1]]);
        league.json(&["delete", &bench[2], "--yes"]);
        league.json(&["settings", "--lane-weight", "0.9"]);
        assert_eq!((league.on_offer(), league.bench()), (first.clone(), vec![bench[0].clone()]));

        league.json(&["delete", &first[0][0], "--yes"]);
        assert_eq!(league.on_offer()[1..], first[1..]);
        assert!(!league.export().contains(&first[0][0]));
        assert_eq!(league.next(&[])[2..], first[2..]);
        league.json(&["delete", &first[3][0], "--yes"]);
        assert_eq!(teams(&league.json(&["record", "3"]))[0], first[2]);
        assert_eq!(league.proposal()["results"], json!([null, 2]));
        league.equals_a_clean_replay();
        league.json(&["settings", "--rules", "plain"]);
        assert_eq!(league.proposal(), Value::Null);
    });
}

#[test]
fn teams_by_hand_for_one_game_leave_the_other_open() {
    let league = League::on(Database::sqlite());
    league.start(23, &[]);
    league.json(&["record", "1"]);
    let second = league.next(&["--teams", "2"]);
    let [blue, red, slow] = [0, 1, 2].map(|team| second[team].join(","));
    let poached = blue.replacen(&second[0][0], &second[2][0], 1);
    league.run(&["teams", "--blue", &poached, "--red", &red]).exits(2).says("teams 3 and 4");
    league.json(&["teams", "--blue", &red, "--red", &blue]);
    league.json(&["teams", "--blue", &second[3].join(","), "--red", &slow]);
    assert_eq!(league.on_offer(), [1, 0, 3, 2].map(|team| second[team].clone()));
    league.run(&["record", "red"]).exits(0).says("game 1 of the 2");
}

#[test]
fn someone_who_left_an_open_game_is_named_and_can_be_replaced() {
    let league = League::on(Database::sqlite());
    let first = league.start(23, &[]);
    league.json(&["record", "1"]);
    let [leaver, sitter] = [&first[2][0], &first[3][0]];
    league.run(&["balance", "--remove", leaver, "--sit", sitter]).exits(0).says(leaver).says(sitter);
    assert_eq!(texts(&league.proposal()["leavers"], "name"), [leaver.as_str()]);
    league.run(&["substitute", leaver, "Sparrow"]).exits(2).says("--new-players");
    let evening = league.json(&["substitute", leaver, "Sparrow", "--new-players"]);
    assert_eq!((&evening["proposal"]["outdated"], list(&evening["present"]).len()), (&json!(false), 23));
    assert!(league.on_offer()[2].contains(&"Sparrow".to_owned()));
}

#[test]
fn of_two_merged_players_the_one_who_stays_has_the_open_seat() {
    for (keep, other) in [(0, 2), (2, 0)] {
        let league = League::on(Database::sqlite());
        let first = league.start(20, &[]);
        league.json(&["record", "1"]);
        league.json(&["merge", &first[keep][0], &first[other][0]]);
        assert!(teams(&league.json(&["record", "3"]))[0].contains(&first[keep][0]));
        assert_eq!(league.proposal()["results"], json!([1, 2]));
        assert_eq!(league.json(&["player", &first[keep][0]])["wins"], 2);
    }
}

#[test]
fn a_step_that_may_be_meant_for_other_teams_says_so() {
    let league = League::on(Database::sqlite());
    let first = league.start(23, &[]);
    league.json(&["record", "1"]);
    league.run(&["record", "red"]).exits(2).says("--game");
    league.run(&["substitute", &first[2][0], &first[0][0]]).exits(2).says("has finished");
    assert_eq!(league.json(&["undo"])["teams_moved_on"], Value::Null);
    league.json(&["record", "1"]);
    league.json(&["balance"]);
    league.run(&["undo"]).exits(0).says("restore 2");

    let fresh = league.next(&["--games", "all"]);
    league
        .run(&["teams", "--blue", &fresh[0].join(","), "--red", &fresh[1].join(",")])
        .exits(0)
        .says("all 2 games");
}
