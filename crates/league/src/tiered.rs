//! Sorting those who play into an upper lobby, a lower one and any between, each with fair teams of its own.
//!
//! The strongest go first, and a party goes as one, by its mean. Neighbouring lobbies then trade players, the
//! nearest in strength first, where that spares an autofill or makes an unfair game fair.

use std::cmp::Reverse;

use evenmatch_balance::{
    Attendance, Budget, Fit, Listing, Lobby, NextGame, Options, Outcome, PlayerId, Rules, Solution, Split,
    Team, balance, evaluate,
};
use itertools::Itertools;

use crate::Seating;
use crate::assignment::assign;

/// How many trades are put to the balancer. Each takes it two searches.
const MAX_TRIALS: usize = 150;
/// Of two lobbies, only so many of the nearest trades are looked at. Lobbies of ten have 100.
const MAX_TRADES: usize = 200;
/// For fairness alone, only so many of the nearest trades are tried: about three places either side of the line.
const NEAR_TRADES: usize = 9;
/// The work of a trial's search. Two teams of five are proved with far less.
const TRIAL_WORK: u64 = Budget::DEFAULT_WORK / 100;
/// What a lobby without a valid split counts for, in unfair games. Two of those are still better.
const NO_SPLIT: usize = 3;

/// Lobbies by strength.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiered {
    /// The splits, the upper lobby's teams first. It is `optimal` if each lobby's are the best for its players.
    pub solution: Solution,
    /// Who is in another lobby than their strength alone would give them.
    pub displaced: Vec<PlayerId>,
}

/// Sorts the players of a mixed split, which has settled the bench and the size of the games.
///
/// `None` if it is not several whole games, or if no valid teams were found for some lobby.
pub fn sort_into_lobbies(rules: &Rules, lobby: &Lobby, options: &Options, mixed: &Split) -> Option<Tiered> {
    if mixed.teams.len() < 4 || !mixed.teams.len().is_multiple_of(2) {
        return None;
    }
    let sizes =
        mixed.teams.iter().tuples().map(|(blue, red)| blue.seats.len() + red.seats.len()).collect_vec();
    let playing = mixed.seats().map(|seat| seat.player).sorted().collect_vec();
    let sorter = Sorter { rules, lobby, options };
    let mut tables = deal(sorter.units(&playing), &sizes)?;
    if options.next_game == NextGame::Fresh {
        sorter.improve(&mut tables);
    }
    // The lobbies share one search's work, so that many take no longer than two.
    let mut each = options.clone();
    each.budget = Budget::work(Budget::DEFAULT_WORK / tables.len() as u64);
    let solved = tables.iter().enumerate().map(|(table, units)| sorter.solve(table, units, each.clone()));
    let solved: Vec<_> = solved.collect::<Option<_>>()?;
    Some(Tiered { solution: sorter.joined(&solved)?, displaced: sorter.displaced(&tables) })
}

/// A party, or someone alone.
#[derive(Clone, Debug)]
struct Unit {
    players: Vec<PlayerId>,
    /// Their mean points.
    strength: f64,
    /// The table that a pin or a kept team ties them to.
    table: Option<usize>,
}

fn players_of(units: &[Unit]) -> impl Iterator<Item = PlayerId> {
    units.iter().flat_map(|unit| unit.players.iter().copied())
}

/// Fills each table in turn with the strongest who are left, and who leave seats that the others can fill.
fn deal(mut left: Vec<Unit>, sizes: &[usize]) -> Option<Vec<Vec<Unit>>> {
    let tied = |table| left.extract_if(.., |unit| unit.table == Some(table)).collect_vec();
    let mut tables = (0..sizes.len()).map(tied).collect_vec();
    for (units, size) in tables.iter_mut().zip(sizes) {
        let mut free = size.checked_sub(players_of(units).count())?;
        while free > 0 {
            let fits = |&index: &usize| {
                free.checked_sub(left[index].players.len())
                    .is_some_and(|rest| can_fill(&left[index + 1..], rest))
            };
            let unit = left.remove((0..left.len()).find(fits)?);
            free -= unit.players.len();
            units.push(unit);
        }
    }
    Some(tables)
}

