//! Reading a rule set, and checking its parts against each other.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::{Compare, Rules, RulesError, possible_sizes};
use crate::{Factor, MAX_PLAYERS, Points, Role, Statistic, Tier, printable};

/// Role sets are 16-bit masks in the search.
const MAX_ROLES: usize = 16;
const MAX_STATISTICS: usize = 64;
const MAX_STATISTIC_CHARS: usize = 64;

/// A rule set as it is written, before its parts are checked against each other.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulesFile {
    name: Option<String>,
    team_size: Option<usize>,
    use_roles: Option<bool>,
    off_role_factor: Option<Factor>,
    autofill: Option<bool>,
    autofill_factor: Option<Factor>,
    lane_weight: Option<Factor>,
    rank_weight: Option<Factor>,
    role_count_cost: Option<Points>,
    compare: Option<Compare>,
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
    pub(super) fn check(mut self) -> Result<Rules, RulesError> {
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
            ("role_count_cost", self.role_count_cost),
            ("lane_limit", self.lane_limit),
            ("lane_warning", self.lane_warning),
        ];
        if let Some((key, _)) =
            amounts.into_iter().find(|(_, amount)| amount.is_some_and(|a| a < Points::ZERO))
        {
            return Err(RulesError::Negative { key });
        }
        for role in &mut self.roles {
            role.slots = role.wanted_slots();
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
            rank_weight: self.rank_weight.unwrap_or_default(),
            role_count_cost: self.role_count_cost.unwrap_or_default(),
            compare: self.compare.unwrap_or_default(),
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
        let is_unclear = |role: &&Role| {
            let has_a_range = role.min_slots.is_some() || role.max_slots.is_some();
            has_a_range && (role.slots != 1 || role.wanted_slots() > role.most_slots())
        };
        if let Some(role) = self.roles.iter().find(is_unclear) {
            return Err(RulesError::BadSlots { role: role.id.clone() });
        }
        let sizes = possible_sizes(&self.roles);
        let total = use_roles.then_some(*sizes.start());
        let slots = self.roles.iter().map(Role::most_slots);
        if !slots.chain(total).chain(self.team_size).all(|size| (1..=limit).contains(&size)) {
            return Err(RulesError::TeamSize { limit });
        }
        if use_roles && self.roles.iter().any(Role::is_flexible) {
            return match self.team_size {
                _ if self.lane_limit.is_some() => Err(RulesError::LimitWithoutLanes),
                Some(team_size) if !sizes.contains(&team_size) => {
                    Err(RulesError::SizeOutsideRoles { team_size, least: *sizes.start(), most: *sizes.end() })
                }
                team_size => Ok(team_size),
            };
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
