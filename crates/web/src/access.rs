//! Who is asking, and what they may do.
//!
//! A link's token comes as a bearer token or in a cookie. The local key opens every league, but only
//! for a request that is made on this computer and has passed no proxy.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, FromRequestParts, RawPathParams};
use axum::http::header::{AUTHORIZATION, COOKIE, HeaderName, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use evenmatch_app::{LeagueId, Privilege, PublicUrl};
use subtle::ConstantTimeEq;

use crate::failure::Failure;
use crate::{Server, guard};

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
pub(crate) struct Caller {
    server: Server,
    bearer: Option<String>,
    /// By what follows the prefix: a league's number, or `local`.
    cookies: Vec<(String, String)>,
    is_direct: bool,
    /// Whether it came by an `https` public address.
    is_secure: bool,
}

impl FromRequestParts<Server> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Failure> {
        let (headers, host) = (&parts.headers, guard::host(&parts.headers));
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let bearer = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let is_its_host =
            |url: &PublicUrl| host.as_ref().is_some_and(|host| host.host().eq_ignore_ascii_case(url.host()));
        Ok(Self {
            server: server.clone(),
            bearer: bearer
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
                .map(|(_, token)| token.trim().to_owned()),
            cookies: cookies(headers),
            is_direct: peer.is_some_and(|peer| peer.ip().to_canonical().is_loopback())
                && host.as_ref().is_some_and(guard::is_loopback)
                && PROXY_HEADERS.iter().all(|name| !headers.contains_key(*name)),
            is_secure: server
                .config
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
    let ours = all
        .filter_map(|own| Some((own.name().strip_prefix(COOKIE_PREFIX)?.to_owned(), own.value().to_owned())));
    ours.take(MOST_COOKIES).collect()
}

impl Caller {
    fn tokens<'a>(&'a self, cookie: &'a str) -> Vec<&'a str> {
        let kept = self.cookies.iter().filter(|(name, _)| name == cookie).map(|(_, token)| token.as_str());
        self.bearer.as_deref().into_iter().chain(kept).collect()
    }

    pub(crate) fn is_local_key(&self, token: &str) -> bool {
        let key = self.server.config.local_key.as_ref();
        self.is_direct && key.is_some_and(|key| key.0.as_bytes().ct_eq(token.as_bytes()).into())
    }

    pub(crate) fn is_local_organiser(&self) -> bool {
        self.tokens(LOCAL_COOKIE).into_iter().any(|token| self.is_local_key(token))
    }

    /// The most that the caller may do in a league.
    pub(crate) async fn privilege(&self, league: LeagueId) -> Result<Option<Privilege>, Failure> {
        if self.is_local_organiser() {
            return Ok(Some(Privilege::Organiser));
        }
        let (cookie, mut most) = (league.to_string(), None);
        for token in self.tokens(&cookie) {
            let grant = self.server.app.grant(token).await?.filter(|grant| grant.league == league);
            most = most.max(grant.map(|grant| grant.privilege));
        }
        Ok(most)
    }

    /// The leagues that the caller has a token for, which may no longer work.
    pub(crate) async fn claimed_leagues(&self) -> Result<Vec<LeagueId>, Failure> {
        let mut leagues: Vec<_> =
            self.cookies.iter().filter_map(|(name, _)| name.parse().ok()).map(LeagueId).collect();
        if let Some(token) = &self.bearer {
            leagues.extend(self.server.app.grant(token).await?.map(|grant| grant.league));
        }
        Ok(leagues)
    }

    /// The header that has a browser keep a league's token, or the local key.
    pub(crate) fn remember(&self, league: Option<LeagueId>, token: &str) -> (HeaderName, String) {
        self.cookie(&league.map_or(LOCAL_COOKIE.to_owned(), |league| league.to_string()), token, COOKIE_LIFE)
    }

    pub(crate) fn forget_all(&self) -> Vec<(HeaderName, String)> {
        self.cookies.iter().map(|(name, _)| self.cookie(name, "", Duration::ZERO)).collect()
    }

    fn cookie(&self, name: &str, token: &str, life: Duration) -> (HeaderName, String) {
        let cookie = Cookie::build((format!("{COOKIE_PREFIX}{name}"), token)).path("/api/v1").max_age(life);
        (SET_COOKIE, cookie.http_only(true).same_site(SameSite::Strict).secure(self.is_secure).to_string())
    }
}

/// Someone who may read the league in the path.
pub(crate) struct Member(pub(crate) LeagueId, pub(crate) Privilege);

/// Someone who may change it.
pub(crate) struct Organiser(pub(crate) LeagueId);

impl FromRequestParts<Server> for Member {
    type Rejection = Failure;

    /// A league that does not exist is refused as one that does, so that a stranger learns nothing.
    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Failure> {
        let refusal = || Failure::new(StatusCode::UNAUTHORIZED, "needs-link");
        let path = RawPathParams::from_request_parts(parts, server).await.map_err(|_| refusal())?;
        let league =
            path.iter().find(|(name, _)| *name == "league").and_then(|(_, number)| number.parse().ok());
        let league = LeagueId(league.ok_or_else(refusal)?);
        let privilege = Caller::from_request_parts(parts, server).await?.privilege(league).await?;
        Ok(Self(league, privilege.ok_or_else(refusal)?))
    }
}

impl FromRequestParts<Server> for Organiser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Failure> {
        match Member::from_request_parts(parts, server).await? {
            Member(league, Privilege::Organiser) => Ok(Self(league)),
            Member(_, Privilege::Member) => Err(Failure::new(StatusCode::FORBIDDEN, "needs-organiser")),
        }
    }
}
