//! Measuring the games on offer, and changing their seats by hand.

use evenmatch_balance::{Factor, Lobby, LobbyError, Points, Rules, Split, evaluate};
use itertools::Itertools;

use super::{Contender, Event, Lineup, Offer, Seating, Side};
use crate::{Forecast, Game, MatchNumber, Odds, PlayerId, Roster, Seat, Seconds, Source, Team};

/// The games on offer, measured with the numbers that made them.
#[derive(Clone, Debug)]
pub struct Board {
    /// The rules, with the lean that they were made under.
    pub rules: Rules,
    /// The contenders.
    pub lobby: Lobby,
    /// One for each seating.
    pub splits: Vec<Split>,
    chosen: usize,
    ids: Vec<PlayerId>,
    table_odds: Vec<Odds>,
    latest_odds: Odds,
}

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
    #[error("player {} was not balanced", .0.0)]
    NotBalanced(PlayerId),
}

impl Board {
    /// Each team's chance against its opponent, in a split's order. A spare team has none.
    pub fn chances(&self, split: &Split) -> Vec<Option<f64>> {
        let games = split.teams.iter().tuples().enumerate().flat_map(|(table, (blue, red))| {
            [chance(blue, red, self.odds(table)), chance(red, blue, self.odds(table))]
        });
        games.map(Some).pad_using(split.teams.len(), |_| None).collect()
    }

    /// The game at a table, won by a side or else drawn.
    pub fn game(&self, table: usize, winner: Option<Side>, at: Seconds) -> Option<Game> {
        let (blue, red) = self.splits.get(self.chosen)?.teams.iter().tuples().nth(table)?;
        let mut game = game_between([blue, red], &self.rules, &self.ids, self.odds(table), at);
        for (team, side) in game.teams.iter_mut().zip([Side::Blue, Side::Red]) {
            team.rank = if winner.is_none_or(|winner| winner == side) { 1 } else { 2 };
        }
        Some(game)
    }

    fn odds(&self, table: usize) -> Odds {
        self.table_odds.get(table).copied().unwrap_or(self.latest_odds)
    }
}

fn chance(team: &evenmatch_balance::Team, opponent: &evenmatch_balance::Team, odds: Odds) -> f64 {
    let team_size = (team.seats.len() + opponent.seats.len()) as f64 / 2.0;
    odds.chance((team.strength - opponent.strength).to_f64(), team_size)
}

/// A drawn game of two balanced teams, with the forecast that they give.
pub(crate) fn game_between(
    sides: [&evenmatch_balance::Team; 2],
    rules: &Rules,
    ids: &[PlayerId],
    odds: Odds,
    at: Seconds,
) -> Game {
    let seat = |seat: &evenmatch_balance::Seat| Seat {
        fit: seat.role.map(|_| seat.fit),
        ..Seat::new(ids[seat.player.0], seat.role.map(|role| rules.roles()[role.index()].id.clone()))
    };
    let on_role = |team: &evenmatch_balance::Team, role| {
        team.seats.iter().filter(|seat| seat.role == Some(role)).map(|seat| seat.strength).sum::<Points>()
    };
    let [blue, red] = sides;
    let forecast = Forecast {
        chance: chance(blue, red, odds),
        gap: (blue.strength - red.strength).to_f64().abs(),
        lane_gap: rules
            .role_ids()
            .map(|role| (on_role(blue, role) - on_role(red, role)).to_f64().abs())
            .sum(),
    };
    let teams = sides.map(|team| Team::new(1, team.seats.iter().map(seat).collect()));
    Game { first_side: Some(0), forecast: Some(forecast), ..Game::new(at, Source::Entered, teams.into()) }
}

impl Event {
    /// The offer, measured. It fails if a seating does not fit the rules.
    pub fn board(&self, rules: &Rules, roster: &Roster) -> Result<Board, LobbyError> {
        let offer = self.offer.as_ref().ok_or(LobbyError::BadSeating)?;
        let mut rules = rules.clone();
        rules.lane_weight = Factor::new(offer.lane_weight).unwrap_or(rules.lane_weight);
        rules.off_role_cost = offer.off_role_cost;
        let lobby = offer.lobby(&rules, roster);
        let splits = offer
            .seatings
            .iter()
            .map(|seating| self.measure(offer, seating, &rules, &lobby))
            .try_collect()?;
        Ok(Board {
            rules,
            lobby,
            splits,
            chosen: offer.chosen,
            ids: offer.contenders.iter().map(|contender| contender.player).collect(),
            table_odds: self.tables().iter().map(|fixture| fixture.odds).collect(),
            latest_odds: offer.odds,
        })
    }

