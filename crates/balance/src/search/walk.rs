//! Exact search for two teams, a player at a time. It takes what the faster engines cannot bound:
//! roles whose slots may vary, averages, best against best, and wishes without roles.
//!
//! Roles that are alike for a player are left open until everyone has a team. Otherwise each split
//! of players who list no position would be searched once for every way to give them one.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::podium::Podium;
use super::reach::Reach;
use super::tally::{Choice, Rest, Tally, least_score};
use crate::budget::Meter;
use crate::problem::{Place, Problem, RoleSet, bits, mask};
use crate::score::Score;

/// Teams are 64-bit masks.
const MAX_PLAYERS: usize = 64;

pub(super) fn is_needed(problem: &Problem) -> bool {
    let is_more_than_totals = problem.averaged || problem.rank_price > 0 || !problem.wishes.is_empty();
    problem.teams == 2
        && problem.players() <= MAX_PLAYERS
        && (problem.is_flexible() || (!problem.has_lanes && is_more_than_totals))
}

pub(super) fn search(podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> ControlFlow<()> {
    let problem = podium.problem();
    let (full, short) = (problem.team_size(), problem.real_players / 2);
    let sides_differ = problem.is_named(0) || problem.is_named(1);
    let is_uneven = full != short;
    // With nothing to tell the sides apart, blue is the larger team or else has the first player.
    let has_anchor = !sides_differ && !is_uneven;
    for sizes in [[full, short], [short, full]].into_iter().take(1 + usize::from(sides_differ && is_uneven)) {
        let start = Partial { seats_left: sizes, ..Partial::default() };
        Walk::new(podium, sizes, has_anchor).seat(0, start, podium, meter)?;
    }
    ControlFlow::Continue(())
}

#[derive(Clone, Copy, Default)]
struct Partial {
    teams: [u64; 2],
    seats_left: [usize; 2],
    /// Blue's weighted total less red's.
    lead: i64,
    /// The terms of the seats and of the ranks.
    score: Score,
}

struct Walk<'a> {
    problem: &'a Problem,
    order: Vec<usize>,
    weights: [i64; 2],
    /// This and the next three are by position in `order`.
    choices: Vec<Vec<Choice>>,
    rests: Vec<Rest>,
    /// The cost of each player by whom one team is ahead, once this one is seated.
    rank_steps: Vec<i64>,
    /// The least that those steps cost from here on.
    least_rank_costs: Vec<i64>,
    reach: Reach,
    spreads: Vec<u64>,
    tally: Tally,
    chosen: Vec<Choice>,
    seating: Vec<Place>,
    /// A stack of the choices still to try at each depth.
    untried: Vec<(Score, Partial, Choice)>,
}

/// The search for the open roles of one pair of teams.
struct OpenRoles {
    /// Every term that the roles leave as it is.
    settled: Score,
    best: Score,
    /// Players whose roles are open differ in nothing else, so the same head counts have the same future.
    seen: HashSet<(usize, [[i64; RoleSet::BITS as usize]; 2])>,
}

impl<'a> Walk<'a> {
    fn new(podium: &Podium<'a>, sizes: [usize; 2], has_anchor: bool) -> Self {
        let problem = podium.problem();
        let order = order(problem);
        let mut choices = order.iter().map(|&player| choices(podium, player)).collect_vec();
        choices[0].retain(|choice| !has_anchor || choice.team == 0);
        let strengths = |own: &Vec<Choice>| own.iter().map(|choice| choice.strength).unique().collect();
        let weights = sizes.map(|size| problem.team_weight(size < problem.team_size()));

        let mut rests = vec![Rest::NOBODY; order.len() + 1];
        let mut rank_steps = vec![0; order.len()];
        let mut least_rank_costs = vec![0; order.len() + 1];
        for (position, &player) in order.iter().enumerate().rev() {
            rests[position] = rests[position + 1].with(problem, player);
            let drop =
                |&next: &usize| problem.casting(player, 0).strength - problem.casting(next, 0).strength;
            rank_steps[position] = problem.rank_price * order.get(position + 1).map_or(0, drop);
            // Of an odd number of players, one team has more.
            let unavoidable = if position % 2 == 0 { rank_steps[position] } else { 0 };
            least_rank_costs[position] = least_rank_costs[position + 1] + unavoidable;
        }
        Self {
            problem,
            weights,
            reach: Reach::new(&choices.iter().map(strengths).collect_vec(), weights),
            choices,
            rests,
            rank_steps,
            least_rank_costs,
            spreads: problem.spreads.iter().map(|spread| mask(&spread.members)).collect(),
            tally: Tally::default(),
            chosen: Vec::new(),
            // Only a blank keeps this place.
            seating: vec![Place::new(usize::from(sizes[1] < sizes[0]), 0); problem.players()],
            untried: Vec::new(),
            order,
        }
    }

