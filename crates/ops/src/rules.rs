//! Finding a rule set, and showing one.

use std::sync::{Arc, LazyLock, OnceLock};

use evenmatch_balance::{Rank, Rules, Statistic};
use evenmatch_import::file;
use evenmatch_import::roster::Vocabulary;
use evenmatch_words::{Action, Code, Lang, Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::names::{quoted, rank_name, role_id, role_name, statistic_name};
use crate::{Describe, Document};

const USUAL: &str = "lol";

/// In the order of [`Rules::builtin_names`].
static BUILT_IN: LazyLock<Vec<BuiltIn>> =
    LazyLock::new(|| Rules::builtin_names().map(|_| BuiltIn::default()).collect());

/// Each part is worked out when it is first asked for.
#[derive(Default)]
struct BuiltIn {
    rules: OnceLock<Arc<Rules>>,
    vocabulary: OnceLock<Vocabulary<'static>>,
}

/// A rule set, as a request names it. In JSON it is a string, which is TOML if it has a `=`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum RulesChoice {
    /// A built-in one, in any letter case.
    Name(String),
    /// Someone's own.
    Toml {
        /// The name of its file, for messages.
        file: String,
        /// Its text.
        text: String,
    },
}

impl Default for RulesChoice {
    fn default() -> Self {
        Self::Name(USUAL.to_owned())
    }
}

impl From<String> for RulesChoice {
    fn from(text: String) -> Self {
        if text.contains('=') { Self::Toml { file: String::new(), text } } else { Self::Name(text) }
    }
}

impl From<RulesChoice> for String {
    fn from(choice: RulesChoice) -> Self {
        let (RulesChoice::Name(text) | RulesChoice::Toml { text, .. }) = choice;
        text
    }
}

impl From<Document> for RulesChoice {
    fn from(document: Document) -> Self {
        Self::Toml { text: file::decode(&document.bytes), file: document.name }
    }
}

impl RulesChoice {
    /// The rule set, checked.
    pub fn load(&self) -> Result<Arc<Rules>> {
        match self {
            Self::Name(name) => {
                let index = Rules::builtin_names().position(|known| known.eq_ignore_ascii_case(name));
                let cell = &BUILT_IN[index.ok_or_else(|| unknown(name))?].rules;
                let parse = || Arc::new(Rules::builtin(name).expect("the built-in rule sets are valid"));
                Ok(cell.get_or_init(parse).clone())
            }
            Self::Toml { file, text } => Rules::from_toml(text)
                .map(Arc::new)
                .map_err(|fault| fault.problem(Code::BadRules).about(file)),
        }
    }
}

/// The words of a rule set. Those of a built-in one are indexed only once.
pub(crate) fn vocabulary(rules: &Rules) -> Vocabulary<'_> {
    let kept = BUILT_IN.iter().find_map(|built_in| {
        let same = built_in.rules.get().filter(|loaded| std::ptr::eq(Arc::as_ptr(loaded), rules))?;
        Some(built_in.vocabulary.get_or_init(|| Vocabulary::new(same)))
    });
    match kept {
        Some(vocabulary) => vocabulary.clone(),
        None => Vocabulary::new(rules),
    }
}

fn unknown(name: &str) -> evenmatch_words::Problem {
    let names = Rules::builtin_names().join(", ");
    problem!(UnknownRules, name = quoted(name), names).with(Action::UseOwnRules)
}

/// A built-in rule set as commented TOML, to start one's own from.
pub fn toml_of(name: &str) -> Result<&'static str> {
    Rules::builtin_toml(name).ok_or_else(|| unknown(name))
}

/// The built-in rule sets.
#[derive(Serialize, ToSchema)]
pub struct RuleSets {
    /// The usual one first.
    pub rules: Vec<RuleSet>,
}

impl RuleSets {
    /// With names in a language.
    pub fn list(lang: Lang) -> Result<Self> {
        let view = |name: &str| Ok(RuleSet::of(&*RulesChoice::Name(name.to_owned()).load()?, lang));
        Ok(Self { rules: Rules::builtin_names().map(view).collect::<Result<_>>()? })
    }
}

/// A game's roles, tiers and statistics.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RuleSet {
    name: String,
    /// Players in a team, if the game fixes it.
    team_size: Option<usize>,
    /// Empty in a game without roles.
    roles: Vec<RoleName>,
    /// Lowest first. Without any, players have numbers.
    tiers: Vec<TierName>,
    /// The columns of its scoreboard: the usual ones, and those that it declares.
    statistics: Vec<StatisticName>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct StatisticName {
    id: String,
    name: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct RoleName {
    id: String,
    name: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct TierName {
    /// What a request may give as a tier.
    id: String,
    name: String,
    /// Lowest first.
    #[schema(no_recursion)]
    divisions: Vec<TierName>,
}

impl RuleSet {
    /// With names in a language.
    pub fn of(rules: &Rules, lang: Lang) -> Self {
        let role =
            |role| RoleName { id: role_id(rules, role), name: role_name(rules, role, lang).to_owned() };
        let named = |tier, division, divisions| {
            let [id, name] = [Lang::En, lang].map(|lang| rank_name(Rank { tier, division }, rules, lang));
            TierName { id, name, divisions }
        };
        let tiers = rules.tiers().iter().enumerate().map(|(index, tier)| {
            let divisions = (1..=tier.points.len() as u8).filter(|_| tier.has_divisions());
            let divisions = divisions.sorted_by_key(|&division| tier.points_of(Some(division)));
            named(index, None, divisions.map(|division| named(index, Some(division), Vec::new())).collect())
        });
        let statistic = |Statistic { id, .. }: &Statistic| StatisticName {
            id: id.clone(),
            name: statistic_name(rules, id, lang),
        };
        Self {
            name: rules.name.clone(),
            team_size: rules.team_size(),
            roles: rules.role_ids().filter(|_| rules.uses_roles()).map(role).collect(),
            tiers: tiers.collect(),
            statistics: rules.statistics().iter().map(statistic).collect(),
        }
    }
}
