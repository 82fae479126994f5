//! A server, which Discord's API calls a guild, and its roles.

use serde_json::json;

use super::{Channel, ChannelKind, Guild, Member, Membership, RoleData, User, permission};
use crate::state::{BOT, FOUNDER, Shared, State};

/// A server that the bot is in. What is made after the bot has connected is announced over the gateway.
#[derive(Clone, Debug)]
pub struct Server {
    shared: Shared,
    id: u64,
}

/// A role of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role {
    pub(crate) guild: u64,
    id: u64,
}

impl Role {
    /// Its id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// How a message mentions it.
    pub fn mention(&self) -> String {
        format!("<@&{}>", self.id)
    }
}

impl Server {
    pub(crate) fn create(shared: &Shared, name: &str) -> Self {
        let mut state = shared.lock();
        let id = state.new_id();
        let bot_role = state.new_id();
        let manager_role = state.new_id();
        let roles = [
            (id, "@everyone", permission::OF_EVERYONE),
            (bot_role, "evenmatch", permission::OF_THE_BOT),
            (manager_role, "Managers", permission::MANAGE_SERVER),
        ];
        let roles = roles.map(|(id, name, permissions)| (id, RoleData { name: name.into(), permissions }));
        let bot = Membership { roles: vec![bot_role], ..Membership::default() };
        let guild = Guild {
            name: name.into(),
            locale: "en-US".into(),
            roles: roles.into(),
            bot_role,
            manager_role,
            members: [(BOT, bot), (FOUNDER, Membership::default())].into(),
        };
        state.guilds.insert(id, guild);
        let created = state.guild_json(id);
        state.dispatch("GUILD_CREATE", &created);
        Self { shared: shared.clone(), id }
    }

    /// Its id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Sets the language that interactions give as `guild_locale`.
    pub fn locale(self, locale: &str) -> Self {
        self.shared.lock().guild_mut(self.id).locale = locale.into();
        self
    }

    /// Makes a text channel.
    pub fn text_channel(&self, name: &str) -> Channel {
        self.channel(name, ChannelKind::Text)
    }

    /// Makes a voice channel.
    pub fn voice_channel(&self, name: &str) -> Channel {
        self.channel(name, ChannelKind::Voice)
    }

    /// Makes a forum, which holds threads and no messages of its own.
    pub fn forum_channel(&self, name: &str) -> Channel {
        self.channel(name, ChannelKind::Forum)
    }

    fn channel(&self, name: &str, kind: ChannelKind) -> Channel {
        let id = self.shared.lock().add_channel(self.id, name, kind, None);
        Channel { shared: self.shared.clone(), guild: self.id, id }
    }

    /// Makes a role that anybody may mention, and that grants nothing.
    pub fn role(&self, name: &str) -> Role {
        let mut state = self.shared.lock();
        let id = state.new_id();
        state.guild_mut(self.id).roles.insert(id, RoleData { name: name.into(), permissions: 0 });
        self.announce_role(&mut state, "GUILD_ROLE_CREATE", id);
        Role { guild: self.id, id }
    }

    /// The role `@everyone`.
    pub fn everyone(&self) -> Role {
        Role { guild: self.id, id: self.id }
    }

    /// Makes a user with this display name, who is a member here.
    pub fn member(&self, name: &str) -> Member {
        self.new_user(User::new(name, false))
    }

    /// Makes another bot, such as one that plays music in a voice channel.
    pub fn bot_member(&self, name: &str) -> Member {
        self.new_user(User::new(name, true))
    }

    /// Makes a member of another server a member here too.
    pub fn admit(&self, member: &Member) -> Member {
        self.enrol(member.id)
    }

    fn new_user(&self, user: User) -> Member {
        let id = self.shared.lock().new_id();
        self.shared.lock().users.insert(id, user);
        self.enrol(id)
    }

    fn enrol(&self, id: u64) -> Member {
        self.shared.lock().guild_mut(self.id).members.entry(id).or_default();
        Member { shared: self.shared.clone(), guild: self.id, id }
    }

    /// Takes permissions from the bot's role, and from `@everyone`, through which it would keep them.
    pub fn deny_bot(&self, permissions: u64) {
        let mut state = self.shared.lock();
        for role in [self.id, state.guilds[&self.id].bot_role] {
            self.change_role(&mut state, role, |granted| granted & !permissions);
        }
    }

    /// Gives permissions to the bot's role, and gives `@everyone` back those of them that it had.
    pub fn allow_bot(&self, permissions: u64) {
        let mut state = self.shared.lock();
        let bot_role = state.guilds[&self.id].bot_role;
        self.change_role(&mut state, bot_role, |granted| granted | permissions);
        self.change_role(&mut state, self.id, |granted| granted | (permissions & permission::OF_EVERYONE));
    }

    fn change_role(&self, state: &mut State, id: u64, change: impl Fn(u64) -> u64) {
        let role = state.guild_mut(self.id).roles.get_mut(&id).expect("roles are never removed");
        let before = role.permissions;
        role.permissions = change(before);
        if role.permissions != before {
            self.announce_role(state, "GUILD_ROLE_UPDATE", id);
        }
    }

    fn announce_role(&self, state: &mut State, event: &str, role: u64) {
        let data = json!({ "guild_id": self.id.to_string(), "role": state.role_json(self.id, role) });
        state.dispatch(event, &data);
    }
}
