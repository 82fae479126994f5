//! What a captain may do with a link of their own, and an organiser for any team.

use evenmatch_league::TeamId;
use evenmatch_words::Result;
use serde::Deserialize;
use utoipa::ToSchema;

use super::open::{OpenCup, amount};
use super::{CupView, InCup, WORDS};
use crate::links::mint;
use crate::refusal::refusal;
use crate::session::Session;
use crate::{League, LeagueOperation, MintedLink, NewLink, Privilege, Who};

/// Picks a player in a draft, for the team whose turn it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// Who.
    pub player: Who,
    /// The revision that was shown. If the draft has moved on since, the pick is refused.
    pub revision: Option<u32>,
}

impl LeagueOperation for InCup<Pick> {
    const NEEDS: Privilege = Privilege::Member;
    type Output = CupView;

    async fn run(self, league: League) -> Result<CupView> {
        let (session, mut open) = league.write_cup(self.cup).await?;
        let turn = open.cup.turns().first().copied();
        let team = open.acting_for(&session, turn.filter(|turn| open.own_teams.contains(turn)))?;
        open.check_revision(self.request.revision)?;
        let player = open.player(&self.request.player, &session.people)?;
        open.cup.pick(team, player).map_err(|refusal| open.refused(refusal, &session.people))?;
        session.commit_move(open, Vec::new()).await
    }
}

/// Bids for the player who is up in an auction.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Bid {
    /// Its number or name, or one of its players. A captain need not say.
    pub team: Option<Who>,
    /// By default the least that beats the standing bid.
    pub amount: Option<f64>,
    /// The player who was shown. If another is up by now, the bid is refused.
    pub player: Option<Who>,
}

impl LeagueOperation for InCup<Bid> {
    const NEEDS: Privilege = Privilege::Member;
    type Output = CupView;

    async fn run(self, league: League) -> Result<CupView> {
        let Bid { team, amount: offered, player } = self.request;
        let (session, mut open) = league.write_cup(self.cup).await?;
        let named = team.map(|team| open.team(&team, &session.people)).transpose()?;
        let team = open.acting_for(&session, named)?.ok_or_else(|| refusal!(BadRequest, "which-team"))?;
        let lot = open.cup.lot().map_err(|refusal| open.names.problem(refusal))?;
        if player
            .map(|player| open.player(&player, &session.people))
            .transpose()?
            .is_some_and(|seen| seen != lot.player)
        {
            return Err(refusal!(ChangedMeanwhile, "another-lot", name = open.names.player(lot.player)));
        }
        let offered = offered.map_or(Ok(lot.least), amount)?;
        open.cup.bid(team, offered, &open.field).map_err(|refusal| open.names.problem(refusal))?;
        session.commit_move(open, Vec::new()).await
    }
}

impl OpenCup {
    /// The team that the caller acts for: the one that is `named`, or else a captain's own.
    fn acting_for(&self, session: &Session, named: Option<TeamId>) -> Result<Option<TeamId>> {
        if !session.call.is_members {
            return Ok(named);
        }
        let own = named.or(self.own_teams.first().copied()).filter(|team| self.own_teams.contains(team));
        own.map(Some).ok_or_else(|| refusal!(NotYourTeam, "not-your-team"))
    }
}

/// Makes a link with which a team's captain can pick and bid, in this cup and in any later one that they captain.
/// Otherwise it is a member's link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CaptainLink {
    /// Its number or name, or one of its players.
    pub team: Who,
}

impl LeagueOperation for InCup<CaptainLink> {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = MintedLink;

    async fn run(self, league: League) -> Result<MintedLink> {
        let (mut session, open) = league.write_cup(self.cup).await?;
        let team = open.team(&self.request.team, &session.people)?;
        let captain = open.cup.team(team).and_then(|team| team.captain);
        let captain = captain.ok_or_else(|| refusal!(BadMove, "no-captain", team = open.names.team(team)))?;
        let new = NewLink { privilege: Privilege::Member, label: String::new() };
        let mut minted = mint(&mut session.db, new, &session.call).await?;
        session.db.give_link(minted.link.number, captain).await?;
        session.commit().await?;
        minted.link.player = Some(captain.0);
        minted.link.label = open.names.player(captain);
        minted.url = minted.url.map(|url| format!("{url}/cups/{}", self.cup));
        Ok(minted)
    }
}
