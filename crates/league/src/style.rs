//! How narrow a player's champion pool is.

use serde::Serialize;

/// Picks before these say little about what a player can play now.
pub(crate) const RECENT_PICKS: usize = 30;
/// The pool that counts as neither narrow nor wide. Its square counts as fully versatile.
const USUAL_POOL: f64 = 4.0;
/// A mastery list says as much as this many league games.
const MASTERY_GAMES: f64 = 15.0;
/// With this many games' worth of evidence, half of what they show is believed.
const DOUBT: f64 = 4.0;

/// A player's champion pool.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pool {
    /// The effective number of champions: one over the chance that two picks are the same one.
    pub champions: f64,
    /// From 1 for a proven one-champion player, through 0, to -1 for a very versatile one.
    pub narrowness: f64,
}

/// What a list of mastery points says about a pool.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mastery {
    /// The chance that two points are on the same champion, if there are any.
    pub(crate) share: Option<f64>,
    pub(crate) champions: usize,
}

impl Mastery {
    pub(crate) fn of(mastery: &[u64]) -> Self {
        let total: f64 = mastery.iter().map(|&points| points as f64).sum();
        let squares = mastery.iter().map(|&points| (points as f64 / total).powi(2));
        Self { share: (total > 0.0).then(|| squares.sum()), champions: mastery.len() }
    }
}

impl Pool {
    /// From recent picks in the league and mastery points. `None` if neither says anything.
    pub(crate) fn measure(picks: &[u16], mastery: Mastery) -> Option<Self> {
        let evidence = [repeat_chance(picks), mastery.share.map(|share| (share, MASTERY_GAMES))];
        let games: f64 = evidence.iter().flatten().map(|(_, games)| games).sum();
        if games == 0.0 {
            return None;
        }
        let same = evidence.iter().flatten().map(|(chance, games)| chance * games).sum::<f64>() / games;
        // Someone who has never repeated a pick has shown only as many champions as games, but
        // nothing narrow.
        let champions = 1.0 / same.max(1.0 / games.max(mastery.champions as f64));
        let shown = 1.0 - libm::log(champions) / libm::log(USUAL_POOL);
        let ceiling = if same > 0.0 { 1.0 } else { 0.0 };
        Some(Self { champions, narrowness: shown.clamp(-1.0, ceiling) * games / (games + DOUBT) })
    }
}

/// The chance that two different games have the same pick, and the number of games.
fn repeat_chance(picks: &[u16]) -> Option<(f64, f64)> {
    let games = picks.len();
    let repeats = (0..games).map(|game| picks[..game].iter().filter(|&&pick| pick == picks[game]).count());
    (games >= 2).then(|| (repeats.sum::<usize>() as f64 / (games * (games - 1) / 2) as f64, games as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn narrowness(picks: &[u16], mastery: &[u64]) -> f64 {
        Pool::measure(picks, Mastery::of(mastery)).unwrap().narrowness
    }

    #[test]
    fn a_pool_is_believed_as_the_games_come_in() {
        assert_eq!(Pool::measure(&[7], Mastery::default()), None);
        assert_eq!(narrowness(&[7, 7, 7, 7], &[]), 0.5);
        assert!(narrowness(&[7; 30], &[]) > 0.85);
        assert!(narrowness(&(0..30).collect::<Vec<_>>(), &[]) < -0.85);
        assert!(narrowness(&[1, 2, 3, 4].repeat(7), &[]).abs() < 0.1);
    }

    #[test]
    fn two_different_picks_do_not_make_a_narrow_pool() {
        assert_eq!(narrowness(&[1, 2], &[]), 0.0);
    }

    #[test]
    fn mastery_counts_before_any_league_game() {
        assert!(narrowness(&[], &[2_000_000, 40_000, 30_000]) > 0.7);
        assert!(narrowness(&[], &[50_000; 40]) < -0.7);
    }
}
