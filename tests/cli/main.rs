//! Tests of the real binary, each in a scratch folder.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod rate;
mod league;
mod balance;
mod support;
