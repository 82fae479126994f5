//! What is wrong with a request in itself, by Discord's spec and by the limits that its docs add.

mod commands;
mod components;
mod message;
mod problems;
mod spec;

use axum::http::HeaderMap;
use serde_json::Value;

use self::problems::Problems;
pub(crate) use self::spec::spec;
use crate::Request;
use crate::http::{PREFIX, Route};
use crate::state::BOT;

pub(crate) fn request(route: &Route, request: &Request, headers: &HeaderMap, bytes: &[u8]) -> Vec<String> {
    let mut problems = Problems::default();
    let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let agent = header("user-agent");
    problems.require(
        is_bot_agent(agent),
        format_args!("the user agent {agent:?} is not `DiscordBot (url, version)`"),
    );
    query(&mut problems, route, request);

    if matches!(request.method.as_str(), "GET" | "DELETE") {
        problems.require(bytes.is_empty(), "this method takes no body");
    } else if !header("content-type").starts_with("application/json") || request.body.is_null() {
        problems.add("the body is not JSON, sent as application/json");
    } else {
        body(&mut problems, route, &request.body);
    }
    if let Some(spec) = spec() {
        spec.check(&mut problems, &request.path[PREFIX.len()..], request);
    }
    problems.into_list()
}

fn is_bot_agent(agent: &str) -> bool {
    let inside = agent.strip_prefix("DiscordBot (").and_then(|rest| rest.split_once(')'));
    let parts = inside.and_then(|(inside, _)| inside.split_once(','));
    parts.is_some_and(|(url, version)| !url.trim().is_empty() && !version.trim().is_empty())
}

fn query(problems: &mut Problems, route: &Route, request: &Request) {
    let known: &[&str] = match route {
        Route::Callback { .. } => &["with_response"],
        Route::Execute { .. } => &["wait", "thread_id", "with_components"],
        Route::ChangeWebhookMessage { .. } => &["thread_id", "with_components"],
        _ => &[],
    };
    for name in request.query.keys() {
        problems.require(known.contains(&name.as_str()), format_args!("unknown query parameter {name:?}"));
    }
}

fn body(problems: &mut Problems, route: &Route, body: &Value) {
    match route {
        Route::Gateway | Route::Application => {}
        Route::SetCommands { .. } => commands::check(problems, body),
        Route::Callback { .. } => callback(problems, body),
        Route::CreateMessage { .. } => {
            message::check(problems, body, "tts nonce enforce_nonce message_reference sticker_ids");
            message::check_public(problems, body);
        }
        Route::Execute { webhook: BOT, .. } => message::check(problems, body, "tts"),
        Route::Execute { .. } => {
            message::check(problems, body, "tts username avatar_url thread_name applied_tags");
            message::check_public(problems, body);
        }
        Route::ChangeMessage { .. } | Route::ChangeWebhookMessage { .. } => {
            message::check(problems, body, "")
        }
        Route::MoveMember { .. } => problems.fields("a voice move", body, "channel_id"),
    }
}

fn callback(problems: &mut Problems, body: &Value) {
    problems.fields("a callback", body, "type data");
    let data = &body["data"];
    if body["type"] == 9 {
        components::check_modal(problems, data);
    } else if !data.is_null() {
        message::check(problems, data, "tts");
    }
}
