//! The two languages.

use unic_langid::LanguageIdentifier;

/// A language that evenmatch speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// The language of a tag such as `ko-KR`, if it is one of ours.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let locale: LanguageIdentifier = locale.parse().ok()?;
        [Self::En, Self::Ko].into_iter().find(|lang| locale.language == lang.code())
    }

    /// `en` or `ko`.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}
