//! What an operation skipped or assumed.

use evenmatch_words::{Lang, Remedy, Text};
use serde::{Serialize, Serializer};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

/// Something to tell the user beside an answer.
#[derive(Clone, Debug)]
pub struct Note {
    /// What it is about, for programs.
    pub code: &'static str,
    /// The same for people.
    pub text: Text,
}

/// A [`Note`] from this crate's words, whose id is its code, with arguments as for `text!`. A catalog may come first.
macro_rules! note {
    ($words:ident, $code:literal $($arguments:tt)*) => {
        $crate::Note { code: $code, text: evenmatch_words::text!($crate::$words, $code $($arguments)*) }
    };
    ($code:literal $($arguments:tt)*) => {
        $crate::Note { code: $code, text: evenmatch_words::text!($crate::WORDS, $code $($arguments)*) }
    };
}
pub(crate) use note;

impl Note {
    pub(crate) fn with(self, remedy: impl Into<Remedy>) -> Self {
        Self { code: self.code, text: self.text.remedy(remedy) }
    }

    pub(crate) fn about(self, file: &str) -> Self {
        Self { code: self.code, text: self.text.about(file) }
    }
}

/// Notes are equal if they say the same.
impl PartialEq for Note {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code && self.text.say(Lang::En) == other.text.say(Lang::En)
    }
}

/// A sentence in both languages, so that it can be shown to whoever reads it.
#[derive(Serialize, ToSchema)]
struct Message<'a> {
    /// What it is about, for programs.
    code: &'static str,
    /// In English.
    en: String,
    /// In Korean.
    ko: String,
    /// What can be done about it, as in an error.
    #[schema(value_type = Option<Object>)]
    remedy: Option<&'a Remedy>,
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [en, ko] = [Lang::En, Lang::Ko].map(|lang| self.text.say(lang));
        Message { code: self.code, en, ko, remedy: self.text.first_remedy() }.serialize(serializer)
    }
}

impl PartialSchema for Note {
    fn schema() -> RefOr<Schema> {
        Message::schema()
    }
}

impl ToSchema for Note {
    fn name() -> std::borrow::Cow<'static, str> {
        Message::name()
    }
}
