//! A study as data: a kind of model, its settings, and what to vary.

use std::fmt::Write;

use evenmatch_balance::printable;
use itertools::Itertools;
use toml::{Table, Value};

use crate::fault::{Fault, ScenarioError};
use crate::model::Model;
use crate::settings::{Reader, Setting, bad_value};
use crate::values::{Shape, Values, as_number, number_value, parse_list, typed};

pub(crate) const MOST_CASES: usize = 500;
const MOST_REPLICATES: u32 = 100_000;
const DEFAULT_SEED: u64 = 1;

/// A kind of model: its name in a scenario, and the reader of its settings.
pub(crate) type Kind = (&'static str, fn(&mut Reader<'_>) -> Box<dyn Model>);

/// A scenario. Its settings are checked when it becomes a [`Plan`](crate::Plan).
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// What `kind` may be changed to.
    kinds: &'static [Kind],
    pub(crate) seed: u64,
    pub(crate) replicates: u32,
    pub(crate) values: Values,
    pub(crate) sweep: Option<(String, Vec<Value>)>,
    pub(crate) variants: Vec<(String, Values)>,
}

impl Scenario {
    /// Reads a scenario of one of these kinds.
    pub(crate) fn parse(name: &str, text: &str, kinds: &'static [Kind]) -> Result<Self, ScenarioError> {
        let mut table: Table = text.parse().map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            Fault::Syntax { line, detail: error.message().to_owned() }
        })?;
        let kind = table.remove("kind").as_ref().map(typed).unwrap_or_default();
        let kind = find_kind(&kind, kinds)?;
        let variants = table.remove("variant").map(variants).transpose()?.unwrap_or_default();
        let sweep = table.remove("sweep").map(|sweep| flatten([("sweep".to_owned(), sweep)]));
        let mut scenario = Self {
            name: printable(name),
            kind,
            kinds,
            seed: DEFAULT_SEED,
            replicates: 1,
            values: Values::new(),
            sweep: None,
            variants: Vec::new(),
        };
        if sweep.as_ref().is_some_and(|sweep| sweep.len() > 1) {
            return Err(Fault::BadSweep.into());
        }
        for (key, value) in flatten(table).into_iter().chain(sweep.into_iter().flatten()) {
            scenario.assign(key, value)?;
        }
        Ok(Self { variants, ..scenario })
    }

    /// Changes a setting, the `seed` or the `replicates`, with the value as a user types it. A setting
    /// then holds in every variant, and is no longer swept. `sweep.KEY` sweeps a setting over a list
    /// or a range such as `0..20:2`, and an empty `sweep` ends the sweep.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), ScenarioError> {
        let value = text.trim().parse().unwrap_or_else(|_| text.trim().into());
        flatten([(key.trim().to_owned(), value)])
            .into_iter()
            .try_for_each(|(key, value)| self.assign(key, value))
    }

    fn assign(&mut self, key: String, value: Value) -> Result<(), ScenarioError> {
        let bad = |most: i64, least| bad_value(&key, &value, Shape::Whole(least..=most));
        match key.as_str() {
            "kind" => self.kind = find_kind(&typed(&value), self.kinds)?,
            // A seed beyond TOML's integers is written in quotes.
            "seed" => self.seed = typed(&value).parse().map_err(|_| bad(i64::MAX, 0))?,
            "replicates" => {
                let count = typed(&value).parse().ok().filter(|count| (1..=MOST_REPLICATES).contains(count));
                self.replicates = count.ok_or_else(|| bad(MOST_REPLICATES.into(), 1))?;
            }
            "sweep" if typed(&value).is_empty() => self.sweep = None,
            "sweep" => return Err(Fault::BadSweep.into()),
            _ => match key.strip_prefix("sweep.") {
                Some(swept) => self.sweep = Some((swept.to_owned(), sweep_values(&value)?)),
                None => {
                    self.sweep.take_if(|(swept, _)| *swept == key);
                    for (_, values) in &mut self.variants {
                        values.remove(&key);
                    }
                    self.values.insert(key, value);
                }
            },
        }
        Ok(())
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kind of model that it runs.
    pub fn kind(&self) -> &'static str {
        self.kind.0
    }

    /// The seed of its first replicate.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many times each case is run.
    pub fn replicates(&self) -> u32 {
        self.replicates
    }

    /// The setting that it sweeps, and the values as they would be typed.
    pub fn sweep(&self) -> Option<(&str, String)> {
        self.sweep.as_ref().map(|(key, values)| (key.as_str(), Value::Array(values.clone()).to_string()))
    }

    /// Each variant's name, and the keys and values that it changes.
    pub fn variants(&self) -> impl Iterator<Item = (&str, Vec<(&str, String)>)> {
        self.variants.iter().map(|(name, values)| {
            (name.as_str(), values.iter().map(|(key, value)| (key.as_str(), typed(value))).collect())
        })
    }

    /// The names of each group of variants that differ in no setting that has an effect.
    pub fn alike_variants(&self) -> Vec<Vec<&str>> {
        let mut groups: Vec<(Vec<_>, Vec<&str>)> = Vec::new();
        for (variant, cases) in &self.cases().take(MOST_CASES).chunk_by(|(variant, ..)| *variant) {
            let Some(name) = variant else { continue };
            let settings = cases.flat_map(|(.., values)| self.read(&values).1);
            let active = settings.filter(|setting| setting.active);
            let effect = active.map(|setting| (setting.key, setting.value)).collect_vec();
            match groups.iter_mut().find(|(other, _)| *other == effect) {
                Some((_, names)) => names.push(name),
                None => groups.push((effect, vec![name])),
            }
        }
        groups.into_iter().map(|(_, names)| names).filter(|names| names.len() > 1).collect()
    }

    /// Every setting of its kind, with the value that its cases share unless they vary it.
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = self.read(&self.values).1;
        for (.., values) in self.cases().take(MOST_CASES) {
            for active in self.read(&values).1.into_iter().filter(|setting| setting.active) {
                let shared = settings.iter_mut().find(|setting| setting.key == active.key);
                shared.into_iter().for_each(|setting| setting.active = true);
            }
        }
        settings
    }

    /// The values of each case, with its variant's name and its value in the sweep.
    pub(crate) fn cases(&self) -> impl Iterator<Item = (Option<&str>, Option<&Value>, Values)> {
        let variants = self.variants.iter().map(Some).pad_using(1, |_| None);
        let steps = self.sweep.iter().flat_map(|(key, values)| values.iter().map(move |value| (key, value)));
        variants.cartesian_product(steps.map(Some).pad_using(1, |_| None).collect_vec()).map(
            |(variant, step)| {
                let mut values = self.values.clone();
                values.extend(variant.into_iter().flat_map(|(_, changes)| changes.clone()));
                values.extend(step.map(|(key, value)| (key.clone(), value.clone())));
                (variant.map(|(name, _)| name.as_str()), step.map(|(_, value)| value), values)
            },
        )
    }

    pub(crate) fn read(&self, values: &Values) -> (Box<dyn Model>, Vec<Setting>, Vec<Fault>) {
        let mut reader = Reader::new(values);
        let model = (self.kind.1)(&mut reader);
        let (settings, faults) = reader.finish();
        (model, settings, faults)
    }

    /// The scenario as a file that gives the same result. A default that differs between its cases
    /// is left unsaid, and every other setting that has an effect is spelt out.
    pub fn to_toml(&self) -> String {
        let seed = i64::try_from(self.seed).map_or_else(|_| self.seed.to_string().into(), Value::Integer);
        let mut text =
            format!("kind = \"{}\"\nseed = {seed}\nreplicates = {}\n\n", self.kind(), self.replicates);
        let cases = self.cases().take(MOST_CASES).flat_map(|(.., values)| self.read(&values).1);
        let by_key = cases.into_group_map_by(|setting| setting.key.clone());
        let case_count = self.cases().take(MOST_CASES).count();
        let settings = self.settings();
        let is_shared = |setting: &Setting| {
            by_key.get(&setting.key).is_some_and(|all| {
                all.len() == case_count && all.iter().all(|other| other.default == setting.default)
            })
        };
        let spelt = settings.iter().filter(|setting| {
            setting.active && (self.values.contains_key(&setting.key) || is_shared(setting))
        });
        write_values(&mut text, spelt.map(|setting| (&setting.key, &setting.value)));
        let is_known = |key: &String| settings.iter().any(|setting| setting.key == *key);
        write_values(&mut text, self.values.iter().filter(|(key, _)| !is_known(key)));
        if let Some((key, values)) = self.sweep() {
            let _ = write!(text, "\n[sweep]\n{key} = {values}\n");
        }
        for (name, values) in &self.variants {
            let _ = write!(text, "\n[[variant]]\nname = {}\n", Value::from(name.as_str()));
            write_values(&mut text, values);
        }
        text
    }
}

