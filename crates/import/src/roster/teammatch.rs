//! The request of the TeamMatch exchange, which existing front ends post.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::details::{Details, fields};
use super::draft::{Draft, Drafts};
use super::{Problem, Roster, RosterError, Vocabulary};
use crate::name;
use crate::records::{is_json, without_comments};

/// A request, with the exchange's own keys.
#[derive(Clone, Debug, Deserialize)]
pub struct Request {
    /// What kind of split is wanted.
    #[serde(default)]
    pub mode: Mode,
    /// In the order of the roster's entries.
    pub players: Vec<Player>,
}

/// What kind of split is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The fairest. The exchange spells it `blance`.
    #[default]
    #[serde(alias = "blance")]
    Balance,
    /// Any valid one.
    Random,
}

/// One player of a request.
#[derive(Clone, Debug, Deserialize)]
pub struct Player {
    /// The caller's own, to be handed back as it came.
    #[serde(default)]
    pub id: Value,
    #[serde(rename = "gameName", alias = "name")]
    game_name: Value,
    #[serde(rename = "RankScore", alias = "rankScore", default)]
    rank_score: Value,
    #[serde(default)]
    position: Option<String>,
}

/// The keys of the exchange's players. Other JSON is a table.
const KEYS: [&str; 6] = ["id", "gameName", "name", "RankScore", "rankScore", "position"];

pub(super) fn is_request(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Shape {
        players: Vec<BTreeMap<String, IgnoredAny>>,
    }
    let has_key = |key: &str| text.contains(&format!("\"{key}\""));
    let has_only_its_keys = || {
        let shape = serde_json::from_str::<Shape>(&without_comments(text).join("\n"));
        shape.is_ok_and(|shape| {
            shape.players.iter().flat_map(BTreeMap::keys).all(|key| KEYS.contains(&key.as_str()))
        })
    };
    is_json(text)
        && has_key("players")
        && (has_key("RankScore") || has_key("rankScore") || has_only_its_keys())
}

/// Forms send numbers as strings, and names that look like numbers as numbers.
fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

impl Request {
    /// Parses a request, without checking its players.
    pub fn parse(text: &str) -> Result<Self, RosterError> {
        serde_json::from_str(&without_comments(text).join("\n"))
            .map_err(|error| RosterError::Json(error.to_string()))
    }

    /// The players as a checked roster. A fault's line is the player's place in the list.
    pub fn roster(&self, vocabulary: &Vocabulary<'_>) -> Result<Roster, RosterError> {
        self.drafts(vocabulary).check(vocabulary)
    }

    pub(super) fn drafts(&self, vocabulary: &Vocabulary<'_>) -> Drafts {
        let draft = |(place, player): (usize, &Player)| {
            let (name, score) = (text_of(&player.game_name), text_of(&player.rank_score));
            let position = player.position.as_deref().unwrap_or_default();
            let level = vocabulary.level(&score);
            let mut details = Details { current: Some(level), ..Details::default() };
            details.problems.extend(
                (level.is_none() && !score.is_empty()).then(|| Problem::BadNumber { text: score.clone() }),
            );
            details.read(&fields(position, true), vocabulary);
            Draft::new(place, format!("{name}, {score}, {position}"), name::clean(&name), details)
        };
        Drafts { players: (1..).zip(&self.players).map(draft).collect(), ..Drafts::default() }
    }
}
