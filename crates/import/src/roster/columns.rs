//! What a sheet's headers mean.

use std::sync::LazyLock;

use evenmatch_balance::RoleId;
use itertools::Itertools;

use super::vocabulary::Vocabulary;
use super::{RosterError, wishes};
use crate::excerpt::{self, Answer, UNUSED};
use crate::name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Name,
    Tag,
    Tier,
    Division,
    Peak,
    /// Roles, by choice: 0 for the main one.
    Roles(u8),
    ExcludedRoles,
    /// One role's tier, or a mark that the player takes it.
    Role(RoleId),
    Partner,
    Party,
    Rival,
    /// Whom they would like to be with or, if `true`, apart from.
    Wish(bool),
    Pin,
    /// Whether they lead a team.
    Captain,
    Adjustment,
    /// Whether they are coming.
    Attendance,
    Notes,
    /// A column that every sheet has and nobody expects to count.
    Bookkeeping,
    Unused,
}

/// Headers by their words: Korean ones anywhere in the header, English ones as whole words. The
/// first row that fits counts, so the more particular come first. Where a sheet has several
/// name or tier columns, the earliest word wins.
const HEADERS: [(Column, &str); 20] = [
    (
        Column::Unused,
        "디스코드 디코 이메일 카톡 연락처 챔피언 모스트 승률 자유랭크 자랭 시야 초기 discord email phone champion champions winrate flex vision creep combat start initial previous",
    ),
    (Column::Wish(false), "가능하면 되도록 가급적 wish wishes"),
    (Column::Rival, "따로 분리 싫은 피하고 적팀 apart avoid rival separate"),
    (Column::Partner, "듀오 파트너 같이 함께 같은팀 duo partner premade with"),
    (Column::Party, "파티 그룹 party group"),
    (Column::Pin, "고정 진영 pin pinned lock locked fixed side"),
    (Column::Adjustment, "보정 조정 가감 가산 adjust adjustment handicap bonus"),
    (Column::Peak, "최고 최티 탑레 전시즌 peak highest"),
    (Column::ExcludedRoles, "제외 기피 비선호 불가 못하는 except exclude excluded"),
    (Column::Roles(2), "3지망 3순위 포지션3 라인3 third 3rd tertiary role3 position3 lane3"),
    (
        Column::Roles(1),
        "부라인 부포 부역할 보조 서브 2지망 2순위 포지션2 라인2 secondary second 2nd sub off offrole other backup alt role2 position2 lane2",
    ),
    (
        Column::Roles(0),
        "라인 포지션 주포 역할 1지망 1순위 main primary role roles lane lanes position positions pos role1 position1 lane1",
    ),
    (Column::Tag, "태그 tag tagline"),
    (Column::Division, "단계 디비전 division div"),
    (
        Column::Tier,
        "티어 현티 솔랭 tier 랭크 등급 계급 점수 레이팅 실력 포인트 rankscore mmr elo rating ratings points score skill strength sr overall ovr rank ranks",
    ),
    (
        Column::Name,
        "소환사 라이엇 배틀태그 battletag gamertag riot riotid summoner gamename ign 닉 nickname nick 아이디 이름 성명 name names username player players 플레이어 참가자 참석자 선수 멤버 member user id",
    ),
    (
        Column::Attendance,
        "참석 참가여부 참여여부 참가가능 참여가능 출석 playing available attending attendance attend present coming rsvp",
    ),
    (Column::Notes, "비고 메모 상태 참고 특이 note notes status comment comments remark remarks memo"),
    (Column::Captain, "팀장 주장 캡틴 captain"),
    (Column::Bookkeeping, "번호 순번 타임스탬프 no number num index timestamp"),
];

/// [`HEADERS`], cut into words once.
static KEYWORDS: LazyLock<[(Column, Vec<&str>); HEADERS.len()]> =
    LazyLock::new(|| HEADERS.map(|(column, keywords)| (column, keywords.split(' ').collect())));

/// Whether a cell is a number or an exact tier, which no header has.
pub(super) fn is_value(cell: &str, vocabulary: &Vocabulary<'_>) -> bool {
    vocabulary.level(cell).is_some_and(|level| level.rank.is_none_or(|rank| rank.division.is_some()))
}

/// The meaning of each header, if the row is a header at all.
pub(super) fn recognise(headers: &[String], vocabulary: &Vocabulary<'_>) -> Option<Vec<Column>> {
    // This settles nearly every row, and costs far less than weighing each cell as a header.
    if headers.len() < 2 || headers.iter().any(|header| is_value(header, vocabulary)) {
        return None;
    }
    let columns = only_the_best(headers.iter().map(|header| meaning(header, vocabulary)).collect());
    let describes =
        columns.iter().any(|column| matches!(column, Column::Tier | Column::Peak | Column::Roles(_)));
    let name = &headers[columns.iter().position(|&column| column == Column::Name)?];
    // "Some Player, top, mid" is a player and not a header with a column for each role.
    let by_role =
        columns.iter().filter(|column| matches!(column, Column::Role(_))).count() > 1 && !name.contains(' ');
    ((describes || by_role) && !name.contains('/')).then_some(columns)
}

