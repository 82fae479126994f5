//! The queue, and its ready check.

use evenmatch_app::channel::{CallOff, CheckView, Hold};
use evenmatch_app::{Panel, series_name};
use evenmatch_report::safe;
use evenmatch_words::say;
use itertools::Itertools;
use serde_json::Value;

use super::{Painter, SEPARATOR, countdown, entry_line, mention, names, panel};
use crate::WORDS;
use crate::controls::ButtonStyle::{Danger, Primary, Secondary, Success};
use crate::controls::{Choice, Control};

impl Painter<'_> {
    pub(super) fn queue(&self) -> Panel {
        let (queue, lang) = (&self.view.queue, self.lang);
        let (count, needed) = (queue.waiting.len(), queue.needed);
        let league = safe::chat(&self.view.league.name);
        let mut lines = vec![say!(WORDS, lang, "queue-title", league, count, needed)];
        lines.extend(
            (1..).zip(&queue.waiting).map(|(place, entry)| format!("{place}. {}", entry_line(entry, lang))),
        );
        for (id, groups) in [("duos", &queue.parties), ("duos-wished", &queue.wishes)] {
            let duos = groups.iter().map(|group| names(group, " + ")).join(", ");
            lines.extend((!groups.is_empty()).then(|| say!(WORDS, lang, id, duos)));
        }
        lines.extend(
            (!queue.aside.is_empty()).then(|| say!(WORDS, lang, "aside", names = names(&queue.aside, ", "))),
        );
        lines.extend((queue.playing > 0).then(|| say!(WORDS, lang, "playing", count = queue.playing)));
        lines.extend([String::new(), self.outlook()]);
        let terms = [
            Some(say!(WORDS, lang, if queue.captains { "by-captains" } else { "by-balancer" })),
            (queue.best_of > 1).then(|| series_name(queue.best_of, lang)),
            queue.expiry_minutes.map(|minutes| say!(WORDS, lang, "expires-after", minutes)),
        ];
        lines.push(format!("-# {}", terms.into_iter().flatten().join(SEPARATOR)));
        panel(format!("queue/{}", queue.showing), lines, self.queue_rows())
    }

    /// What the queue waits for.
    fn outlook(&self) -> String {
        let (queue, lang) = (&self.view.queue, self.lang);
        match (&queue.hold, queue.needed.saturating_sub(queue.waiting.len())) {
            (Some(Hold::Stalled(reason)), _) => {
                say!(WORDS, lang, "stalled", reason = safe::chat_sentences(reason))
            }
            (Some(Hold::Listed), _) => say!(WORDS, lang, "listed"),
            (Some(Hold::Resting), _) => say!(WORDS, lang, "resting"),
            (None, 0) if self.view.check.is_some() => say!(WORDS, lang, "checking"),
            (None, 0) if self.view.draft.is_some() => say!(WORDS, lang, "drafting"),
            (None, 0) => say!(WORDS, lang, "making-teams"),
            (None, count) => say!(WORDS, lang, "more-needed", count),
        }
    }

    fn queue_rows(&self) -> Vec<Value> {
        let rules = &self.view.league.game;
        let fill = rules.uses_roles().then_some(("button-fill", Success, Control::Fill));
        let joining = [
            Some(("button-join", Success, Control::Join)),
            fill,
            Some(("button-leave", Danger, Control::Leave)),
            Some(("button-register", Secondary, Control::Form { joins: false })),
        ];
        let roles = rules.roles().iter().filter(|_| rules.uses_roles());
        let roles = roles.map(|role| Choice {
            label: self.role_name(&role.id),
            value: role.id.clone(),
            detail: String::new(),
        });
        let start = self.view.queue.hold.is_some().then_some(("button-start", Primary, Control::Start));
        let rows = [
            Some(self.controls.buttons(joining.into_iter().flatten())),
            self.controls.list("list-roles", Control::JoinAs, roles, true),
            Some(self.controls.member_list("list-duo", Control::Duo)),
            Some(self.controls.buttons(start.into_iter().chain([(
                "button-from-voice",
                Secondary,
                Control::StartFromVoice,
            )]))),
        ];
        rows.into_iter().flatten().collect()
    }

    pub(super) fn check(&self, check: &CheckView) -> Panel {
        let (id, lang) = (check.id, self.lang);
        let silent = check.silent.iter().map(|account| account.0).collect_vec();
        let lines = [
            Some(say!(WORDS, lang, "check-title", when = countdown(check.closes_at))),
            Some(say!(WORDS, lang, "check-silent", users = silent.iter().copied().map(mention).join(" "))),
            (!check.ready.is_empty())
                .then(|| say!(WORDS, lang, "check-ready", names = names(&check.ready, ", "))),
        ];
        let rows = [
            self.controls.buttons([
                ("button-ready", Success, Control::Ready(id)),
                ("button-not-ready", Danger, Control::NotReady(id)),
            ]),
            self.controls.buttons([
                ("button-skip-check", Secondary, Control::SkipCheck(id)),
                ("button-cancel", Secondary, Control::AskToCallOff(CallOff::Check(id))),
            ]),
        ];
        let mut panel = panel(format!("check/{id}"), lines.into_iter().flatten(), rows);
        panel.message.pings = silent;
        panel
    }
}