    fn measure(
        &self,
        offer: &Offer,
        seating: &Seating,
        rules: &Rules,
        lobby: &Lobby,
    ) -> Result<Split, LobbyError> {
        let place = |(player, role): &(PlayerId, Option<String>)| {
            let index = offer.index_of(*player).ok_or(LobbyError::BadSeating)?;
            Ok((evenmatch_balance::PlayerId(index), role.as_ref().and_then(|role| rules.role_id(role))))
        };
        let measure = |teams: Vec<&Lineup>| {
            let teams: Vec<Vec<_>> =
                teams.iter().map(|team| team.iter().map(place).collect()).try_collect()?;
            evaluate(rules, lobby, &teams)
        };
        let mut split = measure(seating.teams().collect())?;
        let tables = offer.fixtures.iter().zip(&seating.games);
        let rounds = tables.map(|(&id, game)| (self.round_of(id), game)).into_group_map();
        if rounds.len() > 1 {
            // Games of different rounds were never balanced against each other, so the figures are the worst round's.
            let rounds =
                rounds.into_iter().sorted().map(|(_, games)| measure(games.into_iter().flatten().collect()));
            let rounds: Vec<_> = rounds.try_collect()?;
            if let Some(worst) = rounds.into_iter().max_by_key(|round| (round.unfair, round.cost)) {
                split.gap = worst.gap;
                split.cost = worst.cost;
                split.unfair = worst.unfair;
                split.lanes = worst.lanes;
            }
        }
        Ok(split)
    }

    /// Plays another of the seatings on offer.
    pub fn choose(&mut self, index: usize) -> Result<(), BoardError> {
        let mut offer = self.offer.clone().ok_or(BoardError::NoOffer)?;
        if index >= offer.seatings.len() {
            return Err(BoardError::NoSuchSplit(offer.seatings.len()));
        }
        offer.chosen = index;
        self.revise(offer)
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

    /// Two players trade seats. One of them may be on the bench.
    pub fn swap(&mut self, pair: [PlayerId; 2]) -> Result<(), BoardError> {
        let offer = self.offer.as_ref().ok_or(BoardError::NoOffer)?;
        if let Some(stranger) = pair.into_iter().find(|&player| !offer.has(player)) {
            return Err(BoardError::NotBalanced(stranger));
        }
        let mut seating = offer.seating().cloned().unwrap_or_default();
        for player in seating.players_mut() {
            match pair {
                [one, other] | [other, one] if *player == one => *player = other,
                _ => {}
            }
        }
        self.seat_by_hand(seating)
    }

    /// One player leaves, and another takes their place in the list and their seat in a game that is
    /// still open. Nobody else moves. The newcomer must have no seat.
    pub fn substitute(&mut self, old: PlayerId, new: Contender) {
        self.replace(old, new.player);
        let Some(mut offer) = self.offer.clone().filter(|offer| offer.has(old)) else { return };
        let table = offer.seating().and_then(|seating| seating.table_of(old));
        let fixture = table.and_then(|table| self.tables().get(table).map(|&fixture| fixture.clone()));
        if fixture.as_ref().is_some_and(super::Fixture::is_decided) {
            return;
        }
        if offer.has(new.player) {
            // The other seatings may have both of them.
            offer.seatings = offer.seating().cloned().into_iter().collect();
            offer.chosen = 0;
            offer.by_hand = true;
        }
        offer.optimal = false;
        for group in offer.parties.iter_mut().chain(&mut offer.apart) {
            group.retain(|&player| player != old);
        }
        let teams = self
            .teams
            .iter_mut()
            .filter(|team| fixture.as_ref().is_some_and(|fixture| fixture.teams.contains(&team.id)));
        let in_teams = teams.flat_map(|team| &mut team.seats).map(|(player, _)| player);
        for player in offer.seatings.iter_mut().flat_map(Seating::players_mut).chain(in_teams) {
            if *player == old {
                *player = new.player;
            }
        }
        offer.contenders.retain(|contender| contender.player != old);
        if !offer.has(new.player) {
            offer.contenders.push(new);
        }
        self.offer = Some(offer);
        self.renumber_offer(fixture.map(|fixture| fixture.id));
    }

    /// Puts a changed offer in the place of the old one, and gives each table whose teams differ a new fixture.
    fn revise(&mut self, mut offer: Offer) -> Result<(), BoardError> {
        let seating_of = |offer: &Offer| offer.seating().cloned().unwrap_or_default().games;
        let before = self.offer.as_ref().map(seating_of).unwrap_or_default();
        let after = seating_of(&offer);
        let old = self.tables().into_iter().cloned().collect_vec();
        let seats = |game: &[Lineup; 2]| game.clone().map(|team| team.into_iter().sorted().collect_vec());
        let stays = |table: usize| before.get(table).map(seats) == after.get(table).map(seats);
        let changed = old.iter().enumerate().filter(|(table, _)| !stays(*table));
        if let Some(number) = changed.filter_map(|(_, fixture)| fixture.last_game()).next() {
            return Err(BoardError::Played(number));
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
            let round = self.round_of(like.id);
            let fixture = self.add_fixture(game, like.odds);
            fixture.best_of = like.best_of;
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

    /// Gives the offer a new id, so that a result meant for what a fixture was before is refused.
    pub(super) fn renumber_offer(&mut self, changed: Option<super::FixtureId>) {
        self.offers += 1;
        let id = self.offers;
        if let Some(offer) = &mut self.offer {
            offer.id = id;
        }
        if let Some(fixture) = changed.and_then(|changed| self.fixture_mut(changed)) {
            fixture.since = id;
        }
    }
}
