//! A queue: players arrive alone or with friends, wait within walls for a lobby with every role, and play.

mod friends;
mod measures;
mod play;
mod rules;
mod search;
mod seating;
#[cfg(test)]
mod tests;
mod ticket;
mod waiting;
mod walls;

use itertools::Itertools;

use self::friends::Friends;
pub(super) use self::measures::{KEYS, QueueTally};
use self::play::{Host, search_of};
pub(super) use self::rules::QueueRules;
use self::ticket::{Member, Ticket};
use self::waiting::{Event, Waiting};
use super::sampler::Sampler;
use super::settings::{Engine, Settings};
use super::world::World;
use crate::luck::{Purpose, Stream};

/// In seconds.
pub(super) const DAY: f64 = 86_400.0;

pub(super) struct Queue<'a> {
    rules: &'a QueueRules,
    waiting: Waiting<'a>,
    friends: Friends<'a>,
    host: Host,
    arrivals: Stream,
    party: Vec<u32>,
}

impl<'a> Queue<'a> {
    pub(super) fn new(settings: &'a Settings, seed: u64) -> Self {
        let rules = &settings.queue;
        Self {
            rules,
            waiting: Waiting::new(rules, settings.basics.engine == Engine::Fast),
            friends: Friends::new(&rules.parties, seed),
            host: Host::new(rules, seed),
            arrivals: Stream::new(seed, Purpose::Arrivals),
            party: Vec::new(),
        }
    }

    /// About this many come, at random times.
    pub(super) fn play_day(&mut self, world: &mut World<'_>, day: u16, sampler: &Sampler, arrivals: usize) {
        let has_left = |member: &Member| world.players[member.player as usize].has_left;
        for ticket in self.waiting.withdraw(|ticket| ticket.members.iter().any(has_left)) {
            set_waiting(world, &ticket, false);
        }
        self.friends.meet(world, day);
        let mut now = f64::from(day) * DAY;
        let midnight = now + DAY;
        loop {
            now -= libm::log(self.arrivals.uniform()) * DAY / arrivals as f64;
            self.serve(world, now.min(midnight));
            if now >= midnight {
                return;
            }
            let drawn = sampler.draw(&mut self.arrivals);
            for id in [Some(drawn), world.accomplice(drawn)].into_iter().flatten() {
                if world.players[id as usize].is_free() {
                    self.arrive(world, id, now);
                }
            }
        }
    }

    /// Friends who may not search together search alone.
    fn arrive(&mut self, world: &mut World<'_>, leader: u32, now: f64) {
        self.party.clear();
        self.party.push(leader);
        self.friends.gather(world, &mut self.party);
        let role = |player| self.rules.has_roles().then(|| self.rules.roles.of(player));
        let members = self.party.iter().map(|&player| Member { player, role: role(player) }).collect_vec();
        let admitted = self.admit(world, &members, now);
        if members.len() > 1 && world.is_measured(leader) {
            world.tally.queue.refused.add(!admitted);
        }
        if !admitted {
            for alone in members.chunks(1) {
                self.admit(world, alone, now);
            }
        }
    }

    fn admit(&mut self, world: &mut World<'_>, members: &[Member], now: f64) -> bool {
        let Some(ticket) = Ticket::new(members, &world.players, self.rules, now) else { return false };
        set_waiting(world, &ticket, true);
        self.waiting.join(ticket);
        true
    }

    fn serve(&mut self, world: &mut World<'_>, until: f64) {
        while let Some((time, event)) = self.waiting.next(until) {
            match event {
                Event::Lobby(tickets) => {
                    for ticket in &tickets {
                        set_waiting(world, ticket, false);
                    }
                    self.host.play(world, &tickets, time);
                }
                Event::GaveUp(ticket) => {
                    set_waiting(world, &ticket, false);
                    for &member in &ticket.members {
                        if let Some(search) = search_of(world, &ticket, member, time) {
                            world.tally.queue.add(search);
                        }
                    }
                }
            }
        }
    }
}

fn set_waiting(world: &mut World<'_>, ticket: &Ticket, is_waiting: bool) {
    for member in &ticket.members {
        world.players[member.player as usize].is_waiting = is_waiting;
    }
}
