//! The evening: who is here, and the teams on offer. Every change answers with the evening as it then is.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse};
use evenmatch_app::{
    Arrivals, AttendanceChange, BalanceRequest, EndEvening, Evening, OwnTeams, PostTeams, ReadEvening,
    SeriesChange, SideSwap, SignUp, SplitChoice, Substitution, Swap,
};
use evenmatch_ops::Document;
use evenmatch_ops::balance::Steering;
use evenmatch_ops::roster::RosterPlayer;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::balance::RosterColumns;
use super::document::LeagueNumber;
use super::input::{File, Query, has_type, json_over_query};
use crate::Server;
use crate::access::{Allowed, Client};
use crate::failure::{Answer, Failure};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_evening, change_evening, end_evening))
        .routes(routes!(change_attendance))
        .routes(routes!(paste_lobby))
        .routes(routes!(admit_players))
        .routes(routes!(sign_up))
        .routes(routes!(balance_evening))
        .routes(routes!(choose_split))
        .routes(routes!(seat_teams))
        .routes(routes!(swap_players))
        .routes(routes!(swap_sides))
        .routes(routes!(change_series))
        .routes(routes!(substitute))
        .routes(routes!(post_teams))
}

/// Read the evening
#[utoipa::path(get, path = "/leagues/{league}/evening", responses((status = OK, body = Evening)))]
async fn get_evening(Allowed(permit): Allowed<ReadEvening>) -> Answer<Evening> {
    Ok(Json(permit.run(ReadEvening).await?))
}

/// Change who is here, or dismiss waiting games: all of it, or none
#[utoipa::path(patch, path = "/leagues/{league}/evening", request_body = Arrivals, responses((status = OK, body = Evening)))]
async fn change_evening(
    State(server): State<Server>,
    Allowed(permit): Allowed<Arrivals>,
    Json(arrivals): Json<Arrivals>,
) -> Answer<Evening> {
    let lane = server.work.for_reading(arrivals.roster.as_ref().map_or(&[], |roster| &roster.bytes));
    lane.run(permit.run(arrivals)).await.map(Json)
}

/// End the evening
#[utoipa::path(delete, path = "/leagues/{league}/evening", responses((status = OK, body = Evening)))]
async fn end_evening(Allowed(permit): Allowed<EndEvening>) -> Answer<Evening> {
    Ok(Json(permit.run(EndEvening).await?))
}

/// Make one change to the list: who is here, late or leaving, and who is kept together or apart
#[utoipa::path(post, path = "/leagues/{league}/evening/attendance", request_body = AttendanceChange, responses((status = OK, body = Evening)))]
async fn change_attendance(
    Allowed(permit): Allowed<Arrivals>,
    Json(change): Json<AttendanceChange>,
) -> Answer<Evening> {
    Ok(Json(permit.run(change.into()).await?))
}

