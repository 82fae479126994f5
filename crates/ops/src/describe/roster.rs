//! Words for what a roster says, and for what is wrong with one.

use evenmatch_balance::{MAX_PLAYERS, Points};
use evenmatch_import::roster::{AmendmentError, Fault, MAX_LINES, Note, Problem, RosterError};
use evenmatch_words::{Action, Catalog, Text, catalog, text};
use itertools::Itertools;

use super::{Describe, ask_columns};

static WORDS: Catalog = catalog!("roster");

/// A file with more faults than this is not a roster at all, and the rest would only bury them.
const MAX_FAULTS_SHOWN: usize = 100;
const MAX_QUOTED_CHARS: usize = 100;

fn shortened(text: &str) -> String {
    let text = text.split_whitespace().join(" ");
    let cut = text.char_indices().nth(MAX_QUOTED_CHARS).map(|(at, _)| format!("{}...", &text[..at]));
    cut.unwrap_or(text)
}

/// A message, then either the likely fix or the general advice.
fn with_fix(message: Text, suggestion: &Option<String>, advice: &'static str) -> Text {
    let fix =
        suggestion.as_ref().map_or_else(|| text!(WORDS, advice), |word| text!(WORDS, "did-you-mean", word));
    Text::join(" ", [message, fix])
}

fn unknown_player(text: &str, suggestion: &Option<String>) -> Text {
    with_fix(text!(WORDS, "unknown-player", text = shortened(text)), suggestion, "advice-player")
}

impl Describe for RosterError {
    fn describe(&self) -> Text {
        match self {
            Self::File(error) => error.describe(),
            Self::TooManyLines => text!(WORDS, "too-many-lines", limit = MAX_LINES),
            Self::TooManyPlayers(count) => text!(WORDS, "too-many-players", count, limit = MAX_PLAYERS),
            Self::Json(detail) => text!(WORDS, "bad-json", detail),
            Self::UnknownMeaning(meaning) => text!(WORDS, "unknown-meaning", meaning),
            Self::NoSuchColumn(header) => text!(WORDS, "no-such-column", header),
            Self::NoPlayers => text!(WORDS, "no-players"),
            Self::Faults { faults, rest } => {
                let question = rest.unclear_sheet(faults).map(|excerpt| Text::Remedy(ask_columns(excerpt)));
                // The same fault on every line would bury the question.
                let shown = faults.iter().take(if question.is_some() { 1 } else { MAX_FAULTS_SHOWN });
                let count = text!(WORDS, "faults", count = faults.len());
                let faults = Text::join("\n  ", [count].into_iter().chain(shown.map(Fault::describe)));
                Text::join("\n", [faults].into_iter().chain(question))
            }
        }
    }
}

impl Describe for Fault {
    fn describe(&self) -> Text {
        let place = text!(WORDS, "on-line", line = self.line, source = shortened(&self.source));
        Text::join("\n    ", [place, self.problem.describe()])
    }
}

impl Describe for Problem {
    fn describe(&self) -> Text {
        let about = |id: &'static str, text: &str| text!(WORDS, id, text = shortened(text));
        match self {
            Self::UnknownTier { text, suggestion } => {
                with_fix(about("unknown-tier", text), suggestion, "advice-tier")
            }
            Self::UnknownWord { text, suggestion } => {
                with_fix(about("unknown-word", text), suggestion, "advice-word")
            }
            Self::NoSuchDivision { text, divisions } => {
                text!(WORDS, "no-such-division", text, divisions)
            }
            Self::ExtraTier { text } => about("extra-tier", text),
            Self::BadNumber { text } => about("bad-number", text),
            Self::LoneNumber { text } => about("lone-number", text),
            Self::TierAsDate { text } => about("tier-as-date", text),
            Self::ErrorValue { text, cell: Some(cell) } => text!(WORDS, "error-value", cell, text),
            Self::ErrorValue { text, cell: None } => about("error-value-as-name", text),
            Self::LongCell { cell, limit } => text!(WORDS, "long-cell", cell, limit),
            Self::LongLine { limit } => text!(WORDS, "long-line", limit),
            Self::UnclearName => text!(WORDS, "unclear-name"),
            Self::MissingName => text!(WORDS, "missing-name"),
            Self::LongName { limit } => text!(WORDS, "long-name", limit),
            Self::Duplicate { text, first_line } => text!(WORDS, "duplicate", text, first_line),
            Self::UnknownPlayer { text, suggestion } => unknown_player(text, suggestion),
            Self::AmbiguousPlayer { text, candidates } => {
                text!(WORDS, "ambiguous-player", text, names = candidates.join(", "))
            }
            Self::NamesSelf { text } => about("names-self", text),
            Self::NoRoleLeft => text!(WORDS, "no-role-left"),
            Self::UnclearPin => text!(WORDS, "unclear-pin"),
            Self::UnclearWithdrawal => text!(WORDS, "unclear-withdrawal"),
        }
    }
}

