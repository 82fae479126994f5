//! Versioned changes to the schema.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::sql::Dialect;
use crate::{Access, Error, Result};

/// In order. One that has been released is never edited: add another.
const MIGRATIONS: &[&str] = &[include_str!("../migrations/1-leagues.sql")];
const KNOWN: i64 = MIGRATIONS.len() as i64;

/// Applies what is missing, all or nothing. Of several processes that start together, one does
/// the work while the others wait.
pub(crate) async fn run(connection: &mut AnyConnection, dialect: Dialect) -> Result<()> {
    // Nearly every start ends here, without waiting for a writer.
    if version(connection).await.is_ok_and(|found| found == KNOWN) {
        return Ok(());
    }
    let mut transaction = connection.begin_with(dialect.begin(Access::Write)).await?;
    if dialect == Dialect::Postgres {
        let lock = "DO $$ BEGIN PERFORM pg_advisory_xact_lock(hashtext('evenmatch migrations')); END $$";
        sqlx::raw_sql(lock).execute(&mut *transaction).await?;
    }
    sqlx::raw_sql("CREATE TABLE IF NOT EXISTS evenmatch_schema (version BIGINT PRIMARY KEY)")
        .execute(&mut *transaction)
        .await?;
    let found = version(&mut transaction).await?;
    if found > KNOWN {
        return Err(Error::NewerSchema { found, known: KNOWN });
    }
    for (version, script) in (1_i64..).zip(MIGRATIONS).skip(found as usize) {
        sqlx::raw_sql(AssertSqlSafe(dialect.spell(script))).execute(&mut *transaction).await?;
        sqlx::query("INSERT INTO evenmatch_schema VALUES ($1)")
            .bind(version)
            .execute(&mut *transaction)
            .await?;
    }
    Ok(transaction.commit().await?)
}

/// Whether a SQLite file holds some other program's tables, and so must be left as it is.
pub(crate) async fn is_foreign_file(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
        .fetch_all(connection)
        .await?;
    Ok(!tables.is_empty() && tables.iter().all(|table| table != "evenmatch_schema"))
}

async fn version(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM evenmatch_schema").fetch_one(connection).await
}
