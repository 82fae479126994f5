//! An event's next round: which games move on, what the balancer must know, and what it then offers.

use evenmatch_balance::{
    Attendance, Fit, Lean, Lobby, NextGame, Options, PlayedGame, PlayedSeat, Points, Rules, Split,
};
use itertools::Itertools;

use super::fixture::{MAX_ROUNDS, players};
use super::{Contender, Event, Fixture, Lineup, Offer, Round, Seating, SeriesTerms, Wish};
use crate::{Game, MatchNumber, Odds, PlayerId, Seat, Seconds, Strengths, Yardstick};

/// The plan of a round, before its teams are made.
#[derive(Clone, Debug, PartialEq)]
pub struct NextRound {
    /// For each table on offer, its teams if they stay as they are, and `None` if they move on.
    tables: Vec<Option<[Lineup; 2]>>,
    /// The matches that the new games follow.
    after: Vec<MatchNumber>,
}

impl NextRound {
    /// The tables whose games stay open.
    pub fn held_tables(&self) -> Vec<usize> {
        self.tables.iter().positions(Option::is_some).collect()
    }

    /// The fixtures that get new teams before they are decided.
    pub fn given_up<'a>(&self, event: &'a Event) -> impl Iterator<Item = &'a Fixture> {
        let tables = event.tables().into_iter().zip(&self.tables);
        tables.filter(|(fixture, held)| held.is_none() && !fixture.is_decided()).map(|(fixture, _)| fixture)
    }

    /// Those who played the games that the new ones follow.
    pub(super) fn last_players(&self, event: &Event) -> Vec<PlayerId> {
        let is_followed =
            |fixture: &&Fixture| fixture.last_game().is_some_and(|last| self.after.contains(&last));
        let teams = event.fixtures.iter().filter(is_followed).flat_map(|fixture| fixture.teams);
        teams.filter_map(|id| event.team(id)).flat_map(|team| players(&team.seats)).collect()
    }

    /// What each new game starts from. One that is made again before it is decided stays the series that it
    /// was, and a further table follows the last of those.
    fn terms_before(&self, event: &Event, games: usize) -> Vec<SeriesTerms> {
        let moving = event.tables().into_iter().zip(&self.tables).filter(|(_, held)| held.is_none());
        let own = moving.map(|(fixture, _)| Some(fixture).filter(|fixture| !fixture.is_decided()));
        let terms = own.pad_using(games, |_| None).map(|own| own.or_else(|| self.given_up(event).last()));
        terms.map(|fixture| fixture.map(SeriesTerms::of).unwrap_or_default()).collect()
    }

    /// Whether every game stays open, and those of a narrowed lobby who are free make no further one.
    pub fn has_nothing_to_make(&self, rules: &Rules, lobby: &Lobby, options: &Options) -> bool {
        let holds_every_game = !self.tables.is_empty() && self.tables.iter().all(Option::is_some);
        let team_size = options.team_size.or(rules.team_size()).unwrap_or(1);
        holds_every_game && (options.next_game != NextGame::Fresh || available(lobby) / 2 < team_size)
    }

    /// Makes a lobby of everyone into one for the new games alone. Those in a game that stays sit
    /// out, and a pin counts only the teams that are being made.
    pub fn narrow(&self, lobby: &mut Lobby, ids: &[PlayerId]) {
        let held_tables = self.held_tables();
        let held_players = self.held_players();
        let among_new = |team: usize| {
            let (table, side) = Seating::place_of(team);
            let held_before = held_tables.binary_search(&table).err()?;
            Some(Seating::team_at(table - held_before, side))
        };
        for (player, id) in lobby.players.iter_mut().zip(ids) {
            player.pinned_team = player.pinned_team.and_then(among_new);
            if held_players.contains(id) {
                player.attendance = Attendance::MustSit;
                player.pinned_team = None;
            }
        }
    }

    /// The number of teams that makes whole games of a lobby, where the size of a team is known. Teams
    /// that are kept, and a pin to the last team, can still make it odd.
    pub fn whole_games(rules: &Rules, lobby: &Lobby, options: &Options) -> Option<usize> {
        let size = options.team_size.or(rules.team_size())?;
        let most = available(lobby).checked_div(size)?.min(evenmatch_balance::MAX_PLAYERS / 2);
        let kept = options.earlier.last().filter(|_| options.next_game != NextGame::Fresh);
        let kept = kept.map(|game| game.teams.len()).filter(|&teams| teams <= most);
        let pinned =
            lobby.players.iter().filter_map(|player| player.pinned_team).map(|team| team.saturating_add(1));
        let pinned = pinned.filter(|&teams| teams <= most).max().unwrap_or(0);
        Some(kept.unwrap_or(most - most % 2).max(pinned).max(2))
    }

    /// Those who have a seat in a game that stays.
    pub fn held_players(&self) -> Vec<PlayerId> {
        self.tables.iter().flatten().flatten().flatten().map(|(player, _)| *player).collect()
    }

    /// The new games take the tables that have moved on, and then further ones.
    pub(super) fn arrange<T>(
        held: impl IntoIterator<Item = Option<T>>,
        new: impl IntoIterator<Item = T>,
    ) -> Vec<T> {
        let mut new = new.into_iter();
        let mut tables = held.into_iter().filter_map(|held| held.or_else(|| new.next())).collect_vec();
        tables.extend(new);
        tables
    }
}

