//! The fixtures that a plan makes.
//!
//! A cup stores its plan, and its results by the fixtures' numbers. So what a plan makes must never change.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::MAX_TEAMS;
use crate::{FixtureId, LONGEST_SERIES, TeamId};

/// How a cup finds its winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = CupFormat))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// One defeat puts a team out.
    #[default]
    Single,
    /// Two defeats do.
    Double,
    /// Every team meets every other.
    RoundRobin,
    /// A round robin in each group, whose best teams go on to single elimination.
    Groups,
}

/// All that decides a bracket.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Its kind.
    pub format: Format,
    /// The teams, the top seed first.
    pub seeds: Vec<TeamId>,
    /// The most games in a fixture.
    pub best_of: u8,
    /// The same for the final.
    pub final_best_of: u8,
    /// How many groups there are, in that format.
    pub groups: usize,
    /// How many teams go on from each.
    pub advance: usize,
    /// Whether the beaten semi-finalists of a single elimination meet.
    pub third_place: bool,
    /// Whether a champion may be played only once in a series.
    pub fearless: bool,
}

/// Why a plan makes no bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanError {
    /// A team is seeded twice, or there are too few or too many.
    Seeds,
    /// A series is not over 1 to this many games.
    Series(u8),
    /// There are not 1 to this many groups.
    Groups(usize),
    /// The teams that go on from each group are not from the first number to the second.
    Advance(usize, usize),
}

/// A part of a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A round robin, counted from 0.
    Group(usize),
    /// Among teams that have not lost.
    Upper,
    /// Among those that have lost once, in a double elimination.
    Lower,
    /// For third place.
    Third,
    /// For the cup.
    Final,
    /// A second final, if the first was a double elimination's unbeaten team's first defeat.
    Reset,
}

/// Where one of a fixture's teams comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's words document its fields")]
pub enum Slot {
    /// It is known from the start.
    Team(TeamId),
    /// It wins an earlier fixture.
    Winner(FixtureId),
    /// It loses one.
    Loser(FixtureId),
    /// It has a place in a group, both counted from 0.
    Place { group: usize, place: usize },
}

/// A series between two teams, which may not be known yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupFixture {
    /// Its place in the bracket, counted from 1. It comes after those that it depends on.
    pub id: FixtureId,
    /// Its part of the bracket.
    pub stage: Stage,
    /// Its round there, counted from 1.
    pub round: usize,
    /// The first is on the blue side in its first game.
    pub slots: [Slot; 2],
    /// The most games that it can have, not counting drawn ones where it needs a winner.
    pub best_of: u8,
}

/// A plan's fixtures. A bye is none: its team just starts in a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// In the order of play.
    pub fixtures: Vec<CupFixture>,
    /// The teams of each round robin, the top seed first.
    pub groups: Vec<Vec<TeamId>>,
    /// How many go on from each group. It is 0 if the table is the end.
    pub advance: usize,
}

impl Plan {
    /// Whether it makes a bracket.
    pub fn check(&self) -> Result<(), PlanError> {
        let teams = self.seeds.len();
        if !(2..=MAX_TEAMS).contains(&teams) || !self.seeds.iter().all_unique() {
            return Err(PlanError::Seeds);
        }
        if [self.best_of, self.final_best_of].iter().any(|games| !(1..=LONGEST_SERIES).contains(games)) {
            return Err(PlanError::Series(LONGEST_SERIES));
        }
        if self.format != Format::Groups {
            return Ok(());
        }
        if !(1..=teams / 2).contains(&self.groups) {
            return Err(PlanError::Groups(teams / 2));
        }
        let (least, most) = (2_usize.div_ceil(self.groups), teams / self.groups);
        if (least..=most).contains(&self.advance) { Ok(()) } else { Err(PlanError::Advance(least, most)) }
    }

    /// Its fixtures. The plan must have passed its check.
    pub fn bracket(&self) -> Bracket {
        let mut builder = Builder { plan: self, fixtures: Vec::new() };
        let groups = match self.format {
            Format::Single | Format::Double => Vec::new(),
            Format::RoundRobin => vec![self.seeds.clone()],
            Format::Groups => self.dealt_groups(),
        };
        builder.round_robins(&groups);
        let seeds = || draw(&self.seeds.iter().copied().map(Slot::Team).collect_vec());
        match self.format {
            Format::Single => builder.single(seeds()),
            Format::Double => builder.double(seeds()),
            Format::Groups => builder.single(self.qualifiers()),
            Format::RoundRobin => {}
        }
        let advance = if self.format == Format::Groups { self.advance } else { 0 };
        Bracket { fixtures: builder.fixtures, groups, advance }
    }

    /// The seeds go to the groups there and back again, so that the groups are alike.
    fn dealt_groups(&self) -> Vec<Vec<TeamId>> {
        let mut groups = vec![Vec::new(); self.groups];
        for (&team, group) in self.seeds.iter().zip(super::PickOrder::Snake.turns(self.groups)) {
            groups[group].push(team);
        }
        groups
    }

