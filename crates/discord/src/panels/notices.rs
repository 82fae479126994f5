//! What the channel is told, and what its organisers are asked.

use evenmatch_app::Panel;
use evenmatch_app::channel::{ClaimView, NewsKind, NewsView};
use evenmatch_report::safe;
use evenmatch_words::say;

use super::{Painter, entry_line, mention, names, panel};
use crate::WORDS;
use crate::controls::ButtonStyle::{Danger, Success};
use crate::controls::Control;

impl Painter<'_> {
    pub(super) fn news(&self, news: &NewsView) -> Panel {
        let id = match news.kind {
            NewsKind::Expired => "news-expired",
            NewsKind::NotReady => "news-not-ready",
            NewsKind::LeftTheCheck => "news-left-the-check",
            NewsKind::LeftTheDraft => "news-left-the-draft",
            NewsKind::GameOff => "news-game-off",
            NewsKind::ClaimGranted => "news-claim-granted",
            NewsKind::ClaimRefused => "news-claim-refused",
            NewsKind::NotMoved => "news-not-moved",
        };
        panel(
            format!("news/{}", news.id),
            [say!(WORDS, self.lang, id, names = names(&news.players, ", "))],
            [],
        )
    }

    pub(super) fn claim(&self, claim: &ClaimView) -> Panel {
        let lang = self.lang;
        let (user, player) = (mention(claim.account.0), entry_line(&claim.player, lang));
        let is_own = claim.holder == Some(claim.account);
        let lines = [
            Some(say!(WORDS, lang, if is_own { "claim-own" } else { "claim" }, user, player)),
            claim
                .tier
                .as_ref()
                .map(|tier| say!(WORDS, lang, "claim-tier", tier = safe::chat(tier.name(lang)))),
            claim
                .holder
                .filter(|_| !is_own)
                .map(|holder| say!(WORDS, lang, "claim-held", user = mention(holder.0))),
            claim
                .former
                .as_ref()
                .map(|former| say!(WORDS, lang, "claim-merges", name = safe::chat(&former.name))),
        ];
        let buttons = [
            ("button-grant", Success, Control::Claim(claim.id, true)),
            ("button-refuse", Danger, Control::Claim(claim.id, false)),
        ];
        panel(format!("claim/{}", claim.id), lines.into_iter().flatten(), [self.controls.buttons(buttons)])
    }
}
