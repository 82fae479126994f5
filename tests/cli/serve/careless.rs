//! Clients who stall, idle or leave, and imports beside other work. No test here depends on how long anything takes.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use super::{FORM, Hosted, Server, duel, duels, form};
use crate::database::Database;
use crate::league::League;

/// So that nothing is set free by a timeout.
const PATIENT: [&str; 2] = ["--client-timeout", "3600"];
/// It makes it likely that an import is waiting for the lock. The outcome is the same if it is not.
const HEAD_START: Duration = Duration::from_millis(500);

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(300))).unwrap();
    stream
}

/// Sends a request's headers, and waits until the server asks for its body.
fn begin_upload(server: &Server, path: &str, league: &Hosted, bytes: usize) -> TcpStream {
    let mut stream = connect(server);
    let head = format!(
        "POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\nContent-Type: {FORM}\r\n\
         Content-Length: {bytes}\r\nExpect: 100-continue\r\n\r\n",
        league.token
    );
    stream.write_all(head.as_bytes()).unwrap();
    let mut answer = [0; 25];
    stream.read_exact(&mut answer).unwrap();
    assert_eq!(String::from_utf8_lossy(&answer), "HTTP/1.1 100 Continue\r\n\r\n");
    stream
}

#[test]
fn stalled_uploads_take_nobodys_turn() {
    let server = Server::start(&PATIENT);
    let league = server.league();
    let paths = [&format!("{}/import", league.path), "/api/v1/restore", "/api/v1/rate"];
    let stalled = paths.iter().cycle().take(60).map(|path| begin_upload(&server, path, &league, 60_000_000));
    let _stalled: Vec<_> = stalled.collect();
    for (year, games) in [(2020, 10), (2000, 5500)] {
        assert_eq!(server.send("POST /api/v1/rate", &[], duels(year, games)).is(200)["matches"], games);
        assert_eq!(
            league.import(&server, "?dry_run=true", &duels(year, games)).is(200)["matches_added"],
            games
        );
    }
}

#[test]
fn an_idle_connection_is_closed() {
    let server = Server::start(&["--client-timeout", "1"]);
    assert_eq!(connect(&server).read(&mut [0]).unwrap(), 0);
}

#[cfg(unix)]
#[test]
fn more_idle_connections_than_open_files_keep_nobody_out() {
    let scratch = crate::support::Scratch::new();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"ulimit -n 128 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_evenmatch")]);
    command.args(["serve", "--listen", "127.0.0.1:0", "--lang", "en"]).args(PATIENT);
    command.arg("--db").arg(scratch.path("league.db"));
    let server = Server::spawn(command, scratch);
    let mut idle: Vec<_> = (0..150).map(|_| connect(&server)).collect();
    assert_eq!(idle[0].read(&mut [0]).unwrap(), 0);
    server.send("GET /healthz", &[], "").is(200);
    server.league().call(&server, "POST /matches", duel("Ash", "Oak")).is(201);
}

#[test]
fn an_import_is_planned_without_the_lock() {
    for database in Database::each() {
        let server = Server::on(&database.address, &[]);
        let league = server.league();
        let plan = database.while_locked(|| league.import(&server, "?dry_run=true", &duels(2020, 300)));
        assert_eq!(plan.is(200)["matches_added"], 300);
    }
}

#[test]
fn imports_that_were_planned_side_by_side_count_each_game_once() {
    for database in Database::each() {
        let server = &Server::on(&database.address, &[]);
        let league = &server.league();
        let added: u64 = std::thread::scope(|scope| {
            let imports = database.while_locked(|| {
                let imports = [300, 400]
                    .map(|games| scope.spawn(move || league.import(server, "", &duels(2020, games))));
                std::thread::sleep(HEAD_START);
                imports
            });
            imports
                .map(|import| import.join().unwrap().is(200)["matches_added"].as_u64().unwrap())
                .iter()
                .sum()
        });
        assert_eq!(added, 400);
        assert_eq!(league.call(server, "GET /standings", Value::Null).is(200)["matches"], 400);
        League::on(database).equals_a_clean_replay();
    }
}

#[test]
fn what_is_rated_before_the_lock_equals_a_clean_replay() {
    for database in Database::each() {
        let server = Server::on(&database.address, &[]);
        let hosted = server.league();
        let league = League::on(database);
        league.json(&["season", "Spring", "--from", "2020-06-01"]);
        let import = |query, sheet: &str| {
            let report = hosted.import(&server, query, sheet).is(200);
            league.equals_a_clean_replay();
            report
        };
        assert_eq!(import("", &duels(2020, 300))["matches_added"], 300);
        hosted.call(&server, "POST /matches/7/void", json!({})).is(200);
        assert_eq!(import("", &duels(2019, 20))["matches_added"], 20);
        let other_winner = duels(2020, 300).replacen("Ash3,Oak3", "Oak3,Ash3", 1);
        assert_eq!(import("?same=4", &other_winner)["corrected"], json!([4]));
        assert_eq!(league.json(&["standings", "--season", "all"])["matches"], 319);

        let backup = hosted.call(&server, "GET /export", Value::Null).text;
        let standings = league.json(&["standings"]);
        hosted.call(&server, "DELETE ", Value::Null).is(204);
        server.send("POST /api/v1/restore", &[], backup).is(200);
        assert_eq!(league.json(&["standings"]), standings);
        league.equals_a_clean_replay();
    }
}

#[test]
fn an_import_whose_client_has_left_saves_nothing() {
    for database in Database::each() {
        let server = Server::on(&database.address, &PATIENT);
        let (league, sheet) = (server.league(), duels(2020, 10));
        database.while_locked(|| {
            let mut stream =
                begin_upload(&server, &format!("{}/import", league.path), &league, form(&sheet).len());
            stream.write_all(form(&sheet).as_bytes()).unwrap();
            std::thread::sleep(HEAD_START);
            drop(stream);
            while !server.log().contains("a client left") {
                std::thread::sleep(Duration::from_millis(5));
            }
        });
        std::thread::sleep(HEAD_START);
        assert_eq!(league.import(&server, "", &sheet).is(200)["matches_added"], 10);
    }
}
