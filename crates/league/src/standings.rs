//! Ratings and win counts: the same as rating the league's games in a file would give.

use evenmatch_rating::{Lineup, Match, Rater, Rating, Role, SettingError, Time};
use serde::{Deserialize, Serialize};

use crate::{Game, Outcome, PlayerId, Tally};

/// Raised whenever saved standings would differ from a replay. The rater checks its own part.
const STATE_VERSION: u32 = 1;

/// The standings after some games.
#[derive(Clone, Debug)]
pub struct Standings {
    rater: Rater,
    /// The rater numbers roles by their place here.
    roles: Vec<String>,
    tallies: Vec<Tally>,
}

/// One player's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Whose it is.
    pub player: PlayerId,
    /// Their rating.
    pub rating: f64,
    /// One standard deviation of it, in the systems that keep one.
    pub uncertainty: Option<f64>,
    /// Their results.
    pub tally: Tally,
}

/// What one match did to one rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RatingChange {
    /// The rating before the match.
    pub before: f64,
    /// The rating after it.
    pub after: f64,
}

/// Saved standings cannot take this game: replay the history into new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedsReplay;

impl RatingChange {
    /// The changes of one match, compact and exact.
    pub fn pack(changes: &[Self]) -> Vec<u8> {
        postcard::to_allocvec(changes).expect("a slice has a known length")
    }

    /// Restores [`Self::pack`].
    pub fn unpack(bytes: &[u8]) -> Option<Vec<Self>> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Standings {
    /// Standings before any game.
    pub fn new(settings: evenmatch_rating::Settings) -> Result<Self, SettingError> {
        Ok(Self { rater: Rater::new(settings)?, roles: Vec::new(), tallies: Vec::new() })
    }

    /// Counts the next game, and gives the change for each seat in the order of [`Game::seats`].
    ///
    /// Panics if the game fails [`Game::check`].
    pub fn record(&mut self, game: &Game) -> Result<Vec<RatingChange>, NeedsReplay> {
        for (player, prior) in game.seats().filter_map(|seat| Some((seat.player, seat.prior?))) {
            // The rater refuses a prior for anyone who has played, which is the rule here too.
            let _ = self.rater.set_prior(player, Rating(prior));
        }
        let rating = |rater: &Rater, player| rater.estimate(player).rating.0;
        let before: Vec<_> = game.seats().map(|seat| rating(&self.rater, seat.player)).collect();
        let rated = self.rated(game).expect("games are checked before they count");
        self.rater.record(&rated).map_err(|_| NeedsReplay)?;
        for (team, outcome) in game.teams.iter().zip(game.outcomes()) {
            team.seats.iter().for_each(|seat| self.count(seat.player, outcome));
        }
        let changes = game.seats().zip(before);
        Ok(changes
            .map(|(seat, before)| RatingChange { before, after: rating(&self.rater, seat.player) })
            .collect())
    }

    /// Everyone who has played, best first.
    pub fn lines(&self) -> Vec<Standing> {
        self.rater.standings().iter().map(|standing| self.line(standing.player)).collect()
    }

    /// One player's line, whether or not they have played.
    pub fn line(&self, player: PlayerId) -> Standing {
        let estimate = self.rater.estimate(player);
        Standing {
            player,
            rating: estimate.rating.0,
            uncertainty: estimate.uncertainty.map(|points| points.0),
            tally: self.tallies.get(player.index()).copied().unwrap_or_default(),
        }
    }

    /// How many games have been counted.
    pub fn matches(&self) -> u64 {
        self.rater.matches_recorded()
    }

    /// The state, for a cache.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = postcard::to_allocvec(&(STATE_VERSION, &self.roles, &self.tallies))
            .expect("every part has a known length");
        bytes.extend(self.rater.to_bytes());
        bytes
    }

    /// Restores [`Self::to_bytes`], unless the bytes are damaged or from another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ((STATE_VERSION, roles, tallies), rest) = postcard::take_from_bytes(bytes).ok()? else {
            return None;
        };
        Some(Self { rater: Rater::from_bytes(rest).ok()?, roles, tallies })
    }

    fn count(&mut self, player: PlayerId, outcome: Outcome) {
        if self.tallies.len() <= player.index() {
            self.tallies.resize(player.index() + 1, Tally::default());
        }
        self.tallies[player.index()].add(outcome);
    }

    fn rated(&mut self, game: &Game) -> Result<Match, evenmatch_rating::MatchError> {
        let mut seat = |seat: &crate::Seat| evenmatch_rating::Seat {
            player: seat.player,
            role: seat.role.as_deref().and_then(|role| self.role_number(role)),
        };
        let teams = game.teams.iter().map(|team| team.seats.iter().map(&mut seat).collect::<Vec<_>>());
        let mut lineup = Lineup::new(teams)?.at((!game.undated).then(|| Time::from_seconds(game.played_at)));
        if let Some(side) = game.first_side {
            lineup = lineup.with_first_side(side)?;
        }
        lineup.ranked(game.teams.iter().map(|team| team.rank))
    }

    /// `None` past the 256 roles that a rater tells apart.
    fn role_number(&mut self, role: &str) -> Option<Role> {
        let index = self.roles.iter().position(|known| known == role).unwrap_or(self.roles.len());
        let number = u8::try_from(index).ok()?;
        if index == self.roles.len() {
            self.roles.push(role.to_owned());
        }
        Some(Role(number))
    }
}
