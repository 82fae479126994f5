//! Playing a draft's or an auction's teams tonight, without a bracket.

use evenmatch_league::cup::SheetSeat;
use evenmatch_ops::balance::Steering;
use evenmatch_ops::names::role_id;
use evenmatch_words::Result;
use itertools::Itertools;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{InCup, WORDS};
use crate::refusal::refusal;
use crate::{
    AttendanceChange, BalanceRequest, Games, League, LeagueOperation, Offered, Privilege, SeatRequest, Who,
};

/// Makes the teams tonight's: the first plays the second, the third the fourth. Their players join tonight's list.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlayTonight {
    /// Makes each game a series of at most this many.
    pub best_of: Option<u8>,
    /// The games on offer that they replace, as for a balance. By default none that has begun.
    pub games: Option<Games>,
}

impl LeagueOperation for InCup<PlayTonight> {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Offered;

    async fn run(self, league: League) -> Result<Offered> {
        self.balance_request(&league).await?.run(league).await
    }
}

impl InCup<PlayTonight> {
    /// The balance that puts the teams on offer.
    pub(crate) async fn balance_request(self, league: &League) -> Result<BalanceRequest> {
        let open = league.read_cup(self.cup).await?;
        if open.cup.plan.is_some() {
            return Err(refusal!(NotNow, "play-the-bracket"));
        }
        open.check_ready()?;
        let seat = |seat: &SheetSeat| SeatRequest {
            role: seat.role.map(|role| role_id(open.field.rules(), role)),
            ..open.names.reference(seat.player).id.into()
        };
        let sheets = open.cup.sheets(&open.field);
        let teams = sheets.iter().map(|sheet| sheet.seats.iter().map(seat).collect_vec()).collect_vec();
        let players: Vec<Who> = teams.iter().flatten().map(|seat| seat.player.clone()).collect();
        Ok(BalanceRequest {
            attendance: vec![AttendanceChange::Add(players)],
            best_of: self.request.best_of,
            games: self.request.games,
            steering: Steering {
                teams: Some(teams.len()),
                team_size: teams.iter().map(Vec::len).all_equal_value().ok(),
                seed: Some(open.cup.seed),
                ..Steering::default()
            },
            seating: Some(teams),
            ..BalanceRequest::default()
        })
    }
}
