//! Messages, webhooks, voice and files.

use std::time::Duration;

use evenmatch_discord_mock::{Ping, permission};
use serde_json::{Value, json};

use crate::puppet::{World, fetch, panic_of};

#[test]
fn pings_follow_allowed_mentions_and_edits_ping_nobody() {
    let world = World::new();
    let role = world.server.role("Players");
    let content = format!("{} {} @here", world.ash.mention(), role.mention());
    let pings =
        |allowed: Value| world.posted(json!({ "content": content, "allowed_mentions": allowed })).pings;
    assert_eq!(pings(Value::Null), [world.ash.ping(), Ping::Role(role.id()), Ping::Everyone]);
    assert_eq!(pings(json!({ "users": [world.ash.id().to_string(), "5"] })), [world.ash.ping()]);
    assert_eq!(pings(json!({ "parse": [] })), []);

    let path = format!("{}/{}", world.messages_path(), world.posted(json!({ "content": "x" })).id);
    let edited = world.call("PATCH", &path, json!({ "content": content, "embeds": [{ "title": "Teams" }] }));
    serde_json::from_value::<twilight_model::channel::Message>(edited.body).unwrap();
    assert_eq!(world.general.wait_for("Teams").edits, 1);
    assert_eq!(world.discord.pings().len(), 4);
    world.discord.assert_clean();
}

#[test]
fn what_a_moderator_does_is_enforced() {
    let world = World::new();
    let hello = || json!({ "content": "hello" });
    let message = world.posted(hello());
    world.general.delete_message(&message);
    assert_eq!(
        world.call("PATCH", &format!("{}/{}", world.messages_path(), message.id), hello()).code(),
        10008
    );
    world.server.deny_bot(permission::SEND_MESSAGES);
    assert_eq!(world.post(hello()).code(), 50013);
    world.server.allow_bot(permission::SEND_MESSAGES);
    world.general.deny_everyone(permission::VIEW_CHANNEL);
    assert_eq!(world.post(hello()).code(), 50001);
    world.general.allow_bot(permission::VIEW_CHANNEL);
    assert_eq!(world.post(hello()).status, 200);
    world.general.delete();
    assert_eq!(world.post(hello()).code(), 10003);
    world.discord.assert_clean();
}

#[test]
fn a_wait_that_fails_prints_the_transcript() {
    let world = World::new();
    world.posted(json!({ "content": "hello" }));
    world.discord.set_patience(Duration::ZERO);
    assert!(panic_of(|| drop(world.general.wait_for("goodbye"))).contains("#general: hello"));
}

#[test]
fn a_forums_webhook_needs_a_thread() {
    let world = World::new();
    let forum = world.server.forum_channel("results");
    let webhook = forum.webhook(7, "secret");
    assert_eq!(world.call("POST", "/webhooks/7/secret", json!({ "content": "x" })).code(), 220_001);
    let sent = world.call(
        "POST",
        "/webhooks/7/secret?wait=true",
        json!({ "content": "x", "thread_name": "Week 1" }),
    );
    let thread = forum.threads().remove(0);
    assert_eq!(sent.body["channel_id"], thread.id().to_string());

    let path = format!("/webhooks/7/secret/messages/{}", thread.wait_for("x").id);
    assert_eq!(world.call("PATCH", &path, json!({ "content": "y" })).code(), 10008);
    assert_eq!(world.call("DELETE", &format!("{path}?thread_id={}", thread.id()), Value::Null).status, 204);
    webhook.delete();
    assert_eq!(world.call("POST", "/webhooks/7/secret", json!({ "content": "x" })).code(), 10015);
    world.discord.assert_clean();
}

#[test]
fn a_move_needs_a_member_in_voice_and_both_permissions() {
    let world = World::new();
    let blue = world.server.voice_channel("Blue");
    let path = format!("/guilds/{}/members/{}", world.server.id(), world.ash.id());
    let to_blue = || world.call("PATCH", &path, json!({ "channel_id": blue.id().to_string() }));
    assert_eq!(to_blue().code(), 40032);
    world.ash.join_voice(&world.server.voice_channel("Lobby"));
    for needed in [permission::CONNECT, permission::MOVE_MEMBERS] {
        blue.deny_bot(needed);
        assert_eq!(to_blue().code(), 50013);
        blue.allow_bot(needed);
    }
    serde_json::from_value::<twilight_model::guild::Member>(to_blue().body).unwrap();
    assert_eq!(blue.occupants(), [world.ash.id()]);
    world.discord.assert_clean();
    assert_eq!(world.call("PATCH", &path, json!({ "channel_id": null })).status, 400);
    assert_eq!(world.discord.violations().len(), 1);
}

#[test]
fn downloads_are_counted_and_take_no_token() {
    let world = World::new();
    let file = world.discord.attachment("경기 1.rofl", "RIOT");
    assert_eq!(fetch("GET", &file.url(), &[], &Value::Null).body, "RIOT");
    let moved = world.discord.attachment("b.rofl", "").redirect_to(&file.url());
    assert_eq!(fetch("GET", &moved.url(), &[("authorization", "Bot x")], &Value::Null).status, 302);
    assert_eq!([file.downloads(), moved.downloads()], [1, 1]);
    assert_eq!(world.discord.violations().len(), 1);
}
