//! The routes under `/api/v1`, and the OpenAPI document that is generated from them.

mod balance;
mod evening;
mod files;
mod lab;
mod leagues;
mod links;
mod matches;
mod players;
mod rate;
mod roster;
mod rules;
mod session;
mod sheet;
mod standings;
mod teammatch;

use axum::Router;
use serde::Deserialize;
use tower_http::csrf::CsrfLayer;
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Object, OpenApi, Ref, Required, ResponseBuilder, Type};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use crate::failure::ErrorBody;
use crate::{Config, Server};

type Routes = OpenApiRouter<Server>;

/// The most items in one page of a list.
const MAX_PAGE: usize = 1000;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "evenmatch",
        description = "Fair teams, ratings and leagues. Words follow `Accept-Language`, and keys never do."
    ),
    components(schemas(
        ErrorBody,
        evenmatch_app::Lean,
        evenmatch_app::Sheet,
        evenmatch_app::FileKind,
        evenmatch_app::Linking
    ))
)]
struct Document;

pub(crate) fn router(config: &Config) -> (Router<Server>, OpenApi) {
    let parts = [
        rules::routes,
        roster::routes,
        balance::routes,
        rate::routes,
        lab::routes,
        session::routes,
        leagues::routes,
        evening::routes,
        matches::routes,
        players::routes,
        standings::routes,
        files::routes,
        links::routes,
    ];
    let own = parts.into_iter().fold(Routes::new(), |all, part| all.merge(part())).layer(CsrfLayer::new());
    let all = own.merge(teammatch::routes(&config.teammatch_origins));
    let (router, mut document) =
        Routes::with_openapi(<Document as utoipa::OpenApi>::openapi()).nest("/api/v1", all).split_for_parts();
    let scheme = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("link", scheme);
    for (path, item) in &mut document.paths.paths {
        let operations = [&mut item.get, &mut item.post, &mut item.put, &mut item.patch, &mut item.delete];
        operations.into_iter().flatten().for_each(|operation| complete(operation, path));
    }
    (router, document)
}

/// Adds what every operation shares: its path's parameters, the error, and a league's link.
fn complete(operation: &mut Operation, path: &str) {
    for name in path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')) {
        let schema = Object::with_type(if name == "season" { Type::String } else { Type::Integer });
        let parameter =
            ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path).required(Required::True);
        operation.parameters.get_or_insert_default().push(parameter.schema(Some(schema)).build().into());
    }
    let error = ResponseBuilder::new()
        .description("An error")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Error"))));
    operation.responses.responses.insert("default".to_owned(), error.build().into());
    if path.contains("{league}") {
        operation.security = Some(vec![SecurityRequirement::new("link", [""; 0])]);
    }
}

/// A file, as it is.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
struct File(#[allow(dead_code, reason = "only the document reads it")] Vec<u8>);

/// Which part of a list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// How many to skip.
    offset: Option<usize>,
    /// How many to give: 1000 by default, and at most.
    limit: Option<usize>,
}

impl Page {
    /// Cuts a list down to this page, and gives its whole length.
    fn cut<T>(&self, items: &mut Vec<T>) -> usize {
        let total = items.len();
        items.drain(..self.offset.unwrap_or(0).min(total));
        items.truncate(self.limit.unwrap_or(MAX_PAGE).clamp(1, MAX_PAGE));
        total
    }
}

/// A seed that survives JavaScript's numbers, and is short enough to type.
fn random_seed() -> u64 {
    getrandom::u32().unwrap_or_default().into()
}
