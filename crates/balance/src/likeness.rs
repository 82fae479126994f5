//! Like against like: what the totals of two teams do not show.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::problem::range;
use crate::{Factor, Points, Team};

/// Differences below this share of a player's strength go unfelt, however alike the rest are.
const FELT_SHARE: Factor = Factor(15);
/// The smaller team is stacked once it wins so many of five duels between any two opponents. Ratings
/// from 1 to 10 give it about three, which is what makes up for a missing player.
const STACKED_DUELS_OF_FIVE: usize = 4;

/// Why two opponents may be a poor match, whatever their gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mismatch {
    /// In a game without roles, this side has both the stars and the beginners.
    Extremes(usize),
    /// This side is a player short, and has nearly all of the best players to make up for it.
    Stacked(usize),
}

/// The differences between the teams' best, their second best and so on, for as many as the smallest has.
/// Each team's strengths fall.
pub(crate) fn rank_gaps<T: AsRef<[i64]>>(teams: impl Iterator<Item = T> + Clone) -> i64 {
    let ranks = teams.clone().map(|team| team.as_ref().len()).min().unwrap_or(0);
    (0..ranks).map(|rank| range(teams.clone().map(|team| team.as_ref()[rank]))).sum()
}

pub(crate) fn falling_strengths(team: &Team) -> Vec<i64> {
    team.seats.iter().map(|seat| seat.strength.0).sorted_by_key(|&strength| Reverse(strength)).collect()
}

/// Teams play in pairs, and each pair is judged by itself.
pub(crate) fn mismatches(teams: &[Team], uses_roles: bool) -> Vec<Mismatch> {
    let judge = |((first, one), (second, other)): ((usize, &Team), (usize, &Team))| {
        let sides = || [(first, falling_strengths(one)), (second, falling_strengths(other))];
        match one.counted == other.counted {
            true if uses_roles => None,
            true => extremes(&sides()).map(Mismatch::Extremes),
            false => stacked(&sides()).map(Mismatch::Stacked),
        }
    };
    teams.iter().enumerate().tuples().filter_map(judge).collect()
}

/// The side of extremes, if like-ranked opponents differ by more than the players do from their mean.
fn extremes(sides: &[(usize, Vec<i64>); 2]) -> Option<usize> {
    let [(_, ours), (_, theirs)] = sides;
    let ranks = ours.len().min(theirs.len()) as i64;
    // What does not cancel out is the gap, which has its own warning.
    let lead: i64 = ours.iter().zip(theirs).map(|(one, other)| one - other).sum();
    let hidden = Points((rank_gaps([ours, theirs].into_iter()) - lead.abs()) / ranks);

    let everyone = ours.iter().chain(theirs).map(|&strength| Points(strength)).collect_vec();
    let mean = Points(everyone.iter().map(|strength| strength.0.abs()).sum::<i64>() / everyone.len() as i64);
    let is_felt = hidden > Points::mean_deviation(&everyone).max(mean * FELT_SHARE);
    let widest = sides.iter().max_by_key(|(_, strengths)| range(strengths.iter().copied()));
    widest.filter(|_| is_felt).map(|(side, _)| *side)
}

fn stacked(sides: &[(usize, Vec<i64>); 2]) -> Option<usize> {
    let ((side, few), (_, many)) = sides.iter().minmax_by_key(|(_, team)| team.len()).into_option()?;
    let wins = few.iter().cartesian_product(many).filter(|(ours, theirs)| ours > theirs).count();
    (few.len() > 2 && 5 * wins >= STACKED_DUELS_OF_FIVE * few.len() * many.len()).then_some(*side)
}
