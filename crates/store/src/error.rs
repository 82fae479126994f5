//! What can go wrong with a database.

use evenmatch_words::{Code, PROBLEMS, Problem, problem, text};

use crate::{Location, TlsFault};

/// A fault of the database, as against one of the request.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a database is a file or a postgres:// address, not {scheme}://")]
    UnknownScheme { scheme: String },
    #[error("cannot open {location}: {reason}")]
    CannotOpen { location: String, reason: String },
    #[error("cannot connect to {location} securely: {fault}")]
    Tls { location: String, fault: TlsFault },
    #[error("a pooler in statement mode allows no transactions")]
    StatementPooling,
    #[error("{location} is not a database of leagues")]
    Foreign { location: String },
    #[error("the database has schema {found}, but this version knows only up to {known}")]
    NewerSchema { found: i64, known: i64 },
    #[error("cannot copy {} before changing its format: {reason}", path.display())]
    NoCopy { path: std::path::PathBuf, reason: String },
    #[error("another program keeps the database locked")]
    Locked,
    #[error("the database's disk is full or failing")]
    DiskFull,
    #[error("the database does not answer: {0}")]
    Unreachable(String),
    #[error("the database holds something unreadable: {0}")]
    Damaged(String),
    #[error("the database failed: {0}")]
    Failed(String),
}

// SQLite's primary result codes.
const BUSY: u32 = 5;
const LOCKED: u32 = 6;
const IO_ERROR: u32 = 10;
const CORRUPT: u32 = 11;
const FULL: u32 = 13;
const NOT_A_DATABASE: u32 = 26;

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let (code, reason) = (code(&error), reason(&error));
        match (sqlite_code(&error), code.as_str()) {
            (Some(BUSY | LOCKED), _) | (_, "55P03") => Self::Locked,
            // A full disk or quota shows as an I/O error when it stops a file beside the database.
            (Some(FULL | IO_ERROR), _) | (_, "53100") => Self::DiskFull,
            (Some(CORRUPT | NOT_A_DATABASE), _) | (_, "XX001" | "XX002") => Self::Damaged(reason),
            // PgBouncer has one code for all its refusals.
            (_, "08P01") if reason.contains("statement pooling") => Self::StatementPooling,
            // The server is stopping, has crashed, or is starting.
            (_, "57P01" | "57P02" | "57P03") => Self::Unreachable(reason),
            _ if matches!(error, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut) => Self::Unreachable(reason),
            _ => Self::Failed(reason),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let cause = match error {
            Error::Locked => return problem!(DatabaseLocked),
            Error::DiskFull => return problem!(DiskFull),
            Error::Unreachable(reason) => return problem!(DatabaseUnreachable, reason),
            Error::UnknownScheme { scheme } => text!(PROBLEMS, "unknown-scheme", scheme),
            Error::CannotOpen { location, reason } => text!(PROBLEMS, "cannot-open", location, reason),
            Error::Tls { location, fault } => {
                text!(PROBLEMS, "tls-failed", location, fault = fault.describe())
            }
            Error::StatementPooling => text!(PROBLEMS, "statement-pooling"),
            Error::Foreign { location } => text!(PROBLEMS, "foreign-database", location),
            Error::NewerSchema { .. } => text!(PROBLEMS, "newer-database"),
            Error::NoCopy { path, reason } => text!(PROBLEMS, "no-copy", path = path.display(), reason),
            Error::Damaged(reason) => text!(PROBLEMS, "damaged-database", reason),
            Error::Failed(reason) => text!(PROBLEMS, "database-failed", reason),
        };
        Self::new(Code::Storage, cause)
    }
}

impl Error {
    /// A fault at the first contact, where it helps to know which database was meant.
    pub(crate) fn opening(location: &Location, error: sqlx::Error) -> Self {
        if let Location::Postgres(address) = location
            && let Some(fault) = TlsFault::find(address, &error)
        {
            return Self::Tls { location: location.to_string(), fault };
        }
        let location = location.to_string();
        if sqlite_code(&error) == Some(NOT_A_DATABASE) {
            return Self::Foreign { location };
        }
        match error.into() {
            Self::Failed(reason) | Self::Unreachable(reason) => Self::CannotOpen { location, reason },
            named => named,
        }
    }
}

fn code(error: &sqlx::Error) -> String {
    error.as_database_error().and_then(|error| error.code()).unwrap_or_default().into_owned()
}

/// PostgreSQL's codes have five characters, and SQLite's fewer. The low byte names the kind.
fn sqlite_code(error: &sqlx::Error) -> Option<u32> {
    Some(code(error)).filter(|code| code.len() < 5)?.parse::<u32>().ok().map(|code| code & 0xFF)
}

/// The database's or the system's own words, without the driver's around them.
fn reason(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) if error.get_ref().is_some() => error.to_string(),
        sqlx::Error::Io(error) => error.kind().to_string(),
        sqlx::Error::PoolTimedOut => std::io::ErrorKind::TimedOut.to_string(),
        other => other.to_string(),
    }
}
