//! A cup's teams, and its draft or auction, in the terminal.

use evenmatch_app::{
    CupPlayer, CupSummary, CupTeamView, CupView, DraftView, Fairness, Fit, FormingKind, LotView, Phase,
    Source,
};
use evenmatch_balance::Rules;
use evenmatch_report::table::{Align, Table};
use evenmatch_words::say;
use itertools::Itertools;

use super::WORDS;
use crate::league::Context;
use crate::league::show::percent;

/// The rest of a long queue is of no use before it moves.
const TURNS_SHOWN: usize = 6;

impl Context<'_> {
    pub(super) fn cup(&self, cup: &CupView, rules: &Rules) -> String {
        let mut parts =
            vec![say!(WORDS, self.lang, "cup-heading", title = cup.title, number = cup.id, seed = cup.seed)];
        let has_prices = cup.cap.is_some();
        parts.extend(match &cup.bracket {
            Some(bracket) => self.bracket(bracket, &cup.teams),
            None if has_prices => vec![self.priced_teams(&cup.teams, cup.cap, rules)],
            None => cup.teams.iter().map(|team| self.cup_team(team, None, rules)).collect(),
        });
        if !cup.free.is_empty() && cup.bracket.is_none() {
            parts.push(self.free_players(cup, rules));
        }
        let mut lines = Vec::from_iter(cup.last_move.clone());
        lines.extend(cup.draft.iter().flat_map(|draft| self.draft(draft, cup)));
        lines.extend(cup.lot.iter().flat_map(|lot| self.lot(lot, cup, rules)));
        if cup.phase == Phase::Formed {
            lines.extend(self.formed(cup));
        }
        parts.push(lines.join("\n"));
        parts.iter().map(|part| part.trim_end()).join("\n\n")
    }

    pub(super) fn priced_teams(&self, teams: &[CupTeamView], cap: Option<f64>, rules: &Rules) -> String {
        let worth = |team: &CupTeamView| match (cap, team.over_cap) {
            (Some(cap), Some(excess)) => say!(WORDS, self.lang, "over-cap", worth = team.worth, cap, excess),
            (Some(cap), None) => say!(WORDS, self.lang, "within-cap", worth = team.worth, cap),
            (None, _) => say!(WORDS, self.lang, "worth", worth = team.worth),
        };
        teams.iter().map(|team| self.cup_team(team, Some(worth(team)), rules)).join("\n")
    }

    fn cup_team(&self, team: &CupTeamView, worth: Option<String>, rules: &Rules) -> String {
        let lang = self.lang;
        let mut table =
            Table::new([Align::Left, Align::Left, Align::Left, Align::Right, Align::Right, Align::Left]);
        for player in &team.players {
            let marks = [
                (player.captain, "captain"),
                (player.fit == Fit::OffRole, "off-role"),
                (player.fit == Fit::Autofill, "autofill"),
            ];
            let price = player.paid.or(worth.as_ref().map(|_| player.price));
            table.row([
                format!("  {}", player.role.as_ref().map(|role| self.role(rules, role)).unwrap_or_default()),
                player.player.label(),
                self.tier_of(player),
                format!("{:.1}", player.strength),
                price.map(|price| price.to_string()).unwrap_or_default(),
                marks
                    .iter()
                    .filter(|(applies, _)| *applies)
                    .map(|(_, mark)| say!(WORDS, lang, mark))
                    .join(", "),
            ]);
        }
        let mut facts = vec![
            format!("{}. {}", team.id, team.name),
            say!(WORDS, lang, "total", total = format!("{:.1}", team.total)),
        ];
        facts.extend(worth);
        facts.extend(
            team.purse
                .iter()
                .map(|purse| say!(WORDS, lang, "purse", left = purse.left, budget = purse.budget)),
        );
        if team.players.len() < team.size {
            facts.push(
                match team
                    .needs
                    .iter()
                    .dedup_with_count()
                    .map(|(count, role)| self.role(rules, role) + &times(count))
                    .join(", ")
                {
                    roles if roles.is_empty() => {
                        say!(WORDS, lang, "open-seats", count = team.size - team.players.len())
                    }
                    roles => say!(WORDS, lang, "needs", roles),
                },
            );
        }
        format!("{}\n{table}", facts.join(" · "))
    }

    fn tier_of(&self, player: &CupPlayer) -> String {
        player.tier.as_ref().map(|tier| tier.name(self.lang).to_owned()).unwrap_or_default()
    }

    fn roles_of(&self, player: &CupPlayer, rules: &Rules) -> String {
        let roles = player.main_roles.iter().chain(&player.other_roles).filter(|_| rules.uses_roles());
        roles.map(|role| self.role(rules, role)).join("/")
    }

    fn free_players(&self, cup: &CupView, rules: &Rules) -> String {
        let mut table =
            Table::new([Align::Left, Align::Left, Align::Left, Align::Right, Align::Right, Align::Left]);
        for player in &cup.free {
            table.row([
                format!("  {}", player.player.label()),
                self.tier_of(player),
                self.roles_of(player, rules),
                format!("{:.1}", player.strength),
                if cup.lot.is_some() { player.price.to_string() } else { String::new() },
                if player.unsold > 0 { say!(WORDS, self.lang, "unsold") } else { String::new() },
            ]);
        }
        let heading = match cup.forming {
            _ if cup.phase != Phase::Forming => "without-team",
            FormingKind::Auction => "to-come",
            _ => "to-pick",
        };
        format!("{}\n{table}", say!(WORDS, self.lang, heading))
    }

    fn fairness(&self, fairness: &Fairness) -> String {
        let gap = format!("{:.1}", fairness.gap);
        let measures = match fairness.chance {
            Some(chance) => say!(
                WORDS,
                self.lang,
                "gap-and-chances",
                gap,
                first = percent(Some(chance)),
                second = percent(Some(1.0 - chance))
            ),
            None => say!(WORDS, self.lang, "gap", gap),
        };
        say!(WORDS, self.lang, "with-autofills", measures, count = fairness.autofills)
    }

    fn draft(&self, draft: &DraftView, cup: &CupView) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(fairest) = &draft.fairest {
            let id = if fairest.proved { "fairest-possible" } else { "fairest-found" };
            lines.push(say!(WORDS, self.lang, id, fairness = self.fairness(&fairest.fairness)));
            let picks = cup.teams.iter().zip(&fairest.picks).filter(|(_, picks)| !picks.is_empty());
            lines.extend(picks.map(|(team, picks)| {
                format!("  {}: {}", team.name, picks.iter().map(|player| player.label()).join(", "))
            }));
        }
        let turns = draft.turns.iter().take(TURNS_SHOWN).map(|&id| team_name(cup, id)).join(" > ");
        lines.push(say!(WORDS, self.lang, "turns", turns));
        lines
    }

    fn lot(&self, lot: &LotView, cup: &CupView, rules: &Rules) -> Vec<String> {
        let lang = self.lang;
        let about = [lot.player.player.label(), self.tier_of(&lot.player), self.roles_of(&lot.player, rules)];
        let player = about.iter().filter(|fact| !fact.is_empty()).join(" · ");
        let mut lines = vec![say!(
            WORDS,
            lang,
            if lot.last_call { "up-again" } else { "up" },
            player,
            price = lot.player.price
        )];
        lines.extend(
            lot.leader
                .zip(lot.bid)
                .map(|(id, bid)| say!(WORDS, lang, "standing-bid", team = team_name(cup, id), bid)),
        );
        let bidders = cup.teams.iter().filter_map(|team| {
            let purse = team.purse.as_ref().filter(|purse| purse.barred.is_none())?;
            Some(say!(WORDS, lang, "bidder", number = team.id, team = team.name, most = purse.most))
        });
        lines.push(match bidders.collect_vec().join(", ") {
            teams if teams.is_empty() => say!(WORDS, lang, "no-bidders"),
            teams => say!(WORDS, lang, "bidders", least = lot.least, teams),
        });
        lines.push(say!(WORDS, lang, "then-bid"));
        lines
    }

    fn formed(&self, cup: &CupView) -> Vec<String> {
        let command = match cup.forming {
            FormingKind::Draft => "draft",
            FormingKind::Auction => "auction",
            FormingKind::Balanced | FormingKind::ByHand => "cup",
        };
        let fairness = cup.fairness.iter().map(|now| {
            say!(
                WORDS,
                self.lang,
                if now.unfair { "now-unfair" } else { "now" },
                fairness = self.fairness(now)
            )
        });
        let trade = cup.trade.iter().map(|trade| {
            let names = trade.players.iter().map(|player| player.label()).join(" <> ");
            say!(WORDS, self.lang, "best-trade", names, fairness = self.fairness(&trade.after), command)
        });
        fairness.chain(trade).chain([say!(WORDS, self.lang, "then-play", command)]).collect()
    }

    pub(super) fn cups(&self, cups: &[CupSummary]) -> String {
        let mut table = Table::new([Align::Right, Align::Left, Align::Left, Align::Left, Align::Left]);
        for cup in cups {
            let state = match (&cup.champion, cup.phase) {
                (Some(team), _) => say!(WORDS, self.lang, "champion", team),
                (None, Phase::Forming) => say!(WORDS, self.lang, "phase-forming"),
                (None, Phase::Formed) => say!(WORDS, self.lang, "phase-formed"),
                (None, Phase::Playing | Phase::Finished) => say!(WORDS, self.lang, "phase-playing"),
            };
            let teams = say!(WORDS, self.lang, "team-count", count = cup.teams);
            table.row([
                cup.id.to_string(),
                cup.title.clone(),
                self.time(cup.created_at, Source::Entered),
                teams,
                state,
            ]);
        }
        if cups.is_empty() { say!(WORDS, self.lang, "no-cups") } else { table.to_string() }
    }
}

fn team_name(cup: &CupView, id: u32) -> &str {
    cup.teams.iter().find(|team| team.id == id).map_or("", |team| &team.name)
}

fn times(count: usize) -> String {
    if count > 1 { format!(" x{count}") } else { String::new() }
}
