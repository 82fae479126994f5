//! A game of a series that is recorded again is recorded with those who played it.
//!
//! Voiding it gives them their seats back, so that what is shown is what a result goes to. Once it has a
//! result again, any later substitutes return.

use itertools::Itertools;

use super::fixture::players;
use super::{Event, EventTeam, FixtureId, Lineup, TeamId};
use crate::{Game, MatchNumber, Team};

/// Stands for the games after those that are to be recorded again.
const AFTERWARDS: MatchNumber = MatchNumber::MAX;

impl Event {
    /// Follows the voiding of a fixture's match.
    pub(super) fn seat_as_played(&mut self, id: FixtureId, number: MatchNumber, game: &Game) {
        let series = self.tables().into_iter().find(|fixture| fixture.id == id && fixture.best_of > 1);
        let teams = series.into_iter().flat_map(|series| series.teams).filter_map(|id| self.team(id));
        let Some(teams) = teams.cloned().collect_array::<2>() else { return };
        let [one, other] = &game.teams[..] else { return };
        let staying = |played: &[&Team; 2]| {
            let stays = |(team, played): (&EventTeam, &&Team)| {
                played.players().iter().filter(|player| players(&team.seats).contains(player)).count()
            };
            teams.iter().zip(played).map(stays).sum::<usize>()
        };
        let played = std::cmp::max_by_key([other, one], [one, other], staying);
        if teams.iter().zip(played).any(|(team, played)| team.seats.len() != played.seats.len()) {
            return;
        }
        for (team, played) in teams.into_iter().zip(played) {
            let as_played = EventTeam { id: team.id, seats: reseated(&team.seats, played) };
            if self.next_due(team.id).is_none() {
                self.lineups_due.push((AFTERWARDS, team));
            }
            self.lineups_due.push((number, as_played));
        }
        self.seat_those_due(id);
    }

    /// Follows a fixture's result.
    pub(super) fn seat_for_next_game(&mut self, id: FixtureId) {
        for team in self.fixture(id).map(|fixture| fixture.teams).into_iter().flatten() {
            if let Some(index) = self.next_due(team) {
                self.lineups_due.remove(index);
            }
        }
        self.seat_those_due(id);
    }

    /// The organiser has seated these teams anew, and that stands.
    pub(super) fn drop_lineups_due(&mut self, teams: [TeamId; 2]) {
        self.lineups_due.retain(|(_, team)| !teams.contains(&team.id));
    }

    fn next_due(&self, id: TeamId) -> Option<usize> {
        let of_team = self.lineups_due.iter().positions(|(_, team)| team.id == id);
        of_team.min_by_key(|&index| self.lineups_due[index].0)
    }

    fn seat_those_due(&mut self, id: FixtureId) {
        let Some(fixture) = self.fixture(id).cloned() else { return };
        let due = fixture.teams.iter().filter_map(|&team| self.next_due(team));
        let Some([(number, blue), (_, red)]) =
            due.map(|index| self.lineups_due[index].clone()).collect_array()
        else {
            return;
        };
        // A series that is over stays as its last game was played.
        let is_seated = !fixture.is_decided() && self.seat(id, [blue, red]).is_some();
        if !is_seated || number == AFTERWARDS {
            self.drop_lineups_due(fixture.teams);
        }
    }

    /// Fails if one of the players was never balanced, or has a seat in another game by now.
    fn seat(&mut self, id: FixtureId, teams: [EventTeam; 2]) -> Option<()> {
        let mut offer = self.offer.clone()?;
        let table = offer.fixtures.iter().position(|&offered| offered == id)?;
        let game = teams.clone().map(|team| team.seats);
        offer.keep_only_chosen();
        let seating = offer.seatings.first_mut()?;
        let before = std::mem::replace(seating.games.get_mut(table)?, game.clone());
        if before == game {
            return Some(());
        }
        let seated = seating.teams().flat_map(players).collect_vec();
        if !seated.iter().all_unique() {
            return None;
        }
        for &player in &seated {
            if !offer.has(player) {
                offer.contenders.push(self.replaced.iter().rfind(|former| former.player == player)?.clone());
            }
        }
        let gone = before.iter().flat_map(players).filter(|&id| !seated.contains(&id) && !self.has(id));
        let gone = gone.collect_vec();
        self.replaced.retain(|former| !offer.has(former.player));
        self.replaced.extend(offer.contenders.extract_if(.., |contender| gone.contains(&contender.player)));
        for team in &mut self.teams {
            if let Some(due) = teams.iter().find(|due| due.id == team.id) {
                team.clone_from(due);
            }
        }
        self.offer = Some(offer);
        self.renumber_offer(Some(id));
        Some(())
    }
}

/// A lineup with the players of a match. Its roles stay, since a replay's need not fit the rules.
fn reseated(lineup: &Lineup, played: &Team) -> Lineup {
    let mut missing =
        played.seats.iter().filter(|seat| !players(lineup).contains(&seat.player)).collect_vec();
    let mut lineup = lineup.clone();
    for (player, role) in lineup.iter_mut().filter(|(player, _)| !played.players().contains(player)) {
        let index = missing.iter().position(|seat| seat.role == *role).unwrap_or(0);
        if index < missing.len() {
            *player = missing.remove(index).player;
        }
    }
    lineup
}
