//! Words and layouts shared by the terminal, HTML reports and pages.

pub mod balance;
mod file;
pub mod roster;
pub mod safe;
pub mod table;
pub mod words;

pub use words::{Lang, Localize};
