//! One request: the key, the wait for its turn, and the retries.

use std::fmt;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ureq::Agent;
use ureq::http::{HeaderValue, Uri};
use ureq::tls::TlsConfig;

use crate::Error;
use crate::limits::{Limits, Target};

const RIOT_URL: &str = "https://{route}.api.riotgames.com";
/// A key has 42 characters.
const MAX_KEY_BYTES: usize = 200;
/// A timeline, the largest answer, is about 1 MB.
const MAX_ANSWER_BYTES: u64 = 16_000_000;
const RETRIES: u32 = 3;
/// Doubled for each further retry, where Riot names no wait.
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
/// Enough to sit out a personal key's window of two minutes.
const LONGEST_WAIT: Duration = Duration::from_secs(130);

/// The time, and the way to wait. An implementation can tell the user of a wait, or skip it in a test.
pub trait Clock: Send {
    /// The present.
    fn now(&self) -> Instant {
        Instant::now()
    }

    /// Lets this much time pass.
    fn sleep(&self, duration: Duration) {
        std::thread::sleep(duration);
    }
}

struct SystemClock;

impl Clock for SystemClock {}

/// How a [`Client`] reaches Riot.
#[non_exhaustive]
pub struct Options {
    /// A proxy or a test server in place of Riot's hosts. `{route}` in it becomes the route, such as
    /// `kr` or `asia`. Since it receives the key, it must be `https` or on this computer.
    pub base_url: Option<String>,
    /// The most that one request may take, from connecting to the answer's last byte.
    pub timeout: Duration,
    /// What the client waits with.
    pub clock: Box<dyn Clock>,
}

impl Default for Options {
    fn default() -> Self {
        Self { base_url: None, timeout: Duration::from_secs(30), clock: Box::new(SystemClock) }
    }
}

/// A client with one key. Each call blocks, for as long as two minutes if the rate limit is used up.
pub struct Client {
    agent: Agent,
    key: HeaderValue,
    base_url: String,
    clock: Box<dyn Clock>,
    limits: Limits,
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").finish_non_exhaustive()
    }
}

impl Client {
    /// Checks the form of the key and of the base URL. Nothing is sent yet.
    pub fn new(key: &str, options: Options) -> Result<Self, Error> {
        let base_url = options.base_url.as_deref().unwrap_or(RIOT_URL).trim_end_matches('/').to_owned();
        let uri: Uri = base_url.replace("{route}", "kr").parse().map_err(|_| Error::BadBaseUrl)?;
        let is_local = uri.host().is_some_and(is_this_computer);
        if !matches!((uri.scheme_str(), is_local), (Some("https"), _) | (Some("http"), true)) {
            return Err(Error::BadBaseUrl);
        }
        #[allow(deprecated, reason = "the alternative needs NASM to build for Windows")]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build())
            .timeout_global(Some(options.timeout))
            .http_status_as_error(false)
            // A redirect would carry the key to wherever it points.
            .max_redirects(0)
            .user_agent(concat!("evenmatch/", env!("CARGO_PKG_VERSION")));
        let agent = if is_local { config.proxy(None) } else { config }.build().new_agent();
        Ok(Self { agent, key: key_header(key)?, base_url, clock: options.clock, limits: Limits::default() })
    }

    /// The body of the answer, or `None` if Riot knows no such thing.
    pub(crate) fn get(&mut self, target: Target, path: &str) -> Result<Option<Vec<u8>>, Error> {
        let url = self.base_url.replace("{route}", target.route) + path;
        let mut retries = 0;
        loop {
            self.wait_for_turn(target)?;
            let (error, asked) = match self.ask(target, &url) {
                Ok(body) => return Ok(body),
                Err(failed) => failed,
            };
            if !matches!(
                error,
                Error::RateLimited { .. } | Error::Unavailable { .. } | Error::Unreachable { .. }
            ) {
                return Err(error);
            }
            let pause = asked.unwrap_or(FIRST_BACKOFF * (1 << retries));
            self.limits.hold(target, self.clock.now() + pause);
            if retries == RETRIES || pause > LONGEST_WAIT {
                return Err(match error {
                    Error::RateLimited { .. } => Error::RateLimited { seconds: pause.as_secs() },
                    other => other,
                });
            }
            retries += 1;
        }
    }

    /// One attempt. A failure comes with the wait that Riot asked for, if it did.
    fn ask(&mut self, target: Target, url: &str) -> Result<Option<Vec<u8>>, (Error, Option<Duration>)> {
        let request = self.agent.get(url).header("X-Riot-Token", &self.key);
        let mut answer = request.call().map_err(|error| (failure(error), None))?;
        self.limits.count(target, answer.headers(), self.clock.now());
        let error = match answer.status().as_u16() {
            200 => match answer.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec() {
                Ok(body) => return Ok(Some(body)),
                Err(error) => failure(error),
            },
            404 => return Ok(None),
            // A bad or lapsed key has been answered with each of these.
            status @ (400 | 401 | 403) => Error::Refused { status },
            429 => Error::RateLimited { seconds: 0 },
            status @ 500..=599 => Error::Unavailable { status },
            status => Error::BadAnswer { status },
        };
        Err((error, answer.headers().get("retry-after").and_then(seconds)))
    }

    fn wait_for_turn(&self, target: Target) -> Result<(), Error> {
        let wait = self.limits.wait(target, self.clock.now());
        if wait > LONGEST_WAIT {
            return Err(Error::RateLimited { seconds: wait.as_secs() });
        }
        if !wait.is_zero() {
            self.clock.sleep(wait);
        }
        Ok(())
    }
}

/// Windows keeps the quotation marks of `set RIOT_API_KEY="…"` in the value.
fn key_header(key: &str) -> Result<HeaderValue, Error> {
    let key = key.trim().trim_matches(['"', '\'']);
    let is_well_formed = (1..=MAX_KEY_BYTES).contains(&key.len())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let mut header = HeaderValue::from_str(key).ok().filter(|_| is_well_formed).ok_or(Error::MalformedKey)?;
    header.set_sensitive(true);
    Ok(header)
}

fn is_this_computer(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

fn seconds(header: &HeaderValue) -> Option<Duration> {
    let seconds: u32 = header.to_str().ok()?.trim().parse().ok()?;
    Some(Duration::from_secs(seconds.into()))
}

fn failure(error: ureq::Error) -> Error {
    let reason = match error {
        ureq::Error::Timeout(_) => return Error::TimedOut,
        ureq::Error::BodyExceedsLimit(_) => return Error::BadAnswer { status: 200 },
        // These errors can quote what the server sent.
        ureq::Error::Protocol(_) | ureq::Error::Http(_) => "the answer is not HTTP".to_owned(),
        other => other.to_string(),
    };
    Error::Unreachable { reason }
}
