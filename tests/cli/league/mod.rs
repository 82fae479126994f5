//! `evenmatch league`. Each test runs on SQLite and on PostgreSQL.

mod corrections;
mod cups;
mod drafts;
mod durability;
mod evening;
mod files;
mod fixtures;
mod group;
mod lobbies;
mod matches;
mod past;
mod plans;
mod players;
mod points;
mod readings;
mod refits;
mod replays;
mod riot;
mod scoreboards;
mod seasons;
mod series;
mod sheets;
mod steps;
mod strengths;
mod table;
mod undo;
mod votes;
mod wishes;

use std::process::Command;

use itertools::Itertools;
use serde_json::Value;

use crate::database::Database;
use crate::support::{Run, Scratch, list, project_file, texts};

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

    /// Each player's name, rating and number of matches, the best rated first.
    fn ratings(&self) -> Vec<(Value, Value, Value)> {
        ratings(&self.json(&["standings"]))
    }

    /// Some keys of each line of the standings, as one text for each player.
    #[track_caller]
    fn table(&self, flags: &[&str], keys: &[&str]) -> Vec<String> {
        let line = |player: &Value| keys.iter().map(|key| player[key].to_string().replace('"', "")).join(" ");
        list(&self.json(&[&["standings"], flags].concat())["players"]).iter().map(line).collect()
    }

    /// The matches, oldest first.
    fn matches(&self) -> Vec<Value> {
        list(&self.json(&["history", "--limit", "1000"])["matches"]).iter().rev().cloned().collect()
    }

    fn names(&self) -> Vec<String> {
        texts(&self.json(&["players"])["players"], "name")
    }

    /// The matches that count, newest first.
    fn counted(&self) -> Vec<Value> {
        let history = self.json(&["history", "--limit", "1000"]);
        list(&history["matches"]).iter().filter(|game| game["void"] == false).cloned().collect()
    }

    /// Runs an import that must stop at a question and change nothing, and gives its plan.
    #[track_caller]
    fn stops(&self, arguments: &[&str]) -> Value {
        let before = self.export();
        let run = self.run(&[&["import", "--format", "json"], arguments].concat());
        let report = run.exits(2).says("Nothing was imported").json();
        assert!(report["written"] == false && self.export() == before);
        report["plan"].clone()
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
    let played = played.sorted_by(|a, b| b["rating"].as_f64().partial_cmp(&a["rating"].as_f64()).unwrap());
    played.map(|own| (own["name"].clone(), own["rating"].clone(), own["matches"].clone())).collect()
}
