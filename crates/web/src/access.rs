//! Who is asking. What they may do is decided in `app`.
//!
//! A link's token comes as a bearer token or in a cookie. The local key opens every league, but only
//! for a request that is made on this computer and has passed no proxy.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, FromRequestParts, RawPathParams};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, COOKIE, HeaderName, SET_COOKIE};
use axum::http::request::Parts;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use evenmatch_app::{Actor, Caller, CreatedLeague, LeagueId, LeagueOperation, Operation, Permit, PublicUrl};
use evenmatch_words::{Lang, problem};
use jiff::Timestamp;
use subtle::ConstantTimeEq;

use crate::failure::{Failure, language};
use crate::{Server, guard, host};

const COOKIE_PREFIX: &str = "evenmatch-";
const LOCAL_COOKIE: &str = "local";
const MOST_COOKIES: usize = 60;
/// The longest that browsers allow.
const COOKIE_LIFE: Duration = Duration::days(400);
const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// A secret that lasts for one launch. A tunnel can make a request look local, but cannot know this.
#[derive(Clone)]
pub struct LocalKey(String);

impl LocalKey {
    /// A new one.
    pub fn random() -> std::io::Result<Self> {
        let mut secret = [0; 20];
        getrandom::fill(&mut secret).map_err(|error| std::io::Error::other(error.to_string()))?;
        Ok(Self(hex::encode(secret)))
    }

    /// The address that opens the app as the local organiser.
    pub fn url(&self, port: u16) -> String {
        format!("http://127.0.0.1:{port}/#/link/{}", self.0)
    }
}

/// What a request has to show for itself.
pub(crate) struct Client {
    server: Server,
    lang: Lang,
    bearer: Option<String>,
    /// By what follows the prefix: a league's number, or `local`.
    cookies: Vec<(String, String)>,
    is_direct: bool,
    /// Whether it came by an `https` public address.
    is_secure: bool,
}

impl FromRequestParts<Server> for Client {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Failure> {
        let headers = &parts.headers;
        let host = guard::host(headers);
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let bearer = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let is_its_host =
            |url: &PublicUrl| host.as_ref().is_some_and(|host| host.host().eq_ignore_ascii_case(url.host()));
        Ok(Self {
            server: server.clone(),
            lang: language(headers),
            bearer: bearer
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
                .map(|(_, token)| token.trim().to_owned()),
            cookies: cookies(headers),
            is_direct: peer.is_some_and(|peer| peer.ip().to_canonical().is_loopback())
                && host.as_ref().is_some_and(guard::is_loopback)
                && PROXY_HEADERS.iter().all(|name| !headers.contains_key(*name)),
            is_secure: server
                .app
                .setup()
                .public_url
                .as_ref()
                .is_some_and(|url| url.is_secure() && is_its_host(url)),
        })
    }
}

fn cookies(headers: &HeaderMap) -> Vec<(String, String)> {
    let all = headers
        .get_all(COOKIE)
        .iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(Cookie::split_parse)
        .flatten();
    let ours = all.filter_map(|cookie| {
        Some((cookie.name().strip_prefix(COOKIE_PREFIX)?.to_owned(), cookie.value().to_owned()))
    });
    ours.take(MOST_COOKIES).collect()
}

impl Client {
    /// The bearer token, and those of the cookies whose names are `wanted`.
    fn tokens(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &String> {
        self.bearer
            .iter()
            .chain(self.cookies.iter().filter(move |(name, _)| wanted(name)).map(|(_, token)| token))
    }

    pub(crate) fn is_local_key(&self, token: &str) -> bool {
        let key = self.server.config.local_key.as_ref();
        self.is_direct && key.is_some_and(|key| key.0.as_bytes().ct_eq(token.as_bytes()).into())
    }

    pub(crate) fn is_local_organiser(&self) -> bool {
        self.tokens(|name| name == LOCAL_COOKIE).any(|token| self.is_local_key(token))
    }

    /// With every token that was shown.
    pub(crate) fn caller(&self) -> Caller {
        self.caller_with(|name| name != LOCAL_COOKIE)
    }

    fn caller_with(&self, cookies: impl Fn(&str) -> bool) -> Caller {
        let actor = if self.is_local_organiser() {
            Actor::Owner
        } else {
            Actor::Visitor(self.tokens(cookies).cloned().collect())
        };
        Caller { actor, voice: self.lang.into(), host: host(), clock: Timestamp::now }
    }

    /// Runs an operation on the database as a whole.
    pub(crate) fn run<O: Operation>(
        &self,
        operation: O,
    ) -> impl Future<Output = evenmatch_words::Result<O::Output>> + use<O> {
        let app = self.server.app.clone();
        let caller = self.caller();
        async move { app.run(caller, operation).await }
    }

    /// The header that has a browser keep the link of a league that it has just created.
    pub(crate) fn remember_organiser(&self, created: &CreatedLeague) -> Option<(HeaderName, String)> {
        Some(self.remember(Some(created.league.id), &created.link.as_ref()?.token))
    }

    /// The header that has a browser keep a league's token, or the local key.
    pub(crate) fn remember(&self, league: Option<LeagueId>, token: &str) -> (HeaderName, String) {
        self.cookie(
            &league.map_or(LOCAL_COOKIE.to_owned(), |league| league.0.to_string()),
            token,
            COOKIE_LIFE,
        )
    }

    pub(crate) fn forget_all(&self) -> Vec<(HeaderName, String)> {
        self.cookies.iter().map(|(name, _)| self.cookie(name, "", Duration::ZERO)).collect()
    }

    fn cookie(&self, name: &str, token: &str, life: Duration) -> (HeaderName, String) {
        let cookie = Cookie::build((format!("{COOKIE_PREFIX}{name}"), token)).path("/api/v1").max_age(life);
        (SET_COOKIE, cookie.http_only(true).same_site(SameSite::Strict).secure(self.is_secure).to_string())
    }
}

/// Leave to run an operation in the league of the path. A refusal comes before the body is read.
pub(crate) struct Allowed<O>(pub(crate) Permit<O>);

impl<O: LeagueOperation> FromRequestParts<Server> for Allowed<O> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Failure> {
        let path = RawPathParams::from_request_parts(parts, server).await.ok();
        let number = path
            .iter()
            .flatten()
            .find(|(name, _)| *name == "league")
            .and_then(|(_, number)| number.parse().ok());
        let league: i64 = number.ok_or_else(|| problem!(NeedsLink))?;
        let caller =
            Client::from_request_parts(parts, server).await?.caller_with(|name| name.parse() == Ok(league));
        Ok(Self(server.app.permit(caller, LeagueId(league)).await?))
    }
}
