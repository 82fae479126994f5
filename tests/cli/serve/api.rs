//! What the routes answer.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Server, duel, on_both, read};
use crate::discord::{Discord, WEBHOOK};
use crate::support::{list, project_file, texts};

const FIXTURES: &str = "crates/import/tests/roster/fixtures";

#[test]
fn a_roster_balances_as_on_the_command_line_as_a_file_as_text_and_as_rows() {
    let (server, path) = (Server::start(&[]), format!("{FIXTURES}/members.csv"));
    let expected =
        server.scratch.run(&["balance", &project_file(&path), "--seed", "7", "--format", "json"]).json();
    for name in ["members.csv", "sheet.xlsx", "korean-excel-cp949.csv", "chat-signup.txt"] {
        let file = read(&format!("{FIXTURES}/{name}"));
        let direct = server.send("POST /api/v1/balance?seed=7", &[], &file).is(200);
        let rows = &server.send("POST /api/v1/roster", &[], &file).is(200)["players"];
        let by_rows = server.json("POST /api/v1/balance", "", json!({ "players": rows, "seed": 7 })).is(200);
        assert_eq!(
            (&direct["splits"], &by_rows["splits"]),
            (&expected["splits"], &expected["splits"]),
            "{name}"
        );
    }
    let text = String::from_utf8(read(&path)).unwrap();
    for earlier in [&expected["splits"][0], &expected] {
        let request = json!({ "roster": text, "after": [earlier], "next_game": "swap_sides" });
        let swapped = server.json("POST /api/v1/balance", "", request).is(200);
        assert_eq!(swapped["splits"][0]["teams"][0], expected["splits"][0]["teams"][1]);
    }
}

#[test]
fn teammatch_is_spoken_unchanged() {
    let server = Server::start(&["--allow-origin", "http://localhost:3000/"]);
    let request: Value = serde_json::from_slice(&read(&format!("{FIXTURES}/teammatch.json"))).unwrap();
    let reply = server.json("POST /api/v1/teammatch", "", request.clone()).is(200);
    assert_eq!(reply["message"], "밸런스 팀 생성 완료");
    for team in [&reply["redTeam"], &reply["blueTeam"]] {
        assert_eq!(texts(&team["players"], "position"), ["탑", "정글", "미드", "원딜", "서폿"]);
        assert_eq!(
            team["totalRankScore"],
            list(&team["players"]).iter().map(|own| own["RankScore"].as_i64().unwrap()).sum::<i64>()
        );
    }
    let mids = [&reply["redTeam"], &reply["blueTeam"]].map(|team| team["players"][2].clone());
    assert!(
        mids.contains(&json!({ "id": 6, "gameName": "test6", "RankScore": 26, "position": "미드" })),
        "{mids:?}"
    );

    let random = json!({ "mode": "random", "players": request["players"] });
    let totals = (0..20).map(|_| {
        server.json("POST /api/v1/teammatch", "", random.clone()).is(200)["redTeam"]["totalRankScore"]
            .to_string()
    });
    assert!(totals.unique().count() > 4);
    server
        .json("POST /api/v1/teammatch", "", json!({ "players": list(&request["players"])[..9] }))
        .fails(422, "no-split");

    let from = |origin, what| {
        server.send(
            what,
            &[("origin", origin), ("access-control-request-method", "POST")],
            request.to_string(),
        )
    };
    for what in ["OPTIONS /api/v1/teammatch", "POST /api/v1/teammatch"] {
        let reply = from("http://localhost:3000", what);
        assert_eq!(
            (reply.status, reply.header("access-control-allow-origin")),
            (200, "http://localhost:3000")
        );
    }
    from("http://other.example", "POST /api/v1/teammatch").fails(403, "cross-site");
    from("http://localhost:3000", "POST /api/v1/balance").fails(403, "cross-site");
}

#[test]
fn every_error_has_one_shape_in_the_caller_s_language() {
    let server = Server::start(&[]);
    server.send("GET /api/v1/nothing", &[], "").fails(404, "no-such-route");
    server.send("GET /api/v1/balance", &[], "").fails(405, "no-such-route");
    server.send("POST /api/v1/balance?top=x", &[], "").fails(400, "bad-request");
    server.send("POST /api/v1/roster", &[], vec![b'a'; 2_000_001]).fails(413, "too-large");
    server.json("POST /api/v1/balance", "", json!({ "rooster": "" })).fails(400, "bad-request");
    server.json("POST /api/v1/balance", "", json!({ "roster": "a 1\nb 2", "top": 21 })).fails(400, "bad-top");
    server.json("POST /api/v1/leagues", "", json!({ "name": 5 })).fails(400, "bad-request");
    server
        .json("POST /api/v1/lab/run", "", json!({ "study": "channels", "set": { "games": "99999" } }))
        .fails(400, "bad-scenario");
    let korean = server.send(
        "POST /api/v1/balance",
        &[("accept-language", "ko-KR,en;q=0.5")],
        "이름,티어\n가,골두3\n나,실2",
    );
    assert!(korean.fails(400, "bad-roster").contains("골드"));
}

