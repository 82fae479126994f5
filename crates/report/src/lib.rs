//! Words and layouts shared by the terminal, HTML reports and pages.

pub mod balance;
pub mod chart;
mod file;
pub mod html;
pub mod lab;
pub mod rating;
mod riot;
pub mod roster;
pub mod safe;
pub mod table;
pub mod words;

pub use words::{Lang, Localize};
