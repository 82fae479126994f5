//! A problem is a code, its arguments and a remedy.

use evenmatch_words::Code;
use itertools::Itertools;
use serde_json::{Value, json};

use super::Server;
use crate::support::{list, project_file};

#[test]
fn a_problem_has_its_values_as_data_and_each_door_words_the_remedy() {
    let server = Server::start(&[]);
    let sheet = "date,winner,loser\n01/02/03,Ash,Oak\n";
    let reply = server.send("POST /api/v1/rate", &[], sheet);
    assert!(!reply.fails(400, "bad-sheet").contains("--"));
    let remedy = json!({ "action": "order-dates", "field": "dates", "values": ["ymd", "dmy", "mdy"] });
    assert_eq!(reply.is(400)["remedy"], remedy);
    server.send("POST /api/v1/rate?dates=dmy", &[], sheet).is(200);
    server.scratch.pipe(sheet, &["rate", "-"]).exits(2).says("--dates dmy");

    let missing = server.league().call(&server, "GET /matches/7", Value::Null).is(404);
    assert_eq!((&missing["arguments"], &missing["remedy"]), (&json!({ "number": "7" }), &Value::Null));
}

#[test]
fn a_new_league_says_why_its_first_evening_has_no_teams() {
    let request = json!({ "name": "Few", "evening": { "roster": "Ash\nOak" } });
    let evening = &Server::start(&[]).json("POST /api/v1/leagues", "", request).is(201)["evening"];
    assert_eq!((list(&evening["present"]).len(), &evening["proposal"]), (2, &Value::Null));
    assert!(evening["notes"].to_string().contains("10 players"), "{evening}");
}

#[test]
fn the_document_lists_every_code() {
    let document = Server::start(&[]).send("GET /api/openapi.json", &[], "").is(200);
    let listed = list(&document["components"]["schemas"]["Error"]["properties"]["code"]["enum"]);
    assert!(listed.iter().eq(Code::ALL.iter().map(|code| code.name()).collect_vec().iter()));
}

#[test]
fn every_route_refuses_an_unknown_parameter() {
    let server = Server::start(&[]);
    let league = server.league();
    let document = server.send("GET /api/openapi.json", &[], "").is(200);
    for (path, methods) in document["paths"].as_object().unwrap() {
        let path = path.split('/').map(|part| if part.starts_with('{') { "1" } else { part }).join("/");
        for method in methods.as_object().unwrap().keys() {
            let reply =
                server.json(&format!("{} {path}?sead=1", method.to_uppercase()), &league.token, json!({}));
            assert!(reply.fails(400, "bad-request").contains("sead"), "{method} {path}");
        }
    }
    let roster = "a,1\nb,2";
    let reply =
        server.json("POST /api/v1/balance", "", json!({ "roster": roster, "rules": "plain", "sead": 1 }));
    assert!(reply.fails(400, "bad-request").contains("sead"));
    assert!(
        league
            .call(&server, "POST /evening/balance", json!({ "sead": 1 }))
            .fails(400, "bad-request")
            .contains("sead")
    );
}

#[test]
fn no_words_outside_the_terminal_name_a_flag_or_a_command() {
    let crates = std::fs::read_dir(project_file("crates")).unwrap();
    let folders = crates.filter_map(|folder| std::fs::read_dir(folder.unwrap().path().join("words")).ok());
    let mut files = folders.flatten().map(|file| file.unwrap().path()).collect_vec();
    assert!(files.len() > 20);
    let pages = std::fs::read_dir(project_file("crates/web/assets/words")).unwrap();
    files.extend(pages.map(|file| file.unwrap().path()));
    for file in files {
        for line in std::fs::read_to_string(&file).unwrap().lines() {
            let names_a_flag = line.split("--").skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
            assert!(!names_a_flag && !line.contains("evenmatch league"), "{}: {line}", file.display());
        }
    }
}
