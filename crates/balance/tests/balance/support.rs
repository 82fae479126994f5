//! Short ways to write lobbies and read outcomes.

use evenmatch_balance::{
    Listing, Lobby, NoSplit, Options, Outcome, Player, PlayerId, Points, Rules, Solution, Split, balance,
};
use itertools::Itertools;

pub(crate) fn rules(name: &str) -> Rules {
    Rules::builtin(name).unwrap()
}

pub(crate) fn points(value: f64) -> Points {
    Points::new(value).unwrap()
}

/// Players called P1, P2 and so on, from points and role ids: `"21 top bot, 25 jungle"`.
pub(crate) fn lobby(rules: &Rules, players: &str) -> Lobby {
    Lobby::new((1..).zip(players.split(',')).map(|(number, player)| {
        let mut words = player.split_whitespace();
        let points = points(words.next().unwrap().parse().unwrap());
        Player::new(format!("P{number}"), points).with_roles(words.map(|role| rules.role_id(role).unwrap()))
    }))
}

/// The ids of players by their numbers.
pub(crate) fn ids<const N: usize>(numbers: [usize; N]) -> Vec<PlayerId> {
    numbers.map(|number| PlayerId(number - 1)).to_vec()
}

/// Ten players with three duos, whose answers under `lol-strict` were worked out independently.
pub(crate) fn members(rules: &Rules) -> Lobby {
    let mut members = lobby(
        rules,
        "21 top bot, 25 jungle bot top, 18 mid jungle support top, 7 bot, 7 support, 19 top jungle support, \
         14 jungle support mid top, 11 mid support, 14 bot mid, 5 support mid",
    );
    members.parties = vec![ids([3, 4]), ids([6, 9]), ids([7, 10])];
    members
}

pub(crate) fn with(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub(crate) fn all() -> Options {
    with(|options| options.listing = Listing::All)
}

#[track_caller]
pub(crate) fn solve(rules: &Rules, lobby: &Lobby, options: &Options) -> Solution {
    match balance(rules, lobby, options).unwrap() {
        Outcome::Balanced(solution) => solution,
        Outcome::NoSplit(no_split) => panic!("{:?}", no_split.conflict),
    }
}

#[track_caller]
pub(crate) fn best(rules: &Rules, lobby: &Lobby, options: &Options) -> Split {
    solve(rules, lobby, options).splits.remove(0)
}

#[track_caller]
pub(crate) fn refused(rules: &Rules, lobby: &Lobby, options: &Options) -> NoSplit {
    match balance(rules, lobby, options).unwrap() {
        Outcome::Balanced(solution) => panic!("{:?}", solution.splits[0]),
        Outcome::NoSplit(no_split) => no_split,
    }
}

/// Who plays with whom, by player number, whatever the sides and roles.
pub(crate) fn teams(split: &Split) -> Vec<Vec<usize>> {
    split
        .teams
        .iter()
        .map(|team| team.seats.iter().map(|seat| seat.player.0 + 1).sorted().collect())
        .sorted()
        .collect()
}

pub(crate) fn side_of(split: &Split, number: usize) -> usize {
    split.find(PlayerId(number - 1)).unwrap().0
}
