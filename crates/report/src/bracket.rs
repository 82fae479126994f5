//! A cup as a picture: its tables, and its fixtures as trees.

use askama::Template;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const MARGIN: f64 = 14.0;
const BOX_WIDTH: f64 = 184.0;
const LINE_HEIGHT: f64 = 26.0;
/// A box has two lines, and its number above them.
const BOX_PITCH: f64 = 2.0 * LINE_HEIGHT + 24.0;
const COLUMN_GAP: f64 = 26.0;
const TABLE_WIDTH: f64 = 2.0 * BOX_WIDTH + COLUMN_GAP;
const FIGURE_WIDTH: f64 = 52.0;
/// About how wide a Latin letter is, and half of a Hangul syllable.
const LETTER_WIDTH: f64 = 7.2;

/// What to draw, already worded. Any of its texts may be empty.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// For those who cannot see it.
    pub description: String,
    /// Above all.
    pub title: String,
    /// Below that.
    pub subtitle: String,
    /// One below the other.
    pub trees: Vec<Tree>,
    /// Side by side, below the trees.
    pub tables: Vec<Ladder>,
    /// Below all.
    pub footer: String,
}

/// Rounds from left to right, each with its heading.
pub type Tree = Vec<(String, Vec<Pairing>)>;

/// One fixture.
#[derive(Clone, Debug)]
pub struct Pairing {
    /// What tells it from the others.
    pub id: u32,
    /// Goes above it.
    pub label: String,
    /// Its two teams.
    pub lines: [Line; 2],
    /// The fixtures whose winners it takes.
    pub follows: Vec<u32>,
    /// Whether it can be played now.
    pub is_open: bool,
}

/// A list of teams.
#[derive(Clone, Debug)]
pub struct Ladder {
    /// Its name, and the headings of its figures.
    pub heading: Line,
    /// Its teams.
    pub lines: Vec<Line>,
}

/// A team, with figures to its right.
#[derive(Clone, Debug)]
pub struct Line {
    /// It is shortened if need be.
    pub name: String,
    /// From left to right.
    pub figures: Vec<String>,
    /// How it stands out.
    pub tone: Tone,
}

/// How a line stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Not at all.
    Plain,
    /// It has won, or goes on.
    Bright,
    /// It has lost, or is not known yet.
    Dim,
}

struct Label {
    x: f64,
    y: f64,
    text: String,
    size: u8,
    tone: Tone,
    ends_there: bool,
}

struct Tile {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    is_open: bool,
}

#[derive(Default, Template)]
#[template(path = "bracket.svg", escape = "html")]
struct Drawing {
    description: String,
    width: f64,
    height: f64,
    paths: Vec<String>,
    tiles: Vec<Tile>,
    labels: Vec<Label>,
}

impl Picture {
    /// As SVG. It has no style sheet, so it looks the same in a page, as a file and as a PNG.
    pub fn svg(&self) -> String {
        let columns = self.trees.iter().map(Vec::len).max().unwrap_or(0);
        let columns = columns.max(2 * self.tables.len().min(2)).max(1);
        let width = columns as f64 * (BOX_WIDTH + COLUMN_GAP) - COLUMN_GAP + 2.0 * MARGIN;
        let mut drawing =
            Drawing { description: self.description.clone(), width, height: MARGIN, ..Drawing::default() };
        drawing.paragraph(&self.title, 20, Tone::Bright);
        drawing.paragraph(&self.subtitle, 13, Tone::Dim);
        for tree in &self.trees {
            drawing.tree(tree);
        }
        for row in self.tables.chunks((columns / 2).max(1)) {
            drawing.ladders(row);
        }
        drawing.paragraph(&self.footer, 12, Tone::Dim);
        drawing.height += MARGIN / 2.0;
        drawing.render().expect("writing to memory cannot fail")
    }
}

impl Drawing {
    fn paragraph(&mut self, text: &str, size: u8, tone: Tone) {
        for line in text.lines() {
            let room = (self.width - 2.0 * MARGIN) * 13.0 / f64::from(size);
            self.label([MARGIN, self.height + f64::from(size)], shortened(line, room), size, tone);
            self.height += f64::from(size) + 10.0;
        }
    }

    fn label(&mut self, [x, y]: [f64; 2], text: String, size: u8, tone: Tone) {
        self.labels.push(Label { x, y, text, size, tone, ends_there: false });
    }

