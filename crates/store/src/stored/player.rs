//! A person.

use std::collections::BTreeMap;

use evenmatch_balance::Points;
use evenmatch_league::{self as league, PlayerId};
use serde::{Deserialize, Serialize};

use super::{both_ways, convert, optional};

#[derive(Serialize, Deserialize)]
pub(crate) struct Player {
    id: PlayerId,
    /// Empty once they are erased or merged. The row stays, so the id is never used again.
    name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    accounts: Vec<league::Account>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tier: Option<Tier>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    role_tiers: BTreeMap<String, Tier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    adjustment: Option<Points>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    main_roles: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_roles: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    partners: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mastery: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_tiers: Vec<FormerTier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    merged_into: Option<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct FormerTier {
    until: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tier: Option<Tier>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    role_tiers: BTreeMap<String, Tier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    adjustment: Option<Points>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    main_roles: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_roles: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mastery_share: Option<f64>,
    #[serde(default)]
    mastered: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Tier {
    Rank {
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        division: Option<u8>,
    },
    Points(Points),
}

fn by_role<A, B: From<A>>(tiers: BTreeMap<String, A>) -> BTreeMap<String, B> {
    tiers.into_iter().map(|(role, tier)| (role, tier.into())).collect()
}

both_ways!(Player {
    id,
    name,
    aliases,
    accounts,
    tier: optional,
    role_tiers: by_role,
    adjustment,
    main_roles,
    other_roles,
    partners,
    mastery,
    former_tiers: convert,
    merged_into
});
both_ways!(FormerTier {
    until,
    tier: optional,
    role_tiers: by_role,
    adjustment,
    main_roles,
    other_roles,
    mastery_share,
    mastered
});

impl From<league::Tier> for Tier {
    fn from(tier: league::Tier) -> Self {
        match tier {
            league::Tier::Rank { name, division } => Self::Rank { name, division },
            league::Tier::Points(points) => Self::Points(points),
        }
    }
}

impl From<Tier> for league::Tier {
    fn from(tier: Tier) -> Self {
        match tier {
            Tier::Rank { name, division } => Self::Rank { name, division },
            Tier::Points(points) => Self::Points(points),
        }
    }
}
