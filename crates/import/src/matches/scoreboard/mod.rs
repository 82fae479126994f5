//! The columns that say what a player picked and did, and how long the game took.

mod figure;
mod length;
mod unused;

use itertools::Itertools;

use self::figure::Notation;
pub use self::figure::figure;
use self::length::Length;
pub(super) use self::unused::Unused;
use super::collect::Collector;
use super::columns::Columns;
use super::header::Field;
use super::{Note, Problem, result};
use crate::file::Row;
use crate::name::MAX_NAME_CHARS;
use crate::statistics::{MAX_FIGURE, StatisticId, count};

/// Of the usual statistics, these run into thousands, and some games give them with fractions.
const AMOUNTS: [StatisticId; 2] = [StatisticId::Usual("gold"), StatisticId::Usual("damage")];
const KDA: [&str; 3] = ["kills", "deaths", "assists"];

/// What a player picked and did in one match. What the file leaves blank is absent.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// Their champion, hero or agent.
    pub champion: Option<String>,
    /// Each statistic once. The usual ones are whole numbers from zero up.
    pub figures: Vec<(StatisticId, f64)>,
}

impl Stats {
    /// From a champion's cell and one such as `3/1/7`.
    pub(super) fn of(champion: &str, kda: (&str, &str)) -> Result<Self, Problem> {
        let mut stats = Self::default();
        if champion.chars().count() > MAX_NAME_CHARS {
            return Err(Problem::LongChampion { limit: MAX_NAME_CHARS });
        }
        stats.champion = Some(champion).filter(|text| !result::is_blank(text)).map(str::to_owned);
        let (header, text) = kda;
        if !result::is_blank(text) {
            let counts = figure::kda(text)
                .ok_or_else(|| Problem::BadKda { header: header.to_owned(), text: text.to_owned() })?;
            let figures = KDA.into_iter().zip(counts);
            stats
                .figures
                .extend(figures.filter_map(|(id, count)| Some((StatisticId::Usual(id), count?.into()))));
        }
        Ok(stats)
    }

    /// The figure of the statistic with this id.
    pub fn get(&self, id: &str) -> Option<f64> {
        self.figures.iter().find(|(own, _)| own.as_str() == id).map(|(_, figure)| *figure)
    }

    pub(super) fn unless_empty(self) -> Option<Box<Self>> {
        (self != Self::default()).then(|| Box::new(self))
    }
}

/// Whether a column has cells such as `3/1/7`, and not the ratio that goes by the same name.
pub(super) fn holds_kda(columns: &Columns, column: usize) -> bool {
    columns.values(column).any(figure::is_triple) || columns.values(column).next().is_none()
}

/// Where a table with a row for each player has their lines.
#[derive(Default)]
pub(super) struct Scoreboard {
    champion: Option<usize>,
    kda: Option<usize>,
    statistics: Vec<StatisticColumn>,
    length: Option<Length>,
}

struct StatisticColumn {
    column: usize,
    id: StatisticId,
    notation: Notation,
    /// A workbook holds a cell that shows 27% as 0.27.
    has_shares: bool,
}

impl Scoreboard {
    pub(super) fn find(columns: &Columns) -> Self {
        let kda = columns.candidates(Field::Kda).find(|&column| holds_kda(columns, column));
        let named = columns.all.iter().enumerate().filter_map(|(index, column)| {
            let (id, trust) = column.statistic.as_ref()?;
            Some(((*trust, columns.values(index).next().is_none()), index, id))
        });
        // A rule set may declare the ratio under the name of the three counts.
        let named =
            named.filter(|(_, index, _)| Some(*index) != kda || columns.values(*index).next().is_none());
        let chosen = named.sorted_by_key(|(merit, ..)| *merit).unique_by(|(.., id)| *id).collect_vec();
        let notation = |column, points_may_group| Notation::of(columns.values(column), points_may_group);
        // Gold of `12.345` shows how the whole table writes its thousands.
        let points_group =
            chosen.iter().any(|&(_, column, id)| AMOUNTS.contains(id) && notation(column, true).point_groups);
        let statistics = chosen.into_iter().map(|(_, column, id)| {
            let may_group = points_group && (AMOUNTS.contains(id) || matches!(id, StatisticId::Other(_)));
            let is_a_share = |text: &str| text.parse::<f64>().is_ok_and(|share| (0.0..=1.0).contains(&share));
            let has_shares = matches!(id, StatisticId::Other(_))
                && columns.all[column].header.contains('%')
                && columns.values(column).all(is_a_share)
                && columns.values(column).any(|text| text.contains('.'));
            StatisticColumn { column, id: id.clone(), notation: notation(column, may_group), has_shares }
        });
        let statistics = statistics.sorted_by_key(|statistic| statistic.column).collect_vec();
        let kda = kda.filter(|&kda| statistics.iter().all(|statistic| statistic.column != kda));
        Self { champion: columns.find(Field::Champion), kda, statistics, length: Length::find(columns) }
    }

