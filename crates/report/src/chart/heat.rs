//! A grid of figures, each on a shade that is darker the higher it is.

use std::fmt;

use askama::Template;

use super::draw::{COLOURS, text_width};

const WIDTH: f64 = 720.0;
const ROW: f64 = 34.0;
/// The two settings' names, and the columns' values, stand above the cells.
const TOP: f64 = 66.0;
const PADDING: f64 = 14.0;
/// The page's own text colour must be readable on every shade, on white and on black.
const SHADES: (f64, f64) = (0.08, 0.7);

/// It displays as an `<svg>` element.
#[derive(Clone, Debug)]
pub(crate) struct Heat {
    pub(crate) title: String,
    /// What changes from row to row, and each row's name.
    pub(crate) rows: (String, Vec<String>),
    pub(crate) columns: (String, Vec<String>),
    /// Each with its height from 0 to 1. Anything else has the palest shade.
    pub(crate) cells: Vec<Vec<(String, f64)>>,
}

struct Cell {
    x: f64,
    y: f64,
    opacity: f64,
}

struct Label<'a> {
    x: f64,
    y: f64,
    anchor: &'static str,
    text: &'a str,
}

#[derive(Template)]
#[template(path = "heat.svg", escape = "html")]
struct Drawing<'a> {
    title: &'a str,
    width: f64,
    height: f64,
    pitch: f64,
    cells: Vec<Cell>,
    labels: Vec<Label<'a>>,
}

fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> f64 {
    texts.map(|text| text_width(text)).fold(0.0, f64::max) + PADDING
}

impl fmt::Display for Heat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left = widest(self.rows.1.iter()).max(3.0 * PADDING);
        let count = self.columns.1.len() as f64;
        let figures = self.cells.iter().flatten().map(|(figure, _)| figure);
        let pitch = widest(figures.chain(&self.columns.1)).max((WIDTH - left) / count);
        let width = left + pitch * count;
        let middle = |column: usize| left + pitch * (column as f64 + 0.5);
        let (down, across) = (format!("↓ {}", self.rows.0), format!("→ {}", self.columns.0));
        let mut labels = vec![
            Label { x: 0.0, y: 10.0, anchor: "start", text: &down },
            Label { x: left, y: 31.0, anchor: "start", text: &across },
        ];
        for (column, text) in self.columns.1.iter().enumerate() {
            labels.push(Label { x: middle(column), y: TOP - 13.0, anchor: "middle", text });
        }
        let mut cells = Vec::new();
        for (row, (name, figures)) in self.rows.1.iter().zip(&self.cells).enumerate() {
            let y = TOP + ROW * row as f64;
            labels.push(Label { x: left - PADDING / 2.0, y: y + ROW / 2.0, anchor: "end", text: name });
            for (column, (text, height)) in figures.iter().enumerate() {
                let height = Some(*height).filter(|height| (0.0..=1.0).contains(height)).unwrap_or(0.0);
                cells.push(Cell {
                    x: middle(column) - pitch / 2.0,
                    y,
                    opacity: SHADES.0 + (SHADES.1 - SHADES.0) * height,
                });
                labels.push(Label { x: middle(column), y: y + ROW / 2.0, anchor: "middle", text });
            }
        }
        let height = TOP + ROW * self.cells.len() as f64;
        Drawing { title: &self.title, width, height, pitch, cells, labels }.fmt(f)
    }
}
