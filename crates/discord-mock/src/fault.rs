//! Failures that a test asks for, and the waiting that a 429 demands.

use std::time::{Duration, Instant};

use crate::Request;

/// What goes wrong with a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A 429 with the `X-RateLimit-*` headers, asking for this wait.
    RateLimit(Duration),
    /// A 429 that tells the wait only in its body and in `Retry-After`.
    BareRateLimit(Duration),
    /// This status, such as 500 or 502, with a body that is not JSON. The request has no effect.
    Status(u16),
    /// The connection drops, and the request has no effect.
    DropBefore,
    /// The request takes effect, and the connection drops in place of the answer.
    DropAfter,
    /// The request is held up before it takes effect, which it does even if the bot has given up.
    /// The delay counts towards an interaction's three seconds.
    Delay(Duration),
}

struct Planned {
    method: String,
    path_part: String,
    times: u32,
    fault: Fault,
}

/// A request that got a 429, and must not come again for a while.
struct Embargo {
    request: Request,
    from: Instant,
    until: Instant,
}

#[derive(Default)]
pub(crate) struct Faults {
    planned: Vec<Planned>,
    embargoes: Vec<Embargo>,
}

impl Faults {
    pub(crate) fn add(&mut self, method: &str, path_part: &str, times: u32, fault: Fault) {
        self.planned.push(Planned {
            method: method.to_uppercase(),
            path_part: path_part.into(),
            times,
            fault,
        });
    }

    pub(crate) fn left(&self) -> u32 {
        self.planned.iter().fold(0, |sum, planned| sum.saturating_add(planned.times))
    }

    pub(crate) fn take(&mut self, method: &str, path: &str) -> Option<Fault> {
        let planned = self.planned.iter_mut().find(|planned| {
            let same_method = planned.method == "*" || planned.method == method;
            planned.times > 0 && same_method && path.contains(&planned.path_part)
        })?;
        planned.times -= 1;
        Some(planned.fault)
    }

    pub(crate) fn embargo(&mut self, request: &Request, wait: Duration) {
        let from = Instant::now();
        self.embargoes.push(Embargo { request: request.clone(), from, until: from + wait });
    }

    /// How much too early this request is, if it repeats one that got a 429.
    pub(crate) fn too_early(&self, request: &Request) -> Option<Duration> {
        let broken = self.embargoes.iter().find(|embargo| {
            let refused = &embargo.request;
            // Another message to the same channel may have been on its way already, so it is no retry.
            let same_aim = request.method != "POST" || refused.body == request.body;
            let repeats = refused.method == request.method && refused.path == request.path && same_aim;
            repeats && (embargo.from..embargo.until).contains(&request.at)
        })?;
        Some(broken.until - request.at)
    }
}
