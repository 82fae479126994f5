//! Each system against worked numbers, or against a second route to the same answer.

use evenmatch_rating::{
    EloSettings, LadderSettings, Match, PlayerId, Points, RankNames, Rater, Rating, Score, System,
};
use skillratings::Outcomes;

use crate::support::*;

#[test]
fn the_ladders_worked_table() {
    let table = [
        (1000.0, 1000.0, 10.0, -10.0),
        (1100.0, 1000.0, 5.0, -5.0),
        (1000.0, 1100.0, 15.0, -15.0),
        (1200.0, 1000.0, 0.0, 0.0),
        (500.0, 500.0, 15.0, -5.0),
        (0.0, 0.0, 20.0, 0.0),
    ];
    for (winner, loser, gain, loss) in table {
        let mut rater = rated(System::Ladder.into(), &[winner, loser]);
        rater.record(&duel(Score::WIN)).unwrap();
        assert_eq!((rating(&rater, 0) - winner, rating(&rater, 1) - loser), (gain, loss));
        let direct = LadderSettings::default().after_duel(Rating(winner), Rating(loser), Score::WIN);
        assert_eq!(direct.0, winner + gain);
    }
}

#[test]
fn the_ladder_keeps_to_its_bounds_and_normalises_its_forecast() {
    let mut rater = rated(System::Ladder.into(), &[1995.0, 2000.0]);
    rater.record(&duel(Score::WIN)).unwrap();
    assert_eq!(rating(&rater, 0), 2000.0);
    for (ratings, chance) in [([0.0, 0.0], 0.5), ([540.0, 500.0], 0.37 / 0.52)] {
        let forecast = rated(System::Ladder.into(), &ratings).forecast(&teams(&[1, 1]));
        assert_near(forecast.chance(0, 1).get(), chance, 1e-12);
    }
}

#[test]
fn the_ladder_averages_over_every_opponent_in_small_and_large_matches() {
    let ladder = LadderSettings::default();
    for sizes in [vec![3, 2, 1], [1, 2, 3].repeat(20)] {
        let game = teams(&sizes).ranked((0..sizes.len() as u32).map(|team| team * 7 % 5)).unwrap();
        let before: Vec<_> = (0..120).map(|id| f64::from(id * 137 % 700 + 650)).collect();
        let mut rater = rated(System::Ladder.into(), &before);
        rater.record(&game).unwrap();
        let seats = || game.lineup().seats().iter().map(|seat| seat.player);
        let team = |player| game.lineup().team_of(player).unwrap();
        let old = |player: PlayerId| Rating(before[player.index()]);
        for a in seats() {
            let terms: Vec<_> = seats()
                .filter(|&b| team(b) != team(a))
                .map(|b| game.outcome(team(a), team(b)).get() - ladder.expected(old(a), old(b)).get())
                .collect();
            let change = 20.0 * terms.iter().sum::<f64>() / terms.len() as f64;
            assert_near(rating(&rater, a.0), old(a).0 + change, 1e-9);
        }
    }
}

#[test]
fn ranks_have_names() {
    let names = RankNames::ladder();
    for (rating, name) in [(499.9, "Rookie"), (1000.0, "Assassin"), (2000.0, "Master")] {
        assert_eq!(names.name(Rating(rating)), Some(name));
    }
    let own: RankNames = serde_json::from_str(r#"[[900, "Gold"], [100, "Iron"]]"#).unwrap();
    assert_eq!([50.0, 950.0].map(|rating| own.name(Rating(rating))), [None, Some("Gold")]);
}

#[test]
fn elo_uses_its_public_formulas() {
    let elo = EloSettings::default();
    let expected = elo.expected(Points(400.0));
    assert_near(expected.get(), 10.0 / 11.0, 1e-12);
    let mut rater = rated(System::Elo.into(), &[1900.0, 1500.0]);
    rater.record(&duel(Score::LOSS)).unwrap();
    assert_eq!(rater.estimate(A).rating, Rating(1900.0) + elo.change(expected, Score::LOSS));
    assert_near(rating(&rater, 1), 1500.0 + 320.0 / 11.0, 1e-9);
}

#[test]
fn elo_in_a_grouped_field_stays_close_to_every_pair() {
    let before: Vec<_> = (0..1000).map(|id| f64::from(id * 61 % 997 + 1000)).collect();
    let mut rater = rated(System::Elo.into(), &before);
    let game = race(1000);
    let forecast = rater.forecast(game.lineup());
    rater.record(&game).unwrap();
    for id in (0..1000).step_by(37) {
        let change = 32.0 * (game.score(id).get() - forecast.expected(id).get());
        assert_near(rating(&rater, id as u32), before[id] + change, 0.001);
    }
}

#[test]
fn glicko2_duels_equal_the_crates_own() {
    use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};
    let mut rater = Rater::from(System::Glicko2);
    let (mut a, mut b) = (Glicko2Rating::new(), Glicko2Rating::new());
    let results = [(Score::WIN, Outcomes::WIN), (Score::DRAW, Outcomes::DRAW), (Score::LOSS, Outcomes::LOSS)];
    for (score, outcome) in [0, 0, 1, 2, 0, 2, 2].map(|index| results[index]) {
        rater.record(&duel(score)).unwrap();
        (a, b) = glicko2(&a, &b, &outcome, &Glicko2Config::new());
        assert_near(rating(&rater, 0), a.rating, 1e-3);
        assert_near(rater.estimate(B).uncertainty.unwrap().0, b.deviation, 1e-3);
        let chance = rater.forecast(&teams(&[1, 1])).chance(0, 1).get();
        assert_near(chance, expected_score(&a, &b).0, 1e-6);
    }
}

