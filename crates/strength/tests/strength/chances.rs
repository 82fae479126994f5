use evenmatch_balance::{Lobby, Options, Player, balance};
use evenmatch_strength::{Casting, Game, Learner, PlayerId, Seat, Team};

use crate::support::{
    Luck, basis, changed, forecasts, log_loss, lol, replay, seat, spread, strength, with_kills,
};

#[test]
fn strangers_have_even_chances() {
    let rules = lol();
    for count in [2, 4] {
        let game = Game::new((0..count).map(|team| Team::new(team, [seat(team.into())]))).unwrap();
        let chances = Learner::default().record(&basis(&rules), &game).chances;
        assert_eq!(chances, vec![1.0 / f64::from(count); count as usize]);
    }
}

#[test]
fn coin_flips_end_at_even_chances_whatever_the_scoreboards_say() {
    let games = Luck::new(1).games(20, 1000, |_| 0.0, with_kills);
    let forecasts = forecasts(&lol(), &games);
    assert!(log_loss(&forecasts) < 2f64.ln() + 0.005, "{}", log_loss(&forecasts));
    let boldness = forecasts[500..].iter().map(|(chance, _)| (chance - 0.5).abs()).sum::<f64>() / 500.0;
    assert!(boldness < 0.02, "{boldness}");
}

#[test]
fn favourites_win_as_often_as_promised() {
    let histories =
        (0..30).map(|seed| Luck::new(seed).games(20, 150, |player| 0.5 * spread(player), with_kills));
    let all: Vec<_> = histories.flat_map(|games| forecasts(&lol(), &games)).collect();
    let promised = all.iter().map(|(chance, _)| chance.max(1.0 - chance)).sum::<f64>() / all.len() as f64;
    let won = all.iter().filter(|&&(chance, won)| (chance >= 0.5) == won).count() as f64 / all.len() as f64;
    assert!(promised > 0.6 && (promised - won).abs() < 0.03, "{promised} against {won}");
}

#[test]
fn nothing_of_a_game_reaches_its_own_forecast() {
    let (rules, games) = (lol(), Luck::new(2).games(20, 30, spread, with_kills));
    let learner = replay(&rules, &games[..29]);
    let other = changed(&games[29..], |team| {
        team.rank = 3 - team.rank;
        team.score = Some(team.rank.into());
        team.seats[0].statistics = vec![("kills", 99.0)];
    });
    let [own, other] = [&games[29], &other[0]].map(|game| learner.clone().record(&basis(&rules), game));
    assert_eq!(own, other);
}

#[test]
fn a_forecast_has_the_balancer_s_own_figures() {
    let rules = lol();
    let (basis, roles) = (basis(&rules), rules.role_ids().collect::<Vec<_>>());
    let player = |index: usize| {
        Player::new(index.to_string(), (8 + 2 * index as i16).into()).with_roles([roles[index % 4], roles[4]])
    };
    let players: Vec<_> = (0..10).map(player).collect();
    let mut learner = Learner::default();
    for round in 0..20 {
        let entrants =
            (0..).zip(&players).map(|(id, own)| learner.entrant(&basis, PlayerId(id), own, own.clone()));
        let lobby = Lobby::new(entrants);
        assert_eq!(lobby.players == players, round == 0);
        let outcome = balance(&rules, &lobby, &Options::default()).unwrap();
        let teams = &outcome.splits()[0].teams;
        let seat = |own: &evenmatch_balance::Seat| {
            let player = &players[own.player.0];
            let mut seat = Seat::new(PlayerId(own.player.0 as u64), player);
            seat.casting = own.role.map(|role| Casting::of(player, role));
            seat.statistics = vec![("kills", ((own.player.0 + round) % 7) as f64)];
            seat
        };
        let game =
            Game::new((1..).zip(teams).map(|(rank, team)| Team::new(rank, team.seats.iter().map(seat))));
        let shown = learner.odds(&basis).chance([0, 1].map(|side| (teams[side].strength, 5)));
        let forecast = learner.record(&basis, &game.unwrap());
        for (team, strengths) in teams.iter().zip(forecast.strengths) {
            assert_eq!(team.seats.iter().map(|seat| seat.strength).collect::<Vec<_>>(), strengths);
        }
        assert!((forecast.chances[0] - shown).abs() < 1e-12);
    }
}

#[test]
fn a_wide_margin_says_more_than_a_narrow_one_whichever_score_wins() {
    let rules = lol();
    let strengths = |score: fn(f64) -> f64| {
        let duel = |winner, loser, goals| {
            let mut teams = [Team::new(1, [seat(winner)]), Team::new(2, [seat(loser)])];
            teams[0].score = Some(score(10.0));
            teams[1].score = Some(score(goals));
            Game::new(teams).unwrap()
        };
        let learner = replay(&rules, &[duel(0, 1, 5.0), duel(2, 3, 9.0), duel(4, 5, 0.0)]);
        [2, 4].map(|player| strength(&learner, &rules, player).results)
    };
    let [narrow, wide] = strengths(|goals| goals);
    assert!(0.0 < narrow && 1.5 * narrow < wide, "{narrow} and {wide}");
    assert_eq!(strengths(|goals| 72.0 - goals), [narrow, wide]);
}

#[test]
fn the_worth_of_an_extra_player_is_learned() {
    let rules = lol();
    let chance_of_three_against_two = |wins_in_ten: u64| {
        let game = |index: u64| {
            let team = |places: std::ops::Range<u64>| places.map(move |place| seat((index * 3 + place) % 11));
            let rank = if index % 10 < wins_in_ten { 0 } else { 2 };
            Game::new([Team::new(rank, team(0..3)), Team::new(1, team(3..5))]).unwrap()
        };
        replay(&rules, &(0..220).map(game).collect::<Vec<_>>()).forecast(&basis(&rules), &game(0)).chances[0]
    };
    assert!((chance_of_three_against_two(5) - 0.5).abs() < 0.05);
    assert!((chance_of_three_against_two(8) - 0.8).abs() < 0.05);
}
