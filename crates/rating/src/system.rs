//! Choosing a system by name, and its settings.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    AutoSettings, EloSettings, Glicko2Settings, LadderSettings, Setting, SettingError, WengLinSettings,
};

/// A rating system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum System {
    /// A Bayesian rating that fits its own settings to the history.
    #[default]
    Auto,
    /// A bounded ladder whose expectation is linear in the gap.
    Ladder,
    /// Elo with a fixed K.
    Elo,
    /// Glicko-2, with every match as a rating period.
    Glicko2,
    /// Weng and Lin's approximation of the Plackett-Luce model.
    WengLin,
}

impl System {
    /// Every system, the default first.
    pub const ALL: &[Self] = &[Self::Auto, Self::Ladder, Self::Elo, Self::Glicko2, Self::WengLin];

    /// The name that chooses it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Ladder => "ladder",
            Self::Elo => "elo",
            Self::Glicko2 => "glicko2",
            Self::WengLin => "weng-lin",
        }
    }
}

impl fmt::Display for System {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// No system has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no rating system `{0}`")]
pub struct UnknownSystem(pub String);

impl FromStr for System {
    type Err = UnknownSystem;

    /// Ignores case and punctuation, so `Glicko-2` and `weng_lin` are understood.
    fn from_str(name: &str) -> Result<Self, UnknownSystem> {
        let plain = |name: &str| name.to_ascii_lowercase().replace(['-', '_', ' '], "");
        let found = Self::ALL.iter().find(|system| plain(system.name()) == plain(name));
        found.copied().ok_or_else(|| UnknownSystem(name.to_owned()))
    }
}

/// A system with its settings. It is written as one table: `{ system = "elo", k = 24 }`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "system", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Settings {
    /// See [`System::Auto`].
    Auto(AutoSettings),
    /// See [`System::Ladder`].
    Ladder(LadderSettings),
    /// See [`System::Elo`].
    Elo(EloSettings),
    /// See [`System::Glicko2`].
    Glicko2(Glicko2Settings),
    /// See [`System::WengLin`].
    WengLin(WengLinSettings),
}

/// Runs one expression on whichever system an enum with a variant per system holds.
macro_rules! for_any_system {
    ($enum:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $enum::Auto($inner) => $body,
            $enum::Ladder($inner) => $body,
            $enum::Elo($inner) => $body,
            $enum::Glicko2($inner) => $body,
            $enum::WengLin($inner) => $body,
        }
    };
}
pub(crate) use for_any_system;

impl Settings {
    /// Whose settings these are.
    pub fn system(&self) -> System {
        match self {
            Self::Auto(_) => System::Auto,
            Self::Ladder(_) => System::Ladder,
            Self::Elo(_) => System::Elo,
            Self::Glicko2(_) => System::Glicko2,
            Self::WengLin(_) => System::WengLin,
        }
    }

    /// Every setting, with its value and limits.
    pub fn list(&self) -> Vec<Setting> {
        for_any_system!(Self, self, settings => settings.list())
    }

    /// Applies `name=value`, such as `k=24`.
    pub fn set(&mut self, assignment: &str) -> Result<(), SettingError> {
        for_any_system!(Self, self, settings => settings.set(assignment))
    }

    /// Checks every setting against its limits and against the others.
    pub fn validate(&self) -> Result<(), SettingError> {
        for_any_system!(Self, self, settings => settings.validate())
    }
}

impl From<System> for Settings {
    fn from(system: System) -> Self {
        match system {
            System::Auto => Self::Auto(Default::default()),
            System::Ladder => Self::Ladder(Default::default()),
            System::Elo => Self::Elo(Default::default()),
            System::Glicko2 => Self::Glicko2(Default::default()),
            System::WengLin => Self::WengLin(Default::default()),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        System::default().into()
    }
}
