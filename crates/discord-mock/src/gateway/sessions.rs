//! The gateway's protocol: sessions, their events, and what the bot sends.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::GatewayCounts;
use crate::json::{number, text};
use crate::state::{BOT, State, TOKEN};

const GUILDS: u64 = 1;
const VOICE_STATES: u64 = 1 << 7;
/// Members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const HEARTBEAT_MILLISECONDS: u32 = 41_250;
const LONGEST_FRAME: usize = 4096;

#[derive(Clone)]
pub(super) enum Outgoing {
    Text(String),
    Close(u16),
    Drop,
}

pub(super) fn frame(op: u8, data: &Value) -> Outgoing {
    Outgoing::Text(format!(r#"{{"t":null,"s":null,"op":{op},"d":{data}}}"#))
}

struct Event {
    frame: Outgoing,
    interaction: Option<u64>,
}

struct Session {
    intents: u64,
    /// An event's sequence number is its place here, counted from one.
    events: Vec<Event>,
    socket: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Sessions {
    pub(super) counts: GatewayCounts,
    pub(super) down: bool,
    sockets: BTreeMap<u32, UnboundedSender<Outgoing>>,
    sessions: BTreeMap<String, Session>,
}

impl Sessions {
    pub(crate) fn any_live(&self) -> bool {
        self.sessions.values().any(|session| session.socket.is_some())
    }

    pub(super) fn open(&mut self, sender: UnboundedSender<Outgoing>) -> u32 {
        self.counts.connections += 1;
        let socket = self.counts.connections;
        self.sockets.insert(socket, sender);
        self.send(socket, frame(10, &json!({ "heartbeat_interval": HEARTBEAT_MILLISECONDS })));
        if self.down {
            self.send(socket, Outgoing::Drop);
        }
        socket
    }

    fn send(&self, socket: u32, outgoing: Outgoing) {
        if let Some(sender) = self.sockets.get(&socket) {
            // The socket may have ended a moment ago.
            let _ = sender.send(outgoing);
        }
    }

    fn send_to_all(&self, outgoing: &Outgoing) {
        for &socket in self.sockets.keys() {
            self.send(socket, outgoing.clone());
        }
    }

    fn emit(&mut self, session: &str, name: &str, data: &Value) {
        let Some(session) = self.sessions.get_mut(session) else { return };
        let intent = match name {
            "READY" | "RESUMED" | "INTERACTION_CREATE" => 0,
            "VOICE_STATE_UPDATE" => VOICE_STATES,
            _ => GUILDS,
        };
        if session.intents & intent != intent {
            return;
        }
        let sequence = session.events.len() + 1;
        let frame = Outgoing::Text(format!(r#"{{"t":"{name}","s":{sequence},"op":0,"d":{data}}}"#));
        let interaction = number(&data["id"]).filter(|_| name == "INTERACTION_CREATE");
        session.events.push(Event { frame: frame.clone(), interaction });
        if let Some(socket) = session.socket {
            self.send(socket, frame);
        }
    }
}

impl State {
    /// Sends an event to every session, or keeps it for one that may be resumed.
    pub(crate) fn dispatch(&mut self, name: &str, data: &Value) {
        for session in self.sessions.sessions.keys().cloned().collect::<Vec<_>>() {
            self.sessions.emit(&session, name, data);
        }
    }

    pub(super) fn interrupt(&mut self, last_word: &Outgoing, resumable: bool) {
        self.sessions.send_to_all(last_word);
        for socket in self.sessions.sockets.keys().copied().collect::<Vec<_>>() {
            self.detach(socket);
        }
        if !resumable {
            self.sessions.sessions.clear();
        }
    }

    pub(super) fn socket_ended(&mut self, socket: u32, close_code: Option<u16>) {
        let session = self.detach(socket);
        self.sessions.sockets.remove(&socket);
        if let (Some(session), Some(1000 | 1001)) = (session, close_code) {
            self.sessions.sessions.remove(&session);
        }
    }

    /// Parts a socket from its session, and names that.
    fn detach(&mut self, socket: u32) -> Option<String> {
        let (id, session) =
            self.sessions.sessions.iter_mut().find(|(_, session)| session.socket == Some(socket))?;
        session.socket = None;
        // Nobody can tell whether the bot read these, so it is not blamed for leaving them unanswered.
        for id in session.events.iter().filter_map(|event| event.interaction) {
            if let Some(interaction) = self.interactions.get_mut(&id).filter(|sent| sent.ack.is_none()) {
                interaction.delivered = false;
            }
        }
        Some(id.clone())
    }

    pub(super) fn receive(&mut self, socket: u32, text: &str) {
        let Some(received) = serde_json::from_str::<Value>(text).ok().filter(|_| text.len() <= LONGEST_FRAME)
        else {
            return self.expel(socket, 4002, "a frame is not JSON of at most 4,096 bytes");
        };
        let has_session = self.sessions.sessions.values().any(|session| session.socket == Some(socket));
        match received["op"].as_u64() {
            Some(1) => {
                self.sessions.counts.heartbeats += 1;
                self.sessions.send(socket, frame(11, &Value::Null));
            }
            Some(2 | 6) if has_session => {
                self.expel(socket, 4005, "a second IDENTIFY or RESUME on one socket")
            }
            Some(2) => self.identify(socket, &received["d"]),
            Some(6) => self.resume(socket, &received["d"]),
            // A presence changes nothing that a test can see.
            Some(3) => {}
            _ => self.expel(socket, 4001, &format!("the mock does not know opcode {}", received["op"])),
        }
    }

    fn expel(&mut self, socket: u32, code: u16, violation: &str) {
        self.violations.push(format!("gateway: {violation}"));
        self.sessions.send(socket, Outgoing::Close(code));
    }

    fn identify(&mut self, socket: u32, data: &Value) {
        self.sessions.counts.identifies += 1;
        if !has_token(data) {
            return self.sessions.send(socket, Outgoing::Close(4004));
        }
        let Some(intents) = data["intents"].as_u64() else {
            return self.expel(socket, 4013, "IDENTIFY names no intents");
        };
        if intents & PRIVILEGED != 0 {
            return self.expel(socket, 4014, &format!("the intents {intents} include a privileged one"));
        }

        let session = format!("{:x}", self.new_id());
        self.sessions
            .sessions
            .insert(session.clone(), Session { intents, events: Vec::new(), socket: Some(socket) });
        let mut user = self.user_json(BOT);
        user["mfa_enabled"] = false.into();
        let guilds: Value =
            self.guilds.keys().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": user, "guilds": guilds, "session_id": session, "shard": [0, 1],
            "resume_gateway_url": self.gateway_url(), "application": { "id": BOT.to_string(), "flags": 0 },
        });
        self.sessions.emit(&session, "READY", &ready);
        for guild in self.guilds.keys().map(|&id| self.guild_json(id)).collect::<Vec<_>>() {
            self.sessions.emit(&session, "GUILD_CREATE", &guild);
        }
    }

    fn resume(&mut self, socket: u32, data: &Value) {
        self.sessions.counts.resumes += 1;
        if !has_token(data) {
            return self.sessions.send(socket, Outgoing::Close(4004));
        }
        let id = text(&data["session_id"]);
        let Some(session) = self.sessions.sessions.get_mut(id) else {
            return self.sessions.send(socket, frame(9, &json!(false)));
        };
        let Some(seen) =
            data["seq"].as_u64().map(|seen| seen as usize).filter(|&seen| seen <= session.events.len())
        else {
            return self.expel(socket, 4007, "RESUME names an event that was never sent");
        };
        session.socket = Some(socket);
        for event in &self.sessions.sessions[id].events[seen..] {
            self.sessions.send(socket, event.frame.clone());
            if let Some(interaction) = event.interaction.and_then(|id| self.interactions.get_mut(&id)) {
                interaction.replayed = true;
            }
        }
        self.sessions.emit(id, "RESUMED", &json!({}));
    }
}

/// Libraries differ on the prefix, and Discord takes both.
fn has_token(data: &Value) -> bool {
    let token = text(&data["token"]);
    token.strip_prefix("Bot ").unwrap_or(token) == TOKEN
}
