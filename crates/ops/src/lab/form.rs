//! The studies, and a scenario as a form shows it.

use evenmatch_lab::{Scenario, Setting, Shape, Text};
use evenmatch_words::{Lang, say};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Study, WORDS, Wording};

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
    /// The same for a second setting, which is swept across the first.
    crossed: Option<(String, String)>,
    /// The name of each variant, with what it changes, in words.
    variants: Vec<(String, String)>,
    /// Says which variants no longer differ, and which changed settings have no effect.
    warnings: Vec<String>,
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
    /// `number`, `numbers`, `flag`, `choice`, `phrase` or `text`.
    kind: &'static str,
    /// Each choice, with its name.
    choices: Vec<(&'static str, String)>,
    /// Whether the scenario gives it a value itself.
    stated: bool,
    /// Whether the variants differ in it. Setting or sweeping it takes that difference away.
    compared: bool,
}

fn name(name: &str, words: Wording) -> String {
    words.say(&Text::Name(name.to_owned()))
}

fn change(key: &str, value: &str, words: Wording) -> String {
    say!(WORDS, words.0, "value-of-setting", setting = words.setting(key), value = name(value, words))
}

fn warning(alike: &[&str], words: Wording) -> String {
    let names = alike.iter().map(|variant| name(variant, words)).join(", ");
    say!(WORDS, words.0, "alike-variants", names)
}

fn field(setting: Setting, scenario: &Scenario, words: Wording) -> Field {
    let (kind, choices) = match &setting.shape {
        Shape::Whole(_) | Shape::Number(_) => ("number", &[][..]),
        Shape::Numbers(_) => ("numbers", &[][..]),
        Shape::Flag => ("flag", &[][..]),
        Shape::Phrase => ("phrase", &[][..]),
        Shape::Lines => ("text", &[][..]),
        Shape::Choice(names) => ("choice", &names[..]),
    };
    let choices = choices.iter().map(|&choice| (choice, name(choice, words))).collect();
    Field {
        label: words.setting(&setting.key),
        value: setting.text(),
        stated: setting.stated,
        compared: scenario.variants().flat_map(|(_, changes)| changes).any(|(key, _)| key == setting.key),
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
        let variants = scenario.variants().map(|(variant, changes)| {
            (name(variant, words), changes.iter().map(|(key, value)| change(key, value, words)).join(", "))
        });
        let active = scenario.settings().into_iter().filter(|setting| setting.active);
        let alike = scenario.alike_variants().into_iter().map(|alike| warning(&alike, words));
        let idle = study.plan.notes().iter().map(|note| words.say(note));
        Self {
            title: words.title(scenario.name()),
            seed: scenario.seed().to_string(),
            replicates: scenario.replicates(),
            sweep: scenario.sweep().map(|(key, values)| (key.to_owned(), values)),
            crossed: scenario.crossed().map(|(key, values)| (key.to_owned(), values)),
            variants: variants.collect(),
            warnings: alike.chain(idle).collect(),
            fields: active.map(|setting| field(setting, scenario, words)).collect(),
            toml: scenario.to_toml(),
            seconds: (study.plan.cost().seconds, most_seconds),
        }
    }
}

#[cfg(test)]
mod tests {
    use evenmatch_lab::Cost;

    use super::*;
    use crate::lab::{ScenarioChoice, SimulateRequest};

    fn study(name: &str, set: &[(&str, &str)]) -> Study {
        let request = SimulateRequest {
            scenarios: vec![ScenarioChoice::Name(name.to_owned())],
            set: set.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect(),
            observed: None,
            charts: false,
        };
        request.read(Cost { seconds: f64::MAX, bytes: f64::MAX }).unwrap()
    }

    #[test]
    fn a_form_marks_what_the_variants_compare_and_says_it_in_words() {
        let form = Form::of(&study("channel-splits", &[]), 60.0, Lang::En);
        let compared = form.fields.iter().filter(|field| field.compared).map(|field| &field.key);
        assert_eq!(compared.collect_vec(), ["pairing.split"]);
        assert_eq!(form.variants[0].1, "How channels are cut = equal width");
    }

    #[test]
    fn variants_that_no_longer_differ_are_named() {
        for change in [("pairing.split", "equal-width"), ("pairing.kind", "queue")] {
            let study = study("channel-splits", &[change]);
            let warnings = Form::of(&study, 60.0, Lang::En).warnings;
            assert!(warnings[0].ends_with("equal width, equal population, one channel."), "{warnings:?}");
            assert!(
                study.notes.iter().any(|note| note.say(Lang::En).contains("equal-width, equal-population"))
            );
        }
    }

    #[test]
    fn the_variants_of_every_built_in_study_differ_and_its_settings_have_an_effect() {
        for name in Scenario::builtin_names() {
            let mut warnings = Form::of(&study(name, &[]), 60.0, Lang::En).warnings;
            if name == "league" {
                assert!(warnings.remove(0).starts_with("This is a made-up group"));
            }
            assert_eq!(warnings, [""; 0], "{name}");
        }
    }
}
