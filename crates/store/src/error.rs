//! What can go wrong with a database.

/// A fault of the database, as against one of the request.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a database is a file or a postgres:// address, not {scheme}://")]
    UnknownScheme { scheme: String },
    #[error("cannot open {location}: {reason}")]
    CannotOpen { location: String, reason: String },
    #[error("the database has schema {found}, but this version knows only up to {known}")]
    NewerSchema { found: i64, known: i64 },
    #[error("the database holds something unreadable: {0}")]
    Damaged(String),
    #[error("the database failed: {0}")]
    Failed(String),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(reason(&error))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The database's own words, without the driver's around them.
pub(crate) fn reason(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}
