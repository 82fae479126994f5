//! The filter.
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::real::Real;
use super::tuning::Tuning;
use crate::forecast::Contender;
use crate::model::ByPlayer;
use crate::{Lineup, Match, PlayerId, Role, Score, Time};

pub(super) type Priors = BTreeMap<PlayerId, f64>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Belief<T> {
    pub(super) mean: T,
    pub(super) variance: T,
    pub(super) matches: u32,
}

impl<T: Real> Belief<T> {
    fn learn(&mut self, step: T, shrink: T) {
        self.mean = self.mean + self.variance * step;
        self.variance = self.variance - self.variance.squared() * shrink;
        self.matches = self.matches.saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Player<T> {
    pub(super) skill: T,
    pub(super) variance: T,
    pub(super) form: T,
    pub(super) form_variance: T,
    pub(super) covariance: T,
    pub(super) matches: u32,
    pub(super) activity: f64,
    pub(super) last: Option<Time>,
}

impl<T: Real> Player<T> {
    pub(super) fn new(skill: T, variance: T, tuning: &Tuning<T>) -> Self {
        let form_variance = tuning.form_variance;
        Self {
            skill,
            variance: variance + form_variance,
            form: T::from(0.0),
            form_variance,
            covariance: form_variance,
            matches: 0,
            activity: 0.0,
            last: None,
        }
    }

    fn age(&mut self, time: Option<Time>, t: &Tuning<T>) {
        let days = time
            .zip(self.last)
            .map_or(0.0, |(now, last)| now.days_since(last));
        let kept = (t.fade_per_day * -days - t.fade_per_match).exp();
        let lost = kept * -1.0 + 1.0;
        let rust = t.rust * (t.rust_days + days).recip() * days;
        let growth = t.growth * (t.growth_matches + f64::from(self.matches)).recip();
        let fresh = t.form_variance * (kept.squared() * -1.0 + 1.0);
        self.skill = self.skill - self.form * lost + growth - rust;
        self.form = self.form * kept;
        let faded = self.form_variance * lost;
        self.variance = self.variance
            + (faded - self.covariance * 2.0) * lost
            + fresh
            + t.drift_per_day * days
            + t.drift_per_match;
        self.covariance = (self.covariance - faded) * kept + fresh;
        self.form_variance = self.form_variance * kept.squared() + fresh;
        self.activity /= 1.0 + days / 60.0;
    }

    fn learn(&mut self, step: T, shrink: T) {
        self.skill = self.skill + self.variance * step;
        self.form = self.form + self.covariance * step;
        self.form_variance = self.form_variance - self.covariance.squared() * shrink;
        let kept = self.variance * shrink * -1.0 + 1.0;
        self.covariance = self.covariance * kept;
        self.variance = self.variance * kept;
        self.matches = self.matches.saturating_add(1);
        self.activity += 1.0;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Team<T> {
    skill: T,
    variance: T,
    weight: T,
    pub(super) contender: Contender<T>,
}

pub(super) struct Table<T> {
    players: Vec<Player<T>>,
    pub(super) teams: Vec<Team<T>>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            players: Vec::new(),
            teams: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Filter<T> {
    pub(super) tuning: Tuning<T>,
    slots: ByPlayer<Option<u32>>,
    players: Vec<Player<T>>,
    roles: BTreeMap<PlayerId, Vec<(Role, Belief<T>)>>,
    pub(super) side: Belief<T>,
    pub(super) pool: T,
    seen: u64,
}

impl<T: Real> Filter<T> {
    pub(super) fn new(tuning: Tuning<T>) -> Self {
        Self {
            tuning,
            slots: ByPlayer::new(None),
            players: Vec::new(),
            roles: BTreeMap::new(),
            side: Belief {
                mean: T::from(0.0),
                variance: T::from(0.05),
                matches: 0,
            },
            pool: T::from(0.0),
            seen: 0,
        }
    }

    pub(super) fn player(&self, id: PlayerId) -> Option<&Player<T>> {
        self.slots.get(id).map(|slot| &self.players[slot as usize])
    }

    pub(super) fn store(&mut self, id: PlayerId, player: &Player<T>) {
        match self.slots.get(id) {
            Some(slot) => self.players[slot as usize] = *player,
            None => {
                *self.slots.get_mut(id) = Some(self.players.len() as u32);
                self.players.push(*player);
            }
        }
    }

    pub(super) fn role(&self, id: PlayerId, role: Role) -> Belief<T> {
        let known = self
            .roles
            .get(&id)
            .and_then(|roles| roles.iter().find(|(r, _)| *r == role));
        known.map_or(
            Belief {
                mean: T::from(0.0),
                variance: self.tuning.role_variance,
                matches: 0,
            },
            |(_, b)| *b,
        )
    }

    pub(super) fn newcomer(&self, prior: Option<f64>, company: Option<T>) -> Player<T> {
        let t = &self.tuning;
        match prior {
            Some(prior) => Player::new(t.prior_trust * prior, t.prior_variance, t),
            None => {
                let level = company.map_or(self.pool, |c| self.pool + (c - self.pool) * t.company);
                Player::new(level + t.newcomer_offset, t.newcomer_variance, t)
            }
        }
    }

    pub(super) fn set(&mut self, id: PlayerId, skill: f64, variance: Option<f64>) {
        let mut player = self
            .player(id)
            .copied()
            .unwrap_or_else(|| self.newcomer(None, None));
        player.skill = T::from(skill);
        player.form = T::from(0.0);
        if let Some(variance) = variance {
            let variance = T::from(variance.max(1e-9));
            let ratio = variance / player.variance;
            player.covariance = player.covariance * ratio;
            player.form_variance = player.form_variance * ratio;
            player.variance = variance;
        }
        self.store(id, &player);
    }

    pub(super) fn seat(&self, lineup: &Lineup, priors: &Priors, table: &mut Table<T>) {
        let t = &self.tuning;
        let zero = T::from(0.0);
        table.players.clear();
        table.teams.clear();
        let mut company = None;
        if lineup
            .seats()
            .iter()
            .any(|s| self.player(s.player).is_none())
        {
            let (mut sum, mut count) = (zero, 0.0);
            for p in lineup.seats().iter().filter_map(|s| self.player(s.player)) {
                sum = sum + p.skill;
                count += 1.0;
            }
            company = (count > 0.0).then(|| sum * (1.0 / count));
        }
        for seat in lineup.seats() {
            match self.player(seat.player) {
                Some(p) => {
                    table.players.push(*p);
                    if let Some(p) = table.players.last_mut() {
                        if p.matches > 0 {
                            p.age(lineup.time(), t);
                        }
                    }
                }
                None => table
                    .players
                    .push(self.newcomer(priors.get(&seat.player).copied(), company)),
            }
        }
        let solo = lineup.seats().len() == lineup.team_count();
        let mean_size = lineup.seats().len() as f64 / lineup.team_count() as f64;
        let scale = if solo {
            T::from(1.0)
        } else {
            (t.team_power * libm::log(mean_size)).exp()
        };
        for (index, seats) in lineup.teams().enumerate() {
            let (mut skill, mut variance, mut form) = (zero, zero, zero);
            let (mut activity, mut debut) = (0.0, 0.0);
            for (seat, p) in seats.iter().zip(&table.players[lineup.span(index)]) {
                skill = skill + p.skill;
                variance = variance + p.variance;
                form = form + p.form;
                activity += libm::log(1.0 + p.activity);
                debut += 1.0 / f64::from(1 + p.matches);
                if let Some(role) = seat.role {
                    let role = self.role(seat.player, role);
                    skill = skill + role.mean;
                    variance = variance + role.variance;
                }
            }
            let mut extra = form * (t.form_weight - 1.0) + t.activity * activity + t.debut * debut;
            let weight = scale * (1.0 / seats.len() as f64);
            if !solo {
                skill = skill * weight + t.size_advantage * libm::log(seats.len() as f64);
                variance = variance * weight.squared();
                extra = extra * weight;
            }
            if lineup.first_side() == Some(index) {
                skill = skill + self.side.mean;
                variance = variance + self.side.variance;
            }
            let contender = Contender {
                strength: skill + extra,
                noise: variance * t.flattening + 0.5,
            };
            table.teams.push(Team {
                skill,
                variance,
                weight,
                contender,
            });
        }
    }

    pub(super) fn learn(&mut self, game: &Match, table: &mut Table<T>) {
        let t = &self.tuning;
        let lineup = game.lineup();
        let n = table.teams.len();
        let zero = T::from(0.0);
        let mut lessons = Vec::with_capacity(n);
        if let [a, b] = &table.teams[..] {
            let variance = a.variance + b.variance;
            let slope = (variance * t.update_flattening + 1.0).recip_sqrt() * t.update_slope;
            let (chance, spread) = ((a.skill - b.skill) * slope).logistic();
            let evidence = slope
                * if game.score(0) == Score::DRAW {
                    t.evidence * t.draw_evidence
                } else {
                    t.evidence
                };
            let pull = (chance - game.score(0).0) * evidence;
            let information = spread * slope * evidence;
            for (team, sign) in [(a, -1.0), (b, 1.0)] {
                let damping = (information * team.variance + 1.0).recip();
                lessons.push((pull * damping * sign, information * damping));
            }
        } else {
            let mut order: Vec<_> = (0..n).collect();
            order.sort_by(|&a, &b| {
                table.teams[a]
                    .skill
                    .value()
                    .total_cmp(&table.teams[b].skill.value())
            });
            let groups: Vec<_> = order
                .chunks(n.div_ceil(16))
                .map(|g| {
                    (
                        g.len() as f64,
                        g.iter().fold(zero, |s, &i| s + table.teams[i].skill)
                            * (1.0 / g.len() as f64),
                    )
                })
                .collect();
            let mean_variance =
                table.teams.iter().fold(zero, |s, team| s + team.variance) * (1.0 / n as f64);
            let evidence = t.evidence * (t.field_overlap * (n - 2) as f64 + 1.0).recip();
            for (index, team) in table.teams.iter().enumerate() {
                let slope = ((team.variance + mean_variance) * t.update_flattening + 1.0)
                    .recip_sqrt()
                    * t.update_slope;
                let (mut chances, mut spreads) = (T::from(-0.5), zero);
                for &(size, skill) in &groups {
                    let (chance, spread) = ((team.skill - skill) * slope).logistic();
                    chances = chances + chance * size;
                    spreads = spreads + spread * size;
                }
                let score = game.score(index).0;
                let evidence = evidence * slope * (t.field_skew * (score - 0.5)).exp();
                let pull = (chances - score * (n - 1) as f64) * evidence * -1.0;
                let information = spreads * slope * evidence * ((n - 1) as f64 / n as f64);
                let damping = (information * team.variance + 1.0).recip();
                lessons.push((pull * damping, information * damping));
            }
        }
        let solo = lineup.seats().len() == n;
        let mut total = zero;
        for (index, (mut step, mut shrink)) in lessons.into_iter().enumerate() {
            if lineup.first_side() == Some(index) {
                self.side.learn(step, shrink);
                self.side.variance = self.side.variance + 1e-7;
            }
            if !solo {
                let weight = table.teams[index].weight;
                (step, shrink) = (step * weight, shrink * weight.squared());
            }
            for (seat, player) in lineup
                .team(index)
                .iter()
                .zip(&mut table.players[lineup.span(index)])
            {
                player.learn(step, shrink);
                player.last = lineup.time().max(player.last);
                total = total + player.skill;
                self.store(seat.player, player);
                if let Some(role) = seat.role {
                    let mut belief = self.role(seat.player, role);
                    belief.learn(step, shrink);
                    let roles = self.roles.entry(seat.player).or_default();
                    match roles.iter_mut().find(|(r, _)| *r == role) {
                        Some(entry) => entry.1 = belief,
                        None => roles.push((role, belief)),
                    }
                }
            }
        }
        let seats = lineup.seats().len() as f64;
        self.seen += lineup.seats().len() as u64;
        let rate = (seats / (self.seen as f64).min(1000.0)).min(1.0);
        self.pool = self.pool + (total * (1.0 / seats) - self.pool) * rate;
    }
}
