//! Faults that have been reported in other rating libraries, tried on every system.

use evenmatch_rating::{Lineup, Match, PlayerId, Points, Rater, Rating, Score, System};

use crate::support::*;

#[test]
fn a_huge_upset_leaves_no_nan() {
    for game in [duel(Score::WIN), race(3), teams(&[2, 1]).ranked([1, 2]).unwrap()] {
        for (system, rater) in every_rater() {
            let mut rater = rated(rater, &[-1e6, 1e6, 1e6]);
            let before = rating(&rater, 0);
            for _ in 0..30 {
                rater.record(&game).unwrap();
            }
            assert!(rating(&rater, 0) > before, "{system}");
            for line in rater.standings() {
                let uncertainty = line.estimate.uncertainty.unwrap_or(Points(1.0)).0;
                assert!((line.estimate.rating.0 + uncertainty.ln()).is_finite(), "{system} {line:?}");
            }
            assert!(rater.forecast(game.lineup()).chance(0, 1).get().is_finite(), "{system}");
        }
    }
}

#[test]
fn identical_teams_that_tie_stay_equal() {
    for ranks in [&[1, 1][..], &[1, 1, 1], &[1, 1, 2], &[2, 2, 1, 3]] {
        let game = teams(&vec![2; ranks.len()]).ranked(ranks.iter().copied()).unwrap();
        for (system, mut rater) in every_rater() {
            rater.record(&game).unwrap();
            assert_eq!(rater.estimate(A), rater.estimate(PlayerId(2)), "{system} {ranks:?}");
        }
    }
}

#[test]
fn rank_zero_is_a_rank_like_any_other() {
    for (system, rater) in every_rater() {
        let [from_zero, from_one] = [[1, 0, 2], [5, 1, 90]].map(|ranks| {
            let mut rater = rater.clone();
            rater.record(&teams(&[1, 1, 1]).ranked(ranks).unwrap()).unwrap();
            rater.standings()
        });
        assert_eq!(from_zero, from_one, "{system}");
        assert_eq!(from_zero[0].player, B, "{system}");
    }
}

#[test]
fn one_race_of_seventeen_newcomers_leaves_them_uncertain() {
    for system in [System::Auto, System::Glicko2, System::WengLin] {
        let mut rater = Rater::from(system);
        let before = rater.estimate(A).uncertainty.unwrap();
        rater.record(&race(17)).unwrap();
        for line in rater.standings() {
            assert!(line.estimate.uncertainty.unwrap() > before * 0.7, "{system} {line:?}");
        }
    }
}

#[test]
fn a_race_of_twenty_thousand_is_rated_in_its_order() {
    let game = race(20_000);
    for (system, mut rater) in every_rater() {
        rater.record(&game).unwrap();
        let order = rater.standings().into_iter().map(|line| line.player.0);
        assert!(order.eq(0..20_000), "{system}");
        assert!(rater.forecast(game.lineup()).chance(0, 19_999).get() > 0.5, "{system}");
    }
}

#[test]
fn the_extra_player_in_six_against_seven_is_not_overvalued() {
    for &system in System::ALL {
        let chance = |start| rater_with(system, &[start]).forecast(&teams(&[7, 6])).chance(0, 1).get();
        assert!((0.5..0.65).contains(&chance("start=1000")), "{system}");
        assert_near(chance("start=1000"), chance("start=2000"), 1e-12);
    }
}

#[test]
fn ratings_still_move_after_thousands_of_matches() {
    for (players, spread) in [(2, 0.0), (10, 0.5)] {
        let steady = World::new(1, players, spread).history(3000, &[1, 1]);
        for (system, mut rater) in every_rater() {
            rater.record_all(&steady).unwrap();
            let [(won, high), (lost, low)] = [Score::WIN, Score::LOSS].map(|score| {
                let mut rater = rater.clone();
                rater.record_all(&vec![duel(score); 40]).unwrap();
                (rating(&rater, 0), rater.forecast(&teams(&[1, 1])).chance(0, 1).get())
            });
            assert!(won - lost > 150.0, "{system}: {won} {lost}");
            assert!(high > 0.6 && low < 0.4, "{system}: {high} {low}");
        }
    }
}

