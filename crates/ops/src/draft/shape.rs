//! How many teams can be formed, and of what size. A league's drafts, auctions and cups keep to the same.

use evenmatch_balance::Rules;
use evenmatch_league::cup::{MAX_ENTRANTS, MAX_TEAM_SIZE, MAX_TEAMS};
use evenmatch_words::{Code, Problem, Result, text};
use itertools::Itertools;

use super::WORDS;

/// The teams that are asked for.
pub struct Shape {
    /// How many.
    pub teams: usize,
    /// Players in each. Without it everybody plays.
    pub size: Option<usize>,
}

impl Shape {
    /// How many of so many players get a seat.
    pub fn seats(&self, players: usize, captains: &[impl AsRef<str>], rules: &Rules) -> Result<usize> {
        let Self { teams, size } = *self;
        check_team_count(teams)?;
        check_team_size(size.unwrap_or(players.div_ceil(teams)), rules)?;
        if captains.len() > teams {
            let names = captains.iter().map(AsRef::as_ref).join(", ");
            return Err(Problem::new(Code::BadCup, text!(WORDS, "too-many-captains", names, teams)));
        }
        let seats = size.map_or(players.max(teams * rules.team_sizes().start()), |size| size * teams);
        if players < seats {
            return Err(Problem::new(
                Code::BadCup,
                text!(WORDS, "too-few-entered", teams, seats, count = players),
            ));
        }
        Ok(seats)
    }
}

/// Those on a waiting list take part only as far as they are needed, and in their order.
pub fn drop_spare_reserves<T>(entrants: &mut Vec<T>, seats: usize, is_reserve: impl Fn(&T) -> bool) {
    while let Some(last) = entrants.iter().rposition(&is_reserve).filter(|_| entrants.len() > seats) {
        entrants.remove(last);
    }
}

/// Refuses too few teams, or too many.
pub fn check_team_count(teams: usize) -> Result<()> {
    match teams {
        2..=MAX_TEAMS => Ok(()),
        _ => Err(Problem::new(Code::BadCup, text!(WORDS, "team-count", limit = MAX_TEAMS))),
    }
}

/// Refuses a size of team that the game does not have.
pub fn check_team_size(size: usize, rules: &Rules) -> Result<()> {
    let (least, most) = rules.team_sizes().into_inner();
    let most = most.min(MAX_TEAM_SIZE);
    let text = match (least..=most).contains(&size) {
        true => return Ok(()),
        false if least == most => text!(WORDS, "fixed-size", size = most, count = size),
        false => text!(WORDS, "team-size", least, most, count = size),
    };
    Err(Problem::new(Code::BadCup, text))
}

/// Refuses too many players.
pub fn check_headcount(count: usize) -> Result<()> {
    match count {
        ..=MAX_ENTRANTS => Ok(()),
        _ => Err(Problem::new(Code::TooMany, text!(WORDS, "too-many-entered", limit = MAX_ENTRANTS))),
    }
}
