//! What happens before the gateway is opened.

use std::str::FromStr;
use std::sync::Arc;

use evenmatch_app::App;
use evenmatch_discord_http::{Client, Method, id_in};
use evenmatch_words::{Problem, Result, problem};
use serde_json::Value;
use url::Url;

use crate::commands;
use crate::door::off_thread;
use crate::servers::PERMISSIONS;

const MAX_TOKEN_CHARS: usize = 200;

/// A bot's token. It has no `Debug`, so that it cannot slip into a log.
#[derive(Clone)]
pub struct Token(String);

impl FromStr for Token {
    type Err = Problem;

    /// Takes it as people paste it: perhaps in quotation marks, or after the word `Bot`.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().trim_matches(['"', '\'']);
        let token = text.strip_prefix("Bot ").unwrap_or(text).trim();
        let is_token =
            (1..=MAX_TOKEN_CHARS).contains(&token.len()) && token.chars().all(|c| c.is_ascii_graphic());
        if is_token { Ok(Self(token.to_owned())) } else { Err(problem!(BadBotToken)) }
    }
}

impl Token {
    /// The secret itself, to be saved.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub(crate) fn client(&self, app: &App) -> Arc<Client> {
        Arc::new(Client::new(app.setup().discord_url.as_deref(), Some(&self.0)))
    }
}

/// Whose token it is.
#[derive(Clone, Debug)]
pub struct Identity {
    /// The application's name.
    pub name: String,
    /// The address at which a server's manager lets it in.
    pub invite: String,
    pub(crate) application: u64,
    /// Those who could reset its token anyway.
    pub(crate) owners: Vec<u64>,
}

async fn ask(client: &Arc<Client>, method: Method, path: String, body: Option<Value>) -> Result<Value> {
    let answer = off_thread(client, move |client| client.request(method, &path, body.as_ref())).await;
    answer.map_err(
        |error| if error.status() == Some(401) { problem!(BadBotToken) } else { problem!(DiscordFailed) },
    )
}

pub(crate) async fn identify(client: &Arc<Client>) -> Result<Identity> {
    let answer = ask(client, Method::GET, "applications/@me".to_owned(), None).await?;
    let application = id_in(&answer["id"]).ok_or_else(|| problem!(DiscordFailed))?;
    let team = answer["team"]["members"].as_array().into_iter().flatten();
    let developers = team.filter(|member| member["membership_state"] == 2 && member["role"] != "read_only");
    let owners = [&answer["owner"]["id"], &answer["team"]["owner_user_id"]];
    let permissions = PERMISSIONS.bits();
    Ok(Identity {
        name: answer["name"].as_str().unwrap_or_default().to_owned(),
        invite: format!(
            "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={permissions}"
        ),
        application,
        owners: owners
            .into_iter()
            .chain(developers.map(|member| &member["user"]["id"]))
            .filter_map(id_in)
            .collect(),
    })
}

/// Tells Discord the commands, and gives the bot's identity with the gateway's address.
pub(crate) async fn log_in(client: &Arc<Client>) -> Result<(Identity, String)> {
    let identity = identify(client).await?;
    let path = format!("applications/{}/commands", identity.application);
    ask(client, Method::PUT, path, Some(commands::definitions())).await?;
    let gateway = ask(client, Method::GET, "gateway/bot".to_owned(), None).await?;
    // twilight panics at an address that it cannot read.
    let url = gateway["url"]
        .as_str()
        .and_then(|url| Url::parse(url).ok())
        .filter(|url| url.scheme().starts_with("ws"));
    let url = url.ok_or_else(|| problem!(DiscordFailed))?;
    Ok((identity, url.as_str().trim_end_matches('/').to_owned()))
}
