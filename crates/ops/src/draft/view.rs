//! How a draft stands, as JSON.

use std::cmp::Reverse;

use evenmatch_balance::{Fit, RoleId};
use evenmatch_import::roster::Roster;
use evenmatch_league::PlayerId;
use evenmatch_league::cup::{Cup, CupTeam, Field, Finish, SheetSeat, TeamSheet};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use crate::names::role_id;
use crate::schema;

/// A draft, after its picks so far.
#[derive(Serialize, ToSchema)]
pub struct Drafted {
    /// In the order in which they pick.
    teams: Vec<DraftedTeam>,
    /// Those without a team, the strongest first.
    free: Vec<DraftedPlayer>,
    /// The teams that are yet to pick, in order and counted from 0. Empty once the teams are full.
    turns: Vec<usize>,
    /// The fairest teams that the picks so far still allow.
    fairest: Option<Outlook>,
}

#[derive(Serialize, ToSchema)]
struct DraftedTeam {
    /// Their name.
    captain: String,
    /// How many players it has once it is full.
    size: usize,
    /// In the lineup that a captain would choose.
    players: Vec<DraftedPlayer>,
    /// The ids of the roles that it has yet to fill.
    needs: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct DraftedPlayer {
    name: String,
    /// Their role in their team.
    role: Option<String>,
    #[schema(value_type = schema::Fit)]
    fit: Fit,
    /// What they add to their team's total or, without a team, their tier points.
    strength: f64,
}

#[derive(Serialize, ToSchema)]
struct Outlook {
    /// The strongest team's total less the weakest's.
    gap: f64,
    /// How many players would have a role that they did not list.
    autofills: usize,
    /// Whether the gap is more than the rule set calls fair.
    unfair: bool,
    /// Whether it is proved that no other way has a smaller gap, short of more autofills.
    proved: bool,
    /// For each team, whom it would still pick.
    picks: Vec<Vec<String>>,
}

impl Drafted {
    pub(super) fn of(cup: &Cup, field: &Field, roster: &Roster) -> Self {
        let name = |id: PlayerId| roster.entries[id.index()].name.clone();
        let role = |role: RoleId| role_id(field.rules(), role);
        let player = |seat: &SheetSeat| DraftedPlayer {
            name: name(seat.player),
            role: seat.role.map(role),
            fit: seat.fit,
            strength: seat.strength.to_f64(),
        };
        let team = |(team, sheet): (&CupTeam, TeamSheet)| DraftedTeam {
            captain: team.captain.map(name).unwrap_or_default(),
            size: team.size,
            players: sheet.seats.iter().map(player).collect(),
            needs: sheet.needs.into_iter().map(role).collect(),
        };
        let free = cup.free_players().into_iter().sorted_by_key(|&id| Reverse(field.points(id)));
        let unseated = |id| SheetSeat { player: id, role: None, fit: Fit::Main, strength: field.points(id) };
        let still_to_pick = |sheet: &TeamSheet| {
            sheet
                .seats
                .iter()
                .map(|seat| seat.player)
                .filter(|&id| cup.team_of(id).is_none())
                .map(name)
                .collect()
        };
        let outlook = |Finish { sheets, split, proved }| Outlook {
            gap: split.gap.to_f64(),
            autofills: split.count(Fit::Autofill),
            unfair: split.unfair,
            proved,
            picks: sheets.iter().map(still_to_pick).collect(),
        };
        Self {
            teams: cup.teams.iter().zip(cup.sheets(field)).map(team).collect(),
            free: free.map(|id| player(&unseated(id))).collect(),
            turns: cup.turns().into_iter().map(|team| team.0 as usize - 1).collect(),
            fairest: cup.fairest_finish(field).map(outlook),
        }
    }
}
