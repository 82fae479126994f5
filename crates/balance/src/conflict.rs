//! Constraints, and the smallest set of them that leaves no valid split.

use itertools::Itertools;

use crate::budget::Allowance;
use crate::problem::{Problem, RoleSet, bits};
use crate::search::is_impossible;
use crate::setup::Setup;
use crate::{Fit, Lobby, PlayerId, Points, Role, RoleId, Rules, Split};

/// How many subsets are tried in search of a conflict smaller than the first one found.
const MAX_SUBSETS_TRIED: usize = 1500;

/// Something that every valid split obeys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Constraint {
    /// These players share a team.
    Party(Vec<PlayerId>),
    /// No two of these players share a team.
    Apart(Vec<PlayerId>),
    /// Under rules without autofill, the player gets a role that they listed.
    ListedRoles(PlayerId),
    /// The player gets this role.
    PinnedRole(PlayerId, RoleId),
    /// The player joins this team.
    PinnedTeam(PlayerId, usize),
    /// Lane opponents are at most this many tier points apart.
    LaneLimit(Points),
}

/// Why no valid split is returned.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Conflict {
    /// The teams cannot be filled.
    TooFewPlayers {
        /// Those who can play.
        players: Vec<PlayerId>,
        /// The seats to fill.
        needed: usize,
    },
    /// More players must play than there are seats.
    TooManyMustPlay {
        /// Those who must play.
        players: Vec<PlayerId>,
        /// The seats to fill.
        seats: usize,
    },
    /// Fewer players can take some roles than those have seats.
    TooFewForRoles {
        /// The roles.
        roles: Vec<RoleId>,
        /// All who can take one of them.
        players: Vec<PlayerId>,
        /// Their seats in all teams.
        seats: usize,
    },
    /// More players can take nothing but some roles than those have seats.
    TooManyForRoles {
        /// The roles.
        roles: Vec<RoleId>,
        /// All who can take no other.
        players: Vec<PlayerId>,
        /// Their seats in all teams.
        seats: usize,
    },
    /// It is proved that these cannot all hold.
    Constraints(Vec<Constraint>),
    /// The budget ran out first. A valid split may still exist.
    NoneFound,
}

impl Constraint {
    /// The players whom it is about.
    pub fn players(&self) -> &[PlayerId] {
        match self {
            Self::Party(players) | Self::Apart(players) => players,
            Self::ListedRoles(player) | Self::PinnedRole(player, _) | Self::PinnedTeam(player, _) => {
                std::slice::from_ref(player)
            }
            Self::LaneLimit(_) => &[],
        }
    }

    /// Every constraint on those who play.
    pub(crate) fn among(rules: &Rules, lobby: &Lobby, playing: &[PlayerId]) -> Vec<Self> {
        let present = |set: &Vec<PlayerId>| {
            Some(playing.iter().copied().filter(|id| set.contains(id)).collect_vec())
                .filter(|set| set.len() > 1)
        };
        let mut all = lobby.parties.iter().filter_map(present).unique().map(Self::Party).collect_vec();
        all.extend(lobby.apart.iter().filter_map(present).unique().map(Self::Apart));
        for &id in playing {
            let player = &lobby[id];
            all.extend(player.pinned_team.map(|team| Self::PinnedTeam(id, team)));
            if !rules.uses_roles() {
                continue;
            }
            if let Some(role) = player.pinned_role {
                all.push(Self::PinnedRole(id, role));
            } else if !rules.autofill && !rules.role_ids().all(|role| player.accepts(role)) {
                all.push(Self::ListedRoles(id));
            }
        }
        let has_fixed_lanes = rules.uses_roles() && !rules.has_flexible_roles();
        all.extend(rules.lane_limit.filter(|_| has_fixed_lanes).map(Self::LaneLimit));
        all
    }

