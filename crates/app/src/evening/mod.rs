//! The evening: who is here, and the games on offer.

mod attendance;
mod balance;
mod captions;
mod champions;
mod lists;
mod lobbies;
mod proposal;
mod seats;
mod series;
mod sign_up;
mod view;
mod waiting;

use std::sync::Arc;

use evenmatch_balance::NextGame;
use evenmatch_league::{
    Board, Entrant, Event, Lobbies, Offer, PlayerId, Record, Seating, Side, Strengths, Wish,
};
use evenmatch_ops::balance::Teams;
use evenmatch_report::balance::Layout;
use evenmatch_words::{Action, Catalog, Problem, Result, Text, catalog, problem, text};
use itertools::Itertools;

pub use self::attendance::{Arrivals, AttendanceChange};
pub(crate) use self::attendance::{ParsedArrivals, check_size as check_attendance};
pub use self::balance::{BalanceRequest, Games};
pub(crate) use self::balance::{PlannedRound, search_of};
pub use self::captions::{series_name, series_score};
pub(crate) use self::champions::{read as read_champions, spoken as spoken_champion};
pub use self::proposal::ReadProposal;
pub use self::seats::{OwnTeams, SideSwap, SplitChoice, Substitution, Swap};
pub use self::series::SeriesChange;
pub(crate) use self::series::checked_terms;
pub use self::sign_up::SignUp;
pub(crate) use self::sign_up::join;
pub use self::view::{
    AttendeeView, ChampionView, Evening, EveningView, EveningWish, FixtureView, ProposalView, SeriesView,
};
pub use self::waiting::{WaitingGame, WaitingSeat};
use crate::session::Session;
use crate::{League, LeagueOperation, PlayerRef, PlayerView, Privilege, WORDS, damaged};

/// What series and lobbies have to say.
static GAME_WORDS: Catalog = catalog!("games");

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
        let count = session.evening().await?.open_tables().len();
        let dropped = (count > 0).then(|| text!(WORDS, "open-games-dropped", count).say(session.call.voice));
        session.update_evening(|evening| evening.end(now)).await?;
        let view = EveningView { waiting: session.waiting_games().await?, ..EveningView::default() };
        session.commit().await?;
        Ok(Evening { view, added: Vec::new(), removed: Vec::new(), notes: Vec::from_iter(dropped) })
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

impl Session {
    pub(crate) fn board(&self, evening: &Event) -> Result<Board> {
        evening.board(self.rules(), self.people.roster()).map_err(damaged)
    }

    /// The teams to be played, alone.
    fn chosen_teams(&self, evening: &Event) -> Result<(Teams, Vec<Vec<Option<f64>>>)> {
        let offer = on_offer(evening, None)?;
        shown(offer, &self.board(evening)?, Some(offer.chosen))
    }

    /// Saves an evening in which something has just happened, and gives it as an answer.
    async fn finish_evening(&mut self, mut evening: Event, notes: &[Text]) -> Result<Evening> {
        let offer_id = |evening: &Event| Some((evening.id, evening.offer.as_ref()?.id));
        let teams_changed = self.last_evening().await?.as_ref().and_then(offer_id) != offer_id(&evening);
        evening.touch(self.call.now, teams_changed);
        self.save_and_answer(evening, notes).await
    }

    async fn save_and_answer(&mut self, mut evening: Event, notes: &[Text]) -> Result<Evening> {
        let removed = self.retire_newcomers(&mut evening).await?;
        let names = removed.iter().map(|player| &player.name).join(", ");
        let mut notes = notes.to_vec();
        notes.extend((!removed.is_empty()).then(|| text!(WORDS, "newcomers-removed", names)));
        self.save_evening(&evening).await?;
        let strengths = self.settle().await?.strengths;
        Ok(Evening { removed, ..self.evening_answer(&evening, &strengths, &notes).await? })
    }

