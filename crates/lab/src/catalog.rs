//! The kinds of study, and the built-in scenarios.

use crate::model::Model;
use crate::settings::Reader;
use crate::{city, ladder};

/// Reads a model's settings.
pub(crate) type Read = fn(&mut Reader<'_>) -> Box<dyn Model>;

/// What a scenario's `kind` may be.
pub(crate) const KINDS: &[(&str, Read)] = &[
    ("ladder", ladder::read),
    ("calibration", ladder::read_calibration),
    ("city", city::read),
    ("city-claims", city::read_claims),
];

macro_rules! studies {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../studies/", $name, ".toml")))),*]
    };
}

/// The built-in scenarios by name, in the order in which they are listed.
pub(crate) const STUDIES: &[(&str, &str)] = studies![
    "hidden-mmr",
    "channels",
    "channel-splits",
    "channel-flips",
    "newcomers",
    "win-rates",
    "placement",
    "rewards",
    "close-games",
    "factors",
    "queue",
    "teams",
    "seasons",
    "calibrate",
    "city",
    "city-tax",
    "city-simple",
    "city-claims"
];
