//! Choosing a rating system and its settings.

use evenmatch_rating::{Rater, Setting, SettingError, Settings, System, VisibleSettings};
use evenmatch_words::{Code, Problem, Result, problem};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Describe;
use crate::names::quoted;

const VISIBLE_PREFIX: &str = "visible.";

/// A rating system, as a request names it.
#[derive(Clone, Debug, Default)]
pub struct SystemChoice {
    /// Its name. By default `auto`.
    pub system: Option<String>,
    /// Settings, as in `k=24` or `visible.pull=0.1`.
    pub set: Vec<String>,
    /// Keeps visible points on top of the ratings. A setting of theirs turns them on, too.
    pub visible: bool,
}

impl SystemChoice {
    /// A rater that has seen no match.
    pub(super) fn rater(&self) -> Result<Rater> {
        let system = self.system.as_deref().map(find_system).transpose()?.unwrap_or_default();
        let (of_visible, of_system): (Vec<_>, Vec<_>) =
            self.set.iter().map(String::as_str).partition(|text| text.starts_with(VISIBLE_PREFIX));
        let assignments = of_system.into_iter().map(|text| match split_owner(text) {
            Some((owner, assignment)) if owner == system => assignment,
            _ => text,
        });
        let rater = rater(system, assignments)?;
        if !self.visible && of_visible.is_empty() {
            return Ok(rater);
        }
        rater.with_visible_points(visible_settings(of_visible)?).map_err(bad_setting)
    }
}

/// The system of this name.
pub fn find_system(name: &str) -> Result<System> {
    name.parse()
        .map_err(|_| problem!(UnknownSystem, name = quoted(name), names = System::ALL.iter().join(", ")))
}

/// Splits `elo.k=24` into the system and `k=24`.
pub(super) fn split_owner(text: &str) -> Option<(System, &str)> {
    let (owner, assignment) = text.split_once('.')?;
    Some((owner.parse().ok()?, assignment))
}

pub(super) fn rater<'a>(system: System, assignments: impl IntoIterator<Item = &'a str>) -> Result<Rater> {
    let mut settings = Settings::from(system);
    for assignment in assignments {
        settings.set(assignment).map_err(bad_setting)?;
    }
    Rater::new(settings).map_err(bad_setting)
}

pub(super) fn visible_settings<'a>(
    assignments: impl IntoIterator<Item = &'a str>,
) -> Result<VisibleSettings> {
    let mut settings = VisibleSettings::default();
    for assignment in assignments {
        settings.set(assignment.trim_start_matches(VISIBLE_PREFIX)).map_err(bad_setting)?;
    }
    settings.validate().map_err(bad_setting)?;
    Ok(settings)
}

fn bad_setting(fault: SettingError) -> Problem {
    fault.problem(Code::BadSetting)
}

/// Every rating system, and then visible points.
#[derive(Serialize, ToSchema)]
pub struct Systems {
    /// Each with its settings.
    pub systems: Vec<SystemSettings>,
}

/// What can be changed about one system.
#[derive(Serialize, ToSchema)]
pub struct SystemSettings {
    /// The system's name, or `visible`.
    pub name: &'static str,
    /// Each has a `name`, its default `value`, its `min` and `max`, and what it is `about`.
    #[schema(value_type = Vec<Object>)]
    pub settings: Vec<Setting>,
}

impl Systems {
    /// All of them, at their defaults.
    pub fn list() -> Self {
        let of = |&system: &System| SystemSettings {
            name: system.name(),
            settings: Settings::from(system).list(),
        };
        let visible = SystemSettings { name: "visible", settings: VisibleSettings::default().list() };
        Self { systems: System::ALL.iter().map(of).chain([visible]).collect() }
    }
}
