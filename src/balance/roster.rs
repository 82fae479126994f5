//! `evenmatch roster`.

use std::path::{Path, PathBuf};

use clap::Args;
use evenmatch_balance::Rules;
use evenmatch_import::roster::MAX_BYTES;
use evenmatch_ops::Document;
use evenmatch_ops::names::role_name_by_id;
use evenmatch_ops::roster::{ReadRoster, RosterRequest};
use evenmatch_ops::rules::RulesChoice;
use evenmatch_report::table::{Align, Table};
use evenmatch_words::{Lang, say};
use itertools::Itertools;

use super::WORDS;
use crate::arguments::{self, TextOrJson};
use crate::console::{Console, Failure};

/// The flag of every command that reads a roster.
#[derive(Args)]
pub(crate) struct RosterColumns {
    /// Say what a roster's header means, as in tier=Stärke or name=#2. unused=HEADER ignores a column
    #[arg(long, value_name = "MEANING=HEADER")]
    column: Vec<String>,
}

impl RosterColumns {
    pub(crate) fn read(&self, path: &Path, console: &Console) -> Result<Document, Failure> {
        Ok(console.read(path, MAX_BYTES)?.with_columns(&self.column)?)
    }
}

#[derive(Args)]
pub(crate) struct ShowRoster {
    /// A sheet (CSV, TSV, xlsx), JSON or a chat sign-up; - for standard input
    roster: PathBuf,
    #[command(flatten)]
    columns: RosterColumns,
    /// A built-in rule set or a TOML file [default: lol]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
}

impl ShowRoster {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let roster = self.columns.read(&self.roster, console)?;
        let choice = arguments::rules(self.rules.as_deref(), console)?;
        let read = RosterRequest { roster, rules: choice.clone() }.run(self.format.voice(console))?;
        let rules = choice.unwrap_or_else(|| RulesChoice::Name(read.rules.clone())).load()?;
        read.notes.iter().for_each(|note| console.note(note));
        self.format.print(&read, || text(&read, &rules, console.lang), console)
    }
}

fn text(read: &ReadRoster, rules: &Rules, lang: Lang) -> String {
    let role = |id: &String| role_name_by_id(rules, id, lang).to_owned();
    let mut table = Table::new([Align::Right, Align::Left, Align::Left, Align::Left, Align::Left]);
    table.row(say!(WORDS, lang, "roster-headings").split('|').map(str::trim));
    for (line, player) in read.lines.iter().zip(&read.players) {
        let by_role =
            player.role_tiers.iter().map(|(id, tier)| format!("{} {}", role(id), tier.say(rules, lang)));
        let tiers = player.tier.iter().map(|tier| tier.say(rules, lang)).chain(by_role).join(", ");
        let [main, other] =
            [&player.main_roles, &player.other_roles].map(|roles| roles.iter().map(role).join("/"));
        table.row([line.to_string(), player.name.clone(), tiers, main, other]);
    }
    let faults = read.faults.iter().map(|fault| {
        say!(WORDS, lang, "unread-line", line = fault.line, source = &fault.source, message = &fault.message)
    });
    faults.fold(table.to_string(), |text, fault| text + &fault + "\n")
}
