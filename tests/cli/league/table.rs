//! Rankings, places, the minimum of games, absence, and leagues from before there was a choice.

use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;

const LINE: &[&str] = &["place", "name", "points"];

fn game(league: &League, result: &str, [blue, red]: [&str; 2], more: &[&str]) {
    league.json(&[&["record", result, "--blue", blue, "--red", red, "--new-players"], more].concat());
}

#[test]
fn five_games_are_needed_and_the_first_night_still_has_a_table() {
    let league = League::on(Database::sqlite());
    league.json(&["add", "Idle"]);
    league.duel("Ash", "Oak");
    let keys = ["place", "name", "points", "ranked", "games_needed"];
    assert_eq!(
        league.table(&[], &keys),
        ["null Ash 1520 false 4", "null Oak 1480 false 4", "null Idle 1500 false 5"]
    );
    league.run(&["standings"]).says("needs 4 more games");
    league.run(&["player", "Ash"]).says("needs 4 more games").says("Win +20");
    league.run(&["standings", "--format", "chat"]).says("Ash · 1W 0L · 4 to go · 1520");

    for winner in ["Ash", "Elm", "Elm", "Elm"] {
        league.duel(winner, "Oak");
    }
    assert_eq!(league.table(&[], &["place", "name"]), ["1 Oak", "null Elm", "null Ash", "null Idle"]);
    league.json(&["settings", "--min-games", "3"]);
    assert_eq!(league.table(&[], &["place", "name"]), ["1 Elm", "2 Oak", "null Ash", "null Idle"]);
    league.run(&["settings", "--min-games", "1001"]).exits(2).says("min_games");
}

#[test]
fn equal_records_share_a_place_under_every_ranking() {
    let league = League::on(Database::sqlite());
    league.json(&["settings", "--system", "elo", "--min-games", "0"]);
    game(&league, "blue", ["A,B", "C,D"], &[]);
    for (ranking, won, lost) in
        [("points", 1520, 1480), ("rating", 1516, 1484), ("wins", 1, 0), ("3-1-0", 3, 0)]
    {
        assert_eq!(league.json(&["settings", "--ranking", ranking])["ranking"], ranking);
        let lines =
            [format!("1 A {won}"), format!("1 B {won}"), format!("3 C {lost}"), format!("3 D {lost}")];
        assert_eq!(league.table(&[], LINE), lines);
        assert_eq!(league.json(&["player", "D"])["place"], 3);
        let seat = &league.json(&["match", "1"])["teams"][0]["players"][0];
        assert_eq!((&seat["points"]["after"], &seat["rating"]["after"]), (&json!(won), &json!(1516.0)));
    }
}

#[test]
fn score_difference_breaks_ties_under_wins_and_three_one_zero() {
    on_both(|league| {
        league.json(&["create", "Futsal", "--ranking", "3-1-0", "--min-games", "1"]);
        let keys = ["place", "name", "points", "score_difference"];
        game(league, "draw", ["E", "F"], &[]);
        assert_eq!(league.table(&[], &keys), ["1 E 1 null", "1 F 1 null"]);
        game(league, "blue", ["A", "B"], &["--scores", "2,1"]);
        game(league, "blue", ["C", "D"], &["--scores", "5,3"]);
        let lines = ["1 C 3 2.0", "2 A 3 1.0", "3 E 1 0.0", "3 F 1 0.0", "5 B 0 -1.0", "6 D 0 -2.0"];
        assert_eq!(league.table(&[], &keys), lines);
        league.run(&["standings"]).says("Diff");
        league.run(&["standings", "--format", "chat"]).says("1. C · 1W 0L · diff +2 · 3");
        league.equals_a_clean_replay();
        league.json(&["settings", "--ranking", "wins"]);
        assert_eq!(league.table(&[], LINE)[..3], ["1 C 1", "2 A 1", "3 E 0"]);
        league.json(&["settings", "--ranking", "points"]);
        assert_eq!(league.table(&[], &keys)[..2], ["1 A 1520 null", "1 C 1520 null"]);
    });
}

