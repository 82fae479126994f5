//! Who sits out.
//!
//! This is settled before the search and without regard to cost: a search left free would bench
//! the weakest player every game.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::evening::Record;
use crate::search::roles_can_be_filled;
use crate::setup::Setup;
use crate::{Attendance, Conflict, Lobby, NextGame, Options, PlayerId, RoleId, Rules};

/// The players who take the `seats`, in sign-up order.
pub(crate) fn choose_players(
    rules: &Rules,
    lobby: &Lobby,
    options: &Options,
    teams: usize,
    seats: usize,
) -> Result<Vec<PlayerId>, Conflict> {
    let attending = |attendance| lobby.ids().filter(move |&id| lobby[id].attendance == attendance);
    let mut playing = lobby.ids().filter(|&id| lobby[id].attendance != Attendance::MustSit).collect_vec();
    if playing.len() < seats {
        return Err(Conflict::TooFewPlayers { players: playing, needed: seats });
    }
    if attending(Attendance::MustPlay).count() > seats {
        return Err(Conflict::TooManyMustPlay { players: attending(Attendance::MustPlay).collect(), seats });
    }
    if playing.len() == seats {
        return Ok(playing);
    }

    let kept = options.earlier.last().filter(|_| options.next_game != NextGame::Fresh);
    let turns = lobby.players.iter().map(|player| {
        let stays = kept.is_some_and(|game| game.seat_of(&player.name).is_some());
        let sat_out = Record::of(&player.name, &options.earlier).sat_out;
        (
            player.attendance == Attendance::MustPlay,
            stays,
            sat_out,
            Reverse(player.attendance == Attendance::Reserve),
        )
    });
    let turns = turns.collect_vec();
    while playing.len() > seats {
        let due = playing.iter().copied().rev().min_set_by_key(|id| turns[id.0]);
        let can_be_spared = |id: &PlayerId| {
            let rest = playing.iter().copied().filter(|other| other != id).collect_vec();
            needs_no_autofill(rules, lobby, teams, seats, rest)
        };
        let sits = due.iter().copied().find(can_be_spared).unwrap_or(due[0]);
        playing.retain(|&id| id != sits);
    }
    Ok(playing)
}

fn needs_no_autofill(
    rules: &Rules,
    lobby: &Lobby,
    teams: usize,
    seats: usize,
    players: Vec<PlayerId>,
) -> bool {
    if !rules.uses_roles() {
        return true;
    }
    let takes =
        |id: PlayerId, role: RoleId| lobby[id].accepts(role) && !lobby[id].is_no_volunteer(rules, role);
    let role_sets = players
        .iter()
        .map(|&id| rules.role_ids().filter(|&role| takes(id, role)).map(|role| 1 << role.0).sum());
    // A shared role needs no more players than name it.
    let openings = rules.role_ids().zip(rules.roles()).map(|(id, role)| {
        let takers = lobby
            .ids()
            .filter(|&player| lobby[player].attendance != Attendance::MustSit && takes(player, id));
        let wanted = role.wanted_slots() * teams;
        if role.shared { wanted.min(takers.count()) } else { wanted }
    });
    let openings = openings.collect_vec();
    if !roles_can_be_filled(role_sets, &openings) {
        return false;
    }
    // Parties and pins can force an autofill too. That shows only once the players are settled,
    // and only for two teams is it quick to see.
    let settled = players.len() == seats && teams == 2;
    !settled || !crate::search::needs_autofill(&Setup::new(rules, lobby, teams, players, 0).problem())
}
