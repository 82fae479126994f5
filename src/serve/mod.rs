//! `evenmatch serve`.

pub(crate) mod launch;

use std::io::IsTerminal;
use std::net::{SocketAddr, TcpListener};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, Parser};
use evenmatch_app::{Aside, Quotas, Setup};
use evenmatch_discord::Report;
use evenmatch_web::{Config, LocalKey, Origin};
use evenmatch_words::{Catalog, catalog, say};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::bot::{self, Switch};
use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("serve");

const MOST_CONNECTIONS: u64 = 4096;
/// For the database, and for calls to Discord and Riot.
const SPARE_FILES: u64 = 96;

#[derive(Parser)]
#[command(after_help = "Examples:
  evenmatch serve --open
  evenmatch serve --public-url https://games.example.org --behind-proxy
  evenmatch serve --listen 0.0.0.0:7355 --public-url http://192.168.0.7:7355")]
pub(crate) struct Serve {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7355")]
    listen: SocketAddr,
    /// A SQLite file or a postgres:// address [default: a file in your data folder]
    #[arg(long, env = "EVENMATCH_DB", hide_env_values = true, value_name = "PATH|URL")]
    db: Option<String>,
    /// Open the browser as the organiser of every league
    #[arg(long)]
    open: bool,
    /// Log only warnings and errors
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    hosting: Hosting,
}

#[derive(Args)]
struct Hosting {
    /// The address at which others reach this server. Links can be shared only with this
    #[arg(long, value_name = "URL", env = "EVENMATCH_PUBLIC_URL")]
    public_url: Option<String>,
    /// Take each client's address from X-Forwarded-For, for the rate limit and the quota of leagues
    #[arg(long)]
    behind_proxy: bool,
    /// Let no visitor create a league, and in Discord only the bot's owner
    #[arg(long)]
    closed: bool,
    /// API requests a second for each client; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 30)]
    rate_limit: u32,
    /// How long to wait for a client that has gone quiet
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    client_timeout: u32,
    #[command(flatten)]
    quotas: QuotaFlags,
    /// A site whose pages may call the TeamMatch route. Repeat it for each
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<Origin>,
    /// A server to talk to in place of Discord, for tests
    #[arg(long, value_name = "URL", env = "EVENMATCH_DISCORD_URL")]
    discord_url: Option<String>,
    /// A proxy to ask in place of Riot; {route} in it becomes kr, asia and so on
    #[arg(long, env = "EVENMATCH_RIOT_URL", hide_env_values = true, value_name = "URL")]
    riot_url: Option<String>,
}

#[derive(Args)]
struct QuotaFlags {
    /// Leagues on the server, beyond which visitors can create none
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.leagues)]
    max_leagues: u32,
    /// Leagues that visitors from one address may have created
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.leagues_of_a_visitor)]
    max_visitor_leagues: u32,
    /// Matches up to which a link may fill a league
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.matches)]
    max_matches: u32,
    /// Players up to which a link may fill a league
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.players)]
    max_players: u32,
    /// Megabytes up to which a link may fill a league
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.megabytes)]
    max_megabytes: u32,
    /// New players that one member's link may sign up
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.sign_ups)]
    max_sign_ups: u32,
}

impl From<QuotaFlags> for Quotas {
    fn from(flags: QuotaFlags) -> Self {
        Self {
            leagues: flags.max_leagues,
            leagues_of_a_visitor: flags.max_visitor_leagues,
            matches: flags.max_matches,
            players: flags.max_players,
            megabytes: flags.max_megabytes,
            sign_ups: flags.max_sign_ups,
        }
    }
}

