//! The TeamMatch exchange, with its own keys and words, for the front ends that already speak it.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderValue, Method, StatusCode, header};
use evenmatch_balance::{Listing, Options, Outcome, Points, Team, balance, evaluate};
use evenmatch_import::roster::Vocabulary;
use evenmatch_import::roster::teammatch::{Mode, Request};
use evenmatch_report::Lang;
use evenmatch_report::balance::{Balanced, role_name};
use serde::Serialize;
use serde_json::{Number, Value};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::csrf::CsrfLayer;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::roster::lane_for;
use super::{Routes, random_seed, rules};
use crate::failure::{Answer, Failure, Language};
use crate::{Origin, Server};

/// The only route that another site's page may call. It takes no cookie, and stores nothing.
pub(super) fn routes(origins: &[Origin]) -> Routes {
    let trust =
        |layer: CsrfLayer, origin: &Origin| layer.clone().add_trusted_origin(&origin.0).unwrap_or(layer);
    let allowed =
        AllowOrigin::list(origins.iter().filter_map(|origin| HeaderValue::from_str(&origin.0).ok()));
    let cors = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::POST])
        .allow_headers([header::CONTENT_TYPE]);
    Routes::new().routes(routes!(teammatch)).layer(origins.iter().fold(CsrfLayer::new(), trust)).layer(cors)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeamMatch {
    message: &'static str,
    red_team: TeamMatchTeam,
    blue_team: TeamMatchTeam,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeamMatchTeam {
    /// In role order.
    players: Vec<TeamMatchPlayer>,
    #[schema(value_type = f64)]
    total_rank_score: Option<Number>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeamMatchPlayer {
    /// As it was sent.
    id: Value,
    game_name: String,
    /// With the role's bonus.
    #[serde(rename = "RankScore")]
    #[schema(value_type = f64)]
    rank_score: Option<Number>,
    /// In Korean.
    position: String,
}

/// The exchange writes whole scores without a decimal point.
fn score(points: Points) -> Option<Number> {
    let points = points.to_f64();
    if points.fract() == 0.0 { Some((points as i64).into()) } else { Number::from_f64(points) }
}

/// Split ten players, in the TeamMatch exchange
///
/// The request is `{"mode", "players": [{"id", "gameName", "RankScore", "position"}]}`. The mode is
/// `blance`, `balance` or `random`, and a position is `top`, `jug`, `mid`, `ad` or `sup`.
#[utoipa::path(post, path = "/teammatch", request_body = Object, responses((status = OK, body = TeamMatch)))]
async fn teammatch(State(server): State<Server>, Language(lang): Language, body: Bytes) -> Answer<TeamMatch> {
    lane_for(&server, &body).compute(move || split(&body, lang)).await.map(Json)
}

fn split(body: &[u8], lang: Lang) -> Result<TeamMatch, Failure> {
    let rules = &*rules::load(Some("teammatch"))?;
    let bad = |error| Failure::bad("bad-roster", &error);
    let request = Request::parse(&evenmatch_import::file::decode(body)).map_err(bad)?;
    let seats = 2 * rules.team_size().unwrap_or_default();
    if request.players.len() > seats {
        // The exchange has no way to say who sits out.
        return Err(Failure::quoting("too-many", seats));
    }
    let lobby = &request.roster(&Vocabulary::new(rules)).map_err(bad)?.lobby();
    let (mut options, mut searched) = (Options::default(), lobby.clone());
    (options.listing, options.seed) = (Listing::Top(1), random_seed());
    if request.mode == Mode::Random {
        // The fairest split of random scores is a random one among those that are valid.
        for player in &mut searched.players {
            player.points = Points::new((random_seed() % 10_000) as f64 / 100.0).unwrap_or_default();
        }
    }
    let bad_lobby = |error| Failure::bad("bad-lobby", &error);
    let outcome = &balance(rules, &searched, &options).map_err(bad_lobby)?;
    if let Outcome::NoSplit(none) = outcome {
        let balanced =
            Balanced { rules, lobby, outcome, seed: options.seed, roster: None, win_chances: &[], lang };
        return Err(Failure::quoting("no-split", balanced.conflict(&none.conflict))
            .status(StatusCode::UNPROCESSABLE_ENTITY));
    }
    let seats = |team: &Team| team.seats.iter().map(|seat| (seat.player, seat.role)).collect();
    let teams: Vec<_> = outcome.splits()[0].teams.iter().map(seats).collect();
    let split = evaluate(rules, lobby, &teams).map_err(bad_lobby)?;
    let [blue_team, red_team] = [0, 1].map(|side| {
        let players = split.teams[side].seats.iter().map(|seat| TeamMatchPlayer {
            id: request.players[seat.player.0].id.clone(),
            game_name: lobby[seat.player].name.clone(),
            rank_score: score(seat.strength),
            position: seat.role.map_or("", |role| role_name(rules, role, Lang::Ko)).to_owned(),
        });
        TeamMatchTeam { players: players.collect(), total_rank_score: score(split.teams[side].strength) }
    });
    Ok(TeamMatch { message: "밸런스 팀 생성 완료", red_team, blue_team })
}
