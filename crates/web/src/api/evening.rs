//! The evening: who is here, and the teams on offer. Every change answers with the evening as it then is.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use evenmatch_app::{
    AttendanceChange, BalanceRequest, EveningView, LeagueId, PlayerRef, Presence, SeatRequest,
};
use evenmatch_balance::{Budget, Outcome};
use evenmatch_report::{Lang, Localize};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::balance::{QUICK_PLAYERS, check_top};
use super::roster::{RosterPlayer, from_rows, lane_for};
use super::{File, Routes};
use crate::Server;
use crate::access::{Member, Organiser};
use crate::failure::{Answer, Failure, Language};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_evening, end_evening))
        .routes(routes!(change_attendance))
        .routes(routes!(paste_lobby))
        .routes(routes!(admit_players))
        .routes(routes!(sign_up))
        .routes(routes!(balance_evening))
        .routes(routes!(choose_split))
        .routes(routes!(seat_teams))
        .routes(routes!(post_teams))
}

#[derive(Serialize, ToSchema)]
struct Evening {
    #[serde(flatten)]
    view: EveningView,
    /// Those whom this request added to the league.
    added: Vec<PlayerRef>,
    /// What this request assumed or found.
    notes: Vec<String>,
}

async fn evening(server: &Server, league: LeagueId, lang: Lang) -> Answer<Evening> {
    Ok(Json(Evening {
        view: server.app.evening(league, lang, Timestamp::now()).await?,
        added: Vec::new(),
        notes: Vec::new(),
    }))
}

async fn evening_after(presence: Presence, server: &Server, league: LeagueId, lang: Lang) -> Answer<Evening> {
    let notes = presence.notes.iter().map(|note| note.localize(lang)).collect();
    Ok(Json(Evening { added: presence.added, notes, ..evening(server, league, lang).await?.0 }))
}

/// Read the evening
#[utoipa::path(get, path = "/leagues/{league}/evening", responses((status = OK, body = Evening)))]
async fn get_evening(
    State(server): State<Server>,
    Member(league, _): Member,
    Language(lang): Language,
) -> Answer<Evening> {
    evening(&server, league, lang).await
}

/// End the evening
#[utoipa::path(delete, path = "/leagues/{league}/evening", responses((status = OK, body = Evening)))]
async fn end_evening(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
) -> Answer<Evening> {
    server.app.end_evening(league).await?;
    evening(&server, league, lang).await
}

/// Add, remove or replace players
#[utoipa::path(post, path = "/leagues/{league}/evening/attendance", request_body = AttendanceChange, responses((status = OK, body = Evening)))]
async fn change_attendance(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    Json(change): Json<AttendanceChange>,
) -> Answer<Evening> {
    evening_after(server.app.attend(league, &change, Timestamp::now()).await?, &server, league, lang).await
}

/// Take who is here from the client's lobby chat, or from a roster in any form
#[utoipa::path(post, path = "/leagues/{league}/evening/paste", request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = Evening)))]
async fn paste_lobby(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    text: Bytes,
) -> Answer<Evening> {
    let (app, lane) = (server.app.clone(), lane_for(&server, &text));
    let presence = lane.run(async move { app.paste(league, &text, Timestamp::now()).await }).await?;
    evening_after(presence, &server, league, lang).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Admission {
    players: Vec<RosterPlayer>,
}

/// Take who is here from rows, saving their tiers and roles
#[utoipa::path(put, path = "/leagues/{league}/evening/players", request_body = Admission, responses((status = OK, body = Evening)))]
async fn admit_players(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    Json(admission): Json<Admission>,
) -> Answer<Evening> {
    let roster = from_rows(&admission.players, &server.app.rules(league).await?)?;
    evening_after(server.app.admit(league, &roster, Timestamp::now()).await?, &server, league, lang).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SignUp {
    name: String,
    /// It is saved only for someone who is new to the league, as the roles are.
    tier: Option<String>,
    /// The main one first.
    roles: Option<Vec<String>>,
    /// Takes the name off tonight's list instead.
    #[serde(default)]
    withdraw: bool,
}

/// Sign up for tonight, or withdraw, as a member
#[utoipa::path(post, path = "/leagues/{league}/evening/signups", request_body = SignUp, responses((status = OK, body = Evening)))]
async fn sign_up(
    State(server): State<Server>,
    Member(league, _): Member,
    Language(lang): Language,
    Json(SignUp { name, tier, roles, withdraw }): Json<SignUp>,
) -> Answer<Evening> {
    let change = if withdraw {
        AttendanceChange::Remove(vec![name.as_str().into()])
    } else {
        AttendanceChange::Join { name, tier, roles }
    };
    evening_after(server.app.attend(league, &change, Timestamp::now()).await?, &server, league, lang).await
}

/// Balance those who are here, and put the splits on offer
///
/// If there is no valid split, the answer is the error `no-split`, with the reason.
#[utoipa::path(post, path = "/leagues/{league}/evening/balance", request_body = BalanceRequest, responses((status = OK, body = Evening)))]
async fn balance_evening(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    Json(request): Json<BalanceRequest>,
) -> Answer<Evening> {
    check_top(request.top)?;
    let is_small = server.app.headcount(league, Timestamp::now()).await? <= QUICK_PLAYERS;
    let (app, lane) = (server.app.clone(), if is_small { &server.work.quick } else { &server.work.search });
    let proposed = lane
        .run(async move { app.balance(league, &request, Budget::default(), Timestamp::now()).await })
        .await?;
    let balanced = proposed.balanced(lang);
    if let Outcome::NoSplit(none) = &proposed.outcome {
        return Err(Failure::quoting("no-split", balanced.conflict(&none.conflict))
            .status(StatusCode::UNPROCESSABLE_ENTITY));
    }
    let notes =
        balanced.remarks().into_iter().chain(proposed.notes.iter().map(|note| note.localize(lang))).collect();
    Ok(Json(Evening { notes, ..evening(&server, league, lang).await?.0 }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SplitChoice {
    /// The id of the proposal that was shown.
    proposal: Option<u32>,
    /// Counted from 0.
    split: usize,
}

/// Play another of the splits on offer
#[utoipa::path(post, path = "/leagues/{league}/evening/choice", request_body = SplitChoice, responses((status = OK, body = Evening)))]
async fn choose_split(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    Json(choice): Json<SplitChoice>,
) -> Answer<Evening> {
    server.app.choose_split(league, choice.proposal, choice.split, Timestamp::now()).await?;
    evening(&server, league, lang).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OwnTeams {
    /// The id of the proposal that was shown.
    proposal: Option<u32>,
    teams: Vec<Vec<SeatRequest>>,
}

/// Play teams that were made by hand
#[utoipa::path(post, path = "/leagues/{league}/evening/teams", request_body = OwnTeams, responses((status = OK, body = Evening)))]
async fn seat_teams(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    Json(own): Json<OwnTeams>,
) -> Answer<Evening> {
    server.app.seat_teams(league, own.proposal, &own.teams, Timestamp::now()).await?;
    evening(&server, league, lang).await
}

/// Post the chosen teams to Discord
#[utoipa::path(post, path = "/leagues/{league}/evening/discord", responses((status = NO_CONTENT)))]
async fn post_teams(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
) -> Result<StatusCode, Failure> {
    server.app.post_teams(league, &server.discord, lang, Timestamp::now()).await?;
    Ok(StatusCode::NO_CONTENT)
}
