//! Rule sets, as a page needs them.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::Json;
use evenmatch_balance::{Rank, Rules};
use evenmatch_report::Lang;
use evenmatch_report::balance::role_name;
use evenmatch_report::roster::rank_name;
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::failure::{Failure, Language};

static BUILT_IN: LazyLock<Vec<Rules>> =
    LazyLock::new(|| Rules::builtin_names().filter_map(Rules::builtin).collect());

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_rules))
}

/// A built-in rule set by its name, or one from TOML. By default `lol`.
pub(super) fn load(choice: Option<&str>) -> Result<Cow<'static, Rules>, Failure> {
    let choice = choice.unwrap_or("lol");
    match BUILT_IN.iter().find(|rules| rules.name == choice) {
        Some(rules) => Ok(Cow::Borrowed(rules)),
        None if choice.contains('=') => {
            Rules::from_toml(choice).map(Cow::Owned).map_err(|fault| Failure::bad("bad-rules", &fault))
        }
        None => Err(Failure::quoting("unknown-rules", Rules::builtin_names().join(", "))),
    }
}

/// A game's roles and tiers.
#[derive(Serialize, ToSchema)]
pub(super) struct RuleSet {
    name: String,
    /// Players in a team, if the game fixes it.
    team_size: Option<usize>,
    /// Empty in a game without roles.
    roles: Vec<RoleName>,
    /// Lowest first. Without any, players have numbers.
    tiers: Vec<TierName>,
}

#[derive(Serialize, ToSchema)]
struct RoleName {
    id: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
struct TierName {
    /// What a request may give as a tier.
    id: String,
    name: String,
    /// Lowest first.
    #[schema(no_recursion)]
    divisions: Vec<TierName>,
}

impl RuleSet {
    pub(super) fn of(rules: &Rules, lang: Lang) -> Self {
        let role = |id: evenmatch_balance::RoleId| RoleName {
            id: rules.roles()[id.index()].id.clone(),
            name: role_name(rules, id, lang).to_owned(),
        };
        let named = |tier, division, divisions| {
            let [id, name] = [Lang::En, lang].map(|lang| rank_name(Rank { tier, division }, rules, lang));
            TierName { id, name, divisions }
        };
        let tiers = rules.tiers().iter().enumerate().map(|(index, tier)| {
            let divisions = (1..=tier.points.len() as u8).filter(|_| tier.has_divisions());
            let divisions = divisions.sorted_by_key(|&division| tier.points_of(Some(division)));
            named(index, None, divisions.map(|division| named(index, Some(division), Vec::new())).collect())
        });
        Self {
            name: rules.name.clone(),
            team_size: rules.team_size(),
            roles: rules.role_ids().filter(|_| rules.uses_roles()).map(role).collect(),
            tiers: tiers.collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct RuleSets {
    rules: Vec<RuleSet>,
}

/// List the built-in rule sets
#[utoipa::path(get, path = "/rules", responses((status = OK, body = RuleSets)))]
async fn list_rules(Language(lang): Language) -> Json<RuleSets> {
    Json(RuleSets { rules: BUILT_IN.iter().map(|rules| RuleSet::of(rules, lang)).collect() })
}
