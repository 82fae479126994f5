//! The operations on a league's players.

mod directory;
mod edit;
mod enrol;
mod explain;
mod view;

use evenmatch_league::PlayerId;
use evenmatch_words::{Result, problem};

pub(crate) use self::directory::{Directory, Identity, MAX_PLAYERS, has_riot_id, untagged};
pub use self::directory::{PlayerRef, Who};
pub use self::edit::PlayerChange;
pub use self::explain::{StrengthExplanation, StrengthPart};
pub use self::view::{PlayerView, RoleStrength, StrengthView, TierView};
use crate::session::Session;
use crate::steps::Journal;
use crate::{League, LeagueOperation, Privilege};

/// Lists every player, in the order in which they joined.
pub struct ListPlayers;

impl LeagueOperation for ListPlayers {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Vec<PlayerView>;

    async fn run(self, league: League) -> Result<Vec<PlayerView>> {
        let (session, derived) = league.read_derived().await?;
        let yardstick = session.yardstick();
        Ok(yardstick
            .roster
            .members()
            .map(|player| PlayerView::of(player, &yardstick, &derived.strengths))
            .collect())
    }
}

/// Finds the player whom a name stands for.
pub struct FindPlayer(pub Who);

impl LeagueOperation for FindPlayer {
    const NEEDS: Privilege = Privilege::Member;
    type Output = PlayerRef;

    async fn run(self, league: League) -> Result<PlayerRef> {
        let people = league.read().await?.people;
        Ok(people.reference(people.find(&self.0)?))
    }
}

/// Adds a player, who must have a name.
pub struct AddPlayer(pub PlayerChange);

impl LeagueOperation for AddPlayer {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = PlayerView;

    async fn run(self, league: League) -> Result<PlayerView> {
        let mut details = self.0;
        let mut session = league.write().await?;
        let mut journal = session.begin_step().await?;
        let id = session.people.create(&details.name.take().unwrap_or_default())?;
        // As a change, another player's name would merge that player into the newcomer.
        for alias in &details.add_aliases {
            session.people.free_name(alias, Some(id))?;
        }
        session.change_player(id, &details, &mut journal).await?;
        session.commit_player(id, journal).await
    }
}

/// Changes a player's name, aliases, tier, roles and partners: all of that, or none.
pub struct EditPlayer {
    /// Who.
    pub player: Who,
    /// How.
    pub change: PlayerChange,
}

impl LeagueOperation for EditPlayer {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = PlayerView;

    async fn run(self, league: League) -> Result<PlayerView> {
        let mut session = league.write().await?;
        let id = session.people.find(&self.player)?;
        let mut journal = session.begin_step().await?;
        session.change_player(id, &self.change, &mut journal).await?;
        session.commit_player(id, journal).await
    }
}

/// Makes two players one, with the matches of both.
pub struct MergePlayers {
    /// The one whose name stays.
    pub keep: Who,
    /// The one who becomes an alias.
    pub other: Who,
}

impl LeagueOperation for MergePlayers {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = PlayerView;

    async fn run(self, league: League) -> Result<PlayerView> {
        let mut session = league.write().await?;
        let keep = session.people.find(&self.keep)?;
        let other = session.people.find(&self.other)?;
        if keep == other {
            return Err(problem!(SamePlayer, name = session.people.name(keep)));
        }
        let mut journal = session.begin_step().await?;
        session.merge(keep, other, &mut journal).await?;
        session.commit_player(keep, journal).await
    }
}

/// Erases a player's names, mastery and votes, for good. Their seats stay, nameless and with the tiers and
/// roles of their time, so that nobody else's figures move.
pub struct ErasePlayer(pub Who);

impl LeagueOperation for ErasePlayer {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = PlayerRef;

    async fn run(self, league: League) -> Result<PlayerRef> {
        let mut session = league.write().await?;
        let id = session.people.find(&self.0)?;
        let erased = session.people.reference(id);
        session.erase(id).await?;
        session.may_exceed_storage = true;
        session.commit().await?;
        Ok(erased)
    }
}

impl Session {
    async fn commit_player(mut self, id: PlayerId, journal: Journal) -> Result<PlayerView> {
        self.end_step(journal).await?;
        let strengths = self.settle().await?.strengths;
        let view = PlayerView::of(self.people.player(id)?, &self.yardstick(), &strengths);
        self.commit().await?;
        Ok(view)
    }
}
