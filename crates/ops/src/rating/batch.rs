//! Matches whose players go by name, taken in seat by seat and checked on the way.
//!
//! They lie flat, since a program may bring millions, and allocating for each costs more than rating it.

use evenmatch_import::matches::{self, Problem as Fault};
use evenmatch_rating::{Lineup, Match, PlayerId, Role, Seat, Time};
use evenmatch_words::{Code, Problem, Result, problem, text};
use indexmap::IndexSet;

use crate::Describe;
use crate::describe::MATCH_WORDS;
use crate::names::quoted;

const CHECKED: &str = "it was checked on its way in";

/// Numbered in the order in which they came.
pub(super) type Names = IndexSet<Box<str>, foldhash::fast::RandomState>;

/// Give it each team's seats, end the team, and after the last team end the match. After a refusal it is of no use.
#[derive(Default)]
pub struct Batch {
    players: Names,
    roles: Names,
    /// For each player, how many matches there were before their latest.
    last_seen: Vec<usize>,
    seats: Vec<Seat>,
    /// Where each team ends in `seats`.
    teams: Vec<usize>,
    games: Vec<Game>,
}

/// All of a match but its teams. With neither ranks nor scores, those are in the order of their finish.
#[derive(Default)]
pub struct Particulars {
    /// Lower is better.
    pub ranks: Option<Vec<f64>>,
    /// Without ranks, the highest wins.
    pub scores: Option<Vec<f64>>,
    /// The team that is at home, moves first or has the blue side.
    pub first_side: Option<usize>,
    /// When it is played.
    pub time: Option<Time>,
}

struct Game {
    /// Where it ends in `teams`.
    end: usize,
    /// Many matches have none.
    details: Option<Box<Details>>,
}

#[derive(Default, PartialEq)]
struct Details {
    places: Option<Vec<u32>>,
    scores: Option<Vec<f64>>,
    first_side: Option<usize>,
    time: Option<Time>,
}

impl Batch {
    /// Adds a player to the present team.
    #[inline]
    pub fn seat(&mut self, name: &str, role: Option<&str>) -> Result<()> {
        let role = role.map(|role| self::role(&mut self.roles, role)).transpose()?;
        let (player, game) = (number(&mut self.players, name), self.games.len());
        match self.last_seen.get_mut(player) {
            Some(last) if *last == game => return Err(repeated(name)),
            Some(last) => *last = game,
            None => self.last_seen.push(game),
        }
        self.seats.push(Seat { player: PlayerId(player as u32), role });
        Ok(())
    }

    /// Ends the present team.
    #[inline]
    pub fn end_team(&mut self) -> Result<()> {
        if self.seats.len() == self.teams.last().copied().unwrap_or(0) {
            return Err(problem!(TooFewTeams));
        }
        self.teams.push(self.seats.len());
        Ok(())
    }

    /// Ends the present match.
    #[inline]
    pub fn end_match(&mut self, Particulars { ranks, scores, first_side, time }: Particulars) -> Result<()> {
        let teams = self.teams.len() - self.games.last().map_or(0, |game| game.end);
        if teams < 2 {
            return Err(problem!(TooFewTeams));
        }
        if first_side.is_some_and(|side| side >= teams) {
            return Err(Fault::NoSuchSide { teams }.problem(Code::BadResult));
        }
        let places = matches::places(teams, ranks.as_deref(), scores.as_deref());
        let places = places.map_err(|fault| fault.problem(Code::BadResult))?;
        let details =
            Some(Details { places, scores, first_side, time }).filter(|it| *it != Details::default());
        self.games.push(Game { end: self.teams.len(), details: details.map(Box::new) });
        Ok(())
    }

    /// The seats of all its matches.
    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    pub(super) fn players(&self) -> impl Iterator<Item = &str> {
        self.players.iter().map(AsRef::as_ref)
    }

    pub(super) fn roles(&self) -> impl Iterator<Item = &str> {
        self.roles.iter().map(AsRef::as_ref)
    }

    /// `seat` turns the numbers of [`Self::players`] and [`Self::roles`] into a rater's.
    pub(super) fn matches(&self, seat: impl Fn(&Seat) -> Seat + Copy) -> impl Iterator<Item = Match> {
        let start = |team: usize| team.checked_sub(1).map_or(0, |before| self.teams[before]);
        let mut first = 0;
        self.games.iter().map(move |game| {
            let teams = std::mem::replace(&mut first, game.end)..game.end;
            let lineup =
                Lineup::new(teams.map(|team| self.seats[start(team)..self.teams[team]].iter().map(seat)));
            let none = Details::default();
            let details = game.details.as_deref().unwrap_or(&none);
            details.of(lineup.expect(CHECKED)).expect(CHECKED)
        })
    }
}

impl Details {
    #[inline]
    fn of(&self, mut lineup: Lineup) -> std::result::Result<Match, evenmatch_rating::MatchError> {
        if let Some(side) = self.first_side {
            lineup = lineup.with_first_side(side)?;
        }
        let teams = lineup.team_count() as u32;
        let game = match &self.places {
            Some(places) => lineup.at(self.time).ranked(places.iter().copied())?,
            None => lineup.at(self.time).ranked(1..teams + 1)?,
        };
        match &self.scores {
            Some(scores) => game.with_scores(scores.iter().copied()),
            None => Ok(game),
        }
    }
}

#[inline]
pub(super) fn number(names: &mut Names, name: &str) -> usize {
    names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.into()).0)
}

#[cold]
fn repeated(name: &str) -> Problem {
    problem!(RepeatedPlayer, name = quoted(name))
}

pub(super) fn role(roles: &mut Names, name: &str) -> Result<Role> {
    let too_many = |_| Problem::new(Code::TooMany, text!(MATCH_WORDS, "too-many-roles", limit = 256));
    u8::try_from(number(roles, name)).map(Role).map_err(too_many)
}

/// Says which of several matches a problem is about, counting from 1.
pub fn in_match(number: usize, problem: Problem) -> Problem {
    Problem::new(problem.code, text!(MATCH_WORDS, "in-match", number, problem = problem.text))
}
