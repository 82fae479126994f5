//! The words of a roster: the rule set's roles and tiers, and those that all games share.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use compact_str::CompactString;
use evenmatch_balance::{RoleId, Rules};
use foldhash::fast::RandomState;

use super::Level;
use super::lexer::{Kind, lex};
use crate::name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Tier(usize),
    Unranked,
    /// The unit after a number: LP, or points.
    Unit,
    Peak,
    Current,
    Role(RoleId),
    AnyRole,
    /// Rules out the roles before it, as in Korean.
    Excluded,
    /// Rules out the roles after it, as in English.
    Except,
    Pin,
    Side(usize),
    Partner,
    Rival,
    Withdrawn,
    Reserve,
    /// Such as "취소 아님".
    NotWithdrawn,
    /// Such as "not late".
    NoReserve,
    /// A label or a courtesy that changes nothing.
    Filler,
    /// The same, where it follows a tier or a role. Anywhere else it may be part of a name.
    Aside,
    /// Marks a captain, and may also stand before the name.
    Captain,
}

/// Unlike the other words for a reserve, these head no waiting list when they are a whole message.
pub(super) const LATE: &str = "늦참 늦참이요 늦참요 늦참합니다 늦참할게요 늦참입니다 지각 late";
/// Statuses only of someone who is listed already, since "Lights out" is a name. These phrases are spelt as keys are.
pub(super) const LEAVES: &str = "out isout droppedout dropsout left hasleft isnotcoming isntcoming cantplay 안감 안옴 안됨 안돼요 탈주 패스";
/// These may go on in the [`VERB_ENDINGS`].
pub(super) const RETURNS: &str =
    "back isback backin isbackin 복귀 다시함 다시갈 다시할 다시참가 다시참여 재참가 재참여 취소철회";
/// These say the same with no name before them, and may go on in the [`VERB_ENDINGS`].
pub(super) const CANNOT_COME: &str = "cantcome cantmakeit notcoming 못가 못갈 못감 못갑 못와 못올 못옴 못온 빠질 빠짐 빠져 빠집 \
    취소할 취소합 불참할 불참합";
/// The syllables of endings such as 겠어요 and 것 같습니다. None makes a question or an "if".
pub(super) const VERB_ENDINGS: &str = "요용여염듯것거같아어습니다게께네음겠해할합함래됐되었";
/// A short message with one of these anywhere in it may be a withdrawal.
pub(super) const HINTS_OF_LEAVING: [&str; 5] = ["취소", "불참", "빠질", "빠집", "cancel"];
/// What stands between one player and another who takes their place.
pub(super) const SUBSTITUTES: [&str; 8] =
    ["대신", "대타", "->", "→", " instead of ", " replaces ", " replaced by ", "sub for "];

const SHARED_WORDS: [(Word, &str); 18] = [
    (
        Word::Unranked,
        "언랭 언랭크 언랭크드 언 배치 배치중 배치전 무랭 모름 unranked unrank unrated ur u placements",
    ),
    (Word::Unit, "lp pt pts point points 점 포인트"),
    (Word::Peak, "최고 최고티어 최티 탑레 탑레이팅 전시즌 peak highest"),
    (Word::Current, "현 현재 현티 현티어 현시즌 current now"),
    (
        Word::AnyRole,
        "올 올라운더 올라인 올포 올포지션 상관없음 상관없어요 상관x 아무거나 아무데나 무관 전라인 다가능 fill all any anything flex",
    ),
    (Word::Excluded, "빼고 빼고다 빼고다가능 제외 말고 말고다 말고다가능 불가"),
    (Word::Except, "except but not no"),
    (Word::Pin, "고정 pin pinned lock locked fixed"),
    (Word::Side(0), "블루 블루팀 blue"),
    (Word::Side(1), "레드 레드팀 red"),
    (Word::Partner, "듀오 파트너 파티 같이 duo partner party with"),
    (Word::Rival, "따로 분리 apart avoid separate"),
    (
        Word::Withdrawn,
        "취소 불참 취소요 취소함 취소합니다 불참이요 불참입니다 withdrawn withdrew withdraw cancel cancelled canceled absent",
    ),
    (Word::Reserve, LATE),
    (Word::Reserve, "대기 대기자 예비 후보 waiting waitlist waitinglist reserve reserves"),
    (
        Word::Filler,
        "주 부 주라인 부라인 주포 부포 주포지션 부포지션 라인 포지션 티어 가능 만 선호 희망 또는 없음 참가 참여 참석 보정 \
        main secondary second role roles lane tier rank only or and none x na adjust",
    ),
    (
        Word::Aside,
        "요 이요 용 이용 입니다 이에요 예요 에요 인데요 이고 이구요 이나 아니면 로 으로 할게요 할께요 할래요 갈게요 갈께요 갈래요 \
        합니다 해요 갑니다 가요 하고싶어요 가고싶어요 가능해요 가능합니다 가능요 부탁해요 부탁드려요 부탁드립니다 신청 신청합니다 \
        참가요 참여요 참가합니다 참여합니다 유저 원챔 pls plz please thanks thx ty preferred ideally lol xd",
    ),
    (Word::Captain, "팀장 주장 캡틴 captain capt"),
];

