//! What is assumed of the players before any game: the rule set, the settings and the tiers.

use evenmatch_balance::{Points, RoleId, Rules};
use evenmatch_strength::{Casting, Scale};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Fit, Player, PlayerId, Roster, Seat, Seconds, Settings};

/// The fixed side of a league's strengths.
#[derive(Clone, Debug)]
pub struct Yardstick<'a> {
    /// The league's rule set.
    pub rules: &'a Rules,
    /// Its players.
    pub roster: &'a Roster,
    /// See [`Settings::champion_pool`].
    pub(crate) champion_pool: f64,
    /// See [`Settings::scoreboards`].
    pub scoreboards: bool,
    /// Of the tiers that the players have now.
    pub(crate) scale: TierScale,
    /// When anyone's tier was changed, in order.
    changes: Vec<Seconds>,
}

/// The scale of some players' tiers, and what kind of tiers those are.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TierScale {
    pub(crate) scale: Scale,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Kind {
    NoTiers,
    Ladder,
    PlainNumbers,
}

impl TierScale {
    pub(crate) fn of(players: &[Player], rules: &Rules, at: Seconds) -> Self {
        let tiers = || players.iter().filter_map(|player| player.start_at(at).tier);
        let points = tiers().filter_map(|tier| tier.points(rules)).collect_vec();
        if points.is_empty() {
            Self { scale: Scale::of_ladder(points), kind: Kind::NoTiers }
        } else if tiers().any(|tier| tier.rank(rules).is_some()) {
            Self { scale: Scale::of_ladder(points), kind: Kind::Ladder }
        } else {
            Self { scale: Scale::of_numbers(points), kind: Kind::PlainNumbers }
        }
    }

    /// Whether points on one mean the same on the other. Plain numbers may have come in since.
    pub(crate) fn is_comparable_to(self, other: Self) -> bool {
        other.kind == Kind::NoTiers || (self.kind == Kind::PlainNumbers) == (other.kind == Kind::PlainNumbers)
    }
}

impl<'a> Yardstick<'a> {
    /// `rules` are those of the settings.
    pub fn new(rules: &'a Rules, roster: &'a Roster, settings: &Settings) -> Self {
        let former_tiers = roster.players().iter().flat_map(|player| &player.former_tiers);
        Self {
            rules,
            roster,
            champion_pool: settings.champion_pool,
            scoreboards: settings.scoreboards,
            scale: TierScale::of(roster.players(), rules, Seconds::MAX),
            changes: former_tiers.map(|former| former.until).sorted_unstable().collect(),
        }
    }

    /// Whether games at these two moments had the same tiers.
    pub(crate) fn has_same_tiers(&self, moments: [Seconds; 2]) -> bool {
        moments.map(|at| self.changes.partition_point(|&until| until < at)).iter().all_equal()
    }

    /// A seat's role, if teams are made of it, and how it suited the player at that moment.
    pub(crate) fn casting(&self, seat: &Seat, at: Seconds) -> Option<Casting> {
        let word = seat.role.as_deref().filter(|_| self.rules.uses_roles())?;
        let listed = || self.roster.get(seat.player)?.start_at(at).fit(word);
        let fit = seat.fit.or_else(listed).unwrap_or(Fit::Main);
        Some(self.cast(seat.player, self.rules.role_id(word)?, fit, at))
    }

    pub(crate) fn cast(&self, player: PlayerId, role: RoleId, fit: Fit, at: Seconds) -> Casting {
        let mut casting = Casting::new(role, fit);
        casting.tier = self.role_tier(player, role, at);
        casting
    }

    /// What a tier that was given for this very role is worth.
    pub(crate) fn role_tier(&self, player: PlayerId, role: RoleId, at: Seconds) -> Option<Points> {
        let tiers = self.roster.get(player)?.start_at(at).role_tiers;
        tiers.get(&self.rules.roles()[role.index()].id)?.points(self.rules)
    }
}
