//! Faults of a SQLite file. What a league does on either database is tested through `evenmatch-app`.

use std::time::Duration;

use evenmatch_league::{LeagueId, Settings};
use tempfile::TempDir;

use crate::{Access, Error, Location, Store};

/// A file with one league, whose writers hardly wait for a lock.
async fn fresh() -> (TempDir, Location, Store, LeagueId) {
    let folder = TempDir::new().unwrap();
    let location = Location::File(folder.path().join("내전 #1 100%.db"));
    let store = Store::open_waiting(&location, Duration::from_millis(50)).await.unwrap();
    let mut transaction = store.begin(Access::Write).await.unwrap();
    let id = transaction.create("Friday", "friday", &Settings::default(), 0).await.unwrap().unwrap();
    transaction.commit().await.unwrap();
    (folder, location, store, id)
}

async fn execute(store: &Store, sql: &'static str) {
    let mut transaction = store.begin(Access::Write).await.unwrap();
    sqlx::raw_sql(sql).execute(&mut *transaction.inner).await.unwrap();
    transaction.commit().await.unwrap();
}

async fn names(store: &Store) -> crate::Result<Vec<String>> {
    let leagues = store.begin(Access::Read).await?.leagues().await?;
    Ok(leagues.into_iter().map(|league| league.name).collect())
}

fn bytes(location: &Location) -> Vec<u8> {
    std::fs::read(location.to_string()).unwrap()
}

#[tokio::test]
async fn a_locked_file_refuses_writers_and_still_serves_readers() {
    let (_folder, _, store, _) = fresh().await;
    let holder = store.begin(Access::Write).await.unwrap();
    assert!(matches!(store.begin(Access::Write).await, Err(Error::Locked)));
    assert_eq!(names(&store).await.unwrap(), ["Friday"]);
    holder.commit().await.unwrap();
    assert!(store.begin(Access::Write).await.is_ok());
}

#[tokio::test]
async fn a_full_disk_takes_back_the_whole_transaction() {
    let (_folder, _, store, id) = fresh().await;
    let mut league = store.begin(Access::Write).await.unwrap().open(id).await.unwrap().unwrap();
    assert!(league.rename("Saturday", "saturday").await.unwrap());
    league.run(sqlx::query("PRAGMA max_page_count = 100")).await.unwrap();
    let large = crate::Checkpoint { state: vec![1; 1 << 20], through: 0 };
    assert!(matches!(league.set_checkpoint("large", large).await, Err(Error::DiskFull)));
    drop(league);
    assert_eq!(names(&store).await.unwrap(), ["Friday"]);
    execute(&store, "UPDATE leagues SET name = 'Sunday'").await;
    assert_eq!(names(&store).await.unwrap(), ["Sunday"]);
}

#[tokio::test]
async fn another_program_s_file_is_left_as_it_is() {
    let (_folder, location, store, _) = fresh().await;
    execute(&store, "DROP TABLE evenmatch_schema").await;
    store.close().await;
    for content in [bytes(&location), "name,tier\nAsh,Gold 2\n".repeat(20).into_bytes()] {
        std::fs::write(location.to_string(), &content).unwrap();
        assert!(matches!(Store::open(&location).await, Err(Error::Foreign { .. })));
        assert!(bytes(&location) == content);
    }
}

#[tokio::test]
async fn a_damaged_file_is_called_damaged() {
    let (_folder, location, store, _) = fresh().await;
    store.close().await;
    let whole = bytes(&location);
    let overwritten = [&whole[..8192], &vec![0xAB; whole.len() - 8192]].concat();
    for content in [&whole[..whole.len() / 2], &overwritten] {
        std::fs::write(location.to_string(), content).unwrap();
        let read = async { names(&Store::open(&location).await?).await }.await;
        assert!(matches!(read, Err(Error::Damaged(_))), "{read:?}");
        assert!(bytes(&location) == content);
    }
}
