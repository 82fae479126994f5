//! Rule sets: everything that makes one game differ from another, as data.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use crate::{Factor, Fit, MAX_PLAYERS, Points, Statistic, Tier, printable};

/// Role sets are 16-bit masks in the search.
const MAX_ROLES: usize = 16;
const MAX_STATISTICS: usize = 64;
const MAX_STATISTIC_CHARS: usize = 64;
const MAX_TOML_BYTES: usize = 100_000;

macro_rules! rule_files {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../rules/", $file, ".toml"))),+) };
}

const BUILTIN: [(&str, &str); 7] = [
    ("lol", rule_files!("lol", "league-roles", "league-tiers")),
    ("lol-strict", rule_files!("lol-strict", "league-roles", "league-tiers")),
    ("teammatch", rule_files!("teammatch", "league-roles")),
    ("aram", rule_files!("aram", "league-roles", "league-tiers")),
    ("overwatch", rule_files!("overwatch")),
    ("valorant", rule_files!("valorant")),
    ("plain", rule_files!("plain", "league-roles", "league-tiers")),
];

/// A checked rule set. Start from [`Rules::builtin`] or [`Rules::from_toml`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What the rule set is called.
    pub name: String,
    /// Multiplies a player's strength on a listed role that is not their main one.
    pub off_role_factor: Factor,
    /// Whether players may fill a role that they did not list, when nothing else works.
    pub autofill: bool,
    /// Multiplies a player's strength on a role that they did not list.
    pub autofill_factor: Factor,
    /// What a point of difference within a lane costs, beside a point of gap.
    pub lane_weight: Factor,
    /// What each player off their main role costs.
    pub off_role_cost: Points,
    /// Lane opponents are never more tier points apart than this.
    pub lane_limit: Option<Points>,
    /// A lane more tier points apart than this is marked as lopsided.
    pub lane_warning: Option<Points>,
    /// The points from which a player gets a role's bonus.
    pub bonus_from: Points,
    /// A gap above this share of the mean team total is unfair.
    pub unfair_share: Factor,
    roles: Vec<Role>,
    use_roles: bool,
    team_size: Option<usize>,
    tiers: Vec<Tier>,
    statistics: Vec<Statistic>,
}

/// A role's place in its rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RoleId(pub(crate) u8);

impl RoleId {
    /// An index into [`Rules::roles`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A position in a team.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Role {
    /// The name that programs see.
    pub id: String,
    /// The English name, where it differs from the id.
    pub en: Option<String>,
    /// The Korean name.
    pub ko: Option<String>,
    /// Other ways that players write it.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// How many players of each team have it.
    #[serde(default = "one_slot")]
    pub slots: usize,
    /// Multiplies the points of whoever plays it.
    #[serde(skip)]
    pub weight: Factor,
    /// Added for players who have at least [`Rules::bonus_from`].
    #[serde(skip)]
    pub bonus: Points,
}

fn one_slot() -> usize {
    1
}

impl Role {
    /// Every way to write this role.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let names = [&self.id].into_iter().chain(&self.en).chain(&self.ko);
        names.chain(&self.aliases).map(String::as_str)
    }
}

/// What the organiser cares about most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Lean {
    /// The closest team totals.
    Totals,
    /// The closest lanes.
    Lanes,
    /// The most players on their main role.
    Roles,
}

