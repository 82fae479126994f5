//! Empty databases of either kind.

use std::io::Write;
use std::path::Path;
use std::sync::Once;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// A superuser's address, which `scripts/with-postgres` sets.
const SERVER: &str = "EVENMATCH_TEST_POSTGRES";

/// It is removed when it is dropped.
pub(crate) struct Database {
    /// As `--db` takes it.
    pub(crate) address: String,
    home: Home,
}

enum Home {
    Folder(#[allow(dead_code, reason = "it is kept until the test ends")] TempDir),
    Server { address: String, database: String },
}

fn execute(address: &str, sql: &str) -> sqlx::Result<()> {
    connected(address, async |connection| {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await.map(drop)
    })
}

fn connected<T>(
    address: &str,
    work: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
) -> sqlx::Result<T> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut connection = AnyConnection::connect(address).await?;
        let result = work(&mut connection).await?;
        connection.close().await.map(|()| result)
    })
}

#[expect(clippy::explicit_write, reason = "the test harness hides what a passing test says by eprintln")]
pub(crate) fn say_skipped(what: &str, variable: &str) {
    writeln!(std::io::stderr(), "SKIPPED: {what}, since {variable} is not set").unwrap();
}

impl Database {
    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let address = format!("sqlite:{}", folder.path().join("league.db").display());
        Self { address, home: Home::Folder(folder) }
    }

    pub(crate) fn postgres() -> Option<Self> {
        static SKIPPED: Once = Once::new();
        let Ok(address) = std::env::var(SERVER) else {
            SKIPPED.call_once(|| say_skipped("everything on PostgreSQL", SERVER));
            return None;
        };
        let database = format!("evenmatch_test_{:x}", getrandom::u64().unwrap());
        execute(&address, &format!("CREATE DATABASE {database}")).unwrap();
        let own = format!("{address}{}dbname={database}", if address.contains('?') { '&' } else { '?' });
        Some(Self { address: own, home: Home::Server { address, database } })
    }

    /// A PostgreSQL database, addressed through the PgBouncer that `scripts/with-pgbouncer` runs in this mode.
    pub(crate) fn pooled(mode: &str) -> Option<Self> {
        let variable = format!("EVENMATCH_TEST_PGBOUNCER_{}", mode.to_uppercase());
        let Ok(pooler) = std::env::var(&variable) else {
            say_skipped("a test through PgBouncer", &variable);
            return None;
        };
        let mut pooled = Self::postgres()?;
        let Home::Server { database, .. } = &pooled.home else { unreachable!() };
        pooled.address = format!("{pooler}?dbname={database}");
        Some(pooled)
    }

    /// One of each kind that can be had.
    pub(crate) fn each() -> impl Iterator<Item = Self> {
        std::iter::once(Self::sqlite()).chain(Self::postgres())
    }

    /// Runs SQL behind the app's back.
    pub(crate) fn execute(&self, sql: &str) {
        execute(&self.address, sql).unwrap();
    }

    /// The one number that a query gives.
    pub(crate) fn number(&self, sql: &str) -> i64 {
        connected(&self.address, async |connection| {
            sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(connection).await
        })
        .unwrap()
    }

    /// Does something while another writer has every league's lock.
    pub(crate) fn while_locked<T>(&self, work: impl FnOnce() -> T) -> T {
        connected(&self.address, async |connection| {
            sqlx::raw_sql("BEGIN; UPDATE leagues SET name = name").execute(&mut *connection).await?;
            let result = work();
            sqlx::raw_sql("ROLLBACK").execute(connection).await.map(|_| result)
        })
        .unwrap()
    }

    /// The path of a SQLite file.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.address.strip_prefix("sqlite:").map(Path::new)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Home::Server { address, database } = &self.home {
            // A second panic would hide a failing test's own.
            let _ = execute(address, &format!("DROP DATABASE {database} WITH (FORCE)"));
        }
    }
}
