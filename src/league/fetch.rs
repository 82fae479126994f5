//! Tiers, mastery and matches from Riot's web API.

use std::time::Duration;

use clap::{Args, Subcommand};
use evenmatch_app::{FetchMatches, FetchPlayers, Fetched, Linking, Note, TierView};
use evenmatch_report::table::{Align, Table};
use evenmatch_words::{Catalog, Lang, catalog, say};

use super::import::PlanFlags;
use super::{Context, Done, show};
use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("fetch");

/// A shorter wait passes without a word.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(3);

// The key has no option, since shells keep a history and other users can list a process's arguments.
#[derive(Args)]
#[command(after_help = "Examples:
  evenmatch league fetch players
  evenmatch league fetch players \"Quiet Storm\" --server euw
  evenmatch league fetch match KR_7012345678")]
pub(super) struct Fetch {
    /// The server that the group plays on, such as kr, na or euw [default: kr]
    #[arg(long, global = true, env = "EVENMATCH_RIOT_SERVER")]
    server: Option<String>,
    /// A proxy to ask in place of Riot; {route} in it becomes kr, asia and so on
    #[arg(long, global = true, env = "EVENMATCH_RIOT_URL", hide_env_values = true, value_name = "URL")]
    pub(super) riot_url: Option<String>,
    #[command(subcommand)]
    subject: Subject,
}

#[derive(Subcommand)]
enum Subject {
    /// Set tiers from solo rank, and store champion mastery
    Players {
        /// The players [default: everyone with a Riot ID]
        names: Vec<String>,
        /// Store mastery only, and leave the tiers as they are
        #[arg(long)]
        keep_tiers: bool,
    },
    /// Import games with their timelines. Riot does not serve ordinary custom games
    Match {
        /// The games, such as KR_7012345678
        #[arg(required = true)]
        ids: Vec<String>,
        #[command(flatten)]
        plan: PlanFlags,
    },
}

/// Says why nothing seems to be happening.
pub(super) fn tell_wait(duration: Duration, console: &Console) {
    if duration >= NOTICEABLE_WAIT {
        console.note(say!(WORDS, console.lang, "waiting", seconds = duration.as_secs()));
    }
}

impl Fetch {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let key = std::env::var_os("RIOT_API_KEY").unwrap_or_default().to_string_lossy().into_owned();
        let server = self.server;
        let league = context.league().await?;
        let notes = match self.subject {
            Subject::Players { names, keep_tiers } => {
                let fetched = league
                    .run(FetchPlayers { key, server, players: show::names(&names), keep_tiers })
                    .await?;
                context.notes(&fetched.notes);
                context.show(&fetched, || table(&fetched, context.lang))?;
                fetched.notes
            }
            Subject::Match { ids, plan } => {
                let dry_run = plan.dry_run;
                let request = FetchMatches {
                    key,
                    server,
                    ids,
                    links: Linking::default(),
                    answers: plan.into(),
                    dry_run,
                };
                let imported = league.run(request).await?;
                context.show_imported(&imported, dry_run)?;
                imported.notes
            }
        };
        context.riot_notice();
        if notes.iter().any(Note::is_of_unfinished_fetch) {
            return Err(Failure::BadInput(say!(WORDS, context.lang, "unfinished")));
        }
        Ok(())
    }
}

fn table(fetched: &Fetched, lang: Lang) -> String {
    if fetched.players.is_empty() {
        return say!(WORDS, lang, "nobody-fetched");
    }
    let name = |tier: &Option<TierView>| tier.as_ref().map_or("-", |tier| tier.name(lang)).to_owned();
    let mut table = Table::new([Align::Left, Align::Left, Align::Left, Align::Left, Align::Right]);
    table.row(say!(WORDS, lang, "fetched-headings").split('|').map(str::trim));
    for own in &fetched.players {
        let tier = if own.tier == own.former_tier {
            name(&own.tier)
        } else {
            format!("{} → {}", name(&own.former_tier), name(&own.tier))
        };
        let (player, riot_id) = (own.player.name.clone(), own.riot_id.clone());
        table.row([player, riot_id, name(&own.solo_rank), tier, own.champions.to_string()]);
    }
    table.to_string()
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
