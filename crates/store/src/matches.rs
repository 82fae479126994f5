//! Matches, and the indexes that find them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use evenmatch_league::{Game, MatchNumber, PlayerId, Record, Seconds};
use futures_util::TryStreamExt;
use itertools::Itertools;
use sqlx::Row;

use crate::sql::{Statement, Table, Value, from_json, integer, number, to_json};
use crate::{OpenLeague, Result, stored};

const MATCHES: Table =
    Table { name: "matches", keys: &["number"], values: &["played_at", "void", "last_step", "record_json"] };
const MATCH_PLAYERS: Table = Table { name: "match_players", keys: &["player", "number"], values: &[] };
const MATCH_KEYS: Table = Table { name: "match_keys", keys: &["match_key"], values: &["number"] };

/// A stretch of the history, newest first.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// Only the matches that come before this time and number.
    pub before: Option<(Seconds, MatchNumber)>,
    /// Only the matches in which this player has, or once had, a seat.
    pub player: Option<PlayerId>,
    /// At most this many.
    pub limit: u32,
}

impl OpenLeague {
    /// The number for the next match.
    pub async fn next_number(&mut self) -> Result<MatchNumber> {
        self.number(self.statement("SELECT COALESCE(MAX(number), 0) + 1 FROM matches WHERE league = $1"))
            .await
    }

    /// The step of the latest change that has not been undone, or 0.
    pub async fn last_step(&mut self) -> Result<u32> {
        let sql = "SELECT COALESCE(MAX(step), 0) FROM (SELECT MAX(last_step) AS step FROM matches WHERE league = $1 \
                   UNION ALL SELECT MAX(number) FROM steps WHERE league = $1 AND number > 0) AS latest";
        self.number(self.statement(sql)).await
    }

    /// When the last match that counts was played.
    pub async fn last_played_at(&mut self) -> Result<Option<Seconds>> {
        let sql =
            "SELECT played_at FROM matches WHERE league = $1 AND void = 0 ORDER BY played_at DESC LIMIT 1";
        Ok(self.rows(self.statement(sql)).await?.first().map(|row| row.try_get(0)).transpose()?)
    }

    /// Adds matches. It fails if another match has one of their keys.
    pub async fn add_matches(&mut self, records: &[Record]) -> Result<()> {
        self.put(&MATCHES, records.iter().map(match_row)).await?;
        // In index order, a million rows go in several times faster.
        let seats = records.iter().flat_map(players_of).sorted_unstable().collect_vec();
        self.put(&MATCH_PLAYERS, seats.into_iter().map(seat_row)).await?;
        let keys =
            records.iter().flat_map(|record| record.keys.iter().map(|key| (key.clone(), record.number)));
        let keys = keys.sorted_unstable().map(|(key, number)| [key.into(), integer(number)]).collect_vec();
        self.insert(&MATCH_KEYS, keys.into_iter()).await
    }

    /// Replaces matches that have been changed.
    pub async fn replace_matches(&mut self, records: &[Record]) -> Result<()> {
        let old = self.matches(&records.iter().map(|record| record.number).collect_vec()).await?;
        let keys = old.iter().flat_map(|record| &record.keys).map(Value::from).collect();
        self.delete_among("match_keys", "match_key", keys).await?;
        let seats = |records: &[Record]| records.iter().flat_map(players_of).collect::<HashSet<_>>();
        for (player, number) in &seats(&old) - &seats(records) {
            let statement =
                self.statement("DELETE FROM match_players WHERE league = $1 AND player = $2 AND number = $3");
            self.run(statement.bind(i64::from(player.0)).bind(i64::from(number))).await?;
        }
        self.add_matches(records).await
    }

    /// The matches with these numbers, in the order of play.
    pub async fn matches(&mut self, numbers: &[MatchNumber]) -> Result<Vec<Record>> {
        let numbers = numbers.iter().copied().map(integer).collect();
        let rows = self.select_among("matches", &["record_json"], "number", numbers).await?;
        Ok(in_order_of_play(rows.iter().map(record).try_collect()?))
    }

    /// The matches with higher numbers than this, in the order of play.
    pub async fn matches_after(&mut self, number: MatchNumber) -> Result<Vec<Record>> {
        let statement = self.statement("SELECT record_json FROM matches WHERE league = $1 AND number > $2");
        self.records(statement.bind(i64::from(number))).await
    }

    /// The matches of a stretch of time, void ones included, in the order of play.
    pub async fn matches_during(&mut self, span: Range<Seconds>) -> Result<Vec<Record>> {
        let sql = "SELECT record_json FROM matches WHERE league = $1 AND played_at >= $2 AND played_at < $3";
        self.records(self.statement(sql).bind(span.start).bind(span.end)).await
    }

