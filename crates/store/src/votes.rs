//! Votes on whether a match felt fair, and on its best player.

use std::collections::BTreeMap;

use evenmatch_league::{MatchNumber, PlayerId, Vote};
use itertools::Itertools;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::sql::{Table, integer, number};
use crate::{OpenLeague, Result};

const FAIRNESS: &str = "fair";
const MVP: &str = "mvp";
const BALLOTS: Table = Table { name: "ballots", keys: &["number", "voter", "topic"], values: &["choice"] };

impl OpenLeague {
    /// Saves votes. Each replaces what the same voter said of the same match, on the topics that it has.
    pub async fn put_votes(&mut self, votes: Vec<Vote>) -> Result<()> {
        let ballots = votes.iter().rev().flat_map(|vote| {
            let choices = [(FAIRNESS, vote.fair.map(u32::from)), (MVP, vote.mvp.map(|player| player.0))];
            choices
                .into_iter()
                .filter_map(|(topic, choice)| Some(((vote.number, &vote.voter, topic), choice?)))
        });
        let rows = ballots.unique_by(|(key, _)| *key).map(|((number, voter, topic), choice)| {
            [integer(number), voter.into(), topic.into(), integer(choice)]
        });
        self.put(&BALLOTS, rows.collect_vec().into_iter()).await
    }

    /// The votes on these matches or, for `None`, on all.
    pub async fn votes(&mut self, numbers: Option<&[MatchNumber]>) -> Result<Vec<Vote>> {
        let rows = match numbers.map(|numbers| numbers.iter().copied().map(integer).collect()) {
            Some(numbers) => {
                self.select_among("ballots", &["number", "voter", "choice", "topic"], "number", numbers)
                    .await?
            }
            None => {
                self.rows(
                    self.statement("SELECT number, voter, choice, topic FROM ballots WHERE league = $1"),
                )
                .await?
            }
        };
        gathered(rows)
    }

    /// One voter's votes.
    pub async fn votes_of(&mut self, voter: String) -> Result<Vec<Vote>> {
        let sql = "SELECT number, voter, choice, topic FROM ballots WHERE league = $1 AND voter = $2";
        gathered(self.rows(self.statement(sql).bind(voter)).await?)
    }

    /// Removes one voter's votes.
    pub async fn remove_votes(&mut self, voter: String) -> Result<()> {
        self.run(self.statement("DELETE FROM ballots WHERE league = $1 AND voter = $2").bind(voter))
            .await
            .map(drop)
    }
}

/// One vote for each voter of each match, in the order of the matches' numbers.
fn gathered(rows: Vec<AnyRow>) -> Result<Vec<Vote>> {
    let mut votes = BTreeMap::new();
    for row in rows {
        let choice = number(&row, 2)?;
        let (fair, mvp) = match row.try_get(3)? {
            FAIRNESS => (Some(choice != 0), None),
            MVP => (None, Some(PlayerId(choice))),
            _ => continue,
        };
        let (number, voter): (_, String) = (number(&row, 0)?, row.try_get(1)?);
        let vote = votes.entry((number, voter.clone())).or_insert(Vote { number, voter, fair, mvp });
        vote.fair = vote.fair.or(fair);
        vote.mvp = vote.mvp.or(mvp);
    }
    Ok(votes.into_values().collect())
}