    /// Every column that it reads.
    pub(super) fn columns(&self) -> impl Iterator<Item = usize> {
        let others = [self.champion, self.kda, self.length.as_ref().map(|length| length.column)];
        self.statistics.iter().map(|statistic| statistic.column).chain(others.into_iter().flatten())
    }

    /// What it assumes of whole columns.
    pub(super) fn notes(&self, columns: &Columns) -> impl Iterator<Item = Note> {
        let grouped = self.statistics.iter().filter(|statistic| statistic.notation.point_groups);
        let headers = grouped.map(|statistic| columns.all[statistic.column].header.clone()).collect_vec();
        let points = (!headers.is_empty()).then_some(Note::PointsAsThousands { headers });
        let shares = self.statistics.iter().filter(|statistic| statistic.has_shares);
        let headers = shares.map(|statistic| columns.all[statistic.column].header.clone()).collect_vec();
        let shares = (!headers.is_empty()).then_some(Note::SharesAsPercent { headers });
        points.into_iter().chain(shares).chain(self.length.as_ref().and_then(|length| length.note.clone()))
    }

    /// One player's line, if the row has any of it.
    pub(super) fn line(
        &self,
        columns: &Columns,
        row: &Row,
        collector: &mut Collector<'_>,
    ) -> Result<Option<Box<Stats>>, Problem> {
        let champion = self.champion.map_or("", |column| row.cell(column));
        let mut stats = Stats::of(champion, columns.headed_cell(row, self.kda))?;
        for statistic in &self.statistics {
            let (header, text) = columns.headed_cell(row, Some(statistic.column));
            if result::is_blank(text) {
                continue;
            }
            let mut figure = statistic.read(header, text)?;
            if AMOUNTS.contains(&statistic.id) && figure.fract() != 0.0 {
                collector.note(Note::Rounded { count: 1, line: row.line, text: text.to_owned() });
                figure = figure.round();
            }
            match stats.figures.iter().find(|(id, _)| *id == statistic.id) {
                None => stats.figures.push((statistic.id.clone(), figure)),
                Some((_, in_kda)) if *in_kda == figure => {}
                Some(_) => {
                    return Err(Problem::AgainstKda { header: header.to_owned(), text: text.to_owned() });
                }
            }
        }
        Ok(stats.unless_empty())
    }

    /// The game's length in seconds, if the row gives it.
    pub(super) fn length(&self, row: &Row) -> Result<Option<u32>, Problem> {
        self.length.as_ref().map_or(Ok(None), |length| length.read(row.cell(length.column)))
    }

    /// For a table with a row per game, which has no more of a scoreboard than the length.
    pub(super) fn of_games(columns: &Columns) -> Self {
        Self { length: Length::find(columns).filter(|length| length.is_sound(columns)), ..Self::default() }
    }
}

impl StatisticColumn {
    fn read(&self, header: &str, text: &str) -> Result<f64, Problem> {
        let in_percent = |share: f64| if self.has_shares { (share * 1e8).round() / 1e6 } else { share };
        let figure = self.notation.read(text).map(in_percent);
        if let StatisticId::Other(_) = self.id {
            // A time, such as that spent on the objective, counts in seconds.
            let time = || length::spelled_out(text).filter(|&time| text.contains(':') && time <= MAX_FIGURE);
            return figure
                .or_else(time)
                .ok_or_else(|| Problem::BadFigure { header: header.into(), text: text.into() });
        }
        let is_count =
            |&figure: &f64| count(if AMOUNTS.contains(&self.id) { figure.round() } else { figure }).is_some();
        // A share of the team's damage is not the damage.
        let figure = figure.filter(is_count).filter(|_| !text.ends_with('%'));
        figure.ok_or_else(|| Problem::BadCount { header: header.into(), text: text.into() })
    }
}
