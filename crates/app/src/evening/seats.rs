//! Changing the teams on offer without a new search.

use evenmatch_league::{BoardError, Contender, Event, PlayerId, Seating, Team};
use evenmatch_ops::Describe;
use evenmatch_words::{Action, Code, PROBLEMS, Problem, Result, problem, text};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::ToSchema;

use super::attendance::{check_stand_in, find_leaver};
use super::sign_up::join;
use super::{Evening, Offered, on_offer, team_numbers};
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege, SeatRequest, WORDS, Who};

/// Plays another of the splits on offer.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SplitChoice {
    /// The id of the proposal that was shown.
    pub proposal: Option<u32>,
    /// Counted from 0.
    pub split: usize,
}

impl LeagueOperation for SplitChoice {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Offered;

    async fn run(self, league: League) -> Result<Offered> {
        reseat(league, self.proposal, |session, evening| {
            evening.choose(self.split).map_err(|fault| session.refusal(fault))
        })
        .await
    }
}

/// Plays teams that were made by hand from the players of the proposal.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnTeams {
    /// The id of the proposal that was shown.
    pub proposal: Option<u32>,
    /// A seat without a role keeps the one at its place in the chosen split. Once games go at their own
    /// pace, those that have none of these players stay as they are.
    pub teams: Vec<Vec<SeatRequest>>,
}

impl LeagueOperation for OwnTeams {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Offered;

    async fn run(self, league: League) -> Result<Offered> {
        reseat(league, self.proposal, |session, evening| {
            let seating = session.seating(&self.teams, evening)?;
            session.seat_by_hand(seating, evening)
        })
        .await
    }
}

/// Has two players trade seats. One of them may be on the bench.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Swap {
    /// The id of the proposal that was shown.
    pub proposal: Option<u32>,
    /// The two.
    pub players: [Who; 2],
}

impl LeagueOperation for Swap {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Offered;

    async fn run(self, league: League) -> Result<Offered> {
        reseat(league, self.proposal, |session, evening| {
            let [one, other] = &self.players;
            let pair = [session.people.find(one)?, session.people.find(other)?];
            evening.swap(pair).map_err(|fault| session.refusal(fault))
        })
        .await
    }
}

/// Puts teams that have not played yet on the other sides. Nobody changes team or role.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SideSwap {
    /// The id of the proposal that was shown.
    pub proposal: Option<u32>,
    /// Counted from 0. By default every game but those that are taken to be in play.
    pub game: Option<usize>,
}

impl LeagueOperation for SideSwap {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Offered;

    async fn run(self, league: League) -> Result<Offered> {
        reseat(league, self.proposal, |session, evening| {
            let count = evening.tables().len();
            let tables = match self.game {
                Some(game) if game >= count => return Err(problem!(NoSuchGame, count)),
                Some(game) => vec![game],
                None => tables_not_in_play(evening)?,
            };
            evening.swap_sides(&tables).map_err(|fault| session.refusal(fault))
        })
        .await
    }
}

fn tables_not_in_play(evening: &Event) -> Result<Vec<usize>> {
    let held = evening.next_round(None).held_tables();
    let tables = (0..evening.tables().len()).filter(|table| !held.contains(table)).collect_vec();
    if tables.is_empty() { Err(problem!(GamesInPlay)) } else { Ok(tables) }
}

/// One player leaves, and another takes their place, and their seat in a game that is still open.
/// Nobody else moves.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Substitution {
    /// Who leaves.
    pub old: Who,
    /// Who comes: from the bench, or from outside.
    pub new: Who,
    /// Whether an unknown name is a new player, rather than a slip.
    #[serde(default)]
    pub create_players: bool,
    /// The newcomer's tier, which is saved.
    pub tier: Option<String>,
    /// The newcomer's roles, the main one first. They are saved only if they have none.
    pub roles: Option<Vec<String>>,
}

impl LeagueOperation for Substitution {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Evening;

