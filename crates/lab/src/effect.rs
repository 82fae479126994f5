//! Says which changes make no difference, and why: before a run where the settings show it, and after one where only
//! the results do.

use itertools::Itertools;

use crate::case::groups;
use crate::model::Model;
use crate::outcome::{Case, Metric, Outcome};
use crate::settings::Setting;
use crate::text::Text;

const MOST_TIES: usize = 3;
const MOST_NAMES: usize = 6;

/// A case's model, with the settings that it was read from.
pub(crate) struct Setup {
    pub(crate) model: Box<dyn Model>,
    pub(crate) settings: Vec<Setting>,
}

impl Setup {
    fn setting(&self, key: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.key == key)
    }

    /// Why a setting can have no effect here, if it cannot.
    fn why_idle(&self, key: &str) -> Option<Text> {
        let needs = &self.setting(key)?.needs;
        if needs.is_empty() {
            self.model.why_idle(key)
        } else {
            Some(Text::id("idle-needs").with("needs", Text::plain(needs.iter().unique().join(", "))))
        }
    }
}

/// The settings that were changed but have no effect in any case, each with a sentence that says why.
pub(crate) fn idle(setups: &[&Setup]) -> Vec<(String, Text)> {
    let settings = setups.iter().flat_map(|setup| &setup.settings);
    let changed =
        settings.filter(|setting| setting.value != setting.default).map(|setting| &setting.key).unique();
    let note = |key: &String| {
        let concerned = setups.iter().filter(|setup| setup.setting(key).is_some());
        let reason = concerned.map(|setup| setup.why_idle(key)).collect::<Option<Vec<_>>>()?.pop()?;
        Some((key.clone(), Text::id("no-effect").with("key", Text::plain(key)).with("reason", reason)))
    };
    changed.filter_map(note).collect()
}

/// Cases whose leading measures are equal to the last bit.
struct Tie<'a> {
    cases: Vec<&'a Case>,
    setups: Vec<&'a Setup>,
    /// The settings in which they differ.
    keys: Vec<&'a str>,
}

/// Sentences about the cases that came out the same. Ties over the same settings are told once.
pub(crate) fn ties(cases: &[Case], setups: &[&Setup], swept: Option<&str>) -> Vec<Text> {
    let metrics = cases.iter().flat_map(|case| &case.outcome.metrics);
    let leading = metrics.filter(|metric| metric.headline).map(|metric| &metric.key).unique().collect_vec();
    let leads =
        |case: &Case| leading.iter().filter_map(|key| case.outcome.metric(key)).flat_map(bits).collect_vec();
    let measured = cases.iter().zip(setups).map(|(case, &setup)| (leads(case), case, setup));
    let alike =
        groups(measured, |a, b| a.0 == b.0 && !a.0.is_empty()).into_iter().filter(|group| group.len() > 1);
    let ties = alike.map(|group| Tie::new(group.into_iter().map(|(_, case, setup)| (case, setup))));
    let kinds = groups(ties, |a, b| a.keys == b.keys);
    kinds
        .iter()
        .take(MOST_TIES)
        .flat_map(|kind| kind[0].sentences(kind.len() - 1, cases.len(), swept))
        .collect()
}

fn bits(metric: &Metric) -> impl Iterator<Item = Option<u64>> {
    metric.readings.iter().map(|reading| reading.value.is_finite().then(|| reading.value.to_bits()))
}

impl<'a> Tie<'a> {
    fn new(members: impl Iterator<Item = (&'a Case, &'a Setup)>) -> Self {
        let (cases, setups): (Vec<_>, Vec<&Setup>) = members.unzip();
        let differs = |key: &&str| !setups.iter().map(|setup| Some(&setup.setting(key)?.value)).all_equal();
        let keys = setups[0].settings.iter().map(|setting| setting.key.as_str()).filter(differs).collect();
        Self { cases, setups, keys }
    }

    fn sentences(&self, more_ties: usize, case_count: usize, swept: Option<&str>) -> Vec<Text> {
        let moved = self.moved_measures();
        let cases = if self.cases.len() == case_count {
            Text::id("every-case")
        } else {
            some_of("case-and-case", self.cases.iter().map(|case| case.label(swept)).collect())
        };
        let is_identical = moved.is_empty();
        let mut sentences = vec![if is_identical {
            Text::id("tie-identical").with("cases", cases)
        } else {
            Text::id("tie-leads").with("cases", cases).with("measures", some_of("variant-at", moved))
        }];
        if more_ties > 0 {
            sentences.push(Text::id("tie-more").with("count", more_ties));
        }
        if self.keys.is_empty() {
            sentences.push("tie-same-settings".into());
        }
        let unexplained = Text::id(if is_identical { "idle-never-decided" } else { "idle-for-leads" });
        for key in self.keys.iter().take(MOST_NAMES) {
            let reason = self.setups.iter().find_map(|setup| setup.why_idle(key));
            let reason = reason.unwrap_or_else(|| unexplained.clone());
            sentences.push(Text::id("tie-why").with("key", Text::plain(key)).with("reason", reason));
        }
        sentences
    }

    /// The names of the other measures in which the cases do differ.
    fn moved_measures(&self) -> Vec<Text> {
        let outcomes = || self.cases.iter().map(|case| &case.outcome);
        let metrics = outcomes().flat_map(|outcome| &outcome.metrics).unique_by(|metric| &metric.key);
        let moved = metrics.filter(|metric| {
            let readings = |outcome: &Outcome| Some(bits(outcome.metric(&metric.key)?).collect_vec());
            !outcomes().map(readings).all_equal()
        });
        moved.map(Metric::name).collect()
    }
}

fn some_of(joint: &'static str, mut names: Vec<Text>) -> Text {
    if names.len() > MOST_NAMES {
        let others = names.drain(MOST_NAMES - 1..).count();
        names.push(Text::id("and-others").with("count", others));
    }
    Text::joined(joint, names)
}
