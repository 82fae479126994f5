//! Imports and exports.

use serde_json::json;

use super::{League, on_both, ratings};
use crate::database::Database;
use crate::support::{list, texts};

const HEADER: &str = "match,date,winner,loser\n";

#[test]
fn a_repeated_import_adds_nothing_yet_two_like_games_both_count() {
    on_both(|league| {
        let added = |rows: &str| league.import("games.csv", [HEADER, rows].concat())["matches_added"].clone();
        assert_eq!(added("1,2026-03-05,Ash,Oak\n2,2026-03-05,Ash,Oak\n"), 2);
        assert_eq!(added("1,2026-03-05,Ash,Oak\n2,2026-03-05,Ash,Oak\n"), 0);
        // Another sheet's numbers mean nothing, and a longer copy adds only what is new.
        assert_eq!(added("8,2026-03-05,ash,oak\n9,2026-03-05,Ash,Oak\n7,2026-03-05,Ash,Oak\n"), 1);
        assert_eq!(added("1,2026-03-06,Ash,Elm\n"), 1);
        league.json(&["rename", "Ash", "Aspen"]);
        assert_eq!(added("1,2026-03-06,Aspen,Elm\n"), 0);
    });
}

#[test]
fn an_import_is_all_or_nothing() {
    on_both(|league| {
        league.duel("Ash", "Oak");
        let before = league.export();
        league
            .scratch
            .write("good.csv", "winner,loser\nElm,Fir\n")
            .write("bad.csv", "winner,loser\nYew,Elm\nFir,Fir\n");
        league.run(&["import", "good.csv", "bad.csv"]).exits(2).says("bad.csv").says("Fir");
        assert_eq!(league.export(), before);
    });
}

#[test]
fn an_export_moves_everything_between_any_two_databases() {
    on_both(|league| {
        league.import_example("roster.csv");
        league.import_example("matches.csv");
        for change in [
            &["correct", "2", "--winner", "draw", "--note", "둘 다 튕김"][..],
            &["void", "3"],
            &["alias", "Alder", "Alder#KR9"],
            &["season", "Winter", "--from", "2026-08-01"],
            &["balance", &crate::support::project_file("examples/roster.csv")],
            &["record", "red"],
            &["vote", "unfair", "--by", "구름빵"],
            &["create", "Chess", "--rules", "plain"],
        ] {
            league.json(change);
        }
        let export = league.export();
        for other in Database::each().map(League::on) {
            other.import("all.json", &export);
            assert!(other.export() == export);
            assert_eq!(other.json(&["standings"]), league.json(&["standings"]));
            other.import("all.json", &export);
            assert!(other.export() == export);
        }
    });
}

#[test]
fn a_backup_of_a_league_that_has_changed_since_says_how_to_go_back() {
    for change in [&["correct", "1", "--winner", "red"][..], &["edit", "Ash", "--tier", "G3"]] {
        let league = League::on(Database::sqlite());
        league.duel("Ash", "Oak");
        let standings = league.ratings();
        assert_eq!(
            league.import("backup.json", league.export())["leagues"][0]["imported"]["notes"],
            json!([])
        );
        league.json(change);
        league
            .run(&["import", "backup.json"])
            .exits(0)
            .says("default has changed since this backup, and is not restored");
        league.run(&["restore", "backup.json"]).exits(2).says("evenmatch league import backup.json");
        league.json(&["create", "Before"]);
        league.json(&["import", "backup.json", "--league", "Before"]);
        assert_eq!(ratings(&league.json(&["standings", "--league", "Before"])), standings);
    }
}

#[test]
fn a_void_match_that_is_corrected_and_a_role_that_a_list_drops_are_pointed_out() {
    let league = League::on(Database::sqlite());
    league.duel("Ash", "Oak");
    league.json(&["void", "1"]);
    league.run(&["correct", "1", "--winner", "red"]).exits(0).says("Match 1 is void");
    league.import("first.txt", "Ash G3 mid top\nOak G3 mid");
    league.scratch.write("second.txt", "Ash G3 mid\nOak G3 mid top");
    league.run(&["import", "second.txt"]).exits(0).says("only the roles that this list gives them: Ash.");
}