/// Take who is here from the client's lobby chat, or from a roster in any form
#[utoipa::path(post, path = "/leagues/{league}/evening/paste", params(LeagueNumber, RosterColumns), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = Evening)))]
async fn paste_lobby(
    State(server): State<Server>,
    Allowed(permit): Allowed<Arrivals>,
    Query(RosterColumns { column }): Query<RosterColumns>,
    text: Bytes,
) -> Answer<Evening> {
    let lane = server.work.for_reading(&text);
    lane.run(
        permit.run(Arrivals {
            roster: Some(Document::new(text).with_columns(&column)?),
            ..Arrivals::default()
        }),
    )
    .await
    .map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Admission {
    players: Vec<RosterPlayer>,
}

/// Take who is here from rows, saving their tiers and roles
#[utoipa::path(put, path = "/leagues/{league}/evening/players", request_body = Admission, responses((status = OK, body = Evening)))]
async fn admit_players(
    Allowed(permit): Allowed<Arrivals>,
    Json(Admission { players }): Json<Admission>,
) -> Answer<Evening> {
    Ok(Json(permit.run(Arrivals { players: Some(players), ..Arrivals::default() }).await?))
}

/// Sign up for tonight, or withdraw, as a member
#[utoipa::path(post, path = "/leagues/{league}/evening/signups", request_body = SignUp, responses((status = OK, body = Evening)))]
async fn sign_up(
    Allowed(permit): Allowed<SignUp>,
    client: Client,
    Json(sign_up): Json<SignUp>,
) -> Result<impl IntoResponse, Failure> {
    Ok((AppendHeaders(client.remember_mark()), Json(permit.run(sign_up).await?)))
}

/// Balance those who are here, and put the splits on offer
///
/// The body is JSON, or else a roster file with the choices in the query. If there is no valid split, the
/// answer is the error `no-split` with the reason, and any change to who is here has been saved.
#[utoipa::path(post, path = "/leagues/{league}/evening/balance", params(LeagueNumber, Steering), request_body(content((BalanceRequest = "application/json"), (File = "application/octet-stream"))), responses((status = OK, body = Evening)))]
async fn balance_evening(
    State(server): State<Server>,
    Allowed(permit): Allowed<BalanceRequest>,
    RawQuery(raw_query): RawQuery,
    Query(steering): Query<Steering>,
    headers: HeaderMap,
    body: Bytes,
) -> Answer<Evening> {
    let request = if has_type(&headers, "application/json") {
        json_over_query(&body, raw_query.map(|_| steering))?
    } else if has_type(&headers, "application/octet-stream") {
        BalanceRequest { roster: Some(Document::new(body)), steering, ..BalanceRequest::default() }
    } else {
        let wanted = "Content-Type must be application/json or application/octet-stream";
        return Err(Failure::unreadable(wanted).with_status(StatusCode::UNSUPPORTED_MEDIA_TYPE));
    };
    let lane = server.work.for_searching(request.is_quick(permit.headcount().await?));
    Ok(Json(lane.run(permit.run(request)).await?.into_evening()?))
}

/// Play another of the splits on offer
#[utoipa::path(post, path = "/leagues/{league}/evening/choice", request_body = SplitChoice, responses((status = OK, body = Evening)))]
async fn choose_split(
    Allowed(permit): Allowed<SplitChoice>,
    Json(choice): Json<SplitChoice>,
) -> Answer<Evening> {
    Ok(Json(permit.run(choice).await?.evening))
}

/// Play teams that were made by hand
#[utoipa::path(post, path = "/leagues/{league}/evening/teams", request_body = OwnTeams, responses((status = OK, body = Evening)))]
async fn seat_teams(Allowed(permit): Allowed<OwnTeams>, Json(teams): Json<OwnTeams>) -> Answer<Evening> {
    Ok(Json(permit.run(teams).await?.evening))
}

/// Have two players trade seats
#[utoipa::path(post, path = "/leagues/{league}/evening/swap", request_body = Swap, responses((status = OK, body = Evening)))]
async fn swap_players(Allowed(permit): Allowed<Swap>, Json(swap): Json<Swap>) -> Answer<Evening> {
    Ok(Json(permit.run(swap).await?.evening))
}

/// Put teams that have not played yet on the other sides
#[utoipa::path(post, path = "/leagues/{league}/evening/sides", request_body = SideSwap, responses((status = OK, body = Evening)))]
async fn swap_sides(Allowed(permit): Allowed<SideSwap>, Json(swap): Json<SideSwap>) -> Answer<Evening> {
    Ok(Json(permit.run(swap).await?.evening))
}

/// Change a series on offer: its length, fearless picks, and the champions that it has used
#[utoipa::path(post, path = "/leagues/{league}/evening/series", request_body = SeriesChange, responses((status = OK, body = Evening)))]
async fn change_series(
    Allowed(permit): Allowed<SeriesChange>,
    Json(change): Json<SeriesChange>,
) -> Answer<Evening> {
    Ok(Json(permit.run(change).await?))
}

/// Give a leaver's place and seat to someone else, and move nobody else
#[utoipa::path(post, path = "/leagues/{league}/evening/substitution", request_body = Substitution, responses((status = OK, body = Evening)))]
async fn substitute(
    Allowed(permit): Allowed<Substitution>,
    Json(substitution): Json<Substitution>,
) -> Answer<Evening> {
    Ok(Json(permit.run(substitution).await?))
}

/// Post the chosen teams to Discord
#[utoipa::path(post, path = "/leagues/{league}/evening/discord", responses((status = NO_CONTENT)))]
async fn post_teams(Allowed(permit): Allowed<PostTeams>) -> Result<StatusCode, Failure> {
    permit.run(PostTeams).await?;
    Ok(StatusCode::NO_CONTENT)
}
