//! The operations that need no league: one request each, with one default for each field.
//!
//! A door fills in a request, runs it, and shows the result. Nothing here reads a file, a database or
//! the system's random numbers, so it builds for WebAssembly. A [`Host`] brings what it lacks.

pub mod balance;
mod describe;
mod document;
pub mod draft;
pub mod group;
mod host;
pub mod lab;
pub mod league;
pub mod names;
pub mod rating;
pub mod roster;
pub mod rules;
pub mod schema;
pub mod strength;

pub use describe::Describe;
pub use document::{Document, between_commas};
pub use host::{Host, Interest, Limits, Watcher};

/// The notice that Riot requires wherever its data is shown, in the words that Riot prescribes.
pub const RIOT_NOTICE: &str = "evenmatch isn't endorsed by Riot Games and doesn't reflect the views or opinions \
    of Riot Games or anyone officially involved in producing or managing Riot Games properties. Riot Games, \
    and all associated properties are trademarks or registered trademarks of Riot Games, Inc.";
