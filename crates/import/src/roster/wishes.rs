//! Wishes such as "가능하면 민수랑 같은 팀" or "ideally not with Ash".
//!
//! A name can be any word, so a wish is only set aside while its line is read, and taken apart once
//! the names are known. It counts only if every word of it is understood.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use foldhash::fast::RandomState;
use itertools::Itertools;

use super::details::Field;
use super::lexer::{Kind, lex};
use super::vocabulary::{Vocabulary, Word};
use crate::name;

/// No wish is longer, and trying every stretch of a longer text as a name would be slow.
const MAX_CHARS: usize = 160;
const MAX_PHRASE_CHARS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Player(usize),
    /// Makes a wish of what would be a demand.
    Softener,
    /// A softener that needs no other word, as in "wish: Ash".
    Label,
    Together,
    Apart,
    Not,
    Filler,
    Unknown,
}

/// Spelt as keys are, without spaces.
const PHRASES: [(Part, &str); 6] = [
    (
        Part::Softener,
        "가능하면 가능하다면 가능시 되도록 되도록이면 가급적 가급적이면 웬만하면 왠만하면 이왕이면 기왕이면 될수있으면 되면 \
        된다면 희망 원함 원해 원합니다 선호 싶 좋겠 ifpossible ifyoucan ifwecan whenpossible wherepossible ideally \
        preferably hopefully prefer prefers preferred wouldlike wouldlove i'dlike i'dlove i’dlike i’dlove rather hope \
        hopes hoping",
    ),
    (Part::Label, "wish wishes"),
    (
        Part::Together,
        "같은팀 같은편 한팀 한편 같팀 듀오 같이 함께 파티 with duo partner together sameteam sameside teamup",
    ),
    (
        Part::Apart,
        "다른팀 다른편 상대팀 상대편 반대팀 반대편 적팀 따로 분리 피하 피해 떨어지 떨어져 떨어뜨려 against apart avoid separate \
        separately separated away vs differentteam differentteams otherteam anotherteam oppositeteam oppositeteams \
        opposingteam",
    ),
    (Part::Not, "안 않 말고 말아 싫 아니 아닌 비희망 비선호 not no don't don’t dont never without"),
    (
        Part::Filler,
        "이랑 랑 와 과 하고 님 은 는 이 가 을 를 도 만 로 으로 에 고 지 게 요 어 어요 아요 음 다 습니다 합니다 입니다 해 해요 \
        함 하기 하게 하면 하지 했으면 였으면 이면 었으면 았으면 됐으면 되고 되게 되지 넣어 넣지 붙여 주세요 주시면 부탁 드려요 \
        드립니다 좀 저 서로 팀 ㅠ ㅜ ㅎ ㅋ i i'd i’d me we would to be being play playing put keep on in the as and from than \
        of up team please pls thanks",
    ),
];

static PARTS: LazyLock<HashMap<CompactString, Part, RandomState>> = LazyLock::new(|| {
    let spelled = |(part, phrases): (Part, &'static str)| {
        phrases.split_whitespace().map(move |phrase| (name::short_key(phrase), part))
    };
    PHRASES.into_iter().flat_map(spelled).collect()
});

/// What a text that was set aside turns out to ask for.
pub(super) struct Asked {
    pub(super) players: Vec<usize>,
    pub(super) apart: bool,
    /// False where the word that made it look like a wish was a name, as in "duo Hope".
    pub(super) is_soft: bool,
}

/// Takes a wish apart. `None` unless it names players and all of its other words are known.
pub(super) fn understand(text: &str, player: impl Fn(&str) -> Option<usize>) -> Option<Asked> {
    let parts = parts(text, Some(&player));
    let count = |wanted: Part| parts.iter().filter(|&&part| part == wanted).count();
    let players =
        parts.iter().filter_map(|part| if let Part::Player(index) = part { Some(*index) } else { None });
    let players = players.unique().collect_vec();
    let says_apart = count(Part::Apart) > 0;
    // "With Ash, apart from Birch" asks for two things, and which name goes with which would be a guess.
    let is_mixed = players.len() > 1 && (count(Part::Not) > 0 || says_apart) && !names_stand_together(&parts);
    let apart = match count(Part::Not) {
        0 => says_apart,
        1 if !says_apart => true,
        _ => return None,
    };
    let is_clear = !players.is_empty() && !is_mixed && count(Part::Unknown) == 0;
    is_clear.then(|| Asked { players, apart, is_soft: count(Part::Softener) + count(Part::Label) > 0 })
}

fn names_stand_together(parts: &[Part]) -> bool {
    let are_names =
        parts.iter().filter(|&&part| part != Part::Filler).map(|part| matches!(part, Part::Player(_)));
    are_names.dedup().filter(|&is_name| is_name).count() == 1
}

/// Whether a text has a word such as "가능하면" or "ideally".
pub(super) fn is_softened(text: &str) -> bool {
    parts(text, None).iter().any(|part| matches!(part, Part::Softener | Part::Label))
}

