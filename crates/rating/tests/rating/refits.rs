//! Refits of a rater that was restored from saved state.

use evenmatch_rating::{Match, PlayerId, Points, Rater, RaterError, Rating, Score};

use crate::support::*;

fn restored(rater: &Rater) -> Rater {
    Rater::from_bytes(&rater.to_bytes()).unwrap()
}

/// Long enough for several refits that wait.
fn long_history() -> Vec<Match> {
    World::new(1, 30, 1.0).history(420, &[5, 5])
}

#[test]
fn whenever_a_waiting_refit_is_prepared_the_ratings_equal_a_clean_replay() {
    let history = long_history();
    for patience in [0, 5, usize::MAX] {
        let (mut clean, mut rater) = (Rater::default(), Rater::default());
        let (mut waited, mut prepared, mut last_need) = (0, 0, 0);
        for (index, game) in history.iter().enumerate() {
            if rater.needs_history() {
                last_need = index;
            }
            if rater.needs_history() || (rater.wants_history() && waited == patience) {
                prepared += usize::from(rater.wants_history());
                rater.recall(history[..index].to_vec()).unwrap();
            }
            waited = if rater.wants_history() { waited + 1 } else { 0 };
            rater.record(game).unwrap();
            clean.record(game).unwrap();
            assert_eq!(rater.standings(), clean.standings(), "{index}");
            rater = restored(&rater);
        }
        assert_eq!(rater.to_bytes(), clean.to_bytes());
        assert!(prepared >= 4, "{prepared}");
        // Only a short history is ever needed, unless a refit is left to the last moment.
        assert_eq!(last_need > 120, patience == usize::MAX, "{last_need}");
    }
}

#[test]
fn another_history_is_refused_and_changes_nothing() {
    let history = long_history();
    let mut rater = Rater::default();
    rater.record_all(&history[..50]).unwrap();
    let mut saved = restored(&rater);
    for other in [&history[..49], &history[..51], &history[1..51]] {
        assert_eq!(saved.recall(other.to_vec()), Err(RaterError::OtherHistory));
        assert_eq!(saved.to_bytes(), rater.to_bytes());
    }
    rater.set_rating(A, Rating(2000.0), None).unwrap();
    assert_eq!(restored(&rater).recall(history[..50].to_vec()), Err(RaterError::OtherHistory));
}

#[test]
fn a_reset_while_a_refit_waits_outlasts_it() {
    let history = long_history();
    let mut rater = Rater::default();
    let mut games = history.iter();
    rater.record_all(games.by_ref().take(200)).unwrap();
    let mut without_history = restored(&rater);
    while !without_history.wants_history() {
        let game = games.next().unwrap();
        without_history.record(game).unwrap();
        rater.record(game).unwrap();
    }
    let begun = rater.matches_recorded();
    rater.set_rating(A, Rating(2500.0), Some(Points(80.0))).unwrap();
    rater.record_all(games.filter(|game| game.lineup().team_of(A).is_none()).take(20)).unwrap();
    assert!(rater.learned().unwrap().fitted_on > begun);
    assert_near(rating(&rater, 0), 2500.0, 50.0);
}

#[test]
fn a_rater_that_0_1_0_wrote_as_json_goes_on() {
    let mut rater: Rater = serde_json::from_str(include_str!("rater-0.1.0.json")).unwrap();
    assert_eq!(rater.matches_recorded(), 13);
    assert_near(rating(&rater, 0), 1697.474, 1e-3);
    rater.record(&Match::duel(PlayerId(2), A, Score::WIN).unwrap().with_scores([3.0, 0.0]).unwrap()).unwrap();
    assert!((1600.0..1690.0).contains(&rating(&rater, 0)));
    assert!(rater.needs_history());
}

#[cfg(feature = "serde")]
#[test]
fn a_snapshot_never_asks_for_its_history_and_goes_on_as_the_original() {
    use evenmatch_rating::Snapshot;
    let (mut clean, mut rater) = (Rater::default(), Rater::default());
    let mut refits = 0;
    for (index, game) in long_history().iter().enumerate() {
        if index % 7 == 0 || rater.refits_next() {
            let json = serde_json::to_string(&Snapshot::from(rater)).unwrap();
            rater = serde_json::from_str::<Snapshot>(&json).unwrap().into();
        }
        refits += usize::from(rater.refits_next());
        for rater in [&mut clean, &mut rater] {
            // `recall` cannot take a history that has these.
            if index == 30 {
                rater.set_rating(PlayerId(2), Rating(1700.0), Some(Points(90.0))).unwrap();
            }
            rater.record(game).unwrap();
        }
        assert!(!rater.needs_history() && !rater.wants_history());
    }
    assert_eq!(rater.to_bytes(), clean.to_bytes());
    assert!(refits > 15, "{refits}");
}
