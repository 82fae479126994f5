//! One player's strength, and the parts that it is made of.

use evenmatch_balance::Points;
use serde::{Deserialize, Serialize};

use crate::basis::rounded;
use crate::talent::Talent;
use crate::{Basis, Casting, Learner, PlayerId, Prior, Seat};

/// Tiers are shown at face value, and what is learned is scaled to match, unless they are worth less than this.
const LEAST_TIER_WORTH: f64 = 0.5;
/// A change of tier always moves a strength by the rest.
const MOST_FORESEEN: f64 = 0.9;
/// Half of a newcomer's handicap is left after this many games.
const SETTLING_GAMES: f64 = 5.0;
/// Until then a player without a tier is spread over the teams like any unranked one.
const PLACEMENT_GAMES: u32 = 5;

/// One player's strength before any role is counted, in the points of their tier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strength {
    /// What they count as: the sum of the four parts below.
    pub points: f64,
    /// Their tier or, without one, the group's median, with any adjustment.
    pub start: f64,
    /// What their champion pool adds.
    pub style: f64,
    /// What results have added.
    pub results: f64,
    /// What scoreboards have added.
    pub scoreboards: f64,
    /// One standard deviation of `points`.
    pub uncertainty: f64,
    /// The share of the first doubt about them that their games have removed, from 0 to 1.
    pub certainty: f64,
    /// The games that they have played.
    pub games: u32,
    /// Those in which their line of the scoreboard was learned from.
    pub marked_games: u32,
}

/// What is kept of a player outside the filters.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Career {
    pub(crate) games: u32,
    pub(crate) marked_games: u32,
    /// The standard deviation that they started with, in divisions.
    pub(crate) error: f64,
    /// Whether they started without a tier.
    was_unknown: bool,
    /// Their tier in their last game.
    tier: Option<Points>,
    /// The part of their changes of tier that their games had already shown, in divisions.
    foreseen: f64,
}

/// A seat as the filters see it. Amounts are in divisions from the median.
pub(crate) struct Placed {
    pub(crate) player: PlayerId,
    pub(crate) casting: Option<Casting>,
    pub(crate) error: f64,
    pub(crate) newness: f64,
    /// The role's weight, and its factor for this player.
    pub(crate) weight: f64,
    pub(crate) factor: f64,
    /// Their points on the role and what they add to the team, going by tiers alone.
    pub(crate) expected_points: f64,
    pub(crate) expected_strength: f64,
    pub(crate) talent: Talent,
    pub(crate) role_talent: f64,
}

impl Career {
    fn new(prior: &Prior) -> Self {
        Self {
            games: 0,
            marked_games: 0,
            error: prior.error(),
            was_unknown: prior.tier.is_none(),
            tier: prior.tier,
            foreseen: 0.0,
        }
    }

    /// Those who come without a tier are often weaker at first, by an amount that the filters learn.
    pub(crate) fn newness(&self) -> f64 {
        if self.was_unknown { 1.0 / (1.0 + f64::from(self.games) / SETTLING_GAMES) } else { 0.0 }
    }
}

impl Learner {
    /// A player's strength, given what is said of them now.
    pub fn strength(&self, basis: &Basis, player: PlayerId, prior: impl Into<Prior>) -> Strength {
        let prior = prior.into();
        let career = self.career(basis, player, &prior);
        let division = basis.scale.division();
        // Adding zero leaves no negative zero.
        let [results, scoreboards] = self.learned(basis, player, &career).map(|part| part * division + 0.0);
        let (tier, variance) = (basis.tier_or_median(&prior), self.results.variance(player, career.error));
        let (start, style) = (tier + prior.adjustment.to_f64(), basis.style(&prior));
        Strength {
            points: start + style + results + scoreboards,
            start,
            style,
            results,
            scoreboards,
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
        let points =
            self.strength(basis, player, prior).points + role_tier_lead(basis, &prior, Some(casting));
        points * basis.factor(Some(casting)) + self.role_offset(basis, player, casting).unwrap_or(0.0)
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
            if self.has_role_points(basis, player, casting) {
                entrant.role_points.insert(role, rounded(self.points_on(basis, player, prior, casting)));
            }
        }
        entrant.points = rounded(strength.points);
        entrant.unranked = prior.tier.is_none() && strength.games < PLACEMENT_GAMES;
        entrant
    }

