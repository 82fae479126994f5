//! Tests of the balancer through its public API.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod complaints;
mod conflicts;
mod enumeration;
mod evening;
mod large;
mod properties;
mod rules;
#[cfg(feature = "serde")]
mod serialised;
mod support;
mod turnout;
mod variations;
mod wishes;
mod worked;
