//! Everyone's rating after a history, and the forecasts made on the way.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::io;

use evenmatch_rating::{
    Forecast, Learned, RankNames, Rater, RaterError, Role, Score, Settings, Standing, System,
};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Replay, WORDS, grid, signed, whole};
use crate::html::Grid;
use crate::safe::{self, Cell};
use crate::table::Align::{Left, Right};
use crate::{Lang, say};

/// The result of `rate`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct RatingsView {
    /// The system's name.
    pub system: &'static str,
    /// How many matches were rated.
    pub matches: usize,
    /// What `auto` found out about the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    pub learned: Option<Learned>,
    /// Everyone, best first.
    pub players: Vec<PlayerView>,
}

/// One player, as of their last match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
#[schema(as = RatedPlayer)]
pub struct PlayerView {
    /// Their name.
    pub name: String,
    /// Their rating.
    pub rating: f64,
    /// How many matches they played.
    pub matches: u32,
    /// How many of them they finished first in, alone.
    pub wins: u32,
    /// How many were level all round.
    pub draws: u32,
    /// One standard deviation of the rating, in the systems that keep one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncertainty: Option<f64>,
    /// Their visible points, if those are on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visible: Option<f64>,
    /// The name of their rank, on the ladder at its default range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The roles that they played, where the system tells roles apart.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<RoleView>,
}

/// A player in one role.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
#[schema(as = RatedRole)]
pub struct RoleView {
    /// The role's id in the rule set.
    pub role: String,
    /// What is added to the player's rating in this role.
    pub offset: f64,
    /// How many matches they played in it.
    pub matches: u32,
}

/// Rates a history with a rater that has seen no match. `forecasts`, if given, receives the
/// forecast made before each match.
pub fn rate(
    replay: &Replay<'_>,
    rater: Rater,
    mut forecasts: Option<&mut Vec<Forecast>>,
) -> Result<RatingsView, RaterError> {
    let mut rater = replay.start(rater)?;
    for game in &replay.history.matches {
        if let Some(forecasts) = &mut forecasts {
            forecasts.push(rater.forecast(game.lineup()));
        }
        rater.record(game)?;
    }
    Ok(RatingsView::of(replay, &rater))
}

/// Writes `match,team_a,team_b,probability` for each pair of teams, given [`rate`]'s forecasts.
pub fn write_predictions(replay: &Replay<'_>, forecasts: &[Forecast], out: impl io::Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let mut write = |cells: [&str; 4]| {
        writer.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    write(["match", "team_a", "team_b", "probability"])?;
    for (game, forecast) in replay.file.matches().iter().zip(forecasts) {
        let (label, teams) =
            (inert(&game.label), game.teams.iter().map(|team| inert(&team.label)).collect_vec());
        for (a, b, chance) in forecast.pairs() {
            write([&label, &teams[a], &teams[b], &chance.get().to_string()])?;
        }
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

impl RatingsView {
    /// The standings of a rater that has recorded the whole replay.
    pub(super) fn of(replay: &Replay<'_>, rater: &Rater) -> Self {
        let mut records = vec![(0, 0); replay.file.players().len()];
        for game in &replay.history.matches {
            let is_level = game.ranks().iter().all_equal();
            for (team, seats) in game.lineup().teams().enumerate() {
                for seat in seats {
                    let (wins, draws) = &mut records[seat.player.index()];
                    *wins += u32::from(game.score(team) == Score::WIN);
                    *draws += u32::from(is_level);
                }
            }
        }
        let titles = (rater.settings() == Settings::from(System::Ladder)).then(RankNames::ladder);
        let view = |Standing { player, estimate, visible, matches, .. }| {
            let roles = replay.rules.roles().iter().zip(0..=u8::MAX).filter_map(|(role, index)| {
                let learned = rater.role_offset(player, Role(index)).filter(|learned| learned.matches > 0)?;
                Some(RoleView { role: role.id.clone(), offset: learned.offset.0, matches: learned.matches })
            });
            PlayerView {
                name: replay.file.name(player).to_owned(),
                rating: estimate.rating.0,
                matches,
                wins: records[player.index()].0,
                draws: records[player.index()].1,
                uncertainty: estimate.uncertainty.map(|points| points.0),
                visible: visible.map(|points| points.0),
                title: titles.as_ref().and_then(|titles| titles.name(estimate.rating)).map(str::to_owned),
                roles: roles.collect(),
            }
        };
        Self {
            system: rater.settings().system().name(),
            matches: replay.history.matches.len(),
            learned: rater.learned(),
            players: rater.standings().into_iter().map(view).collect(),
        }
    }

    /// The standings for a terminal, with at most `top` players.
    pub fn text(&self, replay: &Replay<'_>, top: usize, lang: Lang) -> String {
        let (matches, players, system) = (self.matches, self.players.len(), self.system);
        let mut lines = vec![say!(WORDS, lang, "rated", matches, players, system)];
        let first_side = self.learned.and_then(|learned| learned.first_side);
        lines.extend(first_side.map(|points| say!(WORDS, lang, "first-side", points = signed(points.0))));
        format!("{}\n{}\n", self.grid(replay, top, lang), lines.join("\n"))
    }

    pub(super) fn grid(&self, replay: &Replay<'_>, top: usize, lang: Lang) -> Grid {
        let role_name = |view: &RoleView| {
            let role = replay.rules.roles().iter().find(|role| role.id == view.role);
            let name =
                role.and_then(|role| if lang == Lang::Ko { role.ko.as_ref() } else { role.en.as_ref() });
            name.unwrap_or(&view.role).clone()
        };
        let any_draws = self.players.iter().any(|player| player.draws > 0);
        let rows = self.players.iter().take(top).map(|player| {
            let ahead = self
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
    pub fn csv(&self) -> String {
        let optional = |number: Option<f64>| number.map_or(Cell::from(""), Cell::from);
        let rows = self.players.iter().map(|player| {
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
}
