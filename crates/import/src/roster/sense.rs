//! Whether a roster makes sense as a whole, though each of its lines could be read.

use evenmatch_balance::{Points, Rules};
use itertools::Itertools;

use super::draft::Draft;
use super::{Level, Note, Problem};
use crate::cell::first_unclear_point;
use crate::name;

/// A number is a lone one where this many times as many players have tiers.
const TIERS_PER_NUMBER: usize = 3;
/// Names end in such numbers, and no ladder has more divisions.
const SMALL_NUMBER: f64 = 9.0;
/// Ratings above this are on a scale that starts nowhere near zero.
const LARGE_RATING: f64 = 500.0;
/// How far from the median a rating on such a scale can be.
const WIDEST_RATIO: f64 = 10.0;

/// Makes faults of what is probably misread, and notes of what may be.
pub(super) fn question(players: &mut [Draft], counts_down: bool, rules: &Rules) -> Vec<Note> {
    let unlike = unlike(players, rules);
    let names = players.iter().map(|draft| draft.name.as_str());
    let ends_in_a_digit = |draft: &Draft| draft.name.ends_with(char::is_numeric) && !draft.name.contains('#');
    let stems = names.clone().map(|name| name.trim_end_matches(char::is_numeric));
    let hide_ratings = players.iter().all(|draft| ends_in_a_digit(draft) && !draft.details.has_level())
        && stems.unique().count() > 2;
    let has_tiers = players.iter().any(|draft| draft.details.has_named_tier());
    let numbered = if hide_ratings { names.clone().next() } else { name::first_if_numbered(names) };
    let numbered = numbered.filter(|_| !has_tiers).map(|name| Note::NumberedNames { name: name.to_owned() });
    let point = first_unclear_point(players.iter().map(|draft| draft.details.current_text.as_str()));
    let point = point.map(|text| Note::UnclearPoint { text: text.to_owned() });
    let unlike = (!unlike.is_empty()).then_some(Note::Unlike { players: unlike });
    let texts =
        || players.iter().map(|draft| draft.details.current_text.as_str()).filter(|text| !text.is_empty());
    let says_class =
        players.iter().any(|draft| ["1티어", "1등급"].iter().any(|best| draft.source.contains(best)));
    let are_places = (counts_down || says_class)
        && texts().contains(&"1")
        && texts().all(|text| text.parse::<u16>().is_ok());
    let are_grades =
        texts().unique().count() > 2 && texts().all(|text| ["S", "B", "C", "D", "E"].contains(&text));
    [
        numbered,
        point,
        unlike,
        are_places.then_some(Note::LowestIsOne),
        are_grades.then_some(Note::LettersAsTiers),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The players whose number fits badly among the others. Where it hardly fits at all, that is their fault.
fn unlike(players: &mut [Draft], rules: &Rules) -> Vec<(String, Points)> {
    let number = |draft: &Draft| match draft.details.current? {
        Some(Level { points, rank: None }) => Some(points),
        _ => None,
    };
    let numbers = players.iter().filter_map(number).sorted().collect_vec();
    let Some(median) = numbers.get(numbers.len() / 2).map(|median| median.to_f64()) else {
        return Vec::new();
    };
    // "Unranked" is said on any scale, and so shows none.
    let is_on_the_ladder = |draft: &&Draft| {
        let details = &draft.details;
        let standings = [details.current, details.peak].into_iter().flatten().flatten();
        standings.chain(details.role_levels.values().copied()).any(|level| level.rank.is_some())
    };
    let tiers = players.iter().filter(is_on_the_ladder).count();
    let is_among_tiers = tiers >= TIERS_PER_NUMBER * numbers.len();
    let top = rules.tiers().iter().flat_map(|tier| &tier.points).max().map_or(0.0, |top| top.to_f64());
    let mut unlike = Vec::new();
    for draft in players {
        let text = &draft.details.current_text;
        // A unit, or a fraction, shows that points were meant.
        let Some(points) = number(draft).filter(|_| text.chars().all(char::is_numeric)) else { continue };
        let value = points.to_f64();
        if is_among_tiers && (draft.is_spaced && value <= SMALL_NUMBER || value > 2.0 * top) {
            draft.details.problems.push(Problem::LoneNumber { text: text.clone() });
        } else if is_among_tiers
            || median > LARGE_RATING && !(1.0 / WIDEST_RATIO..WIDEST_RATIO).contains(&(value / median))
        {
            unlike.push((draft.name.clone(), points));
        }
    }
    unlike
}
