//! The little that the two databases do differently, and statements over many rows.
//!
//! Text that is put into a statement here comes from this crate. Values are always bound.

use itertools::Itertools;
pub(crate) use sea_query::Value;
use sea_query::{
    Expr, ExprTrait, OnConflict, PostgresQueryBuilder, QueryStatementWriter, SqliteQueryBuilder,
};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, Row};

use crate::stored::without_controls;
use crate::tallies::ROW_BYTES;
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

    /// A statement over many rows, with this database's placeholders.
    fn statement(self, query: &impl QueryStatementWriter) -> Statement {
        let (sql, values) = match self {
            Self::Sqlite => query.build(SqliteQueryBuilder),
            Self::Postgres => query.build(PostgresQueryBuilder),
        };
        values.into_iter().fold(sqlx::query(AssertSqlSafe(sql)), |statement, value| match value {
            Value::BigInt(value) => statement.bind(value),
            Value::String(value) => statement.bind(value),
            Value::Bytes(value) => statement.bind(value),
            other => unreachable!("the tables hold only integers, text and bytes, and not {other:?}"),
        })
    }
}

/// A table whose rows each belong to a league. A row has its keys and then its values.
pub(crate) struct Table {
    pub(crate) name: &'static str,
    /// With the league, these are its primary key.
    pub(crate) keys: &'static [&'static str],
    pub(crate) values: &'static [&'static str],
}

impl Table {
    fn primary_key(&self) -> impl Iterator<Item = &'static str> {
        ["league"].into_iter().chain(self.keys.iter().copied())
    }
}

pub(crate) fn integer(value: impl Into<i64>) -> Value {
    value.into().into()
}

fn length(value: &Value) -> usize {
    match value {
        Value::String(Some(text)) => text.len(),
        Value::Bytes(Some(bytes)) => bytes.len(),
        _ => 0,
    }
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a league's types are plain data")
}

pub(crate) fn from_json<T: serde::de::DeserializeOwned>(row: &AnyRow, column: usize) -> Result<T> {
    Ok(serde_json::from_str(&without_controls(row.try_get(column)?))?)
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

    /// Adds rows. It fails if one has the key of another.
    pub(crate) async fn insert<const N: usize>(
        &mut self,
        table: &Table,
        rows: impl Iterator<Item = [Value; N]> + Send,
    ) -> Result<()> {
        self.write_rows(table, rows, None).await
    }

    /// Adds rows, or replaces those with the same keys.
    pub(crate) async fn put<const N: usize>(
        &mut self,
        table: &Table,
        rows: impl Iterator<Item = [Value; N]> + Send,
    ) -> Result<()> {
        let mut replace = OnConflict::columns(table.primary_key());
        if table.values.is_empty() {
            replace.do_nothing();
        } else {
            replace.update_columns(table.values.iter().copied());
        }
        self.write_rows(table, rows, Some(replace)).await
    }

    async fn write_rows<const N: usize>(
        &mut self,
        table: &Table,
        mut rows: impl Iterator<Item = [Value; N]> + Send,
        on_conflict: Option<OnConflict>,
    ) -> Result<()> {
        loop {
            let batch = rows.by_ref().take(ROWS_PER_STATEMENT).collect_vec();
            if batch.is_empty() {
                return Ok(());
            }
            let mut query = sea_query::Query::insert();
            query.into_table(table.name).columns(table.primary_key().chain(table.values.iter().copied()));
            for row in batch {
                self.bytes_written += ROW_BYTES + row.iter().map(length).sum::<usize>() as u64;
                query.values_panic([self.league.id.0.into()].into_iter().chain(row).map(Expr::Value));
            }
            if let Some(on_conflict) = &on_conflict {
                query.on_conflict(on_conflict.clone());
            }
            self.run(self.transaction.dialect.statement(&query)).await?;
        }
    }

    /// The columns of this league's rows in which `key` is one of `values`, in no set order.
    pub(crate) async fn select_among(
        &mut self,
        table: &'static str,
        columns: &[&'static str],
        key: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<AnyRow>> {
        let mut rows = Vec::new();
        for batch in values.chunks(ROWS_PER_STATEMENT) {
            let mut query = sea_query::Query::select();
            query.from(table).columns(columns.iter().copied()).and_where(self.among(key, batch));
            rows.extend(self.rows(self.transaction.dialect.statement(&query)).await?);
        }
        Ok(rows)
    }

    /// Deletes this league's rows in which `key` is one of `values`.
    pub(crate) async fn delete_among(
        &mut self,
        table: &'static str,
        key: &'static str,
        values: Vec<Value>,
    ) -> Result<()> {
        for batch in values.chunks(ROWS_PER_STATEMENT) {
            let mut query = sea_query::Query::delete();
            query.from_table(table).and_where(self.among(key, batch));
            self.run(self.transaction.dialect.statement(&query)).await?;
        }
        Ok(())
    }

    fn among(&self, key: &'static str, values: &[Value]) -> Expr {
        Expr::col("league").eq(self.league.id.0).and(Expr::col(key).is_in(values.iter().cloned()))
    }
}