    fn seat(
        &mut self,
        position: usize,
        so_far: Partial,
        podium: &mut Podium<'_>,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<()> {
        if position == self.order.len() {
            let settled = self.bound(position, &so_far);
            let mut open = OpenRoles { settled, best: Score::WORST, seen: HashSet::new() };
            return self.close_roles(0, &mut open, podium, meter);
        }
        let first_untried = self.untried.len();
        let floor = so_far.score + self.rests[position + 1].least;
        for index in 0..self.choices[position].len() {
            let choice = self.choices[position][index];
            if so_far.seats_left[choice.team] == 0 || !podium.admits(floor + choice.score) {
                continue;
            }
            meter.step()?;
            let next = self.extend(position, so_far, &choice);
            self.tally.count(&choice, 1);
            let roles = self.tally.outlook(self.problem, &self.rests[position + 1], next.seats_left);
            self.tally.count(&choice, -1);
            self.untried.extend(roles.map(|roles| (roles + self.bound(position + 1, &next), next, choice)));
        }
        // Among equals the team with more room comes first, which keeps the teams level on the way.
        self.untried[first_untried..]
            .sort_by_key(|(bound, next, choice)| (*bound, Reverse(next.seats_left[choice.team])));
        for index in first_untried..self.untried.len() {
            let (bound, next, choice) = self.untried[index];
            if !podium.admits(bound) {
                break;
            }
            self.tally.count(&choice, 1);
            self.chosen.push(choice);
            self.seat(position + 1, next, podium, meter)?;
            self.chosen.pop();
            self.tally.count(&choice, -1);
        }
        self.untried.truncate(first_untried);
        ControlFlow::Continue(())
    }

    /// The ranks' gaps add up to this: for each drop in strength, how far one team is ahead in players above it.
    #[inline]
    fn extend(&self, position: usize, mut partial: Partial, choice: &Choice) -> Partial {
        partial.teams[choice.team] |= 1 << self.order[position];
        partial.seats_left[choice.team] -= 1;
        partial.lead += choice.strength * if choice.team == 0 { self.weights[0] } else { -self.weights[1] };
        let [blues, reds] =
            partial.teams.map(|team| i64::from(team.count_ones()).min(self.order.len() as i64 / 2));
        partial.score += choice.score + Score::cost(self.rank_steps[position] * (blues - reds).abs());
        partial
    }

    /// A bound on every term but those that [`Tally::outlook`] has.
    #[inline]
    fn bound(&self, position: usize, partial: &Partial) -> Score {
        let problem = self.problem;
        let [blue, red] = partial.teams;
        let parted = problem
            .partners
            .iter()
            .map(|&(a, b)| 1 << a | 1 << b)
            .filter(|pair| pair & blue != 0 && pair & red != 0);
        let crowded = problem.spreads.iter().zip(&self.spreads).flat_map(|(spread, members)| {
            [blue, red].map(|team| spread.price_of((team & members).count_ones() as usize))
        });
        partial.score
            + self.rests[position].least
            + problem.gap_score(self.reach.least_gap(position, partial.seats_left[0], partial.lead))
            + Score::cost(self.least_rank_costs[position])
            + Score::BROKEN * parted.count() as i64
            + crowded.sum()
            + problem.wishes.iter().map(|wish| wish.price_between(blue, red)).sum()
    }

