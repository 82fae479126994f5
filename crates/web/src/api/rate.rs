//! Ratings for a match file, with no league.

use axum::Json;
use axum::extract::State;
use evenmatch_ops::rating::{
    CompareRequest, ComparisonView, ExplainRequest, ExplanationView, ForecastRequest, ForecastsView,
    GapRequest, GapView, OddsRequest, OddsView, Prediction, RateRequest, RatingsView, SheetOptions, Systems,
    Upcoming,
};
use evenmatch_report::rating::comparison_report;
use evenmatch_words::{Lang, Text};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::document::LaterSheetOptions;
use super::history::{
    CompareJson, CompareKeys, ForecastJson, ForecastKeys, GameRules, History, HistoryForm, RateJson, System,
    SystemKeys, SystemName, SystemSettings, assignments,
};
use super::input::{File, Page, Query};
use crate::Server;
use crate::failure::{Answer, Language};

/// A free-for-all has a pair for every two of its entrants, which no body limit bounds.
const MAX_PREDICTIONS: usize = 100_000;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(rate))
        .routes(routes!(compare))
        .routes(routes!(forecast))
        .routes(routes!(explain))
        .routes(routes!(odds))
        .routes(routes!(gap))
        .routes(routes!(list_systems))
}

fn said(notes: &[Text], lang: Lang) -> Vec<String> {
    notes.iter().map(|note| note.say(lang)).collect()
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct RateQuery {
    /// Gives the forecast that was made before each match.
    predictions: bool,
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
    /// One for each pair of teams in each match, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Prediction>>)]
    predictions: Option<serde_json::Value>,
}

/// Rate the players of a match file
#[utoipa::path(post, path = "/rate", params(SystemName, GameRules, SheetOptions, Page, SystemSettings, RateQuery, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"), (RateJson = "application/json"))), responses((status = OK, body = Ratings)))]
async fn rate(
    State(server): State<Server>,
    Language(lang): Language,
    system: System,
    Query(page): Query<Page>,
    Query(RateQuery { predictions }): Query<RateQuery>,
    History(history, keys): History<SystemKeys>,
) -> Answer<Ratings> {
    let system = system.with(keys);
    let lane = server.work.for_rating(&history);
    let rate = move || -> Answer<Ratings> {
        let rated = RateRequest { history, system, predictions }.run()?;
        let pairs: Vec<_> = rated.predictions().take(MAX_PREDICTIONS + 1).collect();
        if pairs.len() > MAX_PREDICTIONS {
            return Err(evenmatch_words::problem!(TooMany, limit = MAX_PREDICTIONS).into());
        }
        let predictions = predictions.then(|| serde_json::json!(pairs));
        let notes = said(&rated.replay.notes, lang);
        let mut view = rated.view;
        Ok(Json(Ratings { total: page.cut(&mut view.players), view, notes, predictions }))
    };
    lane.compute(rate).await
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct CompareQuery {
    /// A system to compare. Repeat it for each. By default all.
    system: Vec<String>,
    /// A setting with its system, as in `elo.k=24`.
    set: Vec<String>,
    /// Gives a report with charts too.
    report: bool,
    /// A player whose history the report charts. By default the best five.
    player: Vec<String>,
}

/// The JSON of `evenmatch compare`.
#[derive(Serialize, ToSchema)]
struct Comparison {
    #[serde(flatten)]
    view: ComparisonView,
    notes: Vec<String>,
    /// One HTML file, if it was asked for.
    report: Option<String>,
}

/// Show which rating system predicts a history best
#[utoipa::path(post, path = "/compare", params(CompareQuery, GameRules, SheetOptions, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"), (CompareJson = "application/json"))), responses((status = OK, body = Comparison)))]
async fn compare(
    State(server): State<Server>,
    Language(lang): Language,
    Query(query): Query<CompareQuery>,
    History(history, keys): History<CompareKeys>,
) -> Answer<Comparison> {
    let lane = server.work.for_rating(&history);
    let request = CompareRequest {
        history,
        systems: [query.system, keys.systems].concat(),
        set: query.set.into_iter().chain(assignments(keys.settings)).collect(),
        charted: query.report.then_some(query.player),
    };
    let compare = move || {
        request.run().map(|compared| {
            let report = comparison_report(&compared, lang).map(|report| report.to_string());
            Comparison { notes: said(&compared.replay.notes, lang), view: compared.view, report }
        })
    };
    lane.compute(compare).await.map(Json)
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct ForecastQuery {
    /// A team of one match, as in `Ash,Birch=mid`. Repeat it for each. JSON has `upcoming` instead.
    team: Vec<String>,
    /// Whether the first of those teams is at home, moves first or has the blue side.
    first_side: bool,
}

/// The JSON of `evenmatch forecast`.
#[derive(Serialize, ToSchema)]
struct Forecasts {
    #[serde(flatten)]
    view: ForecastsView,
    notes: Vec<String>,
}

/// Give the chances in matches that are yet to be played
#[utoipa::path(post, path = "/forecast", params(ForecastQuery, SystemName, SystemSettings, GameRules, SheetOptions, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"), (ForecastJson = "application/json"))), responses((status = OK, body = Forecasts)))]
async fn forecast(
    State(server): State<Server>,
    Language(lang): Language,
    system: System,
    Query(ForecastQuery { team, first_side }): Query<ForecastQuery>,
    History(history, keys): History<ForecastKeys>,
) -> Answer<Forecasts> {
    let ForecastKeys { system: name, settings, mut upcoming } = keys;
    let system = system.with(SystemKeys { system: name, settings, visible: false });
    upcoming.extend((!team.is_empty()).then(|| Upcoming::typed(&team, first_side.then_some(0))));
    let lane = server.work.for_rating(&history);
    let forecasts = lane.compute(|| ForecastRequest { history, system, upcoming }.run()).await?;
    Ok(Json(Forecasts { view: forecasts.view, notes: said(&forecasts.notes, lang) }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ExplainQuery {
    /// The player's name.
    player: String,
    /// The file's label for the match. By default their last.
    #[serde(rename = "match")]
    label: Option<String>,
}

/// The JSON of `evenmatch explain`.
#[derive(Serialize, ToSchema)]
struct Explanation {
    #[serde(flatten)]
    view: ExplanationView,
    notes: Vec<String>,
}

/// Explain one player's change in one match
#[utoipa::path(post, path = "/explain", params(ExplainQuery, SystemName, SystemSettings, GameRules, SheetOptions, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"), (RateJson = "application/json"))), responses((status = OK, body = Explanation)))]
async fn explain(
    State(server): State<Server>,
    Language(lang): Language,
    system: System,
    Query(ExplainQuery { player, label }): Query<ExplainQuery>,
    History(history, keys): History<SystemKeys>,
) -> Answer<Explanation> {
    let system = system.with(keys);
    let lane = server.work.for_rating(&history);
    let explained = lane.compute(|| ExplainRequest { history, system, player, label }.run()).await?;
    Ok(Json(Explanation { view: explained.view, notes: said(&explained.notes, lang) }))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct OddsQuery {
    /// A gap to list. Repeat it for each. By default eleven, from -400 to 400.
    gaps: Vec<f64>,
    /// Both players' uncertainty. By default the history's median, or a newcomer's.
    uncertainty: Option<f64>,
}

/// The JSON of `evenmatch odds`.
#[derive(Serialize, ToSchema)]
struct Odds {
    #[serde(flatten)]
    view: OddsView,
    notes: Vec<String>,
}

/// Give a system's win chance and points by rating gap
///
/// The body is a history for the system to learn from first, or is empty.
#[utoipa::path(post, path = "/odds", params(OddsQuery, SystemName, SystemSettings, GameRules, SheetOptions, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"), (RateJson = "application/json"))), responses((status = OK, body = Odds)))]
async fn odds(
    State(server): State<Server>,
    Language(lang): Language,
    system: System,
    Query(OddsQuery { gaps, uncertainty }): Query<OddsQuery>,
    History(history, keys): History<SystemKeys>,
) -> Answer<Odds> {
    let system = system.with(keys);
    let lane = server.work.for_rating(&history);
    let history = Some(history).filter(|history| !history.matches.bytes.is_empty());
    let odds = lane.compute(move || OddsRequest { history, system, gaps, uncertainty }.run()).await?;
    Ok(Json(Odds { view: odds.view, notes: said(&odds.notes, lang) }))
}

/// Find the gap between visible and hidden rating that points such as 12,-28 imply
#[utoipa::path(get, path = "/gap", params(GapRequest), responses((status = OK, body = GapView)))]
async fn gap(Query(request): Query<GapRequest>) -> Answer<GapView> {
    Ok(Json(request.run()?))
}

/// List the rating systems and their settings
#[utoipa::path(get, path = "/systems", responses((status = OK, body = Systems)))]
async fn list_systems() -> Json<Systems> {
    Json(Systems::list())
}
