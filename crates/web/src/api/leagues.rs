//! Creating leagues, and their settings.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use evenmatch_app::{
    CreatedLeague, DeleteLeague, Demo, LeagueDetails, LeagueId, LeagueView, ListLeagues, NewLeague,
    NewSeason, ReadLeague, RemoveSeason, SettingsChange, Webhook,
};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::input::Query;
use crate::Server;
use crate::access::{Allowed, Client};
use crate::failure::{Answer, Failure};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_leagues, create_league))
        .routes(routes!(create_demo))
        .routes(routes!(get_league, change_settings, delete_league))
        .routes(routes!(start_season))
        .routes(routes!(remove_season))
        .routes(routes!(set_webhook))
}

fn hand_over(client: &Client, created: CreatedLeague) -> Response {
    (StatusCode::CREATED, AppendHeaders(client.remember_organiser(&created)), Json(created)).into_response()
}

#[derive(Serialize, ToSchema)]
struct LeagueList {
    /// Oldest first.
    leagues: Vec<LeagueView>,
}

/// List the leagues that the caller can open
#[utoipa::path(get, path = "/leagues", responses((status = OK, body = LeagueList)))]
async fn list_leagues(client: Client) -> Answer<LeagueList> {
    let leagues = client.run(ListLeagues).await?.leagues;
    Ok(Json(LeagueList { leagues: leagues.into_iter().map(|(league, _)| league).collect() }))
}

/// Create a league
///
/// If the name is taken, a number is added to it.
#[utoipa::path(post, path = "/leagues", request_body = NewLeague, responses((status = CREATED, body = CreatedLeague)))]
async fn create_league(
    State(server): State<Server>,
    client: Client,
    Json(new): Json<NewLeague>,
) -> Result<Response, Failure> {
    let lane = server.work.for_searching(new.evening.as_ref().is_none_or(|evening| evening.is_quick(0)));
    let (created, _) = lane.run(client.run(new)).await?;
    Ok(hand_over(&client, created))
}

/// Create a simulated league to look around in
#[utoipa::path(post, path = "/demo", params(Demo), responses((status = CREATED, body = CreatedLeague)))]
async fn create_demo(
    State(server): State<Server>,
    client: Client,
    Query(demo): Query<Demo>,
) -> Result<Response, Failure> {
    Ok(hand_over(&client, server.work.light.run(client.run(demo)).await?))
}

/// Read a league's settings
#[utoipa::path(get, path = "/leagues/{league}", responses((status = OK, body = LeagueDetails)))]
async fn get_league(Allowed(permit): Allowed<ReadLeague>) -> Answer<LeagueDetails> {
    Ok(Json(permit.run(ReadLeague).await?))
}

/// Change a league's settings
#[utoipa::path(patch, path = "/leagues/{league}", request_body = SettingsChange, responses((status = OK, body = LeagueView)))]
async fn change_settings(
    State(server): State<Server>,
    Allowed(permit): Allowed<SettingsChange>,
    Json(change): Json<SettingsChange>,
) -> Answer<LeagueView> {
    server.work.bulk.run(permit.run(change)).await.map(Json)
}

/// Delete a league and all that is in it, for good
#[utoipa::path(delete, path = "/leagues/{league}", responses((status = NO_CONTENT)))]
async fn delete_league(Allowed(permit): Allowed<DeleteLeague>) -> Result<StatusCode, Failure> {
    permit.run(DeleteLeague).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Start a season, whose standings begin afresh
#[utoipa::path(post, path = "/leagues/{league}/seasons", request_body = NewSeason, responses((status = OK, body = LeagueView)))]
async fn start_season(
    Allowed(permit): Allowed<NewSeason>,
    Json(season): Json<NewSeason>,
) -> Answer<LeagueView> {
    Ok(Json(permit.run(season).await?))
}

/// Remove a season, and keep its matches
#[utoipa::path(delete, path = "/leagues/{league}/seasons/{season}", responses((status = OK, body = LeagueView)))]
async fn remove_season(
    Allowed(permit): Allowed<RemoveSeason>,
    Path((_, name)): Path<(LeagueId, String)>,
) -> Answer<LeagueView> {
    Ok(Json(permit.run(RemoveSeason { name }).await?))
}

/// Set or clear the Discord webhook
#[utoipa::path(put, path = "/leagues/{league}/webhook", request_body = Webhook, responses((status = NO_CONTENT)))]
async fn set_webhook(
    Allowed(permit): Allowed<Webhook>,
    Json(webhook): Json<Webhook>,
) -> Result<StatusCode, Failure> {
    permit.run(webhook).await?;
    Ok(StatusCode::NO_CONTENT)
}
