//! Finding players by what people call them.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_league::{Player, PlayerId, Roster, Seconds, Settings, Yardstick};
use evenmatch_ops::names::{checked_name, quoted};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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

impl PlayerRef {
    /// Their name or, if they have been deleted, what a request can call them.
    pub fn label(&self) -> String {
        if self.name.is_empty() { Roster::default().label(PlayerId(self.id)) } else { self.name.clone() }
    }
}

/// A league's roster, with an index of its names and a note of what must be saved. It touches no database.
pub(crate) struct Directory {
    /// What its tiers and roles mean.
    pub(crate) rules: Arc<Rules>,
    /// When the last game that the caches have seen was played, and the first id that they cannot have seen.
    counted: Option<(Seconds, PlayerId)>,
    /// Whether something has changed that the strengths in those games started from.
    pub(crate) past_changed: bool,
    roster: Arc<Roster>,
    by_key: OnceLock<HashMap<String, PlayerId>>,
    /// Those with Riot IDs, by the key of the name before the tag.
    by_untagged: OnceLock<HashMap<String, Vec<PlayerId>>>,
    changed: BTreeSet<PlayerId>,
    first_newcomer: PlayerId,
    /// Games up to this moment keep the tiers that are changed now.
    now: Seconds,
}

/// Whom a name stands for. Every file, list and request is read this way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Identity {
    /// It is their name or alias.
    Exact(PlayerId),
    /// It is, but for a tag that one of the two lacks.
    ByTag(PlayerId),
    /// Each of these has it, with a tag.
    Ambiguous(Vec<PlayerId>),
    Unknown,
}

pub(crate) fn has_riot_id(player: &Player) -> bool {
    player.names().any(|name| name.contains('#'))
}

impl Directory {
    pub(crate) fn new(roster: Roster, rules: Arc<Rules>, now: Seconds) -> Self {
        Self {
            rules,
            counted: None,
            past_changed: false,
            first_newcomer: roster.next_id(),
            roster: Arc::new(roster),
            by_key: OnceLock::new(),
            by_untagged: OnceLock::new(),
            changed: BTreeSet::new(),
            now,
        }
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The roster as it is now, for work on another thread.
    pub(crate) fn shared_roster(&self) -> Arc<Roster> {
        self.roster.clone()
    }

    /// From now on, a change that reaches back to a game at this moment sets [`Self::past_changed`].
    pub(crate) fn watch_past(&mut self, last_game: Option<Seconds>) {
        self.counted = last_game.map(|at| (at, self.roster.next_id()));
    }

    pub(crate) fn yardstick(&self, settings: &Settings) -> Yardstick<'_> {
        Yardstick::new(&self.rules, &self.roster, settings)
    }

    pub(crate) fn name(&self, id: PlayerId) -> &str {
        self.roster.name(id)
    }

    pub(crate) fn player(&self, id: PlayerId) -> Result<&Player> {
        self.roster
            .get(id)
            .filter(|player| !player.is_deleted())
            .ok_or_else(|| problem!(NoSuchPlayer, name = id.0))
    }

    /// Those who have been added since it was read.
    pub(crate) fn newcomers(&self) -> impl Iterator<Item = PlayerId> {
        self.roster.members().map(|player| player.id).filter(|&id| self.is_newcomer(id))
    }

    pub(crate) fn is_newcomer(&self, id: PlayerId) -> bool {
        id >= self.first_newcomer
    }

