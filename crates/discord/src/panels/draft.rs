//! A captains' draft, and the call to whoever picks next.

use evenmatch_app::channel::{CallOff, ChannelDraft};
use evenmatch_app::{CupPlayer, CupTeamView, Panel};
use evenmatch_report::safe;
use evenmatch_words::say;
use itertools::Itertools;

use super::game::{BADGES, percentages};
use super::{Painter, SEPARATOR, countdown, mention, panel, plays};
use crate::WORDS;
use crate::controls::ButtonStyle::Secondary;
use crate::controls::{Choice, Control};

impl Painter<'_> {
    /// The turn is a message of its own, since an edit pings nobody.
    pub(super) fn draft(&self, draft: &ChannelDraft) -> Vec<Panel> {
        let (cup, lang) = (&draft.cup, self.lang);
        let mut lines = vec![say!(WORDS, lang, "draft-title")];
        for (side, team) in cup.teams.iter().enumerate() {
            lines.push(String::new());
            lines.extend(self.drafted_team(team, BADGES.get(side).filter(|_| cup.teams.len() == 2).copied()));
        }
        let fairest =
            cup.draft.as_ref().and_then(|draft| draft.fairest.as_ref()?.fairness.chance).map(percentages);
        lines.extend(
            fairest.map(|[first, second]| format!("\n{}", say!(WORDS, lang, "fairest-left", first, second))),
        );
        let cancel = draft.turn_ends_at.map(|_| {
            self.controls.buttons([(
                "button-cancel",
                Secondary,
                Control::AskToCallOff(CallOff::Draft(cup.id)),
            )])
        });
        [panel(format!("draft/{}", cup.id), lines, cancel)].into_iter().chain(self.turn(draft)).collect()
    }

    fn drafted_team(&self, team: &CupTeamView, badge: Option<&str>) -> Vec<String> {
        let name =
            badge.map(str::to_owned).into_iter().chain([format!("**{}**", safe::chat(&team.name))]).join(" ");
        let strength = say!(WORDS, self.lang, "strength", strength = format!("{:.1}", team.total));
        let seats =
            team.players.iter().map(|player| self.seat(player.role.as_deref(), &player.player.label()));
        let roles = safe::chat(&team.needs.iter().map(|role| self.role_name(role)).join(", "));
        let needs = (!roles.is_empty()).then(|| say!(WORDS, self.lang, "still-needs", roles));
        [[name, strength].join(SEPARATOR)].into_iter().chain(seats).chain(needs).collect()
    }

    fn turn(&self, ChannelDraft { cup, on_turn, turn_ends_at }: &ChannelDraft) -> Option<Panel> {
        let turn = *cup.draft.as_ref()?.turns.first()?;
        let team = cup.teams.iter().find(|team| team.id == turn)?;
        let captain = on_turn.map_or_else(|| safe::chat(&team.name), |account| mention(account.0));
        let clock = turn_ends_at.map(|at| say!(WORDS, self.lang, "turn-ends", when = countdown(at)));
        let lines = [say!(WORDS, self.lang, "your-turn", captain)].into_iter().chain(clock);
        let control = Control::Pick { cup: cup.id, revision: cup.revision };
        let list = self.controls.list(
            "list-pick",
            control,
            cup.free.iter().map(|player| self.choice(player)),
            false,
        );
        let mut panel = panel(format!("turn/{}/{}", cup.id, cup.revision), lines, list);
        panel.message.pings.extend(on_turn.map(|account| account.0));
        Some(panel)
    }

    fn choice(&self, player: &CupPlayer) -> Choice {
        let roles = player
            .main_roles
            .iter()
            .chain(&player.other_roles)
            .map(|role| self.role_name(role))
            .collect_vec();
        let tier = player.tier.as_ref().map(|tier| tier.name(self.lang));
        let detail = plays(tier, &roles, self.view.league.game.uses_roles(), self.lang);
        Choice { label: player.player.label(), value: player.player.id.to_string(), detail }
    }
}
