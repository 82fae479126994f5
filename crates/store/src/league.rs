//! Leagues, and what each has one of: its name, its settings and its webhook.

use evenmatch_league::{LeagueId, Seconds, Settings};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use crate::connection::Connection;
use crate::sql::{Dialect, from_json, to_json};
use crate::{Access, Result, stored};

const LEAGUES: &str = "SELECT id, name, created_at, settings_json FROM leagues";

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
    pub(crate) inner: Box<Connection>,
    pub(crate) dialect: Dialect,
    pub(crate) access: Access,
}

/// A transaction within one league. Nothing that it does can reach another.
pub struct OpenLeague {
    pub(crate) transaction: Transaction,
    pub(crate) league: League,
    pub(crate) bytes_written: u64,
}

fn league(row: &AnyRow) -> Result<League> {
    Ok(League {
        id: LeagueId(row.try_get(0)?),
        name: row.try_get(1)?,
        created_at: row.try_get(2)?,
        settings: from_json::<stored::Settings>(row, 3)?.into(),
    })
}

fn settings_json(settings: &Settings) -> String {
    to_json(&stored::Settings::from(settings.clone()))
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
        let sql = "INSERT INTO leagues (name, name_key, created_at, settings_json) \
                   VALUES ($1, $2, $3, $4) ON CONFLICT (name_key) DO NOTHING RETURNING id";
        let statement = sqlx::query_scalar(sql).bind(name).bind(key).bind(now).bind(settings_json(settings));
        let ids = statement.fetch_all(&mut *self.inner).await?;
        Ok(ids.first().copied().map(LeagueId))
    }

    /// Goes into a league, if there is one. A writer waits here for the league's lock.
    pub async fn open(mut self, id: LeagueId) -> Result<Option<OpenLeague>> {
        let sql = format!("{LEAGUES} WHERE id = $1{}", self.dialect.lock(self.access));
        let row = sqlx::query(AssertSqlSafe(sql)).bind(id.0).fetch_optional(&mut *self.inner).await?;
        Ok(row.as_ref().map(league).transpose()?.map(|league| OpenLeague {
            transaction: self,
            league,
            bytes_written: 0,
        }))
    }

    /// Makes everything that a writer wrote last. A reader leaves nothing behind.
    pub async fn commit(self) -> Result<()> {
        match self.access {
            Access::Read => Ok(self.inner.roll_back().await?),
            Access::Write => Ok(self.inner.commit().await?),
        }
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
            self.statement("UPDATE leagues SET settings_json = $2 WHERE id = $1")
                .bind(settings_json(&settings)),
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
}
