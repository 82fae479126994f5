//! What the earlier games of an evening ask of the next one.

use crate::{Fit, RoleId};

pub(crate) const MAX_EARLIER_GAMES: usize = 100;

/// A game that was played earlier tonight. Whoever is in none of its teams sat it out, whether
/// on the bench or not yet there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PlayedGame {
    /// The teams, by side.
    pub teams: Vec<Vec<PlayedSeat>>,
}

/// One player in an earlier game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PlayedSeat {
    /// As in [`Player::name`](crate::Player::name).
    pub name: String,
    /// The role played, in a game with roles.
    pub role: Option<RoleId>,
    /// How that role suited the player.
    pub fit: Fit,
}

/// How a game follows the last one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum NextGame {
    /// New teams, the bench rotated, and off-role games shared out.
    #[default]
    Fresh,
    /// The same teams. If someone has left, as few others move as a fair split allows.
    KeepTeams,
    /// As `KeepTeams`, on the other sides. Of several games, each keeps its two teams.
    SwapSides,
}

impl PlayedGame {
    /// The side and seat of the player called `name`.
    pub(crate) fn seat_of(&self, name: &str) -> Option<(usize, &PlayedSeat)> {
        let mut seats =
            self.teams.iter().enumerate().flat_map(|(side, team)| team.iter().map(move |seat| (side, seat)));
        seats.find(|(_, seat)| seat.name == name)
    }
}

/// One player's evening so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub(crate) sat_out: usize,
    /// Games off the main role, autofilled ones included.
    pub(crate) off_role: i64,
    pub(crate) autofilled: i64,
}

impl Record {
    pub(crate) fn of(name: &str, games: &[PlayedGame]) -> Self {
        let mut record = Self::default();
        for game in games {
            match game.seat_of(name) {
                None => record.sat_out += 1,
                Some((_, seat)) => {
                    record.off_role += i64::from(seat.fit != Fit::Main);
                    record.autofilled += i64::from(seat.fit == Fit::Autofill);
                }
            }
        }
        record
    }
}
