//! The webhooks of channels.

use super::answer::{
    BAD_WEBHOOK_TOKEN, Failure, NEEDS_THREAD, NOT_A_FORUM, Outcome, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE,
    UNKNOWN_WEBHOOK,
};
use super::{Request, messages};
use crate::Message;
use crate::state::State;
use crate::world::{ChannelKind, Sender};

/// The webhook's channel, or the thread of it that the request names.
fn target(state: &State, id: u64, token: &str, request: &Request) -> Result<u64, Failure> {
    let webhook = state.webhooks.get(&id).ok_or(UNKNOWN_WEBHOOK)?;
    if webhook.token != token {
        return Err(BAD_WEBHOOK_TOKEN);
    }
    let Some(thread) = request.query.get("thread_id") else { return Ok(webhook.channel) };
    let is_its_thread =
        |id: &u64| state.live_channel(*id).is_some_and(|thread| thread.parent == Some(webhook.channel));
    thread.parse().ok().filter(is_its_thread).ok_or(UNKNOWN_CHANNEL)
}

pub(super) fn execute(state: &mut State, id: u64, token: &str, request: &Request) -> Outcome {
    let mut channel = target(state, id, token, request)?;
    let guild = state.channels[&channel].guild;
    match (state.channels[&channel].kind, request.body["thread_name"].as_str()) {
        (ChannelKind::Forum, None) => return Err(NEEDS_THREAD),
        (ChannelKind::Forum, Some(name)) => {
            let mut first = Message::default();
            first.write(&request.body);
            // An empty message is refused below, and must leave no thread behind.
            if !first.is_empty() {
                channel = state.add_channel(guild, name, ChannelKind::Thread, Some(channel));
            }
        }
        (ChannelKind::Thread, Some(_)) => {
            return Err(Failure::Violation(400, 220_002, "both a thread_name and a thread_id".into()));
        }
        (_, Some(_)) => return Err(NOT_A_FORUM),
        (_, None) => {}
    }
    let message = messages::post(state, channel, Sender::Webhook(id), None, &request.body)?;
    match request.query.get("wait").map(String::as_str) {
        Some("true") => messages::shown(state, message),
        _ => Ok(None),
    }
}

pub(super) fn change(
    state: &mut State,
    id: u64,
    token: &str,
    message: Option<u64>,
    request: &Request,
) -> Outcome {
    let channel = target(state, id, token, request)?;
    let message = message.and_then(|message| state.messages.get(&message));
    let message = message.filter(|message| message.webhook == Some(id) && message.channel == channel);
    messages::edit_or_delete(state, message.ok_or(UNKNOWN_MESSAGE)?.id, request)
}
