//! Statistics on their way into a league, and out again.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::replay::replay;
use crate::support::{list, reference_file, texts};

const DECLARED: &str = r#"
[[statistics]]
id = "gibs"
en = "Gibs"
ko = "확인 사살"

[[statistics]]
id = "damage_taken"
aliases = ["DT"]
better = "lower"
"#;

const SHEET: &str = "match,date,team,player,rank,score,role,champion,length,K/D/A,CS,Gold,딜량,vision,gibs,DT
1,2026-03-05,A,Ash,1,13,medic,Jett,31:20,3/1/7,150,12.3k,\"20,001\",9,6,-1.25
1,2026-03-05,A,Elm,1,13,,,,,,,,,,
1,2026-03-05,B,Oak,2,7,scout,,31:20,0/3/0,,,0,,0,
";

fn under(rules: &str) -> League {
    let league = League::on(Database::sqlite());
    league.set_rules(rules);
    league
}

impl League {
    fn set_rules(&self, rules: &str) {
        self.scratch.write("rules.toml", rules);
        let exists = !list(&self.json(&["list"])["leagues"]).is_empty();
        self.json(
            &[if exists { &["settings"][..] } else { &["create", "Friday"] }, &["--rules", "rules.toml"]]
                .concat(),
        );
    }

    /// A player's role and line in a match, without what is absent.
    fn seat(&self, number: u32, name: &str) -> Value {
        let game = self.json(&["match", &number.to_string()]);
        let mut seats = list(&game["teams"]).iter().flat_map(|team| list(&team["players"]));
        let seat = seats.find(|seat| seat["name"] == name).unwrap();
        let line = seat["performance"].as_object().cloned().unwrap_or_default();
        let role = ("role".to_owned(), seat["role"].clone());
        Value::Object(line.into_iter().chain([role]).filter(|(_, value)| !value.is_null()).collect())
    }

    fn csv(&self, table: &str) -> String {
        self.run(&["export", "--format", "csv", "--table", table]).exits(0).stdout
    }

    fn paste(&self, table: &str, arguments: &[&str]) -> crate::support::Run {
        self.scratch.pipe(table, &self.arguments(&[arguments, &["--scoreboard", "-"]].concat()))
    }
}

#[test]
fn a_sheet_comes_in_whole_and_declaring_its_other_columns_completes_it() {
    for rules in ["", "name = 'x'\n[[roles]]\nid = 'medic'\n[[roles]]\nid = 'scout'\n"] {
        let league = under(rules);
        league.scratch.write("games.csv", SHEET);
        league.run(&["import", "games.csv"]).exits(0).says("not kept: gibs, DT").says("[[statistics]]");
        let mut whole = json!({
            "role": "medic", "champion": "Jett", "kills": 3, "deaths": 1, "assists": 7, "cs": 150, "gold": 12300,
            "damage": 20001, "vision": 9,
        });
        assert_eq!([league.seat(1, "Ash"), league.seat(1, "Elm")], [whole.clone(), json!({})]);
        let game = league.json(&["match", "1"]);
        assert_eq!((&game["duration"], &game["teams"][1]["score"]), (&json!(1880), &json!(7.0)));

        league.set_rules(&format!("{rules}{DECLARED}"));
        let report = league.json(&["import", "games.csv"]);
        assert_eq!(
            [&report["matches_added"], &report["completed"], &report["notes"]],
            [&json!(0), &json!([1]), &json!([])]
        );
        whole["stats"] = json!({ "gibs": 6.0, "damage_taken": -1.25 });
        assert_eq!(league.seat(1, "Ash"), whole);
        assert_eq!(league.seat(1, "Oak")["stats"], json!({ "gibs": 0.0 }));
    }
}

#[test]
fn a_bad_cell_stops_an_import_and_not_a_rating() {
    let league = under(DECLARED);
    league.scratch.write("games.csv", SHEET.replace("12.3k", "lots"));
    league.run(&["import", "games.csv"]).exits(2).says("line 2: \"lots\" under \"Gold\"");
    league.scratch.run(&["rate", "games.csv"]).exits(0).says("Ash");
}

