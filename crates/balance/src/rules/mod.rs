//! Rule sets: everything that makes one game differ from another, as data.

mod file;

use std::ops::RangeInclusive;

use serde::Deserialize;

use self::file::RulesFile;
use crate::{Factor, Fit, MAX_PLAYERS, Points, Role, RoleId, Statistic, Tier};

const MAX_TOML_BYTES: usize = 100_000;

macro_rules! rule_files {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../../rules/", $file, ".toml"))),+) };
}

const BUILTIN: [(&str, &str); 10] = [
    ("lol", rule_files!("lol", "league-roles", "league-tiers")),
    ("lol-strict", rule_files!("lol-strict", "league-roles", "league-tiers")),
    ("teammatch", rule_files!("teammatch", "league-roles")),
    ("aram", rule_files!("aram", "league-roles", "league-tiers")),
    ("overwatch", rule_files!("overwatch")),
    ("valorant", rule_files!("valorant")),
    ("plain", rule_files!("plain", "league-roles", "league-tiers")),
    ("plain-average", rule_files!("plain-average", "league-roles", "league-tiers")),
    ("football", rule_files!("football", "football-roles")),
    ("football-average", rule_files!("football-average", "football-roles")),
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
    /// Without roles: what a point of difference costs between the teams' best, their second best, and so on.
    pub rank_weight: Factor,
    /// Where slots may vary: what it costs for a team to have two more on a role than another, and each further one.
    pub role_count_cost: Points,
    /// How teams of different sizes are compared.
    pub compare: Compare,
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

/// How teams of different sizes are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Compare {
    /// Everybody plays at once, so an extra player adds all of their strength.
    #[default]
    Total,
    /// The larger team has a rolling substitute, so an extra player adds nothing.
    Average,
}

/// What the organiser cares about most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Lean {
    /// The closest team totals.
    Totals,
    /// The closest lanes or, without roles, best against best.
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
    #[error("{role:?} takes either slots, or min_slots up to max_slots")]
    BadSlots { role: String },
    #[error("team_size is {team_size}, but the roles make teams of {least} to {most}")]
    SizeOutsideRoles { team_size: usize, least: usize, most: usize },
    #[error("lane_limit needs roles with fixed slots")]
    LimitWithoutLanes,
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

    /// Whether teams may differ in how many players they have on some role.
    pub fn has_flexible_roles(&self) -> bool {
        self.use_roles && self.roles.iter().any(Role::is_flexible)
    }

    /// The sizes of team that the roles allow.
    pub fn team_sizes(&self) -> RangeInclusive<usize> {
        if self.use_roles { possible_sizes(&self.roles) } else { 1..=MAX_PLAYERS / 2 }
    }

    /// What a point of a typical player adds to a team's total.
    pub(crate) fn mean_role_weight(&self) -> Factor {
        if !self.use_roles {
            return Factor::ONE;
        }
        Factor(self.roles.iter().map(|role| role.weight.0).sum::<u16>() / self.roles.len() as u16)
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
                self.rank_weight = self.rank_weight.min(Factor(1));
                self.off_role_cost = self.off_role_cost.min(Points::from(1) * Factor(10));
                self.role_count_cost = self.role_count_cost.min(Points::from(1) * Factor(10));
            }
            Lean::Lanes => {
                let raised = |weight: Factor| Factor(weight.0 * 8).clamp(Factor(200), Factor::MAX);
                self.lane_weight = raised(self.lane_weight);
                if !self.use_roles {
                    self.rank_weight = raised(self.rank_weight);
                }
            }
            Lean::Roles => {
                self.off_role_cost = (self.off_role_cost * Factor(500)).clamp(Points::from(15), Points::MAX);
            }
        }
    }
}

fn possible_sizes(roles: &[Role]) -> RangeInclusive<usize> {
    let total = |slots: fn(&Role) -> usize| roles.iter().map(slots).fold(0, usize::saturating_add);
    total(Role::least_slots).max(1)..=total(Role::most_slots).min(MAX_PLAYERS / 2)
}
