//! Plain duels between fixed cuts, under Elo or the ladder: the general engine's very games, on compact players.
//!
//! A duel reads several places in memory, each found from the one before and all at random, and then has a long chain
//! of arithmetic. So a batch of duels is worked out a step at a time, as if none touched another: the reads overlap,
//! and the arithmetic runs in vectors. They then count in order, and the few that an earlier one has upset are worked
//! out again.

mod batch;
mod challengers;
mod duelist;
mod ledger;

use std::hint::cold_path;
use std::ops::Range;

use prefetch_index::prefetch_index;

use self::batch::{Batch, Formula};
use self::challengers::Challengers;
use self::duelist::{CARRIED_GAMES, Duelist};
use self::ledger::Ledger;
use super::channels::{Channels, Move};
use super::demand::Demand;
use super::pairing::BATCH;
use super::ratings::Ratings;
use super::settings::{PairingKind, Settings, Split, Start};
use super::tally::{Day, Tally};
use super::world::World;
use crate::luck::{Purpose, Stream};

pub(super) fn suits(settings: &Settings) -> bool {
    let Settings { pairing, behaviour, cheats, .. } = settings;
    let has_fixed_cuts =
        pairing.kind == PairingKind::Channels && pairing.split == Split::Cuts && pairing.reassign_days == 0;
    let is_plain = settings.visible.is_none() && settings.tiers.from.is_empty() && settings.season.days == 0;
    let is_fair = !settings.factor.on && cheats.smurfs + cheats.traders == 0.0;
    let is_steady = !settings.population_changes() && !behaviour.changes_activity();
    Ratings::is_direct(settings)
        && has_fixed_cuts
        && is_plain
        && is_fair
        && is_steady
        && Ledger::games_told_apart(settings) < CARRIED_GAMES
}

/// Plays every day of a world that suits, and leaves it as the general engine would for the measures and charts.
pub(super) fn play(world: &mut World<'_>, seed: u64, advance: &dyn Fn(f64)) {
    let (settings, mut demand) = (world.settings, Demand::new(world));
    let days: Vec<usize> = (0..settings.basics.days).map(|day| demand.draws(world, day, 2.0)).collect();
    // One form of the players is let go before the other grows, as there may be ten million.
    let duelists = std::mem::take(&mut world.players).iter().map(Duelist::new).collect();
    let batches = days.iter().map(|games| games.div_ceil(BATCH)).sum();
    let mut duels = Duels::new(settings, duelists, Challengers::new(demand.sampler, batches, seed), seed);
    for &games in &days {
        match world.ratings {
            Ratings::Elo(elo) => duels
                .play_day(games, &mut world.tally, |ratings, score| Ratings::after_elo(&elo, ratings, score)),
            Ratings::Ladder(ladder) => duels.play_day(games, &mut world.tally, |ratings, score| {
                Ratings::after_ladder(&ladder, ratings, score)
            }),
            Ratings::Any(_) => unreachable!("only a system with a formula suits"),
        }
        world
            .tally
            .days
            .push(Day::of(duels.duelists.iter().map(|duelist| (duelist.skill, duelist.rating, 0.0))));
        advance(1.0 / days.len() as f64);
    }
    duels.finish(world);
}

struct Duels<'a> {
    settings: &'a Settings,
    duelists: Vec<Duelist>,
    /// A duelist, once for each time that their games were carried.
    carried: Vec<u32>,
    ledger: Ledger,
    channels: Channels,
    ranges: Vec<Range<f64>>,
    challengers: Challengers,
    opponents: Stream,
    results: Stream,
    challenges: Challenges,
    batch: Batch,
    /// How many of the batch's duels have counted, and are not yet in the ledger.
    played: usize,
}

/// A batch's pairs, by the channels as they stood before it.
struct Challenges {
    challengers: [u32; BATCH],
    channels: [u8; BATCH],
    rolls: [u64; BATCH],
    /// The challenger again, where a roll picks nobody.
    opponents: [u32; BATCH],
}

impl<'a> Duels<'a> {
    fn new(settings: &'a Settings, duelists: Vec<Duelist>, challengers: Challengers, seed: u64) -> Self {
        let mut channels = Channels::new(settings.cuts.clone(), duelists.len());
        for (id, duelist) in (0..).zip(&duelists) {
            channels.settle(id, duelist.rating);
        }
        Self {
            settings,
            duelists,
            carried: Vec::new(),
            ledger: Ledger::new(settings),
            ranges: channels.ranges(),
            channels,
            challengers,
            opponents: Stream::new(seed, Purpose::Opponents),
            results: Stream::new(seed, Purpose::Results),
            challenges: Challenges {
                challengers: [0; BATCH],
                channels: [0; BATCH],
                rolls: [0; BATCH],
                opponents: [0; BATCH],
            },
            batch: Batch::new(),
            played: 0,
        }
    }

    fn play_day(&mut self, games: usize, tally: &mut Tally, rate: impl Formula) {
        for start in (0..games).step_by(BATCH) {
            self.pair();
            self.enter_played();
            let mut results = self.results.clone();
            results.fill(&mut self.batch.lucks, Stream::uniform);
            self.batch.play_all(
                [&self.challenges.challengers, &self.challenges.opponents],
                &self.duelists,
                self.settings,
                &rate,
            );
            self.count(BATCH.min(games - start), tally, &rate);
            // Only a duel that is played uses up its luck.
            if self.played == BATCH {
                self.results = results;
            } else {
                self.results.fill(&mut self.batch.lucks[..self.played], Stream::uniform);
            }
        }
    }

