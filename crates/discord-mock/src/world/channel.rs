//! A channel or thread, and its webhooks.

use super::{ChannelKind, Message, Overwrite, WebhookData};
use crate::state::{BOT, Shared};

/// A text, voice or forum channel, or a thread.
#[derive(Clone, Debug)]
pub struct Channel {
    pub(crate) shared: Shared,
    pub(crate) guild: u64,
    pub(crate) id: u64,
}

impl Channel {
    /// Its id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Its name.
    pub fn name(&self) -> String {
        self.shared.lock().channels[&self.id].name.clone()
    }

    /// How a message mentions it.
    pub fn mention(&self) -> String {
        format!("<#{}>", self.id)
    }

    /// The messages that everybody sees, oldest first. A deferred reply is not among them until it is written.
    pub fn messages(&self) -> Vec<Message> {
        let state = self.shared.lock();
        let here = state.messages.values().filter(|message| message.channel == self.id);
        let seen = here.filter(|message| !message.deleted && !message.loading && !message.is_private());
        seen.cloned().collect()
    }

    /// A message as it is now, unless it has been deleted.
    pub fn message(&self, id: u64) -> Option<Message> {
        let state = self.shared.lock();
        state.messages.get(&id).filter(|message| message.channel == self.id && !message.deleted).cloned()
    }

    /// Its messages as text, private and deleted ones included.
    pub fn transcript(&self) -> String {
        self.shared.lock().transcript(Some(self.id))
    }

    /// Waits for a public message that contains `text`, and gives the newest such.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> Message {
        self.wait(&format!("a message with {text:?}"), |message| message.contains(text))
    }

    /// Waits for a public message with a button of this label that can be clicked, and gives the newest such.
    #[track_caller]
    pub fn wait_for_button(&self, label: &str) -> Message {
        let has_it = |message: &Message| message.button(label).is_some_and(|button| !button.disabled);
        self.wait(&format!("a button {label:?}"), has_it)
    }

    /// Waits for a public message that `wanted` accepts, and gives the newest such.
    #[track_caller]
    pub fn wait_for_match(&self, wanted: impl FnMut(&Message) -> bool) -> Message {
        self.wait("a matching message", wanted)
    }

    #[track_caller]
    fn wait(&self, what: &str, mut wanted: impl FnMut(&Message) -> bool) -> Message {
        self.shared.wait(what, Some(self.id), || self.messages().into_iter().rfind(&mut wanted))
    }

    /// The ids of those who are in this voice channel, in the order in which they were made.
    pub fn occupants(&self) -> Vec<u64> {
        let state = self.shared.lock();
        let members = state.guilds[&self.guild].members.iter();
        members.filter(|(_, member)| member.voice == Some(self.id)).map(|(&id, _)| id).collect()
    }

    /// Starts a thread here.
    pub fn thread(&self, name: &str) -> Channel {
        let id = self.shared.lock().add_channel(self.guild, name, ChannelKind::Thread, Some(self.id));
        Channel { id, ..self.clone() }
    }

    /// Its threads, oldest first, with those that a webhook started.
    pub fn threads(&self) -> Vec<Channel> {
        let state = self.shared.lock();
        let threads =
            state.channels.iter().filter(|(_, thread)| thread.parent == Some(self.id) && !thread.deleted);
        threads.map(|(&id, _)| Channel { id, ..self.clone() }).collect()
    }

    /// Makes a webhook that posts here.
    pub fn webhook(&self, id: u64, token: &str) -> Webhook {
        self.shared.lock().webhooks.insert(id, WebhookData { token: token.into(), channel: self.id });
        Webhook { shared: self.shared.clone(), id, token: token.into() }
    }

    /// Deletes a message, as a moderator would. The bot is not told.
    pub fn delete_message(&self, message: &Message) {
        self.shared.lock().message_mut(message.id).deleted = true;
    }

    /// Deletes the channel with its threads and webhooks, and disconnects whoever is in it.
    pub fn delete(&self) {
        let threads = self.threads();
        let occupants = self.occupants();
        let mut state = self.shared.lock();
        for user in occupants {
            state.set_voice(self.guild, user, None);
        }
        for id in threads.iter().map(Channel::id).chain([self.id]) {
            state.channel_mut(id).deleted = true;
            state.webhooks.retain(|_, webhook| webhook.channel != id);
            for message in state.messages.values_mut().filter(|message| message.channel == id) {
                message.deleted = true;
            }
        }
        let is_thread = state.channels[&self.id].kind == ChannelKind::Thread;
        let deleted = state.channel_json(self.id);
        state.dispatch(if is_thread { "THREAD_DELETE" } else { "CHANNEL_DELETE" }, &deleted);
    }

    /// Denies the bot permissions here, by an overwrite for it alone.
    pub fn deny_bot(&self, permissions: u64) {
        self.overwrite(BOT, permissions, Overwrite { allow: 0, deny: permissions });
    }

    /// Allows the bot permissions here, whatever the server's roles and the other overwrites say.
    pub fn allow_bot(&self, permissions: u64) {
        self.overwrite(BOT, permissions, Overwrite { allow: permissions, deny: 0 });
    }

    /// Denies `@everyone` permissions here, and so the bot too, as in a private channel.
    pub fn deny_everyone(&self, permissions: u64) {
        self.overwrite(self.guild, permissions, Overwrite { allow: 0, deny: permissions });
    }

    fn overwrite(&self, target: u64, permissions: u64, new: Overwrite) {
        let mut state = self.shared.lock();
        let channel = state.channel_mut(self.id);
        assert!(channel.parent.is_none(), "a thread takes its permissions from its channel");
        let overwrite = channel.overwrites.entry(target).or_default();
        overwrite.allow = (overwrite.allow & !permissions) | new.allow;
        overwrite.deny = (overwrite.deny & !permissions) | new.deny;
        let updated = state.channel_json(self.id);
        state.dispatch("CHANNEL_UPDATE", &updated);
    }
}

/// A channel's webhook.
#[derive(Clone, Debug)]
pub struct Webhook {
    shared: Shared,
    id: u64,
    token: String,
}

impl Webhook {
    /// The address that a user would copy from Discord. It is text to paste, and must never be dialled.
    pub fn public_url(&self) -> String {
        format!("https://discord.com/api/webhooks/{}/{}", self.id, self.token)
    }

    /// Deletes the webhook. Its messages stay.
    pub fn delete(&self) {
        self.shared.lock().webhooks.remove(&self.id);
    }
}
