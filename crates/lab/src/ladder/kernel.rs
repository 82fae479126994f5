//! Mirror games under Elo with visible points, a player to each lane of a vector.
//!
//! Against their mirror a player is always expected to score a half, so their rating moves by the
//! same step in every game. The true odds against them then change by a constant factor, and no
//! game needs an exponential. Nothing depends on the skill itself, since the rating starts at it.
//!
//! Each lane sums only its own player's games, and the players' sums are added in order. So neither
//! the width of a vector nor the number of threads changes a bit of the result.

use std::ops::Range;

use evenmatch_rating::{self as rating, Points, Score};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use fearless_simd_macros::simd;
use itertools::Itertools;
use rayon::prelude::*;

use super::points::{CHECKPOINTS, LONG_STREAK, Measured, SHORT_STREAK, SLOWEST_CATCH_UP, Sums, WIDE_GAP};
use super::settings::{Curve, Engine, PairingKind, Settings, Start, Visible};
use crate::luck::Dice;
use crate::model::Run;
use crate::statistics::Mean;

const PLAYERS_A_TASK: u32 = 4096;
const WIDEST_VECTOR: usize = 16;
/// Single precision is trusted for this many games. Then the sums are banked and the odds renewed.
const STRETCH: u32 = 1024;

pub(super) struct Kernel {
    players: u32,
    dice: Dice,
    game_keys: Vec<u32>,
    /// The games, cut wherever something must be looked at.
    stretches: Vec<Range<u32>>,
    first_measured: u32,
    visible: Visible,
    caught_up: f32,
    /// The hidden points of a win or a loss.
    step: f64,
    /// The same in true log odds.
    logit_step: f64,
}

/// The players of one vector.
struct Lanes<S: Simd> {
    keys: S::u32s,
    gap: S::f32s,
    odds_against: S::f32s,
    wins: S::i32s,
    wins_running: S::i32s,
    lagging: S::mask32s,
    games_lagging: S::i32s,
}

/// Their sums over one stretch.
struct Banked<S: Simd> {
    gains: [S::f32s; 3],
    counts: [S::i32s; 3],
    losses: S::f32s,
    gap: S::f32s,
    gap_squares: S::f32s,
    wide_gaps: S::i32s,
}

impl Kernel {
    /// Whether the general engine would play exactly the games that the kernel does.
    pub(super) fn suits(settings: &Settings) -> bool {
        let Settings { basics, skill, .. } = settings;
        let is_plain = settings.newcomers.per_day + settings.cheats.smurfs == 0.0
            && settings.season.days == 0
            && settings.tiers.from.is_empty()
            && settings.measure.bands.is_empty()
            && !settings.behaviour.has_quitting();
        // A larger step could take the odds beyond single precision.
        let has_small_steps = Self::step(settings).is_some_and(|step| step <= skill.points_per_logit());
        (basics.engine, basics.start, skill.curve) == (Engine::Fast, Start::Skill, Curve::Logistic)
            && (settings.pairing.kind, settings.format.seats()) == (PairingKind::Mirror, 2)
            && settings.visible.is_some()
            && has_small_steps
            && is_plain
    }

    fn step(settings: &Settings) -> Option<f64> {
        let rating::Settings::Elo(elo) = settings.rating else { return None };
        Some(elo.change(elo.expected(Points(0.0)), Score::WIN).0)
    }

    /// The settings must be ones that it [suits](Self::suits).
    pub(super) fn new(settings: &Settings, seed: u64) -> Self {
        let (games, first_measured, dice) =
            (settings.basics.games, settings.basics.warmup.max(1), Dice::new(seed));
        let ends = (0..games).step_by(STRETCH as usize).chain(CHECKPOINTS).chain([first_measured, games]);
        let ends = ends.filter(|&end| end <= games).sorted().dedup();
        let (step, visible) =
            Self::step(settings).zip(settings.visible).expect("the kernel suits the settings");
        Self {
            players: settings.basics.players,
            dice,
            game_keys: (0..games).map(|game| dice.game_key(game)).collect(),
            stretches: ends.tuple_windows().map(|(start, end)| start..end).collect(),
            first_measured,
            visible,
            caught_up: settings.measure.caught_up as f32,
            step,
            logit_step: step / settings.skill.points_per_logit(),
        }
    }

