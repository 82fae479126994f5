//! Leagues, and their settings, seasons and access links.

use clap::{Subcommand, ValueEnum};
use evenmatch_app::{LeagueView, LinkView, NewLeague, Privilege, PublicUrl, SettingsChange, Source};
use evenmatch_balance::Rules;
use evenmatch_report::table::{Align, Table};
use itertools::Itertools;
use jiff::tz::TimeZone;

use super::{Context, Done, refusal, tell};
use crate::balance::rules;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Start a season with fresh standings, or list the seasons
    Season {
        /// The season's name
        name: Option<String>,
        /// When it begins, such as 2026-03-01 [default: now]
        #[arg(long, value_name = "DATE", requires = "name")]
        from: Option<String>,
        /// Remove this season instead. Its matches stay
        #[arg(long, requires = "name", conflicts_with = "from")]
        remove: bool,
    },
    /// Show or change the league's settings
    Settings {
        /// A new name for the league
        #[arg(long)]
        name: Option<String>,
        /// The rule set: a name or a TOML file
        #[arg(long, value_name = "NAME|FILE")]
        rules: Option<String>,
        /// Bring back the league's own rule set that another replaced
        #[arg(long, conflicts_with = "rules")]
        restore_rules: bool,
        /// Replace the league's own rule set without being asked
        #[arg(long, requires = "rules")]
        yes: bool,
        /// The rating system: auto, ladder, elo, glicko2 or weng-lin
        #[arg(long, value_name = "NAME")]
        system: Option<String>,
        /// A setting of the rating system, such as k=24
        #[arg(long, value_name = "NAME=VALUE")]
        set: Vec<String>,
        /// The tier points that a one-champion player loses, and a very versatile one gains
        #[arg(long, value_name = "POINTS")]
        champion_pool: Option<f64>,
        /// What a point of difference within a lane costs, beside a point between the totals
        #[arg(long, value_name = "WEIGHT")]
        lane_weight: Option<f64>,
    },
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
        public_url: Option<PublicUrl>,
        /// Make the link with this number stop working
        #[arg(long, value_name = "N", conflicts_with = "holder")]
        revoke: Option<u32>,
    },
    /// List the leagues in the database
    List,
    /// Create another league
    Create {
        /// Its name
        name: String,
        /// The rule set: a name or a TOML file [default: lol]
        #[arg(long, value_name = "NAME|FILE")]
        rules: Option<String>,
        /// The rating system [default: auto]
        #[arg(long, value_name = "NAME")]
        system: Option<String>,
    },
    /// Delete a league and all that is in it, for good
    Drop {
        /// Its name
        name: String,
        /// Confirm it
        #[arg(long)]
        yes: bool,
    },
    /// Create a simulated league to look around in
    Demo {
        /// Picks the players and their luck
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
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
        let (app, now) = (&context.app, context.now);
        let league = match self {
            Self::List => {
                let leagues = app.leagues().await?;
                return context
                    .show(&serde_json::json!({ "leagues": leagues }), || context.leagues(&leagues));
            }
            Self::Link { holder: Some(holder), label, public_url, .. } => {
                return context.mint_link(holder, label, public_url).await;
            }
            Self::Link { holder: None, revoke, .. } => return context.list_links(revoke).await,
            Self::Drop { name, yes } => {
                let league = app.choose_league(Some(&name), now).await?;
                if !yes {
                    return Err(refusal(tell!(context, "confirm-delete", name = league.name)));
                }
                app.delete_league(league.id).await?;
                return context.show(&league, || tell!(context, "deleted", name = &league.name));
            }
            Self::Demo { seed } => {
                let league = app.demo(context.lang, seed, now).await?;
                return context.show(&league, || tell!(context, "demo-ready", name = &league.name));
            }
            Self::Create { name, rules, system } => {
                app.create_league(&NewLeague { name, rules: context.rule_set(rules)?, system }, now).await?
            }
            Self::Season { name: None, .. } => context.league().await?,
            Self::Season { name: Some(name), remove: true, .. } => {
                app.remove_season(context.league().await?.id, &name).await?
            }
            Self::Season { name: Some(name), from, .. } => {
                let starts_at = from.map(|text| context.season_start(&text)).transpose()?.unwrap_or(now);
                app.start_season(context.league().await?.id, &name, starts_at).await?
            }
            Self::Settings { name, rules, restore_rules, yes, system, set, champion_pool, lane_weight } => {
                let before = context.league().await?;
                if rules.is_some() && before.own_rules.is_some() && !yes {
                    context.console.confirm(tell!(context, "replace-own-rules"))?;
                }
                let change = SettingsChange {
                    name,
                    rules: context.rule_set(rules)?,
                    restore_rules,
                    system,
                    rating_settings: set,
                    champion_pool,
                    lane_weight,
                };
                let after = app.change_settings(before.id, &change).await?;
                if after.former_rules.is_some() && after.former_rules != before.former_rules {
                    context.console.note(tell!(context, "own-rules-kept"));
                }
                after
            }
        };
        context.show(&league, || context.settings(&league))
    }
}

