//! The people in a league.

use std::collections::BTreeMap;

use evenmatch_balance::{Points, Rank, Rules};

use crate::{Fit, FormerTier, PlayerId, Seconds};

/// A user of the chat that a group meets in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Account(pub u64);

/// One person, however many accounts they have.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Their number in the league.
    pub id: PlayerId,
    /// The name that is shown. It is empty once the player is deleted.
    pub name: String,
    /// Other accounts, nicknames and former names.
    pub aliases: Vec<String>,
    /// The chat users who act as this player.
    pub accounts: Vec<Account>,
    /// Where their strength starts from.
    pub tier: Option<Tier>,
    /// Tiers given for particular roles, by the role's id.
    pub role_tiers: BTreeMap<String, Tier>,
    /// Points that the organiser adds to every tier of theirs.
    pub adjustment: Option<Points>,
    /// The ids of the roles that they play at full strength. With no roles at all, every role is.
    pub main_roles: Vec<String>,
    /// The other roles that they accept, the most wanted first.
    pub other_roles: Vec<String>,
    /// Who shares their team whenever both are here.
    pub partners: Vec<PlayerId>,
    /// Mastery points, one figure for each champion.
    pub mastery: Vec<u64>,
    /// What their strength started from before each change, oldest first.
    pub former_tiers: Vec<FormerTier>,
    /// Whom they became, if they are nameless because of a merge. Past events still name them.
    pub merged_into: Option<PlayerId>,
}

/// A tier is kept by name, so that it follows the rule set when that is tuned.
#[derive(Clone, Debug, PartialEq)]
pub enum Tier {
    /// A place on the ladder.
    Rank {
        /// The tier's English name.
        name: String,
        /// The division, counted from 1.
        division: Option<u8>,
    },
    /// A plain number.
    Points(Points),
}

impl Tier {
    /// A place on the ladder of `rules`.
    pub fn of(rank: Rank, rules: &Rules) -> Self {
        Self::Rank { name: rules.tiers()[rank.tier].en.clone(), division: rank.division }
    }

    /// Its place on the ladder of `rules`, if it has one there.
    pub fn rank(&self, rules: &Rules) -> Option<Rank> {
        let Self::Rank { name, division } = self else { return None };
        let tier = rules.tiers().iter().position(|tier| tier.en == *name)?;
        Some(Rank { tier, division: *division })
    }

    /// What it is worth, unless it belongs to another game's ladder.
    pub fn points(&self, rules: &Rules) -> Option<Points> {
        match self {
            Self::Points(points) => Some(*points),
            Self::Rank { .. } => {
                self.rank(rules).and_then(|rank| rules.tiers()[rank.tier].points_of(rank.division))
            }
        }
    }
}

impl Player {
    /// A player of whom only the name is known.
    pub fn new(id: PlayerId, name: impl Into<String>) -> Self {
        Self {
            id,
            name: name.into(),
            aliases: Vec::new(),
            accounts: Vec::new(),
            tier: None,
            role_tiers: BTreeMap::new(),
            adjustment: None,
            main_roles: Vec::new(),
            other_roles: Vec::new(),
            partners: Vec::new(),
            mastery: Vec::new(),
            former_tiers: Vec::new(),
            merged_into: None,
        }
    }

    /// A deleted player keeps their seats and former tiers, so that nobody else's figures move.
    pub fn is_deleted(&self) -> bool {
        self.name.is_empty()
    }

