//! Empty databases of either kind.

use std::io::Write;
use std::sync::Once;

use evenmatch_app::{App, Location};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// A superuser's address, which `scripts/with-postgres` sets.
const SERVER: &str = "EVENMATCH_TEST_POSTGRES";

pub(crate) struct Database {
    pub(crate) location: Location,
    /// The same, as `--db` takes it.
    pub(crate) address: String,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Server { address: String, database: String },
}

async fn execute(address: &str, sql: &str) {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(address).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// Says it past the test harness, which hides what a passing test prints.
pub(crate) fn say_skipped(what: &str, variable: &str) {
    writeln!(std::io::stderr(), "SKIPPED: {what}, since {variable} is not set").unwrap();
}

impl Database {
    fn at(address: String, home: Home) -> Self {
        Self { location: App::locate(Some(&address)).unwrap(), address, home }
    }

    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self::at(format!("sqlite:{}", folder.path().join("league.db").display()), Home::Folder(folder))
    }

    pub(crate) async fn postgres() -> Option<Self> {
        static SKIPPED: Once = Once::new();
        let Ok(address) = std::env::var(SERVER) else {
            SKIPPED.call_once(|| say_skipped("everything on PostgreSQL", SERVER));
            return None;
        };
        let database = format!("evenmatch_test_{:x}", getrandom::u64().unwrap());
        execute(&address, &format!("CREATE DATABASE {database}")).await;
        let own = format!("{address}{}dbname={database}", if address.contains('?') { '&' } else { '?' });
        Some(Self::at(own, Home::Server { address, database }))
    }

    /// Runs SQL behind the app's back.
    pub(crate) async fn execute(&self, sql: &str) {
        execute(&self.address, sql).await;
    }

    pub(crate) async fn remove(self) {
        match self.home {
            Home::Folder(folder) => drop(folder),
            Home::Server { address, database } => {
                execute(&address, &format!("DROP DATABASE {database} WITH (FORCE)")).await;
            }
        }
    }
}