    pub(super) fn run(&self, level: Level, run: &Run<'_>) -> Measured {
        let task = |task: u32| {
            let players = task * PLAYERS_A_TASK..self.players.min((task + 1) * PLAYERS_A_TASK);
            run.advance(players.len() as f64 / f64::from(self.players));
            dispatch!(level, simd => play_task(simd, self, players))
        };
        let tasks: Vec<Measured> =
            (0..self.players.div_ceil(PLAYERS_A_TASK)).into_par_iter().map(task).collect();
        tasks.iter().fold(Measured::default(), |mut all, task| {
            all.sums.merge(&task.sums);
            all.catch_ups.iter_mut().zip(&task.catch_ups).for_each(|(all, own)| *all += own);
            all
        })
    }

    /// Plays some games of one vector of players. `LAGGING` may be off once all of them have caught up.
    #[inline(always)]
    fn play<S: Simd, const MEASURED: bool, const LAGGING: bool>(
        &self,
        simd: S,
        lanes: &mut Lanes<S>,
        games: &[u32],
    ) -> Banked<S> {
        let number = |value: f64| S::f32s::splat(simd, value as f32);
        let (zero, none) = (number(0.0), S::i32s::splat(simd, 0));
        // A mask is -1 where it holds, so counting by subtracting it takes one instruction.
        let all = S::i32s::splat(simd, -1);
        let points = &self.visible.points;
        let [base, pull, least, most, step] =
            [points.base, points.pull, points.min, points.max, self.step].map(number);
        let [harder, easier] = [self.logit_step, -self.logit_step].map(libm::exp).map(number);
        let mut sums = Banked {
            gains: [zero; 3],
            counts: [none; 3],
            losses: zero,
            gap: zero,
            gap_squares: zero,
            wide_gaps: none,
        };
        let Lanes {
            keys,
            mut gap,
            mut odds_against,
            mut wins,
            mut wins_running,
            mut lagging,
            mut games_lagging,
        } = *lanes;
        for &game_key in games {
            let pulled = pull * gap;
            let (gain, loss) = ((base - pulled).max(least).min(most), (base + pulled).max(least).min(most));
            let size = gap.abs();
            if LAGGING {
                lagging &= size.simd_gt(self.caught_up);
                games_lagging -= lagging.select(all, none);
            }
            if MEASURED {
                let long = wins_running.simd_gt(i32::from(LONG_STREAK) - 1);
                let streaks =
                    [wins_running.simd_eq(none), wins_running.simd_eq(i32::from(SHORT_STREAK)), long];
                for (index, streak) in streaks.into_iter().enumerate() {
                    sums.gains[index] += streak.select(gain, zero);
                    sums.counts[index] -= streak.select(all, none);
                }
                sums.losses += long.select(loss, zero);
                sums.gap += gap;
                sums.gap_squares += gap * gap;
                sums.wide_gaps -= size.simd_gt(WIDE_GAP).select(all, none);
            }
            let mixed = (keys + game_key) * Dice::MIXERS[0];
            let bits = ((mixed ^ (mixed >> Dice::SHIFT)) * Dice::MIXERS[1]) >> Dice::UNUSED_BITS;
            let roll = S::f32s::float_from(bits.bitcast::<S::i32s>());
            let won = (roll * (odds_against + 1.0)).simd_lt(Dice::SIDES);
            gap += won.select(gain - step, step - loss);
            odds_against *= won.select(harder, easier);
            wins -= won.select(all, none);
            wins_running = won.select(wins_running - all, none);
        }
        *lanes = Lanes { keys, gap, odds_against, wins, wins_running, lagging, games_lagging };
        sums
    }
}

