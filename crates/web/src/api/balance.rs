//! Rosters and fair teams, with no league.

use axum::body::Bytes;
use axum::extract::{RawQuery, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use evenmatch_ops::balance::{RosterBalanceRequest, Search, Seating, Steering};
use evenmatch_ops::draft::{DraftRequest, Drafted};
use evenmatch_ops::roster::{ReadRoster, RosterRequest};
use evenmatch_ops::rules::RulesChoice;
use evenmatch_ops::{Document, Interest};
use evenmatch_report::balance::{Balance, Evaluated};
use evenmatch_words::Lang;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use super::input::{File, Query, has_type, json_over_query};
use crate::failure::{Answer, Failure, Language};
use crate::work::is_read_instantly;
use crate::{Server, host};

/// Teams of up to this many players in all are measured in a few milliseconds.
const QUICK_SEATS: usize = 50;
/// Room for three splits of ten players.
const USUAL_ANSWER_BYTES: usize = 8192;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(read_roster))
        .routes(routes!(balance))
        .routes(routes!(evaluate_teams))
        .routes(routes!(draft))
}

#[derive(Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RulesQuery {
    /// A built-in rule set, or TOML. By default `lol`, or `teammatch` for that exchange's JSON.
    #[param(value_type = Option<String>)]
    rules: Option<RulesChoice>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub(super) struct RosterColumns {
    /// What a sheet's headers mean, such as `name=Spieler,tier=Stärke`. `#3` is the third column.
    #[serde(deserialize_with = "evenmatch_ops::between_commas")]
    #[param(value_type = Option<String>)]
    pub(super) column: Vec<String>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct KnownNames {
    /// The name of someone who is known to play, and which is then read whole. Repeat it for each.
    known: Vec<String>,
}

/// Read a roster in any form, and show how each line was taken
#[utoipa::path(post, path = "/roster", params(RulesQuery, RosterColumns, KnownNames), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = ReadRoster)))]
async fn read_roster(
    State(server): State<Server>,
    Language(lang): Language,
    Query(RulesQuery { rules }): Query<RulesQuery>,
    Query(RosterColumns { column }): Query<RosterColumns>,
    Query(KnownNames { known }): Query<KnownNames>,
    body: Bytes,
) -> Answer<ReadRoster> {
    let lane = server.work.for_reading(&body);
    let request =
        RosterRequest { roster: Document { known, ..Document::new(body) }.with_columns(&column)?, rules };
    lane.compute(move || request.run(lang.into())).await.map(Json)
}

#[derive(Serialize)]
struct BalanceQuery {
    rules: Option<RulesChoice>,
    #[serde(flatten)]
    steering: Steering,
}

enum Progress {
    Done(Vec<u8>),
    NeedsATurn { search: Box<Search>, is_quick: bool },
}

/// Split a roster into fair teams
///
/// The body is JSON, or else a roster file with the choices in the query. A roster with no valid
/// split is no error: `splits` is empty, and `conflict` says why.
#[utoipa::path(post, path = "/balance", params(RulesQuery, Steering, RosterColumns), request_body(content((RosterBalanceRequest = "application/json"), (File = "application/octet-stream"))), responses((status = OK, body = Balance)))]
#[allow(clippy::too_many_arguments, reason = "each is an extractor")]
async fn balance(
    State(server): State<Server>,
    Language(lang): Language,
    Extension(interest): Extension<Interest>,
    RawQuery(raw_query): RawQuery,
    Query(RulesQuery { rules }): Query<RulesQuery>,
    Query(RosterColumns { column }): Query<RosterColumns>,
    Query(steering): Query<Steering>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, Failure> {
    let is_json = has_type(&headers, "application/json");
    let lane = server.work.for_reading(&body);
    let is_read_here = is_read_instantly(raw_query.as_deref(), &body);
    let start = move || -> Result<Progress, Failure> {
        let mut request: RosterBalanceRequest = if is_json {
            json_over_query(&body, raw_query.map(|_| BalanceQuery { rules, steering }))?
        } else {
            RosterBalanceRequest { roster: Some(Document::new(body)), rules, steering, ..Default::default() }
        };
        request.roster = request.roster.map(|roster| roster.with_columns(&column)).transpose()?;
        let search = request.read(&host(interest))?;
        let is_quick = Search::is_quick(search.lobby.players.len(), &request.steering);
        // A small lobby is searched where it is read.
        if is_quick && (!is_read_here || search.is_instant()) {
            return Ok(Progress::Done(run(search, lang)?));
        }
        Ok(Progress::NeedsATurn { search: Box::new(search), is_quick })
    };
    let progress = if is_read_here { start()? } else { lane.compute(start).await? };
    let json = match progress {
        Progress::Done(json) => json,
        Progress::NeedsATurn { search, is_quick } => {
            server.work.for_searching(is_quick).compute(move || run(*search, lang)).await?
        }
    };
    Ok(([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], json).into_response())
}

/// Gives JSON, so that the answer's many small parts are freed by the thread that made them.
fn run(search: Search, lang: Lang) -> evenmatch_words::Result<Vec<u8>> {
    let balance = Balance::of(&search.run()?, lang);
    let mut json = Vec::with_capacity(USUAL_ANSWER_BYTES);
    serde_json::to_writer(&mut json, &balance).expect("a view is plain data");
    Ok(json)
}

/// Measure teams that were made by hand
#[utoipa::path(post, path = "/evaluate", request_body = Seating, responses((status = OK, body = Evaluated)))]
async fn evaluate_teams(
    State(server): State<Server>,
    Language(lang): Language,
    Json(seating): Json<Seating>,
) -> Answer<Evaluated> {
    let lane = match &seating.roster {
        Some(roster) => server.work.for_reading(&roster.bytes),
        None => server.work.for_searching(seating.players.len() <= QUICK_SEATS),
    };
    let teams = lane.compute(move || seating.run()).await?;
    Ok(Json(Evaluated::of(&teams, lang)))
}

/// Show a captains' draft after some picks
///
/// Nothing is kept. Send the same request with one more pick to go on, or one fewer to take it back.
#[utoipa::path(post, path = "/draft", request_body = DraftRequest, responses((status = OK, body = Drafted)))]
async fn draft(State(server): State<Server>, Json(request): Json<DraftRequest>) -> Answer<Drafted> {
    server.work.search.compute(move || request.run()).await.map(Json)
}
