//! A seating whose score is kept up to date as players swap seats.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::likeness::rank_gaps;
use crate::problem::{Place, Problem, bits, range};
use crate::score::Score;

/// Seats are numbered team by team, in role order within a team. Where slots may vary, a seat
/// has the role of whoever is in it.
pub(super) struct Board<'a> {
    problem: &'a Problem,
    /// Where each seat is.
    pub(super) places: Vec<Place>,
    /// Who is in each seat.
    pub(super) occupants: Vec<usize>,
    /// Each player's seat.
    pub(super) seats: Vec<usize>,
    pub(super) partners: Vec<Vec<usize>>,
    /// The spreads that each player is in.
    spreads: Vec<Vec<usize>>,
    /// The wishes that each player is in.
    wishes: Vec<Vec<usize>>,
    /// Members in each team, by spread.
    spread_counts: Vec<usize>,
    pub(super) totals: Vec<i64>,
    /// Blanks in each team.
    blanks: Vec<i64>,
    /// Where ranks have a price: each team's strengths from the highest, and the teams for which they are out of date.
    ranks: Vec<Vec<i64>>,
    stale_ranks: Vec<usize>,
    /// Players in each team, by role.
    heads: Vec<i64>,
    /// Strength and tier points in each team, by role.
    lane_strengths: Vec<i64>,
    lane_points: Vec<i64>,
    /// Each lane's score, and the tier points by which it is over the limit.
    lanes: Vec<(Score, i64)>,
    /// The roles whose entries in `lanes` are out of date.
    stale_lanes: u64,
    /// Every term but those of the gap and the lanes.
    seat_terms: Score,
}

/// How good a board is.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) score: Score,
    pub(super) gap: i64,
    /// Tier points over the lane limit, summed. The score only counts the lanes that are over.
    pub(super) over_limit: i64,
}

impl<'a> Board<'a> {
    pub(super) fn new(problem: &'a Problem, occupants: Vec<usize>) -> Self {
        let players = problem.players();
        let places = (0..problem.teams)
            .cartesian_product(problem.seat_roles())
            .map(|(team, role)| Place::new(team, role));
        let mut board = Self {
            problem,
            places: places.collect(),
            seats: vec![0; players],
            occupants,
            partners: vec![Vec::new(); players],
            spreads: vec![Vec::new(); players],
            wishes: vec![Vec::new(); players],
            spread_counts: vec![0; problem.spreads.len() * problem.teams],
            totals: vec![0; problem.teams],
            blanks: vec![0; problem.teams],
            ranks: vec![Vec::new(); problem.teams],
            stale_ranks: (0..problem.teams).collect(),
            heads: vec![0; problem.roles() * problem.teams],
            lane_strengths: vec![0; problem.roles() * problem.teams],
            lane_points: vec![0; problem.roles() * problem.teams],
            lanes: vec![(Score::ZERO, 0); problem.roles()],
            stale_lanes: (1 << problem.roles()) - 1,
            seat_terms: Score::ZERO,
        };
        for (index, spread) in problem.spreads.iter().enumerate() {
            spread.members.iter().for_each(|&member| board.spreads[member].push(index));
        }
        for seat in 0..players {
            let player = board.occupants[seat];
            board.seats[player] = seat;
            board.count(player, board.places[seat], 1);
            board.join_spreads(player, board.places[seat].team());
        }
        for &(a, b) in &problem.partners {
            board.partners[a].push(b);
            board.partners[b].push(a);
            board.seat_terms += Score::BROKEN * i64::from(board.team_of(a) != board.team_of(b));
        }
        for (index, wish) in problem.wishes.iter().enumerate() {
            wish.members.iter().for_each(|&member| board.wishes[member].push(index));
            board.seat_terms += wish.price_in(|member| board.team_of(member));
        }
        board
    }

    #[inline]
    pub(super) fn team_of(&self, player: usize) -> usize {
        self.places[self.seats[player]].team()
    }

    #[inline]
    pub(super) fn strength_in(&self, seat: usize) -> i64 {
        self.problem.casting(self.occupants[seat], self.places[seat].role()).strength
    }

    pub(super) fn seating(&self) -> Vec<Place> {
        self.seats.iter().map(|&seat| self.places[seat]).collect()
    }

    /// Swaps whoever is in two seats. Doing it again undoes it.
    #[inline]
    pub(super) fn swap(&mut self, a: usize, b: usize) {
        let (role_a, role_b) = (self.places[a].role(), self.places[b].role());
        // Trading the only players of a role between two teams leaves the lane as wide as it was.
        if self.problem.has_lanes && (role_a != role_b || self.problem.slots[role_a] > 1) {
            self.stale_lanes |= 1 << role_a | 1 << role_b;
        }
        let (first, second) = (self.occupants[a], self.occupants[b]);
        self.shift(first, b);
        self.shift(second, a);
        if self.problem.is_flexible() {
            self.recast(a, role_b);
            self.recast(b, role_a);
        }
        if self.problem.rank_price > 0 {
            self.stale_ranks.extend([a, b].map(|seat| self.places[seat].team()));
        }
    }

