//! The studies, and a scenario as a form shows it.

use evenmatch_lab::{Scenario, Setting, Shape, Text};
use evenmatch_words::Lang;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Study, Wording};

/// The built-in studies.
#[derive(Serialize, ToSchema)]
pub struct Studies {
    /// In the order in which they are listed.
    pub studies: Vec<StudyName>,
}

/// A built-in study.
#[derive(Serialize, ToSchema)]
pub struct StudyName {
    /// What a request calls it.
    pub name: &'static str,
    /// The question that it answers.
    pub title: String,
}

impl Studies {
    /// With titles in a language.
    pub fn list(lang: Lang) -> Self {
        let studies =
            Scenario::builtin_names().map(|name| StudyName { name, title: Wording(lang).title(name) });
        Self { studies: studies.collect() }
    }
}

/// A scenario, as a form shows it.
#[derive(Serialize, ToSchema)]
pub struct Form {
    title: String,
    seed: String,
    replicates: u32,
    /// The setting that is swept, and its values.
    sweep: Option<(String, String)>,
    /// The name of each variant, with what it changes.
    variants: Vec<(String, String)>,
    /// The settings that have an effect.
    fields: Vec<Field>,
    /// The scenario as a file for `evenmatch sim`.
    toml: String,
    /// The estimated processor time, and the most that this server allows.
    seconds: (f64, f64),
}

#[derive(Serialize, ToSchema)]
struct Field {
    key: String,
    label: String,
    value: String,
    /// `number`, `numbers`, `flag`, `choice` or `text`.
    kind: &'static str,
    /// Each choice, with its name.
    choices: Vec<(&'static str, String)>,
    /// Whether the scenario gives it a value itself.
    stated: bool,
}

fn field(setting: Setting, words: Wording) -> Field {
    let (kind, choices) = match &setting.shape {
        Shape::Whole(_) | Shape::Number(_) => ("number", &[][..]),
        Shape::Numbers(_) => ("numbers", &[][..]),
        Shape::Flag => ("flag", &[][..]),
        Shape::Lines => ("text", &[][..]),
        Shape::Choice(names) => ("choice", &names[..]),
    };
    let choices = choices.iter().map(|&name| (name, words.say(&Text::Name(name.to_owned())))).collect();
    Field {
        label: words.setting(&setting.key),
        value: setting.text(),
        stated: setting.stated,
        key: setting.key,
        kind,
        choices,
    }
}

impl Form {
    /// The form of a study's first scenario, on a host that allows this many processor seconds.
    pub fn of(study: &Study, most_seconds: f64, lang: Lang) -> Self {
        let scenario = &study.scenarios[0];
        let words = Wording(lang);
        let variants = scenario.variants().map(|(name, changes)| {
            let changes: Vec<_> = changes.iter().map(|(key, value)| format!("{key} = {value}")).collect();
            (words.say(&Text::Name(name.to_owned())), changes.join(", "))
        });
        let active = scenario.settings().into_iter().filter(|setting| setting.active);
        Self {
            title: words.title(scenario.name()),
            seed: scenario.seed().to_string(),
            replicates: scenario.replicates(),
            sweep: scenario.sweep().map(|(key, values)| (key.to_owned(), values)),
            variants: variants.collect(),
            fields: active.map(|setting| field(setting, words)).collect(),
            toml: scenario.to_toml(),
            seconds: (study.plan.cost().seconds, most_seconds),
        }
    }
}
