//! Counting matches toward an event's fixtures and its rotation.

use itertools::Itertools;

use super::fixture::players;
use super::lapse::IDLE;
use super::{Event, Fixture, FixtureGame, FixtureId, Round, TeamId};
use crate::{Game, MatchNumber, Outcome, Record, Seconds, Team};

impl Event {
    /// Has a match followed by the one of these events that it belongs to: the one that has it, or else
    /// the nearest in time that awaits its teams, or else the last.
    pub fn route(events: &mut [Self], record: &Record, now: Seconds) {
        let Record { number, game, .. } = record;
        let awaiting = events.iter().positions(|event| event.awaits(game)).rev();
        let nearest = awaiting.min_by_key(|&index| events[index].attended_at().abs_diff(game.played_at));
        let home = events.iter().position(|event| event.games().contains(number)).or(nearest);
        if let Some(event) = events.get_mut(home.unwrap_or(events.len().saturating_sub(1))) {
            event.follow(record, now);
        }
    }

    /// Follows a match that has been recorded, corrected, voided or restored.
    pub fn follow(&mut self, record: &Record, now: Seconds) {
        let Record { number, game, void, .. } = record;
        if *void {
            let fixture = self.fixture_of(*number).map(|fixture| fixture.id);
            if let Some(fixture) = fixture.and_then(|id| self.fixture_mut(id)) {
                fixture.set_aside(*number);
            }
            self.forget(*number);
            if let Some(id) = fixture {
                self.seat_as_played(id, *number, game);
            }
            return;
        }
        if self.games().contains(number) {
            return self.recount(*number, game);
        }
        let is_mostly_here =
            2 * game.seats().filter(|seat| self.has(seat.player)).count() > game.seats().count();
        if self.awaits(game) || (self.includes(game.played_at) && is_mostly_here) {
            if !self.is_over(now) {
                self.played_at = Some(self.attended_at().max(game.played_at));
                self.active_at = now;
            }
            self.count(*number, game);
        }
    }

    /// A game on offer takes its result however late that comes, but not one from an earlier night.
    fn awaits(&self, game: &Game) -> bool {
        self.open_fixture_like(game).is_some() && game.played_at >= self.attended_at().saturating_sub(IDLE)
    }

    /// Takes a match for the result of a game on offer, if it came after that was made and a merge of
    /// players has shown it to be the same.
    pub fn recognise(&mut self, number: MatchNumber, game: &Game) {
        if self.open_fixture_like(game).is_some() && game.played_at >= self.attended_at() {
            self.forget(number);
            self.count(number, game);
        }
    }

    /// Whether a match was played by teams that were on offer, and others are now.
    pub fn has_moved_on_from(&self, number: MatchNumber) -> bool {
        let offer = self.offer.as_ref().zip(self.fixture_of(number));
        offer.is_some_and(|(offer, fixture)| !offer.fixtures.contains(&fixture.id))
    }

    /// The undecided fixture on offer that has the same teams as a game, on either side.
    fn open_fixture_like(&self, game: &Game) -> Option<&Fixture> {
        let played = game.teams.iter().map(Team::players).sorted().collect_vec();
        let has_its_teams = |fixture: &&Fixture| {
            let teams = fixture.teams.iter().filter_map(|&id| self.team(id));
            teams.map(|team| players(&team.seats)).sorted().eq(played.iter().cloned())
        };
        self.tables().into_iter().filter(|fixture| self.is_open(fixture)).find(has_its_teams)
    }

    fn count(&mut self, number: MatchNumber, game: &Game) {
        let open = self.open_fixture_like(game).map(|fixture| (fixture.id, self.winner(fixture, game)));
        match open.and_then(|(id, _)| self.round_of(id)) {
            Some(round) => self.rounds[round].games.push(number),
            None => self.rounds.push(Round { games: vec![number], ..Round::default() }),
        }
        if let Some((id, winner)) = open {
            for fixture in &mut self.fixtures {
                fixture.voided.retain(|&voided| voided != number);
            }
            self.change_fixture(id, |fixture| fixture.games.push(FixtureGame { number, winner }));
            self.seat_for_next_game(id);
        }
        self.see_off(number, game);
        self.drop_unused();
    }

    /// Follows a change to who won one of its matches.
    pub fn recount(&mut self, number: MatchNumber, game: &Game) {
        let Some(fixture) = self.fixture_of(number) else { return };
        let winner = self.winner(fixture, game);
        self.change_fixture(fixture.id, |fixture| {
            for game in fixture.games.iter_mut().filter(|game| game.number == number) {
                game.winner = winner;
            }
        });
    }

    /// Its fixture is then open for a result again, if that is still on offer.
    fn forget(&mut self, number: MatchNumber) {
        if let Some(fixture) = self.fixture_of(number) {
            self.change_fixture(fixture.id, |fixture| fixture.games.retain(|game| game.number != number));
        }
        for round in &mut self.rounds {
            round.games.retain(|&game| game != number);
        }
        self.call_back(number);
        self.drop_unused();
    }

    fn fixture_of(&self, number: MatchNumber) -> Option<&Fixture> {
        self.fixtures.iter().find(|fixture| fixture.games.iter().any(|game| game.number == number))
    }

    /// The fixture's team that has the most of a game's winners.
    fn winner(&self, fixture: &Fixture, game: &Game) -> Option<TeamId> {
        let winners =
            game.teams[game.outcomes().iter().position(|outcome| *outcome == Outcome::Win)?].players();
        let teams = fixture.teams.iter().filter_map(|&id| self.team(id));
        let team =
            teams.max_by_key(|team| team.seats.iter().filter(|(player, _)| winners.contains(player)).count());
        team.map(|team| team.id)
    }

    /// Changes a fixture's games or its length, and puts its teams on the sides that they have next.
    pub(super) fn change_fixture(&mut self, id: FixtureId, change: impl FnOnce(&mut Fixture)) {
        let Some(fixture) = self.fixture_mut(id) else { return };
        let had_swapped = fixture.has_swapped_sides();
        change(fixture);
        if fixture.has_swapped_sides() == had_swapped {
            return;
        }
        fixture.teams.reverse();
        let Some(offer) = &mut self.offer else { return };
        let Some(table) = offer.fixtures.iter().position(|&offered| offered == id) else { return };
        for game in offer.seatings.iter_mut().filter_map(|seating| seating.games.get_mut(table)) {
            game.reverse();
        }
        self.renumber_offer(Some(id));
    }
}
