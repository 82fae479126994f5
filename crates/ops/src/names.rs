//! What players call roles, sides, tiers and champions, and the checks on what they type for them.

use evenmatch_balance::{Rank, RoleId, Rules};
use evenmatch_import::name::{self, MAX_NAME_CHARS};
use evenmatch_import::riot::Champion;
use evenmatch_import::roster::{Level, Vocabulary};
use evenmatch_words::{Lang, Result, problem, say};
use itertools::Itertools;

use crate::balance::WORDS;

/// How much of what someone typed a message repeats.
const QUOTED_CHARS: usize = 2 * MAX_NAME_CHARS;

/// What players call a role.
pub fn role_name(rules: &Rules, role: RoleId, lang: Lang) -> &str {
    let role = &rules.roles()[role.index()];
    role.ko.as_ref().filter(|_| lang == Lang::Ko).or(role.en.as_ref()).unwrap_or(&role.id)
}

/// A role's id, as JSON and leagues have it.
pub fn role_id(rules: &Rules, role: RoleId) -> String {
    rules.roles()[role.index()].id.clone()
}

/// Blue or red of two teams, and a number of more.
pub fn side_name(side: usize, teams: usize, lang: Lang) -> String {
    match (side, teams) {
        (0, 2) => say!(WORDS, lang, "blue"),
        (1, 2) => say!(WORDS, lang, "red"),
        _ => say!(WORDS, lang, "team", number = side + 1),
    }
}

/// Such as "Gold 3".
pub fn rank_name(rank: Rank, rules: &Rules, lang: Lang) -> String {
    let tier = &rules.tiers()[rank.tier];
    let name = tier.ko.as_ref().filter(|_| lang == Lang::Ko).unwrap_or(&tier.en);
    rank.division.map_or_else(|| name.clone(), |division| format!("{name} {division}"))
}

/// A champion's name in a language.
pub fn champion_name(champion: &Champion, lang: Lang) -> String {
    champion.korean_name().filter(|_| lang == Lang::Ko).unwrap_or(champion.name()).to_owned()
}

/// As much of a user's text as a message should repeat.
pub fn quoted(text: &str) -> String {
    name::clean(text).chars().take(QUOTED_CHARS).collect()
}

/// A name as it is kept.
pub fn checked_name(text: &str) -> Result<String> {
    let name = name::clean(text);
    if name::key(&name).is_empty() || name.chars().count() > MAX_NAME_CHARS {
        return Err(problem!(BadName, limit = MAX_NAME_CHARS));
    }
    Ok(name)
}

/// The role that someone typed.
pub fn find_role(word: &str, rules: &Rules, vocabulary: &Vocabulary<'_>) -> Result<RoleId> {
    rules.role_id(word).or_else(|| vocabulary.role(word)).ok_or_else(|| {
        let roles = rules.roles().iter().map(|role| &role.id).join(", ");
        problem!(UnknownRole, word = quoted(word), roles)
    })
}

/// The tier or the points that someone typed.
pub fn find_level(word: &str, vocabulary: &Vocabulary<'_>) -> Result<Level> {
    vocabulary.level(word).ok_or_else(|| problem!(UnknownTier, word = quoted(word)))
}

#[test]
fn champions_have_korean_names_where_known() {
    let names = |id| [Lang::En, Lang::Ko].map(|lang| champion_name(&Champion::from_id(id), lang));
    assert_eq!(names(62), ["Wukong", "오공"]);
    assert_eq!(names(9999), ["#9999", "#9999"]);
}
