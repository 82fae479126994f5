//! Every change can be undone and redone.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, texts};

const SHEET: &str = "date,winner,loser\n2026-03-05,Ash,Oak\n2026-03-06,Elm,Oak\n2026-03-07,Fir,Ash\n";

/// All that a member can see, but for the trails.
fn state(league: &League) -> Vec<Value> {
    let mut matches = league.counted();
    for game in &mut matches {
        game["trail"].take();
    }
    let views = [&["players"][..], &["settings"], &["standings", "--season", "all"]];
    views.map(|view| league.json(view)).into_iter().chain(matches).collect()
}

#[test]
fn a_month_of_changes_is_undone_step_by_step_and_redone() {
    on_both(|league| {
        league.scratch.write("games.csv", SHEET).write("roster.txt", "Ash, Gold 2, mid\nYew, Silver 1\n");
        let changes: [&[&str]; 14] = [
            &["import", "games.csv"],
            &["import", "roster.txt"],
            &["record", "blue", "--blue", "Yew", "--red", "Ash"],
            &["correct", "1", "--replace", "Oak=Birch", "--new-players"],
            &["correct", "2", "--note", "lag"],
            &["edit", "Ash", "--tier", "D4", "--partners", "Yew", "--rename", "Aspen"],
            &["merge", "Elm", "Fir"],
            &["void", "2"],
            &["alias", "Yew", "Elm"],
            &["add", "Rowan", "--tier", "B1"],
            &["season", "Spring", "--from", "2026-03-06"],
            &["settings", "--rules", "overwatch", "--name", "Friday"],
            &["restore", "2"],
            &["settings", "--ranking", "wins"],
        ];
        let mut states = vec![state(league)];
        for change in changes {
            league.json(change);
            states.push(state(league));
        }
        for _ in 0..2 {
            for (before, change) in states.iter().zip(changes).rev() {
                league.json(&["undo"]);
                assert!(state(league) == *before, "undoing {change:?}");
            }
            league.run(&["undo"]).exits(2).says("nothing to undo");
            for (after, change) in states[1..].iter().zip(changes) {
                league.json(&["redo"]);
                assert!(state(league) == *after, "redoing {change:?}");
            }
            league.run(&["redo"]).exits(2).says("nothing to redo");
        }
        league.equals_a_clean_replay();
    });
}

#[test]
fn undo_says_first_what_it_will_take_back() {
    let league = League::on(Database::sqlite());
    league.import("games.csv", SHEET);
    let before = league.export();
    league.run(&["undo", "--dry-run"]).exits(0).says("Importing 3 matches").says("Adding Ash, Oak, Elm, Fir");
    assert_eq!(league.export(), before);
    league.json(&["merge", "Elm", "Fir"]);
    league.run(&["undo", "--lang", "ko"]).exits(0).says("Fir 님을 Elm 님에게 합치기");
    league.run(&["redo", "--dry-run"]).exits(0).says("Merging Fir into Elm");
}

#[test]
fn a_merge_gives_back_each_player_s_own_games_votes_and_place_tonight() {
    on_both(|league| {
        league.import("games.csv", SHEET);
        league.json(&["vote", "fair", "--by", "Elm"]);
        league.json(&["vote", "unfair", "--by", "Fir", "--mvp", "Fir"]);
        league.json(&["tonight", "Elm", "Fir", "Ash"]);
        let before = (state(league), league.json(&["tonight"]));
        league.json(&["merge", "Elm", "Fir"]);
        assert_eq!(league.json(&["player", "Fir"])["wins"], 2);
        league.json(&["undo"]);
        assert!((state(league), league.json(&["tonight"])) == before);
    });
}

#[test]
fn an_undone_import_leaves_no_copies_and_nothing_to_double() {
    on_both(|league| {
        league.import("roster.txt", "Ash, Gold 2\nOak, Gold 2\nElm, Gold 2\nFir, Gold 2\n");
        league.import("games.csv", SHEET);
        assert_eq!(league.json(&["undo"])["matches"], json!([1, 2, 3]));
        assert_eq!(league.json(&["history"])["matches"], json!([]));
        assert_eq!(league.import("games.csv", SHEET)["matches_added"], 3);
        league.run(&["redo"]).exits(2).says("nothing to redo");
        league.run(&["restore", "1"]).exits(2).says("import of match 1 was undone");
        assert_eq!(list(&league.json(&["history"])["matches"]).len(), 3);
    });
}

#[test]
fn one_match_of_an_import_is_undone_alone_and_the_rest_later() {
    let league = League::on(Database::sqlite());
    league.import("games.csv", SHEET);
    league.json(&["undo", "2"]);
    assert_eq!((league.counted().len(), league.names().len()), (2, 4));
    league.json(&["redo"]);
    league.json(&["undo", "3"]);
    assert_eq!(league.json(&["undo"])["matches"], json!([1, 2]));
    assert_eq!(league.names(), [""; 0]);
    league.json(&["redo"]);
    league.json(&["redo"]);
    assert_eq!((league.counted().len(), league.names().len()), (3, 4));
}

#[test]
fn undo_leaves_what_the_evening_has_changed_since() {
    let league = League::on(Database::sqlite());
    league.import("games.csv", SHEET);
    league.json(&["rename", "Ash", "Aspen"]);
    league.json(&["signup", "Aspen", "--tier", "P1"]);
    league.json(&["undo"]);
    assert_eq!(league.json(&["player", "Ash"])["tier"]["en"], "Platinum 1");
    league.json(&["undo"]);
    assert_eq!(league.names(), ["Ash"]);
    league.json(&["signup", "Oak"]);
    league.run(&["redo"]).exits(2).says("already belongs");
}

#[test]
fn erasing_cannot_be_undone_and_no_step_keeps_the_name() {
    let league = League::on(Database::sqlite());
    league.import("games.csv", SHEET.replace("Elm", "Leaver").replace("Fir", "Smurfette"));
    league.json(&["merge", "Leaver", "Smurfette"]);
    league.json(&["rename", "Leaver", "Departed"]);
    league.json(&["delete", "Departed", "--yes"]);
    let stored = String::from_utf8_lossy(
        &std::fs::read(league.database.address.trim_start_matches("sqlite:")).unwrap(),
    )
    .to_lowercase();
    assert_eq!(
        ["leaver", "smurfette", "departed"].into_iter().filter(|name| stored.contains(name)).collect_vec(),
        [""; 0]
    );
    assert_eq!(
        texts(&league.json(&["undo", "--dry-run"])["summary"], "en"),
        ["Importing 3 matches", "Adding Ash, Oak"]
    );
}
