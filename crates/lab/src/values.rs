//! A scenario's values as they are written, before any model has read them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml::Value;

/// The keys that belong to no model.
pub(crate) const FRAME_KEYS: [&str; 5] = ["kind", "seed", "replicates", "sweep", "variant"];

/// Values by their dotted keys.
pub(crate) type Values = BTreeMap<String, Value>;

/// What a setting accepts.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A whole number in this range.
    Whole(RangeInclusive<i64>),
    /// A number in this range.
    Number(RangeInclusive<f64>),
    /// A list of numbers in this range.
    Numbers(RangeInclusive<f64>),
    /// True or false.
    Flag,
    /// One of these names.
    Choice(Vec<&'static str>),
    /// Text of any number of lines.
    Lines,
    /// A word, a number or a list, as the setting's description says.
    Phrase,
}

/// A value as a user would type it: text needs no quotes.
pub(crate) fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// A number as TOML, with no needless `.0`.
pub(crate) fn number_value(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { Value::Integer(number as i64) } else { number.into() }
}

pub(crate) fn as_number(value: &Value) -> Option<f64> {
    value
        .as_float()
        .or_else(|| Some(value.as_integer()? as f64))
        .or_else(|| value.as_str()?.trim().parse().ok())
}

/// The items of a list, which may have been typed without its brackets.
pub(crate) fn parse_list(value: &Value) -> Option<Vec<Value>> {
    match value {
        Value::Array(items) => Some(items.clone()),
        Value::String(text) => {
            if let Ok(Value::Array(items)) = format!("[{text}]").parse() {
                return Some(items);
            }
            let words = text.trim_matches(['[', ']']).split(',').map(str::trim);
            words
                .map(|word| (!word.is_empty()).then(|| word.parse().unwrap_or_else(|_| word.into())))
                .collect()
        }
        single => Some(vec![single.clone()]),
    }
}
