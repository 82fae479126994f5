//! The bot's own messages, and the writing that all routes share.

use serde_json::Value;

use super::answer::{
    Failure, MISSING_ACCESS, MISSING_PERMISSIONS, NOT_FOR_TEXT, NOT_THE_AUTHOR, Outcome, UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
};
use super::{Request, found};
use crate::json::list;
use crate::permission::{EMBED_LINKS, MENTION_EVERYONE, SEND_IN_THREADS, SEND_MESSAGES, VIEW_CHANNEL};
use crate::state::{BOT, State};
use crate::world::{ChannelKind, Sender, pings};
use crate::{Message, Ping};

pub(super) fn create(state: &mut State, channel: u64, body: &Value) -> Outcome {
    let mut needed = match state.live_channel(channel).ok_or(UNKNOWN_CHANNEL)?.kind {
        ChannelKind::Forum => return Err(NOT_FOR_TEXT),
        ChannelKind::Thread => SEND_IN_THREADS,
        ChannelKind::Text | ChannelKind::Voice => SEND_MESSAGES,
    };
    if !list(&body["embeds"]).is_empty() {
        needed |= EMBED_LINKS;
    }
    require(state, channel, needed)?;

    // Discord compares the nonces of one author, whatever the channel.
    let nonce =
        Some(&body["nonce"]).filter(|nonce| !nonce.is_null()).map(|nonce| nonce.to_string().replace('"', ""));
    let earlier =
        nonce.as_ref().and_then(|nonce| state.nonces.get(nonce)).filter(|_| body["enforce_nonce"] == true);
    let id = match earlier {
        Some(&id) => id,
        None => post(state, channel, Sender::Bot, None, body)?,
    };
    state.nonces.extend(nonce.map(|nonce| (nonce, id)));
    shown(state, id)
}

pub(super) fn change(state: &mut State, channel: u64, id: u64, request: &Request) -> Outcome {
    state.live_channel(channel).ok_or(UNKNOWN_CHANNEL)?;
    require(state, channel, VIEW_CHANNEL)?;
    let message =
        state.messages.get(&id).filter(|message| message.channel == channel && !message.is_private());
    if message.ok_or(UNKNOWN_MESSAGE)?.webhook.is_some() {
        return Err(if request.method == "DELETE" { MISSING_PERMISSIONS } else { NOT_THE_AUTHOR });
    }
    edit_or_delete(state, id, request)
}

fn require(state: &State, channel: u64, needed: u64) -> Result<(), Failure> {
    match state.permissions(BOT, channel) {
        0 => Err(MISSING_ACCESS),
        granted if granted & needed != needed => Err(MISSING_PERMISSIONS),
        _ => Ok(()),
    }
}

/// Stores a new message, and gives its id.
pub(super) fn post(
    state: &mut State,
    channel: u64,
    sender: Sender,
    private_to: Option<u64>,
    body: &Value,
) -> Result<u64, Failure> {
    state.live_channel(channel).ok_or(UNKNOWN_CHANNEL)?;
    let mut message = state.blank_message(channel, sender, private_to);
    message.write(body);
    if private_to.is_none() {
        message.pings = pings(body, sender);
    }
    if message.webhook.is_none() && state.permissions(BOT, channel) & MENTION_EVERYONE == 0 {
        message.pings.retain(|&ping| ping != Ping::Everyone);
    }
    store(state, message)
}

pub(super) fn edit(state: &mut State, id: u64, body: &Value) -> Result<u64, Failure> {
    let mut message =
        state.messages.get(&id).filter(|message| !message.deleted).ok_or(UNKNOWN_MESSAGE)?.clone();
    message.write(body);
    message.edits += u32::from(!message.loading);
    message.loading = false;
    store(state, message)
}

pub(super) fn edit_or_delete(state: &mut State, id: u64, request: &Request) -> Outcome {
    if request.method == "PATCH" {
        edit(state, id, &request.body)?;
        return shown(state, id);
    }
    state.messages.get_mut(&id).filter(|message| !message.deleted).ok_or(UNKNOWN_MESSAGE)?.deleted = true;
    Ok(None)
}

fn store(state: &mut State, message: Message) -> Result<u64, Failure> {
    if message.is_empty() {
        return Err(Failure::Violation(400, 50006, "Cannot send an empty message".into()));
    }
    let id = message.id;
    state.messages.insert(id, message);
    Ok(id)
}

pub(super) fn shown(state: &State, id: u64) -> Outcome {
    found(state.message_json(&state.messages[&id]))
}
