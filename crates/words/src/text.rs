//! A message that has not been put into a language yet.

use std::fmt::Display;

use itertools::Itertools;

use crate::catalog::acts_on_a_terminal;
use crate::{Catalog, Lang, Remedy, Voice};

/// Something to tell a user. [`text!`](crate::text) makes one from a catalog's message.
#[derive(Clone, Debug)]
pub enum Text {
    /// The same in every language, such as a name or a number.
    Plain(String),
    /// In English and in Korean, for words that come from data, such as a rule set's tiers.
    Translated([String; 2]),
    /// A catalog's message.
    Message {
        /// Where it is.
        catalog: &'static Catalog,
        /// Its id there.
        id: &'static str,
        /// Its arguments, by name.
        arguments: Vec<(&'static str, Text)>,
    },
    /// Several, one after another.
    Joined {
        /// What stands between them.
        separator: &'static str,
        /// The parts.
        parts: Vec<Text>,
    },
    /// What to do about it, which each door words its own way.
    Remedy(Remedy),
}

/// A [`Text`] from a catalog, with arguments as for [`say!`](crate::say). An argument may be a `Text` too.
#[macro_export]
macro_rules! text {
    ($catalog:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Text::Message {
            catalog: &$catalog,
            id: $id,
            arguments: vec![$((stringify!($name), $crate::Text::from(&$crate::say!(@value $name $($value)?)))),*],
        }
    };
}

impl<T: Display> From<T> for Text {
    fn from(value: T) -> Self {
        Self::Plain(value.to_string())
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl Text {
    /// From a function that has the words in each language.
    pub fn translated(words: impl Fn(Lang) -> String) -> Self {
        Self::Translated([Lang::En, Lang::Ko].map(words))
    }

    /// The parts, with a separator between them.
    pub fn join(separator: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined { separator, parts: parts.into_iter().collect() }
    }

    /// The same, followed by what to do about it.
    #[must_use]
    pub fn remedy(self, remedy: impl Into<Remedy>) -> Self {
        Self::join(" ", [self, Self::Remedy(remedy.into())])
    }

    /// The same, without the remedies that [`Self::remedy`] added, for a door that goes on to offer its own.
    #[must_use]
    pub fn without_remedies(&self) -> Self {
        match self {
            Self::Joined { separator, parts } => {
                let kept = parts.iter().filter(|part| !matches!(part, Self::Remedy(_)));
                Self::join(separator, kept.map(Self::without_remedies))
            }
            other => other.clone(),
        }
    }

    /// The same, said of a file. A file without a name adds nothing.
    #[must_use]
    pub fn about(self, file: &str) -> Self {
        if file.is_empty() { self } else { Self::join(": ", [file.into(), self]) }
    }

    /// In words.
    pub fn say(&self, voice: impl Into<Voice>) -> String {
        let voice = voice.into();
        match self {
            Self::Plain(text) => text.replace(acts_on_a_terminal, ""),
            Self::Translated(words) => words[voice.lang as usize].clone(),
            Self::Message { catalog, id, arguments } => {
                let arguments = arguments.iter().map(|(name, value)| (*name, value.say(voice))).collect_vec();
                catalog.format(voice, id, &arguments)
            }
            Self::Joined { separator, parts } => parts.iter().map(|part| part.say(voice)).join(separator),
            Self::Remedy(remedy) => voice.word(remedy),
        }
    }

    /// The first remedy that it names.
    pub fn first_remedy(&self) -> Option<&Remedy> {
        match self {
            Self::Remedy(remedy) => Some(remedy),
            Self::Message { arguments, .. } => arguments.iter().find_map(|(_, value)| value.first_remedy()),
            Self::Joined { parts, .. } => parts.iter().find_map(Self::first_remedy),
            Self::Plain(_) | Self::Translated(_) => None,
        }
    }

    /// The id and arguments of the first message in it.
    pub(crate) fn first_message(&self) -> Option<(&'static str, &[(&'static str, Self)])> {
        match self {
            Self::Message { id, arguments, .. } => Some((id, arguments)),
            Self::Joined { parts, .. } => parts.iter().find_map(Self::first_message),
            Self::Plain(_) | Self::Translated(_) | Self::Remedy(_) => None,
        }
    }
}
