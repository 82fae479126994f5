//! Tests of the real binary, each in a scratch folder.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod advice;
mod balance;
mod bot;
mod city;
mod clumsy;
mod database;
mod discord;
mod docs;
mod escapes;
mod formats;
#[cfg(target_os = "linux")]
mod full_disk;
mod league;
#[cfg(target_os = "linux")]
mod memory;
mod offered;
mod postgres;
mod rate;
mod released;
mod replay;
mod riot;
mod saving;
mod serve;
mod sim;
mod support;
