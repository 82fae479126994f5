//! Control characters in what a user gives never come out again.

use crate::database::Database;
use crate::league::League;
use crate::support::{Run, Scratch};

/// As TOML and JSON write an escape sequence, a bell and the one-character form of an escape.
const WRITTEN: &str = r"\u001b[2J\u0007\u009b";
const TYPED: &str = "\u{1B}]0;\u{7}\u{9B}";
const RULES: &str = r#"
name = "Mine@"
role_weights = { "goal@" = 1.5 }
roles = [{ id = "goal@", en = "Keeper@", ko = "키퍼@", aliases = ["gk"] }, { id = "field@", aliases = ["fw"] }]
tiers = [{ en = "Pro@", ko = "프로@", aliases = ["pro"], points = [9] }]
statistics = [{ id = "saves", en = "Saves@" }]
"#;
const ROSTER: &str = "Ash,pro,gk\nElm,pro,gk\nFir,pro,fw\nOak,pro,fw\n";

#[track_caller]
fn harmless(run: Run) -> Run {
    let all = format!("{}{}", run.stdout, run.stderr);
    let is_control = |c: char| c.is_control() && c != '\n';
    // A league's export holds its rule set as written, where the backslash is itself escaped.
    assert!(!all.contains(is_control) && !all.replace(r"\\", "").contains(r"\u001b"), "{all:?}");
    run
}

#[test]
fn a_rule_set_s_names_are_cleaned() {
    let scratch = Scratch::new();
    scratch.write("mine.toml", RULES.replace('@', WRITTEN)).write("roster.csv", ROSTER);
    for (format, lang) in [("text", "en"), ("text", "ko"), ("csv", "en"), ("chat", "en"), ("json", "en")] {
        let arguments = ["balance", "roster.csv", "--rules", "mine.toml", "--format", format, "--lang", lang];
        harmless(scratch.run(&arguments)).exits(0).says("2J");
    }
    scratch.write("mine.toml", format!("\"{WRITTEN}\" = 1"));
    harmless(scratch.run(&["balance", "roster.csv", "--rules", "mine.toml"])).exits(2).says("2J");
}

#[test]
fn a_scenario_s_labels_are_cleaned() {
    let scratch = Scratch::new();
    let variants = "[[variant]]\nname = \"Low@\"\ntax = 1\n[[variant]]\nname = \"High@\"\ntax = 9";
    scratch.write("study.toml", format!("kind = \"city\"\nweeks = 4\n{}", variants.replace('@', WRITTEN)));
    for format in ["text", "csv", "json"] {
        harmless(scratch.run(&["sim", "study.toml", "--format", format])).exits(0).says("Low[2J");
    }
    scratch.write("study.toml", format!("kind = \"city\"\n\"{WRITTEN}\" = 1\ntax = \"{WRITTEN}\""));
    harmless(scratch.run(&["sim", "study.toml"])).exits(2).says("2J");
}

fn shows_nothing_harmful(league: &League) {
    let tables = ["matches", "players", "standings", "stats"].map(|table| vec!["export", "--table", table]);
    let pages =
        ["list", "settings", "players", "standings", "history", "tonight", "export"].map(|page| vec![page]);
    for arguments in tables.into_iter().chain(pages).chain([vec!["player", "Ash"]]) {
        harmless(league.run(&arguments)).exits(0);
    }
}

#[test]
fn so_are_a_league_s_names_and_notes_whether_typed_stored_or_restored() {
    let league = League::on(Database::sqlite());
    league.scratch.write("mine.toml", RULES.replace('@', WRITTEN)).write("roster.csv", ROSTER);
    let typed = |name: &str| format!("{name}{TYPED}");
    let commands: [&[&str]; 7] = [
        &["create", &typed("Friday"), "--rules", "mine.toml"],
        &["import", "roster.csv"],
        &["season", &typed("Spring")],
        &["alias", "Ash", &typed("Ashley")],
        &["balance", "roster.csv"],
        &["record", "blue"],
        &["correct", "1", "--note", &typed("Rematch")],
    ];
    for arguments in commands {
        harmless(league.run(arguments)).exits(0);
    }
    shows_nothing_harmful(&league);

    // As an older version stored a role.
    let players = league.json(&["players"]);
    league
        .database
        .execute(&format!("UPDATE players SET player_json = REPLACE(player_json, '[2J', '{WRITTEN}')"));
    assert_eq!(league.json(&["players"]), players);

    let export = league.run(&["export"]).stdout;
    let edited = ["Rematch", "Friday", "Spring", "Ashley"].iter().fold(export, |export, word| {
        assert!(export.contains(word));
        export.replace(word, &format!("{word}{WRITTEN}"))
    });
    let restored = League::on(Database::sqlite());
    restored.scratch.write("export.json", edited);
    harmless(restored.run(&["import", "export.json"])).exits(0);
    shows_nothing_harmful(&restored);
}
