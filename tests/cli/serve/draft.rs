//! A captains' draft with no league.

use serde_json::{Value, json};

use super::{Reply, Server};
use crate::support::texts;

const ROSTER: &str = "Ash 9\nBirch 8\nCedar 6\nElm 5\nFir 3\nOak 1";

fn draft(server: &Server, mut request: Value) -> Reply {
    request["rules"] = json!("plain");
    request["roster"] = request.get("roster").cloned().unwrap_or(json!(ROSTER));
    server.json("POST /api/v1/draft", "", request)
}

#[test]
fn picks_go_in_their_order_and_the_fairest_finish_follows_them() {
    let server = Server::start(&[]);
    let after = |order, picks: &[&str]| {
        draft(&server, json!({ "captains": ["birch", "Ash"], "order": order, "picks": picks })).is(200)
    };
    let begun = after("snake", &[]);
    assert_eq!((&begun["turns"], &begun["fairest"]["gap"]), (&json!([0, 1, 1, 0]), &json!(0.0)));
    assert_eq!(begun["fairest"]["picks"], json!([["Elm", "Fir"], ["Cedar", "Oak"]]));
    assert_eq!(after("snake", &["Cedar"])["fairest"]["gap"], 2.0);
    let picks = ["Cedar", "Elm", "Fir", "Oak"];
    for (order, first) in [("snake", ["Birch", "Cedar", "Oak"]), ("alternate", ["Birch", "Cedar", "Fir"])] {
        let done = after(order, &picks);
        assert_eq!(
            (texts(&done["teams"][0]["players"], "name"), &done["turns"]),
            (first.map(String::from).into(), &json!([]))
        );
    }
}

#[test]
fn marked_captains_survive_the_rows_and_the_weaker_picks_first() {
    let server = Server::start(&[]);
    let roster = ROSTER.replace(' ', " / ").replace("/ 9", "/ 9 / captain").replace("/ 1", "/ 1 / captain");
    let players = &server.send("POST /api/v1/roster?rules=plain", &[], roster).is(200)["players"];
    let begun = draft(&server, json!({ "roster": null, "players": players })).is(200);
    assert_eq!(texts(&begun["teams"], "captain"), ["Oak", "Ash"]);
}

#[test]
fn what_cannot_be_drafted_is_refused() {
    let server = Server::start(&[]);
    for (request, status, code) in [
        (json!({ "captains": ["Ash", "Birch"], "picks": ["Ash"] }), 409, "bad-move"),
        (json!({ "captains": ["Ash", "Birch"], "picks": ["Elm", "Elm"] }), 409, "bad-move"),
        (json!({ "picks": ["Nobody"] }), 400, "unknown-player"),
        (json!({ "captains": ["Ash", "ash"] }), 400, "repeated-player"),
        (json!({ "captains": ["Ash", "Birch", "Elm"], "teams": 2 }), 400, "bad-cup"),
        (json!({ "teams": 0 }), 400, "bad-cup"),
        (json!({ "team_size": 4 }), 400, "bad-cup"),
    ] {
        draft(&server, request).fails(status, code);
    }
}