/// Why a text is not a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RulesError {
    #[error("line {line}: {message}")]
    Toml { line: usize, message: String },
    #[error("a rule set has at most {limit} bytes")]
    TooLong { limit: usize },
    #[error("a rule set has at most {limit} roles")]
    TooManyRoles { limit: usize },
    #[error("a team has 1 to {limit} players, and a role at least one slot")]
    TeamSize { limit: usize },
    #[error("team_size is {team_size}, but the roles have {slots} slots")]
    SizeAgainstRoles { team_size: usize, slots: usize },
    #[error("{table} names {role:?}, which is not a role")]
    UnknownRole { table: &'static str, role: String },
    #[error("{word:?} is empty, or stands for two roles or tiers")]
    AmbiguousWord { word: String },
    #[error("the tier {tier:?} needs points for 1 to 9 divisions")]
    TierPoints { tier: String },
    #[error("{key} cannot be negative")]
    Negative { key: &'static str },
    #[error("a rule set declares at most {limit} statistics")]
    TooManyStatistics { limit: usize },
    #[error("{word:?} is empty, or stands for two statistics")]
    AmbiguousStatistic { word: String },
    #[error("a statistic's id is one line of at most {limit} characters")]
    BadStatisticId { limit: usize },
}

impl Rules {
    /// The names of the built-in rule sets, the default first.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        BUILTIN.iter().map(|(name, _)| *name)
    }

    /// A built-in rule set as commented TOML, to start one's own from.
    pub fn builtin_toml(name: &str) -> Option<&'static str> {
        BUILTIN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, toml)| *toml)
    }

    /// A built-in rule set.
    pub fn builtin(name: &str) -> Option<Self> {
        Self::from_toml(Self::builtin_toml(name)?).ok()
    }

    /// Reads and checks a rule set.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        if text.len() > MAX_TOML_BYTES {
            return Err(RulesError::TooLong { limit: MAX_TOML_BYTES });
        }
        let file: RulesFile = toml::from_str(text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            RulesError::Toml { line, message: error.message().to_owned() }
        })?;
        file.check()
    }

    /// The roles that a roster may name, in the order in which teams are shown.
    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    /// The id of each role, in order.
    pub fn role_ids(&self) -> impl Iterator<Item = RoleId> + Clone + use<> {
        (0..self.roles.len() as u8).map(RoleId)
    }

    /// The role that programs call `id`.
    pub fn role_id(&self, id: &str) -> Option<RoleId> {
        self.role_ids().find(|role| self.roles[role.index()].id == id)
    }

    /// Whether teams are made of roles. If not, listed roles are left out of the balance.
    pub fn uses_roles(&self) -> bool {
        self.use_roles
    }

    /// Players in a team, if the game fixes it.
    pub fn team_size(&self) -> Option<usize> {
        self.team_size
    }

    /// The ladder. Without one, rosters give numbers.
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// The columns of a scoreboard: kills, deaths, assists, `cs`, gold, damage and vision, and any that the
    /// rule set declares.
    pub fn statistics(&self) -> &[Statistic] {
        &self.statistics
    }

    /// What multiplies a player's points on a role that suits them so.
    pub fn factor(&self, fit: Fit) -> Factor {
        match fit {
            Fit::Main => Factor::ONE,
            Fit::OffRole => self.off_role_factor,
            Fit::Autofill => self.autofill_factor,
        }
    }

    /// What a player of these points adds to a team's total on a role. Panics if the role is not of these rules.
    pub fn seat_strength(&self, points: Points, role: RoleId, fit: Fit) -> Points {
        let role = &self.roles[role.index()];
        let bonus = if points >= self.bonus_from { role.bonus } else { Points::ZERO };
        points * role.weight * self.factor(fit) + bonus
    }

    /// Shifts the weights of the cost toward one aim. No constraint changes.
    pub fn lean(&mut self, lean: Lean) {
        match lean {
            // What is left of the other terms only settles near ties.
            Lean::Totals => {
                self.lane_weight = self.lane_weight.min(Factor(1));
                self.off_role_cost = self.off_role_cost.min(Points::from(1) * Factor(10));
            }
            Lean::Lanes => self.lane_weight = Factor(self.lane_weight.0 * 8).clamp(Factor(200), Factor::MAX),
            Lean::Roles => {
                self.off_role_cost = (self.off_role_cost * Factor(500)).clamp(Points::from(15), Points::MAX);
            }
        }
    }
}

/// A rule set as it is written, before its parts are checked against each other.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    name: Option<String>,
    team_size: Option<usize>,
    use_roles: Option<bool>,
    off_role_factor: Option<Factor>,
    autofill: Option<bool>,
    autofill_factor: Option<Factor>,
    lane_weight: Option<Factor>,
    off_role_cost: Option<Points>,
    lane_limit: Option<Points>,
    lane_warning: Option<Points>,
    bonus_from: Option<Points>,
    unfair_share: Option<Factor>,
    #[serde(default)]
    role_weights: BTreeMap<String, Factor>,
    #[serde(default)]
    role_bonus: BTreeMap<String, Points>,
    #[serde(default)]
    roles: Vec<Role>,
    #[serde(default)]
    tiers: Vec<Tier>,
    #[serde(default)]
    statistics: Vec<Statistic>,
}

