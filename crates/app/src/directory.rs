//! Finding players by what people call them.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use evenmatch_import::name::{self, MAX_NAME_CHARS};
use evenmatch_league::{Player, PlayerId, Roster};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::message;
use crate::{Error, Result};

/// State is kept in arrays by id, so ids must stay small.
pub(crate) const MAX_PLAYERS: u32 = 1_000_000;

/// A player, as a request names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Who {
    /// By their number in the league.
    Id(u32),
    /// By any of their names. Case and spaces do not matter, nor a tag that nobody needs.
    Name(String),
}

impl From<u32> for Who {
    fn from(id: u32) -> Self {
        Self::Id(id)
    }
}

impl From<&str> for Who {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

/// A player, as a view names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct PlayerRef {
    /// Their number in the league.
    pub id: u32,
    /// Their name: empty if they have been deleted.
    pub name: String,
}

/// A league's roster, with an index of its names and a note of what must be saved.
pub(crate) struct Directory {
    roster: Roster,
    by_key: OnceLock<HashMap<String, PlayerId>>,
    changed: BTreeSet<PlayerId>,
    /// Whether something that strengths start from has changed.
    pub(crate) starts_changed: bool,
}

/// A name as it is stored.
pub(crate) fn checked_name(text: &str) -> Result<String> {
    let name = name::clean(text);
    if name::key(&name).is_empty() || name.chars().count() > MAX_NAME_CHARS {
        return Err(Error::BadInput(message!("bad-name", limit = MAX_NAME_CHARS)));
    }
    Ok(name)
}

pub(crate) fn has_riot_id(player: &Player) -> bool {
    player.names().any(|name| name.contains('#'))
}

impl Directory {
    pub(crate) fn new(roster: Roster) -> Self {
        Self { roster, by_key: OnceLock::new(), changed: BTreeSet::new(), starts_changed: false }
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(crate) fn reference(&self, id: PlayerId) -> PlayerRef {
        PlayerRef { id: id.0, name: self.roster.name(id).to_owned() }
    }

    /// The player who has exactly this name or alias.
    pub(crate) fn exact(&self, name: &str) -> Option<PlayerId> {
        let index = || self.names().map(|(name, id)| (name::key(name), id)).collect();
        self.by_key.get_or_init(index).get(&name::key(name)).copied()
    }

    /// The player whom someone means by typing this.
    pub(crate) fn find(&self, who: &Who) -> Result<&Player> {
        let (id, typed) = match who {
            Who::Id(id) => (Some(PlayerId(*id)), id.to_string()),
            Who::Name(text) => {
                (self.recognise(text)?, name::clean(text).chars().take(2 * MAX_NAME_CHARS).collect())
            }
        };
        id.and_then(|id| self.roster.get(id)).filter(|player| !player.is_deleted()).ok_or_else(|| {
            let closest = name::closest(&typed, self.names().flat_map(|(name, _)| [name, untagged(name)]));
            Error::NotFound(match closest.filter(|_| matches!(who, Who::Name(_))) {
                Some(closest) => message!("no-such-player-but", name = &typed, closest),
                None => message!("no-such-player", name = &typed),
            })
        })
    }

    /// As [`Self::exact`], but a tag may be missing on either side where that leaves no doubt.
    pub(crate) fn recognise(&self, text: &str) -> Result<Option<PlayerId>> {
        if let Some(id) = self.exact(text).or_else(|| self.namesake(text)) {
            return Ok(Some(id));
        }
        let names = self.names().collect_vec();
        let found =
            name::find(text, names.iter().map(|(name, _)| *name)).into_iter().map(|index| names[index]);
        match found.unique_by(|(_, id)| *id).collect_vec()[..] {
            [] => Ok(None),
            [(_, id)] => Ok(Some(id)),
            ref several => {
                let names = several.iter().map(|(name, _)| name).join(", ");
                Err(Error::BadInput(message!("ambiguous-player", name = name::clean(text), names)))
            }
        }
    }

    /// The player without a Riot ID who is called what this Riot ID is, less its tag.
    pub(crate) fn namesake(&self, riot_id: &str) -> Option<PlayerId> {
        let id = self.exact(riot_id.rsplit_once('#')?.0)?;
        self.roster.get(id).filter(|player| !has_riot_id(player)).map(|player| player.id)
    }

    /// Adds a player under a name that nobody has.
    pub(crate) fn create(&mut self, name: &str) -> Result<PlayerId> {
        let (id, name) = (self.roster.next_id(), self.free_name(name, None)?);
        if id.0 >= MAX_PLAYERS {
            return Err(Error::BadInput(message!("too-many-players", limit = MAX_PLAYERS)));
        }
        self.put(Player::new(id, name));
        Ok(id)
    }

    /// A checked name that belongs to nobody, or to `owner`.
    pub(crate) fn free_name(&self, text: &str, owner: Option<PlayerId>) -> Result<String> {
        let name = checked_name(text)?;
        match self.exact(&name).filter(|&id| Some(id) != owner) {
            Some(id) => {
                Err(Error::Conflict(message!("name-taken", name = &name, owner = self.roster.name(id))))
            }
            None => Ok(name),
        }
    }

    /// Changes a player, and says whether that made any difference.
    pub(crate) fn edit(&mut self, id: PlayerId, edit: impl FnOnce(&mut Player)) -> bool {
        let Some(mut player) = self.roster.get(id).cloned() else { return false };
        edit(&mut player);
        let own_name = name::key(&player.name);
        player.aliases = player
            .aliases
            .into_iter()
            .filter(|alias| name::key(alias) != own_name)
            .unique_by(|alias| name::key(alias))
            .collect();
        let differs = self.roster.get(id) != Some(&player);
        if differs {
            self.put(player);
        }
        differs
    }

    pub(crate) fn put(&mut self, player: Player) {
        let blank = Player::new(player.id, "");
        let old = self.roster.get(player.id).unwrap_or(&blank);
        self.starts_changed |= !player.starts_like(old);
        if let Some(index) = self.by_key.get_mut() {
            old.names().for_each(|name| _ = index.remove(&name::key(name)));
            index.extend(player.names().map(|name| (name::key(name), player.id)));
        }
        self.changed.insert(player.id);
        self.roster.put(player);
    }

    /// Takes a player out. A nameless one stays behind, so that the id is never given out again.
    pub(crate) fn retire(&mut self, id: PlayerId) -> Option<Player> {
        let player = self.roster.get(id).cloned();
        self.put(Player::new(id, ""));
        player
    }

    /// The players who were added or changed since this was last asked.
    pub(crate) fn take_changed(&mut self) -> BTreeSet<PlayerId> {
        std::mem::take(&mut self.changed)
    }

    fn names(&self) -> impl Iterator<Item = (&str, PlayerId)> {
        self.roster.members().flat_map(|player| player.names().map(|name| (name, player.id)))
    }
}

fn untagged(name: &str) -> &str {
    name.rsplit_once('#').map_or(name, |(name, _)| name)
}
