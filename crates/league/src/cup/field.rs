//! A cup's players as they are today, and the lineups that they make.

use std::collections::HashMap;

use evenmatch_balance::{Lobby, Player, Points, RoleId, Rules, Split, evaluate};
use itertools::Itertools;

use super::{Cup, CupTeam};
use crate::assignment::assign;
use crate::{Fit, Forecast, Game, Lineup, Odds, PlayerId, Seat, Seconds, Source, Team};

/// What a lineup puts first, each above all that follow. A strength is at most some billions of hundredths.
const FIXED_ROLE: i64 = 1 << 52;
const NEEDED_ROLE: i64 = 1 << 46;
const LISTED_ROLE: i64 = 1 << 40;

/// The strengths and roles of those who take part.
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) rules: Rules,
    pub(super) lobby: Lobby,
    pub(super) ids: Vec<PlayerId>,
    places: HashMap<PlayerId, usize>,
    odds: Odds,
}

/// A team as it would play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamSheet {
    /// In the order of the roles.
    pub seats: Vec<SheetSeat>,
    /// The roles that its open seats must fill.
    pub needs: Vec<RoleId>,
}

/// One player of a [`TeamSheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetSeat {
    /// Who.
    pub player: PlayerId,
    /// `None` in a game without roles.
    pub role: Option<RoleId>,
    /// How the role suits them.
    pub fit: Fit,
    /// What they add to the team's total.
    pub strength: Points,
}

/// A place in a lineup.
#[derive(Clone)]
struct Opening {
    /// Its role or, among roles that can take a whole team, any of them. None in a game without roles.
    roles: Vec<RoleId>,
    /// Whether a full team wants someone in it.
    is_needed: bool,
    /// Whether it is only for those who name its role, and is otherwise left empty.
    is_shared: bool,
}

impl TeamSheet {
    /// The sum of its strengths.
    pub fn total(&self) -> Points {
        self.seats.iter().map(|seat| seat.strength).sum()
    }
}

impl Field {
    /// From each player as the balancer sees them.
    pub fn new(rules: Rules, players: impl IntoIterator<Item = (PlayerId, Player)>, odds: Odds) -> Self {
        let (ids, mut players): (Vec<_>, Vec<_>) = players.into_iter().unzip();
        // A lobby's names must differ, and those of erased players do not.
        for (id, player) in ids.iter().zip(&mut players) {
            player.name = id.0.to_string();
        }
        let places = ids.iter().copied().zip(0..).collect();
        Self { rules, lobby: Lobby::new(players), ids, places, odds }
    }

