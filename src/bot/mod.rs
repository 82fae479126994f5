//! `evenmatch bot`, and the same bot beside `evenmatch serve`.

mod switch;

use clap::Parser;
use evenmatch_app::{Aside, Setup};
use evenmatch_discord::{Report, Status};
use evenmatch_words::{Catalog, Lang, catalog, say};

pub(crate) use self::switch::Switch;
use crate::console::{Console, Failure};
use crate::serve::stop_signal;

pub(crate) static WORDS: Catalog = catalog!("bot");

#[derive(Parser)]
#[command(after_help = "The bot's token is read from DISCORD_TOKEN, or else from what Settings has saved.
To make one, see docs/discord.md.")]
pub(crate) struct RunBot {
    /// A SQLite file or a postgres:// address [default: a file in your data folder]
    #[arg(long, env = "EVENMATCH_DB", hide_env_values = true, value_name = "PATH|URL")]
    db: Option<String>,
    /// Let only the bot's owner create leagues
    #[arg(long)]
    closed: bool,
    /// The address at which others reach the web app of the same database, for organisers' links
    #[arg(long, value_name = "URL", env = "EVENMATCH_PUBLIC_URL")]
    public_url: Option<String>,
    /// A server to talk to in place of Discord, for tests
    #[arg(long, value_name = "URL", env = "EVENMATCH_DISCORD_URL")]
    discord_url: Option<String>,
}

impl RunBot {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let lang = console.lang;
        let failed = |error: std::io::Error| Failure::BadInput(error.to_string());
        let setup = Setup {
            closed: self.closed,
            public_url: self.public_url.as_deref().map(str::parse).transpose()?,
            discord_url: self.discord_url,
            listener: Some(Box::new(move |aside| {
                if let Aside::NotPosted(problem) = aside {
                    Console::new(lang).note(problem.text.say(lang));
                }
            })),
            ..Setup::default()
        };
        let runtime = tokio::runtime::Runtime::new().map_err(failed)?;
        let ran = runtime.block_on(async {
            let (app, location) = crate::league::open(self.db.as_deref(), setup, console).await?;
            let stop = stop_signal().map_err(failed)?;
            let switch = Switch::new(&app, &location, move |report| match report {
                // It ends the command, which says it then.
                Report::Status(Status::Refused(_)) => {}
                report => tell(&report, lang),
            });
            let ran = match switch.start().await {
                Ok(true) => tokio::select! {
                    () = stop => Ok(()),
                    () = app.clone().catch_up_on_posts() => Ok(()),
                    problem = switch.bot.refusal() => Err(problem.into()),
                },
                Ok(false) => Err(Failure::BadInput(say!(WORDS, lang, "no-token"))),
                Err(problem) => Err(problem.into()),
            };
            switch.bot.stop().await;
            app.close().await;
            ran
        });
        runtime.shutdown_background();
        ran
    }
}

/// The invitation is a result, and the rest are notes.
fn tell(report: &Report, lang: Lang) {
    let console = Console::new(lang);
    match (report, words(report, lang)) {
        // A reader who has gone is no reason to stop.
        (Report::Status(Status::Online(_)), Some(line)) => _ = console.print(format_args!("{line}\n")),
        (_, Some(line)) => console.note(line),
        (_, None) => {}
    }
}

/// For a server, whose standard error is a log of JSON lines.
pub(crate) fn log(report: Report, lang: Lang) {
    match (&report, words(&report, lang)) {
        (Report::Status(Status::Online(_)), _) => tell(&report, lang),
        (_, Some(line)) => tracing::warn!("{line}"),
        (_, None) => {}
    }
}

fn words(report: &Report, lang: Lang) -> Option<String> {
    match report {
        Report::Status(Status::Off | Status::Connecting) => None,
        Report::Status(Status::Offline) => Some(say!(WORDS, lang, "offline")),
        Report::Status(Status::Online(bot)) => {
            Some(say!(WORDS, lang, "online", name = bot.name, url = bot.invite))
        }
        Report::Status(Status::Refused(problem)) | Report::Trouble(problem) => Some(problem.text.say(lang)),
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
