//! The request of the TeamMatch exchange, which existing front ends post.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::details::{Details, fields};
use super::draft::{Draft, Drafts};
use super::{Problem, Roster, RosterError, Vocabulary};
use crate::name;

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

pub(super) fn is_json(text: &str) -> bool {
    let mut start = without_comments(text).flat_map(str::chars).filter(|c| !c.is_whitespace());
    matches!((start.next(), start.next()), (Some('{'), Some('"' | '}')))
}

/// The lines, with comments left empty. A JSON string cannot span lines, so none is harmed.
fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    text.lines().map(move |line| if is_comment(line.trim_start()) { "" } else { line })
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
