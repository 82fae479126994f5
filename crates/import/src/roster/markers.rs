//! What chat programs and lists put in front of a line: who sent it, and its number.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::vocabulary::{Vocabulary, Word};
use crate::name;

/// How KakaoTalk (desktop, phone and export), Discord and WhatsApp start a copied message. The sender is captured.
static MESSAGE_START: LazyLock<Regex> = LazyLock::new(|| {
    let time = r"(?:(?:오전|오후|AM|PM) ?)?\d{1,2}:\d{2}(?::\d{2})?(?: ?[AaPp][Mm])?";
    let date =
        r"(?:\d{4}(?:[./-]|년) ?\d{1,2}(?:[./-]|월) ?\d{1,2}[.일]?|[A-Z][a-z]+ \d{1,2}, \d{4},?(?: at)?)";
    let forms = [
        format!(r"\[(.+?)\] ?\[{time}\]"),
        format!(r"(?:{date} )?{time}, (.+?) :"),
        format!(r#"{date} {time},"(.+?)",""#),
        format!(r"\[(?:[\d./]+,? )?{time}\] ?(.+?):"),
        format!(r"[\d./]+,? {time} - (.+?):"),
        format!(r"(.+?) — .*{time}$"),
    ];
    Regex::new(&format!("^(?:{}) *", forms.join("|"))).expect("the pattern is fixed and valid")
});

/// The sender and the text, if the line starts a chat message.
pub(super) fn message(line: &str) -> Option<(&str, &str)> {
    let has_a_time = line
        .as_bytes()
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && three[1] == b':' && three[2].is_ascii_digit());
    let found = has_a_time.then(|| MESSAGE_START.captures(line))??;
    let (start, text) = line.split_at(found.get(0)?.end());
    let text = if start.ends_with('"') { text.trim_end_matches('"') } else { text };
    Some((found.iter().skip(1).flatten().next()?.as_str(), text))
}

/// The list number and the rest, for `1.`, `1)`, `(1)`, `1번`, `①` and `1️⃣`.
///
/// `expected` settles `3.800`, which is either the third player or one called 3.800.
pub(super) fn numbered(line: &str, expected: u32) -> Option<(u32, &str)> {
    let first = line.chars().next()?;
    if matches!(first, '①'..='⑳' | '🔟') {
        let number = name::key(&first.to_string()).parse().unwrap_or(10);
        return Some((number, line[first.len_utf8()..].trim_start_matches(['.', ' '])));
    }
    let (number, rest) = leading_number(line.trim_start_matches(['(', '[']))?;
    let after_counter =
        rest.strip_prefix('번').filter(|rest| rest.is_empty() || rest.starts_with([' ', '.', ')', ':']));
    let after_keycap = rest.trim_start_matches('\u{FE0F}').strip_prefix('\u{20E3}');
    let rest = match after_counter.or(after_keycap) {
        Some(rest) => rest.trim_start_matches(['.', ')', ':']),
        None => rest.trim_start_matches(' ').strip_prefix(['.', ')', ']', '．'])?,
    };
    (number == expected || !rest.starts_with(|c: char| c.is_ascii_digit()))
        .then_some((number, rest.trim_start()))
}

/// Whether the line starts with `대기:`, `대기 1.` or `(대기)`, and the line without that.
pub(super) fn waiting<'a>(line: &'a str, vocabulary: &Vocabulary<'_>) -> (bool, &'a str) {
    let inside = line.trim_start_matches(['(', '[']);
    let (word, rest) = inside.split_at(inside.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let rest = rest.trim_start();
    let after =
        rest.strip_prefix([':', ')', ']']).or_else(|| Some(numbered(rest, u32::MAX)?.1)).map(str::trim_start);
    match after.filter(|after| !after.is_empty() && vocabulary.word(word) == Some(Word::Reserve)) {
        Some(after) => (true, after),
        None => (false, line),
    }
}

/// A name without `(팀장)` after it.
pub(super) fn before_captain<'a>(name: &'a str, vocabulary: &Vocabulary<'_>) -> &'a str {
    let is_captain =
        |remark: &str| vocabulary.word(remark.trim_end_matches([')', ']'])) == Some(Word::Captain);
    let marked = name.rsplit_once(['(', '[']).filter(|(own, remark)| !own.is_empty() && is_captain(remark));
    marked.map_or(name, |(own, _)| own.trim_end())
}

/// The line without `(팀장)`, `captain:` or `팀장` before the name. "Captain Jack" is a name.
pub(super) fn without_captain<'a>(line: &'a str, vocabulary: &Vocabulary<'_>) -> &'a str {
    let inside = line.trim_start_matches(['(', '[']);
    let (word, rest) = inside.split_at(inside.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let after = rest
        .trim_start()
        .strip_prefix([':', ')', ']'])
        .or(rest.strip_prefix(' ').filter(|_| !word.is_ascii()));
    let is_a_name = |after: &&str| {
        after
            .split([' ', '/', ','])
            .next()
            .is_some_and(|name| !name.is_empty() && vocabulary.level(name).is_none())
    };
    after
        .map(str::trim_start)
        .filter(|_| vocabulary.word(word) == Some(Word::Captain))
        .filter(is_a_name)
        .unwrap_or(line)
}

/// A number that stands by itself at the start, as in `1 민수` or `1,민수`. It may be a name.
pub(super) fn bare_number(line: &str) -> Option<(u32, &str)> {
    let (number, rest) = leading_number(line)?;
    let separators = [' ', '\t', ',', ';', '/', ':', '-'];
    (rest.is_empty() || rest.starts_with(separators)).then(|| (number, rest.trim_start_matches(separators)))
}

fn leading_number(line: &str) -> Option<(u32, &str)> {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    Some((line[..digits].parse().ok().filter(|_| digits <= 3)?, &line[digits..]))
}

/// The line without a leading bullet or empty cells.
pub(super) fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches([',', ';', '\t', '|', ' ']);
    let after_dash = line.strip_prefix(['-', '*', '>']).filter(|rest| rest.starts_with(' '));
    after_dash.or(line.strip_prefix(['•', '·', 'ㆍ', '▶', '▪', '◦'])).unwrap_or(line).trim_start()
}

/// A line that Discord shows struck out, rewritten as a withdrawal. Its number may be outside the marks.
pub(super) fn struck_out(line: &str) -> Option<String> {
    let (before, struck) = line.trim_end().strip_suffix("~~")?.split_once("~~")?;
    (!before.contains(char::is_alphabetic)).then(|| format!("{before}{struck} (withdrawn)"))
}
