//! The Discord bot: a door to the operations in `evenmatch_app::channel`.
//!
//! It keeps nothing that matters. A click runs one operation, and a keeper for each league then redraws the channel
//! from the database. So a restart, or a change at another door, needs no code of its own.

mod answers;
mod commands;
mod controls;
mod door;
mod gateway;
mod keeper;
mod login;
mod panels;
mod servers;

use std::sync::Arc;

use evenmatch_app::App;
use evenmatch_words::{Catalog, Problem, Result, catalog};
use tokio::sync::{Mutex, oneshot, watch};
use tokio::task::JoinHandle;

pub use crate::login::{Identity, Token};

static WORDS: Catalog = catalog!("bot");

/// How the bot is doing.
#[derive(Clone, Debug)]
pub enum Status {
    /// It has no token.
    Off,
    /// It has yet to hear from Discord.
    Connecting,
    /// Discord cannot be reached, and it keeps trying.
    Offline,
    /// It is listening.
    Online(Identity),
    /// It has given up, as trying again would not help.
    Refused(Problem),
}

/// What whoever runs the bot should hear of.
pub enum Report {
    /// It has another status.
    Status(Status),
    /// Something failed that no user was told of.
    Trouble(Problem),
}

type Listener = Arc<dyn Fn(Report) + Send + Sync>;

/// The bot of one database. It can be started, and given another token, while the program runs.
pub struct Bot {
    app: App,
    reporter: Reporter,
    running: Mutex<Option<(oneshot::Sender<()>, JoinHandle<()>)>>,
}

#[derive(Clone)]
struct Reporter {
    status: watch::Sender<Status>,
    listener: Listener,
}

impl Reporter {
    /// The listener hears only of a change, so that a long outage is one line.
    fn set(&self, status: Status) {
        let before = self.status.send_replace(status.clone());
        if std::mem::discriminant(&before) != std::mem::discriminant(&status) {
            (self.listener)(Report::Status(status));
        }
    }

    fn trouble(&self, problem: Problem) {
        (self.listener)(Report::Trouble(problem));
    }
}

impl Bot {
    /// One that is off.
    pub fn new(app: App, listener: impl Fn(Report) + Send + Sync + 'static) -> Self {
        let reporter = Reporter { status: watch::Sender::new(Status::Off), listener: Arc::new(listener) };
        Self { app, reporter, running: Mutex::default() }
    }

    /// Asks Discord whether it knows a token, without connecting.
    pub async fn check(&self, token: &Token) -> Result<()> {
        login::identify(&token.client(&self.app)).await.map(drop)
    }

    /// Connects in the background, in the place of any earlier connection.
    pub async fn start(&self, token: Token) {
        let mut running = self.running.lock().await;
        end(running.take()).await;
        self.reporter.set(Status::Connecting);
        let (stop, stopped) = oneshot::channel();
        *running =
            Some((stop, tokio::spawn(gateway::run(self.app.clone(), token, self.reporter.clone(), stopped))));
    }

    /// Disconnects, once the clicks in hand are answered.
    pub async fn stop(&self) {
        let mut running = self.running.lock().await;
        end(running.take()).await;
        self.reporter.set(Status::Off);
    }

    /// How it is doing.
    pub fn status(&self) -> Status {
        self.reporter.status.borrow().clone()
    }

    /// Waits until it gives up.
    pub async fn refusal(&self) -> Problem {
        let mut status = self.reporter.status.subscribe();
        loop {
            if let Status::Refused(problem) = &*status.borrow_and_update() {
                return problem.clone();
            }
            // The sender lives as long as `self`.
            let _ = status.changed().await;
        }
    }
}

async fn end(running: Option<(oneshot::Sender<()>, JoinHandle<()>)>) {
    if let Some((stop, task)) = running {
        drop(stop);
        let _ = task.await;
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
    assert_eq!(commands::WORDS.faults(), [""; 0]);
}
