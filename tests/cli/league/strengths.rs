//! What a league learns from its games, and how it explains that.

use itertools::Itertools;
use serde_json::Value;

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, project_file, reference_file};

const NAMES: [&str; 6] = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"];

/// Every way to seat six players, twice. Ash gets the kills and Oak the deaths, and the stronger team mostly wins.
fn sheet(with_scoreboards: bool) -> String {
    let mut rows = vec!["match,date,team,player,rank,kills,deaths".to_owned()];
    for (number, blue) in (0..6).combinations(3).cycle().take(40).enumerate() {
        let blue_wins = (blue.iter().sum::<usize>() < 8) != (number % 7 == 0);
        for (index, name) in NAMES.iter().enumerate() {
            let (team, wins) = if blue.contains(&index) { ("blue", blue_wins) } else { ("red", !blue_wins) };
            let luck = (number * 7 + index * 3) % 4;
            let line = if with_scoreboards {
                format!("{},{}", 12 - 2 * index + luck, 2 + index)
            } else {
                ",".into()
            };
            let (day, minute, rank) = (1 + number / 2, number % 2 * 50, 2 - u8::from(wins));
            rows.push(format!("{number},2026-03-{day:02} 21:{minute:02},{team},{name},{rank},{line}"));
        }
    }
    rows.join("\n")
}

fn fill(league: &League, with_scoreboards: bool) {
    league.json(&["create", "Friday", "--rules", "plain"]);
    league.import("roster.txt", NAMES.map(|name| format!("{name}, Gold 2\n")).concat());
    league.import("games.csv", sheet(with_scoreboards));
}

