//! Votes on whether a match felt fair.

use evenmatch_league::{MatchNumber, Vote};
use itertools::Itertools;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::sql::{Table, integer, number};
use crate::{OpenLeague, Result};

const FAIRNESS: &str = "fair";
const BALLOTS: Table = Table { name: "ballots", keys: &["number", "voter", "topic"], values: &["choice"] };

impl OpenLeague {
    /// Saves votes. Each replaces the same voter's earlier vote on the same match.
    pub async fn put_votes(&mut self, votes: Vec<Vote>) -> Result<()> {
        let votes = votes.into_iter().rev().unique_by(|vote| (vote.number, vote.voter.clone()));
        let rows =
            votes.map(|vote| [integer(vote.number), vote.voter.into(), FAIRNESS.into(), integer(vote.fair)]);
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
        fairness_votes(rows)
    }

    /// One voter's votes.
    pub async fn votes_of(&mut self, voter: String) -> Result<Vec<Vote>> {
        let sql = "SELECT number, voter, choice, topic FROM ballots WHERE league = $1 AND voter = $2";
        fairness_votes(self.rows(self.statement(sql).bind(voter)).await?)
    }

    /// Removes one voter's votes.
    pub async fn remove_votes(&mut self, voter: String) -> Result<()> {
        self.run(self.statement("DELETE FROM ballots WHERE league = $1 AND voter = $2").bind(voter))
            .await
            .map(drop)
    }
}

fn fairness_votes(rows: Vec<AnyRow>) -> Result<Vec<Vote>> {
    let mut votes = Vec::new();
    for row in rows {
        if row.try_get::<&str, _>(3)? == FAIRNESS {
            votes.push(Vote {
                number: number(&row, 0)?,
                voter: row.try_get(1)?,
                fair: number(&row, 2)? != 0,
            });
        }
    }
    votes.sort_by(|a, b| (a.number, &a.voter).cmp(&(b.number, &b.voter)));
    Ok(votes)
}
