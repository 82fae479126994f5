//! Finding and opening a database.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use sqlx::{AnyConnection, Connection as _};

use crate::connection::Connection;
use crate::sql::Dialect;
use crate::{Error, Result, Transaction, Upgrade, migrate, postgres, sqlite};

pub(crate) const MAX_CONNECTIONS: u32 = 8;
/// Longer than the longest replay, for which another writer may have to wait.
const LOCK_TIMEOUT: Duration = Duration::from_secs(45);
pub(crate) const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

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
    location: Location,
    backend: Backend,
    /// Set once the schema is up to date, which a full disk puts off.
    migrated: Arc<OnceLock<Option<Upgrade>>>,
}

#[derive(Clone)]
enum Backend {
    Sqlite(Box<sqlite::File>),
    Postgres(postgres::Server),
}

impl Store {
    /// Opens a database, and brings its schema up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::open_waiting(location, LOCK_TIMEOUT).await
    }

    pub(crate) async fn open_waiting(location: &Location, lock_timeout: Duration) -> Result<Self> {
        let backend = match location {
            Location::File(path) => sqlite::File::at(path, lock_timeout).map(Box::new).map(Backend::Sqlite),
            Location::Postgres(url) => {
                postgres::Server::connect(url, lock_timeout).await.map(Backend::Postgres)
            }
        };
        let backend = backend.map_err(|error| Error::opening(location, error))?;
        let store = Self { location: location.clone(), backend, migrated: Arc::default() };
        let opened = match store.migrate().await {
            Err(Error::DiskFull) => store.begin_without_room().await.map(drop),
            migrated => migrated,
        };
        if opened.is_err() {
            store.close().await;
        }
        opened.map(|()| store)
    }

    /// What opening it did to a database of an older format.
    pub fn upgrade(&self) -> Option<&Upgrade> {
        self.migrated.get()?.as_ref()
    }

    /// Starts a transaction. One that reads can be started on a full disk too.
    pub async fn begin(&self, access: Access) -> Result<Transaction> {
        let begun = async {
            self.migrate().await?;
            self.begin_unmigrated(access).await
        };
        match begun.await {
            Err(Error::DiskFull) if access == Access::Read => self.begin_without_room().await,
            begun => begun,
        }
    }

    /// Starts a transaction that reads a SQLite file on a full disk. It sees the present format whatever the
    /// file has, and may write caches for its own use. None of that is ever saved.
    pub async fn begin_without_room(&self) -> Result<Transaction> {
        let Backend::Sqlite(file) = &self.backend else { return Err(Error::DiskFull) };
        let mut transaction = self.transaction(file.begin_without_room().await?, Access::Read);
        if migrate::is_foreign_file(&mut *transaction.inner).await? {
            return Err(Error::Foreign { location: self.location.to_string() });
        }
        migrate::in_passing(transaction).await
    }

    /// Waits for work in hand, then closes every connection. A SQLite file is then whole by itself.
    pub async fn close(&self) {
        match &self.backend {
            Backend::Sqlite(file) => file.close().await,
            Backend::Postgres(server) => server.close().await,
        }
    }

    pub(crate) async fn begin_unmigrated(&self, access: Access) -> Result<Transaction> {
        let connection = match &self.backend {
            Backend::Sqlite(file) => file.begin(access).await,
            Backend::Postgres(server) => server.begin(access).await,
        };
        Ok(self.transaction(connection?, access))
    }

    fn transaction(&self, connection: Connection, access: Access) -> Transaction {
        let dialect =
            if let Connection::Sqlite(_) = connection { Dialect::Sqlite } else { Dialect::Postgres };
        Transaction { inner: Box::new(connection), dialect, access }
    }

    async fn migrate(&self) -> Result<()> {
        if self.migrated.get().is_some() {
            return Ok(());
        }
        // Boxed, as every transaction's future would otherwise have room for it.
        let upgrade = match &self.backend {
            Backend::Postgres(_) => Box::pin(migrate::run(self, None)).await?,
            Backend::Sqlite(file) => {
                let mut spare =
                    file.connect().await.map_err(|error| Error::opening(&self.location, error))?;
                let migrated = Box::pin(self.migrate_file(file, &mut spare)).await;
                spare.close().await?;
                migrated?
            }
        };
        self.migrated.get_or_init(|| upgrade);
        Ok(())
    }

    async fn migrate_file(&self, file: &sqlite::File, spare: &mut AnyConnection) -> Result<Option<Upgrade>> {
        let failed = |error| Error::opening(&self.location, error);
        file.configure(spare).await.map_err(failed)?;
        if migrate::is_foreign_file(&mut *spare).await.map_err(failed)? {
            return Err(Error::Foreign { location: self.location.to_string() });
        }
        sqlite::log_ahead(spare).await?;
        migrate::run(self, Some((&file.path, spare))).await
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
