//! Several games at once: mixed evenly, or an upper and a lower lobby.

use std::cmp::Reverse;

use evenmatch_balance::{Attendance, Lobby};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Event, NextRound};
use crate::PlayerId;

/// How players are shared out among games that are played at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Lobbies {
    /// Every team is as strong as every other.
    #[default]
    Mixed,
    /// The strongest play each other, then the next strongest, and so on.
    Tiered,
}

impl Event {
    /// Whether the games on offer were sorted by strength.
    pub fn is_tiered(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.tiered)
    }

    /// Where one lobby moves on alone, keeps those on the bench out of it who belong in a lobby that is still
    /// playing, as far as its seats can be filled without them. It gives their places in the lobby.
    ///
    /// `lobby` has been narrowed, and `everyone` is what it was before.
    pub fn hold_back(
        &self,
        next: &NextRound,
        everyone: &Lobby,
        ids: &[PlayerId],
        lobby: &mut Lobby,
        seats: usize,
    ) -> Vec<usize> {
        if !self.is_tiered() {
            return Vec::new();
        }
        let tables = self.tables().len();
        let own_players = next.last_players(self);
        let can_play = |lobby: &Lobby, index: usize| lobby.players[index].attendance != Attendance::MustSit;
        let ranked = (0..ids.len()).filter(|&index| can_play(everyone, index));
        let ranked = ranked.sorted_by_key(|&index| Reverse(everyone.players[index].points)).collect_vec();
        let held = next.held_tables();
        let belongs_elsewhere = |&(place, index): &(usize, usize)| {
            let player = &lobby.players[index];
            let is_in_party = lobby.parties.iter().flatten().any(|member| member.0 == index);
            let is_free = matches!(player.attendance, Attendance::Rotates | Attendance::Reserve)
                && player.pinned_team.is_none()
                && !is_in_party;
            let home = place * tables / ranked.len();
            is_free && !own_players.contains(&ids[index]) && held.contains(&home)
        };
        let spare = (0..ids.len()).filter(|&index| can_play(lobby, index)).count().saturating_sub(seats);
        // If some must fill in after all, they are those nearest the middle.
        let waiting = ranked.iter().copied().enumerate().filter(belongs_elsewhere);
        let waiting = waiting.sorted_by_key(|(place, _)| Reverse((2 * place + 1).abs_diff(ranked.len())));
        let waiting = waiting.map(|(_, index)| index).take(spare).sorted().collect_vec();
        for &index in &waiting {
            lobby.players[index].attendance = Attendance::MustSit;
        }
        waiting
    }

    /// A table's place by strength, from 0 for the upper lobby, if they were sorted so. They are made in that order,
    /// and keep their names when a bench player or a role brings two lobbies' totals level.
    pub fn level(&self, table: usize) -> Option<usize> {
        (self.is_tiered() && self.tables().len() > 1).then_some(table)
    }
}
