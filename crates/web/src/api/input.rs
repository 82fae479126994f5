//! Reading queries and bodies.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, MatchedPath, Multipart, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use evenmatch_ops::Document;
use evenmatch_ops::names::quoted;
use evenmatch_words::{Code, PROBLEMS, Problem, problem, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::openapi::OpenApi;
use utoipa::openapi::path::ParameterIn;
use utoipa::{IntoParams, ToSchema};

use super::document;
use crate::Server;
use crate::failure::Failure;

/// The most items in one page of a list.
const MAX_PAGE: usize = 1000;
const MAX_FILES: usize = 200;

/// A file, as it is.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub(super) struct File(#[allow(dead_code, reason = "only the document reads it")] Vec<u8>);

/// Some of a query's parameters. One that is repeated makes a list.
pub(super) struct Query<T>(pub(super) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        serde_html_form::from_str(parts.uri.query().unwrap_or_default())
            .map(Self)
            .map_err(Failure::unreadable)
    }
}

/// The names of each route's query parameters.
type Known = Arc<HashMap<(Method, String), Vec<String>>>;

/// The document is the list of what each route takes, so the two cannot disagree.
pub(super) fn refusing_unknown_parameters(router: Router<Server>, document: &OpenApi) -> Router<Server> {
    let mut known = HashMap::new();
    for (path, item) in &document.paths.paths {
        let operations = [
            (Method::GET, &item.get),
            (Method::POST, &item.post),
            (Method::PUT, &item.put),
            (Method::PATCH, &item.patch),
            (Method::DELETE, &item.delete),
        ];
        for (method, operation) in operations {
            let Some(operation) = operation else { continue };
            let in_query = document::parameters(operation)
                .filter(|parameter| parameter.parameter_in == ParameterIn::Query);
            known.insert((method, path.clone()), in_query.map(|parameter| parameter.name.clone()).collect());
        }
    }
    router.route_layer(middleware::from_fn_with_state(Arc::new(known), check_parameters))
}

async fn check_parameters(
    State(known): State<Known>,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    if let Some(query) = request.uri().query()
        && let Some(known) = known.get(&(request.method().clone(), route.as_str().to_owned()))
        && let Some((name, _)) = url::form_urlencoded::parse(query.as_bytes())
            .find(|(name, _)| known.iter().all(|known| known != name))
    {
        let id = if known.is_empty() { "no-parameters" } else { "unknown-parameter" };
        return Err(Problem::new(
            Code::BadRequest,
            text!(PROBLEMS, id, name = quoted(&name), known = known.join(", ")),
        )
        .into());
    }
    Ok(next.run(request).await)
}

pub(super) fn has_type(headers: &HeaderMap, kind: &str) -> bool {
    headers.get(header::CONTENT_TYPE).is_some_and(|given| given.as_bytes().starts_with(kind.as_bytes()))
}

/// A request from JSON. What that leaves out is taken from the query, if there was one.
pub(super) fn json_over_query<T: DeserializeOwned>(
    body: &[u8],
    query: Option<impl Serialize>,
) -> Result<T, Failure> {
    let Some(Ok(Value::Object(mut fields))) = query.map(serde_json::to_value) else {
        return serde_json::from_slice(body).map_err(Failure::unreadable);
    };
    let given: Map<String, Value> = serde_json::from_slice(body).map_err(Failure::unreadable)?;
    for (key, value) in given {
        if !value.is_null() || !fields.contains_key(&key) {
            fields.insert(key, value);
        }
    }
    serde_json::from_value(fields.into()).map_err(Failure::unreadable)
}

/// The files of a form, each with the name of its field.
pub(super) async fn files(mut form: Multipart) -> Result<Vec<(String, Document)>, Failure> {
    let mut files = Vec::new();
    while let Some(field) = form.next_field().await? {
        if files.len() == MAX_FILES {
            return Err(problem!(TooMany, limit = MAX_FILES).into());
        }
        let [role, name] = [field.name(), field.file_name()].map(|name| name.unwrap_or_default().to_owned());
        files.push((role, Document { name, ..Document::new(field.bytes().await?) }));
    }
    Ok(files)
}

/// Which part of a list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Page {
    /// How many to skip.
    offset: Option<usize>,
    /// How many to give: 1000 by default, and at most.
    limit: Option<usize>,
}

impl Page {
    /// Cuts a list down to this page, and gives its whole length.
    pub(super) fn cut<T>(&self, items: &mut Vec<T>) -> usize {
        let total = items.len();
        items.drain(..self.offset.unwrap_or(0).min(total));
        items.truncate(self.limit.unwrap_or(MAX_PAGE).clamp(1, MAX_PAGE));
        total
    }
}
