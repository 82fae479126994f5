//! Which voice channel each player belongs in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Queue;
use crate::{Account, Event, Roster};

/// A voice channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Room(pub u64);

/// Someone who has been moved to their team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moved {
    /// Who.
    pub account: Account,
    /// Where they were before.
    pub home: Room,
    /// Where they were put, or `None` if they are to be put there again.
    pub room: Option<Room>,
}

/// Someone who is to be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VoiceMove {
    /// Who.
    pub account: Account,
    /// Where to.
    pub room: Room,
}

impl Queue {
    /// Has the players of a table moved to their teams, even those who have wandered off since.
    pub fn gather(&mut self, evening: &Event, roster: &Roster, table: usize) {
        let players = evening.players_at(table);
        for moved in &mut self.moved {
            if roster.holder_of(moved.account).is_some_and(|player| players.contains(&player.id)) {
                moved.room = None;
            }
        }
        self.called.retain(|player| !players.contains(player));
        self.called.extend(players);
    }

    /// The moves that are due, given who is in which voice channel. Each is given once, so that whoever walks
    /// out is left alone.
    pub fn take_moves(
        &mut self,
        evening: &Event,
        roster: &Roster,
        voice: &BTreeMap<Account, Room>,
    ) -> Vec<VoiceMove> {
        let wanted = self.team_rooms(evening, roster);
        let mut moves = Vec::new();
        for done in self.moved.extract_if(.., |moved| !wanted.contains_key(&moved.account)) {
            if voice.get(&done.account).is_some_and(|present| self.terms.rooms.contains(present)) {
                moves.push(VoiceMove { account: done.account, room: done.home });
            }
        }
        for (account, room) in wanted {
            let Some(&present) = voice.get(&account) else { continue };
            match self.moved.iter_mut().find(|moved| moved.account == account) {
                Some(moved) if moved.room == Some(room) => continue,
                Some(moved) => moved.room = Some(room),
                None => self.moved.push(Moved { account, home: present, room: Some(room) }),
            }
            moves.push(VoiceMove { account, room });
        }
        moves.retain(|step| voice.get(&step.account) != Some(&step.room));
        moves
    }

    /// A channel goes with its side, since players vote by the colour that they see.
    fn team_rooms(&self, evening: &Event, roster: &Roster) -> BTreeMap<Account, Room> {
        let mut wanted = BTreeMap::new();
        for table in evening.open_tables() {
            let is_called = evening.players_at(table).iter().any(|player| self.called.contains(player));
            let Some(rooms) = self.terms.rooms.chunks_exact(2).nth(table).filter(|_| is_called) else {
                continue;
            };
            let teams = evening.tables()[table].teams;
            for (team, &room) in teams.into_iter().filter_map(|id| evening.team(id)).zip(rooms) {
                let players = team.seats.iter().filter_map(|(player, _)| roster.get(*player));
                wanted.extend(players.flat_map(|player| &player.accounts).map(|&account| (account, room)));
            }
        }
        wanted
    }
}
