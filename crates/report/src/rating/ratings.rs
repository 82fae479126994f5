//! Everyone's rating after a history, and the forecasts made on the way.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::io;

use evenmatch_ops::rating::{Rated, RatingsView, Replay, RoleView};
use evenmatch_words::{Lang, say};
use itertools::Itertools;

use super::{WORDS, grid, signed, whole};
use crate::html::Grid;
use crate::safe::{self, Cell};
use crate::table::Align::{Left, Right};

/// Writes `match,team_a,team_b,probability` for each pair of teams.
pub fn write_predictions(rated: &Rated, out: impl io::Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let mut write = |cells: [&str; 4]| {
        writer.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    write(["match", "team_a", "team_b", "probability"])?;
    for pair in rated.predictions() {
        write([
            &inert(&pair.label),
            &inert(&pair.team_a),
            &inert(&pair.team_b),
            &pair.probability.to_string(),
        ])?;
    }
    writer.flush()
}

/// Scripts join on these labels, so a handle such as `-kai-` stays as it is. One that a
/// spreadsheet would work out or run gets an apostrophe.
fn inert(label: &str) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | ' ' | '#');
    let is_formula =
        label.starts_with('=') || label.starts_with(['+', '-', '@']) && !label[1..].chars().all(is_plain);
    if is_formula { format!("'{label}").into() } else { label.into() }
}

/// The standings for a terminal, with at most `top` players.
pub fn ratings_text(ratings: &RatingsView, replay: &Replay, top: usize, lang: Lang) -> String {
    let (matches, players, system) = (ratings.matches, ratings.players.len(), ratings.system);
    let mut lines = vec![say!(WORDS, lang, "rated", matches, players, system)];
    let first_side = ratings.learned.and_then(|learned| learned.first_side);
    lines.extend(first_side.map(|points| say!(WORDS, lang, "first-side", points = signed(points.0))));
    format!("{}\n{}\n", ratings_grid(ratings, replay, top, lang), lines.join("\n"))
}

pub(super) fn ratings_grid(ratings: &RatingsView, replay: &Replay, top: usize, lang: Lang) -> Grid {
    let role_name = |view: &RoleView| {
        let role = replay.rules.roles().iter().find(|role| role.id == view.role);
        let name = role.and_then(|role| if lang == Lang::Ko { role.ko.as_ref() } else { role.en.as_ref() });
        name.unwrap_or(&view.role).clone()
    };
    let any_draws = ratings.players.iter().any(|player| player.draws > 0);
    let rows = ratings.players.iter().take(top).map(|player| {
        let ahead = ratings
            .players
            .partition_point(|other| other.rating.total_cmp(&player.rating) == Ordering::Greater);
        let roles = player.roles.iter().sorted_by_key(|role| std::cmp::Reverse(role.matches)).take(2);
        [
            (ahead + 1).to_string(),
            player.name.clone(),
            whole(player.rating),
            player.uncertainty.map(whole).unwrap_or_default(),
            player.visible.map(whole).unwrap_or_default(),
            player.matches.to_string(),
            player.wins.to_string(),
            if any_draws { player.draws.to_string() } else { String::new() },
            player.title.clone().unwrap_or_default(),
            roles.map(|role| format!("{} {:+}", role_name(role), role.offset.round() + 0.0)).join(", "),
        ]
    });
    let columns = [
        ("place", Right),
        ("player", Left),
        ("rating", Right),
        ("uncertainty", Right),
        ("visible", Right),
        ("matches", Right),
        ("wins", Right),
        ("draws", Right),
        ("title", Left),
        ("roles", Left),
    ];
    grid(lang, columns, rows)
}

/// The standings for a spreadsheet.
pub fn ratings_csv(ratings: &RatingsView) -> String {
    let optional = |number: Option<f64>| number.map_or(Cell::from(""), Cell::from);
    let rows = ratings.players.iter().map(|player| {
        let [matches, wins, draws] =
            [player.matches, player.wins, player.draws].map(|count| f64::from(count).into());
        [
            player.name.as_str().into(),
            player.rating.into(),
            matches,
            wins,
            draws,
            optional(player.uncertainty),
            optional(player.visible),
        ]
    });
    safe::csv(&["name", "rating", "matches", "wins", "draws", "uncertainty", "visible"], rows)
}
