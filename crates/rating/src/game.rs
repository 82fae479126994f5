//! Who played and how it ended. Both are checked here, once, and trusted everywhere else.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Score, Time};

/// Up to this many seats, comparing every two is quicker than sorting them.
const FEW_SEATS: usize = 24;

/// A player's number. Count from 0 without large holes: state is kept in arrays indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// The number as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A position in a team, numbered by the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Role(pub u8);

/// A player's place in a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seat {
    /// Who sits there.
    pub player: PlayerId,
    /// What they play, if the game has roles.
    pub role: Option<Role>,
}

impl From<PlayerId> for Seat {
    fn from(player: PlayerId) -> Self {
        Self { player, role: None }
    }
}

impl From<(PlayerId, Role)> for Seat {
    fn from((player, role): (PlayerId, Role)) -> Self {
        Self { player, role: Some(role) }
    }
}

/// Why some teams do not make a match. Teams are counted from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// There are only this many teams.
    #[error("a match needs two teams or more, not {0}")]
    TooFewTeams(usize),
    /// This team has nobody in it.
    #[error("team {0} has no players")]
    EmptyTeam(usize),
    /// This player has more than one seat.
    #[error("player {} has more than one seat", .0.0)]
    RepeatedPlayer(PlayerId),
    /// The team named as the first side is not in the match.
    #[error("there is no team {0} to be the first side")]
    NoSuchTeam(usize),
    /// Ranks and teams differ in number.
    #[error("{teams} teams need {teams} ranks, not {ranks}")]
    RankCount {
        /// How many teams played.
        teams: usize,
        /// How many ranks were given.
        ranks: usize,
    },
    /// There is not one finite score for each of this many teams.
    #[error("{0} teams need {0} finite scores")]
    BadScores(usize),
}

/// All that is known before a match. A forecast sees only this, so it cannot see the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    seats: Vec<Seat>,
    /// Where each team starts in `seats`, and where the last one ends.
    bounds: Vec<usize>,
    highest_id: PlayerId,
    first_side: Option<usize>,
    time: Option<Time>,
}

impl Lineup {
    /// Takes teams of [`PlayerId`]s, of `(PlayerId, Role)` pairs or of [`Seat`]s.
    ///
    /// Teams keep their order. Seats are sorted by player, so their order cannot matter.
    pub fn new(
        teams: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Seat>>>,
    ) -> Result<Self, MatchError> {
        let teams = teams.into_iter();
        let count = teams.size_hint().0;
        let mut seats: Vec<Seat> = Vec::new();
        let mut bounds = Vec::with_capacity(count + 1);
        bounds.push(0);
        for (index, team) in teams.enumerate() {
            let team = team.into_iter();
            if index == 0 {
                // Teams are mostly of one size. That is only a guess, so it may not take much room.
                seats.reserve_exact(team.size_hint().0.saturating_mul(count).min(FEW_SEATS));
            }
            let start = seats.len();
            seats.extend(team.map(Into::into));
            if seats.len() == start {
                return Err(MatchError::EmptyTeam(index));
            }
            seats[start..].sort_unstable_by_key(|seat| seat.player);
            bounds.push(seats.len());
        }
        if bounds.len() < 3 {
            return Err(MatchError::TooFewTeams(bounds.len() - 1));
        }
        if let Some(player) = repeated(&seats) {
            return Err(MatchError::RepeatedPlayer(player));
        }
        let highest_id = seats.iter().map(|seat| seat.player).max().unwrap_or(PlayerId(0));
        Ok(Self { seats, bounds, highest_id, first_side: None, time: None })
    }

    /// Says when the match is played.
    #[must_use]
    pub fn at(mut self, time: impl Into<Option<Time>>) -> Self {
        self.time = time.into();
        self
    }

    /// Names the team that is at home, moves first or starts on the blue side.
    pub fn with_first_side(mut self, team: usize) -> Result<Self, MatchError> {
        if team >= self.team_count() {
            return Err(MatchError::NoSuchTeam(team));
        }
        self.first_side = Some(team);
        Ok(self)
    }

    /// Adds the result, as a rank per team. Lower is better, 0 included, and equal ranks tie.
    pub fn ranked(self, ranks: impl IntoIterator<Item = u32>) -> Result<Match, MatchError> {
        let ranks: Vec<u32> = ranks.into_iter().collect();
        let teams = self.team_count();
        if ranks.len() != teams {
            return Err(MatchError::RankCount { teams, ranks: ranks.len() });
        }
        let mut order: Vec<_> = (0..teams).collect();
        order.sort_by_key(|&team| ranks[team]);
        let mut shares = vec![Score::DRAW; teams];
        let mut behind = teams;
        for tied in order.chunk_by(|&a, &b| ranks[a] == ranks[b]) {
            behind -= tied.len();
            let beaten = behind as f64 + (tied.len() - 1) as f64 / 2.0;
            for &team in tied {
                shares[team] = Score(beaten / (teams - 1) as f64);
            }
        }
        Ok(Match { lineup: self, ranks, order, shares, scores: Box::default() })
    }

