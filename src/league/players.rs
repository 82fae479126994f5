//! The players.

use clap::{Args, Subcommand};
use evenmatch_app::{
    AddPlayer, EditPlayer, ErasePlayer, Export, FindPlayer, ListPlayers, MergePlayers, PlayerChange,
    PlayerView, Sheet, StrengthExplanation, StrengthView, Who,
};
use evenmatch_balance::Rules;
use itertools::Itertools;

use super::show::{figure, names, roles, signed};
use super::{Context, Done, refusal, tell};
use crate::balance::flags::Format;

#[derive(Subcommand)]
pub(super) enum Action {
    /// List the players with their tiers, roles and strengths
    Players,
    /// Add a player. For many at once, import a roster
    Add {
        /// A nickname or a Riot ID
        name: String,
        #[command(flatten)]
        details: Details,
    },
    /// Change a player's tier, roles, partners or names: all of that, or none
    Edit {
        /// Any of their names
        name: String,
        #[command(flatten)]
        details: Details,
        /// A new name. The old one still finds them
        #[arg(long, value_name = "NAME")]
        rename: Option<String>,
        /// Forget one of their other names
        #[arg(long, value_name = "ALIAS")]
        forget: Vec<String>,
    },
    /// Rename a player. The old name still finds them
    Rename {
        /// Any of their names
        name: String,
        /// The new one
        new_name: String,
    },
    /// Count a Riot ID, an alternate account or a nickname as this player
    Alias {
        /// Any of their names
        name: String,
        /// The other name. If it has matches of its own, they become this player's
        other: String,
    },
    /// Make two players one
    Merge {
        /// The one whose name stays
        name: String,
        /// The one who becomes an alias
        other: String,
    },
    /// Erase a player for good. Their seats stay without a name, so nobody else's rating moves
    Delete {
        /// Any of their names
        name: String,
        /// Confirm it
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Args)]
pub(super) struct Details {
    /// A tier such as G3, or a number of points; "" for none
    #[arg(long, allow_negative_numbers = true)]
    tier: Option<String>,
    /// Their roles, the main one first; "" for any
    #[arg(long, value_name = "mid,top")]
    roles: Option<String>,
    /// Points to add to their tier
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    adjust: Option<f64>,
    /// Who always shares their team; "" for nobody
    #[arg(long, value_name = "A,B")]
    partners: Option<String>,
    /// Another name of theirs, such as a Riot ID. Repeat it for each
    #[arg(long, value_name = "NAME")]
    alias: Vec<String>,
}

impl From<Details> for PlayerChange {
    fn from(details: Details) -> Self {
        Self {
            tier: details.tier,
            roles: details.roles.map(roles),
            adjustment: details.adjust,
            partners: details.partners.map(|list| names(&[list])),
            add_aliases: details.alias,
            ..Self::default()
        }
    }
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let only_reads = matches!(self, Self::Players);
        let league = if only_reads { context.league_to_read().await? } else { context.league().await? };
        let edit = |name, change| league.run(EditPlayer { player: Who::Name(name), change });
        let player = match self {
            Self::Players if context.format == Format::Csv => {
                return context
                    .console
                    .print(league.run(Export { table: Some(Sheet::Players), period: None }).await?);
            }
            Self::Players => {
                let players = league.run(ListPlayers).await?;
                return context.show(&serde_json::json!({ "players": players }), || {
                    context.players(&players, &league.view.game)
                });
            }
            Self::Delete { name, yes: false } => {
                let player = league.run(FindPlayer(Who::Name(name))).await?;
                return Err(refusal(tell!(context, "confirm-delete", name = player.name)));
            }
            Self::Delete { name, yes: true } => {
                let player = league.run(ErasePlayer(Who::Name(name))).await?;
                return context.show(&player, || tell!(context, "deleted", name = &player.name));
            }
            Self::Add { name, details } => {
                league.run(AddPlayer(PlayerChange { name: Some(name), ..details.into() })).await?
            }
            Self::Edit { name, details, rename, forget } => {
                edit(name, PlayerChange { name: rename, remove_aliases: forget, ..details.into() }).await?
            }
            Self::Rename { name, new_name } => {
                edit(name, PlayerChange { name: Some(new_name), ..PlayerChange::default() }).await?
            }
            Self::Alias { name, other } => {
                edit(name, PlayerChange { add_aliases: vec![other], ..PlayerChange::default() }).await?
            }
            Self::Merge { name, other } => {
                league.run(MergePlayers { keep: Who::Name(name), other: Who::Name(other) }).await?
            }
        };
        context.show(&player, || context.player_card(&player, None, &league.view.game))
    }
}

