//! Posting teams and results to a Discord channel, through its webhook.

use std::sync::Arc;
use std::time::Duration;

use evenmatch_league::Outcome;
use evenmatch_report::balance::side_name;
use evenmatch_report::{Lang, safe, say};
use evenmatch_store::Access;
use itertools::Itertools;
use jiff::Timestamp;
use serde_json::json;
use ureq::Agent;
use ureq::tls::TlsConfig;

use crate::error::message;
use crate::{App, Error, LeagueId, MatchView, Result, WORDS, blocking};

const HOSTS: [&str; 4] = ["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"];
/// Discord's limit for one message, which it counts in UTF-16 units.
const MAX_UNITS: usize = 2000;
const TIMEOUT: Duration = Duration::from_secs(8);
/// The flag that keeps a name that looks like an address from being unfurled.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

/// The way to Discord. Clones share connections.
#[derive(Clone)]
pub struct Discord {
    base_url: String,
    agent: Agent,
}

impl Discord {
    /// `base_url` stands in for `https://discord.com`. It is the operator's choice, never a user's.
    pub fn new(base_url: Option<&str>) -> Self {
        #[allow(deprecated, reason = "the alternative needs NASM to build for Windows")]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build();
        let config = Agent::config_builder().max_redirects(0).timeout_global(Some(TIMEOUT)).tls_config(tls);
        Self {
            agent: if base_url.is_some() { config.proxy(None) } else { config }.build().new_agent(),
            base_url: base_url.unwrap_or("https://discord.com").trim_end_matches('/').to_owned(),
        }
    }

    fn post(&self, webhook: &str, text: &str) -> Result<()> {
        for content in messages(text) {
            let body =
                json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": SUPPRESS_EMBEDS });
            // The client's own errors may quote the address, which is a secret.
            self.agent.post(format!("{}/api/webhooks/{webhook}", self.base_url)).send_json(body).map_err(
                |error| match error {
                    ureq::Error::StatusCode(401 | 404) => Error::Service(message!("webhook-gone")),
                    _ => Error::Service(message!("discord-failed")),
                },
            )?;
        }
        Ok(())
    }
}

/// The `id/token` of a webhook's address. Only that is stored, so a league cannot choose a host.
fn webhook_of(address: &str) -> Option<String> {
    let (host, path) = address.trim().strip_prefix("https://")?.split_once("/api/")?;
    let (version, secret) = path.split_once("webhooks/")?;
    let (id, token) = secret.trim_end_matches('/').split_once('/')?;
    let is_made_of =
        |text: &str, allowed: fn(char) -> bool| (1..=200).contains(&text.len()) && text.chars().all(allowed);
    let is_webhook = HOSTS.contains(&host)
        && ["", "v9/", "v10/"].contains(&version)
        && is_made_of(id, |c| c.is_ascii_digit())
        && is_made_of(token, |c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    is_webhook.then(|| format!("{id}/{token}"))
}

/// A text cut into messages, between lines where it can be.
fn messages(text: &str) -> Vec<String> {
    let units = |text: &str| text.encode_utf16().count();
    let mut messages: Vec<String> = Vec::new();
    let lines = text.split_inclusive('\n');
    let pieces =
        lines.flat_map(|line| line.split_inclusive(if units(line) > MAX_UNITS { ' ' } else { '\n' }));
    for piece in pieces {
        match messages.last_mut().filter(|last| units(last) + units(piece) <= MAX_UNITS) {
            Some(last) => last.push_str(piece),
            None => messages.push(piece.to_owned()),
        }
    }
    messages
}

impl MatchView {
    /// The result as short text for a chat, in which no name pings or formats.
    pub fn chat(&self, lang: Lang) -> String {
        let side = |side| side_name(side, self.teams.len(), lang);
        let number = self.number;
        let heading = match self.teams.iter().position(|team| team.outcome == Outcome::Win) {
            Some(winner) => say!(WORDS, lang, "chat-won", number, side = side(winner)),
            None => say!(WORDS, lang, "chat-drawn", number),
        };
        let teams = self.teams.iter().enumerate().map(|(index, team)| {
            format!("{}: {}", side(index), team.players.iter().map(|seat| safe::chat(&seat.name)).join(", "))
        });
        std::iter::once(heading).chain(teams).join("\n")
    }
}

impl App {
    /// Whether the league posts to Discord. The address itself is never shown, logged or exported.
    pub async fn has_webhook(&self, league: LeagueId) -> Result<bool> {
        Ok(self.enter(league, Access::Read).await?.webhook().await?.is_some())
    }

    /// Sets or clears the webhook, which must be one of Discord's.
    pub async fn set_webhook(&self, league: LeagueId, address: Option<&str>) -> Result<()> {
        let checked = |address| webhook_of(address).ok_or_else(|| Error::BadInput(message!("bad-webhook")));
        let webhook = address.map(checked).transpose()?;
        let mut db = self.enter(league, Access::Write).await?;
        db.set_webhook(webhook).await?;
        Ok(db.commit().await?)
    }

    /// Posts the teams that are to be played.
    pub async fn post_teams(
        &self,
        league: LeagueId,
        discord: &Discord,
        lang: Lang,
        now: Timestamp,
    ) -> Result<()> {
        let text = self.chosen_teams(league, now).await?.balanced(lang).chat();
        let posted = self.post(league, discord, text).await?;
        posted.then_some(()).ok_or_else(|| Error::Conflict(message!("no-webhook")))
    }

    /// Posts a result, if the league has a webhook.
    pub async fn post_result(
        &self,
        league: LeagueId,
        discord: &Discord,
        game: &MatchView,
        lang: Lang,
    ) -> Result<()> {
        self.post(league, discord, game.chat(lang)).await.map(drop)
    }

    async fn post(&self, league: LeagueId, discord: &Discord, text: String) -> Result<bool> {
        let Some(webhook) = self.enter(league, Access::Read).await?.webhook().await? else {
            return Ok(false);
        };
        let discord = discord.clone();
        blocking(move || discord.post(&webhook, &text)).await.map(|()| true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discord_s_webhook_addresses_are_taken() {
        assert_eq!(webhook_of(" https://discord.com/api/webhooks/12/a-B_c/ ").unwrap(), "12/a-B_c");
        assert_eq!(webhook_of("https://ptb.discord.com/api/v10/webhooks/12/a").unwrap(), "12/a");
        for address in [
            "http://discord.com/api/webhooks/12/a",
            "https://discord.com.example.org/api/webhooks/12/a",
            "https://discord.com@example.org/api/webhooks/12/a",
            "https://discord.com/api/webhooks/12/../../users",
            "https://discord.com/api/users/../webhooks/12/a",
            "https://discord.com/api/webhooks/12/",
        ] {
            assert_eq!(webhook_of(address), None, "{address}");
        }
    }

    #[test]
    fn a_long_text_is_cut_into_messages_and_loses_nothing() {
        let text = "가나다라 😀 a long enough line\n".repeat(200) + &"name, ".repeat(900);
        let cut = messages(&text);
        assert_eq!(cut.concat(), text);
        assert!(cut.iter().all(|message| message.encode_utf16().count() <= MAX_UNITS));
    }
}
