//! A member of a server. What a member does to the bot is in `acts`.

use super::{Channel, ChannelKind, Ping, Role};
use crate::state::Shared;

/// A user, as a member of one server.
#[derive(Clone, Debug)]
pub struct Member {
    pub(crate) shared: Shared,
    pub(crate) guild: u64,
    pub(crate) id: u64,
}

impl Member {
    /// The user's id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The name that this server shows.
    pub fn name(&self) -> String {
        let state = self.shared.lock();
        let nick = state.guilds[&self.guild].members[&self.id].nick.clone();
        nick.unwrap_or_else(|| state.users[&self.id].name.clone())
    }

    /// How a message mentions the member.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// A ping of this member, to compare with those of a message.
    pub fn ping(&self) -> Ping {
        Ping::User(self.id)
    }

    /// Sets the language of the user's client, such as `ko`. It is `en-US` at first.
    pub fn locale(self, locale: &str) -> Self {
        self.shared.lock().users.get_mut(&self.id).expect("users are never removed").locale = locale.into();
        self
    }

    /// Gives the member Manage Server.
    pub fn manager(self) -> Self {
        let mut state = self.shared.lock();
        let role = state.guilds[&self.guild].manager_role;
        state.membership_mut(self.guild, self.id).roles.push(role);
        drop(state);
        self
    }

    /// Makes the user the application's only owner.
    pub fn application_owner(self) -> Self {
        let mut state = self.shared.lock();
        state.owner = self.id;
        state.team = None;
        drop(state);
        self
    }

    /// Gives the member a role.
    pub fn give_role(&self, role: &Role) {
        assert_eq!(role.guild, self.guild, "the role is of another server");
        self.take_role(role);
        self.shared.lock().membership_mut(self.guild, self.id).roles.push(role.id());
    }

    /// Takes a role away.
    pub fn take_role(&self, role: &Role) {
        self.shared.lock().membership_mut(self.guild, self.id).roles.retain(|&id| id != role.id());
    }

    /// Joins a voice channel, or changes to it.
    #[track_caller]
    pub fn join_voice(&self, channel: &Channel) {
        let mut state = self.shared.lock();
        let fits = state.live_channel(channel.id).is_some_and(|channel| channel.kind == ChannelKind::Voice);
        assert!(fits && channel.guild == self.guild, "that is not a voice channel of this server");
        state.set_voice(self.guild, self.id, Some(channel.id));
    }

    /// Leaves voice.
    pub fn leave_voice(&self) {
        self.shared.lock().set_voice(self.guild, self.id, None);
    }

    /// The id of the voice channel that the member is in.
    pub fn voice(&self) -> Option<u64> {
        self.shared.lock().guilds[&self.guild].members[&self.id].voice
    }
}
