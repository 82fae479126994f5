//! Rule sets.

use axum::Json;
use axum::extract::Path;
use evenmatch_ops::rules::{self, RuleSets};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::failure::{Answer, Language};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_rules)).routes(routes!(get_rules))
}

/// List the built-in rule sets
#[utoipa::path(get, path = "/rules", responses((status = OK, body = RuleSets)))]
async fn list_rules(Language(lang): Language) -> Answer<RuleSets> {
    Ok(Json(RuleSets::list(lang)?))
}

#[derive(Serialize, ToSchema)]
struct RulesFile {
    toml: &'static str,
}

/// Give a built-in rule set as TOML, to start one's own from
#[utoipa::path(get, path = "/rules/{name}", responses((status = OK, body = RulesFile)))]
async fn get_rules(Path(name): Path<String>) -> Answer<RulesFile> {
    Ok(Json(RulesFile { toml: rules::toml_of(&name)? }))
}
