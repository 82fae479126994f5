use evenmatch_balance::{Points, RoleId};
use evenmatch_league::cup::{Cup, Field, Forming, Price, Refusal};
use evenmatch_league::{Fit, PlayerId, TeamId};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{Sketch, cup, field, id, sketches};

const STEP: i16 = 5;

fn auction(field: &Field, teams: usize, seats: usize, players: usize, budget: i16) -> Cup {
    let mut cup = cup(Forming::Auction { step: STEP.into(), budget: budget.into() }, teams, seats, players);
    let prices = Price::shares(field, seats, f64::from(budget) * teams as f64, STEP.into());
    for (entrant, price) in cup.entrants.iter_mut().zip(prices) {
        entrant.price = price;
    }
    cup.set_budgets();
    cup
}

fn autofills(cup: &Cup, field: &Field) -> usize {
    cup.sheets(field).iter().flat_map(|sheet| &sheet.seats).filter(|seat| seat.fit == Fit::Autofill).count()
}

/// The fewest autofills that teams of five with these captains can have, found without the code under test.
fn fewest_autofills(field: &Field, teams: usize, players: usize) -> usize {
    fn seat(
        field: &Field,
        player: PlayerId,
        seats: &[RoleId],
        holders: &mut [Option<PlayerId>],
        tried: &mut [bool],
    ) -> bool {
        (0..seats.len()).any(|place| {
            if field.player(player).fit(seats[place]) == Fit::Autofill
                || std::mem::replace(&mut tried[place], true)
            {
                return false;
            }
            let is_free = holders[place].is_none_or(|holder| seat(field, holder, seats, holders, tried));
            if is_free {
                holders[place] = Some(player);
            }
            is_free
        })
    }
    // Whatever roles the captains get, each team can have one of them, so teams need not be told apart.
    let seats = field.rules().role_ids().cycle().take(5 * teams).collect_vec();
    let mut holders = vec![None; seats.len()];
    seats.len()
        - (0..players)
            .filter(|&index| seat(field, id(index), &seats, &mut holders, &mut vec![false; seats.len()]))
            .count()
}

#[derive(Clone, Debug)]
enum Deed {
    Bid(usize, i16),
    AllIn(usize),
    Aloud(usize, i16),
    Sell,
    Pass,
    Call(usize),
    Undo,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let deed = prop_oneof![
        4 => (0..32_usize, 0..400_i16).prop_map(|(team, amount)| Deed::Bid(team, amount)),
        1 => (0..32_usize).prop_map(Deed::AllIn),
        2 => (0..32_usize, 0..400_i16).prop_map(|(team, amount)| Deed::Aloud(team, amount)),
        3 => Just(Deed::Sell),
        3 => Just(Deed::Pass),
        1 => (0..99_usize).prop_map(Deed::Call),
        1 => Just(Deed::Undo),
    ];
    prop::collection::vec(deed, 0..120)
}

/// A game, its teams, their seats in all, and the players.
fn fields() -> impl Strategy<Value = (&'static str, usize, usize, Vec<Sketch>)> {
    let shapes = prop_oneof![
        3 => (2..=6_usize, 0..4_usize).prop_map(|(teams, spare)| ("lol", teams, 5 * teams, spare)),
        1 => (2..=5_usize, 5..20_usize, 0..3_usize).prop_map(|(teams, seats, spare)| ("plain", teams, seats, spare)),
        1 => (2..=3_usize, 15..22_usize).prop_map(|(teams, seats)| ("football", teams, seats, 0)),
    ];
    shapes.prop_flat_map(|(rules, teams, seats, spare)| {
        (Just(rules), Just(teams), Just(seats), sketches(seats + spare))
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn whatever_the_captains_do_an_auction_ends_in_full_teams_within_their_budgets(
        (rules, teams, seats, players) in fields(), budget in 60..1000_i16, deeds in deeds(),
    ) {
        let field = field(rules, &players);
        let opening = auction(&field, teams, seats, players.len(), budget);
        let mut cup = opening.clone();
        for deed in deeds {
            let before = cup.clone();
            let team = |index: usize| &before.teams[index % teams];
            let done = match deed {
                Deed::Bid(index, amount) => cup.bid(team(index).id, amount.into(), &field),
                Deed::AllIn(index) => cup.bid(team(index).id, before.purse(team(index)).unwrap().most, &field),
                Deed::Aloud(index, amount) => cup.sell(Some((team(index).id, amount.into())), &field),
                Deed::Sell => cup.sell(None, &field),
                Deed::Pass => cup.pass(&field).map(drop),
                Deed::Call(index) => cup.call(id(index % players.len())),
                Deed::Undo => cup.undo(),
            };
            prop_assert!(done.is_ok() || cup == before);
        }
        // From here on nobody bids at all.
        for _ in 0..=2 * players.len() {
            if cup.lot().is_ok() {
                cup.sell(None, &field).or_else(|_| cup.pass(&field).map(drop)).unwrap();
            }
        }
        prop_assert!(cup.is_formed() && cup.is_sound(|_| true));
        prop_assert_eq!(cup.teams.iter().map(|team| team.seats.len()).sum::<usize>(), seats);
        prop_assert!(cup.teams.iter().all(|team| cup.purse(team).unwrap().left >= Points::ZERO));
        prop_assert!(field.measure(&cup.sheets(&field)).is_some());
        if rules == "lol" {
            prop_assert_eq!(autofills(&cup, &field), fewest_autofills(&field, teams, players.len()));
        }
        while cup.undo().is_ok() {}
        prop_assert_eq!(cup, opening);
    }
}

#[test]
fn a_bid_is_refused_that_would_take_another_teams_last_support() {
    let roles = [0, 0, 4, 4, 1, 1, 2, 2, 3, 3];
    let field = field("lol", &roles.map(|role| (10, vec![role])));
    let mut cup = auction(&field, 2, 10, 10, 1000);
    cup.sell(Some((TeamId(1), 5.into())), &field).unwrap();
    assert_eq!(cup.bid(TeamId(1), 5.into(), &field), Err(Refusal::RolesUnfilled(TeamId(1), id(3))));
    assert_eq!(cup.bid(TeamId(2), 786.into(), &field), Err(Refusal::BidTooHigh(TeamId(2), 785.into())));
    cup.bid(TeamId(2), 785.into(), &field).unwrap();
}

#[test]
fn an_unsold_player_comes_round_again_and_is_then_given_to_the_richest_team() {
    let field = field("plain", &[30, 10, 20, 20].map(|points| (points, Vec::new())));
    let mut cup = auction(&field, 2, 4, 4, 1000);
    assert_eq!([cup.pass(&field), cup.pass(&field)], [Ok(None); 2]);
    assert!(cup.lot().is_ok_and(|lot| lot.player == id(2) && lot.is_last_call));
    assert_eq!([cup.pass(&field), cup.pass(&field)], [Ok(Some(TeamId(2))), Ok(Some(TeamId(1)))]);
}

#[test]
fn a_stronger_captain_has_less_to_spend_whatever_the_scale_of_the_ratings() {
    let budgets = |base: i16| {
        let field = field("plain", &[30, 10, 20, 25, 15, 20].map(|points| (base + points, Vec::new())));
        auction(&field, 2, 6, 6, 1000).teams.iter().map(|team| team.budget.to_f64()).collect_vec()
    };
    assert_eq!(budgets(0), [340.0, 995.0]);
    assert_eq!(budgets(1500), budgets(0));
}
