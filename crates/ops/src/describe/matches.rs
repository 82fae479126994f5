//! Words for what is wrong with a match file or a setting.

use evenmatch_import::matches::{
    Fault, MAX_LINE_BYTES, MAX_LINES, Marks, MatchFileError, Note, PasteError, Problem,
};
use evenmatch_import::name;
use evenmatch_rating::{RaterError, SettingError};
use evenmatch_words::{Action, Catalog, Text, catalog, text};
use itertools::Itertools;

use super::{Describe, ask_columns};

pub(crate) static WORDS: Catalog = catalog!("matches");

/// How much of a cell a message quotes.
const QUOTED_CHARS: usize = 60;
const HEADERS_LISTED: usize = 30;

fn quote(text: &str) -> String {
    name::shortened(text, QUOTED_CHARS)
}

fn list(headers: &[String]) -> String {
    let more = (headers.len() > HEADERS_LISTED).then(|| "…".to_owned());
    headers.iter().take(HEADERS_LISTED).map(|header| quote(header)).chain(more).join(", ")
}

impl Describe for MatchFileError {
    fn describe(&self) -> Text {
        match self {
            Self::File(error) => error.describe(),
            Self::TooManyLines => text!(WORDS, "too-many-lines", limit = MAX_LINES),
            Self::LongLine { line } => {
                text!(WORDS, "long-line", line, limit = MAX_LINE_BYTES / 1_000_000)
            }
            Self::NoMatches => text!(WORDS, "no-matches"),
            Self::NoHeader { first_row } => text!(WORDS, "no-header", first_row),
            Self::Standings { header } => text!(WORDS, "standings", header),
            Self::NoPlayerColumn => text!(WORDS, "no-player-column"),
            Self::UnclearPoint { text } => text!(WORDS, "unclear-point", text),
            Self::NoResultColumn => text!(WORDS, "no-result-column"),
            Self::NoMatchColumn => text!(WORDS, "no-match-column"),
            Self::Unclear { cause, excerpt } => {
                Text::join("\n", [cause.describe().without_remedies(), Text::Remedy(ask_columns(excerpt))])
            }
            Self::OneGameOrSeveral { line, label } => {
                text!(WORDS, "one-game-or-several", line, label = quote(label))
                    .remedy(Action::JoinRows.among([true, false]))
            }
            Self::UnknownMeaning { meaning } => {
                text!(WORDS, "unknown-meaning", meaning).remedy(Action::NameResultColumn)
            }
            Self::NoSuchColumn { header } => text!(WORDS, "no-such-column", header),
            Self::RepeatedColumn { header } => text!(WORDS, "repeated-column", header),
            Self::PlacesOrScores { header } => {
                let readings = ["rank", "score"].map(|meaning| format!("{meaning}={header}"));
                text!(WORDS, "places-or-scores", header).remedy(Action::ChoosePlacesOrScores.among(readings))
            }
            Self::ZeroOrOne { header } => {
                let readings = ["result", "team2_result"].map(|meaning| format!("{meaning}={header}"));
                text!(WORDS, "zero-or-one", header).remedy(Action::ChooseWinningSide.among(readings))
            }
            Self::NameOrList { line, text } => text!(WORDS, "name-or-list", line, text = quote(text))
                .remedy(Action::ChooseLists.among([true, false])),
            Self::AmbiguousDate { line, text } => text!(WORDS, "ambiguous-date", line, text = quote(text))
                .remedy(Action::OrderDates.among(["ymd", "dmy", "mdy"])),
            Self::SeveralSheets { sheets } => text!(WORDS, "several-sheets", sheets = sheets.join(", "))
                .remedy(Action::ChooseSheet.among(sheets)),
            Self::NoSuchSheet { sheet, sheets } => {
                text!(WORDS, "no-such-sheet", sheet, sheets = sheets.join(", "))
            }
            Self::Rows { first, count } => skippable(faults(first.iter().map(Fault::describe), *count)),
            Self::Matches { first, count } => {
                let in_match =
                    |it: &Fault| text!(WORDS, "in-match", number = it.line, problem = it.problem.describe());
                skippable(faults(first.iter().map(in_match), *count))
            }
        }
    }
}

