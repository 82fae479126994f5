//! What is assumed of the players before any result: the rule set, the tiers and the scale.

use evenmatch_balance::{RoleId, Rules};
use itertools::Itertools;

use crate::{Fit, Game, Player, PlayerId, Roster, Seat, Tier};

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
    /// What a player without a tier starts from: the median of those with one.
    median: f64,
    /// One division, in the league's own numbers. It is 1 unless players are given plain numbers,
    /// which may be anything from stars to an Elo.
    pub(crate) unit: f64,
}

impl<'a> Yardstick<'a> {
    /// Takes the scale from the players' tiers.
    pub fn new(rules: &'a Rules, roster: &'a Roster, champion_pool: f64) -> Self {
        let tiers = || roster.players().iter().filter_map(|player| player.tier.as_ref());
        let points = tiers()
            .filter_map(|tier| tier.points(rules))
            .sorted()
            .map(|points| points.to_f64())
            .collect_vec();
        let median = match points.len() {
            0 => USUAL_POINTS,
            count => points[(count - 1) / 2].midpoint(points[count / 2]),
        };
        let unit = if tiers().any(|tier| tier.rank(rules).is_some()) || points.is_empty() {
            1.0
        } else {
            let variance =
                points.iter().map(|points| (points - median).powi(2)).sum::<f64>() / points.len() as f64;
            let spread =
                if variance > 0.0 { variance.sqrt() / USUAL_SPREAD } else { median.abs() / USUAL_POINTS };
            spread.max(0.01)
        };
        Self { rules, roster, champion_pool, median, unit }
    }

    /// What a player's tier is worth, if they have one.
    pub fn tier_points(&self, player: PlayerId) -> Option<f64> {
        Some(Tier::points(self.roster.get(player)?.tier.as_ref()?, self.rules)?.to_f64())
    }

    pub(crate) fn starting_points(&self, player: PlayerId) -> f64 {
        let adjustment = self.roster.get(player).and_then(|player| player.adjustment).unwrap_or_default();
        self.tier_points(player).unwrap_or(self.median) + adjustment.to_f64()
    }

    /// How far a tier given for this very role lies above the player's own.
    pub(crate) fn role_tier_lead(&self, player: PlayerId, role: RoleId) -> Option<f64> {
        let tier = self.roster.get(player)?.role_tiers.get(&self.rules.roles()[role.index()].id)?;
        Some(tier.points(self.rules)?.to_f64() - self.tier_points(player).unwrap_or(self.median))
    }

    /// What a player of these points is assumed to lose on a role.
    pub(crate) fn discount(&self, player: PlayerId, points: f64, role: RoleId, fit: Fit) -> f64 {
        self.role_tier_lead(player, role).map_or_else(|| points * (1.0 - self.factor(fit)), |lead| -lead)
    }

    pub(crate) fn mastery(&self, player: PlayerId) -> &[u64] {
        self.roster.get(player).map_or(&[], |player| &player.mastery)
    }

    /// A seat's role, if teams are made of it, and how it suited the player.
    pub(crate) fn casting(&self, seat: &Seat) -> Option<(RoleId, Fit)> {
        let word = seat.role.as_deref().filter(|_| self.rules.uses_roles())?;
        let listed = || Player::fit(self.roster.get(seat.player)?, word);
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
        SLOPE / self.unit / team_size.max(1.0).sqrt()
    }

    pub(crate) fn slope_in(&self, game: &Game) -> f64 {
        self.slope(game.seats().count() as f64 / game.teams.len() as f64)
    }
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
