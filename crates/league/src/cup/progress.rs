//! How far a bracket has come, given the score of each fixture.

use itertools::Itertools;

use super::table::{self, TableRow};
use super::{Bracket, CupFixture, Slot, Stage};
use crate::{FixtureId, TeamId};

/// How a series stands. Each pair is in the order of its fixture's slots.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// The games that each team has won.
    pub wins: [usize; 2],
    /// The games that were drawn.
    pub draws: usize,
    /// The goals, rounds or points of those games that have any.
    pub goals: [f64; 2],
}

/// How one fixture stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FixtureState {
    /// Its teams, as far as they are known.
    pub teams: [Option<TeamId>; 2],
    /// Its games so far.
    pub score: Score,
    /// Whether it needs no more.
    pub is_decided: bool,
    /// Whether it is a second final that has turned out to be of no use.
    pub is_skipped: bool,
}

/// How a bracket stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// One for each fixture, in order.
    pub fixtures: Vec<FixtureState>,
    /// Each group's table, the best first.
    pub tables: Vec<Vec<TableRow>>,
}

impl Score {
    /// How many games it has had.
    pub fn played(&self) -> usize {
        self.wins[0] + self.wins[1] + self.draws
    }
}

impl CupFixture {
    /// The games that a team must win to be sure of it.
    pub(crate) fn wins_needed(&self) -> usize {
        usize::from(self.best_of) / 2 + 1
    }

    /// Whether a series of this score needs no more games. Only one in a group can end level.
    pub fn is_decided_by(&self, score: &Score) -> bool {
        let has_run_out =
            matches!(self.stage, Stage::Group(_)) && score.played() >= usize::from(self.best_of);
        has_run_out || score.wins.iter().any(|&wins| wins >= self.wins_needed())
    }
}

impl FixtureState {
    /// Its teams, if both are known.
    pub fn pair(&self) -> Option<[TeamId; 2]> {
        Some([self.teams[0]?, self.teams[1]?])
    }

    /// Whether it awaits a game.
    pub fn is_open(&self) -> bool {
        self.pair().is_some() && !self.is_decided
    }

    /// Its winner and its loser, once it has them.
    pub fn result(&self) -> Option<[TeamId; 2]> {
        let [one, other] = self.pair().filter(|_| self.is_decided)?;
        match self.score.wins {
            [first, second] if first > second => Some([one, other]),
            [first, second] if first < second => Some([other, one]),
            _ => None,
        }
    }
}

impl Bracket {
    /// Goes through the fixtures in order, asking for the score of each whose teams are known.
    pub fn play(&self, mut score_of: impl FnMut(&CupFixture, [TeamId; 2]) -> Score) -> Progress {
        let mut progress = Progress { fixtures: Vec::with_capacity(self.fixtures.len()), tables: Vec::new() };
        let in_groups = self.fixtures.partition_point(|fixture| matches!(fixture.stage, Stage::Group(_)));
        let (group_stage, knockout) = self.fixtures.split_at(in_groups);
        for fixture in group_stage {
            progress.add(fixture, &mut score_of);
        }
        progress.tables = self.groups.iter().map(|teams| table::rank(teams, &progress.fixtures)).collect();
        for fixture in knockout {
            progress.add(fixture, &mut score_of);
        }
        progress
    }

    /// The winner of the cup.
    pub fn champion(&self, progress: &Progress) -> Option<TeamId> {
        let last = progress.fixtures.iter().rfind(|state| !state.is_skipped)?;
        match self.fixtures.last()?.stage {
            Stage::Group(_) => progress.placed(0, 0),
            _ => last.result().map(|[winner, _]| winner),
        }
    }

    /// The final place of each team that has one, counted from 1. Those that go out in one round share a place.
    pub fn places(&self, progress: &Progress) -> Vec<(TeamId, usize)> {
        let mut places = Vec::from_iter(self.champion(progress).map(|team| (team, 1)));
        let played =
            self.fixtures.iter().zip(&progress.fixtures).filter(|(_, state)| !state.is_skipped).collect_vec();
        let goes_on = |slot: Slot| played.iter().any(|(later, _)| later.slots.contains(&slot));
        let knockout = played.iter().rev().filter(|(fixture, _)| !matches!(fixture.stage, Stage::Group(_)));
        let mut next = 2;
        for ((stage, _), round) in &knockout.chunk_by(|(fixture, _)| (fixture.stage, fixture.round)) {
            let round = round.filter(|(fixture, _)| !goes_on(Slot::Loser(fixture.id))).collect_vec();
            let results = round.iter().filter_map(|(_, state)| state.result());
            if stage == Stage::Third {
                places.extend(results.clone().map(|[winner, _]| (winner, next)));
                // Until they have played, they share it.
                let waiting =
                    round.iter().filter(|(_, state)| !state.is_decided).flat_map(|(_, state)| state.teams);
                places.extend(waiting.flatten().map(|team| (team, next)));
                next += 1;
            }
            places.extend(results.map(|[_, loser]| (loser, next)));
            next += round.len();
        }
        let longest = self.groups.iter().map(Vec::len).max().unwrap_or(0);
        for place in self.advance.max(1)..longest {
            let groups = self.groups.iter().positions(|teams| place < teams.len()).collect_vec();
            places.extend(groups.iter().filter_map(|&group| Some((progress.placed(group, place)?, next))));
            next += groups.len();
        }
        places
    }
}

impl Progress {
    /// The state of the fixture with this id.
    pub fn fixture(&self, id: FixtureId) -> Option<&FixtureState> {
        self.fixtures.get((id.0 as usize).checked_sub(1)?)
    }

    /// The team at a place of a group that has played all its fixtures.
    fn placed(&self, group: usize, place: usize) -> Option<TeamId> {
        let table = self.tables.get(group)?;
        let is_complete = table.iter().all(|row| row.played() + 1 == table.len());
        table.get(place).filter(|_| is_complete).map(|row| row.team)
    }

    fn add(&mut self, fixture: &CupFixture, score_of: &mut impl FnMut(&CupFixture, [TeamId; 2]) -> Score) {
        let team_in = |slot| match slot {
            Slot::Team(team) => Some(team),
            Slot::Winner(id) => Some(self.fixture(id)?.result()?[0]),
            Slot::Loser(id) => Some(self.fixture(id)?.result()?[1]),
            Slot::Place { group, place } => self.placed(group, place),
        };
        let has_stayed_unbeaten = |state: &FixtureState| state.is_decided && state.result() == state.pair();
        let mut state = FixtureState::default();
        if fixture.stage == Stage::Reset && self.fixtures.last().is_some_and(has_stayed_unbeaten) {
            state.is_skipped = true;
        } else {
            state.teams = fixture.slots.map(team_in);
        }
        if let Some(teams) = state.pair() {
            state.score = score_of(fixture, teams);
            state.is_decided = fixture.is_decided_by(&state.score);
        }
        self.fixtures.push(state);
    }
}
