//! Riot's rate limits: so many requests in a window that opens with the first of them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ureq::http::HeaderMap;

/// What development and personal keys allow, as `requests:seconds`. It holds until Riot says more.
const SMALLEST_LIMITS: &str = "20:1,100:120";

/// A request counts against its route as a whole, and against its method on that route.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(crate) route: &'static str,
    pub(crate) method: &'static str,
}

#[derive(Default)]
pub(crate) struct Limits(HashMap<&'static str, Route>);

#[derive(Default)]
struct Route {
    whole: Vec<Window>,
    methods: HashMap<&'static str, Vec<Window>>,
    held_until: Option<Instant>,
}

struct Window {
    allowed: u32,
    seconds: u32,
    used: u32,
    closes: Instant,
}

impl Limits {
    /// How long a request must wait.
    pub(crate) fn wait(&self, target: Target, now: Instant) -> Duration {
        let Some(route) = self.0.get(target.route) else { return Duration::ZERO };
        let windows = route.whole.iter().chain(route.methods.get(target.method).into_iter().flatten());
        let full = windows.filter(|window| window.used >= window.allowed).map(|window| window.closes);
        full.chain(route.held_until).max().unwrap_or(now).saturating_duration_since(now)
    }

    /// Counts a request at the time of its answer, so that no window closes before Riot's does.
    pub(crate) fn count(&mut self, target: Target, headers: &HeaderMap, now: Instant) {
        let header = |name| pairs(headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or(""));
        let route = self.0.entry(target.route).or_default();
        let mut stated = header("x-app-rate-limit");
        if stated.is_empty() && route.whole.is_empty() {
            stated = pairs(SMALLEST_LIMITS);
        }
        count_in(&mut route.whole, &stated, &header("x-app-rate-limit-count"), now);
        let method = route.methods.entry(target.method).or_default();
        count_in(method, &header("x-method-rate-limit"), &header("x-method-rate-limit-count"), now);
    }

    /// Keeps every request off a route until then.
    pub(crate) fn hold(&mut self, target: Target, until: Instant) {
        self.0.entry(target.route).or_default().held_until = Some(until);
    }
}

/// Riot's own counts win, since other programs and earlier runs may share the key.
fn count_in(windows: &mut Vec<Window>, stated: &[(u32, u32)], counts: &[(u32, u32)], now: Instant) {
    if !stated.is_empty() {
        let restated = |&(allowed, seconds): &(u32, u32)| {
            let known = windows.iter().find(|window| window.seconds == seconds);
            let (used, closes) = known.map_or((0, now), |window| (window.used, window.closes));
            Window { allowed, seconds, used, closes }
        };
        *windows = stated.iter().map(restated).collect();
    }
    for window in windows {
        let counted = counts.iter().find(|(_, seconds)| *seconds == window.seconds).map(|(used, _)| *used);
        if now >= window.closes || counted.is_some_and(|used| used <= window.used) {
            (window.used, window.closes) = (0, now + Duration::from_secs(window.seconds.into()));
        }
        window.used = counted.unwrap_or(window.used.saturating_add(1));
    }
}

fn pairs(header: &str) -> Vec<(u32, u32)> {
    let pair = |text: &str| {
        let (count, seconds) = text.trim().split_once(':')?;
        count.parse().ok().zip(seconds.parse().ok())
    };
    header.split(',').filter_map(pair).collect()
}