    fn line(&mut self, [x, y]: [f64; 2], width: f64, figure_width: f64, line: &Line) {
        let y = y + LINE_HEIGHT / 2.0 + 4.5;
        let room = width - 16.0 - line.figures.len() as f64 * figure_width;
        self.label([x + 8.0, y], shortened(&line.name, room), 13, line.tone);
        for (from_the_end, text) in line.figures.iter().rev().cloned().enumerate() {
            let x = x + width - 8.0 - from_the_end as f64 * figure_width;
            self.labels.push(Label { x, y, text, size: 13, tone: line.tone, ends_there: true });
        }
    }

    fn tree(&mut self, tree: &Tree) {
        let top = self.height + 44.0;
        let tops = tops(tree);
        let place = |id: u32| {
            let column =
                tree.iter().position(|(_, pairings)| pairings.iter().any(|pairing| pairing.id == id))?;
            let (_, offset) = tops.iter().find(|(own, _)| *own == id)?;
            Some([MARGIN + column as f64 * (BOX_WIDTH + COLUMN_GAP), top + offset])
        };
        for (heading, pairings) in tree {
            for (index, pairing) in pairings.iter().enumerate() {
                let Some([x, y]) = place(pairing.id) else { continue };
                if index == 0 {
                    self.label([x, top - 26.0], shortened(heading, BOX_WIDTH), 13, Tone::Plain);
                }
                for [from_x, from_y] in pairing.follows.iter().filter_map(|&id| place(id)) {
                    let [start, bend] = [from_x + BOX_WIDTH, x - COLUMN_GAP / 2.0];
                    self.paths.push(format!(
                        "M{start} {}H{bend}V{}H{x}",
                        from_y + LINE_HEIGHT,
                        y + LINE_HEIGHT
                    ));
                }
                self.tiles.push(Tile {
                    x,
                    y,
                    width: BOX_WIDTH,
                    height: 2.0 * LINE_HEIGHT,
                    is_open: pairing.is_open,
                });
                self.label([x + 2.0, y - 5.0], pairing.label.clone(), 11, Tone::Dim);
                for (row, line) in pairing.lines.iter().enumerate() {
                    self.line([x, y + row as f64 * LINE_HEIGHT], BOX_WIDTH, 32.0, line);
                }
                self.height = self.height.max(y + 2.0 * LINE_HEIGHT + MARGIN);
            }
        }
    }

    fn ladders(&mut self, ladders: &[Ladder]) {
        let y = self.height + 4.0;
        for (index, ladder) in ladders.iter().enumerate() {
            let x = MARGIN + index as f64 * (TABLE_WIDTH + COLUMN_GAP);
            let height = (ladder.lines.len() + 1) as f64 * LINE_HEIGHT;
            self.tiles.push(Tile { x, y, width: TABLE_WIDTH, height, is_open: false });
            for (row, line) in [&ladder.heading].into_iter().chain(&ladder.lines).enumerate() {
                self.line([x, y + row as f64 * LINE_HEIGHT], TABLE_WIDTH, FIGURE_WIDTH, line);
            }
            self.height = self.height.max(y + height + MARGIN);
        }
    }
}

/// How far down each fixture is: between those that it follows, or else below all that came before.
fn tops(tree: &Tree) -> Vec<(u32, f64)> {
    fn place(pairing: &Pairing, all: &[&Pairing], tops: &mut Vec<(u32, f64)>) -> f64 {
        if let Some(&(_, top)) = tops.iter().find(|(id, _)| *id == pairing.id) {
            return top;
        }
        let earlier = pairing.follows.iter().filter_map(|id| all.iter().find(|other| other.id == *id));
        let earlier: Vec<_> = earlier.map(|other| place(other, all, tops)).collect();
        let top = match earlier.len() {
            0 => tops.iter().map(|(_, top)| top + BOX_PITCH).fold(0.0, f64::max),
            count => earlier.iter().sum::<f64>() / count as f64,
        };
        tops.push((pairing.id, top));
        top
    }
    let all: Vec<_> = tree.iter().rev().flat_map(|(_, pairings)| pairings).collect();
    let mut tops = Vec::new();
    for pairing in &all {
        place(pairing, &all, &mut tops);
    }
    tops
}

fn shortened(text: &str, room: f64) -> String {
    let letters = (room / LETTER_WIDTH) as usize;
    if text.width() <= letters {
        return text.to_owned();
    }
    let mut used = 2;
    let fitting = text.chars().take_while(|c| {
        used += c.width().unwrap_or(0);
        used <= letters
    });
    fitting.chain(['…']).collect()
}
