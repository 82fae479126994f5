//! An English status after a bare name. "Zed cancelled" is news of Zed, but "Too Late" is somebody's name.

use super::lexer::lex;
use super::line::{Boundary, Reading};
use super::vocabulary::Vocabulary;

/// What a name that has a status in it turns out to be.
pub(super) enum Status {
    /// That of someone who is listed already.
    News(Reading),
    /// The same in a sentence, such as "Zed might cancel", which is for the organiser to judge.
    Unclear,
    /// A sign-up, such as "Oak late".
    SignUp(Reading),
}

/// Reads again a line that was taken for a name and nothing else.
pub(super) fn in_name(
    whole: &Reading,
    is_listed: impl Fn(&str) -> bool,
    vocabulary: &Vocabulary<'_>,
) -> Option<Status> {
    let text = whole.name.as_str();
    if whole.boundary != Boundary::EndOfLine || vocabulary.is_known_name(text) {
        return None;
    }
    let status = lex(text, vocabulary).into_iter().find(|token| token.is_status())?.span;
    let splits = text[..status.start].rmatch_indices(' ').map(|(at, _)| text.split_at(at));
    let read = |(name, rest), boundary| {
        Some(Reading::new(name, rest, boundary, vocabulary))
            .filter(|reading| reading.is_clean() && reading.details.is_only_a_status())
    };
    if let Some(split) = splits.clone().find(|(name, _)| is_listed(name)) {
        return Some(read(split, Boundary::Space).map_or(Status::Unclear, Status::News));
    }
    // A name is written in one way throughout.
    let is_set_apart = |(name, rest): &(&str, &str)| {
        rest.trim_start().starts_with(char::is_lowercase)
            && name.split(' ').all(|word| !word.starts_with(char::is_lowercase))
    };
    let mut reading = read(splits.take(1).find(is_set_apart)?, whole.boundary)?;
    reading.is_doubtful = true;
    Some(Status::SignUp(reading))
}
