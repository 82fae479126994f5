//! `evenmatch league`.

mod advice;
mod evening;
pub(crate) mod fetch;
mod files;
mod leagues;
mod matches;
mod players;
mod show;
mod standings;

use clap::{Args, Subcommand};
use evenmatch_app::{App, LeagueView};
use evenmatch_report::words::Catalog;
use evenmatch_report::{Lang, Localize, catalog};
use jiff::Timestamp;
use serde::Serialize;

use crate::balance::flags::Format;
use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("league");

/// A message of this command's, in a context's language.
macro_rules! tell {
    ($context:expr, $($message:tt)*) => {
        evenmatch_report::say!($crate::league::WORDS, $context.lang, $($message)*)
    };
}
use tell;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Keep a group's players and results, and get fairer teams from them
    League(Box<League>),
}

#[derive(Args)]
#[command(after_help = "Examples:
  evenmatch league import roster.xlsx
  evenmatch league balance lobby.txt
  evenmatch league record blue
  evenmatch league import KR-7012345678.rofl
  evenmatch league standings")]
pub(crate) struct League {
    /// A SQLite file or a postgres:// address [default: a file in your data folder]
    #[arg(long, global = true, env = "EVENMATCH_DB", hide_env_values = true, value_name = "PATH|URL")]
    db: Option<String>,

    /// Which league, if the database has several
    #[arg(long, global = true, env = "EVENMATCH_LEAGUE", value_name = "NAME")]
    league: Option<String>,

    /// How to print the result
    #[arg(long, global = true, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    #[command(flatten)]
    Files(files::Action),
    /// Ask Riot for tiers, mastery or games, with the key in RIOT_API_KEY
    Fetch(fetch::Fetch),
    #[command(flatten)]
    Evening(evening::Action),
    #[command(flatten)]
    Matches(matches::Action),
    #[command(flatten)]
    Standings(standings::Action),
    #[command(flatten)]
    Players(players::Action),
    #[command(flatten)]
    Advice(advice::Action),
    #[command(flatten)]
    Leagues(leagues::Action),
}

/// What every action needs.
struct Context<'a> {
    app: App,
    console: &'a Console,
    lang: Lang,
    format: Format,
    league_name: Option<String>,
    now: Timestamp,
}

/// Why an action ends early. It lets `?` take the app's errors, whose words need the console.
enum Stop {
    App(evenmatch_app::Error),
    Console(Failure),
}

type Done<T = ()> = Result<T, Stop>;

impl From<evenmatch_app::Error> for Stop {
    fn from(error: evenmatch_app::Error) -> Self {
        Self::App(error)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Console(failure)
    }
}

fn refusal(message: String) -> Stop {
    Stop::Console(Failure::BadInput(message))
}

pub(crate) fn run(Command::League(league): Command, console: &Console) -> Result<(), Failure> {
    // The runtime starts only here, so that no other command waits for it.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| Failure::BadInput(error.to_string()))?;
    runtime.block_on(league.run(console)).map_err(|stop| match stop {
        Stop::App(error) => console.bad_input(&error),
        Stop::Console(failure) => failure,
    })
}

impl League {
    async fn run(self, console: &Console) -> Done {
        self.check_format(console)?;
        let app = App::open(&App::locate(self.db.as_deref())?).await?;
        let context = Context {
            app,
            console,
            lang: console.lang,
            format: self.format,
            league_name: self.league,
            now: Timestamp::now(),
        };
        let done = match self.action {
            Action::Files(action) => action.run(&context).await,
            Action::Fetch(action) => action.run(&context).await,
            Action::Evening(action) => action.run(&context).await,
            Action::Matches(action) => action.run(&context).await,
            Action::Standings(action) => action.run(&context).await,
            Action::Players(action) => action.run(&context).await,
            Action::Advice(action) => action.run(&context).await,
            Action::Leagues(action) => action.run(&context).await,
        };
        context.app.close().await;
        done
    }

    /// Refuses a format that the action lacks, before the action changes anything.
    fn check_format(&self, console: &Console) -> Done {
        use {evening::Action as Evening, standings::Action as Standings};
        let shows_teams = matches!(
            self.action,
            Action::Evening(Evening::Balance(_) | Evening::Pick { .. } | Evening::Swap { .. })
        );
        let is_table = matches!(
            self.action,
            Action::Standings(Standings::Standings { .. } | Standings::Stats { .. })
                | Action::Players(players::Action::Players)
                | Action::Files(files::Action::Export { .. })
        );
        match self.format {
            Format::Chat if !shows_teams => Err(refusal(tell!(console, "no-such-format", format = "chat"))),
            Format::Csv if !shows_teams && !is_table => {
                Err(refusal(tell!(console, "no-such-format", format = "csv")))
            }
            _ => Ok(()),
        }
    }
}

impl Context<'_> {
    async fn league(&self) -> Done<LeagueView> {
        let league = self.app.choose_league(self.league_name.as_deref(), self.now).await?;
        if league.simulated {
            self.console.note(tell!(self, "simulated"));
        }
        Ok(league)
    }

    /// Prints a view as JSON, or else its text.
    fn show(&self, view: &impl Serialize, text: impl FnOnce() -> String) -> Done {
        Ok(match self.format {
            Format::Json => self.console.print_json(view),
            _ => self.console.print(format_args!("{}\n", text().trim_end())),
        }?)
    }

    fn notes(&self, notes: &[impl Localize]) {
        notes.iter().for_each(|note| self.console.note(note.localize(self.lang)));
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
