//! Telling apart those who share a link, and keeping an organiser in.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Hosted, Reply, Server, on_both};
use crate::support::list;

const SIGN_UP: &str = "POST /evening/signups";

/// A client that keeps its cookies.
struct Browser<'a> {
    server: &'a Server,
    path: String,
    cookies: BTreeMap<String, String>,
}

impl<'a> Browser<'a> {
    fn at(server: &'a Server, link: &Hosted) -> Self {
        let mut browser = Self { server, path: link.path.clone(), cookies: BTreeMap::new() };
        browser.open(&link.token);
        browser
    }

    fn open(&mut self, token: &str) {
        self.send("POST /api/v1/session", json!({ "token": token })).is(200);
    }

    fn call(&mut self, what: &str, body: Value) -> Reply {
        self.send(&what.replacen(' ', &format!(" {}", self.path), 1), body)
    }

    fn send(&mut self, what: &str, body: Value) -> Reply {
        let cookies = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).join("; ");
        let headers = [("content-type", "application/json"), ("cookie", &cookies)];
        let reply =
            self.server.send(what, &headers, if body.is_null() { String::new() } else { body.to_string() });
        for cookie in reply.headers.get_all("set-cookie").iter().map(|cookie| cookie.to_str().unwrap()) {
            assert!(cookie.contains("HttpOnly"));
            let (name, value) = cookie.split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.to_owned(), value.to_owned());
        }
        reply
    }

    fn mint(&mut self, request: Value) -> String {
        self.call("POST /links", request).is(201)["token"].as_str().unwrap().to_owned()
    }
}

fn withdrawal(name: &str) -> Value {
    json!({ "name": name, "withdraw": true })
}

#[test]
fn a_member_withdraws_only_whom_they_signed_up() {
    on_both(|server| {
        let league = server.league();
        let program = league.as_member(server);
        let [mut ash, mut oak] = [(); 2].map(|()| Browser::at(server, &program));
        // A browser that opened its link under 0.1.0 gets its mark as it signs up.
        oak.cookies.remove("evenmatch-browser").unwrap();
        ash.call(SIGN_UP, json!({ "name": "Ash" })).is(200);
        oak.call(SIGN_UP, json!({ "name": "Oak" })).is(200);
        program.call(server, SIGN_UP, json!({ "name": "Bot" })).is(200);
        league.call(server, SIGN_UP, json!({ "name": "Host" })).is(200);

        let seen = oak.call(SIGN_UP, json!({ "name": "ash" })).is(200);
        assert_eq!(
            list(&seen["present"]).iter().positions(|entry| entry["yours"] == true).collect_vec(),
            [1]
        );
        for name in ["Ash", "Bot", "Host"] {
            assert!(oak.call(SIGN_UP, withdrawal(name)).fails(403, "not-your-sign-up").contains(name));
        }
        program.call(server, SIGN_UP, withdrawal("Ash")).fails(403, "not-your-sign-up");
        let export = league.call(server, "GET /export", Value::Null).text;
        assert!(
            !export.contains("signed_up_by") && ash.cookies.values().all(|secret| !export.contains(secret))
        );

        ash.open(&program.token);
        assert_eq!(ash.call(SIGN_UP, withdrawal("Ash")).is(200)["removed"][0]["name"], "Ash");
        program.call(server, SIGN_UP, withdrawal("Bot")).is(200);
        assert_eq!(list(&league.call(server, SIGN_UP, withdrawal("Oak")).is(200)["present"]).len(), 1);
        assert_eq!(league.call(server, "GET /players", Value::Null).is(200)["total"], 1);
    });
}

