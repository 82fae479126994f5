//! Connections to PostgreSQL, direct or through a pooler. Nothing is kept on one between transactions.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, PgPool};

use crate::connect::{CONNECT_TIMEOUT, MAX_CONNECTIONS};
use crate::connection::Connection;
use crate::{Access, Result};

#[derive(Clone)]
pub(crate) struct Server {
    pool: PgPool,
    lock_timeout: Duration,
}

impl Server {
    pub(crate) async fn connect(url: &str, lock_timeout: Duration) -> sqlx::Result<Self> {
        // PgBouncer refuses this setting, and no column holds a float.
        let options = url.parse::<PgConnectOptions>()?.extra_float_digits(None).disable_statement_logging();
        // A pool would retry a hopeless address until its timeout, and then hide the reason.
        let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
        connecting.unwrap_or(Err(sqlx::Error::PoolTimedOut))?.close().await?;
        let pool = PgPoolOptions::new().max_connections(MAX_CONNECTIONS).acquire_timeout(CONNECT_TIMEOUT);
        Ok(Self { pool: pool.connect_lazy_with(options), lock_timeout })
    }

    pub(crate) async fn begin(&self, access: Access) -> Result<Connection> {
        let isolation = match access {
            Access::Read => "REPEATABLE READ READ ONLY",
            // Each statement after the lock must see what the last holder committed.
            Access::Write => "READ COMMITTED",
        };
        let wait = self.lock_timeout.as_millis();
        let begin = format!("BEGIN ISOLATION LEVEL {isolation}; SET LOCAL lock_timeout = {wait}");
        Ok(Connection::Postgres(self.pool.begin_with(AssertSqlSafe(begin)).await?))
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}
