//! Fearless picks: a champion that either team has played is gone for the rest of the series.

use std::collections::HashMap;

use itertools::Itertools;

use crate::{Game, PlayerId};

/// A champion that a game has used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsedChampion {
    /// Its name, as it is stored.
    pub champion: String,
    /// Who played it. One that was entered by hand has nobody.
    pub player: Option<PlayerId>,
    /// The earlier game that had used it already, counted from 0.
    pub repeats: Option<usize>,
}

/// The champions that each of these games has used, in the same order.
///
/// `by_hand` has those that were typed in for each game, and may go on to one that has no result yet. They
/// only fill in for a scoreboard: once every seat of a game has its champion, they no longer count.
pub fn champions_used(games: &[&Game], by_hand: &[Vec<String>]) -> Vec<Vec<UsedChampion>> {
    let mut first_games = HashMap::new();
    let of_game = |index: usize| {
        let seats = || games.get(index).into_iter().flat_map(|game| game.seats());
        let known = seats().filter_map(|seat| Some((seat.champion()?, Some(seat.player)))).collect_vec();
        let is_complete = !known.is_empty() && known.len() == seats().count();
        let typed = by_hand.get(index).filter(|_| !is_complete).into_iter().flatten();
        let all = known.into_iter().chain(typed.map(|champion| (champion.as_str(), None)));
        let used = |(champion, player): (&str, Option<PlayerId>)| {
            let first = *first_games.entry(champion.to_lowercase()).or_insert(index);
            UsedChampion { champion: champion.to_owned(), player, repeats: (first < index).then_some(first) }
        };
        all.unique_by(|(champion, _)| champion.to_lowercase()).map(used).collect()
    };
    (0..games.len().max(by_hand.len())).map(of_game).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Performance, Seat, Source, Team};

    fn duel(champions: [Option<&str>; 2]) -> Game {
        let team = |(id, champion): (u32, Option<&str>)| {
            let line = Performance { champion: champion.map(str::to_owned), ..Performance::default() };
            Team::new(id, vec![Seat { performance: Some(line.into()), ..Seat::new(PlayerId(id), None) }])
        };
        Game::new(0, Source::Entered, (1..).zip(champions).map(team).collect())
    }

    #[test]
    fn typed_champions_fill_in_for_a_scoreboard_and_a_repeat_names_its_first_game() {
        let games = [duel([Some("Ahri"), Some("Ahri")]), duel([Some("Zed"), None])];
        let by_hand = [vec!["Slip"], vec!["zed", "Ahri"], vec!["Zed", "Lux"]];
        let by_hand = by_hand.map(|names| names.into_iter().map(str::to_owned).collect());
        let used = champions_used(&games.each_ref(), &by_hand);
        let used =
            used.iter().map(|game| game.iter().map(|used| (&*used.champion, used.repeats)).collect_vec());
        assert_eq!(
            used.collect_vec(),
            [
                vec![("Ahri", None)],
                vec![("Zed", None), ("Ahri", Some(0))],
                vec![("Zed", Some(1)), ("Lux", None)]
            ]
        );
    }
}
