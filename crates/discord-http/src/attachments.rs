//! Fetching a file that a user has attached.

use std::time::Duration;

use url::Url;

use crate::{Client, Error, Result};

const HOSTS: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(120);

impl Client {
    /// Fetches up to `limit` bytes from one of Discord's hosts. It follows no redirect, and sends no token.
    pub fn download(&self, address: &str, limit: u64) -> Result<Vec<u8>> {
        let url = self.own_url(address).ok_or(Error::ForeignHost)?;
        let request = self.agent.get(url.as_str()).config().timeout_global(Some(TIMEOUT)).build();
        let mut response = request.call().map_err(|_| Error::Unreachable)?;
        if !response.status().is_success() {
            return Err(Error::Refused { status: response.status().as_u16(), code: 0, after_retry: false });
        }
        response.body_mut().with_config().limit(limit).read_to_vec().map_err(|error| match error {
            ureq::Error::BodyExceedsLimit(_) => Error::TooLarge,
            _ => Error::Unreachable,
        })
    }

    fn own_url(&self, address: &str) -> Option<Url> {
        let url = Url::parse(address).ok()?;
        let origin = format!("{}://{}", url.scheme(), url.authority());
        let is_own =
            self.stand_in.as_ref().map_or(HOSTS.contains(&origin.as_str()), |stand_in| *stand_in == origin);
        is_own.then_some(url)
    }
}

#[test]
fn only_discord_s_hosts_are_asked() {
    let client = Client::new(None, None);
    assert!(client.own_url("https://cdn.discordapp.com/attachments/1/2/KR-1.rofl?ex=1").is_some());
    for address in [
        "http://cdn.discordapp.com/attachments/1",
        "https://cdn.discordapp.com.example.org/attachments/1",
        "https://cdn.discordapp.com@example.org/attachments/1",
        "https://cdn.discordapp.com:8443/attachments/1",
        "file:///attachments/1",
    ] {
        assert!(client.own_url(address).is_none(), "{address}");
    }
}
