//! The evening: who is here, and the games on offer.

mod attendance;
mod balance;
mod seats;

use std::sync::Arc;

use evenmatch_balance::{Lean, NextGame};
use evenmatch_league::{
    Attendance, Board, Entrant, Event, Fixture, Game, MatchNumber, Offer, PlayerId, Seating, Side, Strengths,
};
use evenmatch_ops::balance::Teams;
use evenmatch_ops::balance::view::SplitView;
use evenmatch_ops::schema;
use evenmatch_report::balance::Layout;
use evenmatch_words::{Action, Problem, Result, Text, problem};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

pub use self::attendance::{Arrivals, AttendanceChange, SignUp};
pub(crate) use self::balance::PlannedRound;
pub use self::balance::{BalanceRequest, Games};
pub use self::seats::{OwnTeams, SideSwap, SplitChoice, Substitution, Swap};
use crate::session::Session;
use crate::{League, LeagueOperation, MatchView, PlayerRef, PlayerView, Privilege, damaged};

/// The evening as a request left it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Evening {
    /// The evening.
    #[serde(flatten)]
    pub view: EveningView,
    /// Those whom this request added to the league.
    pub added: Vec<PlayerRef>,
    /// What this request assumed or found.
    pub notes: Vec<String>,
}

/// The evening. It is empty after eight hours in which nothing happened.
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
    /// The teams on offer, or last played.
    pub proposal: Option<ProposalView>,
    /// The games so far, oldest first.
    pub games: Vec<MatchView>,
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
}

/// Teams that a request made or changed, and the evening that has them.
pub struct Offered {
    /// The splits, or why there are none.
    pub teams: Teams,
    /// For each split, each team's chance against its opponent.
    pub chances: Vec<Vec<Option<f64>>>,
    /// The evening.
    pub evening: Evening,
}

impl Offered {
    /// The evening alone, for a door that has no other way to show the lack of a split than as a problem.
    /// Unlike any other, this one may follow a change: its notes say if the list was saved.
    pub fn into_evening(self) -> Result<Evening> {
        let Some(problem) = self.teams.no_split() else { return Ok(self.evening) };
        Err(Problem::new(problem.code, Text::join(" ", [problem.text].into_iter().chain(self.teams.notes))))
    }
}

/// Reads the evening.
pub struct ReadEvening;

impl LeagueOperation for ReadEvening {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Evening;

    async fn run(self, league: League) -> Result<Evening> {
        let (mut session, derived) = league.read_derived().await?;
        let evening = session.evening().await?;
        session.evening_answer(&evening, &derived.strengths, &[]).await
    }
}

/// Ends the evening, so that the next starts with nobody here and a fresh rotation.
pub struct EndEvening;

impl LeagueOperation for EndEvening {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Evening;

    async fn run(self, league: League) -> Result<Evening> {
        let mut session = league.write().await?;
        let now = session.call.now;
        session.update_evening(|evening| evening.end(now)).await?;
        session.commit().await?;
        Ok(Evening { view: EveningView::default(), added: Vec::new(), notes: Vec::new() })
    }
}

/// The evening's offer, if it is the one that the caller saw.
pub(crate) fn on_offer(evening: &Event, seen: Option<u32>) -> Result<&Offer> {
    let offer = evening.offer.as_ref().ok_or_else(|| problem!(NoTeams).with(Action::NameTeams))?;
    if seen.is_some_and(|seen| seen != offer.id) {
        return Err(problem!(TeamsChanged));
    }
    Ok(offer)
}

/// What people call a table's two teams.
fn team_numbers(table: usize) -> [usize; 2] {
    [Side::Blue, Side::Red].map(|side| Seating::team_at(table, side) + 1)
}

/// Each team's chance in each split, and for a lone game the first team's as part of the teams.
fn add_chances(teams: &mut Teams, board: &Board) -> Vec<Vec<Option<f64>>> {
    let chances = teams.outcome.splits().iter().map(|split| board.chances(split)).collect_vec();
    teams.win_chances = chances.iter().map_while(|split| split[0].filter(|_| split.len() == 2)).collect();
    chances
}

/// An offer as it is shown: all its splits, or `only` one.
fn shown(offer: &Offer, board: &Board, only: Option<usize>) -> Result<(Teams, Vec<Vec<Option<f64>>>)> {
    let splits = match only {
        Some(index) => Vec::from_iter(board.splits.get(index).cloned()),
        None => board.splits.clone(),
    };
    let optimal = offer.optimal && only.unwrap_or(0) == 0;
    let teams = Teams::of(Arc::new(board.rules.clone()), board.lobby.clone(), splits, optimal);
    let mut teams = teams.ok_or_else(|| damaged("an offer has no split"))?;
    teams.seed = offer.seed;
    let chances = add_chances(&mut teams, board);
    Ok((teams, chances))
}

