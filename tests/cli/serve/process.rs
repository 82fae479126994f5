//! Starting and stopping, and several servers on one database.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

use super::{Server, duel, send};
use crate::database::Database;
use crate::league::League;

#[test]
fn two_servers_record_at_once_and_killing_one_loses_and_doubles_nothing() {
    const WRITERS: usize = 4;
    const GAMES: usize = 25;
    for database in Database::each() {
        let [mut doomed, survivor] = [(); 2].map(|()| Server::on(&database.address, &[]));
        let (league, urls, done) =
            (&survivor.league(), &[doomed.url.clone(), survivor.url.clone()], &AtomicUsize::new(0));
        let retries = &AtomicUsize::new(0);
        let write = move |writer: usize| {
            for game in 0..GAMES {
                let (key, token) = (format!("{writer}-{game}"), format!("Bearer {}", league.token));
                let headers = [
                    ("content-type", "application/json"),
                    ("authorization", &token),
                    ("idempotency-key", &key),
                ];
                let body = duel(&format!("Writer {writer}"), &format!("Rival {}", game % 3)).to_string();
                let post =
                    |url| send(url, &format!("POST {}/matches", league.path), &headers, body.as_bytes());
                // A client that gets no answer cannot know whether the match went in, and asks again.
                let reply = post(&urls[(writer + game) % 2]).or_else(|_| {
                    retries.fetch_add(1, Ordering::Relaxed);
                    post(&urls[1])
                });
                assert!([200, 201].contains(&reply.unwrap().status));
                done.fetch_add(1, Ordering::Relaxed);
            }
        };
        std::thread::scope(|scope| {
            let writers: Vec<_> = (0..WRITERS).map(|writer| scope.spawn(move || write(writer))).collect();
            while done.load(Ordering::Relaxed) < WRITERS * GAMES / 3
                && !writers.iter().all(|own| own.is_finished())
            {
                std::thread::sleep(Duration::from_millis(1));
            }
            doomed.child.kill().unwrap();
        });
        assert!(retries.load(Ordering::Relaxed) > 0);
        let restarted = Server::on(&database.address, &[]);
        let [one, other] =
            [&survivor, &restarted].map(|server| league.call(server, "GET /standings", Value::Null).is(200));
        assert_eq!((&one, &one["matches"]), (&other, &json!(WRITERS * GAMES)));
        assert!(crate::support::list(&one["players"])[..WRITERS].iter().all(|own| own["wins"] == GAMES));
        League::on(database).equals_a_clean_replay();
    }
}

#[test]
fn a_server_goes_on_after_postgresql_drops_its_connections() {
    let Some(database) = Database::postgres() else { return };
    let server = Server::on(&database.address, &[]);
    let league = server.league();
    league.call(&server, "POST /matches", duel("Ash", "Oak")).is(201);
    database.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()");
    assert_eq!(league.call(&server, "POST /matches", duel("Ash", "Oak")).is(201)["number"], 2);
}

#[cfg(unix)]
#[test]
fn a_request_in_hand_is_answered_before_the_server_stops() {
    use std::io::{Read, Write};
    let mut server = Server::start(&[]);
    let mut stream = std::net::TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = "POST /api/v1/balance?rules=plain HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n";
    stream.write_all(head.as_bytes()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    std::process::Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap();
    while !server.log().contains("stopping") {
        assert!(server.child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    stream.write_all(b"A,1\nB,2\n\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(server.child.wait().unwrap().success());
}

/// Only Linux lets a test choose the data folder and the browser.
#[cfg(target_os = "linux")]
#[test]
fn a_double_click_opens_the_browser_as_the_organiser_and_a_second_opens_the_same() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = crate::support::Scratch::new();
    let (home, browser, opened) = (scratch.path(""), scratch.path("browser"), scratch.path("opened"));
    scratch.write("browser", format!("#!/bin/sh\necho \"$1\" >> {}\n", opened.display()));
    std::fs::set_permissions(&browser, std::fs::Permissions::from_mode(0o755)).unwrap();
    let command = || {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_evenmatch"));
        command.env_clear().env("HOME", &home).env("BROWSER", &browser);
        command
    };
    assert!(command().args(["league", "add", "Ash"]).output().unwrap().status.success());
    let server = Server::spawn(command(), scratch);
    assert!(command().output().unwrap().status.success());
    let addresses = (0..1000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        std::fs::read_to_string(&opened).ok().filter(|text| text.lines().count() == 2)
    });
    let addresses: Vec<_> = addresses.unwrap().lines().map(str::to_owned).collect();
    assert_eq!(addresses[0], addresses[1]);

    let key = format!("Bearer {}", addresses[0].strip_prefix(&format!("{}/#/link/", server.url)).unwrap());
    let players = |headers: &[(&str, &str)]| server.send("GET /api/v1/leagues/1/players", headers, "");
    assert_eq!(players(&[("authorization", &key)]).is(200)["players"][0]["name"], "Ash");
    players(&[]).fails(401, "needs-link");
    for proxy in [("x-forwarded-for", "127.0.0.1"), ("via", "1.1 tunnel"), ("host", "192.168.0.7")] {
        players(&[("authorization", &key), proxy]).fails(401, "needs-link");
    }
}