    /// The name, then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let name = Some(&self.name).filter(|_| !self.is_deleted());
        name.into_iter().chain(&self.aliases).map(String::as_str)
    }

    /// How a role suits them, or `None` if they have listed no roles.
    pub fn fit(&self, role: &str) -> Option<Fit> {
        self.start_at(Seconds::MAX).fit(role)
    }

    /// As they are when they queue for these roles, or for their usual ones if there are none. Only a role that
    /// is a main one anyway is played at full strength.
    #[must_use]
    pub fn queued_for(&self, roles: &[String]) -> Self {
        if roles.is_empty() {
            return self.clone();
        }
        let is_main = |role: &String| self.fit(role).is_none_or(|fit| fit == Fit::Main);
        let (main_roles, other_roles) = roles.iter().cloned().partition(is_main);
        Self { main_roles, other_roles, ..self.clone() }
    }

    /// With a change from one version of them to another, in whatever is still as the first has it.
    #[must_use]
    pub fn turned(self, from: &Self, to: &Self) -> Self {
        fn turn<T: Clone + PartialEq>(present: &[T], from: &[T], to: &[T]) -> Vec<T> {
            let stays = present.iter().filter(|item| to.contains(item) || !from.contains(item));
            let comes = to.iter().filter(|item| !from.contains(item) && !present.contains(item));
            stays.chain(comes).cloned().collect()
        }
        if self.is_deleted() {
            return self;
        }
        Self {
            name: if self.name == from.name { &to.name } else { &self.name }.clone(),
            aliases: turn(&self.aliases, &from.aliases, &to.aliases),
            accounts: turn(&self.accounts, &from.accounts, &to.accounts),
            partners: turn(&self.partners, &from.partners, &to.partners),
            ..if self.starts_like(from) { to } else { &self }.clone()
        }
    }

    /// Takes over the names of another account, and whatever is known only of that one. That was true of
    /// the person all along, so it holds for their past games too.
    pub fn absorb(&mut self, other: Self) {
        self.aliases.push(other.name);
        self.aliases.extend(other.aliases);
        self.accounts.extend(other.accounts);
        if self.tier.is_none() {
            self.tier = other.tier;
            self.role_tiers = other.role_tiers;
            self.adjustment = other.adjustment;
            self.former_tiers = other.former_tiers;
        }
        if self.main_roles.is_empty() && self.other_roles.is_empty() {
            (self.main_roles, self.other_roles) = (other.main_roles, other.other_roles);
        }
        if self.mastery.is_empty() {
            self.mastery = other.mastery;
        }
    }
}

/// Every player of a league, by id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster(Vec<Player>);

impl Roster {
    /// Takes the players in any order.
    pub fn new(mut players: Vec<Player>) -> Self {
        players.sort_by_key(|player| player.id);
        Self(players)
    }

    /// Everyone, the deleted included, in the order in which they joined.
    pub fn players(&self) -> &[Player] {
        &self.0
    }

    /// Everyone but the deleted.
    pub fn members(&self) -> impl Iterator<Item = &Player> + Clone {
        self.0.iter().filter(|player| !player.is_deleted())
    }

    /// The player with this id.
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        // Only the merges of version 0.1.0 left holes, so a player is nearly always at their own index.
        let direct = self.0.get(id.index()).filter(|player| player.id == id);
        direct.or_else(|| Some(&self.0[self.position(id).ok()?]))
    }

    /// The player as whom a chat user acts.
    pub fn holder_of(&self, account: Account) -> Option<&Player> {
        self.members().find(|player| player.accounts.contains(&account))
    }

    /// The chat user who is pinged for a player.
    pub fn account(&self, id: PlayerId) -> Option<Account> {
        self.get(id)?.accounts.first().copied()
    }

    /// A player's name: empty if there is none.
    pub fn name(&self, id: PlayerId) -> &str {
        self.get(id).map_or("", |player| &player.name)
    }

    /// A player's name or, if there is none, what tells their seat from other nameless ones.
    pub fn label(&self, id: PlayerId) -> String {
        match self.name(id) {
            "" => format!("(deleted {})", id.0),
            name => name.to_owned(),
        }
    }

    /// The id for a newcomer.
    pub fn next_id(&self) -> PlayerId {
        PlayerId(self.0.last().map_or(0, |player| player.id.0 + 1))
    }

    /// Adds a player, or replaces the one with the same id.
    pub fn put(&mut self, player: Player) {
        match self.position(player.id) {
            Ok(index) => self.0[index] = player,
            Err(index) => self.0.insert(index, player),
        }
    }

    fn position(&self, id: PlayerId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |player| player.id)
    }
}
