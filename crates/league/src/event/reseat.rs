//! Changing the seats of the games on offer, without a new search.

use evenmatch_balance::NextGame;
use itertools::Itertools;

use super::fixture::players;
use super::{
    Contender, Event, EventTeam, Fixture, FixtureId, Lineup, NextRound, Offer, Seating, SeriesTerms, Side,
};
use crate::{MatchNumber, PlayerId};

/// Why the seats cannot be changed so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BoardError {
    #[error("no teams are on offer")]
    NoOffer,
    #[error("only {0} splits are on offer")]
    NoSuchSplit(usize),
    #[error("the teams have already played match {0}")]
    Played(MatchNumber),
    #[error("the teams are in the middle of a series")]
    MidSeries,
    #[error("the game at table {0} would lose a player, and was given no new teams")]
    BrokenUp(usize),
    #[error("player {} was not balanced", .0.0)]
    NotBalanced(PlayerId),
}

impl Event {
    /// Plays another of the seatings on offer.
    pub fn choose(&mut self, index: usize) -> Result<(), BoardError> {
        let mut offer = self.offer.clone().ok_or(BoardError::NoOffer)?;
        if index >= offer.seatings.len() {
            return Err(BoardError::NoSuchSplit(offer.seatings.len()));
        }
        offer.chosen = index;
        self.revise(offer)
    }

    /// The event with the next of the balancer's seatings, unless the teams are not its own or cannot change.
    pub fn rerolled(&self) -> Option<Self> {
        let offer = self.offer.as_ref().filter(|offer| !offer.by_hand && offer.seatings.len() > 1)?;
        let mut rerolled = self.clone();
        rerolled.choose((offer.chosen + 1) % offer.seatings.len()).ok()?;
        Some(rerolled)
    }

    /// Takes the game at a table off offer. The others go on, and a series keeps the matches that it has had.
    pub fn call_off(&mut self, table: usize) {
        let Some(offer) = self.offer.as_mut().filter(|offer| table < offer.fixtures.len()) else { return };
        if offer.fixtures.len() == 1 {
            return self.withdraw_offer();
        }
        offer.keep_only_chosen();
        offer.fixtures.remove(table);
        for seating in &mut offer.seatings {
            seating.games.remove(table);
        }
        let moved_up = offer.fixtures[table..].to_vec();
        self.renumber_offer(None);
        for id in moved_up {
            self.mark_changed(Some(id));
        }
        self.drop_unused();
    }

    /// Plays teams that were made by hand. They take the place of any made so before.
    pub fn seat_by_hand(&mut self, seating: Seating) -> Result<(), BoardError> {
        let mut offer = self.offer.clone().ok_or(BoardError::NoOffer)?;
        if offer.by_hand {
            offer.seatings.pop();
        }
        offer.by_hand = true;
        offer.chosen = offer.seatings.len();
        offer.seatings.push(seating);
        offer.optimal &= offer.chosen > 0;
        self.revise(offer)
    }

    /// Once games go at their own pace, teams for some of them leave the others as they are. This gives
    /// the seating of them all.
    pub fn with_other_games(&self, given: Seating) -> Result<Seating, BoardError> {
        let games = &self.offer.as_ref().and_then(Offer::seating).ok_or(BoardError::NoOffer)?.games;
        let held = self.next_round(None).held_tables();
        if given.games.len() >= games.len() || held.is_empty() {
            return Ok(given);
        }
        let named = given.teams().flat_map(players).collect_vec();
        let named_in = |game: &[Lineup; 2]| {
            game.iter().flat_map(players).filter(|player| named.contains(player)).count()
        };
        let touched = (0..games.len()).filter(|&table| named_in(&games[table]) > 0);
        let mut touched = touched.sorted_by_key(|&table| std::cmp::Reverse(named_in(&games[table])));
        if let Some(table) = touched.nth(given.games.len()) {
            return Err(BoardError::BrokenUp(table));
        }
        let untouched = games.iter().map(|game| (named_in(game) == 0).then(|| game.clone()));
        Ok(Seating { games: NextRound::arrange(untouched, given.games), spare: given.spare })
    }

