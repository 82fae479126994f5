//! The little that the two databases do differently, and statements over many rows.
//!
//! Text that is put into a statement here comes from this crate. Values are always bound.

use std::time::Duration;

use itertools::Itertools;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, Row};

use crate::{Access, OpenLeague, Result};

/// Well within both databases' limits on parameters.
const ROWS_PER_STATEMENT: usize = 1000;

pub(crate) type Statement = Query<'static, Any, AnyArguments>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    /// What each connection is told first.
    pub(crate) fn session(self, lock_timeout: Duration) -> String {
        let wait = lock_timeout.as_millis();
        match self {
            // An acknowledged write survives a power cut, and what is deleted is overwritten.
            Self::Sqlite => format!(
                "PRAGMA busy_timeout = {wait}; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; \
                 PRAGMA secure_delete = ON; PRAGMA cache_size = -16000"
            ),
            Self::Postgres => format!("SET lock_timeout = {wait}"),
        }
    }

    pub(crate) fn begin(self, access: Access) -> &'static str {
        match (self, access) {
            (Self::Sqlite, Access::Read) => "BEGIN",
            (Self::Sqlite, Access::Write) => "BEGIN IMMEDIATE",
            (Self::Postgres, Access::Read) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            // Each statement after the lock must see what the last holder committed.
            (Self::Postgres, Access::Write) => "BEGIN ISOLATION LEVEL READ COMMITTED",
        }
    }

    /// What locks the rows that a query finds. A SQLite writer already has the whole file.
    pub(crate) fn lock(self, access: Access) -> &'static str {
        if (self, access) == (Self::Postgres, Access::Write) { " FOR UPDATE" } else { "" }
    }

    pub(crate) fn spell(self, script: &str) -> String {
        let (id, bytes) = match self {
            Self::Sqlite => ("INTEGER PRIMARY KEY AUTOINCREMENT", "BLOB"),
            Self::Postgres => ("BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY", "BYTEA"),
        };
        script.replace("{id}", id).replace("{bytes}", bytes)
    }

    /// SQLite finds a `$n` by searching for it, which is slow among thousands.
    fn parameter(self, index: usize) -> String {
        if self == Self::Sqlite { "?".to_owned() } else { format!("${}", index + 1) }
    }
}

/// A value to bind.
pub(crate) enum Value {
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

impl Value {
    fn bind(self, statement: Statement) -> Statement {
        match self {
            Self::Integer(value) => statement.bind(value),
            Self::Text(value) => statement.bind(value),
            Self::Bytes(value) => statement.bind(value),
        }
    }
}

pub(crate) fn integer(value: impl Into<i64>) -> Value {
    Value::Integer(value.into())
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a league's types are plain data")
}

pub(crate) fn from_json<T: serde::de::DeserializeOwned>(row: &AnyRow, column: usize) -> Result<T> {
    Ok(serde_json::from_str(row.try_get(column)?)?)
}

/// A column that holds a player's, match's or link's number.
pub(crate) fn number(row: &AnyRow, column: usize) -> Result<u32> {
    u32::try_from(row.try_get::<i64, _>(column)?).map_err(|error| crate::Error::Damaged(error.to_string()))
}

impl OpenLeague {
    /// A statement whose `$1` is this league.
    pub(crate) fn statement(&self, sql: &'static str) -> Statement {
        sqlx::query(sql).bind(self.league.id.0)
    }

    pub(crate) async fn run(&mut self, statement: Statement) -> Result<u64> {
        Ok(statement.execute(&mut *self.transaction.inner).await?.rows_affected())
    }

    pub(crate) async fn rows(&mut self, statement: Statement) -> Result<Vec<AnyRow>> {
        Ok(statement.fetch_all(&mut *self.transaction.inner).await?)
    }

    /// The number in the only column of the only row.
    pub(crate) async fn number(&mut self, statement: Statement) -> Result<u32> {
        number(&statement.fetch_one(&mut *self.transaction.inner).await?, 0)
    }

    /// Inserts rows into a table whose first column is the league.
    pub(crate) async fn insert<const N: usize>(
        &mut self,
        table: &'static str,
        on_conflict: &'static str,
        mut rows: impl Iterator<Item = [Value; N]> + Send,
    ) -> Result<()> {
        let (dialect, league) = (self.transaction.dialect, self.league.id.0);
        loop {
            let batch = rows.by_ref().take(ROWS_PER_STATEMENT).collect_vec();
            if batch.is_empty() {
                return Ok(());
            }
            let parameters = |row| (0..=N).map(|column| dialect.parameter(row * (N + 1) + column)).join(",");
            let values = (0..batch.len()).map(parameters).join("),(");
            let statement =
                sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} VALUES ({values}) {on_conflict}")));
            let bind_row = |statement: Statement, row: [Value; N]| {
                row.into_iter().fold(statement.bind(league), |statement, value| value.bind(statement))
            };
            self.run(batch.into_iter().fold(statement, bind_row)).await?;
        }
    }

    /// The columns of this league's rows in which `key` is one of `values`, in no set order.
    pub(crate) async fn select_among(
        &mut self,
        columns_from_table: &'static str,
        key: &'static str,
        mut values: impl Iterator<Item = Value> + Send,
    ) -> Result<Vec<AnyRow>> {
        let (dialect, mut rows) = (self.transaction.dialect, Vec::new());
        loop {
            let batch = values.by_ref().take(ROWS_PER_STATEMENT).collect_vec();
            if batch.is_empty() {
                return Ok(rows);
            }
            let (league, list) =
                (dialect.parameter(0), (1..=batch.len()).map(|index| dialect.parameter(index)).join(","));
            let sql = format!("SELECT {columns_from_table} WHERE league = {league} AND {key} IN ({list})");
            let statement = sqlx::query(AssertSqlSafe(sql)).bind(self.league.id.0);
            rows.extend(
                self.rows(batch.into_iter().fold(statement, |statement, value| value.bind(statement)))
                    .await?,
            );
        }
    }
}
