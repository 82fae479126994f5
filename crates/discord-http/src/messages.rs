//! Sending, changing and deleting messages, wherever they go.

use serde_json::{Value, json};

use crate::{Client, Error, Method, Result, Webhook, code, id_in};

/// Discord's limit for one message, which it counts in UTF-16 units.
pub const MAX_UNITS: usize = 2000;
const MAX_PINGS: usize = 100;
const MAX_THREAD_NAME_CHARS: usize = 50;
/// The flag that keeps a name that looks like an address from being unfurled.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

/// Where messages go.
#[derive(Clone, PartialEq, Eq)]
pub enum Address {
    /// A channel that the bot may write in.
    Channel(u64),
    /// A webhook.
    Webhook(Webhook),
}

/// What a message says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// Its text.
    pub text: String,
    /// Its rows of buttons and lists, as Discord takes them.
    pub rows: Vec<Value>,
    /// The only users whom it pings, if its text mentions them.
    pub pings: Vec<u64>,
}

/// A message that has been sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sent {
    /// Its id, if the answer gave one.
    pub id: Option<u64>,
    /// The thread that a forum has made for it.
    pub thread: Option<u64>,
}

impl Message {
    /// One that has only text.
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The same in as many messages as it needs, cut between lines where it can be. The last has the rows.
    pub fn pieces(&self) -> Vec<Self> {
        let units = |text: &str| text.encode_utf16().count();
        let lines = self.text.split_inclusive('\n');
        let words = lines.flat_map(|line| line.split_inclusive(move |c| c == ' ' && line.len() > MAX_UNITS));
        let parts = words.flat_map(|word| word.split_inclusive(move |_| word.len() > MAX_UNITS));
        let mut pieces: Vec<Self> = Vec::new();
        for part in parts {
            match pieces.last_mut().filter(|last| units(&last.text) + units(part) <= MAX_UNITS) {
                Some(last) => last.text.push_str(part),
                None => pieces.push(Self { pings: self.pings.clone(), ..Self::plain(part) }),
            }
        }
        pieces.retain(|piece| !piece.text.trim().is_empty());
        if let Some(last) = pieces.last_mut() {
            last.rows.clone_from(&self.rows);
        }
        pieces
    }

    /// The body of a request, with any further `flags`. It always says whom it may ping, as Discord's default is
    /// everyone.
    pub fn body(&self, flags: u32) -> Value {
        let mut body = json!({
            "content": self.text,
            "components": self.rows,
            "allowed_mentions": { "parse": [] },
            "flags": flags | SUPPRESS_EMBEDS,
        });
        let mentioned = self.pings.iter().filter(|user| self.text.contains(&format!("<@{user}>")));
        let users: Vec<_> = mentioned.take(MAX_PINGS).map(u64::to_string).collect();
        if !users.is_empty() {
            body["allowed_mentions"]["users"] = users.into();
        }
        body
    }
}

impl Address {
    fn message_path(&self, message: u64, thread: Option<u64>) -> String {
        match self {
            Self::Channel(channel) => format!("channels/{channel}/messages/{message}"),
            Self::Webhook(webhook) => {
                let query = thread.or(webhook.thread).map(|thread| format!("?thread_id={thread}"));
                format!("{}/messages/{message}{}", webhook.path(), query.unwrap_or_default())
            }
        }
    }
}

impl Client {
    /// Sends one message, perhaps to the `thread` that a forum made for the one before. In a channel, a repeat
    /// with the same `nonce` within a few minutes adds nothing. Webhooks have no such guard.
    pub fn send(
        &self,
        address: &Address,
        message: &Message,
        thread: Option<u64>,
        nonce: &str,
    ) -> Result<Sent> {
        let mut body = message.body(0);
        let webhook = match address {
            Address::Webhook(webhook) => webhook,
            Address::Channel(channel) => {
                body["nonce"] = nonce.into();
                body["enforce_nonce"] = true.into();
                let answer =
                    self.request(Method::POST, &format!("channels/{channel}/messages"), Some(&body))?;
                return Ok(Sent { id: id_in(&answer["id"]), thread: None });
            }
        };
        let query = thread.or(webhook.thread).map(|thread| format!("&thread_id={thread}"));
        let path = format!("{}?wait=true{}", webhook.path(), query.unwrap_or_default());
        match self.request(Method::POST, &path, Some(&body)) {
            // Nothing in its address says that a webhook is a forum's.
            Err(error) if error.has_code(code::FORUM_NEEDS_THREAD) => {
                let title = message.text.trim().lines().next().unwrap_or_default();
                body["thread_name"] = title.chars().take(MAX_THREAD_NAME_CHARS).collect::<String>().into();
                let answer = self.request(Method::POST, &path, Some(&body))?;
                Ok(Sent { id: id_in(&answer["id"]), thread: id_in(&answer["channel_id"]) })
            }
            answer => Ok(Sent { id: id_in(&answer?["id"]), thread }),
        }
    }

    /// Changes a message, which pings nobody. Says whether it is still there.
    pub fn edit(&self, address: &Address, id: u64, thread: Option<u64>, message: &Message) -> Result<bool> {
        let body = Message { pings: Vec::new(), ..message.clone() }.body(0);
        is_there(self.request(Method::PATCH, &address.message_path(id, thread), Some(&body)), thread)
    }

    /// Deletes a message, unless somebody else has.
    pub fn delete(&self, address: &Address, id: u64, thread: Option<u64>) -> Result<()> {
        is_there(self.request(Method::DELETE, &address.message_path(id, thread), None), thread).map(drop)
    }
}

fn is_there(answer: Result<Value>, thread: Option<u64>) -> Result<bool> {
    let is_deleted = |error: Error| {
        error.has_code(code::UNKNOWN_MESSAGE) || (thread.is_some() && error.has_code(code::UNKNOWN_CHANNEL))
    };
    match answer {
        Err(error) if is_deleted(error) => Ok(false),
        answer => answer.map(|_| true),
    }
}

#[test]
fn a_long_text_is_cut_into_messages_and_loses_nothing() {
    let text = "가나다라 😀 a long enough line\n".repeat(200) + &"name, ".repeat(900) + &"😀".repeat(1500);
    let pieces = Message { rows: vec![Value::Null], ..Message::plain(&text) }.pieces();
    assert_eq!(pieces.iter().map(|piece| piece.text.as_str()).collect::<String>(), text);
    assert!(pieces.iter().all(|piece| piece.text.encode_utf16().count() <= MAX_UNITS));
    assert_eq!(pieces.iter().position(|piece| !piece.rows.is_empty()), Some(pieces.len() - 1));
}
