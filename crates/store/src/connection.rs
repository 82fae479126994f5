//! A transaction's connection to either database, behind one type of statement and of row.
//!
//! sqlx's `Any` driver does that too, but starts PostgreSQL with a setting that PgBouncer refuses.

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use futures_util::{FutureExt, StreamExt, TryFutureExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::postgres::PgArguments;
use sqlx::{Any, Either, Execute, Executor, SqlStr};

use crate::postgres;

#[derive(Debug)]
pub(crate) enum Connection {
    Sqlite(sqlx::Transaction<'static, Any>),
    Postgres(postgres::Transaction),
}

impl Connection {
    pub(crate) async fn commit(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(transaction) => transaction.commit().await,
            Self::Postgres(transaction) => transaction.commit().await,
        }
    }

    pub(crate) async fn roll_back(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(transaction) => transaction.rollback().await,
            Self::Postgres(transaction) => transaction.roll_back().await,
        }
    }
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        mut query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let connection = match self {
            Connection::Sqlite(transaction) => return transaction.fetch_many(query),
            Connection::Postgres(transaction) => transaction.connection(),
        };
        let arguments = query
            .take_arguments()
            .and_then(|given| given.map(|given| given.convert_into::<PgArguments>()).transpose());
        let results = match arguments {
            // A named statement would outlast the transaction, on a connection that a pooler then passes on.
            Ok(Some(arguments)) => {
                connection.fetch_many(sqlx::query_with(query.sql(), arguments).persistent(false))
            }
            Ok(None) => connection.fetch_many(sqlx::raw_sql(query.sql())),
            Err(error) => return std::future::ready(Err(sqlx::Error::Encode(error))).into_stream().boxed(),
        };
        let converted = results.map(|result| match result? {
            Either::Left(done) => Ok(Either::Left(done.into())),
            Either::Right(row) => AnyRow::try_from(&row).map(Either::Right),
        });
        converted.boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.fetch_all(query).map_ok(|rows| rows.into_iter().next()).boxed()
    }

    fn prepare_with<'e>(self, _: SqlStr, _: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        std::future::ready(Err(sqlx::Error::Protocol("no statement is prepared by itself".to_owned())))
            .boxed()
    }
}
