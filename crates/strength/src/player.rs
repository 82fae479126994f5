//! One player's strength, and the parts that it is made of.

use evenmatch_balance::Points;

use crate::basis::rounded;
use crate::career::Career;
use crate::talent::Talent;
use crate::{Basis, Casting, Learner, PlayerId, Prior, Seat};

/// Tiers are shown at face value, and what is learned is scaled to match, unless they are worth less than this.
const LEAST_TIER_WORTH: f64 = 0.5;
/// Until then a player without a tier is spread over the teams like any unranked one.
const PLACEMENT_GAMES: u32 = 5;

/// One player's strength before any role is counted, in the points of their tier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strength {
    /// What they count as: the sum of the five parts below.
    pub points: f64,
    /// Their tier or, without one, the group's median, with any adjustment.
    pub start: f64,
    /// What their champion pool adds.
    pub style: f64,
    /// What results have added.
    pub results: f64,
    /// What scoreboards have added.
    pub scoreboards: f64,
    /// Takes back the part of a change of tier that their games had already shown, so that it counts once.
    pub tier_change: f64,
    /// One standard deviation of `points`.
    pub uncertainty: f64,
    /// The share of the first doubt about them that their games have removed, from 0 to 1.
    pub certainty: f64,
    /// The games that they have played.
    pub games: u32,
    /// Those in which their line of the scoreboard was learned from.
    pub marked_games: u32,
}

/// A seat as the filters see it. Amounts are in divisions from the median.
pub(crate) struct Placed {
    pub(crate) player: PlayerId,
    pub(crate) casting: Option<Casting>,
    pub(crate) error: f64,
    pub(crate) newness: f64,
    pub(crate) has_tier: bool,
    /// The role's weight, and its factor for this player.
    pub(crate) weight: f64,
    pub(crate) factor: f64,
    /// Their tier on the role. A champion pool is left out, as marks are judged by whether they follow this.
    pub(crate) expected_points: f64,
    /// What they add to the team before anything is learned.
    pub(crate) expected_strength: f64,
    pub(crate) talent: Talent,
    pub(crate) role_talent: f64,
}

impl Strength {
    /// All that their games add to their present tier.
    pub fn learned(&self) -> f64 {
        self.results + self.scoreboards + self.tier_change
    }
}

impl Learner {
    /// A player's strength, given what is said of them now.
    pub fn strength(&self, basis: &Basis, player: PlayerId, prior: impl Into<Prior>) -> Strength {
        let prior = prior.into();
        let career = self.career(basis, player, &prior);
        let division = basis.scale.division();
        // Adding zero leaves no negative zero.
        let [results, scoreboards, tier_change] =
            self.learned(basis, player, &career).map(|part| part * division + 0.0);
        let (tier, variance) = (basis.tier_or_median(&prior), self.results.variance(player, career.error));
        let (start, style) = (tier + prior.adjustment.to_f64(), basis.style(&prior));
        Strength {
            points: start + style + results + scoreboards + tier_change,
            start,
            style,
            results,
            scoreboards,
            tier_change,
            uncertainty: variance.sqrt() / self.shown_tier_worth().min(1.0) * division,
            certainty: self.certainty(player, &career),
            games: career.games,
            marked_games: career.marked_games,
        }
    }

    /// A player's points on a role, before its weight. Panics if the role is not of the basis's rules.
    pub fn points_on(
        &self,
        basis: &Basis,
        player: PlayerId,
        prior: impl Into<Prior>,
        casting: Casting,
    ) -> f64 {
        let prior = prior.into();
        let points = self.strength(basis, player, prior).points;
        on_role(basis, &prior, casting, points, self.role_offset(basis, player, casting))
    }

