//! What the organiser says to the questions of an import's plan.

use std::collections::{BTreeMap, HashSet};

use evenmatch_import::name;
use evenmatch_league::{MatchNumber, PlayerId};
use evenmatch_ops::names::quoted;
use evenmatch_words::{Code, Problem, Result, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::RECORD_WORDS;
use crate::people::Directory;

/// Stands for every game in doubt that has no answer of its own.
const ALL: &str = "all";

/// Each list is repeated in a query, once for each of its items.
#[derive(Clone, Debug, Default, Deserialize, IntoParams, ToSchema)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Answers {
    /// What to do with names that look like known players'.
    // Generated clients take parameters by position, so the route lists this one where it has always stood.
    #[param(ignore)]
    pub links: Linking,
    /// `PLAYER=NAME`: a name in the files is this player's.
    pub link: Vec<String>,
    /// A name in the files that is a new player's.
    pub new_player: Vec<String>,
    /// A game that the league has, and that the file puts right: its number in the plan, or `all`. With
    /// `GAME=ID` it is the candidate with that id, or any match by its number, and otherwise the first.
    pub same: Vec<String>,
    /// As `same`, but the league is right and stays as it is.
    pub keep: Vec<String>,
    /// A game that the league does not have: its number in the plan, or `all`.
    pub another: Vec<String>,
    /// The id of the plan that was shown. If the import would now do something else, nothing is done.
    pub plan: Option<String>,
}

/// What to do when a game looks like one of the league's under other names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Linking {
    /// Suggest who is who, and wait for the answer.
    #[default]
    Suggest,
    /// Link the names as they would have been suggested.
    Accept,
    /// Take unknown names for new players, and a game from Riot for another one.
    Ignore,
}

/// A game that an answer names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Match(MatchNumber),
    /// Counted from 1 among those that await a result.
    Awaited(usize),
    /// A game that this import adds from another file, by its number in the plan.
    Planned(usize),
}

impl Target {
    fn parse(text: &str) -> Option<Self> {
        match text.trim().trim_start_matches('#').to_lowercase().split_once('-') {
            Some(("open", index)) => index.parse().ok().map(Self::Awaited),
            Some(("game", index)) => index.parse().ok().map(Self::Planned),
            Some(_) => None,
            None => text.trim().trim_start_matches('#').parse().ok().map(Self::Match),
        }
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Match(number) => write!(f, "{number}"),
            Self::Awaited(index) => write!(f, "open-{index}"),
            Self::Planned(game) => write!(f, "game-{game}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Same,
    Keep,
    Another,
}

#[derive(Clone, Debug)]
pub(super) struct GameAnswer {
    pub(super) word: Word,
    pub(super) target: Option<Target>,
    /// As it was given.
    text: String,
}

impl GameAnswer {
    pub(super) fn refusal(&self) -> Problem {
        bad_answer(&self.text)
    }
}

pub(super) struct CheckedAnswers {
    pub(super) linking: Linking,
    pub(super) links: Vec<String>,
    pub(super) plan: Option<String>,
    /// By the game's number in the plan.
    pub(super) games: BTreeMap<usize, GameAnswer>,
    pub(super) otherwise: Option<Word>,
    new_players: HashSet<String>,
}

impl CheckedAnswers {
    pub(super) fn is_new(&self, name: &str) -> bool {
        !self.new_players.is_empty() && self.new_players.contains(&name::key(name))
    }
}

impl Answers {
    pub(super) fn checked(self) -> Result<CheckedAnswers> {
        let mut checked = CheckedAnswers {
            linking: self.links,
            links: self.link,
            plan: self.plan,
            games: BTreeMap::new(),
            otherwise: None,
            new_players: self.new_player.iter().map(|name| name::key(name)).collect(),
        };
        for (word, texts) in [(Word::Same, self.same), (Word::Keep, self.keep), (Word::Another, self.another)]
        {
            for text in texts {
                let is_repeat = if text.trim().eq_ignore_ascii_case(ALL) {
                    checked.otherwise.replace(word).is_some()
                } else {
                    let (game, target) = game_and_target(&text, word).ok_or_else(|| bad_answer(&text))?;
                    checked.games.insert(game, GameAnswer { word, target, text: text.clone() }).is_some()
                };
                if is_repeat {
                    return Err(answered_twice(&text));
                }
            }
        }
        let targets = checked.games.values().filter_map(|answer| Some(answer.target?.to_string()));
        targets.duplicates().next().map_or(Ok(()), |target| Err(answered_twice(&target)))?;
        Ok(checked)
    }
}

/// The player and the name of `PLAYER=NAME`. Either may have a `=` of its own.
pub(super) fn linked<'a>(pair: &'a str, people: &Directory) -> Result<(PlayerId, &'a str)> {
    let readings =
        pair.rmatch_indices('=').map(|(at, _)| Ok((people.find(&pair[..at].into())?, &pair[at + 1..])));
    readings.find_or_first(Result::is_ok).unwrap_or_else(|| Err(problem!(BadLinkPair, text = quoted(pair))))
}

fn game_and_target(text: &str, word: Word) -> Option<(usize, Option<Target>)> {
    let (game, target) = match text.split_once('=') {
        Some((game, target)) if word != Word::Another => (game, Some(Target::parse(target)?)),
        _ => (text, None),
    };
    Some((game.trim().parse().ok()?, target))
}

fn bad_answer(text: &str) -> Problem {
    problem!(BadAnswer, text = quoted(text))
}

fn answered_twice(text: &str) -> Problem {
    Problem::new(Code::BadAnswer, text!(RECORD_WORDS, "answered-twice", text = quoted(text)))
}
