//! The table's words, which every door shows alike.

use evenmatch_league::{Game, Movement, Outcome, Ranking};
use evenmatch_words::{Catalog, Lang, catalog, say};

static WORDS: Catalog = catalog!("table");

/// What a table's figures are called.
pub fn measure_name(ranking: Ranking, lang: Lang) -> String {
    let id = match ranking {
        Ranking::Points => "measure-points",
        Ranking::Rating => "measure-rating",
        Ranking::Wins => "measure-wins",
        Ranking::ThreeOneZero => "measure-3-1-0",
    };
    say!(WORDS, lang, id)
}

/// A season's name or, for none, the words for all time.
pub fn period_name(season: Option<&str>, lang: Lang) -> String {
    season.map_or_else(|| say!(WORDS, lang, "all-time"), str::to_owned)
}

/// A change with its sign, which nothing has.
pub fn signed_points(change: i64) -> String {
    if change == 0 { "0".to_owned() } else { format!("{change:+}") }
}

/// One line whose parts add up to a change, for a player of the team at `side`.
pub(crate) fn reason(movement: Movement, game: &Game, side: usize, outcome: Outcome, lang: Lang) -> String {
    let points = signed_points(movement.points.gain() - movement.pull);
    let result = match (game.teams.len(), outcome) {
        (teams @ 3.., _) => say!(WORDS, lang, "for-place", place = game.teams[side].rank, teams, points),
        (_, Outcome::Win) => say!(WORDS, lang, "for-win", points),
        (_, Outcome::Draw) => say!(WORDS, lang, "for-draw", points),
        (_, Outcome::Loss) => say!(WORDS, lang, "for-loss", points),
    };
    match movement.pull {
        0 => result,
        pull @ 1.. => say!(WORDS, lang, "rating-above", result, pull = signed_points(pull)),
        pull => say!(WORDS, lang, "rating-below", result, pull = signed_points(pull)),
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