#[simd]
fn play_task<S: Simd>(simd: S, kernel: &Kernel, players: Range<u32>) -> Measured {
    let mut measured = Measured::default();
    for first in players.clone().step_by(S::f32s::LEN) {
        let none = S::i32s::splat(simd, 0);
        let mut lanes = Lanes::<S> {
            keys: S::u32s::from_fn(simd, |lane| kernel.dice.player_key(first + lane as u32)),
            gap: S::f32s::splat(simd, kernel.visible.start_gap as f32),
            odds_against: S::f32s::splat(simd, 1.0),
            wins: none,
            wins_running: none,
            lagging: none.simd_eq(none),
            games_lagging: none,
        };
        let mut sums = [Sums::default(); WIDEST_VECTOR];
        let sums = &mut sums[..S::f32s::LEN.min((players.end - first) as usize)];
        for stretch in &kernel.stretches {
            let games = &kernel.game_keys[stretch.start as usize..stretch.end as usize];
            if stretch.start >= kernel.first_measured {
                let banked = if lanes.lagging.any_true() {
                    kernel.play::<S, true, true>(simd, &mut lanes, games)
                } else {
                    kernel.play::<S, true, false>(simd, &mut lanes, games)
                };
                sums.iter_mut()
                    .enumerate()
                    .for_each(|(lane, own)| own.merge(&banked.lane(lane, games.len())));
            } else {
                kernel.play::<S, false, true>(simd, &mut lanes, games);
            }
            let wins = lanes.wins;
            let net_wins = |lane: usize| 2.0 * f64::from(wins[lane]) - f64::from(stretch.end);
            if let Some(checkpoint) = CHECKPOINTS.iter().position(|&games| games == stretch.end) {
                for (lane, own) in sums.iter_mut().enumerate() {
                    own.leads[checkpoint].add(f64::from(lanes.gap[lane]) + kernel.step * net_wins(lane));
                }
            }
            if stretch.end.is_multiple_of(STRETCH) {
                lanes.odds_against =
                    S::f32s::from_fn(simd, |lane| libm::exp(kernel.logit_step * net_wins(lane)) as f32);
            }
        }
        for (lane, own) in sums.iter().enumerate() {
            measured.sums.merge(own);
            let games =
                Some(lanes.games_lagging[lane] as usize).filter(|&games| games < kernel.game_keys.len());
            measured.catch_ups[games.unwrap_or(SLOWEST_CATCH_UP).min(SLOWEST_CATCH_UP)] += 1;
        }
    }
    measured
}

impl<S: Simd> Banked<S> {
    #[inline(always)]
    fn lane(&self, lane: usize, games: usize) -> Sums {
        Sums {
            gains: [0, 1, 2].map(|index| Mean {
                sum: self.gains[index][lane].into(),
                count: self.counts[index][lane].into(),
            }),
            losses: self.losses[lane].into(),
            gap: Mean { sum: self.gap[lane].into(), count: games as f64 },
            gap_squares: self.gap_squares[lane].into(),
            wide_gaps: self.wide_gaps[lane].into(),
            leads: Default::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::world::World;
    use super::*;

    fn numbers(measured: &Measured) -> Vec<f64> {
        measured.metrics().iter().flat_map(|metric| &metric.readings).map(|reading| reading.value).collect()
    }

    fn on(level: Level, settings: &Settings) -> Vec<f64> {
        assert!(Kernel::suits(settings));
        let run = Run { seed: 9, charts: false, series: false, advance: &|_| () };
        numbers(&Kernel::new(settings, run.seed).run(level, &run))
    }

    #[test]
    fn the_kernel_plays_the_games_of_the_general_engine() {
        let scenarios: [&[(&str, &str)]; 3] = [
            &[("players", "301")],
            &[("players", "1003"), ("games", "90"), ("warmup", "0"), ("start_gap", "-230"), ("pull", "0.04")],
            &[
                ("players", "50"),
                ("games", "5000"),
                ("rating.k", "60"),
                ("skill.scale", "300"),
                ("visible.max", "24"),
            ],
        ];
        for changes in scenarios {
            let mut settings = Settings::of_study("hidden-mmr", changes);
            let fast = on(Level::new(), &settings);
            settings.basics.engine = Engine::General;
            let world = World::run(&settings, 9, &|_| ());
            let general = numbers(&world.tally.visible.finish(world.accounts()));
            // Single precision turns about one game in a million. Another seed differs a hundred times more.
            for (fast, general) in fast.iter().zip(&general) {
                assert!(
                    (fast - general).abs() <= 1e-3 * general.abs().max(0.01),
                    "{fast} and {general} in {changes:?}"
                );
            }
        }
    }

    #[test]
    fn every_vector_width_gives_the_same_bits() {
        let settings =
            Settings::of_study("hidden-mmr", &[("players", "4999"), ("games", "1100"), ("start_gap", "80")]);
        assert_eq!(on(Level::new(), &settings), on(Level::baseline(), &settings));
    }
}