    /// Group winners are the top seeds, and no group's teams meet again at once if that can be helped.
    fn qualifiers(&self) -> Vec<Option<Slot>> {
        let places = (0..self.advance).cartesian_product(0..self.groups);
        let mut line = draw(&places.map(|(place, group)| Slot::Place { group, place }).collect_vec());
        let group = |slot: Option<Slot>| match slot {
            Some(Slot::Place { group, .. }) => Some(group),
            _ => None,
        };
        let opponents = (1..line.len()).step_by(2).filter(|&index| line[index].is_some()).collect_vec();
        for &index in &opponents {
            let is_rematch = |host: usize, guest: usize| group(line[host - 1]) == group(line[guest]);
            let other =
                opponents.iter().find(|&&other| !is_rematch(index, other) && !is_rematch(other, index));
            if let Some(&other) = other.filter(|_| is_rematch(index, index)) {
                line.swap(index, other);
            }
        }
        line
    }
}

impl Bracket {
    /// The fixture with this id.
    pub fn fixture(&self, id: FixtureId) -> Option<&CupFixture> {
        self.fixtures.get((id.0 as usize).checked_sub(1)?)
    }
}

/// Seeds in the line of a knockout, in which neighbours meet: 1, 8, 4, 5, 2, 7, 3, 6. `None` is a bye.
fn draw(seeds: &[Slot]) -> Vec<Option<Slot>> {
    let mut line = vec![0];
    while line.len() < seeds.len() {
        let last = 2 * line.len() - 1;
        line = line.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    line.into_iter().map(|seed| seeds.get(seed).copied()).collect()
}

/// Teams that are yet to meet, of which any may be a bye.
type Line = Vec<Option<Slot>>;

struct Builder<'a> {
    plan: &'a Plan,
    fixtures: Vec<CupFixture>,
}

impl Builder<'_> {
    fn add(&mut self, stage: Stage, round: usize, slots: [Slot; 2]) -> FixtureId {
        let id = FixtureId(self.fixtures.len() as u32 + 1);
        // A series that needs a winner is over an odd number of games.
        let best_of = match stage {
            Stage::Group(_) => self.plan.best_of,
            Stage::Final | Stage::Reset => self.plan.final_best_of | 1,
            Stage::Upper | Stage::Lower | Stage::Third => self.plan.best_of | 1,
        };
        self.fixtures.push(CupFixture { id, stage, round, slots, best_of });
        id
    }

    /// Has neighbours meet, and gives the winners and the losers.
    fn round(&mut self, stage: Stage, line: Line) -> (Line, Line) {
        let round =
            self.fixtures.iter().rfind(|fixture| fixture.stage == stage).map_or(1, |last| last.round + 1);
        let meet = |pair| match pair {
            (Some(one), Some(other)) => {
                let id = self.add(stage, round, [one, other]);
                (Some(Slot::Winner(id)), Some(Slot::Loser(id)))
            }
            (one, other) => (one.or(other), None),
        };
        line.into_iter().tuples().map(meet).unzip()
    }

    fn single(&mut self, mut line: Line) {
        let mut beaten = Vec::new();
        while line.len() > 2 {
            (line, beaten) = self.round(Stage::Upper, line);
        }
        if self.plan.third_place {
            self.round(Stage::Third, beaten);
        }
        self.round(Stage::Final, line);
    }

    fn double(&mut self, line: Line) {
        let (mut upper, mut lower) = self.round(Stage::Upper, line);
        let mut is_crossed = true;
        while upper.len() > 1 {
            (lower, _) = self.round(Stage::Lower, lower);
            let (winners, mut dropped) = self.round(Stage::Upper, upper);
            // Those who drop meet teams from the other half, whom they have not just played.
            if is_crossed {
                dropped.reverse();
            }
            is_crossed = !is_crossed;
            (lower, _) = self.round(Stage::Lower, dropped.into_iter().interleave(lower).collect());
            upper = winners;
        }
        let (winner, loser) = self.round(Stage::Final, [upper, lower].concat());
        self.round(Stage::Reset, [loser, winner].concat());
    }

    /// By the circle method, with the groups' rounds side by side.
    fn round_robins(&mut self, groups: &[Vec<TeamId>]) {
        let rounds = |teams: &Vec<TeamId>| teams.len().next_multiple_of(2) - 1;
        for round in 0..groups.iter().map(rounds).max().unwrap_or(0) {
            for (group, teams) in groups.iter().enumerate().filter(|(_, teams)| round < rounds(teams)) {
                let turning = rounds(teams);
                // The last team stays put while the others turn. If there is none, its opponent has a bye.
                let fixed = if round % 2 == 0 { [round, turning] } else { [turning, round] };
                let others = (1..=turning / 2)
                    .map(|step| [(round + step) % turning, (round + turning - step) % turning]);
                for pair in [fixed]
                    .into_iter()
                    .chain(others)
                    .filter(|pair| pair.iter().all(|&team| team < teams.len()))
                {
                    self.add(Stage::Group(group), round + 1, pair.map(|team| Slot::Team(teams[team])));
                }
            }
        }
    }
}
