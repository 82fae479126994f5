//! Finding and opening a database.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection};

use crate::sql::Dialect;
use crate::{Error, Result, Transaction, error, migrate};

const MAX_CONNECTIONS: u32 = 8;
/// Longer than the longest replay, for which another writer may have to wait.
const PATIENCE: Duration = Duration::from_secs(120);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

/// An acknowledged write survives a power cut, and what is deleted is overwritten.
const SQLITE_SESSION: &str = "PRAGMA busy_timeout = 120000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; \
                              PRAGMA secure_delete = ON; PRAGMA cache_size = -16000";

/// Where a database is. It displays without its password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// A SQLite file, which is created if it is missing.
    File(PathBuf),
    /// A `postgres://` address.
    Postgres(String),
}

impl Location {
    /// Reads a path, a `sqlite:` address or a `postgres://` address.
    pub fn parse(text: &str) -> Result<Self> {
        match text.split_once("://").map(|(scheme, rest)| (scheme.to_ascii_lowercase(), rest)) {
            Some((scheme, _)) if scheme == "postgres" || scheme == "postgresql" => {
                Ok(Self::Postgres(text.to_owned()))
            }
            Some((scheme, path)) if scheme == "sqlite" => Ok(Self::File(path.into())),
            Some((scheme, _)) => Err(Error::UnknownScheme { scheme }),
            None => Ok(Self::File(text.strip_prefix("sqlite:").unwrap_or(text).into())),
        }
    }

    fn url(&self) -> std::io::Result<String> {
        match self {
            Self::Postgres(url) => Ok(url.clone()),
            Self::File(path) => {
                // An absolute path cannot be taken for one of SQLite's special names.
                let path = std::path::absolute(path)?;
                path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
                let path = path.to_str().ok_or(std::io::ErrorKind::InvalidFilename)?;
                Ok(format!("sqlite:{}?mode=rwc", utf8_percent_encode(path, NON_ALPHANUMERIC)))
            }
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                // A password may stand before the host or in the query, and may hold @ or ? itself.
                let address = url.split_once("://").map_or("", |(_, address)| address);
                let address = address.split("password=").next().unwrap_or_default();
                let host = address.rsplit('@').next().unwrap_or_default();
                write!(f, "postgres://{}", host.split('?').next().unwrap_or_default())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a transaction may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Read one moment, without waiting for writers.
    Read,
    /// Write, after every other writer of the same league.
    Write,
}

/// An open database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    dialect: Dialect,
}

impl Store {
    /// Opens a database, and brings its schema up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let cannot_open = |reason: String| Error::CannotOpen { location: location.to_string(), reason };
        let failed = |error: sqlx::Error| cannot_open(error::reason(&error));
        let dialect = if let Location::File(_) = location { Dialect::Sqlite } else { Dialect::Postgres };
        let url = location.url().map_err(|error| cannot_open(error.to_string()))?;
        let options = url.parse::<AnyConnectOptions>().map_err(failed)?.disable_statement_logging();

        // A pool would retry a hopeless address until its timeout, and then hide the reason.
        let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
        let mut connection = connecting.map_err(|error| cannot_open(error.to_string()))?.map_err(failed)?;
        if dialect == Dialect::Sqlite {
            prepare_file(&mut connection).await.map_err(failed)?;
        }
        migrate::run(&mut connection, dialect).await?;
        connection.close().await?;

        let pool = AnyPoolOptions::new().max_connections(MAX_CONNECTIONS).acquire_timeout(PATIENCE);
        let pool = pool.after_connect(move |connection, _| {
            Box::pin(async move {
                if dialect == Dialect::Sqlite {
                    sqlx::raw_sql(SQLITE_SESSION).execute(connection).await?;
                }
                Ok(())
            })
        });
        Ok(Self { pool: pool.connect_lazy_with(options), dialect })
    }

    /// Starts a transaction.
    pub async fn begin(&self, access: Access) -> Result<Transaction> {
        let inner = self.pool.begin_with(self.dialect.begin(access)).await?;
        Ok(Transaction { inner, dialect: self.dialect, access })
    }

    /// Waits for work in hand, then closes every connection. A SQLite file is then whole by itself.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// Switches a file to write-ahead logging, under which readers and the writer never block each other.
async fn prepare_file(connection: &mut AnyConnection) -> sqlx::Result<()> {
    sqlx::raw_sql(SQLITE_SESSION).execute(&mut *connection).await?;
    let is_busy = |error: &sqlx::Error| {
        error.as_database_error().and_then(|error| error.code()).is_some_and(|code| code == "5")
    };
    // When two processes switch a new file at once, SQLite refuses one without waiting.
    let mut tries = 100;
    loop {
        match sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection).await {
            Err(error) if is_busy(&error) && tries > 0 => tokio::time::sleep(Duration::from_millis(20)).await,
            result => return result.map(drop),
        }
        tries -= 1;
    }
}

#[test]
fn an_address_is_shown_without_its_password() {
    for url in
        ["postgres://ann:s3@c?ret@db:5432/games", "postgresql://db:5432/games?user=ann&password=s3@cret"]
    {
        assert_eq!(Location::parse(url).unwrap().to_string(), "postgres://db:5432/games");
    }
}
