//! What players call roles, sides, tiers and champions, and the checks on what they type for them.

use evenmatch_balance::{Rank, RoleId, Rules};
use evenmatch_import::name::{self, MAX_NAME_CHARS};
use evenmatch_import::riot::Champion;
use evenmatch_import::roster::{Level, Vocabulary};
use evenmatch_import::statistics::StatisticId;
use evenmatch_words::{Lang, Result, problem, say};
use itertools::Itertools;

use crate::balance::WORDS;
use crate::describe::MATCH_WORDS;

/// How much of what someone typed a message repeats.
const QUOTED_CHARS: usize = 2 * MAX_NAME_CHARS;

/// What players call a role.
pub fn role_name(rules: &Rules, role: RoleId, lang: Lang) -> &str {
    let role = &rules.roles()[role.index()];
    role.ko.as_ref().filter(|_| lang == Lang::Ko).or(role.en.as_ref()).unwrap_or(&role.id)
}

/// The same for a role's id, which stays as it is if the rule set no longer has it.
pub fn role_name_by_id<'a>(rules: &'a Rules, id: &'a str, lang: Lang) -> &'a str {
    rules.role_id(id).map_or(id, |role| role_name(rules, role, lang))
}

/// A role's id, as JSON and leagues have it.
pub fn role_id(rules: &Rules, role: RoleId) -> String {
    rules.roles()[role.index()].id.clone()
}

/// What players call a statistic. One that the rule set lacks goes by the name that it was given.
pub fn statistic_name(rules: &Rules, id: &str, lang: Lang) -> String {
    let statistic = rules.statistics().iter().find(|statistic| statistic.id == id);
    let own = statistic.and_then(|own| own.ko.as_ref().filter(|_| lang == Lang::Ko).or(own.en.as_ref()));
    let usual = || MATCH_WORDS.lookup(lang, &format!("statistic-{id}"), &[]);
    own.map(|label| name::clean(label)).or_else(usual).unwrap_or_else(|| name::clean(id))
}

/// Each of these statistics once: the rule set's in its order, and then the others by name.
pub fn statistics_in_order<'a>(rules: &Rules, ids: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let place = |id: &str| rules.statistics().iter().position(|statistic| statistic.id == id);
    ids.into_iter().unique().sorted_by_key(|&id| (place(id).unwrap_or(usize::MAX), id)).collect()
}

/// The statistics that a rule set declares beyond the usual ones, and then any of `names` that it does not.
pub fn other_statistics<'a>(rules: &'a Rules, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let ids = rules.statistics().iter().map(|statistic| statistic.id.as_str());
    statistics_in_order(rules, ids.filter(|id| !StatisticId::is_usual(id)).chain(names))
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
