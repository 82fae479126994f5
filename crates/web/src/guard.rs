//! What every request passes: the Host check, the rate limit, the log and the protective headers.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use axum::Router;
use axum::extract::{ConnectInfo, DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use evenmatch_words::{Action, problem};
use governor::{DefaultKeyedRateLimiter, Quota};
use tower_http::catch_panic::CatchPanicLayer;
use url::Url;

use crate::Server;
use crate::failure::{self, Failure};
use crate::intake::{self, Intake, MAX_BODY_BYTES};

/// Clients who have gone quiet are forgotten once in this many requests.
const SWEEP_EVERY: u32 = 10_000;
const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// A site, as a browser names it in `Origin`.
#[derive(Clone, Debug)]
pub struct Origin(pub(crate) String);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_site = |url: &Url| {
            ["http", "https"].contains(&url.scheme()) && url.path() == "/" && url.query().is_none()
        };
        let site = Url::parse(text)
            .ok()
            .filter(is_site)
            .ok_or("write it like https://example.org or http://localhost:3000")?;
        Ok(Self(site.origin().ascii_serialization()))
    }
}

/// Where a request comes from, for the rate limit and the quota of leagues.
#[derive(Clone, Copy)]
pub(crate) struct Household(pub(crate) IpAddr);

impl Household {
    /// One household has a whole block of IPv6 addresses.
    fn of(client: IpAddr) -> Self {
        Self(match client.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct Limiter {
    buckets: Option<DefaultKeyedRateLimiter<IpAddr>>,
    requests: AtomicU32,
}

impl Limiter {
    pub(crate) fn new(a_second: Option<NonZeroU32>) -> Self {
        let burst = |rate: NonZeroU32| rate.saturating_mul(NonZeroU32::MIN.saturating_add(3));
        let quota = a_second.map(|rate| {
            Quota::per_second(rate.min(NonZeroU32::MIN.saturating_add(999_999))).allow_burst(burst(rate))
        });
        Self { buckets: quota.map(DefaultKeyedRateLimiter::keyed), requests: AtomicU32::new(0) }
    }

    fn admits(&self, Household(client): Household) -> bool {
        let Some(buckets) = &self.buckets else { return true };
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            buckets.retain_recent();
        }
        buckets.check_key(&client).is_ok()
    }
}

pub(crate) fn around(routes: Router<Server>, server: &Server) -> Router<Server> {
    routes
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(Intake::new(server.config.patience), intake::take_in))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
}

async fn guard(
    State(server): State<Server>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (start, method, lang) =
        (Instant::now(), request.method().clone(), failure::language(request.headers()));
    // The route's pattern is logged and never the address, so no name or token can be.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let is_ours = |host: Authority| {
        let is_public = server
            .app
            .setup()
            .public_url
            .as_ref()
            .is_some_and(|url| url.host().eq_ignore_ascii_case(host.host()));
        // Only a name can be rebound to this server by another site, so any plain address is safe.
        is_public || is_loopback(&host) || address(&host).is_some()
    };
    let client = forwarded_for(request.headers()).filter(|_| server.config.behind_proxy).unwrap_or(peer.ip());
    let household = Household::of(client);
    request.extensions_mut().insert(household);
    let response = if !host(request.headers()).is_some_and(is_ours) {
        Failure::from(problem!(UnknownHost).with(Action::SetPublicUrl)).into_response()
    } else if request.uri().path().starts_with("/api/") && !server.limiter.admits(household) {
        ([(header::RETRY_AFTER, "1")], Failure::from(problem!(TooManyRequests))).into_response()
    } else {
        next.run(request).await
    };
    let mut response = failure::shape(response, lang).await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (route, status) = (route.as_ref().map_or("(file)", MatchedPath::as_str), response.status().as_u16());
    tracing::info!(%method, route, status, micros = start.elapsed().as_micros() as u64, "request");
    response
}

pub(crate) fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.to_str().ok().filter(|host| !host.contains('@'))?.parse().ok()
}

pub(crate) fn is_loopback(host: &Authority) -> bool {
    host.host().eq_ignore_ascii_case("localhost")
        || address(host).is_some_and(|address| address.is_loopback())
}

fn address(host: &Authority) -> Option<IpAddr> {
    host.host().trim_matches(['[', ']']).parse().ok()
}

/// The address that the nearest proxy saw. Those before it are the client's own claims.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    headers
        .get_all("x-forwarded-for")
        .iter()
        .next_back()?
        .to_str()
        .ok()?
        .rsplit(',')
        .next()?
        .trim()
        .parse()
        .ok()
}
