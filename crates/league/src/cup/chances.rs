//! Each team's chance in a fixture, and to win the cup.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Cup, CupFixture, Field, Progress, Reckoning, Score};
use crate::TeamId;

/// The rest of the cup is played out so often, which puts a chance within about a point of the truth...
const RUNS: usize = 10_000;
/// ...unless that would be more fixtures than this, as in a long round robin.
const MOST_FIXTURES_PLAYED: usize = 300_000;

/// What the teams' strengths say of a bracket. They leave no room for a drawn game.
#[derive(Clone, Debug)]
pub struct Chances {
    /// One team's chance to beat another in a game, by their places in the cup.
    games: Vec<Vec<f64>>,
    seed: u64,
}

fn index(team: TeamId) -> usize {
    team.0 as usize - 1
}

/// By how much a game has been won so far. It is 0 in a cup that is given no scores, whose ties they cannot break.
fn usual_margin(progress: &Progress) -> f64 {
    let scored =
        progress.fixtures.iter().map(|state| state.score).filter(|score| score.goals[0] != score.goals[1]);
    let margins = scored.clone().map(|score| (score.goals[0] - score.goals[1]).abs() / score.played() as f64);
    margins.sum::<f64>() / scored.count().max(1) as f64
}

impl Chances {
    /// For a cup's teams as they are today.
    pub fn new(cup: &Cup, field: &Field) -> Self {
        let sheets = cup.sheets(field);
        let mut games = vec![vec![0.5; sheets.len()]; sheets.len()];
        for [one, other] in (0..sheets.len()).array_combinations() {
            games[one][other] = field.chance([&sheets[one], &sheets[other]]);
            games[other][one] = 1.0 - games[one][other];
        }
        Self { games, seed: cup.seed }
    }

    /// The first team's chance to win a fixture from this score on. A series that ends level counts half.
    pub fn in_fixture(&self, fixture: &CupFixture, teams: [TeamId; 2], score: Score) -> f64 {
        if fixture.is_decided_by(&score) {
            return 0.5 + f64::from(score.wins[0].cmp(&score.wins[1]) as i8) / 2.0;
        }
        let chance = self.games[index(teams[0])][index(teams[1])];
        let after_a_win_of = |slot: usize| {
            let mut score = score;
            score.wins[slot] += 1;
            self.in_fixture(fixture, teams, score)
        };
        chance * after_a_win_of(0) + (1.0 - chance) * after_a_win_of(1)
    }

    /// Each team's chance to win the cup, in the cup's order.
    pub fn of_winning(&self, Reckoning { bracket, progress, .. }: &Reckoning) -> Vec<f64> {
        let is_over = bracket.champion(progress).is_some();
        let runs = if is_over { 1 } else { RUNS.min(MOST_FIXTURES_PLAYED / bracket.fixtures.len()) };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let usual_margin = usual_margin(progress);
        let mut titles = vec![0; self.games.len()];
        for _ in 0..runs {
            let ending = bracket.play(|fixture, teams| {
                let mut score = progress.fixture(fixture.id).map(|state| state.score).unwrap_or_default();
                while !fixture.is_decided_by(&score) {
                    let first_loses = rng.random::<f64>() >= self.games[index(teams[0])][index(teams[1])];
                    score.wins[usize::from(first_loses)] += 1;
                    score.goals[usize::from(first_loses)] += 2.0 * usual_margin * rng.random::<f64>();
                }
                score
            });
            if let Some(champion) = bracket.champion(&ending) {
                titles[index(champion)] += 1;
            }
        }
        titles.into_iter().map(|count| f64::from(count) / runs as f64).collect_vec()
    }
}
