//! What the cases of a comparison are called, and how they line up.

use itertools::Itertools;

use crate::outcome::{Case, Reading, Step};
use crate::text::Text;

impl Case {
    /// What sets it apart from the other cases.
    pub fn label(&self, swept: Option<&str>) -> Text {
        let step = swept.zip(self.value.as_deref()).map(|(key, value)| Text::setting_at(key, value));
        Text::list([self.variant_name(), step, self.crossed.as_ref().map(Step::label)].into_iter().flatten())
    }

    /// The same without the swept settings' names, for a table or a legend, which has little room.
    pub fn short_label(&self) -> Text {
        let names =
            [self.variant.as_ref(), self.value.as_ref(), self.crossed.as_ref().map(|step| &step.value)];
        Text::list(names.into_iter().flatten().cloned().map(Text::Name))
    }

    /// Its variant's name, which is translated if it is one of a built-in scenario's.
    pub fn variant_name(&self) -> Option<Text> {
        self.variant.clone().map(Text::Name)
    }

    /// The value of the swept setting, if that is a number.
    pub fn number(&self) -> Option<f64> {
        finite(self.value.as_ref()?)
    }

    /// What the cases of its line have in common, as briefly as a legend needs it.
    pub(crate) fn line_name(&self) -> Option<Text> {
        let names = self.variant.iter().chain(self.crossed.as_ref().map(|step| &step.value)).collect_vec();
        (!names.is_empty()).then(|| Text::list(names.into_iter().cloned().map(Text::Name)))
    }

    pub(crate) fn reading(&self, key: &str, part: Option<&Text>) -> Option<&Reading> {
        let readings = &self.outcome.metric(key)?.readings;
        readings.iter().find(|reading| reading.part.as_ref() == part && reading.value.is_finite())
    }
}

impl Step {
    /// The value, if it is a number.
    pub fn number(&self) -> Option<f64> {
        finite(&self.value)
    }

    fn label(&self) -> Text {
        Text::setting_at(&self.key, &self.value)
    }
}

fn finite(typed: &str) -> Option<f64> {
    typed.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The cases that differ only in the first sweep, which a chart joins. Without a sweep, that is all of them.
pub(crate) fn lines(cases: &[Case]) -> Vec<Vec<&Case>> {
    groups(cases, |a, b| a.value.is_none() || (a.variant == b.variant && a.crossed == b.crossed))
}

/// Sorts items into groups that are alike, in the order of each group's first.
pub(crate) fn groups<T>(
    items: impl IntoIterator<Item = T>,
    are_alike: impl Fn(&T, &T) -> bool,
) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| are_alike(&group[0], &item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

/// The parts that a metric has in any case. One that is a single number has the part `None`.
pub(crate) fn parts<'a>(cases: &'a [Case], key: &str) -> Vec<Option<&'a Text>> {
    let readings =
        cases.iter().filter_map(|case| case.outcome.metric(key)).flat_map(|metric| &metric.readings);
    let parts = groups(readings.map(|reading| reading.part.as_ref()), PartialEq::eq);
    parts.into_iter().map(|same| same[0]).collect()
}
