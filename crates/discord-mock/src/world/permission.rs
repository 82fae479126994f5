//! Discord's permission bits, to be joined with `|`.

use super::Overwrite;
use crate::state::State;

/// Everything, in every channel.
pub const ADMINISTRATOR: u64 = 1 << 3;
/// Manage Server.
pub const MANAGE_SERVER: u64 = 1 << 5;
/// View Channel. Without it, nothing else counts in a channel.
pub const VIEW_CHANNEL: u64 = 1 << 10;
/// Send Messages.
pub const SEND_MESSAGES: u64 = 1 << 11;
/// Embed Links.
pub const EMBED_LINKS: u64 = 1 << 14;
/// Mention Everyone.
pub const MENTION_EVERYONE: u64 = 1 << 17;
/// Connect to a voice channel.
pub const CONNECT: u64 = 1 << 20;
/// Move Members.
pub const MOVE_MEMBERS: u64 = 1 << 24;
/// Use Application Commands.
pub const USE_COMMANDS: u64 = 1 << 31;
/// Send Messages in Threads, which takes the place of Send Messages there.
pub const SEND_IN_THREADS: u64 = 1 << 38;

const ALL: u64 = (1 << 51) - 1;
pub(crate) const OF_EVERYONE: u64 =
    VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | MENTION_EVERYONE | CONNECT | USE_COMMANDS | SEND_IN_THREADS;
pub(crate) const OF_THE_BOT: u64 = VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | CONNECT | MOVE_MEMBERS;

impl State {
    /// What a member may do in a channel: the roles, then the overwrites for everyone, for roles and for them.
    pub(crate) fn permissions(&self, user: u64, channel: u64) -> u64 {
        let channel = &self.channels[&channel];
        let channel = channel.parent.map_or(channel, |parent| &self.channels[&parent]);
        let guild = &self.guilds[&channel.guild];
        let Some(member) = guild.members.get(&user) else { return 0 };

        let roles = member.roles.iter().chain([&channel.guild]);
        let mut granted = roles.fold(0, |granted, role| granted | guild.roles[role].permissions);
        if granted & ADMINISTRATOR != 0 {
            return ALL;
        }
        for ids in [&[channel.guild][..], &member.roles, &[user]] {
            let overwrites = ids.iter().filter_map(|id| channel.overwrites.get(id));
            let joined = overwrites.fold(Overwrite::default(), |joined, overwrite| Overwrite {
                allow: joined.allow | overwrite.allow,
                deny: joined.deny | overwrite.deny,
            });
            granted = (granted & !joined.deny) | joined.allow;
        }
        if granted & VIEW_CHANNEL == 0 { 0 } else { granted }
    }
}
