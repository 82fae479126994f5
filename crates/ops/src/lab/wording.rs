//! Puts the lab's message ids and numbers into a language.

use evenmatch_lab::{Text, Unit};
use evenmatch_words::{Catalog, Lang, catalog};
use itertools::Itertools;

/// The frame's own words.
pub static WORDS: Catalog = catalog!("lab");
/// Each is parsed only if those before it lack a message.
static CATALOGS: &[&Catalog] = &[&WORDS, &LADDER, &CITY];
static LADDER: Catalog = catalog!("ladder");
static CITY: Catalog = catalog!("city");

/// The lab's words in one language. A dot in an id stands for a hyphen.
#[derive(Clone, Copy, Debug)]
pub struct Wording(pub Lang);

impl Wording {
    /// A text in words.
    pub fn say(self, text: &Text) -> String {
        match text {
            Text::Plain(text) => text.clone(),
            Text::Name(name) => self.lookup(&format!("name-{name}"), &[]).unwrap_or_else(|| name.clone()),
            Text::Number(value, unit) => number(*value, *unit),
            Text::Message(id, arguments) => {
                let arguments = arguments.iter().map(|(name, text)| (*name, self.say(text))).collect_vec();
                let message = self.lookup(id, &arguments);
                debug_assert!(message.is_some(), "message {id:?} is missing or lacks an argument");
                message.unwrap_or_else(|| id.clone())
            }
        }
    }

    /// What a setting is called.
    pub fn setting(self, key: &str) -> String {
        self.say(&Text::Message(format!("setting-{key}"), Vec::new()))
    }

    /// The question that a built-in scenario answers, or else the scenario's name.
    pub fn title(self, name: &str) -> String {
        self.lookup(&format!("study-{name}"), &[]).unwrap_or_else(|| name.to_owned())
    }

    fn lookup(self, id: &str, arguments: &[(&str, String)]) -> Option<String> {
        let id = id.replace('.', "-");
        CATALOGS.iter().find_map(|catalog| catalog.lookup(self.0, &id, arguments))
    }
}

/// A number with its thousands marked, or a dash if it could not be measured.
pub fn number(value: f64, unit: Unit) -> String {
    if !value.is_finite() {
        return "-".to_owned();
    }
    let (value, decimals, suffix) = match unit {
        Unit::Decimals(decimals) => (value, decimals.into(), ""),
        Unit::Percent(decimals) => (100.0 * value, decimals.into(), "%"),
    };
    let digits = format!("{:.decimals$}", value.abs());
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let sign = if value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit)) { "-" } else { "" };
    // Four digits stay together, as ratings are written.
    let group = if whole.len() > 4 { 3 } else { 4 };
    let whole = whole.as_bytes().rchunks(group).rev().map(String::from_utf8_lossy).join(",");
    format!("{sign}{whole}{fraction}{suffix}")
}

#[cfg(test)]
mod tests {
    use evenmatch_lab::Scenario;

    use super::*;

    #[test]
    fn both_languages_have_every_message_and_no_two_catalogs_share_one() {
        for catalog in CATALOGS {
            assert_eq!(catalog.faults(), [""; 0]);
        }
        assert_eq!(CATALOGS.iter().flat_map(|catalog| catalog.ids()).duplicates().collect_vec(), [""; 0]);
    }

    #[test]
    fn every_built_in_study_and_each_of_its_settings_has_a_name() {
        for name in Scenario::builtin_names() {
            let scenario = Scenario::builtin(name).unwrap();
            let keys = scenario.settings().into_iter().map(|setting| format!("setting-{}", setting.key));
            let ids = keys.chain([format!("study-{name}")]);
            let missing = ids.filter(|id| Wording(Lang::Ko).lookup(id, &[]).is_none());
            assert_eq!(missing.collect_vec(), [""; 0]);
        }
    }

    #[test]
    fn numbers_are_grouped_and_never_minus_zero() {
        assert_eq!(number(-1_234_567.891, Unit::Decimals(1)), "-1,234,567.9");
        assert_eq!(number(1500.0, Unit::Decimals(0)), "1500");
        assert_eq!(number(-0.0001, Unit::Percent(1)), "0.0%");
    }
}
