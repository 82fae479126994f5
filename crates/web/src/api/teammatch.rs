//! The TeamMatch exchange, with its own keys and words, for the front ends that already speak it.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderValue, Method, header};
use axum::{Extension, Json};
use evenmatch_ops::balance::teammatch::{self, TeamMatch};
use evenmatch_ops::{Document, Interest};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::csrf::CsrfLayer;
use utoipa_axum::routes;

use super::Routes;
use crate::failure::Answer;
use crate::{Origin, Server, host};

/// The only route that another site's page may call. It takes no cookie, and stores nothing.
pub(super) fn routes(origins: &[Origin]) -> Routes {
    let trust =
        |layer: CsrfLayer, origin: &Origin| layer.clone().add_trusted_origin(&origin.0).unwrap_or(layer);
    let allowed =
        AllowOrigin::list(origins.iter().filter_map(|origin| HeaderValue::from_str(&origin.0).ok()));
    let cors = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::POST])
        .allow_headers([header::CONTENT_TYPE]);
    Routes::new().routes(routes!(teammatch)).layer(origins.iter().fold(CsrfLayer::new(), trust)).layer(cors)
}

/// Split ten players, in the TeamMatch exchange
///
/// The request is `{"mode", "players": [{"id", "gameName", "RankScore", "position"}]}`. The mode is
/// `blance`, `balance` or `random`, and a position is `top`, `jug`, `mid`, `ad` or `sup`.
#[utoipa::path(post, path = "/teammatch", request_body = Object, responses((status = OK, body = TeamMatch)))]
async fn teammatch(
    State(server): State<Server>,
    Extension(interest): Extension<Interest>,
    body: Bytes,
) -> Answer<TeamMatch> {
    server
        .work
        .for_reading(&body)
        .compute(move || teammatch::run(&Document::new(body), &host(interest)))
        .await
        .map(Json)
}