    /// How many teams play.
    #[inline]
    pub fn team_count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The seats of one team. Panics if there is no such team.
    #[inline]
    pub fn team(&self, team: usize) -> &[Seat] {
        &self.seats[self.span(team)]
    }

    /// The seats of each team in turn.
    #[inline]
    pub fn teams(&self) -> impl ExactSizeIterator<Item = &[Seat]> + Clone {
        (0..self.team_count()).map(|team| self.team(team))
    }

    /// Every seat, team by team.
    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The team that a player is in, if they play.
    pub fn team_of(&self, player: PlayerId) -> Option<usize> {
        self.teams().position(|team| team.iter().any(|seat| seat.player == player))
    }

    /// The team on the first side, if the match names one.
    pub fn first_side(&self) -> Option<usize> {
        self.first_side
    }

    /// When the match is played, if known.
    pub fn time(&self) -> Option<Time> {
        self.time
    }

    #[inline]
    pub(crate) fn span(&self, team: usize) -> Range<usize> {
        self.bounds[team]..self.bounds[team + 1]
    }

    pub(crate) fn highest_id(&self) -> PlayerId {
        self.highest_id
    }

    /// The advantage if `team` is the first side, and otherwise nothing.
    #[inline]
    pub(crate) fn side_bonus(&self, team: usize, advantage: f64) -> f64 {
        if self.first_side == Some(team) { advantage } else { 0.0 }
    }
}

/// The lowest of the players who have more than one seat.
fn repeated(seats: &[Seat]) -> Option<PlayerId> {
    if seats.len() <= FEW_SEATS {
        let has_another =
            |(index, seat): &(usize, &Seat)| seats[..*index].iter().any(|it| it.player == seat.player);
        return seats.iter().enumerate().filter(has_another).map(|(_, seat)| seat.player).min();
    }
    let mut players: Vec<_> = seats.iter().map(|seat| seat.player).collect();
    players.sort_unstable();
    players.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

/// A lineup with its result.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    lineup: Lineup,
    ranks: Vec<u32>,
    /// Teams from first to last.
    order: Vec<usize>,
    shares: Vec<Score>,
    /// Goals, rounds or points. Empty if there are none.
    scores: Box<[f64]>,
}

impl Match {
    /// One player against another, with no time and no sides. `score` is the first player's,
    /// and anything above a draw is a win.
    pub fn duel(player: PlayerId, opponent: PlayerId, score: Score) -> Result<Self, MatchError> {
        let ranks = [score < Score::DRAW, score > Score::DRAW].map(u32::from);
        Lineup::new([[player], [opponent]])?.ranked(ranks)
    }

    /// Adds each team's goals, rounds or points. The ranks still say who won, so the lower score
    /// may be the better. Only `auto` learns from scores, and only between two teams.
    pub fn with_scores(mut self, scores: impl IntoIterator<Item = f64>) -> Result<Self, MatchError> {
        self.scores = scores.into_iter().collect();
        let teams = self.lineup.team_count();
        if self.scores.len() != teams || !self.scores.iter().all(|score| score.is_finite()) {
            return Err(MatchError::BadScores(teams));
        }
        Ok(self)
    }

    /// Each team's goals, rounds or points, if they were given.
    pub fn scores(&self) -> Option<&[f64]> {
        (!self.scores.is_empty()).then_some(&self.scores)
    }

    /// Who played.
    #[inline]
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Each team's rank, as given.
    pub fn ranks(&self) -> &[u32] {
        &self.ranks
    }

    /// The share of the other teams that this one beat, a tie counting half.
    #[inline]
    pub fn score(&self, team: usize) -> Score {
        self.shares[team]
    }

    /// How one team did against one other.
    #[inline]
    pub fn outcome(&self, team: usize, opponent: usize) -> Score {
        match self.ranks[team].cmp(&self.ranks[opponent]) {
            std::cmp::Ordering::Less => Score::WIN,
            std::cmp::Ordering::Equal => Score::DRAW,
            std::cmp::Ordering::Greater => Score::LOSS,
        }
    }

    /// Groups of tied teams, from first place to last.
    #[inline]
    pub(crate) fn places(&self) -> impl DoubleEndedIterator<Item = &[usize]> {
        self.order.chunk_by(|&a, &b| self.ranks[a] == self.ranks[b])
    }
}
