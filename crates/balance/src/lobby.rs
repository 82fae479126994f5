//! Who is here, and what each of them asks for.

use std::collections::{BTreeMap, HashSet};

use crate::{Points, RoleId, Rules, Wish};

/// The most players in one lobby.
pub const MAX_PLAYERS: usize = 500;

/// A player's place in [`Lobby::players`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PlayerId(pub usize);

/// One player. With no roles listed, every role is a main one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Player {
    /// Unique in the lobby. Earlier games know a player by it.
    pub name: String,
    /// Points on the tier scale.
    pub points: Points,
    /// Points on particular roles. They already say how well the player does there, so no
    /// off-role or autofill factor applies to them.
    #[cfg_attr(feature = "serde", serde(default))]
    pub role_points: BTreeMap<RoleId, Points>,
    /// Roles played at full strength: usually one.
    #[cfg_attr(feature = "serde", serde(default))]
    pub main_roles: Vec<RoleId>,
    /// Other roles that the player accepts, the most wanted first.
    #[cfg_attr(feature = "serde", serde(default))]
    pub other_roles: Vec<RoleId>,
    /// The only role that the player may get.
    pub pinned_role: Option<RoleId>,
    /// The pin only holds the player in a seat. Otherwise it also counts as listing the role.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub locked: bool,
    /// The only team that the player may join, counted from 0.
    pub pinned_team: Option<usize>,
    /// The points are a guess. Such players are spread over the teams, so that the errors are too.
    #[cfg_attr(feature = "serde", serde(default))]
    pub unranked: bool,
    /// Whether the player may sit out.
    #[cfg_attr(feature = "serde", serde(default))]
    pub attendance: Attendance,
}

/// A player's standing when there are more players than seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Attendance {
    /// Takes a turn on the bench like everyone else.
    #[default]
    Rotates,
    /// Late or on the waiting list: sits first among those whose turn it is.
    Reserve,
    /// Never sits.
    MustPlay,
    /// Always sits.
    MustSit,
}

/// How a role suits its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Fit {
    /// A main role, or a game without roles.
    Main,
    /// Listed or pinned, but not a main role.
    OffRole,
    /// Not listed.
    Autofill,
}

impl Player {
    /// A player who takes any role.
    pub fn new(name: impl Into<String>, points: Points) -> Self {
        Self {
            name: name.into(),
            points,
            role_points: BTreeMap::new(),
            main_roles: Vec::new(),
            other_roles: Vec::new(),
            pinned_role: None,
            locked: false,
            pinned_team: None,
            unranked: false,
            attendance: Attendance::Rotates,
        }
    }

    /// Lists roles in order of preference: the first is the main one.
    #[must_use]
    pub fn with_roles(mut self, roles: impl IntoIterator<Item = RoleId>) -> Self {
        let mut roles = roles.into_iter();
        self.main_roles = roles.next().into_iter().collect();
        self.other_roles = roles.collect();
        self
    }

    /// How `role` suits this player.
    pub fn fit(&self, role: RoleId) -> Fit {
        if self.takes_any_role() || self.main_roles.contains(&role) {
            Fit::Main
        } else if self.other_roles.contains(&role) || (self.pinned_role == Some(role) && !self.locked) {
            Fit::OffRole
        } else {
            Fit::Autofill
        }
    }

    /// Tier points on a role, before any weight or factor.
    pub fn points_on(&self, role: Option<RoleId>) -> Points {
        role.and_then(|role| self.role_points.get(&role)).unwrap_or(&self.points).rounded()
    }

    /// What this player adds to a team's total on a role. Panics if the role is not of these rules.
    pub fn strength(&self, rules: &Rules, role: Option<RoleId>) -> Points {
        let points = self.points_on(role);
        let Some(role) = role else { return points };
        let fit = if self.role_points.contains_key(&role) { Fit::Main } else { self.fit(role) };
        rules.seat_strength(points, role, fit)
    }

    /// Whether the player can have `role` without autofill and without breaking a pin.
    pub(crate) fn accepts(&self, role: RoleId) -> bool {
        !self.avoids(role) && self.pinned_role.is_none_or(|pinned| pinned == role)
    }

    /// Whether `role` is an autofill that a search should spare the player, as a locked one is not.
    pub(crate) fn avoids(&self, role: RoleId) -> bool {
        self.fit(role) == Fit::Autofill && self.pinned_role != Some(role)
    }

