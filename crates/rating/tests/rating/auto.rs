//! What `auto` should find out for itself, on simulated games where it was planted.

use evenmatch_rating::{Evaluation, Match, PlayerId, Points, Rater, Rating, Role, Score, System};

use crate::support::*;

const POINTS_PER_LOGIT: f64 = 173.7;

#[test]
fn it_is_sensible_from_the_first_game_of_ten_friends() {
    let mut rater = Rater::default();
    let first = teams(&[5, 5]).ranked([1, 2]).unwrap();
    assert_eq!(rater.forecast(first.lineup()).chance(0, 1).get(), 0.5);
    rater.record(&first).unwrap();
    assert!((1510.0..1550.0).contains(&rating(&rater, 0)));
    assert_near(rating(&rater, 0) + rating(&rater, 9), 3000.0, 1e-9);
    assert!((0.55..0.7).contains(&rater.forecast(first.lineup()).chance(0, 1).get()));

    let mut evaluations = [System::Auto, System::Elo].map(|system| (system, Evaluation::default()));
    for seed in 0..60 {
        let history = World::new(seed, 10, 0.8).history(30, &[5, 5]);
        for (system, evaluation) in &mut evaluations {
            let mut rater = Rater::from(*system);
            for game in &history {
                evaluation.add(&rater.forecast(game.lineup()), game);
                rater.record(game).unwrap();
            }
        }
    }
    let [auto, elo] = evaluations.map(|(_, evaluation)| evaluation.log_loss().unwrap());
    assert!(auto < elo && elo < Evaluation::COIN_LOG_LOSS, "{auto} {elo}");
}

#[test]
fn it_learns_the_advantage_of_the_first_side() {
    let mut world = World::new(1, 20, 0.7);
    let mut rater = Rater::default();
    assert_eq!(rater.learned().unwrap().first_side, None);
    for index in 0..3000 {
        let lineup = world.lineup(&[1, 1], false).with_first_side(index % 2).unwrap();
        let game = world.play(lineup, |_, team| if team == index % 2 { 0.5 } else { 0.0 });
        rater.record(&game).unwrap();
    }
    assert_near(rater.learned().unwrap().first_side.unwrap().0, 0.5 * POINTS_PER_LOGIT, 20.0);
}

#[test]
fn it_learns_how_far_priors_can_be_trusted() {
    let mut world = World::new(2, 300, 1.0);
    let history = world.history(1200, &[1, 1]);
    let unrelated = World::new(3, 300, 1.0).skills;
    let [good, useless] = [&world.skills, &unrelated].map(|guesses| {
        let mut rater = Rater::default();
        for (id, guess) in (0..).zip(guesses) {
            rater.set_prior(PlayerId(id), Rating::CENTRE + Points(guess * POINTS_PER_LOGIT)).unwrap();
        }
        let loss = Evaluation::of(&mut rater, &history).unwrap().log_loss().unwrap();
        (rater.learned().unwrap(), loss)
    });
    assert_near(good.0.prior_trust, 1.0, 0.25);
    assert_near(useless.0.prior_trust, 0.0, 0.25);
    assert!(good.0.prior_uncertainty < useless.0.prior_uncertainty);
    let without = log_loss(Rater::default(), &history);
    assert!(good.1 < without - 0.03 && useless.1 < without + 0.01, "{good:?} {useless:?} {without}");
}

#[test]
fn a_prior_may_come_at_any_time_before_the_first_match() {
    let mut history = World::new(4, 10, 1.0).history(40, &[1, 1]);
    let late = PlayerId(10);
    history.extend(vec![Match::duel(late, A, Score::WIN).unwrap(); 20]);
    let [early, just_in_time] = [0, 40].map(|when| {
        let mut rater = Rater::default();
        rater.record_all(&history[..when]).unwrap();
        rater.set_prior(late, Rating(1800.0)).unwrap();
        rater.record_all(&history[when..]).unwrap();
        rater.to_bytes()
    });
    assert_eq!(early, just_in_time);
}

