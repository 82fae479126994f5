//! Leagues, and what each has one of: its settings, evening, players and caches.

use std::fmt;

use evenmatch_league::{Evening, Player, Roster, Seconds, Settings};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Any, AssertSqlSafe, Row};

use crate::sql::{Dialect, Value, from_json, integer, to_json};
use crate::{Access, Result};

const LEAGUES: &str = "SELECT id, name, created_at, settings_json FROM leagues";

/// A league's number in its database. It is never used again.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, utoipa::ToSchema,
)]
#[serde(transparent)]
pub struct LeagueId(pub i64);

impl fmt::Display for LeagueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A league's heading.
#[derive(Clone, Debug, PartialEq)]
pub struct League {
    /// Its number.
    pub id: LeagueId,
    /// Its name.
    pub name: String,
    /// When it was created.
    pub created_at: Seconds,
    /// How it is run.
    pub settings: Settings,
}

/// A transaction that is not in any league.
pub struct Transaction {
    pub(crate) inner: sqlx::Transaction<'static, Any>,
    pub(crate) dialect: Dialect,
    pub(crate) access: Access,
}

/// A transaction within one league. Nothing that it does can reach another.
pub struct OpenLeague {
    pub(crate) transaction: Transaction,
    pub(crate) league: League,
}

fn league(row: &AnyRow) -> Result<League> {
    let (id, name, created_at) = (LeagueId(row.try_get(0)?), row.try_get(1)?, row.try_get(2)?);
    Ok(League { id, name, created_at, settings: from_json(row, 3)? })
}

impl Transaction {
    /// Every league, oldest first.
    pub async fn leagues(&mut self) -> Result<Vec<League>> {
        let rows =
            sqlx::query(AssertSqlSafe(format!("{LEAGUES} ORDER BY id"))).fetch_all(&mut *self.inner).await?;
        rows.iter().map(league).collect()
    }

    /// Adds a league, unless one has the same `key`, which stands for every spelling of its name.
    pub async fn create(
        &mut self,
        name: &str,
        key: &str,
        settings: &Settings,
        now: Seconds,
    ) -> Result<Option<LeagueId>> {
        let sql = "INSERT INTO leagues (name, name_key, created_at, settings_json, evening_json) \
                   VALUES ($1, $2, $3, $4, $5) ON CONFLICT (name_key) DO NOTHING RETURNING id";
        let statement = sqlx::query_scalar(sql).bind(name).bind(key).bind(now).bind(to_json(settings));
        let ids = statement.bind(to_json(&Evening::default())).fetch_all(&mut *self.inner).await?;
        Ok(ids.first().copied().map(LeagueId))
    }

    /// Goes into a league, if there is one. A writer waits here for the league's lock.
    pub async fn open(mut self, id: LeagueId) -> Result<Option<OpenLeague>> {
        let sql = format!("{LEAGUES} WHERE id = $1{}", self.dialect.lock(self.access));
        let row = sqlx::query(AssertSqlSafe(sql)).bind(id.0).fetch_optional(&mut *self.inner).await?;
        Ok(row.as_ref().map(league).transpose()?.map(|league| OpenLeague { transaction: self, league }))
    }

    /// Makes everything that was written last.
    pub async fn commit(self) -> Result<()> {
        Ok(self.inner.commit().await?)
    }
}

impl OpenLeague {
    /// The league's heading.
    pub fn league(&self) -> &League {
        &self.league
    }

    /// What the transaction may do.
    pub fn access(&self) -> Access {
        self.transaction.access
    }

    /// Steps out of the league, to go into another in the same transaction.
    pub fn leave(self) -> Transaction {
        self.transaction
    }

    /// Makes everything that was written last.
    pub async fn commit(self) -> Result<()> {
        self.transaction.commit().await
    }

