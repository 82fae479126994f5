//! The past is replayed with the tiers of its time.

use serde_json::Value;

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, project_file};

/// Each player's line of the standings and their strengths, without one player's.
fn others(league: &League, name: &str) -> Vec<Value> {
    let [standings, players] = ["standings", "players"].map(|view| league.json(&[view]));
    let mut lines = [list(&standings["players"]), list(&players["players"])].concat();
    lines.retain(|line| line["name"] != name);
    for line in &mut lines {
        line["place"].take();
    }
    lines
}

#[test]
fn editing_or_erasing_one_player_moves_nobody_else() {
    on_both(|league| {
        for file in ["sixty-members.csv", "a-month.csv"] {
            league.json(&["import", &project_file(&format!("tests/cli/league/{file}"))]);
        }
        let name = league.json(&["standings"])["players"][0]["name"].as_str().unwrap().to_owned();
        league.json(&["add", "No tier"]);
        league.duel("No tier either", &name);
        let before = others(league, &name);
        let strength = || league.json(&["player", &name])["strength"]["points"].as_f64().unwrap();
        let own = strength();
        league.json(&["edit", &name, "--adjust", "3"]);
        assert!((strength() - own - 3.0).abs() < 1e-9);
        for change in [
            &["edit", &name, "--tier", "Iron 4"][..],
            &["edit", &name, "--roles", "support"],
            &["delete", &name, "--yes"],
        ] {
            league.json(change);
            assert!(others(league, &name) == before, "{change:?}");
        }
        league.equals_a_clean_replay();
    });
}

#[test]
fn a_plain_number_or_a_newcomer_does_not_change_the_scale_of_past_games() {
    let league = League::on(Database::sqlite());
    league.json(&["create", "Chess", "--rules", "plain"]);
    league.import("roster.csv", "name,points\nAsh,1400\nOak,1500\nElm,1700\n");
    league.import("games.csv", "date,winner,loser\n2026-03-05,Ash,Elm\n2026-03-06,Fir,Oak\n");
    let before = others(&league, "Elm");
    league.json(&["edit", "Elm", "--tier", "2600"]);
    assert_eq!(others(&league, "Elm"), before);
    let before = others(&league, "Yew");
    league.json(&["add", "Yew", "--tier", "300"]);
    assert_eq!(others(&league, "Yew"), before);
}

#[test]
fn a_first_tier_is_not_added_to_what_results_had_made_up_for() {
    let league = League::on(Database::sqlite());
    league.import("games.csv", format!("winner,loser\n{}", "Ash,Oak\nAsh,Elm\nOak,Elm\n".repeat(10)));
    let strength = || league.json(&["player", "Ash"])["strength"].clone();
    let (before, rest) = (strength(), others(&league, "Ash"));
    league.json(&["edit", "Ash", "--tier", "Diamond 4"]);
    let moved = |part: &str| strength()[part].as_f64().unwrap() - before[part].as_f64().unwrap();
    assert!(moved("points") > 0.0 && moved("points") < moved("start") / 2.0);
    assert_eq!(others(&league, "Ash"), rest);
}

#[test]
fn the_tier_of_a_merged_account_holds_for_its_past_games() {
    let leagues = [["Ash", "Ash#KR1"], ["Ash#KR1", "Ash"]].map(|[keep, other]| {
        let league = League::on(Database::sqlite());
        league.import("roster.txt", "Ash, Diamond 4\nOak, Gold 2\n");
        league.json(&["add", "Ash#KR1"]);
        league.duel("Oak", "Ash#KR1");
        league.json(&["merge", keep, other]);
        league.json(&["player", "Oak"])["strength"].clone()
    });
    assert_eq!(leagues[0], leagues[1]);
}
