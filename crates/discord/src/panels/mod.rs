//! A channel's view as messages. Every name passes through `safe`, and only two panels ping.

mod draft;
mod game;
mod notices;
mod queue;

use evenmatch_app::channel::{ChannelView, QueueEntry};
use evenmatch_app::{Panel, PlayerRef};
use evenmatch_discord_http::Message;
use evenmatch_ops::names::role_name_by_id;
use evenmatch_report::safe;
use evenmatch_words::{Lang, say};
use itertools::Itertools;
use serde_json::Value;

pub(crate) use self::game::result_rows;
use crate::WORDS;
use crate::controls::Controls;

const SEPARATOR: &str = " · ";

/// In the order in which new ones are posted, so that what needs an answer comes last.
pub(crate) fn of(view: &ChannelView) -> Vec<Panel> {
    let painter =
        Painter { view, lang: view.lang, controls: Controls { league: view.league.id, lang: view.lang } };
    let news = view.news.iter().map(|news| painter.news(news));
    let claims = view.claims.iter().map(|claim| painter.claim(claim));
    let games = view.games.iter().filter_map(|game| painter.game(game));
    let draft = view.draft.iter().flat_map(|draft| painter.draft(draft));
    let check = view.check.iter().map(|check| painter.check(check));
    news.chain([painter.queue()]).chain(claims).chain(games).chain(draft).chain(check).collect()
}

#[derive(Clone, Copy)]
struct Painter<'a> {
    view: &'a ChannelView,
    lang: Lang,
    controls: Controls,
}

fn panel(
    key: String,
    lines: impl IntoIterator<Item = String>,
    rows: impl IntoIterator<Item = Value>,
) -> Panel {
    let text = lines.into_iter().join("\n");
    Panel { key, message: Message { rows: rows.into_iter().collect(), ..Message::plain(text) } }
}

/// A moment that each reader's Discord counts down to.
fn countdown(at: i64) -> String {
    format!("<t:{at}:R>")
}

pub(crate) fn mention(user: u64) -> String {
    format!("<@{user}>")
}

fn names(players: &[PlayerRef], separator: &str) -> String {
    players.iter().map(|player| safe::chat(&player.label())).join(separator)
}

/// A tier and roles, as far as the game has them.
fn plays(tier: Option<&str>, roles: &[String], uses_roles: bool, lang: Lang) -> String {
    let tier = tier.map_or_else(|| say!(WORDS, lang, "no-tier"), str::to_owned);
    let roles = if roles.is_empty() { say!(WORDS, lang, "any-role") } else { roles.join(", ") };
    if uses_roles { [tier, roles].join(SEPARATOR) } else { tier }
}

/// A player's name, tier and roles on one line.
pub(crate) fn entry_line(entry: &QueueEntry, lang: Lang) -> String {
    let details =
        plays(entry.tier.as_ref().map(|tier| tier.name(lang)), &entry.roles, entry.uses_roles, lang);
    [safe::chat(&entry.name), safe::chat(&details)].join(SEPARATOR)
}

impl Painter<'_> {
    fn role_name(&self, id: &str) -> String {
        role_name_by_id(&self.view.league.game, id, self.lang).to_owned()
    }

    /// A player of a team, after their role if they have one.
    fn seat(&self, role: Option<&str>, name: &str) -> String {
        let role = role.map(|role| safe::chat(&self.role_name(role)));
        role.into_iter().chain([safe::chat(name)]).join(" ")
    }
}