    /// A player as the balancer should see them. Before any game, that is as they were given.
    ///
    /// The roles and any tiers for roles are those of `entrant`, whose other fields are left alone.
    pub fn entrant(
        &self,
        basis: &Basis,
        player: PlayerId,
        prior: impl Into<Prior>,
        mut entrant: evenmatch_balance::Player,
    ) -> evenmatch_balance::Player {
        let prior = prior.into();
        let strength = self.strength(basis, player, prior);
        for role in basis.rules.role_ids() {
            let casting = Casting::of(&entrant, role);
            let points = self.role_points(basis, player, &prior, casting, strength.points);
            entrant.role_points.extend(points.map(|points| (role, points)));
        }
        entrant.points = rounded(strength.points);
        entrant.unranked = prior.tier.is_none() && strength.games < PLACEMENT_GAMES;
        entrant
    }

    /// What the balancer would count for this seat of an [`entrant`](Self::entrant).
    pub(crate) fn seat_strength(&self, basis: &Basis, seat: &Seat) -> Points {
        let points = self.strength(basis, seat.player, seat.prior).points;
        let Some(casting) = basis.casting(seat.casting) else { return rounded(points) };
        match self.role_points(basis, seat.player, &seat.prior, casting, points) {
            Some(on_role) => basis.rules.seat_strength(on_role, casting.role, evenmatch_balance::Fit::Main),
            None => basis.rules.seat_strength(rounded(points), casting.role, casting.fit),
        }
    }

    pub(crate) fn place(&self, basis: &Basis, seat: &Seat, career: &Career) -> Placed {
        let (casting, scale, prior) = (basis.casting(seat.casting), basis.scale, &seat.prior);
        let (weight, factor) = (basis.weight(casting), basis.factor(casting));
        let points = basis.tier_or_median(prior) + prior.adjustment.to_f64() + basis.style(prior)
            - career.foreseen * scale.division()
            + role_tier_lead(basis, prior, casting);
        let strength = casting.map_or(points, |casting| {
            basis.rules.seat_strength(rounded(points), casting.role, casting.counted_fit()).to_f64()
        });
        Placed {
            player: seat.player,
            casting,
            error: career.error,
            newness: career.newness(),
            has_tier: prior.tier.is_some(),
            weight,
            factor,
            expected_points: ((points - basis.style(prior)) * factor - scale.median()) / scale.division(),
            expected_strength: (strength - scale.median()) / scale.division(),
            talent: self.talents.of(seat.player, career.error, career.newness()),
            role_talent: casting.map_or(0.0, |casting| self.talents.on_role(seat.player, casting.role)),
        }
    }

    pub(crate) fn shown_tier_worth(&self) -> f64 {
        self.results.tier_worth().max(LEAST_TIER_WORTH)
    }

    pub(crate) fn marks_worth(&self) -> f64 {
        self.results.marks_worth(self.talents.relevance)
    }

    /// Of a player of these `points`, if a tier or their games say anything about the role.
    fn role_points(
        &self,
        basis: &Basis,
        player: PlayerId,
        prior: &Prior,
        casting: Casting,
        points: f64,
    ) -> Option<Points> {
        let offset = self.role_offset(basis, player, casting);
        (casting.tier.is_some() || offset.is_some())
            .then(|| rounded(on_role(basis, prior, casting, points, offset)))
    }

    /// In points, once they have played the role.
    fn role_offset(&self, basis: &Basis, player: PlayerId, Casting { role, .. }: Casting) -> Option<f64> {
        let offset =
            self.results.on_role(player, role)? + self.marks_worth() * self.talents.on_role(player, role);
        Some(offset / self.shown_tier_worth() * basis.scale.division())
    }
}

fn on_role(basis: &Basis, prior: &Prior, casting: Casting, points: f64, offset: Option<f64>) -> f64 {
    (points + role_tier_lead(basis, prior, Some(casting))) * basis.factor(Some(casting))
        + offset.unwrap_or(0.0)
}

/// How far a tier that is given for the role lies above the player's own.
fn role_tier_lead(basis: &Basis, prior: &Prior, casting: Option<Casting>) -> f64 {
    casting.and_then(|casting| casting.tier).map_or(0.0, |tier| tier.to_f64() - basis.tier_or_median(prior))
}
