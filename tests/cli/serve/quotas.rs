//! How much a visitor or a link may add.

use serde_json::{Value, json};

use super::{Hosted, Reply, Server, duel, duels};
use crate::database::Database;
use crate::league::League;

fn restore(server: &Server, export: &str) -> Reply {
    server.send("POST /api/v1/restore", &[], export)
}

fn export(server: &Server, league: &Hosted) -> String {
    let reply = league.call(server, "GET /export", Value::Null);
    reply.is(200);
    reply.text
}

fn import_as_owner(server: &Server, database: &Database, sheet: &str) {
    server
        .scratch
        .pipe(sheet, &["league", "--db", &database.address, "import", "-", "--another", "all"])
        .exits(0);
}

fn sign_up(server: &Server, link: &Hosted, name: &str, withdraw: bool) -> Reply {
    link.call(server, "POST /evening/signups", json!({ "name": name, "withdraw": withdraw }))
}

#[test]
fn one_address_cannot_take_every_league() {
    for database in Database::each() {
        let flags = ["--behind-proxy", "--max-visitor-leagues", "2", "--max-leagues", "5"];
        let server = Server::on(&database.address, &flags);
        let create = |server: &Server, address| {
            let headers = [
                ("content-type", "application/json"),
                ("x-forwarded-for", address),
                ("accept-language", "ko"),
            ];
            server.send("POST /api/v1/leagues", &headers, r#"{"name": "Friday"}"#)
        };
        let first = server.league();
        let backup = export(&server, &first);
        restore(&server, &backup).is(200);
        assert!(restore(&server, &backup).fails(403, "league-quota").contains("is 2. Delete"));
        server.send("POST /api/v1/demo", &[], "").fails(403, "league-quota");
        first.call(&server, "DELETE ", Value::Null).is(204);
        server.league();

        // A household has a block of IPv6 addresses, and another server of the database knows its count.
        create(&server, "2001:db8::1").is(201);
        create(&server, "2001:db8::2").is(201);
        let other = Server::on(&database.address, &flags);
        assert!(create(&other, "2001:db8::3").fails(403, "league-quota").contains("2개까지"));
        create(&server, "192.0.2.1").is(201);
        create(&server, "192.0.2.2").fails(403, "closed");
        League::on(database).json(&["create", "The owner's"]);
    }
}

#[test]
fn matches_count_even_when_undone_and_a_league_beyond_its_quota_stays_readable() {
    for database in Database::each() {
        let server = Server::on(&database.address, &["--max-matches", "10"]);
        let league = server.league();
        for query in ["", "?dry_run=true"] {
            assert!(
                league.import(&server, query, &duels(2020, 11)).fails(403, "match-quota").contains("is 10")
            );
        }
        league.import(&server, "", &duels(2020, 6)).is(200);
        league.call(&server, "POST /undo", json!({})).is(200);
        league.import(&server, "?dry_run=true", &duels(2020, 6)).fails(403, "match-quota");
        league.import(&server, "", &duels(2021, 4)).is(200);
        league.call(&server, "POST /matches", duel("Ash", "Oak")).fails(403, "match-quota");
        assert_eq!(league.import(&server, "", &duels(2021, 4)).is(200)["repeats"], 4);

        import_as_owner(&server, &database, &duels(2022, 5));
        assert_eq!(league.call(&server, "GET /standings", Value::Null).is(200)["matches"], 9);
        league.call(&server, "POST /matches/7/void", json!({})).is(200);
        let backup = export(&server, &league);
        restore(&server, &backup).fails(403, "match-quota");
        server.league().import(&server, "", &backup).fails(403, "match-quota");
    }
}

#[test]
fn players_count_even_when_removed() {
    let server = Server::start(&["--max-players", "3"]);
    let league = server.league();
    league.import(&server, "?dry_run=true", &duels(2020, 2)).fails(403, "player-quota");
    league.call(&server, "POST /matches", duel("Ash", "Oak")).is(201);
    sign_up(&server, &league, "Elm", false).is(200);
    sign_up(&server, &league, "Elm", true).is(200);
    assert!(sign_up(&server, &league, "Fir", false).fails(403, "player-quota").contains("is 3"));
    league.call(&server, "POST /matches", duel("Ash", "Fir")).fails(403, "player-quota");
    league.call(&server, "POST /matches", duel("Oak", "Ash")).is(201);
    server.send("POST /api/v1/demo", &[], "").fails(403, "player-quota");
}

#[test]
fn a_members_link_adds_only_so_many_players() {
    for database in Database::each() {
        let server = Server::on(&database.address, &["--max-sign-ups", "2"]);
        let league = server.league();
        let member = league.as_member(&server);
        for (name, withdraw) in [("Ash", false), ("Ash", false), ("Oak", false), ("Oak", true)] {
            sign_up(&server, &member, name, withdraw).is(200);
        }
        assert!(sign_up(&server, &member, "Elm", false).fails(403, "sign-up-quota").contains("is 2"));
        sign_up(&server, &league, "Elm", false).is(200);
        sign_up(&server, &member, "Elm", false).is(200);
        sign_up(&server, &league.as_member(&server), "Fir", false).is(200);
    }
}

#[test]
fn changes_that_add_no_match_cannot_fill_the_disk() {
    for database in Database::each() {
        let server = Server::on(&database.address, &["--max-megabytes", "1"]);
        let league = server.league();
        league.call(&server, "POST /matches", duel("Ash", "Oak")).is(201);
        let plain = server.send("GET /api/v1/rules/plain", &[], "").is(200);
        // Each step keeps the rule set from before it and after it.
        let change = |number| {
            let rules = format!("# {number} {}\n{}", "x".repeat(50_000), plain["toml"].as_str().unwrap());
            league.call(&server, "PATCH ", json!({ "rules": rules }))
        };
        let taken = (0..30).take_while(|&number| change(number).status == 200).count();
        assert!((3..10).contains(&taken), "{taken}");
        assert!(change(30).fails(403, "storage-quota").contains("1 MB"));

        import_as_owner(&server, &database, &duels(2010, 2000));
        database.execute("DELETE FROM caches");
        assert_eq!(league.call(&server, "GET /standings", Value::Null).is(200)["matches"], 2001);
        league.call(&server, "POST /matches/1/void", json!({})).fails(403, "storage-quota");
        league
            .call(&server, "POST /matches/1/votes", json!({ "voter": "Ash", "fair": true }))
            .fails(403, "storage-quota");
        league.call(&server, "POST /links", json!({ "privilege": "member" })).fails(403, "storage-quota");
        export(&server, &league);
        assert!(league.call(&server, "DELETE /players/0", Value::Null).status < 300);
        league.call(&server, "DELETE ", Value::Null).is(204);
    }
}
