//! The systems whose settings stay as they are given.

mod elo;
mod glicko2;
mod ladder;
mod weng_lin;

pub(crate) use elo::Elo;
pub use elo::EloSettings;
pub(crate) use glicko2::Glicko2;
pub use glicko2::Glicko2Settings;
pub(crate) use ladder::Ladder;
pub use ladder::LadderSettings;
pub(crate) use weng_lin::WengLin;
pub use weng_lin::WengLinSettings;

use crate::Seat;

fn team_mean(team: &[Seat], value: impl Fn(&Seat) -> f64) -> f64 {
    team.iter().map(value).sum::<f64>() / team.len() as f64
}

/// The log odds that a team gains from its size, when the odds go as the size to some power.
fn size_advantage(team: &[Seat], power: f64) -> f64 {
    power * libm::log(team.len() as f64)
}