    /// The rules that it is measured by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// One of its players. Panics for any other.
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.lobby[self.place(id)]
    }

    /// A player's tier points, whatever their role.
    pub fn points(&self, id: PlayerId) -> Points {
        self.player(id).points_on(None)
    }

    pub(super) fn place(&self, id: PlayerId) -> evenmatch_balance::PlayerId {
        evenmatch_balance::PlayerId(self.places[&id])
    }

    /// The lineup that a captain would choose: as few as possible on a role that they have not listed, and then
    /// the strongest. The balancer would instead weaken a team to even a game.
    pub fn sheet(&self, team: &CupTeam) -> TeamSheet {
        self.sheet_of(&team.seats, team.size)
    }

    pub(super) fn sheet_of(&self, seats: &Lineup, size: usize) -> TeamSheet {
        let openings = self.openings(size);
        let taken = if self.rules.uses_roles() {
            assign(size, openings.len(), |row, column| {
                let opening = &openings[column];
                let own = seats.get(row).map_or(0, |(player, fixed)| self.best_in(opening, *player, fixed).0);
                own + i64::from(opening.is_needed) * NEEDED_ROLE
            })
        } else {
            (0..size).collect()
        };
        let (filled, open) = taken.split_at(seats.len());
        let seats = seats.iter().zip(filled);
        let seats = seats.map(|((player, fixed), &column)| self.best_in(&openings[column], *player, fixed).1);
        let needed = open.iter().map(|&column| &openings[column]).filter(|opening| opening.is_needed);
        TeamSheet {
            seats: seats.sorted_by_key(|seat| seat.role).collect(),
            needs: needed.flat_map(|opening| opening.roles.clone()).sorted().collect(),
        }
    }

    fn seat(&self, id: PlayerId, role: Option<RoleId>) -> SheetSeat {
        let player = self.player(id);
        let fit = role.map_or(Fit::Main, |role| player.fit(role));
        SheetSeat { player: id, role, fit, strength: player.strength(&self.rules, role) }
    }

    /// A player's best seat in an opening, after how much a captain would like it.
    fn best_in(&self, opening: &Opening, id: PlayerId, fixed: &Option<String>) -> (i64, SheetSeat) {
        let with_merit = |seat: SheetSeat| {
            let penalty = if seat.fit == Fit::Main { Points::ZERO } else { self.rules.off_role_cost };
            let merit = i64::from(self.is_fixed(fixed, seat.role)) * FIXED_ROLE
                - i64::from(opening.is_shared && !self.suits(opening, id)) * 2 * NEEDED_ROLE
                + i64::from(seat.fit != Fit::Autofill) * LISTED_ROLE
                + ((seat.strength - penalty).to_f64() * 100.0).round() as i64;
            (merit, seat)
        };
        let seats = opening.roles.iter().map(|&role| with_merit(self.seat(id, Some(role))));
        seats.max_by_key(|(merit, _)| *merit).unwrap_or_else(|| (0, self.seat(id, None)))
    }

    /// Whether a player can take an opening without an autofill.
    fn suits(&self, opening: &Opening, id: PlayerId) -> bool {
        let player = self.player(id);
        let names = |role: &RoleId| player.main_roles.contains(role) || player.other_roles.contains(role);
        let accepts =
            |role: &RoleId| if opening.is_shared { names(role) } else { player.fit(*role) != Fit::Autofill };
        opening.roles.is_empty() || opening.roles.iter().any(accepts)
    }

    fn is_fixed(&self, fixed: &Option<String>, role: Option<RoleId>) -> bool {
        role.is_some() && fixed.as_ref().and_then(|fixed| self.rules.role_id(fixed)) == role
    }

    /// At least one for each player, even if the league has since turned to a game with smaller teams.
    fn openings(&self, size: usize) -> Vec<Opening> {
        let mut openings = Vec::new();
        let mut boundless = Vec::new();
        for (id, role) in self.rules.role_ids().zip(self.rules.roles()).filter(|_| self.rules.uses_roles()) {
            let is_boundless = role.most_slots() >= size && !role.shared;
            let own = if is_boundless { role.least_slots() } else { role.most_slots() };
            let is_needed = |slot| slot < role.wanted_slots();
            openings.extend((0..own).map(|slot| Opening {
                roles: vec![id],
                is_needed: is_needed(slot),
                is_shared: role.shared,
            }));
            boundless.extend(is_boundless.then_some(id));
        }
        let spare = if boundless.is_empty() { size.saturating_sub(openings.len()) } else { size };
        openings.extend(std::iter::repeat_n(
            Opening { roles: boundless, is_needed: false, is_shared: false },
            spare,
        ));
        openings
    }

    /// The fewest players who must take a role that they have not listed, if these teams are filled from those
    /// who are free. `None` if they are too few to fill them.
    pub(super) fn fewest_autofills(&self, teams: &[CupTeam], free: &[PlayerId]) -> Option<usize> {
        if free.len() < teams.iter().map(CupTeam::open_seats).sum() {
            return None;
        }
        if !self.rules.uses_roles() {
            return Some(0);
        }
        let openings = teams.iter().enumerate().flat_map(|(index, team)| {
            self.openings(team.size).into_iter().map(move |opening| (index, opening))
        });
        let openings = openings.collect_vec();
        // Each team has a blank for each place that it leaves empty.
        let blanks = teams.iter().enumerate().flat_map(|(index, team)| {
            std::iter::repeat_n(Candidate::Blank(index), self.openings(team.size).len() - team.size)
        });
        let members = teams.iter().enumerate().flat_map(|(index, team)| {
            team.seats.iter().map(move |(player, fixed)| Candidate::Member(index, *player, fixed))
        });
        let candidates = members.chain(blanks).chain(free.iter().copied().map(Candidate::Free)).collect_vec();
        let is_autofill = |row: usize, column: usize| {
            let opening = &openings[row].1;
            match candidates[column] {
                Candidate::Member(_, _, fixed @ Some(_)) => {
                    !opening.roles.iter().any(|&role| self.is_fixed(fixed, Some(role)))
                }
                Candidate::Member(_, player, None) | Candidate::Free(player) => !self.suits(opening, player),
                Candidate::Blank(_) => false,
            }
        };
        let taken = assign(openings.len(), candidates.len(), |row, column| {
            let (team, ref opening) = openings[row];
            let belongs = match candidates[column] {
                Candidate::Member(own, ..) if own == team => 1,
                Candidate::Blank(own) if own == team && (opening.is_shared || !opening.is_needed) => 1,
                Candidate::Member(..) | Candidate::Blank(_) => -1,
                Candidate::Free(_) => 0,
            };
            belongs * LISTED_ROLE - i64::from(is_autofill(row, column))
        });
        Some(taken.into_iter().enumerate().filter(|&(row, column)| is_autofill(row, column)).count())
    }

    /// The first team's chance to win a game.
    pub fn chance(&self, teams: [&TeamSheet; 2]) -> f64 {
        match self
            .measure(teams)
            .and_then(|split| split.teams.iter().map(|team| (team.compared(), team.counted)).collect_array())
        {
            Some(compared) => self.odds.chance(compared),
            None => self.odds.chance(teams.map(|team| (team.total(), team.seats.len()))),
        }
    }

    /// Full teams as the balancer measures them. `None` if they no longer fit the league's rules.
    pub fn measure<'a>(&self, teams: impl IntoIterator<Item = &'a TeamSheet>) -> Option<Split> {
        let seats =
            |team: &TeamSheet| team.seats.iter().map(|seat| (self.place(seat.player), seat.role)).collect();
        evaluate(&self.rules, &self.lobby, &teams.into_iter().map(seats).collect_vec()).ok()
    }

    /// A drawn game of two teams, the first on the blue side.
    pub fn game(&self, teams: [&TeamSheet; 2], at: Seconds) -> Game {
        let seat = |seat: &SheetSeat| Seat {
            fit: seat.role.map(|_| seat.fit),
            ..Seat::new(seat.player, seat.role.map(|role| self.rules.roles()[role.index()].id.clone()))
        };
        let strengths = teams.map(|team| team.seats.iter().map(|seat| (seat.role, seat.strength)).collect());
        let forecast = Some(Forecast::new(self.chance(teams), &self.rules, strengths));
        let teams = teams.map(|team| Team::new(1, team.seats.iter().map(seat).collect()));
        Game { first_side: Some(0), forecast, ..Game::new(at, Source::Entered, teams.into()) }
    }
}

impl Cup {
    /// Each team as it would play.
    pub fn sheets(&self, field: &Field) -> Vec<TeamSheet> {
        self.teams.iter().map(|team| field.sheet(team)).collect()
    }
}

/// Who or what may take a place, with the index of their team.
#[derive(Clone, Copy)]
enum Candidate<'a> {
    Member(usize, PlayerId, &'a Option<String>),
    Blank(usize),
    Free(PlayerId),
}
