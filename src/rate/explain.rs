//! `evenmatch explain`, `gap` and `odds`.

use std::path::PathBuf;

use clap::Args;
use evenmatch_import::name;
use evenmatch_rating::Points;
use evenmatch_report::rating::{GapView, OddsView, explain};
use evenmatch_report::say;
use itertools::Itertools;

use super::input::{Input, find_player};
use super::system::{SystemArgs, visible_settings};
use super::{Format, TableFormat, WORDS};
use crate::console::{Console, Failure};

/// How many of a player's matches an error offers.
const LABELS_LISTED: usize = 8;

#[derive(Args)]
pub(crate) struct Explain {
    /// The match file: CSV, TSV or xlsx, or - for standard input
    matches: PathBuf,
    /// The player's name
    player: String,
    /// The file's label for the match, or else its row below the header [default: their last]
    #[arg(long = "match", value_name = "LABEL")]
    label: Option<String>,
    #[command(flatten)]
    system: SystemArgs,
    /// Keep visible points, like a game's league points, on top of the ratings
    #[arg(long)]
    visible: bool,
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    input: Input,
}

impl Explain {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let rater = self.system.rater(self.visible, console)?;
        let (file, rules) = self.input.read(&self.matches, console)?;
        let replay = self.input.replay(&file, &rules, console)?;
        let player = find_player(&file, &self.player, console)?;
        let played = replay.history.matches.iter().positions(|game| game.lineup().team_of(player).is_some());
        let played = played.collect_vec();
        let label_of = |index: &usize| &file.matches()[*index].label;
        let chosen = match &self.label {
            Some(label) => played
                .iter()
                .copied()
                .filter(|index| name::key(label_of(index)) == name::key(label))
                .collect(),
            None => Vec::from_iter(played.last().copied()),
        };
        if chosen.is_empty() {
            let labels = played.iter().tail(LABELS_LISTED).map(label_of).join(", ");
            let (name, label) = (file.name(player), self.label.unwrap_or_default());
            return Err(Failure::BadInput(say!(WORDS, console.lang, "not-in-match", name, label, labels)));
        }
        let view = explain(&replay, rater, player, &chosen).map_err(|error| console.bad_input(&error))?;
        self.format.print(&view, view.text(console.lang), console)
    }
}

#[derive(Args)]
pub(crate) struct Gap {
    /// What a win gives and what a loss takes, such as +12 -28
    #[arg(required = true, num_args = 1..=2, allow_negative_numbers = true)]
    points: Vec<String>,
    /// Change a setting of visible points, as in base=25
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Gap {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let settings = visible_settings(self.set.iter().map(String::as_str))
            .map_err(|error| console.bad_input(&error))?;
        let (gain, loss) = gain_and_loss(&self.points.join(" "))
            .ok_or_else(|| Failure::BadInput(say!(WORDS, console.lang, "not-points")))?;
        let view = GapView::of(&settings, Points(gain), Points(loss));
        self.format.print(&view, view.text(console.lang), console)?;
        if view.consistent { Ok(()) } else { Err(Failure::NoAnswer) }
    }
}

/// Reads `+12, -28`, `12/28` or `-28 +12`: a minus sign marks the loss wherever it stands.
fn gain_and_loss(text: &str) -> Option<(f64, f64)> {
    let text = text.replace(['−', '–'], "-");
    let words = text.split([' ', ',', '/']).filter(|word| !word.is_empty());
    let (first, second) =
        words.map(|word| word.parse().ok().filter(|points: &f64| points.is_finite())).collect_tuple()?;
    let (first, second) = first.zip(second)?;
    Some(if first < 0.0 && second >= 0.0 { (second, first) } else { (first, second) })
}

#[derive(Args)]
pub(crate) struct Odds {
    /// A match file for the system to learn from first
    matches: Option<PathBuf>,
    #[command(flatten)]
    system: SystemArgs,
    /// The gaps to list, with commas between them
    #[arg(
        long,
        value_delimiter = ',',
        allow_hyphen_values = true,
        default_value = "-400,-300,-200,-100,-50,0,50,100,200,300,400"
    )]
    gaps: Vec<f64>,
    /// Both players' uncertainty [default: the file's median, or a newcomer's]
    #[arg(long, value_name = "POINTS")]
    uncertainty: Option<f64>,
    /// How to print the table
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
    #[command(flatten)]
    input: Input,
}

impl Odds {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let refused = |error| console.bad_input(&error);
        let mut rater = self.system.rater(false, console)?;
        if let Some(path) = &self.matches {
            let (file, rules) = self.input.read(path, console)?;
            let replay = self.input.replay(&file, &rules, console)?;
            rater = replay.start(rater).map_err(refused)?;
            rater.record_all(&replay.history.matches).map_err(refused)?;
        }
        let gaps = self.gaps.into_iter().map(Points).collect_vec();
        let view = OddsView::of(&rater, &gaps, self.uncertainty.map(Points)).map_err(refused)?;
        match self.format {
            TableFormat::Text => console.print(view.text(console.lang)),
            TableFormat::Csv => console.print(view.csv()),
            TableFormat::Json => console.print_json(&view),
        }
    }
}
