//! The kinds of study, and the built-in scenarios. Only here does the frame meet the models.

use crate::fault::{Fault, ScenarioError, suggest};
use crate::scenario::{Kind, Scenario};
use crate::settings::Reader;
use crate::{city, ladder, league};

/// What a scenario's `kind` may be.
const KINDS: &[Kind] = &[
    ("ladder", ladder::read),
    ("calibration", ladder::read_calibration),
    ("league", league::read),
    ("city", city::read),
    ("city-claims", city::read_claims),
];

macro_rules! studies {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../studies/", $name, ".toml")))),*]
    };
}

/// The built-in scenarios by name, in the order in which they are listed.
const STUDIES: &[(&str, &str)] = studies![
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
    "parties",
    "walls",
    "walls-and-duos",
    "roles",
    "teams",
    "league",
    "seasons",
    "calibrate",
    "city",
    "city-tax",
    "city-simple",
    "city-claims"
];

impl Scenario {
    /// The names of the built-in scenarios.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        STUDIES.iter().map(|(name, _)| *name)
    }

    /// A built-in scenario as it is written, comments included.
    pub fn builtin_toml(name: &str) -> Result<&'static str, ScenarioError> {
        let found = STUDIES.iter().find(|(known, _)| *known == name).map(|(_, toml)| *toml);
        found.ok_or_else(|| {
            Fault::UnknownStudy { name: name.to_owned(), suggestion: suggest(name, Self::builtin_names()) }
                .into()
        })
    }

    /// A built-in scenario.
    pub fn builtin(name: &str) -> Result<Self, ScenarioError> {
        Self::from_toml(name, Self::builtin_toml(name)?)
    }

    /// Reads a scenario. The name labels it beside others.
    pub fn from_toml(name: &str, text: &str) -> Result<Self, ScenarioError> {
        Self::parse(name, text, KINDS)
    }

    /// The rating system of a ladder or of a calibration.
    pub fn rating(&self) -> evenmatch_rating::Settings {
        Reader::new(&self.values).rating()
    }
}
