//! Turns the bytes of users' files into checked values, or into faults that say where and why.

mod cell;
pub mod earlier;
pub mod excerpt;
pub mod file;
pub mod histogram;
pub mod lobby_chat;
pub mod matches;
pub mod name;
mod pasted;
pub mod prices;
mod records;
pub mod riot;
pub mod roster;
pub mod statistics;
mod workbook;
