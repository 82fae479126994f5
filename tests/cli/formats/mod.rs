//! Upgrading a format 1 database or export in the middle of an evening.
//!
//! Version 0.1.0 wrote the files in `1/`, and gave the answers there.

use std::process::Stdio;
use std::time::Instant;

use itertools::Itertools;
use jiff::Timestamp;
use serde_json::Value;

use crate::database::Database;
use crate::discord::Discord;
use crate::league::League;
use crate::released::keeps;
use crate::serve::Server;
use crate::support::{list, texts};

const SCHEMA: &str = include_str!("../../../crates/store/migrations/1-leagues.sql");
/// When the evening was played.
const THEN: i64 = 1_798_289_171;
const VERSION: &str = "SELECT MAX(version) FROM evenmatch_schema";

/// The files, with the evening moved to the present so that it has not lapsed.
struct Format1 {
    rows: String,
    export: String,
    answers: Value,
}

impl Format1 {
    fn tonight() -> Self {
        let [then, now] =
            [THEN, Timestamp::now().as_second()].map(|time| Timestamp::from_second(time).unwrap());
        let moved = |text: &str| {
            text.replace(&THEN.to_string(), &now.as_second().to_string())
                .replace(&then.to_string(), &now.to_string())
        };
        Self {
            rows: moved(include_str!("1/rows.sql")),
            export: moved(include_str!("1/export.json")),
            answers: serde_json::from_str(&moved(include_str!("1/answers.json"))).unwrap(),
        }
    }

    fn fill(&self, database: Database) -> League {
        let [id, bytes] = match database.file() {
            Some(path) => {
                std::fs::write(path, "").unwrap();
                database.execute("PRAGMA journal_mode = WAL");
                ["INTEGER PRIMARY KEY AUTOINCREMENT", "BLOB"]
            }
            None => ["BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", "BYTEA"],
        };
        database.execute("CREATE TABLE evenmatch_schema (version BIGINT PRIMARY KEY); INSERT INTO evenmatch_schema VALUES (1)");
        database.execute(&SCHEMA.replace("{id}", id).replace("{bytes}", bytes));
        database.execute(&self.rows);
        League::on(database)
    }

    /// Asserts that the evening, the votes and the trails are as they were.
    #[track_caller]
    fn is_in(&self, league: &League) {
        keeps(&self.answers["tonight"], &league.json(&["tonight"]), &[], "tonight");
        // A better rating system may give other numbers.
        keeps(&self.answers["history"], &league.json(&["history"]), &["rating"], "history");
    }

    /// The open game takes its result, and both games go on with their own opponents.
    fn plays_on_in(&self, league: &League) {
        let proposal = &self.answers["tonight"]["proposal"];
        let teams = |view: &Value| {
            list(&view["teams"])
                .iter()
                .map(|team| texts(&team["players"], "name").into_iter().sorted().collect_vec())
                .collect_vec()
        };
        let before = teams(&proposal["splits"][proposal["chosen"].as_u64().unwrap() as usize]);
        league.run(&["record", "1"]).exits(2).says("5");
        assert_eq!(teams(&league.json(&["record", "3"])), before[2..]);
        let swapped = teams(&league.json(&["balance", "--swap-sides"])["splits"][0]);
        assert_eq!(swapped, [1, 0, 3, 2].map(|team| before[team].clone()));
        assert_eq!(league.json(&["player", "ward fairy#kr1"])["name"], "와드요정");
        league.equals_a_clean_replay();
    }
}

