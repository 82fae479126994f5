//! A game, with all that was known of its players when it was played.

use evenmatch_balance::{Fit, Player, Points, RoleId};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::basis::{GROUP_SPREAD, TIER_ERROR};

/// Any number that tells a player from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

/// What is said of a player, as against what their games show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Prior {
    /// What their tier is worth, if they have one.
    pub tier: Option<Points>,
    /// Points that are added whatever their games show.
    pub adjustment: Points,
    /// From 1 for a player of one champion, through 0, to -1 for a very versatile one.
    pub narrowness: f64,
}

/// A role of the rule set, for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Casting {
    /// The role.
    pub role: RoleId,
    /// How it suits them.
    pub fit: Fit,
    /// What their tier for this very role is worth, if they have one.
    pub tier: Option<Points>,
}

/// One player in one game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Seat<'a> {
    /// Who it was.
    pub player: PlayerId,
    /// What was said of them at the time.
    pub prior: Prior,
    /// Their role.
    pub casting: Option<Casting>,
    /// For a seat without a casting, any word for its job. Statistics are judged against that job's usual ones.
    pub position: Option<&'a str>,
    /// Their line of the scoreboard, by the ids of the rule set's statistics. Any may be missing.
    pub statistics: Vec<(&'a str, f64)>,
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Team<'a> {
    /// Lower is better, and equal ranks tie.
    pub rank: u32,
    /// Its goals, rounds or points.
    pub score: Option<f64>,
    /// Its players.
    pub seats: Vec<Seat<'a>>,
}

/// Two teams or more, and how they finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Game<'a> {
    teams: Vec<Team<'a>>,
}

/// Why some teams do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GameError {
    #[error("a game has two teams or more, each with a player")]
    TooFewTeams,
    #[error("player {} has more than one seat", .0.0)]
    RepeatedPlayer(PlayerId),
}

impl Prior {
    /// The standard deviation of their strength before any game, in divisions.
    pub(crate) fn error(&self) -> f64 {
        if self.tier.is_some() { TIER_ERROR } else { GROUP_SPREAD }
    }
}

impl From<&Player> for Prior {
    fn from(player: &Player) -> Self {
        Self { tier: (!player.unranked).then_some(player.points), ..Self::default() }
    }
}

impl Casting {
    /// Without a tier for the role.
    pub fn new(role: RoleId, fit: Fit) -> Self {
        Self { role, fit, tier: None }
    }

    /// As the balancer would seat this player.
    pub fn of(player: &Player, role: RoleId) -> Self {
        Self { role, fit: player.fit(role), tier: player.role_points.get(&role).copied() }
    }

    /// A tier for the role already says how well they do there.
    pub(crate) fn counted_fit(self) -> Fit {
        if self.tier.is_some() { Fit::Main } else { self.fit }
    }
}

impl Seat<'_> {
    /// Without a role or statistics.
    pub fn new(player: PlayerId, prior: impl Into<Prior>) -> Self {
        Self { player, prior: prior.into(), casting: None, position: None, statistics: Vec::new() }
    }

    /// A figure that is not a number counts as missing.
    pub(crate) fn statistic(&self, id: &str) -> Option<f64> {
        let given = self.statistics.iter().find(|(name, _)| *name == id);
        given.map(|&(_, value)| value).filter(|value| value.is_finite())
    }
}

impl<'a> Team<'a> {
    /// Without a score.
    pub fn new(rank: u32, seats: impl IntoIterator<Item = Seat<'a>>) -> Self {
        Self { rank, score: None, seats: seats.into_iter().collect() }
    }

    /// 1 for a win over the other team, a half for a tie and 0 for a loss.
    pub(crate) fn outcome_against(&self, other: &Self) -> f64 {
        (1.0 + f64::from(other.rank.cmp(&self.rank) as i8)) / 2.0
    }
}

impl<'a> Game<'a> {
    /// Checks the teams.
    pub fn new(teams: impl IntoIterator<Item = Team<'a>>) -> Result<Self, GameError> {
        let mut game = Self { teams: teams.into_iter().collect() };
        if game.teams.len() < 2 || game.teams.iter().any(|team| team.seats.is_empty()) {
            return Err(GameError::TooFewTeams);
        }
        for seat in game.teams.iter_mut().flat_map(|team| &mut team.seats) {
            let narrowness = seat.prior.narrowness;
            seat.prior.narrowness = if narrowness.is_nan() { 0.0 } else { narrowness.clamp(-1.0, 1.0) };
        }
        let players = game.seats().map(|seat| seat.player).sorted_unstable();
        match players.tuple_windows().find(|(player, next)| player == next) {
            Some((player, _)) => Err(GameError::RepeatedPlayer(player)),
            None => Ok(game),
        }
    }

    /// The teams, as they were given.
    pub fn teams(&self) -> &[Team<'a>] {
        &self.teams
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = &Seat<'a>> {
        self.teams.iter().flat_map(|team| &team.seats)
    }
}
