//! What a league has posted, and what it has yet to. Each outbox is a row among the channels.

use evenmatch_league::{LeagueId, MatchNumber, Seconds};
use serde::{Deserialize, Serialize};
use sqlx::Row;

use crate::sql::{from_json, to_json};
use crate::{OpenLeague, Result, Transaction};

/// A way to a league's chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outlet {
    /// Its webhook.
    Webhook,
    /// The channel that it is bound to, through the bot.
    Channel,
}

/// The posts of one outlet. This type is its own stored form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outbox {
    /// Oldest first.
    pub posts: Vec<Posted>,
    /// The results that are to be posted, or whose posts are out of date.
    pub due: Vec<Due>,
    /// How many times a result has fallen due.
    pub marks: u32,
    /// How many posts have been taken down. It keeps one that comes back from having its old nonce.
    pub removals: u32,
    /// The code of the language in which the last result was recorded.
    pub language: String,
    /// Until when one process has the delivery to itself.
    pub leased_until: Seconds,
}

/// Something that stands in the chat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    /// What it is about.
    pub key: String,
    /// The ids of its messages: several, if it is long.
    pub messages: Vec<u64>,
    /// The thread that a forum has made for it.
    pub thread: Option<u64>,
    /// Stands for what it says.
    pub digest: String,
}

/// A result that the chat does not have as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Due {
    /// The match.
    pub number: MatchNumber,
    /// Since when.
    pub since: Seconds,
    /// Tells this change from one that comes while it is being delivered.
    pub mark: u32,
}

impl Transaction {
    /// The leagues whose webhooks have results to catch up on.
    pub async fn leagues_with_results_due(&mut self) -> Result<Vec<LeagueId>> {
        let sql = "SELECT league FROM channels WHERE channel LIKE 'outbox/webhook/%' \
                   AND channel_json NOT LIKE '%\"due\":[]%'";
        let rows = sqlx::query(sql).fetch_all(&mut *self.inner).await?;
        rows.iter().map(|row| Ok(LeagueId(row.try_get(0)?))).collect()
    }
}

impl OpenLeague {
    /// An outlet's outbox, which is empty until something has been put in it.
    pub async fn outbox(&mut self, outlet: Outlet) -> Result<Outbox> {
        let sql = "SELECT channel_json FROM channels WHERE league = $1 AND channel = $2";
        let rows = self.rows(self.statement(sql).bind(self.outbox_key(outlet))).await?;
        Ok(rows.first().map(|row| from_json(row, 0)).transpose()?.unwrap_or_default())
    }

    /// Saves an outlet's outbox.
    pub async fn put_outbox(&mut self, outlet: Outlet, outbox: &Outbox) -> Result<()> {
        self.put_channel_row(self.outbox_key(outlet), to_json(outbox)).await
    }

    /// Forgets what an outlet has posted.
    pub async fn remove_outbox(&mut self, outlet: Outlet) -> Result<()> {
        let sql = "DELETE FROM channels WHERE league = $1 AND channel = $2";
        self.run(self.statement(sql).bind(self.outbox_key(outlet))).await.map(drop)
    }

    fn outbox_key(&self, outlet: Outlet) -> String {
        let kind = match outlet {
            Outlet::Webhook => "webhook",
            Outlet::Channel => "channel",
        };
        format!("outbox/{kind}/{}", self.league.id.0)
    }
}
