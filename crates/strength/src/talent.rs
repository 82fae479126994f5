//! What marks say about each player beyond their tier.
//!
//! A mark is an observation of a player less their teammates. How reliable marks are is learned from how well
//! they predict later marks, which needs no results. So it works even where captains made every game even.

use evenmatch_balance::RoleId;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::average::Average;
use crate::basis::GROUP_SPREAD;
use crate::belief::{Normal, Source, Update};
use crate::ensemble::{Ensemble, Judgement, Member, Sum};
use crate::odds::logistic;
use crate::player::Placed;

/// The share of a mark's variance that is its player, in a mixed group. League has about 0.1, and shooters 0.45.
const RELIABILITIES: [f64; 5] = [0.0, 0.05, 0.12, 0.25, 0.45];
/// The variance that a game adds to its players, as a share of their first.
const DRIFT: f64 = 0.003;
/// The noise that a reliability implies counts as this many marks.
const ASSUMED_MARKS: f64 = 30.0;
/// Nobody is taken to be further from their tier than this many of its errors. It bounds what padding can do.
pub(crate) const MAX_ERRORS: f64 = 2.5;

// The common unknowns.
/// How much of a lead in tier shows in the marks.
const TIER: usize = 0;
const NEWCOMER: usize = 1;
pub(crate) const COMMON: [Normal; 2] =
    [Normal { mean: 0.0, variance: 1.0 }, Normal { mean: 0.0, variance: 9.0 }];

// What the first of those is, if marks measure skill and if they measure only a way of playing.
const IF_SKILL: Normal = Normal { mean: 0.9, variance: 0.09 };
const IF_STYLE: Normal = Normal { mean: 0.0, variance: 0.0025 };
/// The odds on skill where no tiers can tell. Where all have one they start even, as a few games will tell.
const ODDS_ON_SKILL: f64 = 6.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Talents {
    ensemble: Ensemble<Settings>,
    /// The chance that marks measure skill, judged by whether they follow the tiers.
    pub(crate) relevance: f64,
    /// The share of marks whose player had a tier.
    tiered: Average,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Settings {
    reliability: f64,
    noise: Average,
}

/// What marks say about one player.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Talent {
    /// Divisions above their tier, if marks measured skill and nothing else.
    pub(crate) lead: f64,
    /// The same without a newcomer's handicap or a limit.
    pub(crate) own: f64,
}

impl Talents {
    pub(crate) fn new() -> Self {
        let member = |reliability: f64| {
            let noise = Average::assumed(1.0 - reliability, ASSUMED_MARKS);
            Member::new(Settings { reliability, noise }, 1.0, COMMON)
        };
        let mut talents = Self {
            ensemble: Ensemble::new(RELIABILITIES.map(member).into(), COMMON.len()),
            relevance: 0.0,
            tiered: Average::default(),
        };
        talents.reweigh();
        talents
    }

    pub(crate) fn games(&self) -> u64 {
        self.ensemble.games()
    }

    pub(crate) fn reliability(&self) -> f64 {
        self.ensemble.members.iter().map(|member| member.weight * member.settings.reliability).sum()
    }

    /// `error` is the standard deviation that they started with.
    pub(crate) fn of(&self, player: PlayerId, error: f64, newness: f64) -> Talent {
        let Some(own) = self.ensemble.player(player).map(|own| own.normal) else { return Talent::default() };
        let (lead, limit) = (own.mean + newness * self.ensemble.common(NEWCOMER), MAX_ERRORS * error);
        Talent { lead: lead / (1.0 + (lead / limit).powi(4)).sqrt().sqrt(), own: own.mean }
    }

    /// How much better their marks are on a role, in divisions.
    pub(crate) fn on_role(&self, player: PlayerId, role: RoleId) -> f64 {
        self.ensemble.role(player, role).map_or(0.0, |offset| offset.mean)
    }

    /// Learns from one game, given the seats of each team that have a mark.
    pub(crate) fn learn(&mut self, teams: &[Vec<(&Placed, f64)>]) {
        let players = teams.iter().flatten().map(|(seat, _)| (seat.player, seat.error)).collect_vec();
        self.ensemble.admit(&players, DRIFT);
        teams.iter().flatten().for_each(|(seat, _)| self.tiered.add(seat.has_tier.into()));
        for Contrast { sum, mark, .. } in contrasts(teams) {
            self.ensemble.observe(&sum, |_| true, |settings, expected| settings.judge(expected, mark));
        }
        self.reweigh();
    }

