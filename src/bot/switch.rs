//! Where the bot's token comes from, and where one that is pasted is kept.
//!
//! That is a file beside the database and not in it, so that no export, backup or copy for a friend has the token.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::pin::Pin;

use evenmatch_app::{App, Location};
use evenmatch_discord::{Bot, Report, Status, Token};
use evenmatch_web::{BotState, BotSwitch, BotView};
use evenmatch_words::{Code, Lang, Problem, Result, text};

use super::WORDS;

const VARIABLE: &str = "DISCORD_TOKEN";

pub(crate) struct Switch {
    pub(crate) bot: Bot,
    source: Source,
}

enum Source {
    Environment(String),
    File(PathBuf),
    Nowhere,
}

impl Switch {
    pub(crate) fn new(
        app: &App,
        database: &Location,
        listener: impl Fn(Report) + Send + Sync + 'static,
    ) -> Self {
        let given = std::env::var(VARIABLE).ok().filter(|token| !token.trim().is_empty());
        let source = match (given, database) {
            (Some(token), _) => Source::Environment(token),
            (None, Location::File(path)) => Source::File(path.with_added_extension("discord-token")),
            (None, Location::Postgres(_)) => Source::Nowhere,
        };
        Self { bot: Bot::new(app.clone(), listener), source }
    }

    /// Starts the bot if it has a token, and says whether it has.
    pub(crate) async fn start(&self) -> Result<bool> {
        let token = match &self.source {
            Source::Environment(token) => token.parse()?,
            Source::File(path) if path.exists() => {
                std::fs::read_to_string(path).map_err(failed_at(path))?.parse()?
            }
            Source::File(_) | Source::Nowhere => return Ok(false),
        };
        self.bot.start(token).await;
        Ok(true)
    }

    async fn replace_token(&self, token: Option<String>) -> Result<()> {
        let Source::File(path) = &self.source else {
            return Err(Problem::new(Code::NotNow, text!(WORDS, "token-from-variable")));
        };
        let Some(token) = token.as_deref().map(str::parse::<Token>).transpose()? else {
            self.bot.stop().await;
            return if path.exists() { std::fs::remove_file(path).map_err(failed_at(path)) } else { Ok(()) };
        };
        self.bot.check(&token).await?;
        save(path, &token).map_err(failed_at(path))?;
        self.bot.start(token).await;
        Ok(())
    }
}

fn failed_at(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |reason| Problem::new(Code::Storage, text!(WORDS, "token-file", path = path.display(), reason))
}

/// A temporary file is readable by its owner alone.
fn save(path: &Path, token: &Token) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    writeln!(file, "{}", token.reveal())?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(io::Error::from)
}

impl BotSwitch for Switch {
    fn view(&self, lang: Lang) -> BotView {
        let takes_token = matches!(self.source, Source::File(_));
        let view = |state| BotView { state, name: None, invite: None, reason: None, takes_token };
        match self.bot.status() {
            Status::Off => view(BotState::Off),
            Status::Connecting => view(BotState::Connecting),
            Status::Offline => view(BotState::Offline),
            Status::Online(bot) => {
                BotView { name: Some(bot.name), invite: Some(bot.invite), ..view(BotState::Online) }
            }
            Status::Refused(problem) => {
                BotView { reason: Some(problem.text.say(lang)), ..view(BotState::Refused) }
            }
        }
    }

    fn set_token(&self, token: Option<String>) -> Pin<Box<dyn Future<Output = Result<()>> + Send + '_>> {
        Box::pin(self.replace_token(token))
    }
}
