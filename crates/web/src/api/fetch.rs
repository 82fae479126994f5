//! Tiers, mastery and matches from Riot's web API, with the caller's own key.
//!
//! Riot's rate limit can make these outlast their requests, and what they have fetched is still saved.

use axum::Json;
use axum::extract::State;
use evenmatch_app::{FetchMatches, FetchPlayers, Fetched, Imported};
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::Allowed;
use crate::failure::Answer;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(fetch_players)).routes(routes!(fetch_matches))
}

/// Set tiers from solo rank, and store champion mastery
#[utoipa::path(post, path = "/leagues/{league}/fetch/players", request_body = FetchPlayers, responses((status = OK, body = Fetched)))]
async fn fetch_players(
    State(server): State<Server>,
    Allowed(permit): Allowed<FetchPlayers>,
    Json(request): Json<FetchPlayers>,
) -> Answer<Fetched> {
    server.work.riot.run(permit.run_to_the_end(request)).await.map(Json)
}

/// Import games from Riot, with their timelines
#[utoipa::path(post, path = "/leagues/{league}/fetch/matches", request_body = FetchMatches, responses((status = OK, body = Imported)))]
async fn fetch_matches(
    State(server): State<Server>,
    Allowed(permit): Allowed<FetchMatches>,
    Json(request): Json<FetchMatches>,
) -> Answer<Imported> {
    super::files::imported(server.work.riot.run(permit.run_to_the_end(request)).await?)
}
