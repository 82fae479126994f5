//! Values in Riot's JSON, where a number is sometimes a string and a flag sometimes a word.

use jiff::Timestamp;
use serde_json::Value;

use super::SkipReason;

/// Far above any real figure, and low enough that a few of them add up without overflow.
const MAX_COUNT: u64 = 100_000_000;

/// The first of these fields that has any text, or else nothing.
pub(super) fn text<'a>(object: &'a Value, keys: &[&str]) -> &'a str {
    let texts = keys.iter().filter_map(|&key| object[key].as_str());
    texts.map(str::trim).find(|text| !text.is_empty()).unwrap_or_default()
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number from zero up, without its fraction.
pub(super) fn whole(value: &Value) -> Option<u64> {
    let real = || value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    value.as_u64().or_else(|| real().filter(|real| (0.0..9e15).contains(real)).map(|real| real as u64))
}

pub(super) fn count(value: &Value) -> Option<u32> {
    whole(value).filter(|&count| count <= MAX_COUNT)?.try_into().ok()
}

/// A figure that may be absent, but may not be nonsense.
pub(super) fn optional(object: &Value, field: &'static str) -> Result<Option<u32>, SkipReason> {
    let value = &object[field];
    if value.is_null() || value == "" { Ok(None) } else { required(object, field).map(Some) }
}

pub(super) fn required(object: &Value, field: &'static str) -> Result<u32, SkipReason> {
    count(&object[field]).ok_or(SkipReason::BadField { field })
}

pub(super) fn flag(value: &Value) -> Option<bool> {
    match value.as_str().map(str::to_ascii_lowercase).as_deref() {
        Some("win" | "true") => Some(true),
        Some("fail" | "false") => Some(false),
        _ => value.as_bool().or_else(|| whole(value).map(|number| number != 0)),
    }
}

pub(super) fn is_set(value: &Value) -> bool {
    flag(value) == Some(true)
}

/// A time in milliseconds since 1970. Zero, or any time before the game existed, is none.
pub(super) fn time(value: &Value) -> Option<Timestamp> {
    const START_OF_2009: u64 = 1_230_768_000_000;
    let milliseconds = whole(value).filter(|&time| time >= START_OF_2009)?;
    Timestamp::from_millisecond(milliseconds.try_into().ok()?).ok()
}
