//! What follows from a league's matches.

use axum::Json;
use axum::extract::State;
use evenmatch_app::{
    Feedback, Period, ReadFeedback, ReadStandings, ReadStats, StandingsView, StatsView, TuneRequest, TuneView,
};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::input::{Page, Query};
use crate::Server;
use crate::access::Allowed;
use crate::failure::Answer;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_standings))
        .routes(routes!(get_stats))
        .routes(routes!(get_feedback))
        .routes(routes!(tune))
}

#[derive(Serialize, ToSchema)]
struct Standings {
    #[serde(flatten)]
    view: StandingsView,
    /// How many players there are, over all pages.
    total: usize,
}

/// Read the standings
#[utoipa::path(get, path = "/leagues/{league}/standings", params(Period, Page), responses((status = OK, body = Standings)))]
async fn get_standings(
    Allowed(permit): Allowed<ReadStandings>,
    Query(period): Query<Period>,
    Query(page): Query<Page>,
) -> Answer<Standings> {
    let mut view = permit.run(ReadStandings(period)).await?;
    Ok(Json(Standings { total: page.cut(&mut view.players), view }))
}

/// Read the statistics of every player, role and champion
#[utoipa::path(get, path = "/leagues/{league}/stats", params(Period), responses((status = OK, body = StatsView)))]
async fn get_stats(
    State(server): State<Server>,
    Allowed(permit): Allowed<ReadStats>,
    Query(period): Query<Period>,
) -> Answer<StatsView> {
    server.work.bulk.run(permit.run(ReadStats(period))).await.map(Json)
}

/// Compare the predictions with the results, and with how the games felt
#[utoipa::path(get, path = "/leagues/{league}/feedback", responses((status = OK, body = Feedback)))]
async fn get_feedback(
    State(server): State<Server>,
    Allowed(permit): Allowed<ReadFeedback>,
) -> Answer<Feedback> {
    server.work.bulk.run(permit.run(ReadFeedback)).await.map(Json)
}

/// Fit the rule set to the league's games
#[utoipa::path(post, path = "/leagues/{league}/tune", request_body = TuneRequest, responses((status = OK, body = TuneView)))]
async fn tune(
    State(server): State<Server>,
    Allowed(permit): Allowed<TuneRequest>,
    Json(request): Json<TuneRequest>,
) -> Answer<TuneView> {
    server.work.bulk.run(permit.run(request)).await.map(Json)
}
