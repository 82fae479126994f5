//! Lines about a listed player that would pass for the sign-up of another, such as "2번 취소".

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::chat::Line;
use super::draft::Draft;
use super::line::{self, Boundary, MAX_LINE_CHARS, Reading};
use super::list::addressed;
use super::status::{self, Leaving};
use super::vocabulary::{SUBSTITUTES, Vocabulary, Word};

/// A list number with only a withdrawal after it is about whoever has that number above.
pub(super) fn name_the_numbered(lines: &mut [Line], vocabulary: &Vocabulary<'_>) {
    let has_a_place = |line: &Line| line.list_number.is_some() && line.text.chars().count() <= MAX_LINE_CHARS;
    let withdraws = |line: &Line, has_subject| {
        let says_so = vocabulary.word(&line.text) == Some(Word::Withdrawn)
            || status::leaving(&line.text, has_subject) == Some(Leaving::Plainly);
        says_so && !vocabulary.is_known_name(&line.text)
    };
    if !lines.iter().any(|line| has_a_place(line) && withdraws(line, true)) {
        return;
    }
    let mut holders: HashMap<Option<u32>, HashSet<String>> = HashMap::new();
    for line in lines.iter_mut().filter(|line| has_a_place(line)) {
        let names = holders.entry(line.list_number).or_default();
        // With nobody above, or with themselves in an earlier copy, "2. Out" is a player.
        if !withdraws(line, !names.is_empty() && !names.contains(&line.text)) {
            names
                .extend(Some(line::read(&line.text, false, vocabulary).name).filter(|name| !name.is_empty()));
        } else if let Ok(name) = names.iter().exactly_one() {
            line.say_of(name, "withdrawn");
        } else {
            (line.is_chatter, line.is_unclear) = (true, !names.is_empty());
        }
    }
}

/// What a line that reads as a player's is, beside those who are listed.
pub(super) enum Verdict {
    Player,
    /// Its name may be a word of the message, as in "수정 플1 미드".
    Doubtful,
    /// Such as "오늘 내전 취소 아님", or "야근 불참" from someone who is listed.
    Chatter,
    /// Such as "나래 대신 철수 골2".
    Substitution,
}

pub(super) fn judge<'a>(
    line: &Line,
    reading: &Reading,
    players: impl Iterator<Item = &'a Draft> + Clone,
    vocabulary: &Vocabulary<'_>,
) -> Verdict {
    let (name, details) = (reading.name.as_str(), &reading.details);
    let is_listed = |called: &str| !addressed(called.trim(), players.clone()).is_empty();
    let is_a_stranger = || !is_listed(name) && !vocabulary.is_known_name(name);
    let swaps = |word: &&str| {
        name.split_once(word).is_some_and(|(one, other)| {
            !one.is_empty() && !other.is_empty() && (is_listed(one) || is_listed(other))
        })
    };
    if SUBSTITUTES.iter().any(swaps) && is_a_stranger() {
        return Verdict::Substitution;
    }
    if line.list_number.is_some() || reading.boundary != Boundary::Space {
        return Verdict::Player;
    }
    let is_an_afterthought =
        || line.starts_message && line.sender.as_deref().is_some_and(is_listed) && is_a_stranger();
    match (details.is_only_a_status(), details.withdrawn, details.reserve) {
        (true, false, false) if !is_listed(name) => Verdict::Chatter,
        (true, true, _) if is_an_afterthought() => Verdict::Chatter,
        _ if is_an_afterthought() => Verdict::Doubtful,
        _ => Verdict::Player,
    }
}
