//! From a lobby and its options to the [`Problem`] that the engines solve.

use std::cmp::Reverse;

use itertools::Itertools;
use num_integer::Integer;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::evening::Record;
use crate::lineup::Quota;
use crate::problem::{Casting, Leeway, Place, PricedWish, Problem, RoleSet, Spread};
use crate::score::Score;
use crate::{
    Compare, Constraint, Factor, Fit, Lobby, NextGame, PlayedGame, Player, PlayerId, Points, RoleId, Rules,
    Wish,
};

/// What each player beyond three fifths of an earlier team costs, as a share of a team's total.
/// At 2%, five-player teams remix by two players each whenever that costs less than about one
/// off-role player would.
const STALE_PLAYER_SHARE: Factor = Factor(2);
/// What each earlier off-role game adds to the cost of another, as a share of a team's total.
/// At 4% it about doubles the `lol` price of an off-role player.
const OFF_ROLE_AGAIN_SHARE: Factor = Factor(4);

/// Who plays, in how many teams, under which constraints.
#[derive(Clone)]
pub(crate) struct Setup<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) lobby: &'a Lobby,
    pub(crate) teams: usize,
    /// A problem's player `i` is `playing[i]`.
    pub(crate) playing: Vec<PlayerId>,
    pub(crate) constraints: Vec<Constraint>,
}

