//! Who is asking. What they may do is decided in `app`.
//!
//! A link's token comes as a bearer token or in a cookie. The local key opens every league, but only
//! for a request that is made on this computer and has passed no proxy. Members share a link, so each
//! browser also has a mark of its own.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, FromRequestParts, RawPathParams};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, COOKIE, HeaderName, SET_COOKIE};
use axum::http::request::Parts;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use evenmatch_app::{
    Actor, Caller, CreatedLeague, LeagueId, LeagueOperation, Operation, Permit, PublicUrl, Visitor,
};
use evenmatch_ops::Interest;
use evenmatch_words::{Lang, problem};
use jiff::Timestamp;
use subtle::ConstantTimeEq;

use crate::failure::{Failure, language};
use crate::guard::Household;
use crate::{Server, guard, host};

const COOKIE_PREFIX: &str = "evenmatch-";
const LOCAL_COOKIE: &str = "local";
const MARK_COOKIE: &str = "browser";
const MOST_COOKIES: usize = 60;
/// A league's cookie has the latest links that were opened, with this between them.
const TOKEN_SEPARATOR: &str = ".";
const MOST_TOKENS: usize = 4;
const SECRET_BYTES: usize = 20;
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
        secret().map(Self).map_err(|error| std::io::Error::other(error.to_string()))
    }

    /// The address that opens the app as the local organiser.
    pub fn url(&self, port: u16) -> String {
        format!("http://127.0.0.1:{port}/#/link/{}", self.0)
    }
}

fn secret() -> Result<String, getrandom::Error> {
    let mut secret = [0; SECRET_BYTES];
    getrandom::fill(&mut secret)?;
    Ok(hex::encode(secret))
}

/// The secret that tells a browser from others. One that has none is given one, which it keeps if it is told to.
#[derive(Clone)]
struct Mark(String);

impl Mark {
    /// A program that sends only a bearer token has none.
    fn of(parts: &mut Parts, has_bearer: bool) -> Result<Option<String>, Failure> {
        let is_mark =
            |(name, value): &(String, String)| name == MARK_COOKIE && value.len() == 2 * SECRET_BYTES;
        let sent = cookies(&parts.headers).find(is_mark).map(|(_, mark)| mark);
        if sent.is_some() || has_bearer {
            return Ok(sent);
        }
        // The permit and the handler of one request must see the same one.
        let fresh = Self(secret().map_err(|_| problem!(Internal))?);
        Ok(Some(parts.extensions.get_or_insert(fresh).0.clone()))
    }
}

/// What a request has to show for itself.
pub(crate) struct Client {
    server: Server,
    pub(crate) lang: Lang,
    bearer: Option<String>,
    /// By what follows the prefix: a league's number, or `local`.
    cookies: Vec<(String, String)>,
    mark: Option<String>,
    household: Option<Household>,
    interest: Interest,
    is_direct: bool,
    /// Whether it came by an `https` public address.
    is_secure: bool,
}

impl FromRequestParts<Server> for Client {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Failure> {
        let bearer = bearer(&parts.headers);
        let mark = Mark::of(parts, bearer.is_some())?;
        let headers = &parts.headers;
        let host = guard::host(headers);
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let is_its_host =
            |url: &PublicUrl| host.as_ref().is_some_and(|host| host.host().eq_ignore_ascii_case(url.host()));
        Ok(Self {
            server: server.clone(),
            lang: language(headers),
            bearer,
            cookies: cookies(headers).filter(|(name, _)| name != MARK_COOKIE).take(MOST_COOKIES).collect(),
            mark,
            household: parts.extensions.get().copied(),
            interest: parts.extensions.get().cloned().unwrap_or_default(),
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

fn bearer(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

fn cookies(headers: &HeaderMap) -> impl Iterator<Item = (String, String)> {
    let all = headers
        .get_all(COOKIE)
        .iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(Cookie::split_parse)
        .flatten();
    all.filter_map(|cookie| {
        Some((cookie.name().strip_prefix(COOKIE_PREFIX)?.to_owned(), cookie.value().to_owned()))
    })
}

impl Client {
    /// The bearer token, and those of the cookies whose names are `wanted`.
    fn tokens(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
        self.bearer.as_deref().into_iter().chain(self.kept_tokens(wanted))
    }

    fn kept_tokens(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
        let cookies = self.cookies.iter().filter(move |(name, _)| wanted(name));
        cookies.flat_map(|(_, tokens)| tokens.split(TOKEN_SEPARATOR).take(MOST_TOKENS))
    }

    pub(crate) fn mark(&self) -> Option<String> {
        self.mark.clone()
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
            let tokens = self.tokens(cookies).map(str::to_owned).collect();
            let mark = self.mark().or_else(|| self.bearer.clone());
            Actor::Visitor(Visitor { tokens, mark, address: self.household.map(|household| household.0) })
        };
        Caller { actor, voice: self.lang.into(), host: host(self.interest.clone()), clock: Timestamp::now }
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

    /// As [`Self::remember`], beside those of the browser's tokens that are among the `others`.
    pub(crate) fn remember_too(
        &self,
        league: LeagueId,
        token: &str,
        others: &[String],
    ) -> (HeaderName, String) {
        let kept = self.kept_tokens(|name| name.parse() == Ok(league.0));
        let kept = kept.filter(|kept| others.iter().any(|other| other == kept));
        let tokens: Vec<_> = [token].into_iter().chain(kept).take(MOST_TOKENS).collect();
        self.remember(Some(league), &tokens.join(TOKEN_SEPARATOR))
    }

    /// The header that has a browser keep its mark.
    pub(crate) fn remember_mark(&self) -> Option<(HeaderName, String)> {
        Some(self.cookie(MARK_COOKIE, self.mark.as_ref()?, COOKIE_LIFE))
    }

    pub(crate) fn forget_all(&self) -> Vec<(HeaderName, String)> {
        let names = self.cookies.iter().map(|(name, _)| name.as_str()).chain([MARK_COOKIE]);
        names.map(|name| self.cookie(name, "", Duration::ZERO)).collect()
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