static SHARED: LazyLock<HashMap<&str, Word, RandomState>> = LazyLock::new(|| {
    let spelled =
        |(word, spellings): (Word, &'static str)| spellings.split_whitespace().map(move |own| (own, word));
    SHARED_WORDS.into_iter().flat_map(spelled).collect()
});

/// Reads the role and tier words of one rule set. Clones share them.
#[derive(Clone)]
pub struct Vocabulary<'a> {
    pub(super) rules: &'a Rules,
    words: Arc<HashMap<CompactString, Word, RandomState>>,
    /// Of those who are known to play, in lower case. Spaces count, since `민수 1` may be 민수 with one point.
    names: HashSet<String>,
}

impl<'a> Vocabulary<'a> {
    /// The words of `rules`, which take precedence over the shared ones.
    pub fn new(rules: &'a Rules) -> Self {
        let mut words = HashMap::with_capacity_and_hasher(200, RandomState::default());
        for (id, role) in rules.role_ids().zip(rules.roles()) {
            words.extend(role.spellings().map(|spelling| (name::short_key(spelling), Word::Role(id))));
        }
        for (index, tier) in rules.tiers().iter().enumerate() {
            words.extend(tier.spellings().map(|spelling| (name::short_key(spelling), Word::Tier(index))));
        }
        Self { rules, words: Arc::new(words), names: HashSet::new() }
    }

    /// The same, with the names of a group's players. A Riot ID is known without its tag too.
    #[must_use]
    pub fn knowing(self, names: &[String]) -> Self {
        let spellings = names.iter().flat_map(|name| [name.as_str(), name.split('#').next().unwrap_or(name)]);
        Self { names: spellings.map(|name| name::clean(name).to_lowercase()).collect(), ..self }
    }

    pub(super) fn is_known_name(&self, text: &str) -> bool {
        !self.names.is_empty() && self.names.contains(&name::clean(text).to_lowercase())
    }

    /// The tier or number that all of `text` spells, such as `골드3`, `Gold III` or `14.5`.
    pub fn level(&self, text: &str) -> Option<Level> {
        match lex(text, self)[..] {
            [ref only] => only.level(),
            _ => None,
        }
    }

    /// The role that all of `text` spells.
    pub fn role(&self, text: &str) -> Option<RoleId> {
        match self.word(text)? {
            Word::Role(role) => Some(role),
            _ => None,
        }
    }

    /// The team that all of `text` names, counted from 0: `blue`, `레드`, `2`, `team 3` or `3팀`.
    pub fn side(&self, text: &str) -> Option<usize> {
        let key = name::key(text);
        let bare = key
            .trim_start_matches("team")
            .trim_end_matches("team")
            .trim_end_matches("side")
            .trim_matches('팀');
        match self.word(bare) {
            Some(Word::Side(side)) => Some(side),
            _ => bare.parse::<usize>().ok()?.checked_sub(1),
        }
    }

    pub(super) fn word(&self, text: &str) -> Option<Word> {
        self.by_key(&name::short_key(text))
    }

    pub(super) fn by_key(&self, key: &str) -> Option<Word> {
        // ㅋ, ㅎ, ㅠ, ㅜ and ㄱ, as a key spells them.
        let is_laughter =
            || !key.is_empty() && key.chars().all(|c| "\u{110F}\u{1112}\u{1172}\u{116E}\u{1100}".contains(c));
        self.words
            .get(key)
            .or_else(|| SHARED.get(key))
            .copied()
            .or_else(|| is_laughter().then_some(Word::Aside))
    }

    /// Whether `text` has a named tier or a role anywhere in it.
    pub(super) fn mentions_the_game(&self, text: &str) -> bool {
        lex(text, self)
            .iter()
            .any(|token| token.is_named_tier() || matches!(token.kind, Kind::Word(Word::Role(_))))
    }

    /// The tier that `typed` is probably a slip for, with its division kept.
    pub(super) fn suggest_tier(&self, typed: &str) -> Option<String> {
        let stem = typed.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        let tier = name::closest(stem, self.rules.tiers().iter().flat_map(|tier| tier.spellings()))?;
        Some(format!("{tier}{}", &typed[stem.len()..]))
    }

    /// The role that `typed` is probably a slip for.
    pub(super) fn suggest_role(&self, typed: &str) -> Option<String> {
        name::closest(typed, self.rules.roles().iter().flat_map(|role| role.spellings())).map(str::to_owned)
    }
}
