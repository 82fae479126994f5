//! The operations that need no league: one request each, with one default for each field.
//!
//! A door fills in a request, runs it, and shows the result. Nothing here reads a file, a database or
//! the system's random numbers, so it builds for WebAssembly. A [`Host`] brings what it lacks.

pub mod balance;
mod describe;
mod document;
mod host;
pub mod lab;
pub mod names;
pub mod rating;
pub mod roster;
pub mod rules;
pub mod schema;

pub use describe::Describe;
pub use document::{Document, between_commas};
pub use host::{Host, Interest, Limits, Watcher};
