//! A player, as an answer shows them.

use evenmatch_balance::{RoleId, Rules};
use evenmatch_league::{Fit, Player, PlayerId, Pool, Strengths, Tier, Yardstick};
use evenmatch_ops::names::{rank_name, role_id};
use evenmatch_ops::schema;
use evenmatch_words::Lang;
use serde::Serialize;
use utoipa::ToSchema;

use super::PlayerRef;

/// A player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PlayerView {
    /// Their number in the league.
    pub id: u32,
    /// Their name.
    pub name: String,
    /// Other accounts, nicknames and former names.
    pub aliases: Vec<String>,
    /// Their tier, if they have one on this league's ladder.
    pub tier: Option<TierView>,
    /// Points that the organiser adds to it.
    pub adjustment: f64,
    /// The ids of their main roles. With no roles at all, they take any.
    pub main_roles: Vec<String>,
    /// The other roles that they accept.
    pub other_roles: Vec<String>,
    /// Who shares their team whenever both are here.
    pub partners: Vec<PlayerRef>,
    /// What they are balanced with.
    pub strength: StrengthView,
}

/// A tier.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct TierView {
    /// Such as `Gold 3`, or a plain number.
    pub en: String,
    /// Such as `골드 3`.
    pub ko: String,
    /// Its index in the rule set's ladder, unless it is a plain number.
    pub index: Option<usize>,
    /// What it is worth.
    pub points: f64,
}

/// A player's strength, in tier points.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StrengthView {
    /// The sum of `start`, `learned` and `style`.
    pub points: f64,
    /// Their tier, or the league's median, with any adjustment.
    pub start: f64,
    /// What their games have added: the sum of the three parts below.
    pub learned: f64,
    /// What results have added.
    pub results: f64,
    /// What scoreboards have added.
    pub scoreboards: f64,
    /// Takes back the part of a change of tier that their games had already shown.
    pub tier_change: f64,
    /// What their champion pool adds.
    pub style: f64,
    /// One standard deviation of `points`.
    pub uncertainty: f64,
    /// The tier that their games suggest, if that is well above or below their own.
    pub plays_like: Option<TierView>,
    /// Their champion pool, if anything is known of it.
    pub pool: Option<Pool>,
    /// On each role of the rule set.
    pub roles: Vec<RoleStrength>,
}

/// A player's tier points on one role, before its weight.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RoleStrength {
    /// The role's id.
    pub role: String,
    /// How it suits them.
    #[schema(value_type = schema::Fit)]
    pub fit: Fit,
    /// The points.
    pub points: f64,
}

impl TierView {
    pub(crate) fn of(tier: &Tier, rules: &Rules) -> Option<Self> {
        let points = tier.points(rules)?;
        let rank = tier.rank(rules);
        let name = |lang| rank.map_or_else(|| points.to_string(), |rank| rank_name(rank, rules, lang));
        Some(Self {
            en: name(Lang::En),
            ko: name(Lang::Ko),
            index: rank.map(|rank| rank.tier),
            points: points.to_f64(),
        })
    }

    /// Its name in a language.
    pub fn name(&self, lang: Lang) -> &str {
        if lang == Lang::Ko { &self.ko } else { &self.en }
    }
}

impl PlayerView {
    pub(crate) fn of(player: &Player, yardstick: &Yardstick, strengths: &Strengths) -> Self {
        let rules = yardstick.rules;
        let strength = strengths.of(yardstick, player.id);
        let on_role = |id: RoleId| {
            let role = role_id(rules, id);
            let fit = player.fit(&role).unwrap_or(Fit::Main);
            RoleStrength { role, fit, points: strengths.on_role(yardstick, player.id, id, fit) }
        };
        let partner = |id: &PlayerId| PlayerRef { id: id.0, name: yardstick.roster.name(*id).to_owned() };
        Self {
            id: player.id.0,
            name: player.name.clone(),
            aliases: player.aliases.clone(),
            tier: player.tier.as_ref().and_then(|tier| TierView::of(tier, rules)),
            adjustment: player.adjustment.unwrap_or_default().to_f64(),
            main_roles: player.main_roles.clone(),
            other_roles: player.other_roles.clone(),
            partners: player.partners.iter().map(partner).collect(),
            strength: StrengthView {
                points: strength.points,
                start: strength.start,
                learned: strength.learned(),
                results: strength.results,
                scoreboards: strength.scoreboards,
                tier_change: strength.tier_change,
                style: strength.style,
                uncertainty: strength.uncertainty,
                plays_like: strengths
                    .plays_like(yardstick, player)
                    .and_then(|tier| TierView::of(&tier, rules)),
                pool: strengths.pool(yardstick, player.id),
                roles: rules.role_ids().filter(|_| rules.uses_roles()).map(on_role).collect(),
            },
        }
    }
}
