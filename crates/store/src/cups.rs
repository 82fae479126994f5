//! Cups, which are numbered among a league's events. One is small, and is read and written whole.

use evenmatch_league::EventId;
use evenmatch_league::cup::Cup;

use crate::events::EVENTS;
use crate::sql::{from_json, integer, to_json};
use crate::{OpenLeague, Result, stored};

const CUP: &str = "cup";
/// All that is left of a deleted cup, so that its number is not used again.
const DELETED: &str = "deleted";

impl OpenLeague {
    /// The cup with this number.
    pub async fn cup(&mut self, id: EventId) -> Result<Option<Cup>> {
        let sql = "SELECT event_json FROM events WHERE league = $1 AND kind = $2 AND number = $3";
        Ok(cups(&self.rows(self.statement(sql).bind(CUP).bind(i64::from(id.0))).await?)?.pop())
    }

    /// The latest cups, the newest first.
    pub async fn cups(&mut self, limit: u32) -> Result<Vec<Cup>> {
        let sql =
            "SELECT event_json FROM events WHERE league = $1 AND kind = $2 ORDER BY number DESC LIMIT $3";
        cups(&self.rows(self.statement(sql).bind(CUP).bind(i64::from(limit))).await?)
    }

    /// Saves a cup.
    pub async fn put_cup(&mut self, cup: &Cup) -> Result<()> {
        let row = [integer(cup.id.0), CUP.into(), to_json(&stored::Cup::from(cup.clone())).into()];
        self.put(&EVENTS, [row].into_iter()).await
    }

    /// Deletes a cup. Its matches stay.
    pub async fn delete_cup(&mut self, id: EventId) -> Result<()> {
        self.put(&EVENTS, [[integer(id.0), DELETED.into(), "{}".into()]].into_iter()).await
    }
}

fn cups(rows: &[sqlx::any::AnyRow]) -> Result<Vec<Cup>> {
    rows.iter().map(|row| from_json::<stored::Cup>(row, 0).map(Cup::from)).collect()
}
