//! The model, through its public items.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod chances;
mod limits;
mod scoreboards;
mod support;
mod tiers;
