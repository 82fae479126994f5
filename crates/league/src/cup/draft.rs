//! Captains pick in turn.

use evenmatch_balance::Points;
use serde::{Deserialize, Serialize};

use super::{Cup, CupTeam, Forming, Refusal};
use crate::{PlayerId, TeamId};

/// The order in which captains pick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PickOrder {
    /// Each round runs the other way from the last: A, B, B, A, A.
    #[default]
    Snake,
    /// Each round runs the same way: A, B, A, B.
    Alternate,
}

impl PickOrder {
    /// Who picks, without end, counted from 0.
    pub(super) fn turns(self, teams: usize) -> impl Iterator<Item = usize> {
        (0..).map(move |turn: usize| {
            let is_reversed = self == Self::Snake && (turn / teams) % 2 == 1;
            if is_reversed { teams - 1 - turn % teams } else { turn % teams }
        })
    }

    /// Teams of just these captains, which will hold so many `seats` in all. Where that does not come out even,
    /// those who pick first in the last round get a player more.
    pub fn teams(self, captains: &[PlayerId], seats: usize) -> Vec<CupTeam> {
        let led = (1..).zip(captains).map(|(id, &captain)| CupTeam::led_by(TeamId(id), captain, 1));
        let mut teams: Vec<_> = led.collect();
        for turn in self.turns(captains.len()).take(seats.saturating_sub(captains.len())) {
            teams[turn].size += 1;
        }
        teams
    }
}

impl Cup {
    /// The teams that are yet to pick, in order. Empty if it is no draft.
    pub fn turns(&self) -> Vec<TeamId> {
        let Forming::Draft(order) = self.forming else { return Vec::new() };
        let open = self.teams.iter().map(CupTeam::open_seats).sum();
        let mut members = vec![1; self.teams.len()];
        let still_to_come = order.turns(self.teams.len()).filter(|&turn| {
            members[turn] += 1;
            (self.teams[turn].seats.len() + 1..=self.teams[turn].size).contains(&members[turn])
        });
        still_to_come.take(open).map(|turn| self.teams[turn].id).collect()
    }

    /// Gives a player to the team whose turn it is, which must be `team` if that is given.
    pub fn pick(&mut self, team: Option<TeamId>, player: PlayerId) -> Result<TeamId, Refusal> {
        if !matches!(self.forming, Forming::Draft(_)) {
            return Err(Refusal::NoDraft);
        }
        let turn = *self.turns().first().ok_or(Refusal::Formed)?;
        self.check_free(player)?;
        if team.is_some_and(|team| team != turn) {
            return Err(Refusal::OutOfTurn(turn));
        }
        self.sign(turn, player, Points::ZERO);
        Ok(turn)
    }
}
