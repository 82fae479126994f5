//! What follows from a league's matches.

use axum::Json;
use axum::extract::{Query, State};
use evenmatch_app::{Feedback, Period, StandingsView, StatsView, TuneView};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Page, Routes};
use crate::Server;
use crate::access::{Member, Organiser};
use crate::failure::Answer;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_standings))
        .routes(routes!(get_stats))
        .routes(routes!(get_feedback))
        .routes(routes!(tune))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Season {
    /// A season's name, or `all`. By default the latest.
    season: Option<String>,
}

impl Season {
    pub(super) fn period(&self) -> Period {
        Period::named(self.season.as_deref())
    }
}

#[derive(Serialize, ToSchema)]
struct Standings {
    #[serde(flatten)]
    view: StandingsView,
    /// How many players there are, over all pages.
    total: usize,
}

/// Read the standings
#[utoipa::path(get, path = "/leagues/{league}/standings", params(Season, Page), responses((status = OK, body = Standings)))]
async fn get_standings(
    State(server): State<Server>,
    Member(league, _): Member,
    Query(season): Query<Season>,
    Query(page): Query<Page>,
) -> Answer<Standings> {
    let mut view = server.app.standings(league, &season.period()).await?;
    Ok(Json(Standings { total: page.cut(&mut view.players), view }))
}

/// Read the statistics of every player, role and champion
#[utoipa::path(get, path = "/leagues/{league}/stats", params(Season), responses((status = OK, body = StatsView)))]
async fn get_stats(
    State(server): State<Server>,
    Member(league, _): Member,
    Query(season): Query<Season>,
) -> Answer<StatsView> {
    let app = server.app.clone();
    server.work.bulk.run(async move { app.stats(league, &season.period()).await }).await.map(Json)
}

/// Compare the predictions with the results, and with how the games felt
#[utoipa::path(get, path = "/leagues/{league}/feedback", responses((status = OK, body = Feedback)))]
async fn get_feedback(State(server): State<Server>, Member(league, _): Member) -> Answer<Feedback> {
    let app = server.app.clone();
    server.work.bulk.run(async move { app.feedback(league).await }).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TuneRequest {
    /// Adopts whatever is recommended.
    #[serde(default)]
    apply: bool,
}

/// Fit the rule set to the league's games
#[utoipa::path(post, path = "/leagues/{league}/tune", request_body = TuneRequest, responses((status = OK, body = TuneView)))]
async fn tune(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Json(request): Json<TuneRequest>,
) -> Answer<TuneView> {
    let app = server.app.clone();
    server.work.bulk.run(async move { app.tune(league, request.apply).await }).await.map(Json)
}