impl<'a> Setup<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        lobby: &'a Lobby,
        teams: usize,
        mut playing: Vec<PlayerId>,
        seed: u64,
    ) -> Self {
        let constraints = Constraint::among(rules, lobby, &playing);
        // Engines keep the first of equal splits, so this order is how the seed breaks ties.
        // Sorting first makes the order of the roster's rows irrelevant.
        playing.sort_by_key(|&id| &lobby[id].name);
        playing.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Self { rules, lobby, teams, playing, constraints }
    }

    /// Adds the constraint that the strongest players, one for each team, are apart.
    pub(crate) fn split_best(&mut self) {
        let by_points = self.playing.iter().copied().sorted_by_key(|&id| Reverse(self.lobby[id].points));
        self.constraints.push(Constraint::Apart(by_points.take(self.teams).collect()));
    }

    pub(crate) fn with_constraints(&self, constraints: Vec<Constraint>) -> Self {
        Self { constraints, playing: self.playing.clone(), ..*self }
    }

    /// The rule set's role for a problem's role.
    pub(crate) fn role(&self, role: usize) -> Option<RoleId> {
        self.rules.uses_roles().then_some(RoleId(role as u8))
    }

    fn players(&self) -> impl Iterator<Item = &Player> {
        self.playing.iter().map(|&id| &self.lobby[id])
    }

    fn indices(&self, players: &[PlayerId]) -> Vec<usize> {
        players.iter().filter_map(|id| self.playing.iter().position(|playing| playing == id)).collect()
    }

    /// The problem of this game by itself, as if it were the evening's first and nobody had a wish.
    pub(crate) fn problem(&self) -> Problem {
        let rules = self.rules;
        let size = self.playing.len().div_ceil(self.teams);
        let has_lanes = rules.uses_roles();
        let slots = if has_lanes {
            rules.roles().iter().map(|role| role.most_slots().min(size)).collect()
        } else {
            vec![size]
        };
        let mut castings = Vec::with_capacity(size * self.teams * slots.len());
        for player in self.players() {
            castings.extend((0..slots.len()).map(|role| self.casting(player, role)));
        }
        let mut problem = Problem {
            teams: self.teams,
            has_lanes,
            real_players: self.playing.len(),
            castings,
            leeways: self.players().map(|player| self.leeway(player)).collect(),
            slots,
            quotas: Vec::new(),
            averaged: rules.compare == Compare::Average && self.playing.len() < size * self.teams,
            rank_price: 0,
            prefers_like: false,
            partners: Vec::new(),
            spreads: Vec::new(),
            wishes: Vec::new(),
            grain: 0,
            lane_price: 0,
            lane_limit: None,
            off_role_cost: rules.off_role_cost.0,
            fair_gap: None,
        };
        // Every strength is a multiple of 100 units, so the lane price comes out whole.
        problem.grain =
            problem.castings.iter().fold(0, |grain, casting| casting.strength.gcd(&grain)).max(100);
        problem.castings.iter_mut().for_each(|casting| casting.strength /= problem.grain);
        if has_lanes {
            problem.lane_price = (Points(problem.grain) * rules.lane_weight).0;
        } else {
            problem.rank_price = (Points(problem.grain) * rules.rank_weight).0;
        }
        self.constraints.iter().for_each(|constraint| self.impose(constraint, &mut problem));
        if rules.has_flexible_roles() {
            problem.quotas = rules.role_ids().map(|role| self.quota(role, &problem)).collect();
        }

        let unranked = self.players().positions(|player| player.unranked).collect_vec();
        let share = unranked.len().div_ceil(self.teams);
        problem.add_spread(unranked, share, Score::UNRANKED_TOGETHER);

        let seats = size * self.teams;
        problem.castings.resize(seats * problem.roles(), Casting::default());
        let any = RoleSet::MAX >> (RoleSet::BITS as usize - problem.roles());
        let blank = Leeway { main_roles: any, listed_roles: any, allowed_roles: any, ..Leeway::default() };
        problem.leeways.resize(seats, blank);
        problem.add_spread((self.playing.len()..seats).collect(), 1, Score::MISSHAPEN);
        problem
    }

    fn quota(&self, id: RoleId, problem: &Problem) -> Quota {
        let role = &self.rules.roles()[id.index()];
        let wanted = role.wanted_slots() as i64;
        let takers = problem.leeways.iter().filter(|leeway| leeway.listed_roles >> id.0 & 1 == 1).count();
        Quota {
            wanted,
            most: role.most_slots() as i64,
            excused: role.shared.then(|| (wanted * self.teams as i64 - takers as i64).max(0)),
            count_price: self.rules.role_count_cost.0,
        }
    }

    fn casting(&self, player: &Player, role: usize) -> Casting {
        let role = self.role(role);
        let off_role = Score::cost(self.rules.off_role_cost.0);
        let score = match role.map_or(Fit::Main, |role| player.fit(role)) {
            Fit::Main if role.is_some_and(|role| player.is_no_volunteer(self.rules, role)) => Score::AUTOFILL,
            Fit::Main => Score::ZERO,
            Fit::OffRole => {
                let choice = player.other_roles.iter().position(|&other| Some(other) == role).unwrap_or(0);
                Score { reluctance: 1 + choice as i64, ..off_role }
            }
            Fit::Autofill if self.rules.autofill && role.is_some_and(|role| player.avoids(role)) => {
                off_role + Score::AUTOFILL
            }
            // The player is locked to this role, or else it is forbidden by a constraint of its own.
            Fit::Autofill => off_role,
        };
        Casting { strength: player.strength(self.rules, role).0, points: player.points_on(role).0, score }
    }

    fn leeway(&self, player: &Player) -> Leeway {
        let roles_that = |wanted: &dyn Fn(RoleId) -> bool| -> RoleSet {
            if !self.rules.uses_roles() {
                return 1;
            }
            self.rules.role_ids().filter(|&role| wanted(role)).map(|role| 1 << role.0).sum()
        };
        Leeway {
            main_roles: roles_that(&|role| player.fit(role) == Fit::Main),
            listed_roles: roles_that(&|role| {
                (!self.rules.autofill || !player.avoids(role)) && !player.is_no_volunteer(self.rules, role)
            }),
            allowed_roles: roles_that(&|_| true),
            ..Leeway::default()
        }
    }

    pub(crate) fn impose(&self, constraint: &Constraint, problem: &mut Problem) {
        let mut members = self.indices(constraint.players());
        match *constraint {
            Constraint::Party(_) => {
                members.sort_by_key(|&member| (Reverse(problem.might(member)), member));
                problem.partners.extend(members[1..].iter().map(|&member| (members[0], member)));
            }
            Constraint::Apart(_) => problem.add_spread(members, 1, Score::BROKEN),
            Constraint::ListedRoles(id) => {
                problem.allow_only(members[0], |role| self.lobby[id].fit(role) != Fit::Autofill);
            }
            Constraint::PinnedRole(_, pinned) => problem.allow_only(members[0], |role| role == pinned),
            Constraint::PinnedTeam(_, team) => problem.leeways[members[0]].pinned_team = Some(team as u8),
            Constraint::LaneLimit(limit) => problem.lane_limit = Some(limit.0),
        }
    }

    /// The mean team total, near enough to scale a nudge or to judge a gap by.
    fn typical_total(&self, problem: &Problem) -> Points {
        let on_first_choice = |player: usize| {
            let best = (0..problem.roles()).map(|role| problem.casting(player, role)).min_by_key(|c| c.score);
            best.map_or(0, |casting| casting.strength.abs())
        };
        Points((0..problem.players()).map(on_first_choice).sum::<i64>() * problem.grain / self.teams as i64)
    }

    /// The wishes of those who play, at the prices that earlier games have raised them to.
    pub(crate) fn wishes(&self, earlier: &[PlayedGame]) -> Vec<PricedWish> {
        let worth = Score::cost(Wish::worth(self.rules, self.lobby, &self.playing, self.teams).0);
        let priced = |wish: Wish| PricedWish {
            members: self.indices(&wish.players),
            apart: wish.apart,
            price: worth * wish.weight(self.lobby, earlier),
        };
        Wish::among(self.lobby, &self.playing).into_iter().map(priced).collect()
    }

    /// Adds what a fresh game owes to the earlier ones.
    pub(crate) fn freshen(&self, problem: &mut Problem, earlier: &[PlayedGame]) {
        let total = self.typical_total(problem);
        let roles = problem.roles();
        for (index, player) in self.players().enumerate() {
            let record = Record::of(&player.name, earlier);
            for role in self.rules.role_ids().filter(|_| problem.has_lanes) {
                let fit = player.fit(role);
                problem.castings[index * roles + role.index()].score +=
                    Score::cost((total * OFF_ROLE_AGAIN_SHARE).0)
                        * (record.off_role * i64::from(fit != Fit::Main))
                        + Score::AUTOFILL_AGAIN * (record.autofilled * i64::from(fit == Fit::Autofill));
            }
        }
        for team in earlier.iter().flat_map(|game| &game.teams).filter(|team| team.len() > 1) {
            let members = self.players().positions(|player| team.iter().any(|seat| seat.name == player.name));
            let members = members.collect_vec();
            let stale = Score::cost((total * STALE_PLAYER_SHARE).0);
            problem.add_spread(members.clone(), (team.len() * 3).div_ceil(5), stale);
            problem.add_spread(members, team.len() - 1, Score::SAME_TEAM);
        }
    }

    /// Asks everyone to stay where they were in `last`. If its players have changed, others move
    /// until the gap is within `fair_gap`.
    pub(crate) fn keep(&self, problem: &mut Problem, last: &PlayedGame, next: NextGame, fair_gap: Points) {
        let new_side = |side: usize| match next {
            // Teams play in pairs, and each keeps its opponent.
            NextGame::SwapSides if self.teams.is_multiple_of(2) => side ^ 1,
            NextGame::SwapSides => (side + 1) % self.teams,
            _ => side,
        };
        for (index, player) in self.players().enumerate() {
            problem.leeways[index].home =
                last.seat_of(&player.name).filter(|(side, _)| *side < self.teams).map(|(side, seat)| {
                    let role =
                        seat.role.map(RoleId::index).filter(|&role| role < problem.roles()).unwrap_or(0);
                    Place::new(new_side(side), role)
                });
        }
        let stayed = problem.leeways.iter().filter(|leeway| leeway.home.is_some()).count();
        if stayed < self.playing.len() || stayed < last.teams.iter().map(Vec::len).sum() {
            problem.limit_gap(fair_gap);
        }
    }
}

impl Problem {
    pub(crate) fn limit_gap(&mut self, fair_gap: Points) {
        // An average is cut off at the last unit, which must not put a gap over its own limit.
        let weighted = i128::from(fair_gap.0 + i64::from(self.averaged)) * i128::from(self.team_weight(true));
        self.fair_gap = Some((weighted / i128::from(self.grain)) as i64);
    }

    fn add_spread(&mut self, members: Vec<usize>, cap: usize, price: Score) {
        if members.len() > cap {
            self.spreads.push(Spread { members, cap, price });
        }
    }

    fn allow_only(&mut self, player: usize, allowed: impl Fn(RoleId) -> bool) {
        let roles = self.roles();
        for role in (0..roles).filter(|&role| !allowed(RoleId(role as u8))) {
            let leeway = &mut self.leeways[player];
            leeway.allowed_roles &= !(1 << role);
            leeway.listed_roles &= !(1 << role);
            let score = &mut self.castings[player * roles + role].score;
            *score =
                Score { penalty: Score::BROKEN.penalty + score.penalty % Score::BROKEN.penalty, ..*score };
        }
    }
}
