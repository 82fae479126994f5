//! What players are worth: by the organiser's table, or by their strength.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use evenmatch_balance::Points;
use itertools::Itertools;

use super::{Cup, Field, TeamSheet};
use crate::PlayerId;

/// What one player is worth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Price {
    /// On their main role, or in a game without roles.
    pub usual: Points,
    /// On the roles that have a price of their own, by the role's id.
    pub by_role: BTreeMap<String, Points>,
}

/// One line of an organiser's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PriceRow {
    /// The least and the most tier points that it is for. `None` for players without a tier.
    pub span: Option<[Points; 2]>,
    /// The price on any role, where the table does not go by role.
    pub any_role: Option<Points>,
    /// By the role's id.
    pub by_role: BTreeMap<String, Points>,
}

impl Price {
    /// The same on every role.
    pub fn flat(usual: Points) -> Self {
        Self { usual, by_role: BTreeMap::new() }
    }

    /// From a table, for a player whose tier on a role, or on none, is worth so many points. Of several main
    /// roles the dearest counts, and all are main for a player who has listed none. `None` if the table lacks the tier.
    pub fn from_table(
        table: &[PriceRow],
        tier_on: impl Fn(Option<&str>) -> Option<Points>,
        main_roles: &[String],
    ) -> Option<Self> {
        let row_on = |role: Option<&str>| {
            let rows = table.iter().filter(|row| match (row.span, tier_on(role)) {
                (Some([least, most]), Some(tier)) => (least..=most).contains(&tier),
                (span, tier) => span.is_none() && tier.is_none(),
            });
            rows.max_by_key(|row| row.span.map(|[least, most]| (least, Reverse(most))))
        };
        let on_role = |role: &String| Some((role.clone(), *row_on(Some(role))?.by_role.get(role)?));
        let by_role: BTreeMap<_, _> =
            table.iter().flat_map(|row| row.by_role.keys()).filter_map(on_role).collect();
        let mains = by_role.iter().filter(|(role, _)| main_roles.is_empty() || main_roles.contains(role));
        let usual = mains.map(|(_, &price)| price).max().or_else(|| row_on(None)?.any_role)?;
        Some(Self { usual, by_role })
    }

    /// A player's strength, to a tenth of a point.
    pub fn of_strength(field: &Field, player: PlayerId) -> Self {
        Self::flat(Points::new((field.points(player).to_f64() * 10.0).round() / 10.0).unwrap_or_default())
    }

    /// Auction prices for everyone in the field, in its order and in whole steps. The weakest of the best `seats`
    /// players costs one step, as some team gets them anyway. The rest of `money` goes by how much better than that
    /// a player is, so ratings around 1500 give the same prices as ratings around 0.
    pub fn shares(field: &Field, seats: usize, money: f64, step: Points) -> Vec<Self> {
        let points = field.ids.iter().map(|&id| field.points(id).to_f64()).collect_vec();
        let bought = points.iter().copied().sorted_by(|a, b| b.total_cmp(a)).take(seats).collect_vec();
        let floor = bought.last().copied().unwrap_or_default();
        let all: f64 = bought.iter().map(|points| points - floor).sum();
        let spare_steps = (money / step.to_f64() - seats as f64).max(0.0);
        let share =
            |points: f64| if all > 0.0 { (points - floor).max(0.0) / all } else { 1.0 / seats as f64 };
        let price = |points| Points::new((1.0 + (share(points) * spare_steps).round()) * step.to_f64());
        points.into_iter().map(|points| Self::flat(price(points).unwrap_or(Points::MAX))).collect()
    }

    /// On a role, or on none.
    pub fn on(&self, role: Option<&str>) -> Points {
        role.and_then(|role| self.by_role.get(role)).copied().unwrap_or(self.usual)
    }
}

impl Cup {
    /// What each player of a lineup is worth on their role.
    pub fn prices(&self, sheet: &TeamSheet, field: &Field) -> Vec<Points> {
        let seats = sheet.seats.iter().map(|seat| {
            let role = seat.role.map(|role| field.rules.roles()[role.index()].id.as_str());
            self.entrant(seat.player).map_or(Points::ZERO, |entrant| entrant.price.on(role))
        });
        seats.collect()
    }

    /// By how much a lineup is over the cap, if it is.
    pub fn excess(&self, sheet: &TeamSheet, field: &Field) -> Option<Points> {
        let cap = self.cap?;
        let worth: Points = self.prices(sheet, field).into_iter().sum();
        (worth > cap).then(|| worth - cap)
    }
}
