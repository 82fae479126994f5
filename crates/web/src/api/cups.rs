//! Drafts, auctions and cups. Every change answers with the cup as it then is.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use evenmatch_app::{
    Bid, CapCheck, CapReport, CaptainLink, CupChange, CupCorrection, CupResult, CupShared, CupView, Cups,
    DeleteCup, Evening, FormingKind, InCup, LeagueId, ListCups, MintedLink, NewCup, Pick, PlayTonight,
    ReadCup, ShareCup,
};
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::Allowed;
use crate::failure::{Answer, Failure};

type CupPath = Path<(LeagueId, u32)>;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_cups, create_cup))
        .routes(routes!(get_cup, change_cup, delete_cup))
        .routes(routes!(pick_player))
        .routes(routes!(bid_for_player))
        .routes(routes!(record_cup_game))
        .routes(routes!(correct_cup_game))
        .routes(routes!(play_tonight))
        .routes(routes!(mint_captain_link))
        .routes(routes!(share_cup))
        .routes(routes!(check_cap))
}

/// List the latest drafts, auctions and cups
#[utoipa::path(get, path = "/leagues/{league}/cups", responses((status = OK, body = Cups)))]
async fn list_cups(Allowed(permit): Allowed<ListCups>) -> Answer<Cups> {
    Ok(Json(permit.run(ListCups).await?))
}

/// Begin a draft or an auction, or make a cup's teams at once
#[utoipa::path(post, path = "/leagues/{league}/cups", request_body = NewCup, responses((status = CREATED, body = CupView)))]
async fn create_cup(
    State(server): State<Server>,
    Allowed(permit): Allowed<NewCup>,
    Json(request): Json<NewCup>,
) -> Result<(StatusCode, Json<CupView>), Failure> {
    let lane = match request.forming {
        FormingKind::Balanced => server.work.for_searching(false),
        _ => server.work.for_reading(request.roster.as_ref().map_or(&[], |roster| &roster.bytes)),
    };
    Ok((StatusCode::CREATED, Json(lane.run(permit.run(request)).await?)))
}

/// Read a draft, an auction or a cup
#[utoipa::path(get, path = "/leagues/{league}/cups/{cup}", responses((status = OK, body = CupView)))]
async fn get_cup(
    State(server): State<Server>,
    Allowed(permit): Allowed<ReadCup>,
    Path((_, cup)): CupPath,
) -> Answer<CupView> {
    server.work.for_searching(true).run(permit.run(ReadCup(cup))).await.map(Json)
}

/// Sell, pass, undo, trade, substitute, rename, or draw the bracket
#[utoipa::path(patch, path = "/leagues/{league}/cups/{cup}", request_body = CupChange, responses((status = OK, body = CupView)))]
async fn change_cup(
    Allowed(permit): Allowed<InCup<CupChange>>,
    Path((_, cup)): CupPath,
    Json(request): Json<CupChange>,
) -> Answer<CupView> {
    Ok(Json(permit.run(InCup { cup, request }).await?))
}

/// Delete a cup, and keep its matches
#[utoipa::path(delete, path = "/leagues/{league}/cups/{cup}", responses((status = NO_CONTENT)))]
async fn delete_cup(
    Allowed(permit): Allowed<DeleteCup>,
    Path((_, cup)): CupPath,
) -> Result<StatusCode, Failure> {
    permit.run(DeleteCup(cup)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Pick a player, as the captain whose turn it is or as an organiser
#[utoipa::path(post, path = "/leagues/{league}/cups/{cup}/picks", request_body = Pick, responses((status = OK, body = CupView)))]
async fn pick_player(
    Allowed(permit): Allowed<InCup<Pick>>,
    Path((_, cup)): CupPath,
    Json(request): Json<Pick>,
) -> Answer<CupView> {
    Ok(Json(permit.run(InCup { cup, request }).await?))
}

/// Bid for the player who is up, as a captain or as an organiser
#[utoipa::path(post, path = "/leagues/{league}/cups/{cup}/bids", request_body = Bid, responses((status = OK, body = CupView)))]
async fn bid_for_player(
    Allowed(permit): Allowed<InCup<Bid>>,
    Path((_, cup)): CupPath,
    Json(request): Json<Bid>,
) -> Answer<CupView> {
    Ok(Json(permit.run(InCup { cup, request }).await?))
}

/// Record a fixture's next game
#[utoipa::path(post, path = "/leagues/{league}/cups/{cup}/results", request_body = CupResult, responses((status = OK, body = CupView)))]
async fn record_cup_game(
    Allowed(permit): Allowed<InCup<CupResult>>,
    Path((_, cup)): CupPath,
    Json(request): Json<CupResult>,
) -> Answer<CupView> {
    Ok(Json(permit.run(InCup { cup, request }).await?))
}

/// Correct or remove a fixture's game
#[utoipa::path(post, path = "/leagues/{league}/cups/{cup}/corrections", request_body = CupCorrection, responses((status = OK, body = CupView)))]
async fn correct_cup_game(
    Allowed(permit): Allowed<InCup<CupCorrection>>,
    Path((_, cup)): CupPath,
    Json(request): Json<CupCorrection>,
) -> Answer<CupView> {
    Ok(Json(permit.run(InCup { cup, request }).await?))
}

/// Make the teams tonight's, without a bracket
#[utoipa::path(post, path = "/leagues/{league}/cups/{cup}/tonight", request_body = PlayTonight, responses((status = OK, body = Evening)))]
async fn play_tonight(
    State(server): State<Server>,
    Allowed(permit): Allowed<InCup<PlayTonight>>,
    Path((_, cup)): CupPath,
    Json(request): Json<PlayTonight>,
) -> Answer<Evening> {
    Ok(Json(server.work.for_searching(false).run(permit.run(InCup { cup, request })).await?.into_evening()?))
}

/// Make a link with which a captain can pick and bid
#[utoipa::path(post, path = "/leagues/{league}/cups/{cup}/links", request_body = CaptainLink, responses((status = CREATED, body = MintedLink)))]
async fn mint_captain_link(
    Allowed(permit): Allowed<InCup<CaptainLink>>,
    Path((_, cup)): CupPath,
    Json(request): Json<CaptainLink>,
) -> Result<(StatusCode, Json<MintedLink>), Failure> {
    Ok((StatusCode::CREATED, Json(permit.run(InCup { cup, request }).await?)))
}

/// Word a cup for a chat, and draw it
#[utoipa::path(get, path = "/leagues/{league}/cups/{cup}/share", responses((status = OK, body = CupShared)))]
async fn share_cup(
    State(server): State<Server>,
    Allowed(permit): Allowed<ShareCup>,
    Path((_, cup)): CupPath,
) -> Answer<CupShared> {
    server.work.for_searching(true).run(permit.run(ShareCup(cup))).await.map(Json)
}

/// Price hand-made teams against a cap, and change nothing
#[utoipa::path(post, path = "/leagues/{league}/cap-check", request_body = CapCheck, responses((status = OK, body = CapReport)))]
async fn check_cap(
    State(server): State<Server>,
    Allowed(permit): Allowed<CapCheck>,
    Json(request): Json<CapCheck>,
) -> Answer<CapReport> {
    let lane = server.work.for_reading(request.prices.as_ref().map_or(&[], |prices| &prices.bytes));
    lane.run(permit.run(request)).await.map(Json)
}
