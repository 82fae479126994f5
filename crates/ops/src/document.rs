//! A file in a request.

use evenmatch_words::{Code, Problem};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Describe;

/// A file's content, or pasted text. In JSON it is a string.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// What a message calls it: empty if it has no name. A replay's holds the game's id.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

impl Document {
    /// One without a name.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: String::new(), bytes: bytes.into() }
    }

    /// A reader's fault as a problem that names this file.
    pub fn problem(&self, code: Code, fault: &impl Describe) -> Problem {
        fault.problem(code).about(&self.name)
    }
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
