//! Finding and opening a database.

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, ConnectOptions, Connection};

use crate::sql::Dialect;
use crate::{Error, Result, Transaction, Upgrade, migrate};

const MAX_CONNECTIONS: u32 = 8;
/// Longer than the longest replay, for which another writer may have to wait.
const LOCK_TIMEOUT: Duration = Duration::from_secs(45);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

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
    upgrade: Option<Upgrade>,
}

impl Store {
    /// Opens a database, and brings its schema up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::open_waiting(location, LOCK_TIMEOUT).await
    }

    pub(crate) async fn open_waiting(location: &Location, lock_timeout: Duration) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let failed = |error: sqlx::Error| Error::opening(location, error);
        let dialect = if let Location::File(_) = location { Dialect::Sqlite } else { Dialect::Postgres };
        let url = location.url().map_err(|error| failed(error.into()))?;
        let options = url.parse::<AnyConnectOptions>().map_err(failed)?.disable_statement_logging();
        let session = move || sqlx::raw_sql(AssertSqlSafe(dialect.session(lock_timeout)));

        // A pool would retry a hopeless address until its timeout, and then hide the reason.
        let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
        let mut first = connecting.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(failed)?;
        session().execute(&mut first).await.map_err(failed)?;
        if dialect == Dialect::Sqlite {
            if migrate::is_foreign_file(&mut first).await.map_err(failed)? {
                return Err(Error::Foreign { location: location.to_string() });
            }
            log_ahead(&mut first).await?;
        }

        let pool = AnyPoolOptions::new().max_connections(MAX_CONNECTIONS).acquire_timeout(CONNECT_TIMEOUT);
        let pool = pool.after_connect(move |connection, _| {
            Box::pin(async move { session().execute(connection).await.map(drop) })
        });
        let mut store = Self { pool: pool.connect_lazy_with(options), dialect, upgrade: None };
        let migrated = migrate::run(&store, &mut first, location).await;
        first.close().await?;
        if migrated.is_err() {
            store.close().await;
        }
        store.upgrade = migrated?;
        Ok(store)
    }

    /// What opening it did to a database of an older format.
    pub fn upgrade(&self) -> Option<&Upgrade> {
        self.upgrade.as_ref()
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
async fn log_ahead(connection: &mut AnyConnection) -> Result<()> {
    // When two processes switch a new file at once, SQLite refuses one without waiting.
    let give_up = Instant::now() + Duration::from_secs(2);
    loop {
        match sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection).await.map_err(Error::from)
        {
            Err(Error::Locked) if Instant::now() < give_up => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            result => return result.map(drop),
        }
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
