//! Measuring the games on offer.

use evenmatch_balance::{Factor, Lobby, LobbyError, Rules, Split, evaluate};
use itertools::Itertools;

use super::{Event, FixtureId, Lineup, Offer, Seating, Side};
use crate::{Forecast, Game, Odds, PlayerId, Roster, Seat, Seconds, Source, Team};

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
    odds.chance([team, opponent].map(|team| (team.compared(), team.counted)))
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
    let strengths = sides.map(|team| team.seats.iter().map(|seat| (seat.role, seat.strength)).collect());
    let forecast = Forecast::new(chance(sides[0], sides[1], odds), rules, strengths);
    let teams = sides.map(|team| Team::new(1, team.seats.iter().map(seat).collect()));
    Game { first_side: Some(0), forecast: Some(forecast), ..Game::new(at, Source::Entered, teams.into()) }
}

impl Event {
    /// The offer, measured. It fails if a seating does not fit the rules.
    pub fn board(&self, rules: &Rules, roster: &Roster) -> Result<Board, LobbyError> {
        let offer = self.offer.as_ref().ok_or(LobbyError::BadSeating)?;
        let mut rules = rules.clone();
        if let Some(lean) = offer.lean {
            rules.lean(lean);
        }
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

    /// Follows a change of rules. New weights leave the teams on offer, and another game withdraws them.
    pub fn follow_rules(&mut self, old: &Rules, new: &Rules, roster: &Roster) {
        let is_same_game = old.name == new.name && old.team_size() == new.team_size();
        let splits = [old, new].map(|rules| self.board(rules, roster).map(|board| board.splits));
        match (splits, &mut self.offer) {
            ([Ok(before), Ok(after)], Some(offer)) if is_same_game => offer.optimal &= before == after,
            _ => self.withdraw_offer(),
        }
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
        let balanced_with = |id: FixtureId| (self.round_of(id), offer.tiered.then_some(id.0));
        let rounds = tables.map(|(&id, game)| (balanced_with(id), game)).into_group_map();
        if rounds.len() > 1 {
            // Games of different rounds or levels were never balanced against each other, so the figures are the worst's.
            let rounds =
                rounds.into_iter().sorted().map(|(_, games)| measure(games.into_iter().flatten().collect()));
            let rounds: Vec<_> = rounds.try_collect()?;
            if let Some(worst) = rounds.into_iter().max_by_key(|round| (round.unfair, round.gap, round.cost))
            {
                split.gap = worst.gap;
                split.cost = worst.cost;
                split.unfair = worst.unfair;
                split.lanes = worst.lanes;
            }
        }
        Ok(split)
    }
}
