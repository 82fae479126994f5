//! Discord's rate limits, as its answers tell them.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::Body;
use ureq::http::{Method, Response, StatusCode};

use crate::{Error, Result};

/// The bucket of the limit on all of a bot's requests.
const GLOBAL: &str = "";
/// For a 429 that does not say how long it lasts.
const USUAL_SECONDS: f64 = 1.0;
/// So that a 429 of no length cannot make a tight loop.
const SHORTEST_SECONDS: f64 = 0.05;
/// So that no figure can overflow a time.
const LONGEST_SECONDS: f64 = 86_400.0;

/// Until when each bucket is empty.
#[derive(Default)]
pub(crate) struct Pauses(Mutex<HashMap<String, Instant>>);

/// A limit is for one method on one channel, server or webhook.
fn bucket(method: &Method, path: &str) -> String {
    let parts = if path.starts_with("webhooks/") { 3 } else { 2 };
    let resource: Vec<_> = path.split(['/', '?']).take(parts).collect();
    format!("{method} {}", resource.join("/"))
}

impl Pauses {
    /// Sleeps until a request may be sent, unless that is after the deadline.
    pub(crate) fn wait(&self, method: &Method, path: &str, deadline: Instant) -> Result<()> {
        // An interaction has three seconds, and the global limit does not apply to it.
        let global = Some(GLOBAL).filter(|_| !path.starts_with("interactions/"));
        let own = bucket(method, path);
        loop {
            let until = global
                .into_iter()
                .chain([own.as_str()])
                .filter_map(|key| self.lock().get(key).copied())
                .max();
            match until.filter(|&until| until > Instant::now()) {
                None => return Ok(()),
                Some(until) if until > deadline => return Err(Error::RateLimited),
                Some(until) => std::thread::sleep(until.saturating_duration_since(Instant::now())),
            }
        }
    }

    /// Notes what an answer says of the limits.
    pub(crate) fn learn(&self, method: &Method, path: &str, response: &Response<Body>, answer: &Value) {
        let header = |name| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
        let seconds = if response.status() == StatusCode::TOO_MANY_REQUESTS {
            answer["retry_after"].as_f64().or(header("retry-after")).or(Some(USUAL_SECONDS))
        } else {
            header("x-ratelimit-reset-after").filter(|_| header("x-ratelimit-remaining") == Some(0.0))
        };
        let Some(seconds) = seconds.filter(|seconds| !seconds.is_nan()) else { return };
        let now = Instant::now();
        let until = now + Duration::from_secs_f64(seconds.clamp(SHORTEST_SECONDS, LONGEST_SECONDS));
        let mut pauses = self.lock();
        pauses.retain(|_, until| *until > now);
        pauses.insert(bucket(method, path), until);
        if answer["global"] == true {
            pauses.insert(GLOBAL.to_owned(), until);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
