//! Exporting one league: whole, or as tables for a spreadsheet.

mod matches;

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::matches::marked_header;
use evenmatch_import::statistics::StatisticId;
use evenmatch_league::Line;
use evenmatch_ops::names::other_statistics;
use evenmatch_report::safe::{self, Cell};
use evenmatch_store::export;
use evenmatch_words::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::leagues::ALL_TIME;
use crate::{
    League, LeagueOperation, ListPlayers, NamedLine, Period, Privilege, ReadStandings, ReadStats,
    StandingView, StandingsView, StatsView, blocking,
};

/// A table that a league can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sheet {
    /// A row for each player of each match that counts. `evenmatch rate` reads it.
    Matches,
    /// A row for each player. `evenmatch balance` reads it.
    Players,
    /// The standings.
    Standings,
    /// Statistics by player, by role and by champion.
    Stats,
}

/// Whether a file is the standings or the statistics, as they are exported.
pub(crate) fn is_table_of_figures(bytes: &[u8]) -> bool {
    let start = evenmatch_import::file::decode(&bytes[..bytes.len().min(512)]);
    // Later versions add columns only at the end.
    [&STANDINGS_HEADER[..8], &STATS_HEADER[..8]].iter().any(|header| start.starts_with(&header.join(",")))
}

/// Empty for a figure that is absent.
fn figure(value: Option<impl Into<f64>>) -> Cell {
    value.map_or_else(|| "".into(), |value| value.into().into())
}

/// Writes the league as JSON, or one table as CSV that Korean Excel opens correctly.
#[derive(Default)]
pub struct Export {
    /// The table. By default the whole league comes as JSON.
    pub table: Option<Sheet>,
    /// Which matches the table is of. By default all of them.
    pub period: Option<Period>,
}

impl LeagueOperation for Export {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = String;

    async fn run(self, league: League) -> Result<String> {
        let Some(sheet) = self.table else {
            let archive = league.read_bare().await?.archive().await?;
            return Ok(blocking(move || export::write(vec![archive])).await);
        };
        let period = self.period.unwrap_or_else(Period::all_time);
        match sheet {
            Sheet::Matches => matches_csv(league, &period).await,
            Sheet::Players => {
                let rows = ListPlayers.run(league).await?.into_iter().map(|player| {
                    let tier = player.tier.map(|tier| tier.en).unwrap_or_default();
                    [player.name, tier, player.main_roles.join(" "), player.other_roles.join(" ")]
                        .map(Cell::from)
                });
                Ok(safe::csv(&["name", "tier", "main role", "other roles"], rows))
            }
            Sheet::Standings => Ok(ReadStandings(period).run(league).await?.csv()),
            Sheet::Stats => {
                let rules = league.rules().await?;
                Ok(stats_csv(&ReadStats(period).run(league).await?, &rules))
            }
        }
    }
}

async fn matches_csv(league: League, period: &Period) -> Result<String> {
    let mut session = league.read().await?;
    let season = period.index(&session)?;
    let records = session.counted(season).await?;
    let rules = Arc::clone(session.rules());
    let roster = session.people.shared_roster();
    let written = session
        .compute(records, move |records, settings, _| matches::csv(records, settings, &rules, &roster));
    drop(session);
    Ok(written.await.1)
}

/// Beside a place and a name, a column called `season` would make a reader take the table for one match.
const PERIOD: &str = "period";

const STANDINGS_HEADER: [&str; 19] = [
    "place",
    "name",
    "rating",
    "uncertainty",
    "matches",
    "wins",
    "draws",
    "losses",
    "streak",
    "tier",
    "strength",
    "points",
    "ranking",
    "ranked",
    "games_needed",
    "score_difference",
    "last_played",
    "absent",
    PERIOD,
];

impl StandingsView {
    /// The table for a spreadsheet.
    pub fn csv(&self) -> String {
        safe::csv(&STANDINGS_HEADER, self.players.iter().map(|line| self.csv_row(line)))
    }

    fn csv_row(&self, line: &StandingView) -> Vec<Cell> {
        let tally = line.tally;
        let place = line.place.map_or_else(|| "".into(), Cell::from);
        let counts = [tally.matches, tally.wins, tally.draws, tally.losses].map(|count| figure(Some(count)));
        let tier = line.tier.as_ref().map_or("", |tier| &tier.en);
        let head = [place, line.name.as_str().into(), line.rating.into(), figure(line.uncertainty)];
        let in_table = [
            (line.points as f64).into(),
            // A spreadsheet would take `3-1-0` for a date.
            self.ranking.id().replace('-', "_").into(),
            line.ranked.to_string().into(),
            figure(Some(line.games_needed)),
            figure(line.score_difference),
            line.last_played.map(|time| time.to_string()).unwrap_or_default().into(),
            line.absent.to_string().into(),
            self.season.as_deref().unwrap_or(ALL_TIME).into(),
        ];
        head.into_iter()
            .chain(counts)
            .chain([figure(Some(tally.streak)), tier.into(), line.strength.into()])
            .chain(in_table)
            .collect()
    }
}

const STATS_HEADER: [&str; 20] = [
    "by",
    "name",
    "matches",
    "wins",
    "win_rate",
    "kills",
    "deaths",
    "assists",
    "kda",
    "cs",
    "gold",
    "damage",
    "vision",
    "gold_lead_10",
    "xp_lead_10",
    "cs_lead_10",
    "gold_lead_15",
    "xp_lead_15",
    "cs_lead_15",
    PERIOD,
];

/// After the fixed columns comes the average of each other statistic.
fn stats_csv(stats: &StatsView, rules: &Rules) -> String {
    let season = stats.season.as_deref().unwrap_or(ALL_TIME);
    let groups = [("player", &stats.players), ("role", &stats.roles), ("champion", &stats.champions)];
    let lines = || groups.into_iter().flat_map(|(by, lines)| lines.iter().map(move |line| (by, line)));
    let names = lines().flat_map(|(_, named)| named.line.averages.keys().map(String::as_str));
    let others = other_statistics(rules, names.filter(|name| !StatisticId::is_usual(name)));
    let header = |&name: &&str| {
        let is_plain = name.starts_with(char::is_alphanumeric) && !STATS_HEADER.contains(&name);
        if is_plain { name.to_owned() } else { marked_header(name) }
    };
    let headers = others.iter().map(header).collect_vec();
    let rows = lines().map(|(by, named)| {
        let averages = others.iter().map(|&name| figure(named.line.averages.get(name).copied()));
        stats_row(by, named, season).into_iter().chain(averages)
    });
    safe::csv(&STATS_HEADER.into_iter().chain(headers.iter().map(String::as_str)).collect_vec(), rows)
}

fn stats_row(by: &str, NamedLine { name, line }: &NamedLine, season: &str) -> Vec<Cell> {
    let Line { tally, .. } = line;
    let results = [Some(tally.matches.into()), Some(tally.wins.into()), line.win_rate];
    let totals = [line.kills, line.deaths, line.assists]
        .map(|total| (line.scored_matches > 0).then_some(total as f64));
    let averages = [line.kda, line.cs, line.gold, line.damage, line.vision];
    let leads =
        [line.at_10, line.at_15].map(|at| [at.map(|at| at.gold), at.map(|at| at.xp), at.map(|at| at.cs)]);
    let figures = results.into_iter().chain(totals).chain(averages).chain(leads.concat());
    [by.into(), name.as_str().into()]
        .into_iter()
        .chain(figures.map(figure))
        .chain([season.into()])
        .collect_vec()
}
