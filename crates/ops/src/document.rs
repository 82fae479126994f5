//! A file in a request.

use evenmatch_import::excerpt::{self, Answer};
use evenmatch_words::{Code, Problem, problem};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Describe;
use crate::names::quoted;

/// A file's content, or pasted text. In JSON it is a string.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// What a message calls it: empty if it has no name. A replay's holds the game's id.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// What its user says that its columns mean, if it is a roster.
    pub columns: Vec<Answer>,
    /// The names of the group's players, if it is a roster, so that `Ward Bot` is not taken for Ward on bot.
    pub known: Vec<String>,
}

impl Document {
    /// One without a name.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), ..Self::default() }
    }

    /// The same, with answers such as `tier=Stärke`.
    pub fn with_columns(self, answers: &[String]) -> evenmatch_words::Result<Self> {
        Ok(Self { columns: checked_columns(answers)?, ..self })
    }

    /// A reader's fault as a problem that names this file.
    pub fn problem(&self, code: Code, fault: &impl Describe) -> Problem {
        fault.problem(code).about(&self.name)
    }
}

pub(crate) fn checked_columns(answers: &[String]) -> evenmatch_words::Result<Vec<Answer>> {
    answers
        .iter()
        .map(|text| excerpt::answer(text).ok_or_else(|| problem!(NotAColumn, text = quoted(text))))
        .collect()
}

/// Answers about columns as a query gives them.
pub fn between_commas<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(String::deserialize(deserializer)?.split_terminator(',').map(str::to_owned).collect())
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::new)
    }
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&evenmatch_import::file::decode(&self.bytes))
    }
}