fn faults(first: impl Iterator<Item = Text>, count: usize) -> Text {
    Text::join("\n  ", [text!(WORDS, "faults", count)].into_iter().chain(first))
}

fn skippable(faults: Text) -> Text {
    Text::join("\n", [faults, Text::Remedy(Action::SkipBad.among([true]))])
}

impl Describe for PasteError {
    fn describe(&self) -> Text {
        match self {
            Self::Table(error) => error.describe(),
            Self::NoKnownColumn { first_row } => {
                text!(WORDS, "no-known-column", first_row = quote(first_row))
            }
            Self::NoNames => text!(WORDS, "no-names"),
            Self::NoRows => text!(WORDS, "no-rows"),
            Self::Rows { first, count } => faults(first.iter().map(Fault::describe), *count),
        }
    }
}

impl Describe for Fault {
    fn describe(&self) -> Text {
        let (line, problem) = (self.line, self.problem.describe());
        match &self.sheet {
            Some(sheet) => text!(WORDS, "in-sheet", sheet, line, problem),
            None => text!(WORDS, "on-line", line, problem),
        }
    }
}

impl Describe for Problem {
    fn describe(&self) -> Text {
        let under = |id, header, text| text!(WORDS, id, header = quote(header), text = quote(text));
        let (id, text) = match self {
            Self::BadRecord { detail } => {
                return text!(WORDS, "bad-record", detail = name::shortened(detail, 300));
            }
            Self::TooFewTeams => return text!(WORDS, "too-few-teams"),
            Self::NoRanks => return text!(WORDS, "no-ranks"),
            Self::NotOneEach { key, teams } => return text!(WORDS, "not-one-each", key, teams),
            Self::NoSuchSide { teams } => return text!(WORDS, "no-such-side", last = teams - 1),
            Self::BadDate { text } => ("bad-date", text.as_str()),
            Self::NoYear { text } => ("no-year", text.as_str()),
            Self::BadResult { text } => ("bad-result", text.as_str()),
            Self::BadScore { text } => ("bad-score", text.as_str()),
            Self::ScoreAsDate { text } => ("score-as-date", text.as_str()),
            Self::ErrorValue { cell, text } => return text!(WORDS, "error-value", cell, text),
            Self::BadPlace { text } => ("bad-place", text.as_str()),
            Self::RepeatedPlayer { name } => ("repeated-player", name.as_str()),
            Self::OneTeam { label } => ("one-team", label.as_str()),
            Self::NoResult { team } => ("no-result", team.as_str()),
            Self::TeamDisagrees { team } => ("team-disagrees", team.as_str()),
            Self::LongName { limit } => {
                return text!(WORDS, "long-name", limit).remedy(Action::ReadAsLists.among([true]));
            }
            Self::BadFigure { header, text } => return under("bad-figure", header, text),
            Self::BadCount { header, text } => return under("bad-count", header, text),
            Self::BadKda { header, text } => return under("bad-kda", header, text),
            Self::AgainstKda { header, text } => return under("against-kda", header, text),
            Self::BadLength { text } => ("bad-length", text.as_str()),
            Self::LongChampion { limit } => return text!(WORDS, "long-champion", limit),
            Self::NoPlayer => ("no-player", ""),
            Self::NoMatch => ("no-match", ""),
            Self::NoTeam => ("no-team", ""),
            Self::Contradiction => ("contradiction", ""),
            Self::TooFewCells => ("too-few-cells", ""),
            Self::TooManyCells => ("too-many-cells", ""),
        };
        let message = text!(WORDS, id, text = quote(text));
        match self {
            Self::NoYear { .. } => message.remedy(Action::IgnoreDates.among(["date="])),
            Self::TeamDisagrees { .. } => message.remedy(Action::NameResultColumn),
            _ => message,
        }
    }
}

