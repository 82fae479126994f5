//! A cup: an event whose named teams last, however they were formed, and the bracket in which they meet.
//!
//! A cup stores what was done: who joined which team, the plan of its bracket, and which match was played for which
//! fixture. Who meets whom, and who has won, is worked out from the matches each time. So a match that is corrected,
//! voided or undone needs to tell the cup nothing.

mod auction;
mod bracket;
mod captains;
mod chances;
mod draft;
mod field;
mod outlook;
mod prices;
mod progress;
mod results;
mod table;

use evenmatch_balance::Points;
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub use self::auction::{Lot, Purse};
pub use self::bracket::{Bracket, CupFixture, Format, Plan, PlanError, Slot, Stage};
pub use self::captains::choose_captains;
pub use self::chances::Chances;
pub use self::draft::PickOrder;
pub use self::field::{Field, SheetSeat, TeamSheet};
pub use self::outlook::{Finish, Trade};
pub use self::prices::{Price, PriceRow};
pub use self::progress::{FixtureState, Progress, Score};
pub use self::results::{CupGame, Evidence, Reckoning};
pub use self::table::{TableRow, TieBreak};
use crate::event::trade;
use crate::{EventId, Lineup, PlayerId, Seconds, TeamId};

/// The most teams in a cup.
pub const MAX_TEAMS: usize = 32;
/// The most players in one of them.
pub const MAX_TEAM_SIZE: usize = 16;
/// The most players in all. Each look at an auction solves an assignment of them for every team.
pub const MAX_ENTRANTS: usize = 250;

/// What a league remembers of one cup, or of a draft or an auction that has no bracket.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cup {
    /// Its number among the league's events.
    pub id: EventId,
    /// Empty if it was given none.
    pub name: String,
    /// When it was created.
    pub created_at: Seconds,
    /// What its lots were drawn with, and its ties broken.
    pub seed: u64,
    /// Rises with each change.
    pub revision: u32,
    /// How its teams come about.
    pub forming: Forming,
    /// Everyone, with a team or without. An auction calls them in this order.
    pub entrants: Vec<CupEntrant>,
    /// In the order in which they pick. Their ids count from 1.
    pub teams: Vec<CupTeam>,
    /// What has been done to form the teams, oldest first.
    pub moves: Vec<Move>,
    /// The organiser's prices. Without any, prices come from strength.
    pub price_table: Vec<PriceRow>,
    /// The most that a team's players may be worth together.
    pub cap: Option<Points>,
    /// Its bracket, once that is drawn.
    pub plan: Option<Plan>,
    /// Every result that was given for a fixture, oldest first, whether or not it still counts.
    pub games: Vec<CupGame>,
}

/// How teams come about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Forming {
    /// The balancer makes them.
    #[default]
    Balanced,
    /// The organiser enters them.
    ByHand,
    /// Captains pick in turn.
    Draft(PickOrder),
    /// Captains bid.
    Auction {
        /// The lowest bid, and the least by which one must beat another.
        step: Points,
        /// What a team has before its captain's price is taken off.
        budget: Points,
    },
}

/// Someone who takes part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupEntrant {
    /// Who.
    pub player: PlayerId,
    /// What they were worth when they entered, so that a later tier puts no team over its cap.
    pub price: Price,
}

/// A team that lasts through a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupTeam {
    /// Its number.
    pub id: TeamId,
    /// Empty if it goes by its captain's name, or by its number.
    pub name: String,
    /// Who picks and bids for it.
    pub captain: Option<PlayerId>,
    /// How many players it has once it is full.
    pub size: usize,
    /// Its players, each with the role that was fixed for them, if one was.
    pub seats: Lineup,
    /// What it has to spend in an auction, in all.
    pub budget: Points,
}

/// One step in forming the teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's words document its fields")]
pub enum Move {
    /// A player is put up for auction out of turn.
    Called(PlayerId),
    /// A team bids for the player who is up.
    Bid { team: TeamId, amount: Points },
    /// Nobody has bid for a player.
    Unsold(PlayerId),
    /// A player joins a team. A pick costs nothing.
    Signed { team: TeamId, player: PlayerId, price: Points },
    /// Two players change places.
    Traded([PlayerId; 2]),
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is a step of a draft, and this is none.
    NoDraft,
    /// It is a step of an auction, and this is none.
    NoAuction,
    /// Every team is full.
    Formed,
    /// Some team is not.
    StillForming,
    /// The bracket has been drawn.
    Drawn,
    /// Nothing has been done yet.
    NothingToUndo,
    /// They are not in the cup.
    NotEntered(PlayerId),
    /// They have a team.
    Taken(PlayerId, TeamId),
    /// The teams cannot be filled without them.
    Needed(PlayerId),
    /// They have no team.
    NoTeam(PlayerId),
    /// The two of a trade have the same team, or neither has one.
    SameTeam,
    /// A captain stays with their team.
    IsCaptain(PlayerId),
    /// It is this team's turn.
    OutOfTurn(TeamId),
    /// This team is full.
    TeamFull(TeamId),
    /// A bid is below this.
    BidTooLow(Points),
    /// A team must keep enough for its other seats, and can bid only this much.
    BidTooHigh(TeamId, Points),
    /// The standing bid is this team's own.
    OwnBid(TeamId),
    /// With this player in this team, some team could no longer fill its roles.
    RolesUnfilled(TeamId, PlayerId),
    /// Nobody has bid.
    NoBid,
    /// This team's bid stands.
    BidStands(TeamId),
}

