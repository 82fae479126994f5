//! Who played which role. A wrong role spoils a player's statistics, so doubt leaves it out.
//!
//! The evidence is taken strongest first, and weaker evidence only fills what is still open.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Game, Mode, Player, Role};

/// Every stage of the support quest items, from Spellthief's Edge to Bloodsong.
pub(super) const SUPPORT_ITEMS: RangeInclusive<u32> = 3850..=3877;

const LANES: [Role; 3] = [Role::Top, Role::Mid, Role::Bot];

/// What a file reveals about a player's role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clues {
    /// The team position that Riot states.
    pub(super) position: Option<Role>,
    /// Riot's older `lane` field, which is often wrong in custom games.
    pub(super) guessed_lane: Option<Role>,
    /// Where a timeline shows the player in the first ten minutes.
    pub(super) seen_lane: Option<Role>,
    pub(super) has_smite: Option<bool>,
    pub(super) has_support_item: bool,
    pub(super) minions: Option<u32>,
    pub(super) monsters: Option<u32>,
}

pub(super) fn assign(game: &mut Game) {
    if game.mode == Mode::Aram {
        return;
    }
    let is_same_side = |a: &Player, b: &Player| a.side == b.side;
    game.players.chunk_by_mut(is_same_side).for_each(assign_team);
    if game.players.chunk_by(is_same_side).all(sits_in_role_order) {
        for (player, role) in game.players.iter_mut().zip(Role::ALL.into_iter().cycle()) {
            player.role = Some(role);
        }
    }
}

fn assign_team(team: &mut [Player]) {
    let is_credible = positions_are_credible(team);
    for player in team.iter_mut() {
        player.role = player.clues.position.filter(|_| is_credible);
    }

    give(team, Role::Jungle, |clues| clues.has_smite == Some(true));
    give(team, Role::Jungle, |clues| {
        let farmed_the_jungle = clues.monsters.zip(clues.minions).is_some_and(|(jungle, lane)| jungle > lane);
        clues.has_smite != Some(false) && farmed_the_jungle
    });

    give(team, Role::Support, |clues| clues.has_support_item);
    // Until the jungler is known, few minions could mean either role.
    if is_taken(team, Role::Jungle) {
        let best = team.iter().filter_map(|player| player.clues.minions).max().unwrap_or(0);
        give(team, Role::Support, |clues| clues.minions.is_some_and(|minions| minions < best / 3));
    }

    if is_taken(team, Role::Jungle) && is_taken(team, Role::Support) {
        for lane in LANES {
            give(team, lane, |clues| clues.seen_lane == Some(lane));
        }
        if guessed_lanes_are_credible(team) {
            for lane in LANES {
                give(team, lane, |clues| clues.guessed_lane == Some(lane));
            }
        }
    }

    if let Ok(last) = Role::ALL.into_iter().filter(|&role| !is_taken(team, role)).exactly_one() {
        give(team, last, |_| true);
    }
}

/// Gives an open role to the one player without a role who `fits` it.
fn give(team: &mut [Player], role: Role, fits: impl Fn(&Clues) -> bool) {
    if !is_taken(team, role)
        && let Ok(player) =
            team.iter_mut().filter(|player| player.role.is_none() && fits(&player.clues)).exactly_one()
    {
        player.role = Some(role);
    }
}

fn is_taken(team: &[Player], role: Role) -> bool {
    team.iter().any(|player| player.role == Some(role))
}

/// Stated positions are believed unless one repeats, or the jungler left Smite to someone else.
fn positions_are_credible(team: &[Player]) -> bool {
    let clues = || team.iter().map(|player| &player.clues);
    let is_false_jungler =
        |clues: &Clues| clues.position == Some(Role::Jungle) && clues.has_smite == Some(false);
    let is_contradicted = clues().any(is_false_jungler) && clues().any(|clues| clues.has_smite == Some(true));
    clues().filter_map(|clues| clues.position).all_unique() && !is_contradicted
}

/// Riot's guesses are believed only when they put the three laners in three lanes.
fn guessed_lanes_are_credible(team: &[Player]) -> bool {
    let laners = team.iter().filter(|player| player.role.is_none_or(|role| LANES.contains(&role)));
    laners.map(|player| player.clues.guessed_lane).sorted().eq(LANES.map(Some))
}

/// Whether the jungler sits second, the support last, and nobody is known to be out of order. By
/// chance, both teams would sit so once in 400 games.
fn sits_in_role_order(team: &[Player]) -> bool {
    team.iter().zip(Role::ALL).all(|(player, seat)| match player.role {
        Some(role) => role == seat,
        None => LANES.contains(&seat) && player.clues.seen_lane.is_none_or(|lane| lane == seat),
    })
}
