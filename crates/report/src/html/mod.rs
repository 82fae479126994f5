//! A report as one HTML file that needs no other: headings, paragraphs, tables and charts.

use std::fmt;

use askama::Template;

use evenmatch_words::Lang;

use crate::chart::{Chart, Heat, Tiles};
use crate::table::{Align, Table};

/// A report. It displays as a whole page, with all of its text escaped.
#[derive(Clone, Debug)]
pub struct Report {
    lang: Lang,
    title: String,
    blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
enum Block {
    Heading(String),
    Paragraph(String),
    Lead(Vec<String>),
    Note(String),
    List(Vec<String>),
    Code(String),
    Grid(Grid),
    Chart(Chart),
    Heat(Heat),
    Tiles(Tiles),
}

/// A table with a header, for a report or a terminal. It displays as plain text.
#[derive(Clone, Debug)]
pub struct Grid {
    columns: Vec<(String, Align)>,
    rows: Vec<Vec<String>>,
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Report,
}

#[derive(Template)]
#[template(path = "blocks.html")]
struct Body<'a> {
    report: &'a Report,
}

impl Report {
    /// A report with nothing but its title.
    pub fn new(lang: Lang, title: impl Into<String>) -> Self {
        Self { lang, title: title.into(), blocks: Vec::new() }
    }

    /// Starts a section.
    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.add(Block::Heading(text.into()))
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: impl Into<String>) -> &mut Self {
        self.add(Block::Paragraph(text.into()))
    }

    /// Adds the sentences that a reader should see first.
    pub(crate) fn lead(&mut self, sentences: impl IntoIterator<Item = String>) -> &mut Self {
        self.add(Block::Lead(Vec::from_iter(sentences)))
    }

    /// Adds small print.
    pub(crate) fn note(&mut self, text: String) -> &mut Self {
        self.add(Block::Note(text))
    }

    pub(crate) fn list(&mut self, items: impl IntoIterator<Item = String>) -> &mut Self {
        self.add(Block::List(Vec::from_iter(items)))
    }

    /// Adds text that keeps its lines and spaces.
    pub(crate) fn code(&mut self, text: String) -> &mut Self {
        self.add(Block::Code(text))
    }

    /// Adds a table.
    pub fn table(&mut self, grid: Grid) -> &mut Self {
        self.add(Block::Grid(grid))
    }

    /// Adds a chart.
    pub fn chart(&mut self, chart: Chart) -> &mut Self {
        self.add(Block::Chart(chart))
    }

    pub(crate) fn heat(&mut self, heat: Heat) -> &mut Self {
        self.add(Block::Heat(heat))
    }

    pub(crate) fn tiles(&mut self, tiles: Tiles) -> &mut Self {
        self.add(Block::Tiles(tiles))
    }

    /// What stands below the title, to be placed in another page. It has no style or script.
    pub fn body(&self) -> String {
        Body { report: self }.to_string()
    }

    fn add(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Page { report: self }.fmt(f)
    }
}

impl Grid {
    /// A table of these headers and rows. A column that is empty in every row is left out.
    pub fn new(
        columns: impl IntoIterator<Item = (String, Align)>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    ) -> Self {
        let mut rows: Vec<Vec<String>> = rows.into_iter().map(Vec::from_iter).collect();
        let is_filled =
            |index: usize| rows.iter().any(|row| row.get(index).is_some_and(|cell| !cell.is_empty()));
        let (kept, columns): (Vec<_>, _) =
            columns.into_iter().enumerate().filter(|(index, _)| is_filled(*index)).unzip();
        for row in &mut rows {
            *row = kept
                .iter()
                .map(|&index| row.get_mut(index).map(std::mem::take).unwrap_or_default())
                .collect();
        }
        Self { columns, rows }
    }

    fn class(&self, column: &usize) -> &'static str {
        if self.columns[*column].1 == Align::Right { "number" } else { "text" }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::new(self.columns.iter().map(|(_, align)| *align));
        table.row(self.columns.iter().map(|(header, _)| header));
        self.rows.iter().for_each(|row| table.row(row));
        table.fmt(f)
    }
}
