//! `evenmatch league`. Each test runs on SQLite and on PostgreSQL.

mod durability;
mod evening;
mod files;
mod fixtures;
mod matches;
mod plans;
mod players;
mod riot;
mod steps;

use std::process::Command;

use serde_json::Value;

use crate::database::Database;
use crate::support::{Run, Scratch, list, project_file};

pub(crate) struct League {
    pub(crate) scratch: Scratch,
    pub(crate) database: Database,
}

fn on_both(test: impl Fn(&League)) {
    for database in Database::each() {
        println!("on {}", database.address.split(':').next().unwrap());
        test(&League::on(database));
    }
}

impl League {
    pub(crate) fn on(database: Database) -> Self {
        Self { scratch: Scratch::new(), database }
    }

    fn arguments<'a>(&'a self, arguments: &[&'a str]) -> Vec<&'a str> {
        [&["league", "--db", &self.database.address], arguments].concat()
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        self.scratch.command(&self.arguments(arguments))
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        self.scratch.run(&self.arguments(arguments))
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &[&str]) -> Value {
        self.run(&[arguments, &["--format", "json"]].concat()).exits(0).json()
    }

    #[track_caller]
    fn import(&self, name: &str, content: impl AsRef<[u8]>) -> Value {
        self.scratch.write(name, content);
        self.json(&["import", name])
    }

    fn import_example(&self, name: &str) -> Value {
        self.json(&["import", &project_file(&format!("examples/{name}"))])
    }

    #[track_caller]
    fn duel(&self, winner: &str, loser: &str) -> Value {
        self.json(&["record", "blue", "--blue", winner, "--red", loser, "--new-players"])
    }

    /// Each player's name, rating and number of matches, best first.
    fn ratings(&self) -> Vec<(Value, Value, Value)> {
        ratings(&self.json(&["standings"]))
    }

    fn export(&self) -> String {
        self.run(&["export"]).exits(0).stdout
    }

    /// Asserts that the caches hold what a replay from nothing gives.
    #[track_caller]
    pub(crate) fn equals_a_clean_replay(&self) {
        let view = || (self.json(&["standings"]), self.json(&["history", "--limit", "1000"]));
        let cached = view();
        self.database.execute("DELETE FROM caches");
        assert!(cached == view());
    }
}

fn ratings(view: &Value) -> Vec<(Value, Value, Value)> {
    let played = list(&view["players"]).iter().filter(|own| own["matches"] != 0);
    played.map(|own| (own["name"].clone(), own["rating"].clone(), own["matches"].clone())).collect()
}
