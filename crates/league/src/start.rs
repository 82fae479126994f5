//! What a player's strength starts from, now and at the time of each of their games.

use std::collections::BTreeMap;

use evenmatch_balance::Points;

use crate::style::Mastery;
use crate::{Fit, Player, Seconds, Tier};

/// What a player's strength started from, up to some moment.
#[derive(Clone, Debug, PartialEq)]
pub struct FormerTier {
    /// When it was changed. A game at that very second comes before the change.
    pub until: Seconds,
    /// As [`Player::tier`].
    pub tier: Option<Tier>,
    /// As [`Player::role_tiers`].
    pub role_tiers: BTreeMap<String, Tier>,
    /// As [`Player::adjustment`].
    pub adjustment: Option<Points>,
    /// As [`Player::main_roles`].
    pub main_roles: Vec<String>,
    /// As [`Player::other_roles`].
    pub other_roles: Vec<String>,
    /// The chance that two of their mastery points were on one champion. It is all that the past needs of
    /// those, and it does not tell whose account they were.
    pub mastery_share: Option<f64>,
    /// How many champions had any.
    pub mastered: usize,
}

/// What a player's strength starts from at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Start<'a> {
    pub(crate) tier: Option<&'a Tier>,
    pub(crate) role_tiers: &'a BTreeMap<String, Tier>,
    pub(crate) adjustment: Option<Points>,
    main_roles: &'a [String],
    other_roles: &'a [String],
}

impl Start<'_> {
    pub(crate) fn fit(&self, role: &str) -> Option<Fit> {
        let lists = |roles: &[String]| roles.iter().any(|listed| listed == role);
        match (lists(self.main_roles), lists(self.other_roles)) {
            (true, _) => Some(Fit::Main),
            (_, true) => Some(Fit::OffRole),
            _ if self.main_roles.is_empty() && self.other_roles.is_empty() => None,
            _ => Some(Fit::Autofill),
        }
    }
}

impl Player {
    /// Whether all that their strength starts from is the same, now and in the past.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.start_at(Seconds::MAX) == other.start_at(Seconds::MAX)
            && self.mastery == other.mastery
            && self.former_tiers == other.former_tiers
    }

    /// Whether it is the same for every game up to a moment.
    pub fn started_like(&self, other: &Self, through: Seconds) -> bool {
        let is_past = |former: &&FormerTier| former.until < through;
        self.start_at(through) == other.start_at(through)
            && self.mastery_at(through) == other.mastery_at(through)
            && self.former_tiers.iter().filter(is_past).eq(other.former_tiers.iter().filter(is_past))
    }

    /// Notes what their strength started from `before`, if that has been changed, so that games up to
    /// `until` are still replayed with it.
    pub fn remember_tier(&mut self, before: &Self, until: Seconds) {
        // Of two changes in one second, the tier between them never held.
        if self.starts_like(before) || self.former_tiers.last().is_some_and(|former| former.until >= until) {
            return;
        }
        let Self { tier, role_tiers, adjustment, main_roles, other_roles, mastery, .. } = before.clone();
        let Mastery { share: mastery_share, champions: mastered } = Mastery::of(&mastery);
        self.former_tiers.push(FormerTier {
            until,
            tier,
            role_tiers,
            adjustment,
            main_roles,
            other_roles,
            mastery_share,
            mastered,
        });
    }

    /// The former tiers that ended with a change of tier or adjustment, and not of roles or mastery alone.
    pub fn tier_changes(&self) -> impl Iterator<Item = &FormerTier> {
        self.former_tiers.iter().filter(|former| {
            let next = self.start_at(former.until.saturating_add(1));
            (former.tier.as_ref(), &former.role_tiers, former.adjustment)
                != (next.tier, next.role_tiers, next.adjustment)
        })
    }

    /// All that stays of someone who is erased: the figures that their past games were weighed with.
    #[must_use]
    pub fn erased(&self, until: Seconds) -> Self {
        let mut erased = Self { former_tiers: self.former_tiers.clone(), ..Self::new(self.id, "") };
        erased.remember_tier(self, until);
        erased
    }

    pub(crate) fn start_at(&self, at: Seconds) -> Start<'_> {
        match self.former_at(at) {
            Some(FormerTier { tier, role_tiers, adjustment, main_roles, other_roles, .. }) => {
                Start { tier: tier.as_ref(), role_tiers, adjustment: *adjustment, main_roles, other_roles }
            }
            None => {
                let Self { tier, role_tiers, adjustment, main_roles, other_roles, .. } = self;
                Start { tier: tier.as_ref(), role_tiers, adjustment: *adjustment, main_roles, other_roles }
            }
        }
    }

    pub(crate) fn mastery_at(&self, at: Seconds) -> Mastery {
        match self.former_at(at) {
            Some(former) => Mastery { share: former.mastery_share, champions: former.mastered },
            None => Mastery::of(&self.mastery),
        }
    }

    pub(crate) fn former_at(&self, at: Seconds) -> Option<&FormerTier> {
        self.former_tiers.iter().find(|former| at <= former.until)
    }
}
