//! Prices, and hand-made teams against a cap.

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::{name, prices};
use evenmatch_league::cup::{Cup, CupEntrant, CupTeam, Field, Forming, Price, PriceRow};
use evenmatch_league::{PlayerId, TeamId};
use evenmatch_ops::Document;
use evenmatch_ops::draft::{check_team_count, check_team_size};
use evenmatch_ops::names::{checked_name, role_id};
use evenmatch_words::{Code, Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::open::amount;
use super::{CupTeamView, WORDS};
use crate::refusal::refusal;
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege, SeatRequest, blocking};

/// A team that was made by hand.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TeamRequest {
    /// By default it goes by its captain's name, or by its number.
    #[serde(default)]
    pub name: String,
    /// Those without a role get the ones that make the team strongest.
    pub players: Vec<SeatRequest>,
}

/// Prices teams, and changes nothing.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CapCheck {
    /// One or more. A player may be in several.
    pub teams: Vec<TeamRequest>,
    /// The most that a team's players may be worth together.
    pub cap: Option<f64>,
    /// A table of prices by tier, and perhaps by role. Without one, a player's price is their strength.
    #[schema(value_type = Option<String>)]
    pub prices: Option<Document>,
    /// The number of a cup whose cap and table to use, where they are not given.
    pub cup: Option<u32>,
}

/// Teams with their prices.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CapReport {
    /// What they were held to.
    pub cap: Option<f64>,
    /// In the order given.
    pub teams: Vec<CupTeamView>,
}

impl LeagueOperation for CapCheck {
    const NEEDS: Privilege = Privilege::Member;
    type Output = CapReport;

    async fn run(self, league: League) -> Result<CapReport> {
        let (mut session, derived) = league.read_derived().await?;
        let mut cup = Cup {
            forming: Forming::ByHand,
            cap: self.cap.map(amount).transpose()?,
            price_table: read_table(self.prices, session.rules().clone()).await?,
            teams: session.own_teams(&self.teams, false)?,
            ..Cup::default()
        };
        if let Some(number) = self.cup {
            let like = session.cup(number).await?;
            cup.cap = cup.cap.or(like.cap);
            if cup.price_table.is_empty() {
                cup.price_table = like.price_table;
                cup.entrants = like.entrants;
            }
        }
        let players = cup.teams.iter().flat_map(CupTeam::players).unique().collect_vec();
        let field = session.field(players.iter().copied(), &derived.strengths)?;
        let priced = session.priced(&players, &cup.price_table, &field)?;
        // The cup's own players keep the prices that they entered with.
        cup.entrants.retain(|entrant| players.contains(&entrant.player) && !cup.price_table.is_empty());
        cup.entrants.extend(priced);
        let names = session.names(&cup);
        let teams = cup.teams.iter().map(|team| CupTeamView::of(team, &cup, &field, &names)).collect();
        Ok(CapReport { cap: cup.cap.map(|cap| cap.to_f64()), teams })
    }
}

pub(super) async fn read_table(file: Option<Document>, rules: Arc<Rules>) -> Result<Vec<PriceRow>> {
    let Some(file) = file else { return Ok(Vec::new()) };
    blocking(move || {
        let rows = prices::read(&file.bytes, &rules)
            .map_err(|fault| file.problem(Code::BadPrices, &(fault, &*rules)))?;
        let rows = rows.into_iter().map(|row| PriceRow {
            span: row.span,
            any_role: row.prices.get(&None).copied(),
            by_role: row
                .prices
                .iter()
                .filter_map(|(role, &price)| Some((role_id(&rules, (*role)?), price)))
                .collect(),
        });
        Ok(rows.collect())
    })
    .await
}

/// A name for a cup or a team, which may be left empty.
pub(super) fn optional_name(text: &str) -> Result<String> {
    if name::clean(text).is_empty() { Ok(String::new()) } else { checked_name(text) }
}

impl Session {
    /// The teams that a request names.
    pub(super) fn own_teams(
        &mut self,
        requests: &[TeamRequest],
        create_players: bool,
    ) -> Result<Vec<CupTeam>> {
        // One team alone can be held against a cap.
        if requests.len() != 1 {
            check_team_count(requests.len())?;
        }
        let seats = requests.iter().map(|team| team.players.clone()).collect_vec();
        let named = self.people.teams(&seats, create_players)?;
        let mut teams = Vec::new();
        for ((number, request), team) in (1..).zip(requests).zip(named) {
            let seats = team.seats.into_iter().map(|seat| (seat.player, seat.role)).collect();
            let team = CupTeam { name: optional_name(&request.name)?, ..CupTeam::of(TeamId(number), seats) };
            if let Some(player) = team.players().duplicates().next() {
                return Err(problem!(RepeatedPlayer, name = self.people.name(player)));
            }
            if let Some(size) = self.rules().team_size().filter(|&size| size != team.size) {
                return Err(refusal!(BadCup, "wrong-size", number, count = team.size, size));
            }
            check_team_size(team.size, self.rules())?;
            let rules = self.rules();
            let fixed =
                |role| team.seats.iter().filter(|(_, fixed)| *fixed == Some(role_id(rules, role))).count();
            if let Some(role) = rules
                .role_ids()
                .find(|&role| rules.uses_roles() && fixed(role) > rules.roles()[role.index()].most_slots())
            {
                let role = evenmatch_ops::names::role_name(rules, role, self.call.voice.lang);
                return Err(refusal!(BadCup, "role-twice", number, role));
            }
            teams.push(team);
        }
        Ok(teams)
    }

    /// These players at their prices: by the table if there is one, and else by strength.
    pub(super) fn priced(
        &self,
        players: &[PlayerId],
        table: &[PriceRow],
        field: &Field,
    ) -> Result<Vec<CupEntrant>> {
        let price = |id: PlayerId| {
            if table.is_empty() {
                return Some(Price::of_strength(field, id));
            }
            let player = self.people.roster().get(id)?;
            let tier_on = |role: Option<&str>| {
                role.and_then(|role| player.role_tiers.get(role))
                    .or(player.tier.as_ref())?
                    .points(self.rules())
            };
            Price::from_table(table, tier_on, &player.main_roles)
        };
        let (entrants, unpriced): (Vec<_>, Vec<_>) = players
            .iter()
            .map(|&player| price(player).map(|price| CupEntrant { player, price }).ok_or(player))
            .partition_result();
        if unpriced.is_empty() {
            return Ok(entrants);
        }
        let with_tier = |&id: &PlayerId| {
            let tier = self.people.roster().get(id).and_then(|player| player.tier.as_ref());
            match tier.and_then(|tier| crate::TierView::of(tier, self.rules())) {
                Some(tier) => format!("{} ({})", self.people.name(id), tier.name(self.call.voice.lang)),
                None => self.people.name(id).to_owned(),
            }
        };
        Err(refusal!(BadPrices, "unpriced", names = unpriced.iter().map(with_tier).join(", ")))
    }
}
