//! Ratings, comparisons and forecasts for a service that has its matches as JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Reply, Server, read};
use crate::support::{list, texts};

fn post(server: &Server, route: &str, body: Value) -> Reply {
    server.json(&format!("POST /api/v1{route}"), "", body)
}

/// The example's matches without their tiers, as a sheet and as a list with red first.
fn example() -> (String, Vec<Value>) {
    let text = String::from_utf8(read("examples/matches.csv")).unwrap();
    let rows = text.lines().map(|line| line.split(',').collect_vec()).collect_vec();
    let sheet = rows.iter().map(|row| [&row[..5], &row[6..]].concat().join(",")).join("\n");
    let listed = rows[1..].chunk_by(|one, other| one[0] == other[0]).map(|rows| {
        let sides = ["red", "blue"].map(|side| rows.iter().filter(|row| row[2] == side).collect_vec());
        let seat = |row: &&Vec<&str>| json!({ "name": row[3], "role": row[4] });
        let teams = sides.iter().map(|side| side.iter().map(seat).collect_vec()).collect_vec();
        let ranks = sides.iter().map(|side| u8::from(side[0][6] != "win")).collect_vec();
        json!({ "id": rows[0][0], "date": rows[0][1], "teams": teams, "ranks": ranks, "first_side": 1 })
    });
    (sheet, listed.collect())
}

#[test]
fn listed_matches_rate_and_compare_as_their_sheet_does() {
    let (server, (sheet, matches)) = (Server::start(&[]), example());
    let by_sheet = |route: &str| server.send(&format!("POST /api/v1{route}"), &[], &sheet).is(200);
    let auto = by_sheet("/rate");
    assert_eq!(post(&server, "/rate", json!({ "matches": matches })).is(200), auto);
    assert_eq!(post(&server, "/rate", json!({ "matches": sheet, "system": null })).is(200), auto);
    let files =
        [json!(matches).to_string(), json!({ "matches": matches }).to_string(), matches.iter().join("\n")];
    for file in files {
        assert_eq!(server.send("POST /api/v1/rate", &[], file).is(200), auto);
    }

    let elo = json!({ "matches": matches, "system": "elo", "settings": { "k": 12 }, "visible": true });
    assert_eq!(
        post(&server, "/rate?system=ladder&set=k%3D50", elo).is(200),
        by_sheet("/rate?system=elo&set=k%3D12&visible=true")
    );
    let compare =
        json!({ "matches": matches, "systems": ["elo", "ladder"], "settings": { "elo": { "k": 12 } } });
    assert_eq!(
        post(&server, "/compare", compare).is(200),
        by_sheet("/compare?system=elo&system=ladder&set=elo.k%3D12")
    );
}

#[test]
fn a_forecast_is_the_prediction_that_rating_the_match_would_make() {
    let (server, (_, matches)) = (Server::start(&[]), example());
    let rated = post(&server, "/rate?predictions=true", json!({ "matches": matches })).is(200);
    let predicted = list(&rated["predictions"]).last().unwrap();
    let (last, earlier) = matches.split_last().unwrap();
    let upcoming = json!([{ "teams": last["teams"], "first_side": 1, "date": last["date"] }]);
    let answer = post(&server, "/forecast", json!({ "matches": earlier, "upcoming": upcoming })).is(200);
    let forecast = &answer["forecasts"][0];
    assert_eq!((&predicted["team_a"], &answer["matches"]), (&json!("1"), &json!(59)));
    let [expected, probability] =
        [&forecast["expected"][1], &predicted["probability"]].map(|it| it.as_f64().unwrap());
    assert!(
        (expected - probability).abs() < 1e-12 && (probability - 0.5).abs() > 0.01,
        "{expected} {probability}"
    );
    assert_eq!(
        forecast["pairs"],
        json!([{ "team_a": 0, "team_b": 1, "probability": forecast["expected"][0] }])
    );
}

#[test]
fn a_stranger_is_noted_and_starts_from_the_roster() {
    let server = Server::start(&[]);
    let request = json!({
        "matches": [{ "teams": [["Ash#KR1"], [7]], "scores": [3, 1] }],
        "roster": [{ "name": "Smurf", "tier": "Master" }],
        "system": "elo",
        "upcoming": [{ "teams": [["ash"], ["7"]] }, { "teams": [["Smurf"], ["Ash"], ["Nobody"]] }],
    });
    let answer = post(&server, "/forecast", request).is(200);
    let [rematch, three] = list(&answer["forecasts"]) else { panic!("{answer}") };
    assert_eq!(rematch["teams"], json!([["Ash#KR1"], ["7"]]));
    // Elo's 32 points between them.
    assert!((rematch["expected"][0].as_f64().unwrap() - 0.545_922).abs() < 1e-6);
    assert!(three["expected"][0].as_f64().unwrap() > 0.9 && list(&three["pairs"]).len() == 3);
    assert_eq!(
        answer["notes"],
        json!(["In none of the matches, and so counted as new players: Smurf, Nobody (2 in all)."])
    );
}

