//! The best seatings so far, and the score that a new one must beat.

use std::collections::HashSet;

use smallvec::{SmallVec, smallvec};

use crate::problem::{Place, Problem};
use crate::score::Score;

#[derive(Clone)]
pub(super) struct Podium<'a> {
    problem: &'a Problem,
    keep: Keep,
    entries: Vec<Entry>,
    /// Nothing at or above this is of interest.
    ceiling: Score,
}

#[derive(Clone)]
enum Keep {
    /// The best of each set of teams, for this many sets.
    Top(usize),
    /// Every game, up to a limit.
    All { limit: usize, seen: HashSet<Vec<Place>> },
    /// The first seating that turns up.
    Any,
}

/// Each player's team, numbered in order of first appearance so that sides make no difference.
type TeamMates = SmallVec<[u8; 16]>;

#[derive(Clone)]
struct Entry {
    score: Score,
    seating: SmallVec<[Place; 16]>,
    teams: TeamMates,
}

impl<'a> Podium<'a> {
    pub(super) fn top(problem: &'a Problem, count: usize, ceiling: Score) -> Self {
        Self::new(problem, Keep::Top(count), ceiling)
    }

    pub(super) fn all(problem: &'a Problem, limit: usize, ceiling: Score) -> Self {
        Self::new(problem, Keep::All { limit, seen: HashSet::new() }, ceiling)
    }

    pub(super) fn any(problem: &'a Problem, ceiling: Score) -> Self {
        Self::new(problem, Keep::Any, ceiling)
    }

    fn new(problem: &'a Problem, keep: Keep, ceiling: Score) -> Self {
        // A bound on a cost can be negative, so the ceiling must not lean on the cost.
        Self { problem, keep, entries: Vec::new(), ceiling: Score { cost: i64::MIN, ..ceiling } }
    }

    pub(super) fn problem(&self) -> &'a Problem {
        self.problem
    }

    /// Whether a seating that scores at least `bound` could still be kept.
    #[inline]
    pub(super) fn admits(&self, bound: Score) -> bool {
        bound.is_below(self.ceiling)
    }

    pub(super) fn offer(&mut self, seating: &[Place]) {
        let score = self.problem.score(seating);
        if !self.admits(score) {
            return;
        }
        let entry = Entry {
            score,
            seating: SmallVec::from_slice(seating),
            teams: team_mates(&seating[..self.problem.real_players], self.problem.teams),
        };
        match &mut self.keep {
            &mut Keep::Top(count) => self.rank(entry, count),
            Keep::All { limit, seen } => {
                // Blanks are interchangeable, so padded teams turn up more than once.
                let game = entry.teams.iter().zip(seating).map(|(&team, place)| Place { team, ..*place });
                if self.problem.real_players == seating.len() || seen.insert(game.collect()) {
                    self.entries.push(entry);
                }
                if self.entries.len() > *limit {
                    self.close();
                }
            }
            Keep::Any => {
                self.entries.push(entry);
                self.close();
            }
        }
    }

    fn rank(&mut self, entry: Entry, count: usize) {
        if let Some(twin) = self.entries.iter().position(|other| other.teams == entry.teams) {
            if self.entries[twin].score <= entry.score {
                return;
            }
            self.entries.remove(twin);
        }
        let place = self.entries.partition_point(|other| other.score <= entry.score);
        self.entries.insert(place, entry);
        // An alternative never autofills more players than the best split has to.
        let next_grade = self.entries[0].score.next_grade();
        self.entries.truncate(count.min(self.entries.partition_point(|other| other.score < next_grade)));
        self.ceiling = self.entries.get(count - 1).map_or(next_grade, |last| last.score);
    }

    fn close(&mut self) {
        self.ceiling = Score::WORST * -1;
    }

    pub(super) fn takes_any(&self) -> bool {
        matches!(self.keep, Keep::Any)
    }

    /// Whether the same teams on other roles are kept too.
    pub(super) fn takes_all(&self) -> bool {
        matches!(self.keep, Keep::All { .. })
    }

    pub(super) fn overflowed(&self) -> bool {
        matches!(self.keep, Keep::All { limit, .. } if self.entries.len() > limit)
    }

    /// Whether every place is taken by a seating as good as `floor`.
    pub(super) fn is_settled(&self, floor: Score) -> bool {
        self.ceiling.reaches(floor)
    }

    pub(super) fn best(&self) -> Option<Score> {
        self.entries.iter().map(|entry| entry.score).min()
    }

    pub(super) fn leader(&self) -> Option<&[Place]> {
        self.entries.first().map(|entry| entry.seating.as_slice())
    }

    pub(super) fn into_seatings(mut self) -> Vec<Vec<Place>> {
        self.entries.sort_by_key(|entry| entry.score);
        self.entries.into_iter().map(|entry| entry.seating.into_vec()).collect()
    }
}

fn team_mates(seating: &[Place], teams: usize) -> TeamMates {
    let mut numbers: SmallVec<[_; 8]> = smallvec![None; teams];
    let mut next = 0..=u8::MAX;
    seating
        .iter()
        .map(|place| *numbers[place.team()].get_or_insert_with(|| next.next().unwrap_or(u8::MAX)))
        .collect()
}