#[test]
fn the_long_absent_are_marked_by_the_table_s_own_last_match_and_can_be_hidden() {
    let league = League::on(Database::sqlite());
    league.json(&["settings", "--ranking", "wins", "--min-games", "1"]);
    league.import(
        "old.csv",
        "date,winner,loser\n2020-01-05,Gone,Oak\n2020-01-06,Gone,Oak\n2024-05-01,Oak,Elm\n",
    );
    let keys = ["place", "name", "absent", "last_played"];
    assert_eq!(
        league.table(&[], &keys)[..2],
        ["1 Gone true 2020-01-06T00:00:00Z", "2 Oak false 2024-05-01T00:00:00Z"]
    );
    assert_eq!(league.json(&["player", "Gone"])["absent"], true);
    league.run(&["standings"]).says("absent since 2020-01-06");
    assert_eq!(league.table(&["--hide-absent"], LINE), ["2 Oak 1", "3 Elm 0"]);
    for format in ["text", "chat", "csv"] {
        let shown = league.run(&["standings", "--hide-absent", "--format", format]).says("Oak").stdout;
        assert!(!shown.contains("Gone"), "{shown}");
    }
    league.json(&["season", "First", "--from", "2020-01-01"]);
    league.json(&["season", "Second", "--from", "2021-01-01"]);
    assert_eq!(league.table(&["--season", "First"], &["absent"]), ["false"; 3]);
}

#[test]
fn an_older_league_keeps_its_order_and_places_until_it_switches() {
    let source = League::on(Database::sqlite());
    source.json(&["settings", "--system", "elo"]);
    game(&source, "blue", ["A,B", "C,D"], &[]);
    let mut export: Value = serde_json::from_str(&source.export()).unwrap();
    let settings = export["leagues"][0]["settings"].as_object_mut().unwrap();
    settings.retain(|key, _| key != "ranking" && key != "min_games");

    for (flags, min_games) in [(&[][..], 5), (&["--min-games", "2"], 2)] {
        let league = League::on(Database::sqlite());
        league.import("old.json", export.to_string());
        league.json(&["settings", "--champion-pool", "2"]);
        assert_eq!(league.table(&[], LINE), ["1 A 1516", "2 B 1516", "3 C 1484", "4 D 1484"]);
        league.run(&["standings"]).says("--ranking points");
        assert_eq!(
            league.json(&[&["settings", "--ranking", "points"], flags].concat())["min_games"],
            min_games
        );
        assert_eq!(league.table(&[], LINE)[0], "null A 1520");
        assert!(!league.run(&["standings"]).stdout.contains("--ranking"));
    }
}

#[test]
fn the_matches_sheet_has_scores_where_there_are_some_and_reads_back_alike() {
    let league = League::on(Database::sqlite());
    let sheet = || league.run(&["export", "--table", "matches"]).exits(0).stdout;
    game(&league, "blue", ["A,B", "C,D"], &[]);
    assert!(sheet().lines().next().unwrap().ends_with(",vision"));
    game(&league, "red", ["A,B", "C,D"], &["--scores", "2,2"]);
    game(&league, "draw", ["A,C", "B,D"], &["--scores", "1,1"]);
    league.json(&["season", "Autumn", "--from", "2020-01-01"]);
    let sheet = sheet();
    assert!(sheet.lines().next().unwrap().ends_with(",vision,score,season"), "{sheet}");
    assert!(sheet.lines().nth(5).unwrap().ends_with(",2,Autumn"), "{sheet}");

    let other = League::on(Database::sqlite());
    other.import("matches.csv", &sheet);
    let keys = ["name", "wins", "draws", "losses"];
    assert_eq!(other.table(&[], &keys), league.table(&[], &keys));
}

#[test]
fn the_standings_sheet_imports_as_nothing_new() {
    let league = League::on(Database::sqlite());
    league.import("members.csv", include_str!("sixty-members.csv"));
    league.import("month.csv", include_str!("a-month.csv"));
    let before = league.json(&["standings"]);
    league.import("standings.csv", league.run(&["export", "--table", "standings"]).stdout);
    assert!(league.json(&["standings"]) == before);
}

#[test]
fn caches_of_the_version_before_points_are_rebuilt() {
    let league = League::on(Database::sqlite());
    league.duel("Ash", "Oak");
    let before = league.matches();
    league.database.execute("UPDATE caches SET state = x'010000' WHERE name = 'standings'");
    league.database.execute("UPDATE rating_changes SET changes = x'02'");
    assert_eq!(league.matches(), before);
}
