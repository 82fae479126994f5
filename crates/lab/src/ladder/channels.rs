//! Who is in which channel. Joining, leaving and drawing a member all take constant time.

use crate::luck::{Stream, scaled};

/// The channel of those who have left the game.
const NONE: u8 = u8::MAX;

pub(super) struct Channels {
    /// Ascending. A rating equal to a cut is above it.
    cuts: Vec<f64>,
    members: Vec<Vec<u32>>,
    channel: Vec<u8>,
    /// Each player's index among their channel's members.
    slot: Vec<u32>,
}

impl Channels {
    pub(super) fn new(cuts: Vec<f64>, accounts: usize) -> Self {
        let members = vec![Vec::new(); cuts.len() + 1];
        Self { cuts, members, channel: vec![NONE; accounts], slot: vec![0; accounts] }
    }

    /// Moves the cuts, and none of the players.
    pub(super) fn recut(&mut self, cuts: impl IntoIterator<Item = f64>) {
        self.cuts.iter_mut().zip(cuts).for_each(|(old, new)| *old = new);
    }

    #[inline]
    pub(super) fn for_rating(&self, rating: f64) -> u8 {
        self.cuts.iter().map(|&cut| u8::from(rating >= cut)).sum()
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
        members.get(scaled(roll, members.len().next_multiple_of(256)).0).copied()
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

    pub(super) fn join(&mut self, player: u32, channel: u8) {
        self.leave(player);
        let members = &mut self.members[usize::from(channel)];
        (self.channel[player as usize], self.slot[player as usize]) = (channel, members.len() as u32);
        members.push(player);
    }

    pub(super) fn leave(&mut self, player: u32) {
        let channel = std::mem::replace(&mut self.channel[player as usize], NONE);
        let Some(members) = self.members.get_mut(usize::from(channel)) else { return };
        let slot = self.slot[player as usize];
        members.swap_remove(slot as usize);
        if let Some(&moved) = members.get(slot as usize) {
            self.slot[moved as usize] = slot;
        }
    }
}
