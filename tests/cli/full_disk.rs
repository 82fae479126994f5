//! A SQLite file on a full disk. A process that may write no byte to any file stands in for one.

use std::process::Command;

use crate::database::Database;
use crate::league::League;
use crate::serve::Server;
use crate::support::{Run, Scratch, project_file};

const READS: [&[&str]; 5] = [
    &["standings", "--format", "json"],
    &["history", "--format", "json"],
    &["player", "Ash", "--format", "json"],
    &["export", "--table", "standings"],
    &["export"],
];
const RECORD: [&str; 7] = ["record", "blue", "--blue", "Ash", "--red", "Oak", "--new-players"];

fn command(scratch: &Scratch, database: &Database, arguments: &[&str]) -> Command {
    scratch.limited("trap '' XFSZ && ulimit -f 0", &[arguments, &["--db", &database.address]].concat())
}

/// Runs a command of `league`.
pub(crate) fn run(league: &League, arguments: &[&str]) -> Run {
    command(&league.scratch, &league.database, &[&["league"], arguments].concat()).output().unwrap().into()
}

fn played() -> League {
    let league = League::on(Database::sqlite());
    league.json(&["import", &project_file("examples/matches.csv")]);
    league.json(&RECORD);
    league
}

fn answers(run: impl Fn(&[&str]) -> Run) -> [String; 5] {
    READS.map(|arguments| run(arguments).exits(0).stdout)
}

#[test]
fn it_is_read_and_exported_even_without_its_caches_and_a_write_changes_nothing() {
    let league = played();
    let before = answers(|arguments| league.run(arguments));
    assert!(answers(|arguments| run(&league, arguments)) == before);
    league.database.execute("DELETE FROM caches; DELETE FROM rating_changes");
    let file = std::fs::read(league.database.file().unwrap()).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert!(answers(|arguments| run(&league, arguments)) == before));
        }
    });
    run(&league, &RECORD).exits(2).says("disk is full");
    assert!(std::fs::read(league.database.file().unwrap()).unwrap() == file);
    assert!(answers(|arguments| league.run(arguments)) == before);
}

#[test]
fn matches_that_a_crash_left_in_the_log_are_read() {
    let league = played();
    let server = Server::on(&league.database.address, &[]);
    // With the server's connection open, this goes no further than the log.
    server.send("GET /healthz", &[], "").is(200);
    league.json(&RECORD);
    drop(server);
    assert!(league.database.file().unwrap().with_extension("db-wal").metadata().unwrap().len() > 0);
    assert_eq!(run(&league, READS[2]).exits(0).json()["matches"], 2);
    assert_eq!(league.run(READS[2]).exits(0).json()["matches"], 2);
}

#[test]
fn a_server_starts_answers_and_locks_nobody_out() {
    let league = played();
    let bearer = format!("Bearer {}", league.json(&["link", "organiser"])["token"].as_str().unwrap());
    let scratch = Scratch::new();
    let serve = command(&scratch, &league.database, &["serve", "--listen", "127.0.0.1:0"]);
    let server = Server::spawn(serve, scratch);
    let send = |method: &str, path: &str| {
        server.send(&format!("{method} /api/v1/leagues/1{path}"), &[("authorization", &bearer)], "")
    };
    std::thread::scope(|scope| {
        for path in ["", "/standings", "/matches", "/players", "/evening", "/export"] {
            scope.spawn(move || send("GET", path).is(200));
        }
    });
    let matches = send("GET", "/standings").is(200)["matches"].as_u64().unwrap();
    assert_eq!(send("DELETE", "").is(503)["code"], "disk-full");
    league.json(&RECORD);
    assert_eq!(send("GET", "/standings").is(200)["matches"], matches + 1);
}
