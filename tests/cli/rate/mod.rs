//! `rate`, `compare` and the commands that explain their numbers.

mod foresight;
mod scores;

use serde_json::json;

use crate::support::{Scratch, project_file};

const DUELS: &str = "winner,loser\nAsh,Oak\nOak,Elm\n";

#[test]
fn elo_gives_the_textbook_ratings_best_first() {
    let run = Scratch::new().pipe(
        "winner,loser\nOak,Ash\n",
        &["rate", "-", "--system", "elo", "--set", "k=24", "--format", "json"],
    );
    let players = &run.exits(0).json()["players"];
    let line = |index: usize| ["name", "rating", "matches"].map(|key| players[index][key].clone());
    assert_eq!(
        [line(0), line(1)],
        [[json!("Oak"), json!(1512.0), json!(1)], [json!("Ash"), json!(1488.0), json!(1)]]
    );
}

#[test]
fn predictions_have_a_row_for_each_pair_with_the_file_s_labels() {
    let scratch = Scratch::new();
    let text = "match,team,player,rank\n결승,z,a,1\n결승,-y-,b,2\n결승,=1+1,c,3\n";
    scratch.pipe(text, &["rate", "-", "--predictions", "p.csv"]).exits(0);
    let written = std::fs::read_to_string(scratch.path("p.csv")).unwrap();
    assert_eq!(
        written,
        "match,team_a,team_b,probability\n결승,-y-,'=1+1,0.5\n결승,-y-,z,0.5\n결승,'=1+1,z,0.5\n"
    );
}

#[test]
fn a_roster_s_tiers_shape_the_first_forecast() {
    let scratch = Scratch::new();
    scratch.write("m.csv", DUELS).write("r.csv", "name,tier\nAsh#KR1,Diamond 1\nOak,Iron 4\nYew,Gold 1\n");
    let run = scratch
        .run(&["explain", "m.csv", "ash", "--roster", "r.csv", "--format", "json"])
        .exits(0)
        .says("Yew");
    assert!(run.json()["changes"][0]["expected"].as_f64().unwrap() > 0.7);
}

#[test]
fn an_explanation_ends_at_the_rating_that_rate_shows() {
    let (scratch, example) = (Scratch::new(), project_file("examples/matches.csv"));
    let ratings = scratch.run(&["rate", &example, "--visible", "--format", "json"]).exits(0).json();
    let last_player = std::fs::read_to_string(&example)
        .unwrap()
        .lines()
        .last()
        .unwrap()
        .split(',')
        .nth(3)
        .unwrap()
        .to_owned();
    let player =
        ratings["players"].as_array().unwrap().iter().find(|player| player["name"] == last_player).unwrap();
    let explained =
        scratch.run(&["explain", &example, &last_player, "--visible", "--format", "json"]).exits(0).json();
    let change = &explained["changes"][0];
    assert_eq!(
        (&change["rating"]["after"], &change["visible"]["after"]),
        (&player["rating"], &player["visible"])
    );
}

#[test]
fn points_imply_a_gap() {
    let scratch = Scratch::new();
    for points in [&["+12", "-28"][..], &["+12,", "-28"], &["+12, -28"], &["-28", "12"], &["12/28"]] {
        let answer = scratch.run(&[&["gap"], points, &["--format", "json"]].concat()).exits(0).json();
        assert_eq!((&answer["kind"], &answer["gap"]), (&json!("exactly"), &json!(100.0)), "{points:?}");
    }
    scratch.run(&["gap", "8", "32"]).exits(0).says("at least 150 above");
    scratch.run(&["gap", "28", "12"]).exits(0).says("100 below");
    scratch.run(&["gap", "30", "30"]).exits(1).says("No gap gives both");
}

#[test]
fn the_ladder_s_odds_are_linear() {
    let run = Scratch::new()
        .run(&["odds", "--system", "ladder", "--gaps", "0,100,200", "--format", "csv"])
        .exits(0);
    assert_eq!(run.stdout, "gap,chance,win,draw,loss\n0,0.5,10,0,-10\n100,0.75,5,-5,-15\n200,1,0,-10,-20\n");
}

#[test]
fn too_few_matches_read_as_a_tie() {
    Scratch::new().pipe(DUELS, &["compare", "-"]).exits(0).says("cannot tell it from");
}

#[test]
fn the_report_stands_alone_and_keeps_names_as_text() {
    let scratch = Scratch::new();
    scratch.write("m.csv", format!("winner,loser\n{}", "<img src=x>,나무\n".repeat(30)));
    scratch.run(&["compare", "m.csv", "--report", "r.html", "--lang", "ko"]).exits(0);
    let page = std::fs::read_to_string(scratch.path("r.html")).unwrap();
    assert_eq!(page.matches("<svg").count(), 2);
    assert!(page.contains("나무") && page.contains("lang=\"ko\""));
    assert!(["<img", "<script", "<link", "href=", "url("].iter().all(|fetch| !page.contains(fetch)));
}

#[test]
fn each_refusal_names_the_option_that_settles_it() {
    let cases = [
        ("date,winner,loser\n01/02/2026,a,b\n", ["--dates", "dmy"]),
        ("winner,Verlierer\na,b\n", ["--column", "loser=Verlierer"]),
        ("team1,team2,winner\nx,y,0\nx,y,1\n", ["--column", "team2_result=winner"]),
        ("match,player,result\n1,a,3\n1,b,7\n", ["--column", "score=result"]),
        ("date,winner,loser\nNov 5,a,b\n", ["--column", "date="]),
        ("winner,loser\n\"Doe, J\",\"Roe, R\"\n", ["--lists", "no"]),
        ("winner,loser\na,b\nc,c\n", ["--skip-bad", "--format=text"]),
    ];
    let scratch = Scratch::new();
    for (text, [option, value]) in cases {
        scratch.pipe(text, &["rate", "-"]).exits(2).says(option);
        scratch.pipe(text, &["rate", "-", "--lang", "ko"]).exits(2).says(option);
        scratch.pipe(text, &["rate", "-", option, value]).exits(0).says("Players: 2");
    }
}

#[test]
fn mistakes_in_the_arguments_are_explained_and_cost_nothing() {
    let scratch = Scratch::new();
    scratch.write("m.csv", DUELS);
    scratch.run(&["rate", "m.csv", "--system", "trueskil"]).exits(2).says("weng-lin");
    scratch.run(&["rate", "m.csv", "--system", "elo", "--set", "kk=1"]).exits(2).says("There are: k,");
    scratch.run(&["compare", "m.csv", "--set", "k=1"]).exits(2).says("elo.k=24");
    scratch.run(&["explain", "m.csv", "Oaks"]).exits(2).says("Did you mean Oak?");
    scratch.run(&["explain", "m.csv", "Ash", "--match", "2"]).exits(2).says("latest matches: 1.");
    scratch.run(&["rate", "m.csv", "--predictions", "./m.csv"]).exits(2).says("not written over");
    assert_eq!(std::fs::read_to_string(scratch.path("m.csv")).unwrap(), DUELS);
}

#[test]
fn a_name_with_a_stray_full_stop_is_pointed_out() {
    let run = Scratch::new().pipe("winner,loser\nAsh,Oak\nOak,Ash.\n", &["rate", "-"]).exits(0);
    run.says("\"Ash\" and \"Ash.\" count as two players");
}
