//! What a browser has been let into.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse};
use evenmatch_app::{LeagueId, LeagueView, ListLeagues, OpenLink, Privilege, RIOT_NOTICE};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::Client;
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
async fn get_session(State(server): State<Server>, client: Client) -> Answer<Session> {
    let open = client.run(ListLeagues).await?;
    let league = |(LeagueView { id, name, rules, simulated, .. }, privilege)| OpenLeague {
        id,
        name,
        rules,
        simulated,
        privilege,
    };
    Ok(Json(Session {
        leagues: open.leagues.into_iter().map(league).collect(),
        local: client.is_local_organiser(),
        may_create: open.may_create,
        sharing: server.app.setup().public_url.is_some(),
        riot_notice: RIOT_NOTICE,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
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
    client: Client,
    Json(LinkToken { token }): Json<LinkToken>,
) -> Result<impl IntoResponse, Failure> {
    let (league, cookie) = if client.is_local_key(&token) {
        (None, Some(client.remember(None, &token)))
    } else {
        let opened = client.run(OpenLink(token.clone())).await?;
        let cookie =
            opened.is_worth_keeping.then(|| client.remember_too(opened.league, &token, &opened.others));
        (Some(opened.league), cookie)
    };
    Ok((AppendHeaders(cookie.into_iter().chain(client.remember_mark())), Json(OpenedLink { league })))
}

/// Have a browser forget every link
#[utoipa::path(delete, path = "/session", responses((status = NO_CONTENT)))]
async fn end_session(client: Client) -> impl IntoResponse {
    (StatusCode::NO_CONTENT, AppendHeaders(client.forget_all()))
}
