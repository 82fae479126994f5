//! A webhook's address, without its host, so that a league cannot choose one.

use url::Url;

const HOSTS: [&str; 4] = ["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"];
const MAX_TOKEN_CHARS: usize = 200;

/// A channel's webhook. It has no `Debug`, since whoever knows it can post.
#[derive(Clone, PartialEq, Eq)]
pub struct Webhook {
    id: u64,
    token: String,
    /// The thread of the channel that it posts to.
    pub(crate) thread: Option<u64>,
}

impl Webhook {
    /// From the address that Discord shows, perhaps with a `thread_id`.
    pub fn from_address(address: &str) -> Option<Self> {
        let url = Url::parse(address.trim()).ok()?;
        let is_discords = url.scheme() == "https" && HOSTS.contains(&url.authority());
        let path = url.path().strip_prefix("/api/").filter(|_| is_discords)?;
        let path = ["", "v9/", "v10/"]
            .iter()
            .find_map(|version| path.strip_prefix(version)?.strip_prefix("webhooks/"))?;
        let thread = url.query_pairs().find(|(name, _)| name == "thread_id").map(|(_, id)| id);
        Self::of(path.trim_end_matches('/'), thread.as_deref())
    }

    /// From what [`Self::stored`] gave.
    pub fn from_stored(text: &str) -> Option<Self> {
        match text.split_once("?thread_id=") {
            Some((secret, thread)) => Self::of(secret, Some(thread)),
            None => Self::of(text, None),
        }
    }

    /// `ID/TOKEN`, and any thread.
    pub fn stored(&self) -> String {
        let thread = self.thread.map(|thread| format!("?thread_id={thread}"));
        format!("{}/{}{}", self.id, self.token, thread.unwrap_or_default())
    }

    pub(crate) fn path(&self) -> String {
        format!("webhooks/{}/{}", self.id, self.token)
    }

    fn of(secret: &str, thread: Option<&str>) -> Option<Self> {
        let (id, token) = secret.split_once('/')?;
        let is_token = (1..=MAX_TOKEN_CHARS).contains(&token.len())
            && token.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        let thread = thread.map(str::parse).transpose().ok()?;
        is_token.then_some(Self { id: id.parse().ok()?, token: token.to_owned(), thread })
    }
}

#[test]
fn only_discord_s_webhook_addresses_are_taken() {
    let stored = |address| Webhook::from_address(address).map(|webhook| webhook.stored());
    assert_eq!(stored(" https://discord.com/api/webhooks/12/a-B_c/ ").unwrap(), "12/a-B_c");
    assert_eq!(stored("https://ptb.discord.com/api/v10/webhooks/12/a").unwrap(), "12/a");
    assert_eq!(
        stored("https://discord.com/api/webhooks/12/a?wait=true&thread_id=7").unwrap(),
        "12/a?thread_id=7"
    );
    assert_eq!(Webhook::from_stored("12/a?thread_id=7").unwrap().thread, Some(7));
    for address in [
        "http://discord.com/api/webhooks/12/a",
        "https://discord.com.example.org/api/webhooks/12/a",
        "https://discord.com@example.org/api/webhooks/12/a",
        "https://discord.com:8443/api/webhooks/12/a",
        "https://discord.com/api/webhooks/12/../../users",
        "https://discord.com/api/users/webhooks/12/a",
        "https://discord.com/api/webhooks/12/",
        "https://discord.com/api/webhooks/12/a?thread_id=general",
    ] {
        assert_eq!(stored(address), None, "{address}");
    }
}
