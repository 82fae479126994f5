//! Where the beliefs about players are kept.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::player::{Belief, Player};
use crate::model::ByPlayer;
use crate::{PlayerId, Role};

/// Only those who have played take up room, since a belief with its derivatives is over a kilobyte.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Roster<T> {
    /// Positions in `players`, counted from 1.
    slots: ByPlayer<Option<NonZeroU32>>,
    players: Vec<Player<T>>,
    /// By slot, and only as long as the last player with a role needs.
    roles: Vec<Vec<(Role, Belief<T>)>>,
    /// The slots of players who have been released.
    #[serde(skip)]
    vacant: Vec<usize>,
}

impl<T: Copy> Roster<T> {
    pub(super) fn new() -> Self {
        Self { slots: ByPlayer::new(None), players: Vec::new(), roles: Vec::new(), vacant: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.players.len()
    }

    fn slot(&self, id: PlayerId) -> Option<usize> {
        self.slots.get(id).map(|slot| slot.get() as usize - 1)
    }

    pub(super) fn player(&self, id: PlayerId) -> Option<&Player<T>> {
        self.slot(id).map(|slot| &self.players[slot])
    }

    pub(super) fn role(&self, id: PlayerId, role: Role) -> Option<&Belief<T>> {
        let roles = self.roles.get(self.slot(id)?)?;
        roles.iter().find(|(known, _)| *known == role).map(|(_, belief)| belief)
    }

    /// Gives a player's room to the next newcomer. They must never be asked about again.
    pub(super) fn release(&mut self, id: PlayerId) {
        let Some(slot) = self.slot(id) else { return };
        *self.slots.get_mut(id) = None;
        if let Some(roles) = self.roles.get_mut(slot) {
            roles.clear();
        }
        self.vacant.push(slot);
    }

    /// Writes a player, and their offset in one role if it is given.
    pub(super) fn store(&mut self, id: PlayerId, player: &Player<T>, role: Option<(Role, Belief<T>)>) {
        let slot = self.slot(id).unwrap_or_else(|| {
            let slot = self.vacant.pop().unwrap_or(self.players.len());
            *self.slots.get_mut(id) = NonZeroU32::new(slot as u32 + 1);
            slot
        });
        if let Some(known) = self.players.get_mut(slot) {
            *known = *player;
        } else {
            self.players.push(*player);
        }
        let Some(role) = role else { return };
        if self.roles.len() <= slot {
            self.roles.resize_with(slot + 1, Vec::new);
        }
        match self.roles[slot].iter_mut().find(|known| known.0 == role.0) {
            Some(known) => *known = role,
            None => self.roles[slot].push(role),
        }
    }
}
