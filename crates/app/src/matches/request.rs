//! The parts of a request that describe a game, and their checks.

use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_import::roster::Vocabulary;
use evenmatch_import::statistics::{MAX_FIGURE, StatisticWords};
use evenmatch_league::{Game, MatchNumber, Performance, PlayerId, Seat, Seconds, Team};
use evenmatch_ops::names::{find_role, quoted, role_id};
use evenmatch_words::{Action, Code, PROBLEMS, Problem, Result, problem, text};
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::scoreboard::checked_performance;
use crate::Who;
use crate::people::Directory;

const DRAW: [&str; 4] = ["draw", "tie", "무승부", "무"];
pub(super) const MAX_SEATS: usize = 1000;

/// One player in a team.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatRequest {
    /// Who.
    pub player: Who,
    /// The role, as a roster would write it.
    pub role: Option<String>,
    /// Their line of the scoreboard.
    pub performance: Option<Performance>,
}

impl<W: Into<Who>> From<W> for SeatRequest {
    fn from(player: W) -> Self {
        Self { player: player.into(), role: None, performance: None }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    /// This team won, counted from 0, and the others tie behind it.
    Winner(usize),
    /// All teams tie.
    Draw,
    /// A place for each team. Lower is better.
    Ranks(Vec<u32>),
}

impl GameResult {
    /// From what someone typed: a side, a team's number counted from 1, or a word for a draw.
    pub fn from_word(word: &str, rules: &Rules) -> Result<Self> {
        if DRAW.contains(&name::key(word).as_str()) {
            return Ok(Self::Draw);
        }
        Vocabulary::new(rules)
            .side(word)
            .map(Self::Winner)
            .ok_or_else(|| problem!(BadWinner, word = quoted(word)))
    }

    /// The scores in what someone typed, such as `5-3` or `2:2`, with the result that they give.
    pub fn from_scores(text: &str) -> Option<(Self, Vec<f64>)> {
        let score = |part: &str| part.trim().parse().ok().filter(|score: &f64| score.is_finite());
        let scores: Vec<f64> = text.split(['-', ':', '–', '대']).map(score).collect::<Option<_>>()?;
        let ahead_of = |score: &f64| scores.iter().filter(|other| *other > score).count() as u32;
        let result = match scores[..] {
            [] | [_] => return None,
            [blue, red] if blue == red => Self::Draw,
            [blue, red] => Self::Winner(usize::from(red > blue)),
            _ => Self::Ranks(scores.iter().map(|score| ahead_of(score) + 1).collect()),
        };
        Some((result, scores))
    }

    pub(crate) fn apply(&self, game: &mut Game) -> Result<()> {
        let teams = game.teams.len();
        let ranks = match self {
            Self::Winner(winner) if *winner < teams => {
                (0..teams).map(|team| if team == *winner { 1 } else { 2 }).collect()
            }
            Self::Draw => vec![1; teams],
            Self::Ranks(ranks) if ranks.len() == teams => ranks.clone(),
            _ => return Err(problem!(BadResult, teams)),
        };
        for (team, rank) in game.teams.iter_mut().zip(ranks) {
            team.rank = rank;
        }
        Ok(())
    }
}

/// Gives each team its score, if there are new ones, and checks that the scores fit the result.
pub(crate) fn set_scores(game: &mut Game, scores: Option<&[f64]>) -> Result<()> {
    let teams = game.teams.len();
    if let Some(scores) = scores {
        if scores.len() != teams || !scores.iter().all(|score| score.abs() <= MAX_FIGURE) {
            return Err(problem!(BadScores, teams));
        }
        for (team, &score) in game.teams.iter_mut().zip(scores) {
            team.score = Some(score);
        }
    }
    // Equal scores can still have a winner, as after penalties.
    let contradicts = |(a, b): (&Team, &Team)| {
        let is_behind = a.score.zip(b.score).is_some_and(|(a, b)| a < b);
        is_behind && (a.rank < b.rank || (teams == 2 && a.rank == b.rank))
    };
    if !game.teams.iter().cartesian_product(&game.teams).any(contradicts) {
        return Ok(());
    }
    if scores.is_some() {
        return Err(problem!(BadScores, teams));
    }
    let scores = game.teams.iter().filter_map(|team| team.score).join("-");
    Err(Problem::new(Code::BadScores, text!(PROBLEMS, "against-the-scores", scores)).with(Action::GiveScores))
}

pub(super) fn checked_time(time: Timestamp, now: Seconds) -> Result<Seconds> {
    if time.as_second() <= now + Game::MAX_AHEAD {
        Ok(time.as_second())
    } else {
        Err(problem!(FutureDate, time))
    }
}

impl Directory {
    /// As [`Self::find`], and an erased player too, by their number or their label, if they are in the game.
    fn find_in(&self, who: &Who, game: Option<&Game>) -> Result<PlayerId> {
        let nameless = match who {
            Who::Id(id) => Some(PlayerId(*id)),
            Who::Name(label) => self.erased(label),
        };
        nameless
            .filter(|&id| game.is_some_and(|game| game.find(id).is_some()))
            .map_or_else(|| self.find(who), Ok)
    }

