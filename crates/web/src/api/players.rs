//! A league's players.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use evenmatch_app::{
    AddPlayer, EditPlayer, ErasePlayer, LeagueId, ListPlayers, MergePlayers, Period, PlayerChange,
    PlayerPage, PlayerView, Ranking, ReadPlayer, Who, measure_name, period_name,
};
use evenmatch_import::riot::Champion;
use evenmatch_ops::names::champion_name;
use evenmatch_report::chart::{Axis, Chart, Series};
use evenmatch_words::{Lang, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::input::{Page, Query};
use crate::WORDS;
use crate::access::Allowed;
use crate::failure::{Answer, Failure, Language};

type PlayerPath = Path<(LeagueId, u32)>;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_players, add_player))
        .routes(routes!(get_player, change_player, delete_player))
        .routes(routes!(add_alias))
        .routes(routes!(merge_players))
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
async fn list_players(Allowed(permit): Allowed<ListPlayers>, Query(page): Query<Page>) -> Answer<Players> {
    let mut players = permit.run(ListPlayers).await?;
    Ok(Json(Players { total: page.cut(&mut players), players }))
}

/// Add a player, who must have a name
#[utoipa::path(post, path = "/leagues/{league}/players", request_body = PlayerChange, responses((status = CREATED, body = PlayerView)))]
async fn add_player(
    Allowed(permit): Allowed<AddPlayer>,
    Json(details): Json<PlayerChange>,
) -> Result<(StatusCode, Json<PlayerView>), Failure> {
    Ok((StatusCode::CREATED, Json(permit.run(AddPlayer(details)).await?)))
}

#[derive(Serialize, ToSchema)]
struct PlayerDetails {
    #[serde(flatten)]
    page: PlayerPage,
    /// Their figure in the table, match by match, as SVG, once there are two matches.
    chart: Option<String>,
}

/// Read all about one player
#[utoipa::path(get, path = "/leagues/{league}/players/{player}", params(Period), responses((status = OK, body = PlayerDetails)))]
async fn get_player(
    Allowed(permit): Allowed<ReadPlayer>,
    Language(lang): Language,
    Path((_, player)): PlayerPath,
    Query(period): Query<Period>,
) -> Answer<PlayerDetails> {
    let page = permit.run(ReadPlayer { player: player.into(), period }).await?;
    Ok(Json(PlayerDetails { chart: points_chart(&page, lang), page }))
}

fn points_chart(page: &PlayerPage, lang: Lang) -> Option<String> {
    let [first, _, ..] = &page.history[..] else { return None };
    let points = [first.points.before].into_iter().chain(page.history.iter().map(|point| point.points.after));
    let [title, measure] = match page.ranking {
        Ranking::Rating => ["rating-history", "axis-rating"].map(|id| say!(WORDS, lang, id)),
        ranking => [ranking; 2].map(|ranking| measure_name(ranking, lang)),
    };
    let title = format!("{title} · {}", period_name(page.season.as_deref(), lang));
    let chart = Chart::new(title, Axis::whole(say!(WORDS, lang, "axis-match")), Axis::whole(measure));
    let series = Series::line("", (0..).map(f64::from).zip(points.map(|points| points as f64)));
    Some(chart.with(series).to_string())
}

/// Change a player's name, aliases, tier, roles and partners: all of that, or none
#[utoipa::path(patch, path = "/leagues/{league}/players/{player}", request_body = PlayerChange, responses((status = OK, body = PlayerView)))]
async fn change_player(
    Allowed(permit): Allowed<EditPlayer>,
    Path((_, player)): PlayerPath,
    Json(change): Json<PlayerChange>,
) -> Answer<PlayerView> {
    Ok(Json(permit.run(EditPlayer { player: player.into(), change }).await?))
}

/// Erase a player for good, leaving their seats nameless
#[utoipa::path(delete, path = "/leagues/{league}/players/{player}", responses((status = NO_CONTENT)))]
async fn delete_player(
    Allowed(permit): Allowed<ErasePlayer>,
    Path((_, player)): PlayerPath,
) -> Result<StatusCode, Failure> {
    permit.run(ErasePlayer(player.into())).await?;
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
    Allowed(permit): Allowed<EditPlayer>,
    Path((_, player)): PlayerPath,
    Json(Alias { name }): Json<Alias>,
) -> Answer<PlayerView> {
    let change = PlayerChange { add_aliases: vec![name], ..PlayerChange::default() };
    Ok(Json(permit.run(EditPlayer { player: player.into(), change }).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Merge {
    /// The one who becomes an alias.
    other: Who,
}

/// Make two players one, with this one's name and the matches of both
#[utoipa::path(post, path = "/leagues/{league}/players/{player}/merge", request_body = Merge, responses((status = OK, body = PlayerView)))]
async fn merge_players(
    Allowed(permit): Allowed<MergePlayers>,
    Path((_, player)): PlayerPath,
    Json(Merge { other }): Json<Merge>,
) -> Answer<PlayerView> {
    Ok(Json(permit.run(MergePlayers { keep: player.into(), other }).await?))
}

/// Give each champion's name in the caller's language, by its English one
#[utoipa::path(get, path = "/champions", responses((status = OK, body = BTreeMap<String, String>)))]
async fn list_champions(Language(lang): Language) -> Json<BTreeMap<String, String>> {
    Json(
        Champion::all()
            .map(|champion| (champion.name().to_owned(), champion_name(&champion, lang)))
            .collect(),
    )
}
