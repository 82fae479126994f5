//! How fair the teams can still become: by the picks that are left, or by one trade.

use std::collections::HashMap;

use evenmatch_balance::{Attendance, Budget, Lean, Listing, Options, Player, Points, Split, balance};
use itertools::Itertools;

use super::{Cup, CupTeam, Field, TeamSheet};
use crate::{Fit, Lineup, PlayerId};

/// Up to so many ways to finish are all tried. Two teams of five from twelve players have 3,150.
const MOST_FINISHES_TRIED: f64 = 3500.0;
/// The balancer's steps for any more. Every captain's page asks again and again, so it is a few milliseconds.
const SEARCH_WORK: u64 = 200_000;

/// Full teams, each in its captain's best lineup.
#[derive(Clone, Debug)]
pub struct Finish {
    /// In the cup's order.
    pub sheets: Vec<TeamSheet>,
    /// The same, measured.
    pub split: Split,
    /// Whether it is proved that no other way to finish is fairer.
    pub proved: bool,
}

/// Two players who could change teams.
#[derive(Clone, Debug)]
pub struct Trade {
    /// The two.
    pub players: [PlayerId; 2],
    /// The teams afterwards.
    pub finish: Finish,
}

impl Finish {
    fn of(sheets: Vec<TeamSheet>, field: &Field) -> Option<Self> {
        Some(Self { split: field.measure(&sheets)?, sheets, proved: false })
    }

    /// The gap comes before the balancer's cost, as it is what captains are shown. So no other picks end with a
    /// smaller one, short of more autofills.
    fn unfairness(&self) -> (usize, Points, Points) {
        (self.split.count(Fit::Autofill), self.split.gap, self.split.cost)
    }
}

impl Cup {
    /// The fairest teams that the picks so far still allow.
    pub fn fairest_finish(&self, field: &Field) -> Option<Finish> {
        let free = self.free_players();
        if ways_to_finish(&self.teams, free.len()) > MOST_FINISHES_TRIED {
            return self.finish_by_search(field, &free);
        }
        let mut lineups = HashMap::new();
        let finishes = shares(&self.teams, &free).into_iter().filter_map(|share| {
            let sheets = self.teams.iter().zip(share).map(|(team, picks)| {
                let sheet = lineups.entry((team.id, picks));
                sheet.or_insert_with_key(|(_, picks)| field.sheet_of(&with(team, picks), team.size)).clone()
            });
            Finish::of(sheets.collect(), field)
        });
        Some(Finish { proved: true, ..finishes.min_by_key(Finish::unfairness)? })
    }

    fn finish_by_search(&self, field: &Field, free: &[PlayerId]) -> Option<Finish> {
        let size = self.teams.iter().map(|team| team.size).max()?;
        let mut lobby = field.lobby.clone();
        for (index, team) in self.teams.iter().enumerate() {
            // A player of no strength stands in each seat that a smaller team does not have.
            let blanks = (team.size..size).map(|seat| Player::new(format!("{index} {seat}"), Points::ZERO));
            let first_blank = lobby.players.len();
            lobby.players.extend(blanks);
            let places = team.players().map(|player| field.place(player).0);
            for place in places.chain(first_blank..lobby.players.len()) {
                lobby.players[place].pinned_team = Some(index);
                lobby.players[place].attendance = Attendance::MustPlay;
            }
        }
        let mut options = Options::default();
        options.teams = Some(self.teams.len());
        options.team_size = Some(size);
        options.listing = Listing::Top(1);
        options.seed = self.seed;
        options.budget = Budget::work(SEARCH_WORK);
        let mut rules = field.rules.clone();
        rules.lean(Lean::Totals);
        let outcome = balance(&rules, &lobby, &options).ok()?;
        let sheets = self.teams.iter().zip(&outcome.splits().first()?.teams).map(|(team, found)| {
            let players = found.seats.iter().filter_map(|seat| field.ids.get(seat.player.0).copied());
            field.sheet_of(
                &with(team, &players.filter(|player| free.contains(player)).collect_vec()),
                team.size,
            )
        });
        // With roles the search may have counted on weaker lineups, and with players to spare on another bench.
        let is_same_question = !field.rules.uses_roles() && lobby.players.len() == size * self.teams.len();
        let is_optimal =
            matches!(&outcome, evenmatch_balance::Outcome::Balanced(solution) if solution.optimal);
        Some(Finish { proved: is_same_question && is_optimal, ..Finish::of(sheets.collect(), field)? })
    }

    /// The trade that makes full teams fairest, if any narrows the gap. Captains stay.
    pub fn best_trade(&self, field: &Field) -> Option<Trade> {
        let now =
            Finish::of(self.sheets(field), field).filter(|_| self.is_formed() && self.plan.is_none())?;
        // Only the strongest and the weakest team set the gap.
        let (weakest, strongest) =
            now.split.teams.iter().position_minmax_by_key(|team| team.compared()).into_option()?;
        let seats = self.teams.iter().enumerate().flat_map(|(index, team)| {
            team.players()
                .enumerate()
                .filter(|(_, player)| team.captain != Some(*player))
                .map(move |seat| (index, seat))
        });
        let pairs = seats.tuple_combinations().filter(|((one, _), (other, _))| {
            one != other && [one, other].iter().any(|team| [weakest, strongest].contains(team))
        });
        let trades = pairs.filter_map(|(one, other)| {
            let mut sheets = now.sheets.clone();
            for ((index, (seat, _)), (_, (_, incoming))) in [(one, other), (other, one)] {
                let mut seats = self.teams[index].seats.clone();
                seats[seat].0 = incoming;
                sheets[index] = field.sheet_of(&seats, seats.len());
            }
            Some(Trade { players: [one.1.1, other.1.1], finish: Finish::of(sheets, field)? })
        });
        let helps = |trade: &Trade| {
            trade.finish.split.gap < now.split.gap
                && trade.finish.unfairness() < now.unfairness()
                && trade.finish.sheets.iter().all(|sheet| self.excess(sheet, field).is_none())
        };
        trades.filter(helps).min_by_key(|trade| trade.finish.unfairness())
    }
}

fn with(team: &CupTeam, picks: &[PlayerId]) -> Lineup {
    team.seats.iter().cloned().chain(picks.iter().map(|&player| (player, None))).collect()
}

fn ways_to_finish(teams: &[CupTeam], free: usize) -> f64 {
    let picks = teams.iter().flat_map(|team| 1..=team.open_seats());
    picks.zip((0..=free).rev()).map(|(pick, left)| left as f64 / pick as f64).product()
}

/// Every way to give each team the players that it needs.
fn shares(teams: &[CupTeam], free: &[PlayerId]) -> Vec<Vec<Vec<PlayerId>>> {
    let Some((last, others)) = teams.split_last() else { return vec![Vec::new()] };
    let given = |picks: Vec<PlayerId>| {
        let rest = free.iter().copied().filter(|player| !picks.contains(player)).collect_vec();
        shares(others, &rest).into_iter().update(move |share| share.push(picks.clone()))
    };
    free.iter().copied().combinations(last.open_seats()).flat_map(given).collect()
}
