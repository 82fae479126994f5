//! The routes that the mock serves.

use super::answer::Outcome;
use super::{Request, callback, found, messages, setup, voice, webhooks};
use crate::state::{BOT, State};

pub(crate) enum Route {
    Gateway,
    Application,
    SetCommands {
        application: u64,
    },
    Callback {
        interaction: u64,
        token: String,
    },
    CreateMessage {
        channel: u64,
    },
    /// An edit or a deletion.
    ChangeMessage {
        channel: u64,
        message: u64,
    },
    MoveMember {
        guild: u64,
        user: u64,
    },
    Execute {
        webhook: u64,
        token: String,
    },
    /// An edit or a deletion. No message stands for `@original`.
    ChangeWebhookMessage {
        webhook: u64,
        token: String,
        message: Option<u64>,
    },
}

impl Route {
    pub(super) fn of(method: &str, path: &str) -> Option<Self> {
        let words: Vec<&str> = path.strip_prefix('/')?.split('/').collect();
        let id = |word: &str| word.parse::<u64>().ok();
        Some(match (method, words.as_slice()) {
            ("GET", ["gateway", "bot"]) => Self::Gateway,
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => Self::Application,
            ("PUT", ["applications", application, "commands"]) => {
                Self::SetCommands { application: id(application)? }
            }
            ("POST", &["interactions", interaction, token, "callback"]) => {
                Self::Callback { interaction: id(interaction)?, token: token.into() }
            }
            ("POST", ["channels", channel, "messages"]) => Self::CreateMessage { channel: id(channel)? },
            ("PATCH" | "DELETE", ["channels", channel, "messages", message]) => {
                Self::ChangeMessage { channel: id(channel)?, message: id(message)? }
            }
            ("PATCH", ["guilds", guild, "members", user]) => {
                Self::MoveMember { guild: id(guild)?, user: id(user)? }
            }
            ("POST", &["webhooks", webhook, token]) => {
                Self::Execute { webhook: id(webhook)?, token: token.into() }
            }
            ("PATCH" | "DELETE", &["webhooks", webhook, token, "messages", message]) => {
                let message = if message == "@original" { None } else { Some(id(message)?) };
                Self::ChangeWebhookMessage { webhook: id(webhook)?, token: token.into(), message }
            }
            _ => return None,
        })
    }

    /// The others carry a token of their own in the path.
    pub(super) fn needs_bot_token(&self) -> bool {
        !matches!(self, Self::Callback { .. } | Self::Execute { .. } | Self::ChangeWebhookMessage { .. })
    }

    pub(super) fn carry_out(self, state: &mut State, request: &Request) -> Outcome {
        match self {
            Self::Gateway => found(setup::gateway(state)),
            Self::Application => found(state.application_json()),
            Self::SetCommands { application } => setup::set_commands(state, application, &request.body),
            Self::Callback { interaction, token } => {
                callback::acknowledge(state, interaction, &token, request)
            }
            Self::CreateMessage { channel } => messages::create(state, channel, &request.body),
            Self::ChangeMessage { channel, message } => messages::change(state, channel, message, request),
            Self::MoveMember { guild, user } => voice::move_member(state, guild, user, &request.body),
            Self::Execute { webhook: BOT, token } => callback::follow_up(state, &token, &request.body),
            Self::Execute { webhook, token } => webhooks::execute(state, webhook, &token, request),
            Self::ChangeWebhookMessage { webhook: BOT, token, message } => {
                callback::change_reply(state, &token, message, request)
            }
            Self::ChangeWebhookMessage { webhook, token, message } => {
                webhooks::change(state, webhook, &token, message, request)
            }
        }
    }
}
