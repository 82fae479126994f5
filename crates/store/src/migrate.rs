//! Bringing a database to the present format. A script that has been released is never edited.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Executor};

use crate::sql::{Dialect, from_json};
use crate::{Access, Error, Result, Store, Transaction, stored};

const FORMAT: i64 = 2;

/// A database of an older format that has just been brought up to date.
#[derive(Clone, Debug)]
pub struct Upgrade {
    /// Where a SQLite file was copied to first, as it was.
    pub copy: Option<PathBuf>,
}

/// Applies what is missing, all or nothing. Of several processes that start together, one does the
/// work while the others wait. `file` is a SQLite file's path, and a connection outside the store's pool.
pub(crate) async fn run(store: &Store, file: Option<(&Path, &mut AnyConnection)>) -> Result<Option<Upgrade>> {
    // Nearly every start ends here, without waiting for a writer.
    let mut look = store.begin_unmigrated(Access::Read).await?;
    let is_current = version(&mut look).await.is_ok_and(|found| found == FORMAT);
    look.commit().await?;
    if is_current {
        return Ok(None);
    }
    let mut transaction = store.begin_unmigrated(Access::Write).await?;
    let found = known_version(&mut transaction).await?;
    let is_older = (1..FORMAT).contains(&found);
    // The write lock is held, so the copy is of exactly what is about to be changed.
    let copy = match file {
        Some((path, spare)) if is_older => Some(copy_beside(path, found, spare).await?),
        _ => None,
    };
    apply(transaction, found).await?.commit().await?;
    Ok(is_older.then_some(Upgrade { copy }))
}

/// Applies what is missing within a transaction that will not be committed, and so makes no copy.
pub(crate) async fn in_passing(mut transaction: Transaction) -> Result<Transaction> {
    let found = known_version(&mut transaction).await?;
    Box::pin(apply(transaction, found)).await
}

/// The database's format, which no other process changes until the transaction ends.
async fn known_version(transaction: &mut Transaction) -> Result<i64> {
    if transaction.dialect == Dialect::Postgres {
        transaction
            .script("DO $$ BEGIN PERFORM pg_advisory_xact_lock(hashtext('evenmatch migrations')); END $$")
            .await?;
    }
    transaction.script("CREATE TABLE IF NOT EXISTS evenmatch_schema (version BIGINT PRIMARY KEY)").await?;
    let found = version(transaction).await?;
    if found > FORMAT { Err(Error::NewerSchema { found, known: FORMAT }) } else { Ok(found) }
}

async fn apply(mut transaction: Transaction, found: i64) -> Result<Transaction> {
    if found < 1 {
        transaction.script(include_str!("../migrations/1-leagues.sql")).await?;
    }
    if found < 2 {
        transaction = to_format_2(transaction).await?;
    }
    for version in found + 1..=FORMAT {
        sqlx::query("INSERT INTO evenmatch_schema VALUES ($1)")
            .bind(version)
            .execute(&mut *transaction.inner)
            .await?;
    }
    Ok(transaction)
}

/// Each league's evening becomes its first event, and its players' names are indexed.
async fn to_format_2(mut transaction: Transaction) -> Result<Transaction> {
    if transaction.dialect == Dialect::Postgres {
        // An older program that is still running must not change an evening after it has been read.
        transaction.script("LOCK TABLE leagues IN ACCESS EXCLUSIVE MODE").await?;
        // Every result reads the checkpoints, and unpacking them takes longer than reading them whole.
        transaction.script("ALTER TABLE caches ALTER COLUMN state SET STORAGE EXTERNAL").await?;
    }
    transaction.script(include_str!("../migrations/2-events.sql")).await?;
    for league in transaction.leagues().await? {
        let mut db = crate::OpenLeague { transaction, league, bytes_written: 0 };
        let roster = db.roster().await?;
        db.index_players(&roster.players().iter().collect_vec()).await?;
        for row in db.rows(db.statement("SELECT evening_json FROM leagues WHERE id = $1")).await? {
            let evening: stored::Evening = from_json(&row, 0)?;
            let matches = db.matches(&evening.games()).await?;
            if let Some(event) = evening.into_event(&matches) {
                db.put_evening(&event, None).await?;
            }
        }
        transaction = db.leave();
    }
    transaction.script("ALTER TABLE leagues DROP COLUMN evening_json").await?;
    Ok(transaction)
}

/// Copies a SQLite file to `NAME.format-N.db`. The copy gets that name only once it is whole, and
/// never takes the place of a file that differs from it.
async fn copy_beside(path: &Path, format: i64, connection: &mut AnyConnection) -> Result<PathBuf> {
    let no_copy = |error: std::io::Error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::DiskFull,
        kind => Error::NoCopy { path: path.to_owned(), reason: kind.to_string() },
    };
    let path = std::path::absolute(path).map_err(no_copy)?;
    let partial = path.with_added_extension("partial-copy");
    // An empty file is all that SQLite will copy into. One may be left from a process that was killed.
    let file = File::create(&partial).map_err(no_copy)?;
    let permissions = path.metadata().map_err(no_copy)?.permissions();
    file.set_permissions(permissions).map_err(no_copy)?;
    let copied =
        sqlx::query("VACUUM INTO $1").bind(partial.to_string_lossy().into_owned()).execute(connection).await;
    let kept = copied.map_err(Error::from).and_then(|_| {
        file.sync_all().map_err(no_copy)?;
        drop(file);
        keep_copy(&partial, &path, format).map_err(no_copy)
    });
    if kept.is_err() {
        let _ = fs::remove_file(&partial);
    }
    kept
}

fn keep_copy(partial: &Path, original: &Path, format: i64) -> std::io::Result<PathBuf> {
    let mut copy = original.with_extension(format!("format-{format}.db"));
    for attempt in 2.. {
        if !copy.exists() || fs::read(&copy)? == fs::read(partial)? {
            break;
        }
        copy = original.with_extension(format!("format-{format}.{attempt}.db"));
    }
    fs::rename(partial, &copy)?;
    Ok(copy)
}

impl Transaction {
    async fn script(&mut self, script: &'static str) -> Result<()> {
        sqlx::raw_sql(AssertSqlSafe(self.dialect.spell(script))).execute(&mut *self.inner).await?;
        Ok(())
    }
}

/// Whether a SQLite file holds some other program's tables, and so must be left as it is.
pub(crate) async fn is_foreign_file(connection: impl Executor<'_, Database = Any>) -> sqlx::Result<bool> {
    let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
        .fetch_all(connection)
        .await?;
    Ok(!tables.is_empty() && tables.iter().all(|table| table != "evenmatch_schema"))
}

async fn version(transaction: &mut Transaction) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM evenmatch_schema")
        .fetch_one(&mut *transaction.inner)
        .await
}
