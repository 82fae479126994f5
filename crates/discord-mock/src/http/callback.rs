//! Answers to interactions: the acknowledgement, and what is then done with the token.

use serde_json::{Value, json};

use super::answer::{
    ACKNOWLEDGED, BAD_WEBHOOK_TOKEN, Failure, Outcome, UNKNOWN_INTERACTION, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK,
};
use super::{Request, found, messages};
use crate::Ack;
use crate::acts::{Kind, TIME_TO_ACKNOWLEDGE};
use crate::state::State;
use crate::world::Sender;

const EPHEMERAL: u64 = 1 << 6;

fn reader(body: &Value, user: u64) -> Option<u64> {
    (body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0).then_some(user)
}

pub(super) fn acknowledge(state: &mut State, id: u64, token: &str, request: &Request) -> Outcome {
    let now = state.clock.now();
    let Some(interaction) = state.interactions.get_mut(&id).filter(|interaction| interaction.token == token)
    else {
        return Err(Failure::Violation(404, 10062, "no interaction has this id and token".into()));
    };
    if interaction.ack.is_some() {
        return Err(ACKNOWLEDGED);
    }
    let took = now.saturating_sub(interaction.sent);
    if took > TIME_TO_ACKNOWLEDGE {
        interaction.late.get_or_insert(took);
        return Err(UNKNOWN_INTERACTION);
    }

    let data = &request.body["data"];
    let kind = interaction.kind;
    let channel = interaction.origin.channel;
    let private_to = reader(data, interaction.origin.user);
    let clicked = interaction.origin.message.as_ref().map(|message| message.id);
    let clicked =
        clicked.ok_or_else(|| Failure::invalid("an update needs an interaction that came from a message"));
    let (ack, original) = match request.body["type"].as_u64() {
        Some(4) => (Ack::Reply, Some(messages::post(state, channel, Sender::Interaction, private_to, data)?)),
        Some(5) => (Ack::Deferred, Some(start_thinking(state, channel, private_to))),
        Some(6) => (Ack::DeferredUpdate, Some(clicked?)),
        Some(7) => (Ack::Update, Some(messages::edit(state, clicked?, data)?)),
        Some(9) if kind == Kind::Modal => return Err(Failure::invalid("a modal cannot answer a modal")),
        Some(9) => (Ack::Modal, None),
        _ => return Err(Failure::invalid("the type of a callback must be 4, 5, 6, 7 or 9")),
    };

    let interaction = state.interaction_mut(id);
    interaction.ack = Some(ack);
    interaction.original = original;
    match ack {
        Ack::Reply | Ack::Update => interaction.replies.extend(original),
        Ack::Deferred => interaction.thinking = true,
        Ack::Modal => interaction.modal = Some(data.clone()),
        Ack::DeferredUpdate | Ack::TooLate => {}
    }
    if request.query.get("with_response").is_none_or(|wanted| wanted != "true") {
        return Ok(None);
    }
    let message = original.map(|id| state.message_json(&state.messages[&id]));
    found(json!({
        "interaction": { "id": id.to_string(), "type": kind as u8, "response_message_id": original.map(|id| id.to_string()) },
        "resource": { "type": request.body["type"], "message": message },
    }))
}

fn start_thinking(state: &mut State, channel: u64, private_to: Option<u64>) -> u64 {
    let mut message = state.blank_message(channel, Sender::Interaction, private_to);
    message.loading = true;
    let id = message.id;
    state.messages.insert(id, message);
    id
}

/// A token works only once its interaction has been acknowledged in time.
fn by_token(state: &State, token: &str) -> Result<u64, Failure> {
    match state.interactions.iter().find(|(_, interaction)| interaction.token == token) {
        Some((_, interaction)) if interaction.ack.is_none() => Err(UNKNOWN_WEBHOOK),
        Some((&id, _)) => Ok(id),
        None => Err(BAD_WEBHOOK_TOKEN),
    }
}

pub(super) fn follow_up(state: &mut State, token: &str, body: &Value) -> Outcome {
    let id = by_token(state, token)?;
    let interaction = &state.interactions[&id];
    let channel = interaction.origin.channel;
    let private_to = reader(body, interaction.origin.user);
    let unwritten =
        interaction.original.filter(|id| state.messages[id].loading && !state.messages[id].deleted);
    let message = match unwritten {
        // The first follow-up takes the place of a deferred reply, and keeps that one's privacy whatever it asks.
        Some(original) => messages::edit(state, original, body)?,
        None => messages::post(state, channel, Sender::Interaction, private_to, body)?,
    };
    state.interaction_mut(id).note_reply(message);
    messages::shown(state, message)
}

pub(super) fn change_reply(
    state: &mut State,
    token: &str,
    message: Option<u64>,
    request: &Request,
) -> Outcome {
    let id = by_token(state, token)?;
    let interaction = &state.interactions[&id];
    let is_own =
        |message: &u64| interaction.original == Some(*message) || interaction.replies.contains(message);
    let message = message.or(interaction.original).filter(is_own).ok_or(UNKNOWN_MESSAGE)?;
    let outcome = messages::edit_or_delete(state, message, request);
    if state.messages[&message].deleted {
        // Whoever deleted it, nobody is left looking at a reply that never comes.
        state.interaction_mut(id).thinking = false;
    } else if outcome.is_ok() {
        state.interaction_mut(id).note_reply(message);
    }
    outcome
}
