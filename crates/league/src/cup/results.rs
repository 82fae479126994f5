//! Which of a cup's results count, given the matches as they now are.

use itertools::Itertools;

use super::{Bracket, Cup, CupFixture, Progress, Score};
use crate::{
    FixtureId, Game, MatchNumber, Outcome, PlayerId, Record, SeriesResult, TeamId, UsedChampion,
    champions_used,
};

/// A result that was given for a fixture. It counts while the fixture is between these teams, and needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupGame {
    /// The fixture.
    pub fixture: FixtureId,
    /// Its teams at the time.
    pub teams: [TeamId; 2],
    /// What says who won.
    pub evidence: Evidence,
    /// The champions that were typed in for it, which fill in for its scoreboard.
    pub champions: Vec<String>,
}

/// What says who won a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// A match of the league.
    Match {
        /// Its number.
        number: MatchNumber,
        /// Who played for the first team. A correction or a replay may put them on the other side.
        players: Vec<PlayerId>,
        /// Whether the league had it before the cup did.
        is_borrowed: bool,
    },
    /// The second team gave up the rest of the series. No rating moves.
    Walkover,
}

/// A cup's bracket, as its results leave it.
#[derive(Clone, Debug)]
pub struct Reckoning {
    /// The fixtures.
    pub bracket: Bracket,
    /// How they stand.
    pub progress: Progress,
    /// For each of the cup's games that counts, its index and its winner, in the order of the fixtures.
    pub counted: Vec<(usize, Option<TeamId>)>,
    /// The indices of the games that were played, and no longer count for the cup.
    pub unsettled: Vec<usize>,
}

impl CupGame {
    /// Its match, if it was played.
    pub fn number(&self) -> Option<MatchNumber> {
        match self.evidence {
            Evidence::Match { number, .. } => Some(number),
            Evidence::Walkover => None,
        }
    }

    /// Where each of its teams stands in its match.
    pub fn sides(&self, game: &Game) -> [usize; 2] {
        let Evidence::Match { players, .. } = &self.evidence else { return [0, 1] };
        let shared = |side: usize| {
            let seats = game.teams[side].seats.iter();
            seats
                .filter(|seat| [seat.player].iter().chain(&seat.formerly).any(|id| players.contains(id)))
                .count()
        };
        if shared(1) > shared(0) { [1, 0] } else { [0, 1] }
    }

    /// Its match, unless that is void or is no longer one of two teams.
    fn played<'a>(&self, records: &'a [Record]) -> Option<&'a Game> {
        let record = records.iter().find(|record| Some(record.number) == self.number())?;
        Some(&record.game).filter(|game| !record.void && game.teams.len() == 2)
    }

    /// Adds it to the score of a fixture between these teams, and gives its winner.
    fn add_to(
        &self,
        score: &mut Score,
        fixture: &CupFixture,
        teams: [TeamId; 2],
        game: Option<&Game>,
    ) -> Option<TeamId> {
        let slots = if self.teams == teams { [0, 1] } else { [1, 0] };
        let Some(game) = game else {
            score.wins[slots[0]] = fixture.wins_needed();
            return Some(self.teams[0]);
        };
        let sides = self.sides(game);
        for (slot, side) in slots.into_iter().zip(sides) {
            score.goals[slot] += game.teams[side].score.unwrap_or_default();
        }
        let winner = match game.outcome_against(sides[0], sides[1]) {
            Outcome::Win => 0,
            Outcome::Loss => 1,
            Outcome::Draw => {
                score.draws += 1;
                return None;
            }
        };
        score.wins[slots[winner]] += 1;
        Some(self.teams[winner])
    }
}

impl Cup {
    /// The matches that it was ever given.
    pub fn matches(&self) -> Vec<MatchNumber> {
        self.games.iter().filter_map(CupGame::number).collect()
    }

    /// Its bracket, if that is drawn. `records` are its [matches](Self::matches).
    pub fn reckon(&self, records: &[Record]) -> Option<Reckoning> {
        let bracket = self.plan.as_ref()?.bracket();
        let standing = self.games.iter().enumerate().filter_map(|(index, given)| {
            let game = given.played(records);
            (game.is_some() || given.evidence == Evidence::Walkover).then_some((index, given, game))
        });
        let by_fixture = standing.into_group_map_by(|(_, given, _)| given.fixture);
        let mut counted = Vec::new();
        let progress = bracket.play(|fixture, teams| {
            let mut score = Score::default();
            for &(index, given, game) in by_fixture.get(&fixture.id).into_iter().flatten() {
                if given.teams.iter().all(|team| teams.contains(team)) && !fixture.is_decided_by(&score) {
                    counted.push((index, given.add_to(&mut score, fixture, teams, game)));
                }
            }
            score
        });
        let standing = by_fixture.values().flatten().map(|&(index, ..)| index);
        let unsettled =
            standing.filter(|index| counted.iter().all(|(own, _)| own != index)).sorted().collect();
        Some(Reckoning { bracket, progress, counted, unsettled })
    }
}

impl Reckoning {
    /// The champions that each game of a fixture has used.
    pub fn champions(&self, cup: &Cup, id: FixtureId, records: &[Record]) -> Vec<Vec<UsedChampion>> {
        let given = self.games_of(cup, id).into_iter().map(|(index, _)| &cup.games[index]);
        let (games, typed): (Vec<_>, Vec<_>) =
            given.filter_map(|given| Some((given.played(records)?, given.champions.clone()))).unzip();
        champions_used(&games, &typed)
    }

    /// Its series of several games that have been played to their end.
    pub fn series_results(&self, cup: &Cup, records: &[Record]) -> Vec<SeriesResult> {
        let decided =
            self.bracket.fixtures.iter().zip(&self.progress.fixtures).filter(|(_, state)| state.is_decided);
        let results = decided.filter_map(|(fixture, _)| {
            let numbers =
                self.games_of(cup, fixture.id).into_iter().filter_map(|(index, _)| cup.games[index].number());
            SeriesResult::of_matches(fixture.best_of, &numbers.collect_vec(), &[], records)
        });
        results.collect()
    }

    /// The games that count for a fixture, oldest first, each as its index and its winner.
    pub fn games_of(&self, cup: &Cup, id: FixtureId) -> Vec<(usize, Option<TeamId>)> {
        self.counted.iter().copied().filter(|&(index, _)| cup.games[index].fixture == id).collect()
    }

    /// The fixtures that had two teams `before`, and now have others or none.
    pub fn redrawn_since(&self, before: &Self) -> Vec<FixtureId> {
        let teams = |state: &super::FixtureState| {
            state.pair().map(|pair| pair.map(|team| team.0)).map(|[a, b]| [a.min(b), a.max(b)])
        };
        let states = before.progress.fixtures.iter().zip(&self.progress.fixtures);
        let changed = states.positions(|(old, new)| old.pair().is_some() && teams(old) != teams(new));
        changed.map(|index| self.bracket.fixtures[index].id).collect()
    }
}
