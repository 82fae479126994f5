//! A group's players and matches, and everything that follows from them.
//!
//! A league keeps two numbers for each player. The *rating* in its [`Standings`] comes from results
//! alone, under the rating system of the league's choice. The *strength* in its [`Strengths`] starts
//! from the player's tier, learns from scoreboards too, is counted in tier points, and is what teams are balanced with. What the
//! table shows is a player's *points*, under the league's [`Ranking`].
//!
//! Nothing here reads a file, a clock or a database. `store` has types of its own, but keeps some small
//! ones as they are serialised here, such as [`Ranking`], [`Lobbies`] and [`queue::GameKey`]. Their forms
//! must not change.

mod assignment;
pub mod cup;
mod event;
mod fearless;
mod feedback;
mod game;
mod mvp;
mod player;
mod points;
pub mod queue;
mod reading;
mod record;
mod series;
mod settings;
pub mod simulate;
mod standings;
mod start;
mod stats;
mod strength;
mod style;
mod table;
mod tiered;
mod tune;
mod yardstick;

pub use evenmatch_balance::{Attendance, Fit};
pub use evenmatch_rating::PlayerId;
pub use evenmatch_strength::{Odds, Strength};
pub use event::{
    Board, BoardError, Contender, Departure, Entrant, Event, EventId, EventTeam, Fixture, FixtureGame,
    FixtureId, Lineup, Lobbies, Made, NextRound, Offer, Round, Seating, SeriesTerms, Side, TeamId, Wish,
};
pub use fearless::{UsedChampion, champions_used};
pub use feedback::{Feedback, LaneAdvice, Prediction, Vote};
pub use game::{Forecast, Game, GameError, Lead, Outcome, Performance, Seat, Source, Team};
pub use mvp::MvpVotes;
pub use player::{Account, Player, Roster, Tier};
pub use points::{Movement, PointsChange, Ranking};
pub use record::{Action, MatchNumber, Record, Revision};
pub use series::{LONGEST_SERIES, SeriesResult};
pub use settings::{Season, Settings, SheetReading};
pub use standings::{MatchChange, NeedsReplay, RatingChange, SeatChange, Standing, Standings};
pub use start::FormerTier;
pub use stats::{Laning, Line, Pairing, PlayerStats, Tally, lines_by};
pub use strength::{Expected, Strengths, Trust};
pub use style::Pool;
pub use table::{DAYS_TO_ABSENT, TableLine};
pub use tiered::{Tiered, sort_into_lobbies};
pub use tune::{MIN_GAMES_TO_TUNE, Tuning, Verdict, Weights, tune};
pub use yardstick::Yardstick;

/// A moment, in seconds since 1970 began in UTC.
pub type Seconds = i64;
/// An hour.
pub const HOUR: Seconds = 3600;
/// A day.
pub const DAY: Seconds = 24 * HOUR;

/// A league's number in its database. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct LeagueId(pub i64);
