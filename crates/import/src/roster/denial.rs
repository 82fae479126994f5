//! A status that is denied, as in "not late" or "취소 아님", takes that status back.

use std::ops::Range;

use itertools::Itertools;

use super::lexer::{Kind, Token, Tokens};
use super::vocabulary::Word;
use crate::name;

/// Spelt as keys are, without spaces. `No` and `X` are left out, as "No absent" and "불참 X" answer a form.
const BEFORE: &str = "not never notbe won't won’t wont won'tbe won’tbe wontbe notonthe";
const AFTER: &str = "아님 아니고 아니에요 아니예요 아녜요 아닙니다 안함 안해 안해요 안합니다 안할게요";
const MAX_WORDS: usize = 3;

/// Makes one token of each such status and the words that deny it.
pub(super) fn settle(text: &str, tokens: &mut Tokens) {
    for denial in tokens.iter().filter_map(|token| denial_of(token, text)).collect_vec() {
        tokens.retain(|token| !denial.span.contains(&token.span.start));
        tokens.insert(tokens.partition_point(|token| token.span.start < denial.span.start), denial);
    }
}

fn denial_of(Token { kind, span: status }: &Token, text: &str) -> Option<Token> {
    let word = match kind {
        Kind::Word(Word::Reserve) => Word::NoReserve,
        Kind::Word(Word::Withdrawn) => Word::NotWithdrawn,
        _ => return None,
    };
    let is_among = |phrases: &str, span: Range<usize>| {
        phrases.split(' ').contains(name::short_key(&text[span]).as_str())
    };
    let is_in_a_word = |c: char| c.is_alphanumeric() || matches!(c, '\'' | '’');
    let is_an_edge = |&at: &usize| text[..at].ends_with(is_in_a_word) != text[at..].starts_with(is_in_a_word);
    let edges = |span: Range<usize>| span.filter(|&at| text.is_char_boundary(at)).filter(is_an_edge);
    let start =
        edges(0..status.start).rev().take(2 * MAX_WORDS).find(|&at| is_among(BEFORE, at..status.start));
    let end =
        edges(status.end..text.len() + 1).take(2 * MAX_WORDS + 1).find(|&at| is_among(AFTER, status.end..at));
    // Such as 늦참x.
    let is_crossed_out =
        word == Word::NoReserve && !text[status.clone()].is_ascii() && is_among("x", status.end..text.len());
    let end = end.or(is_crossed_out.then_some(text.len()));
    let span = start.map(|start| start..status.end).or(end.map(|end| status.start..end))?;
    Some(Token { kind: Kind::Word(word), span })
}
