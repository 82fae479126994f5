//! Access links: whoever holds a link's token may open one league.

mod reuse;

use std::net::IpAddr;
use std::str::FromStr;

use evenmatch_import::name;
use evenmatch_ops::names::checked_name;
use evenmatch_store::{Access, Link, OpenLeague};
use evenmatch_words::{Code, Problem, Result, problem, text};
use jiff::Timestamp;
use serde::Serialize;
use url::{Host, Url};
use utoipa::ToSchema;

pub use self::reuse::LinkRequest;
use crate::access::token_hash;
use crate::{Actor, Call, League, LeagueId, LeagueOperation, Operation, Privilege, WORDS, timestamp};

pub(crate) const TOKEN_BYTES: usize = 20;

/// What someone who comes by a link has to show for themselves.
#[derive(Clone)]
pub struct Visitor {
    /// The tokens of their links.
    pub tokens: Vec<String>,
    /// A secret that tells them from others who have the same link. A program has only its token.
    pub mark: Option<String>,
    /// Where they come from, which the leagues that they create are counted by.
    pub address: Option<IpAddr>,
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
    /// Whether the caller has shown its token. Absent if not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
    /// The number of the player for whom its holder may pick and bid. Absent unless it is a captain's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<u32>,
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

pub(crate) fn is_held(link: &Link, actor: &Actor) -> bool {
    actor.tokens().iter().any(|token| token_hash(token) == link.token_hash)
}

fn view(link: Link, actor: &Actor) -> LinkView {
    LinkView {
        held: is_held(&link, actor),
        number: link.number,
        privilege: Privilege::of(&link),
        created_at: timestamp(link.created_at),
        revoked_at: link.revoked_at.map(timestamp),
        label: link.label,
        player: link.player.map(|player| player.0),
    }
}

/// Makes a link.
pub struct NewLink {
    /// What it allows.
    pub privilege: Privilege,
    /// Whom it is for.
    pub label: String,
}

impl LeagueOperation for NewLink {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = MintedLink;

    async fn run(self, league: League) -> Result<MintedLink> {
        LinkRequest { privilege: self.privilege, label: self.label, reuse: false, mark: None }
            .run(league)
            .await
    }
}

pub(crate) async fn mint(db: &mut OpenLeague, new: NewLink, call: &Call) -> Result<MintedLink> {
    let mut secret = [0; TOKEN_BYTES];
    getrandom::fill(&mut secret).map_err(|error| evenmatch_store::Error::Failed(error.to_string()))?;
    add(db, new, hex::encode(secret), call).await
}

async fn add(db: &mut OpenLeague, new: NewLink, token: String, call: &Call) -> Result<MintedLink> {
    let label = if name::clean(&new.label).is_empty() { String::new() } else { checked_name(&new.label)? };
    let link =
        db.add_link(token_hash(&token), new.privilege == Privilege::Organiser, label, call.now).await?;
    Ok(minted(link, token, call))
}

fn minted(link: Link, token: String, call: &Call) -> MintedLink {
    // The token follows `#`, so that no proxy logs it.
    let url = call.app.setup.public_url.as_ref().map(|server| format!("{}/#/link/{token}", server.origin()));
    MintedLink { token, url, link: view(link, &call.actor) }
}

fn is_organiser_link(link: &Link) -> bool {
    link.organiser && link.revoked_at.is_none()
}

/// Lists the links, without their tokens.
pub struct ListLinks;

/// A league's links.
#[derive(Serialize, ToSchema)]
pub struct Links {
    /// Oldest first, the revoked included.
    pub links: Vec<LinkView>,
}

async fn list(db: &mut OpenLeague, actor: &Actor) -> Result<Links> {
    let mut links = db.links().await?;
    // A captain's link stores no name, which would outlast their erasing.
    if links.iter().any(|link| link.player.is_some()) {
        let roster = db.roster().await?;
        for link in &mut links {
            link.label.extend(link.player.map(|player| roster.name(player)));
        }
    }
    Ok(Links { links: links.into_iter().map(|link| view(link, actor)).collect() })
}

impl LeagueOperation for ListLinks {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Links;

    async fn run(self, league: League) -> Result<Links> {
        list(&mut league.read_bare().await?, &league.call.actor).await
    }
}

/// Makes the link with this number stop working. A visitor must be left with an organiser's link.
pub struct RevokeLink(pub u32);

impl LeagueOperation for RevokeLink {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Links;

    async fn run(self, league: League) -> Result<Links> {
        let Call { now, actor, .. } = league.call.clone();
        let mut db = league.write_bare().await?;
        if let Actor::Visitor(_) = actor {
            check_way_back(&db.links().await?, self.0, &actor)?;
        }
        if !db.revoke_link(self.0, now).await? {
            return Err(problem!(NoSuchLink, number = self.0));
        }
        let links = list(&mut db, &actor).await?;
        db.commit().await?;
        Ok(links)
    }
}

/// It runs under the league's lock, so two organisers cannot revoke each other's links at once.
fn check_way_back(links: &[Link], revoked: u32, actor: &Actor) -> Result<()> {
    let (going, staying): (Vec<_>, Vec<_>) =
        links.iter().filter(|link| is_organiser_link(link)).partition(|link| link.number == revoked);
    if going.is_empty() || staying.iter().any(|link| is_held(link, actor)) {
        Ok(())
    } else if staying.is_empty() {
        Err(problem!(LastOrganiserLink))
    } else {
        Err(Problem::new(Code::LastOrganiserLink, text!(WORDS, "only-link-held")))
    }
}

/// Finds what a link's token opens.
pub struct OpenLink(pub String);

/// What a token opens.
pub struct OpenedLink {
    /// The league.
    pub league: LeagueId,
    /// The caller's other tokens that still open it. A browser keeps these too, so that neither trying
    /// the members' link nor revoking a second organiser's link locks an organiser out.
    pub others: Vec<String>,
    /// Whether it allows as much as any of those.
    pub is_worth_keeping: bool,
}

impl Operation for OpenLink {
    type Output = OpenedLink;

    async fn run(self, call: Call) -> Result<OpenedLink> {
        let mut transaction = call.app.store.begin(Access::Read).await?;
        let link = transaction.find_link(&token_hash(&self.0)).await?.ok_or_else(|| problem!(BadLink))?;
        let had = call.actor.leagues(&mut transaction).await?.get(&link.league).copied();
        let mut others = Vec::new();
        for token in call.actor.tokens().iter().filter(|&token| *token != self.0) {
            let other = transaction.find_link(&token_hash(token)).await?;
            if other.is_some_and(|other| other.league == link.league) {
                others.push(token.clone());
            }
        }
        Ok(OpenedLink { league: link.league, others, is_worth_keeping: had <= Some(Privilege::of(&link)) })
    }
}
