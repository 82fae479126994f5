#![doc = include_str!("../README.md")]

mod average;
mod basis;
mod belief;
mod career;
mod ensemble;
mod game;
mod learner;
mod margin;
mod marks;
mod odds;
mod player;
mod results;
mod talent;
mod tuner;

pub use basis::{Basis, Scale};
pub use game::{Casting, Game, GameError, PlayerId, Prior, Seat, Team};
pub use learner::{Forecast, Learner, Trust};
pub use odds::{Odds, log_loss};
pub use player::Strength;
pub use tuner::{Tuner, Tuning};