/// Whether a header such as "가능하면 다른 팀" or "wish: not with" asks for other teams.
pub(super) fn is_against(text: &str) -> bool {
    parts(text, None).iter().any(|part| matches!(part, Part::Apart | Part::Not))
}

/// Whether a text has the words of a wish, whoever it is about.
fn looks_like_one(text: &str) -> bool {
    let parts = parts(text, None);
    let is_about_teams = parts.contains(&Part::Together) || parts.contains(&Part::Apart);
    // "Not with Ash" is no wish, but by its last words it would make a party.
    let is_a_refusal = parts.starts_with(&[Part::Not, Part::Together]);
    is_a_refusal || parts.contains(&Part::Label) || (parts.contains(&Part::Softener) && is_about_teams)
}

/// Where in a field a wish stands. Tiers and roles may come before it, and a status after a comma.
pub(super) fn find(field: &Field<'_>, vocabulary: &Vocabulary<'_>) -> Option<Range<usize>> {
    let text = field.text;
    // Nearly every field is one word, or a tier and roles.
    if (text.is_ascii() && !text.contains([' ', ':'])) || !looks_like_one(text) {
        return None;
    }
    let (mut start, mut offset, mut follows_a_detail) = (0, 0, false);
    for piece in text.split_inclusive([' ', ',']) {
        offset += piece.len();
        let word = piece.trim_end_matches([' ', ',']);
        let meaning = vocabulary.word(word);
        // In "탑 희망" it is the role that is wished for, and in "탑 말고" the role that is refused.
        let is_about_a_role =
            ["희망", "선호", "preferred"].contains(&word) || meaning == Some(Word::Excluded);
        let is_a_status = matches!(meaning, Some(Word::Reserve | Word::Withdrawn | Word::Captain));
        if (follows_a_detail && is_about_a_role) || is_a_status {
            start = offset;
        } else if PARTS
            .get(&name::short_key(word))
            .is_some_and(|part| !matches!(part, Part::Filler | Part::Not))
        {
            break;
        }
        follows_a_detail = vocabulary.level(word).is_some() || vocabulary.role(word).is_some();
        // In brackets, a name may as well begin with such a word.
        let ends_a_detail = follows_a_detail && !field.in_brackets;
        if ends_a_detail || (piece.ends_with(',') && is_plain(&text[start..offset], vocabulary)) {
            start = offset;
        }
    }
    // After "duo:" there are only names, whatever words are in them.
    let label = text[start..].split_once(':').and_then(|(label, _)| vocabulary.word(label));
    if matches!(label, Some(Word::Partner | Word::Rival)) {
        return None;
    }
    let mut end = text.len();
    while let Some((before, last)) = text[start..end].rsplit_once(',')
        && is_plain(last, vocabulary)
    {
        end = start + before.len();
    }
    looks_like_one(&text[start..end]).then_some(start..end)
}

/// Whether a clause has only a roster's usual words, and none of a wish.
fn is_plain(clause: &str, vocabulary: &Vocabulary<'_>) -> bool {
    let is_of_a_wish = |part: &Part| !matches!(part, Part::Filler | Part::Not | Part::Unknown);
    lex(clause, vocabulary).iter().all(|token| token.kind != Kind::Unknown)
        && !parts(clause, None).iter().any(is_of_a_wish)
}

type PlayerFinder<'a> = &'a dyn Fn(&str) -> Option<usize>;

/// Cuts a text into names and phrases, each as long as it can be. Korean needs no spaces between them.
fn parts(text: &str, player: Option<PlayerFinder<'_>>) -> Vec<Part> {
    if text.chars().count() > MAX_CHARS {
        return vec![Part::Unknown];
    }
    let is_inside_a_word = |at: usize| {
        let is_latin = |c: char| c.is_ascii_alphanumeric();
        text[..at].ends_with(is_latin) && text[at..].starts_with(is_latin)
    };
    let longest = if player.is_some() { name::MAX_NAME_CHARS } else { MAX_PHRASE_CHARS };
    let mut parts = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let has_a_name = parts.iter().any(|part| matches!(part, Part::Player(_)));
        let part_up_to = |end: usize| {
            let phrase = PARTS.get(&name::short_key(&text[at..end])).copied();
            let name = player.and_then(|find| find(&text[at..end])).map(Part::Player);
            // Of "희망이랑 듀오 희망", the first is the name.
            let is_no_name = has_a_name || text[end..].starts_with(':');
            Some((if is_no_name { phrase.or(name) } else { name.or(phrase) }?, end))
        };
        let ends = text[at..].char_indices().take(longest).filter(|(_, c)| !c.is_whitespace());
        let ends = ends.map(|(index, c)| at + index + c.len_utf8()).filter(|&end| !is_inside_a_word(end));
        let may_start = !first.is_whitespace() && !is_inside_a_word(at);
        match may_start.then(|| ends.filter_map(part_up_to).last()).flatten() {
            Some((part, end)) => {
                parts.push(part);
                at = end;
            }
            None => {
                parts.extend(first.is_alphanumeric().then_some(Part::Unknown));
                at += first.len_utf8();
            }
        }
    }
    parts
}
