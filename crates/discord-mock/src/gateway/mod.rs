//! The gateway, and a test's hold on it.

mod sessions;
mod socket;

use serde_json::json;
pub(crate) use sessions::Sessions;
use sessions::{Outgoing, frame};
pub(crate) use socket::connect;

use crate::state::Shared;

/// What the bot has done at the gateway.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GatewayCounts {
    /// The sockets that it opened.
    pub connections: u32,
    /// Its attempts to open one while the gateway was down.
    pub refused: u32,
    /// The IDENTIFY frames that it sent, good or bad.
    pub identifies: u32,
    /// The RESUME frames that it sent, good or bad.
    pub resumes: u32,
    /// The heartbeats that it sent.
    pub heartbeats: u32,
}

/// The gateway's counts and faults. Each fault cuts the bot off at once: what happens next is kept for a resume.
#[derive(Clone, Debug)]
pub struct Gateway {
    pub(crate) shared: Shared,
}

impl Gateway {
    /// The counts so far.
    pub fn counts(&self) -> GatewayCounts {
        self.shared.lock().sessions.counts
    }

    /// Whether an event would reach the bot now.
    pub fn is_connected(&self) -> bool {
        self.shared.lock().sessions.any_live()
    }

    /// Waits until the bot has identified or resumed.
    #[track_caller]
    pub fn wait_connected(&self) {
        self.shared.wait("the bot to connect", None, || self.is_connected().then_some(()));
    }

    /// Drops the socket with no close frame. The session can be resumed.
    pub fn drop_socket(&self) {
        self.shared.lock().interrupt(&Outgoing::Drop, true);
    }

    /// Sends RECONNECT, which asks the bot to resume on a new socket.
    pub fn reconnect(&self) {
        self.shared.lock().interrupt(&frame(7, &json!(null)), true);
    }

    /// Sends INVALID_SESSION and forgets the session, so that the bot must identify again.
    pub fn invalidate_session(&self) {
        self.shared.lock().interrupt(&frame(9, &json!(false)), false);
    }

    /// Closes with a code. The session survives unless that code ends it on Discord.
    pub fn close(&self, code: u16) {
        let resumable = !matches!(code, 4003 | 4004 | 4007 | 4009..=4014);
        self.shared.lock().interrupt(&Outgoing::Close(code), resumable);
    }

    /// Drops the socket, and answers 503 to new ones until [`Gateway::come_up`]. HTTP goes on working.
    pub fn go_down(&self) {
        let mut state = self.shared.lock();
        state.sessions.down = true;
        state.interrupt(&Outgoing::Drop, true);
    }

    /// Accepts sockets again.
    pub fn come_up(&self) {
        self.shared.lock().sessions.down = false;
    }
}
