//! Recording results, and putting them right.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use evenmatch_app::{
    Correction, GameRequest, HistoryPage, HistoryRequest, LeagueId, MatchNumber, MatchView, ProposalResult,
    Recorded, Undone, VoteCount, Who,
};
use evenmatch_report::Lang;
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::{Member, Organiser};
use crate::failure::{Answer, Failure, Language};

type MatchPath = Path<(LeagueId, MatchNumber)>;
type RecordedAnswer = Result<(StatusCode, Json<Recorded>), Failure>;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_matches, record_match))
        .routes(routes!(record_result))
        .routes(routes!(get_match, correct_match))
        .routes(routes!(void_match))
        .routes(routes!(restore_match))
        .routes(routes!(vote))
        .routes(routes!(undo))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct HistoryQuery {
    /// The `next` of the page before.
    before: Option<MatchNumber>,
    /// 20 by default, and 1000 at most.
    limit: Option<u32>,
    /// Only the matches of the player with this id.
    player: Option<u32>,
}

/// List the matches, newest first
#[utoipa::path(get, path = "/leagues/{league}/matches", params(HistoryQuery), responses((status = OK, body = HistoryPage)))]
async fn list_matches(
    State(server): State<Server>,
    Member(league, _): Member,
    Query(query): Query<HistoryQuery>,
) -> Answer<HistoryPage> {
    let request =
        HistoryRequest { before: query.before, limit: query.limit, player: query.player.map(Who::Id) };
    Ok(Json(server.app.history(league, &request).await?))
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
struct Idempotency {
    /// Any text. A repeat of the request with the same key records nothing, and gets the same match.
    #[param(rename = "Idempotency-Key")]
    key: Option<String>,
}

impl Idempotency {
    fn of(headers: &HeaderMap) -> Self {
        Self {
            key: headers
                .get("idempotency-key")
                .map(|key| String::from_utf8_lossy(key.as_bytes()).into_owned()),
        }
    }
}

/// Posts a result to Discord without making the organiser wait, and without failing if Discord does.
pub(super) fn announce(server: &Server, league: LeagueId, game: MatchView, lang: Lang) {
    let server = server.clone();
    tokio::spawn(async move {
        if let Err(error) = server.app.post_result(league, &server.discord, &game, lang).await {
            tracing::warn!(code = error.code(), "a result was not posted to Discord");
        }
    });
}

fn answer(server: &Server, league: LeagueId, recorded: Recorded, lang: Lang) -> RecordedAnswer {
    if !recorded.repeated {
        announce(server, league, recorded.game.clone(), lang);
    }
    Ok((if recorded.repeated { StatusCode::OK } else { StatusCode::CREATED }, Json(recorded)))
}

/// Record a game of any teams
#[utoipa::path(post, path = "/leagues/{league}/matches", params(Idempotency), request_body = GameRequest, responses((status = CREATED, body = Recorded), (status = OK, description = "A repeat", body = Recorded)))]
async fn record_match(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    headers: HeaderMap,
    Json(game): Json<GameRequest>,
) -> RecordedAnswer {
    let key = Idempotency::of(&headers).key;
    answer(&server, league, server.app.record(league, &game, key.as_deref(), Timestamp::now()).await?, lang)
}

/// Record the result of the teams on offer
#[utoipa::path(post, path = "/leagues/{league}/evening/result", params(Idempotency), request_body = ProposalResult, responses((status = CREATED, body = Recorded), (status = OK, description = "A repeat", body = Recorded)))]
async fn record_result(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    headers: HeaderMap,
    Json(result): Json<ProposalResult>,
) -> RecordedAnswer {
    let key = Idempotency::of(&headers).key;
    answer(
        &server,
        league,
        server.app.record_result(league, &result, key.as_deref(), Timestamp::now()).await?,
        lang,
    )
}

/// Read one match
#[utoipa::path(get, path = "/leagues/{league}/matches/{match}", responses((status = OK, body = MatchView)))]
async fn get_match(
    State(server): State<Server>,
    Member(league, _): Member,
    Path((_, number)): MatchPath,
) -> Answer<MatchView> {
    Ok(Json(server.app.game(league, number).await?))
}

/// Correct a match, keeping the trail
#[utoipa::path(patch, path = "/leagues/{league}/matches/{match}", request_body = Correction, responses((status = OK, body = MatchView)))]
async fn correct_match(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, number)): MatchPath,
    Json(correction): Json<Correction>,
) -> Answer<MatchView> {
    Ok(Json(server.app.correct(league, number, &correction, Timestamp::now()).await?))
}

/// Stop a match from counting
#[utoipa::path(post, path = "/leagues/{league}/matches/{match}/void", responses((status = OK, body = MatchView)))]
async fn void_match(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, number)): MatchPath,
) -> Answer<MatchView> {
    Ok(Json(server.app.void(league, number, None, Timestamp::now()).await?))
}

/// Make a void match count again
#[utoipa::path(post, path = "/leagues/{league}/matches/{match}/restore", responses((status = OK, body = MatchView)))]
async fn restore_match(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, number)): MatchPath,
) -> Answer<MatchView> {
    Ok(Json(server.app.restore(league, number, None, Timestamp::now()).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Ballot {
    /// A player's name, or anything else that tells one voter from another.
    voter: String,
    fair: bool,
}

/// Say whether a match felt fair, as a member
#[utoipa::path(post, path = "/leagues/{league}/matches/{match}/votes", request_body = Ballot, responses((status = OK, body = VoteCount)))]
async fn vote(
    State(server): State<Server>,
    Member(league, _): Member,
    Path((_, number)): MatchPath,
    Json(ballot): Json<Ballot>,
) -> Answer<VoteCount> {
    Ok(Json(server.app.vote(league, number, &ballot.voter, ballot.fair).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct UndoRequest {
    /// Only a change to this match. By default the latest to any.
    number: Option<MatchNumber>,
}

/// Take back the latest result, correction or import
#[utoipa::path(post, path = "/leagues/{league}/undo", request_body = UndoRequest, responses((status = OK, body = Undone)))]
async fn undo(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Json(request): Json<UndoRequest>,
) -> Answer<Undone> {
    Ok(Json(server.app.undo(league, request.number, Timestamp::now()).await?))
}
