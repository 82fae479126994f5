//! Reading the kinds of argument that several commands have.

use std::path::Path;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use evenmatch_balance::Rules;
use evenmatch_ops::rules::RulesChoice;
use evenmatch_words::Voice;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::console::{Console, Failure};

/// Of a rule set or a scenario.
pub(crate) const MAX_TOML_BYTES: usize = 1_000_000;

/// For a command whose result is no table.
#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl TextOrJson {
    pub(crate) fn voice(self, console: &Console) -> Voice {
        match self {
            Self::Text => console.voice(),
            Self::Json => console.lang.into(),
        }
    }

    pub(crate) fn print(
        self,
        view: &impl serde::Serialize,
        text: impl FnOnce() -> String,
        console: &Console,
    ) -> Result<(), Failure> {
        match self {
            Self::Text => console.print(text()),
            Self::Json => console.print_json(view),
        }
    }
}

/// Reads one of a request's own choices, by the name that it has in JSON.
pub(crate) fn one_of<T, const N: usize>(names: [&'static str; N]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| {
        T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name.to_lowercase()))
    })
}

/// Whether a word that is no built-in name was meant as a path.
pub(crate) fn looks_like_file(word: &str) -> bool {
    let path = Path::new(word);
    word == "-" || path.extension().is_some() || path.is_file()
}

/// A rule set by its name, or from a file.
pub(crate) fn rules(word: Option<&str>, console: &Console) -> Result<Option<RulesChoice>, Failure> {
    let Some(word) = word else { return Ok(None) };
    if Rules::builtin_toml(word).is_none() && looks_like_file(word) {
        return Ok(Some(console.read(Path::new(word), MAX_TOML_BYTES)?.into()));
    }
    Ok(Some(RulesChoice::Name(word.to_owned())))
}

/// The items of lists that have commas between them.
pub(crate) fn items<'a>(lists: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
    lists.into_iter().flat_map(|list| list.split(',')).map(str::trim).filter(|item| !item.is_empty())
}

/// Teams as the user lists them.
#[derive(clap::Args)]
pub(crate) struct TeamFlags {
    /// The blue team. A name may have its role, as in A=mid
    #[arg(long, value_name = "A,B", requires = "red", conflicts_with = "team")]
    blue: Option<String>,
    /// The red team
    #[arg(long, value_name = "C,D", requires = "blue")]
    red: Option<String>,
    /// One of any number of teams. Repeat it for each
    #[arg(long, value_name = "A,B")]
    team: Vec<String>,
}

impl TeamFlags {
    /// `seat` gets each name with its role. `None` if no team was given.
    pub(crate) fn teams<T>(&self, seat: impl Fn(&str, Option<String>) -> T) -> Option<Vec<Vec<T>>> {
        let lists = self.blue.iter().chain(&self.red).chain(&self.team);
        let teams: Vec<_> = lists.map(|list| seats(list, &seat)).collect();
        (!teams.is_empty()).then_some(teams)
    }
}

/// One team, as in `A,B=mid`. `seat` gets each name with its role.
pub(crate) fn seats<T>(list: &str, seat: impl Fn(&str, Option<String>) -> T) -> Vec<T> {
    let read = |text: &str| match text.rsplit_once('=').filter(|(name, _)| !name.is_empty()) {
        Some((name, role)) => seat(name, Some(role.trim().to_owned())),
        None => seat(text, None),
    };
    items([&list.to_owned()]).map(read).collect()
}
