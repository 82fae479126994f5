//! What the gateway has told of the servers: who is in voice, and what the bot may do.

use std::collections::BTreeMap;

use evenmatch_app::Account;
use evenmatch_app::channel::Room;
use twilight_cache_inmemory::{DefaultInMemoryCache, ResourceType};
use twilight_gateway::Event;
use twilight_model::guild::Permissions;
use twilight_model::id::Id;

pub(crate) const TO_WRITE: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES);
pub(crate) const TO_WRITE_IN_THREAD: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES_IN_THREADS);
pub(crate) const TO_MOVE: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::CONNECT).union(Permissions::MOVE_MEMBERS);
/// All that the invitation asks for.
pub(crate) const PERMISSIONS: Permissions = TO_WRITE.union(TO_WRITE_IN_THREAD).union(TO_MOVE);

pub(crate) struct Servers(DefaultInMemoryCache);

impl Servers {
    pub(crate) fn new() -> Self {
        let kept = ResourceType::GUILD
            | ResourceType::CHANNEL
            | ResourceType::ROLE
            | ResourceType::MEMBER
            | ResourceType::USER
            | ResourceType::USER_CURRENT
            | ResourceType::VOICE_STATE;
        Self(DefaultInMemoryCache::builder().resource_types(kept).build())
    }

    /// Takes an event in, and gives the server whose queues may have something to do because of it.
    pub(crate) fn follow(&self, event: &Event) -> Option<u64> {
        let matters = match event {
            // A new session tells everything again, but not who has left meanwhile.
            Event::Ready(_) => {
                self.0.clear();
                false
            }
            Event::VoiceStateUpdate(state) => {
                let before = state.guild_id.and_then(|server| self.0.voice_state(state.user_id, server));
                before.is_none() && state.channel_id.is_some()
            }
            Event::GuildCreate(_)
            | Event::ChannelUpdate(_)
            | Event::RoleUpdate(_)
            | Event::MemberUpdate(_) => true,
            _ => false,
        };
        self.0.update(event);
        event.guild_id().filter(|_| matters).map(Id::get)
    }

    /// A server's name, if the bot is in it.
    pub(crate) fn name(&self, server: u64) -> Option<String> {
        Some(self.0.guild(Id::new_checked(server)?)?.name().to_owned())
    }

    /// The people in a server's voice channels, but for its idle one. `None` if the bot is not in that server.
    pub(crate) fn voice(&self, server: u64) -> Option<BTreeMap<Account, Room>> {
        let server = Id::new_checked(server)?;
        let idle = self.0.guild(server).filter(|guild| guild.unavailable() != Some(true))?.afk_channel_id();
        let users = self.0.guild_voice_states(server).map(|users| users.clone()).unwrap_or_default();
        let people = users.into_iter().filter(|&user| self.0.user(user).is_none_or(|user| !user.bot));
        let placed = people.filter_map(|user| Some((user, self.0.voice_state(user, server)?.channel_id())));
        let awake = placed.filter(|&(_, room)| Some(room) != idle);
        Some(awake.map(|(user, room)| (Account(user.get()), Room(room.get()))).collect())
    }

    /// What the bot may do in a channel. It may do nothing in one that it has not been told of.
    pub(crate) fn permissions(&self, Room(channel): Room) -> Permissions {
        let ids = self.0.current_user().map(|bot| bot.id).zip(Id::new_checked(channel));
        let known = ids.and_then(|(bot, channel)| self.0.permissions().in_channel(bot, channel).ok());
        known.unwrap_or(Permissions::empty())
    }
}
