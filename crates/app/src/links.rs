//! Access links: whoever holds a link's token may open one league.

use std::str::FromStr;

use evenmatch_import::name;
use evenmatch_store::{Access, Link};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use url::{Host, Url};
use utoipa::ToSchema;

use crate::error::message;
use crate::{App, Error, LeagueId, Result, timestamp};

/// What a link allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Privilege {
    /// Read, sign up and vote.
    Member,
    /// Everything.
    Organiser,
}

/// What a token opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grant {
    /// The league.
    pub league: LeagueId,
    /// The link's number in it.
    pub link: u32,
    /// What may be done there.
    pub privilege: Privilege,
}

/// A link, without its token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LinkView {
    /// Its number in the league.
    pub number: u32,
    /// What it allows.
    pub privilege: Privilege,
    /// Whom it was made for.
    pub label: String,
    /// When it was made.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    /// When it stopped working.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub revoked_at: Option<Timestamp>,
}

/// A new link. It has no `Debug`, so that the token cannot slip into a log.
#[derive(Clone, Serialize, ToSchema)]
pub struct MintedLink {
    /// The secret: 40 hexadecimal digits. Only its hash is kept, so it cannot be shown again.
    pub token: String,
    /// The address to share, if the server's public one is known.
    pub url: Option<String>,
    /// The rest.
    #[serde(flatten)]
    pub link: LinkView,
}

impl MintedLink {
    /// The same with its address on this server. The token follows `#`, so that no proxy logs it.
    #[must_use]
    pub fn at(self, server: Option<&PublicUrl>) -> Self {
        Self { url: server.map(|server| format!("{}/#/link/{}", server.origin(), self.token)), ..self }
    }
}

/// Where other people reach a server: a scheme and a host that is not this computer's loopback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// Such as `https://games.example.org`.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    /// The host, without a port.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }

    /// Whether it is `https`.
    pub fn is_secure(&self) -> bool {
        self.0.scheme() == "https"
    }
}

impl FromStr for PublicUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_for_others = |url: &Url| match url.host() {
            Some(Host::Domain(name)) => name.trim_end_matches('.').rsplit('.').next() != Some("localhost"),
            Some(Host::Ipv4(address)) => !address.is_loopback() && !address.is_unspecified(),
            Some(Host::Ipv6(address)) => !address.to_canonical().is_loopback() && !address.is_unspecified(),
            None => false,
        };
        let is_origin = |url: &Url| url.as_str() == format!("{}/", url.origin().ascii_serialization());
        let url = Url::parse(text).ok().filter(|url| url.scheme().starts_with("http"));
        let url = url.filter(|url| is_origin(url) && is_for_others(url));
        url.map(Self).ok_or_else(|| Error::BadInput(message!("bad-public-url")))
    }
}

#[test]
fn a_public_address_is_an_origin_that_others_can_reach() {
    let origin = |text: &str| text.parse::<PublicUrl>().ok().map(|url| url.origin());
    assert_eq!(origin("HTTPS://Games.example.org/").unwrap(), "https://games.example.org");
    assert_eq!(origin("http://192.168.0.7:7355").unwrap(), "http://192.168.0.7:7355");
    for text in
        ["http://localhost:1", "http://127.1", "http://[::1]", "http://0.0.0.0", "a.org", "https://a.org/x"]
    {
        assert_eq!(origin(text), None, "{text}");
    }
}

fn privilege(link: &Link) -> Privilege {
    if link.organiser { Privilege::Organiser } else { Privilege::Member }
}

fn view(link: Link) -> LinkView {
    LinkView {
        number: link.number,
        privilege: privilege(&link),
        created_at: timestamp(link.created_at),
        revoked_at: link.revoked_at.map(timestamp),
        label: link.label,
    }
}

/// A token is too random to guess, so a fast hash is enough.
fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

impl App {
    /// Makes a link.
    pub async fn mint_link(
        &self,
        league: LeagueId,
        privilege: Privilege,
        label: &str,
        now: Timestamp,
    ) -> Result<MintedLink> {
        let label = if name::clean(label).is_empty() {
            String::new()
        } else {
            crate::directory::checked_name(label)?
        };
        let mut secret = [0; 20];
        getrandom::fill(&mut secret).map_err(|error| evenmatch_store::Error::Failed(error.to_string()))?;
        let token = hex::encode(secret);
        let mut db = self.enter(league, Access::Write).await?;
        let link =
            db.add_link(hash(&token), privilege == Privilege::Organiser, label, now.as_second()).await?;
        db.commit().await?;
        Ok(MintedLink { token, url: None, link: view(link) })
    }

    /// A league's links, the revoked included, oldest first.
    pub async fn links(&self, league: LeagueId) -> Result<Vec<LinkView>> {
        Ok(self.enter(league, Access::Read).await?.links().await?.into_iter().map(view).collect())
    }

    /// Makes a link stop working.
    pub async fn revoke_link(&self, league: LeagueId, number: u32, now: Timestamp) -> Result<()> {
        let mut db = self.enter(league, Access::Write).await?;
        if !db.revoke_link(number, now.as_second()).await? {
            return Err(Error::NotFound(message!("no-such-link", number)));
        }
        Ok(db.commit().await?)
    }

    /// What a token opens: nothing if it is unknown or revoked.
    pub async fn grant(&self, token: &str) -> Result<Option<Grant>> {
        let link = self.store.begin(Access::Read).await?.find_link(&hash(token)).await?;
        Ok(link.map(|link| Grant { league: link.league, link: link.number, privilege: privilege(&link) }))
    }
}
