//! Which of a chat's messages are about whoever sent them.

use std::collections::HashMap;

use itertools::Itertools;

use super::chat::Line;
use super::lexer::{Kind, Token, lex};
use super::line::{self, MAX_LINE_CHARS};
use super::vocabulary::{Vocabulary, Word};
use crate::name;

/// What people say for "count me in", alone or before their tier.
const RAISED_HANDS: &str =
    "저 저요 저두 저도 저도요 저는 전 나 나도 나두 손 ㅅ 참가 참여 me too i'm im in down +1 👍 ✋";
/// What may also come before a tier, and signs nobody up.
const OPENERS: &str = "현재 지금 currently sorry";
/// As a whole message, these head no waiting list.
const LATE: &str = "늦참 지각 late";

/// A message that says "me", or has a tier and no name, is about its sender: under the name that they
/// signed up with, if they gave just one.
pub(super) fn name_them(lines: &mut [Line], vocabulary: &Vocabulary<'_>) {
    let is_short = |line: &Line| line.text.chars().count() <= MAX_LINE_CHARS;
    let has_tiers = lines.iter().filter(|line| line.sender.is_some() && is_short(line)).any(|line| {
        let reading = line::read(&line.text, false, vocabulary);
        reading.is_clean() && reading.details.has_level()
            || lex(&line.text, vocabulary).iter().any(|token| token.has_division() || is_role(token))
    });
    let mut signed_up: HashMap<String, Vec<String>> = HashMap::new();
    for index in 0..lines.len() {
        let ends_message = lines.get(index + 1).is_none_or(|next| next.starts_message);
        let line = &mut lines[index];
        let Some(sender) = line.sender.as_ref().filter(|_| line.list_number.is_none() && is_short(line))
        else {
            continue;
        };
        let names = signed_up.entry(sender.clone()).or_default();
        if let Some(details) = about_sender(line, has_tiers, ends_message, vocabulary) {
            let name = names.iter().exactly_one().unwrap_or(sender);
            line.text = format!("\"{}\" {details}", name.replace('"', "\"\""));
        }
        let reading = line::read(&line.text, false, vocabulary);
        if reading.is_clean()
            && reading.details.has_named_tier()
            && !names.contains(&reading.name)
            && names.len() < 2
        {
            names.push(reading.name);
        }
    }
}

fn is_role(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(Word::Role(_) | Word::AnyRole))
}

/// What a message says of its sender, if it is about them.
fn about_sender<'a>(
    line: &'a Line,
    has_tiers: bool,
    ends_message: bool,
    vocabulary: &Vocabulary<'_>,
) -> Option<&'a str> {
    let (has_raised_a_hand, rest) = without_openers(&line.text, vocabulary);
    if rest.is_empty() {
        // Among sign-ups with tiers, a raised hand alone is chatter.
        return (has_raised_a_hand && !has_tiers).then_some("unranked");
    }
    let tokens = lex(rest, vocabulary);
    if let [only] = &tokens[..]
        && line.starts_message
        && ends_message
    {
        let status = &rest[only.span.clone()];
        let is_late = LATE.split(' ').contains(name::short_key(status).as_str());
        if is_late && !rest.contains('?') || matches!(only.kind, Kind::Word(Word::NoReserve)) {
            return Some(status);
        }
    }
    let has_tier = tokens.iter().any(Token::is_named_tier);
    let starts_with_a_name = tokens.first().is_none_or(|token| token.kind == Kind::Unknown);
    let has_no_name = line.starts_message
        && has_tier
        && tokens.iter().any(is_role)
        && tokens.iter().all(|token| token.kind != Kind::Unknown);
    // A second tier would make the first a name, as in "G2 / 골드3".
    let has_one_tier = tokens.iter().filter(|token| token.level().is_some()).count() <= 1;
    let is_theirs = has_raised_a_hand
        && (has_tier && !starts_with_a_name || tokens.iter().any(Token::is_status))
        || has_one_tier && (has_no_name || tokens.first().is_some_and(Token::has_division));
    is_theirs.then_some(rest)
}

/// Whether a message starts with a raised hand, and the rest of it.
fn without_openers<'a>(mut text: &'a str, vocabulary: &Vocabulary<'_>) -> (bool, &'a str) {
    let mut has_raised_a_hand = false;
    while !text.is_empty() {
        let (word, rest) = text.split_once([' ', '/', ',']).unwrap_or((text, ""));
        let bare = word.trim_end_matches(['!', '~', '.', 'ㅋ', 'ㅎ']).replace('’', "'").to_lowercase();
        let is_among = |words: &str| words.split(' ').contains(&bare.as_str());
        if !is_among(RAISED_HANDS) && !is_among(OPENERS) && vocabulary.word(word) != Some(Word::Aside) {
            break;
        }
        has_raised_a_hand |= is_among(RAISED_HANDS);
        text = rest.trim_start_matches([' ', '/', ',']);
    }
    (has_raised_a_hand, text)
}
