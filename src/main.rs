//! The `evenmatch` command line: arguments in, text and an exit code out.

mod arguments;
mod balance;
mod bot;
mod console;
mod league;
mod rate;
mod save;
mod serve;
mod sim;
mod usage;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use evenmatch_words::Catalog;

use crate::console::{Console, Failure};

/// Provably fair teams, ratings and leagues for in-house games
#[derive(Parser)]
#[command(name = "evenmatch", bin_name = "evenmatch", version, arg_required_else_help = true)]
struct Cli {
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_name = "ko|en", value_parser = ["ko", "en"], ignore_case = true, hide_possible_values = true)]
    lang: Option<String>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Split a roster into fair teams
    Balance(Box<balance::Balance>),
    /// Measure teams that you made by hand
    Evaluate(balance::evaluate::Evaluate),
    /// Show how each line of a roster is read
    Roster(balance::roster::ShowRoster),
    /// List the built-in rule sets, or print one to start your own from
    Rules(balance::rules::ShowRules),
    #[command(flatten)]
    League(league::Command),
    #[command(flatten)]
    Rate(rate::Command),
    #[command(flatten)]
    Sim(sim::Command),
    /// Run the web app and its API. evenmatch with no arguments opens it too
    Serve(Box<serve::Serve>),
    /// Run the Discord bot, in which players queue, get teams and report results
    Bot(bot::RunBot),
    /// Print a script that completes commands in your shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Where the Korean help of each command is.
static HELP: &[&Catalog] = &[
    &usage::WORDS,
    &balance::WORDS,
    &league::WORDS,
    &league::RECORD_WORDS,
    &league::cups::WORDS,
    &league::fetch::WORDS,
    &rate::WORDS,
    &sim::WORDS,
    &serve::WORDS,
    &bot::WORDS,
];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let console = Console::new(usage::language(&arguments));
    if arguments.len() <= 1 {
        return console.finish(serve::launch::run(&console));
    }
    console.finish(usage::parse::<Cli>(&arguments, &console, HELP).and_then(|cli| run(cli.command, &console)))
}

fn run(command: Command, console: &Console) -> Result<(), Failure> {
    match command {
        Command::League(command) => league::run(command, console),
        Command::Rate(command) => rate::run(command, console),
        Command::Sim(command) => sim::run(command, console),
        Command::Balance(command) => command.run(console),
        Command::Evaluate(command) => command.run(console),
        Command::Roster(command) => command.run(console),
        Command::Rules(command) => command.run(console),
        Command::Serve(command) => command.run(console),
        Command::Bot(command) => command.run(console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "evenmatch", &mut script);
            console.print(String::from_utf8_lossy(&script))
        }
    }
}

#[test]
fn every_command_and_option_has_korean_help() {
    assert_eq!(usage::untranslated::<Cli>(HELP), [""; 0]);
}
