//! A correction can change anything about a match.

use itertools::Itertools;
use serde_json::{Value, json};

use super::League;
use crate::database::Database;
use crate::support::{list, texts};

fn teams(game: &Value) -> Vec<Vec<String>> {
    list(&game["teams"]).iter().map(|team| texts(&team["players"], "name")).collect()
}

fn scores(game: &Value) -> Vec<Option<f64>> {
    list(&game["teams"]).iter().map(|team| team["score"].as_f64()).collect()
}

#[test]
fn a_score_gives_the_winner() {
    let league = League::on(Database::sqlite());
    let record = |score| league.json(&["record", score, "--blue", "Ash", "--red", "Oak", "--new-players"]);
    for (score, outcomes, figures) in [
        ("5-3", ["win", "loss"], [5.0, 3.0]),
        ("0:2", ["loss", "win"], [0.0, 2.0]),
        ("1 - 1", ["draw"; 2], [1.0; 2]),
    ] {
        let game = record(score);
        assert_eq!(texts(&game["teams"], "outcome"), outcomes);
        assert_eq!(scores(&game), figures.map(Some));
    }
    assert_eq!(
        texts(&league.json(&["correct", "1", "--winner", "3-5"])["teams"], "outcome"),
        ["loss", "win"]
    );
    for (typed, figures) in [("2-7", [2.0, 7.0]), ("-2,7.5", [-2.0, 7.5])] {
        assert_eq!(scores(&league.json(&["correct", "1", &format!("--scores={typed}")])), figures.map(Some));
    }
    league.run(&["record", "5-3-1", "--blue", "Ash", "--red", "Oak"]).exits(2);
    league
        .run(&["record", "5-3", "--scores", "3,5", "--blue", "Ash", "--red", "Oak"])
        .exits(2)
        .says("differ");

    league.json(&["create", "Futsal", "--rules", "plain"]);
    league.scratch.write("four.txt", "A 5\nB 6\nC 7\nD 8\n");
    league.json(&["balance", "four.txt", "--league", "Futsal"]);
    assert_eq!(scores(&league.json(&["record", "2-4", "--league", "Futsal"])), [Some(2.0), Some(4.0)]);
}

#[test]
fn a_player_moves_a_note_stands_alone_and_parts_are_forgotten() {
    let league = League::on(Database::sqlite());
    league.json(&[
        "record",
        "5-3",
        "--blue",
        "Ash,Elm",
        "--red",
        "Oak",
        "--new-players",
        "--stats",
        "Elm:kills=7",
    ]);
    let game = league.json(&["correct", "1", "--move", "Elm=red", "--duration", "31:05"]);
    assert_eq!(teams(&game), [vec!["Ash"], vec!["Oak", "Elm"]]);
    assert_eq!([&game["teams"][1]["players"][1]["performance"]["kills"], &game["duration"]], [7, 1865]);
    league.run(&["correct", "1", "--move", "Ash=red"]).exits(2).says("two teams");

    let noted = league.json(&["correct", "1", "--note", "played on the wrong map"]);
    assert_eq!(
        (&noted["teams"], &noted["trail"][2]["note"]),
        (&game["teams"], &json!("played on the wrong map"))
    );
    let game = league.json(&["correct", "1", "--clear", "scores,scoreboard", "--winner", "red"]);
    assert_eq!(
        (scores(&game), &game["teams"][1]["players"][1]["performance"]),
        (vec![None; 2], &Value::Null)
    );
}

#[test]
fn a_match_with_an_erased_player_can_be_corrected() {
    let league = League::on(Database::sqlite());
    league.json(&["record", "blue", "--blue", "Ash,Elm", "--red", "Oak,Fir", "--new-players"]);
    league.json(&["delete", "Elm", "--yes"]);
    let game = league.json(&["correct", "1", "--blue", "Ash,Fir", "--red", "Oak,(deleted 1)"]);
    assert_eq!(teams(&game).concat(), ["Ash", "Fir", "Oak", ""]);
    let game = league.json(&["correct", "1", "--replace", "(deleted 1)=Yew", "--new-players"]);
    assert_eq!(teams(&game).concat().iter().join(" "), "Ash Fir Oak Yew");
}