/// The meaning of each header, with answers in place of some.
pub(super) fn answered(
    headers: &[String],
    answers: &[Answer],
    vocabulary: &Vocabulary<'_>,
) -> Result<Vec<Column>, RosterError> {
    if let Some(header) = excerpt::absent(answers, headers) {
        return Err(RosterError::NoSuchColumn(header.clone()));
    }
    let own = headers.iter().map(|header| meaning(header, vocabulary));
    let mut found = own.map(|(column, precedence)| (column, precedence + 1)).collect_vec();
    for (said, called) in answers {
        let meant = match meaning(said, vocabulary).0 {
            _ if name::key(said) == UNUSED => Column::Bookkeeping,
            Column::Unused => return Err(RosterError::UnknownMeaning(said.clone())),
            column => column,
        };
        for (index, (column, precedence)) in found.iter_mut().enumerate() {
            if excerpt::is_called(headers, index, called) {
                (*column, *precedence) = (meant, 0);
            } else if called.is_empty() && *column == meant {
                *column = Column::Bookkeeping;
            }
        }
    }
    Ok(only_the_best(found))
}

/// Of several columns for the name or the tier, one is used.
fn only_the_best(mut found: Vec<(Column, usize)>) -> Vec<Column> {
    for single in [Column::Name, Column::Tier, Column::Peak] {
        let best = found.iter().position_min_by_key(|(column, precedence)| (*column != single, *precedence));
        for (index, (column, _)) in found.iter_mut().enumerate() {
            if *column == single && Some(index) != best {
                *column = Column::Unused;
            }
        }
    }
    found.into_iter().map(|(column, _)| column).collect()
}

/// A header's meaning, and its precedence among headers of that meaning.
fn meaning(header: &str, vocabulary: &Vocabulary<'_>) -> (Column, usize) {
    // Forms explain a question in brackets, often with words of other columns.
    let question = header.split(['(', '[']).next().unwrap_or(header);
    let is_tier_word = |word: &str| by_keyword(word).is_some_and(|(column, _)| column == Column::Tier);
    let subject =
        words(header).filter(|word| !is_tier_word(word) || vocabulary.role(word).is_some()).join("");
    let without_suffix = ["티어", "점수", "랭크"].iter().find_map(|suffix| header.strip_suffix(suffix));
    match vocabulary.role(&subject).or_else(|| vocabulary.role(without_suffix?)) {
        Some(role) => (Column::Role(role), 0),
        None if header.is_empty() || header == "#" => (Column::Bookkeeping, 0),
        None => {
            let in_question = by_keyword(question);
            let in_whole = by_keyword(header);
            // But "Tier (peak)" and "Role (secondary)" are told apart by their brackets.
            let is_refined = matches!(
                (in_question, in_whole),
                (Some((Column::Tier, _)), Some((Column::Peak, _)))
                    | (Some((Column::Roles(0), _)), Some((Column::Roles(_), _)))
            );
            // A yes under "Not playing" would be read as its opposite.
            let is_negated = words(question).any(|word| word == "not" || word.starts_with("미참"));
            let found = if is_refined { in_whole } else { in_question.or(in_whole) };
            found
                .filter(|(column, _)| !(is_negated && *column == Column::Attendance))
                .unwrap_or((Column::Unused, 0))
        }
    }
}

fn by_keyword(header: &str) -> Option<(Column, usize)> {
    let (key, words) = (name::key(header).replace(['_', '-'], ""), words(header).collect_vec());
    let is_ascii = key.is_ascii();
    let fits = |keyword: &str| {
        if keyword.is_ascii() {
            key == keyword || words.iter().any(|word| word == keyword)
        } else {
            !is_ascii && key.contains(keyword)
        }
    };
    let mut rows = KEYWORDS
        .iter()
        .filter_map(|(column, keywords)| Some((*column, keywords.iter().copied().position(fits)?)));
    // "닉네임#태그" is the whole Riot ID, and "Player no" a number.
    match (rows.next()?, rows.next()) {
        ((Column::Tag, _), Some(name @ (Column::Name, _))) => Some(name),
        ((Column::Name, _), Some(number @ (Column::Bookkeeping, _))) => Some(number),
        ((Column::Wish(_), place), Some((Column::Rival, _))) => Some((Column::Wish(true), place)),
        ((Column::Wish(_), place), None | Some((Column::Partner | Column::Party | Column::Name, _))) => {
            Some((Column::Wish(wishes::is_against(header)), place))
        }
        // "Role wish" is about roles, and "참석 가능하면 O" about attendance.
        ((Column::Wish(_), _), Some(other)) => Some(other),
        (first, _) => Some(first),
    }
}

/// Lower-case words, with `gameName` and `game_name` both cut in two.
fn words(header: &str) -> impl Iterator<Item = String> {
    let mut spaced = String::new();
    for (before, c) in [' '].into_iter().chain(header.chars()).tuple_windows() {
        spaced.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
        spaced.push(c);
    }
    spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(name::key)
        .collect_vec()
        .into_iter()
}
