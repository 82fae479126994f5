//! An import's plan, as it is shown.

use evenmatch_league::{Game, MatchNumber, Outcome, PlayerId, Source};
use evenmatch_reconcile::{Candidate, Exchange, Timing};
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::note::note;
use crate::{Note, PlayerRef, timestamp};

/// A plan lists this many games of each status, and this many people. Its counts are of all.
const MOST_LISTED: usize = 200;

/// What an import would do.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Plan {
    /// Pass it back as `plan`, so that nothing else is done than this.
    pub id: String,
    /// How many games are new.
    pub new: usize,
    /// How many the league has, with nothing to add.
    pub known: usize,
    /// How many add a scoreboard, roles, scores or a date to a match.
    pub completing: usize,
    /// How many put a match right.
    pub correcting: usize,
    /// How many may be a game that the league knows.
    pub in_conflict: usize,
    /// How many games and people need an answer. The games are planned as if the suggested people were right.
    pub questions: usize,
    /// False if it changes nothing, or is just the replay of a game that the league expects.
    pub needs_review: bool,
    /// In the order of the files. At most 200 of each status are listed.
    pub games: Vec<PlannedGame>,
    /// The names that are not a player's as they stand. At most 200 of each status are listed.
    pub people: Vec<PlannedPerson>,
}

/// One game of the files.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlannedGame {
    /// Its number in the plan, which an answer gives.
    pub game: usize,
    /// What becomes of it.
    pub status: GameStatus,
    /// Its file. Empty for the replay that a match had, if an answer has given that match another.
    pub file: String,
    /// Its line in a sheet.
    pub line: Option<usize>,
    /// The match that it is, or becomes.
    pub number: Option<MatchNumber>,
    /// As the file has it.
    pub report: GameSummary,
    /// In a conflict, the games that it may be, the likeliest first. In a correction, the one that it is.
    pub candidates: Vec<KnownGame>,
}

/// What becomes of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameStatus {
    /// It is added.
    New,
    /// The league has it.
    Known,
    /// The league has it, and learns more of it.
    Completing,
    /// The league has it wrong.
    Correcting,
    /// It needs an answer.
    Conflict,
}

/// A game of the league's that a file may report.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct KnownGame {
    /// What an answer calls it.
    pub id: String,
    /// The match, unless it awaits a result or comes from another of these files.
    pub number: Option<MatchNumber>,
    /// Whether its teams were made and have no result yet.
    pub is_awaited: bool,
    /// Whether another report has been taken for it. That one is then matched anew.
    pub is_taken: bool,
    /// As the league has it.
    pub game: GameSummary,
    /// What the file has otherwise.
    pub differences: Vec<Note>,
}

/// Enough of a game to know it by.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct GameSummary {
    /// When it was played, if that is known.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// Where it came from.
    pub source: Source,
    /// How long it took, in seconds.
    pub duration: Option<u32>,
    /// Of two, the first is blue.
    pub teams: Vec<TeamSummary>,
}

/// One side of a [`GameSummary`].
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TeamSummary {
    /// How it ended for them, unless that is awaited.
    pub outcome: Option<Outcome>,
    /// Its place. Lower is better.
    pub rank: u32,
    /// Its goals, rounds or points, if they are known.
    pub score: Option<f64>,
    /// Its players.
    pub players: Vec<SeatSummary>,
}

/// One player of a [`TeamSummary`].
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeatSummary {
    /// The player's name, or the file's for someone who is not one yet.
    pub name: String,
    /// The champion that they played.
    pub champion: Option<String>,
}

/// A name in the files.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlannedPerson {
    /// As the file writes it.
    pub name: String,
    /// What becomes of it.
    pub status: PersonStatus,
    /// The player whom it is matched to, or who is suggested.
    pub player: Option<PlayerRef>,
    /// Who would be suggested if the teams sat on the other sides, where nothing says that they did not.
    pub across: Option<PlayerRef>,
    /// Who would be by each game that theirs could be, the likeliest first, where no name says which it is.
    pub by_game: Vec<Guess>,
    /// The player whose name a new one is spelt much like.
    pub spelt_like: Option<PlayerRef>,
}

/// Whose seat a name has in one of the league's games.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Guess {
    /// What an answer calls the game.
    pub id: String,
    /// The match, unless it awaits a result or comes from another of these files.
    pub number: Option<MatchNumber>,
    /// The player.
    pub player: PlayerRef,
}

