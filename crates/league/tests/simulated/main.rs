//! The league's learning, held to groups whose true strengths are known.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod experiments;

use evenmatch_league::simulate::{Group, Scoreboards};
use evenmatch_league::{
    Feedback, Forecast, PlayerId, Record, Settings, Strengths, Verdict, Vote, Weights, Yardstick,
};
use itertools::Itertools;

use self::experiments::{Conditions, closeness, gap_ratio, planted_rules, settings, tuned, weight_error};

#[test]
fn after_300_games_the_league_s_splits_are_truly_closer_than_tiers_make() {
    let last_games = (0..4).flat_map(|seed| closeness(seed, 200..300, Conditions::default()).0).collect_vec();
    let [by_tier, by_league] =
        [0, 1].map(|side| last_games.iter().map(|pair| pair[side].gap).sum::<f64>() / 400.0);
    assert!(by_league < 0.8 * by_tier, "{by_league} against {by_tier}");
    assert!(last_games.iter().map(|[tier, league]| tier.favourite - league.favourite).sum::<f64>() > 0.0);
}

/// Over games 21 to 50 of thirty groups.
fn early_gap_ratio(conditions: Conditions) -> f64 {
    gap_ratio(&(0..30).flat_map(|seed| closeness(seed, 20..50, conditions).0).collect_vec())
}

#[test]
fn scoreboards_as_unreliable_as_league_s_take_a_fifth_off_the_early_gap() {
    let ratio = early_gap_ratio(Conditions::with(Scoreboards::Honest));
    assert!(ratio < 0.8, "{ratio}");
}

#[test]
fn useless_or_padded_scoreboards_and_a_captains_history_do_no_harm() {
    let scoreboards = [Scoreboards::Noise, Scoreboards::Style, Scoreboards::PaddedBy(PlayerId(1))];
    let captains =
        [None, Some(Scoreboards::Honest)].map(|scoreboards| Conditions { scoreboards, captains_games: 100 });
    for (index, conditions) in scoreboards.map(Conditions::with).into_iter().chain(captains).enumerate() {
        let ratio = early_gap_ratio(conditions);
        assert!(ratio < 1.0, "{ratio} under conditions {index}");
    }
}

#[test]
fn tuning_recovers_planted_weights() {
    let (truth, tuning) = (planted_rules(), tuned(&planted_rules(), 1, 3000));
    let fitted = tuning.fitted.unwrap();
    assert_eq!(tuning.verdict, Verdict::Recommended);
    assert!(weight_error(&fitted, &truth) < 0.5 * weight_error(&tuning.current, &truth), "{fitted:?}");
    assert!((fitted.off_role_factor - 0.6).abs() < 0.1, "{fitted:?}");

    let mut settings = Settings::default();
    fitted.apply(&mut settings);
    assert_eq!(Weights::of(&settings.rules().unwrap(), settings.champion_pool), fitted);
}

#[test]
fn tuning_recommends_nothing_from_a_few_games_or_when_the_weights_are_right() {
    let few = tuned(&planted_rules(), 1, 49);
    assert_eq!((few.verdict, few.fitted), (Verdict::TooFewGames, None));
    assert_eq!(tuned(&Settings::default().rules().unwrap(), 1, 300).verdict, Verdict::TooFewGames);
}

/// The feedback on 60 games, of which those above the median by `complaint` are voted unfair.
fn feedback(complaint: fn(Forecast) -> f64) -> (Feedback, Vec<Record>) {
    let rules = Settings::default().rules().unwrap();
    let mut group = Group::new(rules.clone(), 20, 3).unwrap();
    let roster = group.roster().clone();
    let yardstick = Yardstick::new(&rules, &roster, &settings());
    let play = |number| {
        let present = group.turn_up();
        let mut game = group.teams(&yardstick, &Strengths::default(), &present, 0).unwrap();
        group.play(&mut game);
        Record::new(number, game, number, 0)
    };
    let records = (1..=60).map(play).collect_vec();
    let size = |record: &Record| complaint(record.game.forecast.unwrap());
    let ranked = records.iter().sorted_by(|a, b| size(a).total_cmp(&size(b))).enumerate();
    let votes = ranked.map(|(rank, own)| Vote {
        number: own.number,
        voter: "a".into(),
        fair: Some(rank < 30),
        mvp: None,
    });
    (Feedback::of(&rules, &records, &votes.collect_vec(), None, Strengths::default().trust()), records)
}

#[test]
fn only_votes_that_follow_the_lanes_suggest_a_higher_lane_weight() {
    let suggestion = |complaint| feedback(complaint).0.lanes.unwrap().suggested_lane_weight;
    assert_eq!(suggestion(|shown| shown.lane_gap), Some(0.5));
    assert_eq!(suggestion(|shown| shown.gap), None);
}

#[test]
fn feedback_counts_how_often_the_favourite_won() {
    let (feedback, records) = feedback(|shown| shown.gap);
    let favourite_s_score = |record: &Record| match record.game.forecast.unwrap().chance {
        0.5 => 0.5,
        chance => f64::from((chance > 0.5) == (record.game.teams[0].rank == 1)),
    };
    assert_eq!(
        feedback.overall.favourite_won,
        Some(records.iter().map(favourite_s_score).sum::<f64>() / 60.0)
    );
    assert_eq!(feedback.bands.iter().map(|band| band.matches).sum::<usize>(), 60);
    assert_eq!((feedback.overall.fair_votes, feedback.overall.unfair_votes), (30, 30));
}
