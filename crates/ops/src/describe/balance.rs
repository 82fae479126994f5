//! Words for rule sets, lobbies and earlier results that cannot be used.

use evenmatch_balance::{LobbyError, RulesError};
use evenmatch_import::earlier::EarlierError;
use evenmatch_words::{Action, Catalog, Text, catalog, text};

use super::Describe;

static WORDS: Catalog = catalog!("balance-errors");

impl Describe for RulesError {
    fn describe(&self) -> Text {
        match self {
            Self::Toml { line, message } => text!(WORDS, "toml", line, message),
            Self::TooLong { limit } => text!(WORDS, "rules-too-long", limit),
            Self::TooManyRoles { limit } => text!(WORDS, "too-many-roles", limit),
            Self::TeamSize { limit } => text!(WORDS, "team-size", limit),
            Self::SizeAgainstRoles { team_size, slots } => {
                text!(WORDS, "size-against-roles", team_size, slots)
            }
            Self::BadSlots { role } => text!(WORDS, "bad-slots", role),
            Self::SizeOutsideRoles { team_size, least, most } => {
                text!(WORDS, "rules-size-outside-roles", team_size, least, most)
            }
            Self::LimitWithoutLanes => text!(WORDS, "limit-without-lanes"),
            Self::UnknownRole { table, role } => text!(WORDS, "unknown-role", table, role),
            Self::AmbiguousWord { word } => text!(WORDS, "ambiguous-word", word),
            Self::TierPoints { tier } => text!(WORDS, "tier-points", tier),
            Self::Negative { key } => text!(WORDS, "negative", key),
            Self::TooManyStatistics { limit } => text!(WORDS, "too-many-statistics", limit),
            Self::BadStatisticId { limit } => text!(WORDS, "bad-statistic-id", limit),
            Self::AmbiguousStatistic { word } => text!(WORDS, "ambiguous-statistic", word),
            other => other.into(),
        }
    }
}

impl Describe for LobbyError {
    fn describe(&self) -> Text {
        match self {
            Self::TooManyPlayers { count, limit } => text!(WORDS, "too-many-players", count, limit),
            Self::TooManyGroups { limit } => text!(WORDS, "too-many-groups", limit),
            Self::DuplicateName { name } => text!(WORDS, "duplicate-name", name),
            Self::PointsOutOfRange { name } => text!(WORDS, "points-out-of-range", name),
            Self::NoSuchTeam { name, team, teams } => {
                text!(WORDS, "no-such-team", name, team = team.saturating_add(1), teams)
            }
            Self::BadShape { limit } => text!(WORDS, "bad-shape", limit),
            Self::FixedTeamSize { team_size } => text!(WORDS, "fixed-team-size", team_size),
            Self::SizeOutsideRoles { least, most } => text!(WORDS, "size-outside-roles", least, most),
            Self::BadTop { limit } => text!(WORDS, "bad-top", limit),
            Self::TooManyGames { limit } => text!(WORDS, "too-many-games", limit).remedy(Action::AskForTop),
            Self::TooManyEarlierGames { limit } => text!(WORDS, "too-many-earlier-games", limit),
            Self::NoEarlierGame => text!(WORDS, "no-earlier-game"),
            Self::BadSeating => text!(WORDS, "bad-seating"),
            // The rest are mistakes that only a program can make.
            other => other.into(),
        }
    }
}

impl Describe for EarlierError {
    fn describe(&self) -> Text {
        match self {
            Self::NotABalance { detail } => {
                text!(WORDS, "not-a-balance", detail).remedy(Action::GiveSavedTeams)
            }
            Self::NoSplit => text!(WORDS, "earlier-has-no-split"),
            Self::OtherRules { role } => {
                text!(WORDS, "earlier-other-rules", role).remedy(Action::ChooseRules)
            }
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
