use evenmatch_balance::Points;
use evenmatch_strength::{Basis, Game, Learner, PlayerId, Prior, Scale, Seat, Team};

use crate::support::{Luck, basis, changed, lol, replay, spread, tier, with_kills};

fn skill(player: u64) -> f64 {
    0.7 * spread(player)
}

/// Games in which each player's tier is worth `points`.
fn games(count: usize, points: impl Fn(u64) -> f64) -> Vec<Game<'static>> {
    Luck::new(1).games(20, count, skill, |seat, place, luck| {
        seat.prior = tier(points(seat.player.0));
        with_kills(seat, place, luck);
    })
}

fn true_tier(player: u64) -> f64 {
    14.5 + 10.0 * spread(player)
}

#[test]
fn true_tiers_stay_at_face_value_and_false_ones_lose_their_say() {
    let rules = lol();
    let visitor = |learner: &Learner| learner.strength(&basis(&rules), PlayerId(99), tier(24.5)).points;
    let honest = replay(&rules, &games(400, true_tier));
    assert_eq!((honest.trust().tiers, visitor(&honest)), (1.0, 24.5));
    let misled = replay(&rules, &games(400, |player| true_tier(19 - player)));
    assert!(misled.trust().tiers < 0.7 && visitor(&misled) < 22.0, "{:?}", misled.trust());
    let [worst, best] =
        [0, 19].map(|own| misled.strength(&basis(&rules), PlayerId(own), tier(true_tier(19 - own))));
    assert!(best.points > worst.points + 5.0, "{best:?} against {worst:?}");
}

#[test]
fn a_tier_that_is_raised_to_what_games_have_shown_does_not_count_twice() {
    let rules = lol();
    let learner = replay(&rules, &games(200, |player| if player == 19 { 14.0 } else { true_tier(player) }));
    let with = |points| learner.strength(&basis(&rules), PlayerId(19), tier(points));
    let (before, after) = (with(14.0), with(24.0));
    assert!(before.points > 20.0, "{before:?}");
    assert!(before.points < after.points && after.points < before.points + 4.0, "{before:?} then {after:?}");
    assert!((after.start + after.learned() - after.points).abs() < 1e-9);
    assert_eq!((before.results, before.scoreboards), (after.results, after.scoreboards));
}

#[test]
fn plain_numbers_on_any_scale_give_the_same_chances() {
    let rules = lol();
    let chances = |stretch: f64, shift: f64| {
        let number = |player| (true_tier(player).round() + shift) * stretch;
        let basis =
            Basis::new(&rules, Scale::of_numbers((0..20).filter_map(|player| Points::new(number(player)))));
        let mut learner = Learner::default();
        games(50, number).iter().map(|game| learner.record(&basis, game).chances[0]).collect::<Vec<_>>()
    };
    for (stars, elo) in chances(0.5, 0.0).into_iter().zip(chances(50.0, 20.0)) {
        assert!((stars - elo).abs() < 0.002, "{stars} against {elo}");
    }
}

#[test]
fn tiers_that_come_after_the_history_give_about_what_they_would_have_before_it() {
    let rules = lol();
    let early = games(40, true_tier);
    let late = changed(&early, |team| team.seats.iter_mut().for_each(|seat| seat.prior = Prior::default()));
    let [early, late] = [early, late].map(|games| replay(&rules, &games));
    let difference = |player| {
        let points = |learner: &Learner| {
            learner.strength(&basis(&rules), PlayerId(player), tier(true_tier(player))).points
        };
        (points(&early) - points(&late)).abs()
    };
    let mean = (0..20).map(difference).sum::<f64>() / 20.0;
    assert!(mean < 1.5, "{mean}");
}

#[test]
fn equal_totals_of_uneven_teams_are_even_until_games_say_otherwise() {
    let rules = lol();
    let basis = Basis::new(&rules, Scale::of_numbers([5, 6, 7, 8].map(Points::from)));
    let mut learner = Learner::default();
    let chance = |learner: &Learner| learner.odds(&basis).chance([(30.into(), 5), (30.into(), 4)]);
    assert!((chance(&learner) - 0.5).abs() < 1e-9);
    let team = |rank, players: std::ops::Range<u64>, points| {
        Team::new(rank, players.map(|own| Seat::new(PlayerId(own), tier(points))))
    };
    for first in (0..400).step_by(10) {
        learner.record(
            &basis,
            &Game::new([team(1, first..first + 5, 6.0), team(2, first + 5..first + 9, 7.5)]).unwrap(),
        );
    }
    assert!(chance(&learner) > 0.8, "{}", chance(&learner));
}
