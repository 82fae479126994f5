//! Connections to a SQLite file, with room on its disk or without.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, ConnectOptions, SqlSafeStr};

use crate::connect::{CONNECT_TIMEOUT, MAX_CONNECTIONS};
use crate::connection::Connection;
use crate::{Access, Error, Result};

const RETRY_PAUSE: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub(crate) struct File {
    pub(crate) path: PathBuf,
    options: AnyConnectOptions,
    pool: AnyPool,
    /// One connection at a time, closed after each use, since it may lock everyone else out.
    without_room: AnyPool,
    lock_timeout: Duration,
}

impl File {
    pub(crate) fn at(path: &Path, lock_timeout: Duration) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let options = url(path)?.parse::<AnyConnectOptions>()?.disable_statement_logging();
        let pool = AnyPoolOptions::new().max_connections(MAX_CONNECTIONS).acquire_timeout(CONNECT_TIMEOUT);
        let without_room = AnyPoolOptions::new()
            .max_connections(1)
            .acquire_timeout(lock_timeout)
            .after_release(|_, _| Box::pin(async { Ok(false) }));
        Ok(Self {
            path: path.to_owned(),
            pool: pool.connect_lazy_with(options.clone()),
            without_room: without_room.connect_lazy_with(options.clone()),
            options,
            lock_timeout,
        })
    }

    /// One outside the pool, on which [`Self::configure`] is still to be called.
    pub(crate) async fn connect(&self) -> sqlx::Result<AnyConnection> {
        self.options.connect().await
    }

    pub(crate) async fn configure(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        sqlx::raw_sql(AssertSqlSafe(settings(self.lock_timeout))).execute(connection).await.map(drop)
    }

    pub(crate) async fn begin(&self, access: Access) -> Result<Connection> {
        let statement = if access == Access::Read { "BEGIN" } else { "BEGIN IMMEDIATE" };
        begin(&self.pool, settings(self.lock_timeout), statement).await
    }

    /// A transaction that needs no room on the disk. What it writes stays in memory, and must not be committed.
    pub(crate) async fn begin_without_room(&self) -> Result<Connection> {
        let attempt = |locking: &str| {
            // Two that each waited for the file to themselves would wait for each other, so neither waits.
            let rest = settings(Duration::ZERO);
            let settings = format!("PRAGMA locking_mode = {locking}; {rest}; PRAGMA cache_spill = OFF");
            begin(&self.without_room, settings, "BEGIN IMMEDIATE")
        };
        let give_up = Instant::now() + self.lock_timeout;
        loop {
            let begun = match attempt("NORMAL").await {
                // With the file to itself, SQLite indexes its log in memory, and not in a file beside it.
                Err(Error::DiskFull) => attempt("EXCLUSIVE").await,
                begun => begun,
            };
            if !matches!(begun, Err(Error::Locked)) || Instant::now() >= give_up {
                return begun;
            }
            tokio::time::sleep(RETRY_PAUSE).await;
        }
    }

    pub(crate) async fn close(&self) {
        self.without_room.close().await;
        self.pool.close().await;
    }
}

/// The settings are given here, since a pool would retry them until its timeout, and then hide why they failed.
async fn begin(pool: &AnyPool, settings: String, statement: &'static str) -> Result<Connection> {
    let mut connection = pool.acquire().await?;
    if let Err(error) = sqlx::raw_sql(AssertSqlSafe(settings)).execute(&mut *connection).await {
        // It would go on holding a share of the file's lock.
        connection.close().await?;
        return Err(error.into());
    }
    Ok(Connection::Sqlite(sqlx::Transaction::begin(connection, Some(statement.into_sql_str())).await?))
}

/// An acknowledged write survives a power cut, what is deleted is overwritten, and a read writes no file.
fn settings(lock_timeout: Duration) -> String {
    format!(
        "PRAGMA busy_timeout = {}; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
         PRAGMA cache_size = -16000; PRAGMA temp_store = MEMORY",
        lock_timeout.as_millis()
    )
}

/// sqlx itself turns foreign keys on.
fn url(path: &Path) -> std::io::Result<String> {
    // An absolute path cannot be taken for one of SQLite's special names.
    let path = std::path::absolute(path)?;
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let path = path.to_str().ok_or(std::io::ErrorKind::InvalidFilename)?;
    Ok(format!("sqlite:{}?mode=rwc", utf8_percent_encode(path, NON_ALPHANUMERIC)))
}

/// Switches a file to write-ahead logging, under which readers and the writer never block each other.
pub(crate) async fn log_ahead(connection: &mut AnyConnection) -> Result<()> {
    // When two processes switch a new file at once, SQLite refuses one without waiting.
    let give_up = Instant::now() + Duration::from_secs(2);
    loop {
        match sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection).await.map_err(Error::from)
        {
            Err(Error::Locked) if Instant::now() < give_up => tokio::time::sleep(RETRY_PAUSE).await,
            result => return result.map(drop),
        }
    }
}