#[test]
fn a_members_new_tier_is_a_claim_until_the_organiser_answers() {
    on_both(|server| {
        let league = server.league();
        league.call(server, "POST /players", json!({ "name": "Ash", "tier": "Gold 1" })).is(201);
        let link = league.as_member(server);
        let mut ash = Browser::at(server, &link);
        let tiers = |reader: &Hosted| {
            let entry = &reader.call(server, "GET /evening", Value::Null).is(200)["present"][0];
            json!([entry["tier"]["en"], entry["claimed_tier"]["en"]])
        };
        ash.call(SIGN_UP, json!({ "name": "Ash", "tier": "Tin 9" })).fails(400, "unknown-tier");
        ash.call(SIGN_UP, json!({ "name": "Ash", "tier": "플2" })).is(200);
        assert_eq!(
            [tiers(&league), tiers(&link)],
            [json!(["Gold 1", "Platinum 2"]), json!(["Gold 1", null])]
        );
        league.call(server, SIGN_UP, json!({ "name": "Ash", "tier": "Gold 1" })).is(200);
        assert_eq!(tiers(&league), json!(["Gold 1", null]));
        ash.call(SIGN_UP, json!({ "name": "Ash", "tier": "E4" })).is(200);
        league.call(server, "PATCH /players/0", json!({ "tier": "Emerald 4" })).is(200);
        assert_eq!(tiers(&league), json!(["Emerald 4", null]));
    });
}

#[test]
fn an_organiser_cannot_lock_themselves_out() {
    let server = Server::start(&[]);
    for (revoked, kept) in [(1, 2), (2, 1)] {
        let league = server.league();
        let mut browser = Browser::at(&server, &league);
        let revoke =
            |browser: &mut Browser, number| browser.call(&format!("DELETE /links/{number}"), Value::Null);
        assert!(revoke(&mut browser, 1).fails(409, "last-organiser-link").contains("last"));
        let second = browser.mint(json!({ "privilege": "organiser" }));
        assert!(revoke(&mut browser, 1).fails(409, "last-organiser-link").contains("you hold"));
        browser.open(&second);
        browser.open(&league.as_member(&server).token);
        revoke(&mut browser, revoked).is(204);
        revoke(&mut browser, kept).fails(409, "last-organiser-link");
        assert_eq!(browser.call("GET /links", Value::Null).is(200)["links"][kept - 1]["held"], true);
    }
    let server = Server::start(&[]);
    server.league();
    server.scratch.run(&["league", "--db", "league.db", "link", "--revoke", "1"]).exits(0);
}

#[test]
fn the_sign_up_link_is_the_same_on_each_device_until_it_is_revoked() {
    on_both(|server| {
        let league = server.league();
        let [mut desk, mut phone] = [(); 2].map(|()| Browser::at(server, &league));
        let request = || json!({ "privilege": "member", "reuse": true });
        let first = desk.mint(request());
        assert_eq!([desk.mint(request()), phone.mint(request())], [first.clone(), first.clone()]);
        let member = |token: &str| Hosted { path: league.path.clone(), token: token.to_owned() };
        member(&first).call(server, "GET /links", Value::Null).fails(403, "needs-organiser");

        desk.call("DELETE /links/2", Value::Null).is(204);
        let second = phone.mint(request());
        assert_eq!(desk.mint(request()), second);
        member(&first).call(server, "GET /evening", Value::Null).fails(401, "needs-link");
        member(&second).call(server, "GET /evening", Value::Null).is(200);
        desk.call("POST /links", json!({ "privilege": "organiser", "reuse": true }))
            .fails(400, "bad-request");
    });
}

/// Only Linux lets a test choose the browser, which is given the local key.
#[cfg(target_os = "linux")]
#[test]
fn the_local_organisers_browser_gets_one_sign_up_link_too() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = crate::support::Scratch::new();
    let (opener, opened) = (scratch.path("browser"), scratch.path("opened"));
    scratch.write("browser", format!("#!/bin/sh\necho \"$1\" > {}\n", opened.display()));
    std::fs::set_permissions(&opener, std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = scratch.command(&["serve", "--open", "--listen", "127.0.0.1:0", "--db", "league.db"]);
    command.env("BROWSER", &opener);
    let server = Server::spawn(command, scratch);
    let key = (0..1000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        Some(std::fs::read_to_string(&opened).ok()?.strip_suffix('\n')?.rsplit_once('/')?.1.to_owned())
    });
    let mut browser = Browser::at(&server, &Hosted { token: key.unwrap(), ..server.league() });
    let request = || json!({ "privilege": "member", "reuse": true });
    assert_eq!(browser.mint(request()), browser.mint(request()));
    browser.call("DELETE /links/1", Value::Null).is(204);
}
