//! Seating a lineup: the beliefs about its players and teams as the match begins.

use super::filter::{Filter, Priors};
use super::lesson::Lesson;
use super::player::{Player, Signs};
use crate::Lineup;
use crate::forecast::Contender;
use crate::real::Real;

pub(super) struct Team<T> {
    pub(super) skill: T,
    pub(super) variance: T,
    /// What each player's skill counts for in the team's. `None` stands for 1, and saves the work.
    pub(super) weight: Option<T>,
    /// The team as the forecast sees it.
    pub(super) contender: Contender<T>,
}

/// The working space of one match. A replay uses one for all of them.
pub(super) struct Table<T> {
    pub(super) day: f64,
    /// In the order of the lineup's seats.
    pub(super) players: Vec<Player<T>>,
    pub(super) teams: Vec<Team<T>>,
    pub(super) lessons: Vec<Lesson<T>>,
}

impl<T> Table<T> {
    pub(super) fn new() -> Self {
        Self { day: 0.0, players: Vec::new(), teams: Vec::new(), lessons: Vec::new() }
    }
}

impl<T: Real> Filter<T> {
    pub(super) fn seat(&self, lineup: &Lineup, priors: &Priors, table: &mut Table<T>) {
        table.day = self.day_of(lineup);
        table.players.clear();
        let (mut strangers, mut practice) = (Vec::new(), T::from(0.0));
        for (index, seat) in lineup.seats().iter().enumerate() {
            if let Some(known) = self.roster.player(seat.player) {
                table.players.push(*known);
                let player = &mut table.players[index];
                practice = practice + player.age(table.day, &self.tuning);
                if lineup.seats().len() == 2 {
                    let hindsight = self.rivals.hindsight(seat.player);
                    player.skill = player.skill + self.tuning.hindsight * hindsight;
                }
            } else {
                let prior = priors.get(&seat.player).copied();
                table.players.push(self.newcomer(prior));
                strangers.extend(prior.is_none().then_some(index));
            }
        }
        // Priors give the scale a meaning, which a gain that everyone shares must not move.
        if self.prior_origin.is_some() {
            let common = practice * (1.0 / lineup.seats().len() as f64);
            for player in &mut table.players {
                player.skill = player.skill - common;
            }
        }
        if !strangers.is_empty() {
            self.place_strangers(lineup, &strangers, &mut table.players);
        }

        let mean_size = lineup.seats().len() as f64 / lineup.team_count() as f64;
        let scale = (mean_size > 1.0).then(|| (self.tuning.team_power * libm::log(mean_size)).exp());
        table.teams.clear();
        for index in 0..lineup.team_count() {
            let team = self.team(lineup, index, scale, table);
            table.teams.push(team);
        }
    }

    /// Moves newcomers with no prior toward the known players whom they join.
    fn place_strangers(&self, lineup: &Lineup, strangers: &[usize], players: &mut [Player<T>]) {
        let known_mean = |players: &[Player<T>], seats: std::ops::Range<usize>| {
            let known = seats.filter(|seat| strangers.binary_search(seat).is_err());
            let count = known.clone().count() as f64;
            (count > 0.0).then(|| T::total(known.map(|seat| players[seat].skill)) * (1.0 / count))
        };
        let Some(company) = known_mean(players, 0..players.len()) else {
            return;
        };
        // Someone who has hardly played was placed in this way too, and a chain of guesses would run off.
        let established = players.iter().map(Player::establishment).sum::<f64>();
        let established = established / (players.len() - strangers.len()) as f64;
        let toward_company = (company - self.pool) * self.tuning.newcomer_company * established;
        for team in 0..lineup.team_count() {
            let shift = known_mean(players, lineup.span(team)).map_or(toward_company, |mates| {
                toward_company + (mates - company) * self.tuning.newcomer_team
            });
            for seat in lineup.span(team).filter(|seat| strangers.binary_search(seat).is_ok()) {
                players[seat].skill = players[seat].skill + shift;
            }
        }
    }

    fn team(&self, lineup: &Lineup, index: usize, scale: Option<T>, table: &Table<T>) -> Team<T> {
        let (tuning, seats) = (&self.tuning, lineup.team(index));
        let [mut skill, mut variance, mut form] = [T::from(0.0); 3];
        let mut signs = Signs::default();
        for (seat, player) in seats.iter().zip(&table.players[lineup.span(index)]) {
            skill = skill + player.skill;
            variance = variance + player.variance;
            form = form + player.form;
            signs.add(player);
            if let Some(role) = seat.role {
                let offset = self.role(seat.player, role);
                skill = skill + offset.mean;
                variance = variance + offset.variance;
            }
        }
        let mut adjustment = form * tuning.form + signs.worth(tuning);
        if let [first, second] = lineup.seats() {
            let pair = [[first, second], [second, first]][index].map(|seat| seat.player);
            if let Some(edge) = self.rivals.edge(pair, table.day, tuning) {
                adjustment = adjustment + edge;
            }
        }

        // Weights sum to the same for every team, so the scale's origin cannot favour a large one.
        let size = seats.len() as f64;
        let weight = scale.map(|scale| scale * (1.0 / size));
        if let Some(weight) = weight {
            skill = skill * weight + tuning.size_power * libm::log(size);
            variance = variance * weight.squared();
            adjustment = adjustment * weight;
        }
        if lineup.first_side() == Some(index) {
            skill = skill + self.first_side.mean;
            variance = variance + self.first_side.variance;
        }
        let noise = variance * tuning.flattening + 0.5;
        Team { skill, variance, weight, contender: Contender { strength: skill + adjustment, noise } }
    }
}
