//! Players' votes on a game that is open.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Queue;
use crate::{Event, PlayerId, Roster};

/// One player's word alone is never enough.
const FEWEST_VOTES: usize = 2;

/// A game as it was shown. Other teams, other sides or the next game of its series have another key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKey {
    fixture: u32,
    since: u32,
    played: usize,
}

/// What a player can vote for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    /// Blue has won.
    BlueWon,
    /// Red has won.
    RedWon,
    /// It was drawn.
    Drawn,
    /// Other teams are to play.
    Reroll,
}

/// A player's one vote on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballot {
    /// The game.
    pub game: GameKey,
    /// Who.
    pub voter: PlayerId,
    /// For what.
    pub motion: Motion,
}

/// How a motion stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poll {
    /// What it is about.
    pub motion: Motion,
    /// How many are for it.
    pub votes: usize,
    /// More than half of those who can vote.
    pub needed: usize,
}

impl Event {
    /// The key of the game at a table.
    pub fn game_key(&self, table: usize) -> Option<GameKey> {
        let fixture = *self.tables().get(table)?;
        Some(GameKey { fixture: fixture.id.0, since: fixture.since, played: fixture.games.len() })
    }

    /// The table at which that game awaits its result, if it still does.
    pub fn open_table(&self, game: GameKey) -> Option<usize> {
        self.open_tables().into_iter().find(|&table| self.game_key(table) == Some(game))
    }

    /// Those who have a seat at a table.
    pub fn players_at(&self, table: usize) -> Vec<PlayerId> {
        let game = self.offer.as_ref().and_then(|offer| offer.seating()?.games.get(table));
        game.into_iter().flatten().flatten().map(|(player, _)| *player).collect()
    }

    /// The tables that a motion at this one would change. Games that were made together are rerolled together.
    fn tables_moved(&self, table: usize, motion: Motion) -> Vec<usize> {
        if motion != Motion::Reroll {
            return vec![table];
        }
        let Some(rerolled) = self.rerolled() else { return Vec::new() };
        let mut tables = self.open_tables();
        tables.retain(|&table| rerolled.game_key(table) != self.game_key(table));
        if tables.contains(&table) { tables } else { Vec::new() }
    }
}

impl Queue {
    /// Notes a vote, in the place of the same player's last.
    pub fn vote(&mut self, ballot: Ballot) {
        self.ballots.retain(|old| old.voter != ballot.voter);
        self.ballots.push(ballot);
    }

    /// How a motion stands at a table, if it can be made there.
    pub fn poll(&self, evening: &Event, roster: &Roster, table: usize, motion: Motion) -> Option<Poll> {
        let tables = Some(evening.tables_moved(table, motion)).filter(|tables| !tables.is_empty())?;
        let games = tables.iter().filter_map(|&table| evening.game_key(table)).collect_vec();
        let seated = tables.iter().flat_map(|&table| evening.players_at(table));
        let voters = seated.filter(|&player| roster.account(player).is_some()).collect_vec();
        let is_for = |ballot: &&Ballot| {
            ballot.motion == motion && games.contains(&ballot.game) && voters.contains(&ballot.voter)
        };
        let votes = self.ballots.iter().filter(is_for).count();
        Some(Poll { motion, votes, needed: (voters.len() / 2 + 1).max(FEWEST_VOTES) })
    }
}
