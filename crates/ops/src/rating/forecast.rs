//! The chances in matches that are yet to be played.

use std::collections::HashMap;

use evenmatch_import::matches::{self, Label, ListedSeat, Moment, Problem};
use evenmatch_import::name;
use evenmatch_import::roster::Vocabulary;
use evenmatch_rating::{Forecast, Lineup, MatchError, PlayerId, Role, Seat};
use evenmatch_words::{Code, Result, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::history::{Empty, NAMES_LISTED};
use super::{HistoryInput, Noted, Replay, SystemChoice, in_match};
use crate::Describe;
use crate::describe::MATCH_WORDS;
use crate::names::{checked_name, find_role};

/// Over all the matches of a request.
const MAX_PAIRS: usize = 100_000;

/// Forecasts matches from a history.
pub struct ForecastRequest {
    /// The history.
    pub history: HistoryInput,
    /// The system.
    pub system: SystemChoice,
    /// At least one.
    pub upcoming: Vec<Upcoming>,
}

/// A match that is yet to be played.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Upcoming {
    /// Two or more. Whoever is not in the history counts as a new player.
    pub teams: Vec<Vec<ListedSeat>>,
    /// The team that is at home, moves first or has the blue side, counted from 0.
    pub first_side: Option<usize>,
    /// When it is played.
    pub date: Option<Moment>,
}

/// The result of `forecast`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ForecastsView {
    /// The system's name.
    pub system: &'static str,
    /// How many matches it has learned from.
    pub matches: usize,
    /// In the order of the request.
    pub forecasts: Vec<ForecastView>,
}

/// The chances in one match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = MatchForecast)]
pub struct ForecastView {
    /// The players, as the history spells them.
    pub teams: Vec<Vec<String>>,
    /// For each team, the share of the others that it is expected to beat. Of two, that is its chance to win, plus
    /// half the chance of a draw.
    pub expected: Vec<f64>,
    /// Every two teams.
    pub pairs: Vec<PairChance>,
}

/// The chance of one team against another.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PairChance {
    /// Counted from 0.
    pub team_a: usize,
    /// A later one.
    pub team_b: usize,
    /// The first one's chance to finish ahead, plus half the chance of a tie.
    pub probability: f64,
}

impl Upcoming {
    /// From teams such as `Ash,Birch=mid`.
    pub fn typed(teams: &[String], first_side: Option<usize>) -> Self {
        let seat = |text: &str| {
            let (name, role) = text.split_once('=').map_or((text, None), |(name, role)| (name, Some(role)));
            ListedSeat::WithRole { name: Label::Text(name.into()), role: role.map(|role| role.trim().into()) }
        };
        let teams = teams.iter().map(|team| team.split_terminator(',').map(seat).collect());
        Self { teams: teams.collect(), first_side, date: None }
    }

    /// `ids` has everyone, by their spelling in the request.
    fn lineup(
        &self,
        ids: &HashMap<String, PlayerId>,
        replay: &Replay,
        words: &Vocabulary<'_>,
    ) -> Result<Lineup> {
        let seat = |seat: &ListedSeat| {
            let role = seat.role().map(|word| find_role(word, &replay.rules, words)).transpose()?;
            Ok(Seat {
                player: ids[&name::clean(&seat.name())],
                role: role.map(|role| Role(role.index() as u8)),
            })
        };
        let teams: Vec<Vec<_>> =
            self.teams.iter().map(|team| team.iter().map(seat).collect()).collect::<Result<_>>()?;
        let date = self.date.as_ref().map(Moment::date).transpose();
        let time = date.map_err(|fault| fault.problem(Code::BadRequest))?.map(matches::time);
        let lineup = Lineup::new(teams).and_then(|lineup| match self.first_side {
            Some(side) => lineup.with_first_side(side),
            None => Ok(lineup),
        });
        lineup.map(|lineup| lineup.at(time)).map_err(|fault| match fault {
            MatchError::RepeatedPlayer(player) => problem!(RepeatedPlayer, name = replay.file.name(player)),
            MatchError::NoSuchTeam(_) => {
                Problem::NoSuchSide { teams: self.teams.len() }.problem(Code::BadRequest)
            }
            _ => problem!(TooFewTeams),
        })
    }
}

impl ForecastRequest {
    /// Replays the history, and forecasts.
    pub fn run(self) -> Result<Noted<ForecastsView>> {
        let Self { history, system, upcoming } = self;
        let rater = system.rater()?;
        let pairs = upcoming.iter().map(|game| game.teams.len().saturating_pow(2) / 2);
        if pairs.fold(0, usize::saturating_add) > MAX_PAIRS {
            return Err(problem!(TooMany, limit = MAX_PAIRS));
        }
        if upcoming.is_empty() {
            return Err(evenmatch_words::Problem::new(
                Code::BadRequest,
                text!(MATCH_WORDS, "nothing-to-forecast"),
            ));
        }
        let (replay, ids) = history.read_and(Empty::Allowed, |replay| admit(&upcoming, replay))?;
        let words = Vocabulary::new(&replay.rules);
        let lineups = (1..).zip(&upcoming).map(|(number, game)| match game.lineup(&ids, &replay, &words) {
            Err(problem) if upcoming.len() > 1 => Err(in_match(number, problem)),
            lineup => lineup,
        });
        let lineups: Vec<_> = lineups.try_collect()?;
        let rater = replay.finish(rater)?;
        let name = |seat: &ListedSeat| replay.file.name(ids[&name::clean(&seat.name())]).to_owned();
        let forecasts = upcoming.iter().zip(&lineups).map(|(game, lineup)| {
            let teams = game.teams.iter().map(|team| team.iter().map(name).collect());
            ForecastView::of(teams.collect(), &rater.forecast(lineup))
        });
        let view = ForecastsView {
            system: rater.settings().system().name(),
            matches: replay.file.each_match().len(),
            forecasts: forecasts.collect(),
        };
        Ok(Noted { view, notes: replay.notes.clone() })
    }
}

/// Each player's id, by their spelling in the request. A stranger may be a slip, so they are noted.
fn admit(upcoming: &[Upcoming], replay: &mut Replay) -> Result<HashMap<String, PlayerId>> {
    let seats = upcoming.iter().flat_map(|game| &game.teams).flatten();
    let spellings = seats.map(ListedSeat::name).unique_by(|name| name::clean(name)).collect_vec();
    let known = replay.file.find_each(spellings.iter().map(AsRef::as_ref));
    let mut ids = HashMap::new();
    let mut newcomers = Vec::new();
    for (spelling, known) in spellings.iter().zip(known) {
        let name = checked_name(spelling)?;
        newcomers.extend(known.is_none().then(|| name.clone()));
        ids.insert(name::clean(spelling), known.unwrap_or_else(|| replay.file.admit(name)));
    }
    if !newcomers.is_empty() {
        let names = newcomers.iter().take(NAMES_LISTED).join(", ");
        replay.notes.push(text!(MATCH_WORDS, "newcomers", names, count = newcomers.len()));
    }
    Ok(ids)
}

impl ForecastView {
    fn of(teams: Vec<Vec<String>>, forecast: &Forecast) -> Self {
        let pairs = forecast.pairs().map(|(team_a, team_b, chance)| PairChance {
            team_a,
            team_b,
            probability: chance.get(),
        });
        Self {
            expected: (0..teams.len()).map(|team| forecast.expected(team).get()).collect(),
            pairs: pairs.collect(),
            teams,
        }
    }
}
