//! Simulated ladders, queues and city demand.
//!
//! A [`Scenario`] is a study as data. A [`Plan`] checks one or more of them and runs them, and its
//! [`Findings`] hold numbers, tables and figures whose words are left to the caller to translate.
//! Nothing here reads a file or a clock, and a seed gives the same result at any thread count.

mod case;
mod catalog;
mod city;
mod compare;
mod effect;
mod fault;
mod figure;
mod grid;
mod ladder;
mod league;
mod luck;
mod merge;
mod model;
mod outcome;
mod plan;
mod run;
mod scenario;
mod settings;
mod statistics;
mod sweep;
mod teams;
mod text;
mod values;

pub use self::fault::{Fault, ScenarioError};
pub use self::figure::{Axis, Figure, HeatMap, Hue, Mark, Plot, Scale, TileMap};
pub use self::model::Cost;
pub use self::outcome::{Case, Findings, Metric, Outcome, Reading, Series, Step, Table};
pub use self::plan::Plan;
pub use self::scenario::Scenario;
pub use self::settings::Setting;
pub use self::text::{Text, Unit};
pub use self::values::Shape;
