//! Entering a fearless series' champions by hand.

use evenmatch_import::name;
use evenmatch_import::riot::Champion;
use evenmatch_league::{Event, Record, UsedChampion};
use evenmatch_ops::names::{champion_name, checked_name};
use evenmatch_words::{Code, Lang, Problem, Result, Text, problem, text};
use itertools::Itertools;

use super::GAME_WORDS as WORDS;
use crate::damaged;

/// For one game, and in one request: two teams of the largest games that have champions, with room for slips.
const MAX_CHAMPIONS: usize = 40;
/// As in "Nunu & Willump".
const MOST_WORDS_IN_A_NAME: usize = 3;
/// A shorter start of a name is more likely a slip.
const SHORTEST_START: usize = 2;

/// What players say, where it is not the start of just one name.
const NICKNAMES: [(&str, &str); 16] = [
    ("Aurelion Sol", "아우솔 asol"),
    ("Blitzcrank", "블츠"),
    ("Caitlyn", "케틀"),
    ("Dr. Mundo", "mundo"),
    ("Gangplank", "gp"),
    ("Graves", "그브"),
    ("Heimerdinger", "하딩 딩거"),
    ("Jarvan IV", "j4"),
    ("LeBlanc", "lb"),
    ("Master Yi", "마이 yi"),
    ("Miss Fortune", "미포 mf"),
    ("Tristana", "트타"),
    ("Tryndamere", "트린"),
    ("Twisted Fate", "트페 tf"),
    ("Volibear", "볼베"),
    ("Warwick", "ww"),
];

/// A stored champion's name in a language.
pub(crate) fn spoken(stored: &str, lang: Lang) -> String {
    Champion::from_name(stored).map_or_else(|| stored.to_owned(), |champion| champion_name(&champion, lang))
}

fn listed<'a>(champions: impl IntoIterator<Item = &'a String>) -> Option<Text> {
    let champions = champions.into_iter().collect_vec();
    let names = |lang| champions.iter().map(|champion| spoken(champion, lang)).join(", ");
    (!champions.is_empty()).then(|| Text::translated(names))
}

/// The champions in what was typed, under their stored names. Commas part them, and so do spaces between known ones.
pub(crate) fn read(texts: &[String]) -> Result<Vec<String>> {
    let pieces =
        texts.iter().flat_map(|text| text.split([',', '\n'])).filter(|piece| !piece.trim().is_empty());
    let mut champions = Vec::new();
    for piece in pieces {
        match known_in(&piece.split_whitespace().take(MOST_WORDS_IN_A_NAME * MAX_CHAMPIONS).collect_vec()) {
            Some(known) => champions.extend(known),
            None => champions.push(checked_name(piece)?),
        }
        if champions.len() > MAX_CHAMPIONS {
            return Err(problem!(TooMany, limit = MAX_CHAMPIONS));
        }
    }
    Ok(champions.into_iter().unique_by(|champion| champion.to_lowercase()).collect())
}

/// Each word that is no champion's stands alone, unless none of them is.
fn known_in(mut words: &[&str]) -> Option<Vec<String>> {
    let mut champions = Vec::new();
    let mut is_any_known = false;
    while let Some(first) = words.first() {
        let mut lengths = (1..=words.len().min(MOST_WORDS_IN_A_NAME)).rev();
        let found =
            lengths.find_map(|length| Some((length, known(&words[..length].join(" "))?.name().to_owned())));
        is_any_known |= found.is_some();
        let (length, champion) = found.or_else(|| Some((1, checked_name(first).ok()?)))?;
        champions.push(champion);
        words = &words[length..];
    }
    is_any_known.then_some(champions)
}

/// The champion of this name, or the only one whose name starts so, as 블리츠 does.
fn known(text: &str) -> Option<Champion> {
    let start = name::key(text);
    let starts_so = |champion: &Champion| {
        let mut names = [champion.name()].into_iter().chain(champion.korean_name());
        start.chars().count() >= SHORTEST_START && names.any(|name| name::key(name).starts_with(&start))
    };
    let mut nicknames = NICKNAMES.iter().filter(|(_, short)| short.split(' ').contains(&start.as_str()));
    let text = nicknames.next().map_or(text, |(name, _)| name);
    let exact = Champion::from_name(text).filter(|champion| champion.korean_name().is_some());
    exact.or_else(|| Champion::all().filter(starts_so).exactly_one().ok())
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

fn has(game: &[UsedChampion], champion: &str) -> bool {
    game.iter().any(|used| is_same(&used.champion, champion))
}

/// The champions of the series at one table, open to change.
pub(super) struct ChampionList<'a> {
    pub(super) evening: &'a mut Event,
    pub(super) table: usize,
    pub(super) records: &'a [Record],
    /// The game that a change is about, counted from 0, if the request names one.
    pub(super) game: Option<usize>,
}

