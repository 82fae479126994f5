//! Servers and what is in them: the records, and the handles with which a test changes them.

mod attachment;
mod channel;
mod member;
mod mentions;
mod message;
pub mod permission;
mod server;
mod wire;

use std::collections::BTreeMap;

pub use attachment::Attachment;
pub(crate) use attachment::FileData;
pub use channel::{Channel, Webhook};
pub use member::Member;
pub use mentions::Ping;
pub(crate) use mentions::{Sender, pings};
pub use message::{Choice, Component, ComponentKind, Message};
pub use server::{Role, Server};

use crate::state::State;

pub(crate) struct User {
    pub(crate) name: String,
    pub(crate) locale: String,
    pub(crate) bot: bool,
}

impl User {
    pub(crate) fn new(name: &str, bot: bool) -> Self {
        Self { name: name.into(), locale: "en-US".into(), bot }
    }
}

pub(crate) struct Guild {
    pub(crate) name: String,
    pub(crate) locale: String,
    /// `@everyone` has the guild's own id.
    pub(crate) roles: BTreeMap<u64, RoleData>,
    pub(crate) bot_role: u64,
    pub(crate) manager_role: u64,
    pub(crate) members: BTreeMap<u64, Membership>,
}

pub(crate) struct RoleData {
    pub(crate) name: String,
    pub(crate) permissions: u64,
}

#[derive(Default)]
pub(crate) struct Membership {
    pub(crate) nick: Option<String>,
    pub(crate) roles: Vec<u64>,
    pub(crate) voice: Option<u64>,
}

/// The numbers are Discord's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChannelKind {
    Text = 0,
    Voice = 2,
    Thread = 11,
    Forum = 15,
}

pub(crate) struct ChannelData {
    pub(crate) guild: u64,
    pub(crate) name: String,
    pub(crate) kind: ChannelKind,
    pub(crate) parent: Option<u64>,
    /// By the id of a role or of a member.
    pub(crate) overwrites: BTreeMap<u64, Overwrite>,
    pub(crate) deleted: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Overwrite {
    pub(crate) allow: u64,
    pub(crate) deny: u64,
}

pub(crate) struct WebhookData {
    pub(crate) token: String,
    pub(crate) channel: u64,
}

impl State {
    pub(crate) fn guild_mut(&mut self, id: u64) -> &mut Guild {
        self.guilds.get_mut(&id).expect("servers are never removed")
    }

    pub(crate) fn membership_mut(&mut self, guild: u64, user: u64) -> &mut Membership {
        self.guild_mut(guild).members.get_mut(&user).expect("members are never removed")
    }

    pub(crate) fn channel_mut(&mut self, id: u64) -> &mut ChannelData {
        self.channels.get_mut(&id).expect("a deleted channel keeps its record")
    }

    pub(crate) fn live_channel(&self, id: u64) -> Option<&ChannelData> {
        self.channels.get(&id).filter(|channel| !channel.deleted)
    }

    pub(crate) fn add_channel(
        &mut self,
        guild: u64,
        name: &str,
        kind: ChannelKind,
        parent: Option<u64>,
    ) -> u64 {
        let id = self.new_id();
        let overwrites = BTreeMap::new();
        self.channels
            .insert(id, ChannelData { guild, name: name.into(), kind, parent, overwrites, deleted: false });
        let event = if kind == ChannelKind::Thread { "THREAD_CREATE" } else { "CHANNEL_CREATE" };
        self.dispatch(event, &self.channel_json(id));
        id
    }

    pub(crate) fn set_voice(&mut self, guild: u64, user: u64, channel: Option<u64>) {
        self.membership_mut(guild, user).voice = channel;
        let mut voice = self.voice_json(guild, user);
        voice["guild_id"] = guild.to_string().into();
        voice["member"] = self.member_json(guild, user);
        self.dispatch("VOICE_STATE_UPDATE", &voice);
    }
}