fn write_values<'a>(text: &mut String, values: impl IntoIterator<Item = (&'a String, &'a Value)>) {
    text.extend(values.into_iter().map(|(key, value)| format!("{key} = {value}\n")));
}

fn find_kind(name: &str, kinds: &[Kind]) -> Result<Kind, Fault> {
    let found = kinds.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found
        .copied()
        .ok_or_else(|| Fault::UnknownKind { known: kinds.iter().map(|(known, _)| *known).collect() })
}

fn flatten(entries: impl IntoIterator<Item = (String, Value)>) -> Values {
    let mut values = Values::new();
    for (key, value) in entries {
        match value {
            Value::Table(table) => {
                let inner = table.into_iter().map(|(inner, value)| (format!("{key}.{inner}"), value));
                values.extend(flatten(inner.collect_vec()));
            }
            value => values.extend([(printable(&key), printable_value(value))]),
        }
    }
    values
}

/// A swept value becomes a label. Lines stay, as a map has several.
fn printable_value(value: Value) -> Value {
    match value {
        Value::String(text) => text.split('\n').map(printable).join("\n").into(),
        Value::Array(items) => Value::Array(items.into_iter().map(printable_value).collect()),
        other => other,
    }
}

fn variants(list: Value) -> Result<Vec<(String, Values)>, Fault> {
    let read = |item| {
        let Value::Table(mut table) = item else { return None };
        Some((printable(&typed(&table.remove("name")?)), flatten(table)))
    };
    let Value::Array(items) = list else { return Err(Fault::BadVariant) };
    let variants = items.into_iter().map(read).collect::<Option<Vec<_>>>();
    variants.filter(|all| all.iter().map(|(name, _)| name).all_unique()).ok_or(Fault::BadVariant)
}

fn sweep_values(value: &Value) -> Result<Vec<Value>, Fault> {
    let Some((from, rest)) = value.as_str().and_then(|text| text.split_once("..")) else {
        return parse_list(value).filter(|items| !items.is_empty()).ok_or(Fault::BadSweep);
    };
    let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let number = |text: &str| text.trim().parse().ok().as_ref().and_then(as_number).ok_or(Fault::BadSweep);
    let (from, to, step) = (number(from)?, number(to)?, number(step)?);
    if !(from <= to && step > 0.0 && (from + to + step).is_finite()) {
        return Err(Fault::BadSweep);
    }
    let steps = ((to - from) / step + 1e-9).floor();
    if steps >= MOST_CASES as f64 {
        return Err(Fault::TooManyCases { limit: MOST_CASES });
    }
    // Rounding keeps three steps of 0.1 from becoming 0.30000000000000004.
    let at = |index| ((from + f64::from(index) * step) * 1e9).round() / 1e9;
    Ok((0..=steps as u32).map(at).map(number_value).collect())
}
