//! Who plays whom on one day.

use itertools::Itertools;

use super::channels::Channels;
use super::game::Side;
use super::player::Kind;
use super::queue::{Event, Queue, Waiter};
use super::sampler::Sampler;
use super::settings::{PairingKind, Settings, Split};
use super::world::World;
use crate::luck::{Dice, Purpose, Stream};

/// In seconds.
pub(super) const DAY: f64 = 86_400.0;
/// Equal channels are cut from about this many players' ratings.
const SAMPLED_RATINGS: usize = 20_000;
/// Challengers are drawn this many at a time, so that their cache misses overlap.
const BATCH: usize = 64;

pub(super) struct Matchmaker<'a> {
    settings: &'a Settings,
    sampler: Sampler,
    /// The first day's total activity, which is worth `games` for each player.
    usual_total: f64,
    /// The part of a match, or of an arrival, that earlier days have left over.
    owed: f64,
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
            sampler: Sampler::default(),
            usual_total: world.accounts().iter().map(|own| f64::from(settings.activity.of(own.skill))).sum(),
            owed: 0.0,
            channels: Channels::new(cuts, in_channels as usize),
            known: 0,
            queue: Queue::new(&settings.queue, settings.format.seats()),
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
            PairingKind::Queue => self.queue_day(world, day),
            PairingKind::Channels => self.channel_day(world, day),
        }
    }

    /// How many times today someone is drawn by activity, if each draw fills this many seats.
    fn draws(&mut self, world: &World<'_>, day: u16, seats_a_draw: usize) -> usize {
        let Settings { basics, behaviour, newcomers, skill, .. } = self.settings;
        let changes = behaviour.changes_activity()
            || behaviour.has_quitting()
            || newcomers.per_day + skill.growth > 0.0;
        if day == 0 || changes {
            self.sampler.fill(world.activities(self.usual_total / f64::from(basics.players)));
        }
        let usual = f64::from(basics.players) * f64::from(basics.games) / f64::from(basics.days);
        self.owed += usual / seats_a_draw as f64 * (self.sampler.total() / self.usual_total);
        let draws = self.owed.round();
        self.owed -= draws;
        if self.sampler.total() > 0.0 { draws as usize } else { 0 }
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
        let mut left = self.draws(world, day, seats);
        while left > 0 {
            let challengers: [u32; BATCH] = std::array::from_fn(|_| self.sampler.draw(&mut self.arrivals));
            let rolls: [u64; BATCH] = std::array::from_fn(|_| self.opponents.bits());
            self.warm_cache(world, &challengers, &rolls);
            let games = left.min(BATCH);
            left -= games;
            for (challenger, roll) in challengers.into_iter().zip(rolls).take(games) {
                let Some(channel) = self.channels.of(challenger) else { continue };
                if self.channels.members(channel).len() < seats {
                    world.tally.unmatched += 1;
                } else if is_plain_duel {
                    let picked = self.channels.pick(channel, roll).filter(|&id| id != challenger);
                    let opponent = picked
                        .unwrap_or_else(|| self.channels.draw(channel, &[challenger], &mut self.opponents));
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
        let channels = challengers.map(|id| self.channels.of(id));
        let opponents: [u32; BATCH] = std::array::from_fn(|at| {
            channels[at].and_then(|channel| self.channels.pick(channel, rolls[at])).unwrap_or(0)
        });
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
        let accomplice = accomplice(world, challenger).filter(|&id| self.channels.of(id) == Some(channel));
        self.seats.clear();
        self.seats.extend(std::iter::once(challenger).chain(accomplice));
        while self.seats.len() < self.settings.format.seats() {
            self.seats.push(self.channels.draw(channel, &self.seats, &mut self.opponents));
        }
    }

    /// Deals the seats into teams and sides, and plays.
    fn play_lobby(&mut self, world: &mut World<'_>) {
        for seat in 1..self.seats.len() {
            self.seats.swap(seat, self.opponents.below(seat + 1));
        }
        if let Some(captain) = &mut world.captain {
            captain.split(&mut self.seats, |id| world.players[id as usize].rating, self.opponents.bits());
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
        let player = &mut world.players[id as usize];
        let (old, new) = (self.channels.of(id), self.channels.for_rating(player.rating));
        if player.has_left {
            self.channels.leave(id);
        } else if old != Some(new) {
            if old.is_some() && player.games > self.settings.basics.warmup {
                world.tally.moves += 1;
                world.tally.flips += u64::from(player.former_channel == Some(new));
            }
            player.former_channel = old;
            self.channels.join(id, new);
        }
    }

    fn queue_day(&mut self, world: &mut World<'_>, day: u16) {
        let (arrivals, dawn) = (self.draws(world, day, 1), f64::from(day) * DAY);
        for id in self.queue.players().filter(|&id| world.players[id as usize].has_left).collect_vec() {
            self.queue.leave(id);
        }
        let mut now = dawn;
        loop {
            now -= libm::log(self.arrivals.uniform()) * DAY / arrivals as f64;
            self.serve_queue(world, now.min(dawn + DAY));
            if now >= dawn + DAY {
                return;
            }
            let drawn = self.sampler.draw(&mut self.arrivals);
            for id in std::iter::once(drawn).chain(accomplice(world, drawn)) {
                let player = &mut world.players[id as usize];
                if !player.has_left && !std::mem::replace(&mut player.is_waiting, true) {
                    self.queue.join(Waiter { player: id, rating: player.rating, arrived: now });
                }
            }
        }
    }

    fn serve_queue(&mut self, world: &mut World<'_>, until: f64) {
        while let Some((time, event)) = self.queue.next(until) {
            let (waiters, gave_up) = match &event {
                Event::Lobby(waiters) => (&waiters[..], false),
                Event::GaveUp(waiter) => (std::slice::from_ref(waiter), true),
            };
            for waiter in waiters {
                let player = &mut world.players[waiter.player as usize];
                player.is_waiting = false;
                if player.games >= self.settings.basics.warmup {
                    let band = &mut world.tally.bands[usize::from(player.band)];
                    band.wait.add(time - waiter.arrived);
                    band.gave_up.add(gave_up);
                }
            }
            if !gave_up {
                self.seats.clear();
                self.seats.extend(waiters.iter().map(|waiter| waiter.player));
                self.play_lobby(world);
            }
        }
    }
}

/// A trader's accomplice, if the two try to arrange this game.
fn accomplice(world: &mut World<'_>, id: u32) -> Option<u32> {
    let is_trader = world.players[id as usize].kind == Kind::Trader;
    (is_trader && world.conduct.happens(world.settings.cheats.traded_games)).then_some(id + 1)
}