#[test]
fn a_real_history_is_completed_and_goes_out_and_in_again() {
    let Some(file) = reference_file("groups/rtcw_pickups.csv") else { return };
    let league = under("");
    let added = league.json(&["import", &file])["matches_added"].as_u64().unwrap();
    league.set_rules(DECLARED);
    let again = league.json(&["import", &file]);
    assert_eq!((&again["matches_added"], list(&again["completed"]).len() as u64), (&json!(0), added));
    let fresh = under(DECLARED);
    fresh.import("out.csv", league.csv("matches"));
    assert!(
        fresh.csv("matches") == league.csv("matches") && fresh.json(&["stats"]) == league.json(&["stats"])
    );
}

fn ten() -> Vec<Vec<String>> {
    ["Blue", "Red"].map(|side| (0..5).map(|seat| format!("{side}{seat}#KR1")).collect()).into()
}

#[test]
fn a_replay_gives_the_declared_statistics_that_are_its_fields() {
    let league = under("");
    let file = replay(&ten(), 0, 1800, |seat| [seat as u32, 2, 4]);
    league.import("game.rofl", &file);
    league.set_rules(&format!("{DECLARED}[[statistics]]\nid = 'camps'\naliases = ['neutralMinionsKilled']"));
    assert_eq!(league.import("game.rofl", &file)["completed"], json!([1]));
    assert_eq!(league.seat(1, "Red2#KR1")["stats"], json!({ "camps": 12.0 }));
}

#[test]
fn a_sheet_s_rough_figures_are_no_other_game() {
    let sheet = |damage: &str| {
        let row = |seat| format!("1,2026-03-05,{},p{seat},{},{seat}/2/4,{damage}\n", seat / 3, seat / 3);
        format!("match,date,team,player,rank,kda,damage\n{}", (0..6).map(row).join(""))
    };
    let league = under("");
    league.import("exact.csv", sheet("12345"));
    assert_eq!(league.import("rough.csv", sheet("12.3k"))["repeats"], 1);
    league.scratch.write("other.csv", sheet("15000"));
    assert_eq!(league.stops(&["other.csv"])["in_conflict"], 1);
}

#[test]
fn a_typed_name_lands_under_its_statistic_s_id() {
    let league = under(DECLARED);
    league.duel("Ash", "Oak");
    league.json(&["correct", "1", "--stats", "Ash:K=3,딜=1.2k,확인사살=2,dt=0.5,Saves=1"]);
    let expected =
        json!({ "kills": 3, "damage": 1200, "stats": { "gibs": 2.0, "damage_taken": 0.5, "saves": 1.0 } });
    assert_eq!(league.seat(1, "Ash"), expected);
    league.run(&["correct", "1", "--stats", "Ash:kills=1,킬=2"]).exits(2).says("twice");
    league.run(&["correct", "1", "--stats", "Ash:kills=1.5"]).exits(2).says("whole number");
}

#[test]
fn a_pasted_table_becomes_the_scoreboard_and_is_undone() {
    on_both(|league| {
        league.set_rules(DECLARED);
        let table = "Name  Role  K/D/A  Gibs  Revives  Score  Length\nash  Medic  3/1/7  2  5  13  31:20\nOak#KR1  -  0/3/0  -  1  7  -";
        let record = ["record", "blue", "--blue", "Ash,Elm", "--red", "Oak", "--new-players"];
        league
            .paste(table, &record)
            .exits(0)
            .says("not kept: Revives")
            .says("without a line of the scoreboard: Elm.");
        let before =
            json!({ "role": "Medic", "kills": 3, "deaths": 1, "assists": 7, "stats": { "gibs": 2.0 } });
        assert_eq!(league.seat(1, "Ash"), before);
        let game = league.json(&["match", "1"]);
        assert_eq!((&game["duration"], &game["teams"][0]["score"]), (&json!(1880), &json!(13.0)));

        let second = "닉네임,킬,딜량,점수\nAsh,4,,1\nElm,1,900,1\nOak,,,5";
        let answer = league.paste(second, &["correct", "1", "--format", "json"]).exits(0).json();
        assert_eq!(
            (texts(&answer["notes"], "code"), &answer["teams"][0]["score"]),
            (vec!["scores-not-taken".into()], &json!(13.0))
        );
        assert_eq!([&league.seat(1, "Ash")["kills"], &league.seat(1, "Ash")["deaths"]], [4, 1]);
        assert_eq!(league.seat(1, "Elm"), json!({ "kills": 1, "damage": 900 }));
        league.json(&["undo"]);
        assert_eq!([league.seat(1, "Ash"), league.seat(1, "Elm")], [before, json!({})]);
    });
}

