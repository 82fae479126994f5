//! Typed, checked settings out of a scenario's values.
//!
//! A model asks a [`Reader`] for each setting, giving its default and range. Those questions are the
//! only schema: they tell which keys exist, what a form shows and what a report records.

use std::ops::RangeInclusive;

use itertools::Itertools;
use toml::Value;

use crate::fault::{Fault, suggest};
use crate::text::Text;
use crate::values::{FRAME_KEYS, Shape, Values, as_number, number_value, parse_list, typed};

const LONGEST_LIST: usize = 10_000;

/// A setting, and its value in a scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// Its name, with a dot after its table if it has one.
    pub key: String,
    /// What it accepts.
    pub shape: Shape,
    /// Whether it has an effect, given the other settings.
    pub active: bool,
    /// Whether the scenario gives it a value itself.
    pub stated: bool,
    /// What it lacks to have an effect, as in `visible.on = true`.
    pub(crate) needs: Vec<String>,
    pub(crate) value: Value,
    pub(crate) default: Value,
}

impl Setting {
    /// The value, as it would be typed after `KEY=`.
    pub fn text(&self) -> String {
        typed(&self.value)
    }
}

/// Answers a model's questions. A bad value is noted and replaced by the default, so that every
/// fault is found in one pass and the model never sees a value out of range.
pub(crate) struct Reader<'a> {
    values: &'a Values,
    /// What the settings that are being read lack to have an effect.
    needs: Vec<String>,
    settings: Vec<Setting>,
    faults: Vec<Fault>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(values: &'a Values) -> Self {
        Self { values, needs: Vec::new(), settings: Vec::new(), faults: Vec::new() }
    }

    pub(crate) fn whole<T>(&mut self, key: &str, default: T, range: RangeInclusive<T>) -> T
    where
        T: Copy + Into<i64> + TryFrom<i64>,
    {
        let range = (*range.start()).into()..=(*range.end()).into();
        let value = self.read(key, Shape::Whole(range.clone()), default.into().into(), |value| {
            let whole = number_value(as_number(value)?);
            range.contains(&whole.as_integer()?).then_some(whole)
        });
        value.as_integer().and_then(|whole| T::try_from(whole).ok()).unwrap_or(default)
    }

    pub(crate) fn number(&mut self, key: &str, default: f64, range: RangeInclusive<f64>) -> f64 {
        let value = self.read(key, Shape::Number(range.clone()), number_value(default), |value| {
            as_number(value).filter(|number| range.contains(number)).map(number_value)
        });
        as_number(&value).unwrap_or(default)
    }

    pub(crate) fn numbers(&mut self, key: &str, default: &[f64], range: RangeInclusive<f64>) -> Vec<f64> {
        let default = default.iter().copied().map(number_value).collect_vec().into();
        let value = self.read(key, Shape::Numbers(range.clone()), default, |value| {
            let items = parse_list(value).filter(|items| items.len() <= LONGEST_LIST)?;
            let check = |item| as_number(item).filter(|number| range.contains(number)).map(number_value);
            items.iter().map(check).collect::<Option<_>>().map(Value::Array)
        });
        value.as_array().into_iter().flatten().filter_map(as_number).collect()
    }

    pub(crate) fn flag(&mut self, key: &str, default: bool) -> bool {
        let value =
            self.read(key, Shape::Flag, default.into(), |value| match typed(value).to_lowercase().as_str() {
                "true" | "yes" | "on" => Some(true.into()),
                "false" | "no" | "off" => Some(false.into()),
                _ => None,
            });
        value.as_bool().unwrap_or(default)
    }

    /// One of several named things, of which the first is the default.
    pub(crate) fn choice<T: Clone>(&mut self, key: &str, choices: &[(&'static str, T)]) -> T {
        let find = |value: &Value| choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed(value)));
        let shape = Shape::Choice(choices.iter().map(|(name, _)| *name).collect());
        let value = self.read(key, shape, choices[0].0.into(), |value| Some(find(value)?.0.into()));
        find(&value).unwrap_or(&choices[0]).1.clone()
    }

    /// Text, which may also be given as a list of its lines.
    pub(crate) fn lines(&mut self, key: &str, default: &str) -> String {
        typed(&self.read(key, Shape::Lines, default.into(), |value| match value {
            Value::String(text) => Some(text.replace("\r\n", "\n").into()),
            Value::Array(lines) => {
                Some(lines.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join("\n").into())
            }
            _ => None,
        }))
    }

    /// A value that may take several forms, which the model tells apart.
    pub(crate) fn phrase(&mut self, key: &str, default: &str) -> Value {
        self.read(key, Shape::Phrase, default.into(), |value| Some(value.clone()))
    }

    /// Reads settings that have an effect only if `is_met`, which `need` says in the scenario's own syntax. Otherwise
    /// they are still known and checked, but the model gets their defaults, and forms and reports leave them out.
    pub(crate) fn only_if<T>(&mut self, is_met: bool, need: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        self.only_with(&[(is_met, need)], read)
    }

    /// The same for several needs at once.
    pub(crate) fn only_with<T>(&mut self, needs: &[(bool, &str)], read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.needs.len();
        self.needs.extend(needs.iter().filter(|(is_met, _)| !is_met).map(|&(_, need)| need.to_owned()));
        let result = read(self);
        self.needs.truncate(outer);
        result
    }

    /// Notes a fault that a range cannot express. The model will not be run.
    pub(crate) fn refuse(&mut self, key: &str, reason: impl Into<Text>) {
        if self.needs.is_empty() {
            self.faults.push(Fault::Refused { key: key.to_owned(), reason: reason.into() });
        }
    }

    fn read(
        &mut self,
        key: &str,
        shape: Shape,
        default: Value,
        check: impl FnOnce(&Value) -> Option<Value>,
    ) -> Value {
        let given = self.values.get(key).and_then(|value| {
            check(value).or_else(|| {
                self.faults.push(bad_value(key, value, shape.clone()));
                None
            })
        });
        let value = given.unwrap_or_else(|| default.clone());
        let active = self.needs.is_empty();
        let effective = if active { value.clone() } else { default.clone() };
        self.settings.push(Setting {
            key: key.to_owned(),
            shape,
            active,
            needs: self.needs.clone(),
            stated: self.values.contains_key(key),
            value,
            default,
        });
        effective
    }

    /// The settings asked for, and the faults, which include every key that was not asked for.
    pub(crate) fn finish(mut self) -> (Vec<Setting>, Vec<Fault>) {
        let known = || self.settings.iter().map(|setting| setting.key.as_str());
        let unknown = self.values.keys().filter(|key| !known().contains(key.as_str()));
        self.faults.extend(unknown.take(20).map(|key| Fault::UnknownKey {
            key: key.clone(),
            suggestion: suggest(key, known().chain(FRAME_KEYS)).filter(|meant| meant != key),
        }));
        (self.settings, self.faults)
    }
}

pub(crate) fn bad_value(key: &str, value: &Value, expected: Shape) -> Fault {
    Fault::BadValue { key: key.to_owned(), value: value.to_string().chars().take(60).collect(), expected }
}

/// Declares a table of settings, each with the [`Reader`] method that reads it, that method's default
/// and range, and any conditions for it to have an effect, each with its wording for users. A condition may name
/// earlier settings.
macro_rules! section {
    ($(#[$doc:meta])* $section:ident($prefix:literal $(, $given:ident: $given_type:ty)*) {
        $($(#[$about:meta])* $name:ident: $type:ty = $method:ident($($argument:expr),*) $(if $is_met:expr => $need:literal)*,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct $section {
            $($(#[$about])* pub(crate) $name: $type,)*
        }

        impl $section {
            pub(crate) fn read(reader: &mut $crate::settings::Reader<'_> $(, $given: $given_type)*) -> Self {
                $(let $name: $type = reader.only_with(&[$(($is_met, $need)),*], |reader| {
                    reader.$method(concat!($prefix, stringify!($name)), $($argument),*)
                });)*
                Self { $($name,)* }
            }
        }
    };
}
pub(crate) use section;
