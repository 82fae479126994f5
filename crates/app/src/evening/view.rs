//! The evening, as an answer shows it.

use evenmatch_balance::{Lean, NextGame};
use evenmatch_league::{
    Attendance, Fixture, Lobbies, MatchNumber, PlayerId, Record, SeriesResult, UsedChampion,
};
use evenmatch_ops::balance::view::SplitView;
use evenmatch_ops::schema;
use serde::Serialize;
use utoipa::ToSchema;

use super::WaitingGame;
use crate::people::Directory;
use crate::{MatchView, PlayerRef, PlayerView, TierView};

/// The evening as a request left it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Evening {
    /// The evening.
    #[serde(flatten)]
    pub view: EveningView,
    /// Those whom this request added to the league.
    pub added: Vec<PlayerRef>,
    /// Those whom a sign-up had added, and who have left the league again with this request. Absent if none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<PlayerRef>,
    /// What this request assumed or found.
    pub notes: Vec<String>,
}

/// The evening. It is empty once it has lapsed, but for the games that wait.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct EveningView {
    /// In the order of arrival.
    pub present: Vec<AttendeeView>,
    /// Those on the list who share a team tonight. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parties: Vec<Vec<PlayerRef>>,
    /// Sets of those on the list of whom no two share a team tonight. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Vec<PlayerRef>>,
    /// Those on the list who would like to play together, or apart. Each split says which it grants. Absent if
    /// there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wishes: Vec<EveningWish>,
    /// How the players are shared out among games that are made together. Absent if they are mixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lobbies: Option<Lobbies>,
    /// The teams on offer, or last played.
    pub proposal: Option<ProposalView>,
    /// The games so far, oldest first.
    pub games: Vec<MatchView>,
    /// Tonight's series that are over, oldest first. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub series: Vec<SeriesView>,
    /// The games of earlier evenings that have no result yet, oldest first. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<WaitingGame>,
}

/// A wish that holds for the evening.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct EveningWish {
    /// Whoever wished comes first.
    pub players: Vec<PlayerRef>,
    /// Whether they wish to be in different teams.
    pub apart: bool,
}

/// Someone who is here.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AttendeeView {
    /// Who.
    #[serde(flatten)]
    pub player: PlayerView,
    /// Whether they may sit out.
    #[schema(value_type = schema::Attendance)]
    pub attendance: Attendance,
    /// How many of tonight's games they have played.
    pub played: usize,
    /// Whether they are still to come, and so in no teams. Absent if not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The game from which a latecomer plays, counting tonight's from 1. Absent if that is left to their arrival.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_game: Option<usize>,
    /// The game after which they leave. Absent if they stay.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaves_after: Option<usize>,
    /// Whether the caller is the member who signed them up, and so may withdraw them. Absent if not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub yours: bool,
    /// The ids of the roles that they have queued for in Discord, in the place of their usual ones. Absent if none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub queued_roles: Vec<String>,
    /// Another tier that a member's sign-up gave. Only organisers and the entry's own member see it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claimed_tier: Option<TierView>,
}

/// The teams on offer. Teams 0 and 1 play game 0, teams 2 and 3 game 1, and so on.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ProposalView {
    /// Pass it back with a choice or a result. It changes whenever the chosen teams do.
    pub id: u32,
    /// The seed of the search.
    pub seed: u64,
    /// What the search put first. Absent if nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schema::Lean>)]
    pub lean: Option<Lean>,
    /// How the teams follow the last game's. Absent if they are fresh.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schema::NextGame>)]
    pub next_game: Option<NextGame>,
    /// Whether it is proved that no split is better than the first.
    pub optimal: bool,
    /// Best first, then any made by hand. A game that stayed open while others moved on is the same in all.
    pub splits: Vec<SplitView>,
    /// For each split, each team's chance against its opponent.
    pub chances: Vec<Vec<Option<f64>>>,
    /// Each split as short text for a chat.
    pub chats: Vec<String>,
    /// The index of the split to be played.
    pub chosen: usize,
    /// Whether the last split was made by hand.
    pub by_hand: bool,
    /// For each game, the match that decided it.
    pub results: Vec<Option<MatchNumber>>,
    /// For each game, its fixture.
    pub fixtures: Vec<FixtureView>,
    /// Whether someone has come or gone since.
    pub outdated: bool,
    /// Those who have gone, and still have a seat in a game that is open.
    pub leavers: Vec<PlayerRef>,
    /// Whether a game of an earlier evening awaits a result too.
    #[serde(skip)]
    pub others_wait: bool,
}

/// A series of games between two teams. Most have one game.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FixtureView {
    /// Its number in the evening.
    pub id: u32,
    /// The numbers of its blue and red teams. A team keeps its number while it stays together.
    pub teams: [u32; 2],
    /// The most games that it can have.
    pub best_of: u8,
    /// The games that those teams have won.
    pub wins: [usize; 2],
    /// Its matches so far.
    pub matches: Vec<MatchNumber>,
    /// Whether it is taken to be in play, and so stays as it is at a balance that names no games.
    pub in_play: bool,
    /// Which game of the series is on, counted from 1. Absent once it is decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_game: Option<usize>,
    /// Its place by strength, from 0 for the upper lobby. Absent unless the games were sorted so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    /// Whether a champion can be played only once in it. Absent if not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fearless: bool,
    /// With fearless picks, the champions of each game that is played or on. Absent otherwise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub champions: Vec<Vec<ChampionView>>,
}

/// A champion that a game of a series has used.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChampionView {
    /// Its English name, or else what was typed.
    pub name: String,
    /// Who played it. It is null for one that was entered by hand, and so can be removed.
    #[schema(required)]
    pub player: Option<PlayerRef>,
    /// The earlier game that had used it already, counted from 1. Absent if none had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeats: Option<usize>,
}

/// A series that is over.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeriesView {
    /// The most games that it could have had.
    pub best_of: u8,
    /// Its matches.
    pub matches: Vec<MatchNumber>,
    /// The games that each team won, the winners' first.
    pub wins: [usize; 2],
    /// Everyone who played for the winners. Nobody, if it was drawn.
    pub winners: Vec<PlayerRef>,
}

impl ChampionView {
    pub(crate) fn of(used: UsedChampion, reference: impl Fn(PlayerId) -> PlayerRef) -> Self {
        Self {
            name: used.champion,
            player: used.player.map(reference),
            repeats: used.repeats.map(|game| game + 1),
        }
    }
}

impl FixtureView {
    /// Without what depends on the other fixtures.
    pub(super) fn of(fixture: &Fixture, records: &[Record], people: &Directory) -> Self {
        let champion = |used| ChampionView::of(used, |id| people.reference(id));
        let champions = if fixture.fearless { fixture.champions(records) } else { Vec::new() };
        Self {
            id: fixture.id.0,
            teams: fixture.teams.map(|team| team.0),
            best_of: fixture.best_of,
            wins: fixture.wins(),
            matches: fixture.games.iter().map(|game| game.number).collect(),
            in_play: false,
            next_game: (!fixture.is_decided()).then(|| fixture.games_begun()),
            level: None,
            fearless: fixture.fearless,
            champions: champions.into_iter().map(|game| game.into_iter().map(champion).collect()).collect(),
        }
    }
}

impl SeriesView {
    pub(super) fn of(series: SeriesResult, people: &Directory) -> Self {
        let SeriesResult { best_of, matches, wins, teams: [better, _], .. } = series;
        let winners = better.into_iter().filter(|_| wins[0] > wins[1]);
        Self { best_of, matches, wins, winners: winners.map(|id| people.reference(id)).collect() }
    }
}
