//! Posting teams and results to a league's Discord channel, through its webhook.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use evenmatch_league::{Fixture, MatchNumber, Outcome, Record};
use evenmatch_ops::names::side_name;
use evenmatch_report::safe;
use evenmatch_words::{Action, Result, problem, say};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;
use tokio::task::JoinSet;
use ureq::Agent;
use ureq::tls::TlsConfig;
use utoipa::ToSchema;

use crate::evening::{series_name, series_score};
use crate::session::Session;
use crate::{App, Aside, League, LeagueOperation, Privilege, WORDS, blocking};

const HOSTS: [&str; 4] = ["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"];
/// Discord's limit for one message, which it counts in UTF-16 units.
pub(crate) const MAX_UNITS: usize = 2000;
const TIMEOUT: Duration = Duration::from_secs(8);
/// The flag that keeps a name that looks like an address from being unfurled.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

/// Sets or clears the league's webhook.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Webhook {
    /// One of Discord's webhook addresses, or null for none.
    pub url: Option<String>,
}

impl LeagueOperation for Webhook {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let webhook =
            self.url.map(|address| webhook_of(&address).ok_or_else(|| problem!(BadWebhook))).transpose()?;
        let mut db = league.write_bare().await?;
        db.set_webhook(webhook).await?;
        Ok(db.commit().await?)
    }
}

/// Posts the teams that are to be played.
pub struct PostTeams;

impl LeagueOperation for PostTeams {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut session = league.read().await?;
        let evening = session.evening().await?;
        let mut proposal = session.proposal(&evening).await?;
        let text = proposal.chats.swap_remove(proposal.chosen);
        let webhook =
            session.db.webhook().await?.ok_or_else(|| problem!(NoWebhook).with(Action::SetWebhook))?;
        drop(session);
        blocking(move || league.call.app.post(&webhook, &text)).await
    }
}

impl Session {
    /// Has a result posted once it is committed, as text in which no name pings or formats.
    pub(crate) async fn announce(&mut self, Record { number, game, .. }: &Record) -> Result<()> {
        let standing = self.series_standing(*number).await?;
        let lang = self.call.voice.lang;
        let side = |side| side_name(side, game.teams.len(), lang);
        let heading = match game.outcomes().iter().position(|outcome| *outcome == Outcome::Win) {
            Some(winner) => say!(WORDS, lang, "chat-won", number, side = side(winner)),
            None => say!(WORDS, lang, "chat-drawn", number),
        };
        let teams = game.teams.iter().enumerate().map(|(index, team)| {
            let names = team.seats.iter().map(|seat| safe::chat(self.people.name(seat.player))).join(", ");
            format!("{}: {names}", side(index))
        });
        self.notices.push([heading].into_iter().chain(teams).chain(standing).join("\n"));
        Ok(())
    }

    /// How the series of one of tonight's matches stands after it, with that match's blue team first.
    async fn series_standing(&mut self, number: MatchNumber) -> Result<Option<String>> {
        let lang = self.call.voice.lang;
        let evening = self.last_evening().await?.unwrap_or_default();
        let is_its_series = |fixture: &&Fixture| fixture.best_of > 1 && fixture.last_game() == Some(number);
        Ok(evening.tables().into_iter().find(is_its_series).map(|series| {
            let [blue, red] = series.wins();
            // The teams of an open series have changed sides since.
            let wins = if series.is_decided() { [blue, red] } else { [red, blue] };
            format!("{} · {}", series_name(series.best_of, lang), series_score(wins, lang))
        }))
    }
}

/// The way to Discord, and the posts that are on it.
#[derive(Default)]
pub(crate) struct Notifier {
    agent: OnceLock<Agent>,
    pending: Mutex<JoinSet<()>>,
}

impl Notifier {
    pub(crate) async fn finish(&self) {
        let mut pending = std::mem::take(&mut *self.pending.lock().unwrap_or_else(PoisonError::into_inner));
        while pending.join_next().await.is_some() {}
    }
}

impl App {
    /// Posts without making the organiser wait, and without failing if Discord does.
    pub(crate) fn post_later(&self, webhook: String, texts: Vec<String>) {
        let app = self.clone();
        let mut pending = self.notifier.pending.lock().unwrap_or_else(PoisonError::into_inner);
        while pending.try_join_next().is_some() {}
        pending.spawn_blocking(move || {
            if let Err(problem) = texts.iter().try_for_each(|text| app.post(&webhook, text)) {
                app.setup.tell(Aside::NotPosted(problem));
            }
        });
    }

    fn post(&self, webhook: &str, text: &str) -> Result<()> {
        let stand_in = self.setup.discord_url.as_deref();
        let agent = self.notifier.agent.get_or_init(|| agent(stand_in.is_some()));
        let address = format!(
            "{}/api/webhooks/{webhook}",
            stand_in.unwrap_or("https://discord.com").trim_end_matches('/')
        );
        for content in messages(text) {
            let body =
                json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": SUPPRESS_EMBEDS });
            // The client's own errors may quote the address, which is a secret.
            agent.post(&address).send_json(body).map_err(|error| match error {
                ureq::Error::StatusCode(401 | 404) => problem!(WebhookGone),
                _ => problem!(DiscordFailed),
            })?;
        }
        Ok(())
    }
}

fn agent(skip_proxy: bool) -> Agent {
    #[allow(deprecated, reason = "the alternative needs NASM to build for Windows")]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build();
    let config = Agent::config_builder().max_redirects(0).timeout_global(Some(TIMEOUT)).tls_config(tls);
    if skip_proxy { config.proxy(None) } else { config }.build().new_agent()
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
