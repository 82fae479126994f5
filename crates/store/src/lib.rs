//! Leagues in SQLite or PostgreSQL, through one set of statements.
//!
//! All work is done in a [`Transaction`]. One that reads sees a single moment. One that writes
//! holds its league's lock until it commits, and leaves no trace if it is dropped before that.

mod connect;
mod error;
mod league;
mod links;
mod matches;
mod migrate;
mod sql;
#[cfg(test)]
mod tests;

pub use connect::{Access, Location, Store};
pub use error::Error;
pub use league::{League, LeagueId, OpenLeague, Transaction};
pub use links::Link;
pub use matches::Page;

/// The result of anything that touches the database.
pub type Result<T> = std::result::Result<T, Error>;
