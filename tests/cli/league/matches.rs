//! Recording, correcting and voiding.

use serde_json::json;

use super::{League, on_both, ratings};
use crate::database::Database;
use crate::support::{list, project_file, reference_file, texts};

#[test]
fn an_imported_history_has_the_ratings_of_rate_under_every_system() {
    on_both(|league| {
        league.import_example("matches.csv");
        league.json(&["settings", "--ranking", "rating", "--min-games", "0"]);
        for system in ["auto", "ladder", "elo", "glicko2", "weng-lin"] {
            league.json(&["settings", "--system", system]);
            let file = project_file("examples/matches.csv");
            let rated = league.scratch.run(&["rate", &file, "--system", system, "--format", "json"]).json();
            assert_eq!(league.ratings(), ratings(&rated), "{system}");
            assert_eq!(league.table(&[], &["name"]), texts(&rated["players"], "name"), "{system}");
        }
    });
}

#[test]
fn real_histories_of_any_shape_have_the_ratings_of_rate() {
    for name in ["halo2_teams.csv", "native/football_results.csv", "native/lichess_encounters.csv"] {
        let Some(file) = reference_file(&format!("matches/{name}")) else { return };
        let league = League::on(Database::sqlite());
        league.json(&["import", &file]);
        let rated = league.scratch.run(&["rate", &file, "--format", "json"]).json();
        assert!(league.ratings() == ratings(&rated), "{name}");
    }
}

#[test]
fn standings_equal_a_clean_replay_after_every_kind_of_change() {
    on_both(|league| {
        league.import_example("matches.csv");
        let changes: [&[&str]; 9] = [
            &[
                "record",
                "red",
                "--blue",
                "Alder=top,Hazel=mid",
                "--red",
                "Maple=top,New=mid",
                "--new-players",
            ],
            &["record", "draw", "--blue", "Alder", "--red", "Hazel", "--date", "2026-07-10"],
            &["season", "Autumn", "--from", "2026-08-01"],
            &["correct", "1", "--winner", "red"],
            &["void", "7"],
            &["edit", "Alder", "--tier", "D1"],
            &["restore", "7"],
            &["undo"],
            &["record", "--places", "2,1,3", "--team", "Alder", "--team", "Hazel", "--team", "Maple"],
        ];
        for change in changes {
            league.json(change);
            league.equals_a_clean_replay();
        }
    });
}

#[test]
fn matches_that_arrive_one_by_one_pass_the_refits_like_an_import() {
    on_both(|league| {
        let mut sheet = "date,winner,loser\n".to_owned();
        for day in 1..=28 {
            let (winner, loser) = (["A", "B", "A"][day % 3], ["C", "D"][day % 2]);
            let date = format!("2026-02-{day:02}");
            sheet += &format!("{date},{winner},{loser}\n");
            league.import("so-far.csv", &sheet);
        }
        let rated = league.scratch.run(&["rate", "so-far.csv", "--format", "json"]).json();
        assert_eq!(league.ratings(), ratings(&rated));
    });
}

#[test]
fn a_correction_keeps_its_trail_and_undo_takes_it_back() {
    on_both(|league| {
        league.duel("Ash", "Oak");
        let before = league.ratings();
        let game = league.json(&["correct", "1", "--winner", "레드", "--note", "wrong button"]);
        assert_eq!(texts(&game["teams"], "outcome"), ["loss", "win"]);
        assert_eq!(texts(&game["trail"], "action"), ["recorded", "corrected"]);
        assert_eq!(game["trail"][1]["replaced"][0]["outcome"], "win");
        assert_eq!(league.ratings()[0].0, "Oak");
        league.run(&["match", "#1"]).says("wrong button");

        assert_eq!(league.json(&["undo"]), json!({ "action": "corrected", "matches": [1] }));
        assert_eq!(league.ratings(), before);
        assert_eq!(league.json(&["void", "1"])["void"], true);
        assert_eq!(league.ratings(), []);
        league.run(&["void", "1"]).exits(2).says("Match 1 is void");
        league.run(&["void", "2"]).exits(2).says("no match 2");
    });
}

#[test]
fn a_key_records_once_and_a_slip_records_nothing() {
    on_both(|league| {
        league.duel("Ash", "Oak");
        let record = |winner| ["record", winner, "--blue", "Ash", "--red", "Oak", "--key", "k"];
        assert_eq!(league.json(&record("blue"))["repeated"], false);
        assert_eq!(league.json(&record("blue"))["repeated"], true);
        league.run(&record("red")).exits(2).says("another request");
        league
            .run(&["record", "blue", "--blue", "Ashh", "--red", "Oak"])
            .exits(2)
            .says("Did you mean \"Ash\"");
        league.run(&["record", "blue", "--blue", "Ash", "--red", "ash"]).exits(2).says("two seats");
        assert_eq!(list(&league.json(&["history"])["matches"]).len(), 2);
    });
}

#[test]
fn a_season_starts_afresh_and_leagues_keep_to_themselves() {
    on_both(|league| {
        league.import("old.csv", "date,winner,loser\n2026-01-05,Ash,Oak\n2026-01-06,Ash,Oak\n");
        league.json(&["season", "Spring", "--from", "2026-03-01"]);
        league.duel("Oak", "Ash");
        let leader = |season| league.json(&["standings", "--season", season])["players"][0].clone();
        assert_eq!((&leader("Spring")["name"], &leader("Spring")["matches"]), (&json!("Oak"), &json!(1)));
        assert_eq!(leader("all")["matches"], 3);

        league.json(&["create", "Chess", "--rules", "plain", "--system", "elo"]);
        assert_eq!(league.json(&["standings", "--league", "chess"])["players"], json!([]));
        league.run(&["drop", "Chess"]).exits(2).says("--yes");
        league.json(&["drop", "Chess", "--yes"]);
        assert_eq!(texts(&league.json(&["list"])["leagues"], "name"), ["default"]);
    });
}
