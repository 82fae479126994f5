//! Words for Riot files.

use evenmatch_import::file::FileError;
use evenmatch_import::riot::{Champion, Mode, RiotError, SkipReason, Skipped, TimelineError};

use crate::words::Catalog;
use crate::{Lang, Localize, catalog, say};

static WORDS: Catalog = catalog!("riot");

impl Localize for RiotError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge { limit } => FileError::TooLarge { limit: *limit }.localize(lang),
            Self::TooManyValues => say!(WORDS, lang, "too-many-values"),
            Self::NotRiot => say!(WORDS, lang, "not-riot"),
            Self::UnknownReplayLayout { version } => say!(WORDS, lang, "unknown-replay-layout", version),
            Self::DamagedReplay => say!(WORDS, lang, "damaged-replay"),
            Self::BadJson { line, column } => say!(WORDS, lang, "bad-json", line, column),
            Self::SavedError { status } => say!(WORDS, lang, "saved-error", status),
            Self::NoGames => say!(WORDS, lang, "no-games"),
        }
    }
}

impl Localize for Skipped {
    fn localize(&self, lang: Lang) -> String {
        let reason = self.reason.localize(lang);
        match &self.id {
            Some(id) => say!(WORDS, lang, "skipped-game", id, reason),
            None => say!(WORDS, lang, "skipped", reason),
        }
    }
}

impl Localize for SkipReason {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Remake => say!(WORDS, lang, "remake"),
            Self::TooShort { seconds } => {
                say!(WORDS, lang, "too-short", time = format!("{}:{:02}", seconds / 60, seconds % 60))
            }
            Self::Abandoned => say!(WORDS, lang, "abandoned"),
            Self::Arena => say!(WORDS, lang, "arena"),
            Self::OtherMode { mode } => say!(WORDS, lang, "other-mode", mode),
            Self::NotFiveAgainstFive { blue, red } => say!(WORDS, lang, "not-five-against-five", blue, red),
            Self::Bots => say!(WORDS, lang, "bots"),
            Self::Summary => say!(WORDS, lang, "summary"),
            Self::NoScoreboard => say!(WORDS, lang, "no-scoreboard"),
            Self::NoWinner => say!(WORDS, lang, "no-winner"),
            Self::Nameless => say!(WORDS, lang, "nameless"),
            Self::RepeatedPlayer { name } => say!(WORDS, lang, "repeated-player", name),
            Self::BadField { field } => say!(WORDS, lang, "bad-field", field),
        }
    }
}

impl Localize for TimelineError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Empty => say!(WORDS, lang, "empty-timeline"),
            Self::NoGame => say!(WORDS, lang, "timeline-without-game"),
        }
    }
}

impl Localize for Mode {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Rift => say!(WORDS, lang, "rift"),
            Self::Aram => say!(WORDS, lang, "aram"),
        }
    }
}

impl Localize for Champion {
    fn localize(&self, lang: Lang) -> String {
        self.korean_name().filter(|_| lang == Lang::Ko).unwrap_or(self.name()).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use evenmatch_import::riot::GameId;

    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(WORDS.faults(), [""; 0]);
    }

    #[test]
    fn a_skipped_game_is_named_with_its_reason() {
        let id = Some(GameId { platform: Some("KR".into()), number: 7_012_345_678 });
        let skipped = Skipped { id, reason: SkipReason::TooShort { seconds: 185 } };
        assert_eq!(skipped.localize(Lang::En), "Skipped game KR_7012345678. It ended after only 3:05.");
        assert_eq!(
            skipped.localize(Lang::Ko),
            "KR_7012345678 게임은 건너뛰었습니다. 3:05 만에 끝난 게임입니다."
        );
    }

    #[test]
    fn champions_have_korean_names_where_known() {
        let names = |id| [Lang::En, Lang::Ko].map(|lang| Champion::from_id(id).localize(lang));
        assert_eq!(names(62), ["Wukong", "오공"]);
        assert_eq!(names(9999), ["#9999", "#9999"]);
    }
}