    /// Two players trade seats. One of them may be on the bench.
    pub fn swap(&mut self, pair: [PlayerId; 2]) -> Result<(), BoardError> {
        let offer = self.offer.as_ref().ok_or(BoardError::NoOffer)?;
        if let Some(stranger) = pair.into_iter().find(|&player| !offer.has(player)) {
            return Err(BoardError::NotBalanced(stranger));
        }
        if pair[0] == pair[1] {
            return Ok(());
        }
        let mut seating = offer.seating().cloned().unwrap_or_default();
        trade(seating.players_mut(), pair);
        self.seat_by_hand(seating)
    }

    /// The teams at these tables change sides, in every seating on offer.
    pub fn swap_sides(&mut self, tables: &[usize]) -> Result<(), BoardError> {
        let mut offer = self.offer.clone().ok_or(BoardError::NoOffer)?;
        for &table in tables {
            for game in offer.seatings.iter_mut().filter_map(|seating| seating.games.get_mut(table)) {
                game.reverse();
            }
        }
        let across = |team: usize| match Seating::place_of(team) {
            (table, _) if !tables.contains(&table) => team,
            (table, Side::Blue) => Seating::team_at(table, Side::Red),
            (table, Side::Red) => Seating::team_at(table, Side::Blue),
        };
        // A side that was given for one search goes with its team. One that holds all evening is now broken.
        let has_lasting_side = |player| {
            self.entrants.iter().any(|entrant| entrant.player == player && entrant.pinned_team.is_some())
        };
        for contender in offer.contenders.iter_mut().filter(|contender| !has_lasting_side(contender.player)) {
            contender.pinned_team = contender.pinned_team.map(across);
        }
        let held = self.next_round(None).held_tables();
        if (0..offer.fixtures.len()).all(|table| tables.contains(&table) || held.contains(&table)) {
            offer.next_game = match offer.next_game {
                NextGame::KeepTeams => NextGame::SwapSides,
                NextGame::SwapSides => NextGame::KeepTeams,
                fresh => fresh,
            };
        }
        self.revise(offer)
    }

    /// One player leaves, and another takes their place in the list.
    pub fn stand_in(&mut self, old: PlayerId, new: PlayerId) {
        self.replace(old, new);
        // Their place is taken, so no undo brings them back.
        self.departures.retain(|departure| departure.entrant.player != old);
        // The leaver may have been taken off the list already.
        self.check_in(new);
    }

    /// A stand-in takes a leaver's seat in a game that is still open, or their place on the bench.
    /// Nobody else moves. The stand-in must have no seat.
    pub fn substitute(&mut self, old: PlayerId, new: Contender) {
        let Some(mut offer) = self.offer.clone().filter(|offer| offer.has(old)) else { return };
        let table = offer.seating().and_then(|seating| seating.table_of(old));
        let fixture = table.and_then(|table| self.tables().get(table).map(|&fixture| fixture.clone()));
        if fixture.as_ref().is_some_and(Fixture::is_decided) {
            return;
        }
        if offer.has(new.player) {
            // The other seatings may have both of them.
            offer.keep_only_chosen();
        }
        offer.optimal = false;
        offer.ungroup(old);
        let teams = self
            .teams
            .iter_mut()
            .filter(|team| fixture.as_ref().is_some_and(|fixture| fixture.teams.contains(&team.id)));
        let in_teams = teams.flat_map(EventTeam::players_mut);
        trade(offer.seatings.iter_mut().flat_map(Seating::players_mut).chain(in_teams), [old, new.player]);
        let leaver = offer.index_of(old).map(|index| offer.contenders.remove(index));
        if !offer.has(new.player) {
            offer.contenders.push(new);
        }
        if let Some(series) = fixture.as_ref().filter(|fixture| fixture.best_of > 1) {
            self.replaced.retain(|former| former.player != old);
            self.replaced.extend(leaver);
            self.drop_lineups_due(series.teams);
        }
        self.offer = Some(offer);
        self.renumber_offer(fixture.map(|fixture| fixture.id));
    }

    /// Takes a player who no longer exists out of the offer. Their seat stays, nameless, where that keeps
    /// other games under their numbers, or a series going.
    pub(super) fn unseat(&mut self, player: PlayerId) {
        self.replaced.retain(|former| former.player != player);
        let has_more_to_keep = match self.tables()[..] {
            [only] => !only.games.is_empty() && !only.is_decided(),
            _ => true,
        };
        let Some(offer) = self.offer.as_mut().filter(|offer| offer.has(player)) else { return };
        offer.keep_only_chosen();
        offer.ungroup(player);
        if offer.is_benched(player) {
            offer.contenders.retain(|contender| contender.player != player);
        } else if !has_more_to_keep {
            self.withdraw_offer();
        }
    }

