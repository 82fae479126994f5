//! `evenmatch rules`.

use clap::Args;
use evenmatch_balance::Rules;
use evenmatch_ops::rules::{RuleSets, toml_of};
use evenmatch_report::table::{Align, Table};
use evenmatch_words::{Lang, say};

use super::WORDS;
use crate::arguments::TextOrJson;
use crate::console::{Console, Failure};

#[derive(Args)]
pub(crate) struct ShowRules {
    /// The rule set to print as TOML [default: list them all]
    name: Option<String>,
    /// How to print the list. As JSON it has each game's roles and tiers
    #[arg(long, value_enum, default_value_t, ignore_case = true, conflicts_with = "name")]
    format: TextOrJson,
}

impl ShowRules {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        match self.name {
            Some(name) => console.print(toml_of(&name)?),
            None => self.format.print(&RuleSets::list(console.lang)?, || list(console.lang), console),
        }
    }
}

fn list(lang: Lang) -> String {
    let mut table = Table::new([Align::Left; 2]);
    for name in Rules::builtin_names() {
        table.row([name.to_owned(), say!(WORDS, lang, &format!("rules-{name}"))]);
    }
    format!("{table}\n{}\n", say!(WORDS, lang, "rules-your-own"))
}
