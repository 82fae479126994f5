//! Quick proofs that parties, rivals and pins cannot be fitted into teams, whatever the strengths.
//!
//! The exact engines settle roles first, so with many teams they would find this out anew for
//! every draft.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::shortage::{Demand, role_sets};
use crate::budget::Meter;
use crate::problem::{Problem, bits};

const STEPS: u64 = 20_000;

pub(super) fn is_impossible(problem: &Problem) -> bool {
    let mut rivals = vec![Vec::new(); problem.players()];
    for spread in problem.spreads.iter().filter(|spread| !spread.price.is_valid()) {
        if spread.members.len() > problem.teams {
            return true;
        }
        spread.members.iter().for_each(|&member| {
            rivals[member].extend(spread.members.iter().filter(|&&other| other != member))
        });
    }
    let pinned = |block: &[usize]| block.iter().any(|&player| problem.leeways[player].pinned_team.is_some());
    let mut blocks = parties(problem);
    blocks.retain(|block| block.len() > 1 || pinned(block) || !rivals[block[0]].is_empty());
    blocks.sort_by_key(|block| Reverse((pinned(block), block.len())));
    let mut packing = Packing { problem, rivals, teams: vec![Vec::new(); problem.teams] };
    let mut meter = Meter::counting(STEPS);
    blocks.iter().any(|block| !packing.can_be_a_team(block))
        || packing.place(&blocks, &mut meter).is_continue()
}

/// Players joined by any chain of partners, the lone ones included.
fn parties(problem: &Problem) -> Vec<Vec<usize>> {
    let mut blocks = (0..problem.players()).map(|player| vec![player]).collect_vec();
    let mut block_of = (0..problem.players()).collect_vec();
    for &(a, b) in &problem.partners {
        let into = block_of[a];
        let members = std::mem::take(&mut blocks[block_of[b]]);
        members.iter().for_each(|&member| block_of[member] = into);
        blocks[into].extend(members);
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

struct Packing<'a> {
    problem: &'a Problem,
    rivals: Vec<Vec<usize>>,
    teams: Vec<Vec<usize>>,
}

impl Packing<'_> {
    /// Breaks if the blocks fit, or if the steps run out.
    fn place(&mut self, blocks: &[Vec<usize>], meter: &mut Meter<'_>) -> ControlFlow<()> {
        let Some((block, rest)) = blocks.split_first() else { return ControlFlow::Break(()) };
        let pins = block.iter().filter_map(|&player| self.problem.leeways[player].pinned_team).collect_vec();
        // Pinned blocks come first, so after them one empty team is as good as another.
        let first_empty = self.teams.iter().position(Vec::is_empty);
        for team in 0..self.teams.len() {
            let before = self.teams[team].len();
            let is_spare = pins.is_empty() && before == 0 && Some(team) != first_empty;
            if is_spare
                || before + block.len() > self.problem.team_size()
                || pins.iter().any(|&pin| usize::from(pin) != team)
            {
                continue;
            }
            meter.step()?;
            self.teams[team].extend(block);
            if self.can_be_a_team(&self.teams[team]) {
                self.place(rest, meter)?;
            }
            self.teams[team].truncate(before);
        }
        ControlFlow::Continue(())
    }

    fn can_be_a_team(&self, members: &[usize]) -> bool {
        let problem = self.problem;
        let sets = role_sets(problem.roles());
        let seats = sets
            .iter()
            .map(|&set| bits(set.into()).map(|role| problem.slots[role] as i16).sum())
            .collect_vec();
        let allowed = members.iter().map(|&member| problem.leeways[member].allowed_roles);
        members.len() <= problem.team_size()
            && Demand::new(&sets, allowed).unmet(0, &seats) == 0
            && !members.iter().any(|&member| self.rivals[member].iter().any(|rival| members.contains(rival)))
    }
}
