//! Points: a win pays, a loss costs, the past stays put, and one line explains each change.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::support::list;

const MEMBERS: &str = include_str!("sixty-members.csv");
const MONTH: &str = include_str!("a-month.csv");

/// The signed numbers of a reason, added up.
fn sum_of(reason: &Value) -> i64 {
    let words = reason.as_str().unwrap().split([' ', ',']);
    words.filter(|word| word.starts_with(['+', '-'])).map(|word| word.parse::<i64>().unwrap()).sum()
}

/// Follows every player through the matches of one season, as a member with a pencil would.
#[track_caller]
pub(super) fn adds_up(league: &League, season: Option<&str>, start: i64) {
    let mut points = HashMap::new();
    for game in league.matches().iter().filter(|game| game["season"] == json!(season)) {
        let worst = list(&game["teams"]).iter().map(|team| team["rank"].as_u64()).max().unwrap();
        for team in list(&game["teams"]) {
            for seat in list(&team["players"]) {
                let [before, after] = ["before", "after"].map(|key| seat["points"][key].as_i64().unwrap());
                assert_eq!(points.insert(seat["id"].as_u64(), after).unwrap_or(start), before, "{seat}");
                assert_eq!(sum_of(&seat["reason"]), after - before, "{seat}");
                match team["outcome"].as_str().unwrap() {
                    "win" => assert!((8..=32).contains(&(after - before)), "{seat}"),
                    "loss" if team["rank"].as_u64() == worst => assert!(after < before, "{seat}"),
                    _ => {}
                }
            }
        }
    }
    assert!(!points.is_empty());
    for line in list(&league.json(&["standings", "--season", season.unwrap_or("all")])["players"]) {
        assert_eq!(line["points"], *points.get(&line["id"].as_u64()).unwrap_or(&start), "{line}");
    }
}

#[test]
fn a_month_adds_up_under_every_rating_system() {
    let league = League::on(Database::sqlite());
    league.import("members.csv", MEMBERS);
    league.import("month.csv", MONTH);
    let [a, b, c, d] = ["달빛우유", "와드요정", "불꽃검객", "눈꽃장인"];
    league.json(&["record", "draw", "--blue", a, "--red", b]);
    for places in ["1,2,3,4", "1,2,2,2", "3,1,1,4"] {
        league.json(&["record", "--places", places, "--team", a, "--team", b, "--team", c, "--team", d]);
    }
    for (system, start) in
        [("auto", 1500), ("ladder", 1000), ("elo", 1500), ("glicko2", 1500), ("weng-lin", 1500)]
    {
        league.json(&["settings", "--system", system]);
        adds_up(&league, None, start);
    }
}

#[test]
fn later_games_and_refits_leave_earlier_changes_alone() {
    on_both(|league| {
        league.import("month.csv", MONTH.lines().take(71).join("\n"));
        let earlier = league.matches();
        league.import("month.csv", MONTH);
        league.equals_a_clean_replay();
        assert!(league.matches()[..7] == earlier);
    });
}

#[test]
fn each_change_is_explained_in_both_languages() {
    let league = League::on(Database::sqlite());
    league.json(&["settings", "--system", "elo", "--set", "k=120"]);
    league.duel("Ash", "Oak");
    let game = league.duel("Ash", "Oak");
    assert_eq!(game["teams"][0]["players"][0]["points"], json!({ "before": 1520, "after": 1543 }));
    for command in [["match", "2"], ["player", "Ash"]] {
        league.run(&command).says("Win +20, +3 as rating is above points");
    }
    league.run(&["match", "2", "--lang", "ko"]).says("패배 -20, 레이팅이 포인트보다 낮아 -3");
    league
        .run(&["record", "--places", "3,2,1", "--team", "A", "--team", "B", "--team", "C", "--new-players"])
        .says("Place 1 of 3: +20")
        .says("Place 2 of 3: 0");
}
