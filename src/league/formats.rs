//! Which formats each command has. Its help and its refusal come from the same lists.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueEnum};

use super::{Done, refusal, tell};
use crate::balance::flags::Format;
use crate::console::Console;

const FLAG: &str = "format";
/// These print teams, which have every format.
const TEAMS: &[&str] = &["balance", "pick", "swap", "sides", "teams"];
const CHATS: &[&str] = &[
    "tonight",
    "signup",
    "substitute",
    "series",
    "summary",
    "record",
    "correct",
    "match",
    "history",
    "standings",
];
/// These have steps, of which all but a few answer with the cup.
const CUPS: &[&str] = &["draft", "auction", "cup"];
const STEPS_WITHOUT_CHAT: &[&str] = &["check", "delete", "links", "list", "picture"];
const TABLES: &[&str] = &["standings", "stats", "players", "export"];

fn has(command: &str, step: &str, format: Format) -> bool {
    match format {
        Format::Text | Format::Json => true,
        Format::Chat if CUPS.contains(&command) => !STEPS_WITHOUT_CHAT.contains(&step),
        Format::Chat => TEAMS.contains(&command) || CHATS.contains(&command),
        Format::Csv => TEAMS.contains(&command) || TABLES.contains(&command),
    }
}

/// Gives a command a `--format` whose help lists only what that command has.
pub(super) fn with_flag(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let command = command.mut_subcommands(|step| {
        let step_name = step.get_name().to_owned();
        if CUPS.contains(&name.as_str()) { flagged(step, &name, &step_name) } else { step }
    });
    flagged(command, &name, "")
}

fn flagged(command: Command, name: &str, step: &str) -> Command {
    let values = Format::value_variants()
        .iter()
        .filter_map(|&format| Some(format.to_possible_value()?.hide(!has(name, step, format))));
    let parser = PossibleValuesParser::new(values).try_map(|name| Format::from_str(&name, true));
    let flag = Arg::new(FLAG).long(FLAG).value_name("FORMAT").help("How to print the result");
    command.arg(flag.global(true).ignore_case(true).default_value("text").value_parser(parser))
}

/// `--format`, which may stand before or after the command that it is for.
pub(super) struct FormatFlag {
    format: Format,
    command: String,
    step: String,
}

impl FormatFlag {
    /// Refuses a format that the command lacks, before the command changes anything.
    pub(super) fn checked(&self, console: &Console) -> Done<Format> {
        if has(&self.command, &self.step, self.format) {
            return Ok(self.format);
        }
        let format = if self.format == Format::Chat { "chat" } else { "csv" };
        Err(refusal(tell!(console, "no-such-format", format)))
    }
}

impl Args for FormatFlag {
    fn augment_args(command: Command) -> Command {
        with_flag(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        with_flag(command)
    }
}

impl FromArgMatches for FormatFlag {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self {
            format: matches.get_one(FLAG).copied().unwrap_or_default(),
            command: matches.subcommand_name().unwrap_or_default().to_owned(),
            step: matches
                .subcommand()
                .and_then(|(_, own)| own.subcommand_name())
                .unwrap_or_default()
                .to_owned(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
