//! Recording results, and putting them right.

use axum::Json;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use evenmatch_app::{
    CorrectMatch, Correction, GameRequest, HistoryPage, HistoryRequest, Keyed, LeagueId, MatchNumber,
    MatchView, OwnVotes, ProposalResult, ReadMatch, ReadOwnVotes, Recorded, VoidMatch, Vote, VoteCount, Who,
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::input::Query;
use super::{Routes, document};
use crate::access::Allowed;
use crate::failure::{Answer, Failure};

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
        .routes(routes!(vote_for_mvp))
        .routes(routes!(own_votes))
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
    Allowed(permit): Allowed<HistoryRequest>,
    Query(HistoryQuery { before, limit, player }): Query<HistoryQuery>,
) -> Answer<HistoryPage> {
    Ok(Json(permit.run(HistoryRequest { before, limit, player: player.map(Who::Id) }).await?))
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

fn answer(recorded: Recorded) -> RecordedAnswer {
    Ok((if recorded.repeated { StatusCode::OK } else { StatusCode::CREATED }, Json(recorded)))
}

/// Record a game of any teams
#[utoipa::path(post, path = "/leagues/{league}/matches", params(Idempotency), request_body = GameRequest, responses((status = CREATED, body = Recorded), (status = OK, description = "A repeat", body = Recorded)))]
async fn record_match(
    Allowed(permit): Allowed<Keyed<GameRequest>>,
    headers: HeaderMap,
    Json(request): Json<GameRequest>,
) -> RecordedAnswer {
    answer(permit.run(Keyed { request, key: Idempotency::of(&headers).key }).await?)
}

/// Record the result of a game on offer
#[utoipa::path(post, path = "/leagues/{league}/evening/result", params(Idempotency), request_body = ProposalResult, responses((status = CREATED, body = Recorded), (status = OK, description = "A repeat", body = Recorded)))]
async fn record_result(
    Allowed(permit): Allowed<Keyed<ProposalResult>>,
    headers: HeaderMap,
    Json(request): Json<ProposalResult>,
) -> RecordedAnswer {
    answer(permit.run(Keyed { request, key: Idempotency::of(&headers).key }).await?)
}

/// Read one match
#[utoipa::path(get, path = "/leagues/{league}/matches/{match}", responses((status = OK, body = MatchView)))]
async fn get_match(Allowed(permit): Allowed<ReadMatch>, Path((_, number)): MatchPath) -> Answer<MatchView> {
    Ok(Json(permit.run(ReadMatch(number)).await?))
}

/// Correct a match, keeping the trail
#[utoipa::path(patch, path = "/leagues/{league}/matches/{match}", request_body = Correction, responses((status = OK, body = MatchView)))]
async fn correct_match(
    Allowed(permit): Allowed<CorrectMatch>,
    Path((_, number)): MatchPath,
    Json(correction): Json<Correction>,
) -> Answer<MatchView> {
    Ok(Json(permit.run(CorrectMatch { number, correction }).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Reason {
    /// Why, for the trail.
    note: Option<String>,
}

/// Stop a match from counting
#[utoipa::path(post, path = "/leagues/{league}/matches/{match}/void", params(document::LeagueNumber, document::MatchNumber, Reason), responses((status = OK, body = MatchView)))]
async fn void_match(
    Allowed(permit): Allowed<VoidMatch>,
    Path((_, number)): MatchPath,
    Query(Reason { note }): Query<Reason>,
) -> Answer<MatchView> {
    Ok(Json(permit.run(VoidMatch { number, void: true, note }).await?))
}

/// Make a void match count again
#[utoipa::path(post, path = "/leagues/{league}/matches/{match}/restore", params(document::LeagueNumber, document::MatchNumber, Reason), responses((status = OK, body = MatchView)))]
async fn restore_match(
    Allowed(permit): Allowed<VoidMatch>,
    Path((_, number)): MatchPath,
    Query(Reason { note }): Query<Reason>,
) -> Answer<MatchView> {
    Ok(Json(permit.run(VoidMatch { number, void: false, note }).await?))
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
    Allowed(permit): Allowed<Vote>,
    Path((_, number)): MatchPath,
    Json(Ballot { voter, fair }): Json<Ballot>,
) -> Answer<VoteCount> {
    let vote = Vote { number: Some(number), voters: vec![voter], fair: Some(fair), mvp: None };
    Ok(Json(permit.run(vote).await?.1))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MvpBallot {
    /// A player's name, or anything else that tells one voter from another.
    voter: String,
    /// One of the match's players.
    player: Who,
}

/// Name a match's best player, as a member
#[utoipa::path(post, path = "/leagues/{league}/matches/{match}/mvp", request_body = MvpBallot, responses((status = OK, body = VoteCount)))]
async fn vote_for_mvp(
    Allowed(permit): Allowed<Vote>,
    Path((_, number)): MatchPath,
    Json(MvpBallot { voter, player }): Json<MvpBallot>,
) -> Answer<VoteCount> {
    let vote = Vote { number: Some(number), voters: vec![voter], fair: None, mvp: Some(player) };
    Ok(Json(permit.run(vote).await?.1))
}

/// Read your own votes
#[utoipa::path(get, path = "/leagues/{league}/votes", params(ReadOwnVotes), responses((status = OK, body = OwnVotes)))]
async fn own_votes(
    Allowed(permit): Allowed<ReadOwnVotes>,
    Query(request): Query<ReadOwnVotes>,
) -> Answer<OwnVotes> {
    Ok(Json(permit.run(request).await?))
}
