//! What happened in one game.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{DAY, Fit, PlayerId, Seconds};

/// Who played, and how it ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Its place in the history: when it was played or, if it is undated, when it came in.
    pub played_at: Seconds,
    /// Whether it came without a date, so that ratings must not read any time into it.
    pub undated: bool,
    /// Where it came from.
    pub source: Source,
    /// Two or more. Of two, the first is blue.
    pub teams: Vec<Team>,
    /// The team that was at home, moved first or started on the blue side, if that is known.
    pub first_side: Option<usize>,
    /// How long it took, in seconds.
    pub duration: Option<u32>,
    /// What the league showed before it, if the league made the teams.
    pub forecast: Option<Forecast>,
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// Someone entered it.
    Entered,
    /// A match sheet. Its times are as the sheet wrote them, read as UTC.
    Sheet,
    /// A replay, or a match from Riot.
    Riot,
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// Lower is better, and equal ranks tie.
    pub rank: u32,
    /// Its goals, rounds or points, if they are known.
    pub score: Option<f64>,
    /// Its players.
    pub seats: Vec<Seat>,
}

/// One player in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    /// Who it was.
    pub player: PlayerId,
    /// The role's id in the rule set or, for a role that it lacks, the word in the sheet.
    pub role: Option<String>,
    /// How that role suited the player at the time, if they had listed any.
    pub fit: Option<Fit>,
    /// The rating that a sheet's tier column suggests. It counts only in the player's first match.
    pub prior: Option<f64>,
    /// Their line of the scoreboard.
    pub performance: Option<Box<Performance>>,
    /// Whose seat it was before each merge of players, so that a merge can be undone.
    pub formerly: Vec<PlayerId>,
}

/// A line of the scoreboard. Whatever the source did not give is absent, never zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "these are the scoreboard's own words")]
pub struct Performance {
    pub champion: Option<String>,
    pub kills: Option<u32>,
    pub deaths: Option<u32>,
    pub assists: Option<u32>,
    /// Minions and monsters.
    pub cs: Option<u32>,
    pub gold: Option<u32>,
    /// Damage to champions.
    pub damage: Option<u32>,
    pub vision: Option<u32>,
    /// The lead over the lane opponent at 10 minutes.
    pub at_10: Option<Lead>,
    /// The lead over the lane opponent at 15 minutes.
    pub at_15: Option<Lead>,
    /// Any other figures, by name, such as goals or saves.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stats: BTreeMap<String, f64>,
}

impl Performance {
    /// The usual statistics, each after its id.
    pub fn counts(&self) -> [(&'static str, Option<u32>); 7] {
        [
            ("kills", self.kills),
            ("deaths", self.deaths),
            ("assists", self.assists),
            ("cs", self.cs),
            ("gold", self.gold),
            ("damage", self.damage),
            ("vision", self.vision),
        ]
    }

    /// Every figure that it has, each after its statistic's id or name, the usual ones first.
    pub fn figures(&self) -> impl Iterator<Item = (&str, f64)> {
        let counts = self.counts().into_iter().filter_map(|(id, count)| Some((id, count?.into())));
        counts.chain(self.stats.iter().map(|(name, figure)| (name.as_str(), *figure)))
    }

    /// The field of the usual statistic with this id.
    pub fn count_mut(&mut self, id: &str) -> Option<&mut Option<u32>> {
        match id {
            "kills" => Some(&mut self.kills),
            "deaths" => Some(&mut self.deaths),
            "assists" => Some(&mut self.assists),
            "cs" => Some(&mut self.cs),
            "gold" => Some(&mut self.gold),
            "damage" => Some(&mut self.damage),
            "vision" => Some(&mut self.vision),
            _ => None,
        }
    }

    /// This line, with an older one's figures where it has none.
    #[must_use]
    pub fn over(self, older: Self) -> Self {
        Self {
            champion: self.champion.or(older.champion),
            kills: self.kills.or(older.kills),
            deaths: self.deaths.or(older.deaths),
            assists: self.assists.or(older.assists),
            cs: self.cs.or(older.cs),
            gold: self.gold.or(older.gold),
            damage: self.damage.or(older.damage),
            vision: self.vision.or(older.vision),
            at_10: self.at_10.or(older.at_10),
            at_15: self.at_15.or(older.at_15),
            stats: older.stats.into_iter().chain(self.stats).collect(),
        }
    }
}

/// How far a player is ahead of their lane opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Lead {
    /// In gold.
    pub gold: i64,
    /// In experience.
    pub xp: i64,
    /// In minions and monsters.
    pub cs: i64,
}

