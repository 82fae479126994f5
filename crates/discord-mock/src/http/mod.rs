//! The HTTP API: each request is checked, perhaps failed on purpose, carried out and logged.

mod answer;
mod callback;
mod download;
mod messages;
mod route;
mod setup;
mod voice;
mod webhooks;

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, Uri};
use axum::response::Response;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use serde_json::Value;

use self::answer::{Failure, Outcome};
pub(crate) use self::route::Route;
use crate::state::{Shared, TOKEN};
use crate::{Fault, checks, gateway};

pub(crate) const PREFIX: &str = "/api/v10";

/// A request to the HTTP API, in the log.
#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `POST`.
    pub method: String,
    /// Such as `/api/v10/channels/1/messages`.
    pub path: String,
    /// The query's parameters.
    pub query: BTreeMap<String, String>,
    /// Its JSON, or null.
    pub body: Value,
    /// The status of the answer, or none if the connection was dropped.
    pub status: Option<u16>,
    /// Discord's error code in the answer, such as 50013.
    pub code: Option<u32>,
    /// When it arrived.
    pub at: Instant,
}

impl fmt::Display for Request {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}: ", self.method, self.path)?;
        match (self.status, self.code) {
            (Some(status), Some(code)) => write!(formatter, "{status} (code {code})"),
            (Some(status), None) => write!(formatter, "{status}"),
            (None, _) => formatter.write_str("dropped"),
        }
    }
}

pub(crate) async fn serve(listener: std::net::TcpListener, shared: Shared) {
    let listener = tokio::net::TcpListener::from_std(listener).expect("the runtime takes the listener");
    // Small frames would otherwise wait for the acknowledgement of the one before.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let router = Router::new()
        .route("/", any(gateway::connect))
        .route("/attachments/{id}/{name}", get(download::download))
        .fallback(receive)
        .with_state(shared);
    axum::serve(listener, router).await.expect("the server runs until the runtime stops");
}

async fn receive(
    State(shared): State<Shared>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    bytes: Bytes,
) -> Response {
    let request = Request {
        method: method.to_string(),
        path: uri.path().replace("%40", "@"),
        query: url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).into_owned().collect(),
        body: serde_json::from_slice(&bytes).unwrap_or_default(),
        status: None,
        code: None,
        at: Instant::now(),
    };
    // A task of its own goes on when the client hangs up, as Discord would.
    let answered = tokio::spawn(process(shared, request, headers, bytes)).await;
    answered.ok().flatten().unwrap_or_else(|| hang_up())
}

/// Ends the connection's task, and so its socket. A handler has no other way to give no answer at all.
fn hang_up() -> ! {
    std::panic::resume_unwind(Box::new("a dropped connection"))
}

async fn process(shared: Shared, request: Request, headers: HeaderMap, bytes: Bytes) -> Option<Response> {
    let (early, fault) = {
        let mut state = shared.lock();
        state.requests_under_way += 1;
        let early = state.faults.too_early(&request);
        (early, if early.is_some() { None } else { state.faults.take(&request.method, &request.path) })
    };
    if let Some(Fault::Delay(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    shared.lock().clock.pause();
    // Off the runtime's one thread, so that the gateway and the other requests go on meanwhile.
    let checked = tokio::task::spawn_blocking(move || (admit(&request, &headers, &bytes), request)).await;
    let mut state = shared.lock();
    state.clock.resume();
    state.requests_under_way -= 1;
    let (admitted, mut request) = checked.ok()?;

    let outcome = admitted.and_then(|route| match (early, fault) {
        (Some(wait), _) => Err(Failure::TooEarly(wait)),
        (_, Some(Fault::RateLimit(wait))) => Err(Failure::Limited { wait, headers: true }),
        (_, Some(Fault::BareRateLimit(wait))) => Err(Failure::Limited { wait, headers: false }),
        (_, Some(Fault::Status(status))) => Err(Failure::Outage(status)),
        (_, Some(Fault::DropBefore)) => Ok(None),
        _ => route.carry_out(&mut state, &request),
    });
    if let Err(failure) = &outcome {
        request.code = failure.code();
        if let Some(violation) = failure.violation() {
            state.violations.push(format!("{} {}: {violation}", request.method, request.path));
        }
        if let Failure::Limited { wait, .. } = failure {
            // The bot reads the wait rounded, and may be that much early through no fault of its own.
            state.faults.embargo(&request, wait.saturating_sub(Duration::from_millis(1)));
        }
    }
    let dropped = matches!(fault, Some(Fault::DropBefore | Fault::DropAfter));
    let response = (!dropped).then(|| answer::respond(&request, outcome));
    request.status = response.as_ref().map(|response| response.status().as_u16());
    state.requests.push(request);
    response
}

/// Everything that can be judged without knowing the world.
fn admit(request: &Request, headers: &HeaderMap, bytes: &[u8]) -> Result<Route, Failure> {
    let Some(path) = request.path.strip_prefix(PREFIX) else {
        return Err(Failure::invalid(format!("the path does not begin with {PREFIX}")));
    };
    let Some(route) = Route::of(&request.method, path) else {
        return Err(Failure::invalid("the mock has no such route"));
    };
    let problems = checks::request(&route, request, headers, bytes);
    if !problems.is_empty() {
        return Err(Failure::invalid(problems.join("; ")));
    }
    if route.needs_bot_token() {
        let authorization = headers.get("authorization").and_then(|value| value.to_str().ok());
        match authorization.and_then(|value| value.strip_prefix("Bot ")) {
            Some(TOKEN) => {}
            Some(_) => return Err(answer::UNAUTHORIZED),
            None => return Err(Failure::Violation(401, 0, "there is no `Authorization: Bot …`".into())),
        }
    }
    Ok(route)
}

/// The outcome of a request that is answered with a body.
fn found(body: Value) -> Outcome {
    Ok(Some(body))
}
