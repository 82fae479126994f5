//! A small world, and a bot with no mind of its own.

use std::net::TcpStream;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use evenmatch_discord_mock::{Act, Channel, Discord, Member, Message, Server};
use serde::de::DeserializeSeed;
use serde_json::{Value, json};
use tungstenite::WebSocket;
use twilight_model::gateway::event::{Event, GatewayEventDeserializer};

pub(crate) const AGENT: &str = "DiscordBot (evenmatch, 0.1)";

pub(crate) struct World {
    pub(crate) discord: Discord,
    pub(crate) server: Server,
    pub(crate) general: Channel,
    pub(crate) ash: Member,
}

#[derive(Debug)]
pub(crate) struct Answer {
    /// Zero if the connection dropped.
    pub(crate) status: u16,
    pub(crate) body: Value,
    pub(crate) headers: ureq::http::HeaderMap,
}

impl Answer {
    pub(crate) fn code(&self) -> u64 {
        self.body["code"].as_u64().expect("the answer is an error")
    }
}

pub(crate) fn fetch(method: &str, url: &str, headers: &[(&str, &str)], body: &Value) -> Answer {
    let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
    let mut request =
        ureq::http::Request::builder().method(method).uri(url).header("content-type", "application/json");
    for &(name, value) in headers {
        request = request.header(name, value);
    }
    let agent = config.build().new_agent();
    let sent = match body {
        Value::Null => agent.run(request.body(()).expect("a request")),
        _ => agent.run(request.body(body.to_string()).expect("a request")),
    };
    let Ok(mut response) = sent else {
        return Answer { status: 0, body: Value::Null, headers: Default::default() };
    };
    let text = response.body_mut().read_to_string().expect("a body");
    let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
    Answer { status: response.status().as_u16(), body, headers: response.headers().clone() }
}

pub(crate) fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 1, "components": components.into_iter().collect::<Value>() })
}

pub(crate) fn button(label: &str) -> Value {
    json!({ "type": 2, "style": 1, "label": label, "custom_id": label.to_lowercase() })
}

pub(crate) fn panic_of(run: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(run)).expect_err("it panics").downcast().expect("with a message")
}

impl World {
    pub(crate) fn new() -> Self {
        let discord = Discord::start();
        let server = discord.server("Rift");
        Self { general: server.text_channel("general"), ash: server.member("Ash"), server, discord }
    }

    pub(crate) fn call(&self, method: &str, path: &str, body: Value) -> Answer {
        let token = format!("Bot {}", self.discord.token());
        let url = format!("{}/api/v10{path}", self.discord.url());
        fetch(method, &url, &[("user-agent", AGENT), ("authorization", &token)], &body)
    }

    pub(crate) fn messages_path(&self) -> String {
        format!("/channels/{}/messages", self.general.id())
    }

    pub(crate) fn post(&self, body: Value) -> Answer {
        self.call("POST", &self.messages_path(), body)
    }

    pub(crate) fn posted(&self, body: Value) -> Message {
        let answer = self.post(body);
        assert_eq!(answer.status, 200, "{answer:?}");
        self.general.messages().pop().expect("the message")
    }

    pub(crate) fn register(&self, commands: Value) -> Answer {
        self.call("PUT", &format!("/applications/{}/commands", self.discord.bot_id()), commands)
    }

    pub(crate) fn answer(&self, act: &Act, body: Value) -> Answer {
        let [id, token] = ["id", "token"].map(|field| field_of(act, field));
        self.call("POST", &format!("/interactions/{id}/{token}/callback"), body)
    }

    pub(crate) fn with_token(&self, act: &Act, method: &str, rest: &str, body: Value) -> Answer {
        self.call(
            method,
            &format!("/webhooks/{}/{}{rest}", self.discord.bot_id(), field_of(act, "token")),
            body,
        )
    }

    /// A socket that has been greeted.
    pub(crate) fn dial(&self) -> Option<Socket> {
        let address = self.discord.url().replace("http://", "");
        let stream = TcpStream::connect(&address).expect("the mock listens");
        stream.set_read_timeout(Some(Duration::from_secs(60))).expect("a timeout");
        let mut socket =
            Socket(tungstenite::client(format!("ws://{address}/?v=10&encoding=json"), stream).ok()?.0);
        assert!(matches!(socket.event(), Event::GatewayHello(_)));
        Some(socket)
    }

    pub(crate) fn identify(&self, token: &str, intents: u64) -> Socket {
        let mut socket = self.dial().expect("the gateway is up");
        socket.send(2, json!({ "token": token, "intents": intents, "properties": {} }));
        socket
    }

    /// A socket that has read READY and GUILD_CREATE, and its session's id.
    pub(crate) fn connect(&self) -> (Socket, String) {
        let mut socket = self.identify(self.discord.token(), 129);
        let Event::Ready(ready) = socket.event() else { panic!("no READY") };
        assert!(matches!(socket.event(), Event::GuildCreate(_)));
        (socket, ready.session_id)
    }
}

fn field_of(act: &Act, field: &str) -> String {
    act.payload()[field].as_str().expect("a string").into()
}

pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn send(&mut self, op: u8, data: Value) {
        self.0.send(json!({ "op": op, "d": data }).to_string().into()).expect("the socket is open");
    }

    /// The next frame, parsed as twilight's gateway parses it.
    pub(crate) fn event(&mut self) -> Event {
        let text = self.0.read().expect("a frame").into_text().expect("text");
        let parser = GatewayEventDeserializer::from_json(&text).expect("an opcode");
        let event = parser.deserialize(&mut serde_json::Deserializer::from_str(&text));
        event.unwrap_or_else(|error| panic!("{error}: {text}")).into()
    }

    pub(crate) fn close_code(&mut self) -> u16 {
        match self.0.read() {
            Ok(tungstenite::Message::Close(Some(frame))) => frame.code.into(),
            other => panic!("not closed: {other:?}"),
        }
    }
}
