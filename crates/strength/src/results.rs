//! What results say: how far tiers and marks can be trusted, and what both of them miss in each player.
//!
//! A team's lead is the balancer's total of the tiers, plus what the marks say, plus each player's remainder.
//! Its log odds are that lead times a steepness, which stays near zero where results follow nothing. Strengths
//! do not depend on it, so even games make chances modest without making players equal.

use std::f64::consts::PI;

use evenmatch_balance::RoleId;
use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::average::Average;
use crate::basis::{GROUP_SPREAD, TIER_ERROR};
use crate::belief::{Normal, Source, Update};
use crate::ensemble::{Ensemble, Judgement, Member, Sum};
use crate::odds::{dilution, log_loss, logistic};
use crate::player::Placed;
use crate::talent::{self, Contrast, Talent, contrasts};

/// Log odds for each division by which one player leads another, at a steepness of 1. Among five a side it makes
/// a team that is a whole tier better in every lane an 83% favourite.
const SLOPE: f64 = 0.15;
/// Each steepness, and its chance before any game. The first is all but a coin.
const STEEPNESSES: [(f64, f64); 6] =
    [(0.02, 0.2), (0.25, 0.15), (0.5, 0.25), (0.85, 0.25), (1.35, 0.1), (2.2, 0.05)];
/// Whether marks are observations of skill, and whether a margin stands in for the result, with their chances.
const OBSERVING_MARKS: [(bool, f64); 2] = [(true, 0.8), (false, 0.2)];
const USING_MARGINS: [(bool, f64); 2] = [(true, 0.7), (false, 0.3)];
/// The variance that a game adds to its players, as a share of their first.
const DRIFT: f64 = 0.003;
/// A margin in standard deviations, times this, is an observation of the log odds.
const MARGIN_SCALE: f64 = 1.6;
const MARGIN_NOISE: f64 = 2.0;
/// How fast the usual doubt about a game follows that of the latest.
const DOUBT_RATE: f64 = 0.15;
/// Marks that do not follow the tiers may yet be right, if it is the tiers that are wrong.
const LEAST_SUPPORT: f64 = 0.05;
/// After this many games only the best settings of each steepness go on, so that a large league stays quick.
const GAMES_TO_CHOOSE: u64 = 2000;

