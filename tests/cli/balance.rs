//! `evenmatch balance` and `evenmatch rules`.

use serde_json::{Value, json};

use crate::support::{Scratch, project_file};

fn fixture(name: &str) -> String {
    project_file(&format!("crates/import/tests/roster/fixtures/{name}"))
}

/// Who plays with whom in the first split.
fn teams(result: &Value) -> Vec<Vec<String>> {
    let names = |team: &Value| {
        let players = team["players"].as_array().unwrap().iter();
        let mut names: Vec<_> = players.map(|player| player["name"].as_str().unwrap().to_owned()).collect();
        names.sort();
        names
    };
    result["splits"][0]["teams"].as_array().unwrap().iter().map(names).collect()
}

fn numbered_players(count: usize) -> String {
    (1..=count).map(|number| format!("p{number},{}\n", 5 + number * 7 % 19)).collect()
}

#[test]
fn the_readme_shows_what_its_first_command_prints() {
    let run = Scratch::new().run(&["balance", &project_file("examples/roster.csv"), "--seed", "1"]).exits(0);
    let first_split = run.stdout.split("\n\n").next().unwrap();
    assert!(
        std::fs::read_to_string(project_file("README.md")).unwrap().contains(first_split),
        "{first_split}"
    );
    assert_eq!(run.stderr, "");
}

#[test]
fn wishes_come_from_a_sign_up_and_from_flags_and_each_gets_its_verdict() {
    let roster = fixture("wishes.txt");
    let arguments =
        ["balance", &roster, "--seed", "1", "--wish-apart", "구름빵,와드요정", "--wish", "초코우유,새벽감성"];
    let result = Scratch::new().run(&[&arguments[..], &["--format", "json"]].concat()).exits(0).json();
    let wishes = result["splits"][0]["wishes"].as_array().unwrap();
    let asked: Vec<_> = wishes.iter().map(|wish| json!([wish["players"], wish["apart"]])).collect();
    let expected = json!([
        [["달빛검객", "정글의왕"], false],
        [["와드요정", "막타장인"], false],
        [["초코우유", "새벽감성"], false],
        [["구름빵", "와드요정"], true],
    ]);
    assert_eq!(json!(asked), expected);
    let blue = &teams(&result)[0];
    for wish in wishes {
        let [one, other] = [0, 1].map(|index| blue.iter().any(|name| wish["players"][index] == **name));
        assert_eq!(wish["granted"], wish["apart"] != (one == other), "{wish}");
    }
    for format in ["text", "chat"] {
        let run = Scratch::new().run(&[&arguments[..], &["--format", format]].concat()).exits(0);
        assert!(
            run.stdout.contains("Wish granted: ") && run.stdout.contains("구름빵 apart from 와드요정"),
            "{format}"
        );
    }
}

#[test]
fn thirteen_footballers_are_shown_position_by_position_with_a_keeper_each() {
    let roster = std::fs::read_to_string(fixture("thirteen-footballers.csv")).unwrap();
    let balance = |roster: &str, format| {
        Scratch::new()
            .pipe(roster, &["balance", "-", "--rules", "football", "--top", "1", "--format", format])
            .exits(0)
    };
    let result = balance(&roster, "json").json();
    let mut sizes: Vec<_> = teams(&result).iter().map(Vec::len).collect();
    sizes.sort();
    assert_eq!(
        (sizes, &result["optimal"], &result["splits"][0]["cost"]),
        (vec![6, 7], &json!(true), &json!(0.0))
    );
    let text = balance(&roster, "text").stdout;
    for (name, position) in [
        ("Al", "Keeper"),
        ("Ben", "Keeper"),
        ("Hal", "Defence"),
        ("Cal", "Attack"),
        ("Jo", "Attack"),
        ("Mo", "Attack"),
    ] {
        let line = text.lines().find(|line| line.split(' ').any(|word| word == name)).unwrap();
        assert!(line.trim_start().starts_with(position), "{text}");
    }
    let chat = balance(&roster.replace("gk", "def"), "chat").stdout;
    assert!(chat.contains("No Keeper in Blue, Red: take it in turns."), "{chat}");
}

