//! The Discord bot's switch, which only the local organiser has.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use evenmatch_app::channel::UnbindChannel;
use evenmatch_words::{Lang, Result, problem};
use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::{Allowed, Client};
use crate::failure::{Answer, Failure};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_bot, set_bot_token)).routes(routes!(unbind_channel))
}

/// The bot that runs beside a server.
pub trait BotSwitch: Send + Sync {
    /// How it is doing.
    fn view(&self, lang: Lang) -> BotView;

    /// Checks a token, saves it and connects with it. Without one, it disconnects and forgets the last.
    fn set_token(&self, token: Option<String>) -> BoxFuture<'_, Result<()>>;
}

/// The Discord bot. Its token is never shown.
#[derive(Serialize, ToSchema)]
pub struct BotView {
    /// How it is doing.
    pub state: BotState,
    /// Its application's name, while it is online.
    pub name: Option<String>,
    /// The address at which to invite it, while it is online.
    pub invite: Option<String>,
    /// Why it was refused.
    pub reason: Option<String>,
    /// Whether a token can be given here. It cannot while `DISCORD_TOKEN` is set, or with PostgreSQL.
    pub takes_token: bool,
}

/// How the bot is doing.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotState {
    /// It has no token.
    Off,
    /// It has yet to hear from Discord.
    Connecting,
    /// Discord cannot be reached, and it keeps trying.
    Offline,
    /// It is listening.
    Online,
    /// Discord has refused it for good.
    Refused,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct BotToken {
    /// Null stops the bot.
    token: Option<String>,
}

/// A refusal comes before the body is read.
struct LocalOrganiser(Lang);

impl FromRequestParts<Server> for LocalOrganiser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> std::result::Result<Self, Failure> {
        let client = Client::from_request_parts(parts, server).await?;
        if client.is_local_organiser() { Ok(Self(client.lang)) } else { Err(problem!(NeedsOrganiser).into()) }
    }
}

/// Read how the Discord bot is doing, as the local organiser
#[utoipa::path(get, path = "/bot", responses((status = OK, body = BotView)))]
async fn get_bot(State(server): State<Server>, LocalOrganiser(lang): LocalOrganiser) -> Json<BotView> {
    Json(server.bot.view(lang))
}

/// Set or clear the Discord bot's token, as the local organiser
#[utoipa::path(put, path = "/bot", request_body = BotToken, responses((status = OK, body = BotView)))]
async fn set_bot_token(
    State(server): State<Server>,
    LocalOrganiser(lang): LocalOrganiser,
    Json(BotToken { token }): Json<BotToken>,
) -> Answer<BotView> {
    server.bot.set_token(token).await?;
    Ok(Json(server.bot.view(lang)))
}

/// Take a league out of its Discord channel
#[utoipa::path(delete, path = "/leagues/{league}/channel", responses((status = NO_CONTENT)))]
async fn unbind_channel(Allowed(permit): Allowed<UnbindChannel>) -> std::result::Result<StatusCode, Failure> {
    permit.run(UnbindChannel).await?;
    Ok(StatusCode::NO_CONTENT)
}
