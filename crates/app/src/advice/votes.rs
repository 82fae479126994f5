//! Votes on whether a match felt fair, and on its best player.

use std::collections::{HashMap, HashSet};

use evenmatch_league::{MatchNumber, PlayerId, Record, Roster, Seconds};
use evenmatch_store::{OpenLeague, Page};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::notices::Notices;
use crate::people::Directory;
use crate::session::rules_of;
use crate::{League, LeagueOperation, Privilege, VoteCount, Who, digest};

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

/// Says whether a match felt fair, or who was its best player. A voter has one vote on each, which they may
/// change. What is left out stays.
pub struct Vote {
    /// The match. By default the last that counts.
    pub number: Option<MatchNumber>,
    /// Players' names, or anything else that tells one voter from another, of which only a hash is kept.
    pub voters: Vec<String>,
    /// Whether it felt fair.
    pub fair: Option<bool>,
    /// Its best player, who must have played in it.
    pub mvp: Option<Who>,
}

impl LeagueOperation for Vote {
    const NEEDS: Privilege = Privilege::Member;
    type Output = (MatchNumber, VoteCount);

    async fn run(self, league: League) -> Result<Self::Output> {
        let call = league.call.clone();
        let now = call.now;
        let mut db = league.write_bare().await?;
        let record = votable_match(&mut db, self.number).await?;
        let number = record.number;
        let mvp = match &self.mvp {
            Some(who) => Some(nominee(&directory(&mut db, now).await?, who, &record)?),
            None => None,
        };
        let mut voters = HashSet::new();
        for voter in &self.voters {
            voters.insert(stored_voter(&mut db, voter, now).await?);
        }
        db.put_votes(
            voters
                .into_iter()
                .map(|voter| evenmatch_league::Vote { number, voter, fair: self.fair, mvp })
                .collect(),
        )
        .await?;
        let votes = db.votes(Some(&[number])).await?;
        if votes.len() > MAX_VOTES {
            return Err(problem!(TooManyVotes, limit = MAX_VOTES));
        }
        let count = VoteCount::of(&record.game, &votes, &roster_for(&mut db, &votes).await?);
        let notices = Notices { changed: [number].into(), ..Notices::default() };
        call.commit(db, &notices, false).await?;
        Ok((number, count))
    }
}

async fn directory(db: &mut OpenLeague, now: Seconds) -> Result<Directory> {
    Ok(Directory::new(db.roster().await?, rules_of(&db.league().settings)?, now))
}

fn nominee(people: &Directory, who: &Who, record: &Record) -> Result<PlayerId> {
    let id = people.find(who)?;
    match record.game.find(id) {
        Some(_) => Ok(id),
        None => Err(problem!(NotInMatch, name = people.name(id), number = record.number)),
    }
}

/// A big league's players are slow to read, and only a vote for an MVP needs them.
async fn roster_for(db: &mut OpenLeague, votes: &[evenmatch_league::Vote]) -> Result<Roster> {
    Ok(if votes.iter().any(|vote| vote.mvp.is_some()) { db.roster().await? } else { Roster::default() })
}

/// What a voter's votes are stored under.
async fn stored_voter(db: &mut OpenLeague, voter: &str, now: Seconds) -> Result<String> {
    let player = match db.owner_of(voter).await? {
        Some(player) => Some(player),
        // A name without its tag can be found only among all of them.
        None => directory(db, now).await?.recognise(voter)?,
    };
    Ok(player.map_or_else(|| guest_voter(voter), voter_of))
}

async fn votable_match(db: &mut OpenLeague, number: Option<MatchNumber>) -> Result<Record> {
    let Some(number) = number else {
        let recent = db.page(Page { before: None, player: None, limit: RECENT_MATCHES }).await?;
        return recent.into_iter().find(|record| !record.void).ok_or_else(|| problem!(NoMatches));
    };
    match db.matches(&[number]).await?.pop() {
        None => Err(problem!(NoSuchMatch, number)),
        Some(record) if record.void => Err(problem!(AlreadyVoid, number)),
        Some(record) => Ok(record),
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
    /// Whether it felt fair, if they have said.
    pub fair: Option<bool>,
    /// The id of the player whom they named MVP, if that vote counts.
    pub mvp: Option<u32>,
}

impl LeagueOperation for ReadOwnVotes {
    const NEEDS: Privilege = Privilege::Member;
    type Output = OwnVotes;

    async fn run(self, league: League) -> Result<OwnVotes> {
        let mut db = league.read_bare().await?;
        // Any member can give any name, so a player's name must not reveal how they voted.
        let votes = db.votes_of(guest_voter(&self.voter)).await?;
        let roster = roster_for(&mut db, &votes).await?;
        let named = votes.iter().filter(|vote| vote.mvp.is_some()).map(|vote| vote.number).collect_vec();
        let games: HashMap<_, _> =
            db.matches(&named).await?.into_iter().map(|record| (record.number, record.game)).collect();
        let own = |vote: &evenmatch_league::Vote| {
            let mvp = games.get(&vote.number).and_then(|game| vote.mvp_in(game, &roster));
            OwnVote { number: vote.number, fair: vote.fair, mvp: mvp.map(|player| player.0) }
        };
        Ok(OwnVotes { votes: votes.iter().map(own).collect() })
    }
}
