//! Ratings for a match file, with no league.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Multipart, Request, State};
use axum::response::{IntoResponse, Response};
use evenmatch_ops::Document;
use evenmatch_ops::names::quoted;
use evenmatch_ops::rating::{
    CompareRequest, ComparisonView, ExplainRequest, ExplanationView, GapRequest, GapView, HistoryInput,
    OddsRequest, OddsView, Prediction, RateRequest, RatingsView, SheetOptions, SystemChoice, Systems,
};
use evenmatch_ops::rules::RulesChoice;
use evenmatch_report::rating::comparison_report;
use evenmatch_words::{Lang, Text};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::document::LaterSheetOptions;
use super::input::{self, File, Page, Query, has_type};
use crate::Server;
use crate::failure::{Answer, Failure, Language};

/// A free-for-all has a pair for every two of its entrants, which no body limit bounds.
const MAX_PREDICTIONS: usize = 100_000;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(rate))
        .routes(routes!(compare))
        .routes(routes!(explain))
        .routes(routes!(odds))
        .routes(routes!(gap))
        .routes(routes!(list_systems))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SystemName {
    /// `auto` by default, or `ladder`, `elo`, `glicko2` or `weng-lin`.
    system: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GameRules {
    /// The rule set whose tiers and roles the files use.
    #[param(value_type = Option<String>)]
    rules: Option<RulesChoice>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct SystemSettings {
    /// A setting, as in `k=24` or `visible.pull=0.1`. Repeat it for each.
    set: Vec<String>,
    /// Keeps visible points on top of the ratings.
    visible: bool,
}

/// A system, from the query.
struct System(SystemChoice);

impl FromRequestParts<Server> for System {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut axum::http::request::Parts,
        server: &Server,
    ) -> Result<Self, Failure> {
        let Query(SystemName { system }) = Query::from_request_parts(parts, server).await?;
        let Query(SystemSettings { set, visible }) = Query::from_request_parts(parts, server).await?;
        Ok(Self(SystemChoice { system, set, visible }))
    }
}

/// A match file, with a roster whose tiers are the first guess at each player.
#[derive(ToSchema)]
#[allow(dead_code, reason = "only the document reads it")]
struct HistoryForm {
    matches: File,
    roster: Option<File>,
}

/// A history, from the body and the query.
struct History(HistoryInput);

impl FromRequest<Server> for History {
    type Rejection = Response;

    async fn from_request(request: Request, server: &Server) -> Result<Self, Response> {
        let (mut parts, body) = request.into_parts();
        let Query(GameRules { rules }) =
            Query::from_request_parts(&mut parts, server).await.map_err(Failure::into_response)?;
        let Query(sheet) =
            Query::from_request_parts(&mut parts, server).await.map_err(Failure::into_response)?;
        let interest = parts.extensions.get().cloned().unwrap_or_default();
        let mut history = HistoryInput { rules, sheet, interest, ..HistoryInput::default() };
        let is_form = has_type(&parts.headers, "multipart/form-data");
        let request = Request::from_parts(parts, body);
        if !is_form {
            history.matches = Document::new(
                Bytes::from_request(request, server).await.map_err(IntoResponse::into_response)?,
            );
            return Ok(Self(history));
        }
        let form = Multipart::from_request(request, server).await.map_err(IntoResponse::into_response)?;
        for (field, file) in input::files(form).await.map_err(Failure::into_response)? {
            match field.as_str() {
                "matches" => history.matches = file,
                "roster" => history.roster = Some(file),
                other => {
                    return Err(
                        Failure::unreadable(format!("unknown field `{}`", quoted(other))).into_response()
                    );
                }
            }
        }
        Ok(Self(history))
    }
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
#[utoipa::path(post, path = "/rate", params(SystemName, GameRules, SheetOptions, Page, SystemSettings, RateQuery, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"))), responses((status = OK, body = Ratings)))]
async fn rate(
    State(server): State<Server>,
    Language(lang): Language,
    System(system): System,
    Query(page): Query<Page>,
    Query(RateQuery { predictions }): Query<RateQuery>,
    History(history): History,
) -> Answer<Ratings> {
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
#[utoipa::path(post, path = "/compare", params(CompareQuery, GameRules, SheetOptions, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"))), responses((status = OK, body = Comparison)))]
async fn compare(
    State(server): State<Server>,
    Language(lang): Language,
    Query(query): Query<CompareQuery>,
    History(history): History,
) -> Answer<Comparison> {
    let lane = server.work.for_rating(&history);
    let request = CompareRequest {
        history,
        systems: query.system,
        set: query.set,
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
#[utoipa::path(post, path = "/explain", params(ExplainQuery, SystemName, SystemSettings, GameRules, SheetOptions, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"))), responses((status = OK, body = Explanation)))]
async fn explain(
    State(server): State<Server>,
    Language(lang): Language,
    System(system): System,
    Query(ExplainQuery { player, label }): Query<ExplainQuery>,
    History(history): History,
) -> Answer<Explanation> {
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
#[utoipa::path(post, path = "/odds", params(OddsQuery, SystemName, SystemSettings, GameRules, SheetOptions, LaterSheetOptions), request_body(content((File = "application/octet-stream"), (HistoryForm = "multipart/form-data"))), responses((status = OK, body = Odds)))]
async fn odds(
    State(server): State<Server>,
    Language(lang): Language,
    System(system): System,
    Query(OddsQuery { gaps, uncertainty }): Query<OddsQuery>,
    History(history): History,
) -> Answer<Odds> {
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