fn available(lobby: &Lobby) -> usize {
    lobby.players.iter().filter(|player| player.attendance != Attendance::MustSit).count()
}

impl Event {
    /// Plans new teams for these tables. With none given, they are the tables whose games are decided
    /// or, if there are none, those that were last given teams, unless one of those has begun.
    pub fn next_round(&self, moving: Option<&[usize]>) -> NextRound {
        let fixtures = self.tables();
        let moving = moving.map_or_else(|| self.usual_tables(&fixtures), <[usize]>::to_vec);
        let games = self.offer.as_ref().and_then(Offer::seating).map_or(&[][..], |seating| &seating.games);
        let tables =
            games.iter().enumerate().map(|(table, game)| (!moving.contains(&table)).then(|| game.clone()));
        let tables = tables.collect_vec();

        let played = self.games();
        let moved = moving.iter().sorted().dedup().filter_map(|&table| fixtures.get(table));
        let last_games = moved.filter_map(|fixture| fixture.last_game().or(fixture.follows));
        let mut after = last_games.filter(|number| played.contains(number)).collect_vec();
        let latest = self.rounds.iter().max_by_key(|round| round.games.iter().max());
        if let Some(latest) = latest.filter(|_| tables.iter().all(Option::is_none))
            && (after.is_empty() || latest.fixtures.is_empty())
        {
            after.clone_from(&latest.games);
        }
        NextRound { tables, after }
    }

    fn usual_tables(&self, fixtures: &[&Fixture]) -> Vec<usize> {
        let decided = fixtures.iter().positions(|fixture| fixture.is_decided()).collect_vec();
        if !decided.is_empty() {
            return decided;
        }
        let newest = fixtures.iter().filter_map(|fixture| self.round_of(fixture.id)).max();
        if newest.is_some_and(|round| !self.rounds[round].games.is_empty()) {
            return Vec::new();
        }
        fixtures.iter().positions(|fixture| self.round_of(fixture.id) == newest).collect()
    }

    /// Those who are here, with the strengths that they have now, and their ids in the same order.
    pub fn lobby(&self, yardstick: &Yardstick, strengths: &Strengths) -> (Lobby, Vec<PlayerId>) {
        let present =
            self.arrived().filter_map(|entrant| Some((yardstick.roster.get(entrant.player)?, entrant)));
        let present = present.collect_vec();
        let mut lobby = Lobby::new(present.iter().map(|(player, entrant)| {
            let mut player = strengths.entrant(yardstick, &player.queued_for(&entrant.queued_roles));
            player.attendance = entrant.attendance;
            player.pinned_role = entrant.pinned_role.as_ref().and_then(|role| yardstick.rules.role_id(role));
            player.pinned_team = entrant.pinned_team;
            player
        }));
        let ids = present.iter().map(|(player, _)| player.id).collect_vec();
        let those_here = |group: Vec<PlayerId>| {
            let here = ids.iter().positions(|id| group.contains(id)).map(evenmatch_balance::PlayerId);
            Some(here.collect_vec()).filter(|here| here.len() > 1)
        };
        let partnerships = present.iter().map(|(player, _)| [&[player.id], &player.partners[..]].concat());
        lobby.parties =
            self.parties.iter().cloned().chain(partnerships).filter_map(those_here).unique().collect();
        lobby.apart = self.apart.iter().cloned().filter_map(those_here).collect();
        lobby.wishes = self.wishes_among(&ids);
        (lobby, ids)
    }