    /// What the balancer would count for this seat of an [`entrant`](Self::entrant).
    pub(crate) fn seat_strength(&self, basis: &Basis, seat: &Seat) -> Points {
        let points = || rounded(self.strength(basis, seat.player, seat.prior).points);
        match basis.casting(seat.casting) {
            None => points(),
            Some(casting) if self.has_role_points(basis, seat.player, casting) => {
                let points = rounded(self.points_on(basis, seat.player, seat.prior, casting));
                basis.rules.seat_strength(points, casting.role, evenmatch_balance::Fit::Main)
            }
            Some(casting) => basis.rules.seat_strength(points(), casting.role, casting.fit),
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
            weight,
            factor,
            expected_points: (points * factor - scale.median()) / scale.division(),
            expected_strength: (strength - scale.median()) / scale.division(),
            talent: self.talents.of(seat.player, career.error, career.newness()),
            role_talent: casting.map_or(0.0, |casting| self.talents.on_role(seat.player, casting.role)),
        }
    }

    /// What results and what scoreboards add to their tier, in divisions.
    fn learned(&self, basis: &Basis, player: PlayerId, career: &Career) -> [f64; 2] {
        let worth = self.shown_tier_worth();
        let talent = self.talents.of(player, career.error, career.newness());
        let lead =
            career.tier.map_or(0.0, |tier| tier.to_f64() - basis.scale.median()) / basis.scale.division();
        let distrust = (worth - self.results.tier_worth().max(0.0)) * (lead - career.foreseen);
        let [results, marks] = self.results.parts(player, career.newness(), talent, self.talents.relevance);
        // Others' marks say something about a player who has none, but only by way of the results that they shared.
        let scoreboards = if career.marked_games > 0 { marks / worth } else { 0.0 };
        let results = (results + marks - distrust) / worth - scoreboards;

        // A new tier has taken over from each in proportion.
        let size = results.abs() + scoreboards.abs();
        let of_scoreboards = if size > 0.0 { scoreboards.abs() / size } else { 0.0 };
        [results - career.foreseen * (1.0 - of_scoreboards), scoreboards - career.foreseen * of_scoreboards]
    }

    /// Their career under this prior. A new tier is no news as far as their games have measured them, or have
    /// already moved them that way.
    pub(crate) fn career(&self, basis: &Basis, player: PlayerId, prior: &Prior) -> Career {
        let Some(&career) = self.careers.get(&player) else { return Career::new(prior) };
        let before = career.tier.map_or(basis.scale.median(), Points::to_f64);
        let change = (basis.tier_or_median(prior) - before) / basis.scale.division();
        if change == 0.0 {
            return Career { tier: prior.tier, ..career };
        }
        let anticipated = self.learned(basis, player, &career).iter().sum::<f64>() / change;
        let share = anticipated.max(self.certainty(player, &career)).min(MOST_FORESEEN);
        Career { tier: prior.tier, foreseen: career.foreseen + share * change, ..career }
    }

    pub(crate) fn shown_tier_worth(&self) -> f64 {
        self.results.tier_worth().max(LEAST_TIER_WORTH)
    }

    pub(crate) fn marks_worth(&self) -> f64 {
        self.results.marks_worth(self.talents.relevance)
    }

    fn certainty(&self, player: PlayerId, career: &Career) -> f64 {
        (1.0 - self.results.variance(player, career.error) / career.error.powi(2)).max(0.0)
    }

    fn has_role_points(&self, basis: &Basis, player: PlayerId, casting: Casting) -> bool {
        casting.tier.is_some() || self.role_offset(basis, player, casting).is_some()
    }

    /// In points, once they have played the role.
    fn role_offset(&self, basis: &Basis, player: PlayerId, Casting { role, .. }: Casting) -> Option<f64> {
        let offset =
            self.results.on_role(player, role)? + self.marks_worth() * self.talents.on_role(player, role);
        Some(offset / self.shown_tier_worth() * basis.scale.division())
    }
}

/// How far a tier that is given for the role lies above the player's own.
fn role_tier_lead(basis: &Basis, prior: &Prior, casting: Option<Casting>) -> f64 {
    casting.and_then(|casting| casting.tier).map_or(0.0, |tier| tier.to_f64() - basis.tier_or_median(prior))
}
