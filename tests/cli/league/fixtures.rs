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
    fn start(&self, count: usize, flags: &[&str]) -> Vec<Team> {
        self.scratch.write("signup.txt", TWENTY_THREE.lines().take(1 + count).join("\n"));
        self.next(&[&["signup.txt"], flags].concat())
    }

    fn next(&self, flags: &[&str]) -> Vec<Team> {
        let shown = teams(&self.json(&[&["balance"], flags].concat())["splits"][0]);
        assert_eq!(shown, self.on_offer());
        shown
    }

    fn proposal(&self) -> Value {
        self.json(&["tonight"])["proposal"].take()
    }

    fn chosen_split(&self) -> Value {
        let mut proposal = self.proposal();
        let chosen = proposal["chosen"].as_u64().unwrap() as usize;
        proposal["splits"][chosen].take()
    }

    fn on_offer(&self) -> Vec<Team> {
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
        league.run(&["record", "blue"]).exits(0).says("best of 3, now 0-1");
        assert_eq!(league.on_offer(), [first[1].clone(), first[0].clone()]);
        league.run(&["record", "blue"]).exits(0).says("now 1-1");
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
