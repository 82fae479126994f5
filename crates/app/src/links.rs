//! Access links: whoever holds a link's token may open one league.

use std::str::FromStr;

use evenmatch_import::name;
use evenmatch_ops::names::checked_name;
use evenmatch_store::{Access, Link, OpenLeague};
use evenmatch_words::{Problem, Result, problem};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use url::{Host, Url};
use utoipa::ToSchema;

use crate::access::token_hash;
use crate::{Call, League, LeagueId, LeagueOperation, Operation, Privilege, timestamp};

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
    type Err = Problem;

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
        url.map(Self).ok_or_else(|| problem!(BadPublicUrl))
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

fn view(link: Link) -> LinkView {
    LinkView {
        number: link.number,
        privilege: Privilege::of(&link),
        created_at: timestamp(link.created_at),
        revoked_at: link.revoked_at.map(timestamp),
        label: link.label,
    }
}

/// Makes a link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLink {
    /// What it allows.
    pub privilege: Privilege,
    /// Whom it is for.
    #[serde(default)]
    pub label: String,
}

impl LeagueOperation for NewLink {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = MintedLink;

    async fn run(self, league: League) -> Result<MintedLink> {
        let call = league.call.clone();
        let mut db = league.write_bare().await?;
        let minted = mint(&mut db, self, &call).await?;
        db.commit().await?;
        Ok(minted)
    }
}

pub(crate) async fn mint(db: &mut OpenLeague, new: NewLink, call: &Call) -> Result<MintedLink> {
    let label = if name::clean(&new.label).is_empty() { String::new() } else { checked_name(&new.label)? };
    let mut secret = [0; 20];
    getrandom::fill(&mut secret).map_err(|error| evenmatch_store::Error::Failed(error.to_string()))?;
    let token = hex::encode(secret);
    let link =
        db.add_link(token_hash(&token), new.privilege == Privilege::Organiser, label, call.now).await?;
    // The token follows `#`, so that no proxy logs it.
    let url = call.app.setup.public_url.as_ref().map(|server| format!("{}/#/link/{token}", server.origin()));
    Ok(MintedLink { token, url, link: view(link) })
}

/// Lists the links, without their tokens.
pub struct ListLinks;

/// A league's links.
#[derive(Serialize, ToSchema)]
pub struct Links {
    /// Oldest first, the revoked included.
    pub links: Vec<LinkView>,
}

async fn list(db: &mut OpenLeague) -> Result<Links> {
    Ok(Links { links: db.links().await?.into_iter().map(view).collect() })
}

impl LeagueOperation for ListLinks {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Links;

    async fn run(self, league: League) -> Result<Links> {
        list(&mut league.read_bare().await?).await
    }
}

/// Makes the link with this number stop working.
pub struct RevokeLink(pub u32);

impl LeagueOperation for RevokeLink {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Links;

    async fn run(self, league: League) -> Result<Links> {
        let now = league.call.now;
        let mut db = league.write_bare().await?;
        if !db.revoke_link(self.0, now).await? {
            return Err(problem!(NoSuchLink, number = self.0));
        }
        let links = list(&mut db).await?;
        db.commit().await?;
        Ok(links)
    }
}

/// Finds what a link's token opens.
pub struct OpenLink(pub String);

/// What a token opens.
pub struct OpenedLink {
    /// The league.
    pub league: LeagueId,
    /// Whether it allows as much as what the caller had there. An organiser who tries the members' link
    /// must not lose their own.
    pub is_worth_keeping: bool,
}

impl Operation for OpenLink {
    type Output = OpenedLink;

    async fn run(self, call: Call) -> Result<OpenedLink> {
        let mut transaction = call.app.store.begin(Access::Read).await?;
        let link = transaction.find_link(&token_hash(&self.0)).await?.ok_or_else(|| problem!(BadLink))?;
        let had = call.actor.leagues(&mut transaction).await?.get(&link.league).copied();
        Ok(OpenedLink { league: link.league, is_worth_keeping: had <= Some(Privilege::of(&link)) })
    }
}
