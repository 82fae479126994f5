//! Finding the few known games that are worth laying a report over.

use std::collections::HashMap;

use evenmatch_league::{Game, PlayerId, Seconds, Team};
use itertools::Itertools;

use crate::overlay::scoreboard;
use crate::{Known, State, Strangers};

/// How many games to look at on each side of a report's time, in each list. It bounds the work for a
/// small group with a long history.
const REACH: usize = 50;

/// Who played with whom, whatever the sides.
pub(crate) type Teams = Vec<Vec<PlayerId>>;

pub(crate) fn teams(game: &Game) -> Teams {
    game.teams.iter().map(Team::players).sorted().collect()
}

/// Games with their times, in the order of those.
pub(crate) type Timeline = Vec<(Seconds, usize)>;

#[derive(Default)]
pub(crate) struct Index {
    all: Timeline,
    awaited: Vec<usize>,
    by_teams: HashMap<Teams, Timeline>,
    by_player: HashMap<PlayerId, Timeline>,
    by_scoreboard: HashMap<Vec<[u32; 3]>, Timeline>,
}

impl Index {
    /// Of the known games with these indices.
    pub(crate) fn of(known: &[Known<'_>], chosen: impl Iterator<Item = usize>) -> Self {
        let mut index = Self::default();
        for entry in chosen.map(|chosen| (known[chosen].game.played_at, chosen)).sorted() {
            let Known { game, state, .. } = known[entry.1];
            if state == State::Awaited {
                index.awaited.push(entry.1);
            }
            index.all.push(entry);
            index.by_teams.entry(teams(game)).or_default().push(entry);
            for seat in game.seats() {
                index.by_player.entry(seat.player).or_default().push(entry);
            }
            if let Some(lines) = scoreboard(game) {
                index.by_scoreboard.entry(lines).or_default().push(entry);
            }
        }
        index
    }

    /// Those that have the game's teams, its scoreboard, or enough of its players. With `by_time_alone`,
    /// a game that is mostly of strangers also finds any that are near it in time.
    pub(crate) fn like(
        &self,
        game: &Game,
        at: Seconds,
        strangers: &dyn Strangers,
        by_time_alone: bool,
    ) -> Vec<usize> {
        if self.all.is_empty() {
            return Vec::new();
        }
        let seats = game.seats().count();
        let unknown = game.seats().filter(|seat| strangers.includes(seat.player)).count();
        let is_enough = |shared: usize| 3 * (shared + unknown) > 2 * seats;
        let shared = game.seats().flat_map(|seat| around(self.by_player.get(&seat.player), at));
        let shared = shared.sorted_unstable().dedup_with_count().filter(|&(count, _)| is_enough(count));
        shared
            .map(|(_, known)| known)
            .chain(around(self.by_teams.get(&teams(game)), at))
            .chain(around(scoreboard(game).and_then(|lines| self.by_scoreboard.get(&lines)), at))
            .chain(around(Some(&self.all).filter(|_| by_time_alone && is_enough(0)), at))
            .chain(self.awaited.iter().copied())
            .collect()
    }
}

/// The entries of a timeline that are nearest to a time.
pub(crate) fn around(timeline: Option<&Timeline>, at: Seconds) -> impl Iterator<Item = usize> + use<'_> {
    let timeline = timeline.map_or(&[][..], Vec::as_slice);
    let middle = timeline.partition_point(|&(time, _)| time < at);
    timeline[middle.saturating_sub(REACH)..timeline.len().min(middle + REACH)].iter().map(|&(_, known)| known)
}
