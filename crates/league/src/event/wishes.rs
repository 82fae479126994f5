//! Who would like to play together, or apart, for one event. The balancer grants what costs little.

use itertools::Itertools;

use super::Event;
use crate::PlayerId;

/// Players who would like to share a team, or not to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wish {
    /// Whoever wished comes first.
    pub players: Vec<PlayerId>,
    /// The wish is that no two of them share a team.
    pub apart: bool,
    /// Whether a roster made it, so that the next whole roster takes its place.
    pub listed: bool,
}

impl Wish {
    /// From the balancer's, whose lobby has these ids.
    pub fn of(wish: &evenmatch_balance::Wish, ids: &[PlayerId]) -> Self {
        Self {
            players: wish.players.iter().map(|member| ids[member.0]).collect(),
            apart: wish.apart,
            listed: false,
        }
    }

    /// As the balancer takes it, if two or more of its players are in a lobby that has these ids.
    pub(super) fn among(&self, ids: &[PlayerId]) -> Option<evenmatch_balance::Wish> {
        let here = self.players.iter().unique().filter_map(|player| ids.iter().position(|id| id == player));
        let wish = evenmatch_balance::Wish::new(here.map(evenmatch_balance::PlayerId), self.apart);
        (wish.players.len() > 1).then_some(wish)
    }

    fn has_all(&self, players: &[PlayerId]) -> bool {
        players.iter().all(|player| self.players.contains(player))
    }

    fn has_same_players(&self, other: &Self) -> bool {
        self.has_all(&other.players) && other.has_all(&self.players)
    }
}

impl Event {
    /// Adds a wish in the place of any about the same players. A roster does not overrule the organiser.
    pub fn add_wish(&mut self, wish: Wish) {
        match self.wishes.iter_mut().find(|known| known.has_same_players(&wish)) {
            Some(known) if wish.listed && !known.listed => {}
            Some(known) => *known = wish,
            None => self.wishes.push(wish),
        }
    }

    /// Withdraws each wish that is about all of these players.
    pub fn withdraw_wishes(&mut self, players: &[PlayerId]) {
        self.wishes.retain(|wish| players.is_empty() || !wish.has_all(players));
    }

    /// The wishes as the balancer takes them, for a lobby that has these ids.
    pub fn wishes_among(&self, ids: &[PlayerId]) -> Vec<evenmatch_balance::Wish> {
        self.wishes.iter().filter_map(|wish| wish.among(ids)).collect()
    }

    /// The wishes without the players who are not on the list. One player alone has none.
    pub fn wishes_on_the_list(&self) -> Vec<Wish> {
        let listed = |wish: &Wish| {
            let players = self.on_the_list(std::slice::from_ref(&wish.players)).pop()?;
            Some(Wish { players, ..wish.clone() })
        };
        self.wishes.iter().filter_map(listed).unique_by(|wish| (wish.players.clone(), wish.apart)).collect()
    }
}
