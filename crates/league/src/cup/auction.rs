//! Captains bid for one player after another.
//!
//! It always ends in full teams. No team may spend what it needs for the lowest bid on its other seats, and a
//! player whom nobody wants twice is given to a team if the teams cannot do without them.

use std::cmp::Reverse;

use evenmatch_balance::Points;
use itertools::Itertools;

use super::{Cup, CupTeam, Field, Forming, Move, Refusal};
use crate::{PlayerId, TeamId};

/// A player comes up this often.
const CALLS: usize = 2;

/// The player who is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot {
    /// Who.
    pub player: PlayerId,
    /// The standing bid.
    pub bid: Option<(TeamId, Points)>,
    /// The least that the next bid can be.
    pub least: Points,
    /// Whether they have gone unsold before, and will not come round again.
    pub is_last_call: bool,
}

/// A team's money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purse {
    /// What it has not spent.
    pub left: Points,
    /// The most that it can bid, and still fill its other seats.
    pub most: Points,
}

fn times(amount: Points, count: usize) -> Points {
    std::iter::repeat_n(amount, count).sum()
}

impl Cup {
    /// Gives each team the budget less its captain's price, and never too little to fill its seats.
    pub fn set_budgets(&mut self) {
        let Forming::Auction { step, budget } = self.forming else { return };
        for index in 0..self.teams.len() {
            let team = &self.teams[index];
            let captain = team.captain.and_then(|captain| self.entrant(captain));
            let price = captain.map_or(Points::ZERO, |captain| captain.price.usual);
            self.teams[index].budget =
                (budget - price).max(self.spent(team) + times(step, team.open_seats()));
        }
    }

    fn spent(&self, team: &CupTeam) -> Points {
        let prices = self.moves.iter().filter_map(|step| match *step {
            Move::Signed { team: buyer, price, .. } if buyer == team.id => Some(price),
            _ => None,
        });
        prices.sum()
    }

    /// What a player was bought for.
    pub fn paid_for(&self, player: PlayerId) -> Option<Points> {
        self.step().ok()?;
        self.moves.iter().find_map(|step| match *step {
            Move::Signed { player: signed, price, .. } if signed == player => Some(price),
            _ => None,
        })
    }

    /// A team's money, if this is an auction.
    pub fn purse(&self, team: &CupTeam) -> Option<Purse> {
        let step = self.step().ok()?;
        let left = team.budget - self.spent(team);
        let most = team.open_seats().checked_sub(1).map_or(Points::ZERO, |others| left - times(step, others));
        Some(Purse { left, most })
    }

    /// How often a player has gone unsold.
    pub fn times_unsold(&self, player: PlayerId) -> usize {
        self.moves.iter().filter(|&&step| step == Move::Unsold(player)).count()
    }

    /// Those who have no team, in the order in which they come up. The unsold go to the back.
    pub fn queue(&self) -> Vec<PlayerId> {
        let mut queue = self.free_players();
        queue.sort_by_cached_key(|&player| self.times_unsold(player));
        if let Some(&Move::Called(called)) = self.moves.iter().rfind(|step| !matches!(step, Move::Bid { .. }))
        {
            queue.sort_by_key(|&player| player != called);
        }
        queue
    }

    /// The player who is up.
    pub fn lot(&self) -> Result<Lot, Refusal> {
        let step = self.step()?;
        let player = *self.queue().first().filter(|_| !self.is_formed()).ok_or(Refusal::Formed)?;
        let bid = match self.moves.last() {
            Some(&Move::Bid { team, amount }) => Some((team, amount)),
            _ => None,
        };
        let least = bid.map_or(step, |(_, amount)| amount + step);
        Ok(Lot { player, bid, least, is_last_call: self.times_unsold(player) + 1 >= CALLS })
    }

    /// Puts a player up out of turn.
    pub fn call(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let lot = self.lot()?;
        self.check_free(player)?;
        if player != lot.player {
            self.check_no_bid()?;
            self.moves.push(Move::Called(player));
        }
        Ok(())
    }

    /// For each team, why it cannot make the least bid on the player who is up, if it cannot.
    pub fn barriers(&self, field: &Field) -> Vec<Option<Refusal>> {
        let Ok(lot) = self.lot() else { return vec![None; self.teams.len()] };
        let autofills = self.autofills_ahead(field);
        self.teams.iter().map(|team| self.check_bid(team, lot, lot.least, autofills, field).err()).collect()
    }

