#![doc = include_str!("../README.md")]

mod auto;
mod curve;
mod explain;
mod field;
mod forecast;
mod game;
mod model;
mod rank_names;
mod rater;
mod real;
mod score;
mod settings;
mod system;
mod systems;
mod units;
mod visible;
#[cfg(feature = "serde")]
mod wire;

pub use auto::{AutoSettings, Learned};
pub use explain::{Change, Explanation, GapRow, RatingPoint};
pub use forecast::Forecast;
pub use game::{Lineup, Match, MatchError, PlayerId, Role, Seat};
pub use rank_names::RankNames;
#[cfg(feature = "serde")]
pub use rater::Snapshot;
pub use rater::{Estimate, Rater, RaterError, RoleOffset, Standing};
pub use score::{CalibrationBin, Comparison, Evaluation, Verdict};
pub use settings::{Setting, SettingError};
pub use system::{Settings, System, UnknownSystem};
pub use systems::{EloSettings, Glicko2Settings, LadderSettings, WengLinSettings};
pub use units::{Points, Probability, Rating, Score, Time};
pub use visible::{ImpliedGap, VisibleSettings};
