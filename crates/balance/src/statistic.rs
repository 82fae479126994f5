//! The columns of a game's scoreboard, as its rule set gives them.

use serde::Deserialize;

/// Every rule set has these, without declaring them.
const USUAL: [(&str, Better); 7] = [
    ("kills", Better::Higher),
    ("deaths", Better::Lower),
    ("assists", Better::Higher),
    ("cs", Better::Higher),
    ("gold", Better::Higher),
    ("damage", Better::Higher),
    ("vision", Better::Higher),
];

/// A figure that a scoreboard has for each player, such as goals.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Statistic {
    /// The name that programs see.
    pub id: String,
    /// The English name, where it differs from the id.
    pub en: Option<String>,
    /// The Korean name.
    pub ko: Option<String>,
    /// Other ways that a scoreboard heads it.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Which way a stronger player's figure leans.
    #[serde(default)]
    pub better: Better,
}

/// What a statistic says about skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Better {
    /// A stronger player has more.
    #[default]
    Higher,
    /// A stronger player has fewer.
    Lower,
    /// Nothing: it is kept, but not learned from.
    Neither,
}

impl Statistic {
    /// Every way to write this statistic.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let names = [&self.id].into_iter().chain(&self.en).chain(&self.ko);
        names.chain(&self.aliases).map(String::as_str)
    }

    /// What two ways to write one spelling have in common. It has no case, spaces or punctuation, except for the
    /// signs that make `Gold %` and `Gold +/-` other figures than gold.
    pub fn key(spelling: &str) -> String {
        let lower = spelling.trim().to_lowercase();
        let key: String =
            lower.chars().filter(|&c| c.is_alphanumeric() || matches!(c, '%' | '+' | '±')).collect();
        if key.is_empty() { lower } else { key }
    }

    /// The usual statistics that are not among those declared, and then the declared ones.
    pub(crate) fn with_usual(declared: Vec<Self>) -> Vec<Self> {
        let usual = USUAL.iter().filter(|(id, _)| declared.iter().all(|own| own.id != *id));
        let plain = |&(id, better): &(&str, Better)| Self {
            id: id.to_owned(),
            en: None,
            ko: None,
            aliases: Vec::new(),
            better,
        };
        let mut statistics: Vec<_> = usual.map(plain).collect();
        statistics.extend(declared);
        statistics
    }
}
