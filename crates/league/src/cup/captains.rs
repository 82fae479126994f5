//! Proposing captains.

use std::cmp::Reverse;

use evenmatch_balance::Points;
use itertools::Itertools;

use super::{Field, PickOrder};
use crate::PlayerId;

/// So many captains, the `named` among them, with the weakest first, as the first pick makes up for that.
///
/// The others are those for whom two gaps add up to the least: between the captains themselves, and between the
/// teams of `seats` in all that they get if each always picks the strongest player left.
pub fn choose_captains(
    field: &Field,
    named: &[PlayerId],
    count: usize,
    seats: usize,
    order: PickOrder,
) -> Vec<PlayerId> {
    let others = field.ids.iter().copied().filter(|id| !named.contains(id));
    let others = others.sorted_by_key(|&id| Reverse(field.points(id))).collect_vec();
    let weakest_first = |chosen: &[PlayerId]| {
        named.iter().chain(chosen).copied().sorted_by_key(|&id| field.points(id)).collect_vec()
    };
    let unfairness = |captains: &Vec<PlayerId>| {
        let mut totals = captains.iter().map(|&id| field.points(id)).collect_vec();
        let between_captains = range(&totals);
        let picked = others.iter().filter(|id| !captains.contains(id)).take(seats.saturating_sub(count));
        for (&player, turn) in picked.zip(order.turns(count)) {
            totals[turn] = totals[turn] + field.points(player);
        }
        between_captains + range(&totals)
    };
    match count.saturating_sub(named.len()) {
        0 => weakest_first(&[]),
        missing => others.windows(missing).map(weakest_first).min_by_key(unfairness).unwrap_or_default(),
    }
}

fn range(totals: &[Points]) -> Points {
    totals.iter().minmax().into_option().map_or(Points::ZERO, |(&least, &most)| most - least)
}