    /// Whether a player has a seat in a game on offer that awaits a result.
    pub fn is_in_open_game(&self, player: PlayerId) -> bool {
        let table = self.offer.as_ref().and_then(Offer::seating).and_then(|seating| seating.table_of(player));
        table.is_some_and(|table| self.open_tables().contains(&table))
    }

    /// Puts a changed offer in the place of the old one, and gives each table whose teams differ a new
    /// fixture. A series that has begun keeps its fixture, and takes only small changes made by hand.
    fn revise(&mut self, mut offer: Offer) -> Result<(), BoardError> {
        let seating_of = |offer: &Offer| offer.seating().cloned().unwrap_or_default().games;
        let before = self.offer.as_ref().map(seating_of).unwrap_or_default();
        let after = seating_of(&offer);
        let old = self.tables().into_iter().cloned().collect_vec();
        let seats = |game: &[Lineup; 2]| game.clone().map(|team| team.into_iter().sorted().collect_vec());
        let stays = |table: usize| before.get(table).map(seats) == after.get(table).map(seats);
        let is_by_hand = offer.by_hand && offer.chosen + 1 == offer.seatings.len();
        for (table, fixture) in old.iter().enumerate().filter(|(table, _)| !stays(*table)) {
            let is_small =
                before.get(table).zip(after.get(table)).is_some_and(|(a, b)| keeps_its_teams(a, b));
            match fixture.last_game() {
                Some(number) if fixture.is_decided() => return Err(BoardError::Played(number)),
                Some(_) if !(is_by_hand && is_small) => return Err(BoardError::MidSeries),
                _ => {}
            }
        }
        self.offers += 1;
        offer.id = self.offers;
        offer.fixtures.clear();
        for (table, game) in after.iter().enumerate() {
            // An added table is arranged as the last one was.
            let Some(like) = old.get(table).or(old.last()) else { break };
            if stays(table) {
                offer.fixtures.push(like.id);
                continue;
            }
            if old.get(table).is_some_and(|series| !series.games.is_empty()) {
                self.reseat_series(like, game);
                offer.fixtures.push(like.id);
                continue;
            }
            let round = self.round_of(like.id);
            let fixture = self.add_fixture(game, like.odds);
            SeriesTerms::of(like).apply(fixture);
            if table < old.len() {
                fixture.typed_champions.clone_from(&like.typed_champions);
            }
            fixture.follows = old.get(table).and_then(|fixture| fixture.follows);
            let id = fixture.id;
            offer.fixtures.push(id);
            if let Some(round) = round {
                self.rounds[round].fixtures.push(id);
            }
        }
        self.offer = Some(offer);
        self.drop_unused();
        Ok(())
    }

    fn reseat_series(&mut self, series: &Fixture, game: &[Lineup; 2]) {
        for team in &mut self.teams {
            if let Some(side) = series.teams.iter().position(|&id| id == team.id) {
                team.seats.clone_from(&game[side]);
            }
        }
        self.drop_lineups_due(series.teams);
        self.mark_changed(Some(series.id));
    }

    /// Gives the offer a new id, so that a result meant for what a fixture was before is refused.
    pub(super) fn renumber_offer(&mut self, changed: Option<FixtureId>) {
        self.offers += 1;
        if let Some(offer) = &mut self.offer {
            offer.id = self.offers;
        }
        self.mark_changed(changed);
    }

    fn mark_changed(&mut self, changed: Option<FixtureId>) {
        let since = self.offers;
        if let Some(fixture) = changed.and_then(|id| self.fixture_mut(id)) {
            fixture.since = since;
        }
    }
}

/// Puts each of two players wherever the other is mentioned.
pub(crate) fn trade<'a>(mentions: impl Iterator<Item = &'a mut PlayerId>, pair: [PlayerId; 2]) {
    for player in mentions {
        match pair {
            [one, other] | [other, one] if *player == one => *player = other,
            _ => {}
        }
    }
}

/// Whether more than half of each team stays, on its side.
fn keeps_its_teams(before: &[Lineup; 2], after: &[Lineup; 2]) -> bool {
    before.iter().map(players).zip(after).all(|(before, after)| {
        2 * after.iter().filter(|(player, _)| before.contains(player)).count() > before.len()
    })
}