    /// The matches in which a player has, or once had, a seat, in the order of play.
    pub async fn matches_of(&mut self, player: PlayerId) -> Result<Vec<Record>> {
        let numbers = self.numbers_of(player).await?;
        self.matches(&numbers).await
    }

    /// Whether a player has a seat in a match that counts.
    pub async fn has_played(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT record_json FROM match_players AS p CROSS JOIN matches AS m \
                   WHERE p.league = $1 AND p.player = $2 AND m.league = $1 AND m.number = p.number AND void = 0";
        let records = self.records(self.statement(sql).bind(i64::from(player.0))).await?;
        Ok(records.iter().any(|record| record.game.find(player).is_some()))
    }

    /// The matches whose latest change has this step.
    pub async fn matches_at_step(&mut self, step: u32) -> Result<Vec<Record>> {
        let statement =
            self.statement("SELECT record_json FROM matches WHERE league = $1 AND last_step = $2");
        self.records(statement.bind(i64::from(step))).await
    }

    /// A page of the history. Void matches are included, but not those whose import was undone.
    pub async fn page(&mut self, page: Page) -> Result<Vec<Record>> {
        let (time, number) = page.before.unwrap_or((Seconds::MAX, 0));
        let statement = self.statement(match page.player {
            None => {
                "SELECT record_json FROM matches WHERE league = $1 AND (played_at, number) < ($2, $3) \
                 AND void <> 2 ORDER BY played_at DESC, number DESC LIMIT $4"
            }
            Some(_) => {
                "SELECT record_json FROM match_players AS p CROSS JOIN matches AS m \
                 WHERE p.league = $1 AND p.player = $5 AND m.league = $1 AND m.number = p.number \
                 AND (played_at, m.number) < ($2, $3) AND void <> 2 \
                 ORDER BY played_at DESC, m.number DESC LIMIT $4"
            }
        });
        let statement = statement.bind(time).bind(i64::from(number)).bind(i64::from(page.limit));
        let statement =
            page.player.into_iter().fold(statement, |statement, player| statement.bind(i64::from(player.0)));
        Ok(self.records(statement).await?.into_iter().rev().collect())
    }

    /// The match that each of these keys belongs to, for those that belong to one.
    pub async fn find_keys(&mut self, keys: Vec<String>) -> Result<HashMap<String, MatchNumber>> {
        let keys = keys.into_iter().map(Value::from).collect();
        let rows = self.select_among("match_keys", &["match_key", "number"], "match_key", keys).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, number(row, 1)?))).collect()
    }

    async fn numbers_of(&mut self, player: PlayerId) -> Result<Vec<MatchNumber>> {
        let statement = self.statement("SELECT number FROM match_players WHERE league = $1 AND player = $2");
        self.rows(statement.bind(i64::from(player.0))).await?.iter().map(|row| number(row, 0)).collect()
    }

    /// Each row is read as it arrives, so that a long history is in memory only once.
    async fn records(&mut self, statement: Statement) -> Result<Vec<Record>> {
        let (mut rows, mut records) = (statement.fetch(&mut *self.transaction.inner), Vec::new());
        while let Some(row) = rows.try_next().await? {
            records.push(record(&row)?);
        }
        Ok(in_order_of_play(records))
    }
}

fn record(row: &sqlx::any::AnyRow) -> Result<Record> {
    from_json::<stored::Record>(row, 0).map(Record::from)
}

fn in_order_of_play(mut records: Vec<Record>) -> Vec<Record> {
    records.sort_by_key(|record| (record.game.played_at, record.number));
    records
}

/// `void` is 0 for a match that counts, 2 for one that is withdrawn, and otherwise 1.
fn match_row(record: &Record) -> [Value; 5] {
    let (played_at, step) = (record.game.played_at, record.last_step().unwrap_or(0));
    [
        integer(record.number),
        integer(played_at),
        integer(u8::from(record.void) + u8::from(record.is_withdrawn())),
        integer(step),
        to_json(&stored::Record::from(record.clone())).into(),
    ]
}

fn seat_row((player, number): (PlayerId, MatchNumber)) -> [Value; 2] {
    [integer(player.0), integer(number)]
}

/// Those in its trail count too, so that a merge finds every seat that it must rewrite.
fn players_of(record: &Record) -> Vec<(PlayerId, MatchNumber)> {
    let seats = record.versions().flat_map(Game::seats);
    seats.map(|seat| (seat.player, record.number)).sorted_unstable().dedup().collect()
}
