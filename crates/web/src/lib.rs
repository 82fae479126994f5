//! The pages and the JSON API.
//!
//! A server keeps nothing that matters, so any number of them can share one database.

mod access;
mod api;
mod assets;
mod connections;
mod failure;
mod guard;
mod intake;
mod work;

use std::io;
use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use evenmatch_app::App;
use evenmatch_ops::{Host, Interest, Limits};
use evenmatch_words::{Catalog, catalog};
use tokio::net::TcpListener;

pub use crate::access::LocalKey;
pub use crate::api::bot::{BotState, BotSwitch, BotView};
use crate::failure::Failure;
pub use crate::guard::Origin;

static WORDS: Catalog = catalog!("web");

/// What one request may ask of a balance.
const LIMITS: Limits =
    Limits { top: 20, games: 1000, search: Duration::from_secs(10), import_seats: Some(200_000) };

/// How a server is run.
pub struct Config {
    /// Makes whoever shows it on this computer the organiser of every league.
    pub local_key: Option<LocalKey>,
    /// The API requests a second for each client, with bursts of four times as many.
    pub rate_limit: Option<NonZeroU32>,
    /// Whether the last address in `X-Forwarded-For` is the client's.
    pub behind_proxy: bool,
    /// The sites whose pages may call the TeamMatch route.
    pub teammatch_origins: Vec<Origin>,
    /// How long a client may take over its headers, pause in a body or an answer, or leave a connection idle.
    pub patience: Duration,
    /// How many connections may be open. A further one takes the place of the one that is silent longest.
    pub connections: usize,
}

/// What every request can reach.
struct Shared {
    app: App,
    bot: Arc<dyn BotSwitch>,
    config: Config,
    work: work::Work,
    limiter: guard::Limiter,
}

type Server = Arc<Shared>;

fn host(interest: Interest) -> Host {
    let watched = interest.clone();
    let watcher = move |_| if watched.is_lost() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let entropy = getrandom::u64().unwrap_or_default();
    Host { entropy, limits: LIMITS, watcher: Some(Arc::new(watcher)), interest }
}

/// Serves until `stop` is ready, then lets the requests in hand finish.
pub async fn serve(
    listener: TcpListener,
    app: App,
    bot: Arc<dyn BotSwitch>,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let server = Arc::new(Shared {
        work: work::Work::new().map_err(io::Error::other)?,
        limiter: guard::Limiter::new(config.rate_limit),
        app,
        bot,
        config,
    });
    connections::serve(listener, router(&server), &server.config, stop).await;
    drop(tokio::time::timeout(connections::GRACE, server.app.close()).await);
    Ok(())
}

fn router(server: &Server) -> Router {
    let (api, document) = api::router(&server.config);
    let document = Arc::new(document);
    let routes = api
        .route("/api/openapi.json", get(async move || Json(&*document).into_response()))
        .route("/healthz", get(health))
        .fallback(assets::serve);
    guard::around(routes, server).with_state(server.clone())
}

/// Healthy means that the database answers.
async fn health(State(server): State<Server>) -> Result<Json<serde_json::Value>, Failure> {
    server.app.ping().await?;
    Ok(Json(serde_json::json!({ "status": "ok" })))
}

#[test]
fn a_search_stops_once_nobody_waits_for_it() {
    let interest = Interest::default();
    let roster: String = (1..=200).map(|number| format!("P{number},{}\n", number * number % 997)).collect();
    let request = serde_json::json!({ "roster": roster, "rules": "plain", "teams": 40, "seed": 1 });
    let search = || {
        let request: evenmatch_ops::balance::RosterBalanceRequest =
            serde_json::from_value(request.clone()).unwrap();
        let teams = request.read(&host(interest.clone())).unwrap().run().unwrap();
        teams.outcome.splits()[0].cost
    };
    let finished = search();
    interest.lose();
    assert!(search() > finished);
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
