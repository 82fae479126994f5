//! What must hold for every system on any history.

use evenmatch_rating::{
    Lineup, Match, PlayerId, Points, Rater, RaterError, Rating, Seat, Settings, System, Time, VisibleSettings,
};
use rand::RngExt;

use crate::support::*;

#[test]
fn no_forecast_depends_on_its_own_or_a_later_result() {
    let history = World::new(3, 40, 1.0).medley(120);
    let reversed =
        |game: &Match| game.lineup().clone().ranked(game.ranks().iter().map(|rank| 99 - rank)).unwrap();
    for (system, rater) in every_rater() {
        let original = forecasts(&mut rater.clone(), &history);
        // The tenth match is one at which `auto` refits.
        for cut in [0, 9, 10, 77] {
            let changed: Vec<_> =
                history[..cut].iter().cloned().chain(history[cut..].iter().map(reversed)).collect();
            let changed = forecasts(&mut rater.clone(), &changed);
            assert_eq!(original[..=cut], changed[..=cut], "{system}");
            assert_ne!(original, changed, "{system}");
        }
    }
}

/// Keeps a cache as a league does: restore, record and save, or replay when told to.
#[test]
fn one_by_one_from_saved_state_equals_all_at_once() {
    let history = World::new(4, 40, 1.0).medley(150);
    for (system, rater) in every_rater() {
        let mut fresh = rater.with_visible_points(VisibleSettings::default()).unwrap();
        fresh.set_prior(A, Rating(1700.0)).unwrap();
        let (mut cache, mut replays) = (fresh.to_bytes(), 0);
        for (index, game) in history.iter().enumerate() {
            let mut rater = Rater::from_bytes(&cache).unwrap();
            if rater.needs_history() {
                assert_eq!(rater.record(game), Err(RaterError::NeedsHistory));
                assert_eq!(rater.to_bytes(), cache);
                rater = fresh.clone();
                rater.record_all(&history[..index]).unwrap();
                replays += 1;
            }
            rater.record(game).unwrap();
            cache = rater.to_bytes();
        }
        fresh.record_all(&history).unwrap();
        assert_eq!(cache, fresh.to_bytes(), "{system}");
        assert_eq!(replays > 0, system == System::Auto);
        assert!(replays < 20);
    }
}

#[test]
fn state_survives_json_and_damage_is_refused() {
    let history = World::new(5, 40, 1.0).medley(30);
    for (system, mut rater) in every_rater() {
        rater.record_all(&history).unwrap();
        let bytes = rater.to_bytes();
        let restored: Rater = serde_json::from_str(&serde_json::to_string(&rater).unwrap()).unwrap();
        assert_eq!(restored.to_bytes(), bytes, "{system}");
        let other_version = [&[bytes[0] + 1], &bytes[1..]].concat();
        for damaged in [&bytes[..bytes.len() / 2], &other_version, &[&bytes[..], &[0]].concat()] {
            assert_eq!(Rater::from_bytes(damaged).err(), Some(RaterError::UnreadableState));
        }
    }
}

#[test]
fn the_order_of_teams_and_the_numbers_of_players_do_not_matter() {
    let history = World::new(6, 40, 1.0).medley(200);
    let mirrored = |game: &Match| {
        let (lineup, last) = (game.lineup(), game.lineup().team_count() - 1);
        let renamed = |seat: &Seat| Seat { player: PlayerId(seat.player.0 * 7 % 40), ..*seat };
        let teams = (0..=last).rev().map(|team| lineup.team(team).iter().map(renamed));
        let mut mirror = Lineup::new(teams).unwrap().at(lineup.time());
        if let Some(side) = lineup.first_side() {
            mirror = mirror.with_first_side(last - side).unwrap();
        }
        mirror.ranked(game.ranks().iter().rev().copied()).unwrap()
    };
    for (_, mut rater) in every_rater() {
        let mut other = rater.clone();
        for game in &history {
            let (mirror, last) = (mirrored(game), game.lineup().team_count() - 1);
            let forecast = other.forecast(mirror.lineup());
            for (a, b, chance) in rater.forecast(game.lineup()).pairs() {
                assert_near(forecast.chance(last - a, last - b).get(), chance.get(), 1e-9);
            }
            rater.record(game).unwrap();
            other.record(&mirror).unwrap();
        }
    }
}

#[test]
fn no_nan_escapes_from_extreme_settings_times_and_ratings() {
    for seed in 0..200 {
        let mut world = World::new(seed, 40, 3.0);
        let mut settings = Settings::from(System::ALL[seed as usize % System::ALL.len()]);
        for setting in settings.list() {
            let value = [setting.min, setting.value, setting.max][world.rng.random_range(0..3)];
            let mut changed = settings;
            changed.set(&format!("{}={value}", setting.name)).unwrap();
            settings = if changed.validate().is_ok() { changed } else { settings };
        }
        let mut rater = Rater::new(settings).unwrap();
        rater.set_prior(A, Rating(1e6)).unwrap();
        for game in world.medley(40) {
            let rng = &mut world.rng;
            if rng.random_bool(0.2) {
                let uncertainty = [0.0, 50.0, 1e6].map(Points)[rng.random_range(0..3)];
                let (player, rating) = (rng.random_range(0..40), rng.random_range(-1e6..1e6));
                rater.set_rating(PlayerId(player), Rating(rating), Some(uncertainty)).unwrap();
            }
            let time = Time::from_seconds([i64::MIN, 0, 1, i64::MAX][rng.random_range(0..4)]);
            let game = game.lineup().clone().at(time).ranked(game.ranks().to_vec()).unwrap();
            for (_, _, chance) in rater.forecast(game.lineup()).pairs() {
                assert!((0.0..=1.0).contains(&chance.get()), "seed {seed}: {settings:?}");
            }
            rater.record(&game).unwrap();
            for line in rater.standings() {
                let sum = line.estimate.rating + line.estimate.uncertainty.unwrap_or_default();
                assert!(sum.0.is_finite(), "seed {seed}: {settings:?} {line:?}");
            }
        }
    }
}

#[test]
fn every_system_beats_a_coin_in_every_format() {
    for sizes in [&[1, 1][..], &[3, 3], &[2, 2, 2], &[1; 8]] {
        let history = World::new(7, 16, 1.0).history(500, sizes);
        for (system, rater) in every_rater() {
            let loss = log_loss(rater, &history);
            // The ladder's certainties cost it dearly when they miss.
            let bar = if system == System::Ladder { 0.69 } else { 0.64 };
            assert!(loss < bar, "{system} {sizes:?}: {loss}");
        }
    }
}