    /// Bids for the player who is up.
    pub fn bid(&mut self, team: TeamId, amount: Points, field: &Field) -> Result<(), Refusal> {
        let bidder = self.team(team).ok_or(Refusal::TeamFull(team))?;
        self.check_bid(bidder, self.lot()?, amount, self.autofills_ahead(field), field)?;
        self.moves.push(Move::Bid { team, amount });
        Ok(())
    }

    /// Sells the player who is up: for a bid that was made aloud, which replaces any other, or else the standing one.
    pub fn sell(&mut self, aloud: Option<(TeamId, Points)>, field: &Field) -> Result<(), Refusal> {
        let lot = self.lot()?;
        let (team, price) = aloud.or(lot.bid).ok_or(Refusal::NoBid)?;
        if aloud.is_some() {
            let buyer = self.team(team).ok_or(Refusal::TeamFull(team))?;
            let least = lot.bid.filter(|&(leader, _)| leader != team).map_or(self.step()?, |_| lot.least);
            self.check_bid(
                buyer,
                Lot { bid: None, least, ..lot },
                price,
                self.autofills_ahead(field),
                field,
            )?;
        }
        // Undoing the sale brings back the standing bid, and those that it beat are of no more use.
        let beaten =
            self.moves.iter().rev().take_while(|step| matches!(step, Move::Bid { .. })).skip(1).count();
        self.moves.drain(self.moves.len().saturating_sub(beaten + 1)..self.moves.len().saturating_sub(1));
        self.sign(team, lot.player, price);
        Ok(())
    }

    /// Moves on from a player for whom nobody has bid. At their last call, if the teams need them, they go for the
    /// lowest bid to the richest team that may take them, which is returned.
    pub fn pass(&mut self, field: &Field) -> Result<Option<TeamId>, Refusal> {
        let lot = self.lot()?;
        self.check_no_bid()?;
        let others = self.for_sale().into_iter().filter(|&player| player != lot.player).collect_vec();
        let autofills = self.autofills_ahead(field);
        let can_be_spared =
            field.fewest_autofills(&self.teams, &others).is_some_and(|without| without <= autofills);
        let takers = self.teams.iter().filter(|team| team.open_seats() > 0);
        let taker = (lot.is_last_call && !can_be_spared).then(|| {
            let left = |team| self.purse(team).map(|purse| purse.left);
            takers.min_by_key(|team| (self.autofills_with(team.id, lot.player, field), Reverse(left(team))))
        });
        let taker = taker.flatten().map(|team| team.id);
        match taker {
            Some(team) => self.sign(team, lot.player, lot.least),
            None => self.moves.push(Move::Unsold(lot.player)),
        }
        Ok(taker)
    }

    /// A standing bid was made for this player, and with these others to come.
    pub(super) fn check_no_bid(&self) -> Result<(), Refusal> {
        self.lot().ok().and_then(|lot| lot.bid).map_or(Ok(()), |(team, _)| Err(Refusal::BidStands(team)))
    }

    fn step(&self) -> Result<Points, Refusal> {
        match self.forming {
            Forming::Auction { step, .. } => Ok(step),
            _ => Err(Refusal::NoAuction),
        }
    }

    fn check_bid(
        &self,
        team: &CupTeam,
        lot: Lot,
        amount: Points,
        autofills: usize,
        field: &Field,
    ) -> Result<(), Refusal> {
        let most = self.purse(team).ok_or(Refusal::NoAuction)?.most;
        if team.open_seats() == 0 {
            Err(Refusal::TeamFull(team.id))
        } else if lot.bid.is_some_and(|(leader, _)| leader == team.id) {
            Err(Refusal::OwnBid(team.id))
        } else if self.autofills_with(team.id, lot.player, field) > autofills {
            Err(Refusal::RolesUnfilled(team.id, lot.player))
        } else if amount > most {
            Err(Refusal::BidTooHigh(team.id, most))
        } else if amount < lot.least {
            Err(Refusal::BidTooLow(lot.least))
        } else {
            Ok(())
        }
    }

    /// Those who will yet come up.
    pub(super) fn for_sale(&self) -> Vec<PlayerId> {
        self.free_players().into_iter().filter(|&player| self.times_unsold(player) < CALLS).collect()
    }

    /// The fewest players who will end up on a role that they have not listed. No sale may add to them.
    fn autofills_ahead(&self, field: &Field) -> usize {
        field.fewest_autofills(&self.teams, &self.for_sale()).unwrap_or(usize::MAX)
    }

    fn autofills_with(&self, team: TeamId, player: PlayerId, field: &Field) -> usize {
        let mut after = self.clone();
        after.sign(team, player, Points::ZERO);
        after.autofills_ahead(field)
    }
}
