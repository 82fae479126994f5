//! Who is asking, and what they may do. A door only says who.

use std::collections::BTreeMap;

use evenmatch_store::{Access, Link, Transaction};
use evenmatch_words::{Result, problem};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::{App, LeagueId, Visitor};

/// Who is asking. It has no `Debug`, so that a token cannot slip into a log.
#[derive(Clone)]
pub enum Actor {
    /// Whoever has the database itself: the command line, and the local organiser.
    Owner,
    /// Anyone else.
    Visitor(Visitor),
}

/// What someone may do in a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Privilege {
    /// Read, sign up and vote.
    Member,
    /// Everything.
    Organiser,
}

impl Privilege {
    pub(crate) fn of(link: &Link) -> Self {
        if link.organiser { Self::Organiser } else { Self::Member }
    }
}

/// A token is too random to guess, so a fast hash is enough.
pub(crate) fn token_hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

impl Actor {
    /// The tokens that they have shown.
    pub(crate) fn tokens(&self) -> &[String] {
        match self {
            Self::Owner => &[],
            Self::Visitor(visitor) => &visitor.tokens,
        }
    }

    /// What a sign-up keeps of them.
    pub(crate) fn signature(&self) -> Option<String> {
        let Self::Visitor(Visitor { mark: Some(mark), .. }) = self else { return None };
        Some(token_hash(&format!("sign-up {mark}")))
    }

    /// Every league that they can open, with the most that they may do in it.
    pub(crate) async fn leagues(
        &self,
        transaction: &mut Transaction,
    ) -> Result<BTreeMap<LeagueId, Privilege>> {
        let Self::Visitor(Visitor { tokens, .. }) = self else {
            return Ok(transaction
                .leagues()
                .await?
                .iter()
                .map(|league| (league.id, Privilege::Organiser))
                .collect());
        };
        let mut leagues = BTreeMap::new();
        for token in tokens {
            if let Some(link) = transaction.find_link(&token_hash(token)).await? {
                let most = leagues.entry(link.league).or_insert(Privilege::Member);
                *most = Privilege::of(&link).max(*most);
            }
        }
        Ok(leagues)
    }
}

impl App {
    /// What an actor may do in a league, if that is at least what is `needed`. A league that does not
    /// exist is refused to a visitor as one that does, so that a stranger learns nothing.
    pub(crate) async fn privilege(
        &self,
        actor: &Actor,
        league: LeagueId,
        needed: Privilege,
    ) -> Result<Privilege> {
        if let Actor::Owner = actor {
            return Ok(Privilege::Organiser);
        }
        match actor.leagues(&mut self.store.begin(Access::Read).await?).await?.get(&league) {
            None => Err(problem!(NeedsLink)),
            Some(&privilege) if privilege < needed => Err(problem!(NeedsOrganiser)),
            Some(&privilege) => Ok(privilege),
        }
    }

    /// Whether an actor may create leagues at all.
    pub(crate) fn admits(&self, actor: &Actor) -> bool {
        matches!(actor, Actor::Owner) || !self.setup.closed
    }
}
