#![doc = include_str!("../README.md")]

mod balance;
mod bench;
mod budget;
mod conflict;
mod evening;
mod label;
mod lobby;
mod options;
mod outcome;
mod points;
mod problem;
mod rules;
mod score;
mod search;
mod setup;
mod split;
mod statistic;
mod tier;
mod wish;

pub use balance::balance;
pub use budget::{Budget, Progress};
pub use conflict::{Conflict, Constraint};
pub use evening::{NextGame, PlayedGame, PlayedSeat};
pub use label::printable;
pub use lobby::{Attendance, Fit, Lobby, LobbyError, MAX_PLAYERS, Player, PlayerId};
pub use options::{Listing, MAX_GAMES_LISTED, MAX_TOP, Options};
pub use outcome::{NoSplit, Outcome, PartyCost, Solution};
pub use points::{Factor, Points};
pub use rules::{Lean, Role, RoleId, Rules, RulesError};
pub use split::{Lane, Seat, Split, Team, evaluate};
pub use statistic::{Better, Statistic};
pub use tier::{Rank, Tier};
pub use wish::{Wish, WishOutcome};