impl Context<'_> {
    /// The name, the tier and the roles.
    pub(super) fn player_cells(&self, player: &PlayerView, rules: &Rules) -> [String; 3] {
        let tier = player
            .tier
            .as_ref()
            .map_or_else(|| tell!(self, "no-tier"), |tier| tier.name(self.lang).to_owned());
        let roles =
            player.main_roles.iter().chain(&player.other_roles).map(|role| self.role(rules, role)).join("/");
        [player.name.clone(), tier, roles]
    }

    fn players(&self, players: &[PlayerView], rules: &Rules) -> String {
        let mut table = self.table("players-headings", 4);
        for player in players {
            let strength = &player.strength;
            let figures = [
                figure(Some(strength.points), 1),
                signed(Some(strength.learned), 1),
                signed(strength.pool.map(|_| strength.style), 1),
            ];
            table.row(
                self.player_cells(player, rules)
                    .into_iter()
                    .chain([player.aliases.join(", ")])
                    .chain(figures),
            );
        }
        if players.is_empty() {
            return tell!(self, "no-players");
        }
        let far_from_tier = players.iter().filter_map(|player| {
            let tiers = [player.tier.as_ref()?, player.strength.plays_like.as_ref()?];
            let [tier, suggested] = tiers.map(|tier| tier.name(self.lang));
            let id = if player.strength.learned > 0.0 { "plays-above" } else { "plays-below" };
            Some(tell!(self, id, name = &player.name, tier, suggested))
        });
        [table.to_string()].into_iter().chain(far_from_tier).join("\n")
    }

    /// With an explanation, that takes the place of the line about their strength.
    pub(super) fn player_card(
        &self,
        player: &PlayerView,
        why: Option<&StrengthExplanation>,
        rules: &Rules,
    ) -> String {
        let strength = &player.strength;
        let mut lines = vec![self.player_cells(player, rules).join("  ").trim_end().to_owned()];
        lines.extend(
            (!player.aliases.is_empty())
                .then(|| tell!(self, "also-called", names = player.aliases.join(", "))),
        );
        lines.extend((!player.partners.is_empty()).then(|| {
            tell!(self, "partners", names = player.partners.iter().map(|partner| &partner.name).join(", "))
        }));
        lines.push(why.map_or_else(|| self.strength_line(strength), |why| self.explanation(why)));
        let roles = strength
            .roles
            .iter()
            .map(|on_role| format!("{} {:.1}", self.role(rules, &on_role.role), on_role.points))
            .join(", ");
        lines.extend((!roles.is_empty()).then(|| tell!(self, "strength-by-role", roles = &roles)));
        lines.extend(
            strength
                .pool
                .map(|pool| tell!(self, "champion-pool", champions = figure(Some(pool.champions), 1))),
        );
        lines.join("\n") + "\n"
    }

    fn strength_line(&self, strength: &StrengthView) -> String {
        let [points, start, uncertainty] =
            [strength.points, strength.start, strength.uncertainty].map(|value| figure(Some(value), 1));
        let [learned, style] = [strength.learned, strength.style].map(|value| signed(Some(value), 1));
        tell!(self, "strength", points, uncertainty, start, learned, style)
    }

    fn explanation(&self, why: &StrengthExplanation) -> String {
        let parts = why.parts.iter().enumerate().map(|(index, part)| {
            let points = if index == 0 { figure(Some(part.points), 1) } else { signed(Some(part.points), 1) };
            format!("{points:>8}  {}", part.reason)
        });
        let heading = tell!(self, "strength-heading", points = figure(Some(why.points), 1));
        [heading].into_iter().chain(parts).chain([why.certainty.clone()]).chain(why.advice.clone()).join("\n")
    }
}
