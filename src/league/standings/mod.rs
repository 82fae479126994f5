//! Standings and statistics.

mod table;

use clap::Subcommand;
use evenmatch_app::{
    Export, Line, NamedLine, Period, PlayerPage, ReadPlayer, ReadStandings, ReadStats, ShareStandings, Sheet,
    Source, period_name,
};
use evenmatch_balance::Rules;
use evenmatch_report::table::Table;
use itertools::Itertools;

use super::show::{percent, signed};
use super::{Context, Done, tell};
use crate::balance::flags::Format;

/// How many champions, other players and matches a player's text lists. The JSON has them all.
const LISTED: usize = 20;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Show the table: everyone's points, record and strength, best first
    Standings {
        /// A season's name, or all [default: the present season]
        #[arg(long)]
        season: Option<String>,
        /// Leave out those who are long absent. The others keep their places
        #[arg(long)]
        hide_absent: bool,
    },
    /// Show one player by role and champion, in lane, and with and against the others
    Player {
        /// Any of their names
        name: String,
        /// A season's name, or all [default: the present season]
        #[arg(long)]
        season: Option<String>,
    },
    /// Show statistics for every player, role and champion
    Stats {
        /// A season's name, or all [default: the present season]
        #[arg(long)]
        season: Option<String>,
    },
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let (Self::Standings { season, .. } | Self::Player { season, .. } | Self::Stats { season }) = &self;
        let period = Period { season: season.clone() };
        let league = context.league_to_read().await?;
        match self {
            Self::Stats { .. } if context.format == Format::Csv => context
                .console
                .print(league.run(Export { table: Some(Sheet::Stats), period: Some(period) }).await?),
            Self::Standings { hide_absent, .. } if context.format == Format::Chat => {
                context.console.print(league.run(ShareStandings { period, hide_absent }).await?.chat)
            }
            Self::Standings { hide_absent, .. } => {
                let mut standings = league.run(ReadStandings(period)).await?;
                if hide_absent {
                    standings.hide_absent();
                }
                match context.format {
                    Format::Csv => context.console.print(standings.csv()),
                    _ => context.show(&standings, || context.standings(&standings, &league.view)),
                }
            }
            Self::Player { name, .. } => {
                let page = league.run(ReadPlayer { player: name.as_str().into(), period }).await?;
                context.show(&page, || context.player_page(&page, &league.view.game))
            }
            Self::Stats { .. } => {
                let stats = league.run(ReadStats(period)).await?;
                context.show(&stats, || {
                    if stats.players.is_empty() {
                        return context.no_matches(stats.season.as_deref());
                    }
                    let players = stats.players.iter().map(|own| (own.name.clone(), &own.line)).collect();
                    let lines = context.lines(
                        &league.view.game,
                        [
                            players,
                            context.by_role(&stats.roles, &league.view.game),
                            context.by_champion(&stats.champions),
                        ],
                    );
                    format!("{}\n\n{lines}", period_name(stats.season.as_deref(), context.lang))
                })
            }
        }
    }
}

type Group<'a> = Vec<(String, &'a Line)>;

impl Context<'_> {
    fn player_page(&self, page: &PlayerPage, rules: &Rules) -> String {
        let mut parts = vec![self.player_card(&page.player, Some(&page.explanation), rules)];
        for former in &page.former_tiers {
            let tier = former
                .tier
                .as_ref()
                .map_or_else(|| tell!(self, "no-tier"), |tier| tier.name(self.lang).to_owned());
            let tier =
                if former.adjustment == 0.0 { tier } else { format!("{tier} {:+}", former.adjustment) };
            parts[0] +=
                &(tell!(self, "former-tier", tier, until = self.time(former.until, Source::Entered)) + "\n");
        }
        if page.overall.tally.matches == 0 {
            parts.extend(page.season.as_deref().map(|season| self.no_matches(Some(season))));
            return parts.join("\n");
        }
        parts.push(self.player_standing(page));
        parts.push(self.changes(page));
        let champions = self.by_champion(&page.champions[..page.champions.len().min(LISTED)]);
        parts.push(self.lines(
            rules,
            [vec![(tell!(self, "overall"), &page.overall)], self.by_role(&page.roles, rules), champions],
        ));
        let mut table = self.table("pairing-headings", 1);
        for own in page.pairings.iter().take(LISTED) {
            let cells =
                [&own.with, &own.against].map(|tally| [self.results(tally), percent(tally.win_rate())]);
            table.row([own.other.name.clone()].into_iter().chain(cells.concat()));
        }
        parts.push(table.to_string());
        parts.join("\n")
    }

    fn by_role<'a>(&self, lines: &'a [NamedLine], rules: &Rules) -> Group<'a> {
        lines.iter().map(|own| (self.role(rules, &own.name), &own.line)).collect()
    }

    fn by_champion<'a>(&self, lines: &'a [NamedLine]) -> Group<'a> {
        lines.iter().map(|own| (self.champion(&own.name), &own.line)).collect()
    }

    /// The groups in one table, with a gap between them, then their laning if any has some.
    fn lines(&self, rules: &Rules, groups: [Group; 3]) -> String {
        let columns =
            self.average_columns(&groups.iter().flatten().map(|(_, line)| *line).collect_vec(), rules);
        let headings = columns.iter().map(|column| &column.heading).collect_vec();
        let mut results = self.wider_table("result-headings", 1, &headings);
        fill(&mut results, &groups, |line| {
            let counts = [line.tally.matches.to_string(), self.results(&line.tally), percent(line.win_rate)];
            Some(counts.into_iter().chain(columns.iter().map(|column| column.cell(line))).collect())
        });
        if groups.iter().flatten().all(|(_, line)| line.at_10.is_none()) {
            return results.to_string();
        }
        let mut laning = self.table("laning-headings", 1);
        fill(&mut laning, &groups, |line| {
            let leads = [line.at_10, line.at_15].map(|at| {
                [
                    signed(at.map(|at| at.gold), 0),
                    signed(at.map(|at| at.xp), 0),
                    signed(at.map(|at| at.cs), 1),
                ]
            });
            Some([line.at_10?.matches.to_string()].into_iter().chain(leads.concat()).collect())
        });
        format!("{results}\n{laning}")
    }
}

fn fill(table: &mut Table, groups: &[Group], cells: impl Fn(&Line) -> Option<Vec<String>>) {
    let rows = |group: &Group| {
        group
            .iter()
            .filter_map(|(name, line)| Some([vec![name.clone()], cells(line)?].concat()))
            .collect_vec()
    };
    let groups = groups.iter().map(rows).filter(|rows| !rows.is_empty());
    Itertools::intersperse(groups, vec![Vec::new()]).flatten().for_each(|row| table.row(row));
}
