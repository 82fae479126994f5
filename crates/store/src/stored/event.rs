//! An event. In a database its teams and fixtures have rows of their own, and in an export they are part of it.

use std::collections::BTreeMap;

use evenmatch_balance::{Attendance, Lean, NextGame, Points};
use evenmatch_league::{EventId, FixtureId, Lobbies, PlayerId, TeamId};
use serde::{Deserialize, Serialize};

use super::{both_ways, convert, is_false, optional};

/// Players, each with the id of their role.
pub(super) type Lineup = Vec<(PlayerId, Option<String>)>;

#[derive(Serialize, Deserialize)]
pub(crate) struct Event {
    id: u32,
    active_at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_at: Option<i64>,
    ended_at: Option<i64>,
    entrants: Vec<Entrant>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    newcomers: Vec<(PlayerId, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    departures: Vec<Departure>,
    parties: Vec<Vec<PlayerId>>,
    apart: Vec<Vec<PlayerId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wishes: Vec<Wish>,
    #[serde(default, skip_serializing_if = "is_mixed")]
    lobbies: Lobbies,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) teams: Vec<Team>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) fixtures: Vec<Fixture>,
    rounds: Vec<Round>,
    offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dismissed: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<Contender>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lineups_due: Vec<(u32, Team)>,
    offers: u32,
    ids_taken: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entrant {
    player: PlayerId,
    /// The balancing library keeps this form for good.
    attendance: Attendance,
    pinned_role: Option<String>,
    pinned_team: Option<usize>,
    #[serde(default, skip_serializing_if = "is_false")]
    late: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from_game: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    leaves_after: Option<usize>,
    #[serde(default, skip_serializing_if = "is_false")]
    grouped_by_hand: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    signed_up_by: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    claimed_tier: Option<String>,
    #[serde(default, skip_serializing_if = "is_false")]
    captain: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queued_roles: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Wish {
    players: Vec<PlayerId>,
    apart: bool,
    listed: bool,
}

#[derive(Serialize, Deserialize)]
struct Departure {
    entrant: Entrant,
    place: usize,
    after: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Team {
    id: u32,
    seats: Lineup,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Fixture {
    id: u32,
    teams: [u32; 2],
    best_of: u8,
    games: Vec<FixtureGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    voided: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_false")]
    fearless: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    typed_champions: Vec<Vec<String>>,
    follows: Option<u32>,
    odds: Odds,
    since: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Odds {
    Slope(f64),
    Curve { slope: f64, usual_points: f64, size_power: f64, usual_size: Option<f64> },
}

impl From<evenmatch_league::Odds> for Odds {
    fn from(odds: evenmatch_league::Odds) -> Self {
        let evenmatch_league::Odds { slope, usual_points, size_power, usual_size } = odds;
        Self::Curve { slope, usual_points, size_power, usual_size }
    }
}

impl From<Odds> for evenmatch_league::Odds {
    fn from(odds: Odds) -> Self {
        match odds {
            Odds::Slope(slope) => Self { slope, usual_points: 0.0, size_power: 0.0, usual_size: None },
            Odds::Curve { slope, usual_points, size_power, usual_size } => {
                Self { slope, usual_points, size_power, usual_size }
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct FixtureGame {
    number: u32,
    winner: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct Round {
    fixtures: Vec<u32>,
    games: Vec<u32>,
    elsewhere: Vec<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct Offer {
    id: u32,
    seed: u64,
    optimal: bool,
    fixtures: Vec<u32>,
    seatings: Vec<Seating>,
    by_hand: bool,
    chosen: usize,
    contenders: Vec<Contender>,
    parties: Vec<Vec<PlayerId>>,
    apart: Vec<Vec<PlayerId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wishes: Vec<Wish>,
    odds: Odds,
    lane_weight: f64,
    off_role_cost: Points,
    /// The balancing library keeps this form for good, and the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lean: Option<Lean>,
    #[serde(default, skip_serializing_if = "is_fresh")]
    next_game: NextGame,
    #[serde(default, skip_serializing_if = "is_false")]
    tiered: bool,
}

fn is_mixed(lobbies: &Lobbies) -> bool {
    *lobbies == Lobbies::Mixed
}

fn is_fresh(next_game: &NextGame) -> bool {
    *next_game == NextGame::Fresh
}

#[derive(Serialize, Deserialize)]
struct Seating {
    games: Vec<[Lineup; 2]>,
    spare: Option<Lineup>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Contender {
    pub(super) player: PlayerId,
    points: Points,
    role_points: BTreeMap<String, Points>,
    main_roles: Vec<String>,
    other_roles: Vec<String>,
    pinned_role: Option<String>,
    #[serde(default, skip_serializing_if = "is_false")]
    locked: bool,
    pinned_team: Option<usize>,
    unranked: bool,
}

/// A value that the league wraps in a type of its own, and that is stored bare.
pub(super) trait Rewrap<To> {
    fn rewrap(self) -> To;
}

macro_rules! bare {
    ($($wrapper:ident { $field:tt: $bare:ty }),*) => {$(
        impl Rewrap<$bare> for $wrapper {
            fn rewrap(self) -> $bare {
                self.$field
            }
        }

        impl Rewrap<$wrapper> for $bare {
            fn rewrap(self) -> $wrapper {
                $wrapper { $field: self }
            }
        }
    )*};
}

bare!(EventId { 0: u32 }, TeamId { 0: u32 }, FixtureId { 0: u32 });

pub(super) fn each<A: Rewrap<B>, B>(values: Vec<A>) -> Vec<B> {
    values.into_iter().map(A::rewrap).collect()
}

pub(super) fn pair<A: Rewrap<B>, B>(values: [A; 2]) -> [B; 2] {
    values.map(A::rewrap)
}

fn maybe<A: Rewrap<B>, B>(value: Option<A>) -> Option<B> {
    value.map(A::rewrap)
}

fn numbered<A, B: From<A>>(values: Vec<(u32, A)>) -> Vec<(u32, B)> {
    values.into_iter().map(|(number, value)| (number, value.into())).collect()
}

both_ways!(Event {
    id: Rewrap::rewrap,
    active_at,
    played_at,
    ended_at,
    entrants: convert,
    newcomers,
    departures: convert,
    parties,
    apart,
    wishes: convert,
    lobbies,
    teams: convert,
    fixtures: convert,
    rounds: convert,
    offer: optional,
    dismissed: each,
    replaced: convert,
    lineups_due: numbered,
    offers,
    ids_taken
});
both_ways!(Entrant {
    player,
    attendance,
    pinned_role,
    pinned_team,
    late,
    from_game,
    leaves_after,
    grouped_by_hand,
    signed_up_by,
    claimed_tier,
    captain,
    queued_roles
});
both_ways!(Wish { players, apart, listed });
both_ways!(Departure { entrant: Into::into, place, after });
both_ways!(Team = EventTeam { id: Rewrap::rewrap, seats });
both_ways!(Fixture {
    id: Rewrap::rewrap,
    teams: pair,
    best_of,
    games: convert,
    voided,
    fearless,
    typed_champions,
    follows,
    odds: Into::into,
    since
});
both_ways!(FixtureGame { number, winner: maybe });
both_ways!(Round { fixtures: each, games, elsewhere });
both_ways!(Offer {
    id,
    seed,
    optimal,
    fixtures: each,
    seatings: convert,
    by_hand,
    chosen,
    contenders: convert,
    parties,
    apart,
    wishes: convert,
    odds: Into::into,
    lane_weight,
    off_role_cost,
    lean,
    next_game,
    tiered
});
both_ways!(Seating { games, spare });
both_ways!(Contender {
    player,
    points,
    role_points,
    main_roles,
    other_roles,
    pinned_role,
    locked,
    pinned_team,
    unranked
});
