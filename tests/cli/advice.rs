//! What a message advises can be copied, and leads to an answer.

use itertools::Itertools;

use crate::support::{Run, Scratch, list, texts};

const ITALIAN: &str = include_str!("../../crates/import/tests/files/named-column.csv");

/// The flags with which a message ends, from the first `flag` on, as a shell would split them.
#[track_caller]
pub(crate) fn advised(run: &Run, flag: &str) -> Vec<String> {
    let said = format!("{}{}", run.stdout, run.stderr);
    let line = said.lines().find(|line| line.contains(flag)).unwrap_or_else(|| panic!("no {flag} in {said}"));
    shlex::split(line[line.find(flag).unwrap()..].trim_end_matches('.')).unwrap()
}

#[track_caller]
fn follow(scratch: &Scratch, command: &[&str], code: i32, flag: &str) -> serde_json::Value {
    let flags = advised(&scratch.run(command).exits(code), flag);
    let flags = flags.iter().map(String::as_str).collect_vec();
    scratch.run(&[command, &flags, &["--format", "json"]].concat()).exits(0).json()
}

#[test]
fn a_sheet_that_is_not_understood_is_shown_with_the_flags_that_read_it() {
    let scratch = Scratch::new();
    scratch.write("games.csv", ITALIAN).write("roster.csv", "Spieler;Alter;Stärke\nAnn;31;7\nBob;28;5");
    scratch.run(&["rate", "games.csv"]).says("#2 Gialli: Ash, Birch | Ash, Cedar | Ash, Elm");
    for lang in ["en", "ko"] {
        let rated = follow(&scratch, &["rate", "games.csv", "--lang", lang], 2, "--column");
        assert_eq!(texts(&rated["players"], "name").into_iter().sorted().join(" "), "Ash Birch Cedar Elm");
    }
    scratch
        .run(&["balance", "roster.csv"])
        .exits(2)
        .says("#3 Stärke: 7 | 5")
        .says("--column \"name=Spieler\"");
    let read = scratch.run(&["roster", "roster.csv", "--column", "tier=#3", "--format", "json"]).json();
    assert_eq!((&read["players"][1]["name"], &read["players"][1]["tier"]), (&"Bob".into(), &5.0.into()));
}

#[test]
fn no_split_is_called_the_best_over_guesses_without_saying_so() {
    let scratch = Scratch::new();
    let run =
        |roster: &str| scratch.write("r.csv", roster).run(&["balance", "r.csv", "--rules", "plain"]).exits(0);
    run("a,3\nb,4\nc,5\nd,6").says("No teams are fairer");
    for (roster, guess) in [
        ("a,3\nb,4\nc,5\nd,unranked", "one player has no tier"),
        ("Ann 7 1\nBob 6 2\nCy 9 3\nDee 3 4", "some tiers may have been misread"),
        ("name,role,Stärke\na,top,3\nb,top,4\nc,top,5\nd,top,9", "4 players have no tier"),
    ] {
        assert!(!run(roster).says(guess).stdout.contains("No teams are fairer"));
    }
    let teams = follow(&scratch, &["balance", "r.csv", "--rules", "plain"], 0, "--column");
    assert_eq!(teams["splits"][0]["gap"], 3.0);
}

#[test]
fn advice_on_too_few_players_fits_the_rules_and_the_turnout() {
    let scratch = Scratch::new();
    let roster = |count, details: &str| (0..count).map(|number| format!("p{number}x,{details}")).join("\n");
    let sizes = |teams: serde_json::Value| {
        list(&teams["splits"][0]["teams"]).iter().map(|team| list(&team["players"]).len()).collect_vec()
    };
    scratch
        .write("lol", roster(8, "G3,top"))
        .write("val", roster(7, "Ascendant 2"))
        .write("ow", roster(8, "Gold 5,tank"));
    scratch.write("twelve", roster(12, "G3")).write("one", roster(1, "3"));
    scratch.run(&["balance", "lol"]).says("Add 2 more.");
    assert_eq!(sizes(follow(&scratch, &["balance", "lol"], 1, "--rules")), [4, 4]);
    assert_eq!(sizes(follow(&scratch, &["balance", "val", "--rules", "valorant"], 1, "--teams")), [3, 3]);
    scratch.run(&["balance", "twelve", "--teams", "3"]).exits(1).says("--teams 2");
    let alone = scratch.run(&["balance", "one", "--rules", "plain"]).exits(1).says("Add 1 more.");
    assert!(!alone.stdout.contains("--"));

    let overwatch =
        scratch.run(&["balance", "ow", "--rules", "overwatch"]).exits(1).says("use_roles = false");
    assert!(!overwatch.stdout.contains("plain"));
    scratch.write("own.toml", format!("use_roles = false\n{}", scratch.run(&["rules", "overwatch"]).stdout));
    assert_eq!(
        sizes(scratch.run(&["balance", "ow", "--rules", "own.toml", "--format", "json"]).exits(0).json()),
        [4, 4]
    );

    let league = scratch.run(&["league", "--db", "l.db", "balance", "lol"]).exits(1).says("--blue and --red");
    assert!(!league.stdout.contains("plain") && !league.stderr.contains("plain"));
}

#[test]
fn a_demo_alone_is_read_and_never_written_to() {
    let scratch = Scratch::new();
    let league = |arguments: &[&str]| {
        scratch.run(&[&["league", "--db", "l.db", "--format", "json"], arguments].concat())
    };
    league(&["demo"]).exits(0);
    assert_eq!(list(&league(&["standings"]).json()["players"]).len(), 20);
    league(&["record", "blue", "--blue", "a", "--red", "b", "--new-players"]).exits(0);
    assert_eq!(texts(&league(&["standings"]).json()["players"], "name"), ["a", "b"]);
}
