//! Exporting one league: whole, or as tables for a spreadsheet.

use evenmatch_league::{Game, Line, Performance, Record};
use evenmatch_report::safe::{self, Cell};
use evenmatch_store::export;
use evenmatch_words::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::leagues::ALL_TIME;
use crate::{
    League, LeagueOperation, ListPlayers, NamedLine, Period, Privilege, ReadStandings, ReadStats,
    StandingView, blocking, timestamp,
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
        let period = self.period.unwrap_or_else(|| Period { season: Some(ALL_TIME.to_owned()) });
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
            Sheet::Standings => {
                let header = [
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
                ];
                Ok(safe::csv(
                    &header,
                    ReadStandings(period).run(league).await?.players.into_iter().map(standing_row),
                ))
            }
            Sheet::Stats => {
                let stats = ReadStats(period).run(league).await?;
                let groups =
                    [("player", stats.players), ("role", stats.roles), ("champion", stats.champions)];
                let rows = groups
                    .into_iter()
                    .flat_map(|(by, lines)| lines.into_iter().map(move |line| stats_row(by, line)));
                Ok(safe::csv(&STATS_HEADER, rows))
            }
        }
    }
}

async fn matches_csv(league: League, period: &Period) -> Result<String> {
    let mut session = league.read().await?;
    let season = period.index(session.settings())?;
    let records = session.counted(season).await?;
    let written = session.compute(records, |records, _, yardstick| {
        let is_dated = records.iter().any(|record| !record.game.undated);
        let name = |id| yardstick.roster.label(id);
        let rows = records.iter().flat_map(|Record { number, game, .. }| {
            let date = if is_dated { timestamp(game.played_at).to_string() } else { String::new() };
            let seats = game
                .teams
                .iter()
                .enumerate()
                .flat_map(|(side, team)| team.seats.iter().map(move |seat| (side, team.rank, seat)));
            seats.map(move |(side, rank, seat)| {
                let Performance { champion, kills, deaths, assists, cs, gold, damage, vision, .. } =
                    seat.performance.as_deref().cloned().unwrap_or_default();
                let words = [date.clone(), side_label(game, side), name(seat.player)].map(Cell::from);
                let pick = [seat.role.clone(), champion].map(|word| word.unwrap_or_default().into());
                let figures = [kills, deaths, assists, cs, gold, damage, vision].map(figure);
                [figure(Some(*number))]
                    .into_iter()
                    .chain(words)
                    .chain([figure(Some(rank))])
                    .chain(pick)
                    .chain(figures)
            })
        });
        let header = [
            "match", "date", "team", "player", "rank", "role", "champion", "kills", "deaths", "assists",
            "cs", "gold", "damage", "vision",
        ];
        safe::csv(&header, rows)
    });
    drop(session);
    Ok(written.await.1)
}

/// A reader takes blue for a side that may have an advantage, and a number for a mere label.
fn side_label(game: &Game, side: usize) -> String {
    match game.first_side.filter(|_| game.teams.len() == 2) {
        Some(first) => if side == first { "blue" } else { "red" }.to_owned(),
        None => (side + 1).to_string(),
    }
}

fn standing_row(line: StandingView) -> Vec<Cell> {
    let StandingView { tally, .. } = line;
    let place = line.place.map_or_else(|| "".into(), Cell::from);
    let counts = [tally.matches, tally.wins, tally.draws, tally.losses].map(|count| figure(Some(count)));
    let tier = line.tier.map(|tier| tier.en).unwrap_or_default();
    let head = [place, line.name.into(), line.rating.into(), figure(line.uncertainty)];
    head.into_iter()
        .chain(counts)
        .chain([figure(Some(tally.streak)), tier.into(), line.strength.into()])
        .collect()
}

const STATS_HEADER: [&str; 19] = [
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
];

fn stats_row(by: &str, NamedLine { name, line }: NamedLine) -> Vec<Cell> {
    let Line { tally, .. } = line;
    let results = [Some(tally.matches.into()), Some(tally.wins.into()), line.win_rate];
    let totals = [line.kills, line.deaths, line.assists]
        .map(|total| (line.scored_matches > 0).then_some(total as f64));
    let averages = [line.kda, line.cs, line.gold, line.damage, line.vision];
    let leads =
        [line.at_10, line.at_15].map(|at| [at.map(|at| at.gold), at.map(|at| at.xp), at.map(|at| at.cs)]);
    let figures = results.into_iter().chain(totals).chain(averages).chain(leads.concat());
    [by.into(), name.into()].into_iter().chain(figures.map(figure)).collect_vec()
}
