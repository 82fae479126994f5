//! Why a scenario cannot be run.

use itertools::Itertools;

use crate::model::Cost;
use crate::text::Text;
use crate::values::Shape;

/// Everything that is wrong with a scenario.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", .0.iter().join("; "))]
pub struct ScenarioError(pub Vec<Fault>);

/// One thing that is wrong with a scenario.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("line {line} is not TOML: {detail}")]
    Syntax { line: usize, detail: String },
    #[error("there is no built-in study {name:?}")]
    UnknownStudy { name: String, suggestion: Option<String> },
    #[error("`kind` must be one of {known:?}")]
    UnknownKind { known: Vec<&'static str> },
    #[error("there is no setting {key:?}")]
    UnknownKey { key: String, suggestion: Option<String> },
    #[error("{key} cannot be {value}")]
    BadValue { key: String, value: String, expected: Shape },
    #[error("{key} cannot be used: {reason:?}")]
    Refused { key: String, reason: Text },
    #[error("a sweep needs one setting or two, each with a list of values")]
    BadSweep,
    #[error("each [[variant]] needs a name of its own")]
    BadVariant,
    #[error("scenarios side by side must be of one kind, and sweep the same setting")]
    Unlike,
    #[error("there are more than {limit} cases")]
    TooManyCases { limit: usize },
    #[error("the work needs {needed:?}, and the limit is {limit:?}")]
    TooLarge { needed: Cost, limit: Cost },
}

impl From<Fault> for ScenarioError {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

/// The known name that was most likely meant. A dotted name may have been typed without its table.
pub(crate) fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const LEAST_LIKENESS: f64 = 0.75;
    let typed = typed.chars().take(100).collect::<String>().to_lowercase();
    let likeness = |name: &str| {
        let last = name.rsplit('.').next().unwrap_or(name);
        let alike = |a, b| strsim::jaro_winkler(a, b).max(strsim::normalized_damerau_levenshtein(a, b));
        let swapped = if strsim::damerau_levenshtein(&typed, name) <= 1 { 0.95 } else { 0.0 };
        alike(&typed, name).max(0.99 * alike(&typed, last)).max(swapped)
    };
    let scored = known.into_iter().map(|name| (likeness(name), name));
    let best = scored.min_by(|a, b| b.0.total_cmp(&a.0))?;
    (best.0 >= LEAST_LIKENESS).then(|| best.1.to_owned())
}
