//! A study as data: a kind of model, its settings, and what to vary.

use std::fmt::Write;

use evenmatch_balance::printable;
use itertools::Itertools;
use toml::{Table, Value};

use crate::fault::{Fault, ScenarioError};
use crate::model::Model;
use crate::settings::{Reader, Setting, bad_value};
use crate::sweep::{MOST_CASES, MOST_SWEEPS, Sweep};
use crate::values::{Shape, Values, typed};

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
    pub(crate) sweeps: Vec<Sweep>,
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
        // A table forgets the order of its keys, and a list of tables keeps it.
        let sweeps = match table.remove("sweep") {
            Some(Value::Array(tables)) => tables,
            table => Vec::from_iter(table),
        };
        let sweeps = sweeps.into_iter().flat_map(|sweep| flatten([("sweep".to_owned(), sweep)]));
        let mut scenario = Self {
            name: printable(name),
            kind,
            kinds,
            seed: DEFAULT_SEED,
            replicates: 1,
            values: Values::new(),
            sweeps: Vec::new(),
            variants: Vec::new(),
        };
        for (key, value) in flatten(table).into_iter().chain(sweeps) {
            scenario.assign(key, value)?;
        }
        Ok(Self { variants, ..scenario })
    }

    /// Changes a setting, the `seed` or the `replicates`, with the value as a user types it. A setting
    /// then holds in every variant, and is no longer swept. `sweep.KEY` sweeps a setting over a list
    /// or a range such as `0..20:2`, in place of any other, and an empty `sweep` ends the sweep.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), ScenarioError> {
        let changes = changes(key, text);
        if changes.keys().any(|key| key.starts_with("sweep.")) {
            self.sweeps.clear();
        }
        changes.into_iter().try_for_each(|(key, value)| self.assign(key, value))
    }

    /// Sweeps a second setting across the first, which makes a grid.
    pub fn cross(&mut self, key: &str, text: &str) -> Result<(), ScenarioError> {
        changes(&format!("sweep.{key}"), text)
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
            "sweep" if typed(&value).is_empty() => self.sweeps.clear(),
            "sweep" => return Err(Fault::BadSweep.into()),
            _ => match key.strip_prefix("sweep.") {
                Some(swept) => {
                    if self.sweeps.len() == MOST_SWEEPS || self.sweeps.iter().any(|sweep| sweep.key == swept)
                    {
                        return Err(Fault::BadSweep.into());
                    }
                    self.sweeps.push(Sweep::new(swept, &value)?);
                }
                None => {
                    self.sweeps.retain(|sweep| sweep.key != key);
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
        self.sweeps.first().map(Sweep::typed)
    }

    /// The same for a second setting that is swept across it.
    pub fn crossed(&self) -> Option<(&str, String)> {
        self.sweeps.get(1).map(Sweep::typed)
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
                if let Some(shared) = settings.iter_mut().find(|setting| setting.key == active.key) {
                    shared.active = true;
                }
            }
        }
        settings
    }

    /// The values of each case, with its variant's name and its value in each sweep.
    pub(crate) fn cases(&self) -> impl Iterator<Item = (Option<&str>, Vec<&Value>, Values)> {
        let variants = self.variants.iter().map(Some).pad_using(1, |_| None);
        let points = self.sweeps.iter().map(|sweep| &sweep.values).multi_cartesian_product();
        variants.cartesian_product(points).map(|(variant, point)| {
            let mut values = self.values.clone();
            values.extend(variant.into_iter().flat_map(|(_, changes)| changes.clone()));
            values.extend(
                self.sweeps.iter().zip(&point).map(|(sweep, &value)| (sweep.key.clone(), value.clone())),
            );
            (variant.map(|(name, _)| name.as_str()), point, values)
        })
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
        let heading = if self.sweeps.len() > 1 { "[[sweep]]" } else { "[sweep]" };
        for (key, values) in self.sweeps.iter().map(Sweep::typed) {
            let _ = write!(text, "\n{heading}\n{key} = {values}\n");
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

/// A value as a user types it, which may be a table of several.
fn changes(key: &str, text: &str) -> Values {
    let value = text.trim().parse().unwrap_or_else(|_| text.trim().into());
    flatten([(key.trim().to_owned(), value)])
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
