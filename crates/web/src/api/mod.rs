//! The routes under `/api/v1`. A handler turns its input into a request, and a view into JSON.

mod balance;
pub(crate) mod bot;
mod cups;
mod document;
mod evening;
mod fetch;
mod files;
mod history;
mod input;
mod lab;
mod leagues;
mod links;
mod matches;
mod players;
mod rate;
mod rules;
mod session;
mod share;
mod standings;
mod steps;
mod teammatch;

use axum::Router;
use tower_http::csrf::CsrfLayer;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::{Config, Server};

type Routes = OpenApiRouter<Server>;

/// The routes, and the OpenAPI document that is generated from them.
pub(crate) fn router(config: &Config) -> (Router<Server>, OpenApi) {
    let parts = [
        rules::routes,
        balance::routes,
        rate::routes,
        lab::routes,
        session::routes,
        leagues::routes,
        evening::routes,
        cups::routes,
        matches::routes,
        steps::routes,
        players::routes,
        standings::routes,
        share::routes,
        files::routes,
        fetch::routes,
        links::routes,
        bot::routes,
    ];
    let same_site =
        parts.into_iter().fold(Routes::new(), |all, part| all.merge(part())).layer(CsrfLayer::new());
    let all = same_site.merge(teammatch::routes(&config.teammatch_origins));
    let (router, mut document) =
        Routes::with_openapi(document::start()).nest("/api/v1", all).split_for_parts();
    document::complete(&mut document);
    (input::refusing_unknown_parameters(router, &document), document)
}
