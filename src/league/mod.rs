//! `evenmatch league`.

mod advice;
pub(crate) mod cups;
mod evening;
pub(crate) mod fetch;
mod files;
mod formats;
mod import;
mod import_text;
mod leagues;
mod match_text;
mod matches;
mod offer_text;
mod plans;
mod players;
mod refit;
mod series;
mod sharing;
mod show;
mod standings;
mod statistics;
mod undo;

use std::sync::Arc;

use clap::{Args, Subcommand};
use evenmatch_app::{
    Actor, App, Aside, Caller, ChooseLeague, ChooseLeagueToRead, LeagueId, LeagueOperation, LeagueView,
    Location, Note, Operation, Setup,
};
use evenmatch_words::{Catalog, Lang, catalog, say};
use jiff::Timestamp;
use serde::Serialize;

use crate::balance::flags::Format;
use crate::balance::watch::Watch;
use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("league");
/// For the commands that record, import, correct and undo.
pub(crate) static RECORD_WORDS: Catalog = catalog!("record");

/// A message of this command's, in a context's language.
macro_rules! tell {
    ($context:expr, RECORD_WORDS, $($message:tt)*) => {
        evenmatch_words::say!($crate::league::RECORD_WORDS, $context.lang, $($message)*)
    };
    ($context:expr, $($message:tt)*) => {
        evenmatch_words::say!($crate::league::WORDS, $context.lang, $($message)*)
    };
}
use tell;

// It has a hundred commands, which no other should wait for.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Keep a group's players and results, and get fairer teams from them
    League(Box<League>),
}

#[derive(Args)]
#[command(
    mut_subcommands(formats::with_flag),
    after_help = "Examples:
  evenmatch league import roster.xlsx
  evenmatch league balance lobby.txt
  evenmatch league record blue
  evenmatch league import KR-7012345678.rofl
  evenmatch league standings
  evenmatch league standings --format chat"
)]
pub(crate) struct League {
    /// A SQLite file or a postgres:// address [default: a file in your data folder]
    #[arg(long, global = true, env = "EVENMATCH_DB", hide_env_values = true, value_name = "PATH|URL")]
    db: Option<String>,

    /// Which league, if the database has several
    #[arg(long, global = true, env = "EVENMATCH_LEAGUE", value_name = "NAME")]
    league: Option<String>,

    #[command(flatten)]
    format: formats::FormatFlag,

    /// A server to post to in place of https://discord.com, for tests
    #[arg(long, global = true, hide = true, env = "EVENMATCH_DISCORD_URL", value_name = "URL")]
    discord_url: Option<String>,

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
    Cups(cups::Action),
    #[command(flatten)]
    Matches(matches::Action),
    #[command(flatten)]
    Undo(undo::Action),
    #[command(flatten)]
    Standings(standings::Action),
    #[command(flatten)]
    Players(players::Action),
    #[command(flatten)]
    Advice(advice::Action),
    #[command(flatten)]
    Leagues(leagues::Action),
    #[command(flatten)]
    Sharing(sharing::Action),
    /// Prepare a league's next refit. Other commands start this when it is needed
    #[command(hide = true)]
    PrepareRefits {
        /// The league's id
        id: i64,
    },
}

/// What every action needs.
struct Context<'a> {
    app: App,
    console: &'a Console,
    lang: Lang,
    format: Format,
    league_name: Option<String>,
    watch: Arc<Watch>,
}

/// The league that the command is about.
struct Chosen<'a> {
    context: &'a Context<'a>,
    view: LeagueView,
}

type Done<T = ()> = Result<T, Failure>;

pub(crate) fn run(Command::League(league): Command, console: &Console) -> Done {
    // The runtime starts only here, so that no other command waits for it.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|error| Failure::BadInput(error.to_string()))?.block_on(league.run(console))
}

/// Opens the database, and says so if that has upgraded it.
pub(crate) async fn open(db: Option<&str>, setup: Setup, console: &Console) -> Done<(App, Location)> {
    let location = App::locate(db)?;
    let app = App::open(&location, setup).await?;
    if let Some(upgrade) = app.upgrade() {
        console.note(match &upgrade.copy {
            Some(copy) => tell!(console, "upgraded-with-copy", path = copy.display()),
            None => tell!(console, "upgraded"),
        });
    }
    Ok((app, location))
}

fn tell_aside(aside: Aside, console: &Console) {
    match aside {
        Aside::NotPosted(problem) => {
            console.note(say!(WORDS, console.lang, "not-posted", reason = problem.text.say(console.voice())));
        }
        Aside::WaitingForRiot(duration) => fetch::tell_wait(duration, console),
    }
}