#[test]
fn a_refused_table_changes_and_records_nothing() {
    let league = under("");
    league.duel("Ash", "Oak");
    league.json(&["add", "Elm"]);
    let before = league.export();
    for (table, says) in [
        ("name,kills\nAsh,1\nElm,2\nOaks,3", &["Elm did not play", "Did you mean \"Oak\""][..]),
        ("name,kills\nAsh,1\nASH,2", &["two rows", "lines 2 and 3"]),
        ("name,gibs\nAsh,1", &["No header names a statistic", "name,gibs"]),
        ("name,kills\nAsh,many", &["line 2: \"many\" under \"kills\""]),
        ("", &["needs a header"]),
    ] {
        for command in [&["correct", "1"][..], &["record", "red", "--blue", "Ash", "--red", "Oak"]] {
            let run = league.paste(table, command).exits(2);
            assert!(says.iter().all(|text| run.stderr.contains(text)), "{}", run.stderr);
        }
    }
    assert_eq!(league.export(), before);
}

#[test]
fn the_matches_csv_imports_back_as_nothing_new_and_whole_into_a_fresh_league() {
    let rules = format!(
        "{DECLARED}[[statistics]]\nid = 'score'\n[[statistics]]\nid = 'goals'\n[[statistics]]\nid = 'round'"
    );
    let league = under(&rules);
    league.import("games.csv", SHEET.replace(",score,", ",team score,"));
    let stats = "Ash:score=250,goals=2,round=3,saves=1.234,+1=0.1,date=5,rank=-2,points=7";
    league.json(&[
        "record",
        "2-1",
        "--blue",
        "Ash",
        "--red",
        "Oak",
        "--stats",
        stats,
        "--stats",
        "Oak:goals=0",
    ]);
    let csv = league.csv("matches");
    let header = "vision,score,seconds,gibs,damage_taken,stat:score,goals,stat:round,stat:+1,stat:date,stat:points,stat:rank,stat:saves";
    assert!(csv.lines().next().unwrap().ends_with(header), "{csv}");
    let report = league.import("out.csv", &csv);
    assert_eq!([&report["repeats"], &report["notes"]], [&json!(2), &json!([])]);
    let fresh = under(&rules);
    assert_eq!(fresh.import("out.csv", &csv)["notes"], json!([]));
    assert_eq!((fresh.csv("matches"), fresh.seat(2, "Ash")), (csv, league.seat(2, "Ash")));
}

#[test]
fn tables_have_the_columns_that_the_game_has_under_their_labels() {
    let league = under(DECLARED);
    for gibs in ["Ash:gibs=2,assists=1", "Ash:gibs=5"] {
        league.json(&["record", "blue", "--blue", "Ash", "--red", "Oak", "--new-players", "--stats", gibs]);
    }
    league.duel("Ash", "Oak");
    for command in [&["stats"][..], &["player", "Ash"], &["match", "1"]] {
        let text = league.run(command).exits(0).says("Assists  Gibs").stdout;
        assert!(
            ["CS", "Gold", "Vision", "KDA", "K/D/A", "Champion", "damage_taken"]
                .iter()
                .all(|word| !text.contains(word)),
            "{text}"
        );
        league.run(&[command, &["--lang", "ko"]].concat()).exits(0).says("확인 사살");
    }
    assert_eq!(league.json(&["player", "Ash"])["averages"], json!({ "assists": 1.0, "gibs": 3.5 }));
    let csv = league.csv("stats");
    let [header, ash, oak] = csv.lines().collect_array().unwrap();
    assert!(
        header.ends_with("period,gibs,damage_taken") && ash.ends_with("all,3.5,") && oak.ends_with("all,,"),
        "{csv}"
    );
}
