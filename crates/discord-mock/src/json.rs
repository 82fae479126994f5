//! Lenient readers of JSON, for which a field that is missing is an empty one.

use serde_json::Value;

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// An id or a set of permissions, which Discord takes as a string or as a number.
pub(crate) fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// Discord counts code points, not bytes or UTF-16 units.
pub(crate) fn length(value: &Value) -> usize {
    text(value).chars().count()
}