    /// Gives a role to each player from `position` on, now that all have a team.
    fn close_roles(
        &mut self,
        position: usize,
        open: &mut OpenRoles,
        podium: &mut Podium<'_>,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<()> {
        let Some(roles) = self.tally.outlook(self.problem, &Rest::NOBODY, [0, 0]) else {
            return ControlFlow::Continue(());
        };
        let bound = open.settled + roles;
        if !podium.admits(bound) || (bound >= open.best && !podium.takes_all()) {
            return ControlFlow::Continue(());
        }
        meter.step()?;
        let Some(&choice) = self.chosen.get(position) else {
            open.best = bound;
            podium.offer(&self.seating);
            return ControlFlow::Continue(());
        };
        if choice.role().is_none() && !podium.takes_all() && !open.seen.insert((position, self.tally.heads)) {
            return ControlFlow::Continue(());
        }
        self.tally.count(&choice, -1);
        // The first of equals is kept, so trying the emptiest role first spreads a team over the pitch.
        for role in bits(choice.roles.into()).sorted_by_key(|&role| self.tally.heads[choice.team][role]) {
            let closed = Choice { roles: 1 << role, ..choice };
            self.seating[self.order[position]] = Place::new(choice.team, role);
            self.tally.count(&closed, 1);
            self.close_roles(position + 1, open, podium, meter)?;
            self.tally.count(&closed, -1);
        }
        self.tally.count(&choice, 1);
        ControlFlow::Continue(())
    }
}

/// Ranks need the players from the strongest down. Otherwise those come first who are tied to others or to
/// scarce slots, where a seating fails soonest, and each role's regulars follow one another.
fn order(problem: &Problem) -> Vec<usize> {
    let groups =
        problem.spreads.iter().filter(|spread| spread.price.penalty > 0).map(|spread| &spread.members);
    let groups = groups.chain(problem.wishes.iter().map(|wish| &wish.members));
    let pairs = problem.partners.iter().map(|&(a, b)| mask(&[a, b]));
    let tied = groups.map(|members| mask(members)).chain(pairs).fold(0, |all, members| all | members);
    let urgency = |player: usize| {
        let least = least_score(problem, player);
        let own_roles =
            (0..problem.roles()).filter(|&role| problem.casting(player, role).score.reaches(least));
        let room: usize = own_roles.clone().map(|role| problem.slots[role]).sum();
        let is_free = tied >> player & 1 == 0 && problem.leeways[player].pinned_team.is_none();
        (room >= problem.real_players / 2, is_free, room, own_roles.collect_vec())
    };
    let key = |&player: &usize| {
        ((problem.rank_price == 0).then(|| urgency(player)), Reverse(problem.might(player)))
    };
    (0..problem.real_players).sorted_by_cached_key(key).collect()
}

/// Each team with each set of roles on which the player is as strong, and costs as much.
fn choices(podium: &Podium<'_>, player: usize) -> Vec<Choice> {
    let problem = podium.problem();
    let mut choices: Vec<Choice> = Vec::new();
    for (team, role) in (0..2).cartesian_product(0..problem.roles()) {
        let casting = problem.casting(player, role);
        let score = casting.score + problem.side_score(player, Place::new(team, role));
        // Where lanes have a price, no two roles are alike.
        let is_alike = |other: &&mut Choice| {
            problem.lane_price == 0
                && (other.team, other.strength, other.score) == (team, casting.strength, score)
        };
        match choices.iter_mut().find(is_alike) {
            Some(alike) => alike.roles |= 1 << role,
            None => choices.push(Choice { team, roles: 1 << role, strength: casting.strength, score }),
        }
    }
    choices.retain(|choice| podium.admits(choice.score));
    choices
}