#[test]
fn it_finds_the_role_that_a_player_is_good_in() {
    let mut world = World::new(5, 8, 0.5);
    let mut rater = Rater::default();
    let unplayed = rater.role_offset(A, Role(1)).unwrap();
    assert_eq!((unplayed.offset, unplayed.matches), (Points(0.0), 0));
    for _ in 0..1500 {
        let lineup = world.lineup(&[2, 2], true);
        // Everyone is at home in the role that matches the parity of their number.
        let game = world.play(lineup, |lineup, team| {
            let at_home = |seat: &&evenmatch_rating::Seat| seat.role == Some(Role(seat.player.0 as u8 % 2));
            0.7 * lineup.team(team).iter().filter(at_home).count() as f64
        });
        rater.record(&game).unwrap();
    }
    for id in 0..8 {
        let [home, away] =
            [id % 2, 1 - id % 2].map(|role| rater.role_offset(PlayerId(id.into()), Role(role)).unwrap());
        assert!(home.offset > Points(20.0) && away.offset < Points(-20.0), "{home:?} {away:?}");
        assert_eq!(home.matches + away.matches, rater.matches_played(PlayerId(id.into())));
        assert!(home.uncertainty < rater.learned().unwrap().role_spread);
    }
}

#[test]
fn it_credits_a_win_over_someone_who_turns_out_to_be_strong() {
    let chance_after = |score| {
        let mut rater = Rater::default();
        rater.record(&duel(Score::WIN)).unwrap();
        rater.record(&Match::duel(PlayerId(2), PlayerId(3), Score::DRAW).unwrap()).unwrap();
        for other in 4..8 {
            rater.record(&Match::duel(B, PlayerId(other), score).unwrap()).unwrap();
        }
        let next = Match::duel(A, PlayerId(2), Score::WIN).unwrap();
        rater.forecast(next.lineup()).chance(0, 1).get()
    };
    assert!(chance_after(Score::WIN) > chance_after(Score::LOSS) + 0.01);
}

#[test]
fn fitting_pays_when_a_game_is_unlike_the_usual_one() {
    for spread in [0.1, 3.0] {
        let history = World::new(6, 200, spread).history(3000, &[1, 1]);
        let fixed = log_loss(rater_with(System::Auto, &["fit_seats=0"]), &history);
        let fitted = log_loss(Rater::default(), &history);
        assert!(fitted < fixed - 0.01, "spread {spread}: {fitted} against {fixed}");
    }
}

#[test]
fn between_balanced_teams_it_soon_promises_little() {
    let mut promised = Vec::new();
    for seed in 0..20 {
        let history = World::new(seed, 12, 0.0).history(200, &[5, 5]);
        let chances = forecasts(&mut Rater::default(), &history).concat();
        promised.extend(chances[100..].iter().map(|chance| chance.max(1.0 - chance)));
    }
    let mean = promised.iter().sum::<f64>() / promised.len() as f64;
    assert!(mean < 0.56, "{mean}");
}

#[test]
fn past_its_budget_it_never_needs_the_history_again() {
    let history = World::new(7, 10, 1.0).history(200, &[1, 1]);
    let mut rater = rater_with(System::Auto, &["fit_seats=100"]);
    rater.record_all(&history[..51]).unwrap();
    let mut restored = Rater::from_bytes(&rater.to_bytes()).unwrap();
    restored.record_all(&history[51..]).unwrap();
    assert!((40..=50).contains(&restored.learned().unwrap().fitted_on));
}

#[test]
fn a_season_reset_outlasts_the_next_refit() {
    let history = World::new(8, 10, 1.0).history(200, &[1, 1]);
    let mut rater = Rater::default();
    rater.record_all(&history[..100]).unwrap();
    rater.set_rating(A, Rating(2500.0), Some(Points(80.0))).unwrap();
    assert_near(rating(&rater, 0), 2500.0, 1e-9);
    assert_near(rater.estimate(A).uncertainty.unwrap().0, 80.0, 1e-9);
    rater.record_all(history[100..].iter().filter(|game| game.lineup().team_of(A).is_none())).unwrap();
    assert!(rater.learned().unwrap().fitted_on > 100);
    assert_near(rating(&rater, 0), 2500.0, 50.0);
}

#[test]
fn a_group_with_priors_stays_on_their_scale() {
    let mut offsets = Vec::new();
    for seed in 0..8 {
        let mut world = World::new(seed, 20, 0.8);
        let mut rater = Rater::default();
        let mean = |rater: &Rater| (0..20).map(|id| rating(rater, id)).sum::<f64>() / 20.0;
        for id in 0..20 {
            let guess = world.skills[id] + 0.5 * world.normal();
            rater.set_prior(PlayerId(id as u32), Rating(1800.0 + guess * POINTS_PER_LOGIT)).unwrap();
        }
        let before = mean(&rater);
        rater.record_all(&world.history(300, &[5, 5])).unwrap();
        offsets.push(mean(&rater) - before);
    }
    assert!(offsets.iter().all(|offset| offset.abs() < 30.0), "{offsets:.0?}");
}
