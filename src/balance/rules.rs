//! Finding a rule set by name or path, and printing the built-in ones.

use std::path::Path;

use clap::Args;
use evenmatch_balance::Rules;
use evenmatch_import::file;
use evenmatch_report::say;
use evenmatch_report::table::{Align, Table};
use itertools::Itertools;

use super::WORDS;
use crate::console::{Console, Failure};

const MAX_BYTES: usize = 1_000_000;

#[derive(Args)]
pub(crate) struct ShowRules {
    /// The rule set to print as TOML [default: list them all]
    name: Option<String>,
}

impl ShowRules {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        if let Some(name) = self.name {
            return console.print(Rules::builtin_toml(&name).ok_or_else(|| unknown(&name, console))?);
        }
        let mut table = Table::new([Align::Left; 2]);
        for name in Rules::builtin_names() {
            table.row([name.to_owned(), say!(WORDS, console.lang, &format!("rules-{name}"))]);
        }
        console.print(format_args!("{table}\n{}\n", say!(WORDS, console.lang, "rules-your-own")))
    }
}

/// A built-in rule set, or one from a file.
pub(crate) fn load(choice: &str, console: &Console) -> Result<Rules, Failure> {
    Rules::from_toml(&source(choice, console)?).map_err(|error| console.bad_file(Path::new(choice), &error))
}

/// The TOML of a built-in rule set or of a file, unchecked.
pub(crate) fn source(choice: &str, console: &Console) -> Result<String, Failure> {
    let path = Path::new(choice);
    match Rules::builtin_toml(choice) {
        Some(toml) => Ok(toml.to_owned()),
        None if path.extension().is_some() || path.exists() || choice == "-" => {
            Ok(file::decode(&console.read(path, MAX_BYTES)?))
        }
        None => Err(unknown(choice, console)),
    }
}

fn unknown(choice: &str, console: &Console) -> Failure {
    let names = Rules::builtin_names().join(", ");
    Failure::BadInput(say!(WORDS, console.lang, "unknown-rules", choice, names))
}
