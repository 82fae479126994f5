//! How a league is run.

use std::ops::Range;

use evenmatch_balance::{Rules, RulesError};

use crate::{Ranking, Seconds};

/// A league's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The name of a built-in rule set, or the TOML of the league's own.
    pub rules: String,
    /// The league's own rule set that another last replaced, so that it can be brought back.
    pub former_rules: Option<String>,
    /// The rating system of the standings.
    pub rating: evenmatch_rating::Settings,
    /// What the table ranks by. A league from before there was a choice has none, and ranks by rating.
    pub ranking: Option<Ranking>,
    /// The games that a player needs to be ranked. Such a league has no minimum either.
    pub min_games: Option<u32>,
    /// The tier points that a one-champion player loses, and a very versatile one gains.
    pub champion_pool: f64,
    /// Whether strengths learn from scoreboards. They are kept and shown either way.
    pub scoreboards: bool,
    /// Oldest first.
    pub seasons: Vec<Season>,
    /// Whether the players and games are made up.
    pub simulated: bool,
    /// The answers that sheets were read with, the latest first.
    pub readings: Vec<SheetReading>,
}

/// How sheets with one header are read, as the organiser once said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetReading {
    /// How many cells the header had. A sheet that has gained columns since is of the same kind.
    pub width: usize,
    /// A digest of those cells, which may be players' names.
    pub header: String,
    /// Pairs of a meaning and a column.
    pub columns: Vec<(String, String)>,
    /// The order of its dates, such as `dmy`.
    pub dates: Option<String>,
    /// Whether a side's cell lists several players.
    pub lists: Option<bool>,
    /// Whether the first side may have an advantage.
    pub sides: Option<bool>,
    /// Whether rows with one match number are one game.
    pub join_rows: Option<bool>,
}

/// A stretch of a league's history with standings of its own. It lasts until the next begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    /// What it is called.
    pub name: String,
    /// When it begins.
    pub starts_at: Seconds,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: "lol".to_owned(),
            former_rules: None,
            rating: evenmatch_rating::Settings::default(),
            ranking: Some(Ranking::Points),
            min_games: Some(Self::USUAL_MIN_GAMES),
            champion_pool: 1.5,
            scoreboards: true,
            seasons: Vec::new(),
            simulated: false,
            readings: Vec::new(),
        }
    }
}

impl Settings {
    /// The most that [`Self::champion_pool`] may be.
    pub const MAX_CHAMPION_POOL: f64 = 10.0;

    /// The most that [`Self::min_games`] may be.
    pub const MAX_MIN_GAMES: u32 = 1000;
    /// Enough that a visitor's one good evening does not top the table.
    const USUAL_MIN_GAMES: u32 = 5;
    const READINGS_KEPT: usize = 20;

    /// Keeps an answer for the next sheet of its kind, in place of any earlier one.
    pub fn remember(&mut self, reading: SheetReading) {
        self.readings.retain(|known| known.header != reading.header);
        self.readings.insert(0, reading);
        self.readings.truncate(Self::READINGS_KEPT);
    }

    /// What the table ranks by.
    pub fn ranked_by(&self) -> Ranking {
        self.ranking.unwrap_or(Ranking::Rating)
    }

    /// The games that a player needs to be ranked.
    pub fn games_to_rank(&self) -> u32 {
        self.min_games.unwrap_or(0)
    }

    /// Chooses the ranking. A league that switches without a minimum of games gets the usual one.
    pub fn rank_by(&mut self, ranking: Ranking) {
        if ranking != self.ranked_by() {
            self.min_games.get_or_insert(Self::USUAL_MIN_GAMES);
        }
        self.ranking = Some(ranking);
    }

    /// Whether the same games give the same standings and strengths under both.
    pub fn counts_like(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.rating == other.rating
            && self.ranked_by() == other.ranked_by()
            && self.champion_pool == other.champion_pool
            && self.scoreboards == other.scoreboards
            && self.seasons == other.seasons
    }

    /// The rule set as TOML.
    pub fn rules_toml(&self) -> &str {
        Rules::builtin_toml(&self.rules).unwrap_or(&self.rules)
    }

    /// The rule set.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        Rules::from_toml(self.rules_toml())
    }

    /// Changes to another rule set. One of the league's own is kept, as it may exist nowhere else.
    pub fn replace_rules(&mut self, rules: String) {
        let old = std::mem::replace(&mut self.rules, rules);
        if old != self.rules && Rules::builtin_toml(&old).is_none() {
            self.former_rules = Some(old);
        }
    }

    /// Changes what a point of difference within a lane costs.
    pub fn set_lane_weight(&mut self, weight: f64) {
        self.edit_rules(|rules| drop(rules.insert("lane_weight".into(), weight.into())));
    }

    /// Makes the rule set the league's own, with a change. An unreadable one is left as it is.
    pub(crate) fn edit_rules(&mut self, edit: impl FnOnce(&mut toml::Table)) {
        if let Ok(mut rules) = self.rules_toml().parse() {
            edit(&mut rules);
            self.rules = rules.to_string();
        }
    }

    /// The time that the season at this index covers, or all time for `None`.
    pub fn span(&self, season: Option<usize>) -> Range<Seconds> {
        let start = |index| self.seasons.get(index).map_or(Seconds::MAX, |season: &Season| season.starts_at);
        season.map_or(Seconds::MIN..Seconds::MAX, |index| start(index)..start(index + 1))
    }

    /// The index of the season that a moment lies in, unless it is before the first.
    pub fn season_at(&self, time: Seconds) -> Option<usize> {
        self.seasons.partition_point(|season| season.starts_at <= time).checked_sub(1)
    }

    /// The name of the season at this index.
    pub fn season_name(&self, season: Option<usize>) -> Option<String> {
        Some(self.seasons.get(season?)?.name.clone())
    }

    /// The index of the latest season that has begun.
    pub fn current_season(&self, now: Seconds) -> Option<usize> {
        self.seasons.iter().rposition(|season| season.starts_at <= now)
    }
}