impl CupTeam {
    /// A team of just its captain.
    pub(crate) fn led_by(id: TeamId, captain: PlayerId, size: usize) -> Self {
        Self { captain: Some(captain), size, ..Self::of(id, vec![(captain, None)]) }
    }

    /// A full team.
    pub fn of(id: TeamId, seats: Lineup) -> Self {
        Self { id, name: String::new(), captain: None, size: seats.len(), seats, budget: Points::ZERO }
    }

    /// Its players, in the order in which they joined.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone {
        self.seats.iter().map(|(player, _)| *player)
    }

    /// How many it still needs.
    pub(crate) fn open_seats(&self) -> usize {
        self.size.saturating_sub(self.seats.len())
    }
}

impl Move {
    fn players_mut(&mut self) -> &mut [PlayerId] {
        match self {
            Self::Called(player) | Self::Unsold(player) | Self::Signed { player, .. } => {
                std::slice::from_mut(player)
            }
            Self::Traded(players) => players,
            Self::Bid { .. } => &mut [],
        }
    }
}

impl Cup {
    /// The team with this id.
    pub fn team(&self, id: TeamId) -> Option<&CupTeam> {
        self.teams.iter().find(|team| team.id == id)
    }

    /// The same, to change it.
    pub fn team_mut(&mut self, id: TeamId) -> Option<&mut CupTeam> {
        self.teams.iter_mut().find(|team| team.id == id)
    }

    /// The team that a player is in.
    pub fn team_of(&self, player: PlayerId) -> Option<&CupTeam> {
        self.teams.iter().find(|team| team.players().contains(&player))
    }

    /// A player's entry.
    pub fn entrant(&self, player: PlayerId) -> Option<&CupEntrant> {
        self.entrants.iter().find(|entrant| entrant.player == player)
    }

    /// Those who have no team.
    pub fn free_players(&self) -> Vec<PlayerId> {
        let entered = self.entrants.iter().map(|entrant| entrant.player);
        entered.filter(|&player| self.team_of(player).is_none()).collect()
    }

    /// Whether every team is full.
    pub fn is_formed(&self) -> bool {
        self.teams.iter().all(|team| team.open_seats() == 0)
    }

    /// Puts some things in the order that its seed gives them.
    pub fn draw_lots<T>(&self, mut things: Vec<T>) -> Vec<T> {
        things.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        things
    }

