//! Undoing and redoing.

use axum::Json;
use evenmatch_app::{Changes, ReadChanges, RedoRequest, UndoRequest, Undone};
use utoipa_axum::routes;

use super::Routes;
use super::document::LeagueNumber;
use super::input::Query;
use crate::access::Allowed;
use crate::failure::Answer;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(read_changes)).routes(routes!(undo)).routes(routes!(redo))
}

/// Say what undoing and redoing would do
#[utoipa::path(get, path = "/leagues/{league}/changes", params(LeagueNumber, ReadChanges), responses((status = OK, body = Changes)))]
async fn read_changes(
    Allowed(permit): Allowed<ReadChanges>,
    Query(request): Query<ReadChanges>,
) -> Answer<Changes> {
    Ok(Json(permit.run(request).await?))
}

/// Take back the latest change to the matches, the players or the settings
#[utoipa::path(post, path = "/leagues/{league}/undo", request_body = UndoRequest, responses((status = OK, body = Undone)))]
async fn undo(Allowed(permit): Allowed<UndoRequest>, Json(request): Json<UndoRequest>) -> Answer<Undone> {
    Ok(Json(permit.run(request).await?))
}

/// Make the change that was undone last again
#[utoipa::path(post, path = "/leagues/{league}/redo", request_body = RedoRequest, responses((status = OK, body = Undone)))]
async fn redo(Allowed(permit): Allowed<RedoRequest>, Json(request): Json<RedoRequest>) -> Answer<Undone> {
    Ok(Json(permit.run(request).await?))
}
