//! Words for files that cannot be read at all.

use evenmatch_import::file::FileError;

use crate::words::Catalog;
use crate::{Lang, Localize, catalog, say};

static WORDS: Catalog = catalog!("file");

impl Localize for FileError {
    fn localize(&self, lang: Lang) -> String {
        let megabytes = |bytes: &usize| bytes / 1_000_000;
        match self {
            Self::TooLarge { limit } => say!(WORDS, lang, "too-large", limit = megabytes(limit)),
            Self::WorkbookTooLarge { limit } => {
                say!(WORDS, lang, "workbook-too-large", limit = megabytes(limit))
            }
            Self::BadWorkbook { detail } => say!(WORDS, lang, "bad-workbook", detail),
            Self::OldWorkbook => say!(WORDS, lang, "old-workbook"),
            Self::NotText => say!(WORDS, lang, "not-text"),
            Self::UnclosedQuote { line } => say!(WORDS, lang, "unclosed-quote", line),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
