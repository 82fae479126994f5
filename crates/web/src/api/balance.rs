//! Fair teams for a roster, with no league.

use std::borrow::Cow;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, header};
use evenmatch_app::{Lean, NextGame};
use evenmatch_balance::{Listing, Options, Outcome, PlayerId, RoleId, Rules, Solution, evaluate};
use evenmatch_import::roster::{self, Roster, Vocabulary};
use evenmatch_report::Lang;
use evenmatch_report::balance::Balanced;
use evenmatch_report::balance::view::{BalanceView, SplitView};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::roster::{RosterPlayer, find, from_rows, lane_for, role, usual_rules};
use super::{File, Routes, random_seed, rules};
use crate::Server;
use crate::failure::{Answer, Failure, Language};

const MAX_TOP: usize = 20;
const MAX_EARLIER: usize = 100;
/// A lobby up to this size is searched to its end in a few milliseconds.
pub(super) const QUICK_PLAYERS: usize = 12;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(balance)).routes(routes!(evaluate_teams))
}

/// A roster, and how to split it.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = RosterBalanceRequest)]
struct Request {
    /// A roster as text, in any form that people write.
    roster: Option<String>,
    /// Or else the players as rows.
    players: Option<Vec<RosterPlayer>>,
    /// The name of a built-in rule set, or TOML. By default `lol`.
    rules: Option<String>,
    /// By default as many as there are players for.
    teams: Option<usize>,
    /// For games without roles.
    team_size: Option<usize>,
    /// How many splits: 3 by default, and 20 at most.
    top: Option<usize>,
    lean: Option<Lean>,
    /// Gives each team one of the strongest players.
    split_best: bool,
    /// By default it is random.
    seed: Option<u64>,
    /// The evening's earlier games, oldest first: each is a split as this route gave it.
    #[schema(value_type = Vec<Object>)]
    after: Vec<serde_json::Value>,
    next_game: NextGame,
}

/// For a body that is a file.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Choices {
    rules: Option<String>,
    teams: Option<usize>,
    team_size: Option<usize>,
    top: Option<usize>,
    lean: Option<Lean>,
    seed: Option<u64>,
}

/// The JSON of `evenmatch balance`, with text for a chat.
#[derive(Serialize, ToSchema)]
struct Balance {
    #[serde(flatten)]
    view: BalanceView,
    /// Each split as short text for Discord or KakaoTalk.
    chats: Vec<String>,
}

struct Job {
    rules: Cow<'static, Rules>,
    roster: Roster,
    options: Options,
}

/// Split a roster into fair teams
///
/// The body is JSON, or else a roster file with the choices in the query. A roster with no valid
/// split is no error: `splits` is empty, and `conflict` says why.
#[utoipa::path(post, path = "/balance", params(Choices), request_body(content((Request = "application/json"), (File = "application/octet-stream"))), responses((status = OK, body = Balance)))]
async fn balance(
    State(server): State<Server>,
    Language(lang): Language,
    Query(choices): Query<Choices>,
    headers: HeaderMap,
    body: Bytes,
) -> Answer<Balance> {
    let is_json = headers
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"application/json"));
    // A small lobby is searched in the same turn that reads it.
    let lane = lane_for(&server, &body);
    let read = move || {
        let job = Job::read(choices, is_json, &body)?;
        Ok(if job.roster.entries.len() <= QUICK_PLAYERS { Ok(job.run(lang)?) } else { Err(job) })
    };
    match lane.compute(read).await? {
        Ok(balance) => Ok(Json(balance)),
        Err(job) => server.work.search.compute(move || job.run(lang)).await.map(Json),
    }
}

pub(super) fn check_top(top: Option<usize>) -> Result<(), Failure> {
    top.is_none_or(|top| (1..=MAX_TOP).contains(&top))
        .then_some(())
        .ok_or_else(|| Failure::quoting("bad-top", MAX_TOP))
}

