//! Matches, the indexes that find them, their votes and what they did to ratings.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use evenmatch_league::{Game, MatchNumber, PlayerId, RatingChange, Record, Seconds, Vote};
use futures_util::TryStreamExt;
use itertools::Itertools;
use sqlx::Row;

use crate::sql::{Statement, Value, from_json, integer, number, to_json};
use crate::{OpenLeague, Result};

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
        self.number(self.statement("SELECT COALESCE(MAX(last_step), 0) FROM matches WHERE league = $1")).await
    }

    /// When the last match that counts was played.
    pub async fn last_played_at(&mut self) -> Result<Option<Seconds>> {
        let sql =
            "SELECT played_at FROM matches WHERE league = $1 AND void = 0 ORDER BY played_at DESC LIMIT 1";
        Ok(self.rows(self.statement(sql)).await?.first().map(|row| row.try_get(0)).transpose()?)
    }

    /// Adds matches. It fails if another match has one of their keys.
    pub async fn add_matches(&mut self, records: &[Record]) -> Result<()> {
        let replace = "ON CONFLICT (league, number) DO UPDATE SET played_at = excluded.played_at, \
                       void = excluded.void, last_step = excluded.last_step, record_json = excluded.record_json";
        self.insert("matches", replace, records.iter().map(match_row)).await?;
        // In index order, a million rows go in several times faster.
        let seats = records.iter().flat_map(players_of).sorted_unstable().collect_vec();
        self.insert("match_players", "ON CONFLICT DO NOTHING", seats.into_iter().map(seat_row)).await?;
        let keys =
            records.iter().flat_map(|record| record.keys.iter().map(|key| (key.clone(), record.number)));
        let keys =
            keys.sorted_unstable().map(|(key, number)| [Value::Text(key), integer(number)]).collect_vec();
        self.insert("match_keys", "", keys.into_iter()).await
    }

    /// Replaces matches that have been changed.
    pub async fn replace_matches(&mut self, records: &[Record]) -> Result<()> {
        let old = self.matches(&records.iter().map(|record| record.number).collect_vec()).await?;
        for key in old.iter().flat_map(|record| record.keys.clone()).collect_vec() {
            self.run(self.statement("DELETE FROM match_keys WHERE league = $1 AND match_key = $2").bind(key))
                .await?;
        }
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
        let numbers = numbers.iter().copied().map(integer).collect_vec();
        let rows = self.select_among("record_json FROM matches", "number", numbers.into_iter()).await?;
        Ok(in_order_of_play(rows.iter().map(|row| from_json(row, 0)).try_collect()?))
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

    /// The matches whose latest change has this step.
    pub async fn matches_at_step(&mut self, step: u32) -> Result<Vec<Record>> {
        let statement =
            self.statement("SELECT record_json FROM matches WHERE league = $1 AND last_step = $2");
        self.records(statement.bind(i64::from(step))).await
    }

    /// A page of the history, void matches included.
    pub async fn page(&mut self, page: Page) -> Result<Vec<Record>> {
        let (time, number) = page.before.unwrap_or((Seconds::MAX, 0));
        let statement = self.statement(match page.player {
            None => {
                "SELECT record_json FROM matches WHERE league = $1 AND (played_at, number) < ($2, $3) \
                 ORDER BY played_at DESC, number DESC LIMIT $4"
            }
            Some(_) => {
                "SELECT record_json FROM match_players AS p CROSS JOIN matches AS m \
                 WHERE p.league = $1 AND p.player = $5 AND m.league = $1 AND m.number = p.number \
                 AND (played_at, m.number) < ($2, $3) ORDER BY played_at DESC, m.number DESC LIMIT $4"
            }
        });
        let statement = statement.bind(time).bind(i64::from(number)).bind(i64::from(page.limit));
        let statement =
            page.player.into_iter().fold(statement, |statement, player| statement.bind(i64::from(player.0)));
        Ok(self.records(statement).await?.into_iter().rev().collect())
    }

    /// The match that each of these keys belongs to, for those that belong to one.
    pub async fn find_keys(&mut self, keys: Vec<String>) -> Result<HashMap<String, MatchNumber>> {
        let rows = self
            .select_among("match_key, number FROM match_keys", "match_key", keys.into_iter().map(Value::Text))
            .await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, number(row, 1)?))).collect()
    }

    /// What these matches did to the ratings of their players.
    pub async fn rating_changes(
        &mut self,
        numbers: &[MatchNumber],
    ) -> Result<HashMap<MatchNumber, Vec<RatingChange>>> {
        let numbers = numbers.iter().copied().map(integer).collect_vec();
        let rows =
            self.select_among("number, changes FROM rating_changes", "number", numbers.into_iter()).await?;
        rows.iter()
            .map(|row| Ok((number(row, 0)?, RatingChange::unpack(row.try_get(1)?).unwrap_or_default())))
            .collect()
    }

    /// Saves what some matches did to ratings.
    pub async fn add_rating_changes(&mut self, changes: Vec<(MatchNumber, Vec<RatingChange>)>) -> Result<()> {
        let rows = changes
            .into_iter()
            .map(|(number, changes)| [integer(number), Value::Bytes(RatingChange::pack(&changes))]);
        self.insert("rating_changes", "", rows).await
    }

    /// Forgets what every match did to ratings, before a replay.
    pub async fn clear_rating_changes(&mut self) -> Result<()> {
        self.run(self.statement("DELETE FROM rating_changes WHERE league = $1")).await.map(drop)
    }

    /// Saves votes. Each replaces the same voter's earlier vote on the same match.
    pub async fn put_votes(&mut self, votes: Vec<Vote>) -> Result<()> {
        let votes = votes.into_iter().rev().unique_by(|vote| (vote.number, vote.voter.clone()));
        let rows = votes
            .map(|vote| [integer(vote.number), Value::Text(vote.voter), integer(vote.fair)])
            .collect_vec();
        self.insert(
            "votes",
            "ON CONFLICT (league, number, voter) DO UPDATE SET fair = excluded.fair",
            rows.into_iter(),
        )
        .await
    }

    /// The votes on these matches or, for `None`, on all.
    pub async fn votes(&mut self, numbers: Option<&[MatchNumber]>) -> Result<Vec<Vote>> {
        let rows = match numbers.map(|numbers| numbers.iter().copied().map(integer).collect_vec()) {
            Some(numbers) => {
                self.select_among("number, voter, fair FROM votes", "number", numbers.into_iter()).await?
            }
            None => {
                self.rows(self.statement("SELECT number, voter, fair FROM votes WHERE league = $1")).await?
            }
        };
        let vote =
            |row| Ok(Vote { number: number(row, 0)?, voter: row.try_get(1)?, fair: number(row, 2)? != 0 });
        let mut votes = rows.iter().map(vote).collect::<Result<Vec<_>>>()?;
        votes.sort_by(|a, b| (a.number, &a.voter).cmp(&(b.number, &b.voter)));
        Ok(votes)
    }

    /// Removes one voter's votes.
    pub async fn remove_votes(&mut self, voter: String) -> Result<()> {
        self.run(self.statement("DELETE FROM votes WHERE league = $1 AND voter = $2").bind(voter))
            .await
            .map(drop)
    }

    async fn numbers_of(&mut self, player: PlayerId) -> Result<Vec<MatchNumber>> {
        let statement = self.statement("SELECT number FROM match_players WHERE league = $1 AND player = $2");
        self.rows(statement.bind(i64::from(player.0))).await?.iter().map(|row| number(row, 0)).collect()
    }

    /// Each row is read as it arrives, so that a long history is in memory only once.
    async fn records(&mut self, statement: Statement) -> Result<Vec<Record>> {
        let (mut rows, mut records) = (statement.fetch(&mut *self.transaction.inner), Vec::new());
        while let Some(row) = rows.try_next().await? {
            records.push(from_json(&row, 0)?);
        }
        Ok(in_order_of_play(records))
    }
}

fn in_order_of_play(mut records: Vec<Record>) -> Vec<Record> {
    records.sort_by_key(|record| (record.game.played_at, record.number));
    records
}

fn match_row(record: &Record) -> [Value; 5] {
    let (played_at, step) = (record.game.played_at, record.last_step().unwrap_or(0));
    [
        integer(record.number),
        integer(played_at),
        integer(record.void),
        integer(step),
        Value::Text(to_json(record)),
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