    /// Renames the league, unless another has this `key`.
    pub async fn rename(&mut self, name: &str, key: &str) -> Result<bool> {
        let sql = "UPDATE leagues SET name = $2, name_key = $3 \
                   WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM leagues WHERE name_key = $3 AND id <> $1)";
        let renamed = self.run(self.statement(sql).bind(name.to_owned()).bind(key.to_owned())).await? > 0;
        if renamed {
            self.league.name = name.to_owned();
        }
        Ok(renamed)
    }

    /// Replaces the settings.
    pub async fn set_settings(&mut self, settings: Settings) -> Result<()> {
        self.run(
            self.statement("UPDATE leagues SET settings_json = $2 WHERE id = $1").bind(to_json(&settings)),
        )
        .await?;
        self.league.settings = settings;
        Ok(())
    }

    /// Changes when the league was created, as restoring an export does.
    pub async fn set_created_at(&mut self, created_at: Seconds) -> Result<()> {
        self.league.created_at = created_at;
        self.run(self.statement("UPDATE leagues SET created_at = $2 WHERE id = $1").bind(created_at))
            .await
            .map(drop)
    }

    /// Deletes the league and all that is in it.
    pub async fn delete(mut self) -> Result<Transaction> {
        for sql in [
            "DELETE FROM match_keys WHERE league = $1",
            "DELETE FROM match_players WHERE league = $1",
            "DELETE FROM rating_changes WHERE league = $1",
            "DELETE FROM leagues WHERE id = $1",
        ] {
            self.run(self.statement(sql)).await?;
        }
        Ok(self.transaction)
    }

    /// The evening as it was last saved.
    pub async fn evening(&mut self) -> Result<Evening> {
        let rows = self.rows(self.statement("SELECT evening_json FROM leagues WHERE id = $1")).await?;
        rows.first().map_or_else(|| Ok(Evening::default()), |row| from_json(row, 0))
    }

    /// Replaces the evening.
    pub async fn set_evening(&mut self, evening: &Evening) -> Result<()> {
        self.run(self.statement("UPDATE leagues SET evening_json = $2 WHERE id = $1").bind(to_json(evening)))
            .await
            .map(drop)
    }

    /// The address that the league posts to. It is a secret, so it is no part of [`League`].
    pub async fn webhook(&mut self) -> Result<Option<String>> {
        let rows = self
            .rows(self.statement("SELECT webhook FROM leagues WHERE id = $1 AND webhook IS NOT NULL"))
            .await?;
        Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
    }

    /// Sets or clears that address.
    pub async fn set_webhook(&mut self, address: Option<String>) -> Result<()> {
        self.run(self.statement("UPDATE leagues SET webhook = $2 WHERE id = $1").bind(address))
            .await
            .map(drop)
    }

    /// Every player.
    pub async fn roster(&mut self) -> Result<Roster> {
        let rows = self.rows(self.statement("SELECT player_json FROM players WHERE league = $1")).await?;
        Ok(Roster::new(rows.iter().map(|row| from_json(row, 0)).collect::<Result<_>>()?))
    }

    /// Adds players, or replaces those with the same ids.
    pub async fn put_players(&mut self, players: &[&Player]) -> Result<()> {
        let rows = players.iter().map(|player| [integer(player.id.0), Value::Text(to_json(player))]);
        let replace = "ON CONFLICT (league, number) DO UPDATE SET player_json = excluded.player_json";
        self.insert("players", replace, rows.collect::<Vec<_>>().into_iter()).await
    }

    /// The saved state of this name.
    pub async fn cache(&mut self, name: &'static str) -> Result<Option<Vec<u8>>> {
        let rows = self
            .rows(self.statement("SELECT state FROM caches WHERE league = $1 AND name = $2").bind(name))
            .await?;
        Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
    }

    /// Saves a state under a name.
    pub async fn set_cache(&mut self, name: &'static str, state: Vec<u8>) -> Result<()> {
        let replace = "ON CONFLICT (league, name) DO UPDATE SET state = excluded.state";
        self.insert("caches", replace, std::iter::once([Value::Text(name.to_owned()), Value::Bytes(state)]))
            .await
    }
}