// The common unknowns, after those of the marks.
const TIER: usize = talent::COMMON.len();
/// What marks are worth as far as they follow the tiers, and what they are worth besides.
const RELEVANT_MARKS: usize = TIER + 1;
const MARKS: usize = TIER + 2;
/// -1 where a player's unknown already holds what marks say, which must not count twice. Otherwise 0.
const OVERLAP: usize = TIER + 3;
const NEWCOMER: usize = TIER + 4;
/// With tiers, the share of an extra player's points that counts. Without, the power of the ratio of sizes.
const EXTRA_PLAYER: usize = TIER + 5;
const SIZE: usize = TIER + 6;
/// Any further ones are the caller's.
const COMMON: usize = TIER + 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Results {
    ensemble: Ensemble<Settings>,
    team_size: Average,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Settings {
    steepness: f64,
    /// Whether marks measure all of skill, so that they can be observations of it.
    observes_marks: bool,
    uses_margins: bool,
    /// The usual variance of a game's log odds.
    doubt: f64,
}

/// Two teams of a game.
pub(crate) struct Duel<'a> {
    pub(crate) teams: [&'a [Placed]; 2],
    /// The first team's.
    pub(crate) outcome: f64,
    pub(crate) margin: Option<f64>,
    /// See [`Scale::extra_player`](crate::Scale::extra_player).
    pub(crate) extra_player: Option<f64>,
    /// Less than 1 among many teams, whose duels share their luck.
    pub(crate) weight: f64,
    /// What each of the caller's unknowns adds to the lead.
    pub(crate) further: &'a [f64],
}

impl Results {
    /// With `further` unknowns of the caller's, each zero give or take 1.
    pub(crate) fn new(further: usize) -> Self {
        let choices = iproduct!(STEEPNESSES, OBSERVING_MARKS, USING_MARGINS);
        let members = choices.map(|((steepness, first), (observes_marks, second), (uses_margins, third))| {
            let doubt = 2.0 * (SLOPE * steepness * TIER_ERROR.midpoint(GROUP_SPREAD)).powi(2);
            let settings = Settings { steepness, observes_marks, uses_margins, doubt };
            let common = settings.common_priors().into_iter().chain(vec![Normal::new(0.0, 1.0); further]);
            Member::new(settings, first * second * third, common)
        });
        let ensemble = Ensemble::new(members.collect(), COMMON + further);
        let mut results = Self { ensemble, team_size: Average::default() };
        results.reweigh(1.0);
        results
    }

    /// What a division of tier is worth, in the model's own divisions.
    pub(crate) fn tier_worth(&self) -> f64 {
        self.ensemble.common(TIER)
    }

    /// The same for a division of talent. Good marks never count against a player.
    pub(crate) fn marks_worth(&self, relevance: f64) -> f64 {
        (relevance * self.ensemble.common(RELEVANT_MARKS) + self.ensemble.common(MARKS)).max(0.0)
    }

    pub(crate) fn further(&self, index: usize) -> f64 {
        self.ensemble.common(COMMON + index)
    }

    /// Log odds for each division between two lone players.
    pub(crate) fn slope(&self) -> f64 {
        self.ensemble.members.iter().map(|member| member.weight * member.settings.slope()).sum()
    }

    /// The players in a team, once there has been a game.
    pub(crate) fn usual_size(&self) -> Option<f64> {
        Some(self.team_size.mean).filter(|&size| size > 0.0)
    }

    pub(crate) fn extra_player_worth(&self) -> f64 {
        self.ensemble.common(EXTRA_PLAYER)
    }

    pub(crate) fn size_power(&self) -> f64 {
        self.ensemble.common(SIZE) * self.slope() / SLOPE
    }

    /// What results and what marks have added to a player.
    pub(crate) fn parts(&self, player: PlayerId, newness: f64, talent: Talent, relevance: f64) -> [f64; 2] {
        let (mean, from_marks) =
            self.ensemble.player(player).map_or((0.0, 0.0), |own| (own.normal.mean, own.from_marks));
        [
            mean - from_marks + newness * self.ensemble.common(NEWCOMER),
            from_marks
                + talent.own * self.ensemble.common(OVERLAP)
                + talent.lead * self.marks_worth(relevance),
        ]
    }

    /// `error` is the standard deviation that they started with.
    pub(crate) fn variance(&self, player: PlayerId, error: f64) -> f64 {
        self.ensemble.player(player).map_or(error * error, |own| own.normal.variance)
    }

    pub(crate) fn on_role(&self, player: PlayerId, role: RoleId) -> Option<f64> {
        self.ensemble.role(player, role).map(|offset| offset.mean)
    }

    pub(crate) fn begin_game(&mut self, teams: &[Vec<Placed>]) {
        let players = teams.iter().flatten().map(|seat| (seat.player, seat.error)).collect_vec();
        self.team_size.add(players.len() as f64 / teams.len() as f64);
        self.ensemble.admit(&players, DRIFT);
    }

    /// Gives the chance that the first team had, averaged over all settings.
    pub(crate) fn learn(&mut self, duel: &Duel, relevance: f64) -> f64 {
        let sizes = duel.teams.map(|team| team.len() as f64);
        let slope = SLOPE / dilution(sizes[0].midpoint(sizes[1]), self.usual_size());
        let mut sum = Sum::new(Source::Result, [&[0.0; COMMON], duel.further].concat());
        for (team, sign) in duel.teams.into_iter().zip([1.0, -1.0]) {
            for seat in team {
                let (role_weight, weight) = (sign * seat.weight, sign * seat.weight * seat.factor);
                sum.common[TIER] += sign * seat.expected_strength;
                sum.common[MARKS] += weight * seat.talent.lead + role_weight * seat.role_talent;
                sum.common[OVERLAP] += weight * seat.talent.own;
                sum.common[NEWCOMER] += weight * seat.newness;
                sum.players.push((seat.player, weight));
                sum.roles.extend(seat.casting.map(|casting| (seat.player, casting.role, role_weight)));
            }
        }
        sum.common[RELEVANT_MARKS] = relevance * sum.common[MARKS];
        match duel.extra_player {
            Some(divisions) => sum.common[EXTRA_PLAYER] = divisions * (sizes[0] - sizes[1]),
            None => sum.common[SIZE] = libm::log(sizes[0] / sizes[1]) / slope,
        }

        let mut chances = Vec::with_capacity(self.ensemble.members.len());
        self.ensemble.observe(
            &sum,
            |_| true,
            |settings, lead| {
                let (chance, judgement) = settings.judge(lead, slope, duel);
                chances.push(chance);
                judgement
            },
        );
        self.ensemble.members.iter().zip(chances).map(|(member, chance)| member.weight * chance).sum()
    }

    /// Takes one game's marks as observations of skill. Only results decide between the settings.
    pub(crate) fn observe_marks(&mut self, teams: &[Vec<(&Placed, f64)>], (gain, noise): (f64, f64)) {
        for Contrast { mut sum, mark, role_talent } in contrasts(teams) {
            sum.roles.clear();
            let seen = mark / noise - gain * role_talent;
            let judge = |_: &mut Settings, expected| Judgement {
                update: Update::linear(expected, gain, seen, 1.0).0,
                log_likelihood: 0.0,
            };
            self.ensemble.observe(&sum, |settings| settings.observes_marks, judge);
        }
    }

    fn reweigh(&mut self, credit: f64) {
        let support =
            |settings: &Settings| if settings.observes_marks { credit.max(LEAST_SUPPORT) } else { 1.0 };
        self.ensemble.reweigh(support, Settings::slope);
    }

    /// `credit` is the chance that marks measure skill, by the evidence of the marks themselves.
    pub(crate) fn end_game(&mut self, credit: f64) {
        self.reweigh(credit);
        if self.ensemble.games() == GAMES_TO_CHOOSE {
            let members = std::mem::take(&mut self.ensemble.members);
            let alike = members.into_iter().chunk_by(|member| member.settings.steepness);
            let best =
                alike.into_iter().map(|(_, members)| members.max_by(|a, b| a.weight.total_cmp(&b.weight)));
            self.ensemble.members = best.flatten().collect();
            self.reweigh(credit);
        }
    }
}

impl Settings {
    fn common_priors(&self) -> [Normal; COMMON] {
        let mut priors = [Normal::new(0.0, 0.0); COMMON];
        priors[..TIER].copy_from_slice(&talent::COMMON);
        priors[TIER] = Normal::new(1.0, 0.3);
        // With no tiers to judge by, relevance is about 0.85. So marks then count nearly in full, or for about half.
        priors[RELEVANT_MARKS] = Normal::new(if self.observes_marks { 1.1 } else { 0.5 }, 0.1);
        priors[MARKS] = Normal::new(0.0, 0.25);
        priors[OVERLAP].mean = if self.observes_marks { -1.0 } else { 0.0 };
        priors[NEWCOMER] = Normal::new(0.0, 3.0);
        priors[EXTRA_PLAYER] = Normal::new(1.0, 0.5);
        // An extra player may decide games in which skill does not.
        priors[SIZE] = Normal::new(1.0 / self.steepness, 1.5 / self.steepness);
        priors
    }

    fn slope(&self) -> f64 {
        SLOPE * self.steepness * flattening(self.doubt)
    }

    fn judge(&mut self, lead: Normal, slope: f64, duel: &Duel) -> (f64, Judgement) {
        let gain = self.steepness * slope;
        let doubt = gain * gain * lead.variance;
        self.doubt += (doubt - self.doubt) * DOUBT_RATE;
        let flattened = gain * flattening(doubt);
        let chance = logistic(flattened * lead.mean);
        let update = match duel.margin.filter(|_| self.uses_margins) {
            Some(margin) => Update::linear(lead, gain, MARGIN_SCALE * margin, MARGIN_NOISE).0,
            None => Update {
                step: flattened * (duel.outcome - chance),
                shrink: flattened * flattened * chance * (1.0 - chance),
            },
        };
        let log_likelihood = -duel.weight * log_loss(chance, duel.outcome);
        (chance, Judgement { update: update.times(duel.weight), log_likelihood })
    }
}

/// Doubt about the log odds flattens the logistic curve by this factor, in MacKay's approximation.
fn flattening(variance: f64) -> f64 {
    1.0 / (1.0 + PI * variance / 8.0).sqrt()
}
