//! Who comes to the queue together. Friends are drawn afresh for each search, so that everyone plays both alone and
//! in parties, and no rating can absorb the advantage.

use std::f64::consts::SQRT_2;

use super::rules::Parties;
use crate::ladder::world::World;
use crate::luck::{Purpose, Stream};

/// A friend who is busy is replaced this many times. Then the party is smaller.
const TRIES: usize = 8;

pub(super) struct Friends<'a> {
    rules: &'a Parties,
    /// Those who still play, the weakest first.
    by_skill: Vec<u32>,
    stream: Stream,
}

impl<'a> Friends<'a> {
    pub(super) fn new(rules: &'a Parties, seed: u64) -> Self {
        Self { rules, by_skill: Vec::new(), stream: Stream::new(seed, Purpose::Friends) }
    }

    /// Takes note of who plays today.
    pub(super) fn meet(&mut self, world: &World<'_>, day: u16) {
        if self.rules.share == 0.0 || (day > 0 && !world.settings.population_changes()) {
            return;
        }
        let player = |id: &u32| &world.players[*id as usize];
        self.by_skill.clear();
        self.by_skill.extend((0..world.players.len() as u32).filter(|id| !player(id).has_left));
        self.by_skill.sort_by(|a, b| player(a).skill.total_cmp(&player(b).skill));
    }

    /// Adds any friends to the one who has arrived.
    pub(super) fn gather(&mut self, world: &World<'_>, party: &mut Vec<u32>) {
        if !self.stream.happens(self.rules.chance()) {
            return;
        }
        let size = self.rules.sizes[self.stream.below(self.rules.sizes.len())] as usize;
        let skill = &world.settings.skill;
        let leader = (f64::from(world.players[party[0] as usize].skill) - skill.mean) / skill.spread;
        for _ in 0..size * TRIES {
            let friend = self.draw(leader);
            if world.players[friend as usize].is_free() && !party.contains(&friend) {
                party.push(friend);
            }
            if party.len() == size {
                return;
            }
        }
    }

    /// The leader's skill is in standard deviations. Over all leaders, every player is drawn as often.
    fn draw(&mut self, leader: f64) -> u32 {
        let likeness = self.rules.likeness;
        let skill = likeness * leader + (1.0 - likeness * likeness).sqrt() * self.stream.normal();
        let share_below = libm::erfc(-skill / SQRT_2) / 2.0;
        // Even the most alike must not all be the leader themselves.
        let rank = share_below * self.by_skill.len() as f64 + TRIES as f64 * self.stream.normal();
        self.by_skill[(rank as usize).min(self.by_skill.len() - 1)]
    }
}
