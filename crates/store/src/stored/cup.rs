//! A cup, with its draft or its auction.

use std::collections::BTreeMap;

use evenmatch_balance::Points;
use evenmatch_league::PlayerId;
use evenmatch_league::cup::{self, Format, PickOrder};
use serde::{Deserialize, Serialize};

use super::event::{Lineup, Rewrap, each, pair};
use super::{both_ways, convert, optional};

#[derive(Serialize, Deserialize)]
pub(crate) struct Cup {
    id: u32,
    name: String,
    created_at: i64,
    seed: u64,
    revision: u32,
    forming: Forming,
    entrants: Vec<Entrant>,
    teams: Vec<Team>,
    moves: Vec<Move>,
    price_table: Vec<PriceRow>,
    cap: Option<Points>,
    plan: Option<Plan>,
    games: Vec<Game>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Forming {
    Balanced,
    ByHand,
    /// The API has this form too, and keeps it for good.
    Draft(PickOrder),
    Auction {
        step: Points,
        budget: Points,
    },
}

#[derive(Serialize, Deserialize)]
struct Entrant {
    player: PlayerId,
    price: Price,
}

#[derive(Serialize, Deserialize)]
struct Price {
    usual: Points,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    by_role: BTreeMap<String, Points>,
}

#[derive(Serialize, Deserialize)]
struct PriceRow {
    span: Option<[Points; 2]>,
    any_role: Option<Points>,
    by_role: BTreeMap<String, Points>,
}

#[derive(Serialize, Deserialize)]
struct Team {
    id: u32,
    name: String,
    captain: Option<PlayerId>,
    size: usize,
    seats: Lineup,
    budget: Points,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Move {
    Called(PlayerId),
    Bid { team: u32, amount: Points },
    Unsold(PlayerId),
    Signed { team: u32, player: PlayerId, price: Points },
    Traded([PlayerId; 2]),
}

#[derive(Serialize, Deserialize)]
struct Plan {
    /// The API has this form too, and keeps it for good.
    format: Format,
    seeds: Vec<u32>,
    best_of: u8,
    final_best_of: u8,
    groups: usize,
    advance: usize,
    third_place: bool,
    fearless: bool,
}

#[derive(Serialize, Deserialize)]
struct Game {
    fixture: u32,
    teams: [u32; 2],
    evidence: Evidence,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    champions: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Evidence {
    Match { number: u32, players: Vec<PlayerId>, is_borrowed: bool },
    Walkover,
}

/// As `both_ways`, for enums whose variants have the same names and fields.
macro_rules! variants {
    ($name:ident { $($pattern:ident $fields:tt => $variant:ident $values:tt;)* }) => {
        impl From<cup::$name> for $name {
            fn from(value: cup::$name) -> Self {
                match value {
                    $(cup::$name::$pattern $fields => Self::$variant $values,)*
                }
            }
        }

        impl From<$name> for cup::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$pattern $fields => Self::$variant $values,)*
                }
            }
        }
    };
}

variants!(Forming {
    Balanced{} => Balanced{};
    ByHand{} => ByHand{};
    Draft(order) => Draft(order);
    Auction { step, budget } => Auction { step, budget };
});
variants!(Move {
    Called(player) => Called(player);
    Bid { team, amount } => Bid { team: team.rewrap(), amount };
    Unsold(player) => Unsold(player);
    Signed { team, player, price } => Signed { team: team.rewrap(), player, price };
    Traded(players) => Traded(players);
});
variants!(Evidence {
    Match { number, players, is_borrowed } => Match { number, players, is_borrowed };
    Walkover{} => Walkover{};
});

both_ways!(
    Cup = cup::Cup {
        id: Rewrap::rewrap,
        name,
        created_at,
        seed,
        revision,
        forming: Into::into,
        entrants: convert,
        teams: convert,
        moves: convert,
        price_table: convert,
        cap,
        plan: optional,
        games: convert
    }
);
both_ways!(Entrant = cup::CupEntrant { player, price: Into::into });
both_ways!(Price = cup::Price { usual, by_role });
both_ways!(PriceRow = cup::PriceRow { span, any_role, by_role });
both_ways!(Team = cup::CupTeam { id: Rewrap::rewrap, name, captain, size, seats, budget });
both_ways!(
    Plan = cup::Plan { format, seeds: each, best_of, final_best_of, groups, advance, third_place, fearless }
);
both_ways!(Game = cup::CupGame { fixture: Rewrap::rewrap, teams: pair, evidence: Into::into, champions });