#[test]
fn a_football_league_records_uneven_teams_and_makes_the_next() {
    let scratch = Scratch::new();
    let league = |arguments: &[&str]| {
        scratch
            .run(&[&["league", "--db", "sunday.db", "--format", "json"], arguments].concat())
            .exits(0)
            .json()
    };
    league(&["create", "Sunday", "--rules", "football"]);
    league(&["balance", &fixture("thirteen-footballers.csv")]);
    league(&["record", "3-1", "--stats", "Cal:goals=2"]);
    league(&["balance", "--sit", "Al"]);
    league(&["record", "red"]);
    let played = |name| league(&["player", name])["matches"].clone();
    assert_eq!([played("Al"), played("Ben"), played("Mo")], [1, 2, 2]);
}

#[test]
fn a_mismatch_that_totals_hide_is_warned_of_with_a_way_out_that_works() {
    let cases: [(_, &[&str], _, &[&str]); 2] = [
        ("fifteen-ratings.csv", &["--rules", "plain"], "\"plain-average\"", &["--rules", "plain-average"]),
        (
            "stars-and-zeros.csv",
            &["--rules", "aram"],
            "--lean lanes",
            &["--rules", "aram", "--lean", "lanes"],
        ),
    ];
    for (file, flags, advice, mended) in cases {
        let text = |flags: &[&str]| {
            Scratch::new().run(&[&["balance", &fixture(file), "--top", "1"], flags].concat()).exits(0).stdout
        };
        let warned = text(flags);
        assert!(warned.contains("Warning: ") && warned.contains(advice), "{warned}");
        assert!(
            !text(mended).contains("best players") && !text(mended).contains("the weakest players"),
            "{file}"
        );
    }
}

#[test]
fn json_has_the_worked_answer_under_the_fixed_keys() {
    let arguments = [
        "balance",
        &fixture("sheet.xlsx"),
        "--rules",
        "lol-strict",
        "--seed",
        "7",
        "--format",
        "json",
        "--all",
    ];
    let result = Scratch::new().run(&arguments).exits(0).json();
    let best = &result["splits"][0];
    assert_eq!(
        (&result["seed"], &result["optimal"], result["splits"].as_array().unwrap().len()),
        (&json!(7), &json!(true), 20)
    );
    assert_eq!(
        [&best["cost"], &best["gap"], &best["main_roles"], &best["bench"]],
        [&json!(1.56), &json!(1.56), &json!(7), &json!([])]
    );
    let team = best["teams"].as_array().unwrap().iter().find(|team| team["strength"] == 78.24).unwrap();
    let top = &team["players"][0];
    assert_eq!(
        [&top["name"], &top["role"], &top["strength"]],
        [&json!("Player1"), &json!("top"), &json!(21.0)]
    );
}

#[test]
fn teammatch_json_picks_its_own_rules() {
    let result =
        Scratch::new().run(&["balance", &fixture("teammatch.json"), "--format", "json"]).exits(0).json();
    assert_eq!((&result["rules"], &result["splits"][0]["gap"]), (&json!("teammatch"), &json!(1.0)));
}

#[test]
fn a_printed_rule_set_can_be_edited_and_used() {
    let scratch = Scratch::new();
    let toml = scratch.run(&["rules", "lol-strict"]).exits(0).stdout.replace("lane_limit = 8", "");
    scratch.write("mine.toml", format!("\u{FEFF}{}", toml.replace('\n', "\r\n")));
    let result = scratch
        .run(&["balance", &fixture("members.csv"), "--rules", "mine.toml", "--all", "--format", "json"])
        .exits(0)
        .json();
    assert_eq!(result["splits"].as_array().unwrap().len(), 80);
    scratch
        .write("bad.toml", "\nlane_wieght = 1")
        .run(&["balance", &fixture("members.csv"), "--rules", "bad.toml"])
        .exits(2)
        .says("bad.toml: line 2");
    scratch.run(&["rules"]).exits(0).says("overwatch");
}

