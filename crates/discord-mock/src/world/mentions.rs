//! Whom a new message pings.

use serde_json::Value;

use crate::json::{list, number, text};

/// Somebody whom a message notified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ping {
    /// A user, by id.
    User(u64),
    /// A role, by id.
    Role(u64),
    /// `@everyone` or `@here`.
    Everyone,
}

/// How a message was sent, which decides whom it pings when it has no `allowed_mentions`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sender {
    Bot,
    Interaction,
    Webhook(u64),
}

/// Those who are both mentioned in the content and allowed, each once, in the order of the text.
pub(crate) fn pings(body: &Value, sender: Sender) -> Vec<Ping> {
    let allowed = &body["allowed_mentions"];
    let parses = |kind: &str| match allowed {
        Value::Null => sender == Sender::Bot || kind == "users",
        _ => list(&allowed["parse"]).iter().any(|parsed| parsed == kind),
    };
    let lets =
        |kind: &str, id| parses(kind) || list(&allowed[kind]).iter().any(|own| number(own) == Some(id));

    let content = text(&body["content"]);
    let mut pings = Vec::new();
    for ping in content.match_indices('@').filter_map(|(at, _)| mention(&content[..at], &content[at + 1..])) {
        let is_allowed = match ping {
            Ping::User(id) => lets("users", id),
            Ping::Role(id) => lets("roles", id),
            Ping::Everyone => parses("everyone"),
        };
        if is_allowed && !pings.contains(&ping) {
            pings.push(ping);
        }
    }
    pings
}

/// Reads the mention whose `@` lies between `before` and `after`.
fn mention(before: &str, after: &str) -> Option<Ping> {
    if after.starts_with("everyone") || after.starts_with("here") {
        return Some(Ping::Everyone);
    }
    let (inside, _) = after.split_once('>').filter(|_| before.ends_with('<'))?;
    match inside.strip_prefix('&') {
        Some(role) => role.parse().ok().map(Ping::Role),
        None => inside.strip_prefix('!').unwrap_or(inside).parse().ok().map(Ping::User),
    }
}