    #[inline(never)]
    fn pair(&mut self) {
        let Challenges { challengers, channels, rolls, opponents } = &mut self.challenges;
        *challengers = *self.challengers.take();
        for at in 0..BATCH {
            channels[at] = self.channels.of(challengers[at]).expect("nobody leaves a steady ladder");
        }
        self.opponents.fill(rolls, Stream::bits);
        for at in 0..BATCH {
            opponents[at] = self.channels.pick(channels[at], rolls[at]).unwrap_or(challengers[at]);
        }
    }

    /// The last batch's sums are work to do while the next one's opponents come from memory.
    #[inline(never)]
    fn enter_played(&mut self) {
        let played = std::mem::take(&mut self.played);
        self.ledger.make_room(2 * played);
        for (at, &opponent) in self.challenges.opponents.iter().enumerate() {
            prefetch_index(&self.duelists, opponent as usize);
            if at < played {
                self.batch.enter(at, &mut self.ledger);
            }
        }
    }

    /// Lets the batch's first challenges count, in order.
    #[inline(never)]
    fn count(&mut self, challenges: usize, tally: &mut Tally, rate: &impl Formula) {
        let next = *self.challengers.likely_next();
        let mut played = 0;
        for (at, next) in next.into_iter().enumerate().take(challenges) {
            prefetch_index(&self.duelists, next as usize);
            let mut channel = self.challenges.channels[at];
            if played != at || !self.batch.holds(at, &self.duelists) {
                cold_path();
                let Some(own) = self.play_again(at, played, rate) else {
                    tally.unmatched += 1;
                    continue;
                };
                channel = own;
            }
            let range = self.ranges[usize::from(channel)].clone();
            for side in 0..2 {
                let (id, duelist) = self.batch.sides[side].hand_back(played % BATCH, &mut self.duelists);
                if duelist.career.is_full() {
                    cold_path();
                    duelist.career.carry();
                    self.carried.push(id);
                }
                if !range.contains(&duelist.rating) {
                    cold_path();
                    self.relocate(id, played + 1, tally);
                }
            }
            played += 1;
        }
        self.played = played;
    }

    /// Works out a challenge as things now stand, into a place of the batch. Gives its channel, if that has an opponent.
    #[inline(never)]
    fn play_again(&mut self, at: usize, place: usize, rate: &impl Formula) -> Option<u8> {
        let (challenger, roll) = (self.challenges.challengers[at], self.challenges.rolls[at]);
        let channel =
            self.channels.of(challenger).filter(|&channel| self.channels.members(channel).len() > 1)?;
        let opponent = self.channels.opponent(channel, challenger, roll, &mut self.opponents);
        self.batch.play_one(place, [challenger, opponent], &self.duelists, self.settings, rate);
        Some(channel)
    }

    /// Moves a duelist to another channel, which may change the opponents of the duels still to count.
    #[inline(never)]
    fn relocate(&mut self, id: u32, uncounted: usize, tally: &mut Tally) {
        let Duelist { rating, career, .. } = self.duelists[id as usize];
        let moved = self.channels.settle(id, rating);
        if let Some(Move { displaced, changes_picks, .. }) = moved {
            self.batch.doubt(uncounted, |opponent| changes_picks | (opponent == displaced));
        }
        tally.count_move(self.settings, moved, career.games());
    }

    fn finish(mut self, world: &mut World<'_>) {
        self.enter_played();
        let Self { settings, duelists, carried, ledger, channels, challengers, .. } = self;
        let are_new = settings.basics.start == Start::Newcomer;
        world.tally.channel_sizes = channels.sizes();
        drop((channels, challengers));
        world.players = duelists.into_iter().map(|duelist| duelist.to_player(settings, are_new)).collect();
        for id in carried {
            world.players[id as usize].games += CARRIED_GAMES;
        }
        ledger.sum_up(settings, &world.players, are_new, &mut world.tally);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::super::settings::Engine;
    use super::super::{pictures, results};
    use super::*;

    /// Every measure, and every point of every chart.
    fn numbers(settings: &Settings) -> Vec<f64> {
        let world = World::run(settings, 9, &|_| ());
        let readings = results::metrics(&world).into_iter().flat_map(|metric| metric.readings);
        let points = pictures::figures(&world)
            .into_iter()
            .flat_map(|figure| figure.plots)
            .flat_map(|plot| plot.points);
        readings.map(|reading| reading.value).chain(points.flat_map(<[f64; 2]>::from)).collect()
    }

    #[test]
    fn the_kernel_measures_what_the_general_engine_does() {
        let scenarios: [&[(&str, &str)]; 5] = [
            &[("players", "3001")],
            // Enough games for challengers to be drawn twice, and many moves between narrow channels.
            &[("players", "9000"), ("cuts", "[20, 40, 60, 100, 200]")],
            &[
                ("players", "700"),
                ("warmup", "230"),
                ("games", "400"),
                ("measure.beginner_games", "3"),
                ("days", "7"),
            ],
            &[
                ("players", "500"),
                ("rating.system", "elo"),
                ("skill.curve", "logistic"),
                ("start", "skill"),
                ("cuts", "[900, 1580]"),
            ],
            &[("players", "6"), ("games", "20000"), ("cuts", "[900]"), ("activity.by_skill", "false")],
        ];
        for changes in scenarios {
            let mut settings = Settings::of_study("channels", changes);
            assert!(suits(&settings));
            let fast = numbers(&settings);
            settings.basics.engine = Engine::General;
            assert!(!suits(&settings));
            for (fast, general) in fast.into_iter().zip_eq(numbers(&settings)) {
                let is_near = (fast - general).abs() <= 1e-9 * general.abs().max(1.0);
                assert!(
                    is_near || (fast.is_nan() && general.is_nan()),
                    "{fast} and {general} in {changes:?}"
                );
            }
        }
    }
}