impl Hosting {
    fn split(self, key: LocalKey) -> Result<(Setup, Config), Failure> {
        let setup = Setup {
            closed: self.closed,
            quotas: self.quotas.into(),
            public_url: self.public_url.as_deref().map(str::parse).transpose()?,
            discord_url: self.discord_url,
            riot_url: self.riot_url,
            leaves_refits: false,
            listener: Some(Box::new(|aside| {
                if let Aside::NotPosted(problem) = aside {
                    tracing::warn!(code = problem.code.name(), "a result was not posted to Discord");
                }
            })),
        };
        let config = Config {
            local_key: Some(key),
            rate_limit: NonZeroU32::new(self.rate_limit),
            behind_proxy: self.behind_proxy,
            teammatch_origins: self.allow_origin,
            patience: Duration::from_secs(self.client_timeout.into()),
            connections: room_for_connections(),
        };
        Ok((setup, config))
    }
}

impl Serve {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let refused = |error: std::io::Error| {
            Failure::BadInput(say!(
                WORDS,
                console.lang,
                "cannot-listen",
                address = self.listen,
                reason = &error
            ))
        };
        let listener = TcpListener::bind(self.listen).map_err(refused)?;
        self.serve(listener, console, |_| ())
    }

    /// `ready` is told the local organiser's address, once the database is open.
    fn serve(
        self,
        listener: TcpListener,
        console: &Console,
        ready: impl FnOnce(&str),
    ) -> Result<(), Failure> {
        let failed = |error: std::io::Error| Failure::BadInput(error.to_string());
        let address = listener.local_addr().map_err(failed)?;
        let key = LocalKey::random().map_err(failed)?;
        let url = key.url(address.port());
        let (setup, config) = self.hosting.split(key)?;
        let level = if self.quiet { LevelFilter::WARN } else { LevelFilter::INFO };
        let log = tracing_subscriber::fmt::layer().json().flatten_event(true).with_writer(std::io::stderr);
        // Other crates' events may quote a query or an address.
        tracing_subscriber::registry().with(log).with(Targets::new().with_target("evenmatch", level)).init();

        let runtime = tokio::runtime::Runtime::new().map_err(failed)?;
        let served = runtime.block_on(async {
            let (app, location) = crate::league::open(self.db.as_deref(), setup, console).await?;
            let stop = stop_signal().map_err(failed)?;
            listener.set_nonblocking(true).map_err(failed)?;
            let listener = tokio::net::TcpListener::from_std(listener).map_err(failed)?;
            // A reader who has gone is no reason to stop serving.
            let _ = console
                .print(format_args!("{}\n", say!(WORDS, console.lang, "listening", address, location)));
            // The key must stay out of logs, so it is shown only to someone at a terminal.
            if std::io::stdout().is_terminal() {
                let _ = console
                    .print(format_args!("{}\n", say!(WORDS, console.lang, "organiser-address", url = &url)));
            }
            ready(&url);
            let lang = console.lang;
            if self.open {
                std::thread::spawn(move || launch::browse(&url, &Console::new(lang)));
            }
            let switch = Arc::new(Switch::new(&app, &location, move |report| bot::log(report, lang)));
            if let Err(problem) = switch.start().await {
                bot::log(Report::Trouble(problem), lang);
            }
            let catching_up = tokio::spawn(app.clone().catch_up_on_posts());
            let stop = async {
                stop.await;
                catching_up.abort();
                switch.bot.stop().await;
            };
            evenmatch_web::serve(listener, app, switch.clone(), config, stop).await.map_err(failed)
        });
        runtime.shutdown_background();
        served
    }
}

/// Each connection is an open file, of which a process often gets only 256 or 1,024 unless it asks for more.
fn room_for_connections() -> usize {
    let wanted = MOST_CONNECTIONS + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    files.saturating_sub(SPARE_FILES).max(files / 2) as usize
}

/// Ready at Ctrl-C, at SIGTERM, or when a console window is closed.
pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let (tell, mut told) = tokio::sync::mpsc::channel(1);
    ctrlc::set_handler(move || _ = tell.try_send(())).map_err(std::io::Error::other)?;
    Ok(async move { _ = told.recv().await })
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
