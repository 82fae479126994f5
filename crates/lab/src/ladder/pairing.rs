//! Who plays whom on one day.

use itertools::Itertools;

use super::channels::Channels;
use super::demand::Demand;
use super::game::Side;
use super::queue::Queue;
use super::settings::{PairingKind, Settings, Split};
use super::world::World;
use crate::luck::{Dice, Purpose, Stream};
use crate::teams::Ties;

/// Equal channels are cut from about this many players' ratings.
const SAMPLED_RATINGS: usize = 20_000;
/// Challengers are drawn this many at a time, so that their cache misses overlap.
pub(super) const BATCH: usize = 64;

pub(super) struct Matchmaker<'a> {
    settings: &'a Settings,
    demand: Demand,
    channels: Channels,
    /// How many players the channels have been told of.
    known: usize,
    queue: Queue<'a>,
    arrivals: Stream,
    opponents: Stream,
    dice: Dice,
    seats: Vec<u32>,
    sides: Vec<Side>,
}

impl<'a> Matchmaker<'a> {
    pub(super) fn new(world: &World<'a>, seed: u64) -> Self {
        let settings = world.settings;
        let cuts = match settings.pairing.split {
            Split::Cuts => settings.cuts.clone(),
            _ => vec![0.0; usize::from(settings.pairing.channels) - 1],
        };
        let in_channels =
            if settings.pairing.kind == PairingKind::Channels { settings.accounts() } else { 0 };
        Self {
            settings,
            demand: Demand::new(world),
            channels: Channels::new(cuts, in_channels as usize),
            known: 0,
            queue: Queue::new(settings, seed),
            arrivals: Stream::new(seed, Purpose::Arrivals),
            opponents: Stream::new(seed, Purpose::Opponents),
            dice: Dice::new(seed),
            seats: Vec::new(),
            sides: vec![Side::default(); settings.format.teams.into()],
        }
    }

    pub(super) fn play_day(&mut self, world: &mut World<'_>, day: u16) {
        match self.settings.pairing.kind {
            PairingKind::Mirror => self.mirror_day(world, day),
            PairingKind::Queue => {
                let arrivals = self.demand.draws(world, day, self.settings.queue.players_an_arrival());
                self.queue.play_day(world, day, &self.demand.sampler, arrivals);
            }
            PairingKind::Channels => self.channel_day(world, day),
        }
    }

    fn mirror_day(&mut self, world: &mut World<'_>, day: u16) {
        let basics = &self.settings.basics;
        let by = |day: u16| (u64::from(basics.games) * u64::from(day) / u64::from(basics.days)) as u32;
        let first = world.stand_ins as u32;
        for id in first..world.players.len() as u32 {
            for game in by(day)..by(day + 1) {
                let player = world.players[id as usize];
                if player.has_left {
                    break;
                }
                for stand_in in 0..first {
                    let rating = world.ratings.set(stand_in, player.rating, world.ratings.uncertainty(id));
                    let own = &mut world.players[stand_in as usize];
                    (own.rating, own.skill, own.band) =
                        (rating, rating as f32, self.settings.skill.band(rating as f32));
                }
                self.seats.clear();
                self.seats.extend(std::iter::once(id).chain(0..first));
                world.play(&self.seats, &mut self.sides, self.dice.roll(id - first, game));
            }
        }
    }

    fn channel_day(&mut self, world: &mut World<'_>, day: u16) {
        self.assign_channels(world, day);
        let seats = self.settings.format.seats();
        let is_plain_duel = seats == 2 && !self.settings.factor.on && self.settings.cheats.traders == 0.0;
        let mut left = self.demand.draws(world, day, seats as f64);
        while left > 0 {
            let challengers: [u32; BATCH] =
                std::array::from_fn(|_| self.demand.sampler.draw(&mut self.arrivals));
            let rolls: [u64; BATCH] = std::array::from_fn(|_| self.opponents.bits());
            self.warm_cache(world, &challengers, &rolls);
            let games = left.min(BATCH);
            left -= games;
            for (challenger, roll) in challengers.into_iter().zip(rolls).take(games) {
                let Some(channel) = self.channels.of(challenger) else { continue };
                if self.channels.members(channel).len() < seats {
                    world.tally.unmatched += 1;
                } else if is_plain_duel {
                    let opponent = self.channels.opponent(channel, challenger, roll, &mut self.opponents);
                    // Arrays of a known length let the compiler unroll the whole game.
                    let pair = [challenger, opponent];
                    let roll = world.results.uniform();
                    world.play_inlined(&pair, &mut [Side::default(); 2], roll);
                    pair.into_iter().for_each(|id| self.after_game(world, id));
                } else {
                    self.fill_lobby(world, challenger, channel);
                    self.play_lobby(world);
                    (0..seats).for_each(|seat| self.after_game(world, self.seats[seat]));
                }
            }
        }
        world.tally.channel_sizes = self.channels.sizes();
    }

