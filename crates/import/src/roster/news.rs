//! Lines about a listed player that would pass for the sign-up of another, such as "2번 취소".

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::chat::Line;
use super::draft::Draft;
use super::line::{self, Boundary, MAX_LINE_CHARS, Reading};
use super::list::{addressed, without_address};
use super::status::{self, Leaving};
use super::vocabulary::{SUBSTITUTES, Vocabulary, Word};

/// A list number with only a status after it is about whoever has that number above. Within a list it is an empty
/// place, since a waiting list or a new copy may give the same number to someone else.
pub(super) fn name_the_numbered(lines: &mut [Line], vocabulary: &Vocabulary<'_>) {
    let has_a_place = |line: &Line| line.list_number.is_some() && line.text.chars().count() <= MAX_LINE_CHARS;
    let status_of = |line: &Line| has_a_place(line).then(|| only_status(&line.text, vocabulary)).flatten();
    let statuses = lines.iter().map(status_of).collect_vec();
    if statuses.iter().all(Option::is_none) {
        return;
    }
    let mut holders: HashMap<u32, HashSet<String>> = HashMap::new();
    for (index, status) in statuses.iter().enumerate() {
        let line = &lines[index];
        let Some(number) = line.list_number.filter(|_| has_a_place(line)) else { continue };
        let lists = |at: usize, own: u32| lines[at].list_number == Some(own) && statuses[at].is_none();
        let follows_a_list =
            index > 0 && !line.starts_message && (number <= 1 || lists(index - 1, number - 1));
        let heads_a_list =
            lines.get(index + 1).is_some_and(|next| !next.starts_message) && lists(index + 1, number + 1);
        let (line, names) = (&mut lines[index], holders.entry(number).or_default());
        match status {
            Some(status) if !follows_a_list && !heads_a_list && !names.is_empty() => {
                match names.iter().exactly_one() {
                    Ok(name) => line.say_of(name, status.words),
                    Err(_) => (line.is_chatter, line.is_unclear) = (true, true),
                }
            }
            Some(status) if !status.may_be_a_name => line.is_chatter = true,
            _ => {
                names.extend(Some(line::read(&line.text, false, vocabulary).name).filter(|it| !it.is_empty()))
            }
        }
    }
}

struct OnlyStatus {
    /// As a line would say it after a name.
    words: &'static str,
    /// Such as "Out".
    may_be_a_name: bool,
}

fn only_status(text: &str, vocabulary: &Vocabulary<'_>) -> Option<OnlyStatus> {
    let text = text.trim_matches(['(', ')']);
    let leaves = |has_subject| status::leaving(text, has_subject) == Some(Leaving::Plainly);
    let (words, may_be_a_name) = match vocabulary.word(text) {
        _ if vocabulary.is_known_name(text) => return None,
        Some(Word::Withdrawn) => ("withdrawn", false),
        Some(Word::Reserve) => ("late", true),
        _ if leaves(true) => ("withdrawn", !leaves(false)),
        _ if status::returns(text) => ("not withdrawn", true),
        _ => return None,
    };
    Some(OnlyStatus { words, may_be_a_name })
}

/// What a line that reads as a player's is, beside those who are listed.
pub(super) enum Verdict {
    Player,
    /// Its name may be a word of the message, as in "수정 플1 미드", or whom the message is to.
    Doubtful,
    /// Such as "오늘 내전 취소 아님", or "야근 불참" from someone who is listed.
    Chatter,
    /// It withdraws someone, as "나래 대신 철수 골2" and "2번 3번 취소" do.
    Unclear,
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
    let swaps =
        |word: &&str| name.split_once(word).is_some_and(|(one, other)| is_listed(one) || is_listed(other));
    let is_a_number = || without_address(name).strip_suffix('번').is_some_and(|it| it.parse::<u8>().is_ok());
    if (SUBSTITUTES.iter().any(swaps) || details.withdrawn && is_a_number()) && is_a_stranger() {
        return Verdict::Unclear;
    }
    if line.list_number.is_some() || reading.boundary != Boundary::Space {
        return Verdict::Player;
    }
    let is_addressed = without_address(name) != name && !vocabulary.is_known_name(name);
    let is_an_afterthought =
        || line.starts_message && line.sender.as_deref().is_some_and(is_listed) && is_a_stranger();
    match (details.is_only_a_status(), details.withdrawn, details.reserve) {
        (true, false, false) if !is_listed(name) => Verdict::Chatter,
        (true, ..) if is_addressed => Verdict::Player,
        (true, true, _) if is_an_afterthought() => Verdict::Chatter,
        _ if is_addressed && line.sender.is_some() && !line.is_by_list_writer => Verdict::Doubtful,
        _ if !is_addressed && is_an_afterthought() => Verdict::Doubtful,
        _ => Verdict::Player,
    }
}
