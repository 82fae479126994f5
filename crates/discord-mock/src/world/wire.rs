//! The world as Discord's JSON.

use serde_json::{Value, json};

use super::{ChannelKind, Message};
use crate::state::{BOT, FOUNDER, State};

const LONG_AGO: &str = "2024-01-01T00:00:00.000000+00:00";
/// No user has this id. A team stands in the application's `owner` as a user of its own.
const TEAM: u64 = BOT - 1;

fn strings(ids: &[u64]) -> Vec<String> {
    ids.iter().map(u64::to_string).collect()
}

fn user(id: u64, username: &str, display_name: Option<&str>, bot: bool) -> Value {
    json!({
        "id": id.to_string(), "username": username, "global_name": display_name,
        "discriminator": "0", "avatar": null, "bot": bot, "public_flags": 0,
    })
}

impl State {
    /// The username differs from the display name, so that a test sees which of them the bot took.
    pub(crate) fn user_json(&self, id: u64) -> Value {
        let known = &self.users[&id];
        if known.bot {
            user(id, &known.name, None, true)
        } else {
            user(id, &format!("user{}", id - BOT), Some(&known.name), false)
        }
    }

    pub(crate) fn member_json(&self, guild: u64, id: u64) -> Value {
        let member = &self.guilds[&guild].members[&id];
        json!({
            "user": self.user_json(id), "nick": member.nick, "roles": strings(&member.roles),
            "joined_at": LONG_AGO, "deaf": false, "mute": false, "pending": false, "flags": 0,
            "avatar": null, "premium_since": null, "communication_disabled_until": null,
        })
    }

    pub(crate) fn role_json(&self, guild: u64, id: u64) -> Value {
        let guild = &self.guilds[&guild];
        let role = &guild.roles[&id];
        json!({
            "id": id.to_string(), "name": role.name, "permissions": role.permissions.to_string(),
            "position": guild.roles.range(..id).count(), "managed": id == guild.bot_role,
            "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "mentionable": true, "flags": 0,
        })
    }

    pub(crate) fn channel_json(&self, id: u64) -> Value {
        let channel = &self.channels[&id];
        let mut json = json!({
            "id": id.to_string(), "guild_id": channel.guild.to_string(), "name": channel.name,
            "type": channel.kind as u8, "parent_id": channel.parent.map(|parent| parent.to_string()), "flags": 0,
        });
        if channel.kind == ChannelKind::Thread {
            json["thread_metadata"] = json!({
                "archived": false, "locked": false, "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO,
            });
            return json;
        }
        let overwrites = channel.overwrites.iter().map(|(target, overwrite)| {
            json!({
                "id": target.to_string(), "type": u8::from(self.users.contains_key(target)),
                "allow": overwrite.allow.to_string(), "deny": overwrite.deny.to_string(),
            })
        });
        json["permission_overwrites"] = overwrites.collect();
        json["position"] = self.channels.range(..id).count().into();
        json
    }

    /// As in GUILD_CREATE, where it names neither the guild nor the member.
    pub(crate) fn voice_json(&self, guild: u64, user: u64) -> Value {
        json!({
            "user_id": user.to_string(), "session_id": format!("voice-{user}"),
            "channel_id": self.guilds[&guild].members[&user].voice.map(|channel| channel.to_string()),
            "deaf": false, "mute": false, "self_deaf": false, "self_mute": false, "self_video": false,
            "suppress": false, "request_to_speak_timestamp": null,
        })
    }

    pub(crate) fn guild_json(&self, id: u64) -> Value {
        let guild = &self.guilds[&id];
        let in_voice =
            || guild.members.iter().filter(|(_, member)| member.voice.is_some()).map(|(&user, _)| user);
        let channels = |threads: bool| -> Value {
            let live = self.channels.iter().filter(|(_, channel)| channel.guild == id && !channel.deleted);
            let wanted = live.filter(|(_, channel)| channel.parent.is_some() == threads);
            wanted.map(|(&channel, _)| self.channel_json(channel)).collect()
        };
        let roles: Value = guild.roles.keys().map(|&role| self.role_json(id, role)).collect();
        let members: Value =
            [BOT].into_iter().chain(in_voice()).map(|user| self.member_json(id, user)).collect();
        let voice_states: Value = in_voice().map(|user| self.voice_json(id, user)).collect();
        json!({
            "id": id.to_string(), "name": guild.name, "owner_id": FOUNDER.to_string(),
            "preferred_locale": guild.locale, "joined_at": LONG_AGO, "member_count": guild.members.len(),
            "roles": roles, "channels": channels(false), "threads": channels(true),
            "members": members, "voice_states": voice_states,
            "unavailable": false, "large": false, "features": [], "emojis": [], "presences": [],
            "afk_timeout": 300, "default_message_notifications": 1, "explicit_content_filter": 0,
            "mfa_level": 0, "nsfw_level": 0, "verification_level": 0, "system_channel_flags": 0,
            "premium_tier": 0, "premium_progress_bar_enabled": false,
        })
    }

    pub(crate) fn message_json(&self, message: &Message) -> Value {
        let author =
            message.webhook.map_or_else(|| self.user_json(BOT), |id| user(id, "Webhook", None, true));
        let flags = u64::from(message.is_private()) << 6 | u64::from(message.loading) << 7;
        let mut embeds = message.embeds.clone();
        for embed in &mut embeds {
            embed["type"] = "rich".into();
        }
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "author": author,
            "content": message.content, "embeds": embeds, "components": message.rows, "flags": flags,
            "webhook_id": message.webhook.map(|id| id.to_string()),
            "timestamp": LONG_AGO, "edited_timestamp": (message.edits > 0).then_some(LONG_AGO),
            "type": 0, "attachments": [], "mentions": [], "mention_roles": [], "mention_everyone": false,
            "pinned": false, "tts": false,
        })
    }

    pub(crate) fn application_json(&self) -> Value {
        let mut application = json!({
            "id": BOT.to_string(), "name": "evenmatch", "description": "", "icon": null, "flags": 0,
            "bot": self.user_json(BOT), "owner": self.user_json(self.owner), "team": null,
            "bot_public": false, "bot_require_code_grant": false, "verify_key": "0".repeat(64),
        });
        if let Some(team) = &self.team {
            let members = team.iter().map(|&member| {
                json!({
                    "user": self.user_json(member), "team_id": TEAM.to_string(), "membership_state": 2,
                    "permissions": ["*"], "role": if member == self.owner { "admin" } else { "developer" },
                })
            });
            application["owner"] = user(TEAM, &format!("team{TEAM}"), None, false);
            application["team"] = json!({
                "id": TEAM.to_string(), "name": "Team", "icon": null,
                "owner_user_id": self.owner.to_string(), "members": members.collect::<Value>(),
            });
        }
        application
    }
}
