//! A status after a bare name. "Zed cancelled" is news of Zed, but "Too Late" is somebody's name.

use super::lexer::{Token, lex};
use super::line::{Boundary, Reading};
use super::vocabulary::Vocabulary;

/// What starts a remark such as "Running late", where a name would stand.
const NO_NAMES: [&str; 7] = ["i", "i'm", "i’m", "im", "sorry", "running", "game"];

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
    let status = lex(text, vocabulary).into_iter().find(Token::is_status)?.span;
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