impl Context<'_> {
    /// A built-in rule set is kept by name, so that it improves with the program.
    fn rule_set(&self, choice: Option<String>) -> Done<Option<String>> {
        Ok(match choice {
            Some(file) if Rules::builtin_toml(&file).is_none() => Some(rules::source(&file, self.console)?),
            name => name,
        })
    }

    /// A sheet's days begin in UTC and other games' by the local clock, so a bare date begins with
    /// the earlier of the two.
    fn season_start(&self, text: &str) -> Done<jiff::Timestamp> {
        let local = self.read_time(text, TimeZone::system())?;
        Ok(if text.contains(':') { local } else { local.min(self.read_time(text, TimeZone::UTC)?) })
    }

    fn leagues(&self, leagues: &[LeagueView]) -> String {
        let mut table = self.table("leagues-headings", 3);
        leagues.iter().for_each(|league| table.row([&league.name, &league.rules, &league.system]));
        if leagues.is_empty() { tell!(self, "no-players") } else { table.to_string() }
    }

    fn settings(&self, league: &LeagueView) -> String {
        let rules = if league.own_rules.is_some() {
            tell!(self, "own-rules", name = &league.rules)
        } else {
            league.rules.clone()
        };
        let system = league.rating_settings.iter().map(|(name, value)| format!("{name}={value}")).join(", ");
        let mut table = Table::new([Align::Left; 2]);
        table.row([tell!(self, "setting-league"), league.name.clone()]);
        table.row([tell!(self, "setting-rules"), rules]);
        table.row([tell!(self, "setting-lane-weight"), league.lane_weight.to_string()]);
        table.row([tell!(self, "pool-points"), league.champion_pool.to_string()]);
        table.row([tell!(self, "setting-system"), format!("{} ({system})", league.system)]);
        for season in &league.seasons {
            table.row([
                tell!(self, "setting-season"),
                format!("{} ({} ~)", season.name, self.time(season.starts_at, Source::Entered)),
            ]);
        }
        table.to_string()
    }

    async fn mint_link(&self, holder: Holder, label: Option<String>, server: Option<PublicUrl>) -> Done {
        let privilege = match holder {
            Holder::Organiser => Privilege::Organiser,
            Holder::Member => Privilege::Member,
        };
        let league = self.league().await?.id;
        let minted = self.app.mint_link(league, privilege, &label.unwrap_or_default(), self.now).await?;
        let minted = minted.at(server.as_ref());
        self.console.note(tell!(self, "link-made", number = minted.link.number));
        self.show(&minted, || minted.url.as_ref().unwrap_or(&minted.token).clone())
    }

    async fn list_links(&self, revoke: Option<u32>) -> Done {
        let league = self.league().await?.id;
        if let Some(number) = revoke {
            self.app.revoke_link(league, number, self.now).await?;
        }
        let links = self.app.links(league).await?;
        self.show(&serde_json::json!({ "links": links }), || self.links(&links))
    }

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
