//! A ladder: a population, a way of pairing, a format, a rating system and visible points.

mod answer;
mod calibration;
mod channels;
mod cost;
mod demand;
mod duels;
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
mod tiers;
mod truth;
mod world;

pub(crate) use self::calibration::read as read_calibration;
use self::kernel::Kernel;
use self::settings::Settings;
use self::world::World;
use crate::model::{Cost, Model, Run};
use crate::outcome::{Outcome, Series};
use crate::settings::Reader;
use crate::text::Text;

/// The kernel keeps no detail, so its charts come from this many games on the general engine.
const CHARTED_GAMES: u32 = 2_000_000;

/// Above this share, searches that end without a game belong in the answer.
const MANY_UNSERVED: f64 = 0.05;

pub(crate) fn read(reader: &mut Reader<'_>) -> Box<dyn Model> {
    Box::new(Settings::read(reader))
}

impl Model for Settings {
    fn cost(&self) -> Cost {
        cost::of(self)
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

    fn caveat(&self) -> Option<Text> {
        answer::caveat(self)
    }

    fn why_idle(&self, key: &str) -> Option<Text> {
        answer::why_idle(self, key)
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
