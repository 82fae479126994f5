//! The same seats have the same numbers, and shown numbers add up.

use itertools::Itertools;
use serde_json::{Value, json};

use super::Server;
use crate::support::{Scratch, list, project_file};

fn post(server: &Server, path: &str, body: &Value) -> Value {
    let headers = [("content-type", "application/json")];
    server.send(&format!("POST /api/v1/{path}"), &headers, body.to_string()).is(200)
}

/// Everyone plays mid alone, so eight are autofilled.
fn ten_mids() -> Vec<Value> {
    let row = |number| json!({ "name": format!("Mid{number}"), "tier": 11 + number, "main_roles": ["mid"] });
    (0..10).map(row).collect()
}

#[test]
fn locked_seats_keep_their_strengths_in_a_balance_and_by_hand() {
    let server = Server::start(&[]);
    let mut players = ten_mids();
    let free = post(&server, "balance", &json!({ "players": players, "seed": 1 }))["splits"][0].clone();
    let mut seats = vec![Vec::new(); 2];
    for (side, team) in list(&free["teams"]).iter().enumerate() {
        for seat in list(&team["players"]) {
            let row = players.iter_mut().find(|row| row["name"] == seat["name"]).unwrap();
            row["locked_role"] = seat["role"].clone();
            row["pinned_team"] = side.into();
            seats[side].push(json!({ "name": seat["name"], "role": seat["role"] }));
        }
    }
    assert_eq!(post(&server, "balance", &json!({ "players": players }))["splits"][0], free);
    for players in [players, ten_mids()] {
        assert_eq!(post(&server, "evaluate", &json!({ "players": players, "teams": seats }))["split"], free);
    }
}

#[test]
fn a_pin_makes_a_role_the_players_own_and_a_lock_does_not() {
    let server = Server::start(&[]);
    let is_autofilled = |mut request: Value| {
        request["players"] = ten_mids().into();
        let answer = post(&server, "balance", &request);
        let mut seats = list(&answer["splits"][0]["teams"]).iter().flat_map(|team| list(&team["players"]));
        let seat = seats.find(|seat| seat["name"] == "Mid0").unwrap();
        assert_eq!(seat["role"], "top");
        seat["autofill"].clone()
    };
    assert_eq!(is_autofilled(json!({ "lock": ["Mid0=top"] })), true);
    assert_eq!(is_autofilled(json!({ "pin": ["Mid0=top"] })), false);
    assert_eq!(is_autofilled(json!({ "pin": ["Mid0=top"], "lock": ["Mid0=top"] })), false);
}

#[test]
fn a_chat_shows_the_sums_of_seats_rounded_to_tenths() {
    let scratch = Scratch::new();
    scratch.write("four.txt", "A, 10.14\nB, 20.14\nC, 14.96\nD, 15.25\n");
    let chat = scratch.run(&["balance", "four.txt", "--rules", "plain", "--format", "chat"]).exits(0).stdout;
    // Exactly, the totals are 30.28 and 30.21.
    for figure in ["(30.2)\nB, A", "(30.3)\nD, C", "Gap 0.1"] {
        assert!(chat.contains(figure), "{chat}");
    }
}

#[test]
fn a_terminals_totals_are_the_sums_of_its_columns() {
    let scratch = Scratch::new();
    let rows = (0..10).map(|number| format!("Mid{number},{:.2},mid\n", 11.11 + 1.37 * f64::from(number)));
    scratch.write("mids.csv", format!("name,tier,roles\n{}", rows.collect::<String>()));
    let text = scratch.run(&["balance", "mids.csv", "--top", "1"]).exits(0).stdout;
    let hundredths = |word: &str| Some((word.parse::<f64>().ok()? * 100.0).round() as i64);
    let numbers = |line: &str| line.split([' ', ',']).filter_map(hundredths).collect_vec();
    let lines = text.lines().map(numbers).collect_vec();
    // A seat's line has blue's tier and strength, and then red's strength and tier.
    let sums = [1, 2].map(|column| lines[2..7].iter().map(|seat| seat[column]).sum::<i64>());
    assert_eq!(lines[1], sums, "{text}");
    assert_eq!(lines[0][0], (sums[0] - sums[1]).abs(), "{text}");
}

#[test]
fn remarks_have_no_solver_talk() {
    let scratch = Scratch::new();
    scratch
        .write("many.txt", (0..60).map(|number| format!("Owl{number}, {}\n", 10 + number * 7 % 31)).join(""));
    let roster = project_file("examples/roster.csv");
    for arguments in [["many.txt", "--time-limit", "0.01"], [&roster, "--together", "Ward Bot,Last Hit"]] {
        for lang in ["en", "ko"] {
            let text = scratch.run(&[&["balance", "--lang", lang], &arguments[..]].concat()).exits(0).stdout;
            for word in ["불균형 점수", "시드", "증명", "cost", "roved"] {
                assert!(!text.contains(word), "{word} in {text}");
            }
        }
    }
}