#[test]
fn rate_gives_the_command_line_s_ratings_a_page_at_a_time() {
    let server = Server::start(&[]);
    let expected =
        server.scratch.run(&["rate", &project_file("examples/matches.csv"), "--format", "json"]).json();
    let page = server.send("POST /api/v1/rate?offset=2&limit=3", &[], read("examples/matches.csv")).is(200);
    assert_eq!(list(&page["players"]), &list(&expected["players"])[2..5]);
    assert_eq!(page["total"], list(&expected["players"]).len());

    let sheet = "left,right\na,b\n";
    server.send("POST /api/v1/rate", &[], sheet).is(400);
    server.send("POST /api/v1/rate?column=left", &[], sheet).is(400);
    let rated = server.send("POST /api/v1/rate?column=winner=right,loser=left", &[], sheet).is(200);
    assert_eq!(rated["players"][0]["name"], "b");
}

#[test]
fn a_key_records_once_and_the_history_comes_in_pages() {
    on_both(|server| {
        let league = server.league();
        let keyed = |key: &str, game: Value| {
            let headers = [
                ("content-type", "application/json"),
                ("authorization", &format!("Bearer {}", league.token)),
                ("idempotency-key", key),
            ];
            server.send(&format!("POST {}/matches", league.path), &headers, game.to_string())
        };
        ["a", "b", "c"].into_iter().for_each(|key| drop(keyed(key, duel("Ash", "Oak")).is(201)));
        assert_eq!(keyed("b", duel("Ash", "Oak")).is(200)["number"], 2);
        keyed("b", duel("Oak", "Ash")).fails(409, "key-reused");
        let first = league.call(server, "GET /matches?limit=2", Value::Null).is(200);
        let second =
            league.call(server, &format!("GET /matches?before={}", first["next"]), Value::Null).is(200);
        let numbers = [&first, &second]
            .map(|page| list(&page["matches"]).iter().map(|own| own["number"].clone()).collect_vec());
        assert_eq!((json!(numbers), &second["next"]), (json!([[3, 2], [1]]), &Value::Null));
    });
}

#[test]
fn files_go_in_as_a_form_and_come_out_as_downloads() {
    on_both(|server| {
        let (league, copy) = (server.league(), server.league());
        let import = |league: &super::Hosted, name: &str, content: &[u8]| {
            let head = format!(
                "--cut\r\nContent-Disposition: form-data; name=\"files\"; filename=\"{name}\"\r\n\r\n"
            );
            let headers = [
                ("content-type", "multipart/form-data; boundary=cut"),
                ("authorization", &format!("Bearer {}", league.token)),
            ];
            server.send(
                &format!("POST {}/import", league.path),
                &headers,
                [head.as_bytes(), content, b"\r\n--cut--\r\n"].concat(),
            )
        };
        assert_eq!(import(&league, "전적.csv", &read("examples/matches.csv")).is(200)["matches_added"], 60);
        assert!(
            import(&league, "game.rofl", &vec![0; 5_000_000])
                .fails(400, "bad-riot-file")
                .starts_with("game.rofl")
        );
        import(&copy, "league.json", league.call(server, "GET /export", Value::Null).text.as_bytes()).is(200);
        let [own, copied] =
            [&league, &copy].map(|own| own.call(server, "GET /export?table=standings", Value::Null));
        assert_eq!(
            (own.header("content-disposition"), &own.text),
            ("attachment; filename=\"standings.csv\"", &copied.text)
        );
    });
}

#[test]
fn discord_gets_teams_and_results_that_ping_nobody() {
    let discord = Discord::start();
    let server = Server::start(&["--discord-url", &discord.url]);
    let league = server.league();
    let call = |what, body| league.call(&server, what, body);
    call("PUT /webhook", json!({ "url": format!("{}/api/webhooks/12/s3cret", server.url) }))
        .fails(400, "bad-webhook");
    call("PUT /webhook", json!({ "url": WEBHOOK })).is(204);
    let players =
        (0..10).map(|seat| json!({ "name": format!("@everyone {seat}"), "tier": seat })).collect_vec();
    call("PUT /evening/players", json!({ "players": players })).is(200);
    call("POST /evening/balance", json!({})).is(200);
    call("POST /evening/discord", Value::Null).is(204);
    let teams = discord.receive();
    call("POST /evening/result", json!({ "winner": 1 })).is(201);
    let result = discord.receive();
    assert!(result.starts_with("Match 1: Red won") && teams.contains("everyone 9"));
    assert!(!teams.contains('@') && !result.contains('@'));
    assert!(
        [call("GET /export", Value::Null).text, call("GET ", Value::Null).text, server.log()]
            .iter()
            .all(|text| !text.contains("s3cret"))
    );
}
