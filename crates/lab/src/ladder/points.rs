//! Visible points: how they move, and what both engines measure of them.

use evenmatch_rating::{Points, Score};

use super::player::Player;
use super::settings::{Settings, Visible};
use super::tally::FOLLOWED_GAMES;
use crate::outcome::{Metric, Series};
use crate::statistics::{Mean, median_index};
use crate::text::Text;
use crate::text::Unit::{Decimals, Percent};

/// The games after which visible points are compared with true skill.
pub(super) const CHECKPOINTS: [u32; 3] = [10, 20, 40];
pub(super) const SHORT_STREAK: i16 = 5;
pub(super) const LONG_STREAK: i16 = 10;
pub(super) const WIDE_GAP: f32 = 50.0;
/// Games to catch up are told apart up to here. The last count is of those who took longer.
pub(super) const SLOWEST_CATCH_UP: usize = 1000;
/// The chart of gaps has this many bins of this width, around zero.
pub(super) const GAP_BINS: (usize, f64) = (200, 5.0);

/// Sums over games after the warm-up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sums {
    /// What a win would give after a loss, after a short streak, and after a long one.
    pub(super) gains: [Mean; 3],
    /// What a loss would take after a long streak.
    pub(super) losses: f64,
    pub(super) gap: Mean,
    pub(super) gap_squares: f64,
    pub(super) wide_gaps: f64,
    /// Visible points less true skill at each checkpoint.
    pub(super) leads: [Mean; 3],
}

impl Sums {
    pub(super) fn merge(&mut self, other: &Self) {
        let own = self.gains.iter_mut().chain(&mut self.leads).chain([&mut self.gap]);
        own.zip(other.gains.into_iter().chain(other.leads).chain([other.gap]))
            .for_each(|(own, other)| own.merge(other));
        self.losses += other.losses;
        self.gap_squares += other.gap_squares;
        self.wide_gaps += other.wide_gaps;
    }
}

/// What the measures are made from.
#[derive(Clone, Debug)]
pub(super) struct Measured {
    pub(super) sums: Sums,
    /// How many players caught up after each number of games.
    pub(super) catch_ups: Vec<u64>,
}

impl Default for Measured {
    fn default() -> Self {
        Self { sums: Sums::default(), catch_ups: vec![0; SLOWEST_CATCH_UP + 1] }
    }
}

impl Measured {
    pub(super) fn metrics(&self) -> Vec<Metric> {
        let Sums { gains, losses, gap, gap_squares, wide_gaps, leads } = self.sums;
        let median = median_index(&self.catch_ups).filter(|&games| games < SLOWEST_CATCH_UP);
        let after = CHECKPOINTS.map(|games| Text::id("after-games").with("games", games));
        vec![
            Metric::new("gain_after_loss", Decimals(1), gains[0].get()),
            Metric::new("gain_after_5_wins", Decimals(1), gains[1].get()),
            Metric::new("gain_after_10_wins", Decimals(1), gains[2].get()),
            Metric::new("loss_after_10_wins", Decimals(1), losses / gains[2].count),
            Metric::new("gap_sd", Decimals(1), (gap_squares / gap.count - gap.get().powi(2)).abs().sqrt()),
            Metric::new("gap_over_50", Percent(2), wide_gaps / gap.count),
            Metric::new("median_games_to_close", Decimals(0), median.map_or(f64::NAN, |games| games as f64)),
            Metric::list("visible_over_skill", Decimals(1), after.into_iter().zip(leads.map(Mean::get))),
        ]
    }

    pub(super) fn series(&self) -> Series {
        let rows =
            CHECKPOINTS.into_iter().zip(self.sums.leads).map(|(games, lead)| [games.into(), lead.get()]);
        Series::new(["games", "visible_over_skill"], rows)
    }
}

/// The general engine's tally, which also has what the charts need.
pub(super) struct VisibleTally {
    pub(super) measured: Measured,
    /// What a win would give and a loss take, from ten or more losses to ten or more wins.
    pub(super) by_streak: [[Mean; 2]; 2 * LONG_STREAK as usize + 1],
    pub(super) gaps: Vec<u64>,
    /// Visible points less true skill after each game.
    pub(super) leads: Vec<Mean>,
    /// The first account's skill, hidden rating and visible points before each game.
    pub(super) trace: Vec<[f64; 3]>,
    /// Visible points after the game in hand, until its players have their new ratings.
    pending: std::collections::VecDeque<f64>,
}

impl Default for VisibleTally {
    fn default() -> Self {
        Self {
            measured: Measured::default(),
            by_streak: Default::default(),
            gaps: vec![0; GAP_BINS.0],
            leads: vec![Mean::default(); FOLLOWED_GAMES],
            trace: Vec::new(),
            pending: Default::default(),
        }
    }
}

impl VisibleTally {
    /// Measures the points on offer, and works out the player's visible points after the game.
    pub(super) fn move_points(
        &mut self,
        settings: &Settings,
        visible: &Visible,
        player: &mut Player,
        score: f64,
        traced: bool,
    ) {
        let gap = Points(player.gap.into());
        if !player.caught_up && gap.0.abs() <= settings.measure.caught_up {
            player.caught_up = true;
            self.measured.catch_ups[(player.games as usize).min(SLOWEST_CATCH_UP)] += 1;
        }
        if player.games >= settings.basics.warmup.max(1) {
            self.measure(player, visible.points.gain(gap).0, visible.points.loss(gap).0);
        }
        if traced && self.trace.len() < FOLLOWED_GAMES {
            self.trace.push([player.skill.into(), player.rating, player.points()]);
        }
        let change = visible.points.change(gap, Score::new(score).unwrap_or(Score::DRAW));
        self.pending.push_back(player.points() + change.0);
    }

    /// Players must come in the order in which they came to [`Self::move_points`].
    pub(super) fn after_rating(&mut self, player: &mut Player) {
        player.gap = self.pending.pop_front().map_or(0.0, |points| points - player.rating) as f32;
        let lead = player.points() - f64::from(player.skill);
        if let Some(mean) = self.leads.get_mut(player.games as usize - 1) {
            mean.add(lead);
        }
        if let Some(checkpoint) = CHECKPOINTS.iter().position(|&games| games == player.games) {
            self.measured.sums.leads[checkpoint].add(lead);
        }
    }

    fn measure(&mut self, player: &Player, gain: f64, loss: f64) {
        let (sums, gap) = (&mut self.measured.sums, f64::from(player.gap));
        match player.streak {
            ..0 => sums.gains[0].add(gain),
            SHORT_STREAK => sums.gains[1].add(gain),
            LONG_STREAK.. => {
                sums.gains[2].add(gain);
                sums.losses += loss;
            }
            _ => {}
        }
        sums.gap.add(gap);
        sums.gap_squares += gap * gap;
        sums.wide_gaps += f64::from(player.gap.abs() > WIDE_GAP);
        let [gains, losses] =
            &mut self.by_streak[(player.streak.clamp(-LONG_STREAK, LONG_STREAK) + LONG_STREAK) as usize];
        gains.add(gain);
        losses.add(loss);
        self.gaps[((gap / GAP_BINS.1 + GAP_BINS.0 as f64 / 2.0) as usize).min(GAP_BINS.0 - 1)] += 1;
    }

    /// The measures, counting those who never caught up.
    pub(super) fn finish(&self, players: &[Player]) -> Measured {
        let mut measured = self.measured.clone();
        measured.catch_ups[SLOWEST_CATCH_UP] +=
            players.iter().filter(|own| own.games > 0 && !own.caught_up).count() as u64;
        measured
    }
}