    /// Whom a player has become, through any merges.
    pub(crate) fn current(&self, id: PlayerId) -> PlayerId {
        let merges = std::iter::successors(Some(id), |&id| self.roster.get(id)?.merged_into);
        merges
            .take(self.roster.players().len())
            .filter(|&id| self.roster.get(id).is_some())
            .last()
            .unwrap_or(id)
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
    pub(crate) fn find(&self, who: &Who) -> Result<PlayerId> {
        let text = match who {
            Who::Id(id) => return Ok(self.player(PlayerId(*id))?.id),
            Who::Name(text) => text,
        };
        self.recognise(text)?.ok_or_else(|| {
            let name = quoted(text);
            match name::closest(&name, self.names().flat_map(|(name, _)| [name, untagged(name)])) {
                Some(closest) => problem!(NoSuchPlayerBut, name, closest),
                None => problem!(NoSuchPlayer, name),
            }
        })
    }

    pub(crate) fn identify(&self, text: &str) -> Identity {
        if let Some(id) = self.exact(text) {
            return Identity::Exact(id);
        }
        if let Some(id) = self.namesake(text) {
            return Identity::ByTag(id);
        }
        let index = || {
            let tagged = self.names().filter(|(name, _)| name.contains('#'));
            tagged.map(|(name, id)| (name::key(untagged(name)), id)).unique().into_group_map()
        };
        match self.by_untagged.get_or_init(index).get(&name::key(text)).map_or(&[][..], Vec::as_slice) {
            [] => Identity::Unknown,
            &[id] => Identity::ByTag(id),
            several => Identity::Ambiguous(several.to_vec()),
        }
    }

    /// As [`Self::identify`], where there is nobody to ask about a doubt.
    pub(crate) fn recognise(&self, text: &str) -> Result<Option<PlayerId>> {
        match self.identify(text) {
            Identity::Exact(id) | Identity::ByTag(id) => Ok(Some(id)),
            Identity::Unknown => Ok(None),
            Identity::Ambiguous(_) => {
                let names = self.names().map(|(name, _)| name);
                let names = names.filter(|name| name::key(untagged(name)) == name::key(text)).join(", ");
                Err(problem!(AmbiguousPlayer, name = name::clean(text), names))
            }
        }
    }

    /// The erased player whose seats have this label, in a table or on a screen.
    pub(crate) fn erased(&self, label: &str) -> Option<PlayerId> {
        let id = PlayerId(label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?);
        let is_erased = self.roster.get(id).is_some_and(Player::is_deleted);
        (is_erased && self.roster.label(id) == label.trim()).then_some(id)
    }

    /// The player without a Riot ID who is called what this Riot ID is, less its tag.
    fn namesake(&self, riot_id: &str) -> Option<PlayerId> {
        let id = self.exact(name::clean(riot_id).rsplit_once('#')?.0)?;
        self.roster.get(id).filter(|player| !has_riot_id(player)).map(|player| player.id)
    }

    /// Adds a player under a name that nobody has.
    pub(crate) fn create(&mut self, name: &str) -> Result<PlayerId> {
        let name = self.free_name(name, None)?;
        let id = self.roster.next_id();
        if id.0 >= MAX_PLAYERS {
            return Err(problem!(TooManyPlayers, limit = MAX_PLAYERS));
        }
        self.put(Player::new(id, name));
        Ok(id)
    }

    /// A checked name that belongs to nobody, or to `owner`.
    pub(crate) fn free_name(&self, text: &str, owner: Option<PlayerId>) -> Result<String> {
        let name = checked_name(text)?;
        match self.exact(&name).filter(|&id| Some(id) != owner) {
            Some(id) => Err(problem!(NameTaken, name = &name, owner = self.roster.name(id))),
            None => Ok(name),
        }
    }

    /// Changes a player, and says whether that made any difference.
    pub(crate) fn edit(&mut self, id: PlayerId, edit: impl FnOnce(&mut Player)) -> bool {
        let Some(mut player) = self.roster.get(id).cloned() else { return false };
        edit(&mut player);
        let name_key = name::key(&player.name);
        player.aliases = player
            .aliases
            .into_iter()
            .filter(|alias| name::key(alias) != name_key)
            .unique_by(|alias| name::key(alias))
            .collect();
        if let Some(before) = self.roster.get(id).filter(|_| !self.is_newcomer(id)) {
            player.remember_tier(before, self.now);
        }
        let differs = self.roster.get(id) != Some(&player);
        if differs {
            self.put(player);
        }
        differs
    }

    pub(crate) fn put(&mut self, player: Player) {
        let blank = Player::new(player.id, "");
        let old = self.roster.get(player.id).unwrap_or(&blank);
        self.past_changed |= self
            .counted
            .is_some_and(|(last_game, unseen)| player.id < unseen && !player.started_like(old, last_game));
        if let Some(index) = self.by_key.get_mut() {
            for name in old.names() {
                index.remove(&name::key(name));
            }
            index.extend(player.names().map(|name| (name::key(name), player.id)));
        }
        if old.names().chain(player.names()).any(|name| name.contains('#')) && !old.names().eq(player.names())
        {
            self.by_untagged.take();
        }
        self.changed.insert(player.id);
        Arc::make_mut(&mut self.roster).put(player);
    }

    /// Takes a player out. A nameless one stays behind, so that the id is never given out again, and so that
    /// their past games weigh what they did.
    pub(crate) fn retire(&mut self, id: PlayerId, merged_into: Option<PlayerId>) -> Option<Player> {
        let player = self.roster.get(id).cloned();
        let nameless = player.as_ref().map_or_else(|| Player::new(id, ""), |player| player.erased(self.now));
        self.put(Player { merged_into, ..nameless });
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

pub(crate) fn untagged(name: &str) -> &str {
    name.rsplit_once('#').map_or(name, |(name, _)| name)
}
