//! Brackets, auctions and drafts, on generated fields.

#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod auctions;
mod brackets;
mod drafts;

use evenmatch_balance::{Player, Points, RoleId, Rules};
use evenmatch_league::cup::{Cup, CupEntrant, Field, Forming, PickOrder, Price};
use evenmatch_league::{Odds, PlayerId};
use itertools::Itertools;
use proptest::prelude::*;

const ODDS: Odds = Odds { slope: 0.05, usual_points: 0.0, size_power: 0.0, usual_size: None };

/// Points, and the indices of the listed roles.
type Sketch = (i16, Vec<usize>);

fn sketches(count: usize) -> impl Strategy<Value = Vec<Sketch>> {
    prop::collection::vec((1..40_i16, prop::collection::vec(0..5_usize, 0..3)), count)
}

fn id(index: usize) -> PlayerId {
    PlayerId(index as u32)
}

fn field(rules: &str, sketches: &[Sketch]) -> Field {
    let rules = Rules::builtin(rules).unwrap();
    let roles: Vec<RoleId> = rules.role_ids().collect();
    let players = sketches.iter().enumerate().map(|(index, (points, listed))| {
        let listed = listed.iter().map(|role| roles[role % roles.len()]).unique();
        (id(index), Player::new("", Points::from(*points)).with_roles(listed))
    });
    Field::new(rules.clone(), players, ODDS)
}

/// The first players are its captains.
fn cup(forming: Forming, teams: usize, seats: usize, players: usize) -> Cup {
    let order = if let Forming::Draft(order) = forming { order } else { PickOrder::Snake };
    Cup {
        forming,
        entrants: (0..players)
            .map(|index| CupEntrant { player: id(index), price: Price::default() })
            .collect(),
        teams: order.teams(&(0..teams).map(id).collect_vec(), seats),
        ..Cup::default()
    }
}
