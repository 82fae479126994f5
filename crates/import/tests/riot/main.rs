//! Tests of the readers of Riot's files.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod files;
mod games;
mod real;
mod timelines;

use evenmatch_import::riot::{self, Game, RiotError, RiotFile};
use itertools::Itertools;
use serde_json::Value;

const IN_ORDER: &str = "top jungle mid bot support top jungle mid bot support";

fn read(json: &Value) -> Result<RiotFile, RiotError> {
    riot::read(json.to_string().as_bytes(), None)
}

#[track_caller]
fn only_game(file: Result<RiotFile, RiotError>) -> Game {
    let mut file = file.unwrap();
    assert_eq!((file.games.len(), file.skipped), (1, Vec::new()));
    file.games.remove(0)
}

fn roles(game: &Game) -> String {
    game.players.iter().map(|player| player.role.map_or("?", |role| role.key())).join(" ")
}
