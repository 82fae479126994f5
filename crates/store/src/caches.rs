//! What a replay of the matches gives. Emptying `caches` loses nothing: all of this is then rebuilt.

use std::collections::HashMap;

use evenmatch_league::{MatchChange, MatchNumber};
use sqlx::Row;

use crate::sql::{Table, integer, number};
use crate::{OpenLeague, Result};

const CACHES: Table = Table { name: "caches", keys: &["name"], values: &["state", "through"] };
const RATING_CHANGES: Table = Table { name: "rating_changes", keys: &["number"], values: &["changes"] };

/// A saved state, which has seen the matches up to some number and none after it.
pub struct Checkpoint {
    /// The state.
    pub state: Vec<u8>,
    /// That number.
    pub through: MatchNumber,
}

impl OpenLeague {
    /// The checkpoint of this name.
    pub async fn checkpoint(&mut self, name: &str) -> Result<Option<Checkpoint>> {
        let sql = "SELECT state, through FROM caches WHERE league = $1 AND name = $2";
        let rows = self.rows(self.statement(sql).bind(name.to_owned())).await?;
        rows.first()
            .map(|row| Ok(Checkpoint { state: row.try_get(0)?, through: number(row, 1)? }))
            .transpose()
    }

    /// How far the checkpoint of this name goes.
    pub async fn checkpoint_through(&mut self, name: &'static str) -> Result<Option<MatchNumber>> {
        let sql = "SELECT through FROM caches WHERE league = $1 AND name = $2";
        self.rows(self.statement(sql).bind(name)).await?.first().map(|row| number(row, 0)).transpose()
    }

    /// Saves a checkpoint under a name.
    pub async fn set_checkpoint(&mut self, name: &str, checkpoint: Checkpoint) -> Result<()> {
        self.put(&CACHES, [[name.into(), checkpoint.state.into(), integer(checkpoint.through)]].into_iter())
            .await
    }

    /// What these matches did to the ratings and points of their players, and what was expected of them.
    pub async fn rating_changes(
        &mut self,
        numbers: &[MatchNumber],
    ) -> Result<HashMap<MatchNumber, MatchChange>> {
        let numbers = numbers.iter().copied().map(integer).collect();
        let rows = self.select_among("rating_changes", &["number", "changes"], "number", numbers).await?;
        let mut changes = HashMap::with_capacity(rows.len());
        for row in &rows {
            let number = number(row, 0)?;
            changes.extend(MatchChange::unpack(row.try_get(1)?).map(|change| (number, change)));
        }
        Ok(changes)
    }

    /// Saves what some matches did to ratings.
    pub async fn add_rating_changes(&mut self, changes: Vec<(MatchNumber, MatchChange)>) -> Result<()> {
        let rows = changes.into_iter().map(|(number, changes)| [integer(number), changes.pack().into()]);
        self.insert(&RATING_CHANGES, rows).await
    }

    /// Forgets what every match did to ratings, before a replay.
    pub async fn clear_rating_changes(&mut self) -> Result<()> {
        self.run(self.statement("DELETE FROM rating_changes WHERE league = $1")).await.map(drop)
    }
}
