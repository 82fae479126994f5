//! The links that open a league.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use evenmatch_app::{LeagueId, LinkView, MintedLink, Privilege};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::Organiser;
use crate::failure::{Answer, Failure};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_links, mint_link)).routes(routes!(revoke_link))
}

#[derive(Serialize, ToSchema)]
struct Links {
    links: Vec<LinkView>,
}

/// List the links, without their tokens
#[utoipa::path(get, path = "/leagues/{league}/links", responses((status = OK, body = Links)))]
async fn list_links(State(server): State<Server>, Organiser(league): Organiser) -> Answer<Links> {
    Ok(Json(Links { links: server.app.links(league).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewLink {
    privilege: Privilege,
    /// Whom it is for.
    #[serde(default)]
    label: String,
}

/// Make a link
#[utoipa::path(post, path = "/leagues/{league}/links", request_body = NewLink, responses((status = CREATED, body = MintedLink)))]
async fn mint_link(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Json(new): Json<NewLink>,
) -> Result<(StatusCode, Json<MintedLink>), Failure> {
    let minted = server.app.mint_link(league, new.privilege, &new.label, Timestamp::now()).await?;
    Ok((StatusCode::CREATED, Json(minted.at(server.config.public_url.as_ref()))))
}

/// Make a link stop working
#[utoipa::path(delete, path = "/leagues/{league}/links/{link}", responses((status = NO_CONTENT)))]
async fn revoke_link(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, link)): Path<(LeagueId, u32)>,
) -> Result<StatusCode, Failure> {
    server.app.revoke_link(league, link, Timestamp::now()).await?;
    Ok(StatusCode::NO_CONTENT)
}
