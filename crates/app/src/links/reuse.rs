//! A member's link that can be asked for again.

use evenmatch_store::OpenLeague;
use evenmatch_words::{Code, Problem, Result, text};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{MintedLink, NewLink, TOKEN_BYTES, add, is_organiser_link, mint, minted};
use crate::access::token_hash;
use crate::{Actor, Call, League, LeagueOperation, Privilege, WORDS};

/// Makes a link, or finds the member's link that the caller made before.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewLink)]
pub struct LinkRequest {
    /// What it allows.
    pub privilege: Privilege,
    /// Whom it is for.
    #[serde(default)]
    pub label: String,
    /// For a member's link: gives the same one again to the holder of the same organiser's link, until it is revoked.
    #[serde(default)]
    pub reuse: bool,
    /// The browser's own secret, which stands in for a link where the caller is the database's owner.
    #[serde(skip)]
    pub mark: Option<String>,
}

impl LeagueOperation for LinkRequest {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = MintedLink;

    async fn run(self, league: League) -> Result<MintedLink> {
        let call = league.call.clone();
        let mut db = league.write_bare().await?;
        let new = NewLink { privilege: self.privilege, label: self.label };
        let minted = match (self.reuse, self.privilege) {
            (false, _) => mint(&mut db, new, &call).await?,
            (true, Privilege::Member) => find_or_mint(&mut db, new, self.mark, &call).await?,
            // Such a link would outlive the revoking of the one that it was derived from.
            (true, Privilege::Organiser) => {
                return Err(Problem::new(Code::BadRequest, text!(WORDS, "reuse-is-for-members")));
            }
        };
        call.check_storage(&mut db).await?;
        db.commit().await?;
        Ok(minted)
    }
}

/// The token is derived from a secret of the caller's, so they can have it again although only its hash is kept.
async fn find_or_mint(
    db: &mut OpenLeague,
    new: NewLink,
    mark: Option<String>,
    call: &Call,
) -> Result<MintedLink> {
    let links = db.links().await?;
    let is_organisers = |token: &&String| {
        links.iter().any(|link| is_organiser_link(link) && link.token_hash == token_hash(token))
    };
    let secrets = match call.actor {
        Actor::Owner => Vec::from_iter(&mark),
        Actor::Visitor(_) | Actor::Chat(_) => call.actor.tokens().iter().filter(is_organisers).collect(),
    };
    let league = db.league().id.0;
    let derived = |secret: &str, number: u32| {
        token_hash(&format!("member's link {number} of league {league} from {secret}"))[..2 * TOKEN_BYTES]
            .to_owned()
    };
    for link in links.iter().rev().filter(|link| link.revoked_at.is_none() && !link.organiser) {
        let mut tokens = secrets.iter().map(|secret| derived(secret, link.number));
        if let Some(token) = tokens.find(|token| token_hash(token) == link.token_hash) {
            return Ok(minted(link.clone(), token, call));
        }
    }
    match secrets.first() {
        Some(secret) => {
            add(db, new, derived(secret, links.last().map_or(1, |last| last.number + 1)), call).await
        }
        None => mint(db, new, call).await,
    }
}
