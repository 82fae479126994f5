//! What `auto` takes from scores, and what it must not.

use evenmatch_rating::{Match, MatchError, PlayerId, Rater, Score, System};
use rand::RngExt;

use crate::support::*;

/// Games of two a side without their scores, each with how far the first team outplayed the second.
fn played(seed: u64, matches: usize) -> Vec<(Match, f64)> {
    let mut world = World::new(seed, 24, 0.8);
    let game = |_| {
        let lineup = world.lineup(&[2, 2], false);
        let total =
            |team| lineup.team(team).iter().map(|seat| world.skills[seat.player.index()]).sum::<f64>();
        let lead = (total(0) - total(1)) / 2f64.sqrt() + 1.7 * world.normal();
        (lineup.ranked([lead < 0.0, lead >= 0.0].map(u32::from)).unwrap(), lead)
    };
    (0..matches).map(game).collect()
}

/// A lead as a whole number of points, never 0.
fn points(lead: f64, scale: f64) -> f64 {
    (lead.abs() * scale).ceil().copysign(lead)
}

fn scored(games: &[(Match, f64)], mut scores: impl FnMut(f64) -> Option<[f64; 2]>) -> Vec<Match> {
    let scored = |(game, lead): &(Match, f64)| match scores(*lead) {
        Some(scores) => game.clone().with_scores(scores).unwrap(),
        None => game.clone(),
    };
    games.iter().map(scored).collect()
}

/// How much these scores lower the log loss, over several histories.
fn gain(mut scores: impl FnMut(f64) -> Option<[f64; 2]>) -> f64 {
    let gain = |seed| {
        let games = played(seed, 300);
        let without = log_loss(Rater::default(), &scored(&games, |_| None));
        without - log_loss(Rater::default(), &scored(&games, &mut scores))
    };
    (0..12).map(gain).sum::<f64>() / 12.0
}

#[test]
fn goals_points_and_races_to_ten_all_sharpen_the_forecasts() {
    let to_ten = |lead: f64| {
        let loser = (10.0 - points(lead, 2.0).abs()).max(0.0);
        Some(if lead < 0.0 { [loser, 10.0] } else { [10.0, loser] })
    };
    let mut rng = World::new(1, 0, 0.0).rng;
    let gains = [
        gain(|lead| Some([5.0 + points(lead, 0.7), 5.0])),
        gain(|lead| Some([90.0 + points(lead, 7.0), 90.0])),
        gain(to_ten),
    ];
    assert!(gains.iter().all(|&gain| gain > 0.004), "{gains:?}");
    let half_scored = gain(|lead| to_ten(lead).filter(|_| rng.random()));
    assert!(half_scored > 0.001, "{half_scored}");
}

#[test]
fn the_units_of_a_score_and_whether_the_lower_wins_make_no_difference() {
    let games = played(1, 120);
    let [goals, strokes, tenths] = [1.0, -1000.0, 0.1].map(|unit| {
        forecasts(
            &mut Rater::default(),
            &scored(&games, |lead| Some([(points(lead, 2.0) + 7.0) * unit, 7.0 * unit])),
        )
    });
    assert_eq!(goals, strokes);
    assert_eq!(goals, tenths);
}

#[test]
fn scores_that_say_nothing_do_no_harm() {
    let mut rng = World::new(2, 0, 0.0).rng;
    let gains = [
        gain(|_| Some([0.0, 0.0])),
        gain(|lead| Some([lead.signum(), 0.0])),
        gain(|_| Some([(); 2].map(|()| rng.random_range(0..20).into()))),
        gain(|lead| Some([rng.random_range(1.0..15.0) * lead.signum(), 0.0])),
    ];
    assert!(gains.iter().all(|&gain| gain > -0.002), "{gains:?}");
}

#[test]
fn no_forecast_depends_on_its_own_or_a_later_score() {
    let games = played(3, 80);
    let history = scored(&games, |lead| Some([points(lead, 3.0), 0.0]));
    let routs = scored(&games, |lead| Some([99.0 * lead.signum(), 0.0]));
    let original = forecasts(&mut Rater::default(), &history);
    for cut in [0, 9, 10, 60] {
        let changed = forecasts(&mut Rater::default(), &[&history[..cut], &routs[cut..]].concat());
        assert_eq!(original[..=cut], changed[..=cut]);
        assert_ne!(original, changed);
    }
}

#[test]
fn a_wide_win_gives_more_than_a_narrow_one_and_neither_lowers_a_rating() {
    let history = scored(&played(4, 400), |lead| Some([points(lead, 3.0), 0.0]));
    let players: Vec<_> = (0..24).map(PlayerId).collect();
    let mut rater = Rater::default();
    let points = rater.record_histories(&history, &players).unwrap().concat();
    assert!(points.iter().all(|point| point.change.0 * (point.score.get() - 0.5) >= 0.0));

    let rater = rated(rater, &[1500.0, 1500.0]);
    let [narrow, wide, absurd] = [1.0, 12.0, f64::MAX].map(|margin| {
        let mut rater = rater.clone();
        rater.record(&duel(Score::WIN).with_scores([margin, -margin / 2.0]).unwrap()).unwrap();
        rating(&rater, 0) - 1500.0
    });
    assert!(
        0.0 < narrow && narrow < wide && wide <= absurd && absurd < 1.2 * wide,
        "{narrow} {wide} {absurd}"
    );
}

#[test]
fn the_other_systems_ignore_scores() {
    let games = played(5, 30);
    for (system, rater) in every_rater() {
        let with = forecasts(&mut rater.clone(), &scored(&games, |lead| Some([lead, 0.0])));
        let without = forecasts(&mut rater.clone(), &scored(&games, |_| None));
        assert_eq!(with == without, system != System::Auto, "{system}");
    }
}

#[test]
fn a_match_takes_one_finite_score_for_each_team() {
    assert_eq!(duel(Score::WIN).scores(), None);
    assert_eq!(duel(Score::WIN).with_scores([2.0, 1.0]).unwrap().scores(), Some(&[2.0, 1.0][..]));
    for scores in [&[][..], &[1.0], &[1.0, 2.0, 3.0], &[1.0, f64::NAN], &[f64::INFINITY, 0.0]] {
        assert_eq!(duel(Score::WIN).with_scores(scores.iter().copied()), Err(MatchError::BadScores(2)));
    }
}
