//! Import and export.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{AppendHeaders, IntoResponse, Response};
use evenmatch_app::{
    Answers, Export, ExportAll, FileKind, Import, Imported, Linking, Period, Restore, Restored, Sheet,
};
use evenmatch_ops::Document;
use evenmatch_ops::rating::SheetOptions;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::document::{LaterSheetOptions, LeagueNumber};
use super::input::{self, File, Query};
use crate::Server;
use crate::access::{Allowed, Client};
use crate::failure::{Answer, Failure};

/// A long game's replay has about 30 MB.
const MAX_IMPORT_BYTES: usize = 64_000_000;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(import))
        .routes(routes!(restore_export))
        .layer(DefaultBodyLimit::max(MAX_IMPORT_BYTES))
        .routes(routes!(export))
        .routes(routes!(export_all))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ImportQuery {
    /// What the sheets hold, if their content does not say.
    kind: Option<FileKind>,
    /// What to do with names that look like known players'.
    links: Option<Linking>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct PlanQuery {
    /// Only gives the plan, with any questions. Without it, an import that has a question is refused.
    dry_run: bool,
    /// How many minutes the group's clocks are ahead of UTC. It says which taps a sheet's date can mean.
    utc_offset: i16,
}

#[derive(ToSchema)]
#[allow(dead_code, reason = "only the document reads it")]
struct Upload {
    files: Vec<File>,
}

/// Import rosters, match sheets, replays, Riot's JSON or an export: all of them, or none
#[utoipa::path(post, path = "/leagues/{league}/import", params(ImportQuery, SheetOptions, LeagueNumber, Answers, PlanQuery, LaterSheetOptions), request_body(content = Upload, content_type = "multipart/form-data"), responses((status = OK, body = Imported)))]
async fn import(
    State(server): State<Server>,
    Allowed(permit): Allowed<Import>,
    Query(ImportQuery { kind, links }): Query<ImportQuery>,
    Query(sheet): Query<SheetOptions>,
    Query(answers): Query<Answers>,
    Query(PlanQuery { dry_run, utc_offset }): Query<PlanQuery>,
    form: Multipart,
) -> Answer<Imported> {
    let answers = Answers { links: links.unwrap_or_default(), ..answers };
    let files: Vec<_> = input::files(form).await?.into_iter().map(|(_, file)| file).collect();
    let lane = server.work.for_importing(&files);
    imported(lane.run(permit.run(Import { files, kind, sheet, answers, utc_offset, dry_run })).await?)
}

pub(super) fn imported(report: Imported) -> Answer<Imported> {
    report.refusal().map_or_else(|| Ok(Json(report)), |problem| Err(problem.into()))
}

/// Restore every league of an export, all or none
///
/// Anyone but the local organiser gets new leagues, each with its organiser's link.
#[utoipa::path(post, path = "/restore", request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = Restored)))]
async fn restore_export(
    State(server): State<Server>,
    client: Client,
    request: Request,
) -> Result<Response, Failure> {
    // As for an import, a refusal comes before the upload.
    server.app.check_room(&client.caller().actor, 1).await?;
    let export = match Bytes::from_request(request, &server).await {
        Ok(bytes) => Document::new(bytes),
        Err(refusal) => return Ok(refusal.into_response()),
    };
    let lane = server.work.for_importing([&export]);
    let restored = lane.run(client.run(Restore { export, dry_run: false })).await?;
    let cookies: Vec<_> =
        restored.leagues.iter().filter_map(|league| client.remember_organiser(&league.created)).collect();
    Ok((AppendHeaders(cookies), Json(restored)).into_response())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ExportQuery {
    /// One table as CSV. By default the whole league comes as JSON.
    table: Option<Sheet>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TableSeason {
    /// The season that the table is of. By default all time.
    season: Option<String>,
}

/// Export the league as JSON, or one table as CSV
#[utoipa::path(get, path = "/leagues/{league}/export", params(ExportQuery, LeagueNumber, TableSeason), responses((status = OK, content((Object = "application/json"), (String = "text/csv")))))]
async fn export(
    State(server): State<Server>,
    Allowed(permit): Allowed<Export>,
    Query(ExportQuery { table }): Query<ExportQuery>,
    Query(TableSeason { season }): Query<TableSeason>,
) -> Result<Response, Failure> {
    let period = season.map(|season| Period { season: Some(season) });
    let content = server.work.bulk.run(permit.run(Export { table, period })).await?;
    Ok(match table {
        Some(sheet) => download("text/csv; charset=utf-8", &format!("{sheet:?}.csv").to_lowercase(), content),
        None => download("application/json", "league.json", content),
    })
}

/// Export every league that the caller organises
#[utoipa::path(get, path = "/export", responses((status = OK, body = Object)))]
async fn export_all(State(server): State<Server>, client: Client) -> Result<Response, Failure> {
    Ok(download("application/json", "leagues.json", server.work.bulk.run(client.run(ExportAll)).await?))
}

fn download(kind: &str, name: &str, content: String) -> Response {
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], content)
        .into_response()
}
