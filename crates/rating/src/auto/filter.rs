//! The filter: every belief that `auto` holds under one tuning, updated a match at a time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lesson;
use super::margins::Margins;
use super::player::{Belief, Player};
use super::rivals::{Bout, Rivals};
use super::roster::Roster;
use super::table::Table;
use super::tuning::Tuning;
use crate::real::Real;
use crate::{Lineup, Match, PlayerId, Role, Time};

/// First guesses at skill, in log odds.
pub(super) type Priors = BTreeMap<PlayerId, f64>;

/// The first side is worth about 40 points either way until results say more.
const FIRST_SIDE_VARIANCE: f64 = 0.05;
/// Its worth may change, as home advantage has over the decades.
const FIRST_SIDE_DRIFT: f64 = 1e-7;
/// The active pool is the last this many seats or so.
const POOL_SEATS: f64 = 1000.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "T: Real + Deserialize<'de>"))]
pub(super) struct Filter<T> {
    pub(super) tuning: Tuning<T>,
    pub(super) roster: Roster<T>,
    pub(super) rivals: Rivals,
    pub(super) first_side: Belief<T>,
    /// The mean skill of the active pool.
    pub(super) pool: T,
    /// The share of the active pool's seats that were debuts.
    debut_share: f64,
    pub(super) seats: u64,
    /// From the first match that had priors: their mean, toward which distrust shrinks them, and
    /// the pool's skill then, which is what an average prior stands for.
    pub(super) prior_origin: Option<(f64, T)>,
    /// The first time given, from which days are counted.
    origin: Option<Time>,
    day: f64,
    #[serde(default)]
    margins: Margins,
}

impl<T: Real> Filter<T> {
    pub(super) fn new(tuning: Tuning<T>) -> Self {
        Self {
            tuning,
            roster: Roster::new(),
            rivals: Rivals::default(),
            first_side: Belief::around_zero(T::from(FIRST_SIDE_VARIANCE)),
            pool: T::from(0.0),
            debut_share: 1.0,
            seats: 0,
            prior_origin: None,
            origin: None,
            day: 0.0,
            margins: Margins::default(),
        }
    }

    /// A match with no time is played at the time of the one before it.
    pub(super) fn day_of(&self, lineup: &Lineup) -> f64 {
        lineup.time().zip(self.origin).map_or(self.day, |(time, origin)| time.days_since(origin))
    }

    pub(super) fn newcomer(&self, prior: Option<f64>) -> Player<T> {
        let tuning = &self.tuning;
        let (skill, variance) = match prior {
            Some(prior) => {
                let (centre, average) = self.prior_origin.unwrap_or((prior, self.pool));
                (tuning.prior_trust * (prior - centre) + centre + average, tuning.prior_variance)
            }
            // Those in the very first match have nobody to be offset from.
            None if self.seats == 0 => (self.pool, self.newcomer_variance()),
            None => {
                let offset = tuning.newcomer_offset + tuning.founder_offset * self.debut_share;
                (self.pool + offset, self.newcomer_variance())
            }
        };
        Player::new(skill, variance, tuning)
    }

    pub(super) fn newcomer_variance(&self) -> T {
        self.tuning.newcomer_variance * (self.tuning.founder_variance * self.debut_share).exp()
    }

    pub(super) fn role(&self, player: PlayerId, role: Role) -> Belief<T> {
        let known = self.roster.role(player, role).copied();
        known.unwrap_or_else(|| Belief::around_zero(self.tuning.role_variance))
    }

    pub(super) fn reset(&mut self, id: PlayerId, skill: f64, variance: Option<f64>, priors: &Priors) {
        let known = self.roster.player(id).copied();
        let mut player = known.unwrap_or_else(|| self.newcomer(priors.get(&id).copied()));
        player.reset(skill, variance);
        self.roster.store(id, &player, None);
        self.rivals.forget(id);
    }

    /// Takes in the result of the match that was last seated at `table`.
    pub(super) fn learn(&mut self, game: &Match, priors: &Priors, table: &mut Table<T>) {
        let lineup = game.lineup();
        let margin = self.margins.place(game);
        lesson::draw(game, margin, &table.teams, &self.tuning, &mut table.lessons);
        if let Some(team) = lineup.first_side() {
            self.first_side.learn(&table.lessons[team]);
            self.first_side.variance = self.first_side.variance + FIRST_SIDE_DRIFT;
        }
        if lineup.seats().len() == 2 {
            self.rivals.record([0, 1].map(|side| bout(lineup, table, side)), table.day);
        }
        if self.prior_origin.is_none() {
            let given = lineup.seats().iter().filter_map(|seat| priors.get(&seat.player));
            let count = given.clone().count();
            self.prior_origin = (count > 0).then(|| (given.sum::<f64>() / count as f64, self.pool));
        }
        let debuts = table.players.iter().filter(|player| !player.has_played()).count();
        self.teach_players(lineup, table);

        let seats = table.players.len() as f64;
        self.seats += table.players.len() as u64;
        let rate = (seats / (self.seats as f64).min(POOL_SEATS)).min(1.0);
        let level = T::total(table.players.iter().map(|player| player.skill)) * (1.0 / seats);
        self.pool = self.pool + (level - self.pool) * rate;
        self.debut_share += (debuts as f64 / seats - self.debut_share) * rate;
        self.origin = self.origin.or(lineup.time());
        self.day = table.day;
    }

    fn teach_players(&mut self, lineup: &Lineup, table: &mut Table<T>) {
        let total_skill =
            |players: &[Player<T>]| players.iter().map(|player| player.skill.value()).sum::<f64>();
        let everyone = total_skill(&table.players);
        for (index, seats) in lineup.teams().enumerate() {
            let (lesson, weight) = (&table.lessons[index], table.teams[index].weight);
            let lesson = weight.map_or(*lesson, |weight| lesson.shared(weight));
            let players = &mut table.players[lineup.span(index)];
            let opponents = (lineup.seats().len() - seats.len()) as f64;
            let company = (everyone - total_skill(players)) / opponents;
            for (seat, player) in seats.iter().zip(players) {
                player.learn(&lesson, table.day, company);
                let role = seat.role.map(|role| {
                    let mut offset = self.role(seat.player, role);
                    offset.learn(&lesson);
                    (role, offset)
                });
                self.roster.store(seat.player, player, role);
            }
        }
    }
}

fn bout<T: Real>(lineup: &Lineup, table: &Table<T>, side: usize) -> Bout {
    let (player, lesson) = (&table.players[side], &table.lessons[side]);
    Bout {
        player: lineup.seats()[side].player,
        change: player.lasting_variance() * lesson.step.value(),
        reliance: player.variance.value() * lesson.shrink.value(),
        surprise: lesson.surprise,
    }
}
