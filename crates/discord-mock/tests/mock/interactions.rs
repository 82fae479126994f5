//! Members' acts, and the rules for answering them.

use std::thread::sleep;
use std::time::Duration;

use evenmatch_discord_mock::{Ack, Act, Slash};
use serde_json::{Value, json};
use twilight_model::application::command::Command;
use twilight_model::application::interaction::{Interaction, InteractionData};
use twilight_model::http::interaction::InteractionResponse;

use crate::puppet::{World, button, panic_of, row};

fn parsed(act: &Act) -> InteractionData {
    let interaction: Interaction =
        serde_json::from_str(&act.payload().to_string()).expect("twilight reads it");
    interaction.data.expect("it has data")
}

/// A response with the fields that twilight would write for it.
fn through_twilight(response: Value) -> Value {
    json!(serde_json::from_str::<InteractionResponse>(&response.to_string()).expect("a response"))
}

/// Registers `/game add`, for managers, as twilight writes it.
fn register(world: &World) {
    let options = json!([
        { "type": 4, "name": "size", "description": "d", "required": true, "min_value": 1, "max_value": 5 },
        { "type": 3, "name": "side", "description": "d", "choices": [{ "name": "Blue", "value": "blue" }] },
        { "type": 5, "name": "rated", "description": "d", "name_localizations": { "ko": "랭크" } },
        { "type": 6, "name": "who", "description": "d" },
        { "type": 7, "name": "where", "description": "d", "channel_types": [2] },
        { "type": 8, "name": "role", "description": "d" },
        { "type": 11, "name": "replay", "description": "d", "file_types": [".rofl"] },
    ]);
    let command = json!([{
        "type": 1, "name": "game", "description": "d", "version": "1", "default_member_permissions": "32",
        "contexts": [0], "options": [{ "type": 1, "name": "add", "description": "d", "options": options }],
    }]);
    let commands: Vec<Command> = serde_json::from_str(&command.to_string()).expect("a command");
    let answer = world.register(json!(commands));
    serde_json::from_str::<Vec<Command>>(&answer.body.to_string()).unwrap_or_else(|_| panic!("{answer:?}"));
}

#[test]
fn a_command_is_sent_only_as_it_was_registered() {
    let world = World::new();
    register(&world);
    let add = || Slash::new("/game add").integer("size", 5);
    assert!(world.ash.try_run(&world.general, add()).unwrap_err().0.contains("permissions"));
    let birch = world.server.member("Birch").manager();
    let wrong = [
        "/games".into(),
        "/game".into(),
        "/game add".into(),
        add().integer("size", 6),
        add().string("size", "5"),
        add().string("side", "red"),
        add().string("colour", "red"),
        add().channel("where", &world.general),
        add().attachment("replay", &world.discord.attachment("a.txt", "")),
    ];
    for command in wrong {
        assert!(birch.try_run(&world.general, command.clone()).is_err(), "{command:?}");
    }

    let full = add().string("side", "blue").boolean("rated", true).user("who", &world.ash);
    let full = full
        .channel("where", &world.server.voice_channel("Lobby"))
        .role("role", &world.server.role("Players"));
    let act = birch.run(&world.general, full.attachment("replay", &world.discord.attachment("a.rofl", "")));
    let InteractionData::ApplicationCommand(data) = parsed(&act) else { panic!("not a command") };
    let all = data.resolved.unwrap();
    assert_eq!(
        [all.users.len(), all.members.len(), all.channels.len(), all.roles.len(), all.attachments.len()],
        [1; 5]
    );

    assert_eq!(world.answer(&act, json!({ "type": 6 })).status, 400);
    assert_eq!(world.answer(&act, json!({ "type": 5, "data": { "flags": 64 } })).status, 204);
    assert_eq!(world.answer(&act, json!({ "type": 5 })).code(), 40060);
    world.with_token(&act, "PATCH", "/messages/@original", json!({ "content": "Added" }));
    assert_eq!(act.private_reply().content, "Added");
    assert!(world.general.messages().is_empty());
    assert_eq!(world.discord.violations().len(), 1);
}

