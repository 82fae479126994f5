//! What a league learns about itself: votes, predictions against results, and tuning.

use std::collections::HashSet;

use evenmatch_league::{Feedback, LaneAdvice, MatchNumber, PlayerId, Seconds, Tuning, Verdict, tune};
use evenmatch_store::{OpenLeague, Page};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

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

fn guest_voter(voter: &str) -> String {
    format!("guest:{}", digest(voter))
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
            voters.insert(stored_voter(&mut db, voter, now).await?);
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

/// What a voter's votes are stored under.
async fn stored_voter(db: &mut OpenLeague, voter: &str, now: Seconds) -> Result<String> {
    let player = match db.owner_of(voter).await? {
        Some(player) => Some(player),
        // A name without its tag can be found only among all of them.
        None => Directory::new(db.roster().await?, rules_of(&db.league().settings)?, now).recognise(voter)?,
    };
    Ok(player.map_or_else(|| guest_voter(voter), voter_of))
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

/// Reads how one voter has voted.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReadOwnVotes {
    /// The text that their votes were sent with. A player's name finds nothing, so that votes stay secret.
    #[serde(default)]
    pub voter: String,
}

/// One voter's votes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct OwnVotes {
    /// In the order of the matches' numbers.
    pub votes: Vec<OwnVote>,
}

/// One voter's vote on one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct OwnVote {
    /// The match.
    pub number: MatchNumber,
    /// Whether it felt fair.
    pub fair: bool,
}

impl LeagueOperation for ReadOwnVotes {
    const NEEDS: Privilege = Privilege::Member;
    type Output = OwnVotes;

    async fn run(self, league: League) -> Result<OwnVotes> {
        let mut db = league.read_bare().await?;
        // Any member can give any name, so a player's name must not reveal how they voted.
        let votes = db.votes_of(guest_voter(&self.voter)).await?;
        Ok(OwnVotes {
            votes: votes.iter().map(|vote| OwnVote { number: vote.number, fair: vote.fair }).collect(),
        })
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