#[test]
fn an_export_does_not_overwrite_another_league_or_enter_damaged() {
    on_both(|league| {
        league.duel("Ash", "Oak");
        let (export, other) = (league.export(), League::on(Database::sqlite()));
        other.scratch.write("cut.json", &export[..export.len() / 2]).write("whole.json", &export);
        other.scratch.write("newer.json", export.replace("\"version\":2", "\"version\":99"));
        other.run(&["import", "cut.json"]).exits(2).says("damaged");
        other.run(&["import", "newer.json"]).exits(2).says("newer version");
        other.import("own.csv", "date,winner,loser\n2020-01-01,Elm,Fir\n");
        other.json(&["undo"]);
        other.duel("Yew", "Fir");
        other.run(&["import", "whole.json"]).exits(2).says("empty league");
    });
}

#[test]
fn csv_opens_in_korean_excel_and_no_name_is_a_formula() {
    on_both(|league| {
        league.duel("=SUM(A1)", "초코우유");
        for table in ["matches", "players", "standings", "stats"] {
            let csv = league.run(&["export", "--table", table]).exits(0).stdout;
            assert!(csv.starts_with('\u{FEFF}') && csv.contains("초코우유"), "{csv}");
            assert!(csv.contains("'=SUM(A1)") && !csv.contains(",=") && !csv.contains("\n="), "{csv}");
        }
    });
}

#[test]
fn the_league_s_own_sheets_read_back() {
    on_both(|league| {
        league.import("games.csv", "date,winner,loser\n2026-03-05,Ash,Oak\n2026-03-06,Oak,Elm\n");
        league.run(&["export", "-o", "out.csv"]).exits(0);
        assert_eq!(league.json(&["import", "out.csv"])["repeats"], 2);
        let rated = league.scratch.run(&["rate", "out.csv", "--format", "json"]).json();
        assert_eq!(ratings(&rated), league.ratings());
    });
}

#[test]
fn a_roster_brings_tiers_roles_and_partners_and_a_later_one_updates_them() {
    on_both(|league| {
        assert_eq!(league.import_example("roster.csv")["players_added"], 10);
        let report = league.import("chat.txt", "1. 구름빵 / 골드2 / 탑\n2. 새내기 / 실버4 / 미드 서폿\n");
        assert_eq!((&report["players_added"], &report["players_updated"]), (&json!(1), &json!(1)));
        let players = league.json(&["players"]);
        let find = |name| list(&players["players"]).iter().find(|own| own["name"] == name).unwrap();
        assert_eq!(
            (&find("구름빵")["tier"]["en"], &find("구름빵")["main_roles"]),
            (&json!("Gold 2"), &json!(["top"]))
        );
        assert_eq!(texts(&find("초코우유")["partners"], "name"), ["바나나킥"]);
    });
}

#[test]
fn a_league_s_own_rules_can_be_brought_back_after_other_games_were_picked() {
    on_both(|league| {
        league.run(&["settings", "--restore-rules"]).exits(2);
        let tuned = league.json(&["settings", "--lane-weight", "1.25"]);
        league.run(&["settings", "--rules", "overwatch"]).exits(0).says("--restore-rules");
        league.json(&["settings", "--rules", "valorant"]);
        assert_eq!(league.json(&["settings", "--restore-rules"]), tuned);
    });
}

#[test]
fn a_backup_given_to_restore_leaves_no_league_behind() {
    let scratch = crate::support::Scratch::new();
    scratch.run(&["league", "restore", "backup.json", "--db", "new.db"]).exits(2).says("league import");
    let leagues = scratch.run(&["league", "list", "--db", "new.db"]).stdout;
    assert!(!leagues.contains("default"), "{leagues}");
}
