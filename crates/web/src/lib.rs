//! The pages and the JSON API.
//!
//! A server keeps nothing that matters, so any number of them can share one database.

mod access;
mod api;
mod assets;
mod failure;
mod guard;
mod work;

use std::io;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use evenmatch_app::App;
use evenmatch_ops::{Host, Limits};
use evenmatch_words::{Catalog, catalog};
use tokio::net::TcpListener;

pub use crate::access::LocalKey;
use crate::failure::Failure;
pub use crate::guard::Origin;

static WORDS: Catalog = catalog!("web");

/// How long requests in hand get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);
/// What one request may ask of a balance.
const LIMITS: Limits =
    Limits { top: 20, games: 1000, search: Duration::from_secs(10), import_seats: Some(200_000) };

/// How a server is run.
#[derive(Default)]
pub struct Config {
    /// Makes whoever shows it on this computer the organiser of every league.
    pub local_key: Option<LocalKey>,
    /// The API requests a second for each client, with bursts of four times as many.
    pub rate_limit: Option<NonZeroU32>,
    /// Whether the last address in `X-Forwarded-For` is the client's.
    pub behind_proxy: bool,
    /// The sites whose pages may call the TeamMatch route.
    pub teammatch_origins: Vec<Origin>,
}

/// What every request can reach.
struct Shared {
    app: App,
    config: Config,
    work: work::Work,
    limiter: guard::Limiter,
}

type Server = Arc<Shared>;

fn host() -> Host {
    Host { entropy: getrandom::u64().unwrap_or_default(), limits: LIMITS, watcher: None }
}

/// Serves until `stop` is ready, then lets the requests in hand finish.
pub async fn serve(
    listener: TcpListener,
    app: App,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let server = Arc::new(Shared {
        work: work::Work::new().map_err(io::Error::other)?,
        limiter: guard::Limiter::new(config.rate_limit),
        app,
        config,
    });
    let (tell, told) = tokio::sync::oneshot::channel::<()>();
    let service = router(&server).into_make_service_with_connect_info::<SocketAddr>();
    let listener = axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
    let serving = axum::serve(listener, service).with_graceful_shutdown(async { drop(told.await) });
    let deadline = async {
        stop.await;
        tracing::info!("stopping");
        drop(tell);
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        served = serving => served?,
        () = deadline => tracing::warn!("some requests did not finish"),
    }
    drop(tokio::time::timeout(GRACE, server.app.close()).await);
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
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
