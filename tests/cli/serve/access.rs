//! Who may do what, and the guards around every request.

use serde_json::{Value, json};

use super::{Hosted, Server, duel, on_both};

/// Every route within a league, from the OpenAPI document, so that a new one cannot be missed.
fn league_routes(server: &Server) -> Vec<String> {
    let document = server.send("GET /api/openapi.json", &[], "").is(200);
    let mut routes = Vec::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        let Some(rest) = path.strip_prefix("/api/v1/leagues/{league}") else { continue };
        let rest = rest
            .split('/')
            .map(|part| if part.starts_with('{') { "1" } else { part })
            .collect::<Vec<_>>()
            .join("/");
        routes.extend(
            methods.as_object().unwrap().keys().map(|method| format!("{} {rest}", method.to_uppercase())),
        );
    }
    assert!(routes.len() > 30);
    routes
}

#[test]
fn a_link_opens_its_own_league_and_a_member_only_reads_signs_up_and_votes() {
    let server = Server::start(&[]);
    let (league, other) = (server.league(), server.league());
    league.call(&server, "POST /matches", duel("Ash", "Oak")).is(201);
    let ten = String::from_utf8(super::read("examples/roster.csv")).unwrap();
    league.call(&server, "POST /cups", json!({ "forming": "draft", "roster": ten })).is(201);
    let (member, before) = (league.as_member(&server), league.call(&server, "GET /export", Value::Null).text);
    for route in league_routes(&server) {
        for token in ["", &other.token] {
            Hosted { path: league.path.clone(), token: token.to_owned() }
                .call(&server, &route, Value::Null)
                .fails(401, "needs-link");
        }
        let reply = member.call(&server, &route, Value::Null);
        match route.as_str() {
            "POST /evening/signups"
            | "POST /matches/1/votes"
            | "POST /matches/1/mvp"
            | "POST /cups/1/picks"
            | "POST /cups/1/bids"
            | "POST /cap-check" => drop(reply.fails(400, "bad-request")),
            read if read.starts_with("GET")
                && !["GET /links", "GET /export", "GET /changes"].contains(&read) =>
            {
                drop(reply.is(200))
            }
            _ => drop(reply.fails(403, "needs-organiser")),
        }
    }
    assert_eq!(league.call(&server, "GET /export", Value::Null).text, before);
    assert_eq!(
        member.call(&server, "POST /evening/signups", json!({ "name": "Elm", "tier": "골2" })).is(200)["present"]
            [0]["tier"]["en"],
        "Gold 2"
    );
    assert_eq!(
        member.call(&server, "POST /matches/1/votes", json!({ "voter": "Elm", "fair": true })).is(200)["fair"],
        1
    );
}

#[test]
fn a_token_is_stored_hashed_kept_out_of_the_log_and_can_be_revoked() {
    on_both(|server| {
        let league = server.league();
        let member = league.as_member(server);
        member.call(server, "GET /standings", Value::Null).is(200);
        league.call(server, "DELETE /links/2", Value::Null).is(204);
        member.call(server, "GET /standings", Value::Null).fails(401, "needs-link");
        server.json("POST /api/v1/session", "", json!({ "token": member.token })).fails(401, "bad-link");
        server.send(&format!("GET /{0}?token={0}", league.token), &[], "");
        for file in std::fs::read_dir(server.scratch.path("")).unwrap() {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            assert!(!String::from_utf8_lossy(&bytes).contains(&league.token));
        }
        let events: Vec<Value> =
            server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(
            events
                .iter()
                .any(|own| own["route"] == "/api/v1/leagues/{league}/standings" && own["status"] == 401)
        );
    });
}

#[test]
fn links_have_an_address_only_on_a_public_server_and_come_from_the_command_line_too() {
    let (private, public) =
        (Server::start(&[]), Server::start(&["--public-url", "https://games.example.org"]));
    let minted = |server: &Server| {
        server.league().call(server, "POST /links", json!({ "privilege": "member" })).is(201)["url"].clone()
    };
    assert_eq!(minted(&private), Value::Null);
    assert!(minted(&public).as_str().unwrap().starts_with("https://games.example.org/#/link/"));
    private.scratch.run(&["serve", "--public-url", "http://localhost:7355"]).exits(2).says("Loopback");

    let token = public.scratch.run(&["league", "--db", "league.db", "link", "organiser"]).exits(0).stdout;
    let headers = [("content-type", "application/json"), ("host", "games.example.org")];
    let opened = public.send("POST /api/v1/session", &headers, json!({ "token": token.trim() }).to_string());
    let cookie = opened.header("set-cookie");
    assert!(["HttpOnly", "SameSite=Strict", "Secure"].iter().all(|flag| cookie.contains(flag)), "{cookie}");
    let session =
        public.send("GET /api/v1/session", &[("cookie", cookie.split(';').next().unwrap())], "").is(200);
    assert_eq!(session["leagues"][0]["privilege"], "organiser");
}

#[test]
fn strange_hosts_other_sites_and_floods_are_refused() {
    let server = Server::start(&["--closed", "--rate-limit", "1"]);
    server.send("GET /", &[("host", "rebound.example")], "").fails(421, "unknown-host");
    server.send("POST /api/v1/demo", &[("sec-fetch-site", "cross-site")], "").fails(403, "cross-site");
    server.send("POST /api/v1/demo", &[], "").fails(403, "closed");
    // Without --behind-proxy, a client cannot choose its own address.
    let mut replies = (0..200).map(|client| {
        server.send("GET /api/v1/session", &[("x-forwarded-for", &format!("10.0.0.{client}"))], "")
    });
    replies.find(|reply| reply.status != 200).unwrap().fails(429, "too-many-requests");
    assert_eq!(server.send("GET /healthz", &[], "").is(200), json!({ "status": "ok" }));
    let page = server.send("GET /", &[], "");
    let policy = page.header("content-security-policy");
    assert!(
        page.text.contains("<title>")
            && policy.starts_with("default-src 'none'")
            && !policy.contains("unsafe")
    );
}
