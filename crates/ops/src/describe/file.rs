//! Words for files that cannot be read at all.

use evenmatch_import::file::FileError;
use evenmatch_words::{Catalog, Text, catalog, text};

use super::Describe;

static WORDS: Catalog = catalog!("file");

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
            Self::OldWorkbook => text!(WORDS, "old-workbook"),
            Self::NotText => text!(WORDS, "not-text"),
            Self::UnclosedQuote { line } => text!(WORDS, "unclosed-quote", line),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
