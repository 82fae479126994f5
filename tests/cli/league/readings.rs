//! A league remembers what its sheets' columns mean.

use itertools::Itertools;

use super::on_both;
use crate::advice::advised;
use crate::support::{list, texts};

const JANUARY: &str = "Tag,Heim,Gast,Tore\n01/02/2025,Ann,Bob,2:1\n02/02/2025,Bob,Cy,0:3";
const FEBRUARY: &str = "Liga\n\nTag,Heim,Gast,Tore,Wetter\n03/04/2025,Cy,Ann,1:0,Regen";

#[test]
fn an_answer_reads_the_next_sheet_of_its_kind_until_it_is_undone() {
    on_both(|league| {
        league.scratch.write("jan.csv", JANUARY).write("feb.csv", FEBRUARY);
        let flags = advised(&league.run(&["import", "jan.csv"]).exits(2), "--column");
        let answered =
            [vec!["import", "jan.csv", "--dates", "dmy"], flags.iter().map(String::as_str).collect()]
                .concat();
        league.run(&[&answered[..], &["--dry-run"]].concat()).exits(0);
        league.run(&["import", "feb.csv"]).exits(2);

        league.run(&answered).exits(0);
        league.run(&["import", "feb.csv"]).exits(0).says("team1=Heim").says("dates: dmy");
        let dates = texts(&league.matches().into(), "played_at");
        assert_eq!(
            dates.iter().map(|date| &date[..10]).collect_vec(),
            ["2025-02-01", "2025-02-02", "2025-04-03"]
        );
        assert!(!league.export().contains("Heim"));

        league.run(&["undo", "--yes"]).exits(0);
        league.run(&["undo", "--yes"]).exits(0).says("Remembered");
        league.run(&["import", "feb.csv"]).exits(2).says("--column");
    });
}

#[test]
fn an_answer_is_about_the_file_that_has_its_column_and_comes_back_with_an_export() {
    on_both(|league| {
        league
            .scratch
            .write("roster.csv", "name,role,Stärke\nAnn,top,7\nBob,mid,5")
            .write("games.csv", "winner,loser\nAnn,Bob");
        league.run(&["import", "roster.csv", "games.csv", "--column", "tier=Stärke"]).exits(0);
        league.scratch.write("backup.json", league.export()).write("lobby.csv", "name,role,Stärke\nCy,bot,9");
        let other = |arguments: &[&str]| {
            league.scratch.run(&[&["league", "--db", "other.db"], arguments].concat()).exits(0)
        };
        other(&["import", "backup.json"]);
        other(&["tonight", "lobby.csv"]).says("tier=Stärke");
        let players = other(&["players", "--format", "json"]).json();
        let tiers =
            list(&players["players"]).iter().map(|player| format!("{} {}", player["name"], player["tier"]));
        assert_eq!(tiers.sorted().join(", ").replace('"', ""), "Ann 7, Bob 5, Cy 9");
    });
}

#[test]
fn a_scoreboard_and_json_records_are_matches() {
    on_both(|league| {
        let report =
            league.import("game.csv", include_str!("../../../crates/import/tests/files/one-scoreboard.csv"));
        assert_eq!((&report["matches_added"], &report["players_added"]), (&1.into(), &10.into()));
        let records = r#"[{"gameId": 7, "date": "2025-01-01", "winner": "Ash", "loser": "Fir"}]"#;
        assert_eq!(league.import("games.json", records)["matches_added"], 1);
    });
}
