//! A terminal in which a developer plays against the bot. `scripts/discord-playground` builds and starts it.

mod bot;
mod lines;
mod options;
mod screen;
mod town;

use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use evenmatch_discord_mock::Discord;

use crate::bot::Bot;
use crate::screen::Screen;
use crate::town::Town;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Longer than a bot takes to merge a burst of edits.
const QUIET: Duration = Duration::from_millis(1200);
const REFRESH: Duration = Duration::from_millis(50);

fn main() -> ExitCode {
    play().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn play() -> Result<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let program = arguments.next().ok_or("usage: discord-playground EVENMATCH [ARGUMENTS OF THE BOT]")?;
    let town = Town::new(Discord::start());
    let mut bot = Bot::start(&town.discord, program, arguments.collect())?;
    town.introduce();

    let screen = Mutex::new(Screen::default());
    let ended = AtomicBool::new(false);
    let understood = thread::scope(|scope| {
        // The bot also acts by itself, as when a ready check runs out.
        let printer = scope.spawn(|| {
            while !ended.load(Ordering::Relaxed) {
                screen::lock(&screen).refresh(&town);
                thread::sleep(REFRESH);
            }
        });
        let reader = scope.spawn(|| read_lines(&town, &screen, &mut bot)).join();
        ended.store(true, Ordering::Relaxed);
        printer.join().is_ok() && reader.unwrap_or(false)
    });
    let is_clean = town.discord.violations().is_empty();
    Ok(if understood && is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// False if a piped line could not be carried out. A slip at the keyboard does not count.
fn read_lines(town: &Town, screen: &Mutex<Screen>, bot: &mut Bot) -> bool {
    let is_piped = !io::stdin().is_terminal();
    let mut understood = true;
    let settle = || {
        if is_piped && !town.discord.wait_until_quiet(QUIET) {
            println!("! the bot did not go quiet");
        }
        screen::lock(screen).refresh(town);
    };
    settle();
    for line in io::stdin().lines().map_while(io::Result::ok) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if line == "quit" {
            break;
        }
        if is_piped {
            println!("> {line}");
        }
        if let Err(error) = lines::carry_out(line, town, screen, bot) {
            println!("! {error}");
            understood &= !is_piped;
        }
        settle();
    }
    understood
}
