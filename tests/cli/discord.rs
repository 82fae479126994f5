//! One webhook of the loopback Discord, for tests that are about something else.

use std::sync::atomic::{AtomicUsize, Ordering};

use evenmatch_discord_mock::Channel;
use serde_json::json;

/// The only webhook that it knows.
pub(crate) const WEBHOOK: &str = "https://discord.com/api/webhooks/12/s3cret";

pub(crate) struct Discord {
    pub(crate) url: String,
    discord: evenmatch_discord_mock::Discord,
    channel: Channel,
    received: AtomicUsize,
}

impl Discord {
    pub(crate) fn start() -> Self {
        let discord = evenmatch_discord_mock::Discord::start();
        let channel = discord.server("Rift").text_channel("results");
        channel.webhook(12, "s3cret");
        Self { url: discord.url().to_string(), discord, channel, received: AtomicUsize::new(0) }
    }

    /// The text of the next message, which must allow no ping.
    #[track_caller]
    pub(crate) fn receive(&self) -> String {
        let next = self.received.fetch_add(1, Ordering::Relaxed);
        self.discord.wait_until(|| self.channel.messages().len() > next);
        self.discord.assert_clean();
        assert!(
            self.discord
                .requests()
                .iter()
                .all(|sent| sent.body["allowed_mentions"] == json!({ "parse": [] }))
        );
        self.channel.messages().swap_remove(next).content
    }
}
