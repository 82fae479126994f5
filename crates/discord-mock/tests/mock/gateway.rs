//! The gateway, read by twilight's models.

use evenmatch_discord_mock::permission;
use serde_json::{Value, json};
use twilight_model::gateway::connection_info::BotConnectionInfo;
use twilight_model::gateway::event::Event;
use twilight_model::gateway::payload::incoming::GuildCreate;
use twilight_model::oauth::Application;

use crate::puppet::World;

#[test]
fn twilight_reads_the_world_and_its_changes() {
    let world = World::new();
    let lobby = world.server.voice_channel("Lobby");
    world.general.thread("Week 1");
    lobby.deny_bot(permission::CONNECT);
    world.server.bot_member("Jukebox").join_voice(&lobby);
    let info: BotConnectionInfo =
        serde_json::from_value(world.call("GET", "/gateway/bot", Value::Null).body).unwrap();
    assert_eq!(info.url, world.discord.url().replace("http", "ws"));

    let mut socket = world.identify(&format!("Bot {}", world.discord.token()), 129);
    assert!(matches!(socket.event(), Event::Ready(ready) if ready.resume_gateway_url == info.url));
    let Event::GuildCreate(created) = socket.event() else { panic!("no GUILD_CREATE") };
    let GuildCreate::Available(guild) = *created else { panic!("the server is unavailable") };
    assert_eq!(
        [guild.channels.len(), guild.threads.len(), guild.members.len(), guild.voice_states.len()],
        [2, 1, 2, 1]
    );

    world.ash.join_voice(&lobby);
    assert!(matches!(socket.event(), Event::VoiceStateUpdate(voice) if voice.member.is_some()));
    world.server.deny_bot(permission::MOVE_MEMBERS);
    assert!(matches!(socket.event(), Event::RoleUpdate(_)));
    lobby.allow_bot(permission::CONNECT);
    assert!(matches!(socket.event(), Event::ChannelUpdate(_)));
    world.general.thread("Week 2").delete();
    assert!(matches!(socket.event(), Event::ThreadCreate(_)));
    assert!(matches!(socket.event(), Event::ThreadDelete(_)));
    world.general.delete();
    assert!(matches!(socket.event(), Event::ChannelDelete(_)));
    socket.send(1, json!(null));
    assert!(matches!(socket.event(), Event::GatewayHeartbeatAck));
    world.discord.assert_clean();
}

#[test]
fn twilight_reads_the_application_of_a_user_and_of_a_team() {
    let world = World::new();
    let read = || {
        serde_json::from_value::<Application>(world.call("GET", "/applications/@me", Value::Null).body)
            .unwrap()
    };
    let birch = world.server.member("Birch").application_owner();
    assert_eq!(read().owner.unwrap().id, birch.id());
    world.discord.owned_by_team(&[&world.ash, &birch]);
    assert_eq!(read().team.unwrap().owner_user_id, world.ash.id());
}

#[test]
fn a_resume_replays_what_was_missed_until_the_session_is_void() {
    let world = World::new();
    let gateway = world.discord.gateway();
    let (mut socket, session) = world.connect();
    gateway.go_down();
    assert!(socket.0.read().is_err());
    assert!(world.dial().is_none());
    world.ash.click_custom(&world.general, "join");
    gateway.come_up();

    let resume = || {
        let mut socket = world.dial().unwrap();
        socket.send(6, json!({ "token": world.discord.token(), "session_id": session, "seq": 2 }));
        socket
    };
    let mut socket = resume();
    assert!(matches!(socket.event(), Event::InteractionCreate(_)));
    assert!(matches!(socket.event(), Event::Resumed));
    gateway.reconnect();
    assert!(matches!(socket.event(), Event::GatewayReconnect));
    gateway.invalidate_session();
    assert!(matches!(resume().event(), Event::GatewayInvalidateSession(false)));
    let counts = gateway.counts();
    assert_eq!([counts.connections, counts.refused, counts.identifies, counts.resumes], [3, 1, 1, 2]);
    world.discord.assert_clean();
}

#[test]
fn a_bad_token_and_a_privileged_intent_close_the_socket() {
    let world = World::new();
    assert_eq!(world.identify("wrong", 129).close_code(), 4004);
    let (mut socket, _) = world.connect();
    world.discord.gateway().close(4000);
    assert_eq!(socket.close_code(), 4000);
    world.discord.assert_clean();
    assert_eq!(world.identify(world.discord.token(), 131).close_code(), 4014);
    assert!(world.discord.violations()[0].contains("privileged"));
}
