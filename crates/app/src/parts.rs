//! The parts of a correction.

use evenmatch_league::{Game, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Who;

/// A player, and the team that they were really in.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Who.
    pub player: Who,
    /// Counted from 0.
    pub team: usize,
}

/// Something that a match may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchPart {
    /// The teams' scores.
    Scores,
    /// Every line of the scoreboard.
    Scoreboard,
    /// Every role.
    Roles,
    /// How long it took.
    Duration,
}

impl MatchPart {
    pub(crate) fn clear(self, game: &mut Game) {
        match self {
            Self::Scores => game.teams.iter_mut().for_each(|team| team.score = None),
            Self::Scoreboard => game.seats_mut().for_each(|seat| seat.performance = None),
            Self::Roles => {
                game.seats_mut().for_each(|seat| *seat = Seat { role: None, fit: None, ..seat.clone() })
            }
            Self::Duration => game.duration = None,
        }
    }
}
