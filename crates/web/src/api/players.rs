//! A league's players.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use evenmatch_app::{LeagueId, PlayerChange, PlayerPage, PlayerView};
use evenmatch_import::riot::Champion;
use evenmatch_report::chart::{Axis, Chart, Series};
use evenmatch_report::{Localize, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::standings::Season;
use super::{Page, Routes};
use crate::access::{Member, Organiser};
use crate::failure::{Answer, Failure, Language};
use crate::{Server, WORDS};

type PlayerPath = Path<(LeagueId, u32)>;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_players, add_player))
        .routes(routes!(get_player, change_player, delete_player))
        .routes(routes!(add_alias))
        .routes(routes!(list_champions))
}

#[derive(Serialize, ToSchema)]
struct Players {
    /// In the order in which they joined.
    players: Vec<PlayerView>,
    /// How many there are, over all pages.
    total: usize,
}

/// List the players
#[utoipa::path(get, path = "/leagues/{league}/players", params(Page), responses((status = OK, body = Players)))]
async fn list_players(
    State(server): State<Server>,
    Member(league, _): Member,
    Query(page): Query<Page>,
) -> Answer<Players> {
    let mut players = server.app.players(league).await?;
    Ok(Json(Players { total: page.cut(&mut players), players }))
}

/// Add a player, who must have a name
#[utoipa::path(post, path = "/leagues/{league}/players", request_body = PlayerChange, responses((status = CREATED, body = PlayerView)))]
async fn add_player(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Json(mut details): Json<PlayerChange>,
) -> Result<(StatusCode, Json<PlayerView>), Failure> {
    let name = details.name.take().unwrap_or_default();
    Ok((StatusCode::CREATED, Json(server.app.add_player(league, &name, &details).await?)))
}

#[derive(Serialize, ToSchema)]
struct PlayerDetails {
    #[serde(flatten)]
    page: PlayerPage,
    /// The rating history as SVG, once there are two matches.
    chart: Option<String>,
}

/// Read all about one player
#[utoipa::path(get, path = "/leagues/{league}/players/{player}", params(Season), responses((status = OK, body = PlayerDetails)))]
async fn get_player(
    State(server): State<Server>,
    Member(league, _): Member,
    Language(lang): Language,
    Path((_, player)): PlayerPath,
    Query(season): Query<Season>,
) -> Answer<PlayerDetails> {
    let page = server.app.player(league, &player.into(), &season.period()).await?;
    let chart = (page.history.len() > 1).then(|| {
        let ratings = [page.history[0].rating - page.history[0].change]
            .into_iter()
            .chain(page.history.iter().map(|own| own.rating));
        let (x, y) =
            (Axis::whole(say!(WORDS, lang, "axis-match")), Axis::number(say!(WORDS, lang, "axis-rating")));
        Chart::new(say!(WORDS, lang, "rating-history"), x, y)
            .with(Series::line("", (0..).map(f64::from).zip(ratings)))
            .to_string()
    });
    Ok(Json(PlayerDetails { page, chart }))
}

/// Rename a player, or change their tier, roles or partners
#[utoipa::path(patch, path = "/leagues/{league}/players/{player}", request_body = PlayerChange, responses((status = OK, body = PlayerView)))]
async fn change_player(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, player)): PlayerPath,
    Json(change): Json<PlayerChange>,
) -> Answer<PlayerView> {
    Ok(Json(server.app.change_player(league, &player.into(), &change).await?))
}

/// Erase a player for good, leaving their seats nameless
#[utoipa::path(delete, path = "/leagues/{league}/players/{player}", responses((status = NO_CONTENT)))]
async fn delete_player(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, player)): PlayerPath,
) -> Result<StatusCode, Failure> {
    server.app.delete_player(league, &player.into()).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Alias {
    /// A Riot ID or a nickname. If it is another player's, the two are merged.
    name: String,
}

/// Count another account or nickname as this player
#[utoipa::path(post, path = "/leagues/{league}/players/{player}/aliases", request_body = Alias, responses((status = OK, body = PlayerView)))]
async fn add_alias(
    State(server): State<Server>,
    Organiser(league): Organiser,
    Path((_, player)): PlayerPath,
    Json(alias): Json<Alias>,
) -> Answer<PlayerView> {
    Ok(Json(server.app.add_alias(league, &player.into(), &alias.name).await?))
}

/// Give each champion's name in the caller's language, by its English one
#[utoipa::path(get, path = "/champions", responses((status = OK, body = BTreeMap<String, String>)))]
async fn list_champions(Language(lang): Language) -> Json<BTreeMap<String, String>> {
    Json(Champion::all().map(|champion| (champion.name().to_owned(), champion.localize(lang))).collect())
}
