//! Which statistics a table has columns for. One that nobody has a figure of gets none.

use evenmatch_app::{Line, Performance};
use evenmatch_balance::Rules;
use evenmatch_ops::names::{statistic_name, statistics_in_order};
use itertools::Itertools;

use super::show::figure;
use super::{Context, tell};

const KDA: [&str; 3] = ["kills", "deaths", "assists"];
/// An average from this size up needs no decimals.
const LARGE: f64 = 100.0;

/// A heading, and what stands under it for a row.
pub(super) struct Column<'a, Row> {
    pub(super) heading: String,
    cell: Box<dyn Fn(&Row) -> String + 'a>,
}

impl<'a, Row> Column<'a, Row> {
    fn new(heading: String, cell: impl Fn(&Row) -> String + 'a) -> Self {
        Self { heading, cell: Box::new(cell) }
    }

    pub(super) fn cell(&self, row: &Row) -> String {
        (self.cell)(row)
    }
}

impl Context<'_> {
    /// For the lines of one match.
    pub(super) fn scoreboard_columns<'a>(
        &self,
        lines: &[&'a Performance],
        rules: &'a Rules,
    ) -> Vec<Column<'a, Performance>> {
        let mut ids =
            statistics_in_order(rules, lines.iter().flat_map(|line| line.figures()).map(|(id, _)| id));
        let mut columns = Vec::new();
        if KDA[..2].iter().all(|id| ids.contains(id)) {
            ids.retain(|id| !KDA.contains(id));
            columns.push(Column::new("K/D/A".to_owned(), |line: &Performance| {
                [line.kills, line.deaths, line.assists].map(|count| figure(count.map(f64::from), 0)).join("/")
            }));
        }
        columns.extend(ids.into_iter().map(|id| {
            Column::new(statistic_name(rules, id, self.lang), move |line: &Performance| {
                let own = line.figures().find(|(own, _)| *own == id);
                own.map_or_else(|| figure(None, 0), |(_, figure)| figure.to_string())
            })
        }));
        columns
    }

    /// For the averages of players, roles or champions.
    pub(super) fn average_columns<'a>(&self, lines: &[&'a Line], rules: &'a Rules) -> Vec<Column<'a, Line>> {
        let mut ids = statistics_in_order(
            rules,
            lines.iter().flat_map(|line| line.averages.keys()).map(String::as_str),
        );
        let mut columns = Vec::new();
        if KDA[..2].iter().all(|id| ids.contains(id)) {
            ids.retain(|id| !KDA.contains(id));
            columns.push(Column::new("KDA".to_owned(), |line: &Line| figure(line.kda, 2)));
        }
        for id in ids {
            let averages = lines.iter().filter_map(|line| line.averages.get(id)).collect_vec();
            let is_large =
                ["cs", "vision"].contains(&id) || averages.iter().any(|average| average.abs() >= LARGE);
            let cell =
                move |line: &Line| figure(line.averages.get(id).copied(), if is_large { 0 } else { 2 });
            columns.push(Column::new(statistic_name(rules, id, self.lang), cell));
            if id == "cs" && lines.iter().any(|line| line.cs_per_minute.is_some()) {
                columns.push(Column::new(tell!(self, "cs-a-minute"), |line: &Line| {
                    figure(line.cs_per_minute, 1)
                }));
            }
        }
        columns
    }
}
