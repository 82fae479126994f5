//! A real group's players and games, as the settings of the study `league`.

use evenmatch_lab::Cost;
use evenmatch_league::{Game, PlayerId, Strengths, Yardstick};
use evenmatch_words::{Code, Problem, Result, Text, text};
use itertools::Itertools;

use super::{ScenarioChoice, SimulateRequest, Study, WORDS};
use crate::Document;
use crate::rating::HistoryInput;
use crate::strength::Learned;

/// The kind of scenario, and the name of its built-in study.
pub(super) const KIND: &str = "league";
/// The latest games are studied, up to this many seats. Older ones still count toward the strengths.
const MOST_SEATS: usize = 10_000;

/// What the study needs of a league.
pub struct GroupStudy {
    /// Each player's strength and its uncertainty.
    players: Vec<(f64, f64)>,
    /// Two teams each, of places among the players.
    games: Vec<[Vec<usize>; 2]>,
    slope: f64,
    /// Games that are too old, or that did not have two teams of one size.
    left_out: usize,
}

impl GroupStudy {
    /// From games in the order of play, and the strengths that they have led to.
    pub fn new(yardstick: &Yardstick<'_>, strengths: &Strengths, history: &[&Game]) -> Self {
        let even = history.iter().rev().filter_map(|game| {
            let teams = game.teams.iter().map(|team| team.seats.iter().map(|seat| seat.player).collect_vec());
            teams.collect_array().filter(|[first, second]| first.len() == second.len())
        });
        let mut seats = 0;
        let mut games = even
            .take_while(|[team, _]| {
                seats += 2 * team.len();
                seats <= MOST_SEATS
            })
            .collect_vec();
        games.reverse();
        let ids: Vec<PlayerId> = games.iter().flatten().flatten().copied().sorted().dedup().collect();
        let places =
            |team: Vec<PlayerId>| team.iter().map(|id| ids.partition_point(|other| other < id)).collect();
        let belief = |&id: &PlayerId| {
            let strength = strengths.of(yardstick, id);
            (strength.points, strength.uncertainty)
        };
        Self {
            players: ids.iter().map(belief).collect(),
            left_out: history.len() - games.len(),
            games: games.into_iter().map(|teams| teams.map(places)).collect(),
            slope: strengths.odds(yardstick).slope * mean_role_weight(yardstick),
        }
    }

    pub(super) fn of_file(file: &Document, notes: &mut Vec<Text>) -> Result<Self> {
        let mut games = Vec::new();
        let history = HistoryInput { matches: file.clone(), ..HistoryInput::default() };
        let learned = Learned::replay(history, |game| games.push(game))?;
        notes.extend(learned.notes.iter().cloned());
        Ok(Self::new(&learned.yardstick(), &learned.strengths, &games.iter().collect_vec()))
    }

    /// The study, ready to run, unless it is more work than `limit`.
    pub fn read(&self, charts: bool, limit: Cost) -> Result<Study> {
        let mut notes = Vec::new();
        let set =
            self.settings(&mut notes)?.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        let scenarios = vec![ScenarioChoice::Name(KIND.to_owned())];
        let mut study = SimulateRequest { scenarios, set, observed: None, charts }.read(limit)?;
        study.notes.append(&mut notes);
        Ok(study)
    }

    pub(super) fn settings(&self, notes: &mut Vec<Text>) -> Result<Vec<(&'static str, String)>> {
        if self.games.is_empty() {
            return Err(Problem::new(Code::NoMatches, text!(WORDS, "no-even-games")));
        }
        if self.left_out > 0 {
            notes.push(text!(WORDS, "games-left-out", count = self.left_out, limit = MOST_SEATS));
        }
        let list = |of: fn(&(f64, f64)) -> f64| format!("[{:.3}]", self.players.iter().map(of).format(", "));
        let team = |team: &Vec<usize>| team.iter().map(|place| place + 1).join(" ");
        Ok(vec![
            ("group.strengths", list(|player| player.0)),
            ("group.uncertainties", list(|player| player.1)),
            ("group.games", self.games.iter().map(|teams| teams.iter().map(team).join(" / ")).join("\n")),
            ("group.made_up", false.to_string()),
            ("group.slope", format!("{:.6}", self.slope.max(0.0))),
        ])
    }
}

/// The win curve is of weighted seats, and the study has no roles.
fn mean_role_weight(yardstick: &Yardstick<'_>) -> f64 {
    let roles = yardstick.rules.roles();
    if !yardstick.rules.uses_roles() {
        return 1.0;
    }
    roles.iter().map(|role| role.weight.to_f64()).sum::<f64>() / roles.len() as f64
}
