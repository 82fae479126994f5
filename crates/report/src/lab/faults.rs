//! Words for scenarios that cannot be run.

use evenmatch_import::histogram::HistogramError;
use evenmatch_lab::{Fault, ScenarioError, Shape, Unit};
use itertools::Itertools;

use super::wording::{WORDS, Wording, number};
use crate::{Lang, Localize, say};

const MOST_FAULTS: usize = 10;

impl Localize for ScenarioError {
    fn localize(&self, lang: Lang) -> String {
        self.0.iter().take(MOST_FAULTS).map(|fault| fault.localize(lang)).join("\n")
    }
}

impl Localize for Fault {
    fn localize(&self, lang: Lang) -> String {
        let hinted = |message: String, suggestion: &Option<String>| match suggestion {
            Some(meant) => format!("{message} {}", say!(WORDS, lang, "did-you-mean", meant)),
            None => message,
        };
        let whole = |value: f64| number(value.ceil(), Unit::Decimals(0));
        match self {
            Self::Syntax { line, detail } => say!(WORDS, lang, "not-toml", line, detail),
            Self::UnknownStudy { name, suggestion } => {
                hinted(say!(WORDS, lang, "unknown-study", name), suggestion)
            }
            Self::UnknownKind { known } => say!(WORDS, lang, "unknown-kind", known = known.join(", ")),
            Self::UnknownKey { key, suggestion } => hinted(say!(WORDS, lang, "unknown-key", key), suggestion),
            Self::BadValue { key, value, expected } => {
                say!(WORDS, lang, "bad-value", key, value, expected = expected.localize(lang))
            }
            Self::Refused { key, reason } => format!("{key}: {}", Wording(lang).say(reason)),
            Self::BadSweep => say!(WORDS, lang, "bad-sweep"),
            Self::BadVariant => say!(WORDS, lang, "bad-variant"),
            Self::Unlike => say!(WORDS, lang, "unlike"),
            Self::TooManyCases { limit } => say!(WORDS, lang, "too-many-cases", limit),
            Self::TooLarge { needed, limit } if needed.bytes > limit.bytes => {
                let (needed, limit) = (whole(needed.bytes / 1e6), whole(limit.bytes / 1e6));
                say!(WORDS, lang, "too-much-memory", needed, limit)
            }
            Self::TooLarge { needed, limit } => {
                say!(
                    WORDS,
                    lang,
                    "too-much-work",
                    needed = whole(needed.seconds),
                    limit = whole(limit.seconds)
                )
            }
        }
    }
}

impl Localize for Shape {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Whole(range) => say!(WORDS, lang, "shape-whole", low = range.start(), high = range.end()),
            Self::Number(range) => say!(WORDS, lang, "shape-number", low = range.start(), high = range.end()),
            Self::Numbers(range) => {
                say!(WORDS, lang, "shape-numbers", low = range.start(), high = range.end())
            }
            Self::Flag => say!(WORDS, lang, "shape-flag"),
            Self::Choice(names) => say!(WORDS, lang, "shape-choice", names = names.join(", ")),
            Self::Lines => say!(WORDS, lang, "shape-lines"),
        }
    }
}

impl Localize for HistogramError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.localize(lang),
            Self::NoRows => say!(WORDS, lang, "histogram-empty"),
            Self::BadRow { line, text } => say!(WORDS, lang, "histogram-row", line, text),
            Self::Repeated { line } => say!(WORDS, lang, "histogram-repeat", line),
        }
    }
}
