//! A sheet that comes again, changed or not.

use itertools::Itertools;
use serde_json::json;

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, texts};

const ROWS: [&str; 4] =
    ["2026-03-05,Ash,Oak", "2026-03-05,Elm,Quiet Storm", "2026-03-06,Oak,Elm", "2026-03-07,Quiet Storm,Ash"];

fn sheet(rows: &[&str], has_dates: bool) -> String {
    let lines = ["date,winner,loser"].iter().chain(rows);
    lines.map(|line| format!("{}\n", if has_dates { line } else { line.split_once(',').unwrap().1 })).join("")
}

/// A league with the sheet in which one row was written so, and the right sheet in `games.csv`.
fn with_slip(row: usize, slip: &str, has_dates: bool) -> League {
    let league = League::on(Database::sqlite());
    let mut rows = ROWS;
    rows[row] = slip;
    league.import("games.csv", sheet(&rows, has_dates));
    league.scratch.write("games.csv", sheet(&ROWS, has_dates));
    league
}

fn results(league: &League) -> Vec<String> {
    let result = |game: &serde_json::Value| {
        let teams = list(&game["teams"]).iter().sorted_by_key(|team| team["rank"].as_u64());
        format!("{} {}", game["played_at"], teams.map(|team| &team["players"][0]["name"]).join(" "))
    };
    league.counted().iter().map(result).collect()
}

#[test]
fn a_corrected_row_corrects_its_match_and_leaves_no_misspelt_player() {
    let slips = [
        (2, "2026-03-06,Elm,Oak", true),
        (2, "2026-03-06,Elm,Oak", false),
        (1, "2026-03-05,Elm,Quiet Strom", true),
        (1, "2026-03-05,Elm,Quiet Strom", false),
        (3, "2025-03-07,Quiet Storm,Ash", true),
        (0, "2026-03-05,Ash,Elm", true),
    ];
    for (row, slip, has_dates) in slips {
        let league = with_slip(row, slip, has_dates);
        let plan = league.stops(&["games.csv"]);
        assert_eq!([&plan["known"], &plan["in_conflict"], &plan["new"]], [3, 1, 0], "{slip}");
        league.json(&["import", "games.csv", "--same", "all"]);
        let clean = with_slip(row, ROWS[row], has_dates);
        assert_eq!(results(&league), results(&clean), "{slip}");
        assert_eq!(league.names().iter().sorted().collect_vec(), clean.names().iter().sorted().collect_vec());
        assert_eq!(league.json(&["import", "games.csv"])["repeats"], 4);
        league.equals_a_clean_replay();
    }
}

#[test]
fn a_name_that_is_respelt_in_every_row_is_asked_about() {
    for has_dates in [true, false] {
        let league = with_slip(0, ROWS[0], has_dates);
        league.scratch.write("games.csv", sheet(&ROWS, has_dates).replace("Quiet Storm", "Quiet Strom"));
        let plan = league.stops(&["games.csv"]);
        assert_eq!(
            (&plan["people"][0]["player"]["name"], &plan["questions"]),
            (&json!("Quiet Storm"), &json!(1))
        );
        assert_eq!(league.json(&["import", "games.csv", "--links", "accept"])["repeats"], 4);
        assert_eq!(league.names().len(), 4);
    }
}

#[test]
fn a_match_that_was_corrected_by_hand_stays_so_and_a_wrong_row_is_asked_about_once() {
    let league = with_slip(0, ROWS[0], true);
    league.json(&["correct", "3", "--winner", "draw"]);
    league.json(&["correct", "4", "--date", "2026-04-01"]);
    let corrected = results(&league);
    assert_eq!(league.json(&["import", "games.csv"])["repeats"], 4);
    league.scratch.write("games.csv", sheet(&ROWS, true).replace("Ash,Oak", "Oak,Ash"));
    league.json(&["import", "games.csv", "--keep", "1"]);
    assert_eq!(league.json(&["import", "games.csv"])["repeats"], 4);
    assert_eq!(results(&league), corrected);
}

#[test]
fn a_later_sheet_is_not_questioned_for_meeting_the_same_players() {
    let league = with_slip(0, ROWS[0], true);
    let april = [ROWS[0], ROWS[1], "2026-03-06,Elm,Oak", "2026-03-07,Ash,Quiet Storm"];
    let next = sheet(&april, true).replace("-03-", "-04-");
    assert_eq!(league.import("april.csv", next)["matches_added"], 4);
    let rolled = sheet(&[april[2], april[3], "2026-05-01,Ash,Oak", "2026-05-01,Quiet Storm,Elm"], true)
        .replace("-03-", "-04-");
    assert_eq!(league.import("latest.csv", rolled)["matches_added"], 2);
}

#[test]
fn a_sheet_whose_every_row_was_put_right_corrects_its_matches() {
    let wrong_year = sheet(&ROWS, true).replace("2026", "2025");
    let swapped_columns = sheet(&ROWS, false).replace("winner,loser", "loser,winner");
    let two_slips = sheet(&[ROWS[0], ROWS[1], "2026-03-06,Elm,Oak", "2026-03-07,Ash,Quiet Storm"], true);
    for (wrong, has_dates, conflicts) in
        [(wrong_year, true, 4), (swapped_columns, false, 4), (two_slips, true, 2)]
    {
        let league = League::on(Database::sqlite());
        league.import("games.csv", &wrong);
        league.scratch.write("games.csv", sheet(&ROWS, has_dates));
        assert_eq!(league.stops(&["games.csv"])["in_conflict"], conflicts, "{wrong}");
        league.json(&["import", "games.csv", "--same", "all"]);
        assert_eq!(results(&league), results(&with_slip(0, ROWS[0], has_dates)), "{wrong}");
    }
}

