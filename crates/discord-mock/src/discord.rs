//! The mock as a whole: starting it, waiting on it, and asking what the bot did.

use std::net::{Ipv4Addr, TcpListener};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::oneshot;

use crate::state::{BOT, Shared, TOKEN};
use crate::{Attachment, Fault, Gateway, Member, Message, Ping, Request, Server, checks, http};

/// A running mock. It stops when this is dropped.
#[derive(Debug)]
pub struct Discord {
    shared: Shared,
    _stop: oneshot::Sender<()>,
}

impl Discord {
    /// Listens on a free loopback port, with a runtime of its own on another thread.
    pub fn start() -> Self {
        // Read now, so that no request has to wait for it.
        checks::spec();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a loopback port is free");
        listener.set_nonblocking(true).expect("the listener can be polled");
        let shared = Shared::new(listener.local_addr().expect("the listener has an address"));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        let (stop, stopped) = oneshot::channel();
        runtime.spawn(http::serve(listener, shared.clone()));
        thread::spawn(move || runtime.block_on(stopped));
        Self { shared, _stop: stop }
    }

    /// The origin of everything, such as `http://127.0.0.1:40123`.
    pub fn url(&self) -> String {
        format!("http://{}", self.shared.lock().address)
    }

    /// The one bot token that is accepted.
    pub fn token(&self) -> &'static str {
        TOKEN
    }

    /// The id of the application, and of its bot user.
    pub fn bot_id(&self) -> u64 {
        BOT
    }

    /// Whether requests are checked against Discord's OpenAPI spec, as well as against the written limits.
    /// The spec is read from `$EVENMATCH_REFERENCE_DATA/discord/openapi.json`.
    pub fn spec_loaded(&self) -> bool {
        checks::spec().is_some()
    }

    /// Changes how long every wait lasts before it panics, which is 60 seconds at first.
    pub fn set_patience(&self, patience: Duration) {
        self.shared.lock().patience = patience;
    }

    /// Makes a server that the bot is in.
    pub fn server(&self, name: &str) -> Server {
        Server::create(&self.shared, name)
    }

    /// Hands the application to a team, whose owner is the first of `members`.
    pub fn owned_by_team(&self, members: &[&Member]) {
        let mut state = self.shared.lock();
        state.owner = members.first().expect("a team has an owner").id();
        state.team = Some(members.iter().map(|member| member.id()).collect());
    }

    /// Uploads a file, for a member to attach to a command.
    pub fn attachment(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Attachment {
        Attachment::create(&self.shared, name, bytes.into())
    }

    /// The gateway's counts and faults.
    pub fn gateway(&self) -> Gateway {
        Gateway { shared: self.shared.clone() }
    }

    /// Makes the next `times` requests fail that have this method (or any, for `*`) and `path_part` in their path.
    pub fn fail(&self, method: &str, path_part: &str, times: u32, fault: Fault) {
        self.shared.lock().faults.add(method, path_part, times, fault);
    }

    /// How many of the faults that were asked for have not happened yet.
    pub fn faults_left(&self) -> u32 {
        self.shared.lock().faults.left()
    }

    /// Waits until the bot has a live gateway session and has registered its commands.
    #[track_caller]
    pub fn wait_for_bot(&self) {
        self.shared.wait("the bot to connect and register its commands", None, || {
            let state = self.shared.lock();
            (state.sessions.any_live() && state.commands.is_some()).then_some(())
        });
    }

    /// Waits until `condition` holds, or panics with every channel's transcript.
    #[track_caller]
    pub fn wait_until(&self, mut condition: impl FnMut() -> bool) {
        self.shared.wait("a condition", None, || condition().then_some(()));
    }

    /// Waits until the bot owes no answer and has made no request for `span`. False if patience ran out.
    pub fn wait_until_quiet(&self, span: Duration) -> bool {
        let mut busy_at = Instant::now();
        let mut seen = 0;
        let quiet = self.shared.poll(|| {
            let state = self.shared.lock();
            if state.requests.len() != seen || state.requests_under_way > 0 || state.awaits_answers() {
                seen = state.requests.len();
                busy_at = Instant::now();
            }
            (busy_at.elapsed() >= span).then_some(())
        });
        quiet.is_some()
    }

    /// Every message of every channel in order, private and deleted ones included.
    pub fn all_messages(&self) -> Vec<Message> {
        self.shared.lock().messages.values().cloned().collect()
    }

    /// Every ping ever made, in order, also by messages that have since been deleted.
    pub fn pings(&self) -> Vec<Ping> {
        self.shared.lock().messages.values().flat_map(|message| message.pings.clone()).collect()
    }

    /// The commands that the bot last registered, as JSON.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone().unwrap_or_default()
    }

    /// The requests to the HTTP API, in the order in which they were answered.
    pub fn requests(&self) -> Vec<Request> {
        self.shared.lock().requests.clone()
    }

    /// What the bot has done against the rules so far.
    pub fn violations(&self) -> Vec<String> {
        self.shared.lock().all_violations()
    }

    /// The final check. Waits for the answers that the bot still owes, then panics with all violations, if any.
    #[track_caller]
    pub fn assert_clean(&self) {
        self.shared.poll(|| (!self.shared.lock().awaits_answers()).then_some(()));
        let state = self.shared.lock();
        let mut violations = state.all_violations();
        violations.extend(state.interactions.values().filter_map(|interaction| interaction.neglect()));
        drop(state);
        assert!(violations.is_empty(), "the bot broke Discord's rules:\n{}", violations.join("\n"));
    }
}
