//! A plain reading of the model that shares no code with the search: try every seating.

use std::collections::BTreeMap;

use evenmatch_balance::{Compare, Lobby, Player, PlayerId, RoleId, Rules, Split};
use itertools::Itertools;

/// Each team's players with their roles.
pub(crate) type Seating = Vec<Vec<(PlayerId, Option<RoleId>)>>;

/// How good a valid game is, in the order in which the model cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit {
    pub(crate) autofills: usize,
    /// Slots of shared roles that stay empty.
    pub(crate) unshared: usize,
    pub(crate) unranked_together: usize,
    /// The cost with the worth of each refused wish.
    pub(crate) burden_in_millionths: i64,
    /// Without roles: the gaps between the teams' best, second best and so on.
    pub(crate) unlikeness_in_millionths: i64,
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
    let roles = rules.role_ids().zip(rules.roles()).map(|(id, role)| (Some(id), role.most_slots()));
    let roles = if rules.uses_roles() { roles.collect() } else { vec![(None, largest)] };
    for (team, (role, slots)) in (0..seating.len()).cartesian_product(roles) {
        if seating[team].len() < largest && seating[team].iter().filter(|seat| seat.1 == role).count() < slots
        {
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

fn width(values: impl Iterator<Item = f64>) -> f64 {
    values.minmax().into_option().map_or(0.0, |(low, high)| high - low)
}

pub(crate) fn millionths(value: f64) -> i64 {
    (value * 1e6).round() as i64
}

fn heads(seating: &Seating, role: RoleId) -> impl Iterator<Item = usize> {
    seating.iter().map(move |team| team.iter().filter(|seat| seat.1 == Some(role)).count())
}

fn rank_gaps(lobby: &Lobby, seating: &Seating) -> f64 {
    let nth_best = |team: &Vec<(PlayerId, _)>, rank| {
        team.iter().map(|seat| lobby[seat.0].points).sorted().nth_back(rank)
    };
    let ranks = 0..seating.iter().map(Vec::len).min().unwrap();
    ranks.map(|rank| width(seating.iter().map(|team| nth_best(team, rank).unwrap().to_f64()))).sum()
}

/// The cost that is shown.
pub(crate) fn cost(rules: &Rules, lobby: &Lobby, seating: &Seating) -> f64 {
    let total = |team: &Vec<(PlayerId, Option<RoleId>)>, lane: Option<RoleId>| -> f64 {
        let seats = team.iter().filter(|seat| lane.is_none() || seat.1 == lane);
        seats.map(|&(id, role)| strength(rules, &lobby[id], role)).sum()
    };
    let smallest = seating.iter().map(Vec::len).min().unwrap() as f64;
    let share = |size: usize| if rules.compare == Compare::Average { smallest / size as f64 } else { 1.0 };
    let gap = width(seating.iter().map(|team| total(team, None) * share(team.len())));
    if !rules.uses_roles() {
        return gap + rules.rank_weight.to_f64() * rank_gaps(lobby, seating);
    }
    let lane_gaps: f64 =
        rules.role_ids().map(|lane| width(seating.iter().map(|team| total(team, Some(lane))))).sum();
    let uneven: f64 = rules
        .role_ids()
        .map(|role| (width(heads(seating, role).map(|count| count as f64)) - 1.0).max(0.0))
        .sum();
    let off_role =
        seating.iter().flatten().filter(|&&(id, role)| !is_main(&lobby[id], role.unwrap())).count();
    gap + rules.lane_weight.to_f64() * lane_gaps
        + rules.role_count_cost.to_f64() * uneven
        + rules.off_role_cost.to_f64() * off_role as f64
}

/// What one wish is worth in a lobby where everybody plays.
fn wish_worth(rules: &Rules, lobby: &Lobby, teams: usize) -> f64 {
    let points = || lobby.players.iter().map(|player| player.points.to_f64());
    let count = lobby.players.len() as f64;
    let mean = points().sum::<f64>() / count;
    let deviation = points().map(|points| (points - mean).abs()).sum::<f64>() / count;
    let weights = rules.roles().iter().map(|role| role.weight.to_f64() * 100.0).sum::<f64>().round();
    let weight =
        if rules.uses_roles() { (weights / rules.roles().len() as f64).floor() / 100.0 } else { 1.0 };
    let worth = deviation.min(0.05 * points().map(f64::abs).sum::<f64>() / teams as f64) * weight;
    ((worth * 100.0 + 1e-9).round() / 100.0).max(0.01)
}

/// `None` if the seating breaks a rule.
pub(crate) fn merit(rules: &Rules, lobby: &Lobby, seating: &Seating) -> Option<Merit> {
    let side = |id: &PlayerId| seating.iter().position(|team| team.iter().any(|seat| seat.0 == *id));
    let seats = || seating.iter().flatten().map(|&(id, role)| (id, &lobby[id], role));
    let spread = |value: &dyn Fn(&Player, Option<RoleId>) -> f64| {
        let totals =
            seating.iter().map(|team| team.iter().map(|&(id, role)| value(&lobby[id], role)).sum::<f64>());
        width(totals)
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
        && lanes().all(within_limit)
        && lanes().all(|id| heads(seating, id).all(|count| count >= rules.roles()[id.index()].least_slots()));
    if !is_valid {
        return None;
    }
    let is_shared = |role: RoleId| rules.roles()[role.index()].shared;
    let conscripts = seats().filter(|(_, player, role)| {
        role.is_some_and(is_shared) && player.main_roles.is_empty() && player.pinned_role != *role
    });
    let unshared = lanes().filter(|&role| is_shared(role)).flat_map(|role| {
        heads(seating, role)
            .map(move |count| rules.roles()[role.index()].wanted_slots().saturating_sub(count))
    });
    let wishes =
        lobby.wishes.iter().unique_by(|wish| (wish.players.iter().sorted().collect_vec(), wish.apart));
    let refused = wishes.filter(|wish| {
        let mut sides = wish.players.iter().map(side);
        if wish.apart { !sides.all_unique() } else { !sides.all_equal() }
    });
    let burden =
        cost(rules, lobby, seating) + refused.count() as f64 * wish_worth(rules, lobby, seating.len());
    let unranked = seating.iter().map(|team| team.iter().filter(|seat| lobby[seat.0].unranked).count());
    let share = unranked.clone().sum::<usize>().div_ceil(seating.len());
    let unranked_together = unranked.map(|count| count.saturating_sub(share)).sum();
    Some(Merit {
        autofills: autofills + conscripts.count(),
        unshared: unshared.sum(),
        unranked_together,
        burden_in_millionths: millionths(burden),
        unlikeness_in_millionths: if rules.uses_roles() { 0 } else { millionths(rank_gaps(lobby, seating)) },
    })
}
