//! The record of an interaction, from its dispatch to its last reply.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Ack, Act, Refused, require};
use crate::Message;
use crate::state::{BOT, Shared, State};

pub(crate) const TIME_TO_ACKNOWLEDGE: Duration = Duration::from_secs(3);
const UPLOAD_LIMIT: u64 = 20 << 20;

/// The numbers are Discord's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Command = 2,
    Component = 3,
    Modal = 5,
}

/// Who acted, where, and on which message.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) user: u64,
    pub(crate) channel: u64,
    pub(crate) message: Option<Message>,
}

pub(crate) struct Interaction {
    pub(crate) kind: Kind,
    pub(crate) origin: Origin,
    /// Such as `Ash's click on "Join"`.
    pub(crate) description: String,
    pub(crate) token: String,
    pub(crate) payload: Value,
    /// On the state's clock.
    pub(crate) sent: Duration,
    /// Whether it went to a live connection that lasted until the acknowledgement.
    pub(crate) delivered: bool,
    pub(crate) replayed: bool,
    pub(crate) may_be_late: bool,
    pub(crate) may_go_unanswered: bool,
    pub(crate) ack: Option<Ack>,
    /// How long an acknowledgement took that came too late.
    pub(crate) late: Option<Duration>,
    pub(crate) modal: Option<Value>,
    /// The message that `@original` names.
    pub(crate) original: Option<u64>,
    /// Whether a deferred reply is still to be written.
    pub(crate) thinking: bool,
    /// The messages that it wrote or changed, in the order of their first change.
    pub(crate) replies: Vec<u64>,
}

impl Interaction {
    pub(crate) fn note_reply(&mut self, message: u64) {
        self.thinking = false;
        if !self.replies.contains(&message) {
            self.replies.push(message);
        }
    }

    /// Judged when it is asked for, so that a test may excuse an act after sending it.
    pub(crate) fn lateness(&self) -> Option<String> {
        let took = self.late.filter(|_| !self.may_be_late && !self.replayed)?;
        Some(format!("{} was acknowledged after {took:.1?}, and the limit is 3 s", self.description))
    }

    fn owes_acknowledgement(&self) -> bool {
        let excused = self.may_be_late || self.replayed || !self.delivered;
        self.ack.is_none() && self.late.is_none() && !excused
    }

    pub(crate) fn neglect(&self) -> Option<String> {
        if self.may_go_unanswered {
            None
        } else if self.thinking {
            Some(format!("{} was deferred and never got its reply", self.description))
        } else {
            self.owes_acknowledgement().then(|| format!("{} was never acknowledged", self.description))
        }
    }
}

impl State {
    pub(crate) fn interaction_mut(&mut self, id: u64) -> &mut Interaction {
        self.interactions.get_mut(&id).expect("interactions are never removed")
    }

    /// Whether the bot owes an answer that it can still give.
    pub(crate) fn awaits_answers(&self) -> bool {
        let now = self.clock.now();
        self.interactions.values().filter(|interaction| !interaction.may_go_unanswered).any(|interaction| {
            let in_time = now <= interaction.sent + TIME_TO_ACKNOWLEDGE;
            interaction.thinking || (interaction.owes_acknowledgement() && in_time)
        })
    }

    /// Adds a member to the `resolved` of an interaction's data.
    pub(crate) fn resolve_user(&self, resolved: &mut Value, user: u64, channel: u64) {
        let key = user.to_string();
        resolved["users"][&key] = self.user_json(user);
        let guild = self.channels[&channel].guild;
        if self.guilds[&guild].members.contains_key(&user) {
            let mut member = self.member_json(guild, user);
            member["permissions"] = self.permissions(user, channel).to_string().into();
            if let Some(fields) = member.as_object_mut() {
                fields.retain(|name, _| !["user", "deaf", "mute"].contains(&name.as_str()));
            }
            resolved["members"][&key] = member;
        }
    }

    fn interaction_json(&self, id: u64, token: &str, kind: Kind, origin: &Origin, data: Value) -> Value {
        let guild = self.channels[&origin.channel].guild;
        let guild_locale = &self.guilds[&guild].locale;
        let mut member = self.member_json(guild, origin.user);
        member["permissions"] = self.permissions(origin.user, origin.channel).to_string().into();
        let mut payload = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind as u8, "token": token,
            "version": 1, "data": data, "member": member, "locale": self.users[&origin.user].locale,
            "guild_id": guild.to_string(), "guild_locale": guild_locale,
            "guild": { "id": guild.to_string(), "locale": guild_locale, "features": [] },
            "channel_id": origin.channel.to_string(), "channel": self.channel_json(origin.channel),
            "app_permissions": self.permissions(BOT, origin.channel).to_string(),
            "attachment_size_limit": UPLOAD_LIMIT, "entitlements": [], "context": 0,
            "authorizing_integration_owners": { "0": guild.to_string() },
        });
        if let Some(message) = &origin.message {
            payload["message"] = self.message_json(message);
        }
        payload
    }
}

/// Dispatches an interaction. `what` completes "Ash's …".
pub(super) fn send(
    shared: &Shared,
    kind: Kind,
    origin: Origin,
    what: &str,
    data: Value,
) -> Result<Act, Refused> {
    let mut state = shared.lock();
    let name = state.users[&origin.user].name.clone();
    let channel =
        state.live_channel(origin.channel).ok_or_else(|| Refused("the channel was deleted".into()))?;
    let is_member = state.guilds[&channel.guild].members.contains_key(&origin.user);
    require(is_member, || format!("{name} is not in that server"))?;

    let id = state.new_id();
    let token = format!("interaction-{id:x}");
    let payload = state.interaction_json(id, &token, kind, &origin, data);
    state.dispatch("INTERACTION_CREATE", &payload);
    let interaction = Interaction {
        kind,
        origin,
        description: format!("{name}'s {what}"),
        token,
        payload,
        sent: state.clock.now(),
        delivered: state.sessions.any_live(),
        replayed: false,
        may_be_late: false,
        may_go_unanswered: false,
        ack: None,
        late: None,
        modal: None,
        original: None,
        thinking: false,
        replies: Vec::new(),
    };
    state.interactions.insert(id, interaction);
    Ok(Act { shared: shared.clone(), id })
}
