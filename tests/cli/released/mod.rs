//! What a release stored or offered must keep working. The files beside this one are never edited.

use serde_json::Value;

use crate::database::Database;
use crate::league::League;
use crate::serve::Server;
use crate::support::{Scratch, list};

/// What one release wrote.
struct Release {
    database: &'static [u8],
    export: &'static str,
    standings: &'static str,
    openapi: &'static str,
    /// The token of a member's link in that database.
    token: &'static str,
}

macro_rules! release {
    ($version:literal) => {
        Release {
            database: include_bytes!(concat!($version, "/leagues.db")),
            export: include_str!(concat!($version, "/export.json")),
            standings: include_str!(concat!($version, "/standings.json")),
            openapi: include_str!(concat!($version, "/openapi.json")),
            token: include_str!(concat!($version, "/token.txt")),
        }
    };
}

const RELEASES: [Release; 2] = [release!("0.1.0"), release!("0.2.0")];

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Asserts that `now` has all that `then` had. Keys may be added, and those in `free` may change.
#[track_caller]
pub(crate) fn keeps(then: &Value, now: &Value, free: &[&str], path: &str) {
    match (then, now) {
        (Value::Object(fields), Value::Object(_)) => {
            // A schema's property may have the name of one of the document's own keys.
            for (key, value) in fields
                .iter()
                .filter(|(key, _)| path.ends_with("/properties") || !free.contains(&key.as_str()))
            {
                keeps(
                    value,
                    now.get(key).unwrap_or_else(|| panic!("{path}/{key} is gone")),
                    free,
                    &format!("{path}/{key}"),
                );
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            let may_grow = ["/enum", "/parameters", "/oneOf"].iter().any(|key| path.ends_with(key));
            let is_a_list_of_names = path.ends_with("/required");
            assert!(
                new.len() == old.len() || (new.len() > old.len() && (may_grow || is_a_list_of_names)),
                "{path} has another length"
            );
            for (index, old) in old.iter().enumerate() {
                let same = if is_a_list_of_names {
                    new.iter().find(|name| *name == old).unwrap_or(&Value::Null)
                } else {
                    &new[index]
                };
                keeps(old, same, free, &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(then, now, "{path}"),
    }
}

#[track_caller]
fn is_whole(release: &Release, json: impl Fn(&[&str]) -> Value) {
    keeps(&parse(release.export), &json(&["export"]), &["version"], "");
    // A better rating system may give other numbers, and so another order. Everyone is absent in time.
    let standings = json(&["standings", "--season", "all"]);
    for then in list(&parse(release.standings)["players"]) {
        let now = list(&standings["players"]).iter().find(|own| own["id"] == then["id"]).unwrap();
        keeps(then, now, &["place", "rating", "uncertainty", "strength", "absent"], "");
    }
    json(&["record", "blue", "--blue", "구름빵", "--red", "Last Hit"]);
}

#[test]
fn a_released_database_opens_whole_with_its_links() {
    for release in &RELEASES {
        let scratch = Scratch::new();
        scratch.write("old.db", release.database);
        is_whole(release, |arguments| {
            scratch
                .run(&[&["league", "--db", "old.db", "--format", "json"], arguments].concat())
                .exits(0)
                .json()
        });
        let server = Server::on(scratch.path("old.db").to_str().unwrap(), &[]);
        let bearer = format!("Bearer {}", release.token.trim());
        let league = server.send("GET /api/v1/leagues/1", &[("authorization", &bearer)], "").is(200);
        assert_eq!(league["privilege"], "member");
    }
}

#[test]
fn a_released_export_imports_whole() {
    for release in &RELEASES {
        for league in Database::each().map(League::on) {
            league.scratch.write("old.json", release.export);
            league.json(&["import", "old.json"]);
            is_whole(release, |arguments| league.json(arguments));
        }
    }
}

#[test]
fn the_api_keeps_every_released_route_and_key() {
    let document = Server::start(&[]).send("GET /api/openapi.json", &[], "").is(200);
    let mut released = RELEASES.map(|release| parse(release.openapi));
    // This one request took seed 0 when it was given none. Every balance now takes a random one, and says which.
    let seed = &mut released[0]["components"]["schemas"]["BalanceRequest"]["properties"]["seed"];
    seed["type"] = serde_json::json!(["integer", "null"]);
    seed["default"] = Value::Null;
    for released in &released {
        keeps(released, &document, &["description", "summary", "info", "openapi", "tags"], "");
    }
    for reference in document.to_string().split("\"#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(document["components"]["schemas"].get(name).is_some(), "{name} is not defined");
    }
}