impl League {
    async fn run(self, console: &Console) -> Done {
        let format = self.format.checked(console)?;
        self.check_export(console)?;
        if let Action::PrepareRefits { id } = self.action {
            return refit::run(self.db.as_deref(), LeagueId(id)).await;
        }
        let (app, database) = open(self.db.as_deref(), self.setup(console.lang)?, console).await?;
        let context = Context {
            app,
            console,
            lang: console.lang,
            format,
            league_name: self.league,
            watch: Watch::new(console.lang),
        };
        let done = match self.action {
            Action::Files(action) => action.run(&context).await,
            Action::Fetch(action) => action.run(&context).await,
            Action::Evening(action) => action.run(&context).await,
            Action::Cups(action) => action.run(&context).await,
            Action::Matches(action) => action.run(&context).await,
            Action::Undo(action) => action.run(&context).await,
            Action::Standings(action) => action.run(&context).await,
            Action::Players(action) => action.run(&context).await,
            Action::Advice(action) => action.run(&context).await,
            Action::Leagues(action) => action.run(&context).await,
            Action::Sharing(action) => action.run(&context).await,
            Action::PrepareRefits { .. } => Ok(()),
        };
        context.app.close().await;
        for league in context.app.take_refits_left() {
            refit::start(&database, league);
        }
        done
    }

    fn setup(&self, lang: Lang) -> Done<Setup> {
        let mut setup = Setup {
            discord_url: self.discord_url.clone(),
            leaves_refits: true,
            listener: Some(Box::new(move |aside| tell_aside(aside, &Console::new(lang)))),
            ..Setup::default()
        };
        match &self.action {
            Action::Fetch(fetch) => setup.riot_url.clone_from(&fetch.riot_url),
            Action::Sharing(sharing::Action::Link { public_url: Some(url), .. }) => {
                setup.public_url = Some(url.parse()?);
            }
            Action::Cups(action) => setup.public_url = action.public_url().map(str::parse).transpose()?,
            _ => {}
        }
        Ok(setup)
    }

    /// Opening a mistyped path makes an empty database, whose export must not replace a backup.
    fn check_export(&self, console: &Console) -> Done {
        let Action::Files(files::Action::Export { output: Some(path), .. }) = &self.action else {
            return Ok(());
        };
        console.check_output(Some(path))?;
        if let Location::File(database) = App::locate(self.db.as_deref())?
            && !database.exists()
            && path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0)
        {
            let [database, path] = [&database, path].map(|path| path.display());
            return Err(refusal(tell!(console, "nothing-to-export", database, path)));
        }
        Ok(())
    }
}

fn refusal(message: String) -> Failure {
    Failure::BadInput(message)
}

impl Chosen<'_> {
    fn announced(self) -> Self {
        if self.view.simulated {
            self.context.console.note(tell!(self.context, "simulated"));
        }
        self
    }

    async fn run<O: LeagueOperation>(&self, operation: O) -> Done<O::Output> {
        let permit = self.context.app.permit(self.context.caller(), self.view.id).await?;
        Ok(permit.run(operation).await?)
    }
}

impl Context<'_> {
    fn caller(&self) -> Caller {
        let voice = if self.format == Format::Json { self.lang.into() } else { self.console.voice() };
        Caller { actor: Actor::Owner, voice, host: self.watch.host(), clock: Timestamp::now }
    }

    async fn run<O: Operation>(&self, operation: O) -> Done<O::Output> {
        Ok(self.app.run(self.caller(), operation).await?)
    }

    /// The league that `--league` names, or the usual one.
    async fn league(&self) -> Done<Chosen<'_>> {
        Ok(self.league_called(self.league_name.clone()).await?.announced())
    }

    /// The same for a command that only reads, which a demo will do for.
    async fn league_to_read(&self) -> Done<Chosen<'_>> {
        let view = self.run(ChooseLeagueToRead(ChooseLeague { name: self.league_name.clone() })).await?;
        Ok(Chosen { context: self, view }.announced())
    }

    /// Says so if commands without `--league` will go to another league than this one.
    async fn tell_if_not_usual(&self, league: &LeagueView) {
        if let Ok(usual) = self.run(ChooseLeague { name: None }).await
            && usual.id != league.id
        {
            self.console.note(tell!(self, "not-the-usual-league", usual = usual.name, name = league.name));
        }
    }

    async fn league_called(&self, name: Option<String>) -> Done<Chosen<'_>> {
        Ok(Chosen { context: self, view: self.run(ChooseLeague { name }).await? })
    }

    /// Prints a view as JSON, or else its text.
    fn show(&self, view: &impl Serialize, text: impl FnOnce() -> String) -> Done {
        match self.format {
            Format::Json => self.console.print_json(view),
            _ => self.console.print(format_args!("{}\n", text().trim_end())),
        }
    }

    fn notes(&self, notes: &[Note]) {
        self.console.notes(notes.iter().map(|note| &note.text));
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
    assert_eq!(RECORD_WORDS.faults(), [""; 0]);
}
