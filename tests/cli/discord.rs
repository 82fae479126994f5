//! Stands in for Discord's webhooks, on the loopback interface.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};

/// The only webhook that it knows.
pub(crate) const WEBHOOK: &str = "https://discord.com/api/webhooks/12/s3cret";

pub(crate) struct Discord {
    pub(crate) url: String,
    messages: Receiver<Value>,
}

impl Discord {
    pub(crate) fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            listener.incoming().flatten().filter_map(take).try_for_each(|message| sender.send(message))
        });
        Self { url, messages }
    }

    /// The text of the next message, which must allow no ping.
    #[track_caller]
    pub(crate) fn receive(&self) -> String {
        let message = self.messages.recv_timeout(Duration::from_secs(60)).unwrap();
        assert_eq!(message["allowed_mentions"], json!({ "parse": [] }));
        message["content"].as_str().unwrap().to_owned()
    }
}

fn take(stream: TcpStream) -> Option<Value> {
    let mut stream = BufReader::new(stream);
    let head =
        stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect_vec();
    let length =
        head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap()];
    stream.read_exact(&mut body).unwrap();
    let is_known = head[0] == "POST /api/webhooks/12/s3cret HTTP/1.1";
    let status = if is_known { "204 No Content" } else { "404 Not Found" };
    write!(stream.get_mut(), "HTTP/1.1 {status}\r\nConnection: close\r\n\r\n").unwrap();
    is_known.then(|| serde_json::from_slice(&body).unwrap())
}