impl Job {
    fn read(query: Choices, is_json: bool, body: &[u8]) -> Result<Self, Failure> {
        let parse = || serde_json::from_slice(body).map_err(|error| Failure::quoting("bad-request", error));
        let request: Request = if is_json { parse()? } else { Request::default() };
        let text = request.roster.as_ref().map(String::as_bytes).or((!is_json).then_some(body));
        let mut rules = rules::load(request.rules.or(query.rules).as_deref().or(text.and_then(usual_rules)))?;
        if let Some(lean) = request.lean.or(query.lean) {
            rules.to_mut().lean(lean.into());
        }
        let roster = match (text, &request.players) {
            (Some(text), None) => {
                roster::read(text, &rules).map_err(|error| Failure::bad("bad-roster", &error))?
            }
            (None, Some(players)) => from_rows(players, &rules)?,
            _ => return Err(Failure::new(axum::http::StatusCode::BAD_REQUEST, "one-roster")),
        };
        let (mut options, top) = (Options::default(), request.top.or(query.top));
        check_top(top)?;
        if request.after.len() > MAX_EARLIER {
            return Err(Failure::quoting("too-many", MAX_EARLIER));
        }
        (options.teams, options.team_size) =
            (request.teams.or(query.teams), request.team_size.or(query.team_size));
        (options.listing, options.split_best) =
            (top.map(Listing::Top).unwrap_or_default(), request.split_best);
        (options.seed, options.next_game) =
            (request.seed.or(query.seed).unwrap_or_else(random_seed), request.next_game.into());
        for split in request.after {
            let earlier = serde_json::json!({ "splits": [split] }).to_string();
            let games = evenmatch_import::earlier::read(earlier.as_bytes(), &rules);
            options.earlier.extend(games.map_err(|error| Failure::bad("bad-earlier-game", &error))?);
        }
        Ok(Self { rules, roster, options })
    }

    fn run(self, lang: Lang) -> Result<Balance, Failure> {
        let (rules, lobby) = (&*self.rules, &self.roster.lobby());
        let outcome = &evenmatch_balance::balance(rules, lobby, &self.options)
            .map_err(|error| Failure::bad("bad-lobby", &error))?;
        let balanced = Balanced {
            rules,
            lobby,
            outcome,
            seed: self.options.seed,
            roster: Some(&self.roster),
            win_chances: &[],
            lang,
        };
        let chats = outcome.splits().iter().map(|split| balanced.chat_of(split, None)).collect();
        Ok(Balance { view: balanced.view(), chats })
    }
}

/// Teams that were made by hand.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Seating {
    players: Vec<RosterPlayer>,
    rules: Option<String>,
    lean: Option<Lean>,
    /// Whoever is in none sits out.
    teams: Vec<Vec<NamedSeat>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NamedSeat {
    name: String,
    role: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Evaluated {
    split: SplitView,
    chat: String,
}

/// Measure teams that were made by hand
#[utoipa::path(post, path = "/evaluate", request_body = Seating, responses((status = OK, body = Evaluated)))]
async fn evaluate_teams(
    State(server): State<Server>,
    Language(lang): Language,
    Json(seating): Json<Seating>,
) -> Answer<Evaluated> {
    let lane = if seating.players.len() <= 50 { &server.work.quick } else { &server.work.search };
    let measure = move || {
        let mut rules = rules::load(seating.rules.as_deref())?;
        seating.lean.into_iter().for_each(|lean| rules.to_mut().lean(lean.into()));
        let (rules, roster) = (&*rules, from_rows(&seating.players, &rules)?);
        if seating.teams.iter().map(Vec::len).sum::<usize>() > roster.entries.len() {
            return Err(Failure::quoting("too-many", roster.entries.len()));
        }
        let (vocabulary, lobby) = (Vocabulary::new(rules), &roster.lobby());
        let seat = |seat: &NamedSeat| -> Result<(PlayerId, Option<RoleId>), Failure> {
            Ok((
                find(&roster, &seat.name)?,
                seat.role.as_deref().map(|word| role(word, rules, &vocabulary)).transpose()?,
            ))
        };
        let teams: Vec<Vec<_>> =
            seating.teams.iter().map(|team| team.iter().map(seat).collect()).collect::<Result<_, _>>()?;
        let split = evaluate(rules, lobby, &teams).map_err(|error| Failure::bad("bad-seating", &error))?;
        let outcome = &Outcome::Balanced(
            Solution::from_splits(vec![split.clone()], false).expect("there is one split"),
        );
        let balanced =
            Balanced { rules, lobby, outcome, seed: 0, roster: Some(&roster), win_chances: &[], lang };
        Ok(Json(Evaluated { split: balanced.split_view(&split, None), chat: balanced.chat_of(&split, None) }))
    };
    lane.compute(measure).await
}