impl Describe for Note {
    fn describe(&self) -> Text {
        match self {
            Self::Unplayed { count, line } => text!(WORDS, "unplayed", count, line),
            Self::Void { count, line } => text!(WORDS, "void-by-remark", count, line),
            Self::JoinedNames { count, name } => text!(WORDS, "joined-names", count, name),
            Self::NoPlayers { count, line } => text!(WORDS, "no-players", count, line),
            Self::Totals { count, line } => text!(WORDS, "totals", count, line),
            Self::Unopposed { count, line } => text!(WORDS, "unopposed", count, line),
            Self::Unplaced { count, line } => text!(WORDS, "unplaced", count, line),
            Self::Undated { count, line } => text!(WORDS, "undated", count, line),
            Self::Skipped { count, first } => {
                text!(WORDS, "skipped", count, first = first.describe())
            }
            Self::AlikeNames { count, name, other } => text!(WORDS, "alike-names", count, name, other),
            Self::SameName { count, kept, other } => text!(WORDS, "same-name", count, kept, other),
            Self::UnknownRole { count, line, text } => {
                text!(WORDS, "unknown-role", count, line, text = quote(text)).remedy(Action::ChooseRules)
            }
            Self::UnknownTier { count, line, text } => {
                text!(WORDS, "unknown-tier", count, line, text = quote(text)).remedy(Action::ChooseRules)
            }
            Self::ForeignRole { count, line, text } => {
                text!(WORDS, "foreign-role", count, line, text = quote(text)).remedy(Action::ChooseRules)
            }
            Self::Rounded { count, line, text } => text!(WORDS, "rounded", count, line, text = quote(text)),
            Self::PointsAsThousands { headers } => {
                text!(WORDS, "points-as-thousands", headers = list(headers))
            }
            Self::SharesAsPercent { headers } => text!(WORDS, "shares-as-percent", headers = list(headers)),
            Self::Minutes { header } => text!(WORDS, "minutes", header = quote(header)),
            Self::LengthsDiffer { count, line } => text!(WORDS, "lengths-differ", count, line),
            Self::OwnScores { header, line } => text!(WORDS, "own-scores", header = quote(header), line),
            Self::UndeclaredStatistics { headers } => {
                let first = headers.first().map(|header| quote(header)).unwrap_or_default();
                text!(WORDS, "undeclared-statistics", headers = list(headers), first)
                    .remedy(Action::DeclareStatistics)
            }
            Self::UnusedColumns { headers } => text!(WORDS, "unused-columns", headers = list(headers)),
            Self::Viewpoint { side } => text!(WORDS, "viewpoint", side),
            Self::Halves => text!(WORDS, "halves"),
            Self::PlayerColumns { headers } => text!(WORDS, "player-columns", headers = list(headers)),
            Self::Mirrored => text!(WORDS, "mirrored"),
            Self::RowsJoined => text!(WORDS, "rows-joined"),
            Self::RowsApart { line } => text!(WORDS, "rows-apart", line),
            Self::ColumnPerPlayer { headers, marks } => {
                let note = |id| text!(WORDS, id, headers = list(headers));
                match marks {
                    Marks::Results => note("players-with-results"),
                    Marks::Teams => note("players-with-teams"),
                    Marks::Places => note("players-with-places"),
                    Marks::Scores => {
                        note("players-with-scores").remedy(Action::ChooseMarks.among(["rank=*"]))
                    }
                }
            }
            Self::ColumnPerGame { headers } => text!(WORDS, "column-per-game", headers = list(headers)),
            Self::NumberedNames { name } => text!(WORDS, "numbered-names", name),
            Self::SheetsJoined { sheets } => text!(WORDS, "sheets-joined", sheets = sheets.join(", "))
                .remedy(Action::ChooseSheet.among(sheets)),
        }
    }
}

impl Describe for SettingError {
    fn describe(&self) -> Text {
        match self {
            Self::NotAnAssignment(text) => text!(WORDS, "not-an-assignment", text),
            Self::Unknown { name, known } => {
                text!(WORDS, "unknown-setting", name, known = known.join(", "))
            }
            Self::NotANumber { name, text } => text!(WORDS, "not-a-number", name, text),
            Self::OutOfRange { name, value, min, max } => {
                text!(WORDS, "setting-out-of-range", name, value, min, max)
            }
            other => other.into(),
        }
    }
}

impl Describe for RaterError {
    fn describe(&self) -> Text {
        match self {
            Self::OutOfRange(value) => text!(WORDS, "rating-out-of-range", value),
            // The rest are mistakes of a program, not of its user.
            other => other.into(),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
