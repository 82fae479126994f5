//! Leagues, and their settings and seasons.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, Subcommand};
use evenmatch_app::{
    BalanceRequest, DeleteLeague, Demo, LeagueView, ListLeagues, NewLeague, NewSeason, Ranking, RemoveSeason,
    SettingsChange, Source,
};
use evenmatch_import::roster;
use evenmatch_report::table::{Align, Table};
use itertools::Itertools;
use jiff::tz::TimeZone;

use super::{Context, Done, refusal, tell};
use crate::arguments;
use crate::balance::flags::Format;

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
        #[command(flatten)]
        table: TableFlags,
        /// The tier points that a one-champion player loses, and a very versatile one gains
        #[arg(long, value_name = "POINTS")]
        champion_pool: Option<f64>,
        /// Whether strengths learn from scoreboards, which are kept either way
        #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        scoreboards: Option<bool>,
        /// What a point of difference within a lane costs, beside a point between the totals
        #[arg(long, value_name = "WEIGHT")]
        lane_weight: Option<f64>,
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
        #[command(flatten)]
        table: TableFlags,
        /// Start with these players, here tonight and split into teams
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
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
        /// Picks the players and their luck [default: 1]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
}

#[derive(Args)]
pub(super) struct TableFlags {
    /// What the table ranks by. A new league's ranks by points
    #[arg(long, value_parser = arguments::one_of::<Ranking, _>(["points", "rating", "wins", "3-1-0"]), ignore_case = true)]
    ranking: Option<Ranking>,
    /// The games that a player needs to be ranked. A new league asks for 5
    #[arg(long, value_name = "N")]
    min_games: Option<u32>,
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let league = match self {
            Self::List => {
                let leagues = context
                    .run(ListLeagues)
                    .await?
                    .leagues
                    .into_iter()
                    .map(|(league, _)| league)
                    .collect_vec();
                return context
                    .show(&serde_json::json!({ "leagues": leagues }), || context.leagues(&leagues));
            }
            Self::Drop { name, yes } => {
                let league = context.league_called(Some(name)).await?;
                if !yes {
                    return Err(refusal(tell!(context, "confirm-delete", name = league.view.name)));
                }
                league.run(DeleteLeague).await?;
                return context.show(&league.view, || tell!(context, "deleted", name = &league.view.name));
            }
            Self::Demo { seed } => {
                let league = context.run(Demo { seed, reuse: true }).await?.league;
                return context.show(&league, || tell!(context, "demo-ready", name = &league.name));
            }
            Self::Create { name, rules, system, table, from } => {
                let roster = from.map(|path| context.console.read(&path, roster::MAX_BYTES)).transpose()?;
                let new = NewLeague {
                    name,
                    exact_name: true,
                    rules: arguments::rules(rules.as_deref(), context.console)?,
                    system,
                    ranking: table.ranking,
                    min_games: table.min_games,
                    evening: roster
                        .map(|roster| BalanceRequest { roster: Some(roster), ..BalanceRequest::default() }),
                };
                let created = context.run(new).await;
                context.watch.finish(context.console);
                let created = created?;
                context.tell_if_not_usual(&created.0.league).await;
                match created {
                    (_, Some(offered)) if context.format == Format::Text => {
                        return context.show_teams(&offered);
                    }
                    (created, _) => {
                        for note in created.evening.iter().flat_map(|evening| &evening.notes) {
                            context.console.note(note);
                        }
                        created.league
                    }
                }
            }
            Self::Season { name: None, .. } => context.league().await?.view,
            Self::Season { name: Some(name), remove: true, .. } => {
                context.league().await?.run(RemoveSeason { name }).await?
            }
            Self::Season { name: Some(name), from, .. } => {
                let starts_at = from.map(|text| context.season_start(&text)).transpose()?;
                context.league().await?.run(NewSeason { name, starts_at }).await?
            }
            Self::Settings {
                name,
                rules,
                restore_rules,
                yes,
                system,
                set,
                table,
                champion_pool,
                scoreboards,
                lane_weight,
            } => {
                let league = context.league().await?;
                if rules.is_some() && league.view.own_rules.is_some() && !yes {
                    context.console.confirm(tell!(context, "replace-own-rules"))?;
                }
                let change = SettingsChange {
                    name,
                    rules: arguments::rules(rules.as_deref(), context.console)?,
                    restore_rules,
                    system,
                    rating_settings: set,
                    ranking: table.ranking,
                    min_games: table.min_games,
                    champion_pool,
                    scoreboards,
                    lane_weight,
                };
                let after = league.run(change).await?;
                if after.former_rules.is_some() && after.former_rules != league.view.former_rules {
                    context.console.note(tell!(context, "own-rules-kept"));
                }
                after
            }
        };
        context.show(&league, || context.settings(&league))
    }
}

impl Context<'_> {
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
        let scoreboards = tell!(self, if league.scoreboards { "setting-on" } else { "setting-off" });
        table.row([tell!(self, "setting-scoreboards"), scoreboards]);
        table.row([tell!(self, "setting-system"), format!("{} ({system})", league.system)]);
        table.row([tell!(self, "setting-ranking"), league.ranking.id().to_owned()]);
        table.row([tell!(self, "setting-min-games"), league.min_games.unwrap_or(0).to_string()]);
        for season in &league.seasons {
            table.row([
                tell!(self, "setting-season"),
                format!("{} ({} ~)", season.name, self.time(season.starts_at, Source::Entered)),
            ]);
        }
        table.to_string()
    }
}
