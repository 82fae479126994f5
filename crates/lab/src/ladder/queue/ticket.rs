//! A search: one player or a party, and what they will accept.

use std::ops::{Add, Sub};

use itertools::Itertools;

use super::rules::{Against, QueueRules};
use crate::ladder::player::Player;
use crate::statistics::mean;

pub(super) const MOST_ROLES: usize = 8;

/// A number of players, of whom some are bound to a role. The rest are flexible, as all are without a role queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Crew {
    bound: [u32; MOST_ROLES],
    size: u32,
}

impl Crew {
    pub(super) fn flexible(size: usize) -> Self {
        Self { size: size as u32, ..Self::default() }
    }

    /// With one more player, bound to this role.
    #[must_use]
    pub(super) fn with(mut self, role: u8) -> Self {
        self.bound[usize::from(role)] += 1;
        self.size += 1;
        self
    }

    #[must_use]
    pub(super) fn times(self, count: usize) -> Self {
        Self { bound: self.bound.map(|players| players * count as u32), size: self.size * count as u32 }
    }

    pub(super) fn size(self) -> usize {
        self.size as usize
    }

    pub(super) fn on(self, role: u8) -> usize {
        self.bound[usize::from(role)] as usize
    }

    pub(super) fn bound(self) -> usize {
        self.bound.iter().sum::<u32>() as usize
    }

    /// Whether all of them would have a seat.
    pub(super) fn fits(self, seats: Self) -> bool {
        self.size <= seats.size && self.surplus(seats) == 0
    }

    /// Whether some of them could take every seat.
    pub(super) fn can_fill(self, seats: Self) -> bool {
        self.size - self.surplus(seats) >= seats.size
    }

    fn surplus(self, seats: Self) -> u32 {
        self.bound.iter().zip(seats.bound).map(|(players, seats)| players.saturating_sub(seats)).sum()
    }
}

impl Add for Crew {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            bound: std::array::from_fn(|role| self.bound[role] + other.bound[role]),
            size: self.size + other.size,
        }
    }
}

impl Sub for Crew {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            bound: std::array::from_fn(|role| self.bound[role] - other.bound[role]),
            size: self.size - other.size,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Member {
    pub(super) player: u32,
    /// The role that they want, in a role queue.
    pub(super) role: Option<u8>,
}

/// All that decides whether a ticket can be seated beside others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) crew: Crew,
    /// Whether every team must have parties of the same sizes.
    pub(super) wants_mirror: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ticket {
    pub(super) members: Vec<Member>,
    /// Their mean, with any handicap.
    pub(super) rating: f64,
    /// In seconds from the start of the run.
    pub(super) arrived: f64,
    /// Their lowest and highest zone between walls.
    pub(super) zones: (u8, u8),
    /// What they ask for by now.
    pub(super) terms: Terms,
}

impl Ticket {
    /// `None` if the rules do not let these players search together. One alone always may.
    pub(super) fn new(
        members: &[Member],
        players: &[Player],
        rules: &QueueRules,
        arrived: f64,
    ) -> Option<Self> {
        let players = || members.iter().map(|member| &players[member.player as usize]);
        let zones = players().map(|player| rules.walls.zone(player)).minmax().into_option()?;
        let (lowest, highest) = players().map(Player::points).minmax().into_option()?;
        let is_too_wide = rules.parties.max_gap > 0.0 && highest - lowest > rules.parties.max_gap;
        if is_too_wide || zones.1 - zones.0 > rules.walls.reach() {
            return None;
        }
        let is_party = members.len() > 1;
        let handicap = if is_party { rules.parties.handicap } else { 0.0 };
        let terms = Terms {
            crew: wanted(members, rules.team),
            wants_mirror: is_party && rules.parties.against == Against::Parties,
        };
        let rating = mean(players().map(|player| player.rating)) + handicap;
        let mut ticket = Self { members: members.to_vec(), rating, arrived, zones, terms };
        ticket.relax(rules, arrived);
        Some(ticket)
    }

    /// When they give up.
    pub(super) fn deadline(&self, rules: &QueueRules) -> f64 {
        self.arrived + rules.window.patience
    }

    /// When they next ask for less, or give up.
    pub(super) fn next_change(&self, rules: &QueueRules) -> f64 {
        self.deadline(rules).min(self.fills_from(rules)).min(self.meets_anyone_from(rules))
    }

    /// Drops what they no longer ask for.
    pub(super) fn relax(&mut self, rules: &QueueRules, now: f64) {
        if self.fills_from(rules) <= now {
            self.terms.crew = Crew::flexible(self.members.len());
        }
        if self.meets_anyone_from(rules) <= now {
            self.terms.wants_mirror = false;
        }
    }

    fn fills_from(&self, rules: &QueueRules) -> f64 {
        let will = rules.roles.autofill && self.terms.crew.bound() > 0;
        if will { self.arrived + rules.roles.autofill_after } else { f64::INFINITY }
    }

    fn meets_anyone_from(&self, rules: &QueueRules) -> f64 {
        let will = self.terms.wants_mirror && rules.parties.relax_after > 0.0;
        if will { self.arrived + rules.parties.relax_after } else { f64::INFINITY }
    }
}

/// Everyone on the role that they want. A friend whose role is taken within the party fills another.
pub(super) fn wanted(members: &[Member], team: Crew) -> Crew {
    members.iter().fold(Crew::default(), |crew, member| {
        let on_role = member.role.map(|role| crew.with(role)).filter(|crew| crew.fits(team));
        on_role.unwrap_or(crew + Crew::flexible(1))
    })
}
