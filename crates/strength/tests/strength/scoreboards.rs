use evenmatch_balance::{Fit, Rules};
use evenmatch_strength::{Casting, Game, Learner, PlayerId, Prior, Seat, Team};

use crate::support::{
    Luck, basis, changed, forecasts, log_loss, lol, replay, seat, spread, strength, tier, with_kills,
};

fn skill(player: u64) -> f64 {
    0.5 * spread(player)
}

fn declaring(statistics: &[(&str, &str)]) -> Rules {
    let tables =
        statistics.iter().map(|(id, better)| format!("[[statistics]]\nid = '{id}'\nbetter = '{better}'\n"));
    Rules::from_toml(&tables.collect::<String>()).unwrap()
}

fn scoreboard_parts(rules: &Rules, games: &[Game]) -> Vec<f64> {
    let learner = replay(rules, games);
    (0..20).map(|player| strength(&learner, rules, player).scoreboards).collect()
}

/// Over twenty short histories.
fn mean_loss(
    rules: &Rules,
    fill: fn(&mut Seat<'static>, usize, &mut Luck),
    change: fn(&mut Seat<'static>),
) -> f64 {
    let loss = |seed| {
        let games = Luck::new(seed).games(20, 80, skill, fill);
        log_loss(&forecasts(rules, &changed(&games, |team| team.seats.iter_mut().for_each(change))))
    };
    (0..20).map(loss).sum::<f64>() / 20.0
}

#[test]
fn scoreboards_forecast_better_than_results_alone_even_with_holes() {
    let without = mean_loss(&lol(), with_kills, |seat| seat.statistics.clear());
    let whole = mean_loss(&lol(), with_kills, |_| ());
    let holed =
        mean_loss(&lol(), with_kills, |seat| seat.statistics.retain(|(_, kills)| kills.fract() < 0.6));
    assert!(whole < without - 0.02 && holed < without - 0.01, "{whole} and {holed} against {without}");
}

#[test]
fn a_statistic_counts_as_its_rule_set_says() {
    let games = Luck::new(1).games(
        20,
        10,
        |_| 0.0,
        |seat, _, luck| {
            seat.statistics.push(("saves", 10.0 + 3.0 * spread(seat.player.0) + luck.noise()));
        },
    );
    let lead = |rules: Rules| scoreboard_parts(&rules, &games)[19] - scoreboard_parts(&rules, &games)[0];
    assert!(lead(declaring(&[("saves", "higher")])) > 1.0);
    assert!(lead(declaring(&[("saves", "lower")])) < -1.0);
    assert_eq!(lead(declaring(&[("saves", "neither")])), 0.0);
    assert_eq!(lead(lol()), 0.0);
}

#[test]
fn a_support_s_low_damage_does_not_count_against_them() {
    let rules = lol();
    let parts = |names_jobs: bool| {
        let games = Luck::new(3).games(
            20,
            40,
            |_| 0.0,
            |seat, _, luck| {
                let (job, usual) = if seat.player.0 < 4 { ("support", 6000.0) } else { ("carry", 20_000.0) };
                seat.position = names_jobs.then_some(job);
                seat.statistics.push(("damage", usual * (0.3 * luck.noise()).exp()));
            },
        );
        scoreboard_parts(&rules, &games)[..4].iter().sum::<f64>() / 4.0
    };
    assert!(parts(false) < -2.0, "{}", parts(false));
    assert!(parts(true).abs() < 0.5, "{}", parts(true));
}

#[test]
fn a_long_game_or_a_won_one_lifts_nobody_s_marks() {
    let games = Luck::new(4).games(20, 40, skill, |seat, _, luck| {
        seat.statistics.push(("damage", 1e6 * (0.4 * spread(seat.player.0) + 0.3 * luck.noise()).exp()));
    });
    let mut luck = Luck::new(5);
    let stretched = changed(&games, |team| {
        let factor = luck.noise().exp() * f64::from(3 - team.rank);
        team.seats.iter_mut().for_each(|seat| seat.statistics[0].1 *= factor);
    });
    for (plain, stretched) in
        scoreboard_parts(&lol(), &games).iter().zip(scoreboard_parts(&lol(), &stretched))
    {
        assert!((plain - stretched).abs() < 0.01, "{plain} against {stretched}");
    }
}

#[test]
fn a_statistic_that_is_declared_the_wrong_way_round_is_left_out() {
    fn fill(seat: &mut Seat<'static>, _: usize, luck: &mut Luck) {
        for id in ["assists", "gold", "damage", "gibs"] {
            seat.statistics.push((id, 100.0 * (0.3 * spread(seat.player.0) + 0.4 * luck.noise()).exp()));
        }
    }
    let [wrong, absent] =
        ["lower", "neither"].map(|better| mean_loss(&declaring(&[("gibs", better)]), fill, |_| ()));
    assert!(wrong < absent + 0.004, "{wrong} against {absent}");
}

#[test]
fn kills_that_have_nothing_to_do_with_winning_do_not_replace_results() {
    fn fill(seat: &mut Seat<'static>, _: usize, luck: &mut Luck) {
        seat.statistics.push(("kills", 10.0 * (0.5 * luck.noise()).exp()));
    }
    let [noisy, without] =
        [mean_loss(&lol(), fill, |_| ()), mean_loss(&lol(), fill, |seat| seat.statistics.clear())];
    assert!(noisy < without + 0.005, "{noisy} against {without}");
}

#[test]
fn the_reliability_of_scoreboards_is_measured() {
    for (signal, reliability) in [(0.0, 0.0), (0.64, 0.12), (1.5, 0.45)] {
        let games = Luck::new(6).games(20, 200, skill, |seat, _, luck| {
            seat.statistics
                .push(("gold", 1e4 * (0.1 * (signal * spread(seat.player.0) + luck.noise())).exp()));
        });
        let found = replay(&lol(), &games).trust().reliability;
        assert!((found - reliability).abs() < 0.08, "{found} against {reliability}");
    }
}

#[test]
fn a_role_s_marks_stay_with_that_role() {
    let rules = lol();
    let castings: Vec<_> = rules.role_ids().map(|role| Casting::new(role, Fit::Main)).collect();
    let games = Luck::new(7).games(10, 150, skill, |seat, place, luck| {
        seat.casting = Some(castings[place]);
        let flair = if (seat.player.0, place) == (5, 0) { 0.8 } else { 0.0 };
        seat.statistics
            .push(("gold", 1e4 * (0.4 * spread(seat.player.0) + flair + 0.3 * luck.noise()).exp()));
    });
    let learner = replay(&rules, &games);
    let on = |place: usize| learner.points_on(&basis(&rules), PlayerId(5), Prior::default(), castings[place]);
    assert!((1..5).all(|place| on(0) > on(place) + 2.0), "{:?}", (0..5).map(on).collect::<Vec<_>>());
}

#[test]
fn what_results_added_follows_a_player_s_surprises() {
    let (rules, games) = (lol(), Luck::new(8).games(20, 120, skill, with_kills));
    let mut surprises = [0.0; 20];
    for (game, (chance, won)) in games.iter().zip(forecasts(&rules, &games)) {
        for (team, sign) in game.teams().iter().zip([1.0, -1.0]) {
            team.seats
                .iter()
                .for_each(|seat| surprises[seat.player.0 as usize] += sign * (f64::from(won) - chance));
        }
    }
    let learner = replay(&rules, &games);
    // Early games count for more, and so do wide margins, so the two are not in proportion.
    let parts: Vec<_> = (0..20).map(|player| strength(&learner, &rules, player).results).collect();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let correlation = dot(&parts, &surprises) / (dot(&parts, &parts) * dot(&surprises, &surprises)).sqrt();
    assert!(correlation > 0.6, "{correlation}");
}

#[test]
fn a_goalkeeper_s_saves_do_not_make_them_the_best() {
    let rules = declaring(&[("saves", "higher")]);
    let games = changed(&Luck::new(9).games(20, 30, skill, with_kills), |team| {
        let keeper = team.seats.iter().map(|seat| seat.player).min();
        for seat in &mut team.seats {
            seat.statistics.push(("saves", if Some(seat.player) == keeper { 6.0 } else { 0.0 }));
        }
    });
    assert_eq!(scoreboard_parts(&rules, &games), scoreboard_parts(&lol(), &games));
}

#[test]
fn writing_down_only_the_scorers_does_not_count_against_them() {
    let rules = declaring(&[("goals", "higher")]);
    let parts = |score: Option<f64>| {
        let team = |first: u64| {
            let mut team = Team::new(1, (first..first + 5).map(seat));
            team.score = score;
            team.seats[0].statistics.push(("goals", 2.0));
            team.seats[1].statistics.push(("goals", 1.0));
            team
        };
        scoreboard_parts(&rules, &vec![Game::new([team(0), team(5)]).unwrap(); 8])
    };
    let complete = parts(Some(3.0));
    assert!(complete[0] > complete[1] && complete[1] > 0.0 && complete[2] < 0.0, "{complete:?}");
    assert_eq!(parts(None), [0.0; 20]);
}

#[test]
fn padding_is_limited() {
    let games = Luck::new(10).games(20, 100, skill, |seat, _, luck| {
        seat.prior = tier(14.5 + 8.0 * spread(seat.player.0));
        let padding = if seat.player.0 == 3 { 3.0 } else { 0.0 };
        seat.statistics.push(("gold", 1e4 * (0.3 * (spread(seat.player.0) + padding + luck.noise())).exp()));
    });
    let rules = lol();
    let padder = replay(&rules, &games).strength(&basis(&rules), PlayerId(3), tier(14.5 + 8.0 * spread(3)));
    assert!(padder.scoreboards <= 10.0 && padder.results < 0.0, "{padder:?}");
}

#[test]
fn one_trick_players_with_fine_figures_do_not_discredit_scoreboards() {
    let rules = lol();
    let games = Luck::new(11).games(20, 200, skill, |seat, place, luck| {
        seat.prior.narrowness = spread(seat.player.0) + 0.5 * luck.noise();
        with_kills(seat, place, luck);
    });
    let [without, with] = [0.0, 1.5].map(|champion_pool| {
        let (mut basis, mut learner) = (basis(&rules), Learner::default());
        basis.champion_pool = champion_pool;
        games.iter().for_each(|game| drop(learner.record(&basis, game)));
        learner.trust().scoreboards
    });
    assert!(with > 0.9 * without, "{with} against {without}");
}