#[test]
fn each_slip_is_named_with_its_match() {
    let server = Server::start(&[]);
    let good = json!({ "teams": [["Total"], ["Doe, Jo"]], "ranks": [1, 2] });
    let teams = &good["teams"];
    for (bad, said) in [
        (json!({ "teams": teams }), "needs ranks or scores"),
        (json!({ "teams": teams, "winner": 1 }), "unknown field `winner`"),
        (json!({ "teams": teams, "ranks": [1] }), "ranks needs one number for each of the 2 teams"),
        (json!({ "teams": teams, "ranks": [1, 2], "scores": [1, 2, 3] }), "scores needs one number"),
        (json!({ "teams": [["A"], []], "ranks": [1, 2] }), "each with a player"),
        (json!({ "teams": [["A"], ["A"]], "ranks": [1, 2] }), "plays twice"),
        (json!({ "teams": [["A"], [{ "nmae": "B" }]], "ranks": [1, 2] }), "a player is a name"),
        (json!({ "teams": teams, "ranks": [1, 2], "first_side": 2 }), "from 0 to 1"),
        (json!({ "teams": teams, "ranks": [1, 2], "date": "01/02/03" }), "is not a date"),
    ] {
        let body = json!({ "matches": [good, bad] });
        let message = post(&server, "/rate", body.clone()).fails(400, "bad-sheet");
        assert!(message.contains("Match 2: ") && message.contains(said), "{message}");
        let rest = post(&server, "/rate?skip_bad=true", body).is(200);
        assert_eq!(texts(&rest["players"], "name"), ["Total", "Doe, Jo"]);
    }
    for (route, key) in
        [("/rate", "setings"), ("/rate", "systems"), ("/compare", "system"), ("/forecast", "teams")]
    {
        let message =
            post(&server, route, json!({ "matches": [good], key: "elo" })).fails(400, "bad-request");
        assert!(message.contains(&format!("unknown field `{key}`")), "{message}");
    }
    post(&server, "/rate", json!({ "matches": [good], "settings": { "k": 1 } })).fails(400, "bad-setting");
    assert!(
        post(&server, "/forecast", json!({ "matches": [good] }))
            .fails(400, "bad-request")
            .contains("upcoming")
    );
    let twice = json!({ "matches": [good], "upcoming": [{ "teams": teams }, { "teams": [["A"], ["A"]] }] });
    assert!(post(&server, "/forecast", twice).fails(400, "repeated-player").starts_with("Match 2: "));
    let crowd = (0..500).map(|number| [number]).collect_vec();
    post(&server, "/forecast", json!({ "matches": [good], "upcoming": [{ "teams": crowd }] }))
        .fails(400, "too-many");
}

#[test]
fn a_slip_in_the_first_match_is_named_too() {
    let server = Server::start(&[]);
    for (bad, said) in [
        (json!({ "teams": [["A"], ["B"]], "score": [1, 3] }), "unknown field `score`"),
        (json!({ "teams": [["A"], ["B"]], "date": "2026-01-02" }), "needs ranks or scores"),
        (json!({ "teams": ["A", "B"], "ranks": [1, 2] }), "expected a sequence"),
    ] {
        let message = post(&server, "/rate", json!({ "matches": [bad] })).fails(400, "bad-sheet");
        assert!(message.contains("Match 1: ") && message.contains(said), "{message}");
    }
}

#[test]
fn a_service_may_have_ids_that_differ_by_case_no_matches_yet_and_no_content_type() {
    let server = Server::start(&[]);
    let upcoming = json!([{ "teams": [["Ab3"], ["aB3"]] }]);
    let chance = |matches: Value| {
        let body = json!({ "matches": matches, "system": "elo", "upcoming": upcoming }).to_string();
        let answer = server.send("POST /api/v1/forecast", &[], body).is(200);
        assert_eq!(answer["system"], "elo");
        answer["forecasts"][0]["expected"][0].as_f64().unwrap()
    };
    assert_eq!(chance(json!([])), 0.5);
    assert!(
        chance(json!([{ "teams": [["aB3"], ["Ab3"]], "ranks": [1, 2], "date": 1_700_000_000.5 }])) < 0.46
    );
}

#[test]
fn elo_ratings_on_a_roster_are_not_taken_for_divisions() {
    let roster = json!([{ "name": "A", "rating": 1800 }, { "name": "B", "rating": 1500 }]);
    let matches = json!([{ "teams": [["A"], ["B"]], "ranks": [1, 1] }]);
    let request = json!({ "matches": matches, "roster": roster, "system": "elo", "settings": { "k": 0 } });
    let players = &post(&Server::start(&[]), "/rate", request).is(200)["players"];
    assert_eq!((&players[0]["rating"], &players[1]["rating"]), (&json!(1700.0), &json!(1300.0)));
}
