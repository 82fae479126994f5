//! Words for scenarios that cannot be run.

use evenmatch_import::histogram::HistogramError;
use evenmatch_lab::{Fault, ScenarioError, Shape, Unit};
use evenmatch_words::{Action, Text, text};

use super::Describe;
use crate::lab::{WORDS, Wording, number};

const MOST_FAULTS: usize = 10;

impl Describe for ScenarioError {
    fn describe(&self) -> Text {
        Text::join("\n", self.0.iter().take(MOST_FAULTS).map(Fault::describe))
    }
}

impl Describe for Fault {
    fn describe(&self) -> Text {
        let hinted = |message: Text, suggestion: &Option<String>| match suggestion {
            Some(meant) => Text::join(" ", [message, text!(WORDS, "did-you-mean", meant)]),
            None => message,
        };
        let whole = |value: f64| number(value.ceil(), Unit::Decimals(0));
        match self {
            Self::Syntax { line, detail } => text!(WORDS, "not-toml", line, detail),
            Self::UnknownStudy { name, suggestion } => {
                hinted(text!(WORDS, "unknown-study", name), suggestion).remedy(Action::ListStudies)
            }
            Self::UnknownKind { known } => text!(WORDS, "unknown-kind", known = known.join(", ")),
            Self::UnknownKey { key, suggestion } => hinted(text!(WORDS, "unknown-key", key), suggestion),
            Self::BadValue { key, value, expected } => {
                text!(WORDS, "bad-value", key, value, expected = expected.describe())
            }
            Self::Refused { key, reason } => Text::translated(|lang| Wording(lang).say(reason)).about(key),
            Self::BadSweep => text!(WORDS, "bad-sweep"),
            Self::BadVariant => text!(WORDS, "bad-variant"),
            Self::Unlike => text!(WORDS, "unlike"),
            Self::TooManyCases { limit } => text!(WORDS, "too-many-cases", limit),
            Self::TooLarge { needed, limit } if needed.bytes > limit.bytes => {
                let (needed, limit) = (whole(needed.bytes / 1e6), whole(limit.bytes / 1e6));
                text!(WORDS, "too-much-memory", needed, limit)
            }
            Self::TooLarge { needed, limit } => {
                text!(WORDS, "too-much-work", needed = whole(needed.seconds), limit = whole(limit.seconds))
            }
        }
    }
}

impl Describe for Shape {
    fn describe(&self) -> Text {
        match self {
            Self::Whole(range) => text!(WORDS, "shape-whole", low = range.start(), high = range.end()),
            Self::Number(range) => text!(WORDS, "shape-number", low = range.start(), high = range.end()),
            Self::Numbers(range) => {
                text!(WORDS, "shape-numbers", low = range.start(), high = range.end())
            }
            Self::Flag => text!(WORDS, "shape-flag"),
            Self::Choice(names) => text!(WORDS, "shape-choice", names = names.join(", ")),
            Self::Lines | Self::Phrase => text!(WORDS, "shape-lines"),
        }
    }
}

impl Describe for HistogramError {
    fn describe(&self) -> Text {
        match self {
            Self::File(error) => error.describe(),
            Self::NoRows => text!(WORDS, "histogram-empty"),
            Self::BadRow { line, text } => text!(WORDS, "histogram-row", line, text),
            Self::Repeated { line } => text!(WORDS, "histogram-repeat", line),
        }
    }
}
