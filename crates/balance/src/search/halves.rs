//! Exact search for two teams without roles, by meeting in the middle.
//!
//! Parties and rivals bind players into blocks that can face only two ways. Each half of the
//! blocks lists every way that it can face, sorted, and the two lists are matched up: 2 x 2^20
//! entries for 40 players, in place of 2^40 splits.

use std::ops::{Add, ControlFlow, Neg};

use itertools::Itertools;

use super::podium::Podium;
use crate::budget::Meter;
use crate::problem::{Place, Problem};
use crate::score::Score;

/// Two lists of 2^20 entries take 32 MB.
const MAX_PLAYERS: usize = 42;

pub(super) fn suits(problem: &Problem) -> bool {
    problem.teams == 2 && !problem.has_lanes && problem.players() <= MAX_PLAYERS && !problem.keeps_teams()
}

/// What blue has more than red.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Surplus {
    players: i8,
    unranked: i8,
    strength: i64,
}

impl Add for Surplus {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            players: self.players + other.players,
            unranked: self.unranked + other.unranked,
            strength: self.strength + other.strength,
        }
    }
}

impl Neg for Surplus {
    type Output = Self;
    fn neg(self) -> Self {
        Self { players: -self.players, unranked: -self.unranked, strength: -self.strength }
    }
}

/// Players whose sides follow from each other's.
#[derive(Default)]
struct Block {
    /// Each with their team, when the block is not turned.
    members: Vec<(usize, u8)>,
    surplus: Surplus,
    pinned: bool,
}

/// One way for half of the blocks to face. Its fields lie flat, to fit in 16 bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Facing {
    players: i8,
    unranked: i8,
    strength: i64,
    /// The blocks that are turned, a bit each.
    turned: u32,
}

pub(super) fn search(podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> ControlFlow<()> {
    let problem = podium.problem();
    let Some(mut blocks) = blocks(problem) else { return ControlFlow::Continue(()) };
    // With no pin, fixing one block keeps each split from turning up again with sides swapped.
    if !blocks.iter().any(|block| block.pinned) {
        blocks[0].pinned = true;
    }
    let (fixed, free): (Vec<_>, Vec<_>) = blocks.into_iter().partition(|block| block.pinned);
    let (first, second) = free.split_at(free.len() / 2);
    let firsts = facings(first, fixed.iter().fold(Surplus::default(), |sum, block| sum + block.surplus));
    let seconds = facings(second, Surplus::default());

    let mut seating = vec![Place::default(); problem.players()];
    seat(&mut seating, &fixed, 0);
    let same_counts = |a: &Facing, b: &Facing| (a.players, a.unranked) == (b.players, b.unranked);
    let their_runs = seconds.chunk_by(same_counts).collect_vec();
    let runs = firsts.chunk_by(same_counts).cartesian_product(&their_runs);
    let even = runs.filter(|(ours, theirs)| ours[0].players + theirs[0].players == 0);
    let clumping =
        |ours: &[Facing], theirs: &[Facing]| i64::from((ours[0].unranked + theirs[0].unranked).abs() / 2);
    for (ours, theirs) in even.sorted_by_key(|(ours, theirs)| clumping(ours, theirs)) {
        let base = Score::UNRANKED_TOGETHER * clumping(ours, theirs);
        let mut pivot = theirs.len();
        for one in ours {
            if !podium.admits(base) {
                break;
            }
            // Ours rise, so the point at which the sum turns positive only falls.
            while pivot > 0 && one.strength + theirs[pivot - 1].strength >= 0 {
                pivot -= 1;
            }
            let gap = |other: &Facing| (one.strength + other.strength).abs();
            for other in
                theirs[pivot..].iter().merge_by(theirs[..pivot].iter().rev(), |a, b| gap(a) <= gap(b))
            {
                if !podium.admits(base + problem.gap_score(gap(other))) {
                    break;
                }
                meter.step()?;
                seat(&mut seating, first, one.turned);
                seat(&mut seating, second, other.turned);
                podium.offer(&seating);
            }
        }
    }
    ControlFlow::Continue(())
}

fn seat(seating: &mut [Place], blocks: &[Block], turned: u32) {
    for (index, block) in blocks.iter().enumerate() {
        let turn = (u64::from(turned) >> index & 1) as u8;
        block.members.iter().for_each(|&(player, team)| seating[player].team = team ^ turn);
    }
}

fn facings(blocks: &[Block], start: Surplus) -> Vec<Facing> {
    let facing =
        |Surplus { players, unranked, strength }, turned| Facing { players, unranked, strength, turned };
    let mut all = Vec::with_capacity(1 << blocks.len());
    all.push(facing(blocks.iter().fold(start, |sum, block| sum + block.surplus), 0));
    for (index, block) in blocks.iter().enumerate() {
        for unturned in 0..all.len() {
            let Facing { players, unranked, strength, turned } = all[unturned];
            let surplus = Surplus { players, unranked, strength } + -block.surplus + -block.surplus;
            all.push(facing(surplus, turned | 1 << index));
        }
    }
    all.sort_unstable();
    all
}

/// Binds the players into blocks, or finds that their ties contradict each other.
fn blocks(problem: &Problem) -> Option<Vec<Block>> {
    let mut ties = vec![Vec::new(); problem.players()];
    let rivals = problem.spreads.iter().filter(|spread| spread.price == Score::BROKEN);
    let rivals = rivals.flat_map(|spread| spread.members.iter().copied().tuple_combinations());
    for ((a, b), differ) in problem.partners.iter().map(|&pair| (pair, 0)).chain(rivals.map(|pair| (pair, 1)))
    {
        ties[a].push((b, differ));
        ties[b].push((a, differ));
    }
    let unranked = problem.spreads.iter().find(|spread| spread.price == Score::UNRANKED_TOGETHER);
    let pin = |player: usize| problem.leeways[player].pinned_team;

    let mut teams = vec![None; problem.players()];
    let mut blocks = Vec::new();
    for start in (0..problem.players()).sorted_by_key(|&player| pin(player).is_none()) {
        let mut block = Block { pinned: pin(start).is_some(), ..Block::default() };
        let mut to_seat = Vec::from_iter(teams[start].is_none().then(|| (start, pin(start).unwrap_or(0))));
        while let Some((player, team)) = to_seat.pop() {
            if teams[player].or(pin(player)).is_some_and(|fixed| fixed != team) {
                return None;
            }
            if teams[player].replace(team).is_none() {
                let surplus = Surplus {
                    players: 1,
                    unranked: unranked.is_some_and(|spread| spread.members.contains(&player)).into(),
                    strength: problem.casting(player, 0).strength,
                };
                block.surplus = block.surplus + if team == 0 { surplus } else { -surplus };
                block.members.push((player, team));
                to_seat.extend(ties[player].iter().map(|&(other, differ)| (other, team ^ differ)));
            }
        }
        blocks.extend(Some(block).filter(|block| !block.members.is_empty()));
    }
    Some(blocks)
}