    /// Whether `role` is a shared one that suits the player only because they list none.
    pub(crate) fn is_no_volunteer(&self, rules: &Rules, role: RoleId) -> bool {
        rules.roles()[role.index()].shared && self.takes_any_role() && self.pinned_role != Some(role)
    }

    pub(crate) fn takes_any_role(&self) -> bool {
        self.main_roles.is_empty() && self.other_roles.is_empty()
    }
}

/// The players, and who must or must not share a team.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Lobby {
    /// In the order in which they signed up, which the bench follows.
    pub players: Vec<Player>,
    /// Players who share a team. If one of them sits out, the rest stay together.
    pub parties: Vec<Vec<PlayerId>>,
    /// Sets of players of whom no two share a team.
    pub apart: Vec<Vec<PlayerId>>,
    /// Who would like to share a team, or not to, if it costs little.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub wishes: Vec<Wish>,
}

/// Why a lobby and its options cannot be balanced at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LobbyError {
    #[error("{count} players are more than the limit of {limit}")]
    TooManyPlayers { count: usize, limit: usize },
    #[error("there are more than {limit} parties, wishes and sets to keep apart")]
    TooManyGroups { limit: usize },
    #[error("two players are called {name:?}")]
    DuplicateName { name: String },
    #[error("the points of {name:?} are beyond {}", Points::MAX)]
    PointsOutOfRange { name: String },
    #[error("{name:?} has a role of another rule set")]
    UnknownRole { name: String },
    #[error("the lobby has no player {index}")]
    UnknownPlayer { index: usize },
    #[error("{name:?} is pinned to team {}, but there are {teams} teams", team.saturating_add(1))]
    NoSuchTeam { name: String, team: usize, teams: usize },
    #[error("a game has 2 to {limit} teams of 1 to {limit} players")]
    BadShape { limit: usize },
    #[error("the roles of this rule set make teams of {team_size}")]
    FixedTeamSize { team_size: usize },
    #[error("the roles of this rule set make teams of {least} to {most}")]
    SizeOutsideRoles { least: usize, most: usize },
    #[error("1 to {limit} splits can be asked for")]
    BadTop { limit: usize },
    #[error("the valid games are too many to list: the limit is {limit}")]
    TooManyGames { limit: usize },
    #[error("there are more than {limit} earlier games")]
    TooManyEarlierGames { limit: usize },
    #[error("keeping the teams needs an earlier game")]
    NoEarlierGame,
    #[error("the teams must seat each player at most once and fill each role's slots")]
    BadSeating,
}

impl Lobby {
    /// A lobby without parties.
    pub fn new(players: impl IntoIterator<Item = Player>) -> Self {
        Self { players: players.into_iter().collect(), ..Self::default() }
    }

    /// Every player's id, in sign-up order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = PlayerId> + Clone + use<> {
        (0..self.players.len()).map(PlayerId)
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), LobbyError> {
        let count = self.players.len();
        if count > MAX_PLAYERS {
            return Err(LobbyError::TooManyPlayers { count, limit: MAX_PLAYERS });
        }
        if self.parties.len() + self.apart.len() + self.wishes.len() > 2 * MAX_PLAYERS {
            return Err(LobbyError::TooManyGroups { limit: 2 * MAX_PLAYERS });
        }
        let mut names = HashSet::with_capacity(count);
        for player in &self.players {
            let name = || player.name.clone();
            if !names.insert(&player.name) {
                return Err(LobbyError::DuplicateName { name: name() });
            }
            let mut points = player.role_points.values().chain([&player.points]);
            if points.any(|points| points.0.abs() > Points::MAX.0) {
                return Err(LobbyError::PointsOutOfRange { name: name() });
            }
            let listed = player.main_roles.iter().chain(&player.other_roles);
            let mut roles = listed.chain(&player.pinned_role).chain(player.role_points.keys());
            if roles.any(|role| role.index() >= rules.roles().len()) {
                return Err(LobbyError::UnknownRole { name: name() });
            }
        }
        let wishes = self.wishes.iter().map(|wish| &wish.players);
        match self.parties.iter().chain(&self.apart).chain(wishes).flatten().find(|id| id.0 >= count) {
            Some(id) => Err(LobbyError::UnknownPlayer { index: id.0 }),
            None => Ok(()),
        }
    }
}

impl std::ops::Index<PlayerId> for Lobby {
    type Output = Player;
    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id.0]
    }
}

impl std::ops::IndexMut<PlayerId> for Lobby {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[id.0]
    }
}