fn files_beside(database: &Database) -> Vec<String> {
    let folder = std::fs::read_dir(database.file().unwrap().parent().unwrap()).unwrap();
    folder.map(|file| file.unwrap().file_name().into_string().unwrap()).sorted().collect()
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_a_database_is_read_as_it_stands_and_upgraded_later() {
    let old = Format1::tonight();
    let league = old.fill(Database::sqlite());
    let history = crate::full_disk::run(&league, &["history", "--format", "json"]).exits(0).json();
    keeps(&old.answers["history"], &history, &["rating"], "history");
    let export = crate::full_disk::run(&league, &["export"]).exits(0).stdout;
    crate::full_disk::run(&league, &["record", "3"]).exits(2).says("disk is full");
    assert_eq!(league.database.number(VERSION), 1);
    assert!(league.run(&["export"]).exits(0).says("has been upgraded").stdout == export);
}

#[test]
fn a_database_opens_with_its_links_votes_trails_and_open_game() {
    let old = Format1::tonight();
    for league in Database::each().map(|database| old.fill(database)) {
        league.run(&["list"]).exits(0).says("has been upgraded");
        assert_eq!(league.run(&["list"]).exits(0).stderr, "");
        old.is_in(&league);
        keeps(&old.answers["links"], &league.json(&["link"]), &[], "links");
        let server = Server::on(&league.database.address, &[]);
        for (token, status) in [("member_token", 200), ("revoked_token", 401)] {
            let bearer = format!("Bearer {}", old.answers[token].as_str().unwrap());
            server.send("GET /api/v1/leagues/1", &[("authorization", &bearer)], "").is(status);
        }
        let discord = Discord::start();
        league.json(&["post", "--discord-url", &discord.url]);
        assert!(discord.receive().contains("와드요정"));
        old.plays_on_in(&league);
    }
}

#[test]
fn an_export_opens_with_its_open_game_and_comes_through_the_present_format() {
    let old = Format1::tonight();
    for (first, second) in Database::each().map(League::on).zip(Database::each().map(League::on)) {
        first.scratch.write("old.json", &old.export);
        first.json(&["import", "old.json"]);
        second.scratch.write("new.json", first.run(&["export"]).exits(0).stdout);
        second.json(&["import", "new.json"]);
        for league in [first, second] {
            old.is_in(&league);
            old.plays_on_in(&league);
        }
    }
}

#[test]
fn a_sqlite_file_is_copied_first_and_no_other_file_is_written_over() {
    let old = Format1::tonight();
    let league = old.fill(Database::sqlite());
    let beside = |name: &str| league.database.file().unwrap().with_file_name(name);
    std::fs::write(beside("league.format-1.db"), "someone else's").unwrap();
    league.run(&["list"]).exits(0).says("league.format-1.2.db");
    assert_eq!(files_beside(&league.database), ["league.db", "league.format-1.2.db", "league.format-1.db"]);
    assert_eq!(std::fs::read_to_string(beside("league.format-1.db")).unwrap(), "someone else's");

    let copy = League::on(Database::sqlite());
    std::fs::copy(beside("league.format-1.2.db"), copy.database.file().unwrap()).unwrap();
    assert_eq!(copy.database.number(VERSION), 1);
    old.is_in(&copy);
}

#[test]
fn an_upgrade_that_fails_at_its_end_changes_nothing() {
    let old = Format1::tonight();
    for league in Database::each().map(|database| old.fill(database)) {
        league.database.execute("CREATE VIEW in_the_way AS SELECT evening_json FROM leagues");
        league.run(&["list"]).exits(2);
        assert_eq!(league.database.number(VERSION), 1);
        assert_eq!(league.database.number("SELECT COUNT(*) FROM votes"), 3);
        league.database.execute("DROP VIEW in_the_way");
        old.is_in(&league);
    }
}

#[test]
fn an_upgrade_survives_a_kill_at_any_moment() {
    let old = Format1::tonight();
    for kind in [|| Some(Database::sqlite()), Database::postgres] {
        let Some(timed) = kind().map(|database| old.fill(database)) else { continue };
        let start = Instant::now();
        timed.json(&["list"]);
        let usual = start.elapsed();
        // Each run gets a little further than the last, until one has committed.
        let league = old.fill(kind().unwrap());
        let mut wait = usual / 20;
        while league.database.number(VERSION) == 1 {
            let mut child =
                league.command(&["list"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            std::thread::sleep(wait);
            child.kill().and_then(|()| child.wait()).unwrap();
            wait = wait.mul_f64(1.1);
            assert!(wait.as_secs() < 30, "no run upgraded it");
        }
        old.is_in(&league);
        if league.database.file().is_some() {
            assert_eq!(files_beside(&league.database), ["league.db", "league.format-1.db"]);
        }
    }
}

#[test]
fn programs_that_start_together_upgrade_once() {
    let old = Format1::tonight();
    for league in Database::each().map(|database| old.fill(database)) {
        let runs = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(|| league.run(&["list"]).exits(0))).map(|run| run.join().unwrap())
        });
        assert_eq!(runs.iter().filter(|run| run.stderr.contains("upgraded")).count(), 1);
        old.is_in(&league);
    }
}
