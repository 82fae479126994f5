//! The TeamMatch exchange, with its own keys and words, for the front ends that already speak it.

use evenmatch_balance::{Points, Team, evaluate};
use evenmatch_import::file;
use evenmatch_import::roster::Vocabulary;
use evenmatch_import::roster::teammatch::{Mode, Request};
use evenmatch_words::{Code, Lang, Result, problem};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde_json::{Number, Value};
use utoipa::ToSchema;

use super::{Search, Steering};
use crate::names::role_name;
use crate::rules::RulesChoice;
use crate::{Describe, Document, Host};

/// The exchange's answer.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TeamMatch {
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

/// Splits the ten players of the exchange's request.
pub fn run(request: &Document, host: &Host) -> Result<TeamMatch> {
    let rules = &RulesChoice::Name("teammatch".to_owned()).load()?;
    let bad_roster = |fault| request.problem(Code::BadRoster, &fault);
    let request = Request::parse(&file::decode(&request.bytes)).map_err(bad_roster)?;
    let seats = 2 * rules.team_size().unwrap_or_default();
    if request.players.len() > seats {
        // The exchange has no way to say who sits out.
        return Err(problem!(TooMany, limit = seats));
    }
    let roster = request.roster(&Vocabulary::new(rules)).map_err(bad_roster)?;
    let mut search =
        Search::new(rules.clone(), roster, &Steering { top: Some(1), ..Steering::default() }, host)?;
    let lobby = &search.lobby.clone();
    if request.mode == Mode::Random {
        // The fairest split of random scores is a random one among those that are valid.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(host.entropy);
        for player in &mut search.lobby.players {
            player.points = Points::new(rng.random_range(0.0..100.0)).unwrap_or_default();
        }
    }
    let found = search.run()?;
    if let Some(problem) = found.no_split() {
        return Err(problem);
    }
    let seats = |team: &Team| team.seats.iter().map(|seat| (seat.player, seat.role)).collect();
    let teams: Vec<_> = found.outcome.splits()[0].teams.iter().map(seats).collect();
    let split = evaluate(rules, lobby, &teams).map_err(|fault| fault.problem(Code::BadLobby))?;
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
