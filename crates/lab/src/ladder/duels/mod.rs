//! Plain duels between fixed cuts, under Elo or the ladder: the general engine's very games, on compact players.
//!
//! A game reads several places in memory, each found from the one before, and all at random. So while one is played,
//! what later ones will need is asked for, a step at a time.

mod duelist;
mod ledger;

use std::hint::select_unpredictable;
use std::ops::Range;

use evenmatch_rating::{Rating, Score};
use prefetch_index::prefetch_index;

use self::duelist::{CARRIED_GAMES, Duelist};
use self::ledger::Ledger;
use super::channels::Channels;
use super::demand::Demand;
use super::pairing::BATCH;
use super::ratings::Ratings;
use super::sampler::Sampler;
use super::settings::{PairingKind, Settings, Split, Start};
use super::tally::{Day, Tally};
use super::truth::EXPERT_BAND;
use super::world::World;
use crate::luck::{Purpose, Stream};

/// About this many games are played while something comes from memory.
const LEAD: usize = 6;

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
    let mut duels = Duels::new(settings, duelists, demand.sampler, seed);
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
    /// Whether each met an expert within a beginner's games, after one spare place.
    met_expert: Vec<bool>,
    /// A duelist, once for each time that their games were carried.
    carried: Vec<u32>,
    ledger: Ledger,
    channels: Channels,
    ranges: Vec<Range<f64>>,
    challengers: Challengers,
    opponents: Stream,
    results: Stream,
    /// Of a loss and a win. As constants they would be chosen by a branch, which guesses wrong half the time.
    scores: [Score; 2],
}

/// Draws challengers a batch ahead, and their rolls two ahead.
struct Challengers {
    sampler: Sampler,
    arrivals: Stream,
    next: [u32; BATCH],
    rolls: [u64; BATCH],
}

impl Challengers {
    fn new(sampler: Sampler, seed: u64) -> Self {
        let mut arrivals = Stream::new(seed, Purpose::Arrivals);
        let next = std::array::from_fn(|_| sampler.draw(&mut arrivals));
        let rolls = std::array::from_fn(|_| arrivals.bits());
        Self { sampler, arrivals, next, rolls }
    }

    /// Fills one place of the next batch.
    #[inline(always)]
    fn renew(&mut self, at: usize, duelists: &[Duelist], channels: &Channels) {
        self.next[at] = self.sampler.at(self.rolls[at]);
        prefetch_index(duelists, self.next[at] as usize);
        channels.prefetch_channel(self.next[at]);
        self.rolls[at] = self.arrivals.bits();
        self.sampler.prefetch(self.rolls[at]);
    }
}

impl<'a> Duels<'a> {
    fn new(settings: &'a Settings, duelists: Vec<Duelist>, sampler: Sampler, seed: u64) -> Self {
        let mut channels = Channels::new(settings.cuts.clone(), duelists.len());
        for (id, duelist) in (0..).zip(&duelists) {
            channels.settle(id, duelist.rating);
        }
        Self {
            settings,
            met_expert: vec![false; 1 + duelists.len()],
            duelists,
            carried: Vec::new(),
            ledger: Ledger::new(settings),
            ranges: channels.ranges(),
            channels,
            challengers: Challengers::new(sampler, seed),
            opponents: Stream::new(seed, Purpose::Opponents),
            results: Stream::new(seed, Purpose::Results),
            scores: [Score::LOSS, Score::WIN],
        }
    }

    #[inline(never)]
    fn play_day(
        &mut self,
        games: usize,
        tally: &mut Tally,
        rate: impl Fn([Rating; 2], Score) -> [Rating; 2],
    ) {
        for start in (0..games).step_by(BATCH) {
            self.ledger.make_room(2 * BATCH);
            let challengers = self.challengers.next;
            let rolls: [u64; BATCH] = std::array::from_fn(|_| self.opponents.bits());
            for at in 0..2 * LEAD {
                self.channels.prefetch(challengers[at], rolls[at]);
            }
            for at in 0..LEAD {
                self.prefetch_opponent(challengers[at], rolls[at]);
            }
            for at in 0..BATCH {
                self.challengers.renew(at, &self.duelists, &self.channels);
                let (near, far) = ((at + LEAD).min(BATCH - 1), (at + 2 * LEAD).min(BATCH - 1));
                self.channels.prefetch(challengers[far], rolls[far]);
                self.prefetch_opponent(challengers[near], rolls[near]);
                if start + at < games {
                    self.challenge(challengers[at], rolls[at], tally, &rate);
                }
            }
        }
    }

    #[inline(always)]
    fn prefetch_opponent(&self, challenger: u32, roll: u64) {
        prefetch_index(&self.duelists, self.channels.likely_opponent(challenger, roll).unwrap_or(0) as usize);
    }

    #[inline(always)]
    fn challenge(
        &mut self,
        challenger: u32,
        roll: u64,
        tally: &mut Tally,
        rate: impl Fn([Rating; 2], Score) -> [Rating; 2],
    ) {
        let Settings { skill, measure, .. } = self.settings;
        let Some(channel) =
            self.channels.of(challenger).filter(|&channel| self.channels.members(channel).len() > 1)
        else {
            tally.unmatched += 1;
            return;
        };
        let opponent = self.channels.opponent(channel, challenger, roll, &mut self.opponents);
        let (first, second) = (self.duelists[challenger as usize], self.duelists[opponent as usize]);
        let lead = f64::from(first.skill) - f64::from(second.skill);
        let favourite = skill.chance(lead.abs());
        let luck = self.results.uniform();
        let first_wins = select_unpredictable(lead >= 0.0, luck < favourite, luck < 1.0 - favourite);
        let score = self.scores[usize::from(first_wins)];
        let after = rate([Rating(first.rating), Rating(second.rating)], score);
        let (lopsided, close) = (favourite >= measure.lopsided, favourite <= measure.close);
        self.seat(
            challenger,
            channel,
            after[0],
            [first_wins, second.band() >= EXPERT_BAND, lopsided, close],
            tally,
        );
        self.seat(
            opponent,
            channel,
            after[1],
            [!first_wins, first.band() >= EXPERT_BAND, lopsided, close],
            tally,
        );
    }

    /// The facts are the ledger's.
    #[inline(always)]
    fn seat(&mut self, id: u32, channel: u8, after: Rating, facts: [bool; 4], tally: &mut Tally) {
        let [won, met_expert, ..] = facts;
        let duelist = &mut self.duelists[id as usize];
        duelist.rating = after.0;
        self.ledger.add(duelist, facts);
        // Either is as good as a coin flip, so a seat that does not count writes to the spare place.
        let is_a_beginners = self.settings.measure.is_beginner(duelist.band(), duelist.games());
        self.met_expert[select_unpredictable(met_expert & is_a_beginners, id as usize + 1, 0)] = true;
        if duelist.finish(won) {
            self.carried.push(id);
        }
        if !self.ranges[usize::from(channel)].contains(&after.0) {
            tally.count_move(self.settings, self.channels.settle(id, after.0), duelist.games());
        }
    }

    fn finish(self, world: &mut World<'_>) {
        let Self { settings, duelists, met_expert, carried, ledger, channels, challengers, .. } = self;
        let are_new = settings.basics.start == Start::Newcomer;
        world.tally.channel_sizes = channels.sizes();
        drop((channels, challengers));
        let players = duelists.into_iter().zip(met_expert.into_iter().skip(1));
        world.players =
            players.map(|(duelist, met_expert)| duelist.to_player(settings, are_new, met_expert)).collect();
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
        let scenarios: [&[(&str, &str)]; 4] = [
            &[("players", "3001")],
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
