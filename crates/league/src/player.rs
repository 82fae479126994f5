//! The people in a league.

use std::collections::BTreeMap;

use evenmatch_balance::{Points, Rank, Rules};

use crate::style::Mastery;
use crate::{Fit, PlayerId, Seconds};

/// One person, however many accounts they have.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Their number in the league.
    pub id: PlayerId,
    /// The name that is shown. It is empty once the player is deleted.
    pub name: String,
    /// Other accounts, nicknames and former names.
    pub aliases: Vec<String>,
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

/// What a player's strength started from, up to some moment.
#[derive(Clone, Debug, PartialEq)]
pub struct FormerTier {
    /// When it was changed. A game at that very second comes before the change.
    pub until: Seconds,
    /// As [`Player::tier`].
    pub tier: Option<Tier>,
    /// As [`Player::role_tiers`].
    pub role_tiers: BTreeMap<String, Tier>,
    /// As [`Player::adjustment`].
    pub adjustment: Option<Points>,
    /// As [`Player::main_roles`].
    pub main_roles: Vec<String>,
    /// As [`Player::other_roles`].
    pub other_roles: Vec<String>,
    /// The chance that two of their mastery points were on one champion. It is all that the past needs of
    /// those, and it does not tell whose account they were.
    pub mastery_share: Option<f64>,
    /// How many champions had any.
    pub mastered: usize,
}

/// What a player's strength starts from at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Start<'a> {
    pub(crate) tier: Option<&'a Tier>,
    pub(crate) role_tiers: &'a BTreeMap<String, Tier>,
    pub(crate) adjustment: Option<Points>,
    main_roles: &'a [String],
    other_roles: &'a [String],
}

impl Start<'_> {
    pub(crate) fn fit(&self, role: &str) -> Option<Fit> {
        let lists = |roles: &[String]| roles.iter().any(|listed| listed == role);
        match (lists(self.main_roles), lists(self.other_roles)) {
            (true, _) => Some(Fit::Main),
            (_, true) => Some(Fit::OffRole),
            _ if self.main_roles.is_empty() && self.other_roles.is_empty() => None,
            _ => Some(Fit::Autofill),
        }
    }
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

    /// Whether all that their strength starts from is the same, now and in the past.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.start_at(Seconds::MAX) == other.start_at(Seconds::MAX)
            && self.mastery == other.mastery
            && self.former_tiers == other.former_tiers
    }

    /// Notes what their strength started from `before`, if that has been changed, so that games up to
    /// `until` are still replayed with it.
    pub fn remember_tier(&mut self, before: &Self, until: Seconds) {
        // Of two changes in one second, the tier between them never held.
        if self.starts_like(before) || self.former_tiers.last().is_some_and(|former| former.until >= until) {
            return;
        }
        let Self { tier, role_tiers, adjustment, main_roles, other_roles, mastery, .. } = before.clone();
        let Mastery { share: mastery_share, champions: mastered } = Mastery::of(&mastery);
        self.former_tiers.push(FormerTier {
            until,
            tier,
            role_tiers,
            adjustment,
            main_roles,
            other_roles,
            mastery_share,
            mastered,
        });
    }

    /// The former tiers that ended with a change of tier or adjustment, and not of roles or mastery alone.
    pub fn tier_changes(&self) -> impl Iterator<Item = &FormerTier> {
        self.former_tiers.iter().filter(|former| {
            let next = self.start_at(former.until.saturating_add(1));
            (former.tier.as_ref(), &former.role_tiers, former.adjustment)
                != (next.tier, next.role_tiers, next.adjustment)
        })
    }

    /// All that stays of someone who is erased: the figures that their past games were weighed with.
    #[must_use]
    pub fn erased(&self, until: Seconds) -> Self {
        let mut erased = Self { former_tiers: self.former_tiers.clone(), ..Self::new(self.id, "") };
        erased.remember_tier(self, until);
        erased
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
            partners: turn(&self.partners, &from.partners, &to.partners),
            ..if self.starts_like(from) { to } else { &self }.clone()
        }
    }

    pub(crate) fn start_at(&self, at: Seconds) -> Start<'_> {
        match self.former_at(at) {
            Some(FormerTier { tier, role_tiers, adjustment, main_roles, other_roles, .. }) => {
                Start { tier: tier.as_ref(), role_tiers, adjustment: *adjustment, main_roles, other_roles }
            }
            None => {
                let Self { tier, role_tiers, adjustment, main_roles, other_roles, .. } = self;
                Start { tier: tier.as_ref(), role_tiers, adjustment: *adjustment, main_roles, other_roles }
            }
        }
    }

    pub(crate) fn mastery_at(&self, at: Seconds) -> Mastery {
        match self.former_at(at) {
            Some(former) => Mastery { share: former.mastery_share, champions: former.mastered },
            None => Mastery::of(&self.mastery),
        }
    }

    pub(crate) fn former_at(&self, at: Seconds) -> Option<&FormerTier> {
        self.former_tiers.iter().find(|former| at <= former.until)
    }

    /// Takes over the names of another account, and whatever is known only of that one.
    pub fn absorb(&mut self, other: Self) {
        self.aliases.push(other.name);
        self.aliases.extend(other.aliases);
        if self.tier.is_none() {
            (self.tier, self.role_tiers, self.adjustment) = (other.tier, other.role_tiers, other.adjustment);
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
