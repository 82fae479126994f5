//! A player's card.

use evenmatch_balance::Rules;
use evenmatch_ops::names::role_name_by_id;
use evenmatch_words::{Result, say};

use super::card::phrase;
use super::{Block, Card, CardRow, Shared, WORDS, Wording};
use crate::evening::spoken_champion;
use crate::{
    League, LeagueOperation, NamedLine, Period, PlayerPage, Privilege, ReadPlayer, Who, measure_name,
};

/// Of roles, and of champions.
const MOST_LISTED: usize = 3;

/// Words a player's place and record in the present season.
pub struct SharePlayer(pub Who);

impl LeagueOperation for SharePlayer {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Shared;

    async fn run(self, league: League) -> Result<Shared> {
        let (rules, lang) = (league.rules().await?, league.call.voice.lang);
        let page = ReadPlayer { player: self.0, period: Period::default() }.run(league).await?;
        Ok(Shared::new(lang, |wording| wording.player_card(&page, &rules)))
    }
}

impl Wording {
    fn player_card(self, page: &PlayerPage, rules: &Rules) -> Card {
        let lang = self.lang;
        let role = |id: &str| role_name_by_id(rules, id, lang).to_owned();
        let champion = |name: &str| spoken_champion(name, lang);
        let most_played = |heading, lines: &[NamedLine], name: &dyn Fn(&str) -> String| {
            let row = |line: &NamedLine| CardRow {
                name: self.typed(&name(&line.name)),
                detail: self.record(line.line.tally),
                ..CardRow::default()
            };
            let rows = lines.iter().take(MOST_LISTED).map(row).collect();
            (!lines.is_empty()).then(|| Block {
                heading: say!(WORDS, lang, heading),
                rows,
                ..Block::default()
            })
        };
        let place = match page.place {
            Some(number) => say!(WORDS, lang, "place-number", number),
            None => say!(WORDS, lang, "games-needed", count = page.games_needed),
        };
        let tier = page.player.tier.as_ref().map(|tier| self.typed(tier.name(lang)));
        let points = format!("{} {}", measure_name(page.ranking, lang), page.points);
        let kda = page.overall.kda.map(|kda| format!("KDA {kda:.1}"));
        let mvps = (page.mvps > 0).then(|| say!(WORDS, lang, "times-mvp", count = page.mvps));
        let blocks =
            [most_played("roles", &page.roles, &role), most_played("champions", &page.champions, &champion)];
        Card {
            title: phrase([self.player(&page.player.name), tier.unwrap_or_default()]),
            subtitle: phrase(
                [place, points, self.record(page.overall.tally)].into_iter().chain(kda).chain(mvps),
            ),
            blocks: blocks.into_iter().flatten().collect(),
            footer: page.season.as_deref().map(|season| self.period(Some(season))).unwrap_or_default(),
        }
    }
}
