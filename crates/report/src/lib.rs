//! Words and layouts shared by the terminal, HTML reports and pages.

mod file;
pub mod safe;
pub mod table;
pub mod words;

pub use words::{Lang, Localize};
