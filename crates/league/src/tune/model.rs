//! The balancer's formula with its weights set free.
//!
//! A position holds one number for each unknown, counted in standard deviations from the value in
//! use. So the origin is the present rule set, and the penalty for leaving it is the square.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use super::Weights;
use crate::strength::{GUESS_ERROR, TIER_ERROR};
use crate::yardstick::logistic;
use crate::{Fit, Game, PlayerId, Seat, Settings, Strengths, Yardstick};

// How far each weight is expected to be off. The first four are logarithms of factors.
const STEEPNESS_WIDTH: f64 = 0.5;
const ROLE_WIDTH: f64 = 0.3;
const OFF_ROLE_WIDTH: f64 = 0.2;
const TIER_WIDTH: f64 = 0.5;
const POOL_WIDTH: f64 = 2.0;

// Where the unknowns stand in a position. Roles, tiers and players follow, in that order.
const STEEPNESS: usize = 0;
const OFF_ROLE: usize = 1;
const POOL: usize = 2;
const FIRST_ROLE: usize = 3;

pub(super) struct Model<'a> {
    yardstick: &'a Yardstick<'a>,
    /// The stretch of points that leads up to each tier's top. Tuning makes it longer or shorter,
    /// which can never put the tiers out of order.
    rungs: Vec<Range<f64>>,
    players: HashMap<PlayerId, usize>,
}

/// A game of two teams.
pub(super) struct Sample {
    slope: f64,
    seats: Vec<Term>,
    /// The first team's.
    pub(super) score: f64,
}

struct Term {
    /// The role's present weight: negative in the second team.
    weight: f64,
    role: Option<usize>,
    fit: Fit,
    start: f64,
    on_ladder: bool,
    narrowness: f64,
    player: usize,
    player_width: f64,
}

impl<'a> Model<'a> {
    /// The model, and the latest `limit` games of two teams as it sees them.
    pub(super) fn new(yardstick: &'a Yardstick<'a>, games: &[&Game], limit: usize) -> (Self, Vec<Sample>) {
        let points = |tier: &'a evenmatch_balance::Tier| tier.points.iter().map(|points| points.to_f64());
        let tiers = yardstick.rules.tiers();
        let bottom = tiers.iter().flat_map(points).fold(f64::INFINITY, f64::min);
        let rungs = tiers.iter().scan(bottom, |top, tier| {
            let from = *top;
            *top = points(tier).fold(from, f64::max);
            Some(from..*top)
        });
        let mut model = Self { yardstick, rungs: rungs.collect(), players: HashMap::new() };
        let (mut strengths, mut samples) = (Strengths::default(), Vec::new());
        let passed_over = games.len().saturating_sub(limit);
        for (index, game) in games.iter().enumerate() {
            if game.teams.len() == 2 && index >= passed_over {
                let sides = game.teams.iter().zip([1.0, -1.0]);
                let seats = sides.flat_map(|(team, sign)| team.seats.iter().map(move |seat| (seat, sign)));
                let seats = seats.map(|(seat, sign)| model.term(seat, sign, &strengths)).collect();
                samples.push(Sample { slope: yardstick.slope_in(game), seats, score: game.scores()[0] });
            }
            // A champion pool is known only as it stood before the game.
            strengths.record(yardstick, game);
        }
        (model, samples)
    }

    fn term(&mut self, seat: &Seat, sign: f64, strengths: &Strengths) -> Term {
        let yardstick = self.yardstick;
        let (casting, strength) = (yardstick.casting(seat), strengths.of(yardstick, seat.player));
        let tier = yardstick.roster.get(seat.player).and_then(|player| player.tier.as_ref());
        let role_lead = casting.and_then(|(role, _)| yardstick.role_tier_lead(seat.player, role));
        let next = self.len();
        Term {
            weight: sign * casting.map_or(1.0, |(role, _)| yardstick.weight(role)),
            role: casting.map(|(role, _)| FIRST_ROLE + role.index()),
            fit: casting.filter(|_| role_lead.is_none()).map_or(Fit::Main, |(_, fit)| fit),
            start: strength.start + role_lead.unwrap_or(0.0),
            on_ladder: tier.is_some_and(|tier| tier.rank(yardstick.rules).is_some()),
            narrowness: strength.pool.map_or(0.0, |pool| pool.narrowness) * yardstick.scale.unit,
            player: *self.players.entry(seat.player).or_insert(next),
            player_width: yardstick.scale.unit * if tier.is_some() { TIER_ERROR } else { GUESS_ERROR },
        }
    }

    /// How many unknowns there are.
    pub(super) fn len(&self) -> usize {
        self.first_player() + self.players.len()
    }

    /// The unknowns that tuning is about, as against those that a league learns anyway.
    pub(super) fn weight_unknowns(&self) -> Range<usize> {
        OFF_ROLE..self.first_player()
    }