    /// What a division adds to a mark, and the standard deviation of a mark's noise.
    pub(crate) fn reading(&self) -> (f64, f64) {
        let mean = |of: fn(&Settings) -> f64| -> f64 {
            self.ensemble.members.iter().map(|member| member.weight * of(&member.settings)).sum()
        };
        (mean(Settings::gain), mean(|settings| settings.noise.mean).sqrt())
    }

    /// The chance that marks say anything about a player, and that it is their skill.
    pub(crate) fn credit(&self) -> f64 {
        let telling = self.ensemble.members.iter().filter(|member| member.settings.reliability > 0.0);
        telling.map(|member| member.weight * self.chance_of_skill(member)).sum()
    }

    fn chance_of_skill(&self, member: &Member<Settings>) -> f64 {
        let [skill, style] = [IF_SKILL, IF_STYLE].map(|guess| log_evidence(member.common(TIER), guess));
        logistic((1.0 - self.tiered.mean) * libm::log(ODDS_ON_SKILL) + skill - style)
    }

    fn reweigh(&mut self) {
        self.ensemble.reweigh(|_| 1.0, |_| 1.0);
        self.relevance =
            self.ensemble.members.iter().map(|member| member.weight * self.chance_of_skill(member)).sum();
    }
}

impl Settings {
    /// What a division adds to a mark, in standard deviations of its noise.
    fn gain(&self) -> f64 {
        (self.reliability / (1.0 - self.reliability)).sqrt() / GROUP_SPREAD
    }

    fn judge(&mut self, expected: Normal, mark: f64) -> Judgement {
        let gain = self.gain();
        let noise = self.noise.mean;
        let seen = mark / noise.sqrt();
        let (update, variance) = Update::linear(expected, gain, seen, 1.0);
        let surprise = (seen - gain * expected.mean).powi(2) / variance;
        self.noise.add(surprise * noise);
        Judgement { update, log_likelihood: -0.5 * (surprise + libm::log(variance * noise)) }
    }
}

/// One seat against the mean of those before it in its team.
pub(crate) struct Contrast {
    pub(crate) sum: Sum,
    pub(crate) mark: f64,
    /// What the players' roles are thought to add to the sum.
    pub(crate) role_talent: f64,
}

/// Such Helmert contrasts have independent noise, and together say all that the marks do.
pub(crate) fn contrasts(teams: &[Vec<(&Placed, f64)>]) -> impl Iterator<Item = Contrast> {
    teams.iter().flat_map(|team| (2..=team.len()).map(|count| Contrast::of(&team[..count])))
}

impl Contrast {
    fn of(seats: &[(&Placed, f64)]) -> Self {
        let others = (seats.len() - 1) as f64;
        let length = (others * (others + 1.0)).sqrt();
        let sum = Sum::new(Source::Mark, vec![0.0; COMMON.len()]);
        let mut contrast = Self { sum, mark: 0.0, role_talent: 0.0 };
        for (index, (seat, mark)) in seats.iter().enumerate() {
            let weight = if index + 1 == seats.len() { others } else { -1.0 } / length;
            contrast.mark += weight * mark;
            contrast.role_talent += weight * seat.role_talent;
            contrast.sum.common[TIER] += weight * seat.expected_points;
            contrast.sum.common[NEWCOMER] += weight * seat.newness;
            contrast.sum.players.push((seat.player, weight * seat.factor));
            contrast.sum.roles.extend(seat.casting.map(|casting| (seat.player, casting.role, weight)));
        }
        contrast
    }
}

/// How well another prior for the tiers' unknown would have predicted the marks, up to a constant.
fn log_evidence(posterior: Normal, prior: Normal) -> f64 {
    let precision = (1.0 / posterior.variance - 1.0 / COMMON[TIER].variance).max(0.0);
    let pull = posterior.mean / posterior.variance;
    let damping = 1.0 + precision * prior.variance;
    let fit = pull * pull * prior.variance + 2.0 * pull * prior.mean - precision * prior.mean * prior.mean;
    0.5 * (fit / damping - libm::log(damping))
}
