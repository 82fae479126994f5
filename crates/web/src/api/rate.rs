//! Ratings for a match file, with no league.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use evenmatch_import::matches;
use evenmatch_rating::{Rater, System};
use evenmatch_report::Localize;
use evenmatch_report::rating::{self, RatingsView, Replay};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::sheet::SheetQuery;
use super::{File, Page, Routes, rules};
use crate::Server;
use crate::failure::{Answer, Failure, Language};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(rate))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choices {
    /// `auto` by default, or `ladder`, `elo`, `glicko2` or `weng-lin`.
    system: Option<String>,
    /// The rule set whose tiers and roles the file uses.
    rules: Option<String>,
}

/// The JSON of `evenmatch rate`.
#[derive(Serialize, ToSchema)]
struct Ratings {
    #[serde(flatten)]
    view: RatingsView,
    /// How many players there are, over all pages.
    total: usize,
    /// What was skipped or assumed.
    notes: Vec<String>,
}

/// Rate the players of a match file
#[utoipa::path(post, path = "/rate", params(Choices, SheetQuery, Page), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = Ratings)))]
async fn rate(
    State(server): State<Server>,
    Language(lang): Language,
    Query(choices): Query<Choices>,
    Query(sheet): Query<SheetQuery>,
    Query(page): Query<Page>,
    body: Bytes,
) -> Answer<Ratings> {
    let rate = move || {
        let system = choices.system.as_deref().map(str::parse::<System>).transpose();
        let system =
            system.map_err(|unknown| Failure::quoting("unknown-system", unknown.0))?.unwrap_or_default();
        let rules = rules::load(choices.rules.as_deref())?;
        let file = matches::read(&body, &rules, &sheet.options()?)
            .map_err(|error| Failure::bad("bad-sheet", &error))?;
        let rated = rating::rate(&Replay::new(&file, &rules), Rater::from(system), None);
        let mut view = rated.map_err(|error| Failure::bad("bad-sheet", &error))?;
        let notes = file.notes().iter().map(|note| note.localize(lang)).collect();
        Ok(Json(Ratings { total: page.cut(&mut view.players), view, notes }))
    };
    server.work.bulk.compute(rate).await
}