    fn first_tier(&self) -> usize {
        FIRST_ROLE + self.yardstick.rules.roles().len()
    }

    fn first_player(&self) -> usize {
        self.first_tier() + self.rungs.len()
    }

    /// The multipliers of a position, worked out once for all games.
    pub(super) fn point(&self, position: Vec<f64>) -> Point {
        let width = |index| match index {
            STEEPNESS => STEEPNESS_WIDTH,
            OFF_ROLE => OFF_ROLE_WIDTH,
            _ if index < self.first_tier() => ROLE_WIDTH,
            _ => TIER_WIDTH,
        };
        let factors =
            (0..self.first_player()).map(|index| libm::exp(position[index] * width(index))).collect();
        Point { position, factors }
    }

    /// The first team's log odds. Their slope along each unknown is added to `slopes`, in which an
    /// unknown may come up more than once.
    pub(super) fn log_odds(&self, at: &Point, sample: &Sample, slopes: &mut Vec<(usize, f64)>) -> f64 {
        let pool = self.yardstick.champion_pool + at.position[POOL] * POOL_WIDTH;
        let mut shared = vec![0.0; self.first_player()];
        let mut total = 0.0;
        for term in &sample.seats {
            let off_role = if term.fit == Fit::Main {
                1.0
            } else {
                self.yardstick.factor(term.fit) * at.factors[OFF_ROLE]
            };
            let role = term.role.map_or(1.0, |role| at.factors[role]);
            let worth = sample.slope * at.factors[STEEPNESS] * term.weight * role * off_role;
            let mut points =
                term.start + at.position[term.player] * term.player_width - pool * term.narrowness;
            for (tier, climbed) in self.climbs(term.start).filter(|_| term.on_ladder) {
                points += climbed * (at.factors[tier] - 1.0);
                shared[tier] += worth * climbed * at.factors[tier] * TIER_WIDTH;
            }
            total += worth * points;
            shared[POOL] -= worth * term.narrowness * POOL_WIDTH;
            if term.fit != Fit::Main {
                shared[OFF_ROLE] += worth * points * OFF_ROLE_WIDTH;
            }
            if let Some(role) = term.role {
                shared[role] += worth * points * ROLE_WIDTH;
            }
            slopes.push((term.player, worth * term.player_width));
        }
        shared[STEEPNESS] = total * STEEPNESS_WIDTH;
        slopes.extend(shared.into_iter().enumerate().filter(|(_, slope)| *slope != 0.0));
        total
    }

    pub(super) fn loss(&self, at: &Point, sample: &Sample) -> f64 {
        let chance = logistic(self.log_odds(at, sample, &mut Vec::new())).clamp(1e-12, 1.0 - 1e-12);
        -sample.score * libm::log(chance) - (1.0 - sample.score) * libm::log(1.0 - chance)
    }

    /// How much of each tier's stretch lies below these points.
    fn climbs(&self, points: f64) -> impl Iterator<Item = (usize, f64)> {
        let below = (self.first_tier()..).zip(&self.rungs).take_while(move |(_, rung)| rung.start < points);
        below.map(move |(tier, rung)| (tier, points.min(rung.end) - rung.start))
    }

    /// The weights at a position, to the hundredth. Role weights keep their sum, as only their
    /// ratios can be told from the steepness of the curve.
    pub(super) fn weights(&self, at: &Point, current: &Weights) -> Weights {
        let hundredths = |value: f64, max: f64| (value.clamp(-max, max) * 100.0).round() / 100.0;
        let fitted = current
            .roles
            .iter()
            .zip(&at.factors[FIRST_ROLE..])
            .map(|((_, old), factor)| old * factor)
            .collect_vec();
        let scale =
            current.roles.iter().map(|(_, old)| old).sum::<f64>() / fitted.iter().sum::<f64>().max(1e-9);
        let roles = current
            .roles
            .iter()
            .zip(fitted)
            .map(|((id, _), weight)| (id.clone(), hundredths(weight * scale, 10.0)));
        let stretched = |&points: &f64| {
            let added: f64 =
                self.climbs(points).map(|(tier, climbed)| climbed * (at.factors[tier] - 1.0)).sum();
            hundredths(points + added, 1e6)
        };
        let pool = (current.champion_pool + at.position[POOL] * POOL_WIDTH).max(0.0);
        Weights {
            roles: roles.collect(),
            off_role_factor: hundredths(current.off_role_factor * at.factors[OFF_ROLE], 1.0),
            autofill_factor: hundredths(current.autofill_factor * at.factors[OFF_ROLE], 1.0),
            tiers: current
                .tiers
                .iter()
                .map(|(name, points)| (name.clone(), points.iter().map(stretched).collect()))
                .collect(),
            champion_pool: hundredths(pool, Settings::MAX_CHAMPION_POOL),
        }
    }
}

/// A position with its multipliers.
pub(super) struct Point {
    pub(super) position: Vec<f64>,
    factors: Vec<f64>,
}