/// What becomes of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PersonStatus {
    /// It is a new player's.
    New,
    /// It is a player's, by its tag or by an answer.
    Matched,
    /// It needs an answer.
    InDoubt,
}

impl Plan {
    /// Counts a game, and says whether there is room to list it.
    pub(super) fn count(&mut self, status: GameStatus) -> bool {
        let count = match status {
            GameStatus::New => &mut self.new,
            GameStatus::Known => &mut self.known,
            GameStatus::Completing => &mut self.completing,
            GameStatus::Correcting => &mut self.correcting,
            GameStatus::Conflict => &mut self.in_conflict,
        };
        *count += 1;
        self.questions += usize::from(status == GameStatus::Conflict);
        *count <= MOST_LISTED
    }

    pub(super) fn add_person(&mut self, name: &str, status: PersonStatus, player: Option<PlayerRef>) {
        self.add(PlannedPerson {
            name: name.to_owned(),
            status,
            player,
            across: None,
            by_game: Vec::new(),
            spelt_like: None,
        });
    }

    pub(super) fn add(&mut self, person: PlannedPerson) {
        if self.people.iter().any(|other| other.name == person.name) {
            return;
        }
        self.questions += usize::from(person.status == PersonStatus::InDoubt);
        if self.people.iter().filter(|other| other.status == person.status).count() < MOST_LISTED {
            self.people.push(person);
        }
    }
}

impl GameSummary {
    pub(super) fn of(game: &Game, has_result: bool, name: &dyn Fn(PlayerId) -> String) -> Self {
        let teams = game.teams.iter().zip(game.outcomes()).map(|(team, outcome)| TeamSummary {
            outcome: has_result.then_some(outcome),
            rank: team.rank,
            score: team.score,
            players: team
                .seats
                .iter()
                .map(|seat| SeatSummary {
                    name: name(seat.player),
                    champion: seat.champion().map(str::to_owned),
                })
                .collect(),
        });
        let played_at = (!game.undated).then(|| timestamp(game.played_at));
        Self { played_at, source: game.source, duration: game.duration, teams: teams.collect() }
    }
}

/// What a report has otherwise than a known game, or else why it is in doubt all the same.
pub(super) fn differences(
    report: &Game,
    known: &Game,
    candidate: &Candidate,
    name: &dyn Fn(PlayerId) -> String,
) -> Vec<Note> {
    let Candidate { overlay, timing, .. } = candidate;
    let names = |players: &[PlayerId]| {
        Some(players.iter().map(|&player| name(player)).join(", ")).filter(|names| !names.is_empty())
    };
    let mut notes = Vec::new();
    notes.extend(overlay.other_result.then(|| note!(RECORD_WORDS, "other-result")));
    notes.extend(overlay.other_scores.then(|| note!(RECORD_WORDS, "other-scores")));
    notes.extend(overlay.exchanges.iter().filter_map(|&Exchange { known, reported, .. }| {
        match (known.map(name), reported.map(name)) {
            (Some(known), Some(name)) => Some(note!(RECORD_WORDS, "other-player", name, known)),
            (Some(known), None) => Some(note!(RECORD_WORDS, "player-missing", known)),
            (None, Some(name)) => Some(note!(RECORD_WORDS, "player-extra", name)),
            (None, None) => None,
        }
    }));
    notes.extend(names(&overlay.moved).map(|names| note!(RECORD_WORDS, "other-team", names)));
    let has_sides =
        report.first_side.is_some() && (known.first_side.is_some() || known.source == Source::Entered);
    notes.extend((has_sides && overlay.is_swapped()).then(|| note!(RECORD_WORDS, "other-sides")));
    notes.extend(names(&overlay.other_roles).map(|names| note!(RECORD_WORDS, "other-roles", names)));
    notes.extend(names(&overlay.other_lines).map(|names| note!(RECORD_WORDS, "other-lines", names)));
    match (report.undated || known.undated, *timing > Timing::Night) {
        (false, true) => notes.push(note!(RECORD_WORDS, "other-time")),
        (true, true) if notes.is_empty() => notes.push(note!(RECORD_WORDS, "no-time")),
        _ if notes.is_empty() => notes.push(note!(RECORD_WORDS, "no-difference")),
        _ => {}
    }
    notes
}