    /// Takes back the latest pick, bid, sale or trade.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.check_undrawn()?;
        match self.moves.pop().ok_or(Refusal::NothingToUndo)? {
            Move::Signed { player, .. } => {
                for team in &mut self.teams {
                    team.seats.retain(|(seated, _)| *seated != player);
                }
            }
            Move::Traded(players) => self.exchange(players),
            Move::Called(_) | Move::Bid { .. } | Move::Unsold(_) => {}
        }
        Ok(())
    }

    /// Has two players change places. One of them may have no team.
    pub fn trade(&mut self, players: [PlayerId; 2]) -> Result<(), Refusal> {
        self.check_undrawn()?;
        if !self.is_formed() {
            return Err(Refusal::StillForming);
        }
        for player in players {
            self.entrant(player).ok_or(Refusal::NotEntered(player))?;
            if self.teams.iter().any(|team| team.captain == Some(player)) {
                return Err(Refusal::IsCaptain(player));
            }
        }
        if players.iter().map(|&player| self.team_of(player).map(|team| team.id)).all_equal() {
            return Err(Refusal::SameTeam);
        }
        self.exchange(players);
        self.moves.push(Move::Traded(players));
        Ok(())
    }

    /// Puts someone in a player's place, and makes them captain if that player was. A player who has lost a seat
    /// in a full team stays in the cup, and so can come back.
    pub fn substitute(&mut self, old: PlayerId, new: CupEntrant) -> Result<(), Refusal> {
        let player = new.player;
        let place = self.entrants.iter().position(|entrant| entrant.player == old);
        let place = place.ok_or(Refusal::NotEntered(old))?;
        if let Some(team) = self.team_of(player) {
            return Err(Refusal::Taken(player, team.id));
        }
        let has_seat = self.team_of(old).is_some();
        if !has_seat && self.entrant(player).is_some() {
            return Err(Refusal::NoTeam(old));
        }
        self.check_no_bid()?;
        match self.entrant(player) {
            Some(_) => {}
            None if has_seat && self.is_formed() => self.entrants.push(new),
            None => self.entrants[place] = new,
        }
        self.exchange([old, player]);
        let captains = self.teams.iter_mut().filter_map(|team| team.captain.as_mut());
        trade(captains.chain(self.moves.iter_mut().flat_map(Move::players_mut)), [old, player]);
        if !self.is_formed() {
            self.set_budgets();
        }
        Ok(())
    }

    /// Takes someone who has no team out of a draft or an auction that can do without them.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.check_free(player)?;
        if self.is_formed() {
            return Err(Refusal::Formed);
        }
        self.check_no_bid()?;
        let others = self.for_sale().into_iter().filter(|&other| other != player).count();
        if others < self.teams.iter().map(CupTeam::open_seats).sum() {
            return Err(Refusal::Needed(player));
        }
        self.entrants.retain(|entrant| entrant.player != player);
        self.moves.retain(|step| ![Move::Called(player), Move::Unsold(player)].contains(step));
        Ok(())
    }

    /// Fixes a player's role, or leaves it to the team again. Where that fixes the role for more players than it
    /// has `slots`, the others are set free.
    pub fn fix_role(&mut self, player: PlayerId, role: Option<String>, slots: usize) -> Result<(), Refusal> {
        let team = self.teams.iter_mut().find(|team| team.players().contains(&player));
        let seats = &mut team.ok_or(Refusal::NoTeam(player))?.seats;
        let rivals = seats.iter_mut().filter(|(seated, fixed)| *seated != player && *fixed == role);
        for (_, fixed) in rivals.skip(slots.saturating_sub(1)) {
            *fixed = None;
        }
        if let Some((_, fixed)) = seats.iter_mut().find(|(seated, _)| *seated == player) {
            *fixed = role;
        }
        Ok(())
    }

    /// Whether its parts agree with each other, and name only players for whom `is_player` holds.
    pub fn is_sound(&self, is_player: impl Fn(PlayerId) -> bool) -> bool {
        let entered = || self.entrants.iter().map(|entrant| entrant.player);
        let seated = || self.teams.iter().flat_map(CupTeam::players);
        let is_team = |id: &TeamId| self.team(*id).is_some();
        let is_in_shape = |(number, team): (u32, &CupTeam)| {
            team.id == TeamId(number)
                && (1..=team.size).contains(&team.seats.len())
                && team.size <= MAX_TEAM_SIZE
                && team.captain.is_none_or(|captain| team.players().contains(&captain))
        };
        let is_move = |step: &Move| {
            let has_team = match step {
                Move::Bid { team, .. } | Move::Signed { team, .. } => is_team(team),
                _ => true,
            };
            has_team && step.clone().players_mut().iter().all(|&player| self.entrant(player).is_some())
        };
        let is_plan = |plan: &Plan| {
            self.is_formed()
                && plan.seeds.len() == self.teams.len()
                && plan.seeds.iter().all(is_team)
                && plan.check().is_ok()
        };
        (2..=MAX_TEAMS).contains(&self.teams.len())
            && (self.teams.iter().map(|team| team.size).sum::<usize>()..=MAX_ENTRANTS)
                .contains(&self.entrants.len())
            && (1..).zip(&self.teams).all(is_in_shape)
            && entered().all_unique()
            && entered().all(&is_player)
            && seated().all_unique()
            && seated().all(|player| self.entrant(player).is_some())
            && !matches!(self.forming, Forming::Auction { step, .. } if step <= Points::ZERO)
            && self.moves.iter().all(is_move)
            && self.plan.as_ref().is_none_or(is_plan)
            && self.games.iter().all(|game| game.teams.iter().all(is_team))
    }

    fn check_undrawn(&self) -> Result<(), Refusal> {
        if self.plan.is_some() { Err(Refusal::Drawn) } else { Ok(()) }
    }

    fn check_free(&self, player: PlayerId) -> Result<(), Refusal> {
        self.entrant(player).ok_or(Refusal::NotEntered(player))?;
        self.team_of(player).map_or(Ok(()), |team| Err(Refusal::Taken(player, team.id)))
    }

    fn sign(&mut self, team: TeamId, player: PlayerId, price: Points) {
        if let Some(team) = self.team_mut(team) {
            team.seats.push((player, None));
        }
        self.moves.push(Move::Signed { team, player, price });
    }

    /// A role that was fixed stays with the seat.
    fn exchange(&mut self, players: [PlayerId; 2]) {
        trade(self.teams.iter_mut().flat_map(|team| &mut team.seats).map(|(player, _)| player), players);
    }
}