fn filled(with_scoreboards: bool) -> League {
    let league = League::on(Database::sqlite());
    fill(&league, with_scoreboards);
    league
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

fn first_chances(league: &League) -> Vec<Value> {
    league.matches().iter().map(|game| game["teams"][0]["chance"].clone()).collect()
}

#[test]
fn scoreboards_move_strengths_but_never_the_table_and_can_be_turned_off() {
    let [with, without] = [true, false].map(filled);
    let table = |league: &League| league.table(&[], &["name", "place", "points", "rating"]);
    assert_eq!(table(&with), table(&without));
    let part = |name| number(&with.json(&["player", name])["strength"]["scoreboards"]);
    assert!(part("Ash") > 1.0 && part("Oak") < -1.0);

    let learned = |league: &League| (league.json(&["players"]), first_chances(league));
    let before = learned(&with);
    assert!(before != learned(&without));
    assert_eq!(with.json(&["settings", "--scoreboards", "off"])["scoreboards"], false);
    assert!(learned(&with) == learned(&without));
    with.run(&["player", "Ash"]).exits(0).says("turned off");
    assert!(number(&with.json(&["player", "Ash"])["kills"]) > 400.0);

    let restored = League::on(Database::sqlite());
    restored.import("backup.json", with.export());
    assert!(learned(&restored) == learned(&without));
    with.json(&["undo"]);
    assert!(learned(&with) == before);
    with.run(&["settings", "--scoreboards", "maybe"]).exits(2);
}

#[test]
fn each_match_has_its_chances_from_earlier_matches_alone() {
    on_both(|league| {
        fill(league, true);
        let before = first_chances(league);
        assert_eq!(before[0], 0.5);
        for game in league.matches() {
            let chances = list(&game["teams"]).iter().map(|team| number(&team["chance"]));
            assert!((chances.sum::<f64>() - 1.0).abs() < 1e-12);
        }
        league.json(&["correct", "20", "--winner", "draw"]);
        league.json(&["void", "30"]);
        let after = first_chances(league);
        assert!(after[..20] == before[..20] && after[20] != before[20] && after[29].is_null());

        league.json(&["edit", "Ash", "--tier", "Iron 4"]);
        assert_eq!(first_chances(league), after);
        let three =
            league.json(&["record", "--team", "Ash", "--team", "Elm", "--team", "Oak", "--places", "1,2,3"]);
        assert!(number(&three["teams"][1]["chance"]) > number(&three["teams"][2]["chance"]));
        league.equals_a_clean_replay();
    });
}

#[test]
fn the_history_has_the_chance_that_the_board_showed() {
    let league = League::on(Database::sqlite());
    for file in ["sixty-members.csv", "a-month.csv"] {
        league.json(&["import", &project_file(&format!("tests/cli/league/{file}"))]);
    }
    let names = league.names();
    let board =
        league.json(&[&["balance"][..], &names[..10].iter().map(String::as_str).collect_vec()].concat());
    let game = league.json(&["record", "red"]);
    assert!((number(&game["teams"][0]["chance"]) - number(&board["splits"][0]["win_chance"])).abs() < 1e-9);
}

#[test]
fn a_strength_is_explained_by_parts_that_add_up() {
    let league = filled(true);
    league.json(&["edit", "Birch", "--adjust", "1.25"]);
    league.json(&["edit", "Elm", "--tier", "Iron 1"]);
    league.json(&["add", "Yew"]);
    for name in NAMES.into_iter().chain(["Yew"]) {
        let player = league.json(&["player", name]);
        let [strength, why] = [&player["strength"], &player["explanation"]];
        let shown: f64 = list(&why["parts"]).iter().map(|part| number(&part["points"])).sum();
        assert!(
            (shown - number(&why["points"])).abs() < 1e-9
                && (shown - number(&strength["points"])).abs() < 0.051
        );
        let sum = |keys: &[&str]| keys.iter().map(|key| number(&strength[key])).sum::<f64>();
        assert!((sum(&["start", "learned", "style"]) - sum(&["points"])).abs() < 1e-9);
        assert!((sum(&["results", "scoreboards", "tier_change"]) - sum(&["learned"])).abs() < 1e-9);
    }
    let said = |name| league.run(&["player", name]).exits(0);
    said("Ash")
        .says("15.0  Tier: Gold 2")
        .says("Results of 40 games")
        .says("Scoreboards of 40 games: better");
    said("Birch").says("The organiser's adjustment");
    said("Elm").says("Their tier was set after those games");
    said("Yew").says("No tier").says("no games yet").says("Not sure yet");
    league
        .run(&["player", "Oak", "--lang", "ko"])
        .exits(0)
        .says("개인 기록(40판): 팀원들과 비교해 예상보다 부진함");
}

#[test]
fn the_organiser_is_told_who_is_far_from_their_tier_and_may_follow_the_advice() {
    let league = filled(true);
    let listed =
        league.run(&["players"]).exits(0).says("Ash plays far above Gold 2").says("Oak plays far below");
    assert!(!listed.stdout.contains("Cedar plays"));
    let strength = || league.json(&["player", "Ash"])["strength"].clone();
    let before = strength();
    league.json(&["edit", "Ash", "--tier", before["plays_like"]["en"].as_str().unwrap()]);
    let after = strength();
    assert!(
        after["plays_like"].is_null() && (number(&after["points"]) - number(&before["points"])).abs() < 1.0
    );
}

#[test]
fn real_groups_are_forecast_as_the_docs_say() {
    for (name, limit) in [("rtcw_pickups", 0.650), ("game_nights", 0.650), ("champions_queue", 0.6945)] {
        let Some(file) = reference_file(&format!("groups/{name}.csv")) else { return };
        let league = League::on(Database::sqlite());
        league.json(&["import", &file]);
        let mut losses = Vec::new();
        let mut page = league.json(&["history", "--limit", "1000"]);
        loop {
            for game in list(&page["matches"]) {
                let [first, second] = list(&game["teams"]) else { continue };
                let outcome = match number(&first["rank"]) - number(&second["rank"]) {
                    0.0 => 0.5,
                    lead => f64::from(lead < 0.0),
                };
                let chance = number(&first["chance"]);
                losses.push(-outcome * chance.ln() - (1.0 - outcome) * (1.0 - chance).ln());
            }
            let Some(next) = page["next"].as_u64() else { break };
            page = league.json(&["history", "--limit", "1000", "--before", &next.to_string()]);
        }
        let loss = losses.iter().sum::<f64>() / losses.len() as f64;
        assert!(losses.len() > 150 && loss <= limit, "{name}: {loss}");
        assert!((number(&league.json(&["feedback"])["overall"]["log_loss"]) - loss).abs() < 1e-9);
    }
}
