//! The one way to Discord's HTTP API, for the webhook and the bot alike. Every call blocks.
//!
//! twilight-http is not used here. It repeats a request at once and without end after a global 429, or one that
//! lacks bucket headers, and it can neither enforce a nonce nor go through the system's proxy.

mod attachments;
mod messages;
mod pauses;
mod webhook;

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::Agent;
pub use ureq::http::Method;
use ureq::http::Request;
use ureq::tls::TlsConfig;

pub use crate::messages::{Address, MAX_UNITS, Message, Sent};
use crate::pauses::Pauses;
pub use crate::webhook::Webhook;

const DISCORD: &str = "https://discord.com";
/// Discord asks for an address here, and the project has none of its own to give.
const USER_AGENT: &str = concat!("DiscordBot (evenmatch, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(8);
/// How long a request may wait, in all, for rate limits and for its retries.
const PATIENCE: Duration = Duration::from_secs(30);
/// The waits before a request is sent again that failed on the way, or in Discord's servers.
const RETRIES: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(500), Duration::from_millis(1500)];

/// The codes of Discord's refusals that call for something of their own.
pub mod code {
    #![allow(missing_docs, reason = "each has Discord's own name for it")]
    pub const UNKNOWN_CHANNEL: u64 = 10003;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const NOT_IN_VOICE: u64 = 40032;
    pub const ALREADY_ACKNOWLEDGED: u64 = 40060;
    pub const FORUM_NEEDS_THREAD: u64 = 220_001;
}

/// Why a request was not carried out. None quotes an address, since a webhook's is a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("Discord answered {status} with code {code}")]
    Refused {
        status: u16,
        code: u64,
        /// Whether an earlier try may have been carried out without its answer arriving.
        after_retry: bool,
    },
    #[error("Discord could not be reached, or failed")]
    Unreachable,
    #[error("Discord's rate limit lasts too long to wait for")]
    RateLimited,
    #[error("the file is not on one of Discord's hosts")]
    ForeignHost,
    #[error("the file is too large")]
    TooLarge,
}

impl Error {
    /// Whether it is a refusal with one of the codes in [`code`].
    pub fn has_code(self, wanted: u64) -> bool {
        matches!(self, Self::Refused { code, .. } if code == wanted)
    }

    /// The HTTP status of a refusal.
    pub fn status(self) -> Option<u16> {
        if let Self::Refused { status, .. } = self { Some(status) } else { None }
    }
}

/// The result of any call.
pub type Result<T> = std::result::Result<T, Error>;

/// An id in an answer, where Discord writes it as text.
pub fn id_in(value: &Value) -> Option<u64> {
    value.as_str()?.parse().ok()
}

/// A connection to Discord, with what is known of its rate limits. It has no `Debug`, for its token's sake.
pub struct Client {
    agent: Agent,
    stand_in: Option<String>,
    token: Option<String>,
    pauses: Pauses,
}

/// What one try has led to.
enum Attempt {
    Done(Value),
    Limited,
    Failed,
}

impl Client {
    /// `stand_in` takes the place of all of Discord's hosts. Without a bot's `token`, only webhooks work.
    pub fn new(stand_in: Option<&str>, token: Option<&str>) -> Self {
        #[allow(deprecated, reason = "the alternative needs NASM to build for Windows")]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build();
        let config = Agent::config_builder()
            .user_agent(USER_AGENT)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(TIMEOUT))
            .tls_config(tls);
        Self {
            agent: if stand_in.is_some() { config.proxy(None) } else { config }.build().new_agent(),
            stand_in: stand_in.map(|origin| origin.trim_end_matches('/').to_owned()),
            token: token.map(str::to_owned),
            pauses: Pauses::default(),
        }
    }

    /// Sends a request to a path below the API's root, and gives the answer: null if it has no body. It waits out
    /// rate limits, and tries again after a failure.
    pub fn request(&self, method: Method, path: &str, body: Option<&Value>) -> Result<Value> {
        let deadline = Instant::now() + PATIENCE;
        let mut retries = RETRIES.into_iter();
        let mut after_retry = false;
        loop {
            self.pauses.wait(&method, path, deadline)?;
            match self.attempt(&method, path, body, after_retry)? {
                Attempt::Done(answer) => return Ok(answer),
                Attempt::Limited => {}
                Attempt::Failed => {
                    std::thread::sleep(retries.next().ok_or(Error::Unreachable)?);
                    after_retry = true;
                }
            }
        }
    }

    fn attempt(
        &self,
        method: &Method,
        path: &str,
        body: Option<&Value>,
        after_retry: bool,
    ) -> Result<Attempt> {
        let origin = self.stand_in.as_deref().unwrap_or(DISCORD);
        let mut request = Request::builder().method(method).uri(format!("{origin}/api/v10/{path}"));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bot {token}"));
        }
        let sent = match body {
            Some(body) => {
                let request = request.header("Content-Type", "application/json").body(body.to_string());
                request.map(|request| self.agent.run(request))
            }
            None => request.body(()).map(|request| self.agent.run(request)),
        };
        let mut response = match sent {
            Ok(Ok(response)) => response,
            Err(_) | Ok(Err(ureq::Error::BadUri(_) | ureq::Error::Http(_))) => {
                return Err(Error::Unreachable);
            }
            Ok(Err(_)) => return Ok(Attempt::Failed),
        };
        let Ok(bytes) = response.body_mut().read_to_vec() else { return Ok(Attempt::Failed) };
        let answer: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        self.pauses.learn(method, path, &response, &answer);
        match response.status().as_u16() {
            200..300 => Ok(Attempt::Done(answer)),
            429 => Ok(Attempt::Limited),
            500.. => Ok(Attempt::Failed),
            status => Err(Error::Refused { status, code: answer["code"].as_u64().unwrap_or(0), after_retry }),
        }
    }
}