    async fn run(self, league: League) -> Result<Evening> {
        let mut session = league.write().await?;
        let mut evening = session.evening().await?;
        let old = find_leaver(&self.old, &session.people, &evening)?;
        let name = session.people.stand_in_name(&self.new, self.create_players)?;
        let mut notes = Vec::new();
        let new = join(&mut session.people, &mut evening, &name, &self.tier, &self.roles, &mut notes)?;
        check_stand_in(new, &session.people, &evening)?;
        evening.stand_in(old, new);
        session.give_seat(old, new, &mut evening).await?;
        let answer = session.finish_evening(evening, &notes).await?;
        session.commit().await?;
        Ok(answer)
    }
}

async fn reseat(
    league: League,
    seen: Option<u32>,
    change: impl FnOnce(&mut Session, &mut Event) -> Result<()>,
) -> Result<Offered> {
    let mut session = league.write().await?;
    let mut evening = session.evening().await?;
    on_offer(&evening, seen)?;
    let before = evening.tables().len();
    change(&mut session, &mut evening)?;
    let (mut teams, chances) = session.chosen_teams(&evening)?;
    teams
        .notes
        .extend((evening.tables().len() < before).then(|| text!(WORDS, "fewer-games", count = before)));
    let evening = session.finish_evening(evening, &teams.notes).await?;
    session.commit().await?;
    Ok(Offered { teams, chances, evening })
}

impl Session {
    /// Gives a leaver's seat to the one who has taken their place in the list.
    pub(super) async fn give_seat(
        &mut self,
        old: PlayerId,
        new: PlayerId,
        evening: &mut Event,
    ) -> Result<()> {
        // Someone who has left the list may still have a seat in an open game.
        if evening.offer.as_ref().is_some_and(|offer| offer.has(new) && !offer.is_benched(new)) {
            return Err(problem!(RepeatedPlayer, name = self.people.name(new)));
        }
        if old != new {
            let strengths = self.settle().await?.strengths;
            let player = strengths.entrant(&self.yardstick(), self.people.player(new)?);
            evening.substitute(old, Contender::of(new, &player, self.rules()));
        }
        Ok(())
    }

    /// The teams that a request names, each seat without a role taking the one at its place on offer.
    pub(super) fn seating(&mut self, teams: &[Vec<SeatRequest>], evening: &Event) -> Result<Seating> {
        let lineup = |team: Team| team.seats.into_iter().map(|seat| (seat.player, seat.role)).collect();
        let given = Seating::of(self.people.teams(teams, false)?.into_iter().map(lineup).collect());
        let mut seating = evening.with_other_games(given).map_err(|fault| self.refusal(fault))?;
        if let Some(chosen) = on_offer(evening, None)?.seating() {
            seating.fill_roles_from(chosen);
        }
        Ok(seating)
    }

    pub(super) fn seat_by_hand(&self, seating: Seating, evening: &mut Event) -> Result<()> {
        evening.seat_by_hand(seating).map_err(|fault| self.refusal(fault))?;
        evening.board(self.rules(), self.people.roster()).map_err(|fault| fault.problem(Code::BadSeating))?;
        Ok(())
    }

    pub(super) fn refusal(&self, fault: BoardError) -> Problem {
        match fault {
            BoardError::NoOffer => problem!(NoTeams).with(Action::NameTeams),
            BoardError::NoSuchSplit(count) => problem!(NoSuchSplit, count),
            BoardError::Played(number) => problem!(AlreadyRecorded, number),
            BoardError::MidSeries => Problem::new(Code::GamesInPlay, text!(PROBLEMS, "mid-series")),
            BoardError::BrokenUp(table) => {
                let [blue, red] = team_numbers(table);
                Problem::new(Code::GamesInPlay, text!(PROBLEMS, "game-broken-up", blue, red))
            }
            BoardError::NotBalanced(player) => problem!(NotInSplit, name = self.people.name(player)),
        }
    }
}
