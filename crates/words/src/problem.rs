//! Why something was not done.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Catalog, Code, Remedy, Text, Voice, catalog};

/// The messages of the codes that have one of their own, under the code's name.
pub static PROBLEMS: Catalog = catalog!("problems");

/// The result of anything that a user asks for.
pub type Result<T> = std::result::Result<T, Problem>;

/// A refusal or a failure. Nothing has been changed.
#[derive(Clone, Debug)]
pub struct Problem {
    /// What went wrong, for programs.
    pub code: Code,
    /// The same for people, with its arguments and any remedy.
    pub text: Text,
}

/// The body of every error.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Error))]
pub struct ProblemView<'a> {
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::codes))]
    code: &'static str,
    /// The same for people, in the language of `Accept-Language`.
    message: String,
    /// The values in the message, as text. Where the code covers several causes, `cause` says which.
    arguments: BTreeMap<&'static str, String>,
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::remedy))]
    remedy: Option<&'a Remedy>,
}

/// A [`Problem`] with its code's own message: `problem!(NoSuchMatch, number)`.
#[macro_export]
macro_rules! problem {
    ($code:ident $($arguments:tt)*) => {
        $crate::Problem::new(
            $crate::Code::$code,
            $crate::text!($crate::PROBLEMS, $crate::Code::$code.name() $($arguments)*),
        )
    };
}

impl Problem {
    /// For a code that covers several causes, each with words of its own.
    pub fn new(code: Code, text: Text) -> Self {
        Self { code, text }
    }

    /// The same, with what to do about it.
    #[must_use]
    pub fn with(self, remedy: impl Into<Remedy>) -> Self {
        Self::new(self.code, self.text.remedy(remedy))
    }

    /// The same, said of a file.
    #[must_use]
    pub fn about(self, file: &str) -> Self {
        Self::new(self.code, self.text.about(file))
    }

    /// What the user can do about it.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.text.first_remedy()
    }

    /// As JSON has it.
    pub fn view(&self, voice: impl Into<Voice>) -> ProblemView<'_> {
        let voice = voice.into();
        ProblemView {
            code: self.code.name(),
            message: self.text.say(voice),
            arguments: self.arguments(voice),
            remedy: self.remedy(),
        }
    }

    /// The values in its message. Where the code covers several causes, `cause` says which.
    pub fn arguments(&self, voice: impl Into<Voice>) -> BTreeMap<&'static str, String> {
        let Some((id, arguments)) = self.text.first_message() else { return BTreeMap::new() };
        let voice = voice.into();
        let cause = (id != self.code.name()).then(|| ("cause", id.to_owned()));
        arguments.iter().map(|(name, value)| (*name, value.say(voice))).chain(cause).collect()
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(PROBLEMS.faults(), [""; 0]);
}
