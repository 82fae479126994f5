//! Names as they are stored, and as they are compared.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// The most characters in a player's name.
pub const MAX_NAME_CHARS: usize = 64;

/// Trims, composes Hangul, drops invisible marks and makes every odd space a plain one. Tabs and
/// line breaks stay.
pub fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.trim().to_owned();
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let spaced = visible.map(|c| if c.is_whitespace() && !matches!(c, '\t' | '\n') { ' ' } else { c });
    spaced.nfc().collect::<String>().trim().to_owned()
}

/// Control characters, direction marks (the game client wraps names in them) and zero-width
/// spaces. The zero-width joiner stays, as emoji need it.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n'))
        || matches!(c, '\u{AD}' | '\u{200B}' | '\u{200C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// A name as it is stored and shown: tidy, on one line, and `name#tag` with no space around `#`.
pub fn clean(name: &str) -> String {
    let name = tidy(name).split_whitespace().join(" ").replace('＃', "#");
    name.replace(" #", "#").replace("# ", "#")
}

/// What two spellings of one name or word have in common. Like Riot IDs, it ignores case and spaces.
pub fn key(name: &str) -> String {
    if name.is_ascii() {
        return name.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect();
    }
    name.nfkc().filter(|&c| !c.is_whitespace() && !is_invisible(c)).flat_map(char::to_lowercase).collect()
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
    let letters = |text: &str| key(text).nfd().take(3 * MAX_NAME_CHARS).collect::<String>();
    let typed = letters(typed);
    let likeness =
        |candidate| (strsim::normalized_damerau_levenshtein(&typed, &letters(candidate)), candidate);
    let close = candidates.into_iter().map(likeness).filter(|(likeness, _)| *likeness >= 0.6);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, candidate)| candidate)
}
