use evenmatch_strength::{Game, GameError, Learner, PlayerId, Team};

use crate::support::{
    Luck, basis, changed, forecasts, log_loss, lol, replay, seat, spread, strength, with_kills,
};

#[test]
fn teams_that_make_no_game_are_refused() {
    let team = |players: &[u64]| Team::new(1, players.iter().map(|&player| seat(player)));
    assert_eq!(Game::new([team(&[1])]), Err(GameError::TooFewTeams));
    assert_eq!(Game::new([team(&[1]), team(&[])]), Err(GameError::TooFewTeams));
    assert_eq!(Game::new([team(&[1, 2]), team(&[2])]), Err(GameError::RepeatedPlayer(PlayerId(2))));
}

#[test]
fn a_restored_learner_goes_on_as_a_replay_does() {
    let (rules, games) = (lol(), Luck::new(1).games(100, 2100, |player| spread(player % 20), with_kills));
    let bytes = replay(&rules, &games[..1900]).to_bytes();
    let mut restored = Learner::from_bytes(&bytes).unwrap();
    games[1900..].iter().for_each(|game| drop(restored.record(&basis(&rules), game)));
    assert!(restored.to_bytes() == replay(&rules, &games).to_bytes());
    assert!(Learner::from_bytes(&bytes[..bytes.len() / 2]).is_none());
}

#[test]
fn a_league_of_hundreds_is_learned_in_a_small_state() {
    let games = Luck::new(2).games(500, 4000, |player| 0.6 * spread(player % 20), |_, _, _| ());
    assert!(log_loss(&forecasts(&lol(), &games)[3000..]) < 0.62);
    assert!(replay(&lol(), &games).to_bytes().len() < 300_000);
}

#[test]
fn a_huge_field_and_huge_teams_move_their_winners_up() {
    let rules = lol();
    let field =
        Game::new((0..20_000).map(|place| Team::new(place * 7919 % 20_000, [seat(place.into())]))).unwrap();
    let last = (0..20_000).find(|place| place * 7919 % 20_000 == 19_999).unwrap();
    let crowd =
        Game::new([0, 1].map(|side| Team::new(side as u32, (0..500).map(|own| seat(2 * own + side)))))
            .unwrap();
    for (game, winner, loser) in [(field, 0, last), (crowd, 998, 999)] {
        let learner = replay(&rules, &[game]);
        let [winner, loser] = [winner, loser].map(|player| strength(&learner, &rules, player));
        assert!(
            winner.results > 0.0 && loser.results < 0.0 && winner.uncertainty > 3.0,
            "{winner:?} {loser:?}"
        );
    }
}

#[test]
fn absurd_figures_leave_every_number_finite() {
    let rules = lol();
    let mut absurd = [f64::NAN, f64::INFINITY, -1e308, 0.0, 1e308, -3.0, 1e-308].into_iter().cycle();
    let games = changed(&Luck::new(3).games(12, 200, spread, with_kills), |team| {
        team.score = absurd.next();
        for seat in &mut team.seats[..2] {
            seat.statistics = ["kills", "deaths"].map(|id| (id, absurd.next().unwrap())).into();
            seat.prior.narrowness = absurd.next().unwrap();
        }
    });
    assert!(forecasts(&rules, &games).iter().all(|(chance, _)| (0.0..=1.0).contains(chance)));
    let learner = replay(&rules, &games);
    for own in (0..12).map(|player| strength(&learner, &rules, player)) {
        assert!(own.points.abs() < 100.0 && own.uncertainty < 20.0, "{own:?}");
    }
}
