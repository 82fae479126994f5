//! Each check of a request can fail.

use serde_json::{Value, json};

use crate::puppet::{AGENT, Answer, World, button, fetch, panic_of, row};

#[track_caller]
fn refused(world: &World, answer: &Answer, why: &str) {
    assert!(answer.status >= 400, "{why}: {answer:?}");
    let violation = world.discord.violations().pop().unwrap_or_default();
    assert!(violation.contains(why), "{why:?} is not in {violation:?}");
}

fn select(values: &[&str], max: u32) -> Value {
    let options: Value = values.iter().map(|value| json!({ "label": value, "value": value })).collect();
    json!({ "type": 3, "custom_id": "s", "options": options, "max_values": max })
}

#[test]
fn messages_beyond_the_limits_are_violations() {
    let world = World::new();
    let six = || ["a", "b", "c", "d", "e", "f"].map(button);
    let embed = json!({ "description": "x".repeat(4000) });
    let cases = [
        (json!({ "components": six().map(|button| row([button])) }), "rows has 6"),
        (json!({ "components": [row(six())] }), "a row has 6"),
        (json!({ "components": [row([button("a")]), row([button("a")])] }), "custom_id \"a\" is repeated"),
        (json!({ "components": [row([button(&"a".repeat(81))])] }), "label has 81"),
        (json!({ "components": [row([select(&["a"], 2)])] }), "max_values is 2"),
        (json!({ "components": [row([select(&["a", "a"], 1)])] }), "option value \"a\" is repeated"),
        (json!({ "components": [row([select(&["a"], 1), button("b")])] }), "alone"),
        (json!({ "embeds": [embed, embed] }), "8000 characters"),
        (json!({ "content": "가".repeat(2001) }), "2001 characters"),
        (json!({ "content": " \n" }), "empty message"),
        (json!({ "content": "x", "allowed_mention": {} }), "unknown field"),
        (json!({ "content": "x", "flags": 64 }), "ephemeral"),
        (json!({ "content": "x", "allowed_mentions": { "parse": ["users"], "users": ["1"] } }), "both"),
    ];
    for (body, why) in cases {
        refused(&world, &world.post(body), why);
    }
    assert!(world.general.messages().is_empty());
    assert_eq!(world.post(json!({ "content": "🎲".repeat(2000) })).status, 200);
    assert!(panic_of(|| world.discord.assert_clean()).contains("2001 characters"));
}

#[test]
fn commands_beyond_the_limits_are_violations() {
    let world = World::new();
    let option = |name: &str, required: bool| json!({ "type": 3, "name": name, "description": "d", "required": required });
    let korean = |name: &str, ko: &str| json!({ "type": 3, "name": name, "description": "d", "name_localizations": { "ko": ko } });
    let cases = [
        (json!([option("Big", true)]), "small letters"),
        (json!([korean("a", "대기 열")]), "no space"),
        (json!([korean("a", "팀"), korean("b", "팀")]), "ko name"),
        (json!([option("a", false), option("b", true)]), "after an optional"),
        (json!([option("a", true), option("a", true)]), "repeated"),
        (json!([option("a", true), { "type": 1, "name": "b", "description": "d" }]), "mixes"),
        (json!([{ "type": 4, "name": "a", "description": "d", "min_length": 1 }]), "unknown field"),
    ];
    for (options, why) in cases {
        refused(
            &world,
            &world.register(json!([{ "name": "c", "description": "d", "options": options }])),
            why,
        );
    }
}

#[test]
fn the_envelope_is_checked() {
    let world = World::new();
    let token = format!("Bot {}", world.discord.token());
    let get = |path: &str, agent: &str, token: &str| {
        let headers = [("user-agent", agent), ("authorization", token)];
        fetch("GET", &(world.discord.url() + path), &headers, &Value::Null)
    };
    assert_eq!(get("/api/v10/gateway/bot", AGENT, "Bot wrong").status, 401);
    world.discord.assert_clean();
    refused(&world, &get("/api/v9/gateway/bot", AGENT, &token), "/api/v10");
    refused(&world, &get("/api/v10/gateway/bots", AGENT, &token), "no such route");
    refused(&world, &get("/api/v10/gateway/bot?a=1", AGENT, &token), "query parameter");
    refused(&world, &get("/api/v10/gateway/bot", "curl", &token), "user agent");
    refused(&world, &get("/api/v10/gateway/bot", AGENT, world.discord.token()), "Authorization");
}

#[test]
fn the_spec_finds_what_the_written_limits_miss() {
    let world = World::new();
    let mut wrong = button("a");
    wrong["disabled"] = "yes".into();
    let answer = world.post(json!({ "components": [row([wrong])] }));
    if world.discord.spec_loaded() {
        refused(&world, &answer, "refuses /body/components/0/components/0/disabled");
        refused(
            &world,
            &world.call("POST", "/webhooks/1/t?wait=1", json!({ "content": "x" })),
            "/query/wait",
        );
    } else {
        assert_eq!(answer.status, 200);
    }
}
