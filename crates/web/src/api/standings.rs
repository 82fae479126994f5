//! What follows from a league's matches.

use axum::Json;
use axum::extract::State;
use evenmatch_app::{
    Feedback, Period, ReadFeedback, ReadStandings, ReadStats, StandingsView, StatsView, TuneRequest, TuneView,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::document::LeagueNumber;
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

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub(super) struct Absence {
    /// Leaves out those who are long absent. The others keep their places.
    pub(super) hide_absent: bool,
}

/// Read the standings
#[utoipa::path(get, path = "/leagues/{league}/standings", params(Period, Page, LeagueNumber, Absence), responses((status = OK, body = Standings)))]
async fn get_standings(
    Allowed(permit): Allowed<ReadStandings>,
    Query(period): Query<Period>,
    Query(page): Query<Page>,
    Query(Absence { hide_absent }): Query<Absence>,
) -> Answer<Standings> {
    let mut view = permit.run(ReadStandings(period)).await?;
    if hide_absent {
        view.hide_absent();
    }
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
#[utoipa::path(get, path = "/leagues/{league}/feedback", params(LeagueNumber, ReadFeedback), responses((status = OK, body = Feedback)))]
async fn get_feedback(
    State(server): State<Server>,
    Allowed(permit): Allowed<ReadFeedback>,
    Query(request): Query<ReadFeedback>,
) -> Answer<Feedback> {
    server.work.bulk.run(permit.run(request)).await.map(Json)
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
