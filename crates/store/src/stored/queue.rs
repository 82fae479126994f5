//! A channel's queue.

use std::collections::BTreeMap;

use evenmatch_league::queue::{self, GameKey, Motion, NewsKind, Room};
use evenmatch_league::{Account, EventId, MatchNumber, PlayerId};
use serde::{Deserialize, Serialize};

use super::{both_ways, convert};

#[derive(Serialize, Deserialize)]
pub(crate) struct Queue {
    terms: Terms,
    stage: Stage,
    seen: BTreeMap<PlayerId, i64>,
    is_armed: bool,
    stall: Option<String>,
    playing: Vec<PlayerId>,
    next_match: MatchNumber,
    ballots: Vec<Ballot>,
    called: Vec<PlayerId>,
    moved: Vec<Moved>,
    claims: Vec<Claim>,
    news: Vec<News>,
    showing: u32,
    ids_taken: u32,
}

#[derive(Serialize, Deserialize)]
struct Terms {
    captains: bool,
    best_of: u8,
    team_size: Option<usize>,
    patience: i64,
    expiry: Option<i64>,
    rooms: Vec<Room>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Open,
    Checking(ReadyCheck),
    Ready,
    Drafting { cup: u32, revision: u32, since: i64 },
}

#[derive(Serialize, Deserialize)]
struct ReadyCheck {
    id: u32,
    opened_at: i64,
    asked: Vec<PlayerId>,
    silent: Vec<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct Ballot {
    game: GameKey,
    voter: PlayerId,
    motion: Motion,
}

#[derive(Serialize, Deserialize)]
struct Moved {
    account: Account,
    home: Room,
    room: Option<Room>,
}

#[derive(Serialize, Deserialize)]
struct Claim {
    id: u32,
    account: Account,
    player: PlayerId,
    tier: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct News {
    id: u32,
    kind: NewsKind,
    players: Vec<PlayerId>,
}

both_ways!(
    Queue = queue::Queue {
        terms: Into::into,
        stage: Into::into,
        seen,
        is_armed,
        stall,
        playing,
        next_match,
        ballots: convert,
        called,
        moved: convert,
        claims: convert,
        news: convert,
        showing,
        ids_taken
    }
);
both_ways!(Terms = queue::Terms { captains, best_of, team_size, patience, expiry, rooms });
both_ways!(ReadyCheck = queue::ReadyCheck { id, opened_at, asked, silent });
both_ways!(Ballot = queue::Ballot { game, voter, motion });
both_ways!(Moved = queue::Moved { account, home, room });
both_ways!(Claim = queue::Claim { id, account, player, tier });
both_ways!(News = queue::News { id, kind, players });

impl From<queue::Stage> for Stage {
    fn from(stage: queue::Stage) -> Self {
        match stage {
            queue::Stage::Open => Self::Open,
            queue::Stage::Checking(check) => Self::Checking(check.into()),
            queue::Stage::Ready => Self::Ready,
            queue::Stage::Drafting(queue::Turn { cup, revision, since }) => {
                Self::Drafting { cup: cup.0, revision, since }
            }
        }
    }
}

impl From<Stage> for queue::Stage {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Open => Self::Open,
            Stage::Checking(check) => Self::Checking(check.into()),
            Stage::Ready => Self::Ready,
            Stage::Drafting { cup, revision, since } => {
                Self::Drafting(queue::Turn { cup: EventId(cup), revision, since })
            }
        }
    }
}
