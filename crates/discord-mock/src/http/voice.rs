//! Moving a member between voice channels.

use serde_json::Value;

use super::answer::{
    Failure, MISSING_PERMISSIONS, NOT_IN_VOICE, Outcome, UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MEMBER,
};
use super::found;
use crate::json::number;
use crate::permission::{CONNECT, MOVE_MEMBERS};
use crate::state::{BOT, State};
use crate::world::ChannelKind;

pub(super) fn move_member(state: &mut State, guild: u64, user: u64, body: &Value) -> Outcome {
    let Some(target) = number(&body["channel_id"]) else {
        return Err(Failure::invalid(
            "a move needs a channel_id, and a null one would disconnect the member",
        ));
    };
    let member = state.guilds.get(&guild).ok_or(UNKNOWN_GUILD)?.members.get(&user).ok_or(UNKNOWN_MEMBER)?;
    let channel =
        state.live_channel(target).filter(|channel| channel.guild == guild).ok_or(UNKNOWN_CHANNEL)?;
    if channel.kind != ChannelKind::Voice {
        return Err(Failure::invalid("the channel_id is not of a voice channel"));
    }
    let needed = CONNECT | MOVE_MEMBERS;
    if state.permissions(BOT, target) & needed != needed {
        return Err(MISSING_PERMISSIONS);
    }
    if member.voice.ok_or(NOT_IN_VOICE)? != target {
        state.set_voice(guild, user, Some(target));
    }
    found(state.member_json(guild, user))
}