#[test]
fn the_rule_set_in_the_manual_works() {
    let manual = std::fs::read_to_string(project_file("docs/rule-sets.md")).unwrap();
    let block = |start: &str| manual.split(start).nth(1).unwrap().split("```").next().unwrap().to_owned();
    let scratch = Scratch::new();
    scratch
        .write("futsal.toml", block("```toml\n"))
        .pipe(&block("```csv\n"), &["balance", "-", "--rules", "futsal.toml"])
        .exits(0)
        .says("Keeper");
}

#[test]
fn no_valid_split_exits_1_with_the_conflict_and_the_nearest() {
    let roster = ["top", "top", "jg", "jg", "mid", "mid", "mid", "bot", "sup", "sup"].iter().enumerate();
    let roster: String = roster.map(|(number, role)| format!("p{number},G3,{role}\n")).collect();
    let run =
        Scratch::new().pipe(&roster, &["balance", "-", "--rules", "lol-strict", "--format", "json"]).exits(1);
    let result = run.says("only one player lists Bot (p7)").json();
    assert_eq!((&result["splits"], &result["conflict"]["players"]), (&json!([]), &json!(["p7"])));
    assert_eq!(result["nearest"]["breaks"].as_array().unwrap().len(), 1);
    Scratch::new().pipe(&roster, &["balance", "-"]).exits(0).says("! Autofilled: p");
}

#[test]
fn faults_exit_2_with_line_text_and_fix_in_either_language() {
    let roster = "a,G3,top\n민수 골두3 탑\nc,G3,top,Pc\n";
    let run = Scratch::new()
        .pipe(roster, &["balance", "-"])
        .exits(2)
        .says("line 2: 민수 골두3 탑")
        .says("Did you mean \"골드3\"?")
        .says("line 3");
    assert_eq!(run.stdout, "");
    Scratch::new().pipe(roster, &["balance", "-", "--lang", "ko"]).exits(2).says("2번째 줄");
    Scratch::new().run(&["balance", "missing.csv"]).exits(2).says("no such file");
}

#[test]
fn help_and_usage_errors_speak_korean() {
    let scratch = Scratch::new();
    scratch.run(&["--lang", "ko", "balance", "--help"]).exits(0).says("같은 팀에 넣을 사람들");
    scratch
        .run(&["--lang", "ko", "balance", "x", "--formt", "json"])
        .exits(2)
        .says("혹시 이것인가요? --format");
    scratch.run(&["--lang", "ko", "balance", "x", "--time-limit", "0"]).exits(2).says("쓸 수 없는 값");
}

#[test]
fn warnings_and_party_costs_are_said() {
    let giant = format!("giant,40\n{}", (1..10).map(|number| format!("p{number},5\n")).collect::<String>());
    Scratch::new().pipe(&giant, &["balance", "-"]).exits(0).says("no fair split exists").says("Lopsided: ");
    let party =
        format!("a,28\nb,27\nc,26\n{}", (1..8).map(|number| format!("p{number},12\n")).collect::<String>());
    Scratch::new()
        .pipe(&party, &["balance", "-", "--rules", "plain", "--together", "a,b,c"])
        .exits(0)
        .says("Keeping a + b + c together widens the gap by about 32.");
}

#[test]
fn a_party_that_the_bench_parts_is_named() {
    let twelve = (1..=12).map(|number| format!("p{number},{number}\n")).collect::<String>();
    let said = |party| Scratch::new().pipe(&twelve, &["balance", "-", "--together", party]).exits(0);
    said("p1,p2,p12").says("The bench goes by turns, and parts p12 from p1, p2.");
    for whole in ["p1,p2", "p11,p12"] {
        assert!(!said(whole).stdout.contains("goes by turns"));
    }
}

