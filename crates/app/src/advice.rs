//! What a league learns about itself: votes, predictions against results, and tuning.

use std::collections::HashSet;

use evenmatch_league::{Feedback, LaneAdvice, MatchNumber, PlayerId, Tuning, Verdict, tune};
use evenmatch_store::{OpenLeague, Page};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::people::Directory;
use crate::session::rules_of;
use crate::{League, LeagueOperation, Privilege, VoteCount, digest};

/// A member's link must not be a way to fill the disk.
const MAX_VOTES: usize = 1000;
/// How far back to look for the last match that counts.
const RECENT_MATCHES: u32 = 100;

pub(crate) fn voter_of(player: PlayerId) -> String {
    format!("player:{}", player.0)
}

/// Says whether a match felt fair. A voter has one vote on it, which they may change.
pub struct Vote {
    /// The match. By default the last that counts.
    pub number: Option<MatchNumber>,
    /// Players' names, or anything else that tells one voter from another, of which only a hash is kept.
    pub voters: Vec<String>,
    /// Whether it did.
    pub fair: bool,
}

impl LeagueOperation for Vote {
    const NEEDS: Privilege = Privilege::Member;
    type Output = (MatchNumber, VoteCount);

    async fn run(self, league: League) -> Result<Self::Output> {
        let now = league.call.now;
        let mut db = league.write_bare().await?;
        let number = votable_match(&mut db, self.number).await?;
        let mut voters = HashSet::new();
        for voter in &self.voters {
            let player = match db.owner_of(voter).await? {
                Some(player) => Some(player),
                // A name without its tag can be found only among all of them.
                None => Directory::new(db.roster().await?, rules_of(&db.league().settings)?, now)
                    .recognise(voter)?,
            };
            voters.insert(player.map_or_else(|| format!("guest:{}", digest(voter)), voter_of));
        }
        db.put_votes(
            voters
                .into_iter()
                .map(|voter| evenmatch_league::Vote { number, voter, fair: self.fair })
                .collect(),
        )
        .await?;
        let votes = db.votes(Some(&[number])).await?;
        if votes.len() > MAX_VOTES {
            return Err(problem!(TooManyVotes, limit = MAX_VOTES));
        }
        db.commit().await?;
        Ok((number, VoteCount::of(number, &votes)))
    }
}

async fn votable_match(db: &mut OpenLeague, number: Option<MatchNumber>) -> Result<MatchNumber> {
    let Some(number) = number else {
        let recent = db.page(Page { before: None, player: None, limit: RECENT_MATCHES }).await?;
        return recent
            .iter()
            .find(|record| !record.void)
            .map(|record| record.number)
            .ok_or_else(|| problem!(NoMatches));
    };
    match db.matches(&[number]).await?.first() {
        None => Err(problem!(NoSuchMatch, number)),
        Some(record) if record.void => Err(problem!(AlreadyVoid, number)),
        Some(_) => Ok(number),
    }
}

/// Sets predicted against actual results, beside how the games felt.
pub struct ReadFeedback;

impl LeagueOperation for ReadFeedback {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Feedback;

    async fn run(self, league: League) -> Result<Feedback> {
        let mut session = league.read().await?;
        let records = session.counted(None).await?;
        let votes = session.db.votes(None).await?;
        let judged = session.compute((), move |(), _, yardstick| Feedback::of(yardstick, &records, &votes));
        drop(session);
        Ok(judged.await.1)
    }
}

/// Fits the rule set to the league's games.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TuneRequest {
    /// Adopts whatever is recommended.
    #[serde(default)]
    pub apply: bool,
}

/// What tuning found.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TuneView {
    /// About the weights.
    #[serde(flatten)]
    pub tuning: Tuning,
    /// About the lane weight, once enough games have votes.
    pub lanes: Option<LaneAdvice>,
    /// Whether the settings were changed.
    pub applied: bool,
}

impl LeagueOperation for TuneRequest {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = TuneView;

    async fn run(self, league: League) -> Result<TuneView> {
        let mut session = league.read().await?;
        let records = session.counted(None).await?;
        let votes = session.db.votes(None).await?;
        let tuned_from = session.settings().clone();
        let fitted = session.compute((), move |(), _, yardstick| {
            let games = records.iter().map(|record| &record.game).collect_vec();
            (tune(yardstick, &games), Feedback::of(yardstick, &records, &votes).lanes)
        });
        drop(session);
        let ((), (tuning, lanes)) = fitted.await;
        let mut settings = tuned_from.clone();
        if let Some(weights) = tuning.fitted.as_ref().filter(|_| tuning.verdict == Verdict::Recommended) {
            weights.apply(&mut settings);
        }
        if let Some(weight) = lanes.and_then(|lanes| lanes.suggested_lane_weight) {
            settings.set_lane_weight(weight);
        }
        let applied = self.apply && settings != tuned_from;
        if applied {
            let session = league.write().await?;
            if *session.settings() != tuned_from {
                return Err(problem!(ChangedMeanwhile));
            }
            session.commit_settings(settings).await?;
        }
        Ok(TuneView { tuning, lanes, applied })
    }
}
