//! Text for a chat, and the content of a picture.

use axum::Json;
use axum::extract::Path;
use evenmatch_app::{LeagueId, MatchNumber, Period, ShareEvening, ShareMatch, ShareStandings, Shared};
use utoipa_axum::routes;

use super::Routes;
use super::input::Query;
use super::standings::Absence;
use crate::access::Allowed;
use crate::failure::Answer;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(share_match)).routes(routes!(share_evening)).routes(routes!(share_standings))
}

/// Word a result for a chat or a picture
#[utoipa::path(get, path = "/leagues/{league}/matches/{match}/share", responses((status = OK, body = Shared)))]
async fn share_match(
    Allowed(permit): Allowed<ShareMatch>,
    Path((_, number)): Path<(LeagueId, MatchNumber)>,
) -> Answer<Shared> {
    Ok(Json(permit.run(ShareMatch(number)).await?))
}

/// Sum up the latest evening for a chat or a picture, even if it is over
#[utoipa::path(get, path = "/leagues/{league}/evening/share", responses((status = OK, body = Shared)))]
async fn share_evening(Allowed(permit): Allowed<ShareEvening>) -> Answer<Shared> {
    Ok(Json(permit.run(ShareEvening).await?))
}

/// Word the top of the standings for a chat or a picture
#[utoipa::path(get, path = "/leagues/{league}/standings/share", params(Period, Absence), responses((status = OK, body = Shared)))]
async fn share_standings(
    Allowed(permit): Allowed<ShareStandings>,
    Query(period): Query<Period>,
    Query(Absence { hide_absent }): Query<Absence>,
) -> Answer<Shared> {
    Ok(Json(permit.run(ShareStandings { period, hide_absent }).await?))
}