#[test]
fn components_work_on_a_snapshot() {
    let world = World::new();
    let lanes = json!({ "type": 3, "custom_id": "l", "placeholder": "Lane", "options": [{ "label": "Mid", "value": "m" }] });
    let duo = json!({ "type": 5, "custom_id": "d", "placeholder": "Duo" });
    let rows = [row([button("Join")]), row([lanes]), row([duo])];
    let reply = through_twilight(json!({ "type": 4, "data": { "components": rows } }));
    let message = world.posted(reply["data"].clone());

    let click = world.ash.click(&message, "Join");
    world.answer(&click, json!({ "type": 7, "data": { "content": "Full", "components": [] } }));
    assert!(click.reply().buttons().is_empty());
    assert!(world.ash.try_choose(&message, "Lane", &["Top"]).is_err());
    assert!(world.ash.try_choose_users(&message, "Duo", &[]).is_err());

    let chosen = world.ash.choose(&message, "Lane", &["Mid"]);
    assert!(matches!(parsed(&chosen), InteractionData::MessageComponent(data) if data.values == ["m"]));
    for stale in
        [world.ash.click(&message, "Join"), chosen, world.ash.choose_users(&message, "Duo", &[&world.ash])]
    {
        parsed(&stale);
        world.answer(&stale, json!({ "type": 6 }));
        world.with_token(&stale, "POST", "", json!({ "content": "Too late", "flags": 64 }));
        assert_eq!(stale.reply().private_to, Some(world.ash.id()));
    }
    world.discord.assert_clean();
}

#[test]
fn a_modal_is_filled_in_by_label() {
    let world = World::new();
    let name = json!({ "type": 4, "custom_id": "name", "style": 1, "max_length": 5 });
    let rank = json!({ "type": 4, "custom_id": "rank", "style": 1, "label": "Rank", "value": "Gold" });
    let parts = json!([{ "type": 18, "label": "Name", "component": name }, row([rank])]);
    let open = json!({ "type": 9, "data": { "custom_id": "form", "title": "Sign up", "components": parts } });
    let open = through_twilight(open);
    let click = world.ash.click_custom(&world.general, "join");
    assert_eq!(world.answer(&click, open.clone()).status, 204, "{:?}", world.discord.violations());

    let modal = click.modal();
    for wrong in [&[][..], &[("Name", "Juniper")], &[("Name", "Ash"), ("Age", "3")]] {
        assert!(modal.try_submit(wrong).is_err());
    }
    let submitted = modal.submit(&[("Name", "Ash")]);
    assert!(matches!(parsed(&submitted), InteractionData::ModalSubmit(data) if data.components.len() == 2));
    assert_eq!(submitted.payload()["data"]["components"][1]["components"][0]["value"], "Gold");
    world.answer(&submitted, open);
    assert!(world.discord.violations()[0].contains("a modal cannot answer a modal"));
}

#[test]
fn late_and_missing_answers_are_violations_unless_excused() {
    let world = World::new();
    let _connection = world.connect();
    let click = |id| world.ash.click_custom(&world.general, id);
    let deferred = click("deferred");
    world.answer(&deferred, json!({ "type": 5 }));
    let late = [click("late"), click("excused").expect_late()];
    click("ignored");
    sleep(Duration::from_millis(3100));
    for act in late {
        assert_eq!(world.answer(&act, json!({ "type": 6 })).code(), 10062);
        assert_eq!(act.ack(), Ack::TooLate);
        assert_eq!(world.with_token(&act, "DELETE", "/messages/@original", Value::Null).code(), 10015);
    }
    world.discord.set_patience(Duration::ZERO);
    let report = panic_of(|| world.discord.assert_clean());
    for expected in ["\"late\" was acknowledged after", "\"deferred\" was deferred", "\"ignored\" was never"]
    {
        assert!(report.contains(expected), "{report}");
    }
    assert!(!report.contains("excused"));
}
