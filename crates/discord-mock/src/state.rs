//! All that the mock knows, behind one lock, and waiting for it to change.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::acts::Interaction;
use crate::clock::Clock;
use crate::fault::Faults;
use crate::gateway::Sessions;
use crate::http::Request;
use crate::world::{ChannelData, FileData, Guild, Message, User, WebhookData};

/// The application and its bot user share an id, as on Discord.
pub(crate) const BOT: u64 = 1_300_000_000_000_000_000;
pub(crate) const TOKEN: &str = "token-of-the-mock";
/// Who owns every server, and the application until a test names somebody else.
pub(crate) const FOUNDER: u64 = BOT + 1;

const PATIENCE: Duration = Duration::from_secs(60);
/// Waiting polls, since a test's condition may depend on things outside the mock.
const POLL: Duration = Duration::from_millis(5);
const REQUESTS_IN_A_REPORT: usize = 15;

pub(crate) struct State {
    pub(crate) address: SocketAddr,
    pub(crate) patience: Duration,
    pub(crate) clock: Clock,
    last_id: u64,
    pub(crate) owner: u64,
    /// The members of the team that owns the application, if one does.
    pub(crate) team: Option<Vec<u64>>,
    pub(crate) users: BTreeMap<u64, User>,
    pub(crate) guilds: BTreeMap<u64, Guild>,
    pub(crate) channels: BTreeMap<u64, ChannelData>,
    pub(crate) messages: BTreeMap<u64, Message>,
    pub(crate) nonces: BTreeMap<String, u64>,
    pub(crate) webhooks: BTreeMap<u64, WebhookData>,
    pub(crate) files: BTreeMap<u64, FileData>,
    pub(crate) commands: Option<Vec<Value>>,
    pub(crate) interactions: BTreeMap<u64, Interaction>,
    pub(crate) sessions: Sessions,
    pub(crate) faults: Faults,
    pub(crate) requests: Vec<Request>,
    pub(crate) requests_under_way: u32,
    pub(crate) violations: Vec<String>,
}

impl State {
    fn new(address: SocketAddr) -> Self {
        Self {
            address,
            patience: PATIENCE,
            clock: Clock::default(),
            last_id: FOUNDER,
            owner: FOUNDER,
            team: None,
            users: [(BOT, User::new("evenmatch", true)), (FOUNDER, User::new("Founder", false))].into(),
            guilds: BTreeMap::new(),
            channels: BTreeMap::new(),
            messages: BTreeMap::new(),
            nonces: BTreeMap::new(),
            webhooks: BTreeMap::new(),
            files: BTreeMap::new(),
            commands: None,
            interactions: BTreeMap::new(),
            sessions: Sessions::default(),
            faults: Faults::default(),
            requests: Vec::new(),
            requests_under_way: 0,
            violations: Vec::new(),
        }
    }

    /// Ids rise, so every map is in the order of creation.
    pub(crate) fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub(crate) fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    pub(crate) fn all_violations(&self) -> Vec<String> {
        let late = self.interactions.values().filter_map(Interaction::lateness);
        self.violations.iter().cloned().chain(late).collect()
    }

    /// The messages of one channel or of all, private and deleted ones included.
    pub(crate) fn transcript(&self, only: Option<u64>) -> String {
        let mut transcript = String::new();
        for message in self.messages.values().filter(|message| only.is_none_or(|id| id == message.channel)) {
            let _ = write!(transcript, "#{}", self.channels[&message.channel].name);
            if let Some(reader) = message.private_to {
                let _ = write!(transcript, " (only for {})", self.users[&reader].name);
            }
            let _ = writeln!(transcript, ": {message}");
        }
        transcript
    }

    /// What somebody who reads a failed test wants to know.
    pub(crate) fn report(&self, channel: Option<u64>) -> String {
        let latest = &self.requests[self.requests.len().saturating_sub(REQUESTS_IN_A_REPORT)..];
        let requests: String = latest.iter().map(|request| format!("{request}\n")).collect();
        let violations = self.all_violations().join("\n");
        let transcript = self.transcript(channel);
        format!("-- messages\n{transcript}-- latest requests\n{requests}-- violations\n{violations}")
    }
}

#[derive(Clone)]
pub(crate) struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub(crate) fn new(address: SocketAddr) -> Self {
        Self(Arc::new(Mutex::new(State::new(address))))
    }

    /// A failed assertion in one thread must not hide behind a poisoned lock in the others.
    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks until there is an answer or patience runs out. The lock is not held while asking.
    pub(crate) fn poll<T>(&self, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
        let deadline = Instant::now() + self.lock().patience;
        loop {
            let answer = ask();
            if answer.is_some() || Instant::now() >= deadline {
                return answer;
            }
            thread::sleep(POLL);
        }
    }

    #[track_caller]
    pub(crate) fn wait<T>(&self, what: &str, channel: Option<u64>, ask: impl FnMut() -> Option<T>) -> T {
        match self.poll(ask) {
            Some(answer) => answer,
            None => self.fail(&format!("gave up waiting for {what}"), channel),
        }
    }

    #[track_caller]
    pub(crate) fn fail(&self, why: &str, channel: Option<u64>) -> ! {
        let report = self.lock().report(channel);
        panic!("{why}\n{report}")
    }
}

impl std::fmt::Debug for Shared {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("..")
    }
}