impl RulesFile {
    fn check(mut self) -> Result<Rules, RulesError> {
        self.make_printable();
        if self.roles.len() > MAX_ROLES {
            return Err(RulesError::TooManyRoles { limit: MAX_ROLES });
        }
        let use_roles = self.use_roles.unwrap_or(true) && !self.roles.is_empty();
        let team_size = self.checked_team_size(use_roles)?;
        self.check_words()?;
        let statistics = checked_statistics(self.statistics)?;
        if let Some(tier) = self.tiers.iter().find(|tier| !(1..=9).contains(&tier.points.len())) {
            return Err(RulesError::TierPoints { tier: tier.en.clone() });
        }
        let amounts = [
            ("off_role_cost", self.off_role_cost),
            ("lane_limit", self.lane_limit),
            ("lane_warning", self.lane_warning),
        ];
        if let Some((key, _)) =
            amounts.into_iter().find(|(_, amount)| amount.is_some_and(|a| a < Points::ZERO))
        {
            return Err(RulesError::Negative { key });
        }
        for role in &mut self.roles {
            role.weight = self.role_weights.remove(&role.id).unwrap_or(Factor::ONE);
            role.bonus = self.role_bonus.remove(&role.id).unwrap_or_default();
        }
        let strays = self.role_weights.into_keys().map(|role| ("role_weights", role));
        if let Some((table, role)) =
            strays.chain(self.role_bonus.into_keys().map(|role| ("role_bonus", role))).next()
        {
            return Err(RulesError::UnknownRole { table, role });
        }
        Ok(Rules {
            name: self.name.unwrap_or_else(|| "custom".to_owned()),
            off_role_factor: self.off_role_factor.unwrap_or(Factor::ONE),
            autofill: self.autofill.unwrap_or(true),
            autofill_factor: self.autofill_factor.unwrap_or(Factor(70)),
            lane_weight: self.lane_weight.unwrap_or_default(),
            off_role_cost: self.off_role_cost.unwrap_or_default(),
            lane_limit: self.lane_limit,
            lane_warning: self.lane_warning,
            bonus_from: self.bonus_from.unwrap_or_default(),
            unfair_share: self.unfair_share.unwrap_or(Factor(10)),
            roles: self.roles,
            use_roles,
            team_size,
            tiers: self.tiers,
            statistics,
        })
    }

    /// Names are cleaned rather than refused, since a league that has stored such a rule set must still open.
    fn make_printable(&mut self) {
        let mut names = Vec::from_iter(&mut self.name);
        for Role { id, en, ko, aliases, .. } in &mut self.roles {
            names.extend([id].into_iter().chain(en).chain(ko).chain(aliases));
        }
        for Tier { en, ko, aliases, .. } in &mut self.tiers {
            names.extend([en].into_iter().chain(ko).chain(aliases));
        }
        for Statistic { en, ko, aliases, .. } in &mut self.statistics {
            names.extend(en.iter_mut().chain(ko).chain(aliases));
        }
        for name in names {
            *name = printable(name);
        }
        self.role_weights =
            self.role_weights.iter().map(|(role, weight)| (printable(role), *weight)).collect();
        self.role_bonus = self.role_bonus.iter().map(|(role, bonus)| (printable(role), *bonus)).collect();
    }

    fn checked_team_size(&self, use_roles: bool) -> Result<Option<usize>, RulesError> {
        let limit = MAX_PLAYERS / 2;
        let slots = self.roles.iter().map(|role| role.slots);
        let total = use_roles.then(|| slots.clone().fold(0, usize::saturating_add));
        if !slots.chain(total).chain(self.team_size).all(|size| (1..=limit).contains(&size)) {
            return Err(RulesError::TeamSize { limit });
        }
        match (self.team_size, total) {
            (Some(team_size), Some(slots)) if team_size != slots => {
                Err(RulesError::SizeAgainstRoles { team_size, slots })
            }
            _ => Ok(total.or(self.team_size)),
        }
    }

    /// A word with two meanings would let a roster be misread.
    fn check_words(&self) -> Result<(), RulesError> {
        let roles = self.roles.iter().map(|role| role.spellings().collect::<Vec<_>>());
        let tiers = self.tiers.iter().map(|tier| tier.spellings().collect());
        ambiguous_word(roles.chain(tiers), str::to_lowercase)
            .map_or(Ok(()), |word| Err(RulesError::AmbiguousWord { word }))
    }
}

fn checked_statistics(declared: Vec<Statistic>) -> Result<Vec<Statistic>, RulesError> {
    if declared.len() > MAX_STATISTICS {
        return Err(RulesError::TooManyStatistics { limit: MAX_STATISTICS });
    }
    let is_bad = |id: &str| id.chars().count() > MAX_STATISTIC_CHARS || printable(id) != id;
    if declared.iter().any(|statistic| is_bad(&statistic.id)) {
        return Err(RulesError::BadStatisticId { limit: MAX_STATISTIC_CHARS });
    }
    let statistics = Statistic::with_usual(declared);
    match ambiguous_word(statistics.iter().map(|statistic| statistic.spellings().collect()), Statistic::key) {
        Some(word) => Err(RulesError::AmbiguousStatistic { word }),
        None => Ok(statistics),
    }
}

/// The first word that is empty, or is among the spellings of two things.
fn ambiguous_word<'a>(things: impl Iterator<Item = Vec<&'a str>>, key: fn(&str) -> String) -> Option<String> {
    let mut owners = HashMap::new();
    for (owner, words) in things.enumerate() {
        for word in words {
            if word.trim().is_empty() || *owners.entry(key(word)).or_insert(owner) != owner {
                return Some(word.to_owned());
            }
        }
    }
    None
}
