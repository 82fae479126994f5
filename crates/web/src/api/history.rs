//! A history and a rating system in a request: a file, a form or JSON, and the query.

use std::collections::BTreeMap;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Multipart, Request};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use evenmatch_import::matches::ListedMatch;
use evenmatch_ops::Document;
use evenmatch_ops::names::quoted;
use evenmatch_ops::rating::{HistoryInput, SystemChoice, Upcoming};
use evenmatch_ops::rules::RulesChoice;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use super::input::{self, File, Query, has_type};
use crate::Server;
use crate::failure::Failure;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct SystemName {
    /// `auto` by default, or `ladder`, `elo`, `glicko2` or `weng-lin`.
    system: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct GameRules {
    /// The rule set whose tiers and roles the files use.
    #[param(value_type = Option<String>)]
    rules: Option<RulesChoice>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub(super) struct SystemSettings {
    /// A setting, as in `k=24` or `visible.pull=0.1`. Repeat it for each.
    set: Vec<String>,
    /// Keeps visible points on top of the ratings.
    visible: bool,
}

/// A system, from the query.
pub(super) struct System(SystemChoice);

impl FromRequestParts<Server> for System {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Failure> {
        let Query(SystemName { system }) = Query::from_request_parts(parts, server).await?;
        let Query(SystemSettings { set, visible }) = Query::from_request_parts(parts, server).await?;
        Ok(Self(SystemChoice { system, set, visible }))
    }
}

impl System {
    /// Where the query and the JSON differ, the JSON counts.
    pub(super) fn with(self, keys: SystemKeys) -> SystemChoice {
        SystemChoice {
            system: keys.system.or(self.0.system),
            set: self.0.set.into_iter().chain(assignments(keys.settings)).collect(),
            visible: self.0.visible || keys.visible,
        }
    }
}

/// A number, or the settings of one system by name.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "a setting is a number")]
pub(super) enum SettingValue {
    Number(f64),
    OfSystem(BTreeMap<String, f64>),
}

pub(super) fn assignments(settings: BTreeMap<String, SettingValue>) -> impl Iterator<Item = String> {
    settings.into_iter().flat_map(|(name, value)| match value {
        SettingValue::Number(value) => vec![format!("{name}={value}")],
        SettingValue::OfSystem(own) => {
            own.iter().map(|(key, value)| format!("{name}.{key}={value}")).collect()
        }
    })
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SystemKeys {
    /// `auto` by default, or `ladder`, `elo`, `glicko2` or `weng-lin`.
    pub(super) system: Option<String>,
    /// By name, as in `{"k": 24}`.
    pub(super) settings: BTreeMap<String, SettingValue>,
    /// Keeps visible points on top of the ratings.
    pub(super) visible: bool,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CompareKeys {
    /// By default all.
    pub(super) systems: Vec<String>,
    /// Each with its system, as in `{"elo": {"k": 24}}`.
    pub(super) settings: BTreeMap<String, SettingValue>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ForecastKeys {
    /// `auto` by default, or `ladder`, `elo`, `glicko2` or `weng-lin`.
    pub(super) system: Option<String>,
    /// By name, as in `{"k": 24}`.
    #[serde(default)]
    pub(super) settings: BTreeMap<String, SettingValue>,
    /// The matches to forecast.
    #[serde(default)]
    pub(super) upcoming: Vec<Upcoming>,
}

/// A match file, with a roster whose tiers are the first guess at each player.
#[derive(ToSchema)]
#[allow(dead_code, reason = "only the document reads it")]
pub(super) struct HistoryForm {
    matches: File,
    roster: Option<File>,
}

#[derive(ToSchema)]
#[allow(dead_code, reason = "only the document reads it")]
struct HistoryKeys {
    /// Oldest first, or with dates. Any other records of a match file are read too, and so is its text.
    matches: Vec<ListedMatch>,
    /// A roster as text or records, whose tiers are the first guess at each player.
    roster: Option<serde_json::Value>,
    /// The rule set whose tiers and roles they use.
    rules: Option<String>,
}

/// For the document: a route's JSON is the history's keys and its own.
macro_rules! json_body {
    ($name:ident, $keys:ty) => {
        pub(super) struct $name;

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let mut all = HistoryKeys::schema();
                if let (RefOr::T(Schema::Object(all)), RefOr::T(Schema::Object(own))) =
                    (&mut all, <$keys>::schema())
                {
                    all.properties.extend(own.properties);
                }
                all
            }
        }

        impl ToSchema for $name {
            fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
                HistoryKeys::schemas(schemas);
                <$keys>::schemas(schemas);
            }
        }
    };
}

json_body!(RateJson, SystemKeys);
json_body!(CompareJson, CompareKeys);
json_body!(ForecastJson, ForecastKeys);

/// A history from the body and the query, with the other keys of the body if that is a JSON object.
pub(super) struct History<Keys>(pub(super) HistoryInput, pub(super) Keys);

impl<Keys: Default + DeserializeOwned + Send + 'static> FromRequest<Server> for History<Keys> {
    type Rejection = Response;

    async fn from_request(request: Request, server: &Server) -> Result<Self, Response> {
        let (mut parts, body) = request.into_parts();
        let Query(GameRules { rules }) =
            Query::from_request_parts(&mut parts, server).await.map_err(Failure::into_response)?;
        let Query(sheet) =
            Query::from_request_parts(&mut parts, server).await.map_err(Failure::into_response)?;
        let interest = parts.extensions.get().cloned().unwrap_or_default();
        let mut history = HistoryInput { rules, sheet, interest, ..HistoryInput::default() };
        let is_json = has_type(&parts.headers, "application/json");
        let is_form = has_type(&parts.headers, "multipart/form-data");
        let request = Request::from_parts(parts, body);
        if is_form {
            let form = Multipart::from_request(request, server).await.map_err(IntoResponse::into_response)?;
            return Self::of_form(history, form).await.map_err(Failure::into_response);
        }
        let body = Bytes::from_request(request, server).await.map_err(IntoResponse::into_response)?;
        history.matches = Document::new(body);
        if !history.matches.bytes.trim_ascii_start().starts_with(b"{") {
            return Ok(Self(history, Keys::default()));
        }
        let lane = server.work.for_rating(&history);
        let read = move || match is_json || has_options(&history.matches.bytes) {
            true => Self::of_json(history).map_err(Failure::unreadable),
            false => Ok(Self(history, Keys::default())),
        };
        lane.compute(read).await.map_err(Failure::into_response)
    }
}

impl<Keys: Default + DeserializeOwned> History<Keys> {
    async fn of_form(mut history: HistoryInput, form: Multipart) -> Result<Self, Failure> {
        for (field, file) in input::files(form).await? {
            match field.as_str() {
                "matches" => history.matches = file,
                "roster" => history.roster = Some(file),
                other => return Err(Failure::unreadable(format!("unknown field `{}`", quoted(other)))),
            }
        }
        Ok(Self(history, Keys::default()))
    }

    /// `history` has the whole object as its matches.
    fn of_json(mut history: HistoryInput) -> serde_json::Result<Self> {
        let body = std::mem::take(&mut history.matches.bytes);
        let mut keys: BTreeMap<String, Option<&RawValue>> = serde_json::from_slice(&body)?;
        let mut take = |key| keys.remove(key).flatten();
        let file =
            |json: &RawValue| serde_json::from_str(json.get()).unwrap_or_else(|_| Document::new(json.get()));
        history.matches = take("matches").map(file).unwrap_or_default();
        history.roster = take("roster").map(file);
        if let Some(rules) = take("rules") {
            history.rules = Some(serde_json::from_str(rules.get())?);
        }
        keys.retain(|_, value| value.is_some());
        Ok(Self(history, serde_json::from_value(serde_json::to_value(keys)?)?))
    }
}

/// Whether a body is a request though its type does not say so, as with `curl -d`. Its options must not be ignored.
fn has_options(body: &[u8]) -> bool {
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_slice(body).unwrap_or_default();
    let options = ["system", "systems", "settings", "visible", "upcoming", "roster", "rules"];
    keys.contains_key("matches") && options.iter().any(|option| keys.contains_key(*option))
}