impl ChampionList<'_> {
    fn used(&self) -> Vec<Vec<UsedChampion>> {
        self.evening.tables()[self.table].champions(self.records)
    }

    fn typed(&mut self) -> Result<&mut Vec<Vec<String>>> {
        self.evening.typed_champions_mut(self.table).ok_or_else(|| damaged("a table has no fixture"))
    }

    /// Takes each out of the game that is named, or else out of the last that has it.
    pub(super) fn remove(&mut self, champions: &[String]) -> Result<Vec<Text>> {
        let used = self.used();
        let games = (0..used.len()).filter(|&game| self.game.is_none_or(|named| named == game)).collect_vec();
        let mut absent = Vec::new();
        for champion in champions {
            let finds = |game: &usize| used[*game].iter().find(|used| is_same(&used.champion, champion));
            let found = games.iter().filter_map(|game| Some((*game, finds(game)?)));
            match found.max_by_key(|(game, used)| (used.player.is_none(), *game)) {
                Some((game, used)) if used.player.is_none() => {
                    self.typed()?[game].retain(|typed| !is_same(typed, champion));
                }
                Some((game, _)) => {
                    let number = self.evening.tables()[self.table].games[game].number;
                    let champion = Text::translated(|lang| spoken(champion, lang));
                    return Err(Problem::new(
                        Code::BadSeries,
                        text!(WORDS, "on-scoreboard", champion, number),
                    ));
                }
                None => absent.push(champion),
            }
        }
        Ok(Vec::from_iter(listed(absent).map(|names| text!(WORDS, "champions-not-listed", names))))
    }

    /// Adds them to the game that is named, or else to the last that was played while that lacks some.
    pub(super) fn add(&mut self, champions: &[String]) -> Result<Vec<Text>> {
        let used = self.used();
        let game = self.game.unwrap_or_else(|| self.usual_game(&used));
        // The same list sent twice must not read as a second game that repeats it all.
        let is_sent_again = self.game.is_none()
            && used.iter().any(|game| champions.iter().all(|champion| has(game, champion)));
        let (old, new): (Vec<_>, Vec<_>) =
            champions.iter().partition(|champion| is_sent_again || has(&used[game], champion));
        let typed = &mut self.typed()?[game];
        typed.extend(new.iter().copied().cloned());
        if typed.len() > MAX_CHAMPIONS {
            return Err(problem!(TooMany, limit = MAX_CHAMPIONS));
        }
        if new.first().is_some_and(|champion| !has(&self.used()[game], champion)) {
            return Err(Problem::new(Code::BadSeries, text!(WORDS, "scoreboard-is-whole", game = game + 1)));
        }
        let unknown = listed(new.into_iter().filter(|champion| known(champion).is_none()));
        let unknown = unknown.map(|names| text!(WORDS, "unknown-champions", names));
        let old = listed(old).map(|names| text!(WORDS, "champions-already-listed", names));
        Ok(old.into_iter().chain(unknown).collect())
    }

    fn usual_game(&self, used: &[Vec<UsedChampion>]) -> usize {
        let fixture = self.evening.tables()[self.table];
        let seats: usize =
            fixture.teams.iter().filter_map(|&id| Some(self.evening.team(id)?.seats.len())).sum();
        let last_played = fixture.games.len().checked_sub(1);
        last_played.filter(|&game| used[game].len() < seats).unwrap_or(used.len() - 1)
    }
}

#[test]
fn champions_are_read_as_players_type_them() {
    let read = |text: &str| read(&[text.to_owned()]).unwrap();
    assert_eq!(
        read("아리 리 신 블리츠 miss fortune vi"),
        ["Ahri", "Lee Sin", "Blitzcrank", "Miss Fortune", "Vi"]
    );
    assert_eq!(read("아리 미포 뭐였지 tf"), ["Ahri", "Miss Fortune", "뭐였지", "Twisted Fate"]);
    assert!(NICKNAMES.iter().all(|(name, short)| short.split(' ').all(|word| read(word) == [*name])));
    assert_eq!(read("kaisa,\n카이사, New One,"), ["Kai'Sa", "New One"]);
}
