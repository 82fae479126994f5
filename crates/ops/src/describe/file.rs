//! Words for files that cannot be read at all, or not without knowing their columns.

use evenmatch_import::excerpt::Excerpt;
use evenmatch_import::file::FileError;
use evenmatch_words::{Action, Catalog, Remedy, SheetColumn, Text, catalog, text};

use super::Describe;

pub(super) static WORDS: Catalog = catalog!("file");

impl Describe for FileError {
    fn describe(&self) -> Text {
        let megabytes = |bytes: &usize| bytes / 1_000_000;
        match self {
            Self::TooLarge { limit } => text!(WORDS, "too-large", limit = megabytes(limit)),
            Self::WorkbookTooLarge { limit } => {
                text!(WORDS, "workbook-too-large", limit = megabytes(limit))
            }
            Self::TooManySeats { limit } => text!(WORDS, "too-many-seats", limit),
            Self::BadWorkbook { detail } => text!(WORDS, "bad-workbook", detail),
            Self::BadJson { detail } => text!(WORDS, "bad-json", detail),
            Self::JsonTooLarge { limit } => text!(WORDS, "json-too-large", limit = megabytes(limit)),
            Self::OldWorkbook => text!(WORDS, "old-workbook"),
            Self::NotText => text!(WORDS, "not-text"),
            Self::UnclosedQuote { line } => text!(WORDS, "unclosed-quote", line),
        }
    }
}

/// Shows a sheet's first rows, and asks what its columns mean.
pub(crate) fn ask_columns(excerpt: &Excerpt) -> Remedy {
    let answers = excerpt.answers.iter().map(|(meaning, column)| format!("{meaning}={column}"));
    let columns = excerpt.columns.iter().cloned();
    let columns =
        columns.map(|column| SheetColumn { header: column.header, name: column.name, cells: column.cells });
    Remedy { columns: columns.collect(), ..Action::NameColumns.among(answers) }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
