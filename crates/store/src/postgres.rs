//! Connections to PostgreSQL, direct or through a pooler. Nothing is kept on one between transactions.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, Executor, PgConnection, PgPool, Postgres};

use crate::connect::{CONNECT_TIMEOUT, MAX_CONNECTIONS};
use crate::connection::Connection;
use crate::{Access, Result};

/// A server that is near and well lets a client in far sooner.
const POOL_HEAD_START: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub(crate) struct Server {
    pool: PgPool,
    lock_timeout: Duration,
}

impl Server {
    pub(crate) async fn connect(url: &str, lock_timeout: Duration) -> sqlx::Result<Self> {
        // PgBouncer refuses this setting, and no column holds a float.
        let options = url.parse::<PgConnectOptions>()?.extra_float_digits(None).disable_statement_logging();
        let pool = PgPoolOptions::new().max_connections(MAX_CONNECTIONS).acquire_timeout(CONNECT_TIMEOUT);
        let pool = pool.connect_lazy_with(options.clone());
        let first = tokio::select! {
            biased;
            connection = pool.acquire() => connection?,
            Err(reason) = try_beside_the_pool(&options) => return Err(reason),
        };
        give_back(first).await;
        Ok(Self { pool, lock_timeout })
    }

    pub(crate) async fn begin(&self, access: Access) -> Result<Connection> {
        let isolation = match access {
            Access::Read => "REPEATABLE READ READ ONLY",
            // Each statement after the lock must see what the last holder committed.
            Access::Write => "READ COMMITTED",
        };
        let wait = self.lock_timeout.as_millis();
        let begin = format!("BEGIN ISOLATION LEVEL {isolation}; SET LOCAL lock_timeout = {wait}");
        let mut transaction = Transaction(Some(self.pool.acquire().await?));
        transaction.connection().execute(AssertSqlSafe(begin)).await?;
        Ok(Connection::Postgres(transaction))
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}

/// A pool retries a hopeless address until its timeout, and then hides the reason.
async fn try_beside_the_pool(options: &PgConnectOptions) -> sqlx::Result<()> {
    tokio::time::sleep(POOL_HEAD_START).await;
    options.connect().await?.close().await
}

/// A connection that is only dropped goes back a moment later. The next transaction would not find it, and
/// would open another, which takes longer than most requests do.
async fn give_back(mut connection: PoolConnection<Postgres>) {
    connection.return_to_pool().await;
}

/// It is rolled back if it is dropped. Unlike sqlx's own, it can [`give_back`] its connection.
#[derive(Debug)]
pub(crate) struct Transaction(Option<PoolConnection<Postgres>>);

impl Transaction {
    pub(crate) fn connection(&mut self) -> &mut PgConnection {
        self.0.as_mut().expect("only ending a transaction takes its connection")
    }

    pub(crate) async fn commit(self) -> sqlx::Result<()> {
        self.end("COMMIT").await
    }

    pub(crate) async fn roll_back(self) -> sqlx::Result<()> {
        self.end("ROLLBACK").await
    }

    async fn end(mut self, statement: &'static str) -> sqlx::Result<()> {
        self.connection().execute(statement).await?;
        if let Some(connection) = self.0.take() {
            give_back(connection).await;
        }
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        let Some(mut connection) = self.0.take() else { return };
        tokio::spawn(async move {
            if connection.execute("ROLLBACK").await.is_err() {
                connection.close_on_drop();
            }
        });
    }
}
