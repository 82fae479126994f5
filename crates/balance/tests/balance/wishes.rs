//! Wishes: granted where they cost little, and in turn over an evening.

use evenmatch_balance::{Attendance, Lobby, Options, PlayerId, Points, Split, Wish};
use itertools::Itertools;

use crate::support::*;

fn wishing(players: &str, wishes: impl IntoIterator<Item = Wish>) -> Lobby {
    let mut lobby = lobby(&rules("plain"), players);
    lobby.wishes.extend(wishes);
    lobby
}

fn granted(split: &Split) -> Vec<bool> {
    split.wishes.iter().map(|outcome| outcome.granted).collect()
}

#[test]
fn a_free_wish_is_granted_under_every_seed() {
    let lobby = wishing("9, 9, 9, 9, 9, 9", [Wish::together(ids([1, 2])), Wish::apart(ids([2, 3]))]);
    for seed in 0..20 {
        let solution = solve(&rules("plain"), &lobby, &with(|options| options.seed = seed));
        assert_eq!(granted(&solution.splits[0]), [true, true]);
        assert_eq!(solution.wish_cost, Some(Points::ZERO));
    }
}

#[test]
fn a_cheap_wish_is_granted_and_a_dear_one_is_not() {
    let players = "30, 29.5, 20, 20, 10.5, 10";
    let cheap = solve(&rules("plain"), &wishing(players, [Wish::together(ids([1, 5]))]), &Options::default());
    assert_eq!(granted(&cheap.splits[0]), [true]);
    assert_eq!(
        (cheap.splits[0].cost, cheap.wish_cost, cheap.lower_bound),
        (points(1.0), Some(points(1.0)), Points::ZERO)
    );
    let dear = best(&rules("plain"), &wishing(players, [Wish::together(ids([1, 2]))]), &Options::default());
    assert_eq!((granted(&dear), dear.gap), (vec![false], Points::ZERO));
}

#[test]
fn a_returned_wish_counts_once_and_one_for_the_bench_not_at_all() {
    let wishes = [[2, 1], [1, 2], [3, 5]].map(|pair| Wish::together(ids(pair)));
    let mut lobby = wishing("9, 9, 9, 9, 9", wishes);
    lobby[PlayerId(4)].attendance = Attendance::MustSit;
    let split = best(&rules("plain"), &lobby, &Options::default());
    assert_eq!(split.wishes.iter().map(|outcome| &outcome.wish.players).collect_vec(), [&ids([2, 1])]);
}

#[test]
fn an_evening_gives_the_disappointed_their_turn() {
    // P1 cannot be with both, as P2 and P3 are kept apart.
    let mut lobby = wishing(
        "19, 18, 18, 15, 14, 12, 11, 9, 8, 6",
        [[2, 1], [3, 1]].map(|pair| Wish::together(ids(pair))),
    );
    lobby.apart.push(ids([2, 3]));
    for seed in 0..10 {
        let mut options = with(|options| options.seed = seed);
        let first = best(&rules("plain"), &lobby, &options);
        options.earlier.push(first.played(&lobby));
        let second = best(&rules("plain"), &lobby, &options);
        assert_eq!(granted(&second), granted(&first).into_iter().rev().collect_vec(), "seed {seed}");
        assert!(granted(&first).contains(&true));
    }
}

#[test]
fn wishes_never_add_up_to_an_unfair_game() {
    let friends = (1..=5).tuple_combinations().chain((6..=10).tuple_combinations());
    let lobby =
        wishing("16, 16, 16, 16, 16, 13, 13, 13, 13, 13", friends.map(|(a, b)| Wish::together(ids([a, b]))));
    let split = best(&rules("plain"), &lobby, &Options::default());
    assert!(!split.unfair && granted(&split).contains(&true));
}