    /// Gives a seat another role, where slots may vary.
    pub(super) fn recast(&mut self, seat: usize, role: usize) {
        let (player, from) = (self.occupants[seat], self.places[seat]);
        self.places[seat] = Place::new(from.team(), role);
        self.count(player, from, -1);
        self.count(player, self.places[seat], 1);
        self.stale_lanes |= 1 << from.role | 1 << role;
    }

    #[inline]
    fn shift(&mut self, player: usize, seat: usize) {
        let (from, to) = (self.places[self.seats[player]], self.places[seat]);
        self.count(player, from, -1);
        self.count(player, to, 1);
        if from.team != to.team {
            for &partner in &self.partners[player] {
                let team = self.team_of(partner);
                self.seat_terms +=
                    Score::BROKEN * (i64::from(team == from.team()) - i64::from(team == to.team()));
            }
            for &index in &self.spreads[player] {
                let (spread, count) = (
                    &self.problem.spreads[index],
                    &mut self.spread_counts[index * self.problem.teams + from.team()],
                );
                self.seat_terms -= spread.price * i64::from(*count > spread.cap);
                *count -= 1;
            }
            self.join_spreads(player, to.team());
            for &index in &self.wishes[player] {
                let wish = &self.problem.wishes[index];
                let before = wish.price_in(|member| self.team_of(member));
                let after =
                    wish.price_in(|member| if member == player { to.team() } else { self.team_of(member) });
                self.seat_terms += after - before;
            }
        }
        (self.seats[player], self.occupants[seat]) = (seat, player);
    }

    #[inline]
    fn join_spreads(&mut self, player: usize, team: usize) {
        for &index in &self.spreads[player] {
            let (spread, count) =
                (&self.problem.spreads[index], &mut self.spread_counts[index * self.problem.teams + team]);
            *count += 1;
            self.seat_terms += spread.price * i64::from(*count > spread.cap);
        }
    }

    /// Counts a player into a place, or with a `sign` of -1 out of it.
    #[inline]
    fn count(&mut self, player: usize, place: Place, sign: i64) {
        let casting = self.problem.casting(player, place.role());
        let lane = place.role() * self.problem.teams + place.team();
        self.totals[place.team()] += sign * casting.strength;
        if player < self.problem.real_players {
            self.heads[lane] += sign;
        } else {
            self.blanks[place.team()] += sign;
        }
        self.lane_strengths[lane] += sign * casting.strength;
        self.lane_points[lane] += sign * casting.points;
        self.seat_terms += (casting.score + self.problem.side_score(player, place)) * sign;
    }

    #[inline]
    pub(super) fn read(&mut self) -> Reading {
        let problem = self.problem;
        for role in bits(std::mem::take(&mut self.stale_lanes)) {
            let width =
                |values: &[i64]| range(values[role * problem.teams..][..problem.teams].iter().copied());
            let points = problem.lane_limit.map_or(0, |_| width(&self.lane_points));
            let over =
                problem.lane_limit.map_or(0, |limit| (points - limit * problem.slots[role] as i64).max(0));
            let heads = &self.heads[role * problem.teams..][..problem.teams];
            let quota = problem.quotas.get(role).map_or(Score::ZERO, |quota| quota.score(heads));
            self.lanes[role] = (quota + problem.lane_score(role, width(&self.lane_strengths), points), over);
        }
        let gap =
            if problem.averaged { range(self.weighted_totals()) } else { range(self.totals.iter().copied()) };
        let ranks = if problem.rank_price > 0 { self.rank_cost() } else { Score::ZERO };
        Reading {
            score: self.seat_terms
                + problem.gap_score(gap)
                + ranks
                + self.lanes.iter().map(|lane| lane.0).sum(),
            gap,
            over_limit: self.lanes.iter().map(|lane| lane.1).sum(),
        }
    }

    fn weighted_totals(&self) -> impl Iterator<Item = i64> {
        self.totals
            .iter()
            .zip(&self.blanks)
            .map(|(total, &blanks)| total * self.problem.team_weight(blanks > 0))
    }

    /// The sum of squared deviations of the compared totals from their mean, in grains.
    #[inline]
    pub(super) fn unevenness(&self) -> f64 {
        if !self.problem.averaged {
            return squared_deviations(self.totals.iter().copied());
        }
        let weight = self.problem.team_weight(true) as f64;
        squared_deviations(self.weighted_totals()) / (weight * weight)
    }

    fn rank_cost(&mut self) -> Score {
        let problem = self.problem;
        let size = problem.team_size();
        for team in self.stale_ranks.drain(..) {
            let players =
                self.occupants[team * size..][..size].iter().filter(|&&player| player < problem.real_players);
            let ranks = &mut self.ranks[team];
            ranks.clear();
            ranks.extend(players.map(|&player| problem.casting(player, 0).strength));
            ranks.sort_unstable_by_key(|&strength| Reverse(strength));
        }
        Score::cost(problem.rank_price * rank_gaps(self.ranks.iter()))
    }
}

/// The sum of squared deviations of some values from their mean.
#[inline]
pub(super) fn squared_deviations(mut values: impl Iterator<Item = i64>) -> f64 {
    let first = values.next().unwrap_or(0);
    let offsets = values.map(|value| (value - first) as f64);
    let (count, sum, squares) = offsets.fold((1.0, 0.0, 0.0), |(count, sum, squares), offset| {
        (count + 1.0, sum + offset, squares + offset * offset)
    });
    squares - sum * sum / count
}