    /// Reads the likely players of the coming games all at once, which is quicker than waiting for
    /// each in turn. It changes nothing.
    fn warm_cache(&self, world: &World<'_>, challengers: &[u32; BATCH], rolls: &[u64; BATCH]) {
        let opponents: [u32; BATCH] =
            std::array::from_fn(|at| self.channels.likely_opponent(challengers[at], rolls[at]).unwrap_or(0));
        let mut read = 0;
        for &id in challengers.iter().chain(&opponents) {
            // A player may straddle two cache lines.
            let player = &world.players[id as usize];
            read ^= player.rating.to_bits()
                ^ u64::from(player.usual_pick)
                ^ u64::from(self.channels.of(id).is_some());
        }
        std::hint::black_box(read);
    }

    fn fill_lobby(&mut self, world: &mut World<'_>, challenger: u32, channel: u8) {
        let accomplice = world.accomplice(challenger).filter(|&id| self.channels.of(id) == Some(channel));
        self.seats.clear();
        self.seats.extend(std::iter::once(challenger).chain(accomplice));
        while self.seats.len() < self.settings.format.seats() {
            self.seats.push(self.channels.draw(channel, &self.seats, &mut self.opponents));
        }
    }

    /// Deals the seats into teams and sides, and plays.
    fn play_lobby(&mut self, world: &mut World<'_>) {
        self.opponents.shuffle(&mut self.seats);
        if let Some(splitter) = &mut world.splitter {
            let rating = |id: &u32| world.players[*id as usize].rating;
            self.seats = splitter.split(&self.seats, rating, Ties::default(), self.opponents.bits());
        }
        let roll = world.results.uniform();
        world.play(&self.seats, &mut self.sides, roll);
    }

    #[inline(always)]
    fn after_game(&mut self, world: &mut World<'_>, id: u32) {
        if self.settings.pairing.reassign_days == 0 || world.players[id as usize].has_left {
            self.reassign(world, id);
        }
    }

    fn assign_channels(&mut self, world: &mut World<'_>, day: u16) {
        let Settings { pairing, season, behaviour, .. } = self.settings;
        let is_reset = season.days > 0 && day.is_multiple_of(season.days);
        let recuts = pairing.split != Split::Cuts;
        let is_due = is_reset
            || if pairing.reassign_days == 0 { recuts } else { day.is_multiple_of(pairing.reassign_days) };
        if is_due && recuts {
            self.recut(world);
        }
        let from = if is_due || behaviour.quit_daily > 0.0 { 0 } else { self.known };
        for id in from..world.players.len() {
            if is_due || id >= self.known || world.players[id].has_left {
                self.reassign(world, id as u32);
            }
        }
        self.known = world.players.len();
    }

    fn recut(&mut self, world: &World<'_>) {
        let sample = world.active().step_by(world.players.len().div_ceil(SAMPLED_RATINGS));
        let ratings = sample.map(|player| player.rating).sorted_by(f64::total_cmp).collect_vec();
        let (Some(low), Some(high)) = (ratings.first(), ratings.last()) else { return };
        let count = usize::from(self.settings.pairing.channels);
        self.channels.recut((1..count).map(|cut| match self.settings.pairing.split {
            Split::EqualPopulation => ratings[ratings.len() * cut / count],
            _ => low + (high - low) * cut as f64 / count as f64,
        }));
    }

    #[inline(always)]
    fn reassign(&mut self, world: &mut World<'_>, id: u32) {
        let player = &world.players[id as usize];
        if player.has_left {
            self.channels.leave(id);
        } else {
            world.tally.count_move(self.settings, self.channels.settle(id, player.rating), player.games);
        }
    }
}