#[test]
fn a_row_that_was_taken_out_of_a_sheet_is_pointed_out() {
    let league = with_slip(0, ROWS[0], true);
    league.scratch.write("games.csv", sheet(&[ROWS[0], ROWS[1], ROWS[3]], true));
    league.run(&["import", "games.csv"]).exits(0).says("no longer has match 3");
    assert_eq!(league.counted().len(), 4);
}

#[test]
fn a_row_that_was_kept_out_can_still_correct_its_match() {
    let league = with_slip(2, "2026-03-06,Elm,Oak", true);
    league.json(&["import", "games.csv", "--keep", "3"]);
    assert_eq!(league.json(&["import", "games.csv", "--same", "3"])["corrected"], json!([3]));
    assert_eq!(results(&league), results(&with_slip(0, ROWS[0], true)));
}

#[test]
fn without_dates_an_equal_row_of_another_sheet_is_not_dropped_in_silence() {
    let league = with_slip(0, ROWS[0], false);
    league.scratch.write("next.csv", "winner,loser\nOak,Ash\nAsh,Oak\nElm,Ash\nQuiet Storm,Oak\n");
    let plan = league.stops(&["next.csv"]);
    assert_eq!([&plan["new"], &plan["in_conflict"]], [3, 1]);
    for _ in 0..2 {
        league.json(&["import", "next.csv", "--another", "2"]);
        assert_eq!(league.counted().len(), 8);
    }
}

#[test]
fn a_dry_run_shows_the_plan_and_changes_nothing() {
    on_both(|league| {
        league.scratch.write("games.csv", sheet(&ROWS, true).replace("Oak", "달빛검객"));
        assert_eq!(league.json(&["import", "games.csv", "--dry-run"])["matches_added"], 4);
        assert_eq!(league.json(&["list"])["leagues"], json!([]));

        league.json(&["add", "달빛검객#KR1"]);
        let before = league.export();
        let run = league.run(&["import", "games.csv", "--dry-run"]).exits(0);
        run.says("New games: 4").says("New people: Ash, Elm, Quiet Storm").says("달빛검객 = 달빛검객#KR1");
        assert_eq!(league.export(), before);
        league.json(&["import", "games.csv"]);
        assert_eq!(league.names(), ["달빛검객#KR1", "Ash", "Elm", "Quiet Storm"]);
    });
}

#[test]
fn a_name_that_two_players_have_is_asked_about_and_answers_are_checked() {
    let league = League::on(Database::sqlite());
    league.import("roster.txt", "Ash#KR1, Gold 2\nAsh#KR2, Gold 2\n");
    league.scratch.write("games.csv", sheet(&ROWS, true));
    assert_eq!(league.stops(&["games.csv"])["people"][0]["status"], "in_doubt");
    for answer in [["--same", "9"], ["--same", "1"], ["--same", "1=7"], ["--another", "first"]] {
        league.run(&[&["import", "games.csv"], &answer[..]].concat()).exits(2).says("names no game");
    }
    league.run(&["import", "games.csv", "--same", "1", "--another", "1"]).exits(2).says("two answers");
    league.run(&["import", "games.csv", "--link", "Ash#KR2=Ahs"]).exits(2).says("No file of this import");
    league.json(&["import", "games.csv", "--link", "Ash#KR2=Ash"]);
    assert_eq!(league.json(&["player", "Ash#KR2"])["matches"], 2);
    league.scratch.write("more.csv", "date,winner,loser\n2026-04-01,a=b,Oak\n");
    league.json(&["import", "more.csv", "--link", "Ash#KR1=a=b"]);
    assert_eq!(league.json(&["player", "Ash#KR1"])["matches"], 1);
}

#[test]
fn the_league_s_own_exports_import_as_nothing_new() {
    on_both(|league| {
        league.import("roster.csv", "name,tier,top,mid\nAsh,Gold 2,Silver 1,Gold 2\n-민수-,Gold 4,,\n");
        league.import("dated.csv", sheet(&ROWS, true));
        league.import("undated.csv", "winner,loser\nYew,Fir\nFir,Yew\nYew,Fir\n");
        league.json(&["record", "5-3", "--blue=-민수-", "--red", "Ash"]);
        league.json(&["season", "Spring", "--from", "2026-03-06"]);
        league.json(&["delete", "Elm", "--yes"]);
        let before = league.export();
        for table in ["matches", "players", "standings", "stats"] {
            league.run(&["export", "--table", table, "-o", "own.csv"]).exits(0);
            league.json(&["import", "own.csv"]);
            assert!(league.export() == before, "{table}");
        }
    });
}

#[test]
fn dates_are_checked_as_record_checks_them_and_undated_games_go_before_tonight_s() {
    let league = League::on(Database::sqlite());
    league.scratch.write("far.csv", "date,winner,loser\n2026-03-05,Ash,Oak\n2062-03-05,Ash,Oak\n");
    league.run(&["import", "far.csv"]).exits(2).says("Line 3").says("2062-03-05");
    league.import("korean.csv", "date,winner,loser\n2026-03-05 21:30 KST,Ash,Oak\n");
    assert_eq!(league.counted()[0]["played_at"], "2026-03-05T12:30:00Z");
    league.duel("Ash", "Oak");
    let report = league.import("old.csv", "winner,loser\nElm,Fir\nFir,Yew\n");
    assert_eq!(texts(&report["notes"], "code"), ["undated-placed"]);
    assert_eq!(league.counted().iter().map(|game| &game["number"]).collect_vec(), [2, 4, 3, 1]);
}