#[test]
fn flags_change_players_without_editing_the_file() {
    let flags = "balance - --format json --pin p1=mid --pin p1=red --apart p1,p2 --tier p3=D1 --adjust p3=+2 --pin p3=top --sit p4 --play p12";
    let result =
        Scratch::new().pipe(&numbered_players(12), &flags.split(' ').collect::<Vec<_>>()).exits(0).json();
    let best = &result["splits"][0];
    assert_eq!(
        (&best["teams"][1]["players"][2]["name"], &best["bench"]),
        (&json!("p1"), &json!(["p4", "p11"]))
    );
    assert!(teams(&result)[0].contains(&"p2".to_owned()));
    assert!((0..2).any(|side| best["teams"][side]["players"][0]["strength"] == 30.0));
    Scratch::new()
        .pipe(&numbered_players(10), &["balance", "-", "--sit", "nobody"])
        .exits(2)
        .says("Nobody on the roster");
}

#[test]
fn an_evening_runs_on_the_commands_own_json() {
    let scratch = Scratch::new();
    scratch.write("roster.csv", numbered_players(12));
    let balance = |flags: &str| {
        scratch.run(&format!("balance roster.csv --format json {flags}").split(' ').collect::<Vec<_>>())
    };
    let first = balance("--seed 3 --pick 2 --save one.json").exits(0).json();
    assert_eq!(first["splits"][0], balance("--seed 3").json()["splits"][1]);
    assert_eq!(balance("--after one.json").exits(0).json()["splits"][0]["bench"], json!(["p9", "p10"]));
    let mut swapped = teams(&balance("--after one.json --swap-sides").exits(0).json());
    swapped.reverse();
    assert_eq!(swapped, teams(&first));
    balance("--after one.json --save one.json").exits(2).says("would overwrite");
    balance("--after roster.csv").exits(2).says("not a result");
    balance("--keep-teams").exits(2).says("earlier game");
}

#[test]
fn names_stay_text_in_chats_and_spreadsheets() {
    let roster = "@everyone,10\n=1+1,11\n**민수**,18\nsnake_case,19";
    let run = |format| {
        Scratch::new().pipe(roster, &["balance", "-", "--rules", "plain", "--format", format]).exits(0)
    };
    let chat = run("chat").says("＠everyone").says("snake_case").stdout;
    assert!(!chat.contains(['@', '*']) && chat.lines().count() < 10);
    assert!(run("csv").says(",'=1+1,").says(",'@everyone,").stdout.starts_with('\u{FEFF}'));
}

#[test]
fn columns_line_up_under_hangul() {
    let run = Scratch::new()
        .pipe(
            "가나다라,10\nab,11\nc,18\nd,19",
            &["balance", "-", "--rules", "plain", "--top", "1", "--pin", "d=blue"],
        )
        .exits(0);
    assert!(
        run.stdout.contains("  d         19.00") && run.stdout.contains("  가나다라  10.00"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_large_lobby_is_not_called_optimal_without_proof() {
    let roster = project_file("benches/balance/lobbies/100-1.csv");
    let result =
        Scratch::new().run(&["balance", &roster, "--time-limit", "0.3", "--format", "json"]).exits(0).json();
    assert_eq!((&result["optimal"], teams(&result).len()), (&json!(false), 20));
    assert!(result["lower_bound"].as_f64().unwrap() < result["splits"][0]["cost"].as_f64().unwrap());
}

#[test]
fn a_closed_pipe_is_a_quiet_ending() {
    use std::process::Stdio;
    let scratch = Scratch::new();
    scratch.write("roster.csv", numbered_players(16));
    let mut command = scratch.command(&["balance", "roster.csv", "--rules", "plain", "--all"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

/// The kernel says when the handler is set, so the test need not guess how long that takes.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::process::{Command, Stdio};
    let (scratch, roster) = (Scratch::new(), project_file("benches/balance/lobbies/100-1.csv"));
    let mut command = scratch.command(&["balance", &roster, "--time-limit", "120", "--format", "json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let id = child.id();
    let catches_sigint = || {
        let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_sigint() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {id}")]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("The search was stopped"));
    assert_eq!(teams(&serde_json::from_slice(&output.stdout).unwrap()).len(), 20);
}

#[test]
fn a_roster_is_shown_in_the_reader_s_language() {
    let shown =
        Scratch::new().pipe("Ash G3 top/mid\nOak 14.5 bot", &["roster", "-", "--lang", "ko"]).exits(0);
    shown.says("골드 3").says("탑").says("미드").says("14.5");
}
