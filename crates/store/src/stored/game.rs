//! A match, with its trail.

use std::collections::BTreeMap;

use evenmatch_league::{self as league, PlayerId};
use serde::{Deserialize, Serialize};

use super::{both_ways, convert, is_false, optional};

/// A stored enum with the same variants as the league's. A variant that only one of them has does not compile.
macro_rules! stored_enum {
    ($name:ident { $($variant:ident),* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum $name {
            $($variant),*
        }

        impl From<league::$name> for $name {
            fn from(value: league::$name) -> Self {
                match value {
                    $(league::$name::$variant => Self::$variant),*
                }
            }
        }

        impl From<$name> for league::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),*
                }
            }
        }
    };
}

stored_enum!(Source { Entered, Sheet, Riot });
stored_enum!(Fit { Main, OffRole, Autofill });
stored_enum!(Action { Recorded, Corrected, Voided, Restored });

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    number: u32,
    game: Game,
    #[serde(default, skip_serializing_if = "is_false")]
    void: bool,
    trail: Vec<Revision>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    keys: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Revision {
    step: u32,
    at: i64,
    action: Action,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaced: Option<Game>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    keys: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undone_at: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct Game {
    played_at: i64,
    #[serde(default, skip_serializing_if = "is_false")]
    undated: bool,
    source: Source,
    teams: Vec<Team>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_side: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duration: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forecast: Option<Forecast>,
}

#[derive(Serialize, Deserialize)]
struct Forecast {
    chance: f64,
    gap: f64,
    lane_gap: f64,
}

#[derive(Serialize, Deserialize)]
struct Team {
    rank: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    seats: Vec<Seat>,
}

#[derive(Serialize, Deserialize)]
struct Seat {
    player: PlayerId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    role: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fit: Option<Fit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    prior: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    performance: Option<Box<Performance>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    formerly: Vec<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct Performance {
    champion: Option<String>,
    kills: Option<u32>,
    deaths: Option<u32>,
    assists: Option<u32>,
    cs: Option<u32>,
    gold: Option<u32>,
    damage: Option<u32>,
    vision: Option<u32>,
    at_10: Option<Lead>,
    at_15: Option<Lead>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    stats: BTreeMap<String, f64>,
}

#[derive(Serialize, Deserialize)]
struct Lead {
    gold: i64,
    xp: i64,
    cs: i64,
}

fn boxed<A, B: From<A>>(value: Option<Box<A>>) -> Option<Box<B>> {
    value.map(|value| Box::new(B::from(*value)))
}

both_ways!(Record { number, game: Into::into, void, trail: convert, keys });
both_ways!(Revision { step, at, action: Into::into, note, replaced: optional, keys, undone_at });
both_ways!(Game {
    played_at,
    undated,
    source: Into::into,
    teams: convert,
    first_side,
    duration,
    forecast: optional
});
both_ways!(Forecast { chance, gap, lane_gap });
both_ways!(Team { rank, score, seats: convert });
both_ways!(Seat { player, role, fit: optional, prior, performance: boxed, formerly });
both_ways!(Performance {
    champion,
    kills,
    deaths,
    assists,
    cs,
    gold,
    damage,
    vision,
    at_10: optional,
    at_15: optional,
    stats
});
both_ways!(Lead { gold, xp, cs });
