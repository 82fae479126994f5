//! Reads back the JSON of an earlier balance, as a game that was played.

use evenmatch_balance::{Fit, PlayedGame, PlayedSeat, Rules};
use serde::Deserialize;

use crate::{file, name};

/// Why a file is not an earlier result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EarlierError {
    #[error("this is not the JSON of a balance: {detail}")]
    NotABalance { detail: String },
    #[error("that balance found no split")]
    NoSplit,
    #[error("the role {role:?} belongs to another rule set")]
    OtherRules { role: String },
}

#[derive(Deserialize)]
struct Balance {
    splits: Vec<Split>,
}

#[derive(Deserialize)]
struct Split {
    teams: Vec<Team>,
}

#[derive(Deserialize)]
struct Team {
    players: Vec<Seat>,
}

#[derive(Deserialize)]
struct Seat {
    name: String,
    role: Option<String>,
    #[serde(default)]
    off_role: bool,
    #[serde(default)]
    autofill: bool,
}

/// The first split of each balance in the file, which may hold several one after another.
pub fn read(bytes: &[u8], rules: &Rules) -> Result<Vec<PlayedGame>, EarlierError> {
    let text = file::decode(bytes);
    let game = |balance: serde_json::Result<Balance>| {
        let balance = balance.map_err(|error| EarlierError::NotABalance { detail: error.to_string() })?;
        let split = balance.splits.into_iter().next().ok_or(EarlierError::NoSplit)?;
        let team = |team: Team| team.players.into_iter().map(|seat| seat.played(rules)).collect();
        Ok(PlayedGame { teams: split.teams.into_iter().map(team).collect::<Result<_, _>>()? })
    };
    let games: Vec<_> =
        serde_json::Deserializer::from_str(&text).into_iter().map(game).collect::<Result<_, _>>()?;
    if games.is_empty() { Err(EarlierError::NoSplit) } else { Ok(games) }
}

impl Seat {
    fn played(self, rules: &Rules) -> Result<PlayedSeat, EarlierError> {
        let role = self.role.filter(|_| rules.uses_roles());
        let role =
            role.map(|role| rules.role_id(&role).ok_or(EarlierError::OtherRules { role })).transpose()?;
        let fit = match self {
            Self { autofill: true, .. } => Fit::Autofill,
            Self { off_role: true, .. } => Fit::OffRole,
            _ => Fit::Main,
        };
        Ok(PlayedSeat { name: name::clean(&self.name), role, fit })
    }
}
