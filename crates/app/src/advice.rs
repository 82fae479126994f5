//! What a league learns about itself: votes, predictions against results, and tuning.

use evenmatch_league::{Feedback, LaneAdvice, MatchNumber, PlayerId, Tuning, Verdict, Vote, tune};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::message;
use crate::{App, Error, LeagueId, Result, VoteCount, digest};

/// A member's link must not be a way to fill the disk.
const MAX_VOTES: usize = 1000;

/// What tuning found.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct TuneView {
    /// About the weights.
    #[serde(flatten)]
    pub tuning: Tuning,
    /// About the lane weight, once enough games have votes.
    pub lanes: Option<LaneAdvice>,
    /// Whether the settings were changed.
    pub applied: bool,
}

pub(crate) fn voter_of(player: PlayerId) -> String {
    format!("player:{}", player.0)
}

impl App {
    /// Records whether a match felt fair. A voter has one vote on it, which they may change.
    ///
    /// `voter` is a player's name, or anything else that tells one voter from another, of which
    /// only a hash is kept.
    pub async fn vote(
        &self,
        league: LeagueId,
        number: MatchNumber,
        voter: &str,
        fair: bool,
    ) -> Result<VoteCount> {
        let mut session = self.write(league).await?;
        if session.record(number).await?.void {
            return Err(Error::Conflict(message!("already-void", number)));
        }
        let voter =
            session.people.recognise(voter)?.map_or_else(|| format!("guest:{}", digest(voter)), voter_of);
        session.db.put_votes(vec![Vote { number, voter, fair }]).await?;
        let votes = session.db.votes(Some(&[number])).await?;
        if votes.len() > MAX_VOTES {
            return Err(Error::Conflict(message!("too-many-votes", limit = MAX_VOTES)));
        }
        session.commit().await?;
        Ok(VoteCount::of(number, &votes))
    }

    /// Predicted against actual results, beside how the games felt.
    pub async fn feedback(&self, league: LeagueId) -> Result<Feedback> {
        let mut session = self.read(league).await?;
        let history = (session.counted(None).await?, session.db.votes(None).await?);
        let judged = session
            .compute(history, |(records, votes), _, yardstick| Feedback::of(yardstick, records, votes));
        drop(session);
        Ok(judged.await.1)
    }

    /// Fits the rule set to the league's games. With `apply`, whatever is recommended is adopted.
    pub async fn tune(&self, league: LeagueId, apply: bool) -> Result<TuneView> {
        let mut session = self.read(league).await?;
        let (history, tuned_from) =
            ((session.counted(None).await?, session.db.votes(None).await?), session.settings().clone());
        let fitted = session.compute(history, |(records, votes), _, yardstick| {
            let games = records.iter().map(|record| &record.game).collect_vec();
            (tune(yardstick, &games), Feedback::of(yardstick, records, votes).lanes)
        });
        drop(session);
        let (_, (tuning, lanes)) = fitted.await;
        let mut settings = tuned_from.clone();
        if let Some(weights) = tuning.fitted.as_ref().filter(|_| tuning.verdict == Verdict::Recommended) {
            weights.apply(&mut settings);
        }
        if let Some(weight) = lanes.and_then(|lanes| lanes.suggested_lane_weight) {
            settings.set_lane_weight(weight);
        }
        let applied = apply && settings != tuned_from;
        if applied {
            let session = self.write(league).await?;
            if *session.settings() != tuned_from {
                return Err(Error::Conflict(message!("changed-meanwhile")));
            }
            session.commit_settings(settings).await?;
        }
        Ok(TuneView { tuning, lanes, applied })
    }
}
