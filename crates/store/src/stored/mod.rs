//! What is written to a database or an export. These types are the format: a key here is never
//! renamed or taken out, whatever becomes of the league's types or the API's.

mod controls;
mod cup;
mod event;
mod format1;
mod game;
mod player;
mod queue;

use evenmatch_league::{PlayerId, Ranking};
use serde::{Deserialize, Serialize};

pub(crate) use self::controls::without_controls;
pub(crate) use self::cup::Cup;
pub(crate) use self::event::{Event, Fixture, Team};
pub(crate) use self::format1::Evening;
pub(crate) use self::game::Record;
pub(crate) use self::player::Player;
pub(crate) use self::queue::Queue;

/// Conversions both ways between a stored struct and the league's. Each field is named, with the
/// function that converts it if it needs one, so a field that only one of them has does not compile.
macro_rules! both_ways {
    ($name:ident { $($fields:tt)* }) => {
        both_ways!($name = $name { $($fields)* });
    };
    ($stored:ident = $($name:ident)::+ { $($fields:tt)* }) => {
        both_ways!(@from evenmatch_league::$($name)::+ => $stored { $($fields)* });
        both_ways!(@from $stored => evenmatch_league::$($name)::+ { $($fields)* });
    };
    (@from $from:ty => $to:ty { $($field:ident $(: $convert:expr)?),* }) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                Self { $($field: $($convert)?(value.$field)),* }
            }
        }
    };
}
use both_ways;

pub(crate) fn convert<A, B: From<A>>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}

fn optional<A, B: From<A>>(value: Option<A>) -> Option<B> {
    value.map(B::from)
}

fn yes() -> bool {
    true
}

fn is_false(flag: &bool) -> bool {
    !flag
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Settings {
    rules: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    former_rules: Option<String>,
    /// The rating library keeps this form for good.
    rating: evenmatch_rating::Settings,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ranking: Option<Ranking>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    min_games: Option<u32>,
    champion_pool: f64,
    #[serde(default = "yes")]
    scoreboards: bool,
    #[serde(default)]
    seasons: Vec<Season>,
    #[serde(default)]
    simulated: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    readings: Vec<SheetReading>,
}

#[derive(Serialize, Deserialize)]
struct SheetReading {
    width: usize,
    header: String,
    columns: Vec<(String, String)>,
    dates: Option<String>,
    lists: Option<bool>,
    sides: Option<bool>,
    join_rows: Option<bool>,
}

#[derive(Serialize, Deserialize)]
struct Season {
    name: String,
    starts_at: i64,
}

/// In an export. A database has a row for each of its topics.
#[derive(Serialize, Deserialize)]
pub(crate) struct Vote {
    number: u32,
    voter: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fair: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mvp: Option<PlayerId>,
}

both_ways!(Settings {
    rules,
    former_rules,
    rating,
    ranking,
    min_games,
    champion_pool,
    scoreboards,
    seasons: convert,
    simulated,
    readings: convert
});
both_ways!(SheetReading { width, header, columns, dates, lists, sides, join_rows });
both_ways!(Season { name, starts_at });
both_ways!(Vote { number, voter, fair, mvp });
