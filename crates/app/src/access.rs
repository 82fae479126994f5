//! Who is asking, and what they may do. A door only says who.

use std::collections::BTreeMap;

use evenmatch_store::{Access, Channel, Link, Transaction};
use evenmatch_words::{Result, problem};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::{Account, App, LeagueId, Visitor};

/// Who is asking. It has no `Debug`, so that a token cannot slip into a log.
#[derive(Clone)]
pub enum Actor {
    /// Whoever has the database itself: the command line, and the local organiser.
    Owner,
    /// Whoever comes to the web app or the API.
    Visitor(Visitor),
    /// A member of a chat server, who can open only the leagues that are bound to its channels.
    Chat(ChatUser),
}

/// Who someone is in a chat server, by the chat's own word.
#[derive(Clone, Debug)]
pub struct ChatUser {
    /// Who.
    pub account: Account,
    /// The server's id.
    pub server: u64,
    /// The ids of their roles there.
    pub roles: Vec<u64>,
    /// Whether they may manage the server, which makes them an organiser.
    pub manages_server: bool,
    /// Whether the bot is theirs, so that they may bind any league of the database.
    pub owns_bot: bool,
}

impl ChatUser {
    fn privilege(&self, channel: &Channel) -> Privilege {
        // Everyone has the role whose id is the server's, and nobody is listed as having it.
        let has_role =
            channel.organiser_role.is_some_and(|role| role == self.server || self.roles.contains(&role));
        if self.manages_server || has_role { Privilege::Organiser } else { Privilege::Member }
    }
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
            Self::Owner | Self::Chat(_) => &[],
            Self::Visitor(visitor) => &visitor.tokens,
        }
    }

    /// Where they come from, which the leagues that they create are counted by.
    pub(crate) fn origin(&self) -> Option<String> {
        match self {
            Self::Owner => None,
            Self::Visitor(visitor) => visitor.address.map(|address| address.to_string()),
            Self::Chat(user) => Some(format!("chat {}", user.account.0)),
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
        let tokens = match self {
            Self::Owner => {
                let leagues = transaction.leagues().await?;
                return Ok(leagues.iter().map(|league| (league.id, Privilege::Organiser)).collect());
            }
            Self::Chat(user) => {
                let channels = transaction.channels_of(user.server).await?;
                return Ok(channels
                    .iter()
                    .map(|(league, channel)| (*league, user.privilege(channel)))
                    .collect());
            }
            Self::Visitor(visitor) => &visitor.tokens,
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
            None if matches!(actor, Actor::Chat(_)) => Err(problem!(NoChannel)),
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
