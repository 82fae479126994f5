//! Visible points, and the explanations built on them.

use evenmatch_rating::{
    ImpliedGap, PlayerId, Points, Rater, RaterError, Rating, Score, System, VisibleSettings,
};

use crate::support::*;

#[test]
fn visible_points_follow_the_gap() {
    let visible = VisibleSettings::default();
    for (gap, gain, loss) in
        [(100.0, 12.0, 28.0), (150.0, 8.0, 32.0), (-100.0, 28.0, 12.0), (900.0, 8.0, 32.0)]
    {
        assert_eq!(visible.change(Points(gap), Score::WIN), Points(gain));
        assert_eq!(visible.change(Points(gap), Score::LOSS), Points(-loss));
    }
}

#[test]
fn points_on_offer_imply_a_gap() {
    let mut visible = VisibleSettings::default();
    let implied = |visible: VisibleSettings, gain, loss| visible.implied_gap(Points(gain), Points(loss));
    assert_eq!(implied(visible, 12.0, -28.0), ImpliedGap::Exactly(Points(100.0)));
    assert_eq!(implied(visible, 28.0, 12.0), ImpliedGap::Exactly(Points(-100.0)));
    assert_eq!(implied(visible, 12.0, -29.0), ImpliedGap::Exactly(Points(106.25)));
    assert_eq!(implied(visible, 8.0, -32.0), ImpliedGap::AtLeast(Points(150.0)));
    assert_eq!(implied(visible, 32.0, -8.0), ImpliedGap::AtMost(Points(-150.0)));
    let (gain, loss) = (Points(20.0), Points(20.0));
    let even = ImpliedGap::Inconsistent { nearest: Points(0.0), gain, loss };
    assert_eq!(implied(visible, 25.0, -25.0), even);
    assert_eq!(implied(visible, f64::NAN, -25.0), even);
    assert!(matches!(implied(visible, 2.0, -38.0), ImpliedGap::Inconsistent { .. }));

    visible.max = 40.0;
    assert_eq!(implied(visible, 8.0, -36.0), ImpliedGap::Exactly(Points(200.0)));
    visible.pull = 0.0;
    assert_eq!(implied(visible, 20.0, -20.0), ImpliedGap::Any);
}

#[test]
fn visible_points_sit_on_any_system_and_change_nothing_beneath() {
    for (system, mut plain) in every_rater() {
        let mut rater = plain.clone().with_visible_points(VisibleSettings::default()).unwrap();
        let start = rater.estimate(A).rating;
        rater.set_visible(A, start + Points(100.0)).unwrap();
        let explained = rater.record_explained(&duel(Score::WIN), A).unwrap();
        assert_eq!(explained.visible_gap, Some(Points(100.0)));
        assert_eq!(explained.visible.unwrap().points, Points(12.0));
        assert_eq!(rater.visible(B), Some(start - Points(20.0)));
        plain.record(&duel(Score::WIN)).unwrap();
        assert_eq!((plain.estimate(A), plain.visible(A)), (rater.estimate(A), None), "{system}");
    }
}

#[test]
fn an_explanation_gives_the_forecast_and_the_points() {
    let mut rater = rated(System::Elo.into(), &[1800.0, 2000.0, 1400.0, 1600.0]);
    let game = teams(&[2, 2]).ranked([2, 1]).unwrap();
    let absent = PlayerId(9);
    assert_eq!(rater.record_explained(&game, absent), Err(RaterError::NotInMatch(absent)));
    let why = rater.record_explained(&game, PlayerId(2)).unwrap();
    assert_eq!((why.team, why.score, why.uncertainty_before), (1, Score::WIN, None));
    assert_eq!((why.team_rating, why.opponent_rating), (Rating(1500.0), Rating(1900.0)));
    assert_near(why.expected.get(), 1.0 / 11.0, 1e-12);
    assert_near(why.rating.points.0, 320.0 / 11.0, 1e-9);
}

#[test]
fn an_explanation_says_when_auto_refitted() {
    let mut rater = Rater::default();
    let explanations: Vec<_> =
        (0..12).map(|_| rater.record_explained(&duel(Score::WIN), A).unwrap()).collect();
    let refits: Vec<_> = (1..=12).filter(|count| explanations[count - 1].refitted).collect();
    assert_eq!(refits, [8, 10, 12]);
    assert!(explanations[0].uncertainty_after < explanations[0].uncertainty_before);
}

#[test]
fn a_history_has_a_point_for_each_match_and_ends_at_the_rating() {
    let history = World::new(1, 6, 1.0).history(40, &[1, 1]);
    let mut rater = Rater::from(System::Glicko2);
    let lines = rater.record_histories(&history, &[B, PlayerId(77)]).unwrap();
    assert_eq!(lines[0].len(), rater.matches_played(B) as usize);
    assert!(lines[0].iter().all(|point| point.time == history[point.index].lineup().time()));
    assert_eq!(lines[0].last().unwrap().estimate, rater.estimate(B));
    assert!(lines[1].is_empty());
}

#[test]
fn a_gap_table_pays_less_the_safer_the_win() {
    let gaps = [-100.0, 0.0, 100.0].map(Points);
    let ladder = Rater::from(System::Ladder).gap_table(gaps, None).unwrap()[2];
    assert_eq!((ladder.win, ladder.draw, ladder.loss), (Points(5.0), Points(-5.0), Points(-15.0)));
    let history = World::new(2, 10, 1.0).history(100, &[1, 1]);
    for (system, mut rater) in every_rater() {
        rater.record_all(&history).unwrap();
        let table = rater.gap_table(gaps, None).unwrap();
        assert_near(table[1].chance.get(), 0.5, 1e-12);
        for rows in table.windows(2) {
            assert!(rows[0].chance < rows[1].chance && rows[0].win > rows[1].win, "{system}");
        }
    }
}
