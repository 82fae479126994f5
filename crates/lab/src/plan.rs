//! Scenarios, checked and laid out as cases.

use itertools::Itertools;

use crate::effect::{self, Setup};
use crate::fault::{Fault, ScenarioError};
use crate::model::Cost;
use crate::outcome::Step;
use crate::scenario::Scenario;
use crate::sweep::MOST_CASES;
use crate::text::Text;
use crate::values::typed;

/// What the frame itself spends on a run, so that a flood of tiny ones is refused too.
const OVERHEAD: Cost = Cost { seconds: 2e-5, bytes: 4000.0 };

/// Work that is ready to run, and within its limit.
pub struct Plan {
    pub(crate) seed: u64,
    pub(crate) replicates: u32,
    pub(crate) swept: Option<String>,
    pub(crate) crossed: Option<String>,
    pub(crate) cases: Vec<Planned>,
    pub(crate) limit: Cost,
    pub(crate) charts: bool,
    idle: Vec<String>,
    notes: Vec<Text>,
}

pub(crate) struct Planned {
    pub(crate) variant: Option<String>,
    pub(crate) value: Option<String>,
    pub(crate) crossed: Option<Step>,
    pub(crate) setup: Setup,
}

impl Plan {
    /// Checks a scenario, or several to be set side by side. They share the first one's seed, so
    /// that their differences are not luck, and the largest number of replicates.
    pub fn new(scenarios: &[Scenario], limit: Cost) -> Result<Self, ScenarioError> {
        let keys = |scenario: &Scenario| scenario.sweeps.iter().map(|sweep| sweep.key.clone()).collect_vec();
        let shared = scenarios.iter().map(|scenario| (scenario.kind(), keys(scenario))).all_equal_value();
        let (_, swept) = shared.map_err(|_| Fault::Unlike)?;
        let (mut cases, mut faults) = (Vec::new(), Vec::new());
        for scenario in scenarios {
            for (variant, point, values) in scenario.cases() {
                if cases.len() == MOST_CASES {
                    return Err(Fault::TooManyCases { limit: MOST_CASES }.into());
                }
                let (model, settings, found) = scenario.read(&values);
                for fault in found {
                    if !faults.contains(&fault) {
                        faults.push(fault);
                    }
                }
                let names = (scenarios.len() > 1).then(|| scenario.name()).into_iter().chain(variant);
                let variant = Some(names.into_iter().join(": ")).filter(|name| !name.is_empty());
                let mut steps = swept
                    .iter()
                    .zip(point)
                    .map(|(key, value)| Step { key: key.clone(), value: typed(value) });
                let value = steps.next().map(|step| step.value);
                cases.push(Planned {
                    variant,
                    value,
                    crossed: steps.next(),
                    setup: Setup { model, settings },
                });
            }
        }
        if !faults.is_empty() {
            return Err(ScenarioError(faults));
        }
        let (idle, mut notes): (_, Vec<_>) =
            effect::idle(&cases.iter().map(|case| &case.setup).collect_vec()).into_iter().unzip();
        notes.extend(cases.iter().find_map(|case| case.setup.model.caveat()));
        let plan = Self {
            seed: scenarios[0].seed,
            replicates: scenarios.iter().map(Scenario::replicates).max().unwrap_or(1),
            swept: swept.first().cloned(),
            crossed: swept.get(1).cloned(),
            cases,
            limit,
            charts: true,
            idle,
            notes,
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
        let costs = self.cases.iter().map(|case| case.setup.model.cost());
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

    /// A sentence for each of those that says why, and any other warning about the settings.
    pub fn notes(&self) -> &[Text] {
        &self.notes
    }
}
