//! Matches as bytes. A duel takes about 50 of them, against 450 as a [`Draft`] with its teams and seats.

use std::sync::Arc;

use evenmatch_balance::{Rank, RoleId};
use evenmatch_rating::PlayerId;
use jiff::SignedDuration;
use jiff::civil::{DateTime, Time};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::calendar::Stamp;
use super::collect::Draft;
use super::{Seat, SheetMatch, Stats, Team};

/// Small enough that the allocator gives a freed block to the next that is asked for.
const BLOCK_BYTES: usize = 60_000;
const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

/// The matches of a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Matches(Blocks);

/// The matches of a table whose dates cannot be read yet. Each gives up its room as it is taken out.
#[derive(Default)]
pub(super) struct Drafts(Blocks);

#[derive(Clone, Debug, Default, PartialEq)]
struct Blocks {
    blocks: Vec<Vec<u8>>,
    /// Where each match starts.
    starts: Vec<Start>,
    /// Few files have these, so they are kept as they are.
    extras: Vec<Extras>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Start {
    block: u32,
    offset: u32,
}

type Extras = (Option<Arc<str>>, Option<Box<Stats>>);
/// Seconds and nanoseconds.
type Span = (i64, i32);

#[derive(Serialize, Deserialize)]
struct Heading<'a> {
    label: &'a str,
    line: usize,
    sides_named: bool,
    duration: Option<u32>,
    teams: usize,
}

#[derive(Serialize, Deserialize)]
struct PackedTeam<'a> {
    label: &'a str,
    rank: u32,
    score: Option<f64>,
    seats: usize,
}

#[derive(Serialize, Deserialize)]
struct PackedSeat {
    player: PlayerId,
    role: Option<RoleId>,
    tier: Option<Rank>,
    extras: Option<usize>,
}

impl Matches {
    pub(super) fn push(&mut self, draft: Draft, when: Option<DateTime>) {
        self.0.push(when.map(|when| span(when.duration_since(EPOCH))), draft);
    }

    pub(super) fn len(&self) -> usize {
        self.0.starts.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.starts.is_empty()
    }

    /// A stable sort, with undated matches first.
    pub(super) fn sort_by_date(&mut self) {
        let Blocks { blocks, starts, .. } = &mut self.0;
        let when = |start: &Start| take::<Option<Span>>(&mut start.bytes(blocks));
        if !starts.is_sorted_by_key(when) {
            starts.sort_by_cached_key(when);
        }
    }

    pub(super) fn get(&self, index: usize) -> SheetMatch {
        let (when, draft) = self.0.get::<Option<Span>>(index);
        let Draft { label, line, sides_named, duration, teams } = draft;
        let when = when.map(|span| EPOCH + signed(span));
        SheetMatch { label, line, when, sides_named, duration, teams }
    }
}

impl Drafts {
    pub(super) fn push(&mut self, (draft, stamp): (Draft, Stamp)) {
        let clock = stamp.clock.map(|clock| span(clock.duration_since(Time::midnight())));
        self.0.push((stamp.date, clock), draft);
    }
}

impl IntoIterator for Drafts {
    type Item = (Draft, Stamp);
    type IntoIter = Box<dyn Iterator<Item = Self::Item>>;

    fn into_iter(mut self) -> Self::IntoIter {
        Box::new((0..self.0.starts.len()).map(move |index| {
            if let Some(spent) = (self.0.starts[index].block as usize).checked_sub(1) {
                self.0.blocks[spent] = Vec::new();
            }
            let ((date, clock), draft) = self.0.get::<(Option<u32>, Option<Span>)>(index);
            (draft, Stamp { date, clock: clock.map(|span| Time::midnight() + signed(span)) })
        }))
    }
}

impl Blocks {
    fn push(&mut self, time: impl Serialize, draft: Draft) {
        let Draft { label, line, sides_named, duration, teams } = draft;
        let mut bytes = Vec::with_capacity(256);
        put(&mut bytes, &(time, Heading { label: &label, line, sides_named, duration, teams: teams.len() }));
        for Team { label, rank, score, seats } in teams {
            put(&mut bytes, &PackedTeam { label: &label, rank, score, seats: seats.len() });
            for Seat { player, role, foreign_role, tier, stats } in seats {
                let extras = (foreign_role.is_some() || stats.is_some()).then_some(self.extras.len());
                if extras.is_some() {
                    self.extras.push((foreign_role, stats));
                }
                put(&mut bytes, &PackedSeat { player, role, tier, extras });
            }
        }
        if self.blocks.last().is_none_or(|block| block.len() + bytes.len() > BLOCK_BYTES) {
            self.blocks.push(Vec::with_capacity(bytes.len().max(BLOCK_BYTES)));
        }
        let block = self.blocks.len() - 1;
        self.starts.push(Start { block: block as u32, offset: self.blocks[block].len() as u32 });
        self.blocks[block].append(&mut bytes);
    }

    fn get<T: DeserializeOwned>(&self, index: usize) -> (T, Draft) {
        let bytes = &mut self.starts[index].bytes(&self.blocks);
        let (time, Heading { label, line, sides_named, duration, teams }) = take(bytes);
        let teams = (0..teams).map(|_| self.team(bytes)).collect();
        (time, Draft { label: label.to_owned(), line, sides_named, duration, teams })
    }

    fn team(&self, bytes: &mut &[u8]) -> Team {
        let PackedTeam { label, rank, score, seats } = take(bytes);
        let seats = (0..seats).map(|_| {
            let PackedSeat { player, role, tier, extras } = take(bytes);
            let (foreign_role, stats) = extras.map(|index| self.extras[index].clone()).unwrap_or_default();
            Seat { player, role, foreign_role, tier, stats }
        });
        Team { label: label.to_owned(), rank, score, seats: seats.collect() }
    }
}

impl Start {
    fn bytes(self, blocks: &[Vec<u8>]) -> &[u8] {
        &blocks[self.block as usize][self.offset as usize..]
    }
}

fn put(bytes: &mut Vec<u8>, value: &impl Serialize) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).expect("a vector has room for plain data");
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> T {
    let (value, rest) = postcard::take_from_bytes(bytes).expect("it is read as it was written");
    *bytes = rest;
    value
}

fn span(duration: SignedDuration) -> Span {
    (duration.as_secs(), duration.subsec_nanos())
}

fn signed((seconds, nanoseconds): Span) -> SignedDuration {
    SignedDuration::new(seconds, nanoseconds)
}
