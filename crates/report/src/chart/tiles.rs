//! A map of coloured squares.

use std::fmt;

use askama::Template;
use evenmatch_lab::Hue;

use super::draw::{COLOURS, text_width};

const WIDTH: f64 = 720.0;
const LARGEST_TILE: f64 = 26.0;
/// An empty zone must still be told from bare land.
const FAINTEST: f64 = 0.12;

/// It displays as an `<svg>` element.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    pub(crate) title: String,
    pub(crate) legend: Vec<(Hue, String)>,
    pub(crate) rows: Vec<Vec<Option<(Hue, f64)>>>,
}

struct Square {
    x: f64,
    y: f64,
    size: f64,
    colour: &'static str,
    opacity: f64,
}

#[derive(Template)]
#[template(path = "tiles.svg", escape = "html")]
struct Drawing<'a> {
    title: &'a str,
    height: f64,
    squares: Vec<Square>,
    labels: Vec<(f64, &'a str)>,
}

pub(super) fn colour(hue: Hue) -> &'static str {
    COLOURS.get(hue as usize).filter(|_| hue != Hue::Grey).unwrap_or(&"#808890")
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.rows.first().map_or(1, Vec::len).max(self.rows.len());
        let pitch = (WIDTH / columns as f64).min(LARGEST_TILE);
        let (mut squares, mut labels, height) =
            (Vec::new(), Vec::new(), pitch * self.rows.len() as f64 + 34.0);
        for (y, row) in self.rows.iter().enumerate() {
            squares.extend(row.iter().enumerate().filter_map(|(x, tile)| {
                let (hue, strength) = (*tile)?;
                let opacity = FAINTEST + (1.0 - FAINTEST) * strength.clamp(0.0, 1.0);
                Some(Square {
                    x: x as f64 * pitch,
                    y: y as f64 * pitch,
                    size: 0.9 * pitch,
                    colour: colour(hue),
                    opacity,
                })
            }));
        }
        let mut x = 0.0;
        for (hue, name) in &self.legend {
            let opacity = if *hue == Hue::Grey { 0.5 } else { 1.0 };
            squares.push(Square { x, y: height - 18.0, size: 12.0, colour: colour(*hue), opacity });
            labels.push((x + 17.0, name.as_str()));
            x += 36.0 + text_width(name);
        }
        Drawing { title: &self.title, height, squares, labels }.fmt(f)
    }
}
