//! A list of faults, with the checks that recur.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::json::{length, list};

#[derive(Default)]
pub(super) struct Problems(Vec<String>);

impl Problems {
    pub(super) fn add(&mut self, problem: impl Display) {
        self.0.push(problem.to_string());
    }

    pub(super) fn require(&mut self, holds: bool, otherwise: impl Display) {
        if !holds {
            self.add(otherwise);
        }
    }

    /// An object whose fields are among the words of `known`. Discord ignores others, which hides a misspelling.
    pub(super) fn fields(&mut self, what: &str, object: &Value, known: &str) {
        let Some(object) = object.as_object() else {
            return self.add(format_args!("{what} is not an object"));
        };
        for name in object.keys().filter(|name| !known.split_whitespace().any(|word| word == *name)) {
            self.add(format_args!("{what} has an unknown field {name:?}"));
        }
    }

    /// A text that is left out counts as an empty one.
    pub(super) fn text(&mut self, what: &str, text: &Value, range: RangeInclusive<usize>) {
        self.require(text.is_string() || text.is_null(), format_args!("{what} is not a string"));
        self.size(what, length(text), "characters", range);
    }

    pub(super) fn optional_text(&mut self, what: &str, text: &Value, range: RangeInclusive<usize>) {
        if !text.is_null() {
            self.text(what, text, range);
        }
    }

    /// A list that is left out counts as an empty one.
    pub(super) fn list<'a>(
        &mut self,
        what: &str,
        items: &'a Value,
        range: RangeInclusive<usize>,
    ) -> &'a [Value] {
        self.require(items.is_array() || items.is_null(), format_args!("{what} is not a list"));
        self.size(what, list(items).len(), "items", range);
        list(items)
    }

    pub(super) fn size(&mut self, what: &str, size: usize, unit: &str, range: RangeInclusive<usize>) {
        let (min, max) = (range.start(), range.end());
        self.require(range.contains(&size), format_args!("{what} has {size} {unit}, not {min} to {max}"));
    }

    pub(super) fn distinct<'a>(&mut self, what: &str, values: impl IntoIterator<Item = &'a Value>) {
        let mut seen = BTreeSet::new();
        for value in values.into_iter().filter(|value| !value.is_null()) {
            self.require(seen.insert(value.to_string()), format_args!("the {what} {value} is repeated"));
        }
    }

    pub(super) fn into_list(self) -> Vec<String> {
        self.0
    }
}
