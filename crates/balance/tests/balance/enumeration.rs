//! A plain reading of the model that shares no code with the search: try every seating.

use std::collections::BTreeMap;

use evenmatch_balance::{Lobby, Player, PlayerId, RoleId, Rules, Split};
use itertools::Itertools;

/// Each team's players with their roles.
pub(crate) type Seating = Vec<Vec<(PlayerId, Option<RoleId>)>>;

/// How good a valid game is, in the order in which the model cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit {
    pub(crate) autofills: usize,
    pub(crate) unranked_together: usize,
    pub(crate) cost_in_millionths: i64,
}

pub(crate) fn seating_of(split: &Split) -> Seating {
    split.teams.iter().map(|team| team.seats.iter().map(|seat| (seat.player, seat.role)).collect()).collect()
}

/// A seating without its sides.
pub(crate) fn game(seating: &Seating) -> Seating {
    seating.iter().map(|team| team.iter().copied().sorted().collect()).sorted().collect()
}

/// Every valid game of a lobby in which everybody plays.
pub(crate) fn valid_games(rules: &Rules, lobby: &Lobby, teams: usize) -> BTreeMap<Seating, Merit> {
    let mut games = BTreeMap::new();
    seat_next(rules, lobby, 0, &mut vec![Vec::new(); teams], &mut games);
    games
}

fn seat_next(
    rules: &Rules,
    lobby: &Lobby,
    next: usize,
    seating: &mut Seating,
    games: &mut BTreeMap<Seating, Merit>,
) {
    if next == lobby.players.len() {
        games.extend(merit(rules, lobby, seating).map(|merit| (game(seating), merit)));
        return;
    }
    let largest = lobby.players.len().div_ceil(seating.len());
    let roles = rules.role_ids().zip(rules.roles()).map(|(id, role)| (Some(id), role.slots));
    let roles = if rules.uses_roles() { roles.collect() } else { vec![(None, largest)] };
    for (team, (role, slots)) in (0..seating.len()).cartesian_product(roles) {
        if seating[team].iter().filter(|seat| seat.1 == role).count() < slots {
            seating[team].push((PlayerId(next), role));
            seat_next(rules, lobby, next + 1, seating, games);
            seating[team].pop();
        }
    }
}

fn is_main(player: &Player, role: RoleId) -> bool {
    player.main_roles.contains(&role) || player.main_roles.is_empty()
}

fn is_listed(player: &Player, role: RoleId) -> bool {
    is_main(player, role) || player.other_roles.contains(&role) || player.pinned_role == Some(role)
}

fn tier_points(player: &Player, role: Option<RoleId>) -> f64 {
    role.and_then(|role| player.role_points.get(&role)).unwrap_or(&player.points).to_f64()
}

fn strength(rules: &Rules, player: &Player, role: Option<RoleId>) -> f64 {
    let points = tier_points(player, role);
    let Some(role) = role else { return points };
    let factor =
        match (is_main(player, role) || player.role_points.contains_key(&role), is_listed(player, role)) {
            (true, _) => 1.0,
            (_, true) => rules.off_role_factor.to_f64(),
            _ => rules.autofill_factor.to_f64(),
        };
    let role = &rules.roles()[role.index()];
    points * role.weight.to_f64() * factor
        + if points >= rules.bonus_from.to_f64() { role.bonus.to_f64() } else { 0.0 }
}

/// `None` if the seating breaks a rule.
pub(crate) fn merit(rules: &Rules, lobby: &Lobby, seating: &Seating) -> Option<Merit> {
    let side = |id: &PlayerId| seating.iter().position(|team| team.iter().any(|seat| seat.0 == *id));
    let seats = || seating.iter().flatten().map(|&(id, role)| (id, &lobby[id], role));
    let spread = |value: &dyn Fn(&Player, Option<RoleId>) -> f64| {
        let totals =
            seating.iter().map(|team| team.iter().map(|&(id, role)| value(&lobby[id], role)).sum::<f64>());
        totals.minmax().into_option().map_or(0.0, |(low, high)| high - low)
    };
    let lanes = || rules.role_ids().filter(|_| rules.uses_roles());
    let within_limit = |lane: RoleId| {
        let apart = spread(&|player, role| if role == Some(lane) { tier_points(player, role) } else { 0.0 });
        rules
            .lane_limit
            .is_none_or(|limit| apart <= limit.to_f64() * rules.roles()[lane.index()].slots as f64 + 1e-9)
    };
    let autofills =
        seats().filter(|(_, player, role)| role.is_some_and(|role| !is_listed(player, role))).count();
    let is_valid = (rules.autofill || autofills == 0)
        && lobby.parties.iter().all(|party| party.iter().filter_map(side).all_equal())
        && lobby.apart.iter().all(|set| set.iter().filter_map(side).all_unique())
        && seats().all(|(id, player, _)| player.pinned_team.is_none_or(|team| side(&id) == Some(team)))
        && seats().all(|(_, player, role)| {
            player.pinned_role.is_none() || role.is_none() || role == player.pinned_role
        })
        && spread(&|_, _| 1.0) <= 1.0
        && lanes().all(within_limit);
    if !is_valid {
        return None;
    }
    let lane_gaps: f64 = lanes()
        .map(|lane| {
            spread(&|player, role| if role == Some(lane) { strength(rules, player, role) } else { 0.0 })
        })
        .sum();
    let off_role =
        seats().filter(|(_, player, role)| role.is_some_and(|role| !is_main(player, role))).count();
    let cost = spread(&|player, role| strength(rules, player, role))
        + rules.lane_weight.to_f64() * lane_gaps
        + rules.off_role_cost.to_f64() * off_role as f64;
    let unranked = seating.iter().map(|team| team.iter().filter(|seat| lobby[seat.0].unranked).count());
    let share = unranked.clone().sum::<usize>().div_ceil(seating.len());
    let unranked_together = unranked.map(|count| count.saturating_sub(share)).sum();
    Some(Merit { autofills, unranked_together, cost_in_millionths: (cost * 1e6).round() as i64 })
}
