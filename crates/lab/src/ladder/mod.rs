//! A ladder: a population, a way of pairing, a format, a rating system and visible points.

mod answer;
mod calibration;
mod channels;
mod game;
mod kernel;
mod pairing;
mod pictures;
mod player;
mod points;
mod queue;
mod ratings;
mod results;
mod sampler;
mod settings;
mod tally;
mod teams;
mod tiers;
mod truth;
mod world;

use evenmatch_rating::System;

pub(crate) use self::calibration::read as read_calibration;
use self::kernel::Kernel;
use self::player::Player;
use self::ratings::Ratings;
use self::settings::{PairingKind, Settings};
use self::world::World;
use crate::model::{Cost, Model, Run};
use crate::outcome::{Outcome, Series};
use crate::settings::Reader;

/// The kernel keeps no detail, so its charts come from this many games on the general engine.
const CHARTED_GAMES: u32 = 2_000_000;

/// Above this share, searches that end without a game belong in the answer.
const MANY_UNSERVED: f64 = 0.05;

pub(crate) fn read(reader: &mut Reader<'_>) -> Box<dyn Model> {
    Box::new(Settings::read(reader))
}

impl Model for Settings {
    /// The rates were measured on the built-in studies, and rounded up.
    fn cost(&self) -> Cost {
        let (accounts, days) = (self.accounts() as f64, f64::from(self.basics.days));
        let players = f64::from(self.basics.players);
        let keenest = 1.0 + self.behaviour.close_games + self.behaviour.rewards;
        let mut seats = (players + accounts) / 2.0 * f64::from(self.basics.games) * keenest;
        if Kernel::suits(self) {
            return Cost { seconds: seats * 1.5e-9 + 0.1, bytes: 1e7 + 2.0 * players };
        }
        let (rating_seconds, rating_bytes) = match self.rating.system() {
            _ if Ratings::is_direct(self) => (0.0, 0.0),
            System::Auto => (1e-6, 250.0 + 2e8 / accounts.max(1e3) * (seats / 5e5).min(1.0)),
            _ => (3e-7, 60.0),
        };
        let lobby = self.format.seats() as f64;
        let mut a_seat = rating_seconds + 1e-8 * lobby + if accounts > 1e6 { 1.5e-7 } else { 5e-8 };
        if self.format.balance && self.format.team_size > 1 && self.pairing.kind != PairingKind::Mirror {
            a_seat += if self.format.teams == 2 && lobby <= 12.0 { 5e-6 } else { 2e-4 };
        }
        match self.pairing.kind {
            PairingKind::Mirror => seats *= lobby,
            PairingKind::Queue => {
                // Each arrival looks through those who wait, and few can wait within one window.
                let waiting = seats / days / pairing::DAY * self.queue.patience;
                a_seat += 2e-7 + 5e-9 * waiting.min(8.0 * self.skill.spread / self.queue.window * lobby);
            }
            PairingKind::Channels => {}
        }
        Cost {
            seconds: seats * a_seat + accounts * (2e-7 + days * 3e-8),
            bytes: 1e6 + accounts * (size_of::<Player>() as f64 + 24.0 + rating_bytes),
        }
    }

    fn run(&self, run: &Run<'_>) -> Outcome {
        let mut outcome = Outcome::default();
        if Kernel::suits(self) {
            let points = Kernel::new(self, run.seed).run(fearless_simd::Level::new(), run);
            (outcome.metrics, outcome.series) = (points.metrics(), points.series());
            if run.charts {
                let mut sample = self.clone();
                sample.basics.players = self.basics.players.min(CHARTED_GAMES.div_ceil(self.basics.games));
                outcome.figures = pictures::of_points(&World::run(&sample, run.seed, &|_| ()));
            }
        } else {
            let world = World::run(self, run.seed, &|share| run.advance(share));
            outcome.metrics = results::metrics(&world);
            outcome.figures = if run.charts { pictures::figures(&world) } else { Vec::new() };
            outcome.series = if run.series { results::series(&world) } else { Series::default() };
        }
        for metric in &mut outcome.metrics {
            // Few lopsided games mean little if many found no game at all.
            let is_caveat = ["gave_up", "unmatched"].contains(&metric.key.as_str())
                && metric.readings[0].value > MANY_UNSERVED;
            metric.headline = self.leads_with(&metric.key) || is_caveat;
        }
        outcome.metrics.sort_by_key(|metric| {
            self.measure.lead.iter().position(|key| *key == metric.key).unwrap_or(usize::MAX)
        });
        outcome
    }

    fn conclude(&self, outcome: &mut Outcome) {
        (outcome.answer, outcome.assumptions) = (answer::sentences(self, outcome), answer::assumptions(self));
    }
}

#[cfg(test)]
impl Settings {
    /// A built-in study's own settings, with some values as `--set` would give them.
    fn of_study(name: &str, changes: &[(&str, &str)]) -> Self {
        let mut scenario = crate::Scenario::builtin(name).unwrap();
        changes.iter().for_each(|(key, value)| scenario.set(key, value).unwrap());
        Self::read(&mut Reader::new(&scenario.values))
    }
}
