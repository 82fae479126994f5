//! What is assumed of the players before any result: the rule set, the tiers and the scale.

use evenmatch_balance::{RoleId, Rules};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::start::Start;
use crate::style::Mastery;
use crate::{Fit, Game, Player, PlayerId, Roster, Seat, Seconds};

/// Log odds for each tier point by which one player leads another. Among five a side it makes a
/// team that is a whole tier better in every lane an 83% favourite.
const SLOPE: f64 = 0.15;
/// The standard deviation of a mixed group, in the points of the built-in ladders.
const USUAL_SPREAD: f64 = 7.0;
/// Where everyone starts in a league that knows no tier at all: the middle of Gold.
const USUAL_POINTS: f64 = 14.5;

/// The fixed side of a league's strengths.
#[derive(Clone, Copy, Debug)]
pub struct Yardstick<'a> {
    /// The league's rule set.
    pub rules: &'a Rules,
    /// Its players.
    pub roster: &'a Roster,
    /// See [`Settings::champion_pool`](crate::Settings::champion_pool).
    pub(crate) champion_pool: f64,
    pub(crate) scale: Scale,
    /// The moment whose tiers count.
    at: Seconds,
}

/// What the tiers of a league's players say about all of them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Scale {
    /// What a player without a tier starts from: the median of those with one.
    pub(crate) median: f64,
    /// One division, in the league's own numbers. It is 1 unless players are given plain numbers,
    /// which may be anything from stars to an Elo.
    pub(crate) unit: f64,
    basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Basis {
    NoTiers,
    Ladder,
    PlainNumbers,
}

impl Scale {
    pub(crate) fn of(players: &[Player], rules: &Rules, at: Seconds) -> Self {
        let tiers = || players.iter().filter_map(|player| player.start_at(at).tier);
        let points = tiers()
            .filter_map(|tier| tier.points(rules))
            .sorted()
            .map(|points| points.to_f64())
            .collect_vec();
        if points.is_empty() {
            return Self { median: USUAL_POINTS, unit: 1.0, basis: Basis::NoTiers };
        }
        let median = points[(points.len() - 1) / 2].midpoint(points[points.len() / 2]);
        if tiers().any(|tier| tier.rank(rules).is_some()) {
            return Self { median, unit: 1.0, basis: Basis::Ladder };
        }
        let variance =
            points.iter().map(|points| (points - median).powi(2)).sum::<f64>() / points.len() as f64;
        let spread =
            if variance > 0.0 { variance.sqrt() / USUAL_SPREAD } else { median.abs() / USUAL_POINTS };
        Self { median, unit: spread.max(0.01), basis: Basis::PlainNumbers }
    }

    /// Whether points on one mean the same on the other. Plain numbers may have come in since.
    pub(crate) fn is_comparable_to(self, other: Self) -> bool {
        other.basis == Basis::NoTiers
            || (self.basis == Basis::PlainNumbers) == (other.basis == Basis::PlainNumbers)
    }
}

impl<'a> Yardstick<'a> {
    /// Takes the scale from the tiers that the players have now.
    pub fn new(rules: &'a Rules, roster: &'a Roster, champion_pool: f64) -> Self {
        let scale = Scale::of(roster.players(), rules, Seconds::MAX);
        Self { rules, roster, champion_pool, scale, at: Seconds::MAX }
    }

    /// With what was known of each player at that moment.
    pub(crate) fn at(self, at: Seconds) -> Self {
        Self { at, ..self }
    }

    pub(crate) fn with_scale(self, scale: Scale) -> Self {
        Self { scale, ..self }
    }

    /// What a player's tier is worth, if they have one.
    pub fn tier_points(&self, player: PlayerId) -> Option<f64> {
        Some(self.start(player)?.tier?.points(self.rules)?.to_f64())
    }

    /// Their tier or, without one, the median.
    fn tier_or_median(&self, player: PlayerId) -> f64 {
        self.tier_points(player).unwrap_or(self.scale.median)
    }

    pub(crate) fn starting_points(&self, player: PlayerId) -> f64 {
        let adjustment = self.start(player).and_then(|start| start.adjustment).unwrap_or_default();
        self.tier_or_median(player) + adjustment.to_f64()
    }

    /// How far a tier given for this very role lies above the player's own.
    pub(crate) fn role_tier_lead(&self, player: PlayerId, role: RoleId) -> Option<f64> {
        let tier = self.start(player)?.role_tiers.get(&self.rules.roles()[role.index()].id)?;
        Some(tier.points(self.rules)?.to_f64() - self.tier_or_median(player))
    }

    /// What a player of these points is assumed to lose on a role.
    pub(crate) fn discount(&self, player: PlayerId, points: f64, role: RoleId, fit: Fit) -> f64 {
        self.role_tier_lead(player, role).map_or_else(|| points * (1.0 - self.factor(fit)), |lead| -lead)
    }

    pub(crate) fn mastery(&self, player: PlayerId) -> Mastery {
        self.roster.get(player).map(|player| player.mastery_at(self.at)).unwrap_or_default()
    }

    /// A seat's role, if teams are made of it, and how it suited the player.
    pub(crate) fn casting(&self, seat: &Seat) -> Option<(RoleId, Fit)> {
        let word = seat.role.as_deref().filter(|_| self.rules.uses_roles())?;
        let listed = || self.start(seat.player)?.fit(word);
        Some((self.rules.role_id(word)?, seat.fit.or_else(listed).unwrap_or(Fit::Main)))
    }

    pub(crate) fn factor(&self, fit: Fit) -> f64 {
        match fit {
            Fit::Main => 1.0,
            Fit::OffRole => self.rules.off_role_factor.to_f64(),
            Fit::Autofill => self.rules.autofill_factor.to_f64(),
        }
    }

    pub(crate) fn weight(&self, role: RoleId) -> f64 {
        self.rules.roles()[role.index()].weight.to_f64()
    }

    /// Log odds for each point between two totals. A point matters less the more players it is
    /// shared by, since each of them adds luck.
    pub(crate) fn slope(&self, team_size: f64) -> f64 {
        SLOPE / self.scale.unit / team_size.max(1.0).sqrt()
    }

    pub(crate) fn slope_in(&self, game: &Game) -> f64 {
        self.slope(game.seats().count() as f64 / game.teams.len() as f64)
    }

    fn start(&self, player: PlayerId) -> Option<Start<'a>> {
        Some(self.roster.get(player)?.start_at(self.at))
    }
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
