//! Leagues in SQLite or PostgreSQL, through one set of statements.
//!
//! All work is done in a [`Transaction`]. One that reads sees a single moment. One that writes
//! holds its league's lock until it commits, and leaves no trace if it is dropped before that.

mod caches;
mod channels;
mod connect;
mod connection;
mod cups;
mod error;
mod events;
pub mod export;
mod league;
mod links;
mod matches;
mod migrate;
mod outboxes;
mod players;
mod postgres;
mod sql;
mod sqlite;
mod steps;
mod stored;
mod tallies;
#[cfg(test)]
mod tests;
mod tls;
mod votes;

pub use caches::Checkpoint;
pub use channels::Channel;
pub use connect::{Access, Location, Store};
pub use error::Error;
pub use league::{League, OpenLeague, Transaction};
pub use links::Link;
pub use matches::Page;
pub use migrate::Upgrade;
pub use outboxes::{Due, Outbox, Outlet, Posted};
pub use steps::{Changed, Merge, Step};
pub use tls::TlsFault;

/// The result of anything that touches the database.
pub type Result<T> = std::result::Result<T, Error>;