    pub(crate) fn holds(&self, split: &Split) -> bool {
        let mut seats = self.players().iter().filter_map(|&id| split.find(id));
        match *self {
            Self::Party(_) => seats.map(|(side, _)| side).all_equal(),
            Self::Apart(_) => seats.map(|(side, _)| side).all_unique(),
            Self::ListedRoles(_) => seats.all(|(_, seat)| seat.fit != Fit::Autofill),
            Self::PinnedRole(_, role) => seats.all(|(_, seat)| seat.role == Some(role)),
            Self::PinnedTeam(_, team) => seats.all(|(side, _)| side == team),
            Self::LaneLimit(limit) => split.lanes.iter().all(|lane| lane.tier_gap <= limit),
        }
    }
}

impl Conflict {
    /// The players whom it is about, in sign-up order.
    pub fn players(&self) -> Vec<PlayerId> {
        match self {
            Self::TooFewPlayers { players, .. }
            | Self::TooManyMustPlay { players, .. }
            | Self::TooFewForRoles { players, .. }
            | Self::TooManyForRoles { players, .. } => players.clone(),
            Self::Constraints(all) => {
                all.iter().flat_map(Constraint::players).copied().sorted().dedup().collect()
            }
            Self::NoneFound => Vec::new(),
        }
    }

    /// Explains a setup that is proved to have no valid split.
    pub(crate) fn explain(setup: &Setup<'_>, problem: &Problem, allowance: &Allowance) -> Self {
        role_shortage(setup, problem)
            .unwrap_or_else(|| Self::Constraints(smallest_conflict(setup, allowance)))
    }
}

/// Looks for the fewest roles whose seats and takers do not match. By Hall's theorem there are
/// such roles whenever the role lists alone are at fault.
fn role_shortage(setup: &Setup<'_>, problem: &Problem) -> Option<Conflict> {
    let role_sets =
        (1..1u32 << problem.roles()).map(|set| set as RoleSet).sorted_by_key(|set| set.count_ones());
    let by_size = role_sets.filter(|_| problem.has_lanes).chunk_by(|set| set.count_ones());
    let players_whose_roles = |test: &dyn Fn(RoleSet) -> bool| {
        let found =
            setup.playing.iter().zip(&problem.leeways).filter(|(_, leeway)| test(leeway.allowed_roles));
        found.map(|(&id, _)| id).sorted().collect_vec()
    };
    let describe = |set: RoleSet, slots: fn(&Role) -> usize| {
        let seats: usize =
            bits(set.into()).map(|role| slots(&setup.rules.roles()[role]) * problem.teams).sum();
        (bits(set.into()).filter_map(|role| setup.role(role)).collect_vec(), seats)
    };
    let too_few = |&set: &RoleSet| {
        let (players, (roles, seats)) =
            (players_whose_roles(&|allowed| allowed & set != 0), describe(set, Role::least_slots));
        (players.len() < seats).then_some(Conflict::TooFewForRoles { roles, players, seats })
    };
    let too_many = |&set: &RoleSet| {
        let (players, (roles, seats)) =
            (players_whose_roles(&|allowed| allowed & !set == 0), describe(set, Role::most_slots));
        (players.len() > seats).then_some(Conflict::TooManyForRoles { roles, players, seats })
    };
    by_size.into_iter().find_map(|(_, sets)| {
        let sets = sets.collect_vec();
        sets.iter().find_map(too_few).or_else(|| sets.iter().find_map(too_many))
    })
}

/// Drops each constraint that the conflict does not need, then tries all smaller sets while they
/// are few. Whatever is returned is proved impossible.
fn smallest_conflict(setup: &Setup<'_>, allowance: &Allowance) -> Vec<Constraint> {
    let impossible =
        |constraints: &[Constraint]| is_impossible(&setup.with_constraints(constraints.to_vec()).problem());
    let in_time = || setup.teams == 2 || !allowance.is_interrupted();
    let mut needed = setup.constraints.clone();
    for index in (0..needed.len()).rev().take_while(|_| in_time()) {
        let dropped = needed.remove(index);
        if !impossible(&needed) {
            needed.insert(index, dropped);
        }
    }
    // A check takes longer with more players, so fewer are made.
    let tries = MAX_SUBSETS_TRIED * 10 / setup.playing.len().max(10);
    let smaller = (1..needed.len()).flat_map(|size| setup.constraints.iter().cloned().combinations(size));
    smaller.take(tries).take_while(|_| in_time()).find(|set| impossible(set)).unwrap_or(needed)
}