/// How even two teams looked before their game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Forecast {
    /// The first team's chance to win.
    pub chance: f64,
    /// The difference between the teams' totals.
    pub gap: f64,
    /// The differences within the lanes, added up.
    pub lane_gap: f64,
}

/// How a game ended for one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// First, and alone.
    Win,
    /// Tied for first.
    Draw,
    /// Behind some other team.
    Loss,
}

/// Why some teams do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GameError {
    #[error("a game has two teams or more, each with a player")]
    TooFewTeams,
    #[error("player {} has more than one seat", .0.0)]
    RepeatedPlayer(PlayerId),
    #[error("the first side is not one of the teams")]
    NoSuchSide,
}

impl Seat {
    /// A seat without a scoreboard line.
    pub fn new(player: PlayerId, role: Option<String>) -> Self {
        Self { player, role, fit: None, prior: None, performance: None, formerly: Vec::new() }
    }

    /// The champion played, if it is known.
    pub fn champion(&self) -> Option<&str> {
        self.performance.as_ref()?.champion.as_deref()
    }
}

impl Team {
    /// A team without a score.
    pub fn new(rank: u32, seats: Vec<Seat>) -> Self {
        Self { rank, score: None, seats }
    }

    /// Its players, in the order of their ids.
    pub fn players(&self) -> Vec<PlayerId> {
        self.seats.iter().map(|seat| seat.player).sorted().collect()
    }
}

impl Game {
    /// A date further ahead than this is a slip, and would keep every real game from being the newest.
    pub const MAX_AHEAD: Seconds = 2 * DAY;

    /// A dated game of which nothing else is known.
    pub fn new(played_at: Seconds, source: Source, teams: Vec<Team>) -> Self {
        Self { played_at, undated: false, source, teams, first_side: None, duration: None, forecast: None }
    }

    /// The check that every game passes before it counts.
    pub fn check(&self) -> Result<(), GameError> {
        if self.teams.len() < 2 || self.teams.iter().any(|team| team.seats.is_empty()) {
            return Err(GameError::TooFewTeams);
        }
        if self.first_side.is_some_and(|side| side >= self.teams.len()) {
            return Err(GameError::NoSuchSide);
        }
        let repeated =
            self.seats().map(|seat| seat.player).sorted_unstable().tuple_windows().find(|(a, b)| a == b);
        repeated.map_or(Ok(()), |(player, _)| Err(GameError::RepeatedPlayer(player)))
    }

    /// Every seat, team by team.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.teams.iter().flat_map(|team| &team.seats)
    }

    /// Every seat, to change it.
    pub fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.teams.iter_mut().flat_map(|team| &mut team.seats)
    }

    /// A player's team and seat.
    pub fn find(&self, player: PlayerId) -> Option<(usize, &Seat)> {
        let mut teams = self.teams.iter().enumerate();
        teams.find_map(|(side, team)| Some((side, team.seats.iter().find(|seat| seat.player == player)?)))
    }

    /// How it ended for each team.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let ranks = || self.teams.iter().map(|team| team.rank);
        let best = ranks().min();
        let first = if ranks().filter(|&rank| Some(rank) == best).count() == 1 {
            Outcome::Win
        } else {
            Outcome::Draw
        };
        ranks().map(|rank| if Some(rank) == best { first } else { Outcome::Loss }).collect()
    }

    /// How it ended between two of its teams, for the first of them.
    pub fn outcome_against(&self, team: usize, opponent: usize) -> Outcome {
        match self.teams[team].rank.cmp(&self.teams[opponent].rank) {
            Ordering::Less => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Loss,
        }
    }

    /// For each team, the share of the others that it beat, a tie counting half.
    pub(crate) fn scores(&self) -> Vec<f64> {
        let ranks = self.teams.iter().map(|team| team.rank).sorted_unstable().collect_vec();
        let others = ranks.len() as f64 - 1.0;
        let score = |team: &Team| {
            let ahead = ranks.partition_point(|&rank| rank < team.rank);
            let tied = ranks.partition_point(|&rank| rank <= team.rank) - ahead - 1;
            1.0 - (ahead as f64 + tied as f64 / 2.0) / others
        };
        self.teams.iter().map(score).collect()
    }

    /// Who played with whom and in what order they finished, whatever the sides and roles.
    pub fn result_by<T: Ord>(&self, identify: impl Fn(PlayerId) -> T) -> Vec<(usize, Vec<T>)> {
        let ranks = self.teams.iter().map(|team| team.rank).sorted_unstable().collect_vec();
        let entry = |team: &Team| {
            let players = team.seats.iter().map(|seat| identify(seat.player)).sorted().collect();
            (ranks.partition_point(|&rank| rank < team.rank), players)
        };
        self.teams.iter().map(entry).sorted().collect()
    }
}