#[test]
fn a_win_never_lowers_the_shown_rating() {
    let history = World::new(2, 40, 1.0).medley(400);
    let players: Vec<_> = (0..40).map(PlayerId).collect();
    for (system, mut rater) in every_rater() {
        let points = rater.record_histories(&history, &players).unwrap().concat();
        let wins: Vec<_> = points.iter().filter(|point| point.score == Score::WIN).collect();
        assert!(wins.len() > 400);
        assert!(wins.iter().all(|win| win.change.0 >= 0.0), "{system}");
    }
}

/// If both use one curve, results drawn from the forecast move a rating by nothing on average.
#[test]
fn the_forecast_uses_the_curve_of_the_update() {
    for (system, rater) in every_rater() {
        // Glicko-2 is defined to leave a player's own deviation out of their update.
        let uncertainty = (system == System::Glicko2).then_some(Points(20.0));
        for row in rater.gap_table([30.0, 150.0, 400.0].map(Points), uncertainty).unwrap() {
            let chance = row.chance.get();
            let drift = chance * row.win.0 + (1.0 - chance) * row.loss.0;
            assert!(drift.abs() < 0.002 * (row.win - row.loss).0, "{system} {row:?}");
        }
    }
}

#[test]
fn the_shown_ratings_are_the_ones_that_forecast() {
    let lineup = Lineup::new([[0, 3].map(PlayerId), [1, 2].map(PlayerId)]).unwrap();
    for (system, mut rater) in every_rater() {
        for (id, prior) in (0..).zip([1400.0, 1450.0, 1550.0, 1600.0]) {
            rater.set_prior(PlayerId(id), Rating(prior)).unwrap();
        }
        let total = |ids: [u32; 2]| rating(&rater, ids[0]) + rating(&rater, ids[1]);
        assert_near(total([0, 3]), total([1, 2]), 1e-9);
        assert!(rating(&rater, 3) > rating(&rater, 2), "{system}");
        // The ladder favours nobody only where it is zero-sum.
        let tolerance = if system == System::Ladder { 0.01 } else { 1e-12 };
        assert_near(rater.forecast(&lineup).chance(0, 1).get(), 0.5, tolerance);
    }
}

#[test]
fn a_tie_for_second_stands_above_fourth_place() {
    for (system, mut rater) in every_rater() {
        rater.record(&teams(&[1; 6]).ranked([1, 2, 2, 3, 4, 5]).unwrap()).unwrap();
        let order: Vec<_> = rater.standings().iter().map(|line| line.player.0).collect();
        assert_eq!(order, [0, 1, 2, 3, 4, 5], "{system}");
    }
}

/// Each player only ever meets their two neighbours, and always beats the lower one.
#[test]
fn a_pecking_order_is_rated_in_order_and_does_not_run_off() {
    for (players, rounds) in [(13, 10), (13, 60), (40, 10)] {
        let peck = |upper| Match::duel(PlayerId(upper), PlayerId(upper + 1), Score::WIN).unwrap();
        let round: Vec<_> = (0..players - 1).map(peck).collect();
        let mut rater = Rater::default();
        for _ in 0..rounds {
            rater.record_all(&round).unwrap();
        }
        let ratings: Vec<_> = (0..players).map(|player| rating(&rater, player)).collect();
        let [best, worst] = [ratings[0], ratings[ratings.len() - 1]];
        assert!(ratings.iter().all(|rating| (worst..=best).contains(rating)), "{ratings:.0?}");
        assert!(best > 1650.0 && worst < 1350.0, "{ratings:.0?}");
        assert!(best - worst < if rounds == 10 { 1500.0 } else { 2500.0 }, "{ratings:.0?}");
    }
}

#[test]
fn glicko2_stays_sure_of_two_equals_through_300_000_coin_flips() {
    let mut world = World::new(1, 2, 0.0);
    let mut rater = Rater::from(System::Glicko2);
    for _ in 0..300 {
        rater.record_all(&world.history(1000, &[1, 1])).unwrap();
        // At a volatility of 0.06 the deviation settles at 60, and at 0.09 it settles at 75.
        let deviation = rater.estimate(A).uncertainty.unwrap().0;
        assert!((50.0..90.0).contains(&deviation), "{deviation}");
    }
}
