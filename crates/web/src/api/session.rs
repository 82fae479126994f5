//! What a browser has been let into.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse};
use evenmatch_app::{LeagueId, Privilege, RIOT_NOTICE};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::Caller;
use crate::failure::{Answer, Failure};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_session, open_link, end_session))
}

#[derive(Serialize, ToSchema)]
struct Session {
    /// The leagues that the caller can open.
    leagues: Vec<OpenLeague>,
    /// Whether the caller organises every league on this computer.
    local: bool,
    may_create: bool,
    /// Whether the server has a public address, so that links can be shared.
    sharing: bool,
    riot_notice: &'static str,
}

#[derive(Serialize, ToSchema)]
struct OpenLeague {
    id: LeagueId,
    name: String,
    /// The name of its rule set.
    rules: String,
    simulated: bool,
    privilege: Privilege,
}

/// List the leagues that the caller can open
#[utoipa::path(get, path = "/session", responses((status = OK, body = Session)))]
async fn get_session(State(server): State<Server>, caller: Caller) -> Answer<Session> {
    let (local, mut leagues) = (caller.is_local_organiser(), Vec::new());
    let mut ids = if local {
        server.app.leagues().await?.iter().map(|own| own.id).collect()
    } else {
        caller.claimed_leagues().await?
    };
    ids.sort_by_key(|id| id.0);
    ids.dedup();
    for id in ids {
        if let Some(privilege) = caller.privilege(id).await? {
            let league = server.app.league(id).await?;
            leagues.push(OpenLeague {
                id,
                name: league.name,
                rules: league.rules,
                simulated: league.simulated,
                privilege,
            });
        }
    }
    let (may_create, sharing) = (local || !server.config.closed, server.config.public_url.is_some());
    Ok(Json(Session { leagues, local, may_create, sharing, riot_notice: RIOT_NOTICE }))
}

#[derive(Deserialize, ToSchema)]
struct LinkToken {
    token: String,
}

#[derive(Serialize, ToSchema)]
struct OpenedLink {
    /// Null for the local organiser's key.
    league: Option<LeagueId>,
}

/// Have a browser keep a link's token in a cookie
#[utoipa::path(post, path = "/session", request_body = LinkToken, responses((status = OK, body = OpenedLink)))]
async fn open_link(
    State(server): State<Server>,
    caller: Caller,
    Json(LinkToken { token }): Json<LinkToken>,
) -> Result<impl IntoResponse, Failure> {
    let (league, is_news) = if caller.is_local_key(&token) {
        (None, true)
    } else {
        let grant = server
            .app
            .grant(&token)
            .await?
            .ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, "bad-link"))?;
        // An organiser who tries the members' link must not lose their own.
        (Some(grant.league), caller.privilege(grant.league).await? <= Some(grant.privilege))
    };
    Ok((AppendHeaders(is_news.then(|| caller.remember(league, &token))), Json(OpenedLink { league })))
}

/// Have a browser forget every link
#[utoipa::path(delete, path = "/session", responses((status = NO_CONTENT)))]
async fn end_session(caller: Caller) -> impl IntoResponse {
    (StatusCode::NO_CONTENT, AppendHeaders(caller.forget_all()))
}
