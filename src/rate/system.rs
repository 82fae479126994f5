//! Choosing a rating system and its settings.

use clap::Args;
use evenmatch_rating::{Rater, SettingError, Settings, System, VisibleSettings};
use evenmatch_report::say;
use itertools::Itertools;

use super::WORDS;
use crate::console::{Console, Failure};

pub(super) const VISIBLE_PREFIX: &str = "visible.";

#[derive(Args)]
pub(super) struct SystemArgs {
    /// The rating system: auto, ladder, elo, glicko2 or weng-lin
    #[arg(long = "system", value_name = "NAME", default_value = "auto")]
    rating_system: String,
    /// Change a setting, as in k=24 or visible.pull=0.1. `evenmatch systems` lists them
    #[arg(long = "set", value_name = "KEY=VALUE")]
    rating_settings: Vec<String>,
}

impl SystemArgs {
    /// A rater that has seen no match. A setting of visible points turns them on, too.
    pub(super) fn rater(&self, visible: bool, console: &Console) -> Result<Rater, Failure> {
        let system = parse(&self.rating_system, console)?;
        let (of_visible, of_system): (Vec<_>, Vec<_>) = self
            .rating_settings
            .iter()
            .map(String::as_str)
            .partition(|text| text.starts_with(VISIBLE_PREFIX));
        let own = of_system.into_iter().map(|text| match split_owner(text) {
            Some((owner, assignment)) if owner == system => assignment,
            _ => text,
        });
        let rater = rater(system, own).and_then(|rater| match visible || !of_visible.is_empty() {
            true => rater.with_visible_points(visible_settings(of_visible)?),
            false => Ok(rater),
        });
        rater.map_err(|error| console.bad_input(&error))
    }
}

pub(super) fn parse(name: &str, console: &Console) -> Result<System, Failure> {
    let known = System::ALL.iter().join(", ");
    name.parse().map_err(|_| Failure::BadInput(say!(WORDS, console.lang, "unknown-system", name, known)))
}

/// Splits `elo.k=24` into the system and `k=24`.
pub(super) fn split_owner(text: &str) -> Option<(System, &str)> {
    let (owner, assignment) = text.split_once('.')?;
    Some((owner.parse().ok()?, assignment))
}

pub(super) fn rater<'a>(
    system: System,
    assignments: impl IntoIterator<Item = &'a str>,
) -> Result<Rater, SettingError> {
    let mut settings = Settings::from(system);
    assignments.into_iter().try_for_each(|assignment| settings.set(assignment))?;
    Rater::new(settings)
}

pub(super) fn visible_settings<'a>(
    assignments: impl IntoIterator<Item = &'a str>,
) -> Result<VisibleSettings, SettingError> {
    let mut settings = VisibleSettings::default();
    assignments.into_iter().try_for_each(|text| settings.set(text.trim_start_matches(VISIBLE_PREFIX)))?;
    settings.validate().map(|()| settings)
}
