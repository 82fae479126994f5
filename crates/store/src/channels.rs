//! The chat channel that a league is bound to. Its row's key is `chat/SERVER/CHANNEL`.

use evenmatch_league::LeagueId;
use evenmatch_league::queue::Queue;
use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::sql::{from_json, to_json};
use crate::{OpenLeague, Outlet, Result, Transaction, stored};

/// Where a league meets. It has one such place at most, and a channel has one league.
#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    /// The id of its server.
    pub server: u64,
    /// Its own id.
    pub id: u64,
    /// What its server and it were called when it was bound.
    pub label: String,
    /// The code of the language that it is spoken to in.
    pub language: String,
    /// The role whose holders are organisers, beside those who manage the server.
    pub organiser_role: Option<u64>,
    /// Its queue.
    pub queue: Queue,
}

#[derive(Serialize, Deserialize)]
struct StoredChannel {
    server: u64,
    id: u64,
    label: String,
    language: String,
    organiser_role: Option<u64>,
    queue: stored::Queue,
}

fn channel(row: &AnyRow) -> Result<Channel> {
    let StoredChannel { server, id, label, language, organiser_role, queue } = from_json(row, 0)?;
    Ok(Channel { server, id, label, language, organiser_role, queue: queue.into() })
}

impl Transaction {
    /// The bound channels of one server, with their leagues.
    pub async fn channels_of(&mut self, server: u64) -> Result<Vec<(LeagueId, Channel)>> {
        let sql = "SELECT channel_json, league FROM channels WHERE channel LIKE $1 ORDER BY league";
        let rows = sqlx::query(sql).bind(format!("chat/{server}/%")).fetch_all(&mut *self.inner).await?;
        rows.iter().map(|row| Ok((LeagueId(row.try_get(1)?), channel(row)?))).collect()
    }

    /// Every league that has a channel, with its tally of this name.
    pub async fn bound_leagues(&mut self, tally: &str) -> Result<Vec<(LeagueId, Vec<u8>)>> {
        let sql = "SELECT channels.league, caches.state FROM channels \
                   LEFT JOIN caches ON caches.league = channels.league AND caches.name = $1 \
                   WHERE channels.channel LIKE 'chat/%'";
        let rows = sqlx::query(sql).bind(tally).fetch_all(&mut *self.inner).await?;
        let league = |row: &AnyRow| {
            Ok((LeagueId(row.try_get(0)?), row.try_get::<Option<Vec<u8>>, _>(1)?.unwrap_or_default()))
        };
        rows.iter().map(league).collect()
    }
}

impl OpenLeague {
    /// The league's channel.
    pub async fn channel(&mut self) -> Result<Option<Channel>> {
        let sql = "SELECT channel_json FROM channels WHERE league = $1 AND channel LIKE 'chat/%'";
        self.rows(self.statement(sql)).await?.first().map(channel).transpose()
    }

    /// Saves the league's channel, which any other league then loses.
    pub async fn put_channel(&mut self, channel: Channel) -> Result<()> {
        let Channel { server, id, label, language, organiser_role, queue } = channel;
        let stored = StoredChannel { server, id, label, language, organiser_role, queue: queue.into() };
        self.put_channel_row(format!("chat/{server}/{id}"), to_json(&stored)).await
    }

    /// Forgets the league's channel, and what was posted there.
    pub async fn remove_channel(&mut self) -> Result<()> {
        self.run(self.statement("DELETE FROM channels WHERE league = $1 AND channel LIKE 'chat/%'")).await?;
        self.remove_outbox(Outlet::Channel).await
    }

    pub(crate) async fn put_channel_row(&mut self, key: String, json: String) -> Result<()> {
        let sql = "INSERT INTO channels (league, channel, channel_json) VALUES ($1, $2, $3) ON CONFLICT (channel) \
                   DO UPDATE SET league = excluded.league, channel_json = excluded.channel_json";
        self.run(self.statement(sql).bind(key).bind(json)).await.map(drop)
    }
}
