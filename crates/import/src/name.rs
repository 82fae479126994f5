//! Names as they are stored, and as they are compared.

use compact_str::CompactString;
use itertools::Itertools;
use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;

/// The most characters in a player's name.
pub const MAX_NAME_CHARS: usize = 64;
/// How many names or words are weighed as what a slip was meant for.
const CANDIDATES_COMPARED: usize = 12;

/// Trims, composes Hangul, drops invisible marks and makes every odd space a plain one. Tabs and
/// line breaks stay.
pub fn tidy(text: &str) -> String {
    if is_plain(text) {
        return text.trim().to_owned();
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let spaced = visible.map(|c| if c.is_whitespace() && !matches!(c, '\t' | '\n') { ' ' } else { c });
    spaced.nfc().collect::<String>().trim().to_owned()
}

/// Whether it has only printable ASCII and whole Hangul syllables, which no normalisation changes.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        || text.chars().all(|c| matches!(c, ' '..='~' | '가'..='힣'))
}

/// Control characters, direction marks (the game client wraps names in them) and zero-width
/// spaces. The zero-width joiner stays, as emoji need it.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n'))
        || matches!(c, '\u{AD}' | '\u{200B}' | '\u{200C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// A name as it is stored and shown: tidy, on one line, and `name#tag` with no space around `#`.
pub fn clean(name: &str) -> String {
    if is_plain(name) && !name.contains(' ') {
        return name.to_owned();
    }
    let name = tidy(name).split_whitespace().join(" ").replace('＃', "#");
    name.replace(" #", "#").replace("# ", "#")
}

/// Text as a message quotes it: on one line, and cut off after `chars` characters.
pub fn shortened(text: &str, chars: usize) -> String {
    let cut = text.chars().nth(chars).map(|_| '…');
    text.chars().take(chars).map(|c| if c.is_control() { ' ' } else { c }).chain(cut).collect()
}

/// What two spellings of one name or word have in common. Like Riot IDs, it ignores case and spaces.
pub fn key(name: &str) -> String {
    short_key(name).into()
}

/// The same for a look-up. Nearly every word fits in it without an allocation.
pub(crate) fn short_key(name: &str) -> CompactString {
    let mut key = CompactString::default();
    push_key(&mut key, name);
    key
}

/// Adds the [`key`] of `name` to the end of `keys`.
pub(crate) fn push_key(keys: &mut CompactString, name: &str) {
    if name.bytes().all(|byte| byte.is_ascii_graphic()) {
        let start = keys.len();
        keys.push_str(name);
        keys.as_mut_str()[start..].make_ascii_lowercase();
    } else if name.is_ascii() || is_plain(name) {
        keys.extend(name.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()));
    } else {
        keys.extend(
            name.nfkc().filter(|&c| !c.is_whitespace() && !is_invisible(c)).flat_map(char::to_lowercase),
        );
    }
}

/// The indices of the names that `wanted` can mean: itself or, failing that, itself with any tag.
pub fn find<'a>(wanted: &str, names: impl Iterator<Item = &'a str>) -> Vec<usize> {
    let (wanted, keys) = (key(wanted), names.map(key).collect_vec());
    let exact = keys.iter().positions(|key| *key == wanted).collect_vec();
    let untagged = |key: &String| key.rsplit_once('#').is_some_and(|(name, _)| name == wanted);
    if exact.is_empty() { keys.iter().positions(untagged).collect() } else { exact }
}

/// The candidate that `typed` is most likely a slip for, if any is close.
///
/// Hangul is compared letter by letter, not by syllable, so that 골두 is near 골드.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = letters(typed);
    // Counting letters is quick, and leaves few candidates for the edit distance, which is not.
    let spelt = candidates.into_iter().enumerate().filter_map(|(place, candidate)| {
        let spelling = letters(candidate);
        let longest = spelling.len().max(typed.len());
        let strays = longest - shared_letters(&typed, &spelling);
        (5 * strays <= 2 * longest).then_some((strays, place, spelling, candidate))
    });
    let likeness = spelt.k_smallest(CANDIDATES_COMPARED).map(|(_, place, spelling, candidate)| {
        let edits = strsim::generic_damerau_levenshtein(&typed, &spelling);
        (1.0 - edits as f64 / spelling.len().max(typed.len()).max(1) as f64, place, candidate)
    });
    let close = likeness.filter(|(likeness, ..)| *likeness >= 0.6);
    close.min_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1))).map(|(.., candidate)| candidate)
}

type Letters = SmallVec<[char; 24]>;

fn letters(text: &str) -> Letters {
    let (key, most) = (short_key(text), 3 * MAX_NAME_CHARS);
    if key.is_ascii() { key.chars().take(most).collect() } else { key.chars().nfd().take(most).collect() }
}

/// How many letters two words have in common, in any order.
fn shared_letters(one: &[char], other: &[char]) -> usize {
    let mut unmatched = Letters::from_slice(one);
    for letter in other {
        if let Some(at) = unmatched.iter().position(|own| own == letter) {
            unmatched.swap_remove(at);
        }
    }
    one.len() - unmatched.len()
}

/// The first name that ends in a number of its own, if most do: the number may then be a rating or a score.
/// `Player 1` to `Player 9` are only counted.
pub(crate) fn first_if_numbered<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let stem = |name: &'a str| {
        let end = name.trim_end_matches([')', '*', '점']);
        let start = end.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ','));
        let has_number = end[start.len()..].contains(char::is_numeric) && !name.contains('#');
        start.strip_suffix([' ', '-', '(', ':']).filter(|_| has_number)
    };
    let mut numbered = names.clone().filter(|name| stem(name).is_some());
    let has_stems = numbered.clone().filter_map(stem).unique().nth(2).is_some();
    (has_stems && 2 * numbered.clone().count() > names.count()).then(|| numbered.next())?
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn plain_text_needs_no_normalising(text in "[ -~가-힣]{0,12}") {
        // The mark is dropped, but only on the way that normalises.
        let marked = format!("{text}\u{200B}");
        assert_eq!([tidy(&text), clean(&text), key(&text)], [tidy(&marked), clean(&marked), key(&marked)]);
    }
}
