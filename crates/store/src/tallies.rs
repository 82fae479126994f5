//! How much a league holds, and counts that are kept for it.
//!
//! A tally is kept among the caches. It is in no export, and one that is lost only begins again.

use sqlx::{AssertSqlSafe, Row};

use crate::{Checkpoint, OpenLeague, Result, Transaction};

/// About what a row takes besides its text, with its place in an index.
pub(crate) const ROW_BYTES: u64 = 40;

/// Each table that can grow, with its one column that can be long.
const TABLES: [(&str, &str); 13] = [
    ("ballots", "voter"),
    ("caches", "state"),
    ("events", "event_json"),
    ("fixtures", "fixture_json"),
    ("identities", "identity_key"),
    ("links", "token_hash || label"),
    ("match_keys", "match_key"),
    ("match_players", "''"),
    ("matches", "record_json"),
    ("players", "player_json"),
    ("rating_changes", "changes"),
    ("steps", "step_json"),
    ("teams", "team_json"),
];

impl Transaction {
    /// How many leagues have a tally of this name.
    pub async fn leagues_with_tally(&mut self, name: &str) -> Result<u64> {
        let statement = sqlx::query_scalar("SELECT COUNT(*) FROM caches WHERE name = $1").bind(name);
        statement.fetch_one(&mut *self.inner).await.map(i64::unsigned_abs).map_err(Into::into)
    }
}

impl OpenLeague {
    /// The tally of this name.
    pub async fn tally(&mut self, name: &str) -> Result<Option<u64>> {
        let saved = self.checkpoint(name).await?;
        Ok(saved.and_then(|saved| saved.state.try_into().ok()).map(u64::from_le_bytes))
    }

    /// Saves a tally under a name.
    pub async fn set_tally(&mut self, name: &str, count: u64) -> Result<()> {
        self.set_checkpoint(name, Checkpoint { state: count.to_le_bytes().into(), through: 0 }).await
    }

    /// How many matches it has, void and withdrawn ones included.
    pub async fn match_count(&mut self) -> Result<u32> {
        self.number(self.statement("SELECT COUNT(*) FROM matches WHERE league = $1")).await
    }

    /// About how many bytes it takes. This visits every row.
    pub async fn measure(&mut self) -> Result<u64> {
        let mut bytes = 0;
        for (table, column) in TABLES {
            let sql = format!(
                "SELECT CAST(COALESCE(SUM(OCTET_LENGTH({column}) + {ROW_BYTES}), 0) AS BIGINT) \
                 FROM {table} WHERE league = $1"
            );
            for row in self.rows(sqlx::query(AssertSqlSafe(sql)).bind(self.league.id.0)).await? {
                bytes += row.try_get::<i64, _>(0)?.unsigned_abs();
            }
        }
        Ok(bytes)
    }

    /// The most that this transaction can have added to [`Self::measure`].
    pub fn bytes_written(&self) -> u64 {
        self.bytes_written
    }
}
