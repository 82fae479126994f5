//! Scenarios, checked and laid out as cases.

use itertools::Itertools;

use crate::fault::{Fault, ScenarioError};
use crate::model::{Cost, Model};
use crate::scenario::{MOST_CASES, Scenario};
use crate::settings::Setting;
use crate::values::typed;

/// What the frame itself spends on a run, so that a flood of tiny ones is refused too.
const OVERHEAD: Cost = Cost { seconds: 2e-5, bytes: 4000.0 };

/// Work that is ready to run, and within its limit.
pub struct Plan {
    pub(crate) seed: u64,
    pub(crate) replicates: u32,
    pub(crate) swept: Option<String>,
    pub(crate) cases: Vec<Planned>,
    pub(crate) limit: Cost,
    pub(crate) charts: bool,
    idle: Vec<String>,
}

pub(crate) struct Planned {
    pub(crate) variant: Option<String>,
    pub(crate) value: Option<String>,
    pub(crate) model: Box<dyn Model>,
}

impl Plan {
    /// Checks a scenario, or several to be set side by side. They share the first one's seed, so
    /// that their differences are not luck, and the largest number of replicates.
    pub fn new(scenarios: &[Scenario], limit: Cost) -> Result<Self, ScenarioError> {
        let shared = scenarios.iter().map(|scenario| (scenario.kind(), scenario.sweep().map(|(key, _)| key)));
        let (_, swept) = shared.into_iter().all_equal_value().map_err(|_| Fault::Unlike)?;
        let (mut cases, mut settings, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for scenario in scenarios {
            for (variant, value, values) in scenario.cases() {
                if cases.len() == MOST_CASES {
                    return Err(Fault::TooManyCases { limit: MOST_CASES }.into());
                }
                let (model, read, found) = scenario.read(&values);
                settings.extend(read);
                for fault in found {
                    if !faults.contains(&fault) {
                        faults.push(fault);
                    }
                }
                let names = (scenarios.len() > 1).then(|| scenario.name()).into_iter().chain(variant);
                let variant = Some(names.into_iter().join(": ")).filter(|name| !name.is_empty());
                cases.push(Planned { variant, value: value.map(typed), model });
            }
        }
        if !faults.is_empty() {
            return Err(ScenarioError(faults));
        }
        let plan = Self {
            seed: scenarios[0].seed,
            replicates: scenarios.iter().map(Scenario::replicates).max().unwrap_or(1),
            swept: swept.map(str::to_owned),
            cases,
            limit,
            charts: true,
            idle: idle_keys(&settings),
        };
        let needed = plan.cost();
        if needed.seconds <= limit.seconds && needed.bytes <= limit.bytes {
            Ok(plan)
        } else {
            Err(Fault::TooLarge { needed, limit }.into())
        }
    }

    /// Says whether the findings need figures and maps, which take time. By default they do.
    #[must_use]
    pub fn with_charts(self, charts: bool) -> Self {
        Self { charts, ..self }
    }

    /// An estimate of the time for all of the runs, and of the memory for one at a time.
    pub fn cost(&self) -> Cost {
        let costs = self.cases.iter().map(|case| case.model.cost());
        let replicates = f64::from(self.replicates);
        Cost {
            seconds: replicates * costs.clone().map(|cost| cost.seconds + OVERHEAD.seconds).sum::<f64>(),
            bytes: costs.map(|cost| cost.bytes).fold(0.0, f64::max)
                + OVERHEAD.bytes * replicates * self.cases.len() as f64,
        }
    }

    /// The settings that were changed but have no effect, given the others.
    pub fn idle_keys(&self) -> &[String] {
        &self.idle
    }
}

fn idle_keys(settings: &[Setting]) -> Vec<String> {
    let changed = settings.iter().filter(|setting| !setting.active && setting.value != setting.default);
    let keys = changed.map(|setting| &setting.key).unique();
    keys.filter(|key| !settings.iter().any(|setting| setting.active && setting.key == **key))
        .cloned()
        .collect()
}
