//! Creating leagues, and their settings.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use evenmatch_app::{LeagueId, LeagueView, MintedLink, NewLeague, Privilege, SettingsChange};
use evenmatch_balance::Rules;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::rules::RuleSet;
use super::{Routes, random_seed};
use crate::Server;
use crate::access::{Caller, Member, Organiser};
use crate::failure::{Answer, Failure, Language};

/// Visitors can create leagues until the database has this many.
const MAX_LEAGUES: usize = 1000;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_league))
        .routes(routes!(create_demo))
        .routes(routes!(get_league, change_settings, delete_league))
        .routes(routes!(start_season))
        .routes(routes!(remove_season))
        .routes(routes!(set_webhook))
}

#[derive(Serialize, ToSchema)]
struct CreatedLeague {
    #[serde(flatten)]
    league: LeagueView,
    /// The organiser's link, which cannot be shown again. The local organiser needs none.
    link: Option<MintedLink>,
}

async fn check_room(server: &Server, caller: &Caller) -> Result<(), Failure> {
    let has_room = caller.is_local_organiser()
        || (!server.config.closed && server.app.count_leagues().await? < MAX_LEAGUES);
    has_room.then_some(()).ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, "closed"))
}

async fn hand_over(server: &Server, caller: &Caller, league: LeagueView) -> Result<Response, Failure> {
    let mut link = None;
    if !caller.is_local_organiser() {
        let minted = server.app.mint_link(league.id, Privilege::Organiser, "", Timestamp::now()).await?;
        link = Some(minted.at(server.config.public_url.as_ref()));
    }
    let cookie = link.as_ref().map(|link| caller.remember(Some(league.id), &link.token));
    Ok((StatusCode::CREATED, AppendHeaders(cookie), Json(CreatedLeague { league, link })).into_response())
}

/// Create a league
///
/// If the name is taken, a number is added to it.
#[utoipa::path(post, path = "/leagues", request_body = NewLeague, responses((status = CREATED, body = CreatedLeague)))]
async fn create_league(
    State(server): State<Server>,
    caller: Caller,
    Json(mut new): Json<NewLeague>,
) -> Result<Response, Failure> {
    check_room(&server, &caller).await?;
    new.name = server.app.free_league_name(&new.name).await?;
    hand_over(&server, &caller, server.app.create_league(&new, Timestamp::now()).await?).await
}

/// Create a simulated league to look around in
#[utoipa::path(post, path = "/demo", responses((status = CREATED, body = CreatedLeague)))]
async fn create_demo(
    State(server): State<Server>,
    caller: Caller,
    Language(lang): Language,
) -> Result<Response, Failure> {
    check_room(&server, &caller).await?;
    let app = server.app.clone();
    let league = server
        .work
        .bulk
        .run(async move { app.own_demo(lang, random_seed(), Timestamp::now()).await })
        .await?;
    hand_over(&server, &caller, league).await
}

#[derive(Serialize, ToSchema)]
struct LeagueDetails {
    #[serde(flatten)]
    league: LeagueView,
    /// What the caller may do in it.
    privilege: Privilege,
    rule_set: RuleSet,
    rules_toml: String,
    /// Whether it posts to Discord.
    has_webhook: bool,
}

/// Read a league's settings
#[utoipa::path(get, path = "/leagues/{league}", responses((status = OK, body = LeagueDetails)))]
async fn get_league(
    State(server): State<Server>,
    Member(id, privilege): Member,
    Language(lang): Language,
) -> Answer<LeagueDetails> {
    let (league, rules) = (server.app.league(id).await?, server.app.rules(id).await?);
    let rules_toml =
        league.own_rules.as_deref().or(Rules::builtin_toml(&league.rules)).unwrap_or_default().to_owned();
    let has_webhook = server.app.has_webhook(id).await?;
    Ok(Json(LeagueDetails {
        league,
        privilege,
        rule_set: RuleSet::of(&rules, lang),
        rules_toml,
        has_webhook,
    }))
}

/// Change a league's settings
#[utoipa::path(patch, path = "/leagues/{league}", request_body = SettingsChange, responses((status = OK, body = LeagueView)))]
async fn change_settings(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Json(change): Json<SettingsChange>,
) -> Answer<LeagueView> {
    let app = server.app.clone();
    server.work.bulk.run(async move { app.change_settings(league, &change).await }).await.map(Json)
}

/// Delete a league and all that is in it, for good
#[utoipa::path(delete, path = "/leagues/{league}", responses((status = NO_CONTENT)))]
async fn delete_league(
    State(server): State<Server>,
    Organiser(league): Organiser,
) -> Result<StatusCode, Failure> {
    server.app.delete_league(league).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSeason {
    name: String,
    /// By default now.
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Timestamp>,
}

/// Start a season, whose standings begin afresh
#[utoipa::path(post, path = "/leagues/{league}/seasons", request_body = NewSeason, responses((status = OK, body = LeagueView)))]
async fn start_season(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Json(season): Json<NewSeason>,
) -> Answer<LeagueView> {
    Ok(Json(
        server
            .app
            .start_season(league, &season.name, season.starts_at.unwrap_or_else(Timestamp::now))
            .await?,
    ))
}

/// Remove a season, and keep its matches
#[utoipa::path(delete, path = "/leagues/{league}/seasons/{season}", responses((status = OK, body = LeagueView)))]
async fn remove_season(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, season)): Path<(LeagueId, String)>,
) -> Answer<LeagueView> {
    Ok(Json(server.app.remove_season(league, &season).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Webhook {
    /// One of Discord's webhook addresses, or null for none.
    url: Option<String>,
}

/// Set or clear the Discord webhook
#[utoipa::path(put, path = "/leagues/{league}/webhook", request_body = Webhook, responses((status = NO_CONTENT)))]
async fn set_webhook(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Json(webhook): Json<Webhook>,
) -> Result<StatusCode, Failure> {
    server.app.set_webhook(league, webhook.url.as_deref()).await?;
    Ok(StatusCode::NO_CONTENT)
}