impl FixtureView {
    fn of(fixture: &Fixture, in_play: bool) -> Self {
        Self {
            in_play,
            id: fixture.id.0,
            teams: fixture.teams.map(|team| team.0),
            best_of: fixture.best_of,
            wins: fixture.wins(),
            matches: fixture.games.iter().map(|game| game.number).collect(),
        }
    }
}

impl Session {
    pub(crate) fn board(&self, evening: &Event) -> Result<Board> {
        evening.board(self.rules(), self.people.roster()).map_err(damaged)
    }

    /// The games that await a result, each as a draw that is dated when it was last attended to.
    pub(crate) async fn awaited_games(&mut self) -> Result<Vec<Game>> {
        let Some(evening) = self.last_evening().await?.filter(|evening| evening.offer.is_some()) else {
            return Ok(Vec::new());
        };
        let board = self.board(&evening)?;
        let open = evening.tables().into_iter().positions(|fixture| !fixture.is_decided());
        Ok(open.filter_map(|table| board.game(table, None, evening.active_at)).collect())
    }

    /// The teams to be played, alone.
    pub(crate) fn chosen_teams(&self, evening: &Event) -> Result<(Teams, Vec<Vec<Option<f64>>>)> {
        let offer = on_offer(evening, None)?;
        shown(offer, &self.board(evening)?, Some(offer.chosen))
    }

    /// Saves an evening in which something has just happened, and gives it as an answer.
    async fn finish_evening(&mut self, mut evening: Event, notes: &[Text]) -> Result<Evening> {
        evening.active_at = self.call.now;
        self.save_evening(&evening).await?;
        let strengths = self.settle().await?.strengths;
        self.evening_answer(&evening, &strengths, notes).await
    }

    async fn evening_answer(
        &mut self,
        evening: &Event,
        strengths: &Strengths,
        notes: &[Text],
    ) -> Result<Evening> {
        let records = self.db.matches(&evening.games()).await?;
        let games = self.match_views(&records).await?;
        let yardstick = self.yardstick();
        let present_game = evening.present_game();
        let attendee = |entrant: &Entrant| {
            let late = entrant.is_late_for(present_game);
            Some(AttendeeView {
                player: PlayerView::of(yardstick.roster.get(entrant.player)?, &yardstick, strengths),
                attendance: entrant.attendance,
                played: records.iter().filter(|record| record.game.find(entrant.player).is_some()).count(),
                late,
                from_game: entrant.from_game.filter(|_| late),
                leaves_after: entrant.leaves_after,
            })
        };
        let view = EveningView {
            present: evening.entrants.iter().filter_map(attendee).collect(),
            parties: self.groups(evening, &evening.parties),
            rivals: self.groups(evening, &evening.apart),
            proposal: evening.offer.as_ref().map(|offer| self.proposal_view(offer, evening)).transpose()?,
            games,
        };
        let added = self.people.newcomers().map(|id| self.people.reference(id)).collect();
        Ok(Evening { view, added, notes: notes.iter().map(|note| note.say(self.call.voice)).collect() })
    }

    fn groups(&self, evening: &Event, groups: &[Vec<PlayerId>]) -> Vec<Vec<PlayerRef>> {
        let named = |group: Vec<PlayerId>| group.into_iter().map(|id| self.people.reference(id)).collect();
        evening.on_the_list(groups).into_iter().map(named).collect()
    }

    fn proposal_view(&self, offer: &Offer, evening: &Event) -> Result<ProposalView> {
        let (teams, chances) = shown(offer, &self.board(evening)?, None)?;
        let fixtures = evening.tables();
        let held = evening.next_round(None).held_tables();
        let leavers = evening.seated_leavers().into_iter().map(|id| self.people.reference(id));
        let balanced = offer.contenders.iter().map(|contender| contender.player).sorted();
        Ok(ProposalView {
            id: offer.id,
            seed: offer.seed,
            lean: offer.lean,
            next_game: Some(offer.next_game).filter(|&next_game| next_game != NextGame::Fresh),
            optimal: offer.optimal,
            splits: teams.told(self.call.voice).view().splits,
            chances,
            chats: Layout::new(&teams, self.call.voice).chats(),
            chosen: offer.chosen,
            by_hand: offer.by_hand,
            results: fixtures
                .iter()
                .map(|fixture| fixture.last_game().filter(|_| fixture.is_decided()))
                .collect(),
            fixtures: (0..)
                .zip(fixtures)
                .map(|(table, fixture)| FixtureView::of(fixture, held.contains(&table)))
                .collect(),
            leavers: leavers.filter(|player| !player.name.is_empty()).collect(),
            outdated: !balanced.eq(evening.arrived().map(|entrant| entrant.player).sorted()),
        })
    }
}
