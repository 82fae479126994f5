//! Discord's answers and errors.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, SystemTime};

use axum::body::Body;
use axum::response::Response;
use serde_json::{Value, json};

use super::Request;

/// A success has a body, or is a 204.
pub(super) type Outcome = Result<Option<Value>, Failure>;

pub(super) enum Failure {
    /// A status, code and message that a correct bot can meet too.
    Refusal(u16, u32, &'static str),
    /// The same for something that a correct bot never does.
    Violation(u16, u32, String),
    Limited {
        wait: Duration,
        headers: bool,
    },
    TooEarly(Duration),
    Outage(u16),
}

pub(super) const UNAUTHORIZED: Failure = Failure::Refusal(401, 0, "401: Unauthorized");
pub(super) const UNKNOWN_CHANNEL: Failure = Failure::Refusal(404, 10003, "Unknown Channel");
pub(super) const UNKNOWN_GUILD: Failure = Failure::Refusal(404, 10004, "Unknown Guild");
pub(super) const UNKNOWN_MEMBER: Failure = Failure::Refusal(404, 10007, "Unknown Member");
pub(super) const UNKNOWN_MESSAGE: Failure = Failure::Refusal(404, 10008, "Unknown Message");
pub(super) const UNKNOWN_WEBHOOK: Failure = Failure::Refusal(404, 10015, "Unknown Webhook");
pub(super) const UNKNOWN_INTERACTION: Failure = Failure::Refusal(404, 10062, "Unknown interaction");
pub(super) const NOT_IN_VOICE: Failure =
    Failure::Refusal(400, 40032, "Target user is not connected to voice.");
pub(super) const ACKNOWLEDGED: Failure =
    Failure::Refusal(400, 40060, "Interaction has already been acknowledged.");
pub(super) const MISSING_ACCESS: Failure = Failure::Refusal(403, 50001, "Missing Access");
pub(super) const NOT_THE_AUTHOR: Failure =
    Failure::Refusal(403, 50005, "Cannot edit a message authored by another user");
pub(super) const NOT_FOR_TEXT: Failure =
    Failure::Refusal(400, 50008, "Cannot send messages in a non-text channel");
pub(super) const MISSING_PERMISSIONS: Failure = Failure::Refusal(403, 50013, "Missing Permissions");
pub(super) const BAD_WEBHOOK_TOKEN: Failure = Failure::Refusal(401, 50027, "Invalid Webhook Token");
pub(super) const NEEDS_THREAD: Failure =
    Failure::Refusal(400, 220_001, "Webhooks posted to forum channels must have a thread_name or thread_id");
pub(super) const NOT_A_FORUM: Failure =
    Failure::Refusal(400, 220_003, "Webhooks can only create threads in forum channels");

impl Failure {
    pub(super) fn invalid(why: impl Into<String>) -> Self {
        Self::Violation(400, 50035, why.into())
    }

    pub(super) fn code(&self) -> Option<u32> {
        match self {
            Self::Refusal(_, code, _) | Self::Violation(_, code, _) => Some(*code),
            _ => None,
        }
    }

    pub(super) fn violation(&self) -> Option<String> {
        match self {
            Self::Violation(_, _, why) => Some(why.clone()),
            Self::TooEarly(wait) => Some(format!("retried {wait:.1?} before a 429's retry_after had passed")),
            _ => None,
        }
    }
}

pub(super) fn respond(request: &Request, outcome: Outcome) -> Response {
    let error = |code: u32, message: &str| Some(json!({ "code": code, "message": message }));
    let (status, body) = match outcome {
        Ok(None) => (204, None),
        Ok(body) => (200, body),
        Err(Failure::Refusal(status, code, message)) => (status, error(code, message)),
        Err(Failure::Violation(status, code, why)) => (status, error(code, &why)),
        Err(Failure::Limited { wait, headers }) => return limited(request, wait, headers),
        Err(Failure::TooEarly(wait)) => return limited(request, wait, true),
        Err(Failure::Outage(status)) => return outage(status),
    };
    build(status, bucket(request, 49, Duration::from_secs(1)), body)
}

/// An outage is reported by a proxy, which does not speak the API's JSON.
pub(super) fn outage(status: u16) -> Response {
    let response = Response::builder().status(status).header("content-type", "text/html");
    response.body(Body::from("<html>upstream error</html>")).expect("the fault's status is one of HTTP's")
}

fn limited(request: &Request, wait: Duration, with_headers: bool) -> Response {
    let mut headers = vec![("retry-after", wait.as_secs_f64().ceil().to_string())];
    if with_headers {
        headers.extend(bucket(request, 0, wait));
        headers.push(("x-ratelimit-scope", "user".into()));
    }
    let body = json!({ "message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": false });
    build(429, headers, Some(body))
}

fn bucket(request: &Request, remaining: u32, reset_after: Duration) -> Vec<(&'static str, String)> {
    // A bucket is named after its route, without the ids and tokens.
    let mut name = DefaultHasher::new();
    request.method.hash(&mut name);
    for word in request.path.split('/').filter(|word| !word.contains(|c: char| c.is_ascii_digit())) {
        word.hash(&mut name);
    }
    let reset = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + reset_after;
    vec![
        ("x-ratelimit-bucket", format!("{:x}", name.finish())),
        ("x-ratelimit-limit", "50".into()),
        ("x-ratelimit-remaining", remaining.to_string()),
        ("x-ratelimit-reset", format!("{:.3}", reset.as_secs_f64())),
        ("x-ratelimit-reset-after", format!("{:.3}", reset_after.as_secs_f64())),
    ]
}

fn build(status: u16, headers: Vec<(&str, String)>, body: Option<Value>) -> Response {
    let mut response = Response::builder().status(status);
    for (name, value) in headers {
        response = response.header(name, value);
    }
    let built = match body {
        Some(body) => response.header("content-type", "application/json").body(Body::from(body.to_string())),
        None => response.body(Body::empty()),
    };
    built.expect("the status and headers are well formed")
}
