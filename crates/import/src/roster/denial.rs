//! A status that is denied, as in "not late" or "취소 아님", is no status.

use std::ops::Range;

use itertools::Itertools;

use super::lexer::{Kind, Tokens};
use super::vocabulary::Word;
use crate::name;

/// Spelt as keys are, without spaces.
const BEFORE: [&str; 11] =
    ["not", "no", "never", "notbe", "won't", "won’t", "wont", "won'tbe", "won’tbe", "wontbe", "notonthe"];
const AFTER: [&str; 12] = [
    "아님",
    "아니고",
    "아니에요",
    "아니예요",
    "아녜요",
    "아닙니다",
    "안함",
    "안해",
    "안해요",
    "안합니다",
    "안할게요",
    "x",
];
const MAX_WORDS: usize = 3;

/// Makes one filler of each such status and the words that deny it.
pub(super) fn settle(text: &str, tokens: &mut Tokens) {
    let statuses =
        tokens.iter().filter(|token| matches!(token.kind, Kind::Word(Word::Reserve | Word::Withdrawn)));
    for (status, whole) in
        statuses.filter_map(|it| Some((it.span.clone(), denied(text, &it.span)?))).collect_vec()
    {
        tokens.retain(|token| token.span == status || !whole.contains(&token.span.start));
        for token in tokens.iter_mut().filter(|token| token.span == status) {
            (token.kind, token.span) = (Kind::Word(Word::Filler), whole.clone());
        }
    }
}

/// Where a status stands, with the words that deny it, if any do.
fn denied(text: &str, status: &Range<usize>) -> Option<Range<usize>> {
    let is_among =
        |phrases: &[&str], span: Range<usize>| phrases.contains(&name::short_key(&text[span]).as_str());
    let is_in_a_word = |c: char| c.is_alphanumeric() || matches!(c, '\'' | '’');
    let is_an_edge = |&at: &usize| text[..at].ends_with(is_in_a_word) != text[at..].starts_with(is_in_a_word);
    let edges = |span: Range<usize>| span.filter(|&at| text.is_char_boundary(at)).filter(is_an_edge);
    let start =
        edges(0..status.start).rev().take(2 * MAX_WORDS).find(|&at| is_among(&BEFORE, at..status.start));
    let end = edges(status.end..text.len() + 1)
        .take(2 * MAX_WORDS + 1)
        .find(|&at| is_among(&AFTER, status.end..at));
    start.map(|start| start..status.end).or(end.map(|end| status.start..end))
}