    async fn evening_answer(
        &mut self,
        evening: &Event,
        strengths: &Strengths,
        notes: &[Text],
    ) -> Result<Evening> {
        let records = self.db.matches(&evening.games()).await?;
        let games = self.match_views(&records).await?;
        let waiting = self.waiting_games().await?;
        let signature = self.call.actor.signature();
        let yardstick = self.yardstick();
        let present_game = evening.present_game();
        let attendee = |entrant: &Entrant| {
            let late = entrant.is_late_for(present_game);
            let yours = signature.is_some() && entrant.signed_up_by == signature;
            Some(AttendeeView {
                yours,
                claimed_tier: self.people.claim(entrant).filter(|_| yours || !self.call.is_members),
                player: PlayerView::of(yardstick.roster.get(entrant.player)?, &yardstick, strengths),
                attendance: entrant.attendance,
                played: records.iter().filter(|record| record.game.find(entrant.player).is_some()).count(),
                late,
                from_game: entrant.from_game.filter(|_| late),
                leaves_after: entrant.leaves_after,
                queued_roles: entrant.queued_roles.clone(),
            })
        };
        let proposal =
            evening.offer.as_ref().map(|offer| self.proposal_view(offer, evening, &records)).transpose()?;
        let view = EveningView {
            present: evening.entrants.iter().filter_map(attendee).collect(),
            parties: self.groups(evening, &evening.parties),
            rivals: self.groups(evening, &evening.apart),
            proposal: proposal.map(|proposal| ProposalView { others_wait: !waiting.is_empty(), ..proposal }),
            wishes: evening.wishes_on_the_list().into_iter().map(|wish| self.wish_view(wish)).collect(),
            lobbies: Some(evening.lobbies).filter(|&lobbies| lobbies != Lobbies::Mixed),
            games,
            series: self.series_views(evening, &records),
            waiting,
        };
        let added = self.people.newcomers().map(|id| self.people.reference(id)).collect();
        let notes = notes.iter().map(|note| note.say(self.call.voice)).collect();
        Ok(Evening { view, added, removed: Vec::new(), notes })
    }

    fn groups(&self, evening: &Event, groups: &[Vec<PlayerId>]) -> Vec<Vec<PlayerRef>> {
        let named = |group: Vec<PlayerId>| group.into_iter().map(|id| self.people.reference(id)).collect();
        evening.on_the_list(groups).into_iter().map(named).collect()
    }

    fn wish_view(&self, Wish { players, apart, .. }: Wish) -> EveningWish {
        EveningWish { players: players.into_iter().map(|id| self.people.reference(id)).collect(), apart }
    }

    pub(crate) fn series_views(&self, evening: &Event, records: &[Record]) -> Vec<SeriesView> {
        evening
            .series_results(records)
            .into_iter()
            .map(|series| SeriesView::of(series, &self.people))
            .collect()
    }

    /// `records` has the evening's matches.
    fn proposal_view(&self, offer: &Offer, evening: &Event, records: &[Record]) -> Result<ProposalView> {
        let board = self.board(evening)?;
        let (teams, chances) = shown(offer, &board, None)?;
        let fixtures = evening.tables();
        let held = evening.next_round(None).held_tables();
        let leavers = evening.seated_leavers().into_iter().map(|id| self.people.reference(id));
        let balanced = offer.contenders.iter().map(|contender| contender.player).sorted();
        let mut view = ProposalView {
            id: offer.id,
            others_wait: false,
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
                .map(|(table, fixture)| FixtureView {
                    in_play: held.contains(&table),
                    level: evening.level(table),
                    ..FixtureView::of(fixture, records, &self.people)
                })
                .collect(),
            leavers: leavers.filter(|player| !player.name.is_empty()).collect(),
            outdated: !balanced.eq(evening.arrived().map(|entrant| entrant.player).sorted()),
        };
        let heading = view.chat_heading(0..view.fixtures.len(), self.call.voice.lang);
        for chat in &mut view.chats {
            chat.insert_str(0, &heading);
        }
        Ok(view)
    }

    /// The games on offer in an evening, as an answer shows them.
    pub(crate) async fn proposal(&mut self, evening: &Event) -> Result<ProposalView> {
        let records = self.db.matches(&evening.games()).await?;
        self.proposal_view(on_offer(evening, None)?, evening, &records)
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(GAME_WORDS.faults(), [""; 0]);
}