/// Whether some of these are exactly so many players.
fn can_fill(units: &[Unit], seats: usize) -> bool {
    let mut reached = vec![false; seats + 1];
    reached[0] = true;
    for size in units.iter().map(|unit| unit.players.len()) {
        for count in (size..=seats).rev() {
            reached[count] |= reached[count - size];
        }
    }
    reached[seats]
}

struct Sorter<'a> {
    rules: &'a Rules,
    lobby: &'a Lobby,
    options: &'a Options,
}

impl Sorter<'_> {
    /// The strongest first.
    fn units(&self, playing: &[PlayerId]) -> Vec<Unit> {
        let mut groups = playing.iter().map(|&id| vec![id]).collect_vec();
        for party in &self.lobby.parties {
            let joined = groups.extract_if(.., |group| group.iter().any(|id| party.contains(id))).concat();
            groups.extend((!joined.is_empty()).then_some(joined));
        }
        let unit = |players: Vec<PlayerId>| Unit {
            strength: players.iter().map(|&id| self.lobby[id].points.to_f64()).sum::<f64>()
                / players.len() as f64,
            table: players.iter().find_map(|&id| self.tied_team(id)).map(|team| Seating::place_of(team).0),
            players,
        };
        groups.into_iter().map(unit).sorted_by(|one, other| other.strength.total_cmp(&one.strength)).collect()
    }

    fn tied_team(&self, id: PlayerId) -> Option<usize> {
        let player = &self.lobby[id];
        let kept = self.options.earlier.last().filter(|_| self.options.next_game != NextGame::Fresh);
        let kept = kept.and_then(|game| {
            game.teams.iter().position(|team| team.iter().any(|seat| seat.name == player.name))
        });
        player.pinned_team.or(kept)
    }

    /// The balancer's answer for one table, with everyone else on the bench.
    fn solve(&self, table: usize, units: &[Unit], mut options: Options) -> Option<Solution> {
        let seated = players_of(units).collect_vec();
        let mut lobby = self.lobby.clone();
        for (index, player) in lobby.players.iter_mut().enumerate() {
            let plays = seated.contains(&PlayerId(index));
            player.attendance = if plays { Attendance::MustPlay } else { Attendance::MustSit };
            player.pinned_team =
                player.pinned_team.filter(|_| plays).map(|team| Seating::place_of(team).1 as usize);
        }
        options.teams = Some(2);
        if let Some(kept) = options.earlier.last_mut().filter(|_| self.options.next_game != NextGame::Fresh) {
            kept.teams = kept.teams.chunks(2).nth(table).unwrap_or_default().to_vec();
        }
        match balance(self.rules, &lobby, &options).ok()? {
            Outcome::Balanced(solution) => Some(solution),
            Outcome::NoSplit(_) => None,
        }
    }

    /// 0 for a table that can have a fair game.
    fn unfairness(&self, table: usize, units: &[Unit]) -> usize {
        let mut options = self.options.clone();
        options.earlier.clear();
        options.listing = Listing::Top(1);
        options.budget = Budget::work(TRIAL_WORK);
        self.solve(table, units, options).map_or(NO_SPLIT, |solution| usize::from(solution.splits[0].unfair))
    }

    /// How many of a table's players are left without a role that they listed, when the most have one.
    fn shortage(&self, units: &[Unit]) -> usize {
        if !self.rules.uses_roles() {
            return 0;
        }
        let players = players_of(units).map(|id| &self.lobby[id]).collect_vec();
        let places = self
            .rules
            .role_ids()
            .zip(self.rules.roles())
            .flat_map(|(id, role)| std::iter::repeat_n(id, players.len().min(2 * role.most_slots())));
        let places = places.collect_vec();
        let suits = |row: usize, column: usize| {
            let player = players[row];
            places.get(column).is_some_and(|&role| {
                player.pinned_role.map_or(player.fit(role) != Fit::Autofill, |pinned| pinned == role)
            })
        };
        let columns = places.len().max(players.len());
        let taken = assign(players.len(), columns, |row, column| i64::from(suits(row, column)));
        taken.into_iter().enumerate().filter(|&(row, column)| !suits(row, column)).count()
    }

    fn improve(&self, tables: &mut [Vec<Unit>]) {
        let mut trials = MAX_TRIALS;
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for upper in 0..tables.len() - 1 {
                while let Some(traded) = self.better_trade(upper, &tables[upper..=upper + 1], &mut trials) {
                    tables[upper..=upper + 1].clone_from_slice(&traded);
                    is_settled = false;
                }
            }
        }
    }

    /// Two neighbouring tables after the smallest trade that mends something, and makes nothing worse.
    fn better_trade(&self, upper: usize, pair: &[Vec<Unit>], trials: &mut usize) -> Option<[Vec<Unit>; 2]> {
        let shortage = |pair: &[Vec<Unit>]| self.shortage(&pair[0]) + self.shortage(&pair[1]);
        let unfairness =
            |pair: &[Vec<Unit>]| self.unfairness(upper, &pair[0]) + self.unfairness(upper + 1, &pair[1]);
        if *trials == 0 {
            return None;
        }
        let shortage_before = shortage(pair);
        let unfairness_before = unfairness(pair);
        if shortage_before == 0 && unfairness_before == 0 {
            return None;
        }
        for (nearness, (down, up)) in trades(&pair[0], &pair[1]).into_iter().take(MAX_TRADES).enumerate() {
            let mut traded = [pair[0].clone(), pair[1].clone()];
            traded[0][down] = pair[1][up].clone();
            traded[1][up] = pair[0][down].clone();
            let shortage_after = shortage(&traded);
            let spares_autofill = shortage_after < shortage_before;
            let may_be_fairer =
                unfairness_before > 0 && nearness < NEAR_TRADES && shortage_after == shortage_before;
            if !spares_autofill && !may_be_fairer {
                continue;
            }
            *trials = trials.checked_sub(1)?;
            let unfairness_after = unfairness(&traded);
            if unfairness_after < unfairness_before
                || (spares_autofill && unfairness_after == unfairness_before)
            {
                return Some(traded);
            }
        }
        None
    }

    /// The first split has each lobby's best teams, the second its next best, and so on.
    fn joined(&self, solved: &[Solution]) -> Option<Solution> {
        let seats = |team: &Team| team.seats.iter().map(|seat| (seat.player, seat.role)).collect_vec();
        let split = |index: usize| {
            let games =
                solved.iter().map(|solution| solution.splits.get(index).unwrap_or(&solution.splits[0]));
            evaluate(self.rules, self.lobby, &games.flat_map(|game| &game.teams).map(seats).collect_vec())
                .ok()
        };
        let count = solved.iter().map(|solution| solution.splits.len()).max()?;
        let splits = (0..count).map(split).collect::<Option<_>>()?;
        let mut joined = Solution::from_splits(splits, solved.iter().all(|solution| solution.optimal))?;
        joined.evening_cost = solved.iter().filter_map(|solution| solution.evening_cost).max();
        joined.wish_cost = solved.iter().filter_map(|solution| solution.wish_cost).max();
        joined.moved = solved.iter().flat_map(|solution| &solution.moved).copied().sorted().collect();
        Some(joined)
    }

    fn displaced(&self, tables: &[Vec<Unit>]) -> Vec<PlayerId> {
        let points = |id: PlayerId| self.lobby[id].points;
        let ranked = tables.iter().flat_map(|units| players_of(units)).map(points);
        let mut ranked = ranked.sorted_by_key(|&points| Reverse(points));
        let mut displaced = Vec::new();
        for units in tables.iter().filter(|_| self.options.next_game == NextGame::Fresh) {
            let due = ranked.by_ref().take(players_of(units).count()).collect_vec();
            displaced.extend(players_of(units).filter(|&id| !due.contains(&points(id))));
        }
        displaced
    }
}

/// The places of each two who could change lobbies, the nearest in strength first.
fn trades(upper: &[Unit], lower: &[Unit]) -> Vec<(usize, usize)> {
    let free = |units: &[Unit]| units.iter().positions(|unit| unit.table.is_none()).collect_vec();
    let distance = |&(down, up): &(usize, usize)| upper[down].strength - lower[up].strength;
    let pairs = free(upper).into_iter().cartesian_product(free(lower));
    let pairs = pairs.filter(|&(down, up)| upper[down].players.len() == lower[up].players.len());
    pairs.sorted_by(|one, other| distance(one).total_cmp(&distance(other))).collect()
}
