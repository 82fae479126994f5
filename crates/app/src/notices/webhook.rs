//! Posting through a league's webhook, which needs no bot.

use std::sync::Arc;
use std::time::Duration;

use evenmatch_discord_http::{self as discord, Address, Client};
use evenmatch_league::{LeagueId, Seconds};
use evenmatch_store::{Access, OpenLeague, Outlet};
use evenmatch_words::{Action, Code, Lang, Problem, Result, problem, text};
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::ToSchema;

use super::courier::Courier;
use crate::{Actor, App, Aside, Call, Caller, League, LeagueOperation, Privilege, WORDS};

/// How long one process may have a webhook's results to itself. One that is killed delays them by so much.
const LEASE: Seconds = 180;
const CATCH_UP_EVERY: Duration = Duration::from_secs(30);

/// Sets or clears the league's webhook.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Webhook {
    /// One of Discord's webhook addresses, perhaps with a `thread_id`, or null for none.
    pub url: Option<String>,
}

impl LeagueOperation for Webhook {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let read =
            |address: String| discord::Webhook::from_address(&address).ok_or_else(|| problem!(BadWebhook));
        let webhook = self.url.map(read).transpose()?.map(|webhook| webhook.stored());
        let mut db = league.write_bare().await?;
        if db.webhook().await? != webhook {
            db.remove_outbox(Outlet::Webhook).await?;
        }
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
        let courier = courier(&mut session.db, league.call).await?;
        drop(session);
        courier.say(proposal.chats.swap_remove(proposal.chosen)).await
    }
}

async fn courier(db: &mut OpenLeague, call: Call) -> Result<Courier> {
    let stored = db.webhook().await?.ok_or_else(|| problem!(NoWebhook).with(Action::SetWebhook))?;
    let webhook = discord::Webhook::from_stored(&stored).ok_or_else(|| problem!(WebhookGone))?;
    let app = &call.app;
    let client =
        app.notifier.client.get_or_init(|| Arc::new(Client::new(app.setup.discord_url.as_deref(), None)));
    Ok(Courier { league: db.league().id, client: client.clone(), address: Address::Webhook(webhook), call })
}

impl App {
    /// Delivers what is due at a league's webhook, without making anyone wait and without failing if Discord does.
    pub(crate) fn post_later(&self, league: LeagueId) {
        let app = self.clone();
        self.notifier.spawn(async move {
            match app.deliver(league).await {
                Err(problem) if problem.code == Code::DiscordFailed => {
                    app.setup
                        .tell(Aside::NotPosted(Problem::new(problem.code, text!(WORDS, "post-put-off"))));
                }
                Err(problem) if matches!(problem.code, Code::WebhookGone | Code::PostRefused) => {
                    app.setup.tell(Aside::NotPosted(problem))
                }
                _ => {}
            }
        });
    }

    /// Keeps trying to deliver what webhooks have not taken. It never ends, and suits a process that stays.
    pub async fn catch_up_on_posts(self) {
        loop {
            let due = async { self.store.begin(Access::Read).await?.leagues_with_results_due().await };
            for league in due.await.unwrap_or_default() {
                // Its failure was told when the result was recorded.
                let _ = self.deliver(league).await;
            }
            tokio::time::sleep(CATCH_UP_EVERY).await;
        }
    }

    /// A webhook cannot tell a repeat from a new message, so only one process delivers at a time. Before it lets
    /// go, it looks for what others have left to it.
    async fn deliver(&self, league: LeagueId) -> Result<()> {
        loop {
            let owner = Caller {
                actor: Actor::Owner,
                voice: Lang::En.into(),
                host: Default::default(),
                clock: Timestamp::now,
            };
            let call = self.call(owner);
            let now = call.now;
            let mut courier = courier(&mut call.as_organiser(league).read_bare().await?, call).await?;
            let lease = courier.update(|outbox| {
                (outbox.leased_until <= now && !outbox.due.is_empty()).then(|| {
                    outbox.leased_until = now + LEASE;
                    Lang::from_locale(&outbox.language).unwrap_or_default()
                })
            });
            let Some(lang) = lease.await? else { return Ok(()) };
            courier.call.voice = lang.into();
            let delivered = courier.post_results(&|_| Vec::new()).await;
            let is_gone = delivered.as_ref().is_err_and(|problem| problem.code == Code::WebhookGone);
            let release = courier.update(|outbox| {
                outbox.leased_until = 0;
                outbox.due.retain(|_| !is_gone);
                outbox.due.is_empty()
            });
            if release.await? || delivered.is_err() {
                return delivered;
            }
        }
    }
}