/// The paper's Plackett-Luce algorithm as it is printed, for single players at 350 and beta 175.
fn plackett_luce(means: &[f64], game: &Match, i: usize) -> (f64, f64) {
    let (ranks, variance) = (game.ranks(), 350.0 * 350.0);
    let c = (means.len() as f64 * (variance + 175.0 * 175.0)).sqrt();
    let (mut omega, mut delta) = (0.0, 0.0);
    for q in (0..means.len()).filter(|&q| ranks[q] <= ranks[i]) {
        let tied = ranks.iter().filter(|&&rank| rank == ranks[q]).count() as f64;
        let behind = (0..means.len()).filter(|&s| ranks[s] >= ranks[q]);
        let p = (means[i] / c).exp() / behind.map(|s| (means[s] / c).exp()).sum::<f64>();
        omega += variance / c * (f64::from(q == i) - p) / tied;
        delta += 350.0 / c * variance / (c * c) * p * (1.0 - p) / tied;
    }
    (means[i] + omega, 350.0 * (1.0 - delta).sqrt())
}

#[test]
fn weng_lin_equals_the_papers_loops() {
    let means = [1400.0, 1900.0, 1500.0, 1100.0, 1650.0];
    for ranks in [&[1, 2][..], &[1, 1], &[3, 1, 2, 5, 4], &[2, 3, 1, 4, 4]] {
        let means = &means[..ranks.len()];
        let game = teams(&vec![1; ranks.len()]).ranked(ranks.iter().copied()).unwrap();
        let mut rater = rated(rater_with(System::WengLin, &["drift=0"]), means);
        rater.record(&game).unwrap();
        for index in 0..ranks.len() {
            let (mean, deviation) = plackett_luce(means, &game, index);
            let estimate = rater.estimate(PlayerId(index as u32));
            assert_near(estimate.rating.0, mean, 1e-9);
            assert_near(estimate.uncertainty.unwrap().0, deviation, 1e-9);
        }
    }
}

#[test]
fn weng_lin_gives_equals_who_tie_the_mean_of_the_places_that_they_fill() {
    let after = |ranks: [u32; 6]| {
        let mut rater = Rater::from(System::WengLin);
        rater.record(&teams(&[1; 6]).ranked(ranks).unwrap()).unwrap();
        [0, 1, 2, 3, 4, 5].map(|player| rating(&rater, player))
    };
    let untied = after([1, 2, 3, 4, 5, 6]);
    for ranks in [[1, 2, 2, 3, 4, 5], [1, 1, 1, 2, 2, 3], [1, 2, 2, 2, 2, 3], [1, 1, 1, 1, 1, 2]] {
        for (found, rank) in after(ranks).into_iter().zip(ranks) {
            let filled: Vec<_> = (0..6).filter(|&place| ranks[place] == rank).collect();
            let mean = filled.iter().map(|&place| untied[place]).sum::<f64>() / filled.len() as f64;
            assert_near(found, mean, 1e-9);
        }
    }
}

#[test]
fn weng_lin_moves_no_points_in_or_out_when_unequal_players_tie() {
    let means = [1400.0, 1900.0, 1500.0, 1100.0, 1650.0];
    let mut rater = rated(Rater::from(System::WengLin), &means);
    rater.record(&teams(&[1; 5]).ranked([2, 2, 1, 3, 3]).unwrap()).unwrap();
    let changes = [0, 1, 2, 3, 4].map(|player| rating(&rater, player) - means[player as usize]);
    assert_near(changes.iter().sum(), 0.0, 1e-9);
    assert!(changes[0] > changes[1] && changes[1] > changes[4], "{changes:?}");
}

#[test]
fn weng_lin_allocates_nothing_once_it_has_seen_the_players() {
    let games = [teams(&[5, 5]).ranked([2, 1]).unwrap(), race(30)];
    let mut rater = Rater::from(System::WengLin);
    rater.record_all(&games).unwrap();
    let allocations = allocation_counter::measure(|| rater.record_all(&games).unwrap());
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_set_first_side_is_favoured() {
    for system in [System::Elo, System::Glicko2, System::WengLin] {
        let lineup = teams(&[1, 1]).with_first_side(1).unwrap();
        let forecast = rater_with(system, &["first_side=60"]).forecast(&lineup);
        assert!(forecast.chance(1, 0).get() > 0.52, "{system}");
    }
}
