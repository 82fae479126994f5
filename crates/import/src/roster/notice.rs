//! Signs that a line is a title, a notice or a template, and not a player.

use std::sync::LazyLock;

use compact_str::CompactString;

use crate::name;

/// Whole words that titles, totals and templates have.
const TITLE_WORDS: &str = "내전 명단 참가자 모집 공지 안내 양식 합계 총 총원 평균 인원 날짜 일시 시간 시작 장소 규칙 제한 최소 최대 이름 닉네임 소환사명 티어 마감 \
    roster inhouse in-house signup signups sign-up sign-ups players participants total totals sum average count date time start rules \
    minimum maximum format name nickname summoner report export exported generated source sep";

/// How sentences end, in Korean, and what notices ask in English.
const SENTENCE_ENDINGS: [&str; 14] = [
    "니다",
    "세요",
    "해요",
    "어요",
    "아요",
    "게요",
    "나요",
    "까요",
    "구함",
    "모집중",
    "이상",
    "이하",
    "please",
    "needed",
];

/// Whether a word of `text` belongs to titles, totals or templates.
pub(super) fn has_title_word(text: &str) -> bool {
    static TITLES: LazyLock<Vec<&str>> = LazyLock::new(|| TITLE_WORDS.split_whitespace().collect());
    words(text).any(|word| TITLES.contains(&word.as_str()))
}

/// Whether `text` reads as a sentence.
pub(super) fn is_sentence(text: &str) -> bool {
    let ends_one = |word: &str| SENTENCE_ENDINGS.iter().any(|ending| word.ends_with(ending));
    words(text).count() > 1 && (words(text).any(|word| ends_one(&word)) || text.ends_with(['!', '?']))
        || text.ends_with("니다")
}

/// Whether `text` says when or how gladly someone comes: a time, a word such as 막판, or ㅇㅇ.
pub(super) fn is_about_coming(text: &str) -> bool {
    const STARTS: [&str; 8] = ["막판", "도착", "출발", "늦게", "늦음", "늦어", "늦을", "퇴근"];
    let is_time = |word: &str| {
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
        unit.len() < word.len()
            && (unit.starts_with(['시', '분']) || ["am", "pm"].contains(&unit.to_lowercase().as_str()))
    };
    let is_jamo = |word: &str| word.chars().all(|c| ('ㄱ'..='ㅣ').contains(&c));
    text.split_whitespace()
        .any(|word| is_time(word) || is_jamo(word) || STARTS.iter().any(|start| word.starts_with(start)))
}

/// Whether the line is a comment, or shows how to sign up.
pub(super) fn is_aside(line: &str) -> bool {
    let lower = line.trim_start_matches(['(', '[']).to_lowercase();
    let after_example =
        ["예시", "예", "양식", "example", "ex", "e.g."].iter().find_map(|word| lower.strip_prefix(word));
    after_example.is_some_and(|rest| rest.trim_start().starts_with([')', ':', ']']))
        || ["# ", "## ", "//", "※", "📢", "e.g. ", "예시 ", "---", "==="]
            .iter()
            .any(|start| lower.starts_with(start))
}

fn words(text: &str) -> impl Iterator<Item = CompactString> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-')
        .filter(|word| !word.is_empty())
        .map(name::short_key)
}
