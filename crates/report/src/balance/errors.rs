//! Words for rule sets, lobbies and earlier results that cannot be used.

use evenmatch_balance::{LobbyError, RulesError};
use evenmatch_import::earlier::EarlierError;

use crate::words::Catalog;
use crate::{Lang, Localize, catalog, say};

static WORDS: Catalog = catalog!("balance-errors");

impl Localize for RulesError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Toml { line, message } => say!(WORDS, lang, "toml", line, message),
            Self::TooLong { limit } => say!(WORDS, lang, "rules-too-long", limit),
            Self::TooManyRoles { limit } => say!(WORDS, lang, "too-many-roles", limit),
            Self::TeamSize { limit } => say!(WORDS, lang, "team-size", limit),
            Self::SizeAgainstRoles { team_size, slots } => {
                say!(WORDS, lang, "size-against-roles", team_size, slots)
            }
            Self::UnknownRole { table, role } => say!(WORDS, lang, "unknown-role", table, role),
            Self::AmbiguousWord { word } => say!(WORDS, lang, "ambiguous-word", word),
            Self::TierPoints { tier } => say!(WORDS, lang, "tier-points", tier),
            Self::Negative { key } => say!(WORDS, lang, "negative", key),
            other => other.to_string(),
        }
    }
}

impl Localize for LobbyError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::TooManyPlayers { count, limit } => say!(WORDS, lang, "too-many-players", count, limit),
            Self::TooManyGroups { limit } => say!(WORDS, lang, "too-many-groups", limit),
            Self::DuplicateName { name } => say!(WORDS, lang, "duplicate-name", name),
            Self::PointsOutOfRange { name } => say!(WORDS, lang, "points-out-of-range", name),
            Self::NoSuchTeam { name, team, teams } => {
                say!(WORDS, lang, "no-such-team", name, team = team.saturating_add(1), teams)
            }
            Self::BadShape { limit } => say!(WORDS, lang, "bad-shape", limit),
            Self::FixedTeamSize { team_size } => say!(WORDS, lang, "fixed-team-size", team_size),
            Self::BadTop { limit } => say!(WORDS, lang, "bad-top", limit),
            Self::TooManyGames { limit } => say!(WORDS, lang, "too-many-games", limit),
            Self::TooManyEarlierGames { limit } => say!(WORDS, lang, "too-many-earlier-games", limit),
            Self::NoEarlierGame => say!(WORDS, lang, "no-earlier-game"),
            Self::BadSeating => say!(WORDS, lang, "bad-seating"),
            // The rest are mistakes that only a program can make.
            other => other.to_string(),
        }
    }
}

impl Localize for EarlierError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::NotABalance { detail } => say!(WORDS, lang, "not-a-balance", detail),
            Self::NoSplit => say!(WORDS, lang, "earlier-has-no-split"),
            Self::OtherRules { role } => say!(WORDS, lang, "earlier-other-rules", role),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
