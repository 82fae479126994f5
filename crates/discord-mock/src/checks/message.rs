//! The limits of a message.

use serde_json::Value;

use super::{Problems, components};
use crate::json::{length, list, text};

const COMMON_FIELDS: &str = "content embeds components allowed_mentions attachments flags";
const EPHEMERAL: u64 = 1 << 6;
/// With the flags that hide link previews and that silence notifications.
const KNOWN_FLAGS: u64 = EPHEMERAL | 1 << 2 | 1 << 12;

/// `own_fields` are those that this route takes beside the common ones.
pub(super) fn check(problems: &mut Problems, body: &Value, own_fields: &str) {
    problems.fields("the message", body, &format!("{COMMON_FIELDS} {own_fields}"));
    problems.text("the content", &body["content"], 0..=2000);
    problems.optional_text("the thread_name", &body["thread_name"], 1..=100);
    problems.optional_text("the username", &body["username"], 1..=80);
    problems.size("the nonce", length(&body["nonce"]), "characters", 0..=25);
    let flags = body["flags"].as_u64().unwrap_or(0);
    problems.require(flags & !KNOWN_FLAGS == 0, format_args!("the mock does not know the flags {flags}"));
    problems.require(list(&body["attachments"]).is_empty(), "the mock takes no uploads");

    let embeds = problems.list("the list of embeds", &body["embeds"], 0..=10);
    let total = embeds.iter().map(|embed| check_embed(problems, embed)).sum();
    problems.size("the text of all embeds", total, "characters", 0..=6000);
    components::check_rows(problems, &body["components"]);
    if !body["allowed_mentions"].is_null() {
        check_mentions(problems, &body["allowed_mentions"]);
    }
}

/// Discord would ignore the flag, and show everybody what was meant for one.
pub(super) fn check_public(problems: &mut Problems, body: &Value) {
    let flags = body["flags"].as_u64().unwrap_or(0);
    problems.require(flags & EPHEMERAL == 0, "only the reply to an interaction can be ephemeral");
}

/// Gives the characters that count towards the total.
fn check_embed(problems: &mut Problems, embed: &Value) -> usize {
    let known =
        "type url title color timestamp description author image thumbnail footer fields provider video";
    problems.fields("an embed", embed, known);
    for (part, known) in [("author", "name url icon_url"), ("footer", "text icon_url")] {
        if !embed[part].is_null() {
            problems.fields(&format!("an embed's {part}"), &embed[part], known);
        }
    }
    let mut texts = vec![
        ("an embed's title", &embed["title"], 256),
        ("an embed's description", &embed["description"], 4096),
        ("an embed's footer", &embed["footer"]["text"], 2048),
        ("an embed's author", &embed["author"]["name"], 256),
    ];
    for field in problems.list("an embed's list of fields", &embed["fields"], 0..=25) {
        problems.fields("an embed's field", field, "name value inline");
        texts.push(("a field's name", &field["name"], 256));
        texts.push(("a field's value", &field["value"], 1024));
    }
    for &(what, text, max) in &texts {
        problems.text(what, text, 0..=max);
    }
    let has_text = texts.iter().any(|(_, part, _)| !text(part).trim().is_empty());
    problems
        .require(has_text || !embed["image"].is_null() || !embed["thumbnail"].is_null(), "an embed is empty");
    texts.iter().map(|(_, text, _)| length(text)).sum()
}

fn check_mentions(problems: &mut Problems, allowed: &Value) {
    problems.fields("allowed_mentions", allowed, "parse users roles replied_user");
    let parsed = problems.list("allowed_mentions.parse", &allowed["parse"], 0..=3);
    for kind in parsed {
        let is_known = matches!(text(kind), "users" | "roles" | "everyone");
        problems.require(is_known, format_args!("allowed_mentions cannot parse {kind}"));
    }
    for kind in ["users", "roles"] {
        let ids = problems.list(&format!("allowed_mentions.{kind}"), &allowed[kind], 0..=100);
        problems.distinct("allowed mention", ids);
        let both = !ids.is_empty() && parsed.iter().any(|parsed| parsed == kind);
        problems.require(!both, format_args!("allowed_mentions both parses and lists {kind}"));
    }
}
