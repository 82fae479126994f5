//! The games on offer in a few words: which lobby each is, how its series stands, and the champions that are gone.

use evenmatch_report::safe;
use evenmatch_words::{Lang, say};
use itertools::Itertools;

use super::champions::spoken;
use super::{ChampionView, FixtureView, GAME_WORDS as WORDS, ProposalView, team_numbers};

/// What a series of this length is called.
pub fn series_name(best_of: u8, lang: Lang) -> String {
    say!(WORDS, lang, "best-of", count = best_of)
}

/// Blue's wins and red's, or the winners' and the losers'.
pub fn series_score([first, second]: [usize; 2], lang: Lang) -> String {
    say!(WORDS, lang, "score", first, second)
}

impl FixtureView {
    /// Such as "Best of 3 · fearless · 1-0, game 2". A single game has none.
    pub fn standing(&self, lang: Lang) -> Option<String> {
        let score = series_score(self.wins, lang);
        let state = match self.next_game {
            Some(game) => say!(WORDS, lang, "series-stands", score, game),
            None => say!(WORDS, lang, "series-ended", score),
        };
        let fearless = self.fearless.then(|| say!(WORDS, lang, "fearless"));
        let mut parts = [series_name(self.best_of, lang)].into_iter().chain(fearless).chain([state]);
        (self.best_of > 1).then(|| parts.join(" · "))
    }

    /// A line for each game that has used champions, and then [`Self::repeats`].
    pub fn champion_lines(&self, lang: Lang) -> Vec<String> {
        let line = |(game, used): (usize, &Vec<ChampionView>)| {
            let names = used.iter().map(|used| spoken(&used.name, lang)).join(", ");
            (!used.is_empty()).then(|| say!(WORDS, lang, "champions-used", game, names))
        };
        (1..).zip(&self.champions).filter_map(line).chain(self.repeats(lang)).collect()
    }

    /// A line for each champion that was played again.
    pub fn repeats(&self, lang: Lang) -> Vec<String> {
        let used = (1usize..)
            .zip(&self.champions)
            .flat_map(|(game, used)| used.iter().map(move |used| (game, used)));
        let line = |(game, used): (usize, &ChampionView)| {
            let champion = spoken(&used.name, lang);
            Some(say!(WORDS, lang, "champion-repeated", champion, game, first = used.repeats?))
        };
        used.filter_map(line).collect()
    }
}

impl ProposalView {
    /// Such as "upper lobby", where the games were sorted by strength.
    pub fn lobby_name(&self, game: usize, lang: Lang) -> Option<String> {
        let count = self.fixtures.len();
        Some(match self.fixtures.get(game)?.level? {
            0 => say!(WORDS, lang, "upper-lobby"),
            level if level + 1 == count => say!(WORDS, lang, "lower-lobby"),
            _ if count == 3 => say!(WORDS, lang, "middle-lobby"),
            level => say!(WORDS, lang, "lobby-by-strength", place = level + 1),
        })
    }

    /// What there is to say of a game beside its teams. A single game of a mixed evening needs no lines.
    pub fn caption(&self, game: usize, lang: Lang) -> Vec<String> {
        let fixture = &self.fixtures[game];
        let facts = self.lobby_name(game, lang).into_iter().chain(fixture.standing(lang)).join(" · ");
        let [blue, red] = team_numbers(game);
        let heading = match self.fixtures.len() {
            _ if facts.is_empty() => return Vec::new(),
            1 => facts,
            _ => say!(WORDS, lang, "table-caption", table = game + 1, blue, red, facts),
        };
        [vec![heading], fixture.champion_lines(lang)].concat()
    }

    /// The captions of these games, to stand above their teams in a chat.
    pub fn chat_heading(&self, games: impl IntoIterator<Item = usize>, lang: Lang) -> String {
        let mut guarded = self.clone();
        for used in guarded.fixtures.iter_mut().flat_map(|fixture| &mut fixture.champions).flatten() {
            used.name = safe::chat(&spoken(&used.name, lang));
        }
        let lines = games.into_iter().flat_map(|game| guarded.caption(game, lang)).collect_vec();
        if lines.is_empty() { String::new() } else { lines.join("\n") + "\n\n" }
    }
}
