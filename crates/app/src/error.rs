//! Messages for users, and the errors that carry them.

use std::fmt;

use evenmatch_report::{Lang, Localize, say};
use evenmatch_store::Error as Fault;
use serde::Serialize;
use utoipa::ToSchema;

use crate::WORDS;

/// The result of anything that a user does.
pub type Result<T> = std::result::Result<T, Error>;

/// Why something was not done. Nothing has then been changed.
#[derive(Debug)]
pub enum Error {
    /// No league, player, match, season or link is called that.
    NotFound(Message),
    /// The request or file is wrong in itself.
    BadInput(Message),
    /// The request does not fit the league as it now stands.
    Conflict(Message),
    /// Riot or Discord failed or refused.
    Service(Message),
    /// The database failed.
    Storage(Fault),
}

/// A sentence in both languages, so that it can be shown to whoever reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Message {
    /// What it is about, for programs.
    pub code: &'static str,
    /// In English.
    pub en: String,
    /// In Korean.
    pub ko: String,
}

/// A [`Message`] from this crate's words, with arguments as for `say!`.
macro_rules! message {
    ($code:literal $($arguments:tt)*) => {
        $crate::Message::new($code, |lang| evenmatch_report::say!($crate::WORDS, lang, $code $($arguments)*))
    };
}
pub(crate) use message;

impl Message {
    pub(crate) fn new(code: &'static str, words: impl Fn(Lang) -> String) -> Self {
        Self { code, en: words(Lang::En), ko: words(Lang::Ko) }
    }

    pub(crate) fn of(code: &'static str, subject: &impl Localize) -> Self {
        Self::new(code, |lang| subject.localize(lang))
    }

    /// The same, said of a file.
    pub(crate) fn about(self, file: &str) -> Self {
        let prefix = if file.is_empty() { String::new() } else { format!("{file}: ") };
        Self::new(self.code, |lang| format!("{prefix}{}", self.localize(lang)))
    }
}

impl Localize for Message {
    fn localize(&self, lang: Lang) -> String {
        match lang {
            Lang::En => self.en.clone(),
            Lang::Ko => self.ko.clone(),
        }
    }
}

impl Error {
    pub(crate) fn bad(code: &'static str, fault: &impl Localize) -> Self {
        Self::BadInput(Message::of(code, fault))
    }

    pub(crate) fn damaged(what: impl fmt::Display) -> Self {
        Self::Storage(Fault::Damaged(what.to_string()))
    }

    /// What went wrong, for programs: `no-such-player`, for one.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotFound(message)
            | Self::BadInput(message)
            | Self::Conflict(message)
            | Self::Service(message) => message.code,
            Self::Storage(Fault::Locked) => "database-locked",
            Self::Storage(Fault::DiskFull) => "disk-full",
            Self::Storage(Fault::Unreachable(_)) => "database-unreachable",
            Self::Storage(_) => "storage",
        }
    }
}

impl Localize for Error {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::NotFound(message)
            | Self::BadInput(message)
            | Self::Conflict(message)
            | Self::Service(message) => message.localize(lang),
            Self::Storage(Fault::UnknownScheme { scheme }) => say!(WORDS, lang, "unknown-scheme", scheme),
            Self::Storage(Fault::CannotOpen { location, reason }) => {
                say!(WORDS, lang, "cannot-open", location, reason)
            }
            Self::Storage(Fault::Foreign { location }) => say!(WORDS, lang, "foreign-database", location),
            Self::Storage(Fault::Locked) => say!(WORDS, lang, "database-locked"),
            Self::Storage(Fault::DiskFull) => say!(WORDS, lang, "disk-full"),
            Self::Storage(Fault::Unreachable(reason)) => say!(WORDS, lang, "database-unreachable", reason),
            Self::Storage(Fault::NewerSchema { .. }) => say!(WORDS, lang, "newer-database"),
            Self::Storage(Fault::Damaged(reason)) => say!(WORDS, lang, "damaged-database", reason),
            Self::Storage(Fault::Failed(reason)) => say!(WORDS, lang, "database-failed", reason),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Lang::En))
    }
}

impl std::error::Error for Error {}

impl From<Fault> for Error {
    fn from(error: Fault) -> Self {
        Self::Storage(error)
    }
}
