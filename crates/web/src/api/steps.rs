//! Undoing and redoing.

use axum::Json;
use evenmatch_app::{Changes, ReadChanges, RedoRequest, Undone};
use utoipa_axum::routes;

use crate::access::Allowed;
use crate::api::Routes;
use crate::api::document::LeagueNumber;
use crate::api::input::Query;
use crate::failure::Answer;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(read_changes)).routes(routes!(redo))
}

/// Say what undoing and redoing would do
#[utoipa::path(get, path = "/leagues/{league}/changes", params(LeagueNumber, ReadChanges), responses((status = OK, body = Changes)))]
async fn read_changes(
    Allowed(permit): Allowed<ReadChanges>,
    Query(request): Query<ReadChanges>,
) -> Answer<Changes> {
    Ok(Json(permit.run(request).await?))
}

/// Make the change that was undone last again
#[utoipa::path(post, path = "/leagues/{league}/redo", request_body = RedoRequest, responses((status = OK, body = Undone)))]
async fn redo(Allowed(permit): Allowed<RedoRequest>, Json(request): Json<RedoRequest>) -> Answer<Undone> {
    Ok(Json(permit.run(request).await?))
}
