//! Why a request was not made, or not answered.

/// No variant quotes an answer, since an answer can repeat the request and so the key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("the key is empty, or has characters that no key has")]
    MalformedKey,
    #[error("the base URL is neither https nor an http address of this computer")]
    BadBaseUrl,
    #[error("no server has that name")]
    UnknownPlatform,
    #[error("a match id is a server and a number, such as KR_7012345678")]
    BadMatchId,
    #[error("Riot refused the key or the request (status {status})")]
    Refused { status: u16 },
    #[error("Riot takes the key, but does not give out that game")]
    Withheld,
    #[error("the rate limit is used up for another {seconds} seconds")]
    RateLimited { seconds: u64 },
    #[error("Riot's service failed (status {status})")]
    Unavailable { status: u16 },
    #[error("Riot gave no answer in time")]
    TimedOut,
    #[error("Riot cannot be reached: {reason}")]
    Unreachable { reason: String },
    #[error("the answer (status {status}) is not one that Riot's API gives")]
    BadAnswer { status: u16 },
}
