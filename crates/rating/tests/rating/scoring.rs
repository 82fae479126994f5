//! Log loss, accuracy, calibration and paired comparisons.

use evenmatch_rating::{Evaluation, Match, Rater, Score, System, Verdict};

use crate::support::*;

/// Elo that never moves, so that its forecasts are known.
fn frozen(ratings: &[f64]) -> Rater {
    rated(rater_with(System::Elo, &["k=0"]), ratings)
}

fn judged(rater: &Rater, games: &[Match]) -> Evaluation {
    let mut evaluation = Evaluation::default();
    games.iter().for_each(|game| evaluation.add(&rater.forecast(game.lineup()), game));
    evaluation
}

#[test]
fn the_second_half_is_scored_with_a_draw_as_a_half() {
    let history = [Score::LOSS, Score::LOSS, Score::WIN, Score::DRAW, Score::LOSS].map(duel);
    let evaluation = Evaluation::of(&mut frozen(&[1900.0, 1500.0]), &history).unwrap();
    let (win, loss) = (1.1_f64.ln(), 11.0_f64.ln());
    assert_eq!(evaluation.matches(), 3);
    assert_near(evaluation.log_loss().unwrap(), (win + loss) / 2.0, 1e-12);
    assert_eq!(evaluation.accuracy(), Some(0.5));
    let [bin] = evaluation.calibration()[..] else { panic!("one chance fills one bin") };
    assert_eq!((bin.low.get(), bin.observed, bin.matches), (0.9, Score::DRAW, 3.0));
    assert_near(evaluation.calibration_error().unwrap(), 10.0 / 11.0 - 0.5, 1e-12);
}

#[test]
fn a_race_counts_once_however_many_pairs_it_has() {
    let evaluation = judged(&frozen(&[1900.0, 1500.0, 1500.0]), &[race(3)]);
    assert_near(evaluation.losses()[0], (2.0 * 1.1_f64.ln() + 2.0_f64.ln()) / 3.0, 1e-12);
    assert_near(evaluation.accuracy().unwrap(), 2.5 / 3.0, 1e-12);
}

#[test]
fn a_huge_race_is_scored_on_a_fair_sample() {
    let ratings: Vec<_> = (0..1500).map(|id| f64::from(2000 - id / 3 + id * 61 % 400)).collect();
    let (rater, game) = (frozen(&ratings), race(1500));
    let forecast = rater.forecast(game.lineup());
    let total: f64 = forecast.pairs().map(|(_, _, chance)| -chance.get().ln()).sum();
    assert_near(judged(&rater, &[game]).losses()[0], total / (750.0 * 1499.0), 1e-3);
}

#[test]
fn nothing_scored_gives_no_figures_and_a_missed_certainty_a_finite_one() {
    let empty = Evaluation::of(&mut Rater::default(), &[]).unwrap();
    assert_eq!((empty.log_loss(), empty.accuracy(), empty.compare(&empty)), (None, None, None));
    let ladder = rated(System::Ladder.into(), &[1500.0, 1000.0]);
    assert_near(judged(&ladder, &[duel(Score::LOSS)]).losses()[0], 1e6_f64.ln(), 1e-9);
}

#[test]
fn a_comparison_needs_evidence() {
    let (right, coin) = (frozen(&[1690.0, 1500.0]), frozen(&[]));
    let compare = |first: &Rater, second: &Rater, repeats| {
        let results = [Score::WIN, Score::WIN, Score::WIN, Score::LOSS].repeat(repeats);
        let games: Vec<_> = results.into_iter().map(duel).collect();
        judged(first, &games).compare(&judged(second, &games)).unwrap()
    };
    assert_eq!(compare(&right, &coin, 2).verdict, Verdict::Tie);
    assert_eq!(compare(&right, &coin, 100).verdict, Verdict::Better);
    assert_eq!(compare(&coin, &right, 100).verdict, Verdict::Worse);
    assert_eq!(compare(&coin, &coin, 100).verdict, Verdict::Tie);

    // Eight differences: two of them lie the favourite's log odds above the other six.
    let interval = compare(&right, &coin, 2);
    let deviation = 190.0 / 400.0 * 10.0_f64.ln() * (1.5_f64 / 7.0).sqrt();
    assert_near(interval.high - interval.difference, 2.365 * deviation / 8.0_f64.sqrt(), 1e-3);
}
