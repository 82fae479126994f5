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
    StandingView, StandingsView, blocking, timestamp,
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
                let stats = ReadStats(period).run(league).await?;
                let season = stats.season.as_deref().unwrap_or(ALL_TIME);
                let groups =
                    [("player", stats.players), ("role", stats.roles), ("champion", stats.champions)];
                let rows = groups
                    .into_iter()
                    .flat_map(|(by, lines)| lines.into_iter().map(move |line| stats_row(by, line, season)));
                Ok(safe::csv(&STATS_HEADER, rows))
            }
        }
    }
}

async fn matches_csv(league: League, period: &Period) -> Result<String> {
    let mut session = league.read().await?;
    let season = period.index(&session)?;
    let records = session.counted(season).await?;
    let written = session.compute(records, |records, settings, yardstick| {
        let is_dated = records.iter().any(|record| !record.game.undated);
        let has_scores =
            records.iter().flat_map(|record| &record.game.teams).any(|team| team.score.is_some());
        let has_seasons = !settings.seasons.is_empty();
        let name = |id| yardstick.roster.label(id);
        let rows = records.iter().flat_map(|Record { number, game, .. }| {
            let date = if is_dated { timestamp(game.played_at).to_string() } else { String::new() };
            let seats = game
                .teams
                .iter()
                .enumerate()
                .flat_map(|(side, team)| team.seats.iter().map(move |seat| (side, team, seat)));
            let season = settings.season_name(settings.season_at(game.played_at)).unwrap_or_default();
            seats.map(move |(side, team, seat)| {
                let Performance { champion, kills, deaths, assists, cs, gold, damage, vision, .. } =
                    seat.performance.as_deref().cloned().unwrap_or_default();
                let words = [date.clone(), side_label(game, side), name(seat.player)].map(Cell::from);
                let pick = [seat.role.clone(), champion].map(|word| word.unwrap_or_default().into());
                let figures = [kills, deaths, assists, cs, gold, damage, vision].map(figure);
                [figure(Some(*number))]
                    .into_iter()
                    .chain(words)
                    .chain([figure(Some(team.rank))])
                    .chain(pick)
                    .chain(figures)
                    .chain(has_scores.then(|| figure(team.score)))
                    .chain(has_seasons.then(|| season.as_str().into()))
            })
        });
        let header = [
            "match", "date", "team", "player", "rank", "role", "champion", "kills", "deaths", "assists",
            "cs", "gold", "damage", "vision",
        ];
        // A reader trusts a rank over a score, so a winner on equal scores stays the winner.
        let more = [has_scores.then_some("score"), has_seasons.then_some("season")];
        safe::csv(&header.into_iter().chain(more.into_iter().flatten()).collect_vec(), rows)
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

fn stats_row(by: &str, NamedLine { name, line }: NamedLine, season: &str) -> Vec<Cell> {
    let Line { tally, .. } = line;
    let results = [Some(tally.matches.into()), Some(tally.wins.into()), line.win_rate];
    let totals = [line.kills, line.deaths, line.assists]
        .map(|total| (line.scored_matches > 0).then_some(total as f64));
    let averages = [line.kda, line.cs, line.gold, line.damage, line.vision];
    let leads =
        [line.at_10, line.at_15].map(|at| [at.map(|at| at.gold), at.map(|at| at.xp), at.map(|at| at.cs)]);
    let figures = results.into_iter().chain(totals).chain(averages).chain(leads.concat());
    [by.into(), name.into()].into_iter().chain(figures.map(figure)).chain([season.into()]).collect_vec()
}
