//! Import and export.

use axum::Json;
use axum::extract::{DefaultBodyLimit, Multipart, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use evenmatch_app::{FileKind, ImportFile, ImportOptions, Imported, Linking, Period, Sheet, Source};
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::sheet::SheetQuery;
use super::{File, Routes};
use crate::Server;
use crate::access::Organiser;
use crate::failure::{Failure, Language};

/// A long game's replay has about 30 MB.
const MAX_IMPORT_BYTES: usize = 64_000_000;
const MAX_FILES: usize = 200;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(import))
        .layer(DefaultBodyLimit::max(MAX_IMPORT_BYTES))
        .routes(routes!(export))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ImportQuery {
    /// What the sheets hold, if their content does not say.
    kind: Option<FileKind>,
    /// What to do with Riot IDs that look like tonight's players under other names.
    links: Option<Linking>,
}

#[derive(ToSchema)]
#[allow(dead_code, reason = "only the document reads it")]
struct Upload {
    files: Vec<File>,
}

/// Import rosters, match sheets, replays, Riot's JSON or an export: all of them, or none
#[utoipa::path(post, path = "/leagues/{league}/import", params(ImportQuery, SheetQuery), request_body(content = Upload, content_type = "multipart/form-data"), responses((status = OK, body = Imported)))]
async fn import(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Language(lang): Language,
    Query(query): Query<ImportQuery>,
    Query(sheet): Query<SheetQuery>,
    mut form: Multipart,
) -> Result<Json<Imported>, Response> {
    let sheet = sheet.options().map_err(Failure::into_response)?;
    // The turn comes first, so that uploads cannot pile up in memory.
    let turn = server.work.bulk.turn().await.map_err(Failure::into_response)?;
    let mut files = Vec::new();
    while let Some(field) = form.next_field().await.map_err(IntoResponse::into_response)? {
        if files.len() == MAX_FILES {
            return Err(Failure::quoting("too-many", MAX_FILES).into_response());
        }
        let name = field.file_name().unwrap_or_default().to_owned();
        files.push(ImportFile {
            name,
            bytes: field.bytes().await.map_err(IntoResponse::into_response)?.into(),
        });
    }
    let options = ImportOptions { kind: query.kind, linking: query.links.unwrap_or_default(), sheet };
    let app = server.app.clone();
    let imported = turn.run(async move { app.import(league, files, options, Timestamp::now()).await }).await;
    let imported = imported.map_err(Failure::into_response)?;
    // One replay is tonight's result, and more are an archive.
    if let Some(number) = imported.last_match.filter(|_| imported.matches_added == 1)
        && let Ok(game) = server.app.game(league, number).await
        && game.source == Source::Riot
    {
        super::matches::announce(&server, league, game, lang);
    }
    Ok(Json(imported))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ExportQuery {
    /// One table as CSV. By default the whole league comes as JSON.
    table: Option<Sheet>,
}

/// Export the league as JSON, or one table as CSV
#[utoipa::path(get, path = "/leagues/{league}/export", params(ExportQuery), responses((status = OK, content((Object = "application/json"), (String = "text/csv")))))]
async fn export(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Query(ExportQuery { table }): Query<ExportQuery>,
) -> Result<Response, Failure> {
    let app = server.app.clone();
    let write = async move {
        match table {
            Some(sheet) => app.csv(league, sheet, &Period::AllTime).await,
            None => app.export(Some(league)).await,
        }
    };
    let (kind, name) = match table {
        Some(sheet) => ("text/csv; charset=utf-8", format!("{sheet:?}.csv").to_lowercase()),
        None => ("application/json", "league.json".to_owned()),
    };
    let headers =
        [(CONTENT_TYPE, kind.to_owned()), (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    Ok((headers, server.work.bulk.run(write).await?).into_response())
}
