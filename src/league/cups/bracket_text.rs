//! A cup's bracket in the terminal.

use evenmatch_app::{
    BracketView, CupFixtureView, CupTable, CupTeamView, TieBreak, series_name, series_score, title_chance,
};
use evenmatch_report::table::{Align, Table};
use evenmatch_words::say;
use itertools::Itertools;

use super::WORDS;
use crate::league::Context;
use crate::league::show::percent;

impl Context<'_> {
    /// Its paragraphs.
    pub(super) fn bracket(&self, bracket: &BracketView, teams: &[CupTeamView]) -> Vec<String> {
        let lang = self.lang;
        let mut fixtures =
            Table::new([Align::Right, Align::Left, Align::Right, Align::Left, Align::Left, Align::Left]);
        for fixture in &bracket.fixtures {
            let [one, other] = [0, 1].map(|slot| fixture.teams[slot].name.clone());
            let score = if fixture.games.is_empty() {
                " v ".to_owned()
            } else {
                series_score([0, 1].map(|slot| fixture.teams[slot].wins), lang)
            };
            fixtures.row([
                fixture.id.to_string(),
                fixture.round.clone(),
                one,
                score,
                other,
                self.about_fixture(fixture),
            ]);
        }
        let mut standings = Table::new([Align::Right, Align::Left, Align::Right, Align::Left]);
        for standing in &bracket.standings {
            let players = teams.iter().filter(|team| team.id == standing.team).flat_map(|team| &team.players);
            standings.row([
                standing.team.to_string(),
                standing.name.clone(),
                standing
                    .place
                    .map_or_else(|| title_chance(standing), |place| say!(WORDS, lang, "place", place)),
                players.map(|seat| seat.player.label()).join(", "),
            ]);
        }
        let champion = bracket.standings.iter().find(|standing| Some(standing.team) == bracket.champion);
        let mut parts = vec![fixtures.to_string()];
        parts.extend(bracket.tables.iter().map(|table| self.group_table(table)));
        parts.push(format!(
            "{}\n{standings}",
            say!(WORDS, lang, if champion.is_some() { "final-places" } else { "title-chances" })
        ));
        parts.extend((!bracket.unsettled.is_empty()).then(|| bracket.unsettled.join("\n")));
        parts.push(champion.map_or_else(
            || say!(WORDS, lang, "then-record"),
            |team| say!(WORDS, lang, "champion", team = team.name),
        ));
        parts
    }

    fn about_fixture(&self, fixture: &CupFixtureView) -> String {
        let lang = self.lang;
        let mut facts = Vec::new();
        if fixture.open {
            facts.push(fixture.teams.iter().map(|team| percent(team.chance)).join(" : "));
            facts.extend((fixture.best_of > 1).then(|| {
                say!(
                    WORDS,
                    lang,
                    "next-game",
                    game = fixture.games.len() + 1,
                    series = series_name(fixture.best_of, lang)
                )
            }));
            let champions = fixture
                .games
                .iter()
                .flat_map(|game| &game.champions)
                .map(|used| self.champion(&used.name))
                .join(", ");
            facts.extend((!champions.is_empty()).then(|| say!(WORDS, lang, "champions-used", champions)));
            facts.extend(fixture.other_matches.iter().map(|number| say!(WORDS, lang, "other-match", number)));
        }
        facts.extend(fixture.games.iter().map(|game| match (game.number, &game.scores) {
            (None, _) => say!(WORDS, lang, "walkover"),
            (Some(number), Some(scores)) => format!("#{number} ({})", scores.iter().join("-")),
            (Some(number), None) => format!("#{number}"),
        }));
        facts.join(" · ")
    }

    fn group_table(&self, group: &CupTable) -> String {
        let lang = self.lang;
        let mut table = Table::new([Align::Left].into_iter().chain([Align::Right; 5]).chain([Align::Left]));
        let headings =
            say!(WORDS, lang, if group.has_scores { "scored-group-headings" } else { "group-headings" });
        table.row([group.name.as_str()].into_iter().chain(headings.split('|').map(str::trim)));
        for (place, row) in (1..).zip(&group.rows) {
            let tie_break = row.tie_break.map(|tie_break| match tie_break {
                TieBreak::HeadToHead => "ahead-head-to-head",
                TieBreak::Games => "ahead-on-games",
                TieBreak::Goals => "ahead-on-goals",
                TieBreak::Seed => "ahead-on-seed",
            });
            let figures = [
                row.wins.to_string(),
                row.draws.to_string(),
                row.losses.to_string(),
                group.difference(row),
                row.points.to_string(),
            ];
            table.row(
                [format!("{place}. {}", row.name)]
                    .into_iter()
                    .chain(figures)
                    .chain(tie_break.map(|id| say!(WORDS, lang, id))),
            );
        }
        table.to_string()
    }
}
