//! A status after a bare name. "Zed cancelled" is news of Zed, but "Too Late" is somebody's name.

use itertools::Itertools;

use super::lexer::{Token, lex};
use super::line::{Boundary, Reading};
use super::vocabulary::{CANNOT_COME, LEAVES, RETURNS, VERB_ENDINGS, Vocabulary};
use crate::name;

/// What starts a remark such as "Running late", where a name would stand.
const NO_NAMES: [&str; 7] = ["i", "i'm", "i’m", "im", "sorry", "running", "game"];

const IDLE_WORDS: &str = "오늘은 오늘 죄송 죄송해요 죄송합니다 미안 today tonight now sorry i";
const FLOURISHES: [char; 6] = ['.', '!', '~', 'ㅠ', 'ㅜ', 'ㅋ'];

/// What a name that has a status in it turns out to be.
pub(super) enum Status {
    /// That of someone who is listed already.
    News(Reading),
    /// A sign-up, such as "Oak late".
    SignUp(Reading),
    /// A sentence such as "Zed might cancel", which is for the organiser to judge.
    Chatter,
}

/// Reads again a line that was taken for a name and nothing else. A line with a list number is somebody's place.
pub(super) fn in_name(
    whole: &Reading,
    is_numbered: bool,
    is_listed: impl Fn(&str) -> bool,
    vocabulary: &Vocabulary<'_>,
) -> Option<Status> {
    let text = whole.name.as_str();
    if whole.boundary != Boundary::EndOfLine || !text.contains(' ') || vocabulary.is_known_name(text) {
        return None;
    }
    let Some(Token { span: status, .. }) = lex(text, vocabulary).into_iter().find(Token::is_status) else {
        return as_a_remark(whole, is_listed).filter(|_| !is_numbered);
    };
    let is_titled = text[status.start..].starts_with(char::is_uppercase);
    if is_titled && (is_numbered || status.end < text.len()) {
        return None;
    }
    let mut splits = text[..status.start].rmatch_indices(' ').map(|(at, _)| text.split_at(at));
    let read = |(name, rest), boundary| {
        Some(Reading::new(name, rest, boundary, vocabulary))
            .filter(|reading| reading.is_clean() && reading.details.is_only_a_status())
    };
    if let Some(split) = splits.clone().find(|(name, _)| is_listed(name)) {
        return Some(read(split, Boundary::Space).map_or(Status::Chatter, Status::News));
    }
    if is_titled {
        return None;
    }
    let is_name = |word: &str| {
        !word.starts_with(char::is_lowercase) && !NO_NAMES.contains(&word.to_lowercase().as_str())
    };
    let sign_up = splits.next().filter(|(name, _)| name.split(' ').all(is_name));
    match sign_up.and_then(|split| read(split, whole.boundary)) {
        Some(mut reading) => {
            reading.is_doubtful = true;
            Some(Status::SignUp(reading))
        }
        None => (!is_numbered).then_some(Status::Chatter),
    }
}

/// Reads a line such as "Zed is out" or "민수 못 가요", if it starts with someone who is listed.
pub(super) fn in_other_words(
    line: &str,
    is_listed: impl Fn(&str) -> bool,
    vocabulary: &Vocabulary<'_>,
) -> Option<Status> {
    let (name, rest) = after_a_listed_name(line, is_listed).filter(|_| !vocabulary.is_known_name(line))?;
    let status = match leaving(rest, true) {
        Some(Leaving::Plainly) => " withdrawn",
        Some(Leaving::Perhaps) => return Some(Status::Chatter),
        None => returns(rest).then_some(" not withdrawn")?,
    };
    Some(Status::News(Reading::new(name, status, Boundary::Space, vocabulary)))
}

/// How some words say that a player is not coming after all.
#[derive(PartialEq)]
pub(super) enum Leaving {
    Plainly,
    /// They go on to ask, or to name a time or a role, as "can't come until 9" does.
    Perhaps,
}

/// `has_subject` if a name or "me" stood before the words.
pub(super) fn leaving(words: &str, has_subject: bool) -> Option<Leaving> {
    let said = gist(words);
    match CANNOT_COME.split(' ').find_map(|start| said.strip_prefix(start)) {
        Some(rest) if is_an_ending(rest) => Some(Leaving::Plainly),
        Some(_) => Some(Leaving::Perhaps),
        None => (has_subject && LEAVES.split(' ').contains(said.as_str())).then_some(Leaving::Plainly),
    }
}

/// Whether some words take a withdrawal back.
pub(super) fn returns(words: &str) -> bool {
    let said = gist(words);
    RETURNS.split(' ').filter_map(|start| said.strip_prefix(start)).any(is_an_ending)
}

fn is_an_ending(rest: &str) -> bool {
    rest.chars().all(|c| VERB_ENDINGS.contains(c))
}

fn gist(words: &str) -> String {
    let words = words.split([' ', ',']).map(|word| name::key(word.trim_end_matches(FLOURISHES)));
    words
        .filter(|word| !IDLE_WORDS.split(' ').contains(word.as_str()))
        .collect::<String>()
        .replace(['\'', '’'], "")
}

/// Below Zed, "Zed will bring snacks" is no second player. But "민수 동생" may well be one, and "Zed Two" is.
fn as_a_remark(whole: &Reading, is_listed: impl Fn(&str) -> bool) -> Option<Status> {
    let (_, rest) = after_a_listed_name(&whole.name, is_listed)?;
    if rest.starts_with(|c: char| c.is_uppercase() || c.is_numeric()) {
        return None;
    }
    if rest.contains([' ', '?']) {
        return Some(Status::Chatter);
    }
    let mut reading = whole.clone();
    reading.is_doubtful = true;
    Some(Status::SignUp(reading))
}

/// The longest listed name that a text starts with, and the words after it.
fn after_a_listed_name(text: &str, is_listed: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    text.rmatch_indices(' ').map(|(at, _)| (&text[..at], &text[at + 1..])).find(|(name, _)| is_listed(name))
}
