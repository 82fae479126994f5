//! Words for Riot files.

use evenmatch_import::file::FileError;
use evenmatch_import::riot::{RiotError, SkipReason, Skipped, TimelineError};
use evenmatch_words::{Catalog, Text, catalog, text};

use super::Describe;

static WORDS: Catalog = catalog!("riot");

impl Describe for RiotError {
    fn describe(&self) -> Text {
        match self {
            Self::TooLarge { limit } => FileError::TooLarge { limit: *limit }.describe(),
            Self::TooManyValues => text!(WORDS, "too-many-values"),
            Self::NotRiot => text!(WORDS, "not-riot"),
            Self::UnknownReplayLayout { version } => text!(WORDS, "unknown-replay-layout", version),
            Self::DamagedReplay => text!(WORDS, "damaged-replay"),
            Self::BadJson { line, column } => text!(WORDS, "bad-json", line, column),
            Self::SavedError { status } => text!(WORDS, "saved-error", status),
            Self::NoGames => text!(WORDS, "no-games"),
        }
    }
}

impl Describe for Skipped {
    fn describe(&self) -> Text {
        let reason = self.reason.describe();
        match &self.id {
            Some(id) => text!(WORDS, "skipped-game", id, reason),
            None => text!(WORDS, "skipped", reason),
        }
    }
}

impl Describe for SkipReason {
    fn describe(&self) -> Text {
        match self {
            Self::Remake => text!(WORDS, "remake"),
            Self::TooShort { seconds } => {
                text!(WORDS, "too-short", time = format!("{}:{:02}", seconds / 60, seconds % 60))
            }
            Self::Abandoned => text!(WORDS, "abandoned"),
            Self::Arena => text!(WORDS, "arena"),
            Self::OtherMode { mode } => text!(WORDS, "other-mode", mode),
            Self::NotFiveAgainstFive { blue, red } => text!(WORDS, "not-five-against-five", blue, red),
            Self::Bots => text!(WORDS, "bots"),
            Self::Summary => text!(WORDS, "summary"),
            Self::NoScoreboard => text!(WORDS, "no-scoreboard"),
            Self::NoWinner => text!(WORDS, "no-winner"),
            Self::Nameless => text!(WORDS, "nameless"),
            Self::RepeatedPlayer { name } => text!(WORDS, "repeated-player", name),
            Self::BadField { field } => text!(WORDS, "bad-field", field),
        }
    }
}

impl Describe for TimelineError {
    fn describe(&self) -> Text {
        match self {
            Self::Empty => text!(WORDS, "empty-timeline"),
            Self::NoGame => text!(WORDS, "timeline-without-game"),
        }
    }
}

#[cfg(test)]
mod tests {
    use evenmatch_import::riot::GameId;
    use evenmatch_words::Lang;

    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(WORDS.faults(), [""; 0]);
    }

    #[test]
    fn a_skipped_game_is_named_with_its_reason() {
        let id = Some(GameId { platform: Some("KR".into()), number: 7_012_345_678 });
        let skipped = Skipped { id, reason: SkipReason::TooShort { seconds: 185 } };
        assert_eq!(skipped.describe().say(Lang::En), "Skipped game KR_7012345678. It ended after only 3:05.");
        assert_eq!(
            skipped.describe().say(Lang::Ko),
            "KR_7012345678 게임은 건너뛰었습니다. 3:05 만에 끝난 게임입니다."
        );
    }
}
