//! Tests of the real binary, each in a scratch folder.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod balance;
mod city;
mod database;
mod league;
mod rate;
mod riot;
mod serve;
mod sim;
mod support;
