//! Views as text, chat, CSV, HTML and pictures. Nothing is worked out here.

pub mod balance;
pub mod bracket;
pub mod chart;
pub mod html;
pub mod lab;
pub mod rating;
pub mod safe;
pub mod table;
