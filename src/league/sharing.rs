//! Access links, and the league's Discord channel.

use std::path::Path;

use clap::{Subcommand, ValueEnum};
use evenmatch_app::channel::UnbindChannel;
use evenmatch_app::{
    LinkView, ListLinks, NewLink, PostTeams, Privilege, ReadLeague, RevokeLink, Source, Webhook,
};
use serde_json::json;

use super::{Context, Done, tell};

const MAX_ADDRESS_BYTES: usize = 10_000;

#[derive(Subcommand)]
pub(super) enum Action {
    /// List, make or revoke the links that open this league in the web app
    Link {
        /// Make a link for this kind of user
        #[arg(value_enum, ignore_case = true)]
        holder: Option<Holder>,
        /// Whom it is for, to tell it from the others
        #[arg(long, requires = "holder")]
        label: Option<String>,
        /// The address at which others reach the server. Without it, the bare token is printed
        #[arg(long, value_name = "URL", env = "EVENMATCH_PUBLIC_URL")]
        public_url: Option<String>,
        /// Make the link with this number stop working
        #[arg(long, value_name = "N", conflicts_with = "holder")]
        revoke: Option<u32>,
    },
    /// Have results posted to a Discord channel
    Webhook {
        /// The channel's webhook address; - for standard input, which keeps it out of the shell's history
        #[arg(required_unless_present = "remove")]
        url: Option<String>,
        /// Stop posting
        #[arg(long, conflicts_with = "url")]
        remove: bool,
    },
    /// Post the teams to be played to the Discord channel
    Post,
    /// Show the Discord channel in which the bot runs this league
    Channel {
        /// Take the league out of it, so that the server's members reach it no more
        #[arg(long)]
        remove: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Holder {
    #[value(alias = "organizer")]
    Organiser,
    Member,
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let league = context.league().await?;
        match self {
            Self::Link { holder: Some(holder), label, .. } => {
                let privilege = match holder {
                    Holder::Organiser => Privilege::Organiser,
                    Holder::Member => Privilege::Member,
                };
                let minted = league.run(NewLink { privilege, label: label.unwrap_or_default() }).await?;
                context.console.note(tell!(context, "link-made", number = minted.link.number));
                context.show(&minted, || minted.url.as_ref().unwrap_or(&minted.token).clone())
            }
            Self::Link { holder: None, revoke, .. } => {
                let links = match revoke {
                    Some(number) => league.run(RevokeLink(number)).await?,
                    None => league.run(ListLinks).await?,
                };
                context.show(&links, || context.links(&links.links))
            }
            Self::Webhook { url, remove } => {
                let url = match url {
                    Some(dash) if dash == "-" => {
                        let piped = context.console.read(Path::new(&dash), MAX_ADDRESS_BYTES)?;
                        Some(evenmatch_import::file::decode(&piped.bytes))
                    }
                    url => url,
                };
                league.run(Webhook { url }).await?;
                let message = if remove { "webhook-removed" } else { "webhook-set" };
                context.show(&json!({ "has_webhook": !remove }), || tell!(context, message))
            }
            Self::Channel { remove } => {
                if remove {
                    league.run(UnbindChannel).await?;
                }
                let channel = league.run(ReadLeague).await?.channel;
                let text = || channel.clone().unwrap_or_else(|| tell!(context, "no-channel"));
                context.show(&json!({ "channel": channel }), text)
            }
            Self::Post => {
                league.run(PostTeams).await?;
                context.show(&json!({ "posted": true }), || tell!(context, "posted"))
            }
        }
    }
}

impl Context<'_> {
    fn links(&self, links: &[LinkView]) -> String {
        let mut table = self.table("links-headings", 5);
        for link in links {
            let holder =
                tell!(self, if link.privilege == Privilege::Organiser { "organiser" } else { "member" });
            let [made, revoked] = [Some(link.created_at), link.revoked_at]
                .map(|time| time.map(|time| self.time(time, Source::Entered)).unwrap_or_default());
            table.row([link.number.to_string(), holder, link.label.clone(), made, revoked]);
        }
        if links.is_empty() { tell!(self, "no-links") } else { table.to_string() }
    }
}
