//! A setting that takes several values in turn.

use toml::Value;

use crate::fault::Fault;
use crate::values::{as_number, number_value, parse_list};

pub(crate) const MOST_CASES: usize = 500;
/// A grid has rows and columns.
pub(crate) const MOST_SWEEPS: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    pub(crate) key: String,
    pub(crate) values: Vec<Value>,
}

impl Sweep {
    /// From a list, or a range such as `0..20:2`.
    pub(crate) fn new(key: &str, values: &Value) -> Result<Self, Fault> {
        Ok(Self { key: key.to_owned(), values: listed(values)? })
    }

    /// The key, and the values as they would be typed.
    pub(crate) fn typed(&self) -> (&str, String) {
        (&self.key, Value::Array(self.values.clone()).to_string())
    }
}

fn listed(value: &Value) -> Result<Vec<Value>, Fault> {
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
