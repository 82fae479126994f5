//! The links that open a league.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse};
use evenmatch_app::{LeagueId, LinkRequest, Links, ListLinks, MintedLink, RevokeLink};
use utoipa_axum::routes;

use super::Routes;
use crate::access::{Allowed, Client};
use crate::failure::{Answer, Failure};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_links, mint_link)).routes(routes!(revoke_link))
}

/// List the links, without their tokens
#[utoipa::path(get, path = "/leagues/{league}/links", responses((status = OK, body = Links)))]
async fn list_links(Allowed(permit): Allowed<ListLinks>) -> Answer<Links> {
    Ok(Json(permit.run(ListLinks).await?))
}

/// Make a link
#[utoipa::path(post, path = "/leagues/{league}/links", request_body = LinkRequest, responses((status = CREATED, body = MintedLink)))]
async fn mint_link(
    Allowed(permit): Allowed<LinkRequest>,
    client: Client,
    Json(request): Json<LinkRequest>,
) -> Result<impl IntoResponse, Failure> {
    let link = permit.run(LinkRequest { mark: client.mark(), ..request }).await?;
    Ok((StatusCode::CREATED, AppendHeaders(client.remember_mark()), Json(link)))
}

/// Make a link stop working
#[utoipa::path(delete, path = "/leagues/{league}/links/{link}", responses((status = NO_CONTENT)))]
async fn revoke_link(
    Allowed(permit): Allowed<RevokeLink>,
    Path((_, link)): Path<(LeagueId, u32)>,
) -> Result<StatusCode, Failure> {
    permit.run(RevokeLink(link)).await?;
    Ok(StatusCode::NO_CONTENT)
}
