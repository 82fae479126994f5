//! Who is in which channel. Joining, leaving and drawing a member all take constant time.

use std::ops::Range;

use crate::luck::{Stream, scaled};

/// The channel of those who have left the game.
const NONE: u8 = u8::MAX;
/// See [`Channels::pick`].
const ROUNDED_TO: usize = 256;

pub(super) struct Channels {
    /// Ascending. A rating equal to a cut is above it.
    cuts: Vec<f64>,
    members: Vec<Vec<u32>>,
    channel: Vec<u8>,
    places: Vec<Place>,
}

/// What only a move reads, side by side so that it waits for memory once.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Place {
    /// The player's index among their channel's members.
    slot: u32,
    /// Their channel before the present one.
    former: u8,
}

/// A change of channel.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// Whether it leads back to the channel before.
    pub(super) is_flip: bool,
    /// The last member of the channel that is left, who takes the mover's place.
    pub(super) displaced: u32,
    /// Whether a rounded size has changed, and with it the member whom any roll picks.
    pub(super) changes_picks: bool,
}

impl Channels {
    pub(super) fn new(cuts: Vec<f64>, accounts: usize) -> Self {
        let members = vec![Vec::new(); cuts.len() + 1];
        Self {
            cuts,
            members,
            channel: vec![NONE; accounts],
            places: vec![Place { slot: 0, former: NONE }; accounts],
        }
    }

    /// Moves the cuts, and none of the players.
    pub(super) fn recut(&mut self, cuts: impl IntoIterator<Item = f64>) {
        self.cuts.iter_mut().zip(cuts).for_each(|(old, new)| *old = new);
    }

    /// The ratings that belong in each channel.
    pub(super) fn ranges(&self) -> Vec<Range<f64>> {
        let edges = [&[f64::NEG_INFINITY][..], &self.cuts, &[f64::INFINITY]].concat();
        edges.windows(2).map(|edges| edges[0]..edges[1]).collect()
    }

    #[inline]
    pub(super) fn of(&self, player: u32) -> Option<u8> {
        Some(self.channel[player as usize]).filter(|&channel| channel != NONE)
    }

    #[inline]
    pub(super) fn members(&self, channel: u8) -> &[u32] {
        &self.members[usize::from(channel)]
    }

    pub(super) fn sizes(&self) -> Vec<usize> {
        self.members.iter().map(Vec::len).collect()
    }

    /// Any member with the same chance, or sometimes nobody. The size is rounded up so that a roll
    /// mostly names the same member while a few come and go, which lets that player be read ahead.
    #[inline]
    pub(super) fn pick(&self, channel: u8, roll: u64) -> Option<u32> {
        let members = self.members(channel);
        members.get(scaled(roll, members.len().next_multiple_of(ROUNDED_TO)).0).copied()
    }

    /// Whom a roll would pick for a challenger as things stand.
    #[inline]
    pub(super) fn likely_opponent(&self, challenger: u32, roll: u64) -> Option<u32> {
        self.pick(self.of(challenger)?, roll)
    }

    /// The member whom a roll picks or, failing that, any but the challenger. There must be one.
    #[inline]
    pub(super) fn opponent(&self, channel: u8, challenger: u32, roll: u64, stream: &mut Stream) -> u32 {
        let picked = self.pick(channel, roll).filter(|&id| id != challenger);
        picked.unwrap_or_else(|| self.draw(channel, &[challenger], stream))
    }

    /// A member who is not yet seated. There must be one.
    #[inline]
    pub(super) fn draw(&self, channel: u8, seated: &[u32], stream: &mut Stream) -> u32 {
        let members = self.members(channel);
        loop {
            let player = members[stream.below(members.len())];
            if !seated.contains(&player) {
                return player;
            }
        }
    }

    /// Puts a player where their rating belongs. A first channel is no move.
    #[inline]
    pub(super) fn settle(&mut self, player: u32, rating: f64) -> Option<Move> {
        let (old, new) =
            (self.channel[player as usize], self.cuts.iter().map(|&cut| u8::from(rating >= cut)).sum());
        if old == new {
            return None;
        }
        let former = std::mem::replace(&mut self.places[player as usize].former, old);
        let moved = self.members.get(usize::from(old)).map(|left| Move {
            is_flip: former == new,
            displaced: left[left.len() - 1],
            changes_picks: left.len() % ROUNDED_TO == 1 || self.members(new).len().is_multiple_of(ROUNDED_TO),
        });
        self.join(player, new);
        moved
    }

    fn join(&mut self, player: u32, channel: u8) {
        self.leave(player);
        let members = &mut self.members[usize::from(channel)];
        (self.channel[player as usize], self.places[player as usize].slot) = (channel, members.len() as u32);
        members.push(player);
    }

    pub(super) fn leave(&mut self, player: u32) {
        let channel = std::mem::replace(&mut self.channel[player as usize], NONE);
        let Some(members) = self.members.get_mut(usize::from(channel)) else { return };
        let slot = self.places[player as usize].slot;
        members.swap_remove(slot as usize);
        if let Some(&moved) = members.get(slot as usize) {
            self.places[moved as usize].slot = slot;
        }
    }
}
