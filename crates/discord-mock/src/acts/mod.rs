//! What members do to the bot, and what comes of it.

mod act;
mod click;
mod interaction;
mod modal;
mod slash;

use std::fmt;

pub use act::{Ack, Act};
pub(crate) use interaction::{Interaction, Kind, Origin, TIME_TO_ACKNOWLEDGE};
pub use modal::{Input, Modal};
pub use slash::Slash;

/// Why Discord's client would not let a member do something. The bot hears nothing of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused(pub String);

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refused {}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Refused> {
    if holds { Ok(()) } else { Err(Refused(otherwise())) }
}

#[track_caller]
fn allowed(act: Result<Act, Refused>) -> Act {
    match act {
        Ok(act) => act,
        Err(refused) => panic!("Discord's client would refuse: {refused}"),
    }
}