    /// The player whom a seat is for, perhaps in a game that is being corrected. With `create`, an unknown
    /// name is a new player.
    pub(super) fn seated(&mut self, who: &Who, create: bool, game: Option<&Game>) -> Result<PlayerId> {
        match (who, self.find_in(who, game)) {
            (Who::Name(name), Err(unknown))
                if create && matches!(unknown.code, Code::NoSuchPlayer | Code::NoSuchPlayerBut) =>
            {
                self.create(name)
            }
            (_, found) => found,
        }
    }

    /// The teams that a request names, all tied.
    pub(crate) fn teams(&mut self, teams: &[Vec<SeatRequest>], create_players: bool) -> Result<Vec<Team>> {
        self.teams_of(teams, create_players, None)
    }

    /// As [`Self::teams`], perhaps for a game that is being corrected.
    pub(super) fn teams_of(
        &mut self,
        teams: &[Vec<SeatRequest>],
        create_players: bool,
        game: Option<&Game>,
    ) -> Result<Vec<Team>> {
        if teams.iter().map(|team| team.len().max(1)).sum::<usize>() > MAX_SEATS {
            return Err(problem!(TooManySeats, limit = MAX_SEATS));
        }
        let rules = self.rules.clone();
        let vocabulary = std::cell::LazyCell::new(|| Vocabulary::new(&rules));
        let words = std::cell::LazyCell::new(|| StatisticWords::new(&rules));
        let mut seat = |request: &SeatRequest| {
            let player = self.seated(&request.player, create_players, game)?;
            // A sheet may have given the game roles that the rule set lacks.
            let is_in_game = |word: &str| {
                game.is_some_and(|game| game.seats().any(|seat| seat.role.as_deref() == Some(word)))
            };
            let role = |word: &str| match find_role(word, &rules, &vocabulary) {
                Err(_) if is_in_game(word) => Ok(word.to_owned()),
                found => found.map(|role| role_id(&rules, role)),
            };
            let role = request.role.as_deref().map(role).transpose()?;
            let performance =
                request.performance.as_ref().map(|line| checked_performance(line, &words)).transpose()?;
            let fit = role.as_ref().and_then(|role| self.roster().get(player)?.fit(role));
            Ok(Seat { fit, performance, ..Seat::new(player, role) })
        };
        teams
            .iter()
            .map(|team| Ok(Team::new(1, team.iter().map(&mut seat).collect::<Result<_>>()?)))
            .collect()
    }

    /// The seat in match `number` of the player whom a request names.
    pub(super) fn seat_of<'a>(
        &self,
        who: &Who,
        game: &'a mut Game,
        number: MatchNumber,
    ) -> Result<&'a mut Seat> {
        let player = self.find_in(who, Some(game))?;
        game.seats_mut()
            .find(|seat| seat.player == player)
            .ok_or_else(|| problem!(NotInMatch, name = self.name(player), number))
    }
}
