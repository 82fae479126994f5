//! A bound on the gap, for players too strong or too weak for any team-mates to make up for.
//!
//! The gap is at least the mean total of any few teams less the mean total of the others, or the
//! other way round. That is a sum over players, so it can be added to their prices on the roles.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::problem::Problem;

/// More teams than this are hardly ever all out of reach.
const MAX_TEAMS: usize = 4;

/// Some teams that hold certain players.
pub(super) struct Bloc {
    /// They fit in `teams` teams in every valid seating, being that many parties or lone players.
    pub(super) members: Vec<usize>,
    pub(super) teams: usize,
    /// 1 if its teams are expected above the others, and -1 if below.
    sign: i64,
}

impl Bloc {
    /// The bloc that is hardest to bring level with the other teams, if players have these roles and it
    /// looks impossible. This is a guess: any bloc gives a true bound.
    pub(super) fn out_of_reach(problem: &Problem, roles: &[usize]) -> Option<Self> {
        let blocs = [1, -1].into_iter().flat_map(|sign| Self::outermost(problem, roles, sign));
        let hardest = blocs.max_by_key(|bloc| bloc.least_lead(problem, roles));
        hardest.filter(|bloc| bloc.least_lead(problem, roles) > 0)
    }

    /// The blocs of the one party that lies furthest out on a side, of the two furthest, and so on.
    pub(super) fn outermost(problem: &Problem, roles: &[usize], sign: i64) -> Vec<Self> {
        let strength = |player: usize| sign * problem.casting(player, roles[player]).strength;
        let least_on = |role| roles.iter().positions(|&held| held == role).map(strength).min().unwrap_or(0);
        let least = (0..problem.roles()).map(least_on).collect_vec();
        let excess = |party: &Vec<usize>| {
            party.iter().map(|&player| strength(player) - least[roles[player]]).sum::<i64>()
        };
        let parties = parties(problem).sorted_by_cached_key(|party| Reverse(excess(party))).collect_vec();
        let of_first = |teams: usize| {
            let members = parties.iter().take(teams).flatten().copied();
            Self { members: members.collect(), teams, sign }
        };
        (1..=MAX_TEAMS.min(problem.teams - 1)).map(of_first).collect()
    }

    /// What a player adds to the bloc's lead, as a cost. It is rounded down, so the sum stays a bound.
    pub(super) fn share(&self, problem: &Problem, player: usize, role: usize, is_inside: bool) -> i64 {
        let strength = self.sign * problem.casting(player, role).strength * problem.grain;
        if is_inside {
            strength.div_euclid(self.teams as i64)
        } else {
            (-strength).div_euclid((problem.teams - self.teams) as i64)
        }
    }

    /// The bloc's lead when its other seats go to those who lessen it most, and bring no partner.
    fn least_lead(&self, problem: &Problem, roles: &[usize]) -> i64 {
        let has_partner = |player: usize| problem.partners.iter().any(|&(a, b)| a == player || b == player);
        let of_role = |role: usize| {
            let players = roles.iter().positions(|&held| held == role).sorted_by_cached_key(|&player| {
                (
                    !self.members.contains(&player),
                    has_partner(player),
                    self.sign * problem.casting(player, role).strength,
                )
            });
            players
                .enumerate()
                .map(move |(rank, player)| self.share(problem, player, role, rank < self.teams))
        };
        (0..problem.roles()).flat_map(of_role).sum()
    }
}

/// Everyone who follows nobody, with their followers. Each such set shares a team.
fn parties(problem: &Problem) -> impl Iterator<Item = Vec<usize>> {
    let leads = |player: &usize| problem.partners.iter().all(|(_, follower)| follower != player);
    (0..problem.players()).filter(leads).map(|leader| {
        let followers = problem.partners.iter().filter(|pair| pair.0 == leader).map(|pair| pair.1);
        followers.chain([leader]).collect()
    })
}
