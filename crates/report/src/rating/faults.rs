//! Words for what is wrong with a match file or a setting.

use evenmatch_import::matches::{Fault, MAX_LINE_BYTES, MAX_LINES, MatchFileError, Note, Problem};
use evenmatch_rating::{RaterError, SettingError};
use itertools::Itertools;

use crate::words::Catalog;
use crate::{Lang, Localize, catalog, say};

static WORDS: Catalog = catalog!("matches");

/// How much of a cell a message quotes.
const QUOTED_CHARS: usize = 60;

fn quote(text: &str) -> String {
    let cut = text.chars().nth(QUOTED_CHARS).map(|_| '…');
    text.chars().take(QUOTED_CHARS).map(|c| if c.is_control() { ' ' } else { c }).chain(cut).collect()
}

impl Localize for MatchFileError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.localize(lang),
            Self::TooManyLines => say!(WORDS, lang, "too-many-lines", limit = MAX_LINES),
            Self::LongLine { line } => {
                say!(WORDS, lang, "long-line", line, limit = MAX_LINE_BYTES / 1_000_000)
            }
            Self::NoMatches => say!(WORDS, lang, "no-matches"),
            Self::NoHeader { first_row } => say!(WORDS, lang, "no-header", first_row),
            Self::NoResultColumn => say!(WORDS, lang, "no-result-column"),
            Self::NoMatchColumn => say!(WORDS, lang, "no-match-column"),
            Self::UnknownMeaning { meaning } => say!(WORDS, lang, "unknown-meaning", meaning),
            Self::NoSuchColumn { header } => say!(WORDS, lang, "no-such-column", header),
            Self::RepeatedColumn { header } => say!(WORDS, lang, "repeated-column", header),
            Self::PlacesOrScores { header } => say!(WORDS, lang, "places-or-scores", header),
            Self::ZeroOrOne { header } => say!(WORDS, lang, "zero-or-one", header),
            Self::NameOrList { line, text } => say!(WORDS, lang, "name-or-list", line, text = quote(text)),
            Self::AmbiguousDate { line, text } => {
                say!(WORDS, lang, "ambiguous-date", line, text = quote(text))
            }
            Self::SeveralSheets { sheets } => say!(WORDS, lang, "several-sheets", sheets = sheets.join(", ")),
            Self::NoSuchSheet { sheet, sheets } => {
                say!(WORDS, lang, "no-such-sheet", sheet, sheets = sheets.join(", "))
            }
            Self::Rows { first, count } => {
                let listed = first.iter().map(|fault| format!("  {}", fault.localize(lang))).join("\n");
                format!(
                    "{}\n{listed}\n{}",
                    say!(WORDS, lang, "faults", count),
                    say!(WORDS, lang, "mend-or-skip")
                )
            }
        }
    }
}

impl Localize for Fault {
    fn localize(&self, lang: Lang) -> String {
        let (line, problem) = (self.line, self.problem.localize(lang));
        match &self.sheet {
            Some(sheet) => say!(WORDS, lang, "in-sheet", sheet, line, problem),
            None => say!(WORDS, lang, "on-line", line, problem),
        }
    }
}

impl Localize for Problem {
    fn localize(&self, lang: Lang) -> String {
        let (id, text) = match self {
            Self::BadDate { text } => ("bad-date", text.as_str()),
            Self::NoYear { text } => ("no-year", text.as_str()),
            Self::BadResult { text } => ("bad-result", text.as_str()),
            Self::BadScore { text } => ("bad-score", text.as_str()),
            Self::BadPlace { text } => ("bad-place", text.as_str()),
            Self::RepeatedPlayer { name } => ("repeated-player", name.as_str()),
            Self::OneTeam { label } => ("one-team", label.as_str()),
            Self::NoResult { team } => ("no-result", team.as_str()),
            Self::TeamDisagrees { team } => ("team-disagrees", team.as_str()),
            Self::LongName { limit } => return say!(WORDS, lang, "long-name", limit),
            Self::NoPlayer => ("no-player", ""),
            Self::NoMatch => ("no-match", ""),
            Self::NoTeam => ("no-team", ""),
            Self::Contradiction => ("contradiction", ""),
            Self::TooManyCells => ("too-many-cells", ""),
        };
        say!(WORDS, lang, id, text = quote(text))
    }
}

impl Localize for Note {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Unplayed { count, line } => say!(WORDS, lang, "unplayed", count, line),
            Self::NoPlayers { count, line } => say!(WORDS, lang, "no-players", count, line),
            Self::Unopposed { count, line } => say!(WORDS, lang, "unopposed", count, line),
            Self::Unplaced { count, line } => say!(WORDS, lang, "unplaced", count, line),
            Self::Undated { count, line } => say!(WORDS, lang, "undated", count, line),
            Self::Skipped { count, first } => {
                say!(WORDS, lang, "skipped", count, first = first.localize(lang))
            }
            Self::AlikeNames { count, name, other } => say!(WORDS, lang, "alike-names", count, name, other),
            Self::SameName { count, kept, other } => say!(WORDS, lang, "same-name", count, kept, other),
            Self::UnknownRole { count, line, text } => {
                say!(WORDS, lang, "unknown-role", count, line, text = quote(text))
            }
            Self::UnknownTier { count, line, text } => {
                say!(WORDS, lang, "unknown-tier", count, line, text = quote(text))
            }
            Self::BadStat { count, line, text } => {
                say!(WORDS, lang, "bad-stat", count, line, text = quote(text))
            }
            Self::Viewpoint { side } => say!(WORDS, lang, "viewpoint", side),
            Self::Halves => say!(WORDS, lang, "halves"),
            Self::SheetsJoined { sheets } => say!(WORDS, lang, "sheets-joined", sheets = sheets.join(", ")),
        }
    }
}

impl Localize for SettingError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::NotAnAssignment(text) => say!(WORDS, lang, "not-an-assignment", text),
            Self::Unknown { name, known } => {
                say!(WORDS, lang, "unknown-setting", name, known = known.join(", "))
            }
            Self::NotANumber { name, text } => say!(WORDS, lang, "not-a-number", name, text),
            Self::OutOfRange { name, value, min, max } => {
                say!(WORDS, lang, "setting-out-of-range", name, value, min, max)
            }
            other => other.to_string(),
        }
    }
}

impl Localize for RaterError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::OutOfRange(value) => say!(WORDS, lang, "rating-out-of-range", value),
            // The rest are mistakes of a program, not of its user.
            other => other.to_string(),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