impl Describe for Note {
    fn describe(&self) -> Text {
        let listing = |id: &'static str, names: &[String]| text!(WORDS, id, names = names.join(", "));
        let counting = |id: &'static str, players: &[(String, Points)]| {
            text!(
                WORDS,
                id,
                players = players.iter().map(|(name, points)| format!("{name} ({points})")).join(", ")
            )
        };
        match self {
            Self::Skipped { lines } => {
                let lines =
                    lines.iter().map(|(line, text)| text!(WORDS, "on-line", line, source = shortened(text)));
                Text::join("\n  ", [text!(WORDS, "skipped")].into_iter().chain(lines))
            }
            Self::IgnoredColumns { headers } => listing("ignored-columns", headers),
            Self::UnusedRating { header, column } => {
                text!(WORDS, "unused-rating", header = shortened(header))
                    .remedy(Action::NameTierColumn.among([format!("tier={column}")]))
            }
            Self::NumberedNames { name } => text!(WORDS, "numbered-names", name = shortened(name)),
            Self::Unlike { players } => counting("unlike", players),
            Self::UnclearPoint { text } => text!(WORDS, "unclear-point", text),
            Self::LowestIsOne => text!(WORDS, "lowest-is-one"),
            Self::LettersAsTiers => text!(WORDS, "letters-as-tiers"),
            Self::DecimalCommas { line } => text!(WORDS, "decimal-commas", line),
            Self::LastExcluded { name, text } => text!(WORDS, "last-excluded", name, text = shortened(text)),
            Self::FirstSheet { sheet } => text!(WORDS, "first-sheet", sheet),
            Self::LastCopy { line, dropped } if dropped.is_empty() => text!(WORDS, "last-copy", line),
            Self::LastCopy { line, dropped } => {
                text!(WORDS, "last-copy-without", line, names = dropped.join(", "))
            }
            Self::ListedAgain { names } => listing("listed-again", names),
            Self::Replaced { name, line } => text!(WORDS, "replaced", name, line),
            Self::NamesReadAs { names } => text!(
                WORDS,
                "names-read-as",
                names = names.iter().map(|name| format!("\"{name}\"")).join(", ")
            ),
            Self::IgnoredRemark { name, text } => {
                text!(WORDS, "ignored-remark", name, text = shortened(text))
            }
            Self::UnreadWish { name, text } => text!(WORDS, "unread-wish", name, text = shortened(text)),
            Self::MiddleOfTier { players } => counting("middle-of-tier", players),
            Self::CurrentTier { players } => counting("current-tier", players),
            Self::PeakTier { players } => counting("peak-tier", players),
            Self::Median { names, points } => text!(WORDS, "median", names = names.join(", "), points),
            Self::OneSidedPartner { name, partner } => text!(WORDS, "one-sided-partner", name, partner),
            Self::Withdrawn { names } => listing("withdrawn", names),
            Self::Reserves { names } => listing("reserves", names),
        }
    }
}

impl Describe for AmendmentError {
    fn describe(&self) -> Text {
        match self {
            Self::UnknownPlayer { text, suggestion } => unknown_player(text, suggestion),
            Self::AmbiguousPlayer { text, candidates } => {
                text!(WORDS, "ambiguous-player", text, names = candidates.join(", "))
            }
            Self::NeedsTwo { text } => text!(WORDS, "needs-two", text),
            Self::BadPin { text } => text!(WORDS, "bad-pin", text),
            Self::BadTier { text } => text!(WORDS, "bad-tier", text),
            Self::BadAdjustment { text } => text!(WORDS, "bad-adjustment", text),
            Self::PlaysAndSits { name } => text!(WORDS, "plays-and-sits", name),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
