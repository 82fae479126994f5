//! What is refused at the door, and with which error.

use evenmatch_rating::{
    Lineup, MatchError, PlayerId, Points, Rater, RaterError, Rating, Score, SettingError, Settings, System,
    UnknownSystem,
};

use crate::support::*;

#[test]
fn a_lineup_is_checked() {
    let lineup =
        |teams: &[&[u32]]| Lineup::new(teams.iter().map(|team| team.iter().copied().map(PlayerId))).err();
    assert_eq!(lineup(&[]), Some(MatchError::TooFewTeams(0)));
    assert_eq!(lineup(&[&[0, 1]]), Some(MatchError::TooFewTeams(1)));
    assert_eq!(lineup(&[&[0], &[]]), Some(MatchError::EmptyTeam(1)));
    assert_eq!(lineup(&[&[1, 2], &[3, 1]]), Some(MatchError::RepeatedPlayer(B)));
    assert_eq!(teams(&[1, 1]).with_first_side(2), Err(MatchError::NoSuchTeam(2)));
    assert_eq!(teams(&[1, 1]).ranked([1]), Err(MatchError::RankCount { teams: 2, ranks: 1 }));
}

#[test]
fn a_score_is_the_share_of_other_teams_beaten() {
    let game = teams(&[1; 5]).ranked([4, 1, 2, 2, 9]).unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|team| game.score(team).get()), [0.25, 1.0, 0.625, 0.625, 0.0]);
}

#[test]
fn systems_are_chosen_by_name() {
    for &system in System::ALL {
        assert_eq!(system.name().parse(), Ok(system));
        assert_eq!(serde_json::to_value(system).unwrap(), system.name());
        assert_eq!(Rater::from(system).settings().system(), system);
        assert_eq!(Settings::from(system).validate(), Ok(()));
    }
    assert_eq!("Glicko-2".parse(), Ok(System::Glicko2));
    assert_eq!("luck".parse::<System>(), Err(UnknownSystem("luck".into())));
}

#[test]
fn settings_change_by_name() {
    let mut rater = rater_with(System::Elo, &["K = 24"]);
    rater.record(&duel(Score::WIN)).unwrap();
    assert_eq!(rating(&rater, 0), 1512.0);

    let mut settings = Settings::from(System::Ladder);
    assert!(matches!(settings.set("k"), Err(SettingError::NotAnAssignment(_))));
    assert!(matches!(settings.set("kk=1"), Err(SettingError::Unknown { known, .. }) if known.contains(&"k")));
    assert!(matches!(settings.set("k=big"), Err(SettingError::NotANumber { name: "k", .. })));
    for bad in ["k=-1", "k=NaN", "k=inf"] {
        assert!(matches!(settings.set(bad), Err(SettingError::OutOfRange { name: "k", .. })));
    }
    assert_eq!(settings, System::Ladder.into());
    settings.set("max=500").unwrap();
    assert!(matches!(Rater::new(settings), Err(SettingError::OutOfRange { name: "start", .. })));
}

#[test]
fn settings_are_read_with_defaults_and_without_strays() {
    let read = serde_json::from_str::<Settings>;
    let settings = read(r#"{"system": "elo", "k": 24}"#).unwrap();
    assert_eq!(settings, rater_with(System::Elo, &["k=24"]).settings());
    assert!(read(r#"{"system": "elo", "tau": 1}"#).is_err());
    assert!(Rater::new(read(r#"{"system": "elo", "scale": 0}"#).unwrap()).is_err());
}

#[test]
fn bad_ratings_and_late_priors_are_refused() {
    for (_, mut rater) in every_rater() {
        rater.record(&duel(Score::WIN)).unwrap();
        let before = rater.to_bytes();
        assert_eq!(rater.set_prior(A, Rating(1600.0)), Err(RaterError::AlreadyPlayed(A)));
        assert!(rater.set_prior(PlayerId(5), Rating(f64::NAN)).is_err());
        assert!(rater.set_rating(A, Rating(f64::INFINITY), None).is_err());
        assert!(rater.set_rating(A, Rating(1500.0), Some(Points(-1.0))).is_err());
        assert_eq!(rater.to_bytes(), before);
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_match_and_the_standings_go_through_json_and_a_bad_match_is_refused() {
    use evenmatch_rating::{Match, Standing};
    let text = |second| {
        format!(
            r#"{{"lineup": {{"teams": [[{{"player": 1}}], [{{"player": {second}}}]]}}, "ranks": [1, 2]}}"#
        )
    };
    let game: Match = serde_json::from_str(&text(2)).unwrap();
    assert_eq!(game, Lineup::new([[PlayerId(1)], [PlayerId(2)]]).unwrap().ranked([1, 2]).unwrap());
    assert_eq!(serde_json::from_value::<Match>(serde_json::to_value(&game).unwrap()).unwrap(), game);
    let scored = game.clone().with_scores([3.0, 1.5]).unwrap();
    let mut written = serde_json::to_value(&scored).unwrap();
    assert_eq!(written["scores"], serde_json::json!([3.0, 1.5]));
    assert_eq!(serde_json::from_value::<Match>(written.clone()).unwrap(), scored);
    written["scores"] = serde_json::json!([3.0]);
    assert!(serde_json::from_value::<Match>(written).is_err());
    let refusal = serde_json::from_str::<Match>(&text(1)).unwrap_err();
    assert!(refusal.to_string().contains("more than one seat"));

    let mut rater = Rater::default();
    rater.record(&game).unwrap();
    let standings = serde_json::to_string(&rater.standings()).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Standing>>(&standings).unwrap(), rater.standings());
}
