//! Everyone's rating after a history, and the forecasts made on the way.

use std::collections::HashMap;

use evenmatch_rating::{
    Forecast, Learned, PlayerId, Probability, RankNames, Rater, Role, Settings, Standing, System,
};
use evenmatch_words::Result;
use itertools::{Either, Itertools};
use serde::Serialize;
use utoipa::ToSchema;

use super::history::refused;
use super::{HistoryInput, Replay, SystemChoice};

/// Rates the players of a history.
pub struct RateRequest {
    /// The history.
    pub history: HistoryInput,
    /// The system.
    pub system: SystemChoice,
    /// Keeps the forecast that was made before each match.
    pub predictions: bool,
}

/// A history that has been rated.
pub struct Rated {
    /// The ratings.
    pub view: RatingsView,
    /// The history.
    pub replay: Replay,
    forecasts: Vec<Foreseen>,
}

/// A match's forecast. Between two teams it is one number, while a field's pairs are too many to keep.
enum Foreseen {
    Pair(Probability),
    Field(Box<Forecast>),
}

impl Foreseen {
    fn new(forecast: Forecast) -> Self {
        if forecast.team_count() == 2 {
            Self::Pair(forecast.chance(0, 1))
        } else {
            Self::Field(Box::new(forecast))
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize, Probability)> {
        match self {
            Self::Pair(chance) => Either::Left(std::iter::once((0, 1, *chance))),
            Self::Field(forecast) => Either::Right(forecast.pairs()),
        }
    }
}

/// The chance of one team against another, from earlier matches alone.
#[derive(Serialize, ToSchema)]
#[schema(as = PairPrediction)]
pub struct Prediction {
    /// The file's label for the match.
    #[serde(rename = "match")]
    pub label: String,
    /// The file's label for one team.
    pub team_a: String,
    /// The same for the other.
    pub team_b: String,
    /// The first one's chance to win, plus half the chance of a draw.
    pub probability: f64,
}

/// The result of `rate`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RatingsView {
    /// The system's name.
    pub system: &'static str,
    /// How many matches were rated.
    pub matches: usize,
    /// What `auto` found out about the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    pub learned: Option<Learned>,
    /// Everyone, best first.
    pub players: Vec<PlayerView>,
}

/// One player, as of their last match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = RatedPlayer)]
pub struct PlayerView {
    /// Their name.
    pub name: String,
    /// Their rating.
    pub rating: f64,
    /// How many matches they played.
    pub matches: u32,
    /// How many of them they finished first in, alone.
    pub wins: u32,
    /// How many were level all round.
    pub draws: u32,
    /// One standard deviation of the rating, in the systems that keep one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncertainty: Option<f64>,
    /// Their visible points, if those are on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visible: Option<f64>,
    /// The name of their rank, on the ladder at its default range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The roles that they played, where the system tells roles apart.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<RoleView>,
}

/// A player in one role.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = RatedRole)]
pub struct RoleView {
    /// The role's id in the rule set.
    pub role: String,
    /// What is added to the player's rating in this role.
    pub offset: f64,
    /// How many matches they played in it.
    pub matches: u32,
}

impl RateRequest {
    /// Replays the history.
    pub fn run(self) -> Result<Rated> {
        let rater = self.system.rater()?;
        let replay = self.history.read()?;
        let mut rater = replay.start(rater)?;
        let mut forecasts = Vec::new();
        for game in replay.rated() {
            if self.predictions {
                forecasts.push(Foreseen::new(rater.forecast(game.lineup())));
            }
            rater.record(&game).map_err(refused)?;
        }
        Ok(Rated { view: RatingsView::of(&replay, rater), replay, forecasts })
    }
}

impl Rated {
    /// One for each pair of teams in each match, if they were asked for.
    pub fn predictions(&self) -> impl Iterator<Item = Prediction> {
        self.replay.file.each_match().zip(&self.forecasts).flat_map(|(game, forecast)| {
            forecast.pairs().map(move |(a, b, chance)| Prediction {
                label: game.label.clone(),
                team_a: game.teams[a].label.clone(),
                team_b: game.teams[b].label.clone(),
                probability: chance.get(),
            })
        })
    }
}

impl RatingsView {
    /// The standings of a rater that has recorded the whole replay.
    pub(super) fn of(replay: &Replay, rater: Rater) -> Self {
        let mut records = vec![(0, 0); replay.file.players().len()];
        for game in replay.file.each_match() {
            let firsts = game.teams.iter().min_set_by_key(|team| team.rank);
            let is_level = firsts.len() == game.teams.len();
            for team in &firsts {
                for seat in &team.seats {
                    let (wins, draws) = &mut records[seat.player.index()];
                    *wins += u32::from(firsts.len() == 1);
                    *draws += u32::from(is_level);
                }
            }
        }
        let titles = (rater.settings() == Settings::from(System::Ladder)).then(RankNames::ladder);
        let (system, learned, standings) =
            (rater.settings().system().name(), rater.learned(), rater.standings());
        let roles = standings.iter().map(|line| (line.player, role_views(replay, &rater, line.player)));
        let mut roles: HashMap<_, _> = roles.filter(|(_, roles)| !roles.is_empty()).collect();
        // In a large pool it is as large as the views.
        drop(rater);
        let view = |Standing { player, estimate, visible, matches, .. }| PlayerView {
            name: replay.file.name(player).to_owned(),
            rating: estimate.rating.0,
            matches,
            wins: records[player.index()].0,
            draws: records[player.index()].1,
            uncertainty: estimate.uncertainty.map(|points| points.0),
            visible: visible.map(|points| points.0),
            title: titles.as_ref().and_then(|titles| titles.name(estimate.rating)).map(str::to_owned),
            roles: roles.remove(&player).unwrap_or_default(),
        };
        Self {
            system,
            matches: replay.file.each_match().len(),
            learned,
            players: standings.into_iter().map(view).collect(),
        }
    }
}

fn role_views(replay: &Replay, rater: &Rater, player: PlayerId) -> Vec<RoleView> {
    let roles = replay.rules.roles().iter().zip(0..=u8::MAX).filter_map(|(role, index)| {
        let learned = rater.role_offset(player, Role(index)).filter(|learned| learned.matches > 0)?;
        Some(RoleView { role: role.id.clone(), offset: learned.offset.0, matches: learned.matches })
    });
    roles.collect()
}