    /// The rounds so far, as the balancer takes them. Where teams are kept, those come last.
    pub fn earlier<'a>(
        &self,
        next: &NextRound,
        next_game: NextGame,
        yardstick: &Yardstick,
        game: impl Fn(MatchNumber) -> Option<&'a Game>,
    ) -> Vec<PlayedGame> {
        let played = |seat: &Seat| {
            let casting = yardstick.casting(seat, Seconds::MAX);
            PlayedSeat {
                name: yardstick.roster.name(seat.player).to_owned(),
                role: casting.map(|casting| casting.role),
                fit: casting.map_or(Fit::Main, |casting| casting.fit),
            }
        };
        let teams_of = |numbers: &[MatchNumber]| {
            let teams = numbers.iter().filter_map(|&number| game(number)).flat_map(|game| &game.teams);
            teams.map(|team| team.seats.iter().map(played).collect_vec()).collect_vec()
        };
        let held = self
            .tables()
            .into_iter()
            .zip(&next.tables)
            .filter_map(|(fixture, game)| Some((fixture.id, game.as_ref()?)));
        let held = held.collect_vec();
        let as_played = |round: &Round| {
            let mut teams = teams_of(&round.games);
            let playing = held
                .iter()
                .filter(|(id, _)| round.fixtures.contains(id))
                .flat_map(|(_, game)| game.iter().flatten());
            let playing = playing.map(|(player, _)| *player).collect_vec();
            if teams.is_empty() && playing.is_empty() {
                return None;
            }
            // As teams of one, they count as having played, and as nobody's team-mates.
            let busy = playing.iter().chain(&round.elsewhere);
            teams.extend(busy.map(|&player| vec![played(&Seat::new(player, None))]));
            Some(PlayedGame { teams })
        };
        let mut rounds = self.rounds.iter().filter_map(as_played).collect_vec();
        if next_game != NextGame::Fresh {
            let kept = PlayedGame { teams: teams_of(&next.after) };
            if kept.teams.is_empty() {
                return Vec::new();
            }
            rounds.push(kept);
        }
        rounds.into_iter().tail(MAX_ROUNDS).collect()
    }

    /// Puts a round's splits on offer, the first as its fixtures, beside the games that stay open.
    pub fn start_round(&mut self, next: &NextRound, made: &Made<'_>) {
        let Made { rules, lobby, ids, splits, odds, .. } = *made;
        let Some(best) = splits.first().map(|split| Seating::of_split(split, rules, ids)) else { return };
        let old_fixtures = self.tables().iter().map(|fixture| fixture.id).collect_vec();
        let elsewhere = next.held_players();
        let tiered = if elsewhere.is_empty() { made.tiered } else { self.is_tiered() };
        let terms_before = next.terms_before(self, best.games.len());
        self.offers += 1;
        self.departures.clear();

        let mut new_fixtures = Vec::new();
        for (index, game) in best.games.iter().enumerate() {
            let fixture = self.add_fixture(game, odds);
            terms_before[index].apply(fixture);
            made.terms.apply(fixture);
            fixture.follows = next.after.get(index).copied();
            new_fixtures.push(fixture.id);
        }
        let held = old_fixtures.iter().zip(&next.tables).map(|(&id, game)| game.as_ref().map(|_| id));
        let fixtures = NextRound::arrange(held, new_fixtures.clone());
        let since = self.offers;
        for (table, &id) in fixtures.iter().enumerate() {
            // A game that has moved up a table has other team numbers.
            if let Some(fixture) = self.fixture_mut(id).filter(|_| old_fixtures.get(table) != Some(&id)) {
                fixture.since = since;
            }
        }

        let seating = |split| {
            let Seating { games, spare } = Seating::of_split(split, rules, ids);
            Seating { games: NextRound::arrange(next.tables.clone(), games), spare }
        };
        let groups = |groups: &[Vec<evenmatch_balance::PlayerId>]| {
            groups.iter().map(|group| group.iter().map(|member| ids[member.0]).collect()).collect()
        };
        let mut offer = Offer {
            id: self.offers,
            seed: made.seed,
            optimal: made.optimal,
            fixtures,
            seatings: splits.iter().map(seating).collect(),
            by_hand: false,
            chosen: 0,
            contenders: ids
                .iter()
                .zip(&lobby.players)
                .map(|(&id, player)| Contender::of(id, player, rules))
                .collect(),
            parties: groups(&lobby.parties),
            apart: groups(&lobby.apart),
            wishes: lobby.wishes.iter().map(|wish| Wish::of(wish, ids)).collect(),
            odds,
            lane_weight: rules.lane_weight.to_f64(),
            off_role_cost: Points::new(rules.off_role_cost.to_f64()).unwrap_or_default(),
            lean: made.lean,
            next_game: made.next_game,
            tiered,
        };
        // A game that stays is shown, and recorded, with the numbers that made it.
        let old_contenders = self.offer.take().into_iter().flat_map(|offer| offer.contenders);
        for contender in old_contenders.filter(|contender| elsewhere.contains(&contender.player)) {
            match offer.index_of(contender.player) {
                Some(index) => offer.contenders[index] = contender,
                None => offer.contenders.push(contender),
            }
        }
        self.offer = Some(offer);
        self.rounds.push(Round { fixtures: new_fixtures, games: Vec::new(), elsewhere });
        self.drop_unused();
    }
}

/// What the balancer made of a round.
#[derive(Clone, Copy)]
pub struct Made<'a> {
    /// The rules, after any lean.
    pub rules: &'a Rules,
    /// Everyone who is here, as they were before [`NextRound::narrow`].
    pub lobby: &'a Lobby,
    /// Their ids, in the same order.
    pub ids: &'a [PlayerId],
    /// The splits to offer, best first.
    pub splits: &'a [Split],
    /// The seed of the search.
    pub seed: u64,
    /// Whether it is proved that no split is better than the first.
    pub optimal: bool,
    /// The win curve.
    pub odds: Odds,
    /// What was asked of each series.
    pub terms: SeriesTerms,
    /// Whether the games were sorted by strength.
    pub tiered: bool,
    /// What the search put first.
    pub lean: Option<Lean>,
    /// How the teams follow the last game's.
    pub next_game: NextGame,
}
