use evenmatch_balance::Points;
use evenmatch_league::cup::{Cup, Field, Forming, PickOrder, Refusal, choose_captains};
use evenmatch_league::{Fit, TeamId};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{cup, field, id, sketches};

fn unfairness(cup: &Cup, field: &Field) -> (usize, Points, Points) {
    let split = field.measure(&cup.sheets(field)).unwrap();
    (split.count(Fit::Autofill), split.gap, split.cost)
}

/// The best of all the ways in which the draft can be played out, a pick at a time.
fn fairest_by_playing(cup: &Cup, field: &Field) -> (usize, Points, Points) {
    let after = |player| {
        let mut cup = cup.clone();
        cup.pick(None, player).ok().map(|_| fairest_by_playing(&cup, field))
    };
    cup.free_players().into_iter().filter_map(after).min().unwrap_or_else(|| unfairness(cup, field))
}

#[test]
fn captains_pick_in_a_snake_or_by_turns_and_an_odd_player_goes_to_the_next_in_turn() {
    let turns = |order, teams, seats| {
        cup(Forming::Draft(order), teams, seats, seats).turns().iter().map(|team| team.0).join("")
    };
    assert_eq!(turns(PickOrder::Snake, 2, 10), "12211221");
    assert_eq!(turns(PickOrder::Alternate, 2, 10), "12121212");
    assert_eq!(turns(PickOrder::Snake, 3, 8), "12332");

    let mut draft = cup(Forming::Draft(PickOrder::Snake), 2, 4, 5);
    assert_eq!(draft.pick(Some(TeamId(2)), id(2)), Err(Refusal::OutOfTurn(TeamId(1))));
    assert_eq!(draft.pick(None, id(1)), Err(Refusal::Taken(id(1), TeamId(2))));
    assert_eq!(
        [2, 3, 4].map(|index| draft.pick(None, id(index))),
        [Ok(TeamId(1)), Ok(TeamId(2)), Err(Refusal::Formed)]
    );
}

#[test]
fn the_proposed_captains_are_alike_and_draft_even_teams_and_the_weaker_picks_first() {
    let field = field("plain", &[40, 21, 20, 14, 9, 2].map(|points| (points, Vec::new())));
    // 20 and 21 are closest, but whoever then got the 40 would win 62 to 44. With 9 and 14 it is 51 to 55.
    assert_eq!(choose_captains(&field, &[], 2, 6, PickOrder::Snake), [id(4), id(3)]);
    assert_eq!(choose_captains(&field, &[id(0)], 2, 6, PickOrder::Snake)[1], id(0));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_fairest_game_still_possible_is_the_best_that_any_picks_give_and_can_be_reached(
        rules in prop::sample::select(vec!["lol", "aram", "football"]),
        players in (10..=11_usize).prop_flat_map(sketches),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 4),
    ) {
        let field = field(rules, &players);
        let mut draft = cup(Forming::Draft(PickOrder::Snake), 2, 10, players.len());
        for pick in picks {
            draft.pick(None, *pick.get(&draft.free_players())).unwrap();
        }
        let fairest = draft.fairest_finish(&field).unwrap();
        let promised = (fairest.split.count(Fit::Autofill), fairest.split.gap, fairest.split.cost);
        prop_assert!(fairest.proved);
        prop_assert_eq!(promised, fairest_by_playing(&draft, &field));
        for turn in draft.turns() {
            let mut planned = fairest.sheets[turn.0 as usize - 1].seats.iter().map(|seat| seat.player);
            draft.pick(Some(turn), planned.find(|&player| draft.team_of(player).is_none()).unwrap()).unwrap();
        }
        prop_assert_eq!(unfairness(&draft, &field), promised);
    }

    #[test]
    fn a_large_draft_has_an_outlook_of_full_teams_that_keeps_its_picks(
        (rules, teams, seats) in prop::sample::select(vec![("lol", 4, 20), ("plain", 2, 21), ("football", 2, 19), ("football", 3, 20)]),
        players in sketches(21),
    ) {
        let field = field(rules, &players[..seats]);
        let mut draft = cup(Forming::Draft(PickOrder::Snake), teams, seats, seats);
        draft.pick(None, id(7)).unwrap();
        let fairest = draft.fairest_finish(&field).unwrap();
        for (team, sheet) in draft.teams.iter().zip(&fairest.sheets) {
            prop_assert_eq!(sheet.seats.len(), team.size);
            prop_assert!(team.players().all(|player| sheet.seats.iter().any(|seat| seat.player == player)));
        }
    }

    #[test]
    fn the_trade_on_offer_is_the_best_of_those_that_narrow_the_gap(players in sketches(10)) {
        let field = field("lol", &players);
        let mut draft = cup(Forming::Draft(PickOrder::Alternate), 2, 10, 10);
        for index in 2..10 {
            draft.pick(None, id(index)).unwrap();
        }
        let gap = |cup: &Cup| field.measure(&cup.sheets(&field)).unwrap().gap;
        let traded = |players| {
            let mut after = draft.clone();
            after.trade(players).ok().map(|()| after)
        };
        let trades = (0..10).map(id).array_combinations().filter_map(traded).filter(|after| gap(after) < gap(&draft));
        let best = trades.map(|after| unfairness(&after, &field)).min().filter(|&best| best < unfairness(&draft, &field));
        let offered = draft.best_trade(&field).map(|trade| unfairness(&traded(trade.players).unwrap(), &field));
        prop_assert_eq!(offered, best);
    }
}
