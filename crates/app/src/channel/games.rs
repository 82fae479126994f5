//! What players and organisers say of a game.

use evenmatch_league::queue::{Ballot, GameKey, Motion, Poll, Stage, Turn};
use evenmatch_league::{MatchNumber, Side};
use evenmatch_words::{Result, problem};

use super::WORDS;
use super::desk::Desk;
use crate::refusal::refusal;
use crate::{League, LeagueOperation, Privilege, Vote, Who};

/// Votes on a game's result, or for other teams. The vote that makes a majority carries it out, and so does an
/// organiser's alone.
pub struct VoteOnGame {
    /// The game, as it was shown.
    pub game: GameKey,
    /// For what.
    pub motion: Motion,
}

/// What a vote has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voted {
    /// It waits for more.
    Counted(Poll),
    /// It has been done.
    Carried,
}

impl LeagueOperation for VoteOnGame {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Voted;

    async fn run(self, league: League) -> Result<Voted> {
        let Self { game, motion } = self;
        let mut desk = league.write_desk().await?;
        let table = desk.own_table(game)?;
        if let Some(voter) = desk.session.own_player() {
            desk.channel.queue.vote(Ballot { game, voter, motion });
        }
        let poll = desk.queue().poll(&desk.evening, desk.session.people.roster(), table, motion);
        let poll = poll.ok_or_else(|| refusal!(NotNow, "no-other-teams"))?;
        let is_carried = desk.is_organisers() || poll.votes >= poll.needed;
        if is_carried {
            desk.carry_out(table, motion).await?;
        }
        desk.commit().await?;
        Ok(if is_carried { Voted::Carried } else { Voted::Counted(poll) })
    }
}

/// Has a game's players moved to their teams' voice channels.
pub struct GatherTeams(pub GameKey);

impl LeagueOperation for GatherTeams {
    const NEEDS: Privilege = Privilege::Member;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut desk = league.write_desk().await?;
        let table = desk.own_table(self.0)?;
        desk.channel.queue.gather(&desk.evening, desk.session.people.roster(), table);
        desk.commit().await
    }
}

/// Calls something off. Its players stay on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum CallOff {
    /// The ready check with this number.
    Check(u32),
    /// The queue's draft with this number.
    Draft(u32),
    /// A game that has no result.
    Game(GameKey),
}

impl LeagueOperation for CallOff {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut desk = league.write_desk().await?;
        match (self, desk.queue().stage.clone()) {
            (Self::Game(game), _) => {
                let table = desk.own_table(game)?;
                desk.evening.call_off(table);
            }
            (Self::Check(id), _) => {
                desk.check_is_on(id)?;
                desk.channel.queue.rest(None);
            }
            (Self::Draft(cup), Stage::Drafting(turn)) if turn.cup.0 == cup => desk.cancel_draft(turn).await?,
            (Self::Draft(_), _) => return Err(refusal!(NotNow, "draft-over")),
        }
        desk.commit().await
    }
}

/// As [`Vote`], from one of the match's own players.
pub struct RateMatch {
    /// The match.
    pub number: MatchNumber,
    /// Whether it felt fair.
    pub fair: Option<bool>,
    /// The number of its best player, other than the caller.
    pub mvp: Option<u32>,
}

impl LeagueOperation for RateMatch {
    const NEEDS: Privilege = Privilege::Member;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let Self { number, fair, mvp } = self;
        let mut session = league.read().await?;
        let game = session.record(number).await?.game;
        let voter = session.own_player().filter(|&player| game.find(player).is_some());
        let voter = voter.ok_or_else(|| problem!(NotYourGame))?;
        if mvp == Some(voter.0) {
            return Err(refusal!(BadRequest, "own-mvp"));
        }
        let voters = vec![session.people.name(voter).to_owned()];
        drop(session);
        Vote { number: Some(number), voters, fair, mvp: mvp.map(Who::Id) }.run(league).await.map(drop)
    }
}

impl Desk {
    pub(super) async fn cancel_draft(&mut self, turn: Turn) -> Result<()> {
        self.session.db.delete_cup(turn.cup).await?;
        self.channel.queue.rest(None);
        Ok(())
    }

    /// The table of a game that is still as it was shown, if the caller plays there or is an organiser.
    fn own_table(&self, game: GameKey) -> Result<usize> {
        let table = self.evening.open_table(game).ok_or_else(|| refusal!(TeamsChanged, "game-over"))?;
        let plays =
            self.session.own_player().is_some_and(|own| self.evening.players_at(table).contains(&own));
        if plays || self.is_organisers() { Ok(table) } else { Err(problem!(NotYourGame)) }
    }

    async fn carry_out(&mut self, table: usize, motion: Motion) -> Result<()> {
        let winner = match motion {
            Motion::BlueWon => Some(Side::Blue),
            Motion::RedWon => Some(Side::Red),
            Motion::Drawn => None,
            Motion::Reroll => {
                self.evening = self.evening.rerolled().ok_or_else(|| refusal!(NotNow, "no-other-teams"))?;
                return Ok(());
            }
        };
        let game = self.session.game_at(&self.evening, table, winner).await?;
        let number = self.session.db.next_number().await?;
        self.session.enter(number, game, Vec::new()).await?;
        self.reload_evening().await
    }
}
