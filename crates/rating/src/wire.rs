//! The serialised forms of the types that have invariants. Reading one runs its constructor's checks.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Lineup, Match, MatchError, Probability, Score, Seat, Time};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LineupFields {
    teams: Vec<Vec<Seat>>,
    first_side: Option<usize>,
    time: Option<Time>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchFields<L, R, S> {
    lineup: L,
    ranks: R,
    scores: Option<S>,
}

impl LineupFields {
    fn check(self) -> Result<Lineup, MatchError> {
        let lineup = Lineup::new(self.teams)?.at(self.time);
        match self.first_side {
            Some(team) => lineup.with_first_side(team),
            None => Ok(lineup),
        }
    }
}

impl Serialize for Lineup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let teams = self.teams().map(<[Seat]>::to_vec).collect();
        LineupFields { teams, first_side: self.first_side(), time: self.time() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Lineup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        LineupFields::deserialize(deserializer)?.check().map_err(Error::custom)
    }
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MatchFields { lineup: self.lineup(), ranks: self.ranks(), scores: self.scores() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let MatchFields { lineup, ranks, scores } =
            MatchFields::<Lineup, Vec<u32>, Vec<f64>>::deserialize(deserializer)?;
        let game = lineup.ranked(ranks).map_err(Error::custom)?;
        match scores {
            Some(scores) => game.with_scores(scores).map_err(Error::custom),
            None => Ok(game),
        }
    }
}

impl<'de> Deserialize<'de> for Probability {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(f64::deserialize(deserializer)?).ok_or_else(|| Error::custom("a chance is from 0 to 1"))
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(f64::deserialize(deserializer)?).ok_or_else(|| Error::custom("a score is from 0 to 1"))
    }
}
